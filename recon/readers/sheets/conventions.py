"""The layouts that tools and communities have agreed on."""

from dataclasses import dataclass

from recon.geometry.compass import COMPASS, evenly_spaced
from recon.readers.ordering import Order
from recon.readers.sheets.layout import ROWS, Layout
from recon.settings.values import BACK_AND_FORTH, LOOP, ONCE, SheetClip


@dataclass(frozen=True)
class Convention:
    layout: Layout
    odds: float  # the log odds that a sheet of this shape has its directions in this order


def _orders(*texts: str) -> list[Order]:
    return [tuple(text.split()) for text in texts]


# By count: orders that differ in more than which end is the front and which side the left. The usual ones are first.
ORDERS: dict[int, list[Order]] = {
    4: _orders(
        "S W N E", "S W E N", "S N E W", "W N E S", "W E N S", "W S N E", "SW NW NE SE", "SW SE NW NE", "SW SE NE NW"
    ),
    5: [COMPASS[:5]],
    8: _orders("S N E W SE SW NE NW", "SW NW NE SE S W N E", "S W E N SW SE NW NE", "SW S SE W E NW N NE"),
}
ROUND_COUNTS = (6, 8, 16, 32)  # that may go round from any start
_LPC_CELL, _LPC_ORDER = (64, 64), ("N", "W", "S", "E")
_LPC_WALK = (SheetClip("stand", 0, 1), SheetClip("walk", 1, 8))
_LPC_CLIPS = {  # by first row
    0: ("spellcast", 7, ONCE),
    4: ("thrust", 8, ONCE),
    12: ("slash", 6, ONCE),
    16: ("shoot", 13, ONCE),
    22: ("idle", 2, LOOP),
    26: ("jump", 5, ONCE),
    30: ("sit", 3, ONCE),
    34: ("emote", 3, ONCE),
    38: ("run", 8, LOOP),
    42: ("combat", 2, LOOP),
    46: ("backslash", 13, ONCE),
    50: ("halfslash", 6, ONCE),
}
_LPC_WALK_ROW, _LPC_ROWS, _LPC_COLUMNS = 8, 21, 13
_RPG_STEP = 1 / 6  # s
_NEARLY_ALWAYS, _OFTEN = 4.0, 1.0


def orders_of(count: int) -> list[Order]:
    """With those that go round first, from each start up to half a turn."""
    ring = evenly_spaced(count) if count in ROUND_COUNTS else ()
    return [ring[start:] + ring[:start] for start in range(len(ring) // 2)] + ORDERS.get(count, [])


def known_cells(width: int, height: int) -> list[tuple[int, int]]:
    """The cell of a convention that a sheet of this size may follow, although its figures leave no gutters."""
    is_lpc = (width, height) == (576, 256) or (width >= 64 * _LPC_COLUMNS and height >= 64 * _LPC_ROWS)
    return [_LPC_CELL] if is_lpc and width % 64 == height % 64 == 0 and width <= 192 * 13 else []


def conventions_for(cell: tuple[int, int], rows: int, columns: int) -> list[Convention]:
    """Those that such a grid may follow."""
    if cell == _LPC_CELL and (rows, columns) == (4, 9):
        return [Convention(Layout(ROWS, _LPC_ORDER, _LPC_WALK), _NEARLY_ALWAYS)]
    if cell == _LPC_CELL and rows >= _LPC_ROWS - 1 and columns >= _LPC_COLUMNS:
        clips = [SheetClip(clip.name, clip.first, clip.frames, line=_LPC_WALK_ROW) for clip in _LPC_WALK]
        clips += [SheetClip(name, 0, count, None, loop, row) for row, (name, count, loop) in _LPC_CLIPS.items()]
        return [
            Convention(Layout(ROWS, _LPC_ORDER, tuple(clip for clip in clips if clip.line + 4 <= rows)), _NEARLY_ALWAYS)
        ]
    if (rows, columns) in ((8, 12), (4, 3)):  # RPG Maker's, which has other rows in its editions of 2000 and 2003.
        starts = [(line, first) for line in range(0, rows, 4) for first in range(0, columns, 3)]
        cast = {str(number): start for number, start in enumerate(starts, 1)} if len(starts) > 1 else {}
        walk = (SheetClip("walk", 0, 3, round(3 * _RPG_STEP, 6), BACK_AND_FORTH),)
        order = ("N", "E", "S", "W") if cell == (24, 32) else ("S", "W", "E", "N")
        return [Convention(Layout(ROWS, order, walk, cast), _NEARLY_ALWAYS if cast else _OFTEN)]
    return []
