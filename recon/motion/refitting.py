"""A better puppet from its poses."""

from dataclasses import replace

import numpy as np
from scipy.spatial import cKDTree

from recon.base.arrays import Array, dot
from recon.figure.skeleton import Skeleton, Skin
from recon.figure.skinning import posed
from recon.geometry.contour import contour
from recon.geometry.filters import least_within
from recon.motion.capture import Cloud
from recon.motion.owning import cut_apart, reassigned
from recon.motion.puppet import Puppet
from recon.motion.skin import bound
from recon.motion.voting import Jury

_VOTE = 0.7  # the quantile of the frames' distances; one badly tracked frame eats no limb
_WEAR, _REACH = 0.5, 3.0  # the share of its radius that a part may lose; and the px within which that is measured
_SOLE = 1.0  # px, that are kept for it to stand on
_JOINT_TRUST = 0.02  # the squared radians of movement from which a joint's place is believed


def rebound(puppet: Puppet, jury: Jury) -> Puppet:
    """With new owners and joints. A figure that was fitted to one view keeps its own, since its depth is a guess."""
    if jury.captures[0].body is not None:
        return puppet
    return replace(
        puppet,
        skeleton=_with_better_joints(puppet.skeleton, jury),
        owners=reassigned(puppet, jury),
    )


def refitted(puppet: Puppet, jury: Jury) -> Puppet:
    """Rebound, and with new points to search poses by. The jury's first frame is the one at rest."""
    puppet = rebound(puppet, jury)
    cloud, skin = puppet.cloud, puppet.skin
    if jury.captures[0].body is None:
        mesh = contour(cut_apart(puppet.field, puppet.owners, puppet.skeleton, jury.poses, puppet.size))
        cloud, chosen = Cloud.on(mesh, np.zeros_like(mesh.vertices))
        whole = bound(mesh, puppet)
        skin = Skin(whole.bones[chosen], whole.weights[chosen])
    return replace(puppet, cloud=replace(cloud, colours=_colours(cloud, skin.bones[:, 0], jury)), skin=skin)


def carved(puppet: Puppet, jury: Jury) -> Puppet:
    """Less what most frames leave out. Each is more cameras on each part (Cheung, Baker and Kanade, 2003)."""
    field, near = puppet.field, least_within(puppet.field.values, 2) < 0
    outside = np.quantile(jury.distances(field.points(near), puppet.owners[near]), _VOTE, axis=0)
    # Every error of tracking takes some off, so a part may lose only a share of its own thickness.
    most = field.values - _WEAR * least_within(field.values, round(_REACH / field.cell))
    values = field.values.copy()
    values[near] = np.clip(outside, values[near], np.maximum(most, values)[near])
    values[:, field.heights < field.lowest + _SOLE] = field.values[:, field.heights < field.lowest + _SOLE]
    return replace(puppet, field=field.with_values(values))


def voted(puppet: Puppet, jury: Jury) -> Puppet:
    """For one that is not to be fitted. Drawn frames differ, and one view's are guesses, so those have no say."""
    is_rendered = jury.captures[0].body is None and not jury.captures[0].is_drawn
    return refitted(carved(puppet, jury) if is_rendered else puppet, jury)


def _colours(cloud: Cloud, bones: Array, jury: Jury) -> Array:
    """The mean colour of what each point lies on in the frames."""
    sums, totals = np.zeros_like(cloud.places), np.zeros(len(bones))
    spacing = np.sqrt(cloud.area / len(bones))
    for capture, pose in zip(jury.captures, jury.poses, strict=True):
        gaps, nearest = cKDTree(capture.cloud.places).query(posed(pose, bones, cloud.places))
        facing = dot(posed(pose * (1, 1, 1, 0), bones, cloud.normals), capture.cloud.normals[nearest])
        shares = np.maximum(facing, 0.01) / (1 + (gaps / spacing) ** 4)
        sums += shares[:, None] * capture.cloud.colours[nearest]
        totals += shares
    return sums / totals[:, None]


def _with_better_joints(skeleton: Skeleton, jury: Jury) -> Skeleton:
    """Each head at the point where its bone and its parent move most alike."""
    heads = skeleton.heads.copy()
    for bone in range(2, len(heads)):
        apart = jury.poses[:, bone] - jury.poses[:, skeleton.parents[bone]]
        form = np.einsum("fki,fkj->ij", apart, apart) / len(apart)
        heads[bone] = np.linalg.solve(form[:3, :3] + _JOINT_TRUST * np.eye(3), _JOINT_TRUST * heads[bone] - form[:3, 3])
    return replace(skeleton, heads=heads)
