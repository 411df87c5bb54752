"""The one definition of axes and projection.

Model space is glTF's: right-handed, +Y up, the figure faces +Z, and the origin is on the ground
under the pivot. One unit is one sprite pixel. Pixel (0, 0) covers 0..1, so its centre is (0.5, 0.5).
"""

import math
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from recon.base.arrays import Array, transform
from recon.base.kernels import kernel

UP = np.array([0.0, 1.0, 0.0])


@dataclass(frozen=True)
class Camera:
    """An orthographic camera, `elevation` degrees above the horizon, on a figure turned by `turn` degrees."""

    turn: float
    elevation: float
    pivot: tuple[float, float] = (0.0, 0.0)

    @cached_property
    def matrix(self) -> Array:
        """The (3, 4) affine map from model space to (column, row, depth towards the camera)."""
        turn, elevation = math.radians(self.turn), math.radians(self.elevation)
        x, z, rise, level = math.sin(turn), math.cos(turn), math.sin(elevation), math.cos(elevation)
        column, row = self.pivot
        return np.array([[z, 0, -x, column], [x * rise, -level, z * rise, row], [x * level, rise, z * level, 0]])

    @property
    def right(self) -> Array:
        return self.matrix[0, :3].copy()

    @property
    def front(self) -> Array:
        """The level direction towards the camera."""
        return np.array([-self.matrix[0, 2], 0.0, self.matrix[0, 0]])

    @property
    def up(self) -> Array:
        return -self.matrix[1, :3]

    @property
    def toward(self) -> Array:
        return self.matrix[2, :3].copy()

    def shifted(self, by: Array | tuple[float, float]) -> "Camera":
        """The camera with its pivot moved by (columns, rows)."""
        return Camera(self.turn, self.elevation, (self.pivot[0] + float(by[0]), self.pivot[1] + float(by[1])))

    def nudged(self, by: Array) -> "Camera":
        """The camera with its pivot moved by columns and rows, and then raised by degrees."""
        return Camera(self.turn, self.elevation + float(by[2]), self.shifted(by).pivot) if by.any() else self

    def apart_from(self, other: "Camera") -> Array:
        """The nudge that makes the other camera into this one."""
        return np.array([*np.subtract(self.pivot, other.pivot), self.elevation - other.elevation])

    def project(self, points: Array) -> Array:
        """Model points (..., 3) as (column, row, depth towards the camera)."""
        flat = np.ascontiguousarray(points, np.float64).reshape(-1, 3)
        projected: Array = _mapped(flat, self.matrix).reshape(points.shape)
        return projected

    def unproject(self, pixels: Array, depth: Array | float = 0.0) -> Array:
        """The model points at `depth` on the rays through `pixels` (..., 2), given as (column, row)."""
        flat = transform(pixels - self.pivot, self.matrix[:2, :3].T)
        points: Array = flat + np.multiply.outer(depth, self.toward)
        return points

    def onto_plane(self, pixels: Array, normal: Array, offset: Array | float) -> Array:
        """Where the rays through `pixels` meet the plane `point . normal = offset`."""
        gap = offset - (self.unproject(pixels) * normal).sum(axis=-1)
        return self.unproject(pixels, gap / float((self.toward * normal).sum()))


@kernel
def _mapped(points: Array, matrix: Array) -> Array:
    mapped: Array = np.empty_like(points)
    for point in range(len(points)):
        x, y, z = points[point, 0], points[point, 1], points[point, 2]
        for row in range(3):
            mapped[point, row] = matrix[row, 0] * x + matrix[row, 1] * y + matrix[row, 2] * z + matrix[row, 3]
    return mapped


def pixel_centres(mask: Array) -> Array:
    """The (column, row) centres of a mask's pixels, in reading order."""
    rows, columns = np.divmod(np.flatnonzero(mask), mask.shape[1])
    return np.column_stack([columns + 0.5, rows + 0.5])
