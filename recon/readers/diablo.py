"""Diablo's heroes, monsters and townspeople, from files that the user has extracted."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np

from recon.base.arrays import Array
from recon.base.errors import ReconError
from recon.base.findings import Finding
from recon.readers.choosing import choose_sprite
from recon.readers.decoding import PICTURE_SUFFIXES
from recon.readers.diablo_frames import (
    DamageError,
    Stream,
    coherences,
    common_width,
    decode_frame,
    has_cel_header,
    split_frames,
)
from recon.readers.diablo_timing import TICK, order_of, ticks_of
from recon.readers.entries import Entry, file_entry
from recon.readers.numbering import can_be_directions, first_order
from recon.settings.groups import ReadOptions
from recon.settings.options import ESTIMATED, FROM_METADATA
from recon.sprites import limits
from recon.sprites.clips import STILL, UNKNOWN, Cel, SpriteClip
from recon.sprites.limits import read_limited
from recon.sprites.palettes import CLEAR, indexed_picture, palette_from
from recon.sprites.reading import Reading
from recon.sprites.swaps import translation

DIABLO_SUFFIXES = frozenset({".cel", ".cl2", ".clx"})
_HERO_ACTIONS = {
    **{"as": "stand", "aw": "walk", "st": "town_stand", "wl": "town_walk", "at": "attack", "ht": "hit", "bl": "block"},
    **{"fm": "cast_fire", "lm": "cast_lightning", "qm": "cast_magic", "dt": "death"},
}
_MONSTER_ACTIONS = {"n": "stand", "w": "walk", "a": "attack", "h": "hit", "d": "death", "s": "special"}
_HERO = re.compile(f"([wrsmbc][lmh][nusdbamht])({'|'.join(_HERO_ACTIONS)})")
_WRONG_HEADERS = {"wlbat": 96, "wmbat": 96, "whbat": 96}  # Their true widths.
_SHEARED = 0.6  # of the best coherence of any width, under which a width is wrong
_ANCHOR_HEIGHT = 16  # px from the bottom edge to the top of the row that the tile's middle runs through
_ELEVATION = 30  # degrees
_PICTURES_A_FILE = 8  # One file holds a picture for each direction, so it outweighs this many loose ones.


def holds_diablo_sprites(source: Path, entries: Sequence[Entry]) -> bool:
    own = sum(entry.suffix in DIABLO_SUFFIXES for entry in entries)
    return _PICTURES_A_FILE * own > sum(entry.suffix in PICTURE_SUFFIXES for entry in entries)


def folder_as_one(folder: Path, files: Sequence[Path]) -> list[dict[str, object]]:
    """Each file is only a clip, so in a tree their folder is the input."""
    return [{}] if any(path.suffix.lower() in DIABLO_SUFFIXES for path in files) else []


def read_diablo_file(path: Path, options: ReadOptions) -> Reading:
    return read_diablo(path, [file_entry(path)], options)


def read_diablo(source: Path, entries: Sequence[Entry], options: ReadOptions) -> Reading:
    """One appearance: the files of `entries` that share a hero's three letters or a monster's stem."""
    appearances = _appearances([entry for entry in entries if entry.suffix in DIABLO_SUFFIXES])
    name = choose_sprite(source, appearances, options)
    palette_path = options.palette or _find_palette(source)
    colours = palette_from(read_limited(palette_path), palette_path)
    palette = colours.copy()
    palette[0] = 0  # The shadow's index, which is drawn black.
    reading = Reading(str(source), [], anchored=True, anchor_fraction=(0, 0.5))
    reading.metadata = {"elevation": _ELEVATION, "name": name if source.is_dir() else None}
    budget, widths = limits.Budget(source), {}
    clips = []
    for action, entry in appearances[name].items():
        try:
            groups = _decoded(entry, budget)
            widths[action] = _width(entry, groups, options)
            clip = _clip(action, entry, groups, widths[action], palette, options)
        except DamageError as error:
            raise ReconError(f"{entry.label}: {error}; extract it again") from error
        if any(not cel.picture.is_empty for frame in clip.frames for cel in frame.values()):
            clips.append(clip)
        else:
            reading.warnings.append(f"{entry.path.name} holds only empty frames, so '{action}' was left out")
    reading.clips = clips
    shown = (cel.picture.indices for cel in reading.cels if cel.picture.indices is not None)
    reading.palette = colours, sum((np.bincount(grid[grid > 0], minlength=256) for grid in shown), np.zeros(256, int))
    reading.swap = translation(options.trn, *reading.palette) if options.trn else None
    reading.findings["palette"] = Finding(
        palette_path.name, options.origin("palette") if options.palette else ESTIMATED
    )
    known = {action: width for action, width in widths.items() if width}
    reading.findings["widths"] = Finding(known, options.origin("width") if options.width else FROM_METADATA)
    return reading


def _appearances(entries: Sequence[Entry]) -> dict[str, dict[str, Entry]]:
    """The files by appearance and then by action. Of one file in two formats, CLX is taken, as it states its size."""
    found: dict[str, dict[str, Entry]] = defaultdict(dict)
    stems = {entry.path.with_suffix("").as_posix().lower() for entry in entries}
    for entry in sorted(entries, key=lambda entry: (entry.suffix == ".clx", entry.path.stem.lower())):
        stem, whole = entry.path.stem.lower(), entry.path.with_suffix("").as_posix().lower()
        if hero := _HERO.fullmatch(stem):
            name, action = hero[1], _HERO_ACTIONS[hero[2]]
        elif stem[-1:] in _MONSTER_ACTIONS and sum(whole[:-1] + letter in stems for letter in _MONSTER_ACTIONS) > 1:
            name, action = stem[:-1], _MONSTER_ACTIONS[stem[-1]]
        else:
            name, action = stem, STILL
        if any(other.path.parent != entry.path.parent for other in found[name].values()):
            name = f"{entry.path.parent.name.lower()}-{name}"
        found[name][action] = entry
    return found


def _find_palette(source: Path) -> Path:
    """A palette beside the sprites, else the town's in the extracted tree above them."""
    folder = source.resolve() if source.is_dir() else source.resolve().parent
    beside = [path for path in sorted(folder.iterdir()) if path.suffix.lower() == ".pal"]
    own = [path for path in beside if path.stem.lower() in (source.stem.lower(), "town")]
    if own or len(beside) == 1:
        return (own or beside)[0]
    for root in [folder, *folder.parents][:6]:
        for pattern in ("levels/towndata/town.pal", "town.pal"):
            any_case = "".join(f"[{letter}{letter.upper()}]" if letter.isalpha() else letter for letter in pattern)
            if found := sorted(root.glob(any_case)):
                return found[0]
    raise ReconError(
        f"{source}: no palette was found; extract levels/towndata/town.pal into the same tree, or pass --palette FILE"
    )


def _decoded(entry: Entry, budget: limits.Budget) -> list[list[Stream]]:
    groups = split_frames(entry.read(), entry.suffix)
    has_header = entry.suffix != ".cel" or has_cel_header([frame for group in groups for frame in group])
    budget.spend(sum(map(len, groups)))

    def decoded(frame: bytes) -> Stream:
        stream = decode_frame(frame, entry.suffix, has_header=has_header)
        budget.spend(pixels=len(stream.pixels))
        return stream

    return [[decoded(frame) for frame in group] for group in groups]


def _width(entry: Entry, groups: list[list[Stream]], options: ReadOptions) -> int | None:
    """None for a CLX, whose frames each state their own, and for a file with no pixels."""
    streams = [stream for group in groups for stream in group]
    if entry.suffix == ".clx" or not any((stream.pixels != CLEAR).any() for stream in streams):
        return None
    stem = entry.path.stem.lower()
    stated = options.width.get(stem, options.width.get("")) if options.width else None
    width = stated or _WRONG_HEADERS.get(stem) or common_width(streams, entry.suffix)
    if width is None:
        raise ReconError(f"{entry.label}: does not give away its frames' width; pass it, such as --width {stem}=96")
    found = coherences(streams, width)
    best = max(found, key=found.__getitem__)
    if found[width] >= _SHEARED * found[best]:
        return width
    if stated:
        raise ReconError(f"{entry.label}: is sheared at a width of {stated}; pass --width {stem}={best}")
    return best


def _clip(
    action: str,
    entry: Entry,
    groups: list[list[Stream]],
    width: int | None,
    palette: Array,
    options: ReadOptions,
) -> SpriteClip:
    directions: tuple[str, ...] = (UNKNOWN,)
    if len(groups) > 1:
        if not can_be_directions(len(groups), options):
            raise ReconError(f"{entry.label}: has {len(groups)} groups of frames, which are no turn; pass --directions")
        directions = first_order(len(groups), options)
    if any(len(stream.pixels) % (width or 1) for group in groups for stream in group):
        raise ReconError(f"{entry.label}: its frames stop in mid-row at a width of {width}; pass the true --width")

    def cel(stream: Stream) -> Cel:
        across = width or stream.width or 1
        rows = max(len(stream.pixels) // across, 1)
        limits.check_canvas(entry.label, across, rows)
        indices = np.append(stream.pixels, np.full(across, CLEAR, np.int16))[: rows * across].reshape(rows, across)[
            ::-1
        ]
        picture = replace(indexed_picture(indices, palette, entry.label), shadow_index=0)
        return Cel(picture, (-(across // 2), _ANCHOR_HEIGHT - rows))

    count = max(map(len, groups))
    frames = [
        {name: cel(group[index]) for name, group in zip(directions, groups, strict=True) if index < len(group)}
        for index in range(count)
    ]
    stem, folder = entry.path.stem.lower(), Path(entry.label).parent.name.lower()
    doing = _MONSTER_ACTIONS.get(stem[-1:], action) if action == STILL else action  # A file may be given alone.
    seconds = round(count * TICK * ticks_of(folder, stem, doing, is_hero=bool(_HERO.fullmatch(stem))), 6)
    loop = "loop" if action.endswith(("stand", "walk", STILL)) else "once"
    return SpriteClip(action, tuple(frames), seconds, loop, plays=order_of(stem, count))
