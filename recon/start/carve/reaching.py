"""Letting drawn outlines add to a body what it lacks: hair, the brim of a hat, a blade, a thin arm."""

from collections.abc import Sequence

import numpy as np

from recon.base.arrays import Array
from recon.geometry.camera import pixel_centres
from recon.geometry.field import Field
from recon.geometry.filters import blurred
from recon.geometry.masks import signed_distance
from recon.geometry.rays import Rays
from recon.observe.view import View

# Lengths are in cells.
_WIDTHS = (1.5, 1.0, 0.7)  # over which a pull is spread, round by round; pulls that are not spread make spikes
_RATE = 0.35  # of a pull, in one round. Each view is a little wrong, so none is followed all the way.
_DEEP = 0.5  # inside the solid, to which a drawn pixel's ray pulls
_STRONGEST = 1.0  # pull of one ray
_REACH = 2.0  # from the solid: a ray that misses it by more has no likely depth, and does not pull
_BESIDE = 2.0  # outside an outline, up to which rays hold the solid where it is
_PULL = 2.0  # the weight of a ray that pulls, against one that holds
_INERTIA = 0.1  # rays' worth of holding that every place has


def reaching(body: Field, views: Sequence[View]) -> Field:
    """The solid, swollen smoothly wherever a ray through a drawn pixel comes nearest to it and yet misses."""
    points, towards, distances = [], [], []
    for view in views:
        outside = signed_distance(view.matte.body) / body.cell
        points.append(view.camera.unproject(pixel_centres(outside < _BESIDE)))
        towards.append(np.broadcast_to(view.camera.toward, points[-1].shape))
        distances.append(outside[outside < _BESIDE])
    rays = Rays.through(body, np.concatenate(points), np.concatenate(towards))
    wanted = np.concatenate(distances).clip(-_DEEP, _DEEP)
    for width in _WIDTHS:
        least, places = rays.deepest(body, -2 * _DEEP * body.cell)
        least /= body.cell
        counts = np.where(wanted < 0, (least > -_DEEP) & (least < _REACH), least < _DEEP)
        pulls = (least - wanted)[counts].clip(0, _STRONGEST)
        weights = np.where(pulls > 0, _PULL, 1.0)
        sums, support = (_spread(body, places[counts], amounts, width) for amounts in (weights * pulls, weights))
        body = body.with_values(body.values - _RATE * body.cell * sums / (support + _INERTIA / width**3))
    return body


def _spread(grid: Field, places: Array, amounts: Array, width: float) -> Array:
    cells = np.rint((places - grid.origin) / grid.cell).astype(int)
    heaped = np.bincount(
        np.ravel_multi_index(tuple(cells.T), grid.values.shape, mode="clip"), amounts, grid.values.size
    )
    return blurred(heaped.reshape(grid.values.shape), width)
