"""Ground contact: the one rigid translation of a character."""

from dataclasses import dataclass

import numpy as np

from recon.base.arrays import Array, length
from recon.geometry.camera import UP, Camera

LOWEST_ELEVATION = 10.0  # degrees: under this, a view ray is too level to slide along
LONGEST_QUIET_SLIDE = 2.0  # px
DEEPEST_SINKING = 1.0  # px, for poses other than the one that set the translation
_ON_THE_GROUND = 1e-9  # px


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
