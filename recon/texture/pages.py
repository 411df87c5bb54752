"""The textures of many poses on one picture, so that a flipbook needs one material."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from recon.base.arrays import Array

_LARGEST_SIDE = 8192  # px: what every desktop and recent phone can load


@dataclass(frozen=True, eq=False)
class Pages:
    pictures: list[Array]  # more than one only if the largest is too small
    places: list[tuple[int, Array]]  # each texture's page, and its texture coordinates there


def onto_pages(textures: Sequence[Array], uvs: Sequence[Array]) -> Pages:
    """Shelve the used part of each texture, tallest first. A lone texture stays as it is."""
    if len(textures) == 1:
        return Pages([textures[0]], [(0, uvs[0])])
    texels = [uv * np.array(texture.shape[1::-1], float) for texture, uv in zip(textures, uvs, strict=True)]
    used = [np.ceil(places.reshape(-1, 2).max(axis=0)).astype(int) + 1 for places in texels]
    pieces = [texture[:rows, :columns] for texture, (columns, rows) in zip(textures, used, strict=True)]
    sizes = np.array([piece.shape[1::-1] for piece in pieces]) + 1
    width = max(min(1 << int(np.sqrt(sizes.prod(axis=1).sum())).bit_length(), _LARGEST_SIDE), int(sizes[:, 0].max()))
    corners, heights, x, y = {}, [0], 0, 0
    for index in np.argsort(-sizes[:, 1], kind="stable").tolist():
        columns, rows = sizes[index].tolist()
        if x + columns > width:
            x, y = 0, heights[-1]
        if y and y + rows > _LARGEST_SIDE:
            x, y, heights = 0, 0, [*heights, 0]
        corners[index] = len(heights) - 1, x, y
        x, heights[-1] = x + columns, max(heights[-1], y + rows)
    pictures = [np.zeros((height + -height % 4, width, textures[0].shape[2]), np.uint8) for height in heights]
    places = []
    for index, piece in enumerate(pieces):
        page, x, y = corners[index]
        pictures[page][y : y + piece.shape[0], x : x + piece.shape[1]] = piece
        places.append((page, (texels[index] + (x, y)) / pictures[page].shape[1::-1]))
    return Pages(pictures, places)
