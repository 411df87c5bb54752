"""Every input format. A new one is a module that gives a `Reading`, and a row here."""

import os
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from pathlib import Path

from recon.base.errors import ReconError
from recon.base.files import read_bytes
from recon.base.questions import QuestionError
from recon.readers import (
    aseprite,
    atlas,
    diablo,
    doom,
    flare,
    flare_layers,
    folder,
    godot,
    libgdx,
    openra,
    pixellab,
    rsi,
    sparrow,
)
from recon.readers.decoding import PICTURE_SUFFIXES
from recon.readers.entries import ARCHIVE_SUFFIXES, Entry, list_entries
from recon.readers.sheets.layered import read_layer_sheets
from recon.settings.groups import ReadOptions
from recon.sprites.reading import Reading

Entries = Sequence[Entry]
_DESCRIPTIONS = (
    ".xml",
    ".json",
    ".plist",
    ".txt",
    ".dat",
    ".lua",
    ".ini",
    ".cfg",
    ".yaml",
    ".yml",
    ".meta",
    ".tsx",
    ".csv",
)
_MOST_SEARCHED, _LONGEST_DESCRIPTION = 200, 1_000_000  # files, and bytes in each
_MAY_HOLD_A_GRID = (".yaml", ".aseprite", ".ase")


@dataclass(frozen=True)
class Reader:
    """A format may come as one file, as a collection (a folder or an archive), or as either."""

    suffixes: Collection[str] = ()
    read_file: Callable[[Path, ReadOptions], Reading] | None = None
    recognises: Callable[[Path], bool] = lambda path: True  # whether a file with such a suffix, met by chance, is one
    describes_picture: bool = False  # whether a picture of the same name beside it belongs to it
    is_sidecar: bool = False  # whether it is also read when that picture is the input
    uses: Callable[[Path], Sequence[Path]] = lambda path: ()  # the other files that one of it speaks for in a tree
    holds: Callable[[Path, Entries], bool] = lambda source, entries: False  # whether a collection is of this format
    read_collection: Callable[[Path, Entries, ReadOptions], Reading] | None = None
    # For a folder in a tree, given its files: the options of each character that the folder as a whole is.
    characters: Callable[[Path, Sequence[Path]], list[dict[str, object]]] = lambda folder, files: []
    inner_folder: Callable[[Path], Path | None] = lambda folder: None  # the only part of a folder to be searched


READERS = (  # Of those that hold a collection, the first reads it.
    Reader({".wad"}, doom.read_wad, holds=doom.holds_doom_sprites, read_collection=doom.read_doom),
    Reader(
        diablo.DIABLO_SUFFIXES,
        diablo.read_diablo_file,
        holds=diablo.holds_diablo_sprites,
        read_collection=diablo.read_diablo,
        characters=diablo.folder_as_one,
    ),
    Reader(
        {".txt"},
        flare_layers.read_flare_file,
        flare.describes_sprites,
        describes_picture=True,
        inner_folder=flare.animations_of_mod,
    ),
    Reader(
        holds=flare_layers.holds_layers,
        read_collection=flare_layers.read_flare_layers,
        characters=flare_layers.heroes_in,
    ),
    Reader(holds=rsi.holds_rsi, read_collection=rsi.read_rsi, characters=rsi.rsi_folder),
    Reader(holds=pixellab.holds_pixellab, read_collection=pixellab.read_pixellab, characters=pixellab.pixellab_folder),
    Reader(
        {".json"}, atlas.read_atlas, atlas.names_frames, describes_picture=True, is_sidecar=True, uses=atlas.files_of
    ),
    Reader({".atlas"}, libgdx.read_libgdx, describes_picture=True, is_sidecar=True, uses=libgdx.pages_of),
    Reader(
        {".xml"}, sparrow.read_sparrow, sparrow.is_atlas, describes_picture=True, is_sidecar=True, uses=sparrow.pages_of
    ),
    Reader({".yaml"}, openra.read_openra, openra.describes_frames, describes_picture=True, is_sidecar=True),
    Reader({".aseprite", ".ase"}, aseprite.read_aseprite, aseprite.is_aseprite, describes_picture=True),
    Reader(
        {".tres", ".tscn"}, godot.read_godot, godot.has_sprite_frames, describes_picture=True, uses=godot.pictures_of
    ),
    Reader(PICTURE_SUFFIXES, folder.read_picture_file),
)


def reader_of(path: Path) -> Reader | None:
    return next((reader for reader in READERS if path.suffix.lower() in reader.suffixes), None)


def readable_suffixes() -> list[str]:
    return sorted({*ARCHIVE_SUFFIXES, *(suffix for reader in READERS for suffix in reader.suffixes)})


def sidecar_of(picture: Path) -> Path | None:
    """The file beside a picture that says how it is packed."""
    for reader in READERS:
        for suffix in sorted(reader.suffixes) if reader.is_sidecar else ():
            if (path := picture.with_suffix(suffix)).is_file() and reader.recognises(path):
                return path
    return None


def read(source: Path, options: ReadOptions) -> Reading:
    """One character, by the format of the file, folder or archive."""
    suffix = source.suffix.lower() if source.is_file() else ""
    if options.sheets:
        return read_layer_sheets(source, options)
    if suffix in PICTURE_SUFFIXES:
        source = source if options.cell else sidecar_of(source) or source
        if source.suffix.lower() == ".png" and not options.cell and openra.frame_keys(source):
            return openra.read_openra(source, options)
    elif (options.cell or options.clips) and suffix not in _MAY_HOLD_A_GRID:
        raise ReconError(f"{source}: cell and clips describe a grid sheet; pass the sheet, or drop them")
    elif options.layers and source.is_dir():
        return flare_layers.read_flare_layers(source, (), options)
    elif source.is_dir() or suffix in ARCHIVE_SUFFIXES:
        return _read_collection(source, options)
    reader = reader_of(source)
    if reader is not None and reader.read_file is not None:
        try:
            return reader.read_file(source, options)
        except QuestionError as error:
            if suffix not in PICTURE_SUFFIXES or not (unread := _descriptions_of(source)):
                raise
            raise error.with_note(f"{unread[0].name} beside it may say, but its format cannot be read here") from error
    if suffix == ".mpq":
        raise ReconError(
            f"{source}: is a game archive, which cannot be read here; extract it first, as with unpack_and_minify_mpq"
        )
    raise ReconError(
        f"{source}: is not a kind of file that can be read; pass a folder, a settings file (.toml) or one of "
        f"{' '.join(readable_suffixes())}"
    )


def _descriptions_of(picture: Path) -> list[Path]:
    """Files beside it that have its name or, failing that, that name it."""
    others = [
        path for path in sorted(picture.parent.iterdir()) if path.suffix.lower() in _DESCRIPTIONS and path.is_file()
    ]
    short = [path for path in others[:_MOST_SEARCHED] if path.stat().st_size < _LONGEST_DESCRIPTION]
    namesakes = [path for path in others if picture.stem in (path.stem, Path(path.stem).stem)]
    return namesakes or [path for path in short if os.fsencode(picture.name) in read_bytes(path)]


def _read_collection(source: Path, options: ReadOptions) -> Reading:
    """What no format holds is loose pictures."""
    entries = list_entries(source, (options.mask, options.marks, options.back))
    for reader in READERS:
        if reader.read_collection is not None and reader.holds(source, entries):
            return reader.read_collection(source, entries, options)
    pictures = [source / entry.path for entry in entries if entry.suffix in PICTURE_SUFFIXES]
    if source.is_dir() and [picture.parent for picture in pictures] == [source]:
        return read(pictures[0], options)
    return folder.read_folder(source, entries, options)
