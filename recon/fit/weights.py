"""Descending the loss in the skin's weights. Neighbouring vertices share their derivatives, so no spike can grow."""

import numpy as np

from recon.base.arrays import Array
from recon.figure.skeleton import HELD, Skin
from recon.figure.skinning import SkinnedFigure, by_bone, heaviest
from recon.fit.solver import Adam

_STEP = 0.06  # the longest, in a vertex's weights
_SMOOTHING = 3  # rounds, for the derivatives and again for the step
_DIFFUSION = 0.1  # the share of the way to its neighbours' weights that a vertex goes in a step


class WeightSolver:
    """What is held stays stiff."""

    def __init__(self, figure: SkinnedFigure) -> None:
        self._mesh, self._skin, self._count = figure.rest.mesh, figure.skin, len(figure.skeleton.names)
        is_held = np.array([name.endswith(HELD) for name in figure.skeleton.names])
        self._is_free = ~is_held[figure.skin.bones[:, :1]]
        self._weights, self._sums, self._adam = (
            by_bone(figure.skin, self._count),
            np.zeros(figure.skin.bones.shape),
            Adam(),
        )

    def add(self, by_weights: Array) -> None:
        self._sums += by_weights

    def step(self, rate: float) -> Skin:
        """By the derivatives that were added since the last."""
        is_used, smoothed = self._skin.weights > 0, self._mesh.smoothed
        spare = (self._sums - (self._sums.sum(axis=1) / is_used.sum(axis=1))[:, None]) * is_used
        gradient = smoothed(by_bone(Skin(self._skin.bones, spare), self._count), _SMOOTHING)
        change = _DIFFUSION * (smoothed(self._weights, 1) - self._weights)
        change -= _STEP * smoothed(self._adam.direction(gradient), _SMOOTHING)
        weights = np.maximum(self._weights + rate * self._is_free * change, 0)
        self._weights, self._sums = weights / weights.sum(axis=1, keepdims=True), 0 * self._sums
        self._skin = heaviest(self._weights)
        return self._skin
