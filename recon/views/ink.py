"""The dark line that an artist draws round a figure. It is ink, and not the figure's surface."""

from collections.abc import Mapping
from dataclasses import replace

import numpy as np
from scipy import ndimage

from recon.base.arrays import Array
from recon.geometry.masks import brightest, grown
from recon.views.view import Matte

_DARKER, _BLACK = 0.9, 48  # of the brightness of the paint beside it; and the level under which any pixel may be ink
_CONTRAST = 0.72  # the rim's mean brightness, at most, as a share of that paint's; light alone leaves about 0.8
_INKS, _IN_THOSE = 8, 0.8  # A rendered rim is dark too, but has many colours; this share of a drawn one has so few.
_ONE_INK = 0.9  # of a line that was laid round the figure has one colour; one that is shaded is its own edge
_COVER = 0.4  # that an ink pixel keeps, since the true edge lies somewhere under the line


def is_inked(mattes: Mapping[str, Matte]) -> bool:
    """Whether a frame's pictures are drawn with an outline."""
    rims, beside = [], []
    for matte in mattes.values():
        if matte.picture.shadow_index is not None:  # Diablo's are rendered against black.
            return False
        rim, paint = _rim(matte)
        rims.append(matte.picture.rgba[rim])
        beside.append(paint[rim])
    found, paint = np.concatenate(rims), brightest(np.concatenate(beside))
    if not len(found):
        return False
    counts = np.sort(np.unique(found.view(np.uint32), return_counts=True)[1])
    contrast = brightest(found).mean() / max(paint.mean(), 1)
    return bool(contrast <= _CONTRAST and counts[-_INKS:].sum() >= _IN_THOSE * len(found))


def without_ink(matte: Matte) -> Matte:
    """Its outline takes the paint beside it, and covers less. Inner lines, and things that are all line, stay."""
    rim, paint = _rim(matte)
    ink = rim & _is_ink(brightest(matte.colour), brightest(paint))
    rows = np.arange(len(ink))[:, None]
    is_sole = np.broadcast_to(rows >= rows[matte.body.any(axis=1)].max(), ink.shape)  # It stands on those.
    colours, counts = np.unique(matte.colour[ink], axis=0, return_counts=True)
    is_laid_round = counts.max(initial=0) >= _ONE_INK * counts.sum()
    if is_laid_round and ink.any():
        gaps = _gaps(matte.body & (matte.colour == colours[counts.argmax()]).all(axis=2), matte.body, ink)
        if gaps.any():
            paint = replace(matte, coverage=matte.coverage * ~(ink | gaps)).spread_colour
            ink, is_sole = ink | gaps, is_sole & ~np.roll(gaps, 1, axis=0)
    return replace(
        matte,
        colour=np.where(ink[..., None], paint, matte.colour),
        coverage=np.where(ink & ~is_sole & is_laid_round, np.float32(_COVER), matte.coverage),
        doubtful=matte.doubtful & ~ink,
        ink=ink,
    )


def _rim(matte: Matte) -> tuple[Array, Array]:
    """The pixels on its edge that have an inner one beside them; and for every pixel, the nearest inner colour."""
    inner = ndimage.binary_erosion(matte.body)
    brightness, is_corner = brightest(matte.colour), ~ndimage.binary_erosion(matte.body, np.ones((3, 3)))
    inner &= ~(is_corner & (brightness <= np.median(brightness[matte.body & ~inner])))  # A bold line fills its corners.
    if not inner.any():
        return inner, matte.colour
    nearest = ndimage.distance_transform_edt(~inner, return_distances=False, return_indices=True)
    return matte.body & ~inner & grown(inner), matte.colour[tuple(nearest)]


def _gaps(is_line: Array, body: Array, outline: Array) -> Array:
    """Where two limbs' lines touch: a channel of ink, two pixels wide, that runs up from the outline."""
    is_paint = body & ~is_line
    pairs = np.roll(is_paint, 1, axis=1) & is_line & np.roll(is_line, -1, axis=1) & np.roll(is_paint, -2, axis=1)
    channels = (pairs | np.roll(pairs, 1, axis=1)) & ~outline
    upward = np.array([[0, 1, 0], [0, 1, 0], [0, 0, 0]], bool)
    gaps: Array = ndimage.binary_propagation(outline, upward, outline | channels) & channels
    return gaps


def _is_ink(brightness: Array, paint: Array) -> Array:
    is_ink: Array = (brightness < _DARKER * paint) | (brightness < _BLACK)
    return is_ink
