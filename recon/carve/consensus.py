"""Carving for views that disagree, as drawn ones do. Any one of them may be outvoted.

The solid starts as what most outlines allow. Then each view pulls it out where its own outline is
unfilled and pushes it in where it sticks out, until the pulls balance.
"""

from dataclasses import replace

import numpy as np
from scipy import ndimage

from recon.arrays import Array
from recon.camera import pixel_centres
from recon.carve.hull import carve_hull
from recon.carve.silhouettes import Silhouettes
from recon.masks import overlap, signed_distance
from recon.surface.field import Field
from recon.surface.rays import deepest

_SAMPLES = 40  # cells across the square root of an outline's area
_ROUNDS = 15
_PULL = 1.3  # against a push of 1: a limb that half the views show is kept
_RATE, _BLUR = 0.8, 0.55  # cells a round, at first
_DEEP = 2.0  # cells: a ray this far inside the solid cannot be cleared, so it hardly pushes


def consensus(silhouettes: Silhouettes, cell: float) -> Field | None:
    """The field on a grid no finer than `cell`, or None if the views have nothing in common."""
    size = silhouettes.area**0.5
    roomy = replace(silhouettes, distances=silhouettes.distances - np.float32(0.3 * size))
    grid = carve_hull(roomy, max(cell, size / _SAMPLES))
    room = grid.values < 0
    room[:2] = room[-2:] = room[:, :2] = room[:, -2:] = room[..., :2] = room[..., -2:] = False
    points = grid.origin + np.argwhere(room) * grid.cell
    rows, columns = silhouettes.bodies.shape[1:]
    under = []  # Each voxel's pixel in each view.
    for camera in silhouettes.cameras:
        column, row = np.clip(camera.project(points)[:, :2], 0, (columns - 1, rows - 1)).astype(np.intp).T
        under.append(row * columns + column)
    outside = [
        np.clip(signed_distance(body), 0, 0.1 * size).take(pixels)
        for body, pixels in zip(silhouettes.bodies, under, strict=True)
    ]
    solid = _best_level(np.average(outside, axis=0, weights=silhouettes.weights), under, silhouettes.bodies)
    if not solid.any():
        return None
    inside = np.zeros_like(room)
    inside[room] = solid
    field = grid.with_values(_distances(inside, grid.cell))
    for count in range(1, _ROUNDS + 1):
        values, heat = field.values[room], 0.25 ** (count / _ROUNDS)
        force = np.zeros(room.shape, np.float32)
        force[room] = sum(
            weight * _force(field, values, silhouettes, view, under[view])
            for view, weight in enumerate(silhouettes.weights)
        )
        moved = ndimage.gaussian_filter(
            field.values + heat * _RATE * 8 / sum(silhouettes.weights) * grid.cell * force,
            _BLUR * heat**0.3,
            truncate=3,
        )
        moved[~room] = np.maximum(moved[~room], grid.cell)
        if not (moved < 0).any():
            break
        far = _distances(moved < 0, grid.cell) if count % 3 == 0 else moved
        field = field.with_values(np.where(np.abs(far) < 0.6 * grid.cell, np.clip(moved, -grid.cell, grid.cell), far))
    return field


def _best_level(objections: Array, under: list[Array], bodies: Array) -> Array:
    """The voxels under that level of objection at which their outlines match the views best."""

    def match(level: float) -> float:
        kept = objections <= level
        drawn = [np.bincount(pixels[kept], minlength=bodies[0].size).reshape(bodies[0].shape) > 0 for pixels in under]
        return overlap(ndimage.binary_closing(drawn, np.ones((1, 2, 2), bool)), bodies)

    solid: Array = objections <= max(np.linspace(0, 0.3, 13) * objections.max(initial=0), key=match)
    return solid


def _distances(inside: Array, cell: float) -> Array:
    apart = ndimage.distance_transform_edt
    distances: Array = np.where(inside, 0.5 - apart(inside), apart(~inside) - 0.5) * cell
    return distances


def _force(field: Field, values: Array, silhouettes: Silhouettes, view: int, under: Array) -> Array:
    """One view's push (positive) or pull on each voxel. A pull acts only where its ray comes nearest to the solid."""
    camera, body = silhouettes.cameras[view], silhouettes.bodies[view]
    near = signed_distance(body) < 0.3 * silhouettes.area**0.5
    least = np.full(body.shape, np.inf, np.float32)
    least[near] = deepest(field, camera.unproject(pixel_centres(near)), camera.toward, -_DEEP * field.cell)[0]
    least, wanted = least.take(under) / field.cell, body.take(under)
    gap = np.clip(values / field.cell - least, 0, 20)
    pull = _PULL * np.clip(least + 0.5, 0, 1) * np.exp(-gap / 0.7 - np.clip(least, 0, 50) / 4)
    push = np.clip(1 + least / _DEEP, 0.2, 1) * np.clip(0.7 - values / field.cell, 0, 1)
    force: Array = np.where(wanted, -pull, push)
    return force
