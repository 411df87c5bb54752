"""A character in layers, such as a body and its equipment."""

import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np

from recon.base.arrays import frozen_copy
from recon.sprites.clips import Cel, SpriteClip
from recon.sprites.limits import check_canvas
from recon.sprites.pictures import Picture

_SHADOW_ALPHA, _SHADOW_COLOUR = 150, 6  # A pixel up to both is one layer's own shadow.
_GRIPS = {  # by the ends of the words that name such things
    "shield": "shield|buckler",
    "bow": "(?<!el)(?<!rain)bow|slingshot",
    "staff": "staff|spear|pike|halberd",
    "weapon": "sword|dagger|knife|wand|rod|axe|hammer|mace|maul|club|zweihander|gun|rifle|weapon|held",
}


def grip_of(name: str) -> str | None:
    """How a thing of that name is held; None if it is worn. The last word counts most, so a `sword arm` is no sword."""
    words = re.findall("[a-z]+", re.sub("(?<=[a-z])(?=[A-Z])", " ", name).lower())
    if set(words[-1:]) & {"arm", "hand", "belt", "sheath"}:
        return None
    found = (grip for word in reversed(words) for grip, ends in _GRIPS.items() if re.search(f"({ends})s?$", word))
    return next(found, None)


@dataclass(frozen=True, eq=False)
class Layer:
    name: str
    slot: str  # where it is worn; one layer at a time is
    clips: tuple[SpriteClip, ...]

    @property
    def grip(self) -> str | None:
        """How it is held, if it is a stiff thing in a hand."""
        if self.slot in ("main", "off"):
            return grip_of(self.name) or "weapon"
        return grip_of(self.slot) and (grip_of(self.name) or grip_of(self.slot))

    def frames_like(self, clip: SpriteClip) -> tuple[Mapping[str, Cel], ...]:
        """Its frames for `clip`; none if it has no clip of that name and length."""
        same = (other for other in self.clips if other.name == clip.name and len(other.frames) == len(clip.frames))
        return next((other.frames for other in same), ())


@dataclass(frozen=True, eq=False)
class Stack:
    """Layers on one canvas, and the order in which they are drawn. The last three fields are for `parts` alone."""

    layers: tuple[Layer, ...]
    order: Mapping[str, Sequence[str]]  # the slots for each direction, the hindmost first
    bare: tuple[str, ...] = ()  # the layers of the figure whose motion all share
    chosen: tuple[str, ...] = ()  # those that get a mesh
    worn: tuple[str, ...] = ()  # and those of them that show at first

    @property
    def is_dressed(self) -> bool:
        """Whether what is worn makes a whole figure."""
        return {layer.slot for layer in self.only(self.bare).layers} <= {
            layer.slot for layer in self.only(self.worn).layers
        }

    def only(self, names: Collection[str]) -> "Stack":
        by_name = {layer.name: layer for layer in self.layers}
        return Stack(tuple(by_name[name] for name in names), self.order)

    def depth_of(self, layer: Layer) -> float:
        """Its mean place in the order of drawing."""
        return float(np.mean([slots.index(layer.slot) for slots in self.order.values() if layer.slot in slots] or 0))

    def flattened(self, source: str) -> tuple[list[SpriteClip], list[str]]:
        """The first layer's clips with every layer drawn in, and the cause for each that another layer lacks."""
        clips, left_out = [], []
        for clip in self.layers[0].clips:
            if lacking := [layer.name for layer in self.layers if not layer.frames_like(clip)]:
                cause = f"layer '{lacking[0]}' lacks the frames of clip '{clip.name}'"
                left_out.append(f"{cause}; name the other clips with --clip, or the other layers with --layers")
            else:
                clips.append(self.drawn(source, clip))
        return clips, left_out

    def drawn(self, source: str, clip: SpriteClip) -> SpriteClip:
        """`clip` with the pictures of the layers that have its frames."""
        runs = [(layer.slot, run) for layer in self.layers if (run := layer.frames_like(clip))]
        frames: list[dict[str, Cel]] = [{} for _ in clip.frames]
        for number, frame in enumerate(frames):
            for direction, slots in self.order.items():
                cels = [run[number].get(direction) for slot in slots for own, run in runs if own == slot]
                if any(cels):
                    frame[direction] = over_one_another(source, [cel for cel in cels if cel])
        return replace(clip, frames=tuple(frames))


def first_in_each_slot(layers: Sequence[Layer]) -> tuple[str, ...]:
    return tuple(
        layer.name for number, layer in enumerate(layers) if layer.slot not in (one.slot for one in layers[:number])
    )


def over_one_another(source: str, cels: Sequence[Cel]) -> Cel:
    """The cels in order, and all over one shadow. Shadows laid on each other would look like body."""
    corners = np.array([cel.corner for cel in cels])
    low = corners.min(axis=0)
    width, height = (corners + [cel.picture.size for cel in cels]).max(axis=0) - low
    check_canvas(source, width, height)
    paint = np.zeros((height, width, 4), np.float32)  # premultiplied
    shadow = np.zeros((height, width), np.float32)
    for cel, (left, top) in zip(cels, corners - low, strict=True):
        rgba = cel.picture.rgba
        where = np.s_[top : top + rgba.shape[0], left : left + rgba.shape[1]]
        is_shadow = (rgba[..., 3] <= _SHADOW_ALPHA) & (rgba[..., :3].max(axis=2) <= _SHADOW_COLOUR)
        alpha = (rgba[..., 3] * ~is_shadow / np.float32(255))[..., None]
        shadow[where] = np.maximum(shadow[where], rgba[..., 3] * is_shadow)
        paint[where] = paint[where] * (1 - alpha) + np.dstack([rgba[..., :3], np.full(is_shadow.shape, 255)]) * alpha
    paint[..., 3] += (1 - paint[..., 3] / 255) * shadow
    paint[..., :3] *= 255 / np.maximum(paint[..., 3:], 1)
    picture = Picture(frozen_copy(np.rint(paint).clip(0, 255).astype(np.uint8)), source)
    return Cel(replace(picture, seconds=cels[0].picture.seconds), (int(low[0]), int(low[1])))
