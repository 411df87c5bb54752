"""What faces no camera is taut. Outlines from above leave a cone under everything, which no picture contradicts."""

import numpy as np

from recon.base.arrays import group_sums, length, transform
from recon.figure.figure import Figure, Gradient
from recon.fit.terms.term import Round

_GRAZING = 0.3  # the cosine under which a camera says little of a face


class Underside:
    def __init__(self, now: Round, weight: float) -> None:
        towards = np.array([seen.camera.toward for seen in now.problem.observations])
        normals = now.figure.normals.of_faces[:, :3]
        is_under = (transform(normals, towards).max(axis=1) < _GRAZING) & (normals[:, 1] < 0)
        self._faces, self._weight = now.figure.topology.faces[is_under].astype(np.int64), weight

    def cost(self, figure: Figure, gradient: Gradient) -> float:
        corners = figure.vertices[self._faces]
        opposite = np.roll(corners, 1, axis=1) - np.roll(corners, 2, axis=1)
        vectors = np.cross(opposite[:, 0], opposite[:, 1]) / 2
        areas = length(vectors) + 1e-12
        pulls = np.cross((vectors / areas[:, None])[:, None], opposite) / 2
        gradient.vertices[:] += self._weight * group_sums(
            self._faces.ravel(), pulls.reshape(-1, 3), len(figure.vertices)
        )
        return float(self._weight * areas.sum())
