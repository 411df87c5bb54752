"""The pitches at which a sheet repeats. They show the cells even where figures touch, or a title bridges the gaps."""

import numpy as np
from scipy import fft

from recon.base.arrays import Array
from recon.readers.sheets.tidying import FAINT

_LONGEST = 1024  # px across the axis: a wider sheet is thinned to this
_MOST_PITCHES = 3
_ECHO = 0.15  # of a pitch: a peak this near to a multiple of it is the same repeat, unless it is twice as high
_REPEATS = 0.12  # the least rise of the likeness, from the trough before a pitch to its peak


def pitches_of(rgba: Array, smallest: int) -> dict[int, float]:
    """Each pitch down the sheet in px, the shortest first, and how far the sheet's likeness to itself peaks there."""
    rgba = rgba[:, :: rgba.shape[1] // _LONGEST + 1]
    shown = (rgba[..., 3] > FAINT).astype(np.float32)
    if not len(rows := np.flatnonzero(shown.any(axis=1))):
        return {}
    layers = np.dstack([shown, shown * rgba[..., :3].mean(axis=2, dtype=np.float32) / 128])[rows[0] : rows[-1] + 1]
    size = len(layers)
    layers = layers.reshape(size, -1)
    power = (np.abs(fft.rfft(layers - layers.mean(axis=0), 2 * size, axis=0)) ** 2).sum(axis=1, dtype=np.float64)
    likeness = fft.irfft(power)[: size * 2 // 3]
    if len(likeness) <= smallest or likeness[0] < 1e-6:
        return {}
    likeness = (likeness / likeness[0] * np.sqrt(size / (size - np.arange(len(likeness))))).round(4)
    rises: dict[int, float] = {}
    for peak in range(smallest, len(likeness)):
        before, near = likeness[peak // 2 : peak], likeness[peak - peak // 4 : peak + peak // 4 + 1]
        if near.argmax() == peak // 4 < len(near) - 1 and (rise := float(likeness[peak] - before.min())) >= _REPEATS:
            is_echo = any(abs(peak / own - round(peak / own)) < _ECHO and 2 * rises[own] > rise for own in rises)
            rises |= {} if is_echo else {peak: rise}
    return dict(list(rises.items())[:_MOST_PITCHES])
