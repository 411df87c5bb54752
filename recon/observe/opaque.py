"""Opaque shadows in a colour that the body uses too, judged from one picture. That is a start for the figure in 3D.

The shadow is the lower, exterior part of that colour that lies further from the coloured body than an
outline would. Visors, belts, hair and outlines therefore stay, and so do legs and shoes that hang
from the body into the shadow.
"""

from collections.abc import Sequence

import numpy as np

from recon.base.arrays import Array
from recon.geometry.masks import bounds, brightest, distance_to, grown, pieces
from recon.sprites.pictures import Picture

DARKEST = 40  # the brightest channel that a detected shadow may have
_OUTLINE = 2.1  # px: dark pixels this near to colour may be an outline or a shaded edge
_ALL_ROUND, _BOLDEST = 0.9, 4.5  # the share of the rim that a bolder outline has; and px across its corners, at most
_TALLEST_BOOT = 0.22  # of the height of what is above it
_LEAST_WIDTH = 0.2  # of the figure's height: anything narrower may be a shoe
_LEAST_SHARE = 0.02  # of the figure's lower half that a shadow's colour has
_COMMON = 0.5  # of the commonest dark colour's pixels: a body may be dark, but a shadow is darker
_LEAST_COLOUR = 0.2  # of the pixels: a figure with less that is not the shadow's colour gives no place to start from
_CLEAR_OF_SHADOW = 0.5  # of its height, from the top: what is then taken to be body


def of_colour(picture: Picture, colour: tuple[int, int, int]) -> Array:
    red, green, blue, alpha = np.moveaxis(picture.rgba, 2, 0)
    match: Array = (red == colour[0]) & (green == colour[1]) & (blue == colour[2]) & (alpha > 127)
    return match if picture.shadow_index is None else match & (picture.indices == picture.shadow_index)


def shadow_colour(pictures: Sequence[Picture]) -> tuple[int, int, int] | None:
    """The darkest colour that is common low in the pictures, if any could be a shadow's."""
    dark, total = [np.zeros(0, np.int64)], 0
    for picture in pictures:
        solid = picture.rgba[..., 3] > 127
        if solid.any():
            _, top, _, bottom = bounds(solid)
            low = picture.rgba[(top + bottom) // 2 :][solid[(top + bottom) // 2 :]][:, :3].astype(np.int64)
            dark.append((low[brightest(low) <= DARKEST] << (16, 8, 0)).sum(axis=1))
            total += len(low)
    codes, counts = np.unique(np.concatenate(dark), return_counts=True)
    if not len(codes) or counts.max() < _LEAST_SHARE * total:
        return None
    colours = [tuple(int(code).to_bytes(3, "big")) for code in codes[counts >= _COMMON * counts.max()]]
    red, green, blue = min(colours, key=sum)
    return red, green, blue


def lie_flat(pictures: Sequence[Picture], regions: Sequence[Array]) -> bool:
    """Whether the regions are as wide as shadows are, in half of the pictures."""
    votes = [_lies_flat(picture.rgba[..., 3] > 127, region) for picture, region in zip(pictures, regions, strict=True)]
    return 2 * sum(votes) >= len(votes)


def _lies_flat(solid: Array, shadow: Array) -> bool:
    if not shadow.any():
        return False
    _, top, _, bottom = bounds(solid & ~shadow)
    return max(int(np.ptp(piece[:, 1])) + 1 for piece in pieces(shadow)) >= max(_LEAST_WIDTH * (bottom - top), 5)


def shadow_region(picture: Picture, colour: tuple[int, int, int]) -> Array:
    """Which of the pixels of `colour` are shadow."""
    solid, dark = picture.rgba[..., 3] > 127, of_colour(picture, colour)
    coloured = solid & ~dark
    if not solid.any():
        return solid
    if coloured.sum() < _LEAST_COLOUR * solid.sum():
        _, top, _, bottom = bounds(solid)
        lower: Array = dark & (np.arange(len(dark))[:, None] > top + _CLEAR_OF_SHADOW * (bottom - top))
        return lower
    _, top, _, bottom = bounds(coloured)
    limbs = _hanging_limbs(solid, dark, top, bottom)
    free = dark & ~limbs
    thick = free & (distance_to(coloured | limbs) > _outline_width(solid, dark, (top + bottom) // 2))
    outside, touching = grown(~solid), grown(coloured | limbs)
    outside[[0, -1]] = outside[:, [0, -1]] = True
    below = np.maximum.accumulate(coloured[::-1], axis=0)[::-1]
    core = np.zeros_like(solid)
    for piece in pieces(free):
        where = tuple(piece.T)
        depth = (piece[-1, 0] - top) / (bottom - top)
        low = depth > 0.75 or (depth > 0.45 and below[where].mean() < 0.5 and len(piece) > 0.03 * coloured.sum())
        if not touching[where].any():
            core[where] = depth > 0.45
        elif low and outside[where].any():
            core[where] = thick[where]
    return grown(core, 3, within=free)


def _outline_width(solid: Array, dark: Array, waist: int) -> float:
    """In px. A bold one shows above the waist too, where no shadow is."""
    rim = solid & grown(~solid) & (np.arange(len(solid)) < waist)[:, None]
    if not rim.any() or dark[rim].mean() < _ALL_ROUND:
        return _OUTLINE
    width = float(distance_to(solid & ~dark)[rim].max()) + 0.1
    return width if _OUTLINE < width < _BOLDEST else _OUTLINE


def _runs(row: Array) -> list[tuple[int, int]]:
    edges = np.flatnonzero(np.concatenate([row[:1], row[1:] != row[:-1], row[-1:]])).tolist()
    return list(zip(edges[::2], edges[1::2], strict=True))


def _hanging_limbs(solid: Array, dark: Array, top: int, bottom: int) -> Array:
    """Dark trousers, boots and shoes: what carries straight on from the coloured body above it."""
    limbs = np.zeros_like(solid)
    coloured = solid & ~dark
    ends = np.flatnonzero((coloured[:-1] & dark[1:]).sum(axis=1) >= 2)
    for row in ends[ends >= (top + bottom) // 2].tolist():
        for left, right in _runs(coloured[row]):
            if right - left >= 3 and dark[row + 1, left:right].mean() >= 0.5:
                for place, start, stop in _follow_down(solid, dark, row + 1, left, right, bottom - top):
                    limbs[place, start:stop] = dark[place, start:stop]
    return limbs


def _follow_down(solid: Array, dark: Array, row: int, left: int, right: int, height: int) -> list[tuple[int, int, int]]:
    """The (row, start, stop) spans of the limb under a coloured span; none if what is there is only shadow."""
    spans: list[tuple[int, int, int]] = []
    width = right - left
    clear: list[bool] = []  # Whether the limb stands clear of the shadow, row by row.
    while row < len(solid) and np.count_nonzero(dark[row, left:right]) > 0.4 * (right - left):
        if len(clear) > _TALLEST_BOOT * height and not all(clear[:4]):
            return []
        met = [(start, stop) for start, stop in _runs(solid[row]) if start < right and stop > left]
        start, stop = met[0][0], met[-1][1]
        reach = max(width, 4)  # A toe.
        clear.append(start >= left - reach and stop <= right + reach and stop - start <= width + reach + 1)
        spans.append((row, start, stop) if clear[-1] else (row, left, right))
        if clear[-1] and left - 1 <= start and stop <= right + 1:
            left, right = start, stop
        row += 1
    is_leg = len(clear) >= 4 and all(clear[:4])
    is_shoe = 3 <= len(clear) <= _TALLEST_BOOT * height and width <= 0.16 * height and all(clear[-3:])
    return spans if is_leg or is_shoe else []
