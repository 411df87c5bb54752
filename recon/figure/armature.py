"""The part of a body plan that says which bones it has, as data. Games depend on the names and their order."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple


class Bone(NamedTuple):
    name: str
    parent: str
    at: Mapping[str, float]  # its head is the mean of these joints, by these weights; with none, the origin


class Socket(NamedTuple):
    name: str
    bone: str
    joint: str
    on: tuple[Literal["back", "top"], str] | None = None  # moves it from the joint to that side of a part


class Limb(NamedTuple):
    """Three bones in a row."""

    upper: str
    lower: str
    end: str
    bends: float = 1.0  # which way along Z its middle joint points


@dataclass(frozen=True, eq=False)
class Armature:
    kind: str
    bones: tuple[Bone, ...]
    sockets: tuple[Socket, ...]
    owners: Mapping[str, str]  # each part's bone; a part that is not listed is trunk
    trunk: Mapping[str, tuple[str, str]]  # the bones that share the trunk, and two whose heads its share lies between
    legs: tuple[Limb, ...]  # in the order in which they land in a walk
    arms: tuple[Limb, ...] = ()

    @cached_property
    def names(self) -> tuple[str, ...]:
        return tuple(bone.name for bone in self.bones)

    def chain(self, limb: Limb) -> list[int]:
        """The limb's three bones, by number."""
        return [self.names.index(name) for name in (limb.upper, limb.lower, limb.end)]


def row_of_bones(parent: str, places: Mapping[str, Mapping[str, float]]) -> list[Bone]:
    """Bones of which each hangs from the one before."""
    parents = [parent, *places]
    return [Bone(name, above, at) for (name, at), above in zip(places.items(), parents, strict=False)]
