"""Figures that are see-through all over."""

from collections.abc import Mapping, Sequence

import numpy as np

from recon.geometry.masks import brightest, grown
from recon.sprites.clips import Cel
from recon.sprites.pictures import OPAQUE

_NEARLY_OPAQUE = 235
_SHADOWY = 64  # the brightest channel that a soft shadow may have
_PERCENTILE = 90  # A ghost may have opaque eyes, and a solid figure a faint aura.
_LEAST_COLOUR = 0.1  # of the pixels: a figure with less is as dark as a shadow, and is judged by all of them


def full_alpha(frames: Sequence[Mapping[str, Cel]]) -> int:
    """The alpha of a pixel that the figure covers wholly, in the most opaque of these frames."""
    most = 0
    for frame in frames:
        most = max(most, _full_alpha_of(frame))
        if most >= _NEARLY_OPAQUE:
            return OPAQUE
    return most or OPAQUE


def _full_alpha_of(frame: Mapping[str, Cel]) -> int:
    samples = [np.zeros((0, 4), np.uint8)]
    for rgba in (cel.picture.trimmed()[0] for cel in frame.values()):
        shown = rgba[..., 3] > 0
        inner = ~grown(~shown)  # A soft edge says nothing.
        samples.append(rgba[inner if inner.any() else shown])
    pixels = np.concatenate(samples)
    coloured = pixels[brightest(pixels) > _SHADOWY]
    if len(coloured) > _LEAST_COLOUR * len(pixels):
        pixels = coloured
    return int(np.percentile(pixels[:, 3], _PERCENTILE, method="higher")) if len(pixels) else 0
