"""The bare figure in its poses: what every layer moves with, and may be hidden by."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy.spatial import cKDTree

from recon.base.arrays import Array
from recon.figure.skeleton import Skin
from recon.figure.skinning import heaviest, skinned
from recon.geometry.contour import contour
from recon.geometry.masks import carried_on, grown
from recon.geometry.mesh import Mesh
from recon.geometry.raster import front_depths
from recon.motion.puppet import Puppet, owners_under
from recon.motion.skin import bound
from recon.observe.observation import Observation

NOTHING_THERE = -1e4  # px: the depth of a screen beside the figure
_SKIN_ROUNDS = 2  # of smoothing, for weights that were taken from the nearest point


@dataclass(frozen=True, eq=False)
class Screen:
    """The figure in one picture."""

    picture: Observation
    depths: Array  # of its front, on the picture's pixels and one more all round

    @classmethod
    def of(cls, picture: Observation, mesh: Mesh) -> "Screen":
        """The picture says where the figure is, and the mesh only how near."""
        body = grown(np.pad(picture.body, 1))
        depths = front_depths(picture.camera.shifted((1, 1)).project(mesh.vertices)[mesh.faces], body.shape)
        depths = np.maximum(carried_on(depths, np.isfinite(depths)), NOTHING_THERE)
        return cls(picture, np.where(body, depths, NOTHING_THERE).astype(np.float32))


@dataclass(frozen=True, eq=False)
class Figure:
    """In px, before ground contact."""

    puppet: Puppet  # cut apart wherever a pose needs it
    mesh: Mesh  # its surface, at full detail
    skin: Skin
    poses: Array  # (frames, bones, 3, 4)
    screens: Sequence[Sequence[Screen]]  # by frame and view

    @classmethod
    def of(cls, puppet: Puppet, poses: Array, frames: Sequence[Sequence[Observation]]) -> "Figure":
        mesh = contour(puppet.field)
        skin, screens = bound(mesh, puppet), []
        for pose, observations in zip(poses, frames, strict=True):
            moved = Mesh(skinned(mesh.vertices, skin, pose), mesh.faces)
            screens.append([Screen.of(picture, moved) for picture in observations if picture.weight == 1])
        return cls(puppet, mesh.bare(), skin, poses, screens)

    def skin_of(self, mesh: Mesh, bones: Array) -> Skin:
        """Weights for a garment whose vertices go mainly with `bones`: those of the body under each.

        It then bends just as the body does, which so stays inside it.
        """
        apart = self.puppet.size  # Another bone's vertex is not the nearest, however close a limb lies.
        own = owners_under(self.mesh, self.puppet.field, self.puppet.owners)
        gaps, nearest = cKDTree(np.column_stack([self.mesh.vertices, apart * own])).query(
            np.column_stack([mesh.vertices, apart * bones])
        )
        nearest[gaps >= apart] = cKDTree(self.mesh.vertices).query(mesh.vertices[gaps >= apart])[1]
        weights = np.zeros((len(nearest), len(self.poses[0])))
        np.add.at(weights, (np.arange(len(nearest))[:, None], self.skin.bones[nearest]), self.skin.weights[nearest])
        return heaviest(mesh.smoothed(weights, _SKIN_ROUNDS))
