"""Two legs in place of four. Two from the front cross two from the side in four places."""

import numpy as np
from scipy import ndimage

from recon.base.arrays import Array
from recon.geometry.field import Field

_UPRIGHT = 1.2  # times his depth: the least height of a walker, even in mid stride
_FAINT = 0.4  # cells outside the solid, up to which a leg that the body only suspects is counted
_SHINS, _HIPS = 0.2, 0.42  # of the height: up to which legs are counted, and up to which they are parted
_TAPER = 0.9  # of the stride: the most that a walker is deep at his slimmest below the hips
_THIGH = 2  # cells of height, at least
_FIRMNESS = 2.0  # cells by which a leg that is not there is moved out of the solid
_SOFTNESS = 1.5  # cells over which that fades towards the legs that are


def on_two_legs(body: Field) -> Field:
    """A walker's body with only one leg on each side. Any other body stays as it is."""
    if (box := body.box()) is None or box[1][1] - box[0][1] < _UPRIGHT * (box[1][2] - box[0][2]):
        return body
    x, y, z = (body.origin[axis] + body.cell * np.arange(size) for axis, size in enumerate(body.values.shape))
    up, is_near = (y - box[0][1]) / max(box[1][1] - box[0][1], body.cell), body.values < _FAINT * body.cell
    pairs = [pair for row in np.flatnonzero(up < _SHINS) for pair in _in_file(is_near[:, row], x, z)]
    if len(pairs) < 2:
        return body
    outermost, middle, stride = np.median(pairs, axis=0)
    is_under = np.abs(x) <= outermost + body.cell
    depths = [np.ptp(z[row]) for row in is_near[is_under][:, (up > _SHINS) & (up < _HIPS)].any(axis=0) if row.any()]
    # His legs draw together as they rise. If not, at least each side's two join in one thigh, under the crotch.
    across = body.values[:, up < _HIPS, np.abs(z - middle).argmin()] < 0
    has_thighs = across[is_under & (x < 0)].any(axis=0) & across[is_under & (x > 0)].any(axis=0)
    has_thighs &= ~across[np.abs(x).argmin()]
    if min(depths, default=stride) >= _TAPER * stride and has_thighs.sum() < _THIGH:
        return body
    left, ahead = (np.clip(along / (_SOFTNESS * body.cell), -1, 1) for along in (x, z - middle))
    parted = np.clip((_HIPS - up) / (_HIPS - _SHINS), 0, 1)
    diagonal = (left * is_under)[:, None, None] * parted[:, None] * ahead
    lead = 1 if (diagonal * np.maximum(_FAINT * body.cell - body.values, 0)).sum() >= 0 else -1
    return body.with_values(body.values + _FIRMNESS * body.cell * np.maximum(-lead * diagonal, 0))


def _in_file(level: Array, x: Array, z: Array) -> list[tuple[float, float, float]]:
    """For each two legs in a level (x, z) that stand one behind the other: their outer edge, middle and span."""
    legs = [(x[across], z[along]) for across, along in ndimage.find_objects(ndimage.label(level)[0])]
    return [
        (np.abs([*hind_x, *fore_x]).max(), (hind_z[-1] + fore_z[0]) / 2, fore_z[-1] - hind_z[0])
        for hind_x, hind_z in legs
        for fore_x, fore_z in legs
        if hind_z[-1] < fore_z[0]
        and hind_x[0] <= fore_x.mean() <= hind_x[-1]
        and _is_aside(hind_x)
        and _is_aside(fore_x)
    ]


def _is_aside(across: Array) -> bool:
    """A tail or a skirt is in the middle."""
    return bool(abs(across.mean()) > np.ptp(across) / 4)
