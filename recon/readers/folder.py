"""Loose frames in a folder or an archive, and a picture by itself."""

import re
from collections.abc import Sequence
from itertools import compress
from pathlib import Path, PurePath

import numpy as np

from recon.base.errors import ReconError
from recon.geometry.compass import turn_of
from recon.readers.decoding import PICTURE_SUFFIXES, check_headers, page_offset, plays_once, read_sprites
from recon.readers.entries import Entry, file_entry
from recon.readers.named import Named, read_named
from recon.readers.names import parse_frame_name, parse_frame_names
from recon.readers.sheets.sheet import read_sheet
from recon.settings.groups import ReadOptions
from recon.settings.values import ONCE
from recon.sprites import limits
from recon.sprites.clips import UNKNOWN, Cel
from recon.sprites.enlargement import find_enlargement
from recon.sprites.pictures import Picture
from recon.sprites.reading import Reading
from recon.sprites.turns import TURNS, opinion_of

_BELIED = 0.05  # the chance of facing within 45 degrees of a direction, under which a picture does not


def read_folder(source: Path, entries: Sequence[Entry], options: ReadOptions) -> Reading:
    entries = [entry for entry in entries if entry.suffix in PICTURE_SUFFIXES]
    if not entries:
        raise ReconError(f"{source}: holds no pictures; add frames named by direction, such as S.png and SW.png")
    limits.Budget(source).spend(len(entries))
    shared = _shared_folders(entries)
    paths = [PurePath(*entry.path.with_suffix("").parts[shared:]) for entry in entries]
    names = parse_frame_names(paths)
    has_names = any(name.direction or name.numbers for name in names)
    # A stray need not even be readable.
    is_stray = [has_names and not (name.direction or name.numbers) for name in names]
    unread = [entry.path.name for entry in compress(entries, is_stray)]
    frames = [(path, entry) for path, entry, stray in zip(paths, entries, is_stray, strict=True) if not stray]
    check_headers(source, (entry for _, entry in frames))
    items, corners = [], [page_offset(entry) for _, entry in frames]
    is_placed = any(corners)
    for (path, entry), corner in zip(frames, corners, strict=True):
        pictures = read_sprites(entry, options)
        items.append(_named(path, entry, pictures, corner if is_placed and corner else (0, 0)))
        _refuse_too_wide(entry, items[-1].cels, options.enlargement)
    reading = read_named(str(source), items, options)
    reading.is_placed = is_placed
    if unread:
        reading.warnings.append(
            f"ignored {len(unread)} picture(s) with no direction or number in the name: {', '.join(unread[:5])}"
        )
    return reading


def _named(path: PurePath, entry: Entry, pictures: Sequence[Picture], corner: tuple[int, int] = (0, 0)) -> Named:
    loop = ONCE if len(pictures) > 1 and plays_once(entry) else None
    return Named(path, [Cel(picture, corner) for picture in pictures], loop, is_animated_file=len(pictures) > 1)


def _refuse_too_wide(entry: Entry, cels: Sequence[Cel], enlargement: int | None) -> None:
    """Before the others are read. Only its pixels tell whether it is small art that was enlarged."""
    width, height = cels[0].picture.size
    if max(width, height) > limits.CANVAS and not cels[0].picture.is_empty:
        factor = enlargement or find_enlargement(cels)
        limits.check_canvas(entry.label, width // factor, height // factor)


def _shared_folders(entries: Sequence[Entry]) -> int:
    """How many leading folders, such as the one that an archive wraps round everything, say nothing."""
    depth, first = 0, entries[0].path.parts
    while all(
        entry.path.parts[: depth + 1] == first[: depth + 1] and len(entry.path.parts) > depth + 1 for entry in entries
    ):
        if parse_frame_name(PurePath(first[depth])).direction and len(first) == depth + 2:
            break
        depth += 1
    return depth


def read_picture_file(path: Path, options: ReadOptions) -> Reading:
    """A lone sprite, an animation of one view, or a sheet."""
    pictures = read_sprites(file_entry(path), options)
    direction = parse_frame_name(PurePath(path.stem)).direction
    if len(pictures) == 1:
        reading = read_sheet(pictures[0], options, direction or UNKNOWN)
    else:
        reading = read_named(str(path), [_named(PurePath(direction or ""), file_entry(path), pictures)], options)
    is_a_letter = direction and len(direction) == 1 and re.search(rf"(?i)(?<![a-z]){direction}(?![a-z])", path.stem)
    if is_a_letter and len(path.stem) > 1 and reading.directions == {direction} and _belies(reading, str(direction)):
        reading.change_frames(lambda frame: {UNKNOWN: frame[str(direction)]})
    return reading


def _belies(reading: Reading, direction: str) -> bool:
    """Whether a lone view clearly faces elsewhere. A letter in a name may as well be a version or a size."""
    shown = [cel.picture.rgba for cel in reading.cels if cel.picture.solid_pixels]
    is_near = np.abs((TURNS - turn_of(direction) + 180) % 360 - 180) <= 45
    return bool(shown) and float(opinion_of(shown[:1]).turns[0, is_near].sum()) < _BELIED
