"""A solid for views that cannot all be met."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from recon.geometry.field import Field
from recon.geometry.filters import blurred
from recon.geometry.islands import tidy
from recon.geometry.masks import block_means
from recon.observe.view import View, lifted
from recon.start.carve.consensus import consensus
from recon.start.carve.learnt import drawn_body, warped_onto
from recon.start.carve.rounding import settled
from recon.start.hull.silhouettes import Silhouettes

_BLUR, _SWELL = 0.7, 0.35  # px: that take off spikes; and that are given back, since blurring wears limbs thin
_PHANTOM = 0.1  # of the volume: a piece under this that then hangs by nothing is a foot that one view alone has there
_ENOUGH = 80  # px across the square root of an outline's area, which is more than the balance has cells


@dataclass(frozen=True, eq=False)
class Compromise:
    field: Field
    views: list[View]  # moved or bent to suit it
    lift: float  # by which a guessed ground was corrected


def by_body(views: Sequence[View], silhouettes: Silhouettes, cell: float, *, may_lift: bool) -> Compromise | None:
    """For pixel art. None if the views have nothing in common."""
    if (body := drawn_body(views, cell)) is None:
        return None
    is_standing = abs(body.lowest) <= body.cell  # To settle it again would take its soles off.
    field, lift = settled(body, silhouettes, may_lift=may_lift and not is_standing)
    return Compromise(field, warped_onto(field, lifted(views, lift)), lift)


def by_balance(
    views: Sequence[View], cell: float, *, is_pixel_art: bool, may_shift: bool, may_lift: bool
) -> Compromise | None:
    """For any other views. Large ones are reduced first, since the solid could not show their detail."""
    small, step = reduced(views)
    if (found := consensus(Silhouettes.of(small), cell / step, may_shift=may_shift)) is None:
        return None
    small = [view.shifted(shift) for view, shift in zip(small, found[1], strict=True)]
    field = found[0]
    if is_pixel_art:  # At this size, the balance meets a stray pixel with a spike.
        field = field.with_values(blurred(field.values, _BLUR / field.cell) - np.float32(_SWELL))
        field = tidy(field, lambda piece: len(piece) > _PHANTOM * (found[0].values < 0).sum())
    # The pivot's row was guessed from a strict hull, which may have lost the feet.
    field, lift = settled(field, Silhouettes.of(small), may_lift=may_lift)
    moved = [view.shifted(step * shift) for view, shift in zip(views, found[1], strict=True)]
    return Compromise(field.scaled(step), lifted(moved, step * lift), step * lift)


def reduced(views: Sequence[View]) -> tuple[list[View], int]:
    """The views at the size at which they are balanced, and how many times smaller that is."""
    step = math.ceil(np.mean([view.matte.body.sum() for view in views]) ** 0.5 / _ENOUGH)
    return [_reduced(view, step) if step > 1 else view for view in views], step


def _reduced(view: View, step: int) -> View:
    """As far as its outline goes."""
    coverage, doubtful = (block_means(layer, step) for layer in (view.matte.coverage, view.matte.doubtful))
    camera = replace(view.camera, pivot=(view.camera.pivot[0] / step, view.camera.pivot[1] / step))
    return replace(view, camera=camera, matte=replace(view.matte, coverage=coverage, doubtful=doubtful > 0.5))
