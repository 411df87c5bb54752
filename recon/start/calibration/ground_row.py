"""The pivot's row. Outlines do not give it, since it only raises or lowers the hull: the feet or the shadow do."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from recon.base.arrays import Array
from recon.geometry.camera import pixel_centres
from recon.geometry.field import Field
from recon.geometry.ground import LOWEST_ELEVATION
from recon.geometry.masks import bounds, grown, height_of, overlap, stamp
from recon.observe.view import View
from recon.start.hull.agreement import settle
from recon.start.hull.cones import carve_hull, lowest_needed
from recon.start.hull.silhouettes import Silhouettes

_FAINT_REACH = 2.0  # px
_POINTED = 0.8  # px: the radius of a foot that ends in a point
_COARSE = 4  # px to a cell
_RIM = 3  # px, or cells if larger
AIRBORNE = 0.08  # of the figure's height: a shadow nearer to the feet than this says no more than they do


def ground_shift(views: Sequence[View]) -> tuple[float, str]:
    """How many rows the views' pivots must move down to be on the ground, and the evidence for it."""
    booted = list(views)
    if any(view.matte.doubtful.any() for view in views):
        # Black boots reach down to the ground, so each is found from the other in turn.
        booted = _settled(views, _level_of_shadows(views))
        booted = _settled(views, _feet(booted)[0]) if booted[0].matte.doubtful.any() else booted
    feet, hull = _feet(booted)
    ground = ground_of_shadow(booted, hull, feet)
    level, evidence = (feet, "the feet") if ground is None else (ground, "the shadow")
    return -level * float(views[0].camera.up[1]), evidence


def _feet(views: Sequence[View]) -> tuple[float, Field]:
    """The height of the soles, and the hull."""
    cell = max(_height(views) / 90, 0.5)
    silhouettes = Silhouettes.of(views)
    hull = carve_hull(silhouettes, cell)
    feet = lowest_needed(hull, _rims(silhouettes, cell)) + 0.15
    # Soft edges show a little more of a foot, though not so much that a coarse grid could tell.
    if cell < _COARSE and any((view.matte.coverage % 1).any() for view in views):
        faint = Silhouettes.of([_with_faint_pixels(view) for view in views])
        hull = carve_hull(faint, cell)
        feet = max(lowest_needed(hull, _rims(faint, cell)) + 0.15, feet - _FAINT_REACH)
    if hull.values[:, (hull.heights > feet) & (hull.heights < feet + 2)].min(initial=0) > -_POINTED:
        feet -= _POINTED  # A point fades from the picture before it ends.
    # Seen from the side, a sole is the edge of its pixels.
    return feet - 0.65 * max(1 - views[0].camera.elevation / LOWEST_ELEVATION, 0), hull


def _rims(silhouettes: Silhouettes, cell: float) -> Silhouettes:
    """With only the pixels near the outlines, whose rays are the lowest. A large figure has far more of the others."""
    rims = [body & grown(~body, round(_RIM * max(cell, 1))) for body in silhouettes.bodies]
    return replace(silhouettes, bodies=np.stack(rims))


def _height(views: Sequence[View]) -> float:
    return float(np.mean([height_of(view.matte.body) for view in views]))


def _with_faint_pixels(view: View) -> View:
    return replace(view, matte=replace(view.matte, coverage=np.minimum(5 * view.matte.coverage, 1)))


def _level_of_shadows(views: Sequence[View]) -> float:
    """A height just under the ground. With the shadow as body, the hull narrows to nothing there."""
    solid = [replace(view, matte=view.matte.with_body(view.matte.doubtful)) for view in views]
    hull = carve_hull(Silhouettes.of(solid, fine=False), 1.0 + _height(views) / 200)
    areas = (hull.values < 0).sum(axis=(0, 2))
    if not areas.any():
        return 0.0
    lowest = np.flatnonzero(areas)[0]
    return float(hull.heights[lowest + areas[lowest : lowest + max(len(areas) // 12, 2)].argmax()] - hull.cell)


def _settled(views: Sequence[View], ground: float) -> list[View]:
    """The views with their doubtful pixels settled as if the ground were at that height."""
    lowered = [view.shifted((0, -ground * view.camera.up[1])) for view in views]
    return [replace(view, matte=found.matte) for view, found in zip(views, settle(lowered)[0], strict=True)]


def ground_of_shadow(views: Sequence[View], hull: Field, feet: float) -> float | None:
    """The height of the plane that the shadow lies on, if that is clearly below the feet."""
    if views[0].camera.elevation < LOWEST_ELEVATION:
        return None
    height, cells = _height(views), np.argwhere(hull.values < 0)
    points = hull.origin + cells[:: len(cells) // 3000 + 1] * hull.cell
    points = points[points[:, 1] > feet] - (0, feet, 0)
    shadows = [view.matte.shadow > 0.2 for view in views]
    if not len(points) or not all(shadow.any() for shadow in shadows):
        return None
    slope = float(np.cos(np.radians(views[0].camera.elevation)))
    under = [view.camera.project(points * (1, 0, 1) + (0, feet, 0))[:, :2] for view in views]
    offset = np.mean([pixel_centres(s).mean(axis=0) - u.mean(axis=0) for s, u in zip(shadows, under, strict=True)], 0)
    if all(
        bounds(shadow)[1] < bounds(view.matte.body)[3] - 0.1 * height
        for shadow, view in zip(shadows, views, strict=True)
    ):
        return None  # It reaches up behind the feet in every view: the figure stands in it.
    step = max(height / 30, 1.5)
    painted = [stamp(pixel_centres(shadow) / step, _coarse(shadow, step)) for shadow in shadows]
    hidden = [stamp(pixel_centres(view.matte.body) / step, _coarse(view.matte.body, step)) for view in views]

    def misfit(guess: Array) -> float:
        """`guess` is the drop to the ground, and the shadow's mean offset in the picture from under the feet."""
        drop, lean = guess[0], (guess[1:] - (0, guess[0] * slope)) / max(points[:, 1].mean() + guess[0], 1)
        cast = (points[:, 1:2] + drop) * lean + (0, drop * slope)
        fits = [
            overlap(stamp((flat + cast) / step, seen.shape) & ~body, seen & ~body)
            for flat, seen, body in zip(under, painted, hidden, strict=True)
        ]
        return 1 - float(np.mean(fits))

    # A mere blob has no lean, and lies straight under the figure.
    drops = [offset[1] / slope, *np.linspace(0, 1.5 * height, 12)]
    start = min((np.array([drop, *offset]) for drop in drops), key=misfit)
    simplex = start + np.vstack([np.zeros(3), np.eye(3) * step * 2])
    from scipy.optimize import minimize  # Few builds get this far, and the import is slow.

    best = minimize(misfit, start, method="Nelder-Mead", options={"initial_simplex": simplex, "maxfev": 60})
    drop = best.x[0] if best.fun < 0.35 else offset[1] / slope
    return feet - float(drop) if drop > AIRBORNE * height else None


def _coarse(mask: Array, step: float) -> tuple[int, int]:
    return int(mask.shape[0] / step) + 1, int(mask.shape[1] / step) + 1
