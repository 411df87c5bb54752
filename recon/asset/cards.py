"""An effect as it is delivered: for each frame, see-through pictures that stand or lie round its pivot."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from recon.base.arrays import Array
from recon.base.findings import Finding
from recon.figure.clip import Clip
from recon.geometry.camera import Camera
from recon.observe.decal import Decal
from recon.settings.options import Settings


@dataclass(frozen=True, eq=False)
class Cards:
    name: str
    source: str
    settings: Settings
    camera: Camera  # from which each look is its picture
    pictures: tuple[Array, ...]  # RGBA, on the canvas
    looks: tuple[tuple[Decal, ...], ...]  # for each picture; the first shows at rest
    clips: tuple[Clip, ...]  # whose parts are the numbers of looks
    findings: Mapping[str, Finding]
    warnings: tuple[str, ...]

    @property
    def scale(self) -> Array:
        """Sprite pixels to one output unit, along each axis."""
        return np.divide(self.settings.pixels_per_unit, (1, self.settings.pixel_aspect, 1))
