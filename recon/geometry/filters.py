"""Filters for float32 grids of two or three axes. They are several times as fast as SciPy's on grids this small."""

import math

import numpy as np

from recon.base.arrays import Array
from recon.base.kernels import kernel


def blurred(values: Array, sigma: float, truncate: float = 3.0) -> Array:
    """A Gaussian blur of `sigma` samples. Past its edges the grid repeats its last sample."""
    reach = int(truncate * sigma + 0.5)
    taps = np.exp(-0.5 * (np.arange(-reach, reach + 1) / sigma) ** 2)
    return _along_each_axis(values, (taps / taps.sum()).astype(np.float32), is_least=False)


def least_within(values: Array, reach: int) -> Array:
    """The minimum over a square or cube that extends `reach` samples each way."""
    return _along_each_axis(values, np.ones(2 * reach + 1, np.float32), is_least=True)


def _along_each_axis(values: Array, taps: Array, *, is_least: bool) -> Array:
    shape, result = values.shape, np.ascontiguousarray(values, np.float32)
    for axis, size in enumerate(shape):
        source, result = result.reshape(math.prod(shape[:axis]), -1), np.empty(shape, np.float32)
        _filter(source, size, taps, is_least, result.reshape(source.shape))
    return result


@kernel
def _filter(source: Array, size: int, taps: Array, is_least: bool, result: Array) -> None:
    """Each row of `source` is `size` equal runs of samples, and the filter goes from run to run."""
    count, reach = source.shape[1], len(taps) // 2
    run = count // size
    padded = np.empty(count + 2 * reach * run, np.float32)
    for row in range(len(source)):
        line, middle, out = source[row], padded[reach * run :], result[row]
        is_even = True
        for at in range(count):
            middle[at] = out[at] = line[at]
            is_even &= line[at] == line[0]
        if is_even:  # Most of a field is empty space.
            continue
        for step in range(reach):
            for at in range(run):
                padded[step * run + at], middle[count + step * run + at] = line[at], line[count - run + at]
        for at in range(0 if is_least else count):
            out[at] *= taps[reach]
        for tap in range(reach):
            before, after, weight = padded[tap * run :], padded[(2 * reach - tap) * run :], taps[tap]
            if is_least:
                for at in range(count):
                    least = before[at] if before[at] < after[at] else after[at]
                    out[at] = least if least < out[at] else out[at]
            else:
                for at in range(count):
                    out[at] += weight * (before[at] + after[at])
