"""A flat background colour that stands in for transparency."""

from dataclasses import replace

import numpy as np
from scipy import ndimage

from recon.base.arrays import Array, dot, frozen_copy
from recon.sprites.pictures import Picture

_BORDER_SHARE = 0.6  # of the border that a background must fill
_SMALLEST_GAP = 6  # px: an enclosed patch of a natural background colour that is smaller is taken for paint
_LOSSY_TOLERANCE = 28  # colour levels
_NOISE, _NOISY_SHARE = 4, 0.25  # A file is lossy if pixels this near to the key come to this share of the figure.
_VIVID = 150  # levels between a colour's channels
_DIMMED, _LOSSY_DIMMED = 2, 14  # levels from a darker shade of the key, within which a pixel is shadow over it
_DARKEST_SHADOW = 0.15  # of the key's brightness; anything darker is black paint
_SPILL = 0.2  # Edges were blended if this share of them holds this share of the key.


def without_background(picture: Picture, rule: str | tuple[int, int, int]) -> Picture:
    """`rule` is "off", a colour, or "auto": the colour of the border, if the picture has no transparency at all."""
    rgba = picture.rgba
    if rule == "off" or (rule == "auto" and rgba[..., 3].min() < 255):
        return picture
    border = np.concatenate([rgba[0], rgba[-1], rgba[:, 0], rgba[:, -1]])[:, :3].astype(np.int16)
    key = np.median(border, axis=0).astype(np.int16) if isinstance(rule, str) else np.array(rule, np.int16)
    if rule == "auto" and (np.abs(border - key).max(axis=1) <= _LOSSY_TOLERANCE).mean() < _BORDER_SHARE:
        return picture
    gaps = np.abs(rgba[..., :3].astype(np.int16) - key).max(axis=2)
    is_lossy = ((gaps > 0) & (gaps <= _NOISE)).sum() > _NOISY_SHARE * (gaps > _LOSSY_TOLERANCE).sum()
    is_vivid = np.ptp(key) > _VIVID  # Nobody paints with such a colour, so all of it is background.
    clear = gaps <= (_LOSSY_TOLERANCE if is_lossy else 0)
    if not is_vivid and rule == "auto":
        labels = ndimage.label(np.pad(clear, 1, constant_values=True))[0][1:-1, 1:-1]
        clear &= (labels == 1) | (np.bincount(labels.ravel())[labels] >= _SMALLEST_GAP)
    if clear.all() and rule == "auto" and not is_vivid:
        return picture
    keyed = rgba.copy()
    keyed[clear, 3] = 0
    if is_vivid:
        _unblend(keyed, key.astype(np.float32), is_lossy=bool(is_lossy))
    return replace(picture, rgba=frozen_copy(keyed), background="#" + bytes(key.astype(np.uint8)).hex())


def _unblend(rgba: Array, key: Array, *, is_lossy: bool) -> None:
    """Recover, in place, soft edges and a soft black shadow that were flattened onto the key colour."""
    colours, solid = rgba[..., :3].astype(np.float32), rgba[..., 3] > 0
    share = dot(colours, key) / dot(key, key)
    is_dimmed = np.abs(colours - share[..., None] * key).max(axis=2) <= (_LOSSY_DIMMED if is_lossy else _DIMMED)
    shadow = solid & is_dimmed & (share > _DARKEST_SHADOW)
    inner = ndimage.binary_erosion(solid & ~shadow, np.ones((3, 3), bool), iterations=1 + is_lossy)
    if not inner.any():
        return
    rgba[shadow, 3], rgba[shadow, :3] = np.clip(255 * (1 - share[shadow]), 0, 255), 0
    edge = solid & ~shadow & ~inner
    paint = colours[tuple(ndimage.distance_transform_edt(~inner, return_distances=False, return_indices=True)[:, edge])]
    hue = key - key.mean()  # Only the key's hue counts as spill, since shading changes brightness.
    spill = np.clip(dot(colours[edge] - paint, hue) / np.maximum(dot(key - paint, hue), 1), 0, 1)
    if (spill > _SPILL).mean() > _SPILL:
        rgba[edge, 3] = np.rint(255 * (1 - spill))
        rgba[edge, :3] = np.where(spill[:, None] > 0.05, paint, colours[edge])
