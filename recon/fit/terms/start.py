"""Where the pictures say little, the figure keeps the shape of its start: its body plan, or the likeliest body."""

import numpy as np

from recon.base.arrays import dot
from recon.figure.figure import Figure, Gradient
from recon.fit.terms.term import Round


class Start:
    def __init__(self, now: Round, weight: float) -> None:
        self._normals, self._weight = now.figure.normals.of_vertices[:, :3], weight * now.side**2
        self._heights = dot(now.figure.vertices, self._normals) - now.problem.start.at(now.figure.vertices)

    def cost(self, figure: Figure, gradient: Gradient) -> float:
        apart = dot(figure.vertices, self._normals) - self._heights
        gradient.vertices[:] += (2 * self._weight * apart)[:, None] * self._normals
        return float(self._weight * np.square(apart).sum())
