"""Where a model stands: in its sprite's picture, and in a scene."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np

from recon.base.arrays import Array, rounded
from recon.geometry.camera import Camera
from recon.geometry.ground import Contact


@dataclass(frozen=True, eq=False)
class Placing:
    """What it takes to stand the model where the sprite stood."""

    clip: str  # with `frame`, what shows at rest
    frame: int
    reference: str  # the direction whose picture ground contact keeps
    cameras: Mapping[str, Camera]  # by direction
    contact: Contact  # the one translation, which the parts have had already
    contacts: Mapping[str, Contact]  # what it would be with each direction as the reference
    is_grounded: bool  # whether the lowest point of the idle frame was to be brought to the ground
    is_flying: bool  # whether it kept its height instead
    is_idle: bool  # whether the idle frame is the one at rest
    enlargement: int
    pixels_per_unit: float
    pixel_aspect: float

    @property
    def scale(self) -> tuple[float, float, float]:
        """Sprite pixels to one output unit, along each axis."""
        return self.pixels_per_unit, self.pixels_per_unit / self.pixel_aspect, self.pixels_per_unit

    @property
    def facts(self) -> dict[str, Any]:
        """As a GLB's extras give it."""
        views = {
            direction: {
                "pivot": rounded(np.multiply(camera.pivot, self.enlargement)),
                "groundTranslation": rounded(self.contacts[direction].translation),
            }
            for direction, camera in self.cameras.items()
        }
        return {
            "clip": self.clip,
            "frame": self.frame,
            "pivot": views[self.reference]["pivot"],
            "elevation": self.cameras[self.reference].elevation,
            "referenceView": self.reference,
            "groundTranslation": rounded(self.contact.translation),
            "views": views,
            "pixelsPerUnit": self.pixels_per_unit,
            **({"flying": True} if self.is_flying else {}),
        }


@dataclass(frozen=True, eq=False)
class Placement:
    name: str
    family: str
    position: Array  # (3,) px
    yaw: float  # degrees about +Y, counter-clockwise from above
