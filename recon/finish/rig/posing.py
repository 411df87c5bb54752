"""A skeleton through the keys of a clip, posed bone by bone from the root outward."""

from collections.abc import Sequence

import numpy as np
from scipy.spatial.transform import Rotation

from recon.base.arrays import Array, dot, length, unit
from recon.figure.skeleton import Skeleton, Skin
from recon.figure.skinning import skinned


def about(axis: int, degrees: Array | float) -> Array:
    """Rotation matrices about X, Y or Z. A positive turn about X tips the top forward."""
    matrices: Array = Rotation.from_rotvec(np.multiply.outer(np.radians(degrees), np.eye(3)[axis])).as_matrix()
    return matrices


def arc(start: Array, end: Array, slack: float = 0.0) -> Array:
    """The least rotation that brings one direction within `slack` degrees of another."""
    axis, cosine = np.cross(unit(start), unit(end)), dot(unit(start), unit(end))
    angle = max(np.arctan2(length(axis), cosine) - np.radians(slack), 0.0)
    turn: Array = Rotation.from_rotvec(
        angle * (unit(axis) if length(axis) > 1e-9 else np.array([0.0, 0, 1]))
    ).as_matrix()
    return turn


def applied(matrices: Array, vectors: Array) -> Array:
    moved: Array = np.einsum("...ij,...j->...i", matrices, vectors)
    return moved


class Poses:
    """The skeleton's pose at each key."""

    def __init__(self, skeleton: Skeleton, hips: Array) -> None:
        """`hips` (keys, 3) is how far every bone but the root has moved from rest."""
        self.skeleton = skeleton
        self.turns = np.tile(np.eye(3), (len(hips), len(skeleton.heads), 1, 1))  # in model space
        self.places = skeleton.heads + hips[:, None] * (np.arange(len(skeleton.heads)) > 0)[:, None]

    def turn(self, bone: int | str, by: Array) -> None:
        """Turn a bone about its own head, in model space, and all that hangs from it."""
        bone = self.skeleton.names.index(bone) if isinstance(bone, str) else bone
        family, head = self.skeleton.family(bone), self.places[:, bone, None].copy()
        by = np.broadcast_to(by, (len(self.turns), 3, 3))[:, None]
        self.turns[:, family] = np.einsum("kbij,kbjl->kbil", by, self.turns[:, family])
        self.places[:, family] = head + applied(by, self.places[:, family] - head)

    def level(self, bone: int) -> None:
        """Turn a bone back to how it lies at rest."""
        self.turn(bone, self.turns[:, bone].transpose(0, 2, 1).copy())

    def reach(self, chain: Sequence[int], targets: Array, bend: Array, tip: Array | None = None) -> None:
        """Bring the head of the last of three bones to `targets`, the middle joint pointing to `bend`.

        That last bone ends up turned by `tip`, or as at rest.
        """
        root = self.places[:, chain[0]]
        upper, lower = length(np.diff(self.skeleton.heads[list(chain)], axis=0))
        along = unit(targets - root)
        apart = np.clip(length(targets - root), abs(upper - lower) + 1e-9, upper + lower)
        ahead = (upper**2 - lower**2 + apart**2) / (2 * apart)
        aside = unit(bend - dot(bend, along)[:, None] * along) * np.sqrt(np.maximum(upper**2 - ahead**2, 0))[:, None]
        goals = root + ahead[:, None] * along + aside, root + apart[:, None] * along
        for bone, child, goal in zip(chain, chain[1:], goals, strict=False):
            now = unit(self.places[:, child] - self.places[:, bone])
            wanted = unit(goal - self.places[:, bone])
            turn = np.column_stack([np.cross(now, wanted), 1 + 1e-9 + dot(now, wanted)])
            self.turn(bone, Rotation.from_quat(turn).as_matrix())
        self.level(chain[2])
        if tip is not None:
            self.turn(chain[2], tip)

    @property
    def maps(self) -> Array:
        """(keys, bones, 3, 4): each bone's, from rest."""
        shifts = self.places - applied(self.turns, self.skeleton.heads)
        return np.concatenate([self.turns, shifts[..., None]], axis=3)

    def skinned(self, vertices: Array, skin: Skin) -> Array:
        """(keys, vertices, 3)."""
        return np.array([skinned(vertices, skin, pose) for pose in self.maps])

    @property
    def rotations(self) -> Array:
        """Each bone's, relative to its parent, as quaternions (keys, bones, 4)."""
        local = np.einsum("kbji,kbjl->kbil", self.turns[:, np.maximum(self.skeleton.parents, 0)], self.turns)
        quaternions = Rotation.from_matrix(local.reshape(-1, 3, 3)).as_quat(canonical=True)
        rounded: Array = np.round(quaternions.reshape(*local.shape[:2], 4), 8) + 0.0
        return rounded
