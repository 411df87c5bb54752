"""A signed distance field on a regular grid."""

from dataclasses import dataclass, replace

import numpy as np
from scipy import ndimage

from recon.arrays import Array

_MOST_VOXELS = 12_000_000
_FINEST_CELL = 0.5  # px
_FACES_PER_AREA = 2.9  # what marching cubes makes of one cell's area


@dataclass(frozen=True, eq=False)
class Field:
    """Distances in pixels, negative inside, indexed [x, y, z]. Sample [0, 0, 0] lies at `origin`."""

    values: Array
    origin: Array
    cell: float

    @classmethod
    def around(cls, low: Array, high: Array, cell: float, floor: float = 0.0) -> "Field":
        """An empty field that holds the box, laid so that the height `floor` lies midway between two samples."""
        cell = max(cell, float(np.prod(high - low + 8 * cell) / _MOST_VOXELS) ** (1 / 3))
        anchor = np.array([0.0, floor, 0.0]) + cell / 2
        first, last = np.floor((low - anchor) / cell) - 3, np.ceil((high - anchor) / cell) + 3
        values = np.full((last - first + 1).astype(int), 4 * cell, np.float32)
        return cls(values, anchor + first * cell, cell)

    @property
    def heights(self) -> Array:
        heights: Array = self.origin[1] + np.arange(self.values.shape[1]) * self.cell
        return heights

    def with_values(self, values: Array) -> "Field":
        return replace(self, values=values.astype(np.float32, copy=False))

    def resampled(self, low: Array, high: Array, cell: float, floor: float = 0.0) -> "Field":
        """The same distances on the grid of `around`."""
        grid = Field.around(low, high, cell, floor)
        step, start = [grid.cell / self.cell] * 3, (grid.origin - self.origin) / self.cell
        return grid.with_values(
            ndimage.affine_transform(self.values, step, start, grid.values.shape, order=1, mode="nearest")
        )

    def points(self, mask: Array) -> Array:
        """The places of a mask's samples."""
        points: Array = self.origin + np.argwhere(mask) * self.cell
        return points

    def emptied_below(self, floor: float) -> "Field":
        """The field with all that is under `floor` made empty, and the distances above it as they were."""
        values = self.values.copy()
        values[:, self.heights < floor] = 4 * self.cell
        return self.with_values(values)

    def cut_below(self, floor: float) -> "Field":
        """The solid less what is under `floor`, with a flat sole at just that height."""
        depth = (floor - self.heights).astype(np.float32)[None, :, None]
        values = np.maximum(self.values, depth)
        # Mirroring the layer above puts the surface midway between the two.
        above = int(np.searchsorted(self.heights, floor))
        if 0 < above < values.shape[1]:
            values[:, above - 1] = np.where(values[:, above] < 0, -values[:, above], values[:, above - 1])
        return self.with_values(values)


def distances_of(inside: Array, cell: float) -> Array:
    """Signed distances from the surface of a grid of voxels."""
    apart = ndimage.distance_transform_edt
    distances: Array = np.where(inside, 0.5 - apart(inside), apart(~inside) - 0.5) * cell
    return distances


def cell_for(outline_area: float, triangles: int) -> float:
    """The cell size that gives the simplifier several faces to choose from for each one that it keeps."""
    surface = 4.4 * outline_area  # Cauchy's formula gives 4 for a convex body.
    return max(_FINEST_CELL, (_FACES_PER_AREA * surface / max(34_000, 3 * triangles)) ** 0.5)
