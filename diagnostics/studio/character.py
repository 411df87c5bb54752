"""A character in the studio, and its settings file: changing it, building with it unsaved, and saving it."""

import threading
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import numpy as np

from diagnostics.studio.bounds import Bounds
from recon.base.digests import digest
from recon.base.errors import ReconError
from recon.base.files import decoded, file_stem, is_file, read_bytes, real_path, write_atomically
from recon.base.questions import command_of, flag_of
from recon.batch.scene import Family
from recon.settings.file import MARKS_SUFFIX, section_name, settings_path, table_in, with_table
from recon.settings.options import STATED, Settings, option_name
from recon.settings.writing import with_options
from recon.sprites.limits import check_picture
from recon.sprites.pictures import encode_png

Tile = Mapping[str, int]  # by "column,row": 1 for body, -1 for shadow
_BODY, _SHADOW = (255, 255, 255, 255), (255, 0, 0, 255)
_NAME_DIGITS = 8  # of its digest, in the name of a picture of marks
_SAVING = threading.Lock()


@dataclass(frozen=True)
class Revision:
    """The settings as a page has them. Each tab keeps its own, so the server holds nothing that is unsaved."""

    text: str
    dropped: tuple[str, ...] = ()  # the command's flags that have given way to a change


class ChangedOnDiskError(ReconError):
    pass


@dataclass(frozen=True)
class Source:
    """Inputs as the user gave them."""

    inputs: tuple[Path, ...]
    flags: Mapping[str, object]
    is_alone: bool  # whether they hold one character, so that a flag is its own


@dataclass
class Marks:
    """Pictures of marks are named by their digests, so one is never replaced, and an undone change finds its own."""

    made: dict[Path, bytes] = field(default_factory=dict)
    written: set[Path] = field(default_factory=set)

    def add(self, file: Path, tiles: Sequence[Tile], canvas: Sequence[int]) -> str:
        width, height = canvas
        check_picture(f"{file}: its marks", width, height * len(tiles))
        pixels = np.zeros((len(tiles), height, width, 4), np.uint8)
        for tile, marks in zip(pixels, tiles, strict=True):
            for place, mark in marks.items():
                column, row = map(int, place.split(","))
                tile[row, column] = _BODY if mark > 0 else _SHADOW
        data = encode_png(np.vstack(list(pixels)))
        path = file.with_name(f"{file_stem(file.stem)}.{digest(data)[:_NAME_DIGITS]}{MARKS_SUFFIX}")
        self.made[path] = data
        return path.name

    def named_in(self, file: Path, text: str) -> dict[Path, bytes]:
        return {
            path: data for path, data in list(self.made.items()) if path.parent == file.parent and path.name in text
        }


@dataclass(frozen=True, eq=False)
class Character:
    name: str
    family: Family
    source: Source
    marks: Marks

    @property
    def file(self) -> Path:
        return settings_path(self.family.path)

    def saved(self) -> tuple[Revision, str]:
        """What is on the disk, and its digest."""
        data = self._on_disk()
        return Revision(decoded(data, self.file)), digest(data)

    def _on_disk(self) -> bytes:
        return read_bytes(self.file) if is_file(self.file) else b""

    def family_with(self, revision: Revision) -> Family:
        options = {name: value for name, value in self.family.options.items() if name not in revision.dropped}
        files = {self.file: revision.text.encode()} if revision.text or is_file(self.file) else {}
        return Family(self.family.path, options, files | self.marks.named_in(self.file, revision.text))

    def command(self, revision: Revision, verb: str, output: Path, **more: object) -> str:
        """The one that does the same once the revision is saved."""
        flags = {name: value for name, value in self.source.flags.items() if name not in revision.dropped}
        return command_of(verb, self.source.inputs, output, flags | more)

    def changed(self, revision: Revision, options: Mapping[str, Any]) -> Revision:
        """`options` are by Python name, and None removes one."""
        before, section = self.settings(revision), section_name(self.family.options)
        if "clips" in options and not {name.strip() for name in before.clip or ()} <= set(options["clips"] or ()):
            options = {**options, "clip": None}  # A chosen clip was renamed or removed.
        given = [name for name in options if name in self.family.options]
        for name in (name for name in given if name not in self.source.flags or not self.source.is_alone):
            giver = (
                "for every character by the command"
                if name in self.source.flags
                else "by its scene file or its files' names"
            )
            raise ReconError(
                f"{self.name}: {flag_of(name, True)[0]} is given {giver}, which beats {self.file.name}; "
                "remove it there, and start the studio again"
            )
        text = with_options(revision.text, options, section)
        changed = Revision(text, tuple(sorted({*revision.dropped, *given})))
        self.settings(changed)
        return changed

    def settings(self, revision: Revision) -> Settings:
        """Raises ReconError if they are not valid."""
        table = {key: own for key, own in table_in(revision.text, self.file).items() if option_name(key) != "input"}
        return with_table(Settings().updated(self.family_with(revision).options, STATED, self.name), table, self.file)

    def save(self, revision: Revision, seen: str, bounds: Bounds) -> str:
        """`seen` is the digest of the file that it is to replace. Gives the new one's."""
        self.settings(revision)
        marks = self.marks.named_in(self.file, revision.text)
        for path in (self.file, *marks):
            bounds.check_writing(path)
        with _SAVING:
            old = self._on_disk()
            if digest(old) != seen:
                raise ChangedOnDiskError(f"{self.file} has changed since this page read it.")
            for path in (path for path in marks if not is_file(path)):
                write_atomically(path, marks[path])
                self.marks.written.add(path)
            data = revision.text.replace("\n", "\r\n" if b"\r" in old else "\n").encode()  # Its line ends are kept.
            write_atomically(real_path(self.file), data)
            unused = self.marks.named_in(self.file, decoded(old, self.file)).keys() - marks.keys()
            for path in self.marks.written & unused:
                path.unlink(missing_ok=True)
        return digest(data)
