"""A better puppet from its poses: every frame is more cameras on each part (Cheung, Baker and Kanade, 2003)."""

from dataclasses import replace

import numpy as np
from scipy import ndimage
from scipy.spatial import cKDTree

from recon.anatomy.skeleton import Skeleton
from recon.base.arrays import Array, dot
from recon.geometry.contour import contour
from recon.geometry.field import Field
from recon.geometry.filters import blurred, least_within
from recon.geometry.masks import grown, lookup, stamp
from recon.motion.capture import Capture, Cloud
from recon.motion.owning import cut_apart, reassigned
from recon.motion.puppet import Puppet, owners_under, posed
from recon.motion.voting import Jury

_VOTE = (0.55, 0.9)  # the quantiles of the frames' distances that are averaged; one badly tracked frame eats no limb
_WITNESSES = 2  # views that must miss a part for it to be given back
_JOIN = 1.8  # px
_THIN = 1.0  # px of radius: a part under this would be worn away by the tracker's own errors
_KEPT = 0.8  # of such a part's radius
_JOINT_TRUST = 0.02  # the squared radians of movement from which a joint's place is believed


def refitted(puppet: Puppet, jury: Jury) -> Puppet:
    """The puppet with new owners, joints, colours and solid. The jury's first frame is the one at rest.

    A figure that was fitted to one view keeps all but its colours, since its frames only guess at its depth.
    """
    if jury.captures[0].body is not None:
        return replace(puppet, cloud=replace(puppet.cloud, colours=_colours(puppet.cloud, puppet.bones, jury)))
    owners = reassigned(puppet, jury)
    field = _filling_outlines(_voted(puppet.field, owners, jury), jury.captures[0])
    mesh = contour(cut_apart(field, owners, puppet.skeleton, jury.poses, puppet.size))
    cloud, chosen = Cloud.on(mesh, np.zeros_like(mesh.vertices))
    bones = owners_under(mesh, field, owners)[chosen]
    cloud = replace(cloud, colours=_colours(cloud, bones, jury))
    return replace(
        puppet,
        skeleton=_with_better_joints(puppet.skeleton, jury),
        field=field,
        owners=owners,
        cloud=cloud,
        bones=bones,
    )


def _voted(field: Field, owners: Array, jury: Jury) -> Field:
    near = least_within(field.values, 2) < 0
    values = np.maximum(field.values, field.cell)
    values[near] = jury.band(jury.distances(field.points(near), owners[near]), *_VOTE)
    reach = round(_THIN / field.cell) + 1
    before, after = least_within(field.values, reach), least_within(values, reach)
    lost = np.clip(after - _KEPT * np.maximum(before, -_THIN), 0, 0.6) * (before < 0)
    return field.with_values(values - blurred(lost, 0.7))


def _filling_outlines(field: Field, rest: Capture) -> Field:
    """The field, given back what the pictures of the frame at rest show and the vote took, such as a swishing tail."""
    carved = rest.field
    lost = (carved.values < 0) & (field.values >= 0)
    kept, places, needs = field.points(field.values < 0), field.points(lost), np.zeros(int(lost.sum()), int)
    for snapshot in rest.snapshots:
        bare = snapshot.body & ~grown(stamp(snapshot.camera.project(kept)[:, :2], snapshot.body.shape))
        needs += lookup(bare, snapshot.camera.project(places)[:, :2])
    needed = np.zeros_like(lost)
    needed[lost] = needs >= min(_WITNESSES, len(rest.snapshots))
    # That leaves out the pixel beside the rest of the body, so it is joined on again.
    needed = ndimage.binary_dilation(needed, np.ones((3, 3, 3)), round(_JOIN / field.cell), mask=lost)
    values = np.where(
        least_within(-needed.astype(np.float32), 1) < 0, np.minimum(field.values, carved.values), field.values
    )
    return field.with_values(values).cut_below(min(carved.lowest - carved.cell / 2, 0.0))


def _colours(cloud: Cloud, bones: Array, jury: Jury) -> Array:
    """The mean colour of what each point lies on in the frames."""
    sums, totals = np.zeros_like(cloud.places), np.zeros(len(bones))
    spacing = np.sqrt(cloud.area / len(bones))
    for capture, pose, weight in zip(jury.captures, jury.poses, jury.weights, strict=True):
        gaps, nearest = cKDTree(capture.cloud.places).query(posed(pose, bones, cloud.places))
        facing = dot(posed(pose * (1, 1, 1, 0), bones, cloud.normals), capture.cloud.normals[nearest])
        shares = weight * np.maximum(facing, 0.01) / (1 + (gaps / spacing) ** 4)
        sums += shares[:, None] * capture.cloud.colours[nearest]
        totals += shares
    return sums / totals[:, None]


def _with_better_joints(skeleton: Skeleton, jury: Jury) -> Skeleton:
    """Each head at the point where its bone and its parent move most alike."""
    heads = skeleton.heads.copy()
    for bone in range(2, len(heads)):
        apart = jury.poses[:, bone] - jury.poses[:, skeleton.parents[bone]]
        form = np.einsum("f,fki,fkj->ij", jury.weights, apart, apart)
        heads[bone] = np.linalg.solve(form[:3, :3] + _JOINT_TRUST * np.eye(3), _JOINT_TRUST * heads[bone] - form[:3, 3])
    return replace(skeleton, heads=heads)
