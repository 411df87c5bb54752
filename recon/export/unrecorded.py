"""Knowing a file for ours with no record of it, as for those that version 0.1 wrote."""

import contextlib
import io
import json
import re
import struct
import zipfile
import zlib
from functools import cached_property
from pathlib import Path

import numpy as np
from PIL import Image

from recon.base.digests import digest
from recon.export.gltf import GENERATOR, glb_of
from recon.sprites.pictures import encode_png
from recon.tasks.cache import FOLDER_NAME

_LARGEST_NOTE = 20_000  # bytes: a cache's entry that only lists a character's files is smaller
# By suffix, all of a file as we write it. No other program writes these so, even when it saves one of ours again.
_FORMS = {
    ".obj": rb"mtllib \S+\no body\n(v [-+.e\d ]+\n)++(vt [-.\d ]+\n)++usemtl body\n(f [/\d ]+\n)++",
    ".mtl": rb"newmtl body\nKd 1 1 1\nKs 0 0 0\nillum 1\n(d [.\d]+\n)?map_Kd \S+\n",
    ".ply": rb"ply\nformat binary_little_endian 1\.0\nelement vertex \d+\n(property (float|uchar) \w+\n){6}element .*",
    ".stl": rb"Sprite Recon: millimetres, Z up .*",
    ".vox": rb"VOX \x96\0\0\0MAIN.*nSHP.*_f.*RGBA.{1032}",
    ".html": rb"\s*<!doctype html>.{,2000}\xc2\xb7 Sprite Recon</title>.*</html>\s*",
    ".json": rb'\{\n "format": "sprite-recon results",\n.*\n\}\n',
    ".js": rb"document\.currentScript\.character = \{.*\};\n",
}


class Unrecorded:
    def __init__(self, folder: Path, cache: Path | None) -> None:
        self.folder, self.cache = folder, cache or folder / FOLDER_NAME

    def is_ours(self, name: str, data: bytes) -> bool:
        """The cache of the build that wrote it has its digest. Failing that, it is known by its form."""
        if notes := [note for note in self._notes if name.encode(errors="replace") in note]:
            return any(digest(data).encode() in note for note in notes)
        with contextlib.suppress(OSError, ValueError, LookupError, TypeError, RecursionError, struct.error):
            return self._has_our_form(self.folder / name, data)
        return False

    @cached_property
    def _notes(self) -> list[bytes]:
        notes = []
        for path in self.cache.glob("*/??/*"):
            with contextlib.suppress(OSError, zlib.error):
                if path.stat().st_size < _LARGEST_NOTE:
                    notes.append(zlib.decompressobj().decompress(path.read_bytes()[32:], 50 * _LARGEST_NOTE))
        return [note for note in notes if b"Delivery" in note]

    def _has_our_form(self, path: Path, data: bytes) -> bool:
        if path.suffix == ".glb":
            size = struct.unpack_from("<I", data, 12)[0]
            tree = json.loads(data[20 : 20 + size])
            binary = data[28 + size :][: tree["buffers"][0]["byteLength"]]
            again = glb_of(json.dumps(tree, separators=(",", ":")).encode(), binary)
            return bool(tree["asset"]["generator"] == GENERATOR and again == data)
        if path.suffix == ".png":  # It belongs to a material, or to a part of a report.
            user = path.with_name(re.sub(r"\.texture\.png$", ".mtl", path.name).replace(".png", ".js"))
            with Image.open(io.BytesIO(data)) as image:
                return self._has_our_form(user, user.read_bytes()) and (
                    user.suffix == ".js" or encode_png(np.asarray(image)) == data
                )
        if path.suffix == ".pk3" and zipfile.is_zipfile(io.BytesIO(data)):
            with zipfile.ZipFile(io.BytesIO(data)) as archive:
                return all(
                    entry.date_time[0] == 1980 and "voxel" in entry.filename.lower() for entry in archive.infolist()
                )
        return path.suffix in _FORMS and re.fullmatch(_FORMS[path.suffix], data, re.DOTALL) is not None
