"""Moving a layer's surface out or in until, over all frames, its rims lie on the outlines."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from recon.base.arrays import Array, transform
from recon.figure.skeleton import Skin
from recon.figure.skinning import skinned
from recon.geometry.field import Field
from recon.geometry.filters import blurred
from recon.geometry.masks import lookup
from recon.geometry.mesh import Mesh
from recon.geometry.raster import silhouette
from recon.motion.scan import LEVELS_A_PIXEL

_EDGE_ON = 0.3  # the most cosine between a rim's normal and the view
_BEYOND = 0.5  # px past a rim, where the figure must have ended if it is an outer one
_MOST_MISS = 1.5  # px: a rim that misses by more was badly tracked
_PATCH = 1.0  # px over which the misses are pooled
_DOUBT = 0.15  # of the usual number of misses in a patch: with so few, it is moved half as far


class Outline(NamedTuple):
    """One picture's, as a scan has them."""

    levels: Array
    matrix: Array
    screen: Array | None = None  # on the same grid, the depth behind which the picture shows nothing


def rim_misses(mesh: Mesh, skin: Skin, poses: Array, frames: Sequence[Sequence[Outline]]) -> tuple[Array, Array]:
    """For each vertex, the sum of the px by which it lies outside an outline when it is a rim; and how often it is."""
    misses, counts = np.zeros(len(mesh.vertices)), np.zeros(len(mesh.vertices))
    for outlines, pose in zip(frames, poses, strict=True):
        places, normals = skinned(mesh.vertices, skin, pose), skinned(mesh.vertex_normals, skin, pose * (1, 1, 1, 0))
        for outline, matrix, screen in outlines:
            pictured = transform(places, matrix[:, :3]) + matrix[:, 3]
            drawn = silhouette(pictured.take(mesh.faces, axis=0), outline.T.shape)
            rims = np.flatnonzero(np.abs(transform(normals, matrix[2:, :3])[:, 0]) < _EDGE_ON)
            rims = rims[~lookup(drawn, pictured[rims, :2] + _BEYOND * transform(normals[rims], matrix[:2, :3]))]
            if screen is not None:
                rims = rims[pictured[rims, 2] > lookup(screen.T, pictured[rims, :2])]
            apart = lookup(outline.T, pictured[rims, :2]) / LEVELS_A_PIXEL
            near = np.abs(apart) < _MOST_MISS
            misses[rims[near]] += apart[near]
            counts[rims[near]] += 1
    return misses, counts


def fitted_to_rims(field: Field, mesh: Mesh, skin: Skin, poses: Array, frames: Sequence[Sequence[Outline]]) -> Field:
    """`mesh` is the field's own surface. A carving is thin, since every error of a pose takes some off."""
    misses, counts = rim_misses(mesh, skin, poses, frames)
    cells = tuple(np.rint((mesh.vertices - field.origin) / field.cell).astype(int).T)

    def pooled(values: Array) -> Array:
        grid = np.zeros(field.values.shape, np.float32)
        np.add.at(grid, cells, values)
        return blurred(grid, max(_PATCH / field.cell, 1.0))

    support = pooled(counts)
    # The field is no true distance, and is flatter in thin parts, so it is moved by its own slope.
    slopes = np.sqrt(sum(slope[cells] ** 2 for slope in np.gradient(field.values, field.cell)))
    return field.with_values(field.values + pooled(misses * slopes) / (support + _DOUBT * support[cells].mean() + 1e-9))
