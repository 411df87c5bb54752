"""Following parallel rays through a field."""

from dataclasses import dataclass

import numpy as np

from recon.base.arrays import Array
from recon.base.kernels import helper, kernel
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
        starts, steps = np.empty(points.shape), np.empty(points.shape)
        starts[:], steps[:] = (points - field.origin) / field.cell, -toward
        return cls(starts, steps, _spans(starts, steps, np.array(field.values.shape)))

    def deepest(self, field: Field, enough: float) -> tuple[Array, Array]:
        """The field's least value on each ray, and where it is. A search stops at the first value under `enough`."""
        least, along = _march(field.values, self.starts, self.steps, self.spans, field.cell, enough, False)
        return least, self.places(field, along)

    def least(self, field: Field, enough: float) -> tuple[Array, Array]:
        """Like `deepest`, but sooner, since any value under `enough` will do. Gives how far along it is."""
        return _march(field.values, self.starts, self.steps, self.spans, field.cell, enough, True)

    def places(self, field: Field, along: Array, which: Array | slice = slice(None)) -> Array:
        places: Array = field.origin + (self.starts[which] + along[which, None] * self.steps[which]) * field.cell
        return places

    def near(self, field: Field, level: float) -> "Rays":
        """The rays, cut down to run from where they first come to `level` to where they last do."""
        spans = self.spans.copy()
        backward = np.ascontiguousarray(-self.spans[:, ::-1])
        for end, (steps, limits) in enumerate(((self.steps, self.spans), (-self.steps, backward))):
            least, along = _march(field.values, self.starts, steps, limits, field.cell, level, False)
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
    values: Array, starts: Array, steps: Array, spans: Array, cell: float, enough: float, tries_middle: bool
) -> tuple[Array, Array]:
    least, along = np.empty(len(starts)), np.empty(len(starts))
    far = _FAR * cell + max(enough, 0.0)
    for ray in range(len(starts)):
        x, y, z = starts[ray, 0], starts[ray, 1], starts[ray, 2]
        dx, dy, dz = steps[ray, 0], steps[ray, 1], steps[ray, 2]
        best, where, t, end = 1e9, 0.0, spans[ray, 0], spans[ray, 1]
        if tries_middle and t < end:
            middle = (t + end) / 2
            value = _between(values, x + middle * dx, y + middle * dy, z + middle * dz)
            if value < enough:
                best, where = value, middle
        while t <= end and best >= enough:
            value = values[np.uint32(x + t * dx), np.uint32(y + t * dy), np.uint32(z + t * dz)]
            is_far = value > far  # Then there is no need to interpolate.
            if not is_far:
                value = _between(values, x + t * dx, y + t * dy, z + t * dz)
            if value < best:
                best, where = value, t
            if is_far:
                t += value / cell - 0.8
            else:
                t += max(_SHORTEST_STEP, _CAUTION / cell * (value - max(min(best, cell), enough)))
        least[ray], along[ray] = best, where
    return least, along


@helper
def _between(values: Array, x: float, y: float, z: float) -> float:
    """Trilinear. Unsigned indices spare the test for a negative one."""
    i, j, k, one = np.uint32(x), np.uint32(y), np.uint32(z), np.uint32(1)
    x, y, z = x - i, y - j, z - k
    a = values[i, j, k] * (1 - z) + values[i, j, k + one] * z
    b = values[i, j + one, k] * (1 - z) + values[i, j + one, k + one] * z
    c = values[i + one, j, k] * (1 - z) + values[i + one, j, k + one] * z
    d = values[i + one, j + one, k] * (1 - z) + values[i + one, j + one, k + one] * z
    return float((a * (1 - y) + b * y) * (1 - x) + (c * (1 - y) + d * y) * x)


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
