"""Godot's SpriteFrames, in a .tres or a .tscn."""

import re
from dataclasses import dataclass, field, replace
from pathlib import Path, PurePosixPath
from typing import Any

import numpy as np

from recon.base.errors import ReconError
from recon.base.files import is_file, read_text
from recon.readers.choosing import choose_sprite
from recon.readers.decoding import check_headers, read_sprite
from recon.readers.godot_text import Call, Section, parse_sections
from recon.readers.named import Named, read_named
from recon.readers.packing import Packed, decimal_in, file_beside, number_in, reading_values
from recon.settings.groups import ReadOptions
from recon.settings.values import BACK_AND_FORTH, LOOP, ONCE
from recon.sprites import limits
from recon.sprites.clips import Cel
from recon.sprites.limits import read_limited
from recon.sprites.pictures import Picture
from recon.sprites.reading import Reading

_LOOPS = (ONCE, LOOP, BACK_AND_FORTH)
_USUAL_SPEED = 5.0  # frames a second


@dataclass(frozen=True, eq=False)
class _File:
    path: Path
    sections: list[Section]
    others: dict[Path, "_File"] = field(default_factory=dict)  # the resources that it names, once they are read

    @classmethod
    def read(cls, path: Path) -> "_File":
        limits.check_file(path)
        with reading_values(path):
            return cls(path, parse_sections(read_text(path)))

    def named(self, call: Call) -> Section:
        kind = {"SubResource": "sub_resource", "ExtResource": "ext_resource"}[call.name]
        found = {one.head.get("id"): one for one in self.sections if one.kind == kind}
        return found[call.arguments[0]]

    def file_of(self, section: Section) -> Path:
        """`res://` is the folder of project.godot; without one, any folder above that has the file."""
        written = str(section.head["path"]).removeprefix("res://")
        folders = sorted(self.path.resolve().parents, key=lambda folder: not (folder / "project.godot").is_file())
        return next((folder / written for folder in folders if is_file(folder / written)), None) or file_beside(
            self.path, written
        )

    def followed(self, call: Call) -> tuple["_File", Section | Path]:
        """The resource that a call names, or the picture file."""
        section = self.named(call)
        if section.kind == "sub_resource":
            return self, section
        if (path := self.file_of(section)).suffix.lower() != ".tres":
            return self, path
        if path not in self.others:
            self.others[path] = _File.read(path)
        return self.others[path], {one.kind: one for one in self.others[path].sections}["resource"]

    def page_of(self, call: Call) -> Path:
        """The picture file that holds a texture."""
        file, found = self.followed(call)
        return found if isinstance(found, Path) else file.page_of(found.values["atlas"])


def has_sprite_frames(path: Path) -> bool:
    try:
        return b'type="SpriteFrames"' in (data := read_limited(path)) and b"animations" in data
    except ReconError:
        return True  # Reading it will say what is wrong.


def pictures_of(path: Path) -> list[Path]:
    file = _File.read(path)
    with reading_values(path):
        return [file.file_of(one) for one in file.sections if str(one.head.get("type")).startswith("Texture")]


def read_godot(path: Path, options: ReadOptions) -> Reading:
    file = _File.read(path)
    with reading_values(path):
        nodes = _named_apart([one for one in file.sections if one.kind == "node" and _frames_of(one)])
        calls = {name: call for name, node in nodes.items() if (call := _frames_of(node))}
        own = [one for one in file.sections if one.kind == "resource" and "animations" in one.values]
        if not calls and not own:
            raise ReconError(f"{path}: has no SpriteFrames; pass that resource, or a scene with an AnimatedSprite2D")
        name = choose_sprite(path, calls, options) if len(calls) > 1 else next(iter(calls), "")
        file, resource = file.followed(calls[name]) if calls else (file, own[0])
        if not isinstance(resource, Section):
            raise ReconError(f"{resource}: is a binary resource; save it from Godot as .tres")
        shown = [frame for clip in resource.values["animations"] for frame in _frames_in(clip)]
        check_headers(path, dict.fromkeys(file.page_of(frame["texture"]) for frame in shown if frame["texture"]))
        pace = abs(decimal_in(nodes[name].values, "speed_scale", 1)) or 1 if nodes else 1
        textures = _Textures(options, limits.Budget(path))
        clips = [clip for clip in resource.values["animations"] if any(one["texture"] for one in _frames_in(clip))]
        items = [_clip(file, clip, textures, pace) for clip in clips]
    if not items:
        raise ReconError(f"{path}: its SpriteFrames has no frames; add some in Godot")
    reading = read_named(str(path), items, options)
    reading.metadata["name"] = name if len(calls) > 1 else None
    if len({cel.picture.size for cel in reading.cels}) > 1:  # Godot centres each frame.
        reading.change_cels(lambda cel: replace(cel, corner=(-(cel.picture.size[0] // 2), -(cel.picture.size[1] // 2))))
        reading.anchored, reading.anchor_is_on_ground = True, False
    return reading


def _named_apart(nodes: list[Section]) -> dict[str, Section]:
    """A name is unique only among siblings, so namesakes get their parents' names too."""
    names = [str(node.head["name"]) for node in nodes]
    paths = [PurePosixPath(str(node.head.get("parent", ".")), name) for node, name in zip(nodes, names, strict=True)]
    folded, found = [name.casefold() for name in names], dict[str, Section]()
    for node, path in zip(nodes, paths, strict=True):
        name = "-".join(path.parts) if folded.count(path.name.casefold()) > 1 else path.name
        found[f"{name}-{len(found) + 1}" if name.casefold() in map(str.casefold, found) else name] = node
    return found


def _frames_of(node: Section) -> Call | None:
    call = node.values.get("sprite_frames") or node.values.get("frames")
    return call if isinstance(call, Call) else None


class _Textures:
    """Each picture file is read once."""

    def __init__(self, options: ReadOptions, budget: limits.Budget) -> None:
        self.options, self.budget = options, budget
        self.pages: dict[Path, Picture] = {}

    def picture(self, file: _File, call: Call) -> Picture:
        file, found = file.followed(call)
        if isinstance(found, Path):
            if found not in self.pages:
                self.pages[found] = read_sprite(found, self.options)
            self.budget.spend(1)
            return self.pages[found]
        page = self.picture(file, found.values["atlas"])
        none = Call("Rect2", [0, 0, 0, 0])
        x, y, width, height = map(round, found.values.get("region", none).arguments)
        left, top, wider, higher = map(round, found.values.get("margin", none).arguments)
        width, height = width or page.size[0], height or page.size[1]
        packed = Packed((x, y, width, height), 0, (left, top), (width + wider, height + higher))
        return packed.picture(f"{file.path}: {call.arguments[0]}", page, self.budget)


def _frames_in(clip: dict[str, Any]) -> list[dict[str, Any]]:
    """Godot 3 lists the textures themselves. A frame with none shows nothing for its time."""
    return [frame if isinstance(frame, dict) else {"texture": frame} for frame in clip["frames"]]


def _clip(file: _File, clip: dict[str, Any], textures: _Textures, pace: float) -> Named:
    speed, frames, cels = pace * decimal_in(clip, "speed", _USUAL_SPEED), _frames_in(clip), []
    pictures = [frame["texture"] and textures.picture(file, frame["texture"]) for frame in frames]
    blank = next(filter(None, pictures)).changed(np.zeros_like)
    for frame, picture in zip(frames, pictures, strict=True):
        seconds = decimal_in(frame, "duration", 1) / speed if speed > 0 else 0
        cels.append(Cel(replace(picture or blank, seconds=seconds if 0 < seconds < 1e5 else None)))
    name = re.sub(r"^45(?=[a-z])", "", str(clip["name"]))  # As in 45front_left, where it is no frame's number.
    return Named(PurePosixPath(name), cels, _LOOPS[number_in(clip, "loop", 1)])
