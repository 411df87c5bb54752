"""Rounding off the hull's facets while every silhouette pixel stays covered.

Blurring a distance field wears away its ridges, as mean curvature flow does. After each blur the
solid is pressed out again wherever a ray through an outline has lost it, so it keeps touching every
outline and sinks only where the views allowed more than a smooth body needs.
"""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from recon.base.arrays import Array
from recon.geometry.camera import UP
from recon.geometry.field import Field
from recon.geometry.filters import blurred, least_within
from recon.geometry.islands import Phantoms, tidy
from recon.geometry.rays import Rays, press
from recon.observe.view import View
from recon.start.carve.hollows import hollowed
from recon.start.hull.cones import carve_hull, grazing_rays, lowest_needed
from recon.start.hull.silhouettes import Silhouettes

_ROUNDS = {"draft": 1, "standard": 4, "best": 4}
VIEWS_FOR_HOLLOWS = 6  # With fewer, neighbouring views share too little.
_BLUR = 1.65  # px a round, for a figure of up to about 1,600 px of outline
_DENT = 3.0  # px, likewise: the radius over which the solid is pressed out again
_WEAR = 0.45  # the share of its own thickness that a part may lose
_GRIP = 0.16  # px: how deep inside the solid a pixel's ray is kept, where the hull allows
_TOUCH = 0.07  # px: the same, where it does not
_REACH = 0.6  # px: a ray that misses the hull by less is covered all the same
# px, or cells if larger: an outline that needs less than this under the ground is down to rounding or shadow.
_GROUND_TOLERANCE, _DOUBTFUL_TOLERANCE = 1.0, 1.5
_USUAL_SIZE = 40  # px across the square root of an outline's area; larger figures are rounded in proportion
_FEW_VIEWS, _MORE_ROUNDS = 5, 3  # So few views leave larger corners, which take this many times the rounds.
_WISP = 0.008  # of an outline: so much may hang under the ground that a drawn figure is stood on
_BLUNT = 0.75  # px: the least radius of a foot that is no point


def rounded_hull(
    hull: Field, silhouettes: Silhouettes, rays: Rays, quality: str, shading: Sequence[View]
) -> Field | None:
    """The body that the outlines enclose, or None if they enclose nothing. Views in `shading` show its hollows."""
    if not (hull.values[2:-2, 2:-2, 2:-2] < 0).any():
        return None
    floor = _floor(hull, silhouettes, rays)
    if floor < 0:
        hull = carve_hull(silhouettes, hull.cell, floor)
        rays = grazing_rays(hull, silhouettes)
    unit = max(1.0, silhouettes.area**0.5 / _USUAL_SIZE)
    cover = Cover(hull, silhouettes, rays, floor)
    # A part may lose only a share of its own thickness, which is what keeps blades and horns.
    limit = hull.values - np.float32(_WEAR) * np.minimum(least_within(hull.values, round(2 * unit / hull.cell)), 0)
    rounds = _ROUNDS[quality] * (1 if len(silhouettes.cameras) > _FEW_VIEWS else _MORE_ROUNDS)
    field = hull
    for _ in range(rounds):
        worn = blurred(field.values, _BLUR * unit / hull.cell, 2.2)
        np.maximum(worn, hull.values, out=worn)
        field = field.with_values(np.minimum(worn, limit, out=worn))
        cover.restore(field, _DENT * unit)
        np.maximum(field.values, hull.values, out=field.values)
    field = cover.finished(field)
    if len(shading) < VIEWS_FOR_HOLLOWS or not (field.values[2:-2, 2:-2, 2:-2] < 0).any():
        return field
    outermost = np.minimum(hull.values, field.values)
    field = field.with_values(np.maximum(hollowed(field, shading, silhouettes).values, outermost))
    return cover.finished(field)


class Cover:
    """Keeps every outline filled while a solid is worn away from within its hull."""

    def __init__(self, hull: Field, silhouettes: Silhouettes, rays: Rays, floor: float) -> None:
        self.floor, self.silhouettes, self.rays = floor, silhouettes, rays
        self.grips = np.maximum(rays.least(hull.emptied_below(floor), -_GRIP)[0], -_GRIP)

    def restore(self, field: Field, radius: float, grips: Array | None = None) -> None:
        """Press the solid out, in place, until each ray is as deep in it as its grip asks."""
        grips = self.grips if grips is None else grips
        least, along = self.rays.least(field.emptied_below(self.floor), -_GRIP)
        lost = (least > grips) & (least < 1e8)
        press(field, self.rays.places(field, along, lost), (least - grips)[lost], radius)

    def finished(self, field: Field) -> Field:
        """Views disagree by fractions of a pixel, so last of all the solid may leave the hull by that much."""
        self.restore(field, 2 * max(field.cell, 0.8), np.where(self.grips < _REACH, -_TOUCH, np.inf))
        _set_down(field, self.floor)
        tidied = tidy(
            field.cut_below(self.floor), Phantoms(self.silhouettes.cameras, self.silhouettes.bodies).is_needed
        )
        return tidied.cut_below(self.floor)  # A bridge to a loose toe may bulge under the sole.


def settled(field: Field, silhouettes: Silhouettes, *, may_lift: bool) -> tuple[Field, float]:
    """A solid that needs no rounding, cut at the ground and rid of specks; and how far it was lifted to stand there."""
    spare = max(round(_WISP * silhouettes.area), 1)  # It is to stand on its feet, and not on a wisp under them.
    wanted = lowest_needed(field, silhouettes, spare) if may_lift else _floor(field, silhouettes)
    floor = float(field.heights[np.abs(field.heights - field.cell / 2 - wanted).argmin()] - field.cell / 2)
    cut = field.cut_below(floor)
    field = tidy(cut if (cut.values < 0).any() else field, Phantoms(silhouettes.cameras, silhouettes.bodies).is_needed)
    return stood(field) if may_lift else (field, 0.0)


def stood(field: Field) -> tuple[Field, float]:
    """The solid moved up or down onto the ground, and how far it was lifted."""
    lift = field.cell / 2 - field.lowest
    return replace(field, origin=field.origin + lift * UP).cut_below(0.0), lift


def _floor(field: Field, silhouettes: Silhouettes, rays: Rays | None = None) -> float:
    """The ground, or the height under it down to which the outlines need the solid."""
    spare = max(round(_WISP * silhouettes.area), 1) if silhouettes.has_doubts else 1  # They may be shadow after all.
    needed = lowest_needed(field, silhouettes, spare, rays)
    tolerance = _DOUBTFUL_TOLERANCE if silhouettes.has_doubts else _GROUND_TOLERANCE
    return 0.0 if needed > -tolerance * max(field.cell, 1) else needed


def _set_down(field: Field, floor: float) -> None:
    """Let a pointed foot reach the floor, in place, if it misses it by less than pixels can show."""
    level = int(np.searchsorted(field.heights, floor))
    if not 1 < level < field.values.shape[1] - 2 or not 0 <= field.values[:, level].min() < 1:
        return
    if field.values[:, level : level + int(3 / field.cell) + 1].min() < -_BLUNT:  # A blunt foot is really in the air.
        return
    while (least := field.values[:, level].min()) >= -_TOUCH and level < field.values.shape[1] - 2:
        x, z = np.unravel_index(field.values[:, level].argmin(), field.values.shape[::2])
        place = field.origin + np.array([[x, level, z]]) * field.cell
        press(field, place, np.array([least + 2 * _TOUCH]), 1.5 * field.cell)
        level += 1
