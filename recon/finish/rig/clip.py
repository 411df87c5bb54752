"""A clip that turns bones."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from recon.base.arrays import Array


@dataclass(frozen=True, eq=False)
class BoneClip:
    """Lengths are in output units. The last key of a loop equals its first."""

    name: str
    loop: str
    times: Array  # (keys,) seconds
    rotations: Array  # (keys, bones, 4) quaternions as x, y, z, w, each relative to the bone's parent
    translations: Mapping[int, Array]  # (keys, 3) from the parent's head, for the bones that move
    ground_speed: float  # a second along +Z, at which a planted foot stands still

    @property
    def facts(self) -> dict[str, Any]:
        """What a game needs to know to play it."""
        return {"loop": self.loop, "seconds": float(self.times[-1]), "groundSpeed": round(self.ground_speed, 6)}
