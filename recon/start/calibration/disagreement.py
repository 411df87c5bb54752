"""How far a guess at the cameras is from making the outlines agree.

With the right cameras, the ray through any point of one outline passes through all the others. The
measure is by how much such rays miss.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from skimage.measure import find_contours

from recon.base.arrays import Array
from recon.base.kernels import helper, kernel
from recon.geometry.camera import Camera
from recon.geometry.masks import block_means, bounds, signed_distance
from recon.observe.view import Matte

_RAYS = 1400  # in all, shared among the views and the frames
_FEWEST_RAYS = 16  # for one picture
_LARGEST_MAP = 160  # samples a side
_STRIDE, _ROUGH_STRIDE = 0.6, 2.0  # samples along a ray, at least; and while large views are being lined up
_TOLERANCES_A_FIGURE = 40  # A miss of this share of the figure costs a half.


@dataclass(frozen=True, eq=False)
class Guess:
    """A negative elevation stands for the opposite sense of rotation, which gives the same outlines."""

    elevation: float
    pivots: Array  # (views, 2)
    cost: float = np.inf


class Disagreement:
    def __init__(self, frames: Sequence[Mapping[str, Matte]], turns: Sequence[float]) -> None:
        self.turns = turns
        self.boxes = np.array([[bounds(matte.body) for matte in frame.values()] for frame in frames], float)
        left, top, right, bottom = bounds(np.any([matte.solid for frame in frames for matte in frame.values()], axis=0))
        self.corner, far = np.array([left, top]), np.array([right, bottom])
        self.step = int((far - self.corner).max()) // _LARGEST_MAP + 1
        self.size = float(np.mean((self.boxes[..., 2:] - self.boxes[..., :2]).max(axis=2)))
        window = np.s_[self.corner[1] : far[1], self.corner[0] : far[0]]
        coverages = [[self._thinned(matte.coverage[window]) for matte in frame.values()] for frame in frames]
        # Rays start from what is taken for body, and may pass through all that could be.
        widest = [
            [self._thinned(np.maximum(matte.coverage, matte.may_hide_limbs)[window]) for matte in frame.values()]
            for frame in frames
        ]
        self.maps = np.array([[self._distances(coverage) for coverage in frame] for frame in widest], np.float32)
        count = max(_RAYS // len(frames) // len(turns), _FEWEST_RAYS)
        self.points = np.array(
            [[_outline(coverage, count, index) for coverage in frame] for index, frame in enumerate(coverages)]
        )

    def judge(self, elevation: float, pivots: Array, tolerance: float = 0.0) -> Guess:
        """The guess with its cost, from 0 to 1. A miss of `tolerance` px, or a fortieth of the figure, costs a half."""
        stride = _ROUGH_STRIDE if tolerance and self.step > 1 else _STRIDE
        tolerance = max(tolerance, self.size / _TOLERANCES_A_FIGURE, 1.0) / self.step
        places = (pivots - self.corner) / self.step + 2
        matrices = np.stack([Camera(turn, elevation).matrix for turn in self.turns])
        matrices[:, :2, 3] = places
        middle = (self.maps.shape[2] / 2 - places[:, 1].mean()) * -np.tan(np.radians(elevation))
        misses = np.empty(self.points.shape[:3])
        _misses(
            self.maps, self.points, matrices, middle, 0.75 * max(self.maps.shape[2:]), 4 * tolerance, stride, misses
        )
        return Guess(elevation, pivots, float((misses / (misses + tolerance)).mean()))

    def _thinned(self, coverage: Array) -> Array:
        return np.pad(block_means(coverage, self.step), 2)

    @staticmethod
    def _distances(coverage: Array) -> Array:
        signed = signed_distance(coverage > 0.5)
        return np.where(np.abs(signed) < 1, 0.5 - coverage, signed)


def _outline(coverage: Array, count: int, phase: int) -> Array:
    """`count` points along the outline, as (column, row). Each `phase` picks others."""
    points = np.concatenate(find_contours(coverage, min(0.5, coverage.max() / 2)))[:, ::-1] + 0.5
    chosen: Array = points[((np.arange(count) + phase * 0.618 % 1) * len(points) / count).astype(int)]
    return chosen


@kernel
def _misses(
    maps: Array, points: Array, matrices: Array, middle: float, reach: float, most: float, stride: float, out: Array
) -> None:
    """For each point, the least along its ray of the greatest distance outside another outline, from 0 to `most`."""
    views = maps.shape[1]
    lines = np.zeros((views, 2, 2))  # The ray in each view: where it starts, and how it moves.
    for frame, view, ray in np.ndindex(out.shape):
        own = maps[frame]
        across, down = (
            points[frame, view, ray, 0] - matrices[view, 0, 3],
            points[frame, view, ray, 1] - matrices[view, 1, 3],
        )
        for other in range(views):
            for axis in range(2):
                lines[other, axis, 0], lines[other, axis, 1] = matrices[other, axis, 3] - 0.5, 0.0
                for k in range(3):
                    lines[other, axis, 0] += matrices[other, axis, k] * (
                        across * matrices[view, 0, k] + down * matrices[view, 1, k]
                    )
                    lines[other, axis, 1] += matrices[other, axis, k] * matrices[view, 2, k]
        best, t, worst = most, middle - reach, (view + views // 4 + 1) % views
        while t < middle + reach and best > 0:
            greatest, other = -1e9, worst  # The view that was worst a step before most likely rules this place out too.
            for _ in range(views):
                if other != view:
                    at = np.uintp(other)
                    x, y = lines[at, 0, 0] + t * lines[at, 0, 1], lines[at, 1, 0] + t * lines[at, 1, 1]
                    outside = _outside(own, at, x, y)
                    if outside > greatest:
                        greatest, worst = outside, other
                        if greatest >= best + 1:
                            break
                other = other + 1 if other + 1 < views else 0
            best = min(best, greatest)
            t += max(stride, greatest - best)
        out[frame, view, ray] = max(best, 0.0)


@helper
def _outside(maps: Array, view: np.uintp, x: float, y: float) -> float:
    """Bilinear; past the map's border the distance keeps growing."""
    u, v = min(max(x, 0.0), maps.shape[2] - 1.001), min(max(y, 0.0), maps.shape[1] - 1.001)
    beyond, left, top = max(abs(x - u), abs(y - v)), np.uintp(int(u)), np.uintp(int(v))
    u, v, right, bottom = u - int(u), v - int(v), left + np.uintp(1), top + np.uintp(1)
    upper = maps[view, top, left] * (1 - u) + maps[view, top, right] * u
    lower = maps[view, bottom, left] * (1 - u) + maps[view, bottom, right] * u
    return float(upper * (1 - v) + lower * v + beyond)
