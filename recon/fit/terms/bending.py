"""The surface bends little. The cost grows only as the angle between faces, so a crease costs no more than a curve."""

import numpy as np

from recon.base.arrays import Array
from recon.base.kernels import kernel
from recon.figure.figure import Figure, Gradient
from recon.fit.terms.term import Round

_GENTLE = 0.06  # radians between two faces, under which the cost grows as the square, and so smooths


class Bending:
    def __init__(self, now: Round, weight: float) -> None:
        self._weight = weight * now.side

    def cost(self, figure: Figure, gradient: Gradient) -> float:
        return _cost(figure.normals.of_faces, figure.topology.hinges, self._weight, gradient.face_normals, _GENTLE)


@kernel
def _cost(normals: Array, hinges: Array, weight: float, by_normals: Array, gentle: float) -> float:
    total = 0.0
    for hinge in range(len(hinges)):
        one, other = hinges[hinge, 2], hinges[hinge, 3]
        x, y, z = (
            normals[one, 0] - normals[other, 0],
            normals[one, 1] - normals[other, 1],
            normals[one, 2] - normals[other, 2],
        )
        angle = np.sqrt(x * x + y * y + z * z + gentle**2)
        total += weight * (angle - gentle)
        for axis, apart in enumerate((x, y, z)):
            by_normals[one, axis] += weight / angle * apart
            by_normals[other, axis] -= weight / angle * apart
    return total
