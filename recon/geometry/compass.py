"""Directions, named by where the figure faces on screen.

A direction is one of the sixteen compass points or, between them, its turn in degrees written as a number.
"""

import re

COMPASS = ("S", "SW", "W", "NW", "N", "NE", "E", "SE")
_POINTS = ("S", "SSW", "SW", "WSW", "W", "WNW", "NW", "NNW", "N", "NNE", "NE", "ENE", "E", "ESE", "SE", "SSE")
_LETTERS = {"south": "S", "north": "N", "west": "W", "east": "E"}
_SCREEN_WORDS = {
    "down": "S",
    "front": "S",
    "bottom": "S",
    "up": "N",
    "back": "N",
    "top": "N",
    "left": "W",
    "right": "E",
}
COUNTS = (4, 6, 8, 16, 32)  # the numbers of evenly spaced directions that games use


def turn_of(direction: str) -> float:
    """Degrees that the figure has turned, clockwise from above, since it faced the viewer."""
    return 22.5 * _POINTS.index(direction) if direction in _POINTS else float(direction)


def direction_at(turn: float) -> str:
    turn = round(turn % 360, 2) % 360
    return _POINTS[int(turn / 22.5)] if turn % 22.5 == 0 else f"{turn:g}"


def evenly_spaced(count: int) -> tuple[str, ...]:
    """`count` directions, clockwise from S."""
    return tuple(direction_at(360 * step / count) for step in range(count))


def mirrored(direction: str) -> str:
    return direction_at(-turn_of(direction))


def parse_direction(text: str) -> str | None:
    """The compass point that `text` names ("sw", "South-West"), or None."""
    letters = re.sub(r"[\s_-]", "", text.lower())
    for word, letter in _LETTERS.items():
        letters = letters.replace(word, letter)
    return letters.upper() if letters.upper() in _POINTS else None


def parse_screen_direction(text: str) -> str | None:
    """The compass point that `text` names in screen terms ("DownLeft", "back"), or None."""
    words = re.fullmatch("({0})?({0})".format("|".join(_SCREEN_WORDS)), re.sub(r"[\s_-]", "", text.lower()))
    letters = [_SCREEN_WORDS[word] for word in words.groups() if word] if words else []
    return parse_direction("".join(sorted(letters, key="NSWE".index)))
