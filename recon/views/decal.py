"""The painted shadow as a picture on the ground."""

from dataclasses import dataclass

import numpy as np
from scipy import ndimage

from recon.base.arrays import Array
from recon.geometry.camera import UP
from recon.geometry.ground import LOWEST_ELEVATION
from recon.geometry.masks import bounds, height_of
from recon.views.view import View

_DECAL_HEIGHT = 0.05  # px
_FAINTEST, _WORTH_A_DECAL = 0.02, 0.05  # opacities: of its edge, and of its darkest
_LEGS_A_HEIGHT = 14  # A leg is about this many times thinner than its figure is tall.


@dataclass(frozen=True, eq=False)
class Decal:
    corners: Array  # (4, 3): under the picture's top left, bottom left, bottom right and top right
    rgba: Array


def shadow_decal(view: View) -> Decal | None:
    """The view's painted shadow, laid just above the ground so that it shows where it was painted."""
    matte = view.matte
    if not (matte.shadow > _WORTH_A_DECAL).any() or view.camera.elevation < LOWEST_ELEVATION:
        return None
    # Where legs stood in front of the shadow, it carries on behind them.
    span = 2 * (height_of(matte.body) // _LEGS_A_HEIGHT) + 3
    closed = ndimage.grey_closing(matte.shadow, (span // 2 | 1, span))
    opacity = np.where(matte.body, np.maximum(closed, ndimage.grey_dilation(matte.shadow, 5)), matte.shadow)
    left, top, right, bottom = bounds(opacity > _FAINTEST)
    rgba = np.empty((bottom - top, right - left, 4), np.uint8)
    rgba[..., :3], rgba[..., 3] = matte.shadow_colour, np.rint(255 * opacity[top:bottom, left:right])
    pixels = np.array([[left, top], [left, bottom], [right, bottom], [right, top]], float)
    return Decal(view.camera.onto_plane(pixels, UP, _DECAL_HEIGHT), rgba)
