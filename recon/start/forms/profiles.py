"""Sampled outlines as a few straight lines, level and upright wherever they nearly are."""

import itertools

import numpy as np

from recon.base.arrays import Array, dot, length

_ASKEW = 0.2  # the tangent of the angle within which a line may be squared
_SHORT = 2.5  # tolerances: a shorter line between two square ones is a corner that the pixels have worn off


def straightened(points: Array, tolerance: float, *, is_closed: bool) -> Array:
    """The corners (n, 2) of a line through `points`, by Douglas and Peucker (1973). Each side is then fitted again."""
    if is_closed:  # It starts at a corner, which is kept.
        points = np.roll(points, -int(length(points - points.mean(axis=0)).argmax()), axis=0)
        points = np.vstack([points, points[:1]])
    places = corners_of(points, tolerance)
    corners = points[places]
    is_square = np.zeros((len(places) - 1, 2), bool)  # for each side, which coordinate it keeps
    for side, (first, last) in enumerate(itertools.pairwise(places)):
        run = np.abs(points[last] - points[first])
        axis = int(run.argmin())
        if run[axis] <= min(2 * tolerance, _ASKEW * run.max()):
            is_square[side, axis] = True
            is_run_on = side > 0 and is_square[side - 1, axis]
            level = corners[side, axis] if is_run_on else np.median(points[first : last + 1, axis])
            corners[side : side + 2, axis] = level
    if is_closed:
        corners[0] = corners[-1] = np.where(is_square[-1] & ~is_square[0], corners[-1], corners[0])
    return _without_needless(_sharpened(corners, is_square, tolerance, is_closed), is_closed)


def corners_of(points: Array, tolerance: float) -> list[int]:
    """Which of a line's points Douglas and Peucker keep. scikit-image's version takes half a second to import."""
    kept, sides = {0, len(points) - 1}, [(0, len(points) - 1)]
    while sides:
        first, last = sides.pop()
        offsets, side = points[first:last] - points[first], points[last] - points[first]
        gaps = length(offsets - (dot(offsets, side) / (dot(side, side) + 1e-30)).clip(0, 1)[:, None] * side)
        if len(gaps) and gaps.max() > tolerance:
            kept.add(corner := first + int(gaps.argmax()))
            sides += [(first, corner), (corner, last)]
    return sorted(kept)


def _sharpened(corners: Array, is_square: Array, tolerance: float, is_closed: bool) -> Array:
    count = len(is_square)
    for side in range(count) if is_closed else range(1, count - 1):
        before, after = is_square[side - 1], is_square[(side + 1) % count]
        is_worn = length(corners[side + 1] - corners[side]) < _SHORT * tolerance and not is_square[side].any()
        if is_worn and (before ^ after).all():
            corners[side : side + 2] = np.where(before, corners[side], corners[side + 1])
            if is_closed and side in (0, count - 1):
                corners[0] = corners[-1] = corners[side]
    return corners[:-1] if is_closed else corners


def _without_needless(corners: Array, is_closed: bool) -> Array:
    """Less those that repeat, and those at which the line does not turn."""
    is_new = length(corners - np.roll(corners, 1, axis=0)) > 1e-9
    is_new[0] |= not is_closed
    corners = corners[is_new]
    come, go = corners - np.roll(corners, 1, axis=0), np.roll(corners, -1, axis=0) - corners
    turns = np.abs(come[:, 0] * go[:, 1] - come[:, 1] * go[:, 0]) > 1e-9
    if not is_closed:
        turns[[0, -1]] = True
    needed: Array = corners[turns]
    return needed


def complexity_of(corners: Array) -> float:
    """A level or upright side takes one number, and any other takes two."""
    sides = np.abs(np.diff(corners, axis=0))
    return float(len(sides) + (sides.min(axis=1) > 1e-9).sum())
