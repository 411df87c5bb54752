"""The syntax of Flare's text files: `[section]`, `key=value`, INCLUDE, APPEND, and paths within a list of mods."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from recon.base.errors import ReconError
from recon.base.files import is_file, read_text, real_path

SECTION = "["  # the key of a line that starts a section
ROW = ","  # and that of a row of a map's layer
_LONGEST_QUOTE = 120  # letters


@dataclass(frozen=True)
class Line:
    key: str
    value: str
    file: Path
    number: int
    mods: tuple[Path, ...]  # the folders in which a path is looked for, in turn

    @property
    def items(self) -> list[str]:
        return [item.strip() for item in re.split(r"[,;]", self.value.rstrip(",;"))]

    def error(self, cause_and_mend: str) -> ReconError:
        return ReconError(f"{self.file}, line {self.number}: {cause_and_mend}")

    def integers(self, form: str, items: list[str] | None = None) -> list[int]:
        """The line's numbers (or those of `items`), which must be as many as `form` names."""
        items = self.items if items is None else items
        if len(items) != len(form.split(",")) or not all(re.fullmatch(r"[+-]?[0-9]{1,6}", item) for item in items):
            quoted = f"{self.key}={self.value[:_LONGEST_QUOTE]}"
            raise self.error(f"'{quoted}' cannot be read; write {self.key}={form} in whole numbers")
        return [int(item) for item in items]

    def resolve(self, written: str) -> Path:
        if (found := find_in(self.mods, written)) is None:
            raise self.error(
                f"'{written[:_LONGEST_QUOTE]}' was not found; keep this file inside its mod, beside the mods that it "
                "needs, and list those under requires= in its settings.txt"
            )
        return found


def find_in(mods: tuple[Path, ...], written: str) -> Path | None:
    paths = (mod / written.replace("\\", "/") for mod in mods)
    return next(filter(is_file, paths), None)


def mods_of(path: Path) -> tuple[Path, ...]:
    """A file's own mod, then those that it requires, the last first. One that states nothing may need any beside it."""
    folders = tuple(real_path(path).parents)
    own = next((folder for folder in folders if (folder / "settings.txt").is_file()), None)
    if own is None:
        homes = [folder.parent for folder in folders if folder.name in ("animations", "maps", "tilesetdefs")][:1]
        return (
            *folders,
            *sorted(
                {
                    other.parent
                    for home in homes
                    for kind in ("animations", "tilesetdefs")
                    for other in home.parent.glob(f"*/{kind}")
                }
            ),
        )
    loaded = [own.with_name("default")] if own.name else []
    _load(own, loaded, set())
    return (*reversed(loaded), *folders)


def _load(mod: Path, loaded: list[Path], met: set[Path]) -> None:
    met.add(mod)
    text = read_text(mod / "settings.txt") if is_file(mod / "settings.txt") else ""
    for names in re.findall(r"(?im)^\s*requires\s*=(.*)", text):
        for other in (mod.parent / name.partition(":")[0].strip() for name in re.split("[,;]", names) if name.strip()):
            if other not in met:
                _load(other, loaded, met)
    loaded.append(mod)


def read_lines(
    path: Path, mods: tuple[Path, ...] = (), including: tuple[Path, ...] = (), *, has_rows: bool = False
) -> Iterator[Line]:
    """The meaningful lines of a file, with those of the files that it includes or appends to."""
    mods, including = mods or mods_of(path), (*including, real_path(path))
    for number, raw in enumerate(read_text(path).split("\n"), 1):
        text = raw.strip()
        line = Line("", text, path, number, mods)
        if not text or text.startswith("#"):
            continue
        if text.startswith("[") and text.endswith("]"):
            yield Line(SECTION, text[1:-1].strip(), path, number, mods)
        elif text == "APPEND":
            if other := _appended_to(line, including):
                yield from read_lines(other, mods, including, has_rows=has_rows)
        elif text.split()[0] == "INCLUDE":
            other = line.resolve(text.removeprefix("INCLUDE").strip())
            if real_path(other) in including:
                raise line.error(f"{other.name} ends up including itself; remove this INCLUDE")
            yield from read_lines(other, mods, including, has_rows=has_rows)
        elif "=" in text:
            key, value = text.split("=", 1)
            yield Line(key.strip().lower(), value.strip(), path, number, mods)
        elif has_rows and text[0].isdigit():
            yield Line(ROW, text, path, number, mods)
        else:
            raise line.error(f"'{text[:40]}' is not Flare animation text; write key=value or [name]")


def _appended_to(line: Line, including: tuple[Path, ...]) -> Path | None:
    """The copy of this file in the mod before its own. A file of the engine's settings need not have one."""
    path = including[-1]
    homes = [folder.parent for folder in path.parents if folder.name == "animations"]
    homes += [mod for mod in line.mods if path.is_relative_to(mod)]
    relative, is_listed = path.relative_to(homes[0]), (homes[0] / "settings.txt").is_file()
    copies = [
        mod / relative for mod in line.mods if is_file(mod / relative) and real_path(mod / relative) not in including
    ]
    if not is_listed:  # Their order is not known.
        copies = [copy for copy in copies if not re.search(r"(?m)^\s*APPEND\s*$", read_text(copy))]
    if relative.parts[0] != "animations" and not copies:
        return None
    if not copies or (len(copies) > 1 and not is_listed):
        raise line.error(f"APPEND needs one base file in the mods beside this one, not {len(copies)}; pass that file")
    return copies[0]
