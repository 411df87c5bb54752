"""The characters and scenes in a folder tree."""

import contextlib
import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from pathlib import Path, PurePath

from recon.base.errors import ReconError
from recon.base.files import file_stem, is_file, real_path
from recon.batch.scene import Family
from recon.readers import table
from recon.readers.decoding import PICTURE_SUFFIXES
from recon.readers.entries import ARCHIVE_SUFFIXES, children_of, leads_back
from recon.readers.maps import tiled
from recon.readers.names import parse_frame_names
from recon.settings import values
from recon.settings.file import FOLDER_SETTINGS, SECTIONS, describes_scene, path_beside, read_table, settings_path
from recon.settings.options import option_name, parse_value

_CLIP_WORDS = re.compile(
    "idle|stand|stance|still|walk|runn?|move|attack|swing|melee|shoot|cast|spell|block|hit|hurt|die|dead|death|jump|fall|"
    "work|carry|spawn|fly|sleep|sit|talk|crouch|climb|swim|roll|dash|special"
)


def inputs_in(path: Path, skipped: Path | None = None, *, as_parts: bool = False) -> list[Family]:
    """The path itself if it is one character or scene; else all that are under it, less the folder `skipped`.

    `as_parts` makes a folder of layers one character, and not one for each outfit.
    """
    found = list(_search(path, skipped and real_path(skipped))) if path.is_dir() else []
    if as_parts:
        wardrobes = dict.fromkeys(item.path for item in found if "layers" in item.options)
        found = [item for item in found if item.path not in wardrobes]
        found += [Family(folder, {"parts": True}) for folder in wardrobes]
    is_frames = all(_is_read_with_its_folder(item.path) for item in found)
    has_settings = any(item.path.is_dir() and settings_path(item.path).is_file() for item in found)
    is_deep = any(item.path.is_file() and item.path.parent != path for item in found)
    if len(found) < 2 and is_frames and not (has_settings or is_deep or any(item.options for item in found)):
        return [Family(path, {})]
    names = Counter(_name(item).casefold() for item in found)
    return [
        _named_by(item.path.relative_to(path).parts[:-1], item) if names[_name(item).casefold()] > 1 else item
        for item in found
    ]


def named_apart(inputs: Sequence[Family], given: Collection[Path]) -> list[Family]:
    """Namesakes that were found in different trees get the folders that tell them apart in front of their names."""
    homes = [real_path(item.path).parent.parts for item in inputs]
    namesakes = defaultdict(list)
    for item, home in zip(inputs, homes, strict=True):
        namesakes[_name(item).casefold()].append(home)
    named = []
    for item, home in zip(inputs, homes, strict=True):
        own = [folder for folder in home if any(folder not in other for other in namesakes[_name(item).casefold()])]
        is_left = item.path in given or settings_path(item.path).is_file()  # Its settings may name it.
        named.append(_named_by(own, item) if own and not is_left else item)
    return named


def _is_read_with_its_folder(path: Path) -> bool:
    """Whether loading the folder that holds nothing else comes to this input."""
    reader = table.reader_of(path)
    if path.is_dir() or path.suffix.lower() in PICTURE_SUFFIXES:
        return not settings_path(path).is_file() or path.is_dir()
    return reader is not None and reader.is_sidecar and list(path.parent.glob("*.png")) == [path.with_suffix(".png")]


def _named_by(folders: Sequence[str], item: Family) -> Family:
    return replace(item, options={**item.options, "name": file_stem("-".join([*folders, _name(item)]))})


def _name(item: Family) -> str:
    return str(item.options.get("name") or (item.path.name if item.path.is_dir() else item.path.stem))


def _search(folder: Path, skipped: Path | None, above: frozenset[Path] = frozenset()) -> Iterator[Family]:
    """Linked folders are followed, but not back into one of those `above`."""
    try:
        children = [path for path in children_of(folder) if real_path(path) != skipped]
    except ReconError:
        yield Family(folder, {})  # Loading it will say what is wrong.
        return
    above |= {real_path(folder)}
    files = [path for path in children if path.is_file()]
    folders = [path for path in children if path.is_dir() and not leads_back(path, above)]
    maps, used = _maps_among(files)
    if not maps and (characters := _whole_characters(folder, files, folders)):
        yield from (Family(folder, options) for options in characters)
        return
    for reader in table.READERS:
        if inner := reader.inner_folder(folder):
            yield from _search(inner, skipped, above)
            return
    found, claimed = _settings_files(files)
    found += maps
    found += [path for path in files if path.suffix.lower() in ARCHIVE_SUFFIXES]
    for path in files:
        if path not in maps and (own := table.reader_of(path)) and own.recognises(path):
            found.append(path)
            used |= _spoken_for(path, own)
    yield from (Family(path, {}) for path in sorted(found) if real_path(path) not in claimed | used)
    for path in folders:
        if real_path(path) not in claimed:
            yield from (item for item in _search(path, skipped, above) if not _holds_any(item.path, used))


def _maps_among(files: list[Path]) -> tuple[list[Path], set[Path]]:
    """Tiled's files, and those that they use."""
    maps, used = [], set[Path]()
    for path in files:
        with contextlib.suppress(ReconError):  # Loading it will say what is wrong.
            if tiled.is_tiled(path):
                maps.append(path)
                used.update(map(real_path, tiled.files_of(path)))
    return maps, used


def _spoken_for(path: Path, reader: table.Reader) -> set[Path]:
    twins = [path.with_suffix(suffix) for suffix in PICTURE_SUFFIXES if reader.describes_picture]
    with contextlib.suppress(ReconError):  # Loading it will say what is wrong.
        twins += reader.uses(path)
    return set(map(real_path, twins))


def _holds_any(path: Path, files: set[Path]) -> bool:
    """Whether it is one of those files, or a folder of frames that holds one."""
    return any(other.is_relative_to(real_path(path)) for other in files)


def _whole_characters(folder: Path, files: list[Path], folders: list[Path]) -> list[dict[str, object]]:
    """The options of each character that the folder as a whole is; none if it is to be searched."""
    if folder / FOLDER_SETTINGS in files and not _has_only_sections(folder / FOLDER_SETTINGS):
        return [{}]
    for reader in table.READERS:
        if characters := reader.characters(folder, files):
            return characters
    return [{}] if folder / FOLDER_SETTINGS in files or _is_one_character(files, folders) else []


def _has_only_sections(file: Path) -> bool:
    try:
        return list(map(option_name, read_table(file))) == [SECTIONS]
    except ReconError:  # Loading it will say what is wrong.
        return False


def _is_description(path: Path) -> bool:
    reader = table.reader_of(path)
    return path.suffix.lower() == ".toml" or (reader is not None and reader.describes_picture)


def _settings_files(files: list[Path]) -> tuple[list[Path], set[Path]]:
    """The TOML files that are scenes or name their input, and the paths that they speak for."""
    whole, claimed = [], set()
    for file in (path for path in files if path.suffix.lower() == ".toml"):
        try:
            content = read_table(file)
            families = content.get("families")
            named = list(families.values()) if isinstance(families, dict) else [content]
            named = [item if isinstance(item, dict) else {"input": item} for item in named]
            keys = ("input", "back", "mask", "marks")
            claimed |= {real_path(path_beside(file, item[key], key)) for item in named for key in keys if key in item}
            sheets = parse_value(values.layer_sheets, content["sheets"], str(file)) if "sheets" in content else {}
            claimed |= {real_path(path_beside(file, path, "sheets")) for path, _ in sheets.values()}
            if describes_scene(content) or "input" in content or sheets:
                whole.append(file)
        except ReconError:  # Loading it, or the sprites beside it, will say what is wrong.
            if sum(path.stem == file.stem for path in files) == 1:
                whole.append(file)
    return whole, claimed


def _is_one_character(files: list[Path], folders: list[Path]) -> bool:
    """Whether the pictures here are named as frames are, or the folders as clips, directions or numbers are."""
    described = {path.stem for path in files if _is_description(path)}
    for path in files:
        if (own := table.reader_of(path)) and own.describes_picture and own.recognises(path):
            if any(other.parent != real_path(path.parent) and is_file(other) for other in _spoken_for(path, own)):
                return False
            described |= {other.stem for other in _spoken_for(path, own)}
    pictures = [path for path in files if path.suffix.lower() in PICTURE_SUFFIXES]
    if 2 * sum(path.stem in described for path in pictures) > len(pictures):
        return False
    names = parse_frame_names([PurePath(path.stem) for path in pictures])
    if len(names) > 1 and 2 * sum(bool(name.direction or name.numbers) for name in names) > len(names):
        return True
    titles = parse_frame_names([PurePath(path.name) for path in folders])
    parts = [
        not title.words or any(_CLIP_WORDS.fullmatch(word.removesuffix("ing")) for word in title.words)
        for title in titles
    ]
    return 2 * sum(parts) >= len(parts) > 0
