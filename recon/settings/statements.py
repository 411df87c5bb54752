"""A settings file cut into its statements, so that the report can change some and leave the rest as they were typed."""

import tomllib
from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class Statement:
    text: str  # its whole lines
    option: str | None  # the Python name of the option that it is part of; None for a blank line or a comment
    entry: str | None  # the key within that option's table, if it has one
    is_in_table: bool  # whether it is a table's header, or comes after one
    comments: tuple[str, ...]


def statements_of(text: str) -> list[Statement]:
    """`text` is valid TOML."""
    found, pending, header = [], "", list[str]()
    for line in text.removesuffix("\n").split("\n") if text else ():
        pending += f"{line}\n"
        if (content := _parsed(pending)) is None:
            continue
        is_header = pending.lstrip().startswith("[")
        header = _keys(content) if is_header else header
        keys = header if is_header else [*header, *_keys(content)] if content else []
        option = keys[0].strip().lower().replace("-", "_") if keys else None
        entry = keys[1] if header and len(keys) > 1 else None
        found.append(Statement(pending, option, entry, bool(header), _comments(pending, content)))
        pending = ""
    return found


def _parsed(text: str) -> dict[str, Any] | None:
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError:
        return None


def _keys(content: object) -> list[str]:
    """The first key at each depth."""
    if not isinstance(content, dict) or not content:
        return []
    key, value = next(iter(content.items()))
    return [key, *_keys(value)]


def _comments(text: str, content: dict[str, Any]) -> tuple[str, ...]:
    """A # starts one if the statement means the same without the rest of that line."""
    comments, start = [], text.find("#")
    while start >= 0:
        end = text.index("\n", start)
        is_comment = _parsed(text[:start] + text[end:]) == content
        if is_comment:
            comments.append(text[start:end].rstrip())
        start = text.find("#", end if is_comment else start + 1)
    return tuple(comments)
