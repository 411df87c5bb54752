"""The timelines behind a sheet that Aseprite exported. Only the frames' names tell its files, tags and layers apart."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial

import numpy as np
from PIL import Image

from recon.base.arrays import frozen_copy
from recon.base.errors import ReconError
from recon.readers.packing import Json, WrongValueError
from recon.readers.timeline import Tag, Timeline, check_range
from recon.sprites import limits
from recon.sprites.clips import Cel
from recon.sprites.pictures import Picture

_NAME = re.compile(
    r"(?P<title>.*?)(?: \((?P<layer>.*)\))?(?: #(?P<tag>.*?))?(?: (?P<frame>\d{1,9}))?\.ase(?:prite)?", re.DOTALL
)

Runs = dict[str, dict[int, Cel]]  # by layer and frame


@dataclass(frozen=True)
class _Name:
    title: str
    layer: str
    tag: str
    frame: int | None


def timelines_in(
    source: object, meta: Json, names: Sequence[str], cels: Sequence[Cel]
) -> tuple[list[Timeline], list[str]]:
    """With warnings. There are none if the sheet has neither tags nor layers."""
    tags = [_tag(item) for item in meta.get("frameTags") or []]
    parsed = _parsed(names, [str(layer["name"]) for layer in meta.get("layers") or []])
    if not tags and not any(name.layer for name in parsed):
        return [], []
    runs: dict[tuple[str, str], Runs] = defaultdict(lambda: defaultdict(dict))
    for name, cel in zip(parsed, cels, strict=True):
        run = runs[name.title, name.tag][name.layer]
        if (frame := len(run) if name.frame is None else name.frame) in run:
            raise ReconError(f"{source}: has two layers named '{name.layer}'; rename one, and export it again")
        run[frame] = cel
    titles = list(dict.fromkeys(title for title, _ in runs))
    timelines, warnings = [], []
    for title, own in zip(titles, _by_file(source, tags, len(titles)), strict=True):
        layers: Runs = defaultdict(dict)
        starts = {tag: _lay_after(layers, run) for (other, tag), run in runs.items() if other == title}
        count = max(max(run) for run in layers.values()) + 1
        limits.Budget(source).spend(count * len(layers))
        if "" not in starts:  # Split by tag, so the ranges no longer hold.
            known = {tag.name: tag for tag in own}
            own = [
                replace(known.get(name, Tag(name, 0, 0)), first=first, last=last)
                for name, (first, last) in starts.items()
            ]
        warnings += [warning for tag in own for warning in check_range(source, tag, count)]
        timelines.append(
            Timeline(title if len(titles) > 1 else "", dict.fromkeys(layers, True), own, partial(_drawn, layers, count))
        )
    return timelines, warnings


def _tag(item: Json) -> Tag:
    way = str(item.get("direction", "forward"))
    first, last, repeat = _whole(item["from"]), _whole(item["to"]), max(_whole(item.get("repeat") or 0), 0)
    return Tag(str(item["name"]), first, last, way.endswith("reverse"), way.startswith("pingpong"), repeat)


def _whole(value: str | float) -> int:
    if not float(value).is_integer():
        raise WrongValueError(f"a tag has {value} where a whole number belongs")
    return int(float(value))


def _parsed(names: Sequence[str], layers: Sequence[str]) -> list[_Name]:
    """By Aseprite's own pattern. In any other, only the name of a layer is looked for."""
    found = [match for name in names if (match := _NAME.fullmatch(name))]
    is_split = len({match["layer"] for match in found}) > 1
    if len(found) == len(names):
        return [
            _Name(
                match["title"], match["layer"] or "" if is_split else "", match["tag"] or "", int(match["frame"] or 0)
            )
            for match in found
        ]
    owners = [max((layer for layer in layers if layer in name), key=len, default="") for name in names]
    return [_Name("", owner if all(owners) and len(set(owners)) > 1 else "", "", None) for owner in owners]


def _by_file(source: object, tags: Sequence[Tag], files: int) -> list[list[Tag]]:
    """Each file's tags count from its own first frame, and all are listed together."""
    groups: list[list[Tag]] = [[]]
    for tag in tags:
        last = groups[-1][-1:]
        if files > 1 and last and (tag.first, -tag.last) <= (last[0].first, -last[0].last):
            groups.append([])
        groups[-1].append(tag)
    if tags and len(groups) != files:
        raise ReconError(f"{source}: holds {files} files, and does not say whose tags are which; export each by itself")
    return groups if tags else [[] for _ in range(files)]


def _lay_after(layers: Runs, more: Runs) -> tuple[int, int]:
    """Add `more` at the end of the timeline. Gives its first and last frames there."""
    start = max((max(run) + 1 for run in layers.values()), default=0)
    for layer, run in more.items():
        layers[layer] |= {start + frame: cel for frame, cel in run.items()}
    return start, start + max(max(run) for run in more.values())


def _drawn(layers: Mapping[str, Mapping[int, Cel]], count: int, names: Sequence[str]) -> list[Cel]:
    """A frame that was left out of the export is empty."""
    any_cel = next(iter(next(iter(layers.values())).values()))
    blank = replace(any_cel, picture=any_cel.picture.changed(np.zeros_like))
    frames = []
    for frame in range(count):
        first, *others = [layers[name][frame] for name in names if frame in layers.get(name, ())] or [blank]
        image = Image.fromarray(first.picture.rgba)
        for cel in others:
            image = Image.alpha_composite(image, Image.fromarray(cel.picture.window(0, 0, *image.size).rgba))
        stacked = Picture(frozen_copy(np.asarray(image)), first.picture.source, seconds=first.picture.seconds)
        frames.append(Cel(stacked if others else first.picture, first.corner))
    return frames
