"""What one picture tells the fit."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from recon.base.arrays import Array
from recon.geometry.camera import Camera
from recon.geometry.masks import block_means, bounds, cut_out
from recon.observe.view import View

GAMMA = 2.2
_DOUBTFUL = 0.3  # the certainty of a pixel that could be body or shadow
_MARGIN = 3  # px round the outline
_DARK = 0.005  # of linear light: a step under this is mostly rounding
_FAINT = 0.25  # the coverage under which a pixel's own colour is mostly rounding


@dataclass(frozen=True, eq=False)
class Observation:
    """Every array has the rows and columns of a window round the figure."""

    camera: Camera
    colour: Array  # (rows, columns, 3) in linear light, carried on past the outline
    coverage: Array
    certainty: Array  # of the coverage: none past the picture's edge, and little where the body may be shadow
    weight: float
    corner: tuple[int, int]  # of the window in the picture

    @classmethod
    def of(cls, view: View, step: int = 1) -> "Observation":
        """At a `step`-th of the picture's size. The figure is then as much smaller."""
        matte = view.matte
        if view.warp is not None:  # It is taken as it would lie on the figure.
            bent = view.warp.applied(np.dstack([matte.spread_colour, matte.coverage]).astype(float), view.camera.pivot)
            matte = replace(matte, colour=bent[..., :3], coverage=bent[..., 3])
        left, top, right, bottom = bounds(matte.coverage > _FAINT / 2)
        left, top = left - _MARGIN * step, top - _MARGIN * step
        window = left, top, *(step * (-(-side // step) + _MARGIN) for side in (right - left, bottom - top))
        colour = np.where(matte.coverage[..., None] > _FAINT, matte.colour, matte.spread_colour)
        layers = [*np.moveaxis((colour / 255) ** GAMMA, 2, 0), matte.coverage, np.where(matte.doubtful, _DOUBTFUL, 1)]
        *channels, coverage, certainty = (block_means(cut_out(layer, *window), step) for layer in layers)
        column, row = view.camera.pivot
        return cls(
            camera=replace(view.camera, pivot=((column - left) / step, (row - top) / step)),
            colour=np.dstack(channels).astype(np.float64),
            coverage=coverage.astype(np.float64),
            certainty=certainty,
            weight=view.weight,
            corner=(left, top),
        )

    @cached_property
    def is_crisp(self) -> bool:
        """Whether each pixel is all or nothing, and so says only on which side of it the outline lies."""
        return not (self.coverage % 1).any()

    @cached_property
    def grain(self) -> float:
        """How patterned it is: the median step of the brightness's logarithm, from a pixel to the one under it."""
        steps = np.abs(np.diff(np.log(self.colour.mean(axis=2) + _DARK), axis=0))
        is_inside = np.minimum(self.coverage[1:], self.coverage[:-1]) > 0.5
        return float(np.median(steps[is_inside])) if is_inside.any() else 0.0
