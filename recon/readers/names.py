"""What a frame's path says: its words, its numbers and, if it spells one out, its direction."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import PurePath

from recon.geometry.compass import direction_at, parse_direction, parse_screen_direction

_DIRECTION_WORDS = frozenset(
    {"dir", "direction", "rot", "rotation", "angle", "facing", "face", "view", "d", "r", "deg"}
)
_TURN = r"s([0-9]{1,3}(?:\.[0-9]{1,2})?)cw(?![a-z])"  # between the compass points: degrees clockwise from S
_UPRIGHT, _SIDEWAYS = "north|south|up|down|top|bottom|front|back", "east|west|left|right"


@dataclass(frozen=True)
class Number:
    value: float
    is_labelled: bool  # as a direction, like the 3 in `rot_3`


@dataclass(frozen=True)
class FrameName:
    words: tuple[str, ...]  # less the direction
    direction: str | None
    numbers: tuple[Number, ...]


def parse_frame_name(path: PurePath, parse: Callable[[str], str | None] = parse_direction) -> FrameName:
    """Read a relative path, less its suffix, such as `walk_sw_03`, `walk/SW/3`, `South-West` or `rot_45-2`."""
    text = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", "/".join(path.parts)).lower()
    text = re.sub(r"(?<![a-z])(north|south|east|west)[\s_-](?=(north|south)[\s_-]?(east|west))", r"\1", text)
    text = re.sub(rf"({_UPRIGHT})[\s_-]({_SIDEWAYS})(?![a-z])", r"\1\2", text)
    text = re.sub(r"(?<![a-z])(left|right)[\s_-](up|down)(?![a-z])", r"\2\1", text)
    tokens = list(re.finditer(_TURN + r"|[0-9]{1,3}\.(?:5|25|75)(?![0-9])|[0-9]{1,18}|[^\W0-9_]+(?:'s)?", text))

    def way(token: re.Match[str]) -> str | None:
        return direction_at(float(token[1])) if token[1] else parse(token[0])

    direction = next((token for token in reversed(tokens) if way(token)), None)
    words, numbers = [], []
    for index, token in enumerate(tokens):
        if token[0][0] in "0123456789":
            before = index > 0 and tokens[index - 1][0] in _DIRECTION_WORDS
            after = text[token.end() :].startswith(("deg", "°"))
            numbers.append(Number(float(token[0]), before or after))
        elif token is not direction:
            words.append(token[0])
    return FrameName(tuple(words), way(direction) if direction else None, tuple(numbers))


def parse_frame_names(paths: list[PurePath]) -> list[FrameName]:
    """The names of a set. Words such as `left` or `back` count only if nothing names a compass point, and they vary."""
    readings = [
        [parse_frame_name(path, parse) for path in paths] for parse in (parse_direction, parse_screen_direction)
    ]
    kinds = [len({name.direction for name in names} - {None}) for names in readings]
    return readings[1] if kinds[1] > max(kinds[0], 1) else readings[0]
