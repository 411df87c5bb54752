"""The syntax of Godot's text resources and scenes."""

import re
from collections import deque
from dataclasses import dataclass, field
from typing import Any

_TOKEN = re.compile(r'''[&^]?"(?:[^"\\]|\\.)*+"|;[^\n]*|[\[\]{}(),:=]|[^\s\[\]{}(),:="]+|"''', re.DOTALL)
_WORDS = {"true": True, "false": False, "null": None}
_CLOSERS = {"[": "]", "{": "}", "(": ")"}


@dataclass(frozen=True)
class Call:
    """Such as `Rect2(0, 0, 8, 8)`."""

    name: str
    arguments: list[Any]


@dataclass(frozen=True)
class Section:
    kind: str
    head: dict[str, Any] = field(default_factory=dict)
    values: dict[str, Any] = field(default_factory=dict)


def parse_sections(text: str) -> list[Section]:
    """Raises ValueError, LookupError or RecursionError if it is damaged."""
    tokens = deque(token for token in _TOKEN.findall(text) if not token.startswith(";"))
    sections: list[Section] = []
    while tokens:
        if tokens[0] != "[":
            _assign(tokens, sections[-1].values)
            continue
        tokens.popleft()
        sections.append(Section(tokens.popleft()))
        while tokens[0] != "]":
            _assign(tokens, sections[-1].head)
        tokens.popleft()
    return sections


def _assign(tokens: deque[str], table: dict[str, Any]) -> None:
    key = ""
    while (token := tokens.popleft()) != "=":  # A key such as `0:0/0` is several tokens.
        key += token
    table[key] = _value(tokens)


def _value(tokens: deque[str]) -> Any:
    token = tokens.popleft()
    if token in ("[", "{"):
        items = _items(tokens, _CLOSERS[token])
        return items if token == "[" else dict(zip(map(str, items[::2]), items[1::2], strict=True))
    if token.endswith('"') and len(token) > 1:
        return re.sub(r"\\(.)", r"\1", token.lstrip("&^")[1:-1])
    if token in ("Array", "Dictionary") and tokens[0] == "[":  # The types of what follows.
        _value(tokens)
        return _items(tokens, _CLOSERS[tokens.popleft()])[0]
    if tokens and tokens[0] == "(":
        return Call(token, _items(tokens, _CLOSERS[tokens.popleft()]))
    return float(token) if re.fullmatch(r"-?[\d.]+(e[-+]?\d+)?", token) else _WORDS.get(token, token)


def _items(tokens: deque[str], closer: str) -> list[Any]:
    items = []
    while tokens[0] != closer:
        if tokens[0] in (",", ":"):
            tokens.popleft()
        else:
            items.append(_value(tokens))
    tokens.popleft()
    return items
