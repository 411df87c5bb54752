"""A signed distance field on a regular grid."""

from dataclasses import dataclass, replace

import numpy as np
from scipy import ndimage

from recon.base.arrays import Array

HALF_AROUND = np.argwhere(np.ones((3, 3, 3)))[14:] - 1  # steps to half of a sample's neighbours
_MOST_VOXELS = 12_000_000
# The finest cell in px; and the faces to make, at least, and for each one that is kept.
_GRIDS = {"draft": (0.95, 8_000, 3), "standard": (0.6, 34_000, 3), "best": (0.5, 34_000, 3)}
_FACES_PER_AREA = 2.9  # what marching cubes makes of one cell's area
_SURFACE_PER_OUTLINE = 4.4  # Cauchy's formula gives 4 for a convex body.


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

    @property
    def lowest(self) -> float:
        """The height of the lowest sample that is inside."""
        return float(self.heights[(self.values < 0).any(axis=(0, 2)).argmax()])

    @property
    def floor(self) -> float:
        """The ground, or the height under it down to which the solid reaches."""
        return min(self.lowest - self.cell / 2, 0.0)

    @property
    def area(self) -> float:
        """Of the surface, roughly. The faces of its voxels have one and a half times as much, on average."""
        inside = self.values < 0
        return sum(np.count_nonzero(np.diff(inside, axis=axis)) for axis in range(3)) * self.cell**2 / 1.5

    def at(self, points: Array) -> Array:
        """The distances at points (n, 3)."""
        found: Array = ndimage.map_coordinates(
            self.values, ((points - self.origin) / self.cell).T, order=1, mode="nearest"
        )
        return found

    def with_values(self, values: Array) -> "Field":
        return replace(self, values=values.astype(np.float32, copy=False))

    def scaled(self, factor: float) -> "Field":
        return Field(self.values * np.float32(factor), self.origin * factor, self.cell * factor)

    def resampled(self, low: Array, high: Array, cell: float, floor: float = 0.0) -> "Field":
        """The same distances on the grid of `around`."""
        grid = Field.around(low, high, cell, floor)
        step, start = [grid.cell / self.cell] * 3, (grid.origin - self.origin) / self.cell
        return grid.with_values(
            ndimage.affine_transform(self.values, step, start, grid.values.shape, order=1, mode="nearest")
        )

    def box(self, level: float = 0.0) -> tuple[Array, Array] | None:
        """The lowest and highest corners of the samples under `level`, if there are any."""
        under = self.values < level
        flat = np.asarray(under.any(axis=0))
        spans = [
            np.flatnonzero(line)
            for line in (under.reshape(len(under), -1).any(axis=1), flat.any(axis=1), flat.any(axis=0))
        ]
        if not len(spans[0]):
            return None
        low, high = (self.origin + self.cell * np.array([span[end] for span in spans]) for end in (0, -1))
        return low, high

    def trimmed(self, level: float) -> "Field":
        """The same samples, less those over three cells outside the box of the ones under `level`."""
        if (box := self.box(level)) is None:
            return self
        first, last = (np.rint((corner - self.origin) / self.cell).astype(int) for corner in box)
        first = np.maximum(first - 3, 0)
        return Field(self.values[tuple(map(slice, first, last + 4))].copy(), self.origin + first * self.cell, self.cell)

    def points(self, mask: Array) -> Array:
        """The places of a mask's samples."""
        points: Array = self.origin + np.column_stack(np.unravel_index(np.flatnonzero(mask), mask.shape)) * self.cell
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


def cell_for(outline_area: float, triangles: int, quality: str) -> float:
    """The cell size that gives the simplifier several faces to choose from for each one that it keeps."""
    finest, faces, choice = _GRIDS[quality]
    surface = _SURFACE_PER_OUTLINE * outline_area
    return max(finest, float(np.sqrt(_FACES_PER_AREA * surface / max(faces, choice * triangles))))
