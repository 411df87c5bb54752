"""A grid sheet with a stated cell size and direction order."""

from pathlib import Path

from recon.errors import ReconError
from recon.settings.options import Settings
from recon.settings.values import SheetClip
from recon.sprites.assembly import assemble
from recon.sprites.pictures import read_picture
from recon.sprites.sprite_set import STILL, UNKNOWN, Clip, Frame, SpriteSet


def read_sheet(path: Path, settings: Settings) -> SpriteSet:
    if settings.cell is None:
        raise ReconError(f"{path}: a sheet needs its cell size; pass --cell WxH")
    sheet = read_picture(path, settings.mask)
    (width, height), (sheet_width, sheet_height) = settings.cell, sheet.size
    if sheet_width % width or sheet_height % height:
        raise ReconError(
            f"{path}: {sheet_width} x {sheet_height} px does not divide into cells of {width} x {height}; check --cell"
        )
    rows, columns = sheet_height // height, sheet_width // width
    directions = settings.directions or (UNKNOWN,)
    in_rows = _directions_are_rows(path, settings, rows, columns)
    count = columns if in_rows else rows

    def pose(index: int) -> dict[str, Frame]:
        cells = [(index, place) if in_rows else (place, index) for place in range(len(directions))]
        windows = [sheet.window(column * width, row * height, width, height) for column, row in cells]
        return {direction: Frame(window) for direction, window in zip(directions, windows, strict=True)}

    clips = []
    for span in settings.clips or [SheetClip(STILL, 0, count)]:
        if span.first + span.frames > count:
            raise ReconError(f"{path}: clip '{span.name}' runs past the sheet's {count} frames; shorten it")
        clips.append(Clip(span.name, tuple(pose(span.first + index) for index in range(span.frames))))
    return assemble(str(path), clips, settings)


def _directions_are_rows(path: Path, settings: Settings, rows: int, columns: int) -> bool:
    """The stated axis, else the one that has as many cells as there are directions; rows if both have."""
    if settings.directions is None and (rows > 1 or not (settings.facing or settings.type or columns == 1)):
        raise ReconError(
            f"{path}: a sheet of {rows} x {columns} cells needs its direction order; pass it like "
            "--directions S,SW,W,NW,N,NE,E,SE or, for a strip of one view, pass --facing or --type"
        )
    wanted = len(settings.directions or (UNKNOWN,))
    for axis, count in {"rows": rows, "columns": columns}.items():
        if count == wanted and settings.directions_in in (None, axis):
            return axis == "rows"
    raise ReconError(
        f"{path}: has {rows} rows and {columns} columns of cells, but {wanted} directions were named; "
        "check --cell, --directions and --directions-in"
    )
