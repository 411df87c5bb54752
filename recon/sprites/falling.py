"""Telling a dropped item, whose height in its picture is height and not depth."""

from collections.abc import Sequence

import numpy as np

from recon.geometry.masks import bounds, brightest
from recon.settings.values import LOOP
from recon.sprites.clips import SpriteClip

FALLS = "falls"  # the name of the finding
_FRAMES = range(3, 40)
_SOLID, _BLACK = 135, 4  # alpha; and the brightest channel of an opaque shadow
_AIRBORNE = 0.7  # of its size, by which its first frame lies above its last


def falls(clips: Sequence[SpriteClip]) -> bool:
    """Whether they are one view of one clip, not a loop, in which something starts in the air and ends lowest."""
    clip = clips[0]
    if len(clips) > 1 or clip.loop == LOOP or len(clip.frames) not in _FRAMES or {*map(len, clip.frames)} != {1}:
        return False
    bottoms, areas = [], []
    for (cel,) in (frame.values() for frame in clip.frames):
        shown = (cel.picture.rgba[..., 3] > _SOLID) & (brightest(cel.picture.rgba) > _BLACK)
        if not shown.any():
            return False
        bottoms.append(cel.corner[1] + bounds(shown)[3])
        areas.append(shown.sum())
    return bool(bottoms[-1] == max(bottoms) and bottoms[-1] - bottoms[0] > _AIRBORNE * np.sqrt(max(areas)))
