"""The TOML settings file."""

import re
import tomllib
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from recon.base.errors import ReconError
from recon.base.files import read_text
from recon.settings import values
from recon.settings.options import FROM_FILE, PATH_OPTIONS, Settings, option_name, parse_value

FORMAT_VERSION = 1
FOLDER_SETTINGS = "recon.toml"
MARKS_SUFFIX = ".marks.png"
SECTIONS = "sprites"  # the table that has a table of options for each character of a file that holds several


def settings_path(source: Path) -> Path:
    """Where the settings for the sprites at `source` are, or would be written."""
    if source.is_dir():
        return source / FOLDER_SETTINGS
    return source if source.suffix.lower() == ".toml" else source.with_suffix(".toml")


def read_table(path: Path) -> dict[str, Any]:
    """A settings or scene file's contents, less its `version`, which is checked. No version means 1."""
    return table_in(read_text(path), path)


def table_in(text: str, path: Path) -> dict[str, Any]:
    try:
        table = tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        place = re.search(r"at line (\d+)", str(error))
        line = text.split("\n")[int(place[1]) - 1] if place else text.rstrip().rpartition("\n")[2]
        # The quoting shows a pasted no-break space, which looks like any other.
        raise ReconError(f"{path}: is not valid TOML: {error}; mend the line {line[:80]!r}") from error
    except (ValueError, RecursionError) as error:
        raise ReconError(f"{path}: has a number that is too long, or lists nested too deep; shorten it") from error
    version = parse_value(values.whole_number(1, 10_000), table.pop("version", 1), f"{path}: version")
    if version > FORMAT_VERSION:
        raise ReconError(f"{path}: is format version {version}, newer than {FORMAT_VERSION}; upgrade sprite-recon")
    return table


def sections_of(table: Mapping[str, Any], file: Path) -> dict[str, dict[str, Any]]:
    sections: object = next((value for key, value in table.items() if option_name(key) == SECTIONS), {})
    if not isinstance(sections, dict) or not all(isinstance(own, dict) for own in sections.values()):
        raise ReconError(f"{file}: '{SECTIONS}' must hold a table for each character; write it as [{SECTIONS}.NAME]")
    return sections


def section_name(options: Mapping[str, object]) -> str | None:
    """That of the character which these options choose from several, if they do."""
    name = options.get("sprite") or (options.get("layers") and options.get("name"))
    return str(name) if name else None


def is_same_character(one: str, other: str) -> bool:
    """One that was found in a sheet also goes by its number alone."""
    short, long = sorted((one.casefold(), other.casefold()), key=len)
    return short == long or (short.isdigit() and long.endswith(f"-{short}"))


def path_beside(file: Path, value: object, key: str) -> Path:
    """A path written in `file`, which is relative to that file and may use either kind of slash."""
    written: Path = parse_value(values.path, value, f"{file}: {key}")
    return file.parent / str(written).replace("\\", "/")


def with_table(settings: Settings, table: Mapping[str, Any], file: Path) -> Settings:
    """`settings` with the options of `table`, read from `file`, laid in; and then those of its character's section."""
    shared = {key: value for key, value in table.items() if option_name(key) != SECTIONS}
    settings = settings.updated(with_paths_beside(file, shared), FROM_FILE, file)
    wanted = section_name(vars(settings)) or ""
    for name, section in sections_of(table, file).items():
        own = settings.updated(with_paths_beside(file, section), FROM_FILE, f"{file}: {SECTIONS}.{name}")
        settings = own if is_same_character(name, wanted) else settings
    return settings


def with_paths_beside(file: Path, table: Mapping[str, Any]) -> dict[str, Any]:
    def resolved(key: str, value: object) -> object:
        if key.lower() == "swaps":
            swaps = parse_value(values.swaps, value, f"{file}: {key}")
            return [path_beside(file, item, key) if isinstance(item, Path) else bytes(item).hex() for item in swaps]
        if key.lower() == "sheets":
            sheets = parse_value(values.layer_sheets, value, f"{file}: {key}")
            return {name: {"file": path_beside(file, path, key), "slot": slot} for name, (path, slot) in sheets.items()}
        return path_beside(file, value, key) if key.lower() in PATH_OPTIONS else value

    return {key: resolved(key, value) for key, value in table.items()}


def describes_scene(table: Mapping[str, Any]) -> bool:
    return "place" in table or "families" in table
