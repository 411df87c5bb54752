"""Choosing the direction that paints each face."""

from collections.abc import Sequence

import numpy as np

from recon.base.arrays import Array, transform, unit
from recon.base.kernels import kernel
from recon.finish.texture.sight import Sight
from recon.geometry.mesh import Mesh

UNSEEN = -1
_SLANT = 10.0  # in colour levels: what it costs to use a view that sees a face edge-on
_SEAM = 1.0  # the same, for each neighbour that uses another view
_HIDDEN = 1.5  # times `_SLANT`, for a part of the face that the view cannot see
_SAMPLES = np.vstack([np.full(3, 1 / 3), np.eye(3) / 2 + 1 / 6])
_SWEEPS = 4  # over all faces, to shorten the seams


def choose_views(mesh: Mesh, sights: Sequence[Sight], least_facing: float) -> Array:
    """Each face's view, or UNSEEN.

    A view is favoured if it faces the surface and agrees with the others that see it. Agreement is what
    keeps an arm from being painted on the torso where the carved shape is a little off.
    """
    points, normals = (
        np.einsum("sc,fck->fsk", _SAMPLES, own).reshape(-1, 3) for own in (mesh.corners, mesh.corner_normals)
    )
    normals = unit(normals)
    looks = [sight.look(points, normals) for sight in sights]
    facing = np.stack([look[0] * (0.5 + 0.5 * sight.weight) for look, sight in zip(looks, sights, strict=True)])
    flat = transform(unit(mesh.area_vectors), np.array([sight.camera.toward for sight in sights]))
    costs = _costs(facing, np.stack([look[1] for look in looks]), flat, least_facing)
    labels = np.where(np.isfinite(costs).any(axis=1), costs.argmin(axis=1), UNSEEN)
    _smooth(labels, costs, mesh.twins.reshape(-1, 3) // 3)
    return labels


@kernel
def _costs(facing: Array, colours: Array, flat: Array, least_facing: float) -> Array:
    """(faces, views). `facing` and `colours` are by view and sample; `flat` is how squarely each face is seen."""
    costs, each = np.full(flat.shape, np.inf), facing.shape[1] // len(flat)
    for face in range(len(flat)):
        for view in range(len(facing)):
            if flat[face, view] <= least_facing / 2:
                continue
            disagreement = weight = slant = best = 0.0
            for sample in range(face * each, (face + 1) * each):
                best, slant = max(best, facing[view, sample]), slant + 1 - facing[view, sample]
                if not facing[view, sample]:
                    slant += _HIDDEN
                    continue
                for other in range(len(facing)):
                    if facing[other, sample]:
                        weight += facing[other, sample]
                        for channel in range(3):
                            apart = float(colours[other, sample, channel]) - float(colours[view, sample, channel])
                            disagreement += facing[other, sample] * abs(apart)
            if best > least_facing:
                costs[face, view] = disagreement / (3 * weight) + _SLANT * slant / each
    return costs


@kernel
def _smooth(labels: Array, costs: Array, neighbours: Array) -> None:
    """Iterated conditional modes, in place."""
    for _ in range(_SWEEPS):
        for face in range(len(labels)):
            least = np.inf
            for view in range(costs.shape[1]):
                cost = costs[face, view]
                for side in range(3 if cost < least else 0):
                    cost += _SEAM * (labels[neighbours[face, side]] != view)
                if cost < least:
                    least, labels[face] = cost, view
