"""What a frame should look like. It is small, so that a character can keep one for every frame until it is checked."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

import numpy as np

from recon.base.arrays import Array
from recon.geometry.camera import Camera
from recon.geometry.masks import bounds, brightest, cut_out
from recon.observe.view import View

BODY, SHOWN, PAINTED, SHADOWY = 1, 2, 4, 8  # A pixel is in the body's mask; not clear; half opaque; perhaps shadow.
_HALF = 128
_DARK = 64  # the brightest channel of a pixel that may be shadow


@dataclass(frozen=True, eq=False)
class TargetView:
    direction: str
    label: str  # the direction that its reader gave it
    camera: Camera
    weight: float
    size: tuple[int, int]  # of the picture, outside which nothing is known
    corner: tuple[int, int]  # of `bits` in it
    bits: Array

    @classmethod
    def of(cls, view: View) -> "TargetView":
        matte, rgba = view.matte, view.matte.picture.rgba
        shown = rgba[..., 3] > 0
        shadowy = (brightest(rgba) < _DARK) | (rgba[..., :3] == matte.shadow_colour).all(axis=2)
        shadowy |= (matte.shadow > 0) & ~matte.doubtful  # The user said so, or it is see-through.
        bits = BODY * matte.body + SHOWN * shown + PAINTED * (rgba[..., 3] >= _HALF) + SHADOWY * shadowy
        left, top, right, bottom = bounds(shown | matte.body)
        kept = bits[top:bottom, left:right].astype(np.uint8)
        return cls(view.direction, matte.label, view.camera, view.weight, matte.picture.size, (left, top), kept)

    def mask(self, bit: int) -> Array:
        """Over the whole picture."""
        return cut_out(self.bits & bit > 0, -self.corner[0], -self.corner[1], *self.size)


@dataclass(frozen=True, eq=False)
class Target:
    views: tuple[TargetView, ...]
    floor: float  # px: the lowest point of what they show, before ground contact
    is_drawn: bool  # whether they cannot all be met
    unexplained: Mapping[str, float] = field(default_factory=dict)  # by direction, the share that the fit missed

    @classmethod
    def of(cls, views: Sequence[View], floor: float, *, is_drawn: bool) -> "Target":
        return cls(tuple(map(TargetView.of, views)), floor, is_drawn)
