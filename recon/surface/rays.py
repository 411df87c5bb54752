"""Following parallel rays through a field."""

import numpy as np

from recon.arrays import Array
from recon.kernels import kernel
from recon.surface.field import Field


def deepest(field: Field, points: Array, toward: Array, enough: float) -> tuple[Array, Array]:
    """The field's least value on the line through each point along `toward`, and where it is.

    Lines are followed away from the camera, and the search stops at the first value under `enough`.
    """
    starts = (points - field.origin) / field.cell
    least, along = np.empty(len(points)), np.empty(len(points))
    _march(field.values, starts, -toward, field.cell, enough, least, along)
    return least, points - along[:, None] * field.cell * toward


def press(field: Field, points: Array, amounts: Array, radius: float) -> None:
    """Lower the field, in place, by `amounts` at `points`, fading out over `radius` px. Dents do not add up."""
    _press(field.values, field.values.copy(), (points - field.origin) / field.cell, amounts, radius / field.cell)


@kernel
def _march(values: Array, starts: Array, step: Array, cell: float, enough: float, least: Array, along: Array) -> None:
    for ray in range(len(starts)):
        enter, leave = -1e9, 1e9
        for axis in range(3):
            rate = step[axis] if abs(step[axis]) > 1e-9 else 1e-9
            first, last = (1 - starts[ray, axis]) / rate, (values.shape[axis] - 2 - starts[ray, axis]) / rate
            enter, leave = max(enter, min(first, last)), min(leave, max(first, last))
        best, where, t = 1e9, 0.0, enter
        while t <= leave and best >= enough:
            x, y, z = starts[ray, 0] + t * step[0], starts[ray, 1] + t * step[1], starts[ray, 2] + t * step[2]
            i, j, k = int(x), int(y), int(z)
            x, y, z = x - i, y - j, z - k
            value = 0.0
            for side in range(2):
                near = values[i + side, j, k] * (1 - z) + values[i + side, j, k + 1] * z
                far = values[i + side, j + 1, k] * (1 - z) + values[i + side, j + 1, k + 1] * z
                value += (near * (1 - y) + far * y) * (x if side else 1 - x)
            if value < best:
                best, where = value, t
            t += max(0.6, 0.8 * (value - max(min(best, cell), enough)) / cell)
        least[ray], along[ray] = best, where


@kernel
def _press(values: Array, before: Array, centres: Array, amounts: Array, radius: float) -> None:
    for dent in range(len(centres)):
        x, y, z = centres[dent, 0], centres[dent, 1], centres[dent, 2]
        for i in range(max(int(x - radius) + 1, 2), min(int(x + radius) + 1, values.shape[0] - 2)):
            for j in range(max(int(y - radius) + 1, 2), min(int(y + radius) + 1, values.shape[1] - 2)):
                for k in range(max(int(z - radius) + 1, 2), min(int(z + radius) + 1, values.shape[2] - 2)):
                    fade = 1 - ((i - x) ** 2 + (j - y) ** 2 + (k - z) ** 2) / (radius * radius)
                    if fade > 0:
                        values[i, j, k] = min(values[i, j, k], before[i, j, k] - amounts[dent] * fade * fade)
