"""Where the two sides are nearly mirror images, they are drawn to each other. So each gains the other's light."""

import numpy as np
from scipy.spatial import cKDTree

from recon.base.arrays import dot
from recon.figure.figure import Figure, Gradient
from recon.fit.terms.term import Round

_FLIP = np.array([-1.0, 1.0, 1.0])
_NEAR = 0.5  # px between a point and its twin's image, past which the pull fades
_SURE = (0.5, 0.8)  # the shares of the surface with such a twin at which the term begins, and has its full weight


class Symmetry:
    def __init__(self, now: Round, weight: float) -> None:
        vertices, normals = now.figure.vertices, now.figure.normals.of_vertices[:, :3]
        tree = cKDTree(vertices, balanced_tree=False, compact_nodes=False)
        gaps, twins = tree.query(vertices * _FLIP, eps=0.3, distance_upper_bound=now.side + 3 * _NEAR)
        ones = np.flatnonzero(np.isfinite(gaps))
        ones = ones[dot(normals[ones], normals[twins[ones]] * _FLIP) > 0.5]
        self._ones, self._images, self._normals = ones, vertices[twins[ones]] * _FLIP, normals[ones]
        self._images = (self._images + vertices[ones]) / 2
        apart = 2 * dot(vertices[ones] - self._images, self._normals)
        share = (np.abs(apart) < _NEAR).sum() / len(vertices)
        self._weights = weight * now.side**2 * np.interp(share, _SURE, (0, 1)) / (1 + (apart / _NEAR) ** 2)

    def cost(self, figure: Figure, gradient: Gradient) -> float:
        apart = dot(figure.vertices[self._ones] - self._images, self._normals)
        gradient.vertices[self._ones] += (2 * self._weights * apart)[:, None] * self._normals
        return float((self._weights * apart**2).sum())
