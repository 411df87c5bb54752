"""A sheet or a rod keeps some thickness. A cloak may have had none, and its two sides would pass through each other."""

import numpy as np
from scipy.spatial import cKDTree

from recon.base.arrays import Array
from recon.base.kernels import kernel
from recon.figure.figure import Figure, Gradient
from recon.fit.terms.term import Round

THINNEST = 0.9  # px, which the finest grid can still hold
_CROSSED = 0.4  # px: two sides that have passed each other by more are the walls of a gap


class Thickness:
    def __init__(self, now: Round, weight: float) -> None:
        vertices, normals = now.figure.vertices, now.figure.normals.of_vertices[:, :3]
        middles = vertices - THINNEST * normals / 2
        tree = cKDTree(np.hstack([middles, normals]), balanced_tree=False, compact_nodes=False)
        gaps, others = tree.query(np.hstack([middles, -normals]), eps=0.3, distance_upper_bound=now.side + 0.2)
        pairs = np.column_stack([np.arange(len(others)), others])[np.isfinite(gaps)]
        across = normals[pairs[:, 0]] - normals[pairs[:, 1]]
        across /= np.linalg.norm(across, axis=1, keepdims=True) + 1e-9
        is_sheet = ((vertices[pairs[:, 0]] - vertices[pairs[:, 1]]) * across).sum(axis=1) > -_CROSSED
        self._pairs, self._across, self._weight = pairs[is_sheet], across[is_sheet], weight * now.side**2

    def cost(self, figure: Figure, gradient: Gradient) -> float:
        return _cost(figure.vertices, self._pairs, self._across, THINNEST, self._weight, gradient.vertices)


@kernel
def _cost(vertices: Array, pairs: Array, across: Array, least: float, weight: float, by_vertices: Array) -> float:
    total = 0.0
    for pair in range(len(pairs)):
        one, other, lack = pairs[pair, 0], pairs[pair, 1], least
        for axis in range(3):
            lack -= (vertices[one, axis] - vertices[other, axis]) * across[pair, axis]
        if lack > 0:
            total += weight * lack**2
            for axis in range(3):
                by_vertices[one, axis] -= 2 * weight * lack * across[pair, axis]
                by_vertices[other, axis] += 2 * weight * lack * across[pair, axis]
    return total
