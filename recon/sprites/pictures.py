"""One picture: read from a file or an array, cut up, and encoded again."""

import io
import warnings
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
from PIL import Image

from recon.arrays import Array, frozen_copy
from recon.errors import ReconError
from recon.files import read_bytes

PICTURE_SUFFIXES = frozenset({".png", ".bmp", ".gif", ".webp", ".tga"})


@dataclass(frozen=True, eq=False)
class Picture:
    """Read-only pixels, and where they came from."""

    rgba: Array  # (rows, columns, 4) uint8, alpha not premultiplied
    source: str
    indices: Array | None = None  # (rows, columns) palette indices, if the file had a palette
    mask: Array | None = None  # (rows, columns) bool: the user's word on what is body
    trimmed: bool = False  # a packer cut it tight, so touching an edge does not mean that it was cut off

    @property
    def size(self) -> tuple[int, int]:
        return self.rgba.shape[1], self.rgba.shape[0]

    @property
    def is_empty(self) -> bool:
        return not self.rgba[..., 3].any()

    def window(self, left: int, top: int, width: int, height: int) -> "Picture":
        """That rectangle of the picture. Whatever part lies outside it is transparent."""

        def cut(layer: Array) -> Array:
            inner = layer[max(top, 0) : max(top + height, 0), max(left, 0) : max(left + width, 0)]
            if inner.shape[:2] == (height, width):
                return inner
            canvas = np.zeros((height, width, *layer.shape[2:]), layer.dtype)
            canvas[max(-top, 0) :, max(-left, 0) :][: inner.shape[0], : inner.shape[1]] = inner
            canvas.flags.writeable = False
            return canvas

        indices, mask = (None if layer is None else cut(layer) for layer in (self.indices, self.mask))
        return replace(self, rgba=cut(self.rgba), indices=indices, mask=mask)

    def with_mask(self, mask: Array, origin: object) -> "Picture":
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
    return Picture(frozen_copy(array), source)


def read_picture(path: Path, masks: Path | None = None) -> Picture:
    """The picture at `path`. `masks` is its mask, or a folder that may hold one under the same name."""
    data = read_bytes(path)
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("error", Image.DecompressionBombWarning)
            with Image.open(io.BytesIO(data)) as image:
                indices = frozen_copy(np.asarray(image)) if image.mode == "P" else None
                picture = Picture(frozen_copy(np.asarray(image.convert("RGBA"))), str(path), indices)
    except (Image.DecompressionBombError, Image.DecompressionBombWarning) as error:
        raise ReconError(f"{path}: has over {Image.MAX_IMAGE_PIXELS:,} pixels; split it up") from error
    except (OSError, ValueError, SyntaxError, EOFError) as error:
        raise ReconError(f"{path}: is damaged or is not a picture; export it again as PNG") from error
    if masks is None or (masks.is_dir() and not (masks / path.name).exists()):
        return picture
    mask_path = masks / path.name if masks.is_dir() else masks
    mask = read_picture(mask_path).rgba
    return picture.with_mask((mask[..., :3].max(axis=2) > 127) & (mask[..., 3] > 127), mask_path)


def encode_png(pixels: Array) -> bytes:
    """Grey, RGB or RGBA uint8 pixels as a PNG that holds nothing else."""
    stream = io.BytesIO()
    Image.fromarray(pixels).save(stream, "PNG")
    return stream.getvalue()
