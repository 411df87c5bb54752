"""Moving a mesh's vertices so that it stays sound."""

from collections.abc import Sequence

import numpy as np
from scipy import ndimage
from scipy.spatial import cKDTree

from recon.base.arrays import Array, dot, group_sums, transform, unit
from recon.geometry.camera import pixel_centres
from recon.geometry.field import Field
from recon.geometry.intersections import intersecting_faces
from recon.geometry.mesh import Mesh
from recon.geometry.raster import rasterize, silhouette
from recon.geometry.simplify import CLEARANCE
from recon.observe.view import View

LEAST_AGREEMENT = 0.5  # the cosine by which a move may turn a face
_NEAR_MISS, _GRIP = 0.25, 0.02  # px: the widest gap to a pixel's centre that is closed, and by how much more
_MOST_SAG = 0.5  # px
_MARGIN = 6  # px round an outline
_ROUNDS = 2
_NEIGHBOURS = 12  # vertices


def safely_moved(mesh: Mesh, new: Array, floor: float) -> Mesh:
    """With its vertices at the `new` places, but for those that would make it unsound there."""
    old = mesh.vertices
    new[(new[:, 1] < floor) | (old[:, 1] < floor + 1e-6), 1] = floor  # A sole stays on the ground.
    while True:
        moved = mesh.at(new)
        is_spoilt = dot(unit(moved.area_vectors), unit(mesh.area_vectors)) < LEAST_AGREEMENT
        is_spoilt |= (moved.areas < mesh.areas / 4) | (moved.volumes <= 0)[mesh.components]
        if not is_spoilt.any():
            is_spoilt = intersecting_faces(new, mesh.faces, CLEARANCE)
        culprits = mesh.faces[is_spoilt].ravel()
        if np.array_equal(new[culprits], old[culprits]):
            return moved
        new[culprits] = old[culprits]


def enclosing(mesh: Mesh, solid: Field) -> Mesh:
    """Swollen by as much as its flat faces cut into the solid, so that nothing under it pokes through."""
    corners = mesh.corners
    samples = np.concatenate([(corners + np.roll(corners, 1, axis=1)) / 2, corners.mean(axis=1, keepdims=True)], axis=1)
    sags, swell = -solid.at(samples.reshape(-1, 3)).reshape(-1, 4).min(axis=1), np.zeros(len(mesh.vertices))
    np.maximum.at(swell, mesh.faces, sags[:, None].clip(0, _MOST_SAG))
    return safely_moved(mesh, mesh.vertices + swell[:, None] * mesh.vertex_normals, mesh.lowest)


def onto_outlines(mesh: Mesh, views: Sequence[View]) -> Mesh:
    """Moved across each pixel's centre that it has on the wrong side by very little, as remeshing leaves many."""
    views = [view.cropped(_MARGIN) for view in views]
    for _ in range(_ROUNDS):
        sums = np.zeros((len(mesh.vertices), 4))
        for view in views:
            places = view.camera.project(mesh.vertices)
            is_covered = silhouette(places[mesh.faces], view.matte.body.shape)
            for pulled in (_pulled_out, _pulled_in):
                vertices, moves, weights = pulled(mesh, places, view.matte.body, is_covered)
                moves = transform(moves, view.camera.matrix[:2, :3].T)
                sums += group_sums(vertices, np.column_stack([weights[:, None] * moves, weights]), len(sums))
        mesh = safely_moved(mesh, mesh.vertices + sums[:, :3] / np.maximum(sums[:, 3:], 1e-9), mesh.lowest)
    return mesh


def _pulled_out(mesh: Mesh, places: Array, body: Array, is_covered: Array) -> tuple[Array, Array, Array]:
    """Vertices, their moves in the picture, and the weights of those."""
    raster = rasterize(places[mesh.faces], body.shape, _NEAR_MISS)
    is_missed = body & ~is_covered & (raster.faces >= 0)
    corners, weights = mesh.faces[raster.faces[is_missed]], raster.weights[is_missed]
    gaps = pixel_centres(is_missed) - np.einsum("nc,nck->nk", weights, places[corners, :2])
    return corners.ravel(), (gaps + _GRIP * unit(gaps)).repeat(3, axis=0), weights.ravel()


def _pulled_in(mesh: Mesh, places: Array, body: Array, is_covered: Array) -> tuple[Array, Array, Array]:
    """Likewise. Each layer that covers such a pixel must leave it, so every vertex near it is looked at."""
    slopes = np.dstack([ndimage.gaussian_filter(1.0 * body, 0.8, order) for order in ((0, 1), (1, 0))])
    pixels, inward = pixel_centres(is_covered & ~body), unit(slopes[is_covered & ~body])
    side = np.sqrt(2 * mesh.areas.mean())
    gaps, near = cKDTree(places[:, :2]).query(pixels, _NEIGHBOURS, distance_upper_bound=side)
    near = np.minimum(near, len(places) - 1)
    beyond = np.where(np.isfinite(gaps), dot(pixels[:, None] - places[near, :2], inward[:, None]) + _GRIP, 0)
    is_pulled = (beyond > 0) & (beyond.max(axis=1, keepdims=True) < _NEAR_MISS)
    return near[is_pulled], (beyond[..., None] * inward[:, None])[is_pulled], np.full(is_pulled.sum(), 0.5)
