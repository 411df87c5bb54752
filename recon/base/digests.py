"""Digests of data, which name cache entries and tell two builds apart."""

import dataclasses
import hashlib
from collections.abc import Mapping

import numpy as np

from recon.base.arrays import Array


def digest(*items: Array | bytes) -> str:
    """A SHA-256 over arrays, with their shapes, and bytes."""
    hashed = hashlib.sha256()
    for item in items:
        hashed.update(item if isinstance(item, bytes) else repr(item.shape).encode() + item.tobytes())
    return hashed.hexdigest()


def fingerprint(*values: object) -> str:
    """A digest of the contents of arrays, dataclasses and plain values.

    It skips fields with `compare=False`. A value that has `hashed_as` is stood for by that.
    """
    hashed = hashlib.sha256()

    def add(value: object) -> None:
        if isinstance(value, np.ndarray):
            hashed.update(f"{value.dtype}{value.shape}".encode())
            hashed.update(np.ascontiguousarray(value).reshape(-1).view(np.uint8).data)
        elif isinstance(value, bytes):
            hashed.update(hashlib.sha256(value).digest())
        elif hasattr(value, "hashed_as"):
            add(value.hashed_as)
        elif dataclasses.is_dataclass(value):
            add([getattr(value, field.name) for field in dataclasses.fields(value) if field.compare])
        elif isinstance(value, Mapping | list | tuple):
            hashed.update(f"[{len(value)}".encode())
            for item in value.items() if isinstance(value, Mapping) else value:
                add(item)
        else:
            hashed.update(ascii(getattr(value, "__qualname__", value)).encode() + b";")

    add(values)
    return hashed.hexdigest()
