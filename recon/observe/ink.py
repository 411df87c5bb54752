"""The dark line that an artist draws round a figure. It is ink, and not the figure's surface."""

from collections.abc import Mapping
from dataclasses import replace

import numpy as np
from scipy import ndimage

from recon.base.arrays import Array
from recon.geometry.masks import brightest, carried_on, grown
from recon.observe.view import Line, Matte

_DARKER, _BLACK = 0.9, 48  # of the brightness of the paint beside it; and the level under which any pixel may be ink
_CONTRAST = 0.72  # the rim's mean brightness, at most, as a share of that paint's; light alone leaves about 0.8
_INKS, _IN_THOSE = 8, 0.8  # A rendered rim is dark too, but has many colours; this share of a drawn one has so few.
_ONE_INK = 0.9  # of a line that was laid round the figure has one colour
_INSIDE = 0.05  # of that line's length: more of its colour inside the figure is more than a pair of eyes
_SHADED = 0.45  # of it: paint that darkens along more than this does so on the lit side too
_FAR_DARKER, _BOLD = 0.5, 0.45  # Paint that is so dark, along this share of the outline, is more of it and not shade.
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
    if counts[-_INKS:].sum() < _IN_THOSE * len(found):
        return False
    return bool(contrast <= _CONTRAST) or all(_inner_ink(own, _outline(own)[0]).any() for own in mattes.values())


def kind_of_line(mattes: Mapping[str, Matte]) -> Line:
    """Whether a frame's outline was laid round the finished figure, or is the edge of the figure itself.

    One that is shaded is its edge. So is one that the figure was drawn with: it goes on between the limbs, and the
    paint darkens towards it. Either sign alone is not enough, for ink fills creases, and a lamp darkens rims.
    """
    inked = [(matte, _outline(matte)[0]) for matte in mattes.values()]
    colours, counts = np.unique(np.concatenate([matte.colour[ink] for matte, ink in inked]), axis=0, return_counts=True)
    if not len(counts) or counts.max() < _ONE_INK * counts.sum():
        return "edge"
    inside, darker = 0, 0
    for matte, ink in inked:
        is_within = ndimage.binary_erosion(matte.body, np.ones((3, 3)))
        inside += int((matte.colour[is_within] == colours[counts.argmax()]).all(axis=1).sum())
        rim, paint = _rim(replace(matte, coverage=matte.coverage * ~ink))
        darker += int((brightest(matte.colour)[rim] < _DARKER * brightest(paint)[rim]).sum())
    return "edge" if inside > _INSIDE * counts.sum() and darker > _SHADED * counts.sum() else "round"


def without_ink(matte: Matte, line: Line) -> Matte:
    """Its outline takes the paint beside it, and covers less if it was laid round the figure.

    Inner lines, and things that are all line, stay.
    """
    ink, paint = _outline(matte)
    coverage = matte.coverage
    if line == "round" and ink.any():
        rows = np.arange(len(ink))[:, None]
        is_sole = np.broadcast_to(rows >= rows[matte.body.any(axis=1)].max(), ink.shape)  # It stands on those.
        colours, counts = np.unique(matte.colour[ink], axis=0, return_counts=True)
        gaps = _gaps(matte.body & (matte.colour == colours[counts.argmax()]).all(axis=2), matte.body, ink)
        if gaps.any():
            paint = replace(matte, coverage=matte.coverage * ~(ink | gaps)).spread_colour
            ink, is_sole = ink | gaps, is_sole & ~np.roll(gaps, 1, axis=0)
        coverage = np.where(ink & ~is_sole, np.float32(_COVER), coverage)
    colour = np.where(ink[..., None], paint, matte.colour)
    if (inner := _inner_ink(matte, ink)).any():
        colour = np.where((ink | inner)[..., None], carried_on(colour, matte.body & ~ink & ~inner), colour)
    return replace(matte, colour=colour, coverage=coverage, doubtful=matte.doubtful & ~ink, ink=ink)


def _inner_ink(matte: Matte, ink: Array) -> Array:
    """The second pixel of an outline that is two wide; nothing if it is not."""
    rim, paint = _rim(replace(matte, coverage=matte.coverage * ~ink))
    inner: Array = rim & (brightest(matte.colour) < _FAR_DARKER * brightest(paint))
    return inner & bool(inner.sum() > _BOLD * rim.sum())


def _outline(matte: Matte) -> tuple[Array, Array]:
    """The part of its rim that is darker than the paint beside it; and that paint."""
    rim, paint = _rim(matte)
    brightness = brightest(matte.colour)
    return rim & ((brightness < _DARKER * brightest(paint)) | (brightness < _BLACK)), paint


def _rim(matte: Matte) -> tuple[Array, Array]:
    """The pixels on its edge that have an inner one beside them; and for every pixel, the nearest inner colour."""
    inner = ndimage.binary_erosion(matte.body)
    brightness, is_corner = brightest(matte.colour), ~ndimage.binary_erosion(matte.body, np.ones((3, 3)))
    inner &= ~(is_corner & (brightness <= np.median(brightness[matte.body & ~inner])))  # A bold line fills its corners.
    if not inner.any():
        return inner, matte.colour
    return matte.body & ~inner & grown(inner), carried_on(matte.colour, inner)


def _gaps(is_line: Array, body: Array, outline: Array) -> Array:
    """Where two limbs' lines touch: a channel of ink, two pixels wide, that runs up from the outline."""
    is_paint = body & ~is_line
    pairs = np.roll(is_paint, 1, axis=1) & is_line & np.roll(is_line, -1, axis=1) & np.roll(is_paint, -2, axis=1)
    channels = (pairs | np.roll(pairs, 1, axis=1)) & ~outline
    upward = np.array([[0, 1, 0], [0, 1, 0], [0, 0, 0]], bool)
    gaps: Array = ndimage.binary_propagation(outline, upward, outline | channels) & channels
    return gaps
