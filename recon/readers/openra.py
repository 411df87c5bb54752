"""OpenRA's PNG sheets. Their frames are described in them or in a YAML file, and their clips in a mod's sequences."""

import contextlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from recon.base.errors import ReconError
from recon.base.files import read_text
from recon.geometry.compass import direction_at
from recon.readers.choosing import choose_sprite
from recon.readers.decoding import read_sprite, texts_in
from recon.readers.packing import Packed, reading_values
from recon.readers.sheets.sheet import read_sheet
from recon.settings.groups import ReadOptions
from recon.settings.values import BACK_AND_FORTH
from recon.sprites import limits
from recon.sprites.clips import UNKNOWN, Cel, SpriteClip
from recon.sprites.pictures import Picture
from recon.sprites.reading import Reading

_FRAME_KEYS = ("FrameSize", "FrameAmount", "Frame[0]")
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
            node = open_nodes[-1][1].children[key.strip()] = _Node(value.strip())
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
    others = [clip.name for clip in clips if len(clip.frames[0]) < most]
    warnings = [f"left out {len(others)} clip(s) with fewer facings: {', '.join(others[:5])}"] if others else []
    clips = [clip for clip in clips if clip.name not in others]
    return Reading(str(picture), clips, warnings, anchored=True, anchor_is_on_ground=False, metadata={"name": name})


def _numbers(text: str) -> list[int]:
    return [round(float(item)) for item in text.replace(";", ",").split(",")]


def _frames(sheet: Picture, keys: dict[str, str]) -> list[Cel]:
    """Each is drawn centred on the unit, and then moved by its offset."""
    boxes: list[list[int]] = []
    budget = limits.Budget(sheet.source)
    while f"Frame[{len(boxes)}]" in keys:
        boxes.append(_numbers(keys[f"Frame[{len(boxes)}]"]))
    if not boxes:
        width, height = (
            _numbers(keys["FrameSize"])
            if "FrameSize" in keys
            else (sheet.size[0] // int(keys["FrameAmount"]), sheet.size[1])
        )
        columns = sheet.size[0] // width
        count = int(keys.get("FrameAmount", columns * (sheet.size[1] // height)))
        limits.Budget(sheet.source).spend(count)
        offset = _numbers(keys.get("Offset", "0,0"))[:2]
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
    for file in files:
        with contextlib.suppress(ReconError):
            for unit, node in _parsed(file).children.items():
                defaults = node.children.get("Defaults", _Node()).values
                sequences = {name: defaults | own.values for name, own in node.children.items() if name != "Defaults"}
                if own := {
                    name: keys
                    for name, keys in sequences.items()
                    if Path(keys.get("Filename", "")).name == picture.name
                }:
                    yield unit, own


def _clip(title: str, keys: dict[str, str], cels: Sequence[Cel], budget: limits.Budget) -> SpriteClip:
    def is_set(key: str) -> bool:
        return keys.get(key, "").lower() == "true"

    facings, start = int(keys.get("Facings", 1)), int(keys.get("Start", 0))
    run = [cels[number] for number in _numbers(keys["Frames"])] if "Frames" in keys else cels[start:]
    length = len(run) // abs(facings) if keys.get("Length") == "*" else int(keys.get("Length", 1))
    stride, (across, down) = int(keys.get("Stride", length)), _numbers(keys.get("Offset", "0,0"))[:2]
    budget.spend(abs(length * facings))
    frames: list[dict[str, Cel]] = [{} for _ in range(length)]
    for facing in range(abs(facings)):
        name = direction_at(180 - 360 * facing / facings) if abs(facings) > 1 else UNKNOWN
        for step, frame in enumerate(frames):
            cel = run[step * abs(facings) + facing if is_set("Transpose") else facing * stride + step]
            picture = cel.picture.changed(lambda grid: grid[:: 1 - 2 * is_set("FlipY"), :: 1 - 2 * is_set("FlipX")])
            frame[name] = Cel(picture, (cel.corner[0] + across, cel.corner[1] + down))
    seconds = length * max(int(keys.get("Tick", _TICK)), 0) / 1000
    return SpriteClip(title, (frames[0], *frames[1:]), seconds or None, BACK_AND_FORTH if is_set("Reverses") else None)
