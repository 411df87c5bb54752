"""From a path and some options to a `SpriteSet`."""

import os
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

from recon.base.errors import ReconError, suggest
from recon.base.files import about_to_read, decoded, given_path, read_bytes
from recon.readers.choosing import SeveralSpritesError
from recon.readers.decoding import decode, read_sprite
from recon.readers.maps.table import map_reader
from recon.readers.table import read, readable_suffixes, reader_of
from recon.settings.file import (
    FOLDER_SETTINGS,
    SECTIONS,
    describes_scene,
    is_same_character,
    path_beside,
    section_name,
    sections_of,
    settings_path,
    table_in,
    with_table,
)
from recon.settings.groups import ReadOptions
from recon.settings.options import DEFAULT, PATH_OPTIONS, STATED, Settings
from recon.sprites.clips import Cel
from recon.sprites.corrections import with_marks
from recon.sprites.enlargement import reduced, refuse_too_small
from recon.sprites.limits import read_limited
from recon.sprites.opacity import full_alpha
from recon.sprites.sprite_set import SpriteSet, assemble


def load(path: str | os.PathLike[str], **options: object) -> SpriteSet:
    """Read one character from a folder, an archive, a picture or sheet, a game's own files or a settings file.

    `options` are the command's, with underscores: `pivot=(64, 96)`, `elevation=30`, `ground=False`.
    They beat the settings file beside the sprites, which beats the format's metadata.

    Raises ReconError if the input cannot be used.
    """
    return load_unsaved(given_path(path, "load"), options, {})


def load_unsaved(source: Path, options: Mapping[str, object], unsaved: Mapping[Path, bytes]) -> SpriteSet:
    """As `load` will have it once these files, its settings and its marks, have been written."""

    def content(path: Path) -> bytes:
        return unsaved[path] if path in unsaved else read_bytes(path)

    source, sections = _existing(source), dict[str, object]()
    settings = Settings().updated(options, STATED, source)
    file = settings_path(source)
    if file in unsaved or file.is_file():
        table = table_in(decoded(content(file), file), file)
        if describes_scene(table):
            raise ReconError(f"{file}: is a scene, not one character; pass it to `recon build`")
        named = table.pop("input", None)
        if named is not None or (file == source and "sheets" not in map(str.lower, table)):
            source = _sprites_of(file) if named is None else _existing(path_beside(file, named, "input"))
        settings, sections = with_table(settings, table, file), dict(sections_of(table, file))
        title = file.parent if file.name == FOLDER_SETTINGS else file
    else:
        title = source
    takes_section = section_name(vars(settings)) is not None
    if settings.name is None:
        settings = replace(settings, name=title.resolve().name if title.is_dir() else title.stem)
    for option in sorted(PATH_OPTIONS):
        if getattr(settings, option) not in (None, *unsaved):
            _existing(getattr(settings, option))
    if map_reader(source):
        raise ReconError(
            f"{source}: is a map or a tileset, not one character; pass it to `recon build` or `recon report`"
        )
    try:
        reading = read(source, ReadOptions.of(settings))
    except SeveralSpritesError as error:
        for name in (name for name in sections if not any(is_same_character(name, own) for own in error.names)):
            raise ReconError(
                f"{file}: has options for '{name}', which is not there; {suggest(name, error.names)}"
            ) from error
        raise
    # The sections of a character with layers may be for its other outfits.
    meant = [name for name in sections if reading.stack is None or is_same_character(name, str(settings.name))]
    if meant and not takes_section:
        raise ReconError(
            f"{file}: [{SECTIONS}.{meant[0]}] is for one of several characters, and there is only one; "
            "move its options to the top of the file, and delete that line"
        )
    if settings.layers and reading.stack is None:
        raise ReconError(
            f"{source}: has no layers to choose from; drop --layers, or list its sheets in a settings file"
        )
    if settings.origin("sprite") == STATED and settings.origin("name") == DEFAULT and not reading.metadata.get("name"):
        raise ReconError(f"{source}: holds only one sprite, so '{settings.sprite}' cannot be chosen; drop --sprite")
    sprites = assemble(reading, settings)
    if not settings.corrections:
        return sprites
    tiles = None if settings.marks is None else decode(content(settings.marks), str(settings.marks))[0]
    return with_marks(sprites, tiles)


def with_paintings(sprites: SpriteSet) -> SpriteSet:
    """The sprites with their back view and any repainted atlas read, so that a build needs no more files."""
    if (path := sprites.settings.texture) is not None and not sprites.textures:
        paths = (
            sorted(own for own in path.iterdir() if own.suffix.lower() == ".png")
            if _existing(path).is_dir()
            else [path]
        )
        if not paths:
            raise ReconError(f"{path}: holds no PNG file; pass the repainted atlas, or a folder of them")
        sprites = replace(sprites, textures={own: decode(read_limited(own), str(own))[0].rgba for own in paths})
    if sprites.settings.back is None or sprites.back is not None:
        return sprites
    picture = read_sprite(sprites.settings.back, replace(ReadOptions.of(sprites.settings), mask=None))
    refuse_too_small(picture, sprites.enlargement)
    cel = reduced(Cel(picture), sprites.enlargement)
    return replace(sprites, back=replace(cel.picture, full_alpha=full_alpha([{"": cel}])))


def _existing(path: Path) -> Path:
    try:
        about_to_read(path)
        path.stat()
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or "not a valid path"
        raise ReconError(f"{path}: {cause.lower()}; check the path") from error
    return path


def _sprites_of(file: Path) -> Path:
    """What a settings file without `input` describes: the file of the same name or, for recon.toml, its folder."""
    twins = [file.with_suffix(suffix) for suffix in readable_suffixes() if file.with_suffix(suffix).is_file()]
    sidecars = [twin for twin in twins if (reader := reader_of(twin)) and reader.is_sidecar]
    twins = sidecars or twins  # An atlas's picture has its name too.
    if len(twins) > 1:
        raise ReconError(f'{file}: could describe {twins[0].name} or {twins[1].name}; add input = "{twins[0].name}"')
    if not twins and file.name != FOLDER_SETTINGS:
        raise ReconError(f'{file}: does not say which sprites it describes; add input = "PATH", or name it like them')
    return twins[0] if twins else file.parent
