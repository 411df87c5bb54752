"""New sprites as a Doom mod: PNG lumps with their offsets, in 8 or 16 rotations, for ports that load a PK3."""

import io
import re
import struct
import zipfile

from PIL import Image, PngImagePlugin

from recon.asset.sheet import Sheet
from recon.base.arrays import Array
from recon.base.errors import ReconError
from recon.export.written import Export
from recon.geometry.masks import bounds
from recon.readers.doom import ROTATIONS

_LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ[^]"  # An archive spells \ as ^.


def write(sheet: Sheet, stem: str) -> Export:
    rows, columns = sheet.origins.shape
    if rows not in (8, 16):
        raise ReconError(f"{sheet.name}: Doom has 8 or 16 rotations; pass --views 8 or 16, or another --layout")
    if columns > len(_LETTERS):
        raise ReconError(
            f"{sheet.name}: has {columns} frames, and a Doom sprite holds {len(_LETTERS)}; choose fewer with --clip"
        )
    sprite = re.sub("[^A-Z0-9]", "", sheet.name.upper()).ljust(4, "X")[:4]
    stream, lumps = io.BytesIO(), sheet.lumps or [sprite + letter for letter in _LETTERS[:columns]]
    with zipfile.ZipFile(stream, "w") as archive:
        for column, lump in enumerate(lumps):
            for row, rotation in enumerate(ROTATIONS[:: len(ROTATIONS) // rows]):
                archive.writestr(
                    zipfile.ZipInfo(f"sprites/{lump}{rotation}.png"), _lump(sheet.cells[row, column], sheet.anchor)
                )
    name = f"{stem}.sprites.pk3"
    return Export({name: stream.getvalue()}, {name: f"a mod with the frames {lumps[0]} to {lumps[-1]}"})


def _lump(rgba: Array, anchor: tuple[float, float]) -> bytes:
    left, top, right, bottom = bounds(rgba[..., 3] > 0) if rgba[..., 3].any() else (0, 0, 1, 1)
    stream, chunks = io.BytesIO(), PngImagePlugin.PngInfo()
    chunks.add(b"grAb", struct.pack(">ii", round(anchor[0]) - left, round(anchor[1]) - top))
    Image.fromarray(rgba[top:bottom, left:right]).save(stream, "PNG", pnginfo=chunks)
    return stream.getvalue()
