"""The hull that every view allows, and how much of the outlines that leaves unfilled."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from recon.base.arrays import Array
from recon.geometry.field import Field
from recon.geometry.rays import Rays
from recon.observe.view import View
from recon.start.carve.compromise import reduced
from recon.start.hull.cones import carve_hull, grazing_rays, unexplained
from recon.start.hull.cut_off import places_beyond
from recon.start.hull.silhouettes import Silhouettes

CONSISTENT = 0.95  # the share of the outlines that a strict hull must fill
_AT_ODDS = 0.93  # and the share under which more is missing than a tip that the frame's edge cuts off
_THINNEST = 0.3  # px of radius: outlines that leave less in common, for pixels' sake, are widened to give it


@dataclass(frozen=True, eq=False)
class Strict:
    silhouettes: Silhouettes
    hull: Field
    rays: Rays  # through the outlines
    missed: Array  # (views, rows, columns)
    step: int  # px to a pixel of all of those

    @classmethod
    def of(cls, silhouettes: Silhouettes, cell: float, step: int = 1) -> "Strict":
        hull = carve_hull(silhouettes, cell / step)
        rays = grazing_rays(hull, silhouettes)
        return cls(silhouettes, hull, rays, unexplained(hull, silhouettes, rays), step)

    @property
    def share(self) -> float:
        return float(1 - self.missed.sum() / self.silhouettes.bodies.sum())

    @property
    def cell(self) -> float:
        return self.step * self.hull.cell

    def conflicts(self, canvas: tuple[int, ...]) -> tuple[Array, ...]:
        """For each view, the pixels of its picture that the hull misses."""
        rows, columns = (np.arange(side) // self.step for side in canvas)
        masks = (self.silhouettes.on_canvas(mask, (rows[-1] + 1, columns[-1] + 1)) for mask in self.missed)
        return tuple(mask[np.ix_(rows, columns)] if self.step > 1 else mask for mask in masks)


def strict_hull(views: Sequence[View], cell: float, *, fine: bool, is_thin: bool, may_reduce: bool) -> Strict:
    """With `may_reduce`, large views that disagree even at a smaller size are looked at no closer."""
    small, step = reduced(views)
    if may_reduce and step > 1 and 0 < (rough := Strict.of(Silhouettes.of(small), cell, step)).share < _AT_ODDS:
        return rough
    strict = Strict.of(Silhouettes.of(views, fine=fine), cell)
    if strict.missed.any() and (beyond := places_beyond(views, strict.conflicts(views[0].matte.body.shape))):
        strict = Strict.of(Silhouettes.of(views, fine=fine, beyond=beyond), cell)
    if is_thin and -_THINNEST < (least := float(strict.hull.values.min())) < _THINNEST + cell:
        wider = strict.silhouettes.distances - np.float32(least + _THINNEST)
        strict = Strict.of(replace(strict.silhouettes, distances=wider), cell)
    return strict
