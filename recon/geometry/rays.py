"""Following parallel rays through a field."""

from dataclasses import dataclass

import numpy as np

from recon.base.arrays import Array
from recon.base.kernels import kernel
from recon.geometry.field import Field

_FAR = 3.5  # cells
_SHORTEST_STEP, _CAUTION = 0.6, 0.8  # cells; and the share of the distance to the solid that one step takes


@dataclass(frozen=True, eq=False)
class Rays:
    """Lines through one grid, in its cells, each followed away from its camera over a span."""

    starts: Array
    steps: Array  # of length 1
    spans: Array  # (rays, 2)

    @classmethod
    def through(cls, field: Field, points: Array, toward: Array) -> "Rays":
        """`toward` is the direction to the camera, for all or for each."""
        starts, steps = (
            (points - field.origin) / field.cell,
            np.ascontiguousarray(np.broadcast_to(-toward, points.shape)),
        )
        return cls(starts, steps, _spans(starts, steps, np.array(field.values.shape)))

    def deepest(self, field: Field, enough: float) -> tuple[Array, Array]:
        """The field's least value on each ray, and where it is. A search stops at the first value under `enough`."""
        least, along = np.empty(len(self.starts)), np.empty(len(self.starts))
        _march(field.values, self.starts, self.steps, self.spans, field.cell, enough, least, along)
        return least, field.origin + (self.starts + along[:, None] * self.steps) * field.cell

    def near(self, field: Field, level: float) -> "Rays":
        """The rays, cut down to run from where they first come to `level` to where they last do."""
        spans, least = self.spans.copy(), np.empty(len(self.starts))
        backward = np.ascontiguousarray(-self.spans[:, ::-1])
        for end, (steps, limits) in enumerate(((self.steps, self.spans), (-self.steps, backward))):
            along = np.empty(len(spans))
            _march(field.values, self.starts, steps, limits, field.cell, level, least, along)
            spans[:, end] = -along if end else along
        return Rays(self.starts, self.steps, np.where(least[:, None] < 1e8, np.sort(spans, axis=1), self.spans))


def deepest(field: Field, points: Array, toward: Array, enough: float) -> tuple[Array, Array]:
    """`Rays.deepest`, for rays that are followed only once."""
    return Rays.through(field, points, toward).deepest(field, enough)


def press(field: Field, points: Array, amounts: Array, radius: float) -> None:
    """Lower the field, in place, by `amounts` at `points`, fading out over `radius` px. Dents do not add up."""
    order = np.argsort(-amounts, kind="stable")
    centres = (points[order] - field.origin) / field.cell
    _press(field.values, field.values.copy(), centres, amounts[order], radius / field.cell)


@kernel
def _spans(starts: Array, steps: Array, shape: Array) -> Array:
    spans = np.empty((len(starts), 2))
    for ray in range(len(starts)):
        enter, leave = -1e9, 1e9
        for axis in range(3):
            rate = steps[ray, axis] if abs(steps[ray, axis]) > 1e-9 else 1e-9
            first, last = (1 - starts[ray, axis]) / rate, (shape[axis] - 2 - starts[ray, axis]) / rate
            enter, leave = max(enter, min(first, last)), min(leave, max(first, last))
        spans[ray, 0], spans[ray, 1] = enter, leave
    return spans


@kernel
def _march(
    values: Array, starts: Array, steps: Array, spans: Array, cell: float, enough: float, least: Array, along: Array
) -> None:
    for ray in range(len(starts)):
        best, where, t = 1e9, 0.0, spans[ray, 0]
        while t <= spans[ray, 1] and best >= enough:
            x, y, z = (
                starts[ray, 0] + t * steps[ray, 0],
                starts[ray, 1] + t * steps[ray, 1],
                starts[ray, 2] + t * steps[ray, 2],
            )
            i, j, k = int(x), int(y), int(z)
            if values[i, j, k] > _FAR * cell + max(enough, 0.0):  # No need to interpolate.
                best, where = (values[i, j, k], t) if values[i, j, k] < best else (best, where)
                t += values[i, j, k] / cell - 0.8
                continue
            x, y, z = x - i, y - j, z - k
            value = 0.0
            for side in range(2):
                near = values[i + side, j, k] * (1 - z) + values[i + side, j, k + 1] * z
                far = values[i + side, j + 1, k] * (1 - z) + values[i + side, j + 1, k + 1] * z
                value += (near * (1 - y) + far * y) * (x if side else 1 - x)
            if value < best:
                best, where = value, t
            t += max(_SHORTEST_STEP, _CAUTION * (value - max(min(best, cell), enough)) / cell)
        least[ray], along[ray] = best, where


@kernel
def _press(values: Array, before: Array, centres: Array, amounts: Array, radius: float) -> None:
    for dent in range(len(centres)):
        x, y, z, depth = centres[dent, 0], centres[dent, 1], centres[dent, 2], amounts[dent] / radius**4
        i, j, k = int(x + 0.5), int(y + 0.5), int(z + 0.5)
        if before[i, j, k] - values[i, j, k] >= amounts[dent]:  # A deeper dent has done its work.
            continue
        for i in range(max(int(x - radius) + 1, 2), min(int(x + radius) + 1, values.shape[0] - 2)):
            for j in range(max(int(y - radius) + 1, 2), min(int(y + radius) + 1, values.shape[1] - 2)):
                room = radius * radius - (i - x) ** 2 - (j - y) ** 2
                if room <= 0:
                    continue
                first, last = max(int(z - np.sqrt(room)) + 1, 2), min(int(z + np.sqrt(room)) + 1, values.shape[2] - 2)
                for k in range(np.uintp(first), np.uintp(max(first, last))):
                    values[i, j, k] = min(values[i, j, k], before[i, j, k] - depth * (room - (k - z) ** 2) ** 2)
