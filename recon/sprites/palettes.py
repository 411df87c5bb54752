"""Palette files, and indexed pixels made into pictures."""

from pathlib import Path

import numpy as np

from recon.base.arrays import Array, frozen_copy
from recon.base.errors import ReconError
from recon.sprites.limits import read_limited
from recon.sprites.pictures import Picture

CLEAR = -1  # in a grid of indices


def palette_from(data: bytes, source: object) -> Array:
    """The first 256 colours of raw R, G, B bytes."""
    if not data or len(data) % 768:
        raise ReconError(f"{source}: is {len(data)} bytes, but a palette is 768; pass the game's own with --palette")
    return np.frombuffer(data, np.uint8, 768).reshape(256, 3)


def read_translation(path: Path) -> Array:
    data = read_limited(path)
    if len(data) != 256:
        raise ReconError(f"{path}: is {len(data)} bytes, but a .trn file is 256; check --trn")
    table = np.frombuffer(data, np.uint8)
    return np.where(table == 255, 0, table)  # As the engine does.


def indexed_picture(indices: Array, palette: Array, label: str) -> Picture:
    shown = indices != CLEAR
    rgba = np.dstack([palette[indices * shown], 255 * shown]).astype(np.uint8)
    return Picture(frozen_copy(rgba), label, frozen_copy(indices))
