"""Choosing the reader and the settings for a path."""

import os
from dataclasses import replace
from pathlib import Path

from recon.base.errors import ReconError
from recon.readers.atlas import names_frames, read_atlas
from recon.readers.decoding import PICTURE_SUFFIXES
from recon.readers.diablo import DIABLO_SUFFIXES, read_diablo
from recon.readers.doom import holds_doom_sprites, read_doom, wad_entries
from recon.readers.entries import ARCHIVE_SUFFIXES, file_entry, list_entries
from recon.readers.flare import read_flare
from recon.readers.flare_layers import read_flare_layers
from recon.readers.folder import read_folder, read_picture_file
from recon.settings.file import FOLDER_SETTINGS, describes_scene, path_beside, read_table, settings_path, with_table
from recon.settings.options import DEFAULT, PATH_OPTIONS, STATED, Settings
from recon.sprites.assembly import Reading, assemble
from recon.sprites.sprite_set import SpriteSet

_DESCRIPTIONS = {".txt": read_flare, ".json": read_atlas}  # Each names a picture of its own.
_SUFFIXES = frozenset({*PICTURE_SUFFIXES, *ARCHIVE_SUFFIXES, *DIABLO_SUFFIXES, *_DESCRIPTIONS, ".wad"})


def load(path: str | os.PathLike[str], **options: object) -> SpriteSet:
    """Read one character from a folder, an archive, a picture or sheet, a game's own files or a settings file.

    `options` are the command's, with underscores: `pivot=(64, 96)`, `elevation=30`, `ground=False`.
    They beat the settings file beside the sprites, which beats the format's metadata.

    Raises ReconError if the input cannot be used.
    """
    source = _existing(Path(path))
    settings = Settings().updated(options, STATED, source)
    file = settings_path(source)
    if file.is_file():
        table = read_table(file)
        if describes_scene(table):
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
    for option in sorted(PATH_OPTIONS):
        if getattr(settings, option) is not None:
            _existing(getattr(settings, option))
    reading = _read(source, settings)
    if settings.sprite is not None and reading.settings.origin("name") == DEFAULT:
        reading.warnings.append(f"ignored sprite '{settings.sprite}', since this input holds only one")
    return assemble(reading)


def _existing(path: Path) -> Path:
    try:
        path.stat()
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or "not a valid path"
        raise ReconError(f"{path}: {cause.lower()}; check the path") from error
    return path


def _sprites_of(file: Path) -> Path:
    """What a settings file without `input` describes: the file of the same name or, for recon.toml, its folder."""
    twins = [file.with_suffix(suffix) for suffix in sorted(_SUFFIXES) if file.with_suffix(suffix).is_file()]
    twins = [twin for twin in twins if twin.suffix == ".json"] or twins  # An atlas's picture has its name too.
    if len(twins) > 1:
        raise ReconError(f'{file}: could describe {twins[0].name} or {twins[1].name}; add input = "{twins[0].name}"')
    if not twins and file.name != FOLDER_SETTINGS:
        raise ReconError(f'{file}: does not say which sprites it describes; add input = "PATH", or name it like them')
    return twins[0] if twins else file.parent


def _read(source: Path, settings: Settings) -> Reading:
    suffix = source.suffix.lower() if source.is_file() else ""
    if suffix in PICTURE_SUFFIXES:
        atlas = source.with_suffix(".json")
        is_packed = settings.cell is None and atlas.is_file() and names_frames(atlas)
        return read_atlas(atlas, settings) if is_packed else read_picture_file(source, settings)
    if settings.cell or settings.clips:
        raise ReconError(f"{source}: cell and clips describe a grid sheet; pass the sheet, or drop them")
    if settings.layers:
        return read_flare_layers(source, settings)
    if source.is_dir() or suffix in ARCHIVE_SUFFIXES:
        return _read_collection(source, settings)
    if suffix in DIABLO_SUFFIXES:
        return read_diablo(source, [file_entry(source)], settings)
    if suffix == ".wad":
        return read_doom(source, wad_entries(source), settings)
    if suffix in _DESCRIPTIONS:
        return _DESCRIPTIONS[suffix](source, settings)
    if suffix == ".mpq":
        raise ReconError(
            f"{source}: is a game archive, which cannot be read here; extract it first, as with unpack_and_minify_mpq"
        )
    raise ReconError(
        f"{source}: is not a kind of file that can be read; pass a folder, a settings file (.toml) or one of "
        f"{' '.join(sorted(_SUFFIXES))}"
    )


def _read_collection(source: Path, settings: Settings) -> Reading:
    entries = list_entries(source, (settings.mask, settings.back))
    suffixes = [entry.suffix for entry in entries]
    pictures = sum(suffix in PICTURE_SUFFIXES for suffix in suffixes)
    if source.suffix.lower() == ".pk3" or holds_doom_sprites(entries):
        return read_doom(source, entries, settings)
    if sum(suffix in DIABLO_SUFFIXES for suffix in suffixes) > pictures / 8:
        return read_diablo(source, entries, settings)
    if source.is_dir() and not pictures and ".txt" in suffixes and "animations" in source.resolve().parts:
        return read_flare_layers(source, settings)
    if source.is_dir() and pictures == 1:
        picture = source / next(entry.path for entry in entries if entry.suffix in PICTURE_SUFFIXES)
        if picture.parent == source:
            return _read(picture, settings)
    return read_folder(source, entries, settings)
