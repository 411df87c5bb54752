"""Which of some numbered views is the front. Outlines cannot say, but they do show a figure's plane of symmetry."""

from collections.abc import Mapping, Sequence

import numpy as np

from recon.base.arrays import Array
from recon.geometry.masks import bounds
from recon.views.view import Matte

# How much more symmetrical the other convention must make the figure. A pose can be lopsided by itself.
_MARGIN, _MARGIN_IF_OPEN = 0.72, 0.95


def front_index(frames: Sequence[Mapping[str, Matte]], order: Sequence[str], assumed: int, is_open: bool) -> int:
    """The place in `order` of the front view: the first, or three quarters on if the first is a side view.

    Those are the two conventions in use (Diablo and Doom; Flare and angles from the x axis). `is_open` says
    that both are common for this kind of file.
    """
    count = len(order)
    if count % 4:
        return assumed
    other = 3 * count // 4 - assumed

    def asymmetry(front: int) -> float:
        pairs = [(order[(front + step) % count], order[(front - step) % count]) for step in range(count // 2 + 1)]
        pairs += [pairs[0], pairs[-1]]  # The front and the back say most.
        return float(np.mean([_unlikeness(frame[one], frame[two]) for frame in frames for one, two in pairs]))

    return other if asymmetry(other) < (_MARGIN_IF_OPEN if is_open else _MARGIN) * asymmetry(assumed) else assumed


def _unlikeness(first: Matte, second: Matte) -> float:
    """How far one outline is from the other's mirror image, when their centres of area are put together."""
    one, two = _centred(first.body), _centred(second.body[:, ::-1])
    return 1 - 2 * len(np.intersect1d(one, two, assume_unique=True)) / (len(one) + len(two))


def _centred(body: Array) -> Array:
    left, top, right, bottom = bounds(body)
    pixels = np.argwhere(body[top:bottom, left:right])
    codes: Array = ((pixels - np.rint(pixels.mean(axis=0)).astype(int)) * (1 << 16, 1)).sum(axis=1)
    return codes
