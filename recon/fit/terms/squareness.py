"""A built thing's faces mostly lie along its axes (Liu and Jacobson, 2019)."""

import numpy as np

from recon.figure.figure import Figure, Gradient
from recon.fit.terms.term import Round

_GENTLE = 0.08  # of a normal along an axis, under which the cost grows as the square


class Squareness:
    def __init__(self, now: Round, weight: float) -> None:
        self._weight = weight * now.side**2

    def cost(self, figure: Figure, gradient: Gradient) -> float:
        normals = figure.normals.of_faces[:, :3]
        sizes = np.sqrt(normals**2 + _GENTLE**2)
        gradient.face_normals[:, :3] += self._weight * normals / sizes
        return self._weight * float(sizes.sum())
