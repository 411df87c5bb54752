"""Half-transparent shadows with soft edges.

A body of coverage a over a shadow of opacity s has the alpha a + (1 - a) s. Where the body's edge
crosses the shadow, s is read from the pure shadow nearby and the equation is solved for a.
"""

from collections.abc import Sequence

import numpy as np
from scipy import ndimage

from recon.arrays import Array
from recon.masks import distance_to, grown
from recon.sprites.pictures import Picture
from recon.views import Layers

_SOLID = 235  # alpha from which a pixel is surely body
_DARKEST = 64  # the brightest channel that a detected shadow may have
_COLOUR_TOLERANCE = 6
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
        translucent = ~solid & (rgba[..., 3] > 12)
        found = rgba[translucent]
        translucent[translucent.copy()] = (
            found[:, :3].max(axis=1) <= _DARKEST if stated is None else _near(found, stated)
        )
        # A dark blade or hair is translucent too, but a shadow has an area.
        samples.append(rgba[translucent & ~grown(~translucent) & (distance_to(solid) > 1.5)])
    found = np.concatenate(samples)
    if len(found) < max(_LEAST_SHARE * solid_count, 3) or not solid_count:
        return None
    red, green, blue = (int(value) for value in np.median(found[:, :3], axis=0))
    return stated or (red, green, blue), float(np.percentile(found[:, 3], 95)) / 255


def _near(rgba: Array, colour: tuple[int, int, int]) -> Array:
    near: Array = np.abs(rgba[..., :3].astype(np.int16) - colour).max(axis=-1) <= _COLOUR_TOLERANCE
    return near


def unmix(picture: Picture, colour: tuple[int, int, int], opacity: float) -> Layers:
    rgba = picture.rgba
    alpha = rgba[..., 3].astype(np.float32) / 255
    pure = (alpha == 0) | (_near(rgba, colour) & (alpha <= opacity + 0.04))
    # Pixels that touch the body hold a little of it, so they count for little.
    weight = pure * np.where(grown(~pure), 0.05, 1).astype(np.float32)
    nearby = ndimage.gaussian_filter(weight * alpha, 1.0) / np.maximum(ndimage.gaussian_filter(weight, 1.0), 1e-6)
    under = np.minimum(np.minimum(nearby, opacity), alpha)
    coverage = np.where(pure, 0, (alpha - under) / (1 - under)).astype(np.float32)
    paint = rgba[..., :3] * alpha[..., None] - (alpha - coverage)[..., None] * colour
    body_colour = np.clip(np.rint(paint / np.maximum(coverage, 0.25)[..., None]), 0, 255).astype(np.uint8)
    shadow = np.where(pure, alpha, under * (coverage < 0.5)).astype(np.float32)
    return Layers(picture, body_colour, coverage, shadow, np.zeros(alpha.shape, bool), "soft", colour)
