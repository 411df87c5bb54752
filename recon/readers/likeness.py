"""Telling a figure that turns from one that only moves, by how much one picture differs from the next."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from recon.base.arrays import Array
from recon.sprites.pictures import Picture

STILL = 0.12  # a change under this is breathing or flicker, and no turn
_WHOLLY_OTHER = 64  # colour levels by which a pixel has changed in full


def change_along(runs: Sequence[Sequence[Picture]]) -> float:
    """The median change from each picture to the next in its run: 0 for none, up to about 1."""
    pairs = [pair for run in runs[:: len(runs) // 8 + 1] for pair in pairwise(run[:9])]
    changes = [_change(first, second) for first, second in pairs if not (first.is_empty or second.is_empty)]
    return float(np.median(changes)) if changes else 0.0


def _change(first: Picture, second: Picture) -> float:
    width, height = np.maximum(first.size, second.size)

    def placed(picture: Picture) -> Array:
        left, top = (picture.size[0] - width) // 2, picture.size[1] - height
        rgba = picture.window(left, top, width, height).rgba.astype(np.int16)
        pixels: Array = np.where(rgba[..., 3:] > 127, rgba, 0)
        return pixels

    one, other = placed(first), placed(second)
    shown = (one[..., 3] > 0) | (other[..., 3] > 0)
    return float(np.minimum(np.abs(one - other)[shown].max(axis=1) / _WHOLLY_OTHER, 1).sum() / max(shown.sum(), 1))
