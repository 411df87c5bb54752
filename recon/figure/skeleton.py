"""The one skeleton: bones of any topology, and the weights that bind a mesh to them."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property

import numpy as np

from recon.base.arrays import Array

HIPS = 1  # the bone from which all but the root hang
HELD = "Held"  # ends the name of a weapon's or a shield's bone
EXTRA = "Extra"  # starts the name of a bone that is in no plan


@dataclass(frozen=True, eq=False)
class Skeleton:
    """At rest no bone is rotated. The first bone is the root, and each other comes after its parent."""

    kind: str  # the name of the armature that it follows
    names: tuple[str, ...]
    parents: tuple[int, ...]  # -1 for the root
    heads: Array  # (bones, 3) where each bone turns
    sockets: Mapping[str, tuple[int, Array]] = field(default_factory=dict)  # each one's bone and place
    bind: Array | None = None  # (bones, 3, 4): each bone's map from rest to the pose in which the mesh is stored

    def __post_init__(self) -> None:
        is_tree = self.parents[0] == -1 and all(0 <= self.parents[bone] < bone for bone in range(1, len(self.parents)))
        if not is_tree or not len(set(self.names)) == len(self.parents) == len(self.heads):
            raise ValueError("each bone needs a name of its own, a head and, but for the first, an earlier parent")

    def family(self, bone: int) -> list[int]:
        """The bone and all that hang from it."""
        family = [bone]
        for child, parent in enumerate(self.parents):
            if parent in family:
                family.append(child)
        return family

    @cached_property
    def families(self) -> Array:
        """(bones, bones): whether the second is the first, or hangs from it."""
        return np.array([np.isin(np.arange(len(self.names)), self.family(bone)) for bone in range(len(self.names))])

    @property
    def offsets(self) -> Array:
        """Each head, from its parent's."""
        offsets: Array = self.heads - np.vstack([self.heads, np.zeros(3)])[list(self.parents)]
        return offsets

    @property
    def bound_heads(self) -> Array:
        """In the bind pose."""
        if self.bind is None:
            return self.heads
        heads: Array = np.einsum("bij,bj->bi", self.bind[..., :3], self.heads) + self.bind[..., 3]
        return heads

    def placed(self, translation: Array, scale: tuple[float, float, float]) -> "Skeleton":
        """The skeleton moved by `translation` and divided by `scale`, but for the root, which stays at the origin."""
        heads = (self.heads + translation) / scale
        heads[0] = 0
        sockets = {name: (bone, (place + translation) / scale) for name, (bone, place) in self.sockets.items()}
        if self.bind is None:
            return replace(self, heads=heads, sockets=sockets)
        bind = about_origin(self.bind, translation) * (*scale, 1) / np.array(scale)[:, None]
        return replace(self, heads=heads, sockets=sockets, bind=bind)


@dataclass(frozen=True, eq=False)
class Skin:
    """For each vertex, four bones and their weights, the heaviest first."""

    bones: Array  # (vertices, 4) uint8
    weights: Array  # (vertices, 4) float32, adding up to 1

    @classmethod
    def stiff(cls, count: int, bone: int) -> "Skin":
        first = np.tile((1, 0, 0, 0), (count, 1))
        return cls((bone * first).astype(np.uint8), first.astype(np.float32))


def about_origin(poses: Array, translation: Array) -> Array:
    """Poses (..., 3, 4) for the same figure, once that has been moved by `translation`."""
    moved: Array = poses.copy()
    moved[..., 3] += translation - np.einsum("...ij,j->...i", poses[..., :3], translation)
    return moved
