"""A figure cut out, centred and scaled, as the turn network sees it."""

import cv2
import numpy as np

from recon.base.arrays import Array

SIDE = 64  # px
KINDS = ("person", "beast", "creature", "thing")  # A beast has four legs; a creature is any other that lives.
_SOLID = 160  # alpha: over that of a soft shadow
_SPREADS = 4.6  # standard deviations of the figure's pixels that the side spans: a standing person and a little more
_BRIGHTEST = 97  # the percentile of its values that is made white, so that dark art looks like any other


def portrait_of(rgba: Array) -> Array:
    """(SIDE, SIDE, 4) bytes: the colours, which are black outside the figure, and its cover."""
    shown = rgba[..., 3] > min(_SOLID, int(rgba[..., 3].max()) - 1)
    rows, columns = np.nonzero(shown)
    white = max(float(np.percentile(rgba[shown][:, :3].max(axis=1), _BRIGHTEST)), 16.0)
    side = int(_SPREADS * max(rows.std(), columns.std())) + 2
    top, left = (round(along.mean() - (side - 1) / 2) for along in (rows, columns))
    inside = (rows >= top) & (rows < top + side) & (columns >= left) & (columns < left + side)
    rows, columns = rows[inside], columns[inside]
    square = np.zeros((side, side, 4), np.uint8)
    square[rows - top, columns - left, :3] = np.minimum(rgba[rows, columns, :3] * (255 / white), 255)
    square[rows - top, columns - left, 3] = 255
    return np.asarray(cv2.resize(square, (SIDE, SIDE), interpolation=cv2.INTER_AREA))
