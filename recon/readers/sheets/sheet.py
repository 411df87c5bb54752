"""A grid sheet or a strip. What the settings do not say about it is found from the picture."""

from dataclasses import dataclass, replace

from recon.base.errors import ReconError
from recon.base.findings import Finding, Notice
from recon.geometry.compass import COUNTS
from recon.readers.choosing import choose_sprite
from recon.readers.pairing import by_place
from recon.readers.sheets.choosing import Chosen, chosen_layout
from recon.readers.sheets.grid import Grid
from recon.readers.sheets.layout import Layout
from recon.readers.sheets.tidying import tidied
from recon.settings.groups import ReadOptions
from recon.settings.options import ESTIMATED
from recon.settings.values import SheetClip
from recon.sprites.clips import STILL, Cel, SpriteClip
from recon.sprites.pictures import Picture
from recon.sprites.reading import Reading, Sheet, SheetCell

_WHOLE = 0.5  # of its first frame's pixels: a figure with fewer is dissolving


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
                    name: Cel(replace(sheet.window(*self._box(sheet, clip, frame, view)), seconds=seconds))
                    for view, name in enumerate(self.layout.directions)
                }
                for frame, seconds in enumerate(clip.durations or [None] * clip.frames)
            )
            clips.append(
                SpriteClip(
                    clip.name, frames, clip.seconds or (clip.durations and sum(clip.durations)) or None, clip.loop
                )
            )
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
    chosen = chosen_layout(sheet, options, lone_direction)
    if len(chosen.cells.pictures) < 2 and removed:  # Those were parts of one figure.
        sheet, removed = given, []
        chosen = chosen_layout(sheet, options, lone_direction)
    cells, grid, layout = chosen.cells, chosen.cells.grid, chosen.layout
    reading = Reading(sheet.source, [], cropped=not grid.is_even)
    characters = options.characters or ({} if options.clips else layout.characters)
    layout = replace(layout, clips=options.clips or layout.clips, characters=characters)
    reading.findings |= _findings(chosen, layout, options)
    if removed := list(dict.fromkeys([*removed, *["lettering"] * cells.has_lettering])):
        reading.findings["removed"] = Finding(removed, ESTIMATED, "no part of any figure")
    if "directions" in chosen.findings:
        reading.order = layout.directions
        reading.metadata["mirror"] = len(layout.directions) not in COUNTS or None
    start = (0, 0)
    if layout.characters:
        cast = {name if options.characters else _numbered(name, options): at for name, at in layout.characters.items()}
        name = reading.metadata["name"] = choose_sprite(sheet.source, cast, _short_for(cast, options))
        start = cast[name]
    cutting = Cutting(grid, layout, start)
    reading.clips = [_evened(clip) if options.clips is None else clip for clip in cutting.clips(sheet)]
    boxes = [[grid.box(row, column) for column in range(grid.shape[1])] for row in range(grid.shape[0])]
    reading.sheet = Sheet(given, tuple(cutting.labelled(sheet)), boxes, layout.directions_in, layout.clips, start)
    unused = cells.pictures.keys() - {place for place, *_ in layout.cells(grid.shape[1])}
    if unused and options.clips is None and options.characters is None:
        rows = ", ".join(map(str, sorted({row for row, _ in unused})[:10]))
        reading.warnings.append(
            Notice(f"left out {len(unused)} cell(s) in row(s) {rows}, which are part of no full turn", "cell")
        )
    return reading, cutting


def _numbered(number: str, options: ReadOptions) -> str:
    """The name of a character that was found. The one that is being read may have its own as the sheet's."""
    is_own = options.name == options.sprite
    return f"{str(options.name).rpartition('-')[0] if is_own else options.name}-{number}"


def _short_for(cast: dict[str, tuple[int, int]], options: ReadOptions) -> ReadOptions:
    """A character that was found goes by its number, whatever comes before that."""
    ending = f"-{(options.sprite or '').rpartition('-')[2]}"
    is_found = options.sprite is not None and options.characters is None
    return replace(options, sprite=next((name for name in cast if is_found and name.endswith(ending)), options.sprite))


def _evened(clip: SpriteClip) -> SpriteClip:
    """Less its empty end. A direction that stops early, with its figure still whole, is spread over the others."""
    runs = {}
    for name in clip.frames[0]:
        run = [frame[name] for frame in clip.frames]
        runs[name] = run[: max((at for at, cel in enumerate(run) if not cel.picture.is_empty), default=0) + 1]
    if all(run[-1].picture.solid_pixels >= _WHOLE * run[0].picture.solid_pixels for run in runs.values()):
        return replace(clip, frames=by_place(runs))
    return replace(clip, frames=clip.frames[: max(map(len, runs.values()))])


def _findings(chosen: Chosen, layout: Layout, options: ReadOptions) -> dict[str, Finding]:
    """What was found and not stated, as the options that would state it."""
    grid, found = chosen.cells.grid, dict(chosen.findings)
    rows, columns = grid.shape
    left, top, width, height = grid.box(0, 0)
    if not grid.is_even:
        found["grid"] = Finding(f"{rows} rows of {columns} cells", ESTIMATED, "unevenly spaced")
    elif rows * columns > 1:
        found["cell"] = Finding(
            [width, height], ESTIMATED, f"{rows} rows of {columns} cells; --cell settles it", chosen.margin
        )
        if left or top or grid.columns.spacing or grid.rows.spacing:
            found["margin"] = Finding([left, top], ESTIMATED)
            found["spacing"] = Finding([grid.columns.spacing, grid.rows.spacing], ESTIMATED)
    if len(layout.directions) > 1:
        found["directions_in"] = Finding(layout.directions_in, ESTIMATED, margin=chosen.margin)
        if [(clip.name, clip.line) for clip in layout.clips] != [(STILL, 0)]:
            spans = {
                clip.name: {key: value for key, value in vars(clip).items() if key != "name" and value is not None}
                for clip in layout.clips
            }
            found["clips"] = Finding(spans, ESTIMATED)
        if layout.characters:
            cast = {
                _numbered(name, options): {"line": line, "first": first}
                for name, (line, first) in layout.characters.items()
            }
            found["characters"] = Finding(cast, ESTIMATED)
    return {name: finding for name, finding in found.items() if getattr(options, name, None) is None}
