"""Which way round a long or a broad figure turns. Seen from above, its outline slants one way on each diagonal."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from recon.base.arrays import Array
from recon.readers.comparing import figure_in
from recon.sprites.pictures import Picture


@dataclass(frozen=True, eq=False)
class Skew:
    """The second moments of each view's outline, over its frames, as shares of their mean size."""

    widths: Array
    slants: Array

    @classmethod
    def of(cls, frames: Sequence[Sequence[Picture]]) -> "Skew":
        outlines = [[np.nonzero(figure_in(picture)[..., 3]) for picture in frame] for frame in frames]
        moments = np.mean([[np.cov(outline, bias=True) for outline in frame] for frame in outlines], axis=0)
        size = np.trace(moments.mean(axis=0)) + 1e-9
        return cls((moments[:, 1, 1] - moments[:, 1, 1].mean()) / size, moments[:, 0, 1] / size)

    def agreement(self, turns: Array) -> float:
        """Positive if the views, at those degrees, slant as their widths foretell; negative if the other way."""
        twice = 2 * np.radians(turns)
        broad, slanted = np.mean(self.widths * np.cos(twice)), np.mean(self.slants * np.sin(twice))
        return float(np.sign(broad * slanted) * min(abs(broad), abs(slanted)))
