"""The part of the canvas that a character is built in. It is set by the pictures alone, so padding changes nothing."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from recon.base.arrays import Array
from recon.geometry.masks import cut_out
from recon.sprites.clips import Cel
from recon.sprites.pictures import Picture

_MARGIN = 6  # px that stay empty all round
_STEP = 16  # px by which it grows past the idle frame, so that an edit to one frame seldom rebuilds the others
_DECIMALS = 9  # Places are rounded, so that the same place on another canvas gives the same bits.


@dataclass(frozen=True)
class Window:
    left: int
    top: int
    width: int
    height: int

    @classmethod
    def around(cls, idle: Iterable[Cel], cels: Sequence[Cel], canvas_width: int) -> "Window":
        """A window that holds all of `cels`."""
        everything = box_of(cels)
        first = box_of([cel for cel in idle if not cel.picture.is_empty] or cels)
        room = _STEP * np.ceil(np.abs(everything - first) / _STEP).astype(int) + _MARGIN
        left, top, right, bottom = (first + room * (-1, -1, 1, 1)).tolist()
        if any(cel.picture.mirrored for cel in cels):  # They stay flipped about the middle.
            left, right = min(left, canvas_width - right), max(right, canvas_width - left)
        return cls(left, top, right - left, bottom - top)

    def pictures(self, cels: Mapping[str, Cel]) -> dict[str, Picture]:
        return {
            name: cel.picture.window(self.left - cel.corner[0], self.top - cel.corner[1], self.width, self.height)
            for name, cel in cels.items()
        }

    def inside(self, place: tuple[float, float]) -> tuple[float, float]:
        """A place on the canvas, as one in the window."""
        return round(place[0] - self.left, _DECIMALS), round(place[1] - self.top, _DECIMALS)

    def outside(self, place: Sequence[float]) -> tuple[float, float]:
        return round(place[0] + self.left, _DECIMALS), round(place[1] + self.top, _DECIMALS)

    def on_canvas(self, layer: Array, canvas: tuple[int, int]) -> Array:
        return cut_out(layer, -self.left, -self.top, *canvas)


def box_of(cels: Sequence[Cel]) -> Array:
    """The left, top, right and bottom edges of all that shows in them, on the canvas."""
    boxes = np.array([np.add(cel.picture.box, 2 * cel.corner) for cel in cels if cel.picture.box])
    return np.concatenate([boxes[:, :2].min(axis=0), boxes[:, 2:].max(axis=0)])
