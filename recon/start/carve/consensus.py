"""Carving for views that disagree, as drawn ones do. Any one of them may be outvoted.

The solid starts as what most outlines allow. Then each view pulls it out where its own outline is
unfilled and pushes it in where it sticks out, until the pulls balance.
"""

from dataclasses import replace
from itertools import product

import numpy as np
from scipy import ndimage

from recon.base.arrays import Array
from recon.geometry.camera import pixel_centres
from recon.geometry.field import Field, distances_of
from recon.geometry.filters import blurred
from recon.geometry.masks import overlap, pixels_of, signed_distance
from recon.geometry.rays import deepest
from recon.start.hull.cones import carve_hull
from recon.start.hull.silhouettes import Silhouettes

_SAMPLES, _FINE_SAMPLES = 30, 52  # cells across the square root of an outline's area
_PULL = 2.0  # against a push of 1: a limb that half the views show is kept
_RATE, _BLUR = 0.8, 0.55  # cells a round, at first
_FINE_BLUR = 0.8  # cells: with less, conflicts are settled by crumbs that score well and look bad
_DEEP = 2.0  # cells: a ray this far inside the solid cannot be cleared, so it hardly pushes
_ROOM = 0.3  # of the figure's size: how far outside an outline the solid may reach
_LOUDEST = 0.1  # of the same: the distance past which a view objects no more strongly
_ROUNDS = 12  # on each grid
_COARSE_HEAT, _FINE_HEAT = (0.9, 0.3), (1.0, 0.2)  # the share of `_RATE` in the first round and in the last
_MOST_SHIFT = 3  # px by which a view may be moved to suit the solid
_PULL_WIDTH, _PULL_REACH = 0.7, 4  # cells over which a pull fades: along its ray, and away from the solid
_LEAST_PUSH = 0.2  # of a ray that lies `_DEEP`


def consensus(silhouettes: Silhouettes, cell: float, *, may_shift: bool) -> tuple[Field, Array] | None:
    """The field on a grid no finer than `cell`, and how far each view's pivot was moved to suit it.

    None if the views have nothing in common.
    """
    size = silhouettes.area**0.5
    roomy = replace(silhouettes, distances=silhouettes.distances - np.float32(_ROOM * size))
    grid = carve_hull(roomy, max(cell, size / _SAMPLES))
    room = _off_the_border(grid.values < 0)
    under = _pixels_under(grid, room, silhouettes)
    outside = [np.clip(signed_distance(body), 0, _LOUDEST * size) for body in silhouettes.bodies]
    objections = [distances.take(pixels) for distances, pixels in zip(outside, under, strict=True)]
    inside = np.zeros_like(room)
    inside[room] = _best_level(np.average(objections, axis=0, weights=silhouettes.weights), under, silhouettes.bodies)
    if not inside.any():
        return None
    coarse = _balanced(
        grid.with_values(distances_of(inside, grid.cell)),
        room,
        silhouettes,
        np.geomspace(*_COARSE_HEAT, _ROUNDS),
        _BLUR,
    )
    shifts = np.array([_best_shift(coarse, silhouettes, view) if may_shift else (0, 0) for view in range(len(under))])
    cameras = (camera.shifted(shift) for camera, shift in zip(silhouettes.cameras, shifts, strict=True))
    silhouettes = replace(silhouettes, cameras=tuple(cameras))
    fine = _resampled(coarse, max(cell, size / _FINE_SAMPLES))
    room = _off_the_border(fine.values < 5 * fine.cell)
    return _balanced(fine, room, silhouettes, np.geomspace(*_FINE_HEAT, _ROUNDS), _FINE_BLUR), shifts


def _best_shift(field: Field, silhouettes: Silhouettes, view: int) -> tuple[float, float]:
    """The move that lays the solid's outline best on the view's."""
    camera, body = silhouettes.cameras[view], silhouettes.bodies[view]
    least = deepest(field, camera.unproject(pixel_centres(np.ones_like(body))), camera.toward, -1)[0].clip(-1, 1)
    moves = sorted(
        product(np.arange(-_MOST_SHIFT, _MOST_SHIFT + 0.1, 0.5).tolist(), repeat=2), key=lambda move: np.hypot(*move)
    )
    down, across = max(
        moves, key=lambda move: overlap(ndimage.shift(least.reshape(body.shape), move, order=1, cval=1) < 0, body)
    )
    return across, down


def _off_the_border(mask: Array) -> Array:
    return np.pad(mask[2:-2, 2:-2, 2:-2], 2)


def _pixels_under(field: Field, room: Array, silhouettes: Silhouettes) -> list[Array]:
    """For each view, the flat index of the pixel under each voxel of `room`."""
    points = field.points(room)
    return [pixels_of(points, camera.matrix, *silhouettes.bodies.shape[1:]) for camera in silhouettes.cameras]


def _resampled(field: Field, cell: float) -> Field:
    solid = field.points(field.values < 0)
    return field.resampled(solid.min(axis=0) - 2 * field.cell, solid.max(axis=0) + 2 * field.cell, cell)


def _balanced(field: Field, room: Array, silhouettes: Silhouettes, heats: Array, blur: float) -> Field:
    """The solid after one round of pushing and pulling within `room` for each of the falling `heats`."""
    under, weights = _pixels_under(field, room, silhouettes), silhouettes.weights
    near = [signed_distance(body) < _ROOM * silhouettes.area**0.5 for body in silhouettes.bodies]
    for count, heat in enumerate(heats, 1):
        values, force = field.values[room], np.zeros(room.shape, np.float32)
        force[room] = sum(
            weight * _force(field, values, silhouettes, view, under[view], near[view])
            for view, weight in enumerate(weights)
        )
        step = np.float32(heat * _RATE * 8 / sum(weights) * field.cell)
        moved = blurred(field.values + step * force, blur * heat**0.3)
        moved[~room] = np.maximum(moved[~room], field.cell)
        if not (moved < 0).any():
            break
        far = distances_of(moved < 0, field.cell) if count % 3 == 0 else moved  # Keep it a distance field.
        field = field.with_values(
            np.where(np.abs(far) < 0.6 * field.cell, np.clip(moved, -field.cell, field.cell), far)
        )
    return field


def _best_level(objections: Array, under: list[Array], bodies: Array) -> Array:
    """The voxels under that level of objection at which their outlines match the views best."""

    def match(level: float) -> float:
        kept = objections <= level
        drawn = [np.bincount(pixels[kept], minlength=bodies[0].size).reshape(bodies[0].shape) > 0 for pixels in under]
        return overlap(ndimage.binary_closing(drawn, np.ones((1, 2, 2), bool)), bodies)

    solid: Array = objections <= max(np.linspace(0, 0.3, 13) * objections.max(initial=0), key=match)
    return solid


def _force(field: Field, values: Array, silhouettes: Silhouettes, view: int, under: Array, near: Array) -> Array:
    """One view's push (positive) or pull on each voxel. A pull acts only where its ray comes nearest to the solid."""
    camera, body = silhouettes.cameras[view], silhouettes.bodies[view]
    least = np.full(body.shape, np.inf, np.float32)
    least[near] = deepest(field, camera.unproject(pixel_centres(near)), camera.toward, -_DEEP * field.cell)[0]
    least, wanted = least.take(under) / field.cell, body.take(under)
    gap = np.clip(values / field.cell - least, 0, 20)
    pull = _PULL * np.clip(least + 0.5, 0, 1) * np.exp(-gap / _PULL_WIDTH - np.clip(least, 0, 50) / _PULL_REACH)
    push = np.clip(1 + least / _DEEP, _LEAST_PUSH, 1) * np.clip(0.7 - values / field.cell, 0, 1)
    force: Array = np.where(wanted, -pull, push)
    return force
