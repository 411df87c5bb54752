"""libGDX texture atlases, in the old syntax and the new."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path, PurePosixPath

import numpy as np

from recon.base.arrays import frozen_copy
from recon.base.errors import ReconError
from recon.base.files import read_text
from recon.readers.decoding import PICTURE_SUFFIXES, check_headers, read_sprite
from recon.readers.named import Named, read_named
from recon.readers.names import parse_frame_names
from recon.readers.packing import Packed, WrongValueError, file_beside, number_in, numbers_in, reading_values
from recon.settings.groups import ReadOptions
from recon.sprites import limits
from recon.sprites.clips import Cel
from recon.sprites.pictures import Picture
from recon.sprites.reading import Reading

Keys = dict[str, list[str]]


def read_libgdx(path: Path, options: ReadOptions) -> Reading:
    limits.check_file(path)
    check_headers(path, pages_of(path))
    budget, regions = limits.Budget(path), defaultdict[str, list[tuple[int, Cel]]](list)
    page: Picture | None = None
    for name, keys, is_page in _blocks(read_text(path)):
        with reading_values(f"{path}: {name[:100]}"):
            if is_page or page is None:
                page = read_sprite(file_beside(path, name), options)
                page = _unmultiplied(page) if keys.get("pma") == ["true"] else page
                continue
            picture = _packed(keys).picture(f"{path}: {name}", page, budget)
            regions[name].append((number_in(keys, "index", -1), Cel(picture)))
    if not regions:
        raise ReconError(f"{path}: lists no regions; pass the .atlas that libGDX's packer wrote beside its picture")
    return read_named(str(path), _named(regions), options)


def _named(regions: Mapping[str, list[tuple[int, Cel]]]) -> list[Named]:
    """The regions of a name play in the order of their indices. Where no name holds a direction, an index may."""
    paths = [PurePosixPath(name) for name in regions]
    items = []
    for path, name, own in zip(paths, parse_frame_names(list(paths)), regions.values(), strict=True):
        own = sorted(own, key=lambda region: region[0])
        if own[0][0] >= 0 and (name.direction or (name.numbers and len(paths) > 1)):
            items.append(Named(path, [cel for _, cel in own]))
        else:
            items += [Named(path if index < 0 else PurePosixPath(f"{path}_{index}"), [cel]) for index, cel in own]
    return items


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
    if "bounds" in keys:
        x, y, width, height = numbers_in(keys, "bounds", count=4)
    else:
        x, y, width, height = *numbers_in(keys, "xy", count=2), *numbers_in(keys, "size", count=2)
    margins = [*numbers_in(keys, "offset", (0, 0), 2), *numbers_in(keys, "orig", (width, height), 2)]
    left, bottom, across, down = numbers_in(keys, "offsets", margins, 4)
    degrees = {"true": 90, "false": 0}.get(",".join(keys.get("rotate", ["false"])))
    turns, rest = divmod(number_in(keys, "rotate") if degrees is None else degrees, 90)
    if rest:
        raise WrongValueError("'rotate' must be a number of quarter turns, in degrees")
    box = (x, y, height, width) if turns % 2 else (x, y, width, height)
    return Packed(box, -turns, (left, down - bottom - height), (across, down))


def _unmultiplied(page: Picture) -> Picture:
    colours = np.rint(page.rgba[..., :3] * (255 / np.maximum(page.rgba[..., 3:], 1))).clip(0, 255).astype(np.uint8)
    return replace(page, rgba=frozen_copy(np.dstack([colours, page.rgba[..., 3]])))
