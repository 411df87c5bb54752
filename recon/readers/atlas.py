"""Aseprite and TexturePacker JSON, as a hash, an array, a multi-atlas or a PixiJS multi-pack."""

import json
import re
from collections.abc import Sequence
from pathlib import Path, PurePosixPath

from recon.base.errors import ReconError
from recon.readers.aseprite_export import timelines_in
from recon.readers.decoding import PICTURE_SUFFIXES, check_headers, read_sprite
from recon.readers.named import Named, read_named
from recon.readers.packing import Json, Packed, WrongValueError, decimal_in, file_beside, read_json, reading_values
from recon.readers.timeline import ground_among, read_timelines
from recon.settings.groups import ReadOptions
from recon.sprites import limits
from recon.sprites.clips import Cel
from recon.sprites.limits import read_limited
from recon.sprites.pictures import Picture
from recon.sprites.reading import Reading

_PRESETS = (0, 0.5, 1)  # A pivot made of these is what the packer put there, and says nothing of the ground.
_MOST_PACKS = 256


def read_atlas(path: Path, options: ReadOptions) -> Reading:
    tree = read_json(path)
    if not isinstance(tree, dict) or not (tree.get("frames") or tree.get("textures")):
        raise ReconError(
            f"{path}: lists no frames; pass the JSON that Aseprite or TexturePacker wrote beside its picture"
        )
    with reading_values(path):
        return _read(path, tree, options)


def names_frames(path: Path) -> bool:
    """Whether a JSON file looks like an atlas's."""
    try:
        return b'"frames"' in read_limited(path)
    except ReconError:
        return True  # Reading it will say what is wrong.


def files_of(path: Path) -> list[Path]:
    """Its pictures and, if it is the first of a multi-pack, the other pages' files."""
    with reading_values(path):
        tree = read_json(path)
        pages = tree.get("textures") or [tree.get("meta") or {}]
        pictures = [file_beside(path, page["image"]) for page in pages if page.get("image")]
    return pictures + [other for other in other_packs(path) if other > path]


def other_packs(path: Path) -> list[Path]:
    """The files of the other pages, if this is one of a PixiJS multi-pack."""
    if b'"related_multi_packs"' not in read_limited(path):
        return []
    with reading_values(path):
        names = read_json(path)["meta"]["related_multi_packs"]
        if len(names) > _MOST_PACKS:
            raise ReconError(f"{path}: has over {_MOST_PACKS} pages, the limit for a multi-pack; pack fewer characters")
        return [other for other in dict.fromkeys(file_beside(path, name) for name in names) if other != path]


def _read(path: Path, tree: Json, options: ReadOptions) -> Reading:
    meta, budget = tree.get("meta") or {}, limits.Budget(path)
    trees = {path: tree} | {other: read_json(other) for other in other_packs(path)}
    names: list[str] = []
    pictures, anchors = [], []
    pages = [
        (file, file_beside(file, str(page.get("image") or file.stem + ".png")), page["frames"])
        for file, own in trees.items()
        for page in own.get("textures") or [{**(own.get("meta") or {}), "frames": own["frames"]}]
    ]
    check_headers(path, (image for _, image, _ in pages))
    for file, image, frames in pages:
        sheet = read_sprite(image, options)
        for name, record in _records(frames):
            with reading_values(f"{file}: {name}"):
                seconds = (decimal_in(record, "duration") if record.get("duration") else 0) / 1000
                pictures.append(_packed(record).picture(f"{file}: {name}", sheet, budget, seconds))
                anchors.append(_anchor(record, pictures[-1]))
            names.append(name)
    if not names:
        raise ReconError(f"{path}: names none of its frames; export it again")
    anchored = all(anchors) and any(anchor != anchors[0] for anchor in anchors)
    cels = [
        Cel(picture, (-round(anchor[0]), -round(anchor[1])) if anchored and anchor else (0, 0))
        for picture, anchor in zip(pictures, anchors, strict=True)
    ]
    timelines, warnings = timelines_in(path, meta, names, cels)
    animations = {name: members for own in trees.values() for name, members in (own.get("animations") or {}).items()}
    if timelines:
        reading = read_timelines(str(path), timelines, options)
    else:
        reading = read_named(str(path), _named(animations, dict(zip(names, cels, strict=True))), options)
    reading.warnings += warnings
    reading.anchored = anchored
    reading.metadata["pivot"] = _slice_pivot(meta) or (anchors[0] if all(anchors) and not anchored else None)
    return reading


def _records(frames: Json | list[Json]) -> list[tuple[str, Json]]:
    if isinstance(frames, dict):
        return list(frames.items())
    return [(str(item["filename"]), item) for item in frames if "filename" in item]


def _whole(table: Json, keys: Sequence[str]) -> list[int]:
    for key in keys:
        if isinstance(table[key], bool | str) or not decimal_in(table, key).is_integer():
            raise WrongValueError(f"'{key}' is {json.dumps(table[key])[:40]}, and must be a whole number")
    return [int(table[key]) for key in keys]


def _packed(record: Json) -> Packed:
    x, y, width, height = _whole(record["frame"], "xywh")
    inner = {"w": width, "h": height} | (record.get("spriteSourceSize") or {"x": 0, "y": 0})
    left, top, wide, high = _whole(inner, "xywh")
    is_rotated = bool(record.get("rotated"))
    if is_rotated and not (width != height and (high, wide) == (width, height)):  # Some packers swap them already.
        width, height = height, width
    elif not is_rotated and width - wide == height - high > 0:  # Aseprite's inner padding is stated nowhere.
        x, y, width, height = x + (width - wide) // 2, y + (height - high) // 2, wide, high
    upright = [height, width] if is_rotated else [width, height]
    across, down = _whole(record["sourceSize"], "wh") if "sourceSize" in record else upright
    return Packed((x, y, width, height), int(is_rotated), (left, top), (across, down))


def _anchor(record: Json, picture: Picture) -> tuple[float, float] | None:
    pivot = record.get("pivot") or record.get("anchor")
    if not pivot or (pivot["x"] in _PRESETS and pivot["y"] in _PRESETS):
        return None
    return round(decimal_in(pivot, "x") * picture.size[0], 2), round(decimal_in(pivot, "y") * picture.size[1], 2)


def _slice_pivot(meta: Json) -> tuple[float, float] | None:
    keys = [(item["name"], key) for item in meta.get("slices") or [] for key in item.get("keys", ()) if "pivot" in key]
    return ground_among(
        [(name, (key["bounds"]["x"] + key["pivot"]["x"], key["bounds"]["y"] + key["pivot"]["y"])) for name, key in keys]
    )


def _named(animations: Json, cels: dict[str, Cel]) -> list[Named]:
    """Runs of frames under the names of their animations; failing those, each under its own."""
    items = [
        Named(PurePosixPath(name), [cels[one] for one in members]) for name, members in animations.items() if members
    ]
    suffixes = "|".join(re.escape(suffix) for suffix in sorted({*PICTURE_SUFFIXES, ".ase", ".aseprite"}))
    return items or [Named(PurePosixPath(re.sub(f"(?i)({suffixes})$", "", name)), [cel]) for name, cel in cels.items()]
