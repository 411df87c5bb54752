"""An output folder, in which no file is replaced unless we wrote it, from the same input, and it is as we left it."""

import contextlib
import json
import os
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from recon.base.digests import digest
from recon.base.errors import ReconError
from recon.base.files import read_bytes, real_path, write_atomically
from recon.export.unrecorded import Unrecorded

RECORDS = ".recon-written"
FORMAT, FORMAT_VERSION = "sprite-recon written", 1


@dataclass(frozen=True)
class Owner:
    """The input that a file was made from."""

    source: Path
    sprite: str = ""  # which of several in that file
    pixels: str = ""  # a digest of its pictures, by which it is known after it has been moved


class Folder:
    def __init__(self, path: Path, *, force: bool = False, cache: Path | None = None, mend: str = "--force") -> None:
        """`mend` is how the user asks for `force`."""
        self.path, self.force, self.mend, self._unrecorded = path, force, mend, Unrecorded(path, cache)

    def refuse_taken(self, names: Iterable[str], owner: Owner | None = None) -> None:
        for name in () if self.force else names:
            if reason := self._reason_to_keep(name, owner):
                other = "" if owner is None else " or --name"
                raise ReconError(
                    f"{self.path / name}: {reason}, so it was left alone; move it, choose another folder{other}, "
                    f"or pass {self.mend} to replace it"
                )

    def write(
        self, files: Mapping[str, bytes], owner: Owner | None = None, starters: Collection[str] = ()
    ) -> list[str]:
        """All of the files or, if one may not be replaced, none.

        But any of the `starters` that may not be is only left out. Gives those of them that would now start otherwise.
        """
        kept = [name for name in starters if not self.force and self._reason_to_keep(name, owner)]
        stale = [name for name in kept if digest(files[name]) not in (self._record(name) or {"digests": ()})["digests"]]
        files = {name: data for name, data in files.items() if name not in kept}
        old = {name: self._held(name) for name in files}
        self.refuse_taken([name for name, data in files.items() if old[name] != data], owner)
        for name, data in files.items():
            if old[name]:  # Should this be cut short, either version is known for ours.
                self._keep_record(name, owner, [data, old[name]])
            write_atomically(real_path(self.path / name) if old[name] else self.path / name, data)
            self._keep_record(name, owner, [data])
        return sorted(stale)

    def _held(self, name: str) -> bytes:
        return read_bytes(self.path / name) if os.path.isfile(self.path / name) else b""  # noqa: PTH113

    def _reason_to_keep(self, name: str, owner: Owner | None) -> str:
        if not (data := self._held(name)):
            return ""
        if (record := self._record(name)) is None:
            return "" if self._unrecorded.is_ours(name, data) else "was not written by Sprite Recon, or has been edited"
        if digest(data) not in record["digests"]:
            return "has been changed since it was built"
        if owner is None or record["source"] is None or (owner.pixels and owner.pixels == record["pixels"]):
            return ""
        source = real_path(real_path(self.path) / record["source"])
        if (source, record["sprite"]) == (real_path(owner.source), owner.sprite):
            return ""
        return f"is the model of another input, {source} {record['sprite']}".rstrip()

    def _record(self, name: str) -> dict[str, Any] | None:
        with contextlib.suppress(OSError, ValueError, LookupError, TypeError, RecursionError):
            record = json.loads((self.path / RECORDS / f"{name}.json").read_bytes())
            return {
                "digests": list(record["digests"]),
                "source": record["source"] and str(record["source"]),
                **{key: str(record[key]) for key in ("sprite", "pixels")},
            }
        return None

    def _keep_record(self, name: str, owner: Owner | None, versions: list[bytes]) -> None:
        source = None
        if owner is not None:
            source = str(real_path(owner.source))
            with contextlib.suppress(ValueError):  # On Windows, no relative path leads to another drive.
                source = Path(os.path.relpath(source, real_path(self.path))).as_posix()
        record = {
            **{"format": FORMAT, "version": FORMAT_VERSION, "source": source},
            **{"sprite": owner.sprite if owner else "", "pixels": owner.pixels if owner else ""},
            "digests": [digest(data) for data in versions],
        }
        write_atomically(self.path / RECORDS / f"{name}.json", json.dumps(record).encode(), durable=False)
