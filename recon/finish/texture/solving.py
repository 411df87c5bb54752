"""Paint from all pictures at once: the texels whose averages, over each pixel's footprint, are the sprites.

It starts as a robust blend of the pixels round each texel, and is sharpened by back-projecting what the drawn texture
gets wrong (Irani and Peleg, 1991). Each correction depends only on a texel's place on the surface, so no seam can show.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

import numpy as np

from recon.base.arrays import Array
from recon.base.kernels import kernel
from recon.base.threads import side_by_side

_OUTLIERS = (np.inf, 40.0, 40.0)  # in each blend: colour levels from the last at which a pixel counts for half
_SHARPENING = (0.6, 1.2)  # times the residuals that are put back. With few, much of them is light that differs by view.
_FEW, _MANY = 8, 200  # pictures
_NARROWING = (1.0, 2.0)  # the power of a pixel's bilinear weight, with so many: among many, some pixel is very near
_PLACES = 1024  # across a pixel, at which that weight is worked out
_SHARES = 2  # of the pictures, that are gathered side by side
_OFF_THE_BODY = 0.01  # the weight of a pixel past the outline


@dataclass(frozen=True, eq=False)
class Link:
    """One picture, and where its pixels and the texels lie on each other."""

    colours: Array  # (rows, columns, 3) uint8
    body: Array
    seen: Array  # the numbers of the texels that it shows
    places: Array  # (seen, 2) their columns and rows in it
    facing: Array  # how squarely it shows each, which is its weight
    sample_pixels: Array  # for each sample of a pixel's footprint, that pixel's flat index
    sample_texels: Array  # and the texel under it


def solved(links: Sequence[Link], count: int, *, is_rough: bool = False) -> Array:
    """The colours (count, 3) of the texels. One that no picture shows is black. If rough, they are the plain blend."""
    narrowing, sharpening = (float(np.interp(len(links), (_FEW, _MANY), ends)) for ends in (_NARROWING, _SHARPENING))
    colours, falloff = np.zeros((count, 3)), np.linspace(1, 0, _PLACES + 1) ** narrowing

    def summed(pictures: Sequence[Array], outlier: float, share: int) -> Array:
        sums = np.zeros((count, 4))
        for link, values in zip(links[share::_SHARES], pictures[share::_SHARES], strict=True):
            robustness = colours, outlier, falloff
            _gather(link.colours, link.body, values, (link.seen, link.places, link.facing), robustness, sums)
        return sums

    def mean(pictures: Sequence[Array], outlier: float) -> Array:
        sums = np.sum(side_by_side([partial(summed, pictures, outlier, share) for share in range(_SHARES)]), axis=0)
        means: Array = sums[:, :3] / (sums[:, 3:] + 1e-30)
        return means

    pictures = [link.colours.astype(np.float32) for link in links]
    for outlier in _OUTLIERS:
        colours = mean(pictures, outlier)
        if is_rough:
            return np.rint(colours).astype(np.uint8)
    least, most = np.full((count, 3), 255, np.uint8), np.zeros((count, 3), np.uint8)
    for link in links:
        _widen(link.colours, link.seen, link.places, least, most)
    residuals = [_residuals(link.colours, link.sample_pixels, link.sample_texels, colours) for link in links]
    colours = np.clip(colours + sharpening * mean(residuals, _OUTLIERS[-1]), least, most)  # So no edge rings.
    return np.rint(colours).astype(np.uint8)


@kernel
def _gather(
    picture: Array,
    body: Array,
    values: Array,
    texels: tuple[Array, Array, Array],
    robustness: tuple[Array, float, Array],
    sums: Array,
) -> None:
    """Add to `sums` (texels, 4) the weighted `values` of the four pixels round each texel, and their weights."""
    (seen, places, weights), (colours, outlier, falloff) = texels, robustness
    scale = 1 / (3 * outlier)
    for at in range(len(seen)):
        texel, x, y = np.uintp(seen[at]), places[at, 0] - 0.5, places[at, 1] - 0.5
        across, down = int((x - int(x)) * _PLACES), int((y - int(y)) * _PLACES)
        red, green, blue = colours[texel, 0], colours[texel, 1], colours[texel, 2]
        reds = greens = blues = total = 0.0
        for corner in range(4):
            row, column = np.uintp(int(y) + corner // 2), np.uintp(int(x) + corner % 2)
            weight = (
                falloff[_PLACES - down if corner // 2 else down] * falloff[_PLACES - across if corner % 2 else across]
            )
            gap = abs(picture[row, column, 0] - red) + abs(picture[row, column, 1] - green)
            gap = scale * (gap + abs(picture[row, column, 2] - blue))
            weight *= (1.0 if body[row, column] else _OFF_THE_BODY) / (1 + gap * gap)
            reds, greens = reds + weight * values[row, column, 0], greens + weight * values[row, column, 1]
            blues, total = blues + weight * values[row, column, 2], total + weight
        sums[texel, 0] += weights[at] * reds
        sums[texel, 1] += weights[at] * greens
        sums[texel, 2] += weights[at] * blues
        sums[texel, 3] += weights[at] * total


@kernel
def _widen(picture: Array, seen: Array, places: Array, least: Array, most: Array) -> None:
    """Make each texel's bounds hold the four pixels round it."""
    for at in range(len(seen)):
        left, top = int(places[at, 0] - 0.5), int(places[at, 1] - 0.5)
        for corner in range(4):
            for part in range(3):
                level = picture[top + corner // 2, left + corner % 2, part]
                least[seen[at], part] = min(least[seen[at], part], level)
                most[seen[at], part] = max(most[seen[at], part], level)


@kernel
def _residuals(picture: Array, pixels: Array, texels: Array, colours: Array) -> Array:
    """Each pixel's colour, less the mean of the texels in its footprint."""
    levels = picture.reshape(-1, 3)
    residuals, counts = np.zeros(levels.shape, np.float32), np.zeros(len(levels), np.float32)
    for sample in range(len(pixels)):
        pixel = pixels[sample]
        counts[pixel] += 1
        for part in range(3):
            miss = levels[pixel, part] - colours[texels[sample], part]
            residuals[pixel, part] += (miss - residuals[pixel, part]) / counts[pixel]
    return residuals.reshape(picture.shape)
