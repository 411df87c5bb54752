"""Pictures in time and by direction."""

import math
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from recon.geometry.masks import bounds, width_at_bottom
from recon.sprites.pictures import Picture

UNKNOWN = "?"  # the direction of a lone view that does not say which way it faces
STILL = "still"  # the name of a clip that has none
_ENOUGH_SIDES = 4
_FEET, _STANDING = 0.1, 0.9  # their share of a figure's height; and of a stride's span, under which they are together
HEXAGON = {"SW": "30", "W": "W", "NW": "150", "NE": "210", "E": "E", "SE": "330"}  # each name's turn on a hex grid
_IDLE_NAMES = ("idle", "stance", "stand", "standing", STILL)


@dataclass(frozen=True, eq=False)
class Cel:
    """A picture, and where its top left corner lies on the character's canvas."""

    picture: Picture
    corner: tuple[int, int] = (0, 0)


@dataclass(frozen=True, eq=False)
class SpriteClip:
    """An animation. Each frame maps directions to cels."""

    name: str
    frames: tuple[Mapping[str, Cel], ...]
    seconds: float | None = None
    loop: str | None = None  # "loop", "once" or "back and forth"
    repeats_ends: bool = False  # whether going back and forth shows the first and last frames twice
    plays: tuple[int, ...] = ()  # the frames in the order in which they show, if that is not their own
    lump_names: tuple[str, ...] = ()  # what Doom calls each frame, such as POSSA

    @cached_property
    def directions(self) -> frozenset[str]:
        return frozenset(name for frame in self.frames for name in frame) - {UNKNOWN}

    def is_drawn(self, frame: int) -> bool:
        return any(cel.picture.solid_pixels for cel in self.frames[frame].values())

    @property
    def first_drawn(self) -> int:
        """The first frame that is not blank, as that of a figure which fades in may be."""
        return next(filter(self.is_drawn, range(len(self.frames))), 0)

    @cached_property
    def at_rest(self) -> int:
        """The first drawn frame; but of a four-way walk that is step, stand and step, the one that stands."""
        sides = sorted(self.directions & {"W", "E"})
        is_whole = all(name in frame and frame[name].picture.solid_pixels for frame in self.frames for name in sides)
        if len(self.frames) == 3 and len(self.directions) == _ENOUGH_SIDES and sides and is_whole:
            first, middle, last = (sum(_span_of_feet(frame[name].picture) for name in sides) for frame in self.frames)
            if middle < _STANDING * min(first, last):
                return 1
        return self.first_drawn

    @property
    def last_drawn(self) -> int:
        return next(filter(self.is_drawn, reversed(range(len(self.frames)))), 0)


def _span_of_feet(picture: Picture) -> int:
    shown = picture.rgba[..., 3] > 0
    _, top, _, bottom = bounds(shown)
    return width_at_bottom(shown, math.ceil(_FEET * (bottom - top)))


def idle_among(clips: Sequence[SpriteClip]) -> SpriteClip:
    """The clip in which the figure stands, else the first. It sets the camera, so it needs enough sides."""
    enough = min(max(len(clip.directions) for clip in clips), _ENOUGH_SIDES)
    clips = [clip for clip in clips if len(clip.directions) >= enough]
    for name in _IDLE_NAMES:
        named = [clip for clip in clips if name in re.split(r"[^a-z]+", clip.name.lower())]
        if named:
            return min(named, key=lambda clip: len(clip.name))
    return next((clip for clip in clips if UNKNOWN not in clip.frames[0]), clips[0])


@dataclass(frozen=True)
class Hints:
    """What a reader can tell calibration."""

    order: tuple[str, ...] = ()  # the directions in the files' order, if that was guessed
    anchor_column: float | None = None
    usual_elevation: float = 30.0
    steepest: float = 90.0  # the elevation past which outlines are believed only if they agree perfectly
    cropped: bool = False  # frames have lost their place on a common canvas
    may_be_hexagon: bool = False
    corner: tuple[int, int] = (0, 0)  # on the canvas, of the pictures that calibration gets
    scale: int = 1  # the files' pixels to each of theirs
    anchor_row: float | None = None  # on the canvas


def on_canvas(cels: Mapping[str, Cel], canvas: tuple[int, int]) -> dict[str, Picture]:
    return {name: cel.picture.window(-cel.corner[0], -cel.corner[1], *canvas) for name, cel in cels.items()}
