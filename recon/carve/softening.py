"""Smoothing a solid that was carved from drawn views, whose every stray pixel has left a ledge or a spike."""

import numpy as np

from recon.geometry.field import Field, distances_of
from recon.geometry.filters import blurred, least_within

_BLUR = 0.4  # px
_SWELL = 0.45  # px that are given back, since blurring wears a small figure thin
_MIRRORED, _NEAR = 0.25, 1.5  # the weight of the figure's mirror image, and the px within which that has a say
_UNDERLINED = 2.5  # px under the ground, down to which the solid is only the line beneath its feet
_THIN = 1.6  # px of radius: a part under this keeps its thickness, or a staff or a tail would be lost


def softened(field: Field) -> Field:
    """Artists vary a figure's two sides by accident, so each is drawn a little towards the other."""
    low, high = field.box() or (field.origin, field.origin)
    floor = 0.0 if field.lowest > -_UNDERLINED else field.lowest - field.cell / 2
    reach = max(-low[0], high[0])
    grid = field.resampled(np.array([-reach, *low[1:]]), np.array([reach, *high[1:]]), field.cell, floor)
    apart = distances_of(grid.values < 0, grid.cell).astype(np.float32)
    mixed = (1 - _MIRRORED) * apart + _MIRRORED * np.clip(apart[::-1], -_NEAR, _NEAR)
    values = blurred(mixed, _BLUR / grid.cell) - np.float32(_SWELL)
    is_thin = least_within(apart, round(_NEAR / grid.cell)) > -_THIN
    kept = np.where(is_thin, np.minimum(values, blurred(apart, 0.5)), values)
    soles = grid.heights < field.lowest + _NEAR  # It must still stand where it stood.
    kept[:, soles] = np.minimum(kept[:, soles], grid.values[:, soles])
    return grid.with_values(kept).cut_below(floor) if (kept < 0).any() else field
