"""The bare figure in its poses: what every layer moves with, and may be hidden by."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from recon.base.arrays import Array
from recon.figure.skeleton import Skin
from recon.figure.skinning import skinned
from recon.finish.rig.rigging import Rigging
from recon.finish.rig.skinning import bound
from recon.geometry.contour import contour
from recon.geometry.masks import carried_on, grown
from recon.geometry.mesh import Mesh
from recon.geometry.raster import front_depths
from recon.observe.observation import Observation

NOTHING_THERE = -1e4  # px: the depth of a screen beside the figure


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

    rigging: Rigging  # cut apart wherever a pose needs it
    mesh: Mesh  # its surface, at full detail
    skin: Skin
    poses: Array  # (frames, bones, 3, 4)
    screens: Sequence[Sequence[Screen]]  # by frame and view

    @classmethod
    def of(cls, rigging: Rigging, poses: Array, frames: Sequence[Sequence[Observation]]) -> "Wearer":
        mesh = contour(rigging.field)
        skin, screens = bound(mesh, rigging), []
        for pose, observations in zip(poses, frames, strict=True):
            moved = Mesh(skinned(mesh.vertices, skin, pose), mesh.faces)
            screens.append([Screen.of(picture, moved) for picture in observations if picture.weight == 1])
        return cls(rigging, mesh.bare(), skin, poses, screens)
