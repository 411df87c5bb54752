"""The bare figure in its poses: what every layer moves with, and may be hidden by."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy.spatial import cKDTree

from recon.base.arrays import Array
from recon.figure.skeleton import Skin
from recon.figure.skinning import by_bone, heaviest, skinned
from recon.finish.rig.skinning import bones_under
from recon.geometry.contour import contour
from recon.geometry.masks import carried_on, grown
from recon.geometry.mesh import Mesh
from recon.geometry.raster import front_depths
from recon.motion.skin import bound
from recon.motion.template import Template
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
class Wearer:
    """In px, before ground contact."""

    template: Template  # cut apart wherever a pose needs it
    mesh: Mesh  # its surface, at full detail
    skin: Skin
    poses: Array  # (frames, bones, 3, 4)
    screens: Sequence[Sequence[Screen]]  # by frame and view

    @classmethod
    def of(cls, template: Template, poses: Array, frames: Sequence[Sequence[Observation]]) -> "Wearer":
        mesh = contour(template.field)
        skin, screens = bound(mesh, template), []
        for pose, observations in zip(poses, frames, strict=True):
            moved = Mesh(skinned(mesh.vertices, skin, pose), mesh.faces)
            screens.append([Screen.of(picture, moved) for picture in observations if picture.weight == 1])
        return cls(template, mesh.bare(), skin, poses, screens)

    def skin_of(self, mesh: Mesh, bones: Array) -> Skin:
        """Weights for a garment whose vertices go mainly with `bones`: those of the body under each.

        It then bends just as the body does, which so stays inside it.
        """
        apart = self.template.size  # Another bone's vertex is not the nearest, however close a limb lies.
        own = bones_under(self.mesh, self.template.field, self.template.owners)
        gaps, nearest = cKDTree(np.column_stack([self.mesh.vertices, apart * own])).query(
            np.column_stack([mesh.vertices, apart * bones])
        )
        nearest[gaps >= apart] = cKDTree(self.mesh.vertices).query(mesh.vertices[gaps >= apart])[1]
        return heaviest(mesh.smoothed(by_bone(self.skin, len(self.poses[0]))[nearest], _SKIN_ROUNDS))
