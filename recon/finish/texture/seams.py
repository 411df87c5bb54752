"""Choosing the drawn view that paints each face, with the seams where the views differ least.

Drawn views disagree nearly everywhere, so each gets one large patch. The patches are found by graph cuts: the
expansion moves of Boykov, Veksler and Zabih (2001), with the seam cost of Kwatra and others (2003).
"""

from collections.abc import Sequence

import numpy as np
from scipy.sparse import csr_array
from scipy.sparse.csgraph import breadth_first_order, maximum_flow

from recon.base.arrays import Array, length, transform, unit
from recon.finish.texture.labels import UNSEEN
from recon.finish.texture.sight import Sight
from recon.geometry.masks import lookup
from recon.geometry.mesh import Mesh

_CALMING = 6  # rounds of smoothing the normals, so that a bump does not call for another view
_SLANT = 60.0  # in colour levels, for each square px: what it costs to use a view that sees a face edge-on
_SEAM = 0.5  # for each px of seam and each level by which the two views differ there
_PLAIN_SEAM = 6.0  # levels that any seam counts for, which keeps them short
_BARRED = 400.0  # like `_SLANT`: for a view that does not see the face, or that would hide a feature of the front
_STEPS = 16  # to a level, since the cut takes whole numbers


def choose_patches(
    mesh: Mesh, sights: Sequence[Sight], least_facing: float, features: tuple[int, Array] | None
) -> Array:
    """Each face's view, or UNSEEN. `features` has a view's number, and the pixels that it alone may paint."""
    middles, towards = mesh.corners.mean(axis=1), np.array([sight.camera.toward for sight in sights])
    normals = unit(mesh.smoothed(mesh.vertex_normals, _CALMING)[mesh.faces].sum(axis=1))
    looks = [sight.look(middles, unit(mesh.area_vectors)) for sight in sights]
    is_seen = np.column_stack([facing > least_facing for facing, _ in looks])
    facing = transform(normals, towards) * [0.5 + 0.5 * sight.weight for sight in sights]
    costs = np.where(is_seen, _SLANT * (1 - facing), _BARRED)
    if features is not None:
        owner, mask = features
        is_owned = is_seen[:, owner] & lookup(mask, sights[owner].places(middles))
        costs[is_owned] = np.where(np.arange(len(sights)) == owner, 0, _BARRED)
    edges = np.flatnonzero(np.arange(len(mesh.twins)) < mesh.twins)
    pairs, spans = np.column_stack([edges, mesh.twins[edges]]) // 3, np.diff(mesh.vertices[mesh.edges[edges]], axis=1)
    colours = np.stack([colours for _, colours in looks], axis=1).astype(np.float32)
    typical = colours[np.arange(len(colours)), costs.argmin(axis=1)]
    colours = np.where(is_seen[..., None], colours, typical[:, None])[pairs].mean(axis=1)
    size = float(np.sqrt(mesh.areas.mean()))  # Costs are counted in faces, so that they fit whole numbers at any size.
    labels = _expanded(costs * mesh.areas[:, None] / size**2, pairs, _SEAM * length(spans[:, 0]) / size**2, colours)
    return np.where(
        is_seen[np.arange(len(labels)), labels], labels, np.where(is_seen.any(axis=1), costs.argmin(axis=1), UNSEEN)
    )


def _expanded(costs: Array, pairs: Array, weights: Array, colours: Array) -> Array:
    """Labels for faces with `costs` (faces, views), where each of the `pairs` has a weight and a colour by view."""
    labels: Array = costs.argmin(axis=1)
    each = np.arange(len(pairs))

    def seam(one: Array | int, other: Array | int) -> Array:
        apart = np.abs(colours[each, one] - colours[each, other]).mean(axis=1)
        cost: Array = weights * (apart + _PLAIN_SEAM) * np.not_equal(one, other)
        return cost

    for view in range(costs.shape[1]):
        first, second = labels[pairs.T]
        now, if_second, if_first = seam(first, second), seam(first, view), seam(view, second)
        gains = costs[:, view] - costs[np.arange(len(labels)), labels]
        gains += np.bincount(pairs[:, 0], if_first - now, len(labels)) - np.bincount(pairs[:, 1], if_first, len(labels))
        labels[_moving(gains, pairs, if_first + if_second - now)] = view
    return labels


def _moving(costs: Array, pairs: Array, weights: Array) -> Array:
    """The cheapest set of faces to move. Each has a cost; a pair adds its weight if only its second face moves."""
    count = len(costs)
    source, sink, faces = count, count + 1, np.arange(count)
    tails = np.concatenate([pairs[:, 0], np.where(costs > 0, source, faces)])
    heads = np.concatenate([pairs[:, 1], np.where(costs > 0, faces, sink)])
    capacities = np.rint(_STEPS * np.abs(np.concatenate([weights, costs]))).astype(np.int32)
    graph = csr_array((capacities, (tails.astype(np.int32), heads.astype(np.int32))), shape=(count + 2, count + 2))
    room = csr_array((graph - maximum_flow(graph, source, sink).flow) > 0)
    moving = np.zeros(count + 2, bool)
    moving[breadth_first_order(room.T, sink, return_predecessors=False)] = True
    return moving[:count]
