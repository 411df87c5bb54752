"""Paint comes in even patches, so a gentle change of brightness is more likely to be shading."""

import numpy as np

from recon.base.arrays import Array
from recon.base.kernels import kernel
from recon.figure.figure import Figure, Gradient
from recon.fit.terms.term import Round

_STEP = 0.1  # in the paint's logarithm: a greater difference between neighbours is an edge, and costs only as its root
_PATTERN = 1.0  # times the sprites' grain, by which that is more on patterned paint


class EvenPaint:
    def __init__(self, now: Round, weight: float) -> None:
        self._weight = weight * now.side
        self._step = float(np.hypot(_STEP, _PATTERN * np.median([seen.grain for seen in now.problem.observations])))

    def cost(self, figure: Figure, gradient: Gradient) -> float:
        return _cost(figure.albedo, figure.topology.hinges, self._weight, gradient.albedo, self._step)


@kernel
def _cost(albedo: Array, hinges: Array, weight: float, by_albedo: Array, step: float) -> float:
    total = 0.0
    for hinge in range(len(hinges)):
        one, other = hinges[hinge, 0], hinges[hinge, 1]
        r, g, b = (
            albedo[one, 0] - albedo[other, 0],
            albedo[one, 1] - albedo[other, 1],
            albedo[one, 2] - albedo[other, 2],
        )
        square = 1 + (r * r + g * g + b * b) / (3 * step**2)
        root = np.sqrt(np.sqrt(square))
        total += 4 * weight * (root - 1)
        pull = 2 * weight * root / (square * 3 * step**2)
        for part, apart in enumerate((r, g, b)):
            by_albedo[one, part] += pull * apart
            by_albedo[other, part] -= pull * apart
    return total
