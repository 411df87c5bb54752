"""Ground contact: the one rigid translation of a character, and its shadow decal."""

from dataclasses import dataclass

import numpy as np
from scipy import ndimage

from recon.arrays import Array, length
from recon.camera import UP, Camera
from recon.masks import bounds, height_of
from recon.views import View

LOWEST_ELEVATION = 10.0  # degrees: under this, a view ray is too level to slide along
LONGEST_QUIET_SLIDE = 2.0  # px
DEEPEST_SINKING = 1.0  # px, for poses other than the one that set the translation
_ON_THE_GROUND = 1e-9  # px
_DECAL_HEIGHT = 0.05  # px


@dataclass(frozen=True, eq=False)
class Contact:
    translation: Array  # px
    picture_shift: float = 0.0  # px by which it moves the body down the reference picture

    @property
    def slide(self) -> float:
        return float(length(self.translation))


def find_contact(lowest: float, camera: Camera) -> Contact:
    """The translation that brings the height `lowest` to 0 and, if it can, leaves the camera's picture as it is."""
    if abs(lowest) < _ON_THE_GROUND:
        return Contact(np.zeros(3))
    if camera.elevation < LOWEST_ELEVATION:
        return Contact(0.0 - lowest * UP, lowest * float(camera.up[1]))
    translation = 0.0 - lowest / camera.toward[1] * camera.toward
    translation[1] = 0.0 - lowest  # Exactly, whatever the division rounded to.
    return Contact(translation)


@dataclass(frozen=True, eq=False)
class Decal:
    corners: Array  # (4, 3): under the picture's top left, bottom left, bottom right and top right
    rgba: Array


def shadow_decal(view: View) -> Decal | None:
    """The view's painted shadow, laid just above the ground so that it shows where it was painted."""
    layers = view.layers
    if not (layers.shadow > 0.05).any() or view.camera.elevation < LOWEST_ELEVATION:
        return None
    # Where legs stood in front of the shadow, it carries on behind them.
    span = 2 * (height_of(layers.body) // 14) + 3
    closed = ndimage.grey_closing(layers.shadow, (span // 2 | 1, span))
    opacity = np.where(layers.body, np.maximum(closed, ndimage.grey_dilation(layers.shadow, 5)), layers.shadow)
    left, top, right, bottom = bounds(opacity > 0.02)
    rgba = np.empty((bottom - top, right - left, 4), np.uint8)
    rgba[..., :3], rgba[..., 3] = layers.shadow_colour, np.rint(255 * opacity[top:bottom, left:right])
    pixels = np.array([[left, top], [left, bottom], [right, bottom], [right, top]], float)
    return Decal(view.camera.onto_plane(pixels, UP, _DECAL_HEIGHT), rgba)
