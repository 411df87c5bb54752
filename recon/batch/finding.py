"""The characters and scenes in a folder tree."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path, PurePath

from recon.base.errors import ReconError
from recon.base.files import file_stem
from recon.batch.scene import Family
from recon.readers import table
from recon.readers.decoding import PICTURE_SUFFIXES
from recon.readers.entries import ARCHIVE_SUFFIXES, is_hidden
from recon.readers.names import parse_frame_names
from recon.settings.file import FOLDER_SETTINGS, describes_scene, path_beside, read_table

_CLIP_WORDS = re.compile(
    "idle|stand|stance|still|walk|runn?|move|attack|swing|melee|shoot|cast|spell|block|hit|hurt|die|dead|death|jump|fall|"
    "work|carry|spawn|fly|sleep|sit|talk|crouch|climb|swim|roll|dash|special"
)


def inputs_in(path: Path, skipped: Path | None = None) -> list[Family]:
    """The path itself if it is one character or scene; else all that are under it, less the folder `skipped`."""
    found = list(_search(path, skipped and skipped.resolve())) if path.is_dir() else []
    is_frames = all(_is_read_with_its_folder(item.path) for item in found)
    if len(found) < 2 and is_frames and not any(item.options for item in found):
        return [Family(path, {})]
    names = Counter(_name(item).casefold() for item in found)
    return [_named_by_folders(item, path) if names[_name(item).casefold()] > 1 else item for item in found]


def _is_read_with_its_folder(path: Path) -> bool:
    """Whether loading the folder that holds nothing else comes to this input."""
    reader = table.reader_of(path)
    return path.is_dir() or path.suffix.lower() in PICTURE_SUFFIXES or (reader is not None and reader.is_sidecar)


def _named_by_folders(item: Family, top: Path) -> Family:
    folders = item.path.relative_to(top).parts[:-1]
    return replace(item, options={**item.options, "name": file_stem("-".join([*folders, _name(item)]))})


def _name(item: Family) -> str:
    return str(item.options.get("name") or (item.path.name if item.path.is_dir() else item.path.stem))


def _search(folder: Path, skipped: Path | None) -> Iterator[Family]:
    try:
        children = sorted(path for path in folder.iterdir() if not is_hidden(path.name) and path.resolve() != skipped)
    except OSError:
        yield Family(folder, {})  # Loading it will say what is wrong.
        return
    files = [path for path in children if path.is_file()]
    folders = [path for path in children if path.is_dir() and not path.is_symlink()]
    if characters := _whole_characters(folder, files, folders):
        yield from (Family(folder, options) for options in characters)
        return
    for reader in table.READERS:
        if inner := reader.inner_folder(folder):
            yield from _search(inner, skipped)
            return
    found, claimed = _settings_files(files)
    found += [path for path in files if path.suffix.lower() in ARCHIVE_SUFFIXES]
    for path in files:
        if (own := table.reader_of(path)) and own.recognises(path):
            found.append(path)
            if own.describes_picture:
                claimed |= {path.with_suffix(suffix).resolve() for suffix in PICTURE_SUFFIXES}
    yield from (Family(path, {}) for path in sorted(found) if path.resolve() not in claimed)
    for path in folders:
        if path.resolve() not in claimed:
            yield from _search(path, skipped)


def _whole_characters(folder: Path, files: list[Path], folders: list[Path]) -> list[dict[str, object]]:
    """The options of each character that the folder as a whole is; none if it is to be searched."""
    if folder / FOLDER_SETTINGS in files:
        return [{}]
    for reader in table.READERS:
        if characters := reader.characters(folder, files):
            return characters
    return [{}] if _is_one_character(files, folders) else []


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
            keys = ("input", "back", "mask")
            claimed |= {path_beside(file, item[key], key).resolve() for item in named for key in keys if key in item}
            if describes_scene(content) or "input" in content:
                whole.append(file)
        except ReconError:  # Loading it, or the sprites beside it, will say what is wrong.
            if sum(path.stem == file.stem for path in files) == 1:
                whole.append(file)
    return whole, claimed


def _is_one_character(files: list[Path], folders: list[Path]) -> bool:
    """Whether the pictures here are named as frames are, or the folders as clips, directions or numbers are."""
    described = {path.stem for path in files if _is_description(path)}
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
