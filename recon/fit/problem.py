"""What a figure is fitted to."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import IntEnum
from functools import cached_property

import numpy as np

from recon.base.arrays import Array
from recon.fit.shadows import Shadows
from recon.geometry.field import Field
from recon.observe.observation import Observation

_USUAL_AREA, _UNITS = 1600, (0.65, 1.4)  # px of an outline, for which lengths are given; and the most that they vary
_MOST_SURFACE = 5000  # square units, which bounds the faces and so the time


class Art(IntEnum):
    """What the pictures are, which decides how far each term is trusted."""

    RENDERED, DRAWN, ONE_VIEW, BUILT = range(4)

    @property
    def is_rendered(self) -> bool:
        return self in (Art.RENDERED, Art.BUILT)


@dataclass(frozen=True, eq=False)
class Problem:
    observations: Sequence[Observation]
    art: Art
    start: Field  # a solid that is near the truth
    freedoms: Array  # (n, views, 3): each way in which the cameras may be nudged together
    floor: float  # the ground, or the height under it down to which the outlines need the solid
    shadows: Shadows | None = None

    @classmethod
    def of(
        cls, observations: Sequence[Observation], art: Art, start: Field, freedoms: Array | None = None
    ) -> "Problem":
        freedoms = np.zeros((0, len(observations), 3)) if freedoms is None else freedoms
        return cls(observations, art, start, freedoms, start.floor)

    @cached_property
    def unit(self) -> float:
        """Of the mesh's lengths, in px. A small figure's limbs are a pixel or two thick, and its faces cost little."""
        area = np.mean([seen.coverage.sum() for seen in self.observations])
        return float(max(np.clip((area / _USUAL_AREA) ** 0.25, *_UNITS), (self.start.area / _MOST_SURFACE) ** 0.5))

    def settled(self, nudges: Array) -> "Problem":
        """With its cameras nudged, and fixed there."""
        observations = [
            replace(seen, camera=seen.camera.nudged(nudge))
            for seen, nudge in zip(self.observations, nudges, strict=True)
        ]
        return replace(self, observations=observations, freedoms=self.freedoms[:0])
