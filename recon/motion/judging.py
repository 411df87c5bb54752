"""Whether a pose explains its frame's pictures."""

from collections.abc import Sequence

import numpy as np

from recon.base.arrays import Array, length
from recon.figure.skinning import posed
from recon.fit.remeshing import even_mesh
from recon.geometry.masks import near_overlap
from recon.geometry.mesh import Mesh
from recon.geometry.raster import front_depths
from recon.motion.puppet import Puppet, owners_under
from recon.observe.observation import Observation

# The first three are shares of what the frame at rest has.
LEAST_EXPLAINED, WELL_EXPLAINED = 0.8, 0.92  # by the mean of `explained`: under these it is no pose, or a rough one
LEAST_VOLUME = 0.55  # A figure that has half sunk or burst could be matched, but only by crumpling it up.
LEAST_NEAR = {False: 0.8, True: 0.6}  # by `explained` itself, in a delivered pose's worst view; by whether it is drawn
MOST_TORN = 0.05  # of a delivered pose's surface
_TORN_BY, _TORN_PX = 2.0, 3.0  # An edge that is so many times and px longer than at rest tears its face.
_SIDE = 0.02  # of the puppet's size: that of the faces which are drawn
_ROOM = 0.5  # of the puppet's size, round a picture: what is drawn further out is not counted


def explained(mesh: Mesh, observations: Sequence[Observation], room: int) -> list[float]:
    """For each picture, how nearly the mesh has its outline."""
    shares = []
    for seen in (seen for seen in observations if seen.weight == 1):
        body = np.pad(seen.body, room)
        corners = seen.camera.shifted((room, room)).project(mesh.vertices)[mesh.faces]
        shares.append(near_overlap(np.isfinite(front_depths(corners, body.shape)), body))
    return shares


def torn_share(at_rest: Array, in_pose: Array) -> float:
    """How much of a posed surface is overstretched. Both are its faces' corners, in px."""
    before, after = (length(corners - np.roll(corners, 1, axis=1)) for corners in (at_rest, in_pose))
    areas = length(np.cross(in_pose[:, 1] - in_pose[:, 0], in_pose[:, 2] - in_pose[:, 0]))
    is_torn = ((after > _TORN_BY * before) & (after > before + _TORN_PX)).any(axis=1)
    return float(areas[is_torn].sum() / areas.sum())


def shares_explained(puppet: Puppet, poses: Array, frames: Sequence[Sequence[Observation]]) -> list[list[float]]:
    """`explained` for each pose of the puppet, against its frame."""
    mesh = even_mesh(puppet.field, _SIDE * puppet.size)
    bones, room = owners_under(mesh, puppet.field, puppet.owners), int(_ROOM * puppet.size)
    # Each face goes whole with one bone, so that none is stretched between two.
    corners, bones = mesh.corners.reshape(-1, 3), bones[mesh.faces[:, 0]].repeat(3)
    faces = np.arange(len(corners)).reshape(-1, 3)
    return [
        explained(Mesh(posed(pose, bones, corners), faces), frame, room)
        for pose, frame in zip(poses, frames, strict=True)
    ]
