"""Marching cubes, on a field prepared so that the result is always closed and manifold."""

import numpy as np
from scipy import ndimage
from skimage.measure import marching_cubes

from recon.arrays import Array
from recon.kernels import kernel
from recon.surface.field import Field
from recon.surface.mesh import Mesh

_NEAREST_ZERO = 0.03  # cells: samples are kept this far from the level, so that no two vertices coincide


def contour(field: Field) -> Mesh:
    """The field's zero level, with cavities filled. The field must be negative somewhere off its border."""
    values = np.clip(field.values / np.float32(field.cell), -2, 2)
    values[[0, -1]] = values[:, [0, -1]] = values[:, :, [0, -1]] = 2
    values = np.where(values < 0, np.minimum(values, -_NEAREST_ZERO), np.maximum(values, _NEAREST_ZERO))
    while _mend_ambiguous_cubes(values, _AMBIGUOUS):
        pass
    outside = ndimage.label(values > 0)[0]
    values[outside > 1] = -2
    vertices, faces, _, _ = marching_cubes(values, 0.0, gradient_direction="descent")
    points = field.origin + vertices.astype(np.float64) * field.cell
    points[np.abs(points[:, 1]) < 1e-4 * field.cell, 1] = 0  # Soles cut at the ground are on it, whatever was rounded.
    return Mesh(points, faces.astype(np.int64))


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
def _mend_ambiguous_cubes(values: Array, table: Array) -> int:
    """Fill, in each ambiguous cube, the corner nearest to being inside. Returns how many were filled."""
    filled = 0
    for x in range(values.shape[0] - 1):
        for y in range(values.shape[1] - 1):
            pattern = 0
            for z in range(values.shape[2] - 1):
                pattern >>= 4
                for corner in range(4):
                    if values[x + (corner & 1), y + (corner >> 1), z + 1] < 0:
                        pattern |= 16 << corner
                if table[pattern]:
                    best, least = 0, 9.0
                    for corner in range(8):
                        value = values[x + (corner & 1), y + (corner >> 1 & 1), z + (corner >> 2)]
                        if table[pattern] >> corner & 1 and value < least:
                            best, least = corner, value
                    values[x + (best & 1), y + (best >> 1 & 1), z + (best >> 2)] = -0.1
                    pattern |= 1 << best
                    filled += 1
    return filled
