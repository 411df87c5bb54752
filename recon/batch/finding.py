"""The characters and scenes in a folder tree."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path, PurePath

from recon.base.errors import ReconError
from recon.base.files import file_stem
from recon.batch.scene import Family
from recon.readers.atlas import names_frames
from recon.readers.decoding import PICTURE_SUFFIXES
from recon.readers.diablo import DIABLO_SUFFIXES
from recon.readers.entries import ARCHIVE_SUFFIXES, is_hidden
from recon.readers.flare import describes_sprites
from recon.readers.flare_layers import outfits
from recon.readers.names import parse_frame_names
from recon.settings.file import FOLDER_SETTINGS, describes_scene, path_beside, read_table

_CLIP_WORDS = re.compile(
    "idle|stand|stance|still|walk|runn?|move|attack|swing|melee|shoot|cast|spell|block|hit|hurt|die|dead|death|jump|fall|"
    "work|carry|spawn|fly|sleep|sit|talk|crouch|climb|swim|roll|dash|special"
)


def inputs_in(path: Path, skipped: Path | None = None) -> list[Family]:
    """The path itself if it is one character or scene; else all that are under it, less the folder `skipped`."""
    found = list(_search(path, skipped and skipped.resolve())) if path.is_dir() else []
    if len(found) < 2 and not any(item.options or item.path.suffix in (".txt", ".toml") for item in found):
        return [Family(path, {})]
    names = Counter(_name(item).casefold() for item in found)
    return [
        replace(
            item,
            options={
                **item.options,
                "name": file_stem("-".join([*item.path.relative_to(path).parts[:-1], _name(item)])),
            },
        )
        if names[_name(item).casefold()] > 1
        else item
        for item in found
    ]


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
    if folder / FOLDER_SETTINGS in files or _is_one_character(files, folders):
        yield Family(folder, {})
        return
    if (folder / "animations").is_dir() and (folder / "images").is_dir():  # A Flare mod, whose pictures are described.
        yield from _search(folder / "animations", skipped)
        return
    described = [path for path in files if path.suffix.lower() == ".txt" and describes_sprites(path)]
    if "avatar" in folder.resolve().parts and (worn := outfits([path.stem for path in described])):
        for title, layers in worn.items():
            yield Family(folder, {"layers": layers, "name": f"{folder.resolve().name}-{title}"})
        return
    whole, claimed = _settings_files(files)
    described += [path for path in files if path.suffix.lower() == ".json" and names_frames(path)]
    claimed |= {path.with_suffix(suffix).resolve() for path in described for suffix in PICTURE_SUFFIXES}
    others = [path for path in files if path.suffix.lower() in {*PICTURE_SUFFIXES, *ARCHIVE_SUFFIXES, ".wad"}]
    for path in sorted([*whole, *described, *others]):
        if path.resolve() not in claimed:
            yield Family(path, {})
    for path in folders:
        if path.resolve() not in claimed:
            yield from _search(path, skipped)


def _settings_files(files: list[Path]) -> tuple[list[Path], set[Path]]:
    """The TOML files that are scenes or name their input, and the paths that they speak for."""
    whole, claimed = [], set()
    for file in (path for path in files if path.suffix.lower() == ".toml"):
        try:
            table = read_table(file)
            families = table.get("families")
            named = list(families.values()) if isinstance(families, dict) else [table]
            named = [item if isinstance(item, dict) else {"input": item} for item in named]
            keys = ("input", "back", "mask")
            claimed |= {path_beside(file, item[key], key).resolve() for item in named for key in keys if key in item}
            whole += [file] * (describes_scene(table) or "input" in table)
        except ReconError:  # Loading it, or the sprites beside it, will say what is wrong.
            whole += [file] * (sum(path.stem == file.stem for path in files) == 1)
    return whole, claimed


def _is_one_character(files: list[Path], folders: list[Path]) -> bool:
    """Whether the pictures here are named as frames are, or the folders as clips, directions or numbers are."""
    if any(path.suffix.lower() in DIABLO_SUFFIXES for path in files):
        return True
    described = {path.stem for path in files if path.suffix.lower() in (".toml", ".json", ".txt")}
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
