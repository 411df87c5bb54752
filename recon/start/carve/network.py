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
_TERMS, _BLOCK = 8, 1024  # that are added at once; and samples, which must fit in the nearest cache


@cache
def _weights(network: str) -> dict[str, Array]:
    with np.load(Path(__file__).with_name(f"{network}.npz")) as file:
        return {name: np.ascontiguousarray(file[name], np.float32) for name in file.files}


def correction(network: str, clues: Array) -> Array:
    """In cells, for `clues` (x, y, z, channels) whose sides divide by 4."""

    def layer(name: str, grid: Array) -> Array:
        return convolved(grid, *(_weights(network)[f"{name}.{kind}"] for kind in ("weight", "bias")))

    def run(name: str, grid: Array) -> Array:
        sums = layer(name, grid)
        passed: Array = np.maximum(sums, np.float32(LEAKS[network]) * sums)
        return passed

    def up(grid: Array) -> Array:
        return grid.repeat(2, 3).repeat(2, 2).repeat(2, 1)

    fine = run("in", np.moveaxis(clues, 3, 0))
    fine += run("a", fine)
    middle = run("down1", fine)
    middle += run("b", middle)
    coarse = run("down2", middle)
    for name in ("c1", "c2", "c3"):
        coarse += run(name, coarse)
    middle += up(layer("up2", coarse))
    middle += run("d", middle)
    fine += up(layer("up1", middle))
    answer: Array = layer("out", run("f", fine + run("e", fine)))[0]
    return answer


def convolved(grid: Array, weights: Array, bias: Array) -> Array:
    """`grid` is (channels, x, y, z), and `weights` (side, side, side, ins, outs). A side of 2 halves the grid."""
    if len(weights) == 2:  # The eight samples of a cell become its channels.
        cells = grid.reshape(len(grid), *(count for size in grid.shape[1:] for count in (size // 2, 2)))
        grid = cells.transpose(2, 4, 6, 0, 1, 3, 5).reshape(-1, *cells.shape[1::2])
        weights = weights.reshape(1, 1, 1, -1, len(bias))
    reach, shape = len(weights) // 2, grid.shape[1:]
    padded = np.pad(grid, [(0, 0), *[(reach, reach)] * 3]) if reach else np.ascontiguousarray(grid)
    # Laid out in one line, each weight applies to the samples from some start on.
    starts = np.ravel_multi_index(tuple(np.indices(weights.shape[:4])[[3, 0, 1, 2]]), padded.shape).ravel()
    count = int(np.ravel_multi_index([size - 1 for size in shape], padded.shape[1:])) + 1
    starts = starts.astype(np.uintp)  # Unsigned indices spare the test for a negative one.
    spare_terms, spare_outs = -len(starts) % _TERMS, len(bias) % 2
    factors = np.pad(weights.reshape(-1, len(bias)).T, [(0, spare_outs), (0, spare_terms)])
    sums = np.empty((len(factors), padded[0].size), np.float32)
    _add_up(
        padded.ravel(), np.pad(starts, (0, spare_terms)), factors.copy(), np.pad(bias, (0, spare_outs)), count, sums
    )
    return sums.reshape(-1, *padded.shape[1:])[: len(bias), : shape[0], : shape[1], : shape[2]]


@kernel
def _add_up(samples: Array, starts: Array, factors: Array, bias: Array, count: int, sums: Array) -> None:
    """Set `sums[out, n]`, for n under `count`, to the bias plus each of `factors[out]` times `samples[start + n]`.

    Eight terms of two outs are added at once, which lets the processor work on many n together.
    """
    ones, others = np.empty(_BLOCK, np.float32), np.empty(_BLOCK, np.float32)
    for first in range(0, count, _BLOCK):
        size, rest = min(_BLOCK, count - first), samples[first:]
        for out in range(0, len(factors), 2):
            ones[:], others[:] = bias[out], bias[out + 1]
            for term in range(0, len(starts), _TERMS):
                s0, s1, s2, s3, s4, s5, s6, s7 = starts[term : term + _TERMS]
                a0, a1, a2, a3, a4, a5, a6, a7 = factors[out, term : term + _TERMS]
                b0, b1, b2, b3, b4, b5, b6, b7 = factors[out + 1, term : term + _TERMS]
                for at in range(np.uintp(size)):
                    v0, v1, v2, v3 = rest[s0 + at], rest[s1 + at], rest[s2 + at], rest[s3 + at]
                    v4, v5, v6, v7 = rest[s4 + at], rest[s5 + at], rest[s6 + at], rest[s7 + at]
                    ones[at] += (a0 * v0 + a1 * v1 + a2 * v2 + a3 * v3) + (a4 * v4 + a5 * v5 + a6 * v6 + a7 * v7)
                    others[at] += (b0 * v0 + b1 * v1 + b2 * v2 + b3 * v3) + (b4 * v4 + b5 * v5 + b6 * v6 + b7 * v7)
            for at in range(size):
                sums[out, first + at], sums[out + 1, first + at] = ones[at], others[at]
