"""A better template from its poses."""

from dataclasses import replace

import numpy as np
from scipy.spatial import cKDTree

from recon.base.arrays import Array, dot
from recon.figure.skeleton import Skeleton, Skin
from recon.figure.skinning import posed
from recon.finish.rig.cutting import cut_apart, webs_of
from recon.finish.rig.skinning import bound
from recon.geometry.contour import contour
from recon.geometry.filters import least_within
from recon.motion.keyframes import Keyframes
from recon.motion.owning import reassigned
from recon.motion.scan import Cloud
from recon.motion.template import Template

_VOTE = 0.85  # the quantile of the frames' distances; one badly tracked frame eats no limb
_ASTRAY = 0.75  # px by which a usual pose is off, and which are therefore not carved
_WEAR, _REACH = 0.5, 3.0  # the share of its radius that a part may lose; and the px within which that is measured
_SOLE = 1.0  # px, that are kept for it to stand on
_JOINT_TRUST = 0.02  # the squared radians of movement from which a joint's place is believed


def rebound(template: Template, keyframes: Keyframes) -> Template:
    """With new owners and joints. A figure that was fitted to one view keeps its own, since its depth is a guess."""
    if keyframes.scans[0].body is not None:
        return template
    skeleton = _with_better_joints(template.skeleton, keyframes)
    template = replace(template, skeleton=skeleton, owners=reassigned(template, keyframes))
    return replace(template, webs=webs_of(template, keyframes.poses, keyframes.is_solid))


def refitted(template: Template, keyframes: Keyframes) -> Template:
    """Rebound, and with new points to search poses by. The keyframes' first frame is the one at rest."""
    template = rebound(template, keyframes)
    cloud, skin = template.cloud, template.skin
    if keyframes.scans[0].body is None:
        mesh = contour(cut_apart(template, keyframes.poses))
        cloud, chosen = Cloud.on(mesh, np.zeros_like(mesh.vertices))
        whole = bound(mesh, template)
        skin = Skin(whole.bones[chosen], whole.weights[chosen])
    return replace(template, cloud=replace(cloud, colours=_colours(cloud, skin.bones[:, 0], keyframes)), skin=skin)


def carved(template: Template, keyframes: Keyframes) -> Template:
    """Less what most frames leave out. Each is more cameras on each part (Cheung, Baker and Kanade, 2003)."""
    field, near = template.field, least_within(template.field.values, 2) < 0
    outside = np.quantile(keyframes.distances(field.points(near), template.owners[near]), _VOTE, axis=0) - _ASTRAY
    # Every error of tracking takes some off, so a part may lose only a share of its own thickness.
    most = field.values - _WEAR * least_within(field.values, round(_REACH / field.cell))
    values = field.values.copy()
    values[near] = np.clip(outside, values[near], np.maximum(most, values)[near])
    values[:, field.heights < field.lowest + _SOLE] = field.values[:, field.heights < field.lowest + _SOLE]
    return replace(template, field=field.with_values(values))


def voted(template: Template, keyframes: Keyframes) -> Template:
    """For one that is not to be fitted. Drawn frames differ, and one view's are guesses, so those have no say."""
    is_rendered = keyframes.scans[0].body is None and not keyframes.scans[0].is_drawn
    return refitted(carved(template, keyframes) if is_rendered else template, keyframes)


def _colours(cloud: Cloud, bones: Array, keyframes: Keyframes) -> Array:
    """The mean colour of what each point lies on in the frames."""
    sums, totals = np.zeros_like(cloud.places), np.zeros(len(bones))
    spacing = np.sqrt(cloud.area / len(bones))
    for scan, pose in zip(keyframes.scans, keyframes.poses, strict=True):
        gaps, nearest = cKDTree(scan.cloud.places).query(posed(pose, bones, cloud.places))
        facing = dot(posed(pose * (1, 1, 1, 0), bones, cloud.normals), scan.cloud.normals[nearest])
        shares = np.maximum(facing, 0.01) / (1 + (gaps / spacing) ** 4)
        sums += shares[:, None] * scan.cloud.colours[nearest]
        totals += shares
    return sums / totals[:, None]


def _with_better_joints(skeleton: Skeleton, keyframes: Keyframes) -> Skeleton:
    """Each head at the point where its bone and its parent move most alike."""
    heads = skeleton.heads.copy()
    for bone in range(2, len(heads)):
        apart = keyframes.poses[:, bone] - keyframes.poses[:, skeleton.parents[bone]]
        form = np.einsum("fki,fkj->ij", apart, apart) / len(apart)
        heads[bone] = np.linalg.solve(form[:3, :3] + _JOINT_TRUST * np.eye(3), _JOINT_TRUST * heads[bone] - form[:3, 3])
    return replace(skeleton, heads=heads)
