"""Which camera values are open for one character, and the order in which they are searched."""

from collections.abc import Mapping, Sequence

import numpy as np

from recon.base.arrays import Array
from recon.base.errors import ReconError, suggest
from recon.calibration.disagreement import Disagreement, Guess
from recon.calibration.search import PERFECT, aligned, best_elevation, cheapest, first_column, is_clearly_better
from recon.geometry.camera import Camera
from recon.geometry.compass import mirrored, turn_of
from recon.settings.groups import CameraOptions
from recon.settings.options import DEFAULT, FROM_METADATA
from recon.sprites.clips import Hints
from recon.views.view import Matte

Mattes = Mapping[str, Matte]
_AGREED = 0.12  # Rendered sprites with their true cameras, eight of them, cost less than this.
# The share by which a guess must lower the cost to be taken.
_TO_MOVE_THE_COLUMN = _TO_CHANGE_THE_START = 0.05
_TO_PART_THE_VIEWS = 0.08
_TO_DOUBT_THE_USER = 0.45
_FAR_APART = 0.3  # the cost from which views are lined up in long steps at first
_LEAST_OFFSET = 0.4  # px: smaller ones are rounding
_OTHER_ELEVATION = 12  # degrees: if one this far off fits as well, the outlines do not show the elevation
_SAME_COST = 1.03  # a ratio of costs that is no difference
_STEPS_A_FIGURE = 80  # the usual step in lining up is about this share of the figure's size


class Problem:
    def __init__(self, source: str, frames: Sequence[Mattes], options: CameraOptions, hints: Hints) -> None:
        self.options, self.hints = options, hints
        names = list(frames[0])
        self.measure = Disagreement(frames, [turn_of(name) for name in names])
        self.flipped = np.array([matte.picture.mirrored for matte in frames[0].values()])
        self.agreed = _AGREED * max(len(names) / 8, 1) ** 0.5  # The worst of more views is worse.
        self.width = next(iter(frames[0].values())).picture.size[0]
        self.senses = (1,) if hints.order is None else (1, -1)
        for name in options.offsets or ():
            if name not in names and mirrored(name) not in names:
                raise ReconError(f"{source}: there is an offset for {name}, but no such view; {suggest(name, names)}")
        if options.offsets and hints.order is not None:
            raise ReconError(
                f"{source}: offsets go by direction, and the views are only numbered; state the directions too"
            )
        self.offsets = np.array([(options.offsets or {}).get(name, (0.0, 0.0)) for name in names])

    def spread(self, pivot: Array) -> Array:
        """One pivot as every view's. A mirrored picture has it mirrored."""
        return np.column_stack(
            [np.where(self.flipped, self.width - pivot[0], pivot[0]), np.full(len(self.flipped), pivot[1])]
        )

    def common_pivot(self, cameras: Sequence[Camera]) -> list[float]:
        column, row = (np.array([camera.pivot for camera in cameras]) - self.offsets)[~self.flipped].mean(axis=0)
        return [
            round(float(column if self.hints.anchor_column is None else self.hints.anchor_column), 2),
            round(float(row), 2),
        ]

    def solve(self) -> tuple[Guess, list[str], bool]:
        """The best guess that respects what was stated, any warnings, and whether the views had to be moved apart."""
        options, measure = self.options, self.measure
        if self.hints.cropped and options.offsets is None:
            ignored = "ignored the pivot, since the frames were cropped to different sizes"
            warnings = [] if options.pivot is None else [ignored]
            return self._with_offsets(middles_of(measure), is_rough=True), warnings, True
        found = np.array([first_column(measure, ~self.flipped), round(measure.boxes[0, :, 3].mean())])
        anchored = found if self.hints.anchor_column is None else np.array([self.hints.anchor_column, found[1]])
        pivots = self.spread(anchored if options.pivot is None else np.array(options.pivot)) + self.offsets
        guess = self._elevation(pivots)
        if options.pivot is None and self.hints.anchor_column is None and 2 < (~self.flipped).sum() < 6:
            # So few opposite views give the column only roughly.
            shifts = [(step / 4, 0) for step in sorted(range(-8, 9), key=abs)]
            tried = [measure.judge(guess.elevation, self.spread(found + shift) + self.offsets) for shift in shifts]
            pivots = (
                cheapest(tried).pivots if is_clearly_better(cheapest(tried), guess, _TO_MOVE_THE_COLUMN) else pivots
            )
            guess = self._elevation(pivots)
        if guess.cost < self.agreed:
            return guess, [], False
        free = best_elevation(
            lambda value: measure.judge(value, self.spread(found) + self.offsets), self.hints.usual_elevation, (1, -1)
        )
        is_held = options.pivot is not None or options.origin("elevation") != DEFAULT or free.elevation < 0
        if is_held and is_clearly_better(free, guess, _TO_DOUBT_THE_USER) and free.cost < self.agreed:
            return guess, [self._doubt(guess, free, float(found[0]))], False
        if options.offsets is None and options.carving != "strict" and len(self.flipped) > 3:
            moved = self._with_offsets(pivots, is_rough=guess.cost > _FAR_APART)
            if (
                is_clearly_better(moved, guess, _TO_PART_THE_VIEWS)
                and np.abs(moved.pivots - pivots).max() > _LEAST_OFFSET
            ):
                return moved, [], True
        return guess, [], False

    def shows_elevation(self, guess: Guess) -> bool:
        others = [
            self.measure.judge(guess.elevation + change, guess.pivots)
            for change in (-_OTHER_ELEVATION, _OTHER_ELEVATION)
        ]
        return abs(guess.elevation) != self.hints.usual_elevation or is_clearly_better(guess, cheapest(others))

    def _elevation(self, pivots: Array) -> Guess:
        if self.options.origin("elevation") == DEFAULT:
            usual = self.hints.usual_elevation
            best = best_elevation(lambda value: self.measure.judge(value, pivots), usual, self.senses)
            if abs(best.elevation) <= self.hints.steepest:
                return best
            plain = self.measure.judge(float(np.copysign(usual, best.elevation)), pivots)
            return best if best.cost < PERFECT and plain.cost > self.agreed else plain
        first, *other = (self.measure.judge(sense * self.options.elevation, pivots) for sense in self.senses)
        return other[0] if other and is_clearly_better(other[0], first) else first

    def _with_offsets(self, start: Array, *, is_rough: bool) -> Guess:
        """Offsets and elevation depend on each other, so each is improved in turn from the best of a few starts."""
        is_open = self.options.origin("elevation") == DEFAULT
        usual = self.hints.usual_elevation if is_open else self.options.elevation
        lower = abs(usual - 15) if usual else 7.5
        elevations = (usual, usual + 15, lower) if is_open else (usual,)
        trials = dict.fromkeys(sense * value for value in elevations for sense in self.senses)
        first, *others = (align(self.measure, value, start, is_rough=is_rough, finest=1) for value in trials)
        guess = cheapest([first, *(other for other in others if is_clearly_better(other, first, _TO_CHANGE_THE_START))])
        for _ in range(2):
            other = self._elevation(guess.pivots)
            elevation = other.elevation if other.cost < _SAME_COST * guess.cost else guess.elevation
            guess = align(self.measure, elevation, guess.pivots, is_rough=False)
        return guess

    def _doubt(self, stated: Guess, free: Guess, column: float) -> str:
        better = []
        if self.options.pivot is not None and abs(column - self.options.pivot[0]) >= 0.5:
            found, given = column + self.hints.first_column, self.options.pivot[0] + self.hints.first_column
            better.append(f"the pivot's column at {found:g}, not {given:g}")
        if abs(free.elevation) != abs(stated.elevation):
            better.append(f"--elevation {abs(free.elevation):g}, not {abs(stated.elevation):g}")
        if free.elevation * stated.elevation < 0 or (free.elevation < 0 and self.hints.order is None):
            better.append("the directions in the opposite order, as if east and west were swapped")
        kept = "the format's values" if FROM_METADATA in self.options.origins.values() else "the stated values"
        return f"the outlines agree far better with {' and with '.join(better) or 'another pivot'}; {kept} were kept"


def middles_of(measure: Disagreement) -> Array:
    """The middle of each view's outline, as a first guess at pivots that were lost."""
    middles: Array = (measure.boxes[0, :, :2] + measure.boxes[0, :, 2:]) / 2
    return middles


def align(measure: Disagreement, elevation: float, start: Array, *, is_rough: bool, finest: float = 0.25) -> Guess:
    unit = 2.0 ** max(round(np.log2(measure.size / _STEPS_A_FIGURE)), -1)
    return aligned(measure, elevation, start, (4 if is_rough else 1) * max(unit, finest), finest * unit)
