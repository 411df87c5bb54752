"""Half-transparent shadows with soft edges.

A body of coverage a over a shadow of opacity s has the alpha a + (1 - a) s. Where the body's edge
crosses the shadow, s is read from the pure shadow nearby and the equation is solved for a.
"""

from collections.abc import Sequence

import numpy as np

from recon.base.arrays import Array
from recon.base.kernels import kernel
from recon.geometry.masks import brightest, grown
from recon.observe.view import Matte
from recon.sprites.pictures import Picture

_SOLID = 235  # alpha from which a pixel is surely body
_DARKEST = 64  # the brightest channel that a detected shadow may have
_COLOUR_TOLERANCE = 6
_NEARBY = np.exp(-0.5 * np.arange(-3, 4) ** 2)
_LEAST_SHARE = 0.015  # of the solid pixels, for translucent dark ones away from them to count as a shadow


def find_shadow(
    pictures: Sequence[Picture], stated: tuple[int, int, int] | None
) -> tuple[tuple[int, int, int], float] | None:
    """The colour and full opacity of the pictures' soft shadow, or None if they have none."""
    samples, solid_count = [], 0
    for picture in pictures:
        rgba = picture.rgba
        solid = rgba[..., 3] >= _SOLID
        solid_count += int(solid.sum())
        is_dark = brightest(rgba) <= _DARKEST if stated is None else _near(rgba, stated)
        translucent = ~solid & (rgba[..., 3] > 12) & is_dark
        # A dark blade or hair is translucent too, but a shadow has an area.
        samples.append(rgba[~grown(~translucent)])
    found = np.concatenate(samples)
    if len(found) < max(_LEAST_SHARE * solid_count, 3) or not solid_count:
        return None
    red, green, blue = (int(value) for value in np.median(found[:, :3], axis=0))
    return stated or (red, green, blue), float(np.percentile(found[:, 3], 95)) / 255


def _near(rgba: Array, colour: tuple[int, int, int]) -> Array:
    near: Array = brightest(np.abs(rgba.astype(np.int16) - np.array([*colour, 0], np.int16))) <= _COLOUR_TOLERANCE
    return near


def unmix(picture: Picture, colour: tuple[int, int, int], opacity: float) -> Matte:
    shape = picture.rgba.shape[:2]
    body_colour, coverage, shadow = np.zeros((*shape, 3), np.uint8), *np.zeros((2, *shape), np.float32)
    _unmix(np.array(picture.rgba), np.array(colour, np.int64), opacity, body_colour, coverage, shadow)
    return Matte(picture, body_colour, coverage, shadow, np.zeros(shape, bool), "soft", colour)


@kernel
def _unmix(rgba: Array, colour: Array, opacity: float, body_colour: Array, coverage: Array, shadow: Array) -> None:
    rows, columns = coverage.shape
    weights = np.ones((rows + 8, columns + 8))  # How far each pixel can be taken for pure shadow; with a border.
    for row in range(rows):
        for column in range(columns):
            alpha, apart = rgba[row, column, 3] / 255, 0
            for channel in range(3 if alpha else 0):
                apart = max(apart, abs(rgba[row, column, channel] - colour[channel]))
            shadow[row, column] = alpha
            if apart > _COLOUR_TOLERANCE or alpha > opacity + 0.04:
                for step in range(9):  # Pixels that touch the body hold a little of it, so they count for little.
                    i, j = row + 3 + step // 3, column + 3 + step % 3
                    weights[i, j] = min(weights[i, j], 0.0 if step == 4 else 0.05)
    for row in range(rows):
        for column in range(columns):
            if weights[row + 4, column + 4]:
                continue
            alpha, total, weight = rgba[row, column, 3] / 255, 0.0, 0.0
            for i in range(max(row - 3, 0), min(row + 4, rows) if alpha < 1 else 0):
                for j in range(max(column - 3, 0), min(column + 4, columns)):
                    share = weights[i + 4, j + 4] * _NEARBY[i - row + 3] * _NEARBY[j - column + 3]
                    total, weight = total + share * rgba[i, j, 3] / 255, weight + share
            under = min(total / max(weight, 1e-6), opacity, alpha)
            covered = coverage[row, column] = (alpha - under) / (1 - under)
            shadow[row, column] = under if covered < 0.5 else 0.0
            for channel in range(3):
                paint = rgba[row, column, channel] * alpha - (alpha - covered) * colour[channel]
                body_colour[row, column, channel] = min(max(np.rint(paint / max(covered, 0.25)), 0.0), 255.0)
