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
from recon.geometry.compass import direction_at
from recon.readers.choosing import choose_sprite
from recon.readers.decoding import read_sprites
from recon.readers.entries import Entry, list_entries
from recon.settings.groups import ReadOptions
from recon.sprites import limits
from recon.sprites.clips import UNKNOWN, Cel, SpriteClip
from recon.sprites.limits import read_limited
from recon.sprites.palettes import CLEAR, indexed_picture, palette_from
from recon.sprites.pictures import Picture
from recon.sprites.reading import Reading

_ROTATIONS = "192A3B4C5D6E7F8G"  # 22.5 degrees apart, clockwise from the front
_LUMP = re.compile(r"(.{4})([A-Z\[\\\]^])([0-9A-G])(?:([A-Z\[\\\]^])([0-9A-G]))?")  # An archive spells \ as ^.
_PNG = b"\x89PNG"
_PIXEL_ASPECT = 1.2


def wad_entries(path: Path) -> list[Entry]:
    """The WAD's lumps, with those between its sprite markers in a folder `sprites`."""
    data = read_limited(path)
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
    return read_doom(path, wad_entries(path), options)


def holds_doom_sprites(source: Path, entries: Sequence[Entry]) -> bool:
    """Whether files are named like lumps, and are patches or PNGs with offsets: `frame1.png` is named so by chance."""
    if source.suffix.lower() == ".pk3":
        return True
    named = [
        entry for entry in entries if _LUMP.fullmatch(entry.path.stem.upper()) and entry.suffix in (".lmp", ".png")
    ]
    return bool(named) and (named[0].suffix == ".lmp" or _png_offsets(named[0].read()) is not None)


def read_doom(source: Path, entries: Sequence[Entry], options: ReadOptions) -> Reading:
    inside = [entry for entry in entries if "sprites" in map(str.lower, entry.path.parts[:-1])]
    lumps: dict[str, dict[str, Entry]] = defaultdict(dict)
    for entry in inside or (entries if source.suffix.lower() != ".wad" else ()):
        if match := _LUMP.fullmatch(entry.path.stem.upper()):
            lumps[match[1]][match[0]] = entry  # A later lump replaces an earlier one.
    if not lumps:
        raise ReconError(f"{source}: holds no sprites; they belong between S_START and S_END, or in a folder sprites/")
    name = choose_sprite(source, lumps, options)
    palette, budget = cache(partial(_palette, source, entries, options)), limits.Budget(source)
    frames: dict[str, dict[str, Cel]] = defaultdict(dict)
    for lump, entry in lumps[name].items():
        picture, (left, top) = _picture(entry, palette, options, budget)
        frames[lump[4]][_direction(lump[5])] = Cel(picture, (-left, -top))
        if len(lump) == 8:  # Flipped about the anchor, so that the figure stays on its axis.
            frames[lump[6]][_direction(lump[7])] = Cel(picture.flipped(), (left - picture.size[0], -top))
    clips = []
    for _, run in groupby(
        sorted(frames, key=lambda letter: letter.replace("^", "\\")), lambda letter: UNKNOWN in frames[letter]
    ):
        letters = list(run)
        title = "-".join(dict.fromkeys([letters[0], letters[-1]]))
        clips.append(
            SpriteClip(
                title,
                tuple({UNKNOWN: frames[key][UNKNOWN]} if UNKNOWN in frames[key] else frames[key] for key in letters),
            )
        )
    metadata = {"name": name, "pixel_aspect": _PIXEL_ASPECT}
    clips.sort(key=lambda clip: UNKNOWN in clip.frames[0])
    # Doom's artists let the feet hang some pixels under the anchor.
    return Reading(str(source), clips, anchored=True, anchor_is_on_ground=False, usual_elevation=0.0, metadata=metadata)


def _direction(rotation: str) -> str:
    return UNKNOWN if rotation == "0" else direction_at(22.5 * _ROTATIONS.index(rotation))


def _palette(source: Path, entries: Sequence[Entry], options: ReadOptions) -> Array:
    holder = options.palette or source
    if options.palette is not None:
        if holder.suffix.lower() not in (".wad", ".pk3", ".zip"):
            return palette_from(read_limited(holder), holder)
        entries = wad_entries(holder) if holder.suffix.lower() == ".wad" else list_entries(holder)
    found = [entry for entry in entries if entry.path.stem.upper() == "PLAYPAL"]
    if not found:
        raise ReconError(
            f"{holder}: has no PLAYPAL; pass the game's own WAD with --palette, such as --palette doom2.wad"
        )
    return palette_from(found[-1].read(), found[-1].label)


def _picture(
    entry: Entry, palette: Callable[[], Array], options: ReadOptions, budget: limits.Budget
) -> tuple[Picture, tuple[int, int]]:
    """The lump's picture, and its anchor from the top left."""
    data = entry.read()
    if data.startswith(_PNG):
        picture = read_sprites(
            entry, replace(options, background="off") if options.background == "auto" else options, budget
        )[0]
        return picture, _png_offsets(data) or (picture.size[0] // 2, picture.size[1])
    try:
        width, height, left, top = struct.unpack_from("<HHhh", data)
        limits.check_canvas(entry.label, width, height)
        budget.spend(1, width * height)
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
        row = -1
        while data[place] != 0xFF and row < height:
            # In a tall patch, a start that does not move on is added to the last.
            row, count = data[place] if data[place] > row else row + max(data[place], 1), data[place + 1]
            post = np.frombuffer(data, np.uint8, count, place + 3)[: max(height - row, 0)]
            indices[row : row + len(post), column] = post
            place += count + 4
    return indices


def _png_offsets(data: bytes) -> tuple[int, int] | None:
    place = data.find(b"\0\0\0\x08grAb", 0, max(data.find(b"IDAT"), 0))
    return struct.unpack_from(">ii", data, place + 8) if 0 <= place <= len(data) - 16 else None
