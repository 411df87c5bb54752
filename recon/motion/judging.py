"""Whether a pose explains its frame's pictures."""

from collections.abc import Sequence

import numpy as np
from scipy.spatial import cKDTree

from recon.base.arrays import Array, length
from recon.figure.skinning import posed, skinned
from recon.finish.rig.skinning import bones_under
from recon.fit.remeshing import even_mesh
from recon.geometry.camera import Camera
from recon.geometry.masks import grown, lookup, near_overlap
from recon.geometry.mesh import Mesh
from recon.geometry.raster import silhouette
from recon.motion.keyframes import Keyframes
from recon.motion.template import Template
from recon.observe.observation import Observation

# The first three are shares of what the frame at rest has.
LEAST_EXPLAINED, WELL_EXPLAINED = 0.8, 0.92  # by the mean of `explained`: under these it is no pose, or a rough one
WHOLLY_EXPLAINED = 0.97  # by its worst view: a flipbook's frame that has more than the figure is fitted by itself
LEAST_NEAR = {False: 0.8, True: 0.6}  # by `explained` itself, in a delivered pose's worst view; by whether it is drawn
MOST_TORN = 0.05  # of a delivered pose's surface
_TORN_BY, _TORN_PX = 2.0, 3.0  # An edge that is so many times and px longer than at rest tears its face.
_SKIN = 0.25  # of a tear. It is no less, or a figure could be stretched to fill any cloud.
_WITNESSES = 6  # Fewer outlines leave room for a web between two limbs.
_SIDE = 0.02  # of the template's size: that of the faces which are drawn
_NEAR, _OTHER_COLOUR = 4, 40  # points of a frame, and the levels by which each of them must differ
_ROOM = 0.5  # of the template's size, round a picture: what is drawn further out is not counted


def explained(faces: Array, observations: Sequence[Observation], room: int) -> list[float]:
    """For each picture, how nearly the faces (n, 3, 3) have its outline."""
    shares = []
    for seen in (seen for seen in observations if seen.weight == 1):
        body = np.pad(seen.body, room)
        corners = seen.camera.shifted((room, room)).project(faces)
        shares.append(near_overlap(silhouette(corners, body.shape), body))
    return shares


def above(corners: Array, ground: float) -> Array:
    """The faces that reach above the ground, pressed flat where they are under it."""
    pressed: Array = np.maximum(corners[corners[..., 1].max(axis=1) > ground], (-np.inf, ground, -np.inf))
    return pressed


def torn_faces(at_rest: Array, in_pose: Array) -> Array:
    """Which faces of a posed surface are overstretched. Both are their corners, in px."""
    before, after = (length(corners - np.roll(corners, 1, axis=1)) for corners in (at_rest, in_pose))
    return np.asarray(((after > _TORN_BY * before) & (after > before + _TORN_PX)).any(axis=1))


def torn_share(at_rest: Array, in_pose: Array, outlines: Sequence[tuple[Camera, Array]]) -> float:
    """Of the surface. What fills every outline counts for less, since the skin of a wing stretches as it unfolds."""
    torn, middles = torn_faces(at_rest, in_pose).astype(float), in_pose.mean(axis=1)
    if len(outlines) >= _WITNESSES and torn.any():
        torn[np.all([lookup(grown(body), camera.project(middles)) for camera, body in outlines], axis=0)] *= _SKIN
    areas = length(np.cross(in_pose[:, 1] - in_pose[:, 0], in_pose[:, 2] - in_pose[:, 0]))
    return float((areas * torn).sum() / areas.sum())


def shares_explained(
    template: Template, poses: Array, frames: Sequence[Sequence[Observation]], ground: float = -np.inf
) -> list[list[float]]:
    """`explained` for each pose of the template, against its frame."""
    if template.fitted is not None:
        rest, skin = template.fitted.rest.mesh, template.fitted.skin
        meshes = [Mesh(skinned(rest.vertices, skin, pose), rest.faces) for pose in poses]
    else:  # Each face goes whole with one bone, so that none is stretched between two.
        rest = even_mesh(template.field, _SIDE * template.size)
        corners, faces = rest.corners.reshape(-1, 3), np.arange(rest.faces.size).reshape(-1, 3)
        bones = bones_under(rest, template)[rest.faces[:, 0]].repeat(3)
        meshes = [Mesh(posed(pose, bones, corners), faces) for pose in poses]
    return [
        explained(above(mesh.corners, ground), frame, int(_ROOM * template.size))
        for mesh, frame in zip(meshes, frames, strict=True)
    ]


def repainted_share(template: Template, keyframes: Keyframes) -> float:
    """How much of the surface has a colour, in a usual frame, that nothing near it has at rest."""
    rest, shares = keyframes.scans[0].cloud, []
    usual = rest.colours[cKDTree(rest.places).query(template.cloud.places)[1]]
    for scan, pose in zip(keyframes.scans[1:], keyframes.poses[1:], strict=True):
        places = posed(pose, template.bones, template.cloud.places)
        near = cKDTree(scan.cloud.places).query(places, [*range(1, min(_NEAR, len(scan.cloud.places)) + 1)])[1]
        changes = np.abs(scan.cloud.colours[near] - usual[:, None]).max(axis=2).min(axis=1)
        shares.append((changes > _OTHER_COLOUR).mean())
    return float(np.median(shares or [0]))
