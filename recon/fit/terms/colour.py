"""The lit paint has the sprite's colours. This term finds the light, the shading and the depth of what views share.

Cauchy's loss lets a highlight or an artist's slip pass. Its scale follows what the figure leaves unexplained, so fine
patterns and noisy sprites get less say in the shape.
"""

import numpy as np

from recon.base.arrays import Array
from recon.base.kernels import helper, kernel
from recon.fit.terms.term import Round
from recon.observe.observation import Observation

_BLACK = 0.002  # of linear light, which is added under the root so that black has a finite slope
_FAINT = 0.05  # of a pixel, which is taken to have the sprite's colour so that a bare pixel has one
_LEAST_SCALE = 0.05  # of the figure's brightness
_SPREAD = 1.5  # times the median residual


class Colour:
    def __init__(self, now: Round, weight: float) -> None:
        self._observations, self._weight = now.problem.observations, weight
        pairs = zip(now.problem.observations, now.pictures, strict=True)
        typical = np.median(np.concatenate([residuals(seen, drawn)[seen.coverage > 0.5] for seen, drawn in pairs]))
        self._scale = float(np.hypot(_LEAST_SCALE * brightness(now.problem.observations[0]), _SPREAD * typical))

    def cost(self, view: int, picture: Array, by_picture: Array) -> float:
        seen = self._observations[view]
        return _cost(seen.linear, seen.coverage, self._scale, picture, self._weight * seen.weight, by_picture)


def brightness(seen: Observation) -> float:
    """In the units of `residuals`."""
    return float(np.sqrt(np.average(seen.linear.mean(axis=2), weights=seen.coverage) + _BLACK))


def residuals(seen: Observation, picture: Array) -> Array:
    """For each pixel, the root mean square difference of the roots of linear light, which is much as it looks."""
    return _residuals(seen.linear, picture)


@helper
def _root(colour: Array, picture: Array, row: int, column: int, part: int) -> tuple[float, float]:
    """That of the drawn colour, and how far it is above that of the sprite's."""
    drawn = (picture[row, column, part] + _FAINT * colour[row, column, part]) / (picture[row, column, 3] + _FAINT)
    root = np.sqrt(max(drawn, 0.0) + _BLACK)
    return root, root - np.sqrt(colour[row, column, part] + _BLACK)


@kernel
def _residuals(colour: Array, picture: Array) -> Array:
    found = np.zeros(colour.shape[:2])
    for row in range(colour.shape[0]):
        for column in range(colour.shape[1]):
            for part in range(3 if picture[row, column, 3] > 0 else 0):
                found[row, column] += _root(colour, picture, row, column, part)[1] ** 2 / 3
            found[row, column] = np.sqrt(found[row, column])
    return found


@kernel
def _cost(colour: Array, coverage: Array, scale: float, picture: Array, weight: float, by_picture: Array) -> float:
    total = 0.0
    for row in range(coverage.shape[0]):
        for column in range(coverage.shape[1]):
            if coverage[row, column] == 0 or picture[row, column, 3] <= 0:
                continue
            red, green = _root(colour, picture, row, column, 0), _root(colour, picture, row, column, 1)
            blue, share = _root(colour, picture, row, column, 2), weight * coverage[row, column] ** 2
            spread = 3 * scale**2 + red[1] ** 2 + green[1] ** 2 + blue[1] ** 2
            total += share * np.log(spread / (3 * scale**2))
            share /= spread * (picture[row, column, 3] + _FAINT)
            for part, (root, apart) in enumerate((red, green, blue)):
                by_picture[row, column, part] += share * apart / root
                by_picture[row, column, 3] -= share * apart / root * (root**2 - _BLACK)
    return total
