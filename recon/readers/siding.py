"""Which way a side view faces, given the front: the colours that only the front has lie on that side.

It ties left and right to front and back, so whichever pair the pictures show more plainly settles the other.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from recon.base.arrays import Array
from recon.readers.comparing import figure_in
from recon.sprites.pictures import Picture

_BANDS, _LEVELS = 6, 6  # of the height, and of each channel: a kind of pixel is a colour in a band


@dataclass(frozen=True, eq=False)
class Siding:
    """By view, for its mean frame."""

    counts: Array  # (views, kinds) of pixels
    leftness: Array  # (views, kinds): the sum of how far each lies left of its row's middle
    spreads: Array  # (views,): the sum of the squares of that

    @classmethod
    def of(cls, frames: Sequence[Sequence[Picture]]) -> "Siding":
        counts, leftness = np.zeros((2, len(frames[0]), _BANDS * _LEVELS**3))
        spreads = np.zeros(len(frames[0]))
        for view, figure in ((view, figure_in(picture)) for frame in frames for view, picture in enumerate(frame)):
            rows, columns = np.nonzero(figure[..., 3])
            colours = np.minimum(figure[rows, columns, :3] * _LEVELS, _LEVELS - 1).astype(int)
            kinds = np.ravel_multi_index((_BANDS * rows // len(figure), *colours.T), (_BANDS, *[_LEVELS] * 3))
            places = (np.bincount(rows, columns) / np.maximum(np.bincount(rows), 1))[rows] - columns
            np.add.at(counts[view], kinds, 1)
            np.add.at(leftness[view], kinds, places)
            spreads[view] += (places**2).sum()
        return cls(counts / len(frames), leftness / len(frames), spreads / len(frames))

    def agreement(self, turns: Array) -> float:
        """From -1 to 1, for the views' turns in degrees: the correlation of a pixel's frontness with its side."""
        ahead, aside = np.cos(np.radians(turns))[:, None], np.sin(np.radians(turns))
        frontness = (ahead * self.counts).sum(axis=0) / ((np.abs(ahead) * self.counts).sum(axis=0) + 1)
        scales = np.sqrt((frontness**2 * self.counts).sum(axis=1) * self.spreads) + 1e-9
        return float((aside * (frontness * self.leftness).sum(axis=1) / scales).sum() / (np.abs(aside).sum() + 1e-9))
