"""Linear blend skinning, and its derivatives. A pose is (bones, 3, 4): each bone's map from rest to a frame."""

from dataclasses import dataclass, replace

import numpy as np

from recon.base.arrays import Array
from recon.base.kernels import kernel
from recon.figure.figure import Figure
from recon.figure.skeleton import Skeleton, Skin

_LEAST_WEIGHT = 0.02
_STEPS = 1 << 12  # Weights are whole steps, so that they add up to exactly 1 in float32.


@dataclass(frozen=True, eq=False)
class SkinnedFigure:
    rest: Figure
    skeleton: Skeleton
    skin: Skin

    def posed(self, pose: Array) -> Figure:
        return replace(self.rest, vertices=skinned(self.rest.vertices, self.skin, pose))

    def scaled(self, factor: float) -> "SkinnedFigure":
        rest = replace(self.rest, vertices=factor * self.rest.vertices)
        return replace(self, rest=rest, skeleton=replace(self.skeleton, heads=factor * self.skeleton.heads))

    def pull_back(self, pose: Array, by_posed: Array) -> tuple[Array, Array, Array]:
        """A cost's derivatives by the vertices at rest, by the pose and by the weights, given those by the posed."""
        return _through_skinning(self.rest.vertices, self.skin.bones, self.skin.weights, pose, by_posed)


def skinned(vertices: Array, skin: Skin, pose: Array) -> Array:
    return _skinned(np.ascontiguousarray(vertices), skin.bones, skin.weights, np.ascontiguousarray(pose, float))


def posed(pose: Array, bones: Array, points: Array) -> Array:
    """`points` (n, 3), each carried by its one of `bones`. `pose` may have further axes in front."""
    maps = pose.take(bones, axis=-3)
    moved: Array = np.einsum("...nij,nj->...ni", maps[..., :3], points) + maps[..., 3]
    return moved


def inverse(pose: Array) -> Array:
    turns = np.linalg.inv(pose[..., :3])
    return np.concatenate([turns, -np.einsum("...ij,...j->...i", turns, pose[..., 3])[..., None]], axis=-1)


def composed(later: Array, earlier: Array) -> Array:
    """The poses that do the one after the other."""
    both: Array = np.einsum("...ij,...jk->...ik", later[..., :3], earlier)
    both[..., 3] += later[..., 3]
    return both


def heaviest(weights: Array) -> Skin:
    """The four heaviest of each row of `weights` (vertices, bones), made to add up to 1."""
    weights = np.pad(weights, ((0, 0), (0, max(4 - weights.shape[1], 0))))
    bones = np.argsort(-weights, axis=1, kind="stable")[:, :4]
    kept = np.take_along_axis(weights, bones, axis=1)
    kept *= kept > _LEAST_WEIGHT
    steps = np.floor(_STEPS * kept / kept.sum(axis=1, keepdims=True))
    steps[:, 0] += _STEPS - steps.sum(axis=1)
    return Skin((bones * (steps > 0)).astype(np.uint8), (steps / _STEPS).astype(np.float32))


def by_bone(skin: Skin, count: int) -> Array:
    """(vertices, bones): the weights that `heaviest` would make that skin of."""
    weights, rows = np.zeros((len(skin.bones), count)), np.arange(len(skin.bones))
    for bones, shares in zip(skin.bones.T, skin.weights.T, strict=True):
        weights[rows, bones] += shares
    return weights


@kernel
def _skinned(vertices: Array, bones: Array, weights: Array, pose: Array) -> Array:
    moved = np.zeros((len(vertices), 3))
    for at in range(len(vertices)):
        x, y, z = vertices[at, 0], vertices[at, 1], vertices[at, 2]
        for slot in range(4):
            bone, weight = bones[at, slot], weights[at, slot]
            for row in range(3 if weight else 0):
                place = pose[bone, row, 0] * x + pose[bone, row, 1] * y + pose[bone, row, 2] * z + pose[bone, row, 3]
                moved[at, row] += weight * place
    return moved


@kernel
def _through_skinning(
    vertices: Array, bones: Array, weights: Array, pose: Array, by_posed: Array
) -> tuple[Array, Array, Array]:
    by_vertices, by_pose, by_weights = np.zeros((len(vertices), 3)), np.zeros(pose.shape), np.zeros(weights.shape)
    for at in range(len(vertices)):
        for slot in range(4):
            bone, weight = bones[at, slot], weights[at, slot]
            for row in range(3 if weight else 0):
                pull, place = by_posed[at, row], pose[bone, row, 3]
                for axis in range(3):
                    place += pose[bone, row, axis] * vertices[at, axis]
                    by_vertices[at, axis] += weight * pull * pose[bone, row, axis]
                    by_pose[bone, row, axis] += weight * pull * vertices[at, axis]
                by_pose[bone, row, 3] += weight * pull
                by_weights[at, slot] += pull * place
    return by_vertices, by_pose, by_weights
