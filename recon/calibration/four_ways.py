"""Four numbered views often do not go round in order: down, left, right, up is as common."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from recon.calibration.disagreement import Disagreement, Guess
from recon.calibration.problem import Mattes
from recon.calibration.search import best_elevation, first_column, is_clearly_better
from recon.geometry.compass import turn_of
from recon.sprites.clips import Hints

_TO_REORDER = 0.3  # the share by which another order must lower the cost
_FRAMES = 4  # that are enough to tell


def paired_up(frames: Sequence[Mattes], hints: Hints) -> tuple[dict[str, str], Hints]:
    """A better name for each view, and the hints to match. The first view keeps its name."""
    same = {name: name for name in frames[0]}
    if hints.order is None or len(hints.order.names) != 4 or hints.cropped:
        return same, hints
    first, second, third, fourth = names = hints.order.names

    def judged(order: tuple[str, ...]) -> Guess:
        measure = Disagreement(frames[:_FRAMES], [turn_of(order[names.index(name)]) for name in frames[0]])
        pivots = np.tile([first_column(measure, np.ones(4, bool)), measure.boxes[0, :, 3].mean()], (4, 1))
        return best_elevation(lambda value: measure.judge(value, pivots), hints.usual_elevation, (1, -1))

    others = {order: judged(order) for order in ((first, second, fourth, third), (first, third, second, fourth))}
    best = min(others, key=lambda order: others[order].cost)
    if not is_clearly_better(others[best], judged(names), _TO_REORDER):
        return same, hints
    return dict(zip(names, best, strict=True)), replace(hints, order=replace(hints.order, names=best, goes_round=False))
