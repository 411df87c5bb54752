"""Parsers for option values. Each takes a flag's text, a TOML value or a Python argument.

A parser raises ValueError with what the value should have been.
"""

import contextlib
import math
import os
import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from numbers import Real
from pathlib import Path
from typing import Any

from recon.geometry.compass import COMPASS, direction_at, parse_direction, parse_screen_direction

LARGEST_COORDINATE = 100_000
LOOP, ONCE, BACK_AND_FORTH = "loop", "once", "back and forth"


@dataclass(frozen=True)
class SheetClip:
    """A run of a grid sheet's frames, in the block of rows or columns that starts at `line`."""

    name: str
    first: int
    frames: int
    seconds: float | None = None
    loop: str | None = None
    line: int = 0
    durations: tuple[float, ...] | None = None  # of each frame, as shares of `seconds`


@dataclass(frozen=True)
class Correction:
    """What the user says of one picture."""

    clip: str
    frame: int
    direction: str | None = None  # None will do if there is only one
    tile: int | None = None  # of the picture `marks`
    joints: Mapping[str, tuple[float, float]] = field(default_factory=dict)  # by bone, where its head is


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


def choice(*words: str) -> Callable[[object], str]:
    def parse(value: object) -> str:
        if not isinstance(value, str) or value.strip().lower() not in words:
            raise ValueError(f"one of {', '.join(words)}")
        return value.strip().lower()

    return parse


def words(value: object) -> tuple[str, ...]:
    found = tuple(dict.fromkeys(str(item).strip().lower() for item in _items(value)))
    if not found or not all(found):
        raise ValueError("a list of words, such as glb,stl")
    return found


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


def _direction(value: object) -> str | None:
    if 0 <= _finite(value) < 360:
        return direction_at(_finite(value))
    return parse_direction(value) or parse_screen_direction(value) if isinstance(value, str) else None


def direction(value: object) -> str:
    found = _direction(value)
    if found is None:
        raise ValueError(f"one of {', '.join(COMPASS)}, or degrees clockwise from S")
    return found


def direction_order(value: object) -> tuple[str, ...]:
    found = [_direction(item) for item in _items(value)]
    order = tuple(name for name in found if name)
    if not order or len(set(order)) != len(found):
        raise ValueError(f"a list of directions with none twice, such as {','.join(COMPASS)}")
    return order


def names(value: object) -> tuple[str, ...]:
    items = _items(value, r"\s*[,;]\s*")
    if not items or not all(isinstance(item, str) and item.strip() for item in items):
        raise ValueError("a list of names, such as plate_cuirass,longsword")
    return tuple(str(item).strip() for item in items)


def clip_names(value: object) -> tuple[str, ...]:
    """Spaces are kept, since the commas may be part of one name."""
    found = tuple(text(value).split(",") if isinstance(value, str | int) else map(text, _items(value)))
    if not any(name.strip() for name in found):
        raise ValueError("a clip's name, or a list of them such as idle,walk")
    return found


def widths(value: object) -> dict[str, int]:
    """By file name without its suffix; the key "" stands for every file."""
    pairs = value.items() if isinstance(value, Mapping) else [str(item).rpartition("=")[::2] for item in _items(value)]
    if not pairs or not all(1 <= _finite(width) <= 4096 and _finite(width).is_integer() for _, width in pairs):
        raise ValueError("a width in pixels, or a list of them by file such as wlbat=96,wlbas=96")
    return {str(name).lower().split(".")[0]: int(_finite(width)) for name, width in pairs}


def background(value: object) -> str | tuple[int, int, int]:
    with contextlib.suppress(ValueError):
        if not isinstance(rule := shadow(value), int):
            return rule
    raise ValueError("auto, off or a colour (#ff00ff or 255,0,255)")


def swaps(value: object) -> tuple[Path | tuple[int, int, int], ...]:
    found: list[Path | tuple[int, int, int]] = []
    for item in (str(item).strip() for item in _items(value, r"\s*[,;]\s*")):
        if item.lower().endswith(".trn"):
            found.append(path(item))
        elif re.fullmatch(r"#?[0-9a-fA-F]{6}", item):
            red, green, blue = bytes.fromhex(item[-6:])
            found.append((red, green, blue))
        else:
            raise ValueError("a list of .trn files or tints, such as red.trn,#ff8080")
    return tuple(dict.fromkeys(found))


def offsets(value: object) -> dict[str, tuple[float, float]]:
    if not isinstance(value, Mapping):
        raise ValueError("a table such as { SW = [2, -1] }")
    return {direction(name): point(shift) for name, shift in value.items()}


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
    expected = (
        'a table such as { idle = { first = 0, frames = 4 } }, which may add line = 4, seconds = 0.8 and loop = "once"'
    )
    if not isinstance(value, Mapping) or not value:
        raise ValueError(expected)
    parsers: dict[str, Callable[[object], Any]] = {
        "first": whole_number(0, 100_000),
        "frames": whole_number(1, 100_000),
        "line": whole_number(0, 100_000),
        "seconds": number(0.001, 100_000),
        "durations": lambda value: tuple(map(number(1e-6, 100_000), _items(value))),
        "loop": choice(LOOP, ONCE, BACK_AND_FORTH),
    }
    if not all(
        isinstance(span, Mapping) and {"first", "frames"} <= set(span) <= set(parsers) for span in value.values()
    ):
        raise ValueError(expected)
    clips = tuple(
        SheetClip(str(name), **{key: parsers[key](item) for key, item in span.items()}) for name, span in value.items()
    )
    if any(clip.durations is not None and len(clip.durations) != clip.frames for clip in clips):
        raise ValueError("a table in which `durations` has a number for each frame")
    return clips


def whole_pixels(value: object) -> tuple[int, int]:
    numbers = [_finite(item) for item in _items(value, r"[,;xX\s]+")]
    if len(numbers) not in (1, 2) or not all(abs(item) <= LARGEST_COORDINATE and item % 1 == 0 for item in numbers):
        raise ValueError("one whole number of pixels, or two as X,Y")
    return int(numbers[0]), int(numbers[-1])


def sheet_characters(value: object) -> dict[str, tuple[int, int]]:
    """By name, the line and the frame at which each starts."""
    if (
        not isinstance(value, Mapping)
        or not value
        or not all(isinstance(place, Mapping) and set(place) <= {"line", "first"} for place in value.values())
    ):
        raise ValueError("a table such as { ann = { line = 0, first = 0 }, bob = { line = 0, first = 3 } }")
    count = whole_number(0, 100_000)
    return {str(name): (count(place.get("line", 0)), count(place.get("first", 0))) for name, place in value.items()}


def layer_sheets(value: object) -> dict[str, tuple[Path, str]]:
    """By name, each layer's file and slot."""
    expected = 'a table such as { body = "body.png", axe = { file = "axe.png", slot = "weapon" } }'
    if not isinstance(value, Mapping) or not value:
        raise ValueError(expected)
    layers = {str(name): item if isinstance(item, Mapping) else {"file": item} for name, item in value.items()}
    if not all({"file"} <= set(item) <= {"file", "slot"} for item in layers.values()):
        raise ValueError(expected)
    return {name: (path(item["file"]), text(item.get("slot", name))) for name, item in layers.items()}


def joints(value: object) -> dict[str, tuple[float, float]]:
    if not isinstance(value, Mapping):
        raise ValueError("a table such as { head = [40, 12] }")
    return {str(name): point(place) for name, place in value.items()}


def corrections(value: object) -> tuple[Correction, ...]:
    count = whole_number(0, 100_000)
    parsers: dict[str, Callable[[object], Any]] = {
        **{"clip": text, "frame": count, "direction": direction},
        **{"tile": count, "joints": joints},
    }
    if not isinstance(value, list | tuple) or not all(
        isinstance(item, Mapping) and {"clip", "frame"} <= set(item) <= set(parsers) for item in value
    ):
        raise ValueError(
            'a list such as [{ clip = "walk", frame = 3, direction = "SW", joints = { LeftHand = [40, 62] } }], '
            "whose items may have a tile too"
        )
    return tuple(Correction(**{key: parsers[key](part) for key, part in item.items()}) for item in value)
