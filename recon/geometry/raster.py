"""Drawing triangles onto a pixel grid."""

from dataclasses import dataclass

import numpy as np

from recon.base.arrays import Array
from recon.base.kernels import helper, kernel

_ON_AN_EDGE = -1e-9  # the least barycentric weight of a point that is in a face


@dataclass(frozen=True, eq=False)
class Raster:
    faces: Array  # (rows, columns) the face at each pixel's centre, or -1
    weights: Array  # (rows, columns, 3) barycentric coordinates in that face
    depths: Array  # (rows, columns), larger is nearer

    def blend(self, corner_values: Array) -> Array:
        """Values given at the corners (faces, 3, k), at each drawn pixel in reading order."""
        return _blend(self.faces, self.weights, np.ascontiguousarray(corner_values, np.float64))


def rasterize(corners: Array, shape: tuple[int, ...], reach: float = 0.0, *, with_backs: bool = True) -> Raster:
    """Draw `corners` (faces, 3, 3), given as (column, row, depth), nearest on top.

    A pixel that no face covers takes the nearest point of any face within `reach` px. A closed mesh needs no backs.
    """
    raster = Raster(np.full(shape[:2], -1), np.zeros((*shape[:2], 3)), np.full(shape[:2], -np.inf))
    gaps = np.full(shape[:2] if reach else (0, 0), float(reach) ** 2)
    _draw(np.ascontiguousarray(corners), float(reach), with_backs, raster.faces, raster.weights, raster.depths, gaps)
    return raster


def front_depths(corners: Array, shape: tuple[int, ...]) -> Array:
    """`rasterize(...).depths` for a closed mesh, sooner: faces that are turned away are skipped."""
    depths = np.full(shape[:2], -np.inf)
    faces, weights, gaps = np.zeros((0, 0), np.int64), np.zeros((0, 0, 3)), np.zeros((0, 0))
    _draw(np.ascontiguousarray(corners), 0.0, False, faces, weights, depths, gaps)
    return depths


def silhouette(corners: Array, shape: tuple[int, ...]) -> Array:
    """The pixels that a closed mesh covers."""
    covered: Array = np.isfinite(front_depths(corners, shape))
    return covered


def texels(texture: Array, uv: Array) -> Array:
    """The nearest texel to each of `uv` (n, 2), which run from the texture's top left."""
    size = np.array(texture.shape[1::-1])
    columns, rows = np.clip(uv * size, 0, size - 1).astype(int).T
    colours: Array = texture[rows, columns]
    return colours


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
def _draw(
    corners: Array, reach: float, with_backs: bool, faces: Array, weights: Array, depths: Array, gaps: Array
) -> None:
    """Given a reach, `gaps` has each pixel's squared distance to its face. With no `faces`, only depths are drawn."""
    is_depth_only = faces.size == 0
    for face in range(len(corners)):
        ax, bx, cx = corners[face, 0, 0], corners[face, 1, 0], corners[face, 2, 0]
        ay, by, cy = corners[face, 0, 1], corners[face, 1, 1], corners[face, 2, 1]
        area = (bx - ax) * (cy - ay) - (by - ay) * (cx - ax)
        if area >= 0 and not with_backs:
            continue
        az, bz, cz = corners[face, 0, 2], corners[face, 1, 2], corners[face, 2, 2]
        top, bottom = int(min(ay, by, cy) - reach + 0.499), int(max(ay, by, cy) + reach + 0.501)
        left, right = int(min(ax, bx, cx) - reach + 0.499), int(max(ax, bx, cx) + reach + 0.501)
        for row in range(max(top, 0), min(bottom, depths.shape[0])):
            for column in range(max(left, 0), min(right, depths.shape[1])):
                x, y, gap = column + 0.5, row + 0.5, 0.0
                b = ((x - ax) * (cy - ay) - (y - ay) * (cx - ax)) / area
                c = ((bx - ax) * (y - ay) - (by - ay) * (x - ax)) / area
                a = 1 - b - c
                is_inside = (a >= _ON_AN_EDGE) & (b >= _ON_AN_EDGE) & (c >= _ON_AN_EDGE)
                if is_depth_only:
                    depths[row, column] = max(depths[row, column], a * az + b * bz + c * cz if is_inside else -np.inf)
                    continue
                if not is_inside:
                    if reach == 0 or gaps[row, column] == 0:
                        continue
                    gap, a, b, c = _nearest_on_edges(x, y, ax, ay, bx, by, cx, cy)
                depth = a * az + b * bz + c * cz
                least = gaps[row, column] if reach else 0.0
                if gap < least or (gap == least and depth > depths[row, column]):
                    faces[row, column], depths[row, column] = face, depth
                    if reach:
                        gaps[row, column] = gap
                    weights[row, column, 0], weights[row, column, 1], weights[row, column, 2] = a, b, c


@helper
def _nearest_on_edges(
    x: float, y: float, ax: float, ay: float, bx: float, by: float, cx: float, cy: float
) -> tuple[float, float, float, float]:
    """The squared distance from (x, y) to a triangle's edges, and the barycentric weights of the nearest point."""
    gap, along = _nearest_on_edge(x - ax, y - ay, bx - ax, by - ay)
    nearest = gap, 1 - along, along, 0.0
    gap, along = _nearest_on_edge(x - bx, y - by, cx - bx, cy - by)
    if gap < nearest[0]:
        nearest = gap, 0.0, 1 - along, along
    gap, along = _nearest_on_edge(x - cx, y - cy, ax - cx, ay - cy)
    if gap < nearest[0]:
        nearest = gap, along, 0.0, 1 - along
    return nearest


@helper
def _nearest_on_edge(x: float, y: float, dx: float, dy: float) -> tuple[float, float]:
    along = min(max((x * dx + y * dy) / (dx * dx + dy * dy + 1e-30), 0.0), 1.0)
    return (x - along * dx) ** 2 + (y - along * dy) ** 2 + 1e-12, along
