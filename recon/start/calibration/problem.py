"""Which camera values are open for one character, and the order in which they are searched."""

import copy
import itertools
from collections.abc import Mapping, Sequence

import numpy as np

from recon.base.arrays import Array
from recon.base.errors import ReconError, suggest
from recon.base.findings import Finding, Notice
from recon.base.questions import Answer, QuestionError
from recon.geometry.camera import Camera
from recon.geometry.compass import direction_at, mirrored, turn_of
from recon.observe.view import Matte
from recon.settings.groups import CameraOptions
from recon.settings.options import DEFAULT, ESTIMATED, STATED
from recon.sprites.clips import Hints
from recon.start.calibration.disagreement import Disagreement, Guess
from recon.start.calibration.search import (
    PERFECT,
    aligned,
    best_elevation,
    cheapest,
    first_column,
    is_clearly_better,
    slack_of,
)

Mattes = Mapping[str, Matte]
_AGREED = 0.12  # Rendered sprites with their true cameras, eight of them, cost less than this.
# The share by which a guess must lower the cost to be taken.
_TO_MOVE_THE_COLUMN = _TO_CHANGE_THE_START = 0.05
_TO_PART_THE_VIEWS = 0.08
_TO_DOUBT_THE_USER = 0.45
_MOST_EXCHANGED = 8  # views, among which two that are misnamed are looked for
_FAR_APART = 0.3  # the cost from which views are lined up in long steps at first
_LEAST_OFFSET = 0.4  # px: smaller ones are rounding
_OTHER_COLUMN = 0.05  # of the figure's size
_OTHER_ELEVATION = 15  # degrees: if one this far off fits as well, the outlines do not show the elevation
_SAME_COST = 1.03  # a ratio of costs that is no difference
_STEPS_A_FIGURE = 80  # the usual step in lining up is about this share of the figure's size


class Problem:
    def __init__(self, source: str, frames: Sequence[Mattes], options: CameraOptions, hints: Hints) -> None:
        self.source, self.options, self.hints = source, options, hints
        names = list(frames[0])
        self.measure = Disagreement(frames, [turn_of(name) for name in names])
        self.pictures = {name: frames[0][name].picture.rgba for name in names[:4]}
        self.flipped = np.array([matte.picture.mirrored for matte in frames[0].values()])
        self.agreed = _AGREED * max(len(names) / 8, 1) ** 0.5  # The worst of more views is worse.
        self.width = next(iter(frames[0].values())).picture.size[0]
        for name in options.offsets or ():
            if name not in names and mirrored(name) not in names:
                raise ReconError(f"{source}: there is an offset for {name}, but no such view; {suggest(name, names)}")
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

    def solve(self) -> tuple[Guess, list[Notice], bool]:
        """The best guess that respects what was stated, any doubts of that, and whether the views were moved apart."""
        options, measure = self.options, self.measure
        if self.hints.cropped and options.offsets is None:
            if options.origin("pivot") == STATED:
                raise ReconError(
                    f"{self.source}: its frames are cropped to different sizes, so no pivot suits all; drop --pivot"
                )
            return self._with_offsets(middles_of(measure), is_rough=True), [], True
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
        if exchange := self._exchange(guess):
            return guess, [exchange], False
        if options.offsets is None and options.carving != "strict" and len(self.flipped) > 3:
            moved = self._with_offsets(pivots, is_rough=guess.cost > _FAR_APART)
            if (
                is_clearly_better(moved, guess, _TO_PART_THE_VIEWS)
                and np.abs(moved.pivots - pivots).max() > _LEAST_OFFSET
            ):
                return moved, [], True
        return guess, [], False

    def found_elevation(self, guess: Guess) -> Finding:
        """Where the outlines leave it open, the usual one is assumed. If they rule that out too, the user is asked."""
        steepest = max(self.hints.steepest, 2 * _OTHER_ELEVATION)
        tried = [guess.elevation + change for change in (-_OTHER_ELEVATION, _OTHER_ELEVATION)]
        rival = cheapest([self.measure.judge(value, guess.pivots) for value in tried if 0 <= value <= steepest])
        margin = round((rival.cost - guess.cost) / slack_of(guess), 2)
        if margin >= 1 or (guess.elevation != self.hints.usual_elevation and guess.cost > self.agreed):
            return Finding(guess.elevation, ESTIMATED, "the outlines agree best there", margin)
        if guess.elevation == self.hints.usual_elevation:
            return Finding(
                guess.elevation, DEFAULT, "the outlines allow it, and others too; --elevation settles it", margin
            )
        answers = [
            Answer({"elevation": round(one.elevation)}, "degrees above the horizon", self.pictures)
            for one in (guess, rival)
        ]
        raise QuestionError.of(self.source, "its outlines do not show how high the camera is", answers)

    def pivot_margin(self, guess: Guess) -> float:
        """Over a pivot a little to either side. One that is further off fails the model's check."""
        step = np.where(self.flipped, -1, 1)[:, None] * (max(_OTHER_COLUMN * self.measure.size, 1.0), 0)
        rival = cheapest([self.measure.judge(guess.elevation, guess.pivots + sign * step) for sign in (1, -1)])
        return round((rival.cost - guess.cost) / slack_of(guess), 2)

    def _elevation(self, pivots: Array) -> Guess:
        if self.options.origin("elevation") == DEFAULT:
            usual = self.hints.usual_elevation
            best = best_elevation(lambda value: self.measure.judge(value, pivots), usual, (1,))
            if best.elevation <= self.hints.steepest:
                return best
            plain = self.measure.judge(usual, pivots)
            return best if best.cost < PERFECT and plain.cost > self.agreed else plain
        return self.measure.judge(self.options.elevation, pivots)

    def _exchange(self, guess: Guess) -> Notice | None:
        """The doubt, if two views agree with the rest only in each other's places."""
        turns, found = list(self.measure.turns), {}
        for one, other in itertools.combinations(range(len(turns)), 2) if 4 <= len(turns) <= _MOST_EXCHANGED else ():
            measure = copy.copy(self.measure)
            measure.turns = [{one: turns[other], other: turns[one]}.get(at, turn) for at, turn in enumerate(turns)]
            elevations = {guess.elevation, self.hints.usual_elevation}
            found[one, other] = cheapest([measure.judge(value, guess.pivots) for value in sorted(elevations)])
        for pair, best in sorted(found.items(), key=lambda item: item[1].cost)[:1]:
            if best.cost < self.agreed and is_clearly_better(best, guess, _TO_DOUBT_THE_USER):
                names = " and ".join(direction_at(turns[at]) for at in pair)
                return Notice(f"the outlines agree far better with the pictures of {names} exchanged", "directions")
        return None

    def _with_offsets(self, start: Array, *, is_rough: bool) -> Guess:
        """Offsets and elevation depend on each other, so each is improved in turn from the best of a few starts."""
        is_open = self.options.origin("elevation") == DEFAULT
        usual = self.hints.usual_elevation if is_open else self.options.elevation
        lower = abs(usual - 15) if usual else 7.5
        elevations = (usual, usual + 15, lower) if is_open else (usual,)
        trials = dict.fromkeys(elevations)
        first, *others = (align(self.measure, value, start, is_rough=is_rough, finest=1) for value in trials)
        guess = cheapest([first, *(other for other in others if is_clearly_better(other, first, _TO_CHANGE_THE_START))])
        for _ in range(2):
            other = self._elevation(guess.pivots)
            elevation = other.elevation if other.cost < _SAME_COST * guess.cost else guess.elevation
            guess = align(self.measure, elevation, guess.pivots, is_rough=False)
        return guess

    def _doubt(self, stated: Guess, free: Guess, column: float) -> Notice:
        better, pivot = {}, self.options.pivot
        if pivot is not None and abs(column - pivot[0]) >= 0.5:
            found, row = (
                self.hints.scale * (place + first)
                for place, first in zip((column, pivot[1]), self.hints.corner, strict=True)
            )
            better["pivot"] = f"--pivot {found:g},{row:g}"
        if abs(free.elevation) != stated.elevation and self.options.origin("elevation") != DEFAULT:
            better["elevation"] = f"--elevation {abs(free.elevation):g}"
        if free.elevation < 0 and self.hints.order:
            better["directions"] = f"--directions {','.join(map(mirrored, self.hints.order))}"
        elif free.elevation < 0:
            better["directions"] = "east and west exchanged, in the names or in --directions"
        mends = " and with ".join(better.values()) or "another pivot"
        return Notice(f"the outlines agree far better with {mends}", *better, "pivot")


def middles_of(measure: Disagreement) -> Array:
    """The middle of each view's outline, as a first guess at pivots that were lost."""
    middles: Array = (measure.boxes[0, :, :2] + measure.boxes[0, :, 2:]) / 2
    return middles


def align(measure: Disagreement, elevation: float, start: Array, *, is_rough: bool, finest: float = 0.25) -> Guess:
    unit = 2.0 ** max(round(np.log2(measure.size / _STEPS_A_FIGURE)), -1)
    return aligned(measure, elevation, start, (4 if is_rough else 1) * max(unit, finest), finest * unit)
