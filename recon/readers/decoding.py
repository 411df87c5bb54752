"""Picture files, however they were saved."""

import contextlib
import io
import struct
import warnings
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import numpy as np
from PIL import Image, ImageSequence

from recon.base.arrays import frozen_copy
from recon.base.errors import ReconError
from recon.readers.background import without_background
from recon.readers.entries import Entry, file_entry
from recon.settings.groups import ReadOptions
from recon.sprites import limits
from recon.sprites.pictures import Picture

PICTURE_SUFFIXES = frozenset({".png", ".apng", ".bmp", ".gif", ".webp", ".tga", ".pcx", ".jpg", ".jpeg"})
_FORMATS = ("PNG", "BMP", "GIF", "WEBP", "JPEG", "PCX", "TGA")
_DAMAGE = (OSError, ValueError, SyntaxError, EOFError, struct.error, IndexError, KeyError, TypeError, OverflowError)


def decode(data: bytes, label: str, budget: limits.Budget | None = None) -> list[Picture]:
    """Every frame of a picture file, with its time if it is animated."""
    budget = budget or limits.Budget(label)
    with _opened(data, label) as image:
        count = getattr(image, "n_frames", 1)
        budget.spend(count, count * image.width * image.height)
        frames = []
        for frame in ImageSequence.Iterator(image):
            limits.check_picture(label, *frame.size)
            picture = _picture(frame, label)
            frames.append(
                replace(picture, seconds=frame.info.get("duration", 0) / 1000 or None) if count > 1 else picture
            )
        return frames[1:] if count > 1 and image.info.get("default_image") else frames


def read_sprites(entry: Entry, options: ReadOptions, budget: limits.Budget | None = None) -> list[Picture]:
    """The file's frames as sprites: with a flat background made transparent, and the user's mask if there is one."""
    pictures = [
        without_background(picture, options.background) for picture in decode(entry.read(), entry.label, budget)
    ]
    mask = options.mask
    if mask is not None and mask.is_dir():
        mask = next(
            (
                path
                for path in (mask / entry.path, mask / entry.path.name)
                if ".." not in entry.path.parts and path.is_file()
            ),
            None,
        )
    if mask is None:
        return pictures
    drawn = [frame.rgba for frame in decode(file_entry(mask).read(), str(mask))]
    bodies = [(rgba[..., :3].max(axis=2) > 127) & (rgba[..., 3] > 127) for rgba in drawn]
    return [picture.with_mask(bodies[index % len(bodies)], mask) for index, picture in enumerate(pictures)]


def read_sprite(path: Path, options: ReadOptions) -> Picture:
    """A still picture, such as a sheet."""
    return read_sprites(file_entry(path), options)[0]


@contextlib.contextmanager
def _opened(data: bytes, label: str) -> Iterator[Image.Image]:
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(io.BytesIO(data), formats=_FORMATS) as image:
            limits.check_picture(label, *image.size)
            yield image
    except Image.DecompressionBombError as error:
        raise ReconError(f"{label}: is over the limit of {limits.PICTURE_PIXELS:,} pixels; split it up") from error
    except _DAMAGE as error:
        raise ReconError(f"{label}: is damaged or is not a picture; export it again as PNG") from error


def _picture(image: Image.Image, label: str) -> Picture:
    if image.mode.startswith("I"):  # 16-bit grey, which Pillow would clip and not scale.
        grey = np.asarray(image)
        alpha = np.where(grey == image.info.get("transparency", -1), 0, 255)
        return Picture(frozen_copy(np.dstack([*[grey >> 8] * 3, alpha]).astype(np.uint8)), label)
    indices = frozen_copy(np.asarray(image)) if image.mode == "P" else None
    return Picture(frozen_copy(np.asarray(image.convert("RGBA"))), label, indices)
