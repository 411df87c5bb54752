"""What faces no camera is taut. Outlines from above leave a cone under everything, which no picture contradicts."""

import numpy as np

from recon.base.arrays import Array, transform
from recon.base.kernels import kernel
from recon.figure.figure import Figure, Gradient
from recon.fit.terms.term import Round

_GRAZING = 0.3  # the cosine under which a camera says little of a face


class Underside:
    def __init__(self, now: Round, weight: float) -> None:
        towards = np.array([seen.camera.toward for seen in now.problem.observations])
        normals = now.figure.normals.of_faces[:, :3]
        is_under = (transform(normals, towards).max(axis=1) < _GRAZING) & (normals[:, 1] < 0)
        self._faces, self._weight = now.figure.topology.faces[is_under], weight

    def cost(self, figure: Figure, gradient: Gradient) -> float:
        return _cost(figure.vertices, self._faces, self._weight, gradient.vertices)


@kernel
def _cost(vertices: Array, faces: Array, weight: float, by_vertices: Array) -> float:
    """The faces' area."""
    total = 0.0
    for face in range(len(faces)):
        a, b, c = faces[face, 0], faces[face, 1], faces[face, 2]
        uu = uv = vv = 0.0
        for axis in range(3):
            u, v = vertices[b, axis] - vertices[a, axis], vertices[c, axis] - vertices[a, axis]
            uu, uv, vv = uu + u * u, uv + u * v, vv + v * v
        area = np.sqrt(max(uu * vv - uv * uv, 1e-18)) / 2
        total += weight * area
        for axis in range(3):
            u, v = vertices[b, axis] - vertices[a, axis], vertices[c, axis] - vertices[a, axis]
            by_b, by_c = weight * (vv * u - uv * v) / (4 * area), weight * (uu * v - uv * u) / (4 * area)
            by_vertices[a, axis] -= by_b + by_c
            by_vertices[b, axis] += by_b
            by_vertices[c, axis] += by_c
    return total
