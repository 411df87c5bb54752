"""Choosing a sheet's layout: the one by which a turning figure best explains its cells."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np

from recon.base.errors import ReconError
from recon.geometry.compass import COUNTS, evenly_spaced, turn_of
from recon.readers.likeness import STILL as NO_CHANGE
from recon.readers.likeness import change_along
from recon.readers.sheets.cells import Cells
from recon.readers.sheets.comparing import Labels
from recon.readers.sheets.conventions import ORDERS, ROUND_COUNTS, known_layouts, orders_of
from recon.readers.sheets.facing import facing_of
from recon.readers.sheets.layout import COLUMNS, ROWS, RUNS, TURNS, Layout
from recon.readers.sheets.proposing import proposals
from recon.settings.groups import ReadOptions
from recon.sprites.clips import Order

# The least scores: for one plain turn, for other lines, and for frames that wrap.
_BELIEVED, _LIKELY, _SURE = 0.3, 0.4, 0.45
_CERTAIN = 0.6  # and for half a turn of one frame, which a few frames of one view can pass for
_CLOSE = 0.04  # between two scores, within which the user is asked
# What each of these takes from a score, or adds to it.
_WRAPPED, _UNUSUAL_ORDER, _UNEVEN_BLOCK, _LEFT_OUT, _CONVENTIONAL = 0.12, 0.12, 0.15, 0.5, 0.1
_BROKEN_RUN, _JUMP = 0.3, 1.6  # the same, where frames change so many times more at the end of a row than along it
_FINE_TURN = 0.1  # and where over eight directions wrap, as a smooth animation can seem to
# The share of the lopsidedness about a usual axis, under which another is believed. One pose may be lopsided by itself.
_SYMMETRICAL, _SYMMETRICAL_POSE = 0.85, 0.6
_STRIDE = 6  # frames, from which the poses even out


@dataclass(frozen=True, eq=False)
class Choice:
    layout: Layout
    score: float
    reason: str
    is_conventional: bool = False
    order: Order | None = None  # what calibration may still change
    other_ring: tuple[str, ...] = ()  # directions that make the figure a little more symmetrical


def chosen_layout(cells: Cells, options: ReadOptions) -> Choice | None:
    """None if no turning figure explains the cells. Raises ReconError if two layouts do about equally."""
    choices = sorted(_choices(cells, options), key=lambda choice: -choice.score)
    if not choices:
        return None
    best, is_told = choices[0], bool(options.directions or options.directions_in)
    if not is_told and best.score < _least_score(best.layout):
        return None
    for other in choices[1:]:
        if best.score - other.score < _CLOSE and not options.directions and _differ(cells, best.layout, other.layout):
            one, two = (_faced(cells, choice, options).layout for choice in (best, other))
            raise ReconError(
                f"{cells.source}: could hold {one}, or {two}; pass {one.flags} for the first, or {two.flags} for "
                "the second"
            )
    return _faced(cells, best, options)


def _choices(cells: Cells, options: ReadOptions) -> Iterator[Choice]:
    counts = (*COUNTS, 5, *((3, 9) if options.mirror else ()))
    for orders in [[options.directions]] if options.directions else [_orders(count) for count in counts]:
        for layout in proposals(cells.filled, cells.palettes, orders[0]):
            if options.directions_in in (None, layout.directions_in) and _turns_at_all(cells, layout, options):
                yield _best_order(cells, layout, orders, options)
    for name, layout in known_layouts(cells.size, *cells.shape).items():
        layout = _where_drawn(cells, layout)
        is_allowed = options.directions_in in (None, ROWS) and (not options.directions or len(options.directions) == 4)
        if is_allowed and layout.clips:
            found = _best_order(cells, layout, [options.directions or layout.directions], options, may_leave_out=True)
            yield replace(found, score=found.score + _CONVENTIONAL, reason=f"as {name} has it", is_conventional=True)


def _orders(count: int) -> list[tuple[str, ...]]:
    return orders_of(count) or [evenly_spaced(2 * count - 2)[:count]]


def _where_drawn(cells: Cells, layout: Layout) -> Layout:
    """The layout less the clips and characters that are empty."""
    used = {(figure, clip) for place, figure, clip, _, _ in layout.cells(cells.shape[1]) if place in cells.pictures}
    figures, clips = {figure for figure, _ in used}, {clip for _, clip in used}
    cast = {name: start for number, (name, start) in enumerate(layout.characters.items()) if number in figures}
    return replace(layout, clips=tuple(clip for clip in layout.clips if clip in clips), characters=cast)


def _turns_at_all(cells: Cells, layout: Layout, options: ReadOptions) -> bool:
    firsts = [views[0] for views in cells.views(layout) if views]
    return bool(options.directions or options.directions_in) or change_along([firsts]) >= NO_CHANGE


def _best_order(
    cells: Cells, layout: Layout, orders: list[tuple[str, ...]], options: ReadOptions, *, may_leave_out: bool = False
) -> Choice:
    labels, count = cells.labels(layout), len(layout.directions)
    turns = {names: np.array([turn_of(name) for name in names]) for names in orders}
    scores = {names: cells.comparison.explained(labels, turns[names]) for names in orders}
    for names in (*ORDERS[8], *ORDERS[4][3:]) if len(orders) > 1 else ():
        scores |= {names: scores[names] - _UNUSUAL_ORDER} if names in scores else {}
    best, order = max(orders, key=scores.__getitem__), None
    other: tuple[str, ...] = ()
    score = scores[best] - _doubt(cells, layout, labels, may_leave_out=may_leave_out)
    if len(orders) > 1 and count in ROUND_COUNTS and best in (rings := orders[: count // 2]):
        lopsided = {names: cells.comparison.lopsidedness(labels, turns[names]) for names in rings}
        best = min(rings, key=lopsided.__getitem__)
        rival = min(lopsided[names] for names in rings if names != best and turn_of(names[0]) % 90 in (0, 60))
        has_stride = sum(clip.frames for clip in layout.clips) >= _STRIDE
        if lopsided[best] > (_SYMMETRICAL if has_stride else _SYMMETRICAL_POSE) * rival:
            other = best if turn_of(best[0]) % 90 == 45 and lopsided[best] < rival else ()
            best, order = rings[0], Order(rings[0], is_open=True)
    reason = "a turning figure explains the cells best so"
    return Choice(replace(layout, directions=best), score, reason, order=order, other_ring=other)


def _doubt(cells: Cells, layout: Layout, labels: Labels, *, may_leave_out: bool) -> float:
    """What is taken from the layout's score."""
    used = [place in cells.pictures for place, *_ in layout.cells(cells.shape[1])]
    doubt = _WRAPPED * (layout.directions_in not in (ROWS, COLUMNS)) + _UNEVEN_BLOCK * (not all(used))
    doubt += _BROKEN_RUN * (layout.directions_in == RUNS and _jumps_at_wraps(cells, labels))
    doubt += _FINE_TURN * (len(layout.directions) > 8 and layout.directions_in in (RUNS, TURNS))
    return doubt + (0.0 if may_leave_out else _LEFT_OUT * max(1 - sum(used) / len(cells.pictures), 0))


def _jumps_at_wraps(cells: Cells, labels: Labels) -> bool:
    rows = np.array([row for row, _ in cells.sample])
    steps = (labels.views == labels.views[:, None]) & (labels.frames == labels.frames[:, None] + 1)
    wraps, along = (cells.comparison.plain[steps & ((rows == rows[:, None]) == same)] for same in (False, True))
    return bool(len(along) and len(wraps) and wraps.mean() > _JUMP * along.mean())


def _least_score(layout: Layout) -> float:
    is_full = len(layout.directions) in COUNTS
    if not is_full and layout.clips[0].frames == 1:
        return _CERTAIN
    if layout.directions_in not in (ROWS, COLUMNS):
        return _SURE
    return _BELIEVED if is_full and len(layout.clips) == 1 else _LIKELY


def _differ(cells: Cells, one: Layout, other: Layout) -> bool:
    """Whether they give different cells a direction in common."""
    return not np.array_equal(cells.labels(one).views, cells.labels(other).views)


def _faced(cells: Cells, choice: Choice, options: ReadOptions) -> Choice:
    """The choice with its front told from its back, and its left from its right, as far as the pictures show."""
    layout, views = choice.layout, cells.views(choice.layout)
    if options.directions or choice.order is not None or choice.is_conventional:
        return choice
    if not all(views):
        return replace(choice, order=Order(layout.directions, goes_round=False))
    found = facing_of(layout, views)
    return replace(
        choice,
        layout=replace(layout, directions=found.directions),
        order=None if found.are_sides_settled else Order(found.directions, goes_round=False),
        reason="neither end shows a face, so the front was assumed" if found.is_front_assumed else choice.reason,
    )
