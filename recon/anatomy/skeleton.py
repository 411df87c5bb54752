"""The two skeletons. Games depend on these names and on this order, so they never change."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from recon.base.arrays import Array
from recon.geometry.field import Field

SIDES = ("Left", "Right")
_SPINE = {"Root": "", "Hips": "Root", "Spine": "Hips", "Chest": "Spine", "Neck": "Chest", "Head": "Neck"}


def _chain(prefix: str, parent: str, *links: str) -> dict[str, str]:
    names = [prefix + link for link in links]
    return dict(zip(names, [parent, *names], strict=False))


# Each bone's parent. The humanoid names are those of Godot's SkeletonProfileHumanoid.
SKELETONS = {
    "humanoid": _SPINE
    | {
        key: value
        for side in SIDES
        for key, value in _chain(side, "Chest", "Shoulder", "UpperArm", "LowerArm", "Hand").items()
    }
    | {
        key: value
        for side in SIDES
        for key, value in _chain(side, "Hips", "UpperLeg", "LowerLeg", "Foot", "Toes").items()
    },
    "quadruped": _SPINE
    | {"Tail": "Hips"}
    | {
        key: value
        for end, parent in (("Fore", "Chest"), ("Hind", "Hips"))
        for side in SIDES
        for key, value in _chain(side + end, parent, "UpperLeg", "LowerLeg", "Foot").items()
    },
}
LEGS = {"humanoid": SIDES, "quadruped": ("LeftHind", "LeftFore", "RightHind", "RightFore")}


@dataclass(frozen=True, eq=False)
class Rigging:
    """A skeleton fitted into a shape, in sprite pixels, before ground contact."""

    kind: str
    heads: Array  # (bones, 3) where each bone turns
    sockets: Mapping[str, tuple[str, Array]]  # each one's bone and place
    owners: Field  # for each sample, the bone of the nearest part of the solid
    is_robed: bool


@dataclass(frozen=True, eq=False)
class Motion:
    """A clip that loops in place. Its last key equals its first."""

    name: str
    seconds: float
    speed: float  # output units a second along +Z, at which a planted foot stands still
    rotations: Array  # (keys, bones, 4) quaternions as x, y, z, w, each relative to the bone's parent
    hips: Array  # (keys, 3) relative to the root

    @property
    def times(self) -> Array:
        return np.linspace(0, self.seconds, len(self.hips))


@dataclass(frozen=True, eq=False)
class Rig:
    """In output units. At rest no bone is rotated, and the mesh is in the pose that was drawn."""

    kind: str
    heads: Array
    sockets: Mapping[str, tuple[int, Array]]
    motions: tuple[Motion, ...] = ()
    warnings: tuple[str, ...] = ()

    @property
    def names(self) -> list[str]:
        return list(SKELETONS[self.kind])

    @property
    def parents(self) -> list[int]:
        names = self.names
        return [names.index(parent) if parent else -1 for parent in SKELETONS[self.kind].values()]

    @property
    def offsets(self) -> Array:
        offsets: Array = self.heads - np.vstack([self.heads, np.zeros(3)])[self.parents]
        return offsets
