"""Holding a template's rims against the outlines themselves, which are sharper than any solid carved from them."""

import numpy as np

from recon.base.arrays import Array
from recon.base.kernels import helper
from recon.motion.matching import Model, Target, Work, add_plane
from recon.motion.scan import LEVELS_A_PIXEL

_EDGE_ON = 0.3  # the most cosine between a rim's normal and the view
_NEAR = 1.0  # px inside an outline, from which a rim is taken for an inner one
_RIM = 0.5  # the weight of a rim in one view, against a match in 3D
_SHARP = 0.4  # px: the distance from which a rim counts as an outlier


@helper
def match_rims(model: Model, target: Target, work: Work) -> float:
    """Draw the points that are seen edge-on to the outline beside them, and any that lie outside it."""
    cost, share = 0.0, _RIM * target.share
    for view in range(len(target.outlines)):
        matrix, outline = target.matrices[view], target.outlines[view]
        for point in range(len(model.places)):
            column, row, facing = matrix[0, 3], matrix[1, 3], 0.0
            for axis in range(3):
                column += matrix[0, axis] * work.places[point, axis]
                row += matrix[1, axis] * work.places[point, axis]
                facing += matrix[2, axis] * work.normals[point, axis]
            apart, across, down = outline_at(outline, column, row)
            if apart < (-_NEAR if abs(facing) < _EDGE_ON else 0.0) or work.places[point, 1] < target.ground:
                continue
            u = (across * matrix[0, 0] + down * matrix[1, 0]) / _SHARP
            v = (across * matrix[0, 1] + down * matrix[1, 1]) / _SHARP
            w = (across * matrix[0, 2] + down * matrix[1, 2]) / _SHARP
            outward = u * work.normals[point, 0] + v * work.normals[point, 1] + w * work.normals[point, 2]
            if apart > 0 or outward > 0.5 / _SHARP:
                error = apart / _SHARP
                add_plane(work, point, model.bones[point], u, v, w, -error, share / (1 + error * error))
                cost += share * np.log1p(error * error)
    return cost


@helper
def outline_at(outline: Array, column: float, row: float) -> tuple[float, float, float]:
    """The px outside an outline at a place in its map, and how that grows with each column and row of the map."""
    x, y = column - 0.5, row - 0.5
    if not (0 <= x < outline.shape[0] - 1 and 0 <= y < outline.shape[1] - 1):
        return 127 / LEVELS_A_PIXEL, 0.0, 0.0
    i, j = int(x), int(y)
    x, y = x - i, y - j
    a, b, c, d = float(outline[i, j]), float(outline[i + 1, j]), float(outline[i, j + 1]), float(outline[i + 1, j + 1])
    upper, lower = a + x * (b - a), c + x * (d - c)
    across = (b - a) * (1 - y) + (d - c) * y
    return (upper + y * (lower - upper)) / LEVELS_A_PIXEL, across / LEVELS_A_PIXEL, (lower - upper) / LEVELS_A_PIXEL
