"""A grid sheet or a strip. What the settings do not say about it is found from the picture."""

import contextlib
from dataclasses import dataclass, replace

import numpy as np

from recon.base.errors import ReconError
from recon.base.findings import Finding
from recon.geometry.compass import COUNTS
from recon.readers.choosing import choose_sprite
from recon.readers.likeness import STILL as NO_CHANGE
from recon.readers.likeness import change_along
from recon.readers.sheets.cells import Cells
from recon.readers.sheets.choosing import Choice, chosen_layout
from recon.readers.sheets.conventions import known_cells
from recon.readers.sheets.grid import Grid, grids_of
from recon.readers.sheets.layout import COLUMNS, ROWS, RUNS, Layout
from recon.readers.sheets.tidying import tidied
from recon.settings.groups import ReadOptions
from recon.settings.options import ESTIMATED
from recon.settings.values import SheetClip
from recon.sprites import limits
from recon.sprites.clips import STILL, UNKNOWN, Cel, SpriteClip
from recon.sprites.pictures import Picture
from recon.sprites.reading import Reading, Sheet, SheetCell

_PROOF = 0.5  # the score that a layout needs, if its cells were only guessed at


@dataclass(frozen=True, eq=False)
class Cutting:
    """How to cut one character out of a sheet, or out of any other that is laid out like it."""

    grid: Grid
    layout: Layout
    start: tuple[int, int]  # the character's line and first frame

    def clips(self, sheet: Picture) -> list[SpriteClip]:
        clips = []
        for clip in self.layout.clips:
            frames = tuple(
                {
                    name: Cel(sheet.window(*self._box(sheet, clip, frame, view)))
                    for view, name in enumerate(self.layout.directions)
                }
                for frame in range(clip.frames)
            )
            clips.append(SpriteClip(clip.name, frames, clip.seconds, clip.loop))
        return clips

    def labelled(self, sheet: Picture) -> list[SheetCell]:
        return [
            SheetCell(self._box(sheet, clip, frame, view), clip.name, frame, name)
            for clip in self.layout.clips
            for frame in range(clip.frames)
            for view, name in enumerate(self.layout.directions)
        ]

    def _box(self, sheet: Picture, clip: SheetClip, frame: int, view: int) -> tuple[int, int, int, int]:
        rows, columns = self.grid.shape
        row, column = self.layout.place(clip, frame, view, self.start, columns)
        if row >= rows or column >= columns:
            raise ReconError(
                f"{sheet.source}: clip '{clip.name}' runs past the sheet's {rows} x {columns} cells; shorten it"
            )
        return self.grid.box(row, column)


def read_sheet(sheet: Picture, options: ReadOptions, lone_direction: str) -> Reading:
    """`lone_direction` names the view if there turns out to be only one."""
    return cut_sheet(sheet, options, lone_direction)[0]


def cut_sheet(given: Picture, options: ReadOptions, lone_direction: str) -> tuple[Reading, Cutting]:
    sheet, removed = tidied(given, may_key=options.background == "auto")
    is_lone = not options.directions and (lone_direction != UNKNOWN or options.facing is not None)
    grid, cells, choice = _best_grid(sheet, options, is_lone=is_lone)
    if len(cells.pictures) < 2 and removed:  # Those were parts of one figure.
        sheet, removed = given, []
        grid, cells, choice = _best_grid(sheet, options, is_lone=is_lone)
    reading = Reading(sheet.source, [], cropped=not (grid.rows.is_even and grid.columns.is_even))
    layout = _one_view(cells, options, lone_direction, is_lone=is_lone) if choice is None else choice.layout
    layout = replace(layout, clips=options.clips or layout.clips, characters=options.characters or layout.characters)
    reading.findings |= _findings(grid, layout, choice, options)
    if removed:
        reading.findings["removed"] = Finding(removed, ESTIMATED, "no part of any figure")
    if choice is not None:
        reading.order = choice.order
        if choice.other_ring:
            reading.warnings.append(
                "it is a little more symmetrical about a diagonal; if the model faces 45 degrees off, pass "
                f"--directions {','.join(choice.other_ring)}"
            )
        reading.metadata["mirror"] = True if not options.directions and len(layout.directions) not in COUNTS else None
    start = (0, 0)
    if layout.characters:
        cast = {name if options.characters else f"{options.name}-{name}": at for name, at in layout.characters.items()}
        name = reading.metadata["name"] = choose_sprite(sheet.source, cast, _short_for(cast, options))
        start = cast[name]
    cutting = Cutting(grid, layout, start)
    reading.clips = [_without_empty_end(clip) if options.clips is None else clip for clip in cutting.clips(sheet)]
    boxes = [[grid.box(row, column) for column in range(grid.shape[1])] for row in range(grid.shape[0])]
    reading.sheet = Sheet(given, tuple(cutting.labelled(sheet)), boxes, layout.directions_in, layout.clips, start)
    unused = cells.pictures.keys() - {place for place, *_ in layout.cells(grid.shape[1])}
    if unused and options.clips is None and options.characters is None:
        rows = ", ".join(map(str, sorted({row for row, _ in unused})[:10]))
        reading.warnings.append(f"left out {len(unused)} cell(s) in row(s) {rows}, which are part of no full turn")
    return reading, cutting


def _short_for(cast: dict[str, tuple[int, int]], options: ReadOptions) -> ReadOptions:
    """A character that was found goes by its number, whatever comes before that."""
    ending = f"-{(options.sprite or '').rpartition('-')[2]}"
    is_found = options.sprite is not None and options.characters is None
    return replace(options, sprite=next((name for name in cast if is_found and name.endswith(ending)), options.sprite))


def _best_grid(sheet: Picture, options: ReadOptions, *, is_lone: bool) -> tuple[Grid, Cells, Choice | None]:
    """Cells that are only guessed at are kept if a turning figure explains them."""
    *touching, plain = grids_of(sheet, options)
    sizes = known_cells(*sheet.size) if options.cell is None else []
    usual = [grid for cell in sizes for grid in grids_of(sheet, replace(options, cell=cell, margin=(0, 0)))]
    for grid in [] if is_lone else [guess for guess in (*usual, *touching) if guess != plain]:
        cells = _cells(sheet, grid)
        with contextlib.suppress(ReconError):
            choice = _choice(cells, options) if len(cells.pictures) > 3 else None
            if choice and choice.score >= _PROOF and (choice.is_conventional or grid in touching):
                return grid, cells, choice
    cells = _cells(sheet, plain)
    is_single = len(cells.pictures) < 2 and not options.directions
    return plain, cells, None if is_lone or is_single else _choice(cells, options)


def _cells(sheet: Picture, grid: Grid) -> Cells:
    limits.Budget(sheet.source).spend(grid.shape[0] * grid.shape[1])
    pictures = {(row, column): sheet.window(*grid.box(row, column)) for row, column in np.ndindex(grid.shape)}
    filled = {place: picture for place, picture in pictures.items() if not picture.is_empty}
    return Cells(sheet.source, filled, grid.shape, grid.box(0, 0)[2:])


def _choice(cells: Cells, options: ReadOptions) -> Choice | None:
    if options.directions:  # What is stated needs no proof, if it can be meant in only one way.
        count, sides = len(options.directions), dict(zip((ROWS, COLUMNS), cells.shape, strict=True))
        axes = [options.directions_in] if options.directions_in else [axis for axis in sides if sides[axis] == count]
        if len(axes) == 1 and options.clips:
            return Choice(Layout(axes[0], options.directions, options.clips), 1.0, "")
        options = replace(options, directions_in=axes[0]) if len(axes) == 1 else options
    choice = chosen_layout(cells, options) if cells.pictures else None
    if choice and options.clips and not options.characters:
        return replace(choice, layout=replace(choice.layout, characters={}))
    return choice


def _one_view(cells: Cells, options: ReadOptions, direction: str, *, is_lone: bool) -> Layout:
    rows, columns = cells.shape
    lines = [
        [cells.pictures[place] for place in cells.pictures if place[axis] == line]
        for axis in (0, 1)
        for line in range(min(cells.shape[axis], 8))
    ]
    is_calm = options.type or max((change_along([line]) for line in lines), default=0.0) < 2 * NO_CHANGE
    if is_lone or ((is_calm or len(cells.pictures) < 2) and not options.directions and not options.directions_in):
        count = max((row * columns + column + 1 for row, column in cells.pictures), default=1)
        return Layout(RUNS, (direction,), (SheetClip(STILL, 0, count),))
    trouble = f"but {len(options.directions)} directions were named" if options.directions else "in which no turn shows"
    raise ReconError(
        f"{cells.source}: has {rows} row(s) and {columns} column(s) of cells, {trouble}; "
        "check --cell, and pass --directions S,SW,... for their order, or --facing if all show one view. "
        "For any other layout, state its clips in a settings file"
    )


def _without_empty_end(clip: SpriteClip) -> SpriteClip:
    drawn = [
        number for number, frame in enumerate(clip.frames) if not all(cel.picture.is_empty for cel in frame.values())
    ]
    return replace(clip, frames=clip.frames[: max(drawn, default=0) + 1])


def _findings(grid: Grid, layout: Layout, choice: Choice | None, options: ReadOptions) -> dict[str, Finding]:
    """What was found and not stated, as the options that would state it."""
    (rows, columns), found = grid.shape, {}
    left, top, width, height = grid.box(0, 0)
    if not (grid.rows.is_even and grid.columns.is_even):
        found["grid"] = Finding(f"{rows} rows of {columns} cells", ESTIMATED, "unevenly spaced")
    elif rows * columns > 1:
        found["cell"] = Finding([width, height], ESTIMATED, f"{rows} rows of {columns} cells; --cell settles it")
        if left or top or grid.columns.spacing or grid.rows.spacing:
            found["margin"] = Finding([left, top], ESTIMATED)
            found["spacing"] = Finding([grid.columns.spacing, grid.rows.spacing], ESTIMATED)
    if choice is not None:
        found["directions_in"] = Finding(layout.directions_in, ESTIMATED)
        found["directions"] = Finding(list(layout.directions), ESTIMATED, f"{choice.reason}; --directions settles it")
        if [(clip.name, clip.line) for clip in layout.clips] != [(STILL, 0)]:
            spans = {
                clip.name: {key: value for key, value in vars(clip).items() if key != "name" and value is not None}
                for clip in layout.clips
            }
            found["clips"] = Finding(spans, ESTIMATED)
        if layout.characters:
            cast = {
                f"{options.name}-{name}": {"line": line, "first": first}
                for name, (line, first) in layout.characters.items()
            }
            found["characters"] = Finding(cast, ESTIMATED)
    return {name: finding for name, finding in found.items() if getattr(options, name, None) is None}
