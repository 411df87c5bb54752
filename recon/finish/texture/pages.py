"""The textures of many parts on one picture, so that a flipbook needs one material."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from recon.base.arrays import Array
from recon.geometry.shelves import shelve

_LARGEST_SIDE = 8192  # px: what every desktop and recent phone can load


@dataclass(frozen=True, eq=False)
class Pages:
    pictures: list[Array]  # more than one only if the largest is too small
    places: list[tuple[int, Array]]  # each texture's page, and its texture coordinates there


def onto_pages(textures: Sequence[Array], uvs: Sequence[Array], largest: int | None = None) -> Pages:
    """Shelve the used part of each texture on pages of up to `largest` px a side. A lone texture stays as it is."""
    if len(textures) == 1:
        return Pages([textures[0]], [(0, uvs[0])])
    places_in = [uv * np.array(texture.shape[1::-1], float) for texture, uv in zip(textures, uvs, strict=True)]
    used = [np.ceil(places.reshape(-1, 2).max(axis=0)).astype(int) + 1 for places in places_in]
    pieces = [texture[:rows, :columns] for texture, (columns, rows) in zip(textures, used, strict=True)]
    sizes = np.array([piece.shape[1::-1] for piece in pieces]) + 1
    side = 1 << int(np.sqrt(sizes.prod(axis=1).sum())).bit_length()
    width = max(min(side, largest or _LARGEST_SIDE), int(sizes[:, 0].max()))
    pages, corners, heights = shelve(sizes, width, largest or _LARGEST_SIDE)
    pictures = [np.zeros((height + -height % 4, width, textures[0].shape[2]), np.uint8) for height in heights]
    places = []
    for piece, page, (x, y), own in zip(pieces, pages.tolist(), corners.tolist(), places_in, strict=True):
        pictures[page][y : y + piece.shape[0], x : x + piece.shape[1]] = piece
        places.append((page, np.add(own, (x, y)) / pictures[page].shape[1::-1]))
    return Pages(pictures, places)
