"""Changing values in a user's settings file, leaving the rest of it as it was typed."""

from collections.abc import Mapping, MutableMapping
from pathlib import Path
from typing import Any

import tomlkit
from tomlkit.items import InlineTable

from recon.base.files import read_text, real_path, write_atomically
from recon.settings.file import FORMAT_VERSION, SECTIONS, table_in
from recon.settings.options import option_name

# These are the same for all of a file's characters.
_OF_THE_FILE = ("cell", "margin", "spacing", "directions", "directions_in", "mirror", "clips", "characters")


def update_settings_file(path: Path, options: Mapping[str, object], section: str | None = None) -> None:
    """A table among `options` is added to the file's."""
    text = read_text(path) if path.exists() else ""
    stated = {option_name(key): value for key, value in table_in(text, path).items()}
    tables = {name: stated[name] | own for name, own in options.items() if isinstance(own, dict) and name in stated}
    write_atomically(real_path(path), with_options(text, {**options, **tables}, section).encode())


def with_options(text: str, options: Mapping[str, object], section: str | None = None) -> str:
    """`text` is valid TOML. `options` are by Python name, and None removes one. `section` names a character's own."""
    document = tomlkit.parse(text)
    _set(document, "version", document.get("version", FORMAT_VERSION))
    for name, value in options.items():
        table = _section(document, section) if section and name not in _OF_THE_FILE else document
        _set(table, _spelling(table, name, name.replace("_", "-")), value)
    return tomlkit.dumps(document)


def _section(document: MutableMapping[str, Any], name: str) -> MutableMapping[str, Any]:
    sections = document.setdefault(_spelling(document, SECTIONS, SECTIONS), tomlkit.table(is_super_table=True))
    section: MutableMapping[str, Any] = sections.setdefault(_spelling(sections, name, name), tomlkit.table())
    return section


def _spelling(table: Mapping[str, Any], name: str, usual: str) -> str:
    return next((key for key in table if option_name(key) == option_name(name)), usual)


def _set(table: MutableMapping[str, Any], key: str, value: Any) -> None:
    """Only what differs is touched, so that the entries of a table keep their comments."""
    old = table.get(key)
    if value is None:
        table.pop(key, None)
    elif isinstance(value, Mapping) and isinstance(old, MutableMapping):
        _set_keys(old, list(value))
        for entry, own in value.items():
            _set(old, entry, own)
    elif old != (list(value) if isinstance(value, tuple) else value):
        table[key] = _inline(value) if isinstance(table, InlineTable) else value


def _set_keys(table: Any, keys: list[str]) -> None:
    """Leave it with those of its entries that are among `keys`, in that order. One in a new key's place is renamed."""
    old = list(table)
    if old == keys[: len(old)]:
        return
    items = {key: table.item(key) for key in old}
    renamed = {new: items[key] for key, new in zip(old, keys, strict=False) if key not in keys and new not in old}
    for key in old:
        del table[key]
    for key in keys:
        table[key] = (items | renamed).get(key, "")


def _inline(value: Any) -> Any:
    if not isinstance(value, Mapping):
        return value
    table = tomlkit.inline_table()
    table.update(value)
    return table
