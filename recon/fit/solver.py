"""Descending the loss: Adam (Kingma and Ba, 2015) for light, paint, shape and cameras together.

The shape's gradient is smoothed before and after, so that the surface moves in large patches and does not tangle
(Nicolet, Jacobson and Jakob, 2021).
"""

from dataclasses import dataclass

import numpy as np

from recon.base.arrays import Array, dot
from recon.base.kernels import kernel
from recon.figure.figure import Figure, Gradient
from recon.figure.light import FIRST_SHADE, GLOSS, SIZE, Light

_MOMENTUM, _MEMORY = 0.85, 0.97  # what is kept, from step to step, of the mean gradient and of its mean square
# The longest steps: in px, in the paint's logarithm, and in each number of the light.
_SHAPE_STEP, _PAINT_STEP = 0.13, 0.07
_LIGHT_STEPS = np.select([np.arange(SIZE) == GLOSS, np.arange(SIZE) >= FIRST_SHADE], [0.001, 0.03], 0.01)
_CAMERA_STEPS = np.array([0.03, 0.03, 0.15])  # px and degrees
_RELAXING = 0.1  # the share of the way to the middle of its neighbours that a vertex slides along the surface


@dataclass(frozen=True)
class Rates:
    """Shares of the longest steps."""

    shape: float
    paint: float
    light: float


class Solver:
    def __init__(self, smoothing: int, freedoms: Array) -> None:
        """`smoothing` is the number of times that the shape's gradient is averaged with its neighbours'."""
        self._smoothing, self._freedoms = smoothing, freedoms
        self._shape, self._paint, self._light, self._cameras = Adam(), Adam(), Adam(), Adam()

    def step(self, figure: Figure, gradient: Gradient, rates: Rates) -> Figure:
        albedo = figure.albedo - _PAINT_STEP * rates.paint * self._paint.direction(gradient.albedo)
        change = _LIGHT_STEPS * rates.light * self._light.direction(gradient.light.reshape(-1, 1))[:, 0]
        vertices = self._moved(figure, gradient, rates.shape) if rates.shape else figure.vertices
        amounts = self._cameras.direction(np.einsum("fvk,vk->f", self._freedoms, gradient.nudges).reshape(-1, 1))[:, 0]
        nudges = figure.nudges - _CAMERA_STEPS * rates.shape * np.einsum("f,fvk->vk", amounts, self._freedoms)
        return Figure(figure.topology, vertices, albedo, Light(figure.light.numbers - change).possible(), nudges)

    def _moved(self, figure: Figure, gradient: Gradient, rate: float) -> Array:
        smoothed, normals = figure.topology.smoothed, figure.normals.of_vertices[:, :3]
        direction = self._shape.direction(smoothed(gradient.by_vertices(figure), self._smoothing))
        slide = smoothed(figure.vertices, 1) - figure.vertices
        slide -= normals * dot(slide, normals)[:, None]
        moved: Array = figure.vertices + rate * (_RELAXING * slide - _SHAPE_STEP * smoothed(direction, self._smoothing))
        return moved


class Adam:
    """Each row is scaled as a whole, so that no axis is favoured."""

    def __init__(self) -> None:
        self._count = 0

    def direction(self, gradient: Array) -> Array:
        """`gradient` is (rows, k)."""
        if not self._count:
            self._means, self._squares = np.zeros(gradient.shape), np.zeros(len(gradient))
        self._count += 1
        return _direction(gradient, self._means, self._squares, 1 - _MOMENTUM**self._count, 1 - _MEMORY**self._count)


@kernel
def _direction(gradient: Array, means: Array, squares: Array, mean_weight: float, square_weight: float) -> Array:
    direction = np.empty(gradient.shape)
    for row in range(len(gradient)):
        squares[row] *= _MEMORY
        for part in range(gradient.shape[1]):
            means[row, part] += (1 - _MOMENTUM) * (gradient[row, part] - means[row, part])
            squares[row] += (1 - _MEMORY) * gradient[row, part] ** 2
        scale = 1 / ((np.sqrt(squares[row] / square_weight) + 1e-6) * mean_weight)
        for part in range(gradient.shape[1]):
            direction[row, part] = scale * means[row, part]
    return direction
