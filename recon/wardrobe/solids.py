"""From the share of pictures that cover each sample to a solid."""

import numpy as np
from scipy import ndimage

from recon.base.arrays import Array
from recon.geometry.field import Field, distances_of
from recon.geometry.filters import blurred

_INSIDE = 0.88  # A point on the surface is covered by half where it is a rim, and wholly from other sides.
_FAINTEST = 0.35  # the least share along a ridge
_NEARBY, _PROMINENCE = 1.2, 0.11  # px round a ridge, and the share by which it stands above them
_CRUMB = 0.02  # of the volume


def solid_of(shares: Array, is_polled: Array, grid: Field) -> Field:
    """Distances on the `grid`. A thin thing never fills its pixels, so it is found as a ridge of the shares."""
    shares, around = (
        blurred(shares, reach) / np.maximum(blurred(is_polled, reach), 1e-6) for reach in (0.5, _NEARBY / grid.cell)
    )
    inside = is_polled & ((shares > _INSIDE) | (shares > np.maximum(around + _PROMINENCE, _FAINTEST)))
    return grid.with_values(blurred(distances_of(inside, grid.cell), 0.6) if inside.any() else np.ones(inside.shape))


def is_solid(field: Field) -> bool:
    return bool((field.values[1:-1, 1:-1, 1:-1] < 0).any())


def without_crumbs(field: Field) -> Field:
    pieces = ndimage.label(field.values < 0)[0]
    sizes = np.bincount(pieces.ravel())
    is_crumb = (pieces > 0) & (sizes < _CRUMB * sizes[1:].sum())[pieces]
    return field.with_values(np.where(is_crumb, field.cell, field.values))
