"""Art that was enlarged by repeating its pixels."""

from collections.abc import Sequence

import numpy as np

from recon.arrays import frozen_copy
from recon.errors import ReconError
from recon.sprites.sprite_set import Frame

_LARGEST = 8
_LEAST_DETAIL = 7  # lines on which the colour changes, each way: a plain block proves nothing


def find_enlargement(frames: Sequence[Frame]) -> int:
    """The largest factor by which every frame's changes of colour, and every size and corner, divide."""
    factor, detail = 0, 0
    for frame in frames:
        rgba = frame.picture.rgba
        pixels = np.ascontiguousarray(rgba).view(np.uint32)[..., 0] * (rgba[..., 3] > 0)
        changes = [np.flatnonzero((layer[1:] != layer[:-1]).any(axis=1)) + 1 for layer in (pixels, pixels.T)]
        factor = int(np.gcd.reduce([factor, *frame.corner, *frame.picture.size, *changes[0], *changes[1]]))
        detail = max(detail, min(map(len, changes)))
        if factor == 1:
            break
    return factor if factor <= _LARGEST and detail >= _LEAST_DETAIL else 1


def reduced(frame: Frame, factor: int) -> Frame:
    picture = frame.picture
    if min(picture.size) < factor:
        raise ReconError(f"{picture.source}: is smaller than one pixel enlarged {factor} times; check --enlargement")

    small = picture.changed(lambda layer: frozen_copy(layer[factor // 2 :: factor, factor // 2 :: factor]))
    return Frame(small, (frame.corner[0] // factor, frame.corner[1] // factor))
