"""One picture: its pixels, and what is known about them."""

import io
from collections.abc import Callable
from dataclasses import dataclass, field, fields, replace
from functools import cached_property

import cv2
import numpy as np
from PIL import Image

from recon.base.arrays import Array, frozen_copy
from recon.base.digests import fingerprint
from recon.base.errors import ReconError
from recon.geometry.masks import cut_out
from recon.sprites import limits

OPAQUE = 255
BODY_MARK, SHADOW_MARK = 1, -1
_SOLID = 135  # alpha: just over that of a half-transparent shadow


@dataclass(frozen=True, eq=False)
class Picture:
    """Read-only pixels, and where they came from."""

    rgba: Array  # (rows, columns, 4) uint8, alpha not premultiplied
    source: str = field(compare=False)
    indices: Array | None = None  # (rows, columns) palette indices, if the file had a palette
    mask: Array | None = None  # (rows, columns) bool: the user's word on what is body
    marks: Array | None = None  # (rows, columns) int8: the same for single pixels, and 0 for the rest
    mirrored: bool = False  # it is another direction's picture, flipped
    seconds: float | None = None  # how long it shows
    background: str = ""  # the colour that was made transparent
    shadow_index: int | None = None  # the only palette index that can be shadow, if the format has one
    full_alpha: int = OPAQUE  # of a pixel that the figure covers wholly; less if it is see-through

    @property
    def size(self) -> tuple[int, int]:
        return self.rgba.shape[1], self.rgba.shape[0]

    @cached_property
    def look(self) -> str:
        """A digest of all but how long it shows."""
        return fingerprint([getattr(self, own.name) for own in fields(self) if own.compare and own.name != "seconds"])

    @property
    def hashed_as(self) -> tuple[str, float | None]:
        return self.look, self.seconds

    @cached_property
    def box(self) -> tuple[int, int, int, int] | None:
        """The left, top, right and bottom edges of all that shows, if anything does."""
        left, top, width, height = cv2.boundingRect(np.ascontiguousarray(self.rgba[..., 3]))
        return (left, top, left + width, top + height) if width else None

    @property
    def is_empty(self) -> bool:
        return self.box is None

    @cached_property
    def solid_pixels(self) -> int:
        """How many are opaque enough to be body."""
        return int(np.count_nonzero(self.trimmed()[0][..., 3] > _SOLID * self.full_alpha / OPAQUE))

    def trimmed(self) -> tuple[Array, tuple[int, int]]:
        """The pixels up to one past the box, and the column and row of the first."""
        left, top, right, bottom = self.box or (0, 0, 0, 0)
        left, top = max(left - 1, 0), max(top - 1, 0)
        return self.rgba[top : bottom + 1, left : right + 1], (left, top)

    def made_opaque(self) -> "Picture":
        """A see-through figure as it would be if it were not."""
        if self.full_alpha == OPAQUE:
            return self
        alpha = np.minimum(np.rint(self.rgba[..., 3] * (OPAQUE / self.full_alpha)), OPAQUE).astype(np.uint8)
        return replace(self, rgba=np.dstack([self.rgba[..., :3], alpha]))

    def window(self, left: int, top: int, width: int, height: int) -> "Picture":
        """That rectangle of the picture. Whatever part lies outside it is transparent."""
        return self.changed(lambda grid: cut_out(grid, left, top, width, height))

    def changed(self, change: Callable[[Array], Array]) -> "Picture":
        """The picture with the same change of rows and columns made to each of its grids."""
        indices, mask, marks = (
            None if grid is None else change(grid) for grid in (self.indices, self.mask, self.marks)
        )
        return replace(self, rgba=change(self.rgba), indices=indices, mask=mask, marks=marks)

    def flipped(self) -> "Picture":
        return replace(self.changed(lambda grid: grid[:, ::-1]), mirrored=True)

    def with_mask(self, mask: Array, origin: object) -> "Picture":
        if not isinstance(mask, np.ndarray):
            raise ReconError(f"{origin}: is {type(mask).__name__}; give an array, as numpy.asarray(mask) makes")
        if mask.shape != self.rgba.shape[:2]:
            raise ReconError(
                f"{origin}: the mask's rows and columns are {mask.shape}, but those of {self.source} are "
                f"{self.rgba.shape[:2]}; make them the same size"
            )
        return replace(self, mask=frozen_copy(mask.astype(bool)))


def picture_from_array(array: object, source: str) -> Picture:
    if not isinstance(array, np.ndarray) or array.dtype != np.uint8 or array.shape[2:] != (4,) or not array.size:
        found = f"{array.dtype} of shape {array.shape}" if isinstance(array, np.ndarray) else type(array).__name__
        raise ReconError(f"{source}: is {found}; give a uint8 RGBA array of shape (rows, columns, 4)")
    limits.check_canvas(source, array.shape[1], array.shape[0])
    return Picture(frozen_copy(array), source)


def encode_png(pixels: Array) -> bytes:
    """Grey, RGB or RGBA uint8 pixels as a PNG that holds nothing else."""
    stream = io.BytesIO()
    Image.fromarray(pixels).save(stream, "PNG")
    return stream.getvalue()
