"""Flare animation files, packed or on a grid."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from recon.base.errors import ReconError, suggest
from recon.base.files import read_text
from recon.readers.decoding import check_headers, read_sprite
from recon.readers.flare_text import SECTION, Line, read_lines
from recon.settings.groups import ReadOptions
from recon.sprites import limits
from recon.sprites.clips import UNKNOWN, Cel, SpriteClip
from recon.sprites.pictures import OPAQUE, Picture
from recon.sprites.reading import Reading
from recon.sprites.swaps import tint

ON_SCREEN = ("W", "NW", "N", "NE", "E", "SE", "S", "SW")
MAP_LETTERS = ("SW", "W", "NW", "N", "NE", "E", "SE", "S")  # the same eight, as files may spell them
LOOPS = {"looped": "loop", "play_once": "once", "back_forth": "back and forth"}
_KEYS = (
    *("image", "render_size", "render_offset", "color_mod", "position", "frames", "duration", "type", "frame"),
    "alpha_mod",
    *("blend_mode", "active_frame", "active_sub_frame"),  # These say nothing about shape or paint.
)
_OPENING_KEYS = ("render_size", "render_offset", "color_mod", "alpha_mod")
_MOST_FRAMES = 10_000


@dataclass
class _Section:
    head: Line
    keys: dict[str, Line]  # the latest line for each key, carried over from earlier sections
    packed: list[Line] = field(default_factory=list)


class _Images:
    """The file's pictures by id, read once."""

    def __init__(self, lines: dict[str, Line], options: ReadOptions) -> None:
        self.pictures = {name: read_sprite(line.resolve(line.items[0]), options) for name, line in lines.items()}

    def __getitem__(self, name: str) -> Picture:
        return self.pictures.get(name) or next(iter(self.pictures.values()))


def read_flare(path: Path, options: ReadOptions, mods: tuple[Path, ...] = ()) -> Reading:
    """If it is a layer, `mods` are those of the file that named it."""
    sections, image_lines, keys, warnings = _read_sections(path, mods)
    if not sections or not image_lines:
        lacking = "[section]" if image_lines else "image= line"
        raise ReconError(f"{path}: has no {lacking}; pass a Flare animation file that names its picture and clips")
    check_headers(path, (line.resolve(line.items[0]) for line in image_lines.values()))
    images = _Images(image_lines, options)
    budget, clips = limits.Budget(path), []
    for section in sections:
        clips.append(_read_clip(section, images, warnings))
        budget.spend(max(len(clips[-1].frames), sum(map(len, clips[-1].frames))))
    if _is_one_view([frame for clip in clips for frame in clip.frames], is_layer=bool(mods)):
        clips = [
            replace(clip, frames=tuple(dict(zip([UNKNOWN], frame.values(), strict=False)) for frame in clip.frames))
            for clip in clips
        ]
    swap = tint(tuple(keys["color_mod"].integers("r,g,b"))) if "color_mod" in keys else None
    (alpha,) = keys["alpha_mod"].integers("alpha") if "alpha_mod" in keys else [OPAQUE]
    opacity = min(max(alpha, 1), OPAQUE) / OPAQUE
    return Reading(str(path), clips, warnings, anchored=True, swap=swap, opacity=opacity)


def _is_one_view(frames: Sequence[Mapping[str, Cel]], *, is_layer: bool) -> bool:
    """A lone view is filed under direction 0 whichever way it faces, or is repeated under all eight."""
    if len({name for frame in frames for name in frame}) == 1:
        return True
    return not is_layer and all(len({(cel.corner, cel.picture.look) for cel in frame.values()}) < 2 for frame in frames)


def describes_sprites(path: Path) -> bool:
    """Whether a text file looks like a Flare animation that has a picture: its own, or that of a file it adds to."""
    try:
        text = read_text(path)
    except ReconError:
        return False
    has_picture = re.search(r"(?m)^\s*(image\s*=|APPEND\s*$)", text) is not None
    return (has_picture and "frames" in text) or "INCLUDE animations" in text


def _read_sections(
    path: Path, mods: tuple[Path, ...]
) -> tuple[list[_Section], dict[str, Line], dict[str, Line], list[str]]:
    """The sections, the lines of the images by id, the last line of each other key, and warnings."""
    sections: dict[str, _Section] = {}
    images: dict[str, Line] = {}
    keys: dict[str, Line] = {}
    warnings = []
    section, opening = None, set()
    for line in read_lines(path, mods):
        if line.key == SECTION:
            opening = set(keys) & set(_OPENING_KEYS) if section is None else opening
            keys = dict(keys)
            section = _Section(line, keys)
            sections.setdefault(line.value, section)  # Of two with one name, the engine uses the first.
        elif line.key not in _KEYS:
            warnings.append(
                f"line {line.number}: ignored the unknown key '{line.key[:40]}'; {suggest(line.key[:40], _KEYS)}"
            )
        elif line.key in opening:
            warnings.append(f"line {line.number}: ignored '{line.key}', which counts only before the first section")
        elif line.key == "image" and (section is None or not images):  # In a section it is an id.
            images["".join(line.items[1:2])] = line
        elif line.key == "frame":
            if section is None:
                raise line.error("a frame stands before any clip; put a line such as [stance] above it")
            keys = keys if section.packed else dict(keys)  # What follows its first frame is for later sections.
            section.packed.append(line)
        else:
            keys[line.key] = line
    return list(sections.values()), images, keys, warnings


def _read_clip(section: _Section, images: _Images, warnings: list[str]) -> SpriteClip:
    """The clip, with each frame's corner measured from the anchor."""
    (count,) = _required(section, "frames").integers("count")
    if not 1 <= count <= _MOST_FRAMES:
        raise section.keys["frames"].error(f"a clip cannot have {count} frames; give 1 to {_MOST_FRAMES}")
    frames = (
        _packed_frames(section, images, count, warnings) if section.packed else _grid_frames(section, images, count)
    )
    kind = section.keys.get("type")
    if kind is not None and kind.value not in LOOPS:
        raise kind.error(f"'{kind.value}' is not a type; {suggest(kind.value, LOOPS)}")
    loop = LOOPS[kind.value] if kind else None
    return SpriteClip(
        section.head.value, tuple(frames), seconds_of(section.keys.get("duration")), loop, repeats_ends=True
    )


def _required(section: _Section, key: str) -> Line:
    if key not in section.keys:
        raise section.head.error(f"clip '{section.head.value}' has no {key}= line; add one")
    return section.keys[key]


def seconds_of(line: Line | None) -> float | None:
    if line is None:
        return None
    match = re.fullmatch(r"([0-9]{1,9})\s*(ms|s|)", line.value)
    if match is None:
        raise line.error(f"'{line.value}' is not a duration; write a whole number and a unit, such as 800ms or 2s")
    return int(match[1]) / (1 if match[2] == "s" else 1000)


def _packed_frames(section: _Section, images: _Images, count: int, warnings: list[str]) -> list[dict[str, Cel]]:
    frames: list[dict[str, Cel]] = [{} for _ in range(count)]
    for line in section.packed:
        items = line.items
        if len(items) > 1 and items[1].upper() in MAP_LETTERS:
            items[1] = str(MAP_LETTERS.index(items[1].upper()))
        index, direction, x, y, width, height, across, down = line.integers("index,direction,x,y,w,h,ox,oy", items[:8])
        if index >= count and 0 <= direction < 8:  # The engine skips it too.
            surplus = f"clip '{section.head.value}' has frames={count}, so its later frames were skipped"
            warnings += [surplus] * (surplus not in warnings)
            continue
        if index < 0 or not 0 <= direction < 8:
            raise line.error(f"frame {index}, direction {direction} is out of range; use 0 to {count - 1} and 0 to 7")
        if width and height:
            picture = cut_from(line, images["".join(items[8:9])], x, y, width, height)
            frames[index][ON_SCREEN[direction]] = Cel(picture, (-across, -down))
    return frames


def _grid_frames(section: _Section, images: _Images, count: int) -> list[dict[str, Cel]]:
    size = _required(section, "render_size")
    width, height = size.integers("w,h")
    across, down = _required(section, "render_offset").integers("x,y")
    (first,) = section.keys["position"].integers("column") if "position" in section.keys else [0]
    sheet = images[section.keys["image"].value if "image" in section.keys else ""]
    rows = max(1, sheet.size[1] // max(height, 1))
    return [
        {
            name: Cel(cut_from(size, sheet, (first + index) * width, row * height, width, height), (-across, -down))
            for row, name in enumerate(ON_SCREEN[:rows])
        }
        for index in range(count)
    ]


def cut_from(line: Line, sheet: Picture, x: int, y: int, width: int, height: int) -> Picture:
    if min(x, y) < 0 or min(width, height) < 1 or x + width > sheet.size[0] or y + height > sheet.size[1]:
        raise line.error(
            f"the rectangle {x},{y},{width},{height} is not inside {sheet.source} "
            f"({sheet.size[0]} x {sheet.size[1]} px); check that the picture belongs to this file"
        )
    return sheet.window(x, y, width, height)


def animations_of_mod(folder: Path) -> Path | None:
    """A mod's pictures are all described by its animation files, so only those need be searched."""
    return folder / "animations" if (folder / "animations").is_dir() and (folder / "images").is_dir() else None
