"""How well one turning figure explains some cells.

Opposite views are equally wide. Two views look the more alike the less the figure has turned between them, and each
looks most like the same view of the next frame. Since most figures are nearly symmetrical, a view also looks like the
mirror image of the one that is turned as far the other way.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import cv2
import numpy as np
from scipy import ndimage
from scipy.spatial.distance import cdist

from recon.base.arrays import Array
from recon.geometry.masks import bounds
from recon.readers.tangents import agreement, reaches_of
from recon.sprites.pictures import Picture

_SIDE = 16  # px of a thumbnail
_SOLID = 160  # alpha: over that of a soft shadow
_UNRELATED = 90.0  # degrees of turn, from which two views are no more alike than any others
_ROUNDING = 0.5  # px by which equal widths may differ
_UNPROVED = 0.7  # the steadiness that a single frame is taken to have
_TANGENTS = 2  # the weight of their agreement, which is the one exact test
_QUARTERS = 0.3  # what four views get for growing unlike as they turn, which they cannot show


def palette_of(rgba: Array) -> Array:
    """How many of the pixels that show have each of 512 colours."""
    red, green, blue = (rgba[rgba[..., 3] > 127][:, :3].astype(int) >> 5).T
    return np.bincount(red << 6 | green << 3 | blue, minlength=512)


def shared_colours(one: Array, other: Array) -> float:
    """From 0 to 1, for two results of `palette_of`."""
    return float(np.minimum(one / max(one.sum(), 1), other / max(other.sum(), 1)).sum())


@dataclass(frozen=True, eq=False)
class Labels:
    """What a layout takes each of some cells for. Frames are numbered through all clips, from 0 for each character."""

    views: Array
    frames: Array
    figures: Array  # -1 for a cell that is left out
    starts: Array  # whether each is of its clip's first frame


@dataclass(frozen=True, eq=False)
class Comparison:
    """For each two of some cells, how unlike they are: as they stand, with one flipped, and in px of width."""

    plain: Array
    flipped: Array
    widths: Array
    reaches: Array  # of each, as `reaches_of` gives them

    @classmethod
    def of(cls, cells: Sequence[Picture]) -> "Comparison":
        figures = [figure_in(cell) for cell in cells]
        side = int(1.15 * np.percentile([max(figure.shape[:2]) for figure in figures], 80)) + 2
        small = np.array([_thumbnail(figure, side) for figure in figures])
        rows, mirrored = small.reshape(len(cells), -1), small[:, :, ::-1].reshape(len(cells), -1)
        masses, widths = small[..., 3].sum(axis=(1, 2)) + 1e-6, np.array([figure.shape[1] for figure in figures])
        plain, flipped = (cdist(rows, other, "cityblock") / (masses + masses[:, None]) for other in (rows, mirrored))
        reaches = reaches_of([_shown(cell) for cell in cells])
        return cls(plain, flipped, np.abs(widths - widths[:, None]), reaches)

    def explained(self, labels: Labels, turns: Array) -> float:
        """How well a turning figure explains the cells, up to 1. `turns` gives each view's degrees."""
        is_one = (labels.figures == labels.figures[:, None]) & (labels.figures >= 0)
        ones, others = np.nonzero(np.triu(is_one & (labels.frames == labels.frames[:, None])))
        first, second = turns[labels.views[ones]], turns[labels.views[others]]
        terms = [_correlation(self.flipped[ones, others], _angle(first + second))]
        (ones, others), apart = (ones[ones != others], others[ones != others]), _angle(first - second)[ones != others]
        if (is_opposite := np.isclose(apart, 180)).any():
            widths, pairs = self.widths[ones, others], np.minimum(labels.views[ones], labels.views[others])[is_opposite]
            worst = (np.bincount(pairs, widths[is_opposite]) / np.maximum(np.bincount(pairs), 1)).max()
            terms.append(max((widths.mean() - worst) / (widths.mean() + _ROUNDING), -1))
        terms.append(_correlation(self.plain[ones, others], apart) if len(turns) > 4 else _QUARTERS)
        if len(ones):
            pairs = np.column_stack([ones, others])
            terms += [agreement(self.reaches, pairs, turns[labels.views[pairs]])] * _TANGENTS
        steps = is_one & (labels.frames == labels.frames[:, None] + 1) & ~labels.starts
        clips = is_one & labels.starts & labels.starts[:, None] & (labels.frames != labels.frames[:, None])
        steady = [self._steadiness(labels, pairs, len(turns)) for pairs in (steps, clips) if pairs.any()]
        return float(np.mean([*terms, min(steady, default=_UNPROVED)]))

    def _steadiness(self, labels: Labels, pairs: Array, count: int) -> float:
        """How much more often than by chance the cell most like another, among its `pairs`, has the same view."""
        has_pairs = pairs.any(axis=1)
        nearest = np.where(pairs, self.plain, np.inf)[has_pairs].argmin(axis=1)
        return float(((labels.views[nearest] == labels.views[has_pairs]).mean() * count - 1) / max(count - 1, 1))

    def lopsidedness(self, labels: Labels, turns: Array) -> float:
        """How unlike each cell is to the mirror image of any frame of its twin view. A stride has its own twin."""
        own = turns[labels.views]
        twins = (labels.figures == labels.figures[:, None]) & (labels.figures >= 0) & (_angle(own + own[:, None]) < 1)
        return float(np.where(twins, self.flipped, np.inf)[twins.any(axis=1)].min(axis=1).mean())


def _angle(degrees: Array) -> Array:
    """From 0 to 180."""
    angle: Array = np.abs((degrees + 180) % 360 - 180)
    return angle


def _correlation(unlikeness: Array, angles: Array) -> float:
    expected = np.minimum(angles, _UNRELATED)
    if len(expected) < 3 or expected.std() < 1e-6 or unlikeness.std() < 1e-9:
        return 0.0
    return float(np.corrcoef(unlikeness, expected)[0, 1])


def _shown(cell: Picture) -> Array:
    """Black is left out, since a shadow does not turn."""
    shown = cell.rgba[..., 3] > min(_SOLID, int(cell.rgba[..., 3].max()) - 1)
    lit: Array = shown & cell.rgba[..., :3].any(axis=2)
    return lit if 3 * lit.sum() > shown.sum() else shown


def figure_in(cell: Picture) -> Array:
    """Its colours and cover from 0 to 1, cut down to what shows."""
    shown = _shown(cell)
    left, top, right, bottom = bounds(shown)
    pixels = np.dstack([cell.rgba[..., :3] / np.float32(255), np.ones(shown.shape, np.float32)]) * shown[..., None]
    figure: Array = pixels[top:bottom, left:right]
    return figure


def _thumbnail(figure: Array, side: int) -> Array:
    row, column = ndimage.center_of_mass(figure[..., 3])
    place = np.array([[1, 0, (side - 1) / 2 - column], [0, 1, (side - 1) / 2 - row]])
    centred = cv2.warpAffine(figure, place, (side, side))
    return np.asarray(cv2.resize(centred, (_SIDE, _SIDE), interpolation=cv2.INTER_AREA))
