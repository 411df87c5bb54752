"""Settling pixels of the shadow's colour with one view: a fitted body says where its limbs and their shadows are."""

from dataclasses import replace

import numpy as np

from recon.base.arrays import Array
from recon.geometry.camera import pixel_centres
from recon.geometry.field import Field
from recon.geometry.masks import bounds, distance_to, grown, height_of
from recon.observe.casting import CAST, GOOD_MATCH, SHEARED, Casting, Sighting, fit_casting
from recon.observe.view import Matte
from recon.start.bodies.evidence import UNDERFOOT, undecided
from recon.start.bodies.search import Candidate

_NEAR_SHADOW = 0.25  # of the figure's height: black further than this from any shadow is left to the body
_STRAY = 1.2  # px outside every limb, from which a black pixel is shadow
_CLEARLY_A_COPY = 0.15  # of match: the cast shadow of an upright figure is much like a sheared copy of its picture
_CELLS = 40  # to the figure's height, in the solid that casts the shadow
_MARGIN = 0.1  # of the height: how far the painted shadow may lie outside that of the bare body


def settled_by(matte: Matte, candidate: Candidate) -> tuple[Matte, Casting | None]:
    """The matte with each doubtful pixel given to the body or the shadow, and its projection if it has one."""
    if not matte.shadow.any():
        return matte, None
    matte = _by_limbs(matte, candidate)
    height, camera, shadow = height_of(matte.body), candidate.camera, matte.painted_shadow
    points = _filling(candidate, height / _CELLS)
    sighting = Sighting(camera, points, shadow, ~shadow & ~matte.body)
    casting = fit_casting([sighting], height, [CAST])
    pixels = camera.unproject(pixel_centres(matte.body))
    copy = fit_casting([replace(sighting, points=pixels)], height, [SHEARED])
    if copy.match > casting.match + _CLEARLY_A_COPY:
        casting, points = copy, pixels
    if casting.match < GOOD_MATCH:
        return matte, None
    # Black that joins the body where its shadow cannot reach is a mane or antlers.
    cast = grown(casting.mask(points, camera, shadow.shape, height / _CELLS), round(_MARGIN * height))
    cast[bounds(matte.body)[3] - round(UNDERFOOT * height) :] = True
    return matte.with_body(grown(matte.body, height, within=matte.doubtful & ~cast)), casting


def _by_limbs(matte: Matte, candidate: Candidate) -> Matte:
    """The matte less the shadow that shows between the legs, and with the black limbs that lay in the shadow."""
    _, top, _, bottom = bounds(matte.body)
    open_pixels = matte.doubtful & (distance_to(matte.shadow > 0.5) < _NEAR_SHADOW * (bottom - top))
    open_pixels[: (top + bottom) // 2] &= ~matte.body[: (top + bottom) // 2]
    open_pixels |= undecided(matte)
    outside = np.zeros(open_pixels.shape)
    outside[open_pixels] = candidate.solids.seen_by(candidate.camera).nearest(pixel_centres(open_pixels), 2)[0]
    stray = grown(outside > _STRAY, 1, within=matte.doubtful)
    return matte.with_body((matte.body & ~stray) | ((outside < 0) & undecided(matte)))


def _filling(candidate: Candidate, spacing: float) -> Array:
    """Points that fill the body."""
    solids = candidate.solids
    room = solids.radii.max()
    grid = Field.around(solids.ends.min(axis=(0, 1)) - room, solids.ends.max(axis=(0, 1)) + room, spacing)
    points = grid.points(np.isfinite(grid.values))
    inside: Array = points[solids.nearest(points)[0] < spacing / 4]
    return inside
