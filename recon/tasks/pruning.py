"""The size of a cache, and making it smaller. Nothing but its own entries is counted or removed."""

import contextlib
import os
import re
from pathlib import Path

from recon.base.errors import ReconError

_ENTRY = re.compile(r"\d+-[0-9a-f]{12}/[0-9a-f]{2}/[0-9a-f]{38}")
_UNITS = {"": 1, "k": 10**3, "m": 10**6, "g": 10**9, "t": 10**12, "ki": 2**10, "mi": 2**20, "gi": 2**30, "ti": 2**40}


def size_of(folder: Path) -> int:
    """In bytes."""
    return sum(found.st_size for found in _entries(folder).values())


def prune(folder: Path, most: int) -> None:
    """Remove the entries that were used longest ago, until `most` bytes are left."""
    entries = _entries(folder)
    size = sum(found.st_size for found in entries.values())
    for path in sorted(entries, key=lambda path: (entries[path].st_mtime_ns, path)):
        if size <= most:
            break
        try:
            path.unlink(missing_ok=True)
        except OSError as error:
            raise ReconError(f"{path}: cannot be removed ({error.strerror}); check its permissions") from error
        size -= entries[path].st_size
        with contextlib.suppress(OSError):  # They go only once they are empty.
            path.parent.rmdir()
            path.parent.parent.rmdir()


def parse_size(text: str) -> int:
    """Bytes. A number other than 0 needs a unit, since a bare one could be meant in any."""
    match = re.fullmatch(r"(\d{1,15}(?:\.\d+|,\d{1,2})?) ?([kmgt]i?)?(b)?", text.strip().lower())
    number = float(match[1].replace(",", ".")) if match else 0
    if match is None or (number and not (match[2] or match[3])):
        raise ReconError(f"--prune is {text!r}; it must be a size such as 500MB or 2.5GB, or 0")
    return int(number * _UNITS[match[2] or ""])


def spelt_size(size: int) -> str:
    return f"{size / 1e9:.2f} GB" if size >= 1e9 else f"{size / 1e6:.1f} MB"


def _entries(folder: Path) -> dict[Path, os.stat_result]:
    found = {}
    for path in folder.glob("*/*/*"):
        if _ENTRY.fullmatch(path.relative_to(folder).as_posix()):
            with contextlib.suppress(OSError):  # Another run may be pruning too.
                found[path] = path.stat()
    return found
