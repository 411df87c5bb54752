"""Rounding off the hull's facets while every silhouette pixel stays covered.

Blurring a distance field wears away its ridges, as mean curvature flow does. After each blur the
solid is pressed out again wherever a ray through an outline has lost it, so it keeps touching every
outline and sinks only where the views allowed more than a smooth body needs.
"""

from dataclasses import replace

import numpy as np
from scipy import ndimage

from recon.arrays import Array
from recon.camera import UP
from recon.carve.hull import carve_hull, lowest_needed
from recon.carve.silhouettes import Silhouettes
from recon.masks import stamp
from recon.surface.field import Field
from recon.surface.islands import tidy
from recon.surface.rays import deepest, press

_ROUNDS = 3
_BLUR = 1.8  # px a round, for a figure of up to about 1,600 px of outline
_DENT = 3.0  # px, likewise: the radius over which the solid is pressed out again
_WEAR = 0.45  # the share of its own thickness that a part may lose
_GRIP = 0.14  # px: how deep inside the solid a pixel's ray is kept, where the hull allows
_TOUCH = 0.07  # px: the same, where it does not
_REACH = 0.6  # px: a ray that misses the hull by less is covered all the same
_GROUND_TOLERANCE = (
    1.0  # px, or cells if larger: an outline that needs less than this under the ground is down to rounding
)


def rounded_hull(hull: Field, silhouettes: Silhouettes) -> Field | None:
    """The body that the outlines enclose, or None if they enclose nothing."""
    if not (hull.values[2:-2, 2:-2, 2:-2] < 0).any():
        return None
    rays = [(silhouettes.rays(view), camera.toward) for view, camera in enumerate(silhouettes.cameras)]
    floor = _floor(hull, silhouettes)
    if floor < 0:
        hull = carve_hull(silhouettes, hull.cell, floor)
    unit = max(1.0, silhouettes.area**0.5 / 40)  # Large pictures are rounded in proportion.
    standing = hull.emptied_below(floor)
    grips = [np.maximum(deepest(standing, *ray, -_GRIP)[0], -_GRIP) for ray in rays]
    # A part may lose only a share of its own thickness, which is what keeps blades and horns.
    thickness = -ndimage.minimum_filter(np.minimum(hull.values, 0), 2 * round(2 * unit / hull.cell) + 1)
    limit = hull.values + _WEAR * thickness
    field = hull
    for _ in range(_ROUNDS * (1 if len(rays) > 5 else 3)):  # Fewer views leave larger corners.
        blurred = ndimage.gaussian_filter(field.values, _BLUR * unit / hull.cell, truncate=2.2)
        field = field.with_values(np.clip(blurred, hull.values, limit))
        _cover(field, floor, rays, grips, _DENT * unit)
        np.maximum(field.values, hull.values, out=field.values)
    # Views disagree by fractions of a pixel, so last of all the solid may leave the hull by that much.
    grips = [np.where(grip < _REACH, -_TOUCH, np.inf) for grip in grips]
    _cover(field, floor, rays, grips, 2 * max(hull.cell, 0.8))
    _set_down(field, floor)
    return tidy(field.cut_below(floor), _Phantoms(silhouettes).is_needed)


def settled(field: Field, silhouettes: Silhouettes, *, may_lift: bool) -> tuple[Field, float]:
    """A solid that needs no rounding, cut at the ground and rid of specks; and how far it was lifted to stand there."""
    spare = max(round(0.008 * silhouettes.area), 1)  # It is to stand on its feet, and not on a wisp under them.
    wanted = lowest_needed(field, silhouettes, spare) if may_lift else _floor(field, silhouettes)
    floor = float(field.heights[np.abs(field.heights - field.cell / 2 - wanted).argmin()] - field.cell / 2)
    cut = field.cut_below(floor)
    field = tidy(cut if (cut.values < 0).any() else field, _Phantoms(silhouettes).is_needed)
    lift = field.cell / 2 - float(field.heights[(field.values < 0).any(axis=(0, 2)).argmax()]) if may_lift else 0.0
    return replace(field, origin=field.origin + lift * UP).cut_below(0.0) if may_lift else field, lift


def _floor(field: Field, silhouettes: Silhouettes) -> float:
    """The ground, or the height under it down to which the outlines need the solid."""
    needed = lowest_needed(field, silhouettes)
    return 0.0 if needed > -_GROUND_TOLERANCE * max(field.cell, 1) else needed


def _cover(field: Field, floor: float, rays: list[tuple[Array, Array]], grips: list[Array], radius: float) -> None:
    """Press the solid out, in place, until each ray is as deep in it as its grip asks."""
    standing = field.emptied_below(floor)
    places, amounts = [], []
    for (points, toward), grip in zip(rays, grips, strict=True):
        least, where = deepest(standing, points, toward, -_GRIP)
        lost = (least > grip) & (least < 1e8)
        places.append(where[lost])
        amounts.append((least - grip)[lost])
    press(field, np.concatenate(places), np.concatenate(amounts), radius)


def _set_down(field: Field, floor: float) -> None:
    """Let a pointed foot reach the floor, in place, if it misses it by less than pixels can show."""
    level = int(np.searchsorted(field.heights, floor))
    if not 1 < level < field.values.shape[1] - 2 or not 0 <= field.values[:, level].min() < 1:
        return
    if field.values[:, level : level + int(3 / field.cell) + 1].min() < -0.75:  # A blunt foot is really in the air.
        return
    while (least := field.values[:, level].min()) >= -_TOUCH and level < field.values.shape[1] - 2:
        x, z = np.unravel_index(field.values[:, level].argmin(), field.values.shape[::2])
        place = field.origin + np.array([[x, level, z]]) * field.cell
        press(field, place, np.array([least + 2 * _TOUCH]), 1.5 * field.cell)
        level += 1


class _Phantoms:
    """Tells a real loose piece from one whose outline the larger pieces cover already."""

    def __init__(self, silhouettes: Silhouettes) -> None:
        self.cameras = silhouettes.cameras
        self.bodies = silhouettes.bodies
        self.covered = np.zeros_like(silhouettes.bodies)

    def is_needed(self, piece: Array) -> bool:
        mine = self.bodies & [stamp(camera.project(piece), self.bodies.shape[1:]) for camera in self.cameras]
        needed = bool((mine & ~self.covered).sum() > 0.2 * mine.sum())
        self.covered |= mine & needed
        return needed
