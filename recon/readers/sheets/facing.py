"""Telling a figure's front from its back, and its left from its right. Symmetry cannot."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy import ndimage

from recon.base.arrays import Array
from recon.geometry.compass import COUNTS, direction_at, turn_of
from recon.readers.sheets.comparing import figure_in
from recon.readers.sheets.layout import COLUMNS, Layout
from recon.sprites.pictures import Picture

_HEAD = 0.48  # of the height, from the top: where a face is
_BANDS = 6  # of the height, within which the colours of two views are compared
_RING = 6  # views, from which outlines show the sense of a turn better than colours do
# Times the other end's detail, which makes a view the front: of few views, and of a ring that starts at that end.
_A_FACE, _A_PLAIN_FACE = 1.2, 1.5
_A_SIDE, _A_HINT = 0.12, 0.04  # the `_leftness` that settles left and right, and that overturns the usual way


@dataclass(frozen=True)
class Facing:
    directions: tuple[str, ...]
    is_front_assumed: bool
    are_sides_settled: bool


def facing_of(layout: Layout, views: Sequence[Sequence[Picture]]) -> Facing:
    """`views` has some pictures for each of the layout's directions, which are right but for those two things."""
    turns = np.array([turn_of(name) for name in layout.directions])
    is_half, is_ring = len(turns) not in COUNTS, len(turns) >= _RING
    if (is_half and layout.directions_in == COLUMNS) or (is_ring and 0 < np.argmin(turns) < len(turns) / 2):
        turns = (turns + 180) % 360  # Columns start from the back; and a side view is followed by the back.

    def seen(towards: float) -> list[Picture]:
        apart = np.abs((turns - towards + 180) % 360 - 180)
        return [picture for view in np.flatnonzero(apart == apart.min()).tolist() for picture in views[view]]

    front, back = _detail_of(seen(0)), _detail_of(seen(180))
    lead = _A_FACE
    if is_ring:
        lead = _A_PLAIN_FACE if turns[0] % 90 == 0 else 1.0
    if back > lead * front:
        turns = (turns + 180) % 360
    sides = [turn for turn in (90, 270) if not is_half or turn in turns]
    lean = float(np.mean([_leftness(seen(0), seen(180), seen(turn)) * (1 if turn == 90 else -1) for turn in sides]))
    return Facing(
        tuple(direction_at(-turn if lean < -_A_HINT else turn) for turn in turns),
        is_front_assumed=not is_ring and max(front, back) < _A_FACE * min(front, back),
        are_sides_settled=not is_ring and abs(lean) > _A_SIDE,
    )


def _detail_of(cells: Sequence[Picture]) -> float:
    """How much is drawn inside the outline of the upper part. A face has more than the back of a head."""
    found = []
    for figure in map(figure_in, cells):
        inner = ndimage.binary_erosion(figure[..., 3] > 0)[: max(int(_HEAD * len(figure)), 1)]
        steps = np.abs(np.diff(figure[: len(inner), :, :3], axis=1)).max(axis=2)[inner[:, 1:] & inner[:, :-1]]
        found.append(np.sqrt((steps**2).mean()) if len(steps) else 0.0)
    return float(np.mean(found)) + 0.01


def _leftness(fronts: Sequence[Picture], backs: Sequence[Picture], sides: Sequence[Picture]) -> float:
    """From -1 to 1: how far the colours of the front, as against the back's, lie on the left of the `sides`."""

    def pixels(cells: Sequence[Picture]) -> tuple[Array, Array]:
        kinds, places = [], []
        for figure in map(figure_in, cells):
            rows, columns = np.nonzero(figure[..., 3])
            red, green, blue = np.minimum(figure[rows, columns, :3] * 6, 5).astype(int).T
            middles = np.bincount(rows, columns) / np.maximum(np.bincount(rows), 1)
            kinds.append((((_BANDS * rows // len(figure)) * 6 + red) * 6 + green) * 6 + blue)
            places.append(middles[rows] - columns)
        return np.concatenate(kinds), np.concatenate(places)

    front, back = (np.bincount(pixels(cells)[0], minlength=_BANDS * 216) / len(cells) for cells in (fronts, backs))
    kinds, places = pixels(sides)
    frontness = ((front - back) / (front + back + 1))[kinds]
    return float((frontness * places).sum() / (np.sqrt((frontness**2).sum() * (places**2).sum()) + 1e-9))
