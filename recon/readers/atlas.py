"""Aseprite and TexturePacker JSON, as a hash, an array or a multi-atlas."""

import contextlib
import json
import math
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path, PurePosixPath
from typing import Any

import numpy as np

from recon.base.errors import ReconError
from recon.base.files import read_text
from recon.readers.decoding import PICTURE_SUFFIXES, read_sprite
from recon.readers.named import Named, read_named
from recon.settings.groups import ReadOptions
from recon.sprites import limits
from recon.sprites.clips import Cel
from recon.sprites.limits import read_limited
from recon.sprites.pictures import Picture
from recon.sprites.reading import Reading

Json = dict[str, Any]
_PRESETS = (0, 0.5, 1)  # A pivot made of these is what the packer put there, and says nothing of the ground.


def read_atlas(path: Path, options: ReadOptions) -> Reading:
    try:
        tree = json.loads(read_text(path))
    except (ValueError, RecursionError) as error:
        raise ReconError(f"{path}: is not valid JSON ({error}); export it again") from error
    if not isinstance(tree, dict) or not (tree.get("frames") or tree.get("textures")):
        raise ReconError(
            f"{path}: lists no frames; pass the JSON that Aseprite or TexturePacker wrote beside its picture"
        )
    with _reading(path):
        return _read(path, tree, options)


def names_frames(path: Path) -> bool:
    """Whether a JSON file looks like an atlas's."""
    try:
        return b'"frames"' in read_limited(path)
    except ReconError:
        return True  # Reading it will say what is wrong.


@contextlib.contextmanager
def _reading(what: object) -> Iterator[None]:
    try:
        yield
    except (KeyError, TypeError, ValueError, AttributeError, OverflowError) as error:
        cause = f"lacks {error}" if isinstance(error, KeyError) else f"has a value of the wrong kind ({error})"
        raise ReconError(f"{what}: {cause}; export it again") from error


def _read(path: Path, tree: Json, options: ReadOptions) -> Reading:
    meta, budget = tree.get("meta") or {}, limits.Budget(path)
    names: list[str] = []
    pictures, anchors = [], []
    for page in tree.get("textures") or [{**meta, "frames": tree["frames"]}]:
        sheet, listed = read_sprite(_image_path(path, page.get("image")), options), page["frames"]
        found = (
            listed.items()
            if isinstance(listed, dict)
            else [(item["filename"], item) for item in listed if "filename" in item]
        )
        names += [str(name) for name, _ in found]
        for name, record in found:
            with _reading(f"{path}: {name}"):
                pictures.append(_unpacked(f"{path}: {name}", record, sheet, budget))
                anchors.append(_anchor(record, pictures[-1]))
    if not names:
        raise ReconError(f"{path}: names none of its frames; export it again")
    anchored = all(anchors) and any(anchor != anchors[0] for anchor in anchors)
    frames = [
        Cel(picture, (-round(anchor[0]), -round(anchor[1])) if anchored and anchor else (0, 0))
        for picture, anchor in zip(pictures, anchors, strict=True)
    ]
    pivot = _slice_pivot(meta) or (anchors[0] if all(anchors) and not anchored else None)
    warnings: list[str] = []
    reading = read_named(str(path), _named(path, tree, names, frames, warnings), options)
    reading.warnings += warnings
    reading.anchored = anchored
    reading.metadata["pivot"] = pivot
    return reading


def _image_path(path: Path, written: object) -> Path:
    relative = PurePosixPath(str(written or path.stem + ".png").replace("\\", "/"))
    for candidate in (path.parent / relative, path.parent / relative.name):
        if candidate.is_file():
            return candidate
    raise ReconError(f"{path}: its picture {relative.name} was not found; put it beside this file")


def _whole(table: Json, keys: Sequence[str]) -> list[int]:
    if any(isinstance(table[key], bool | str) or table[key] != int(table[key]) for key in keys):
        raise ValueError(f"{', '.join(keys)} must be whole numbers")
    return [int(table[key]) for key in keys]


def _unpacked(label: str, record: Json, sheet: Picture, budget: limits.Budget) -> Picture:
    """The frame on its original canvas."""
    x, y, width, height = _whole(record["frame"], "xywh")
    inner = record.get("spriteSourceSize") or {"x": 0, "y": 0, "w": width, "h": height}
    is_swapped_already = width != height and (inner.get("h"), inner.get("w")) == (width, height)
    across, down = (height, width) if record.get("rotated") and not is_swapped_already else (width, height)
    if min(x, y, across, down) < 0 or x + across > sheet.size[0] or y + down > sheet.size[1]:
        raise ReconError(
            f"{label}: its rectangle is not inside {sheet.source} ({sheet.size[0]} x {sheet.size[1]} px); "
            "check that the picture belongs to this file"
        )
    piece = sheet.window(x, y, across, down)
    piece = piece.changed(np.rot90) if record.get("rotated") else piece
    left, top = _whole(inner, "xy")
    size = _whole(record["sourceSize"], "wh") if "sourceSize" in record else list(piece.size)
    if min(size) < 1:
        raise ValueError("a frame's size must be positive")
    limits.check_canvas(label, size[0], size[1])
    budget.spend(1, size[0] * size[1])
    seconds = float(record.get("duration") or 0) / 1000
    return replace(
        piece.window(-left, -top, size[0], size[1]), source=label, seconds=seconds if 0 < seconds < math.inf else None
    )


def _anchor(record: Json, picture: Picture) -> tuple[float, float] | None:
    pivot = record.get("pivot") or record.get("anchor")
    if not pivot or (pivot["x"] in _PRESETS and pivot["y"] in _PRESETS):
        return None
    return round(float(pivot["x"]) * picture.size[0], 2), round(float(pivot["y"]) * picture.size[1], 2)


def _slice_pivot(meta: Json) -> tuple[float, float] | None:
    """The pivot of the slice named for it, else of the first that has one."""
    slices = sorted(
        meta.get("slices") or [], key=lambda item: not re.search("(?i)pivot|origin|anchor|feet|ground", item["name"])
    )
    key = next((key for item in slices for key in item["keys"] if "pivot" in key), None)
    return None if key is None else (key["bounds"]["x"] + key["pivot"]["x"], key["bounds"]["y"] + key["pivot"]["y"])


def _named(path: Path, tree: Json, names: list[str], frames: list[Cel], warnings: list[str]) -> list[Named]:
    """Runs of frames under the names of their tags or animations; failing those, each under its own."""
    items = []
    for tag in (tree.get("meta") or {}).get("frameTags") or []:
        first, last = _whole(tag, ["from", "to"])
        if not 0 <= first <= last or first >= len(frames):
            raise ReconError(
                f"{path}: tag '{tag['name']}' covers frames {first} to {last}, but there are only {len(frames)}; "
                "export it again with every frame, empty ones too"
            )
        if last >= len(frames):
            warnings.append(
                f"tag '{tag['name']}' runs to frame {last}, past the last; it was cut short. Export empty frames too"
            )
        way = str(tag.get("direction", "forward"))
        loop = "back and forth" if way.startswith("pingpong") else "once" if str(tag.get("repeat")) == "1" else "loop"
        items.append(
            Named(PurePosixPath(tag["name"]), frames[first : last + 1][:: -1 if way.endswith("reverse") else 1], loop)
        )
    by_name = dict(zip(names, frames, strict=True))
    for name, members in (tree.get("animations") or {}).items():
        items += [Named(PurePosixPath(name), [by_name[member] for member in members])] if members else []
    suffixes = "|".join(re.escape(suffix) for suffix in sorted({*PICTURE_SUFFIXES, ".ase", ".aseprite"}))
    return items or [
        Named(PurePosixPath(re.sub(f"(?i)({suffixes})$", "", name)), [frame]) for name, frame in by_name.items()
    ]
