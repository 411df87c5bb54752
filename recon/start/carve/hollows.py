"""Carving the hollows that outlines cannot show, so that the fit starts nearer to them."""

from collections.abc import Sequence
from functools import partial

import numpy as np
from scipy import ndimage

from recon.base.arrays import Array
from recon.base.threads import side_by_side
from recon.geometry.field import Field
from recon.observe.view import View
from recon.start.carve.clues import FAR_DISTANCE, X_CHANNELS, clues
from recon.start.carve.network import correction
from recon.start.hull.silhouettes import Silhouettes

_TRIM = 0.05  # cells: on real sprites, what the network leaves is still slightly too full
_HEEDED = 0.55  # the far distance up to which the network's answer is used


def hollowed(field: Field, views: Sequence[View], silhouettes: Silhouettes) -> Field:
    """`field` with the network's correction. It may no longer fill its outlines."""
    grid, found = clues(field, views, silhouettes)
    mirrored = found[::-1].copy()
    mirrored[..., X_CHANNELS] *= -1
    # The figure and its mirror image are both asked, since their errors partly cancel.
    plain, turned = side_by_side([partial(correction, "hollows", own) for own in (found, mirrored)])
    change = (plain + turned[::-1]) / 2 + _TRIM
    step, start = [field.cell / grid.cell] * 3, (field.origin - grid.origin) / grid.cell
    finer: Array = ndimage.affine_transform(
        change * (found[..., FAR_DISTANCE] < _HEEDED), step, start, field.values.shape, order=1
    )
    return field.with_values(np.clip(field.values, -2 * grid.cell, 2 * grid.cell) + grid.cell * finer)
