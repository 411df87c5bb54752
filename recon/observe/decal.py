"""The painted shadow as a picture on the ground."""

from dataclasses import dataclass

import numpy as np
from scipy import ndimage

from recon.base.arrays import Array
from recon.geometry.camera import UP
from recon.geometry.ground import LOWEST_ELEVATION
from recon.geometry.masks import bounds, grown, height_of
from recon.observe.view import Matte, View

_DECAL_HEIGHT = 0.05  # px
_FAINTEST, _WORTH_A_DECAL = 0.02, 0.05  # opacities: of its edge, and of its darkest
_FRINGE = 2  # px round the body, which its soft edge may reach
_GAP = 12  # px along such a gap
_LEGS_A_HEIGHT = 14  # A leg is about this many times thinner than its figure is tall.


@dataclass(frozen=True, eq=False)
class Decal:
    corners: Array  # (4, 3): under the picture's top left, bottom left, bottom right and top right
    rgba: Array


def shadow_decal(view: View) -> Decal | None:
    """The view's painted shadow, laid just above the ground so that it shows where it was painted."""
    matte = view.matte
    shadow = _without_fringe(matte)
    if not (shadow > _WORTH_A_DECAL).any() or view.camera.elevation < LOWEST_ELEVATION:
        return None
    # Where legs stood in front of the shadow, it carries on behind them.
    span = 2 * (height_of(matte.body) // _LEGS_A_HEIGHT) + 3
    closed = ndimage.grey_closing(shadow, (span // 2 | 1, span))
    opacity = np.where(matte.body, np.maximum(closed, ndimage.grey_dilation(shadow, 5)), shadow)
    left, top, right, bottom = bounds(opacity > _FAINTEST)
    rgba = np.empty((bottom - top, right - left, 4), np.uint8)
    rgba[..., :3], rgba[..., 3] = matte.shadow_colour, np.rint(255 * opacity[top:bottom, left:right])
    pixels = np.array([[left, top], [left, bottom], [right, bottom], [right, top]], float)
    return Decal(view.camera.onto_plane(pixels, UP, _DECAL_HEIGHT), rgba)


def _without_fringe(matte: Matte) -> Array:
    """The shadow, less the body's dark soft edge or outline. Beside the body it is no darker than just further out."""
    fringe = grown(matte.body, _FRINGE)
    further = ndimage.grey_dilation(matte.shadow * ~fringe, 2 * _FRINGE + 1)
    # A narrow gap between two legs has nothing further out, but it is as dark as the shadow that it joins.
    dark = matte.shadow > 0.5 * further.max()
    joined = grown(dark & ~fringe, _GAP, within=dark & ~grown(~dark & ~matte.body))
    shadow: Array = np.where(fringe & ~joined, np.minimum(matte.shadow, further), matte.shadow)
    return shadow
