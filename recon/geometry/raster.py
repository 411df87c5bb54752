"""Drawing triangles onto a pixel grid."""

from dataclasses import dataclass

import numpy as np

from recon.base.arrays import Array
from recon.base.kernels import kernel


@dataclass(frozen=True, eq=False)
class Raster:
    faces: Array  # (rows, columns) the face at each pixel's centre, or -1
    weights: Array  # (rows, columns, 3) barycentric coordinates in that face
    depths: Array  # (rows, columns), larger is nearer

    def blend(self, corner_values: Array) -> Array:
        """Values given at the corners (faces, 3, k), at each drawn pixel in reading order."""
        return _blend(self.faces, self.weights, np.ascontiguousarray(corner_values, np.float64))


def rasterize(corners: Array, shape: tuple[int, ...], reach: float = 0.0) -> Raster:
    """Draw `corners` (faces, 3, 3), given as (column, row, depth), nearest on top.

    A pixel that no face covers takes the nearest point of any face within `reach` px.
    """
    raster = Raster(np.full(shape[:2], -1), np.zeros((*shape[:2], 3)), np.full(shape[:2], -np.inf))
    _draw(
        np.ascontiguousarray(corners), reach, raster.faces, raster.weights, raster.depths, np.full(shape[:2], reach**2)
    )
    return raster


@kernel
def _blend(faces: Array, weights: Array, values: Array) -> Array:
    blended, count = np.zeros((faces.size, values.shape[2])), 0
    for row in range(faces.shape[0]):
        for column in range(faces.shape[1]):
            if faces[row, column] >= 0:
                for corner in range(3):
                    for part in range(values.shape[2]):
                        blended[count, part] += weights[row, column, corner] * values[faces[row, column], corner, part]
                count += 1
    return blended[:count]


@kernel
def _draw(corners: Array, reach: float, faces: Array, weights: Array, depths: Array, gaps: Array) -> None:
    found = np.zeros(3)
    for face in range(len(corners)):
        ax, bx, cx = corners[face, 0, 0], corners[face, 1, 0], corners[face, 2, 0]
        ay, by, cy = corners[face, 0, 1], corners[face, 1, 1], corners[face, 2, 1]
        area = (bx - ax) * (cy - ay) - (by - ay) * (cx - ax)
        top, bottom = int(min(ay, by, cy) - reach + 0.499), int(max(ay, by, cy) + reach + 0.501)
        left, right = int(min(ax, bx, cx) - reach + 0.499), int(max(ax, bx, cx) + reach + 0.501)
        for row in range(max(top, 0), min(bottom, faces.shape[0])):
            for column in range(max(left, 0), min(right, faces.shape[1])):
                x, y, gap = column + 0.5, row + 0.5, 0.0
                found[1] = ((x - ax) * (cy - ay) - (y - ay) * (cx - ax)) / area
                found[2] = ((bx - ax) * (y - ay) - (by - ay) * (x - ax)) / area
                found[0] = 1 - found[1] - found[2]
                if not (found[0] >= -1e-9 and found[1] >= -1e-9 and found[2] >= -1e-9):
                    if gaps[row, column] == 0:
                        continue
                    gap = 1e30
                    for start in range(3):
                        end = (start + 1) % 3
                        dx, dy = (
                            corners[face, end, 0] - corners[face, start, 0],
                            corners[face, end, 1] - corners[face, start, 1],
                        )
                        px, py = x - corners[face, start, 0], y - corners[face, start, 1]
                        along = min(max((px * dx + py * dy) / (dx * dx + dy * dy + 1e-30), 0.0), 1.0)
                        square = (px - along * dx) ** 2 + (py - along * dy) ** 2 + 1e-12
                        if square < gap:
                            gap, found[start], found[end], found[(start + 2) % 3] = square, 1 - along, along, 0.0
                depth = found[0] * corners[face, 0, 2] + found[1] * corners[face, 1, 2] + found[2] * corners[face, 2, 2]
                if gap < gaps[row, column] or (gap == gaps[row, column] and depth > depths[row, column]):
                    faces[row, column], depths[row, column], gaps[row, column] = face, depth, gap
                    for corner in range(3):
                        weights[row, column, corner] = found[corner]
