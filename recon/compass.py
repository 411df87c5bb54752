"""Directions, named by where the figure faces on screen."""

import re

COMPASS = ("S", "SW", "W", "NW", "N", "NE", "E", "SE")

_LETTERS = {"south": "S", "north": "N", "west": "W", "east": "E"}


def turn_of(direction: str) -> float:
    """Degrees that the figure has turned, clockwise from above, since it faced the viewer."""
    return 45.0 * COMPASS.index(direction)


def parse_direction(text: str) -> str | None:
    """The direction that `text` names ("sw", "South-West"), or None."""
    letters = re.sub(r"[\s_-]", "", text.lower())
    for word, letter in _LETTERS.items():
        letters = letters.replace(word, letter)
    return letters.upper() if letters.upper() in COMPASS else None
