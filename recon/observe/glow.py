"""Telling fire, glows and spells from solid things."""

import numpy as np

from recon.geometry.masks import brightest, grown, pieces
from recon.sprites.clips import SpriteClip

_CLEAR, _SOLID = 8, 225  # alpha
_SHADOWY = 64  # the brightest channel that a soft shadow may have
_HAZY = 0.1  # of all that is coloured: so much lies in wide stretches that are see-through
_MOSTLY_SOLID = 0.35  # of it. With more it is a figure that has wings or an aura, unless that is as bright as a flame.
_ABLAZE = 215  # the median of its brightest channel
_SPARK, _SCATTERED = 150, 0.5  # the most pixels in a spark; and the share of a frame that the largest is under
_FEWEST_FRAMES = 3  # of a shower


def why_an_effect(clip: SpriteClip) -> str:
    """In words; "" if it is not one."""
    hazy, coloured, cores, showers = 0, 0, [np.zeros(0)], []
    for cel in (cel for frame in clip.frames for cel in frame.values()):
        rgba = np.pad(cel.picture.made_opaque().trimmed()[0], ((1, 1), (1, 1), (0, 0)))
        alpha, bright = rgba[..., 3], brightest(rgba)
        is_paint = (alpha >= _SOLID) | ((alpha > _CLEAR) & (bright > _SHADOWY))
        hazy += int((is_paint & ~grown((alpha <= _CLEAR) | (alpha >= _SOLID))).sum())
        coloured += int(is_paint.sum())
        cores.append(bright[alpha >= _SOLID])
        if sizes := [len(piece) for piece in pieces(alpha > _CLEAR)]:
            showers.append(max(sizes) < min(_SPARK, _SCATTERED * sum(sizes)))
    core = np.concatenate(cores)
    if hazy > _HAZY * coloured and (len(core) < _MOSTLY_SOLID * coloured or np.median(core) > _ABLAZE):
        return "much of it is a see-through haze"
    is_shower = len(clip.frames) >= _FEWEST_FRAMES and 2 * sum(showers) > len(showers)
    return "it is a shower of small pieces" if is_shower else ""
