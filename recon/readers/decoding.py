"""Picture files, however they were saved."""

import contextlib
import io
import re
import struct
from collections.abc import Iterable, Iterator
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


def decode(data: bytes, label: str) -> list[Picture]:
    """Every frame of a picture file, with its time if it is animated."""
    with _opened(data, label) as image:
        count = _spend(image, limits.Budget(label))
        frames = []
        for frame in ImageSequence.Iterator(image):
            limits.check_picture(label, *frame.size)
            picture = (
                _with_bitmap_alpha(_picture(frame, label), data) if image.format == "BMP" else _picture(frame, label)
            )
            frames.append(
                replace(picture, seconds=frame.info.get("duration", 0) / 1000 or None) if count > 1 else picture
            )
        return frames[1:] if count > 1 and image.info.get("default_image") else frames


def check_headers(source: object, pictures: Iterable[Entry | Path]) -> None:
    """Refuse pictures that come to more than one character may have, before any is decoded."""
    budget = limits.Budget(source)
    for entry in (file_entry(one) if isinstance(one, Path) else one for one in pictures):
        with _opened(entry.read(), entry.label) as image:
            _spend(image, budget)


def _spend(image: Image.Image, budget: limits.Budget) -> int:
    """Gives its number of frames."""
    count: int = getattr(image, "n_frames", 1)
    budget.spend(count, count * image.width * image.height)
    return count


def read_sprites(entry: Entry, options: ReadOptions) -> list[Picture]:
    """The file's frames as sprites: with a flat background made transparent, and the user's mask if there is one."""
    pictures = [without_background(picture, options.background) for picture in decode(entry.read(), entry.label)]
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


def texts_in(path: Path) -> dict[str, str]:
    """A PNG's text chunks, if any of them names a frame. They may come after the pixels."""
    data = file_entry(path).read()
    if b"tEXtFrame" not in data:
        return {}
    with _opened(data, str(path)) as image:
        return dict(getattr(image, "text", {}))


def page_offset(entry: Entry) -> tuple[int, int] | None:
    """Where a PNG was trimmed from, if it says. ImageMagick writes `caNv`, and the GIMP `oFFs`."""
    head = entry.read().partition(b"IDAT")[0]
    found = re.search(rb"\0\0\0\x10caNv.{8}(.{8})|\0\0\0\x09oFFs(.{8})\0", head, re.DOTALL)
    return struct.unpack(">ii", found[1] or found[2]) if found and head.startswith(b"\x89PNG") else None


def plays_once(entry: Entry) -> bool:
    """Whether an animated file stops at its end. A GIF with no count of loops does."""
    with _opened(entry.read(), entry.label) as image:
        return (
            getattr(image, "n_frames", 1) > 1
            and image.info.get("loop", 1) == 1
            and (image.format != "GIF" or "loop" not in image.info)
        )


@contextlib.contextmanager
def _opened(data: bytes, label: str) -> Iterator[Image.Image]:
    try:
        with Image.open(io.BytesIO(data), formats=_FORMATS) as image:
            limits.check_picture(label, *image.size)
            yield image
    except (Image.DecompressionBombError, Image.DecompressionBombWarning) as error:
        raise ReconError(f"{label}: is over the limit of {limits.PICTURE_PIXELS:,} pixels; split it up") from error
    except _DAMAGE as error:
        raise ReconError(f"{label}: is damaged or is not a picture; export it again as PNG") from error


def _with_bitmap_alpha(picture: Picture, data: bytes) -> Picture:
    """Pillow drops the fourth byte of a plain 32-bit BMP, in which many programs keep its alpha."""
    start, header, width, height, bits, compression = struct.unpack_from("<10xIIii2xHI", data.ljust(34, b"\0"))
    if header < 40 or bits != 32 or compression not in (0, 3) or picture.rgba[..., 3].min() < 255:
        return picture
    alpha = np.frombuffer(data, np.uint8, 4 * width * abs(height), start)[3::4].reshape(-1, width)
    alpha = alpha[::-1] if height > 0 else alpha
    return replace(picture, rgba=frozen_copy(np.dstack([picture.rgba[..., :3], alpha]))) if alpha.any() else picture


def _picture(image: Image.Image, label: str) -> Picture:
    if image.mode.startswith("I"):  # 16-bit grey, which Pillow would clip and not scale.
        grey = np.asarray(image)
        alpha = np.where(grey == image.info.get("transparency", -1), 0, 255)
        return Picture(frozen_copy(np.dstack([*[grey >> 8] * 3, alpha]).astype(np.uint8)), label)
    indices = frozen_copy(np.asarray(image)) if image.mode == "P" else None
    rgba = np.asarray(image if image.mode == "RGBA" else image.convert("RGBA"))  # Pillow gives a read-only copy.
    return Picture(rgba, label, indices)
