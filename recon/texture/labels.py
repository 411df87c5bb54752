"""Choosing the direction that paints each face."""

from collections.abc import Sequence

import numpy as np

from recon.arrays import Array, dot, unit
from recon.surface.mesh import Mesh
from recon.texture.sight import Sight

UNSEEN = -1
_SLANT = 22.0  # in colour levels: what it costs to use a view that sees a face edge-on
_SEAM = 2.5  # the same, for each neighbour that uses another view
_SAMPLES = np.vstack([np.full(3, 1 / 3), np.eye(3) / 2 + 1 / 6])


def choose_views(mesh: Mesh, sights: Sequence[Sight], least_facing: float) -> Array:
    """Each face's view, or UNSEEN.

    A view is favoured if it faces the surface and agrees with the others that see it. Agreement is what
    keeps an arm from being painted on the torso where the carved shape is a little off.
    """
    points = np.einsum("sc,fck->fsk", _SAMPLES, mesh.corners)
    normals = unit(np.einsum("sc,fck->fsk", _SAMPLES, mesh.vertex_normals[mesh.faces]))
    looks = [sight.look(points, normals) for sight in sights]
    facing = np.stack([look[0] * (0.5 + 0.5 * sight.weight) for look, sight in zip(looks, sights, strict=True)]).astype(
        np.float32
    )
    colours = np.stack([look[1] for look in looks]).astype(np.int16)
    flat = unit(mesh.area_vectors)
    costs = np.empty((len(mesh.faces), len(sights)))
    for view, sight in enumerate(sights):
        differences = np.abs(colours - colours[view])
        discord = ((differences[..., 0] + differences[..., 1] + differences[..., 2]) * facing).sum(axis=(0, 2))
        hidden = (facing[view] == 0).mean(axis=1)
        cost = discord / (3 * facing.sum(axis=(0, 2)) + 1e-6) + _SLANT * (1 - facing[view].mean(axis=1) + 2 * hidden)
        usable = (facing[view].max(axis=1) > least_facing) & (dot(flat, sight.camera.toward) > least_facing / 2)
        costs[:, view] = np.where(usable, cost, np.inf)
    labels = np.where(np.isfinite(costs).any(axis=1), costs.argmin(axis=1), UNSEEN)
    return _smoothed(labels, costs, mesh.twins.reshape(-1, 3) // 3)


def _smoothed(labels: Array, costs: Array, neighbours: Array) -> Array:
    """Iterated conditional modes, a third of the faces at a time so that neighbours do not keep swapping."""
    seen = np.flatnonzero(labels != UNSEEN)
    for step in range(15):
        faces = seen[step % 3 :: 3]
        seams = (labels[neighbours[faces]][..., None] != np.arange(costs.shape[1])).sum(axis=1)
        labels[faces] = (costs[faces] + _SEAM * seams).argmin(axis=1)
    return labels
