"""The height of a frame that was cropped to its own box. Its shadow stayed on the ground, and tells."""

from collections.abc import Sequence

import numpy as np

from recon.base.arrays import Array
from recon.geometry.masks import height_of, overlap
from recon.observe.casting import GOOD_MATCH, Casting, Sighting, fit_casting
from recon.observe.view import View, lifted
from recon.start.hull.cones import carve_hull
from recon.start.hull.silhouettes import Silhouettes

_SHADOW = 0.2  # the least opacity that counts
_CELLS_A_HEIGHT = 60
_HIGHEST = 1.5  # times the figure's height
_CLEARLY = 0.05  # by which the shadow of a lifted figure must overlap the painted one more


def projection_of(views: Sequence[View]) -> Casting | None:
    """How the shadow of a standing figure falls, if it is cast."""
    points, height, _ = _solid(views)
    sightings = [Sighting(view.camera, points, shadow, ~shadow & ~view.matte.body) for view, shadow in _shadows(views)]
    projection = fit_casting(sightings, height)
    return projection if projection.match >= GOOD_MATCH else None


def risen(views: Sequence[View], projection: Casting) -> list[View]:
    """The views, with the figure at the height from which it would cast their shadows."""
    points, height, cell = _solid(views)
    if not len(points) or not all(shadow.any() for _, shadow in _shadows(views)):
        return list(views)

    def match(lift: float) -> float:
        found = []
        for view, shadow in _shadows(lifted(views, lift)):
            cast = projection.mask(points + np.array([0, lift, 0]), view.camera, shadow.shape, 2 * cell)
            found.append(overlap(cast & ~view.matte.body, shadow))
        return float(np.mean(found))

    lowest = min(-float(points[:, 1].min()), 0.0)
    rough = max(np.arange(lowest, lowest + _HIGHEST * height, 3 * cell).tolist(), key=match)
    best = max((max(rough + step * cell, lowest) for step in range(-2, 3)), key=match)
    return lifted(views, best) if match(best) > match(0.0) + _CLEARLY else list(views)


def _solid(views: Sequence[View]) -> tuple[Array, float, float]:
    """Points that fill the figure, its height, and how far apart they are."""
    height = float(np.mean([height_of(view.matte.body) for view in views]))
    hull = carve_hull(Silhouettes.of(views, fine=False), max(height / _CELLS_A_HEIGHT, 0.8))
    return hull.points(hull.values < 0), height, hull.cell


def _shadows(views: Sequence[View]) -> list[tuple[View, Array]]:
    return [(view, (view.matte.shadow > _SHADOW) & ~view.matte.body) for view in views]
