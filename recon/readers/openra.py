"""OpenRA's PNG sheets. Their frames are described in them or in a YAML file, and their clips in a mod's sequences."""

import contextlib
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

import numpy as np

from recon.base.arrays import frozen_copy
from recon.base.errors import ReconError
from recon.base.files import read_text
from recon.geometry.compass import direction_at
from recon.readers.choosing import choose_sprite
from recon.readers.decoding import read_sprite, texts_in
from recon.readers.packing import Packed, WrongValueError, number_in, numbers_in, reading_values
from recon.readers.sheets.sheet import read_sheet
from recon.settings.groups import ReadOptions
from recon.settings.values import BACK_AND_FORTH
from recon.sprites import limits
from recon.sprites.clips import UNKNOWN, Cel, SpriteClip
from recon.sprites.pictures import Picture
from recon.sprites.reading import Reading

_FRAME_KEYS = ("FrameSize", "FrameAmount", "Frame[0]")
_SHADOW_ALPHA = 127  # A shadow's frames are drawn half see-through, under the unit.
_TICK = 40  # ms
_FOLDERS_UP = 6  # from a sheet, within which its mod's sequences are looked for


@dataclass
class _Node:
    """One line of MiniYaml, which is indented with tabs and which no YAML library reads."""

    value: str = ""
    children: dict[str, "_Node"] = field(default_factory=dict)

    @property
    def values(self) -> dict[str, str]:
        return {key: child.value for key, child in self.children.items()}


def _parsed(path: Path) -> _Node:
    limits.check_file(path)
    open_nodes = [(-1, _Node())]
    for line in (line.partition("#")[0].rstrip().expandtabs(4) for line in read_text(path).split("\n")):
        if line:
            indent, (key, _, value) = len(line) - len(line.lstrip()), line.partition(":")
            open_nodes = [(depth, node) for depth, node in open_nodes if depth < indent]
            node = open_nodes[-1][1].children.setdefault(key.strip(), _Node())
            node.value = value.strip()
            open_nodes.append((indent, node))
    return open_nodes[0][1]


def frame_keys(picture: Path) -> dict[str, str]:
    """Those that describe its frames; none if it is not such a sheet."""
    sidecar = picture.with_suffix(".yaml")
    keys = _parsed(sidecar).values if sidecar.is_file() else {}
    keys = keys if keys.keys() & set(_FRAME_KEYS) else texts_in(picture)
    return keys if keys.keys() & set(_FRAME_KEYS) else {}


def describes_frames(path: Path) -> bool:
    try:
        return bool(_parsed(path).children.keys() & set(_FRAME_KEYS))
    except ReconError:
        return False


def read_openra(path: Path, options: ReadOptions) -> Reading:
    """`path` is the picture or its YAML."""
    picture = path.with_suffix(".png") if path.suffix.lower() == ".yaml" else path
    if not picture.is_file() or not (keys := frame_keys(picture)):
        raise ReconError(
            f"{path}: describes no sheet; pass an OpenRA picture that has FrameSize, or its YAML beside it"
        )
    sheet, units = read_sprite(picture, options), dict(_units_using(picture))
    with reading_values(path):
        cels = _frames(sheet, keys)
        if not units or options.directions or options.clips:
            return read_sheet(sheet, replace(options, cell=cels[0].picture.size, margin=(0, 0)), UNKNOWN)
        is_its_own = picture.stem in units and options.sprite is None
        name = picture.stem if is_its_own else choose_sprite(picture, units, options)
        sequences = units[name]
    clips, budget = [], limits.Budget(path)
    for title, own in sequences.items():
        with reading_values(f"{picture}: sequence '{title}' of '{name}' in its mod's YAML"):
            clips.append(_clip(title, own, cels, budget))
    most = max(len(clip.frames[0]) for clip in clips)
    others = [clip.name for clip in clips if len(clip.frames[0]) == 1 < most]
    warnings = [f"left out {len(others)} clip(s) of one facing: {', '.join(others[:5])}"] if others else []
    clips = [clip for clip in clips if clip.name not in others]
    return Reading(str(picture), clips, warnings, anchored=True, anchor_is_on_ground=False, metadata={"name": name})


def _frames(sheet: Picture, keys: dict[str, str]) -> list[Cel]:
    """Each is drawn centred on the unit, and then moved by its offset."""
    boxes: list[list[int]] = []
    budget = limits.Budget(sheet.source)
    while f"Frame[{len(boxes)}]" in keys:
        boxes.append(numbers_in(keys, f"Frame[{len(boxes)}]", count=6))
    if not boxes:
        if "FrameSize" in keys:
            width, height = numbers_in(keys, "FrameSize", count=2)
        else:
            width, height = sheet.size[0] // max(number_in(keys, "FrameAmount"), 1), sheet.size[1]
        if min(width, height) < 1 or width > sheet.size[0]:
            raise WrongValueError("'FrameSize' or 'FrameAmount' gives frames that do not fit the picture")
        columns = sheet.size[0] // width
        count = number_in(keys, "FrameAmount", columns * (sheet.size[1] // height))
        limits.Budget(sheet.source).spend(count)
        offset = numbers_in(keys, "Offset", "0,0")[:2]
        boxes = [[at % columns * width, at // columns * height, width, height, *offset] for at in range(count)]
    return [
        Cel(
            Packed((x, y, w, h), 0, (0, 0), (w, h)).picture(sheet.source, sheet, budget),
            (across - w // 2, down - h // 2),
        )
        for x, y, w, h, across, down in boxes
    ]


def _units_using(picture: Path) -> Iterator[tuple[str, dict[str, dict[str, str]]]]:
    """Each unit's sequences that are drawn from the picture, with their keys."""
    folders = list(picture.resolve().parents)[:_FOLDERS_UP]
    files = [file for folder in folders for file in sorted(folder.glob("sequences/*.yaml"))] + sorted(
        folders[0].glob("*.yaml")
    )
    units: dict[str, _Node] = {}
    for file in dict.fromkeys(files):
        with contextlib.suppress(ReconError):
            units |= {name: _merged(units.get(name), node) for name, node in _parsed(file).children.items()}
    resolved: dict[str, _Node | None] = {}
    for unit in (unit for unit in units if not unit.startswith("^")):  # Those are only there to be inherited.
        children = _inherited(unit, units, resolved).children
        defaults = children.get("Defaults", _Node()).values
        sequences = {name: defaults | own.values for name, own in children.items() if name != "Defaults"}
        if own := {
            name: keys for name, keys in sequences.items() if Path(keys.get("Filename", "")).name == picture.name
        }:
            yield unit, own


def _inherited(name: str, units: Mapping[str, _Node], resolved: dict[str, _Node | None]) -> _Node:
    """A unit with each `Inherits` or `Inherits@TAG` replaced by the unit that it names. A circle adds nothing."""
    if name in units and name not in resolved:
        resolved[name], node = None, _Node()
        for key, child in units[name].children.items():
            is_parent = key.partition("@")[0] == "Inherits"
            node = _merged(node, _inherited(child.value, units, resolved) if is_parent else _Node("", {key: child}))
        resolved[name] = node
    return resolved.get(name) or _Node()


def _merged(earlier: _Node | None, later: _Node) -> _Node:
    """A later key beats an earlier one, and `-Key` removes it."""
    if earlier is None:
        return later
    children = dict(earlier.children)
    for key, child in later.children.items():
        if key.startswith("-"):
            children.pop(key[1:], None)
        else:
            children[key] = _merged(children.get(key, _Node()), child)
    return _Node(later.value or earlier.value, children)


def _clip(title: str, keys: dict[str, str], cels: Sequence[Cel], budget: limits.Budget) -> SpriteClip:
    def is_set(key: str) -> bool:
        return keys.get(key, "").lower() == "true"

    facings, start = number_in(keys, "Facings", 1), number_in(keys, "Start", 0)
    numbers = numbers_in(keys, "Frames") if "Frames" in keys else range(start, len(cels))
    if not facings:
        raise WrongValueError("'Facings' is 0, and must be at least 1")
    length = len(numbers) // abs(facings) if keys.get("Length") == "*" else number_in(keys, "Length", 1)
    stride, offset = number_in(keys, "Stride", length), [*numbers_in(keys, "Offset", "0,0"), 0]
    shadows = number_in(keys, "ShadowStart", -1)
    budget.spend(abs(length * facings))
    frames: list[dict[str, Cel]] = [{} for _ in range(length)]
    for facing in range(abs(facings)):
        name = direction_at(180 - 360 * facing / facings) if abs(facings) > 1 else UNKNOWN
        for step, frame in enumerate(frames):
            place = step * abs(facings) + facing if is_set("Transpose") else facing * stride + step
            cel = _frame(
                cels, numbers[place] if 0 <= place < len(numbers) else len(cels), "'Start', 'Length' and 'Facings'"
            )
            if shadows >= 0:
                cel = _over_shadow(cel, _frame(cels, numbers[place] - start + shadows, "'ShadowStart'"))
            cel = _flipped(cel, across=is_set("FlipX"), down=is_set("FlipY"))
            frame[name] = Cel(cel.picture, (cel.corner[0] + offset[0], cel.corner[1] + offset[1]))
    if not frames:
        raise WrongValueError("'Length' gives no frames")
    seconds = length * max(number_in(keys, "Tick", _TICK), 0) / 1000
    return SpriteClip(title, tuple(frames), seconds or None, BACK_AND_FORTH if is_set("Reverses") else None)


def _frame(cels: Sequence[Cel], number: int, keys: str) -> Cel:
    if not 0 <= number < len(cels):
        raise WrongValueError(f"by {keys} it runs past the sheet's {len(cels)} frames")
    return cels[number]


def _flipped(cel: Cel, *, across: bool, down: bool) -> Cel:
    """About the unit's place, so that the frame's own offset is negated too."""
    picture, (left, top) = cel.picture.changed(lambda grid: grid[:: 1 - 2 * down, :: 1 - 2 * across]), cel.corner
    width, height = picture.size
    return Cel(picture, (-left - 2 * (width // 2) if across else left, -top - 2 * (height // 2) if down else top))


def _over_shadow(body: Cel, shadow: Cel) -> Cel:
    low = np.minimum(body.corner, shadow.corner)
    size = np.maximum(np.add(body.corner, body.picture.size), np.add(shadow.corner, shadow.picture.size)) - low
    limits.check_canvas(body.picture.source, *size.tolist())
    upper, lower = (cel.picture.window(*(low - cel.corner).tolist(), *size.tolist()) for cel in (body, shadow))
    dark = (lower.rgba[..., 3:] > 0) * np.array([0, 0, 0, _SHADOW_ALPHA], np.uint8)
    rgba = frozen_copy(np.where(upper.rgba[..., 3:] > 0, upper.rgba, dark))
    return Cel(replace(upper, rgba=rgba, indices=None), (int(low[0]), int(low[1])))
