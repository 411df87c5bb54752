"""A character in layers, such as a body and its equipment."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np

from recon.base.arrays import frozen_copy
from recon.sprites.clips import Cel, SpriteClip
from recon.sprites.limits import check_canvas
from recon.sprites.pictures import Picture

_SHADOW_ALPHA, _SHADOW_COLOUR = 150, 6  # A pixel up to both is one layer's own shadow.


@dataclass(frozen=True, eq=False)
class Layer:
    name: str
    slot: str  # where it is worn
    clips: tuple[SpriteClip, ...]


@dataclass(frozen=True, eq=False)
class Stack:
    """Layers on one canvas, and the order in which they are drawn."""

    layers: tuple[Layer, ...]
    order: Mapping[str, Sequence[str]]  # the slots for each direction, the hindmost first

    def flattened(self, source: str) -> tuple[list[SpriteClip], list[str]]:
        """The first layer's clips with every layer drawn in, and a warning for each that another layer lacks."""
        clips, warnings = [], []
        for clip in self.layers[0].clips:
            runs = {layer: _frames_like(clip, layer) for layer in self.layers}
            if lacking := [layer.name for layer, run in runs.items() if not run]:
                warnings.append(f"left out clip '{clip.name}', whose frames {lacking[0]} does not match")
                continue
            slots = [layer.slot for layer in runs]
            frames = [dict(zip(slots, frame, strict=True)) for frame in zip(*runs.values(), strict=True)]
            clips.append(replace(clip, frames=tuple(self._drawn(source, frame) for frame in frames)))
        return clips, warnings

    def _drawn(self, source: str, by_slot: Mapping[str, Mapping[str, Cel]]) -> dict[str, Cel]:
        frame = {}
        for direction, slots in self.order.items():
            if cels := [by_slot[slot][direction] for slot in slots if direction in by_slot.get(slot, ())]:
                frame[direction] = _over_one_another(source, cels)
        return frame


def _frames_like(clip: SpriteClip, layer: Layer) -> tuple[Mapping[str, Cel], ...]:
    """The layer's frames for `clip`; none if it has no clip of that name and length."""
    same = (other for other in layer.clips if other.name == clip.name and len(other.frames) == len(clip.frames))
    return next((other.frames for other in same), ())


def _over_one_another(source: str, cels: Sequence[Cel]) -> Cel:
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
    return Cel(picture, (int(low[0]), int(low[1])))
