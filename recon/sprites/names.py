"""What a frame's path says about its clip, direction and place in the clip."""

import re
from dataclasses import dataclass
from pathlib import PurePath

from recon.compass import parse_direction


@dataclass(frozen=True)
class FrameName:
    clip: str  # empty if the path names none
    direction: str | None
    number: int | None


def parse_frame_name(path: PurePath) -> FrameName:
    """Read a relative path such as `walk_sw_03.png`, `walk/SW/3.png` or `South-West.png`."""
    text = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", "/".join(path.with_suffix("").parts))
    text = re.sub(r"(north|south)[\s_-](east|west)", r"\1\2", text.lower())
    words = list(re.finditer(r"[0-9]+|[^\W0-9_]+(?:'s)?", text))
    direction = next((word for word in reversed(words) if parse_direction(word[0])), None)
    number = next((word for word in reversed(words) if word[0].isascii() and word[0].isdigit()), None)
    clip = "_".join(word[0] for word in words if word not in (direction, number))
    return FrameName(clip, parse_direction(direction[0]) if direction else None, int(number[0]) if number else None)
