"""The syntax of Flare's text files: `[section]`, `key=value`, INCLUDE, and paths within a mod."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from recon.base.errors import ReconError
from recon.base.files import read_text

SECTION = "["  # the key of a line that starts a section


@dataclass(frozen=True)
class Line:
    key: str
    value: str
    file: Path
    number: int

    @property
    def items(self) -> list[str]:
        return [item.strip() for item in re.split(r"[,;]", self.value.rstrip(",;"))]

    def error(self, cause_and_mend: str) -> ReconError:
        return ReconError(f"{self.file}, line {self.number}: {cause_and_mend}")

    def integers(self, form: str, items: list[str] | None = None) -> list[int]:
        """The line's numbers (or those of `items`), which must be as many as `form` names."""
        items = self.items if items is None else items
        if len(items) != len(form.split(",")) or not all(re.fullmatch(r"[+-]?[0-9]{1,6}", item) for item in items):
            raise self.error(f"'{self.key}={self.value}' cannot be read; write {self.key}={form} in whole numbers")
        return [int(item) for item in items]

    def resolve(self, written: str) -> Path:
        """The file that a mod-relative path means: in this mod, else in one beside it."""
        relative = written.replace("\\", "/")
        folders = list(self.file.resolve().parents)
        for root in [*folders, *_neighbouring_mods(folders)]:
            if (root / relative).is_file():
                return root / relative
        raise self.error(f"'{written}' was not found; keep this file inside its mod, beside the mods that it needs")


def _neighbouring_mods(folders: list[Path]) -> list[Path]:
    mods = [folder.parent for folder in folders if folder.name == "animations"]
    return sorted(other.parent for mod in mods[:1] for other in mod.parent.glob("*/animations"))


def read_lines(path: Path, including: tuple[Path, ...] = ()) -> Iterator[Line]:
    """The meaningful lines of a file, with those of the files that it includes or appends to."""
    including = (*including, path.resolve())
    for number, raw in enumerate(read_text(path).split("\n"), 1):
        text = raw.strip()
        line = Line("", text, path, number)
        if not text or text.startswith("#"):
            continue
        if text.startswith("[") and text.endswith("]"):
            yield Line(SECTION, text[1:-1].strip(), path, number)
        elif text == "APPEND":
            yield from read_lines(_appended_to(line, including), including)
        elif text.split()[0] == "INCLUDE":
            other = line.resolve(text.removeprefix("INCLUDE").strip())
            if other.resolve() in including:
                raise line.error(f"{other.name} ends up including itself; remove this INCLUDE")
            yield from read_lines(other, including)
        elif "=" in text:
            key, value = text.split("=", 1)
            yield Line(key.strip().lower(), value.strip(), path, number)
        else:
            raise line.error(f"'{text[:40]}' is not Flare animation text; write key=value or [name]")


def _appended_to(line: Line, including: tuple[Path, ...]) -> Path:
    """The copy of this file, in a neighbouring mod, that does not itself append."""
    folders = list(including[-1].parents)
    roots = [folder.parent for folder in folders if folder.name == "animations"]
    copies = [mod / including[-1].relative_to(roots[0]) for mod in _neighbouring_mods(folders)]
    bases = [copy for copy in copies if copy.is_file() and not re.search(r"(?m)^\s*APPEND\s*$", read_text(copy))]
    if len(bases) != 1:
        raise line.error(f"APPEND needs one base file in the mods beside this one, not {len(bases)}; pass that file")
    return bases[0]
