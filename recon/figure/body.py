"""A fitted body in model space."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from recon.base.arrays import Array, dot, length
from recon.figure.armature import Bone, Socket
from recon.figure.plans.table import armature_of
from recon.figure.skeleton import Skeleton
from recon.geometry.camera import Camera


@dataclass(frozen=True, eq=False)
class Solids:
    """Round cones: the convex hulls of pairs of spheres. A part may be made of several."""

    names: tuple[str, ...] = ()
    ends: Array = field(default_factory=lambda: np.zeros((0, 2, 3)))
    radii: Array = field(default_factory=lambda: np.zeros((0, 2)))

    def seen_by(self, camera: Camera) -> "Solids":
        """The same solids in the camera's (column, row, depth)."""
        return Solids(self.names, camera.project(self.ends), self.radii)

    def nearest(self, points: Array, dimensions: int = 3) -> tuple[Array, Array, Array]:
        """For each point: its signed distance from the solids, the nearest one, and the place on that one's axis.

        With two `dimensions`, only the first two coordinates count.
        """
        least, which, places = np.full(len(points), np.inf), np.zeros(len(points), int), np.zeros((len(points), 3))
        for index, ((start, end), (radius, end_radius)) in enumerate(zip(self.ends, self.radii, strict=True)):
            axis, offsets = (end - start)[:dimensions], points - start[:dimensions]
            along = np.clip(dot(offsets, axis) / (dot(axis, axis) + 1e-9), 0, 1)
            distance = length(offsets - along[:, None] * axis) - radius - along * (end_radius - radius)
            closer = distance < least
            least[closer], which[closer] = distance[closer], index
            places[closer] = start + along[closer, None] * (end - start)
        return least, which, places


@dataclass(frozen=True, eq=False)
class Fits:
    """A batch of fits. Parameters are held as standard deviations from each fit's usual values."""

    deviations: Array  # (fits, parameters)
    usual: Array  # (fits, parameters)
    turns: Array  # (fits,) of the camera, in degrees
    penalties: Array  # (fits,) the cost of the stance and the facing
    costs: Array  # (fits,)

    def __getitem__(self, which: Array | list[int]) -> "Fits":
        return Fits(*(array[which] for array in vars(self).values()))

    def best(self, count: int = 1) -> "Fits":
        return self[np.argsort(self.costs, kind="stable")[:count]]


@dataclass(frozen=True, eq=False)
class Body:
    kind: str
    solids: Solids = field(default_factory=Solids)  # none for a prop
    joints: Mapping[str, Array] = field(default_factory=dict)
    axes: Mapping[str, tuple[str, str]] = field(default_factory=dict)  # each part's two joints
    proportions: Mapping[str, float] = field(default_factory=dict)
    fit: Fits | None = None  # where the fit of another frame starts

    @cached_property
    def skeleton(self) -> Skeleton:
        """The bones of its plan, at its joints. A prop has none to ask for."""
        armature = armature_of(self.kind)
        parents = tuple(armature.names.index(bone.parent) if bone.parent else -1 for bone in armature.bones)
        heads = np.array([self._head(bone) for bone in armature.bones])
        sockets = {socket.name: (armature.names.index(socket.bone), self._place(socket)) for socket in armature.sockets}
        return Skeleton(armature.kind, armature.names, parents, heads, sockets)

    def _head(self, bone: Bone) -> Array:
        weighted = sum((weight * self.joints[joint] for joint, weight in bone.at.items()), np.zeros(3))
        return weighted / (sum(bone.at.values()) or 1)

    def _place(self, socket: Socket) -> Array:
        place = self.joints[socket.joint].copy()
        if socket.on is not None:
            side, part = socket.on
            mine = np.array(self.solids.names) == part
            if side == "back":
                place[2] -= self.solids.radii[mine].max()
            else:
                place[1] = (self.solids.ends[mine, :, 1] + self.solids.radii[mine]).max()
        return place
