"""A fitted body in model space."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from recon.base.arrays import Array
from recon.base.kernels import kernel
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
        ends, flat = np.ascontiguousarray(self.ends, float), np.zeros((3, len(points)))
        flat[:dimensions] = points.T
        least, which, along = _nearest(
            ends * (np.arange(3) < dimensions), np.ascontiguousarray(self.radii, float), flat
        )
        starts, stops = ends[which].swapaxes(0, 1) if len(ends) else np.zeros((2, len(points), 3))
        return least, which, starts + along[:, None] * (stops - starts)


@kernel
def _nearest(ends: Array, radii: Array, points: Array) -> tuple[Array, Array, Array]:
    """For `points` (3, n): the distance from the nearest cone, its number, and the share of the way along its axis."""
    count = points.shape[1]
    least, which, shares = np.full(count, np.inf), np.zeros(count, np.int64), np.zeros(count)
    for cone in range(len(ends)):
        ax, ay, az, radius = ends[cone, 0, 0], ends[cone, 0, 1], ends[cone, 0, 2], radii[cone, 0]
        dx, dy, dz, growth = (
            ends[cone, 1, 0] - ax,
            ends[cone, 1, 1] - ay,
            ends[cone, 1, 2] - az,
            radii[cone, 1] - radius,
        )
        span = dx * dx + dy * dy + dz * dz + 1e-9
        for at in range(count):
            x, y, z = points[0, at] - ax, points[1, at] - ay, points[2, at] - az
            along = min(max((x * dx + y * dy + z * dz) / span, 0.0), 1.0)
            gap = (
                np.sqrt((x - along * dx) ** 2 + (y - along * dy) ** 2 + (z - along * dz) ** 2) - radius - along * growth
            )
            if gap < least[at]:
                least[at], which[at], shares[at] = gap, cone, along
    return least, which, shares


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
