"""Rounding off the hull's facets while every silhouette pixel stays covered.

Blurring a distance field wears away its ridges, as mean curvature flow does. After each blur the
solid is pressed out again wherever a ray through an outline has lost it, so it keeps touching every
outline and sinks only where the views allowed more than a smooth body needs.
"""

import numpy as np
from scipy import ndimage

from recon.arrays import Array
from recon.carve.hull import carve_hull
from recon.carve.silhouettes import Silhouettes
from recon.masks import stamp
from recon.surface.field import Field, cell_for
from recon.surface.islands import tidy
from recon.surface.rays import deepest, press

ROUNDS = 4
BLUR = 1.0
SHARE = 0.45
GRIP = 0.35  # px: how deep inside the solid a pixel's ray is kept, where the hull allows
REACH = 0.6  # px: a ray that misses the hull by less is covered all the same
DENT = 3.5
_GROUND_TOLERANCE = 1.0  # px: an outline that needs less than this under the ground is down to rounding


def carve(silhouettes: Silhouettes, triangles: int) -> Field | None:
    """The body that the outlines enclose, or None if they enclose nothing."""
    hull = carve_hull(silhouettes, cell_for(silhouettes.area, triangles))
    if not (hull.values[2:-2, 2:-2, 2:-2] < 0).any():
        return None
    rays = [(silhouettes.rays(view), camera.toward) for view, camera in enumerate(silhouettes.cameras)]
    floor = _floor(hull, rays)
    if floor < 0:
        hull = carve_hull(silhouettes, hull.cell, floor)
    unit = max(1.0, silhouettes.area**0.5 / 40)  # Large pictures are rounded in proportion.
    grips = [np.maximum(deepest(_above(hull, floor), *ray, -GRIP)[0], -GRIP) for ray in rays]
    # A part may lose only a share of its own thickness, which is what keeps blades and horns.
    thickness = -ndimage.minimum_filter(np.minimum(hull.values, 0), 2 * round(2 * unit / hull.cell) + 1)
    limit = hull.values + SHARE * thickness
    field = hull
    for _ in range(ROUNDS):
        blurred = ndimage.gaussian_filter(field.values, BLUR * unit / hull.cell, truncate=2.5)
        field = field.with_values(np.clip(blurred, hull.values, limit))
        _cover(field, floor, rays, grips, DENT * unit)
        np.maximum(field.values, hull.values, out=field.values)
    for _ in range(2):
        _cover(field, floor, rays, [np.where(grip < REACH, np.minimum(grip, -0.15), 1e9) for grip in grips], 2 * max(hull.cell, 0.8))
    return tidy(field.cut_below(floor), lambda piece, kept: _shows(silhouettes, piece, kept))


def _above(field: Field, floor: float) -> Field:
    """The field with all that is under `floor` made empty, and no slope towards it."""
    values = field.values.copy()
    values[:, field.heights < floor] = 4 * field.cell
    return field.with_values(values)


def _floor(hull: Field, rays: list[tuple[Array, Array]]) -> float:
    """Zero, or the height under the ground down to which the outlines need the hull."""
    needs = []
    for points, toward in rays:
        least, where = deepest(hull, points, toward, 0.1)  # The first hit is the highest on its ray.
        needs.append(where[least < 0.1, 1])
    heights = np.sort(np.concatenate(needs))[: len(rays)]
    needed = float(heights[-1]) if len(heights) else 0.0  # A stray pixel in each view is let go.
    return needed if needed < -_GROUND_TOLERANCE else 0.0


def _cover(field: Field, floor: float, rays: list[tuple[Array, Array]], grips: list[Array], radius: float) -> None:
    """Press the solid out, in place, until each ray is as deep in it as its grip asks."""
    standing = _above(field, floor)
    places, amounts = [], []
    for (points, toward), grip in zip(rays, grips, strict=True):
        least, where = deepest(standing, points, toward, -GRIP)
        lost = (least > grip) & (least < 1e8)
        places.append(where[lost])
        amounts.append((least - grip)[lost])
    press(field, np.concatenate(places), np.concatenate(amounts), radius)


def _shows(silhouettes: Silhouettes, piece: Array, kept: Array) -> bool:
    """Whether a loose piece covers outline that nothing else does. One that does not is a phantom."""
    alone = total = 0
    for camera, body in zip(silhouettes.cameras, silhouettes.bodies, strict=True):
        mine = stamp(camera.project(piece), body.shape) & body
        alone += int((mine & ~stamp(camera.project(kept), body.shape)).sum())
        total += int(mine.sum())
    return alone > 0.25 * total
