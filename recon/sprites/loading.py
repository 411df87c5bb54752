"""Choosing the reader and the settings for a path."""

import os
from dataclasses import replace
from pathlib import Path

from recon.errors import ReconError
from recon.settings.file import FOLDER_SETTINGS, path_beside, read_table, settings_path, with_table
from recon.settings.options import STATED, Settings
from recon.sprites.flare import read_flare
from recon.sprites.folder import read_folder, read_lone_picture
from recon.sprites.pictures import PICTURE_SUFFIXES
from recon.sprites.sheet import read_sheet
from recon.sprites.sprite_set import SpriteSet


def load(path: str | os.PathLike[str], **options: object) -> SpriteSet:
    """Read one character from a folder of frames, a picture, a grid sheet, a Flare animation or a settings file.

    `options` are the command's, with underscores: `pivot=(64, 96)`, `elevation=30`, `ground=False`.
    They beat the settings file beside the sprites, which beats the format's metadata.

    Raises ReconError if the input cannot be used.
    """
    source = _existing(Path(path))
    settings = Settings().updated(options, STATED, source)
    file = settings_path(source)
    if file.is_file():
        table = read_table(file)
        if "place" in table or "families" in table:
            raise ReconError(f"{file}: is a scene, not one character; pass it to `recon build`")
        named = table.pop("input", None)
        if named is not None or file == source:
            source = _sprites_of(file) if named is None else _existing(path_beside(file, named, "input"))
        settings = with_table(settings, table, file)
        title = file.parent if file.name == FOLDER_SETTINGS else file
    else:
        title = source
    if settings.name is None:
        settings = replace(settings, name=title.resolve().name if title.is_dir() else title.stem)
    if settings.mask is not None:
        _existing(settings.mask)
    return _read(source, settings)


def _existing(path: Path) -> Path:
    try:
        path.stat()
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or "not a valid path"
        raise ReconError(f"{path}: {cause.lower()}; check the path") from error
    return path


def _sprites_of(file: Path) -> Path:
    """What a settings file without `input` describes: the file of the same name, else its folder."""
    suffixes = sorted({*PICTURE_SUFFIXES, ".txt"})
    twins = [file.with_suffix(suffix) for suffix in suffixes if file.with_suffix(suffix).is_file()]
    if len(twins) > 1:
        raise ReconError(f'{file}: could describe {twins[0].name} or {twins[1].name}; add input = "{twins[0].name}"')
    return twins[0] if twins else file.parent


def _read(source: Path, settings: Settings) -> SpriteSet:
    is_sheet = bool(settings.cell or settings.directions or settings.clips)
    if source.is_file() and source.suffix.lower() in PICTURE_SUFFIXES:
        return read_sheet(source, settings) if is_sheet else read_lone_picture(source, settings)
    if is_sheet:
        raise ReconError(f"{source}: cell, directions and clips describe a grid sheet; pass the sheet, or drop them")
    if source.is_dir():
        return read_folder(source, settings)
    if source.suffix.lower() == ".txt":
        return read_flare(source, settings)
    raise ReconError(
        f"{source}: is not a kind of file that can be read; pass a folder of frames, a picture "
        f"({', '.join(sorted(PICTURE_SUFFIXES))}), a Flare animation (.txt) or a settings file (.toml)"
    )
