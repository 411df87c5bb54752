"""Searching for the elevation, the pivot's column and each view's offset."""

from collections.abc import Callable, Sequence

import numpy as np

from recon.base.arrays import Array
from recon.geometry.camera import Camera
from recon.start.calibration.disagreement import Disagreement, Guess

_STEEPEST = 75.0  # degrees
_COMMON_ELEVATIONS = (30.0, 45.0, 0.0, 60.0, 35.26, 26.57)  # 35.26 is true isometric; 26.57 is a 2:1 slope
NOISE = 0.002  # a difference in cost that means nothing
# In four views a steeper camera always fits about as well, since it rules less out. So the usual one gets this slack.
_SLACK, _SLACK_SHARE, _MOST_SLACKENED = 0.005, 0.25, 0.15
PERFECT = 0.03  # Rounding to pixels alone can cost this much in eight views, and a third of it in four.
_CLEARLY = 0.15  # the usual share by which one cost must be under another
_FINEST_STRIDE = 0.4  # degrees
_SNAP, _TO_STAY_ODD = 2.5, 0.05  # A common elevation within these degrees is taken, unless it is worse by this share.
_MOST_SWEEPS, _STALLED = 4, 0.98  # over the views at one step; and the ratio of costs at which to stop sooner


def is_clearly_better(guess: Guess, other: Guess, by: float = _CLEARLY) -> bool:
    return guess.cost < (1 - by) * other.cost - NOISE


def slack_of(best: Guess) -> float:
    """The cost by which the true camera may be worse than the best, through rounding and stray shadow."""
    return _SLACK + _SLACK_SHARE * min(best.cost, _MOST_SLACKENED)


def cheapest(guesses: Sequence[Guess]) -> Guess:
    return min(guesses, key=lambda guess: guess.cost)


def first_column(measure: Disagreement, stored: Array) -> float:
    """The pivot's column, from the `stored` views (those that are not mirrored)."""
    turns, boxes = np.array(measure.turns)[stored], measure.boxes[:, stored]
    one, other = np.nonzero(np.abs((turns[:, None] - turns) % 360 - 180) < 0.1)
    if len(one):  # Opposite views are mirror images from side to side, whatever the elevation.
        return float(np.median(boxes[:, one, 0] + boxes[:, other, 2])) / 2
    # The figure's middle circles the pivot. Where that leaves it open, the figure stands near it.
    middles = (boxes[..., 0] + boxes[..., 2]).mean(axis=0) / 2
    circle = np.column_stack([1e3 * np.ones(len(turns)), np.cos(np.radians(turns)), np.sin(np.radians(turns))])
    return 1e3 * float(np.linalg.lstsq(circle, middles)[0][0])


def best_elevation(judge: Callable[[float], Guess], usual: float, senses: Sequence[int], stride: float = 7.5) -> Guess:
    """The elevation that fits best; but the usual one, or another common one, if it fits about as well."""
    coarse = [judge(sense * elevation) for sense in senses for elevation in np.arange(0, _STEEPEST, stride)]
    best = cheapest(coarse)
    while (stride := stride / 2) > _FINEST_STRIDE:
        nearby = [value for value in (best.elevation - stride, best.elevation + stride) if np.sign(value) in senses]
        best = cheapest([best, *map(judge, nearby)])
    sense = senses[0] if len(senses) == 1 or best.elevation == 0 else int(np.sign(best.elevation))
    for plain in (judge(first * usual) for first in dict.fromkeys([senses[0], sense])):
        if plain.cost <= max(best.cost + slack_of(best), PERFECT * min(len(best.pivots) / 8, 1) ** 1.5):
            return plain
    common = judge(sense * min(_COMMON_ELEVATIONS, key=lambda value: abs(value - abs(best.elevation))))
    if abs(common.elevation - best.elevation) < _SNAP and not is_clearly_better(best, common, _TO_STAY_ODD):
        return common
    return judge(round(float(best.elevation), 1))


def aligned(measure: Disagreement, elevation: float, pivots: Array, coarsest: float, finest: float) -> Guess:
    """Move the views one at a time, in steps that halve from `coarsest` to `finest` px, while that helps."""
    step, start = coarsest, pivots
    while step >= finest:
        best = measure.judge(elevation, pivots, step)
        for _ in range(_MOST_SWEEPS):
            before = best
            for view, axis in np.ndindex(pivots.shape):
                for move in (step, -step):
                    moved = best.pivots.copy()
                    moved[view, axis] += move
                    if (tried := measure.judge(elevation, moved, step)).cost < best.cost - 1e-5:
                        best = tried
                        break
            if best.cost > _STALLED * before.cost:
                break
        pivots, step = best.pivots, step / 2
    return measure.judge(elevation, pivots - _drift(measure.turns, elevation, pivots - start))


def _drift(turns: Sequence[float], elevation: float, offsets: Array) -> Array:
    """The part of the offsets that only moves the figure as a whole, which outlines cannot see."""
    axes = np.concatenate([Camera(turn, elevation).matrix[:2, :3] for turn in turns])
    drift: Array = (axes * np.linalg.lstsq(axes, offsets.ravel())[0]).sum(axis=1).reshape(-1, 2)
    return drift
