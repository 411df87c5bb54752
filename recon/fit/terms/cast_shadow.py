"""The figure casts the shadows that the sprites have on the ground."""

import numpy as np

from recon.figure.figure import Figure, Gradient
from recon.fit.terms.term import Round

_TURNS = 4  # rounds, over which each shadow is drawn in one. They say less than the figure's own pictures.


class CastShadow:
    def __init__(self, now: Round, weight: float) -> None:
        self._shadows, self._weight = now.problem.shadows, weight
        self._views = range(now.number % _TURNS, len(now.problem.observations), _TURNS)

    def cost(self, figure: Figure, gradient: Gradient) -> float:
        if self._shadows is None:
            return 0.0
        by_vertices = np.zeros_like(figure.vertices)
        total = sum(self._shadows.miss(figure, view, by_vertices)[0] for view in self._views)
        gradient.vertices[:] += self._weight * by_vertices
        return self._weight * total
