"""The drawing covers as much of each pixel as the sprite does."""

from recon.base.arrays import Array
from recon.base.kernels import kernel
from recon.fit.terms.term import Round

_SLACK = 0.3  # of a crisp pixel, which may be covered though it is clear, or clear though it is covered


class Outline:
    def __init__(self, now: Round, weight: float) -> None:
        self._observations, self._weight = now.problem.observations, weight

    def cost(self, view: int, picture: Array, by_picture: Array) -> float:
        seen = self._observations[view]
        slack = _SLACK if seen.is_crisp else 0.0
        return _cost(seen.coverage, seen.certainty, slack, picture, self._weight * seen.weight, by_picture)


@kernel
def _cost(coverage: Array, certainty: Array, slack: float, picture: Array, weight: float, by_picture: Array) -> float:
    total = 0.0
    for row in range(coverage.shape[0]):
        for column in range(coverage.shape[1]):
            residual = picture[row, column, 3] - coverage[row, column]
            residual -= min(max(residual, -slack), slack)
            total += weight * certainty[row, column] * residual**2
            by_picture[row, column, 3] += 2 * weight * certainty[row, column] * residual
    return total
