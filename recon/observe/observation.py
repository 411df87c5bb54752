"""What one picture tells the fit and the painter."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal

import numpy as np

from recon.base.arrays import Array
from recon.geometry.camera import Camera
from recon.geometry.masks import block_means, bounds, carried_on, cut_out
from recon.observe.view import BODY, View

GAMMA = 2.2
_DOUBTFUL = 0.3  # the certainty of a pixel that could be body or shadow
_MARGIN = 3  # px round the outline
_DARK = 0.005  # of linear light: a step under this is mostly rounding
_FAINT = 0.25  # the coverage under which a pixel's own colour is mostly rounding


@dataclass(frozen=True, eq=False)
class Observation:
    """Every array has the rows and columns of a window round the figure."""

    camera: Camera
    colour: Array  # (rows, columns, 3) uint8, carried on past the outline
    coverage: Array  # float32
    certainty: Array  # of the coverage: none past the picture's edge, and little where the body may be shadow
    weight: float = 1.0
    corner: tuple[int, int] = (0, 0)  # of the window in the picture
    label: str = ""  # the direction that its reader gave it

    @classmethod
    def of(cls, view: View) -> "Observation":
        matte = view.matte
        left, top, right, bottom = bounds(matte.coverage > _FAINT / 2)
        window = left - _MARGIN, top - _MARGIN, right - left + 2 * _MARGIN, bottom - top + 2 * _MARGIN
        colour, coverage = cut_out(matte.colour, *window), cut_out(matte.coverage, *window)
        colour = np.where(coverage[..., None] > _FAINT, colour, carried_on(colour, coverage > BODY))
        return cls(
            camera=view.camera.shifted((-window[0], -window[1])),
            colour=colour.astype(np.uint8),
            coverage=coverage.astype(np.float32),
            certainty=cut_out(np.where(matte.doubtful, _DOUBTFUL, 1), *window).astype(np.float32),
            weight=view.weight,
            corner=window[:2],
            label=matte.label,
        )

    def reduced(self, step: int) -> "Observation":
        """At a `step`-th of its size. The figure is then as much smaller; `corner` stays in the picture's pixels."""
        if step == 1:
            return self
        room = _MARGIN * (step - 1)

        def smaller(layer: Array, mode: Literal["edge", "constant"] = "edge") -> Array:
            return block_means(
                np.pad(layer, [(room, room + -(side + 2 * room) % step) for side in layer.shape], mode), step
            )

        linear = np.dstack([smaller(layer) for layer in np.moveaxis(self.linear, 2, 0)])
        column, row = self.camera.pivot
        return replace(
            self,
            camera=replace(self.camera, pivot=((column + room) / step, (row + room) / step)),
            colour=np.rint(255 * linear ** (1 / GAMMA)).astype(np.uint8),
            coverage=smaller(self.coverage, "constant"),
            certainty=smaller(self.certainty),
            corner=(self.corner[0] - room, self.corner[1] - room),
        )

    @property
    def body(self) -> Array:
        return self.coverage > BODY

    @cached_property
    def linear(self) -> Array:
        """The colour in linear light."""
        linear: Array = (self.colour / 255) ** GAMMA
        return linear

    @cached_property
    def is_crisp(self) -> bool:
        """Whether each pixel is all or nothing, and so says only on which side of it the outline lies."""
        return not (self.coverage % 1).any()

    @cached_property
    def grain(self) -> float:
        """How patterned it is: the median step of the brightness's logarithm, from a pixel to the one under it."""
        steps = np.abs(np.diff(np.log(self.linear.mean(axis=2) + _DARK), axis=0))
        is_inside = np.minimum(self.coverage[1:], self.coverage[:-1]) > 0.5
        return float(np.median(steps[is_inside])) if is_inside.any() else 0.0
