"""Nothing lies under the ground."""

import numpy as np

from recon.figure.figure import Figure, Gradient
from recon.fit.terms.term import Round


class Ground:
    def __init__(self, now: Round, weight: float) -> None:
        self._floor, self._weight = now.problem.floor, weight * now.side**2

    def cost(self, figure: Figure, gradient: Gradient) -> float:
        depths = np.maximum(self._floor - figure.vertices[:, 1], 0)
        gradient.vertices[:, 1] -= 2 * self._weight * depths
        return float(self._weight * (depths**2).sum())
