"""Doom's sprites, from a WAD, a PK3 or a folder of extracted lumps."""

import re
import struct
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache, partial
from itertools import groupby
from pathlib import Path, PurePosixPath

import numpy as np

from recon.base.arrays import Array
from recon.base.errors import ReconError
from recon.geometry.compass import COMPASS, direction_at, turn_of
from recon.readers.choosing import choose_sprite
from recon.readers.decoding import read_sprites
from recon.readers.entries import Entry, file_entry, list_entries
from recon.settings.groups import ReadOptions
from recon.sprites import limits
from recon.sprites.clips import UNKNOWN, Cel, SpriteClip
from recon.sprites.limits import read_limited
from recon.sprites.palettes import CLEAR, indexed_picture, palette_from
from recon.sprites.pictures import Picture
from recon.sprites.reading import Reading

ROTATIONS = "192A3B4C5D6E7F8G"  # 22.5 degrees apart, clockwise from the front
_LUMP = re.compile(r"(.{4})([A-Z\[\\\]^])([0-9A-G])(?:([A-Z\[\\\]^])([0-9A-G]))?")  # An archive spells \ as ^.
_PNG = b"\x89PNG"
_PIXEL_ASPECT = 1.2
_ARCHIVES = (".wad", ".pk3", ".zip")
_NO_PICTURES = (".txt", ".md", ".toml", ".wad")

Views = dict[str, tuple[Entry, bool]]  # by direction, the lump and whether it is flipped


def wad_entries(wad: Entry) -> list[Entry]:
    """The WAD's lumps, with those between its sprite markers in a folder `sprites`."""
    data, path = wad.read(), wad.label
    kind, count, start = struct.unpack("<4sii", data[:12].ljust(12, b"\0"))
    if kind not in (b"IWAD", b"PWAD") or count < 0 or start < 0 or start + 16 * count > len(data):
        raise ReconError(f"{path}: is not a WAD file, or is cut short; copy it again")

    def read(name: str, offset: int, size: int) -> bytes:
        if min(offset, size) < 0 or offset + size > len(data):
            raise ReconError(f"{path}: lump {name} lies outside the file, which is damaged; copy it again")
        return data[offset : offset + size]

    entries, folder = [], ""
    for offset, size, raw in struct.iter_unpack("<ii8s", data[start : start + 16 * count]):
        name = re.sub(r"[^A-Z0-9\[\]^_-]", "_", raw.split(b"\0")[0].decode("latin-1").upper().replace("\\", "^"))
        if re.fullmatch("SS?_(START|END)", name):
            folder = "sprites/" if name.endswith("START") else ""
        elif name and size:
            entries.append(Entry(PurePosixPath(folder + name), f"{path}: {name}", partial(read, name, offset, size)))
    return entries


def read_wad(path: Path, options: ReadOptions) -> Reading:
    return read_doom(path, wad_entries(file_entry(path)), options)


def holds_doom_sprites(source: Path, entries: Sequence[Entry]) -> bool:
    """Whether files are named like lumps, and are patches or PNGs with offsets: `frame1.png` is named so by chance."""
    if source.suffix.lower() == ".pk3":
        return True
    named = [
        entry for entry in entries if _LUMP.fullmatch(entry.path.stem.upper()) and entry.suffix in ("", ".lmp", ".png")
    ]
    if not named or named[0].suffix == ".lmp":
        return bool(named)
    data = named[0].read()
    return _png_offsets(data) is not None if data.startswith(_PNG) else _is_patch(data)


def _is_patch(data: bytes) -> bool:
    """Whether its first column starts just after its table of columns."""
    width, first = struct.unpack_from("<H6xI", data.ljust(12, b"\0"))
    return bool(width > 0 and first == 8 + 4 * width)


def read_doom(source: Path, entries: Sequence[Entry], options: ReadOptions) -> Reading:
    entries = _with_inner_wads(source, entries)
    lumps = _sprite_lumps(source, entries)
    if not lumps:
        raise ReconError(f"{source}: holds no sprites; they belong between S_START and S_END, or in a folder sprites/")
    name = choose_sprite(source, lumps, options)
    views = _views(lumps[name])
    if any(map(_lacks_views, views.values())) and options.palette and options.palette.suffix.lower() in _ARCHIVES:
        earlier = _sprite_lumps(options.palette, _entries_of(options.palette)).get(name, [])
        views = {letter: own for letter, own in _views(earlier + lumps[name]).items() if letter in views}
    is_partial = all(_lacks_views(own) and set(own) != set(COMPASS[::2]) for own in views.values())
    if is_partial and not options.mirror and source.suffix.lower() in _ARCHIVES:
        raise ReconError(
            f"{source}: has only some views of {name}, and takes the rest from the game; pass the game's own WAD with "
            "--palette, such as --palette doom2.wad, or pass --mirror if the rest are mirror images"
        )
    _check_headers(source, {entry for own in views.values() for entry, _ in own.values()})
    palette = cache(partial(_palette, source, entries, options))
    decoded = cache(lambda entry: _picture(entry, palette, options))
    frames = {
        letter: {way: _cel(*decoded(entry), flip) for way, (entry, flip) in own.items()}
        for letter, own in views.items()
    }
    clips = []
    in_order = sorted(frames, key=lambda letter: letter.replace("^", "\\"))
    for _, run in groupby(in_order, lambda letter: UNKNOWN in frames[letter]):
        letters = list(run)
        title = "-".join(dict.fromkeys([letters[0], letters[-1]]))
        lump_names = tuple(name + letter for letter in letters)
        clips.append(SpriteClip(title, tuple(frames[letter] for letter in letters), lump_names=lump_names))
    metadata = {"name": name, "pixel_aspect": _PIXEL_ASPECT}
    clips.sort(key=lambda clip: UNKNOWN in clip.frames[0])
    # Doom's artists let the feet hang some pixels under the anchor.
    return Reading(str(source), clips, anchored=True, anchor_is_on_ground=False, usual_elevation=0.0, metadata=metadata)


def _entries_of(path: Path) -> list[Entry]:
    if path.suffix.lower() == ".wad":
        return wad_entries(file_entry(path))
    return _with_inner_wads(path, list_entries(path))


def _with_inner_wads(source: Path, entries: Sequence[Entry]) -> list[Entry]:
    """A WAD at the top of an archive, or in a folder named like it, is loaded after the archive's own files."""
    wads = [
        entry
        for entry in entries
        if entry.suffix == ".wad" and str(entry.path.parent).lower() in (".", source.stem.lower())
    ]
    return [*entries, *(lump for wad in wads for lump in wad_entries(wad))]


def _lump_name(entry: Entry) -> re.Match[str] | None:
    """A longer name is cut to eight letters, and a second pair that is no frame is passed over."""
    name = entry.path.stem.upper()[:8]
    return _LUMP.fullmatch(name) or _LUMP.fullmatch(name[:6])


def _sprite_lumps(source: Path, entries: Sequence[Entry]) -> dict[str, list[Entry]]:
    """By sprite, in the order in which they are loaded. A folder with no `sprites` in it is taken to be one."""
    tops = {entry.path.parts[0] for entry in entries if entry.path.parts[0] != "sprites" and entry.suffix}
    wrapper = re.escape(f"{min(tops)}/") if len(tops) == 1 else ""
    inside = [entry for entry in entries if re.match(f"(?i)({wrapper})?(filter/[^/]+/)?sprites/", str(entry.path))]
    lumps: dict[str, list[Entry]] = defaultdict(list)
    for entry in inside or (entries if source.suffix.lower() != ".wad" else ()):
        if entry.suffix not in _NO_PICTURES and entry.path.stem.upper() != "PLAYPAL" and (match := _lump_name(entry)):
            lumps[match[1]].append(entry)
    return lumps


def _views(lumps: Sequence[Entry]) -> dict[str, Views]:
    """By frame. Each lump, from the last, takes those of its rotations that are free; 0 asks for all."""
    taken: dict[str, Views] = defaultdict(dict)
    lone: dict[str, tuple[Entry, bool]] = {}
    for entry in reversed(lumps):
        match = _lump_name(entry)
        assert match is not None
        for letter, rotation, is_flipped in (match[2], match[3], False), (match[4], match[5], True):
            if letter is None or letter in lone:
                continue
            if rotation != "0":
                taken[letter].setdefault(direction_at(22.5 * ROTATIONS.index(rotation)), (entry, is_flipped))
            elif _lacks_views(taken[letter]):
                lone[letter] = taken[letter].get("S", (entry, is_flipped))
    # The views between the eight count only if every frame has them all.
    is_fine = all(len(own) == len(ROTATIONS) for letter, own in taken.items() if letter not in lone)
    plain = {
        letter: {way: own[way] for way in sorted(own, key=turn_of) if is_fine or way in COMPASS}
        for letter, own in taken.items()
    }
    return plain | {letter: {UNKNOWN: view} for letter, view in lone.items()}


def _lacks_views(views: Views) -> bool:
    return UNKNOWN not in views and not views.keys() >= set(COMPASS)


def _cel(picture: Picture, anchor: tuple[int, int], is_flipped: bool) -> Cel:
    """One that is flipped is flipped about its anchor, so that the figure stays on its axis."""
    left, top = anchor
    return Cel(picture.flipped(), (left - picture.size[0], -top)) if is_flipped else Cel(picture, (-left, -top))


def _palette(source: Path, entries: Sequence[Entry], options: ReadOptions) -> Array:
    holder = options.palette or source
    if options.palette is not None:
        if holder.suffix.lower() not in _ARCHIVES:
            return palette_from(read_limited(holder), holder)
        entries = _entries_of(holder)
    found = [entry for entry in entries if entry.path.stem.upper() == "PLAYPAL"]
    if not found:
        raise ReconError(
            f"{holder}: has no PLAYPAL; pass the game's own WAD with --palette, such as --palette doom2.wad"
        )
    return palette_from(found[-1].read(), found[-1].label)


def _check_headers(source: Path, lumps: set[Entry]) -> None:
    """Refuse lumps that come to more than one character may have. One that is too large by itself is named later."""
    budget = limits.Budget(source)
    for data in (lump.read() for lump in lumps):
        size = struct.unpack_from(">16xII" if data.startswith(_PNG) else "<HH", data[:24].ljust(24, b"\0"))
        budget.spend(1, min(size[0] * size[1], limits.CANVAS**2))


def _picture(entry: Entry, palette: Callable[[], Array], options: ReadOptions) -> tuple[Picture, tuple[int, int]]:
    """The lump's picture, and its anchor from the top left."""
    data = entry.read()
    if data.startswith(_PNG):
        picture = read_sprites(entry, replace(options, background="off") if options.background == "auto" else options)[
            0
        ]
        return picture, _png_offsets(data) or (picture.size[0] // 2, picture.size[1])
    try:
        width, height, left, top = struct.unpack_from("<HHhh", data)
        limits.check_canvas(entry.label, width, height)
        indices = _columns(data, width, height)
    except (struct.error, IndexError, ValueError) as error:
        raise ReconError(
            f"{entry.label}: is a damaged picture; copy the file again, or mend it in a lump editor"
        ) from error
    return indexed_picture(indices, palette(), entry.label), (left, top)


def _columns(data: bytes, width: int, height: int) -> Array:
    if not width or not height:
        raise ValueError("no pixels")
    indices = np.full((height, width), CLEAR, np.int16)
    for column, place in enumerate(struct.unpack_from(f"<{width}I", data, 8)):
        row, posts = -1, 0
        while data[place] != 0xFF and row < height and (posts := posts + 1) <= 2 * height + 2:
            # In a tall patch, a start that does not move on is added to the last.
            row, count = data[place] if data[place] > row else row + data[place], data[place + 1]
            post = np.frombuffer(data, np.uint8, count, place + 3)[: max(height - row, 0)]
            indices[row : row + len(post), column] = post
            place += count + 4
    return indices


def _png_offsets(data: bytes) -> tuple[int, int] | None:
    place = data.find(b"\0\0\0\x08grAb", 0, max(data.find(b"IDAT"), 0))
    return struct.unpack_from(">ii", data, place + 8) if 0 <= place <= len(data) - 16 else None
