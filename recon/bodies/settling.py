"""Settling pixels of the shadow's colour with one view: a fitted body says where its limbs and their shadows are."""

import numpy as np

from recon.anatomy.body import Solids
from recon.base.arrays import Array
from recon.bodies.search import Candidate
from recon.geometry.camera import pixel_centres
from recon.geometry.field import Field
from recon.geometry.masks import bounds, distance_to, grown, height_of
from recon.views.casting import GOOD_MATCH, Sighting, fit_casting
from recon.views.view import Matte

_NEAR_SHADOW = 0.25  # of the figure's height: black further than this from any shadow is left to the body
_STRAY = 1.2  # px outside every limb, from which a black pixel is shadow
_WITHIN = -0.3  # px inside a limb, from which it is body
_CELLS = 40  # to the figure's height, in the solid that casts the shadow
_MARGIN = 0.1  # of the height: how far the painted shadow may lie outside that of the bare body


def settled_by(matte: Matte, candidate: Candidate) -> Matte:
    """The matte less the shadow that shows between the legs, and with the black limbs that lay in the shadow."""
    _, top, _, bottom = bounds(matte.body)
    open_pixels = matte.doubtful & (distance_to(matte.shadow > 0.5) < _NEAR_SHADOW * (bottom - top))
    open_pixels[: (top + bottom) // 2] &= ~matte.body[: (top + bottom) // 2]
    solids = candidate.body(candidate.camera, np.zeros(3)).solids
    if not solids.names or not open_pixels.any():
        return matte
    outside = np.zeros(open_pixels.shape)
    outside[open_pixels] = solids.seen_by(candidate.camera).nearest(pixel_centres(open_pixels), 2)[0]
    stray = grown(outside > _STRAY, 1, within=matte.doubtful)
    matte = matte.with_body((matte.body & ~stray) | (outside < _WITHIN))
    return matte.with_body(matte.body | _too_high(matte, solids, candidate))


def _too_high(matte: Matte, solids: Solids, candidate: Candidate) -> Array:
    """Black on the body's upper edge that its shadow cannot reach, such as antlers or a mane."""
    height, shadow = height_of(matte.body), matte.solid & ~matte.body
    grid = Field.around(
        solids.ends.min(axis=(0, 1)) - solids.radii.max(),
        solids.ends.max(axis=(0, 1)) + solids.radii.max(),
        height / _CELLS,
    )
    points = grid.points(np.isfinite(grid.values))
    points = points[solids.nearest(points)[0] < grid.cell / 2]
    casting = fit_casting([Sighting(candidate.camera, points, shadow, ~matte.solid)], height)
    if casting.match < GOOD_MATCH:
        return np.zeros_like(shadow)
    cast = grown(casting.mask(points, candidate.camera, shadow.shape, grid.cell), round(_MARGIN * height))
    high: Array = grown(matte.body, height, within=shadow & ~cast) & shadow
    return high
