"""A clip: which parts show at each of its steps, and how any bones move."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from recon.base.arrays import Array
from recon.settings.values import BACK_AND_FORTH, LOOP
from recon.sprites.clips import SpriteClip

NOTHING = -1  # in place of a part's number
SKINNED = 0  # the number of the part that the bones move
USUAL_FPS = 10.0


@dataclass(frozen=True, eq=False)
class Keys:
    """Lengths are in output units. The last key of a loop equals its first."""

    times: Array  # (keys,) seconds
    rotations: Array  # (keys, bones, 4) quaternions as x, y, z, w, each relative to the bone's parent
    translations: Mapping[int, Array]  # (keys, 3) from the parent's head, for the bones that move
    ground_speed: float  # a second along +Z, at which a planted foot stands still


@dataclass(frozen=True, eq=False)
class Clip:
    """One clip, step by step. Going back and forth is spelt out, so a player need only repeat it."""

    name: str
    loop: str
    times: Array  # (steps + 1,) seconds at which each step starts, and then the end
    frames: tuple[int, ...]  # the source's frame at each step; none if the clip was invented
    parts: tuple[int, ...]  # the part that shows it, or NOTHING
    effects: tuple[int, ...] = ()  # the part that shows beside a skinned one, or NOTHING; if any does
    keys: Keys | None = None  # For the sprites' own motion, one at each step's start and one in its middle.

    @classmethod
    def invented(cls, name: str, keys: Keys) -> "Clip":
        return cls(name, LOOP, keys.times[[0, -1]], (), (SKINNED,), keys=keys)

    @classmethod
    def of(cls, clip: SpriteClip, parts: Sequence[int], fps: float | None) -> "Clip":
        """`parts` gives the part of each of the clip's frames. `fps` overrides the source's timing."""
        seconds = np.full(len(parts), 1 / (fps or USUAL_FPS))
        if fps is None and clip.seconds:
            own = [next((cel.picture.seconds for cel in frame.values()), None) for frame in clip.frames]
            seconds = np.array(own, float) if all(own) else seconds
            seconds *= clip.seconds / seconds.sum()
        frames = list(clip.plays or range(len(parts)))
        if clip.loop == BACK_AND_FORTH:
            frames += frames[::-1] if clip.repeats_ends else frames[-2:0:-1]
        times = np.round(np.concatenate([[0], np.cumsum(seconds[frames])]), 6)
        return cls(clip.name, clip.loop or LOOP, times, tuple(frames), tuple(parts[frame] for frame in frames))

    def shows(self, part: int) -> Array:
        """At each step."""
        return np.array([part in own for own in zip(self.parts, self.effects or self.parts, strict=True)])

    @property
    def facts(self) -> dict[str, Any]:
        """What a game needs to know to play it."""
        facts: dict[str, Any] = {"loop": self.loop, "seconds": float(self.times[-1])}
        if self.frames:
            facts |= {"times": self.times[:-1].tolist(), "frames": list(self.frames), "poses": list(self.parts)}
        if self.effects:
            facts["effects"] = list(self.effects)
        if self.keys is not None:
            facts["groundSpeed"] = round(self.keys.ground_speed, 6)
        return facts
