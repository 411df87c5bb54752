"""How well a turning figure explains a grid's cells, for each layout that they may have."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from recon.geometry.compass import COUNTS, evenly_spaced, turn_of
from recon.readers.comparing import Labels
from recon.readers.likeness import STILL as NO_CHANGE
from recon.readers.likeness import change_along
from recon.readers.ordering import Order, Ranking, ranked
from recon.readers.sheets.cells import Cells
from recon.readers.sheets.conventions import ORDERS, Convention, conventions_for, orders_of
from recon.readers.sheets.layout import COLUMNS, ROWS, RUNS, TURNS, Layout
from recon.readers.sheets.proposing import proposals
from recon.settings.groups import ReadOptions

# The least scores: for one plain turn, for other lines, and for frames that wrap.
_BELIEVED, _LIKELY, _SURE = 0.42, 0.4, 0.45
_CERTAIN = 0.6  # and for half a turn of one frame, which a few frames of one view can pass for
_PROOF = 0.45  # and for any layout, if its cells were only guessed at
# What each of these takes from a score, or adds to it.
_WRAPPED, _UNUSUAL_ORDER, _UNEVEN_BLOCK, _LEFT_OUT, _CONVENTIONAL = 0.12, 0.12, 0.15, 0.5, 0.1
_BROKEN_RUN, _JUMP = 0.3, 1.6  # the same, where frames change so many times more at the end of a row than along it
_FINE_TURN = 0.1  # and where over eight directions wrap, as a smooth animation can seem to
# What plain lines may lack for each unit of their order's margin, and the most units that count.
_SURE_ORDER, _SUREST = 0.1, 3
_PLAIN_TURN = 0.12  # which is added where the lines are just one full turn, as on most sheets
_LATE_START = 0.08  # and where other lines come before the first turn, since they mostly come after the last
_SEEN = 0.15  # and for each unit of the log of how much likelier than chance the turn network finds the views


@dataclass(frozen=True, eq=False)
class Choice:
    cells: Cells
    layout: Layout  # whose directions are right but for where they start and which way they go, unless stated
    fit: float  # up to 1
    convention: Convention | None = None
    is_stated: bool = False  # whether its directions are

    @cached_property
    def ranking(self) -> Ranking | None:
        turns = self.cells.turns(self.layout)
        favoured = {self.layout.directions: self.convention.odds} if self.convention else {}
        return ranked(turns, favoured, only=self.layout.directions if self.is_stated else None) if turns else None

    @property
    def score(self) -> float:
        """The fit, with what the network sees. That takes a while, so only the best few are asked for it."""
        return self.fit + _SEEN * (max(self.ranking.likeness, -2) if self.ranking else -2)

    @property
    def is_believed(self) -> bool:
        """By its outlines alone or, with the network's help, by more. Plain lines in a sure order need less."""
        if self.fit >= self._least or self.score >= self._least + _SEEN / 2:
            return True
        is_plain = self._least <= _BELIEVED and len(self.layout.directions) in COUNTS
        if not is_plain or self.ranking is None or not self.ranking.is_sure:
            return False
        return self.fit >= self._least - _SURE_ORDER * min(self.ranking.margin, _SUREST)

    @property
    def _least(self) -> float:
        is_full, clips = len(self.layout.directions) in COUNTS, self.layout.clips
        if not is_full and clips[0].frames == 1:
            return _CERTAIN
        if self.cells.is_guessed:
            return _PROOF
        if self.layout.directions_in not in (ROWS, COLUMNS):
            return _SURE
        return _BELIEVED if is_full and len(clips) == 1 else _LIKELY


def choices_for(cells: Cells, options: ReadOptions) -> Iterator[Choice]:
    counts = (*COUNTS, 5, *((3, 9) if options.mirror else ()))
    for orders in [[options.directions]] if options.directions else [_orders(count) for count in counts]:
        for layout in proposals(cells.filled, cells.palettes, orders[0]):
            if options.directions_in in (None, layout.directions_in) and _turns_at_all(cells, layout, options):
                yield replace(_best_order(cells, layout, orders), is_stated=bool(options.directions))
    for convention in conventions_for(cells.size, *cells.shape):
        layout = _where_drawn(cells, convention.layout)
        is_allowed = options.directions_in in (None, ROWS) and (not options.directions or len(options.directions) == 4)
        if is_allowed and layout.clips:
            found = _best_order(
                cells, layout, [options.directions] if options.directions else _orders(4), may_leave_out=True
            )
            layout = replace(layout, directions=options.directions or layout.directions)
            yield Choice(cells, layout, found.fit + _CONVENTIONAL, convention, bool(options.directions))


def _orders(count: int) -> list[Order]:
    return orders_of(count) or [evenly_spaced(2 * count - 2)[:count]]


def _where_drawn(cells: Cells, layout: Layout) -> Layout:
    """The layout less the clips and characters that are empty."""
    used = {(figure, clip) for place, figure, clip, _, _ in layout.cells(cells.shape[1]) if place in cells.pictures}
    figures, clips = {figure for figure, _ in used}, {clip for _, clip in used}
    cast = {name: start for number, (name, start) in enumerate(layout.characters.items()) if number in figures}
    return replace(layout, clips=tuple(clip for clip in layout.clips if clip in clips), characters=cast)


def _turns_at_all(cells: Cells, layout: Layout, options: ReadOptions) -> bool:
    return bool(options.directions or options.directions_in) or change_along(cells.turns(layout)[:1]) >= NO_CHANGE


def _best_order(cells: Cells, layout: Layout, orders: list[Order], *, may_leave_out: bool = False) -> Choice:
    labels = cells.labels(layout)
    fits = {names: cells.comparison.explained(labels, np.array([turn_of(name) for name in names])) for names in orders}
    for names in (*ORDERS[8], *ORDERS[4][-3:]) if len(orders) > 1 else ():
        fits |= {names: fits[names] - _UNUSUAL_ORDER} if names in fits else {}
    best = max(orders, key=fits.__getitem__)
    doubt = _doubt(cells, layout, labels, may_leave_out=may_leave_out)
    return Choice(cells, replace(layout, directions=best), fits[best] - doubt)


def _doubt(cells: Cells, layout: Layout, labels: Labels, *, may_leave_out: bool) -> float:
    """What is taken from the layout's score."""
    used = [place in cells.pictures for place, *_ in layout.cells(cells.shape[1])]
    doubt = _WRAPPED * (layout.directions_in not in (ROWS, COLUMNS)) + _UNEVEN_BLOCK * (not all(used))
    doubt += _BROKEN_RUN * (layout.directions_in == RUNS and _jumps_at_wraps(cells, labels))
    doubt += _FINE_TURN * (len(layout.directions) > 8 and layout.directions_in in (RUNS, TURNS))
    if layout.directions_in in (ROWS, COLUMNS):
        lines = np.flatnonzero(cells.filled.any(axis=int(layout.directions_in == ROWS)))
        start = layout.clips[0].line + min((line for line, _ in layout.characters.values()), default=0)
        doubt -= _PLAIN_TURN * (len(lines) == len(layout.directions) and len(lines) in COUNTS)
        doubt += _LATE_START * (start > lines[0] and not may_leave_out)
    return doubt + (0.0 if may_leave_out else _LEFT_OUT * max(1 - sum(used) / len(cells.pictures), 0))


def _jumps_at_wraps(cells: Cells, labels: Labels) -> bool:
    rows = np.array([row for row, _ in cells.sample])
    steps = (labels.views == labels.views[:, None]) & (labels.frames == labels.frames[:, None] + 1)
    wraps, along = (cells.comparison.plain[steps & ((rows == rows[:, None]) == same)] for same in (False, True))
    return bool(len(along) and len(wraps) and wraps.mean() > _JUMP * along.mean())
