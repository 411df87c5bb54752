"""From poses in sprite pixels to the keys of a clip."""

from collections.abc import Sequence

import numpy as np
from scipy.spatial.transform import Rotation

from recon.base.arrays import Array, dot, length
from recon.figure.skeleton import HIPS, Skeleton
from recon.figure.skinning import posed

_SLIP = 0.3  # px: a joint that never comes further apart is held together, and gets no keys of translation


def local_keys(skeleton: Skeleton, poses: Array, scale: tuple[float, float, float]) -> tuple[Array, Array]:
    """For poses (keys, bones, 3, 4) in px, each bone's quaternion, and its place in its parent in output units."""
    bones, parents = np.arange(len(skeleton.names)), np.maximum(skeleton.parents, 0)
    heads = posed(poses, bones, skeleton.heads) / scale
    heads[:, 0] = 0
    # Stretched pixels would shear a bone, so it takes the nearest rotation.
    left, _, right = np.linalg.svd(poses[..., :3] * np.array(scale) / np.array(scale)[:, None])
    turns = np.einsum("kbij,kbjl->kbil", left, right)
    local = np.einsum("kbji,kbjl->kbil", turns[:, parents], turns)
    quaternions = Rotation.from_matrix(local.reshape(-1, 3, 3)).as_quat(canonical=True).reshape(*local.shape[:2], 4)
    for key in range(1, len(poses)):  # Each key takes the short way from the one before.
        quaternions[key] *= np.where(dot(quaternions[key], quaternions[key - 1]) < 0, -1, 1)[:, None]
    places = np.einsum("kbji,kbj->kbi", turns[:, parents], heads - heads[:, parents])
    return np.round(quaternions, 8) + 0.0, np.round(places, 7) + 0.0


def moving_bones(skeleton: Skeleton, clips: Sequence[Array], scale: tuple[float, float, float]) -> list[int]:
    """The bones whose heads any of `clips` moves. All clips key them, so a change of clip leaves nothing behind.

    `skeleton` is in output units, as each clip's places (keys, bones, 3) are.
    """
    slips = length((np.concatenate(clips) - skeleton.offsets) * scale).max(axis=0)
    return [bone for bone in range(HIPS, len(slips)) if bone == HIPS or slips[bone] > _SLIP]
