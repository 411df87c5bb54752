"""A grid sheet or a strip. What the settings do not say about it is found from the picture."""

from dataclasses import replace

from recon.base.errors import ReconError
from recon.base.findings import Finding
from recon.readers.grid import Span, find_cuts
from recon.readers.likeness import STILL as NO_CHANGE
from recon.readers.likeness import change_along
from recon.readers.numbering import can_be_directions, first_order
from recon.settings.groups import ReadOptions
from recon.settings.options import ESTIMATED
from recon.settings.values import SheetClip
from recon.sprites import limits
from recon.sprites.clips import STILL, UNKNOWN, Cel, SpriteClip
from recon.sprites.pictures import Picture
from recon.sprites.reading import Reading

Cells = list[list[Picture]]
_TURNS_MOST = 0.8  # of the greater change, across or down, that the axis of directions must show


def read_sheet(sheet: Picture, options: ReadOptions, lone_direction: str) -> Reading:
    """`lone_direction` names the view if there turns out to be only one."""
    reading = Reading(sheet.source, [])
    rows, columns, is_even = _stated_cuts(sheet, options.cell) if options.cell else find_cuts(sheet.rgba[..., 3])
    limits.Budget(sheet.source).spend(len(rows) * len(columns))
    cells = [[sheet.window(left, top, right - left, bottom - top) for left, right in columns] for top, bottom in rows]
    reading.cropped = not is_even
    if options.cell is None and len(rows) * len(columns) > 1:
        grid = f"{len(rows)} rows of {len(columns)} cells"
        found = Finding(list(cells[0][0].size), ESTIMATED, f"{grid}; --cell settles it")
        reading.findings |= {"cell": found} if is_even else {"grid": Finding(grid, ESTIMATED, "unevenly spaced")}
    axis, runs = _by_direction(sheet.source, cells, options, is_lone=lone_direction != UNKNOWN)
    directions: tuple[str, ...] = (lone_direction,)
    if axis is not None:
        directions, reading.order = first_order(len(runs), options)
        reading.order = reading.order and replace(reading.order, is_open=True)
        if options.directions_in is None and axis in ("rows", "columns"):
            reading.findings["directions_in"] = Finding(axis, ESTIMATED)
    count = max((index + 1 for run in runs for index, cell in enumerate(run) if not cell.is_empty), default=1)
    for span in options.clips or ():
        if span.first + span.frames > len(runs[0]):
            raise ReconError(
                f"{sheet.source}: clip '{span.name}' runs past the sheet's {len(runs[0])} frames; shorten it"
            )
    frames = [
        {name: Cel(run[index]) for name, run in zip(directions, runs, strict=True)} for index in range(len(runs[0]))
    ]
    spans = options.clips or [SheetClip(STILL, 0, count)]
    reading.clips = [
        SpriteClip(span.name, tuple(frames[span.first : span.first + span.frames]), span.seconds, span.loop)
        for span in spans
    ]
    return reading


def _stated_cuts(sheet: Picture, cell: tuple[int, int]) -> tuple[list[Span], list[Span], bool]:
    (width, height), (across, down) = sheet.size, cell
    if width % across or height % down:
        raise ReconError(
            f"{sheet.source}: {width} x {height} px does not divide into cells of {across} x {down}; check --cell"
        )
    return (
        [(top, top + down) for top in range(0, height, down)],
        [(left, left + across) for left in range(0, width, across)],
        True,
    )


def _by_direction(source: str, cells: Cells, options: ReadOptions, *, is_lone: bool) -> tuple[str | None, Cells]:
    """Where the directions lie (None if there is one view), and each direction's run of frames."""
    flat = [cell for row in cells for cell in row]
    if not options.directions and (is_lone or options.facing or len(flat) == 1):
        return None, [flat]
    layouts = {"rows": cells, "columns": [list(column) for column in zip(*cells, strict=True)]}
    changes = {axis: change_along(list(zip(*runs, strict=True))) for axis, runs in layouts.items()}
    if (
        options.directions_in is None
        and min(changes.values()) > 3 * NO_CHANGE
        and len(flat) == len(options.directions or range(8))
    ):
        return "reading order", [[cell] for cell in flat]  # Every step, across or down, is a turn.
    fitting = [axis for axis, runs in layouts.items() if can_be_directions(len(runs), options)]
    fitting = [axis for axis in fitting if options.directions_in in (None, axis)]
    # A turn changes the picture more than a step of an animation does.
    best = max(fitting, key=changes.__getitem__, default=None)
    is_told = bool(options.directions or options.directions_in)
    if best is not None and (is_told or changes[best] >= max(NO_CHANGE, _TURNS_MOST * max(changes.values()))):
        return best, layouts[best]
    if not is_told and (options.type or max(changes.values()) < 2 * NO_CHANGE):
        return None, [flat]
    trouble = (
        f"but {len(options.directions)} directions were named"
        if options.directions
        else "and neither looks like a full turn"
    )
    raise ReconError(
        f"{source}: has {len(cells)} row(s) and {len(cells[0])} column(s) of cells, {trouble}; check --cell, and pass "
        "--directions S,SW,... for their order, --mirror for five from front to back, or --facing if all show one view"
    )
