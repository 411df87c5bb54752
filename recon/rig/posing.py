"""A skeleton through the keys of a clip, posed bone by bone from the root outward."""

import numpy as np
from scipy.spatial.transform import Rotation

from recon.anatomy.skeleton import Rig
from recon.base.arrays import Array, dot, length, unit


def about(axis: int, degrees: Array | float) -> Array:
    """Rotation matrices about X, Y or Z. A positive turn about X tips the top forward."""
    matrices: Array = Rotation.from_rotvec(np.multiply.outer(np.radians(degrees), np.eye(3)[axis])).as_matrix()
    return matrices


def applied(matrices: Array, vectors: Array) -> Array:
    moved: Array = np.einsum("...ij,...j->...i", matrices, vectors)
    return moved


class Posing:
    def __init__(self, rig: Rig, hips: Array) -> None:
        """`hips` (keys, 3) is how far they have moved from rest."""
        self.rig, self.names, self.parents = rig, rig.names, rig.parents
        self.turns = np.tile(np.eye(3), (len(hips), len(rig.heads), 1, 1))  # in model space
        self.places = rig.heads + hips[:, None] * (np.arange(len(rig.heads)) > 0)[:, None]

    def turn(self, name: str, by: Array) -> None:
        """Turn a bone about its own head, in model space, and all that hangs from it."""
        bone = self.names.index(name)
        family, head = [bone], self.places[:, bone, None].copy()
        for child, parent in enumerate(self.parents):
            family += [child] * (parent in family)
        by = np.broadcast_to(by, (len(self.turns), 3, 3))[:, None]
        self.turns[:, family] = np.einsum("kbij,kbjl->kbil", by, self.turns[:, family])
        self.places[:, family] = head + applied(by, self.places[:, family] - head)

    def reach(self, name: str, targets: Array, bend: Array, tip: Array | None = None) -> None:
        """Bring the head of the second bone after `name` to `targets`, the joint between them pointing to `bend`.

        That last bone ends up turned by `tip`, or as at rest.
        """
        bone = self.names.index(name)
        root, (upper, lower) = self.places[:, bone], length(np.diff(self.rig.heads[bone : bone + 3], axis=0))
        apart, along = np.clip(length(targets - root), abs(upper - lower) + 1e-9, upper + lower), unit(targets - root)
        ahead = (upper**2 - lower**2 + apart**2) / (2 * apart)
        aside = unit(bend - dot(bend, along)[:, None] * along) * np.sqrt(np.maximum(upper**2 - ahead**2, 0))[:, None]
        for link, goal in enumerate((root + ahead[:, None] * along + aside, root + apart[:, None] * along), bone):
            now, wanted = unit(self.places[:, link + 1] - self.places[:, link]), unit(goal - self.places[:, link])
            arc = np.column_stack([np.cross(now, wanted), 1 + 1e-9 + dot(now, wanted)])
            self.turn(self.names[link], Rotation.from_quat(arc).as_matrix())
        self.turn(self.names[bone + 2], self.turns[:, bone + 2].transpose(0, 2, 1))
        if tip is not None:
            self.turn(self.names[bone + 2], tip)

    def skinned(self, vertices: Array, bones: Array, weights: Array) -> Array:
        """(keys, vertices, 3)."""
        shifts = self.places - applied(self.turns, self.rig.heads)
        moved: Array = sum(
            (applied(self.turns[:, bone], vertices) + shifts[:, bone]) * weight[:, None]
            for bone, weight in zip(bones.T, weights.T, strict=True)
        ) + np.zeros(3)
        return moved

    @property
    def rotations(self) -> Array:
        """Each bone's, relative to its parent, as quaternions (keys, bones, 4)."""
        local = np.einsum("kbji,kbjl->kbil", self.turns[:, np.maximum(self.parents, 0)], self.turns)
        quaternions = Rotation.from_matrix(local.reshape(-1, 3, 3)).as_quat(canonical=True)
        rounded: Array = np.round(quaternions.reshape(*local.shape[:2], 4), 8) + 0.0
        return rounded
