"""Art that was enlarged by repeating its pixels."""

from collections.abc import Sequence

import numpy as np

from recon.base.arrays import frozen_copy
from recon.base.errors import ReconError
from recon.sprites.clips import Cel
from recon.sprites.pictures import Picture

_LARGEST = 8
_LEAST_DETAIL = 7  # lines on which the colour changes, each way: a plain block proves nothing


def find_enlargement(cels: Sequence[Cel]) -> int:
    """The largest factor by which every frame's changes of colour, and every size and corner, divide."""
    factor, detail = 0, 0
    for cel in cels:
        rgba, (left, top) = cel.picture.trimmed()
        pixels = np.ascontiguousarray(rgba).view(np.uint32)[..., 0] * (rgba[..., 3] > 0)
        changes = [np.flatnonzero((layer[1:] != layer[:-1]).any(axis=1)) + 1 for layer in (pixels, pixels.T)]
        factor = int(np.gcd.reduce([factor, *cel.corner, *cel.picture.size, *changes[0] + top, *changes[1] + left]))
        detail = max(detail, min(map(len, changes)))
        if factor == 1:
            break
    return factor if factor <= _LARGEST and detail >= _LEAST_DETAIL else 1


def refuse_too_small(picture: Picture, factor: int) -> None:
    if min(picture.size) < factor:
        raise ReconError(f"{picture.source}: is smaller than one pixel enlarged {factor} times; check --enlargement")


def reduced(cel: Cel, factor: int) -> Cel:
    small = cel.picture.changed(lambda layer: frozen_copy(layer[factor // 2 :: factor, factor // 2 :: factor]))
    return Cel(small, (cel.corner[0] // factor, cel.corner[1] // factor))
