"""What a reader hands over."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from recon.base.arrays import Array
from recon.base.findings import Finding
from recon.settings.values import SheetClip
from recon.sprites.clips import UNKNOWN, Cel, SpriteClip
from recon.sprites.layers import Stack
from recon.sprites.pictures import Picture
from recon.sprites.swaps import Swap


class SheetCell(NamedTuple):
    box: tuple[int, int, int, int]  # left, top, width and height
    clip: str
    frame: int
    direction: str


@dataclass(frozen=True, eq=False)
class Sheet:
    """The grid that a character was cut from."""

    picture: Picture
    cells: tuple[SheetCell, ...]  # that it uses
    boxes: list[list[tuple[int, int, int, int]]]  # of every cell, by row and column
    directions_in: str
    clips: tuple[SheetClip, ...]
    start: tuple[int, int]  # the character's line and first frame


@dataclass
class Reading:
    """What a reader found."""

    source: str
    clips: Sequence[SpriteClip]
    warnings: list[str] = field(default_factory=list)
    findings: dict[str, Finding] = field(default_factory=dict)
    order: tuple[str, ...] = ()  # the directions in the files' order, if that was guessed
    anchored: bool = False  # whether each frame's corner is measured from a ground point that the format gives
    anchor_fraction: tuple[float, float] = (0.0, 0.0)  # what is left of the anchor when corners are whole pixels
    anchor_is_on_ground: bool = True  # if not, only its column is used
    usual_elevation: float = 30.0  # what to assume if the outlines cannot tell
    cropped: bool = False  # whether frames have lost their place on a common canvas
    is_placed: bool = False  # whether they were cropped, but each one's corner is its place
    may_be_hexagon: bool = False  # whether six directions with no S and N may be 60 degrees apart
    left_out: list[str] = field(default_factory=list)  # clips or layers that cannot be built, each with its mend
    swap: Swap | None = None
    opacity: float = 1.0  # at which the game draws the pictures
    palette: tuple[Array, Array] | None = None  # what a .trn file translates, and how often each index is used
    metadata: dict[str, object] = field(default_factory=dict)  # options that the format gives, which the user's beat
    stack: Stack | None = None  # the layers that `clips` were drawn from, if there are several
    sheet: Sheet | None = None

    @property
    def cels(self) -> list[Cel]:
        return [cel for clip in self.clips for frame in clip.frames for cel in frame.values()]

    @property
    def all_cels(self) -> list[Cel]:
        """With those of layers that are to be parts."""
        layers = self.stack.layers if self.stack and self.stack.chosen else ()
        return self.cels + [
            cel for layer in layers for clip in layer.clips for frame in clip.frames for cel in frame.values()
        ]

    @property
    def directions(self) -> set[str]:
        return {name for clip in self.clips for frame in clip.frames for name in frame} - {UNKNOWN}

    def change_frames(self, change: Callable[[Mapping[str, Cel]], Mapping[str, Cel]]) -> None:
        """Make the same change to every frame, those of the layers too."""

        def changed(clips: Sequence[SpriteClip]) -> tuple[SpriteClip, ...]:
            return tuple(replace(clip, frames=tuple(map(change, clip.frames))) for clip in clips)

        self.clips = changed(self.clips)
        if self.stack is not None:
            layers = tuple(replace(layer, clips=changed(layer.clips)) for layer in self.stack.layers)
            self.stack = replace(self.stack, layers=layers)

    def change_cels(self, change: Callable[[Cel], Cel]) -> None:
        self.change_frames(lambda frame: {name: change(cel) for name, cel in frame.items()})
