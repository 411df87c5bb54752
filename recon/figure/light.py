"""The light that sprites were rendered under, as far as it stays with the camera.

Light that turns with the figure falls on each point alike in every view, so it is part of the paint.
"""

from dataclasses import dataclass

import numpy as np

from recon.base.arrays import Array

LAMPS = 3
# Where each thing lies among a light's numbers. Vectors are in the camera's axes: across, down and towards it.
AMBIENT = 0
CONTRAST = 1  # the share of the light's square that is added to it, since some renderers shade after the gamma curve
GLOSS = 2  # the brightness of the highlight
HIGHLIGHT = 3  # and the normal on which it is brightest
FIRST_LAMP = 6  # a vector towards each lamp, as long as the lamp is strong
FIRST_SHADE = FIRST_LAMP + 3 * LAMPS  # for each, the share of its light that a cast shadow takes away
SIZE = FIRST_SHADE + LAMPS


@dataclass(frozen=True, eq=False)
class Light:
    numbers: Array

    @classmethod
    def of(cls, ambient: float, lamps: Array | None = None) -> "Light":
        numbers = np.zeros(SIZE)
        numbers[AMBIENT], numbers[HIGHLIGHT + 2] = ambient, 1
        if lamps is not None:
            numbers[FIRST_LAMP : FIRST_LAMP + lamps.size] = lamps.ravel()
        return cls(numbers)

    @property
    def lamps(self) -> Array:
        return self.numbers[FIRST_LAMP:FIRST_SHADE].reshape(LAMPS, 3)

    def possible(self) -> "Light":
        """The nearest light that is nowhere negative."""
        numbers = self.numbers.copy()
        numbers[:HIGHLIGHT] = np.maximum(numbers[:HIGHLIGHT], 0)
        numbers[FIRST_SHADE:] = numbers[FIRST_SHADE:].clip(0, 1)
        return Light(numbers)
