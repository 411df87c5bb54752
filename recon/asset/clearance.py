"""Swinging a limb round the trunk between two frames, where the shortest way would lead through it."""

import itertools

import numpy as np
from scipy.spatial.transform import Rotation

from recon.base.arrays import Array, dot, unit
from recon.figure.skeleton import Skeleton, Skin
from recon.figure.skinning import inverse, posed

_TRUNK, _LIMBS = ("Hips", "Spine", "Chest", "Head"), ("UpperArm", "UpperLeg")
_WAYS = unit(np.array([way for way in itertools.product((-1.0, 0.0, 1.0), repeat=3) if any(way)]))
_DETOURS = np.radians([10, 20, 30, 45, 60])  # of the limb at its root, which are tried about each of those ways
_PRESSING = 0.15  # of the trunk's least width: how much deeper a limb may lie than in the frames on either side


class _Trunk:
    """The share of each of its bones is taken to be convex."""

    def __init__(self, skeleton: Skeleton, vertices: Array, owners: Array) -> None:
        self._bones = [bone for bone, name in enumerate(skeleton.names) if name in _TRUNK and bone in owners]
        self._reaches = [np.einsum("vk,wk->vw", vertices[owners == bone], _WAYS).max(axis=0) for bone in self._bones]
        self.width = max(float((own + own[::-1]).min()) for own in self._reaches)

    def depths(self, pose: Array, points: Array) -> Array:
        """For each set of `points` (sets, n, 3), how far the deepest lies within it."""
        deepest = np.zeros(len(points))
        for back, reaches in zip(inverse(pose[self._bones]), self._reaches, strict=True):
            along = np.einsum("snk,wk->snw", points, _WAYS @ back[:, :3]) + _WAYS @ back[:, 3]
            deepest = np.maximum(deepest, (reaches - along).min(axis=2).max(axis=1))
        return deepest


def round_the_trunk(rotations: Array, poses: Array, skeleton: Skeleton, vertices: Array, skin: Skin) -> Array:
    """The keys' rotations, of which every second one lies between two frames and may be changed. `poses` are theirs."""
    owners, rotations = skin.bones[:, 0].astype(int), rotations.copy()
    roots = [bone for bone, name in enumerate(skeleton.names) if name.endswith(_LIMBS)]
    if not roots or not any(skeleton.names[bone] in _TRUNK for bone in np.unique(owners)):
        return rotations
    trunk = _Trunk(skeleton, vertices, owners)
    for root in roots:
        if not (is_limb := skeleton.families[root, owners] & (owners != root)).any():
            continue
        limbs = posed(poses, owners[is_limb], vertices[is_limb])
        depths = [trunk.depths(pose, limb[None])[0] for pose, limb in zip(poses, limbs, strict=True)]
        for key in range(1, len(poses), 2):
            if depths[key] > (most := max(depths[key - 1], depths[key + 1]) + _PRESSING * trunk.width):
                joint = posed(poses[key], np.array([root]), skeleton.heads[[root]])
                above = Rotation.from_matrix(poses[key, skeleton.parents[root], :, :3])
                detour = above.inv() * _least_detour(trunk, poses[key], limbs[key], joint, most) * above
                turned = (detour * Rotation.from_quat(rotations[key, root])).as_quat()
                rotations[key, root] = turned * np.sign(dot(turned, rotations[key, root]))
    return rotations


def _least_detour(trunk: _Trunk, pose: Array, limb: Array, joint: Array, most: float) -> Rotation:
    """The turn about the `joint` after which the limb lies at `most` so deep. If there is none, it stays."""
    for angle in _DETOURS:
        turns = Rotation.from_rotvec(angle * _WAYS)
        depths = trunk.depths(pose, np.einsum("sij,nj->sni", turns.as_matrix(), limb - joint) + joint)
        if depths.min() <= most:
            return turns[int(depths.argmin())]
    return Rotation.identity()
