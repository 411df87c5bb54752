"""Round heads from four views. Two round outlines at right angles allow a square between them."""

import numpy as np
from scipy import ndimage

from recon.geometry.field import Field

_NARROWEST = 8.0  # px across a level piece: a narrower one has no corners to speak of
_LONGEST = 1.7  # times its width: a longer piece is a body or a cart, and no head
_FULLNESS = (0.7, 0.8)  # of its box, from which a piece is cut in part and in whole. An ellipse fills 0.785.
_EASING = 1.5  # px of height, over which a cut fades


def without_corners(body: Field) -> Field:
    """The solid, with each broad level piece that nearly fills its box cut down to the ellipse in that box."""
    cuts, (across, along) = np.zeros_like(body.values), np.indices(body.values.shape[::2])
    for row in range(body.values.shape[1]):
        level = body.values[:, row]
        pieces = ndimage.label(level < 0)[0]
        for piece, box in enumerate(ndimage.find_objects(pieces), 1):
            sides, middle = np.array([(span.stop - span.start, (span.stop + span.start - 1) / 2) for span in box]).T
            if sides.min() * body.cell < _NARROWEST or sides.max() > _LONGEST * sides.min():
                continue
            reach = np.hypot((across - middle[0]) / sides[0], (along - middle[1]) / sides[1])
            outside, is_near = (reach - 0.5) * sides.min() * body.cell, ndimage.binary_dilation(pieces == piece)
            share = np.interp((pieces == piece).sum() / sides.prod(), _FULLNESS, (0, 1))
            cuts[:, row] += share * is_near * np.maximum(outside - level, 0) * np.clip(outside / body.cell + 1, 0, 1)
    return body.with_values(body.values + ndimage.gaussian_filter1d(cuts, _EASING / body.cell, axis=1))
