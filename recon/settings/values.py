"""Parsers for option values. Each takes a flag's text, a TOML value or a Python argument.

A parser raises ValueError with what the value should have been.
"""

import math
import os
import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from numbers import Real
from pathlib import Path

from recon.compass import COMPASS, parse_direction

LARGEST_COORDINATE = 100_000


@dataclass(frozen=True)
class SheetClip:
    """A run of a grid sheet's frames."""

    name: str
    first: int
    frames: int


def _items(value: object, separators: str = r"[,;\s]+") -> list[object]:
    if isinstance(value, str):
        return list(re.split(separators, value.strip()))
    return list(value) if isinstance(value, Iterable) and not isinstance(value, Mapping) else [value]


def _finite(value: object) -> float:
    """`value` as a float; NaN, which fails every range test, if it is no number."""
    if isinstance(value, bool) or not isinstance(value, str | Real):
        return math.nan
    try:
        return float(value)
    except (ValueError, OverflowError):
        return math.nan


def number(low: float, high: float) -> Callable[[object], float]:
    def parse(value: object) -> float:
        if not low <= _finite(value) <= high:
            raise ValueError(f"a number from {low:g} to {high:g}")
        return _finite(value)

    return parse


def whole_number(low: int, high: int) -> Callable[[object], int]:
    def parse(value: object) -> int:
        if not (low <= _finite(value) <= high and _finite(value).is_integer()):
            raise ValueError(f"a whole number from {low} to {high}")
        return int(_finite(value))

    return parse


def choice(*names: str) -> Callable[[object], str]:
    def parse(value: object) -> str:
        if not isinstance(value, str) or value.strip().lower() not in names:
            raise ValueError(f"one of {', '.join(names)}")
        return value.strip().lower()

    return parse


def switch(value: object) -> bool:
    if not isinstance(value, bool):
        raise ValueError("true or false")
    return value


def text(value: object) -> str:
    if not isinstance(value, str) or not value.strip():
        raise ValueError("some text")
    return value


def path(value: object) -> Path:
    if not isinstance(value, str | os.PathLike) or not str(value).strip() or "\0" in str(value):
        raise ValueError("a path")
    return Path(value)


def point(value: object) -> tuple[float, float]:
    numbers = [_finite(item) for item in _items(value)]
    if len(numbers) != 2 or not all(abs(item) <= LARGEST_COORDINATE for item in numbers):
        raise ValueError("two numbers X,Y in pixels, such as 64,96")
    return numbers[0], numbers[1]


def size(value: object) -> tuple[int, int]:
    numbers = [_finite(item) for item in _items(value, r"[,xX\s]+")]
    if len(numbers) not in (1, 2) or not all(1 <= item <= LARGEST_COORDINATE and item % 1 == 0 for item in numbers):
        raise ValueError("a size WxH in whole pixels, such as 128x128")
    return int(numbers[0]), int(numbers[-1])


def direction(value: object) -> str:
    found = parse_direction(value) if isinstance(value, str) else None
    if found is None:
        raise ValueError(f"one of {', '.join(COMPASS)}")
    return found


def direction_order(value: object) -> tuple[str, ...]:
    found = [parse_direction(str(item)) for item in _items(value)]
    names = tuple(name for name in found if name)
    if not names or len(set(names)) != len(found):
        raise ValueError(f"a list of directions with none twice, such as {','.join(COMPASS)}")
    return names


def shadow(value: object) -> str | int | tuple[int, int, int]:
    """ "auto", "off", a palette index or an (r, g, b) colour."""
    word = str(value).strip().lower()
    word = {"true": "auto", "false": "off", "black": "#000000"}.get(word, word)
    if word in ("auto", "off"):
        return word
    if re.fullmatch(r"#?[0-9a-f]{6}", word):
        red, green, blue = bytes.fromhex(word[-6:])
        return red, green, blue
    numbers = [_finite(item) for item in _items(word.removeprefix("index:") if isinstance(value, str) else value)]
    if len(numbers) not in (1, 3) or not all(0 <= item <= 255 and item % 1 == 0 for item in numbers):
        raise ValueError("auto, off, a colour (#000000 or 0,0,0) or a palette index from 0 to 255")
    return int(numbers[0]) if len(numbers) == 1 else (int(numbers[0]), int(numbers[1]), int(numbers[2]))


def sheet_clips(value: object) -> tuple[SheetClip, ...]:
    expected = "a table such as { idle = { first = 0, frames = 4 } }"
    if not isinstance(value, Mapping) or not value:
        raise ValueError(expected)
    if not all(isinstance(span, Mapping) and set(span) == {"first", "frames"} for span in value.values()):
        raise ValueError(expected)
    first, frames = whole_number(0, 100_000), whole_number(1, 100_000)
    return tuple(SheetClip(str(name), first(span["first"]), frames(span["frames"])) for name, span in value.items())


def joints(value: object) -> dict[str, tuple[float, float]]:
    if not isinstance(value, Mapping):
        raise ValueError("a table such as { head = [40, 12] }")
    return {str(name): point(place) for name, place in value.items()}
