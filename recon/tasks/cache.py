"""Results kept on disk by key. An entry that is damaged, or that another version wrote, is simply not found."""

import contextlib
import dataclasses
import hashlib
import importlib
import io
import os
import pickle
import zlib
from functools import cache
from importlib.metadata import distributions
from pathlib import Path
from typing import Any

from recon.base.errors import ReconError
from recon.base.files import write_atomically

FORMAT_VERSION = 1
FOLDER_NAME = ".recon-cache"
_DAMAGE = (OSError, zlib.error, pickle.UnpicklingError, EOFError, ImportError, AttributeError, TypeError, ValueError)
_PACKAGES = ("recon", "diagnostics")
# Every library that touches pixels or meshes, under each name that it is published by.
LIBRARIES = (
    *("numpy", "scipy", "numba", "llvmlite", "scikit-image", "pillow", "trimesh", "manifold3d", "open3d", "open3d-cpu"),
    *("opencv-python", "opencv-python-headless", "opencv-contrib-python", "opencv-contrib-python-headless"),
)
_OTHER_NAMES = {
    *("numpy.ndarray", "numpy.dtype", "numpy._core.multiarray._reconstruct", "numpy._core.multiarray.scalar"),
    "numpy._core.numeric._frombuffer",
    "recon.base.findings.Notice",
    *(f"{home}.{kind}Path" for home in ("pathlib", "pathlib._local") for kind in ("Posix", "Windows")),
}


class Cache:
    def __init__(self, folder: Path | None) -> None:
        """With no `folder`, nothing is kept."""
        self.folder = folder

    def get(self, key: str | None, kinds: tuple[type, ...] = (object,)) -> Any:
        """None unless the entry is one of `kinds`."""
        if self.folder is None or key is None:
            return None
        try:
            path = self._path(self.folder, key)
            data = path.read_bytes()
            with contextlib.suppress(OSError):
                os.utime(path)  # Pruning keeps what was used last.
            if hashlib.sha256(key.encode() + data[32:]).digest() == data[:32]:
                found = _DataUnpickler(io.BytesIO(zlib.decompress(data[32:]))).load()
                return found if isinstance(found, kinds) else None
        except _DAMAGE:
            pass
        return None

    def put(self, key: str | None, packed: bytes) -> None:
        """Keep what `pack` gave. A cache that cannot be written stops no build: the output will say if it matters."""
        if self.folder is None or key is None:
            return
        try:
            data = hashlib.sha256(key.encode() + packed).digest() + packed
            write_atomically(self._path(self.folder, key), data, durable=False)  # The checksum guards it.
        except ReconError:
            pass

    @staticmethod
    def _path(folder: Path, key: str) -> Path:
        return folder / f"{FORMAT_VERSION}-{code_version()}" / key[:2] / key[2:40]


def pack(value: object) -> bytes:
    stream = io.BytesIO()
    _DataPickler(stream, 5).dump(value)
    return zlib.compress(stream.getbuffer(), 1)


@cache
def code_version() -> str:
    """A digest of this program and its libraries' versions, since any of them can change a result."""
    versions = [f"{name} {found.version}" for name in LIBRARIES for found in list(distributions(name=name))[:1]]
    hashed = hashlib.sha256(" ".join(versions).encode())
    for package in _PACKAGES:
        files = [path for path in (Path(__file__).parents[2] / package).rglob("*") if path.suffix in (".py", ".npz")]
        for path in sorted(files, key=Path.as_posix):
            hashed.update(path.read_bytes().replace(b"\r\n", b"\n"))
    return hashed.hexdigest()[:12]


class _DataPickler(pickle.Pickler):
    def reducer_override(self, value: object) -> Any:
        """A dataclass is kept as its fields, without what it has worked out from them."""
        if dataclasses.is_dataclass(value) and not isinstance(value, type):
            return type(value), tuple(getattr(value, field.name) for field in dataclasses.fields(value) if field.init)
        return NotImplemented


class _DataUnpickler(pickle.Unpickler):
    """Makes arrays and this program's own dataclasses, and calls nothing else: a cache may come from anyone."""

    def find_class(self, module: str, name: str) -> Any:
        if f"{module}.{name}" in _OTHER_NAMES:
            return super().find_class(module, name)
        if module.split(".")[0] in _PACKAGES and "__main__" not in module:
            found = getattr(importlib.import_module(module), name, None)
            if dataclasses.is_dataclass(found):
                return found
        raise pickle.UnpicklingError(f"{module}.{name} is not data")
