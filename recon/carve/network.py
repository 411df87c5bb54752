"""A small 3D U-Net that turns clues into a correction of the distance field. `scripts/training` makes its weights.

There are two sets of them: `hollows` for views that agree, and `bodies` for drawn ones.

It runs in a kernel of our own, because a BLAS library's rounding can depend on its number of threads.
"""

from functools import cache
from pathlib import Path

import numpy as np

from recon.base.arrays import Array
from recon.base.kernels import kernel

LEAKS = {"hollows": 0.0, "bodies": 0.1}  # by network: the share of a negative sum that a unit passes on


@cache
def _weights(network: str) -> dict[str, Array]:
    with np.load(Path(__file__).with_name(f"{network}.npz")) as file:
        return {name: np.ascontiguousarray(file[name], np.float32) for name in file.files}


def correction(network: str, clues: Array, wanted: Array) -> Array:
    """In cells, for `clues` (x, y, z, channels) whose sides divide by 4. It holds only in the mask `wanted`."""

    def layer(name: str, grid: Array, where: Array | None = None) -> Array:
        weights, bias = (_weights(network)[f"{name}.{kind}"] for kind in ("weight", "bias"))
        step = 2 if len(weights) == 2 else 1
        result = np.zeros((*(size // step for size in grid.shape[:3]), len(bias)), np.float32)
        _convolve(grid, weights, bias, step, np.ones(result.shape[:3], bool) if where is None else where, result)
        return result

    def run(name: str, grid: Array, where: Array | None = None) -> Array:
        sums = layer(name, grid, where)
        passed: Array = np.maximum(sums, np.float32(LEAKS[network]) * sums, out=sums)
        return passed

    def up(grid: Array) -> Array:
        return grid.repeat(2, 0).repeat(2, 1).repeat(2, 2)

    fine = run("in", np.ascontiguousarray(clues))
    fine += run("a", fine)
    middle = run("down1", fine)
    middle += run("b", middle)
    coarse = run("down2", middle)
    for name in ("c1", "c2", "c3"):
        coarse += run(name, coarse)
    middle += up(layer("up2", coarse))
    middle += run("d", middle)
    fine += up(layer("up1", middle))
    return layer("out", run("f", fine + run("e", fine, wanted), wanted), wanted)[..., 0]


@kernel
def _convolve(grid: Array, weights: Array, bias: Array, step: int, where: Array, result: Array) -> None:
    side, ins, outs = weights.shape[2:]
    reach, sums = side // 3, np.empty(outs, np.float32)
    for x, y, z in np.ndindex(*where.shape):
        if not where[x, y, z]:
            continue
        sums[:] = bias
        for a, b, c in np.ndindex(side, side, side):
            i, j, k = x * step + a - reach, y * step + b - reach, z * step + c - reach
            if 0 <= i < grid.shape[0] and 0 <= j < grid.shape[1] and 0 <= k < grid.shape[2]:
                values, taps = grid[i, j, k], weights[a, b, c]
                for first in range(0, ins, 4):
                    p, q, r, s = values[first], values[first + 1], values[first + 2], values[first + 3]
                    one, two, three, four = taps[first], taps[first + 1], taps[first + 2], taps[first + 3]
                    for out in range(outs):
                        sums[out] += (p * one[out] + q * two[out]) + (r * three[out] + s * four[out])
        result[x, y, z] = sums
