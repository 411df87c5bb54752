"""libGDX texture atlases, in the old syntax and the new."""

from dataclasses import replace
from pathlib import Path, PurePosixPath

import numpy as np

from recon.base.arrays import frozen_copy
from recon.base.errors import ReconError
from recon.base.files import read_text
from recon.readers.decoding import PICTURE_SUFFIXES, check_headers, read_sprite
from recon.readers.named import Named, read_named
from recon.readers.packing import Packed, file_beside, reading_values
from recon.settings.groups import ReadOptions
from recon.sprites import limits
from recon.sprites.clips import Cel
from recon.sprites.pictures import Picture
from recon.sprites.reading import Reading

Keys = dict[str, list[str]]


def read_libgdx(path: Path, options: ReadOptions) -> Reading:
    limits.check_file(path)
    check_headers(path, pages_of(path))
    budget, items = limits.Budget(path), []
    page: Picture | None = None
    for name, keys, is_page in _blocks(read_text(path)):
        with reading_values(f"{path}: {name[:100]}"):
            if is_page or page is None:
                page = read_sprite(file_beside(path, name), options)
                page = _unmultiplied(page) if keys.get("pma") == ["true"] else page
                continue
            (index,) = map(int, keys.get("index", ["-1"]))
            picture = _packed(keys).picture(f"{path}: {name}", page, budget)
            items.append(Named(PurePosixPath(name if index < 0 else f"{name}_{index}"), [Cel(picture)]))
    if not items:
        raise ReconError(f"{path}: lists no regions; pass the .atlas that libGDX's packer wrote beside its picture")
    return read_named(str(path), items, options)


def pages_of(path: Path) -> list[Path]:
    return [file_beside(path, name) for name, _, is_page in _blocks(read_text(path)) if is_page]


def _blocks(text: str) -> list[tuple[str, Keys, bool]]:
    """Each page's and each region's name and keys, and whether it is a page."""
    blocks: list[tuple[str, Keys, bool]] = []
    follows_gap = True
    for line in map(str.strip, text.split("\n")):
        key, colon, values = line.partition(":")
        if not line:
            follows_gap = True
        elif not colon:
            blocks.append((line, {}, follows_gap and line.lower().endswith(tuple(PICTURE_SUFFIXES))))
            follows_gap = False
        elif blocks:
            blocks[-1][1][key.strip().lower()] = [value.strip().lower() for value in values.split(",")]
    return blocks


def _packed(keys: Keys) -> Packed:
    x, y, width, height = map(int, keys.get("bounds") or keys["xy"] + keys["size"])
    margins = keys.get("offsets") or [*keys.get("offset", (0, 0)), *keys.get("orig", (width, height))]
    left, bottom, across, down = map(int, margins)
    (rotate,) = keys.get("rotate", ["false"])
    turns, rest = divmod(int({"true": "90", "false": "0"}.get(rotate, rotate)), 90)
    if rest:
        raise ValueError("a region can be turned only by quarters")
    box = (x, y, height, width) if turns % 2 else (x, y, width, height)
    return Packed(box, -turns, (left, down - bottom - height), (across, down))


def _unmultiplied(page: Picture) -> Picture:
    colours = np.rint(page.rgba[..., :3] * (255 / np.maximum(page.rgba[..., 3:], 1))).clip(0, 255).astype(np.uint8)
    return replace(page, rgba=frozen_copy(np.dstack([colours, page.rgba[..., 3]])))
