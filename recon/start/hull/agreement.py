"""Settling pixels of the shadow's colour with several views: a limb turns with the figure, and a shadow does not.

A pixel whose ray misses the hull of everything is shadow, and from those the projection of the shadow is found. What
that projection cannot reach is body. The pixels that are left could be either, so each voxel is given its doubt: the
number of views in which it lies on one. Every ray through sure body then keeps its least doubtful voxels.
"""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property

import numpy as np
from scipy import ndimage

from recon.base.arrays import Array
from recon.geometry.masks import cut_out, distance_to, grown, height_of, marked, pixels_of
from recon.observe.blob import find_blob
from recon.observe.casting import BLOB, DRAWN, GOOD_MATCH, NONE, Casting, Sighting, fit_casting
from recon.observe.view import Matte, View
from recon.start.hull.cones import carve_hull
from recon.start.hull.silhouettes import Silhouettes

_CELLS_A_HEIGHT = 80
_FINEST = 0.8  # px: a cell, and the largest at which a pixel surely has voxels behind it
_INSIDE, _NEARLY_INSIDE = -0.1, 0.6  # px outside the outlines, for a voxel that is solid and for one that may be
_MARGIN = 0.02  # of the height: how far a painted shadow may lie outside the one that its projection gives
_LEAST_SHADOW = 0.02  # of the figure's pixels: fewer that the hull misses are thin tips and rounding
_DARK_VOTES = 0.7  # the share of views in which a black boot shows; the other leg hides it in the rest
_TOE = 0.06  # of the height: how far a boot may reach out from under its leg


class _Hull:
    """The voxels that lie inside everything opaque in every view, and the pixels that they lie on."""

    def __init__(self, views: Sequence[View]) -> None:
        self.views, self.shape = views, views[0].matte.body.shape
        self.height = float(np.mean([height_of(view.matte.solid) for view in views]))
        cell = max(self.height / _CELLS_A_HEIGHT, _FINEST)
        whole = [replace(view, matte=view.matte.with_body(view.matte.doubtful)) for view in views]
        self.field = carve_hull(Silhouettes.of(whole, fine=False), cell).trimmed(_NEARLY_INSIDE)
        self.near = self.field.values < _NEARLY_INSIDE
        self.points = self.field.points(self.near)
        self.is_inside = self.field.values[self.near] < _INSIDE
        self.step = max(round(self.field.cell / _FINEST), 1)  # px to a bin, of which each has voxels behind it
        self.bins = [-(-size // self.step) for size in self.shape]
        self.under = [pixels_of(self.points, view.camera.matrix / self.step, *self.bins) for view in views]

    def at_voxels(self, mask: Array, view: int) -> Array:
        padded = cut_out(mask, 0, 0, self.step * self.bins[1], self.step * self.bins[0])
        found: Array = padded[self.step // 2 :: self.step, self.step // 2 :: self.step].take(self.under[view])
        return found

    def drawn(self, voxels: Array | slice, view: int) -> Array:
        mask = marked(self.under[view][voxels], self.bins)
        return mask.repeat(self.step, 0).repeat(self.step, 1)[: self.shape[0], : self.shape[1]]

    @cached_property
    def covered(self) -> list[Array]:
        return [self.drawn(slice(None), view) for view in range(len(self.views))]

    @cached_property
    def solid(self) -> Array:
        """The points that are inside."""
        return self.points.compress(self.is_inside, axis=0)

    def sightings(self) -> list[Sighting]:
        return [
            Sighting(view.camera, self.solid, view.matte.doubtful & ~grown(covered), ~view.matte.solid)
            for view, covered in zip(self.views, self.covered, strict=True)
        ]


def find_casting(frames: Sequence[Sequence[View]]) -> Casting | None:
    """How the opaque shadow falls in these frames of a clip. None if no pixel is in doubt."""
    hulls = [_Hull(views) for views in frames if any(view.matte.doubtful.any() for view in views)]
    return _casting_in(hulls) if hulls else None


def _casting_in(hulls: Sequence[_Hull]) -> Casting:
    views = [view for hull in hulls for view in hull.views]
    sightings = [sighting for hull in hulls if hull.is_inside.any() for sighting in hull.sightings()]
    missed = sum(int(sighting.shadow.sum()) for sighting in sightings)
    is_unexplained = missed > _LEAST_SHADOW * sum(int(view.matte.solid.sum()) for view in views)
    projection = fit_casting(sightings, hulls[0].height) if is_unexplained else Casting(NONE)
    if projection.match >= GOOD_MATCH:
        return projection
    if blob := find_blob(views):
        return blob
    is_guessed = views[0].matte.kind == "opaque"
    return Casting(DRAWN if is_guessed and (is_unexplained or not sightings) else NONE, match=projection.match)


def settle(views: Sequence[View], casting: Casting | None = None) -> tuple[list[View], Casting | None]:
    """The views with each doubtful pixel given to the body or the shadow, and the projection that decided it.

    `casting` is the character's. A frame with none, or with a shadow where the character has none, finds its own.
    """
    if not any(view.matte.doubtful.any() for view in views):
        return list(views), casting
    hull = _Hull(views)
    if casting is None or (casting.kind == NONE and views[0].matte.kind == "opaque"):
        casting = _casting_in([hull])
    elif casting.kind == BLOB:  # It may shrink in a jump, or follow a fall.
        casting = find_blob(views) or casting
    if casting.kind == NONE:
        return [replace(view, matte=view.matte.without_shadow()) for view in views], casting
    numbers = range(len(views))
    possible = [_possible_shadow(hull, casting, view) for view in views]
    sure = [
        view.matte.solid & ~shadow & (covered | ~view.matte.doubtful)
        for view, shadow, covered in zip(views, possible, hull.covered, strict=True)
    ]
    doubts = sum((hull.at_voxels(possible[view], view) for view in numbers), np.zeros(len(hull.points), np.int32))
    solid = _needed(hull, doubts, sure)
    solid |= _boots(hull, solid)
    settled = []
    for number, view in enumerate(views):
        body = sure[number] | (possible[number] & hull.drawn(solid, number))
        shadow = possible[number] & ~body
        body = _nearer(body, shadow, view.matte.solid & ~body & ~shadow)
        body = _without_specks(view.matte, body | _slivers(view.matte, body))
        settled.append(replace(view, matte=replace(view.matte.with_body(body), kind="opaque")))
    return settled, casting


def _possible_shadow(hull: _Hull, casting: Casting, view: View) -> Array:
    matte = view.matte
    if casting.kind == DRAWN:
        shadow = matte.doubtful & ~matte.body
    else:
        shadow = casting.mask(hull.solid, view.camera, hull.shape, hull.field.cell)
    possible: Array = matte.doubtful & grown(shadow, max(round(_MARGIN * hull.height), 1))
    return possible


def _needed(hull: _Hull, doubts: Array, sure: Sequence[Array]) -> Array:
    """The voxels that are the least doubtful on some ray through sure body."""
    costs = np.where(hull.is_inside, doubts, doubts + len(sure))
    needed = np.zeros(len(costs), bool)
    for view, under in enumerate(hull.under):
        least = np.full(hull.bins[0] * hull.bins[1], 2 * len(sure), np.int32)
        np.minimum.at(least, under, costs)
        needed |= hull.at_voxels(sure[view], view) & (costs <= least[under])
    return needed & hull.is_inside


def _boots(hull: _Hull, solid: Array) -> Array:
    """The dark voxels that hang straight down from solid ones to the ground, and the toes beside them."""

    def grid(voxels: Array) -> Array:
        filled = np.zeros(hull.near.shape, bool)
        filled[hull.near] = voxels
        return filled

    votes = sum(hull.at_voxels(view.matte.doubtful, number).astype(int) for number, view in enumerate(hull.views))
    above = hull.is_inside & (hull.points[:, 1] > 0)
    inside, dark, known = grid(above), grid(above & (votes >= _DARK_VOTES * len(hull.views))), grid(solid)
    hanging = known.copy()
    for level in range(dark.shape[1] - 2, -1, -1):
        hanging[:, level] |= inside[:, level] & hanging[:, level + 1]
    # The shadows of all views overlap in a thin mound round any foot, so a boot must have some height.
    toe = _TOE * hull.height / hull.field.cell
    tall = _opened(hanging & dark, (2, max(round(0.7 * toe), 2), 2))
    if not tall.any():
        return np.zeros_like(solid)
    sideways = np.zeros((3, 3, 3), bool)
    sideways[:, 1, 1] = sideways[1, 1, :] = sideways[1, 2, 1] = True
    thick = _opened(dark, (1, max(round(0.5 * toe), 2), 1))
    cuffs = np.maximum.accumulate(tall, axis=1) & hanging
    toes = ndimage.binary_dilation(tall, sideways, max(round(toe), 1), mask=thick)
    boots: Array = (toes | cuffs)[hull.near]
    return boots


def _opened(mask: Array, box: tuple[int, ...]) -> Array:
    """What is left of `mask` if all that cannot hold a `box` is taken away."""
    result = np.pad(mask, (0, 1))
    for step, join in ((-1, np.logical_and), (1, np.logical_or)):
        for axis in (axis for axis, size in enumerate(box) for _ in range(size - 1)):
            result = join(result, np.roll(result, step, axis))
    return result[(slice(-1),) * mask.ndim]


def _slivers(matte: Matte, body: Array) -> Array:
    """The pixels along a black limb that have no shadow behind them. They are its edge, which the hull rounds off."""
    limbs = _opened(body & matte.doubtful, (2, 2))
    slivers: Array = matte.solid & grown(limbs) & ~grown(matte.solid & ~grown(body))
    return slivers


def _without_specks(matte: Matte, body: Array) -> Array:
    """`body`, less the black pieces that have shadow all round them."""
    joined: Array = ndimage.binary_propagation(body & (~matte.doubtful | grown(~matte.solid)), np.ones((3, 3)), body)
    return joined


def _nearer(body: Array, shadow: Array, open_pixels: Array) -> Array:
    """`body`, with those of the `open_pixels` that are nearer to it than to `shadow`."""
    if not open_pixels.any():
        return body
    result: Array = body | (open_pixels & (distance_to(body) <= distance_to(shadow)))
    return result
