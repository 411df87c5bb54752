"""Marching cubes, on a field prepared so that the result is always closed and manifold."""

import numpy as np
from skimage.measure import marching_cubes

from recon.base.arrays import Array
from recon.base.kernels import kernel
from recon.geometry.field import Field
from recon.geometry.labelling import cells_of, runs_by_piece
from recon.geometry.mesh import Mesh

_NEAREST_ZERO = 0.03  # cells: samples are kept this far from the level, so that no two vertices coincide


def contour(field: Field) -> Mesh:
    """The field's zero level as a closed, outward-wound mesh in px, with cavities filled.

    This is scikit-image's marching cubes, on a grid from which ambiguous cubes have been removed. The field must
    be negative somewhere off its border.
    """
    values = _prepared(field)
    vertices, faces, _, _ = marching_cubes(values, 0.0, gradient_direction="descent", mask=_crossed_cubes(values < 0))
    points = field.origin + vertices.astype(np.float64) * field.cell
    points[np.abs(points[:, 1]) < 1e-4 * field.cell, 1] = 0  # Soles cut at the ground are on it, whatever was rounded.
    return Mesh(points, faces.astype(np.int64))


def well_composed(field: Field) -> Field:
    """The field with those samples filled that `contour` would fill."""
    values = _prepared(field) * np.float32(field.cell)
    return field.with_values(np.where((values < 0) & (field.values >= 0), values, field.values))


def _prepared(field: Field) -> Array:
    """Its samples in cells."""
    values: Array = np.ascontiguousarray(np.clip(field.values / np.float32(field.cell), -2, 2))
    values[[0, -1]] = values[:, [0, -1]] = values[:, :, [0, -1]] = 2
    close = np.abs(values) < _NEAREST_ZERO
    values[close] = np.where(values[close] < 0, -_NEAREST_ZERO, _NEAREST_ZERO)
    make_well_composed(values)
    return values


def make_well_composed(values: Array) -> None:
    """Fill a grid, in place, until no two like samples meet only across a corner, and it has no cavity."""
    while _mend_ambiguous_cubes(values, np.flatnonzero(_crossed_cubes(values < 0)), _AMBIGUOUS):
        pass
    outside = runs_by_piece(values > 0, corners_join=False)
    values[tuple(cells_of(outside[outside[:, 4] > 0]).T)] = -2


def _crossed_cubes(inside: Array) -> Array:
    """Which cubes the surface passes through, each marked at its last corner."""
    counts = inside.ravel().astype(np.uint8)  # of each cube's corners that are inside
    for step in (1, inside.shape[2], inside[0].size):  # The border is outside, so wrapping round does no harm.
        counts[step:] += counts[:-step]
    crossed: Array = (counts & 7 != 0).reshape(inside.shape)
    return crossed


def _ambiguous_corners() -> Array:
    """For each pattern of inside corners of a cube, the outside corners that would mend it if filled.

    A pattern needs mending if two like corners meet only across a face or across the cube. A grid without
    such patterns is "well-composed" (Latecki, 1997), and its surface is a manifold.
    """
    table = np.zeros(256, np.int64)
    for pattern in range(256):
        inside = [pattern >> corner & 1 for corner in range(8)]
        for corner in range(8):
            for first, second in ((1, 2), (1, 4), (2, 4)):
                across = inside[corner ^ first] and inside[corner ^ second]
                if across and not inside[corner] and not inside[corner ^ first ^ second]:
                    table[pattern] |= 1 << corner
            if pattern ^ 255 == 1 << corner | 1 << (corner ^ 7):
                table[pattern] |= 1 << corner
            if pattern == 1 << corner | 1 << (corner ^ 7):
                table[pattern] |= pattern ^ 255
    return table


_AMBIGUOUS = _ambiguous_corners()


@kernel
def _mend_ambiguous_cubes(values: Array, cubes: Array, table: Array) -> int:
    """Fill, in each ambiguous one of `cubes`, the corner nearest to being inside. Returns how many were filled."""
    samples, offsets, filled = values.reshape(-1), np.empty(8, np.int64), 0
    for corner in range(8):
        offsets[corner] = ((corner & 1) * values.shape[1] + (corner >> 1 & 1)) * values.shape[2] + (corner >> 2)
    for last in cubes:
        first, pattern = last - offsets[7], 0
        for corner in range(8):
            pattern |= (samples[first + offsets[corner]] < 0) << corner
        if table[pattern]:
            best, least = 0, 9.0
            for corner in range(8):
                if table[pattern] >> corner & 1 and samples[first + offsets[corner]] < least:
                    best, least = corner, samples[first + offsets[corner]]
            samples[first + offsets[best]], filled = -0.1, filled + 1
    return filled
