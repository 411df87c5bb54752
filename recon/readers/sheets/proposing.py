"""The ways in which a grid's filled cells could be clips, directions and characters."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import combinations, pairwise

import numpy as np

from recon.base.arrays import Array
from recon.readers.comparing import shared_colours
from recon.readers.sheets.layout import COLUMNS, ROWS, RUNS, TURNS, Layout
from recon.settings.values import SheetClip
from recon.sprites.clips import STILL

_ANOTHER, _QUITE_ANOTHER, _THE_SAME = 0.5, 0.25, 0.7  # shares of colours in common between two figures
_MOST_WRAPPED = 400  # cells: no more are compared, and a wrap shows only if all are


def proposals(filled: Array, palettes: Array, directions: tuple[str, ...]) -> Iterator[Layout]:
    """`filled` (rows, columns) says which cells hold anything, and `palettes` gives each one's colours."""
    for axis, own, colours in ((ROWS, filled, palettes), (COLUMNS, filled.T, palettes.transpose(1, 0, 2))):
        lines = np.flatnonzero(own.any(axis=1))
        spare = len(lines) % len(directions)
        if len(lines) >= len(directions) >= 2 * spare:  # Other lines, such as a death from one side, lie at an end.
            for before in range(spare + 1):
                if layout := _in_lines(
                    Layout(axis, directions, ()), lines[before : len(lines) - spare + before], own, colours
                ):
                    yield layout
    total, count = int(filled.sum()), len(directions)
    frames = total // count
    if total % count or not filled.ravel()[:total].all():
        return
    if total > _MOST_WRAPPED:
        return
    is_lines = len(filled) == 1 and frames == 1
    if filled.shape[1] != count and not is_lines and not (frames == 1 and filled.shape[1] == 1):
        yield Layout(TURNS, directions, (SheetClip(STILL, 0, frames),))
    if frames > 1 and filled.shape[1] != frames:
        yield Layout(RUNS, directions, (SheetClip(STILL, 0, frames),))
    if frames > 2:
        yield Layout(RUNS, directions, (SheetClip("stand", 0, 1), SheetClip("move", count, frames - 1)))


def _in_lines(layout: Layout, lines: Array, filled: Array, palettes: Array) -> Layout | None:
    """Blocks of one line for each direction. Empty lines may lie between them."""
    blocks = list(lines.reshape(-1, len(layout.directions)))
    if any(np.ptp(block) >= len(block) for block in blocks):
        return None
    starts = [int(block[0]) for block in blocks]
    lengths = [int(np.flatnonzero(filled[block].any(axis=0))[-1]) + 1 for block in blocks]
    firsts = _first_frames(palettes[blocks[0], : lengths[0]].sum(axis=0))
    figures = [palettes[block].sum(axis=(0, 1)) for block in blocks]
    if len(blocks) > 1 and all(shared_colours(*pair) < _ANOTHER for pair in combinations(figures, 2)):
        cast = [(start, first) for start in starts for first in firsts]
        starts, lengths = [0], [max(lengths)]
    else:
        cast = [(0, first) for first in firsts]
    if len(firsts) > 1:
        lengths = [max(np.diff([*firsts, lengths[0]]).tolist())] * len(starts)
    names = [STILL] if len(starts) == 1 else [f"clip{number + 1}" for number in range(len(starts))]
    clips = tuple(
        SheetClip(name, 0, length, line=line) for name, length, line in zip(names, lengths, starts, strict=True)
    )
    characters = {str(number): start for number, start in enumerate(cast, 1)} if len(cast) > 1 else {}
    return replace(layout, clips=clips, characters=characters)


def _first_frames(palettes: Sequence[Array] | Array) -> list[int]:
    """Where each character starts along the frames. One that flashes, burns or fades is still one."""
    drawn = [frame for frame, palette in enumerate(palettes) if palette.any()]
    shares = {later: shared_colours(palettes[earlier], palettes[later]) for earlier, later in pairwise(drawn)}
    firsts = [0, *(frame for frame, share in shares.items() if share < _ANOTHER)]
    widths = set(np.diff(firsts).tolist()) | {len(palettes) - firsts[-1] + (firsts[-1] not in drawn)}
    is_steady = all(share > _THE_SAME for frame, share in shares.items() if frame not in firsts)
    most = max((shared_colours(palettes[one], palettes[other]) for one, other in combinations(firsts, 2)), default=1.0)
    is_cast = most < _ANOTHER if len(widths) == 1 else most < _QUITE_ANOTHER and min(widths) > 1
    return firsts if is_steady and is_cast else [0]
