"""A better puppet from its poses: every frame is more cameras on each part (Cheung, Baker and Kanade, 2003)."""

from dataclasses import replace

import numpy as np
from scipy import ndimage
from scipy.spatial import cKDTree

from recon.base.arrays import Array, dot
from recon.figure.skeleton import Skeleton, Skin
from recon.geometry.contour import contour
from recon.geometry.field import Field
from recon.geometry.filters import blurred, least_within
from recon.geometry.masks import grown, lookup, stamp
from recon.motion.capture import Capture, Cloud
from recon.motion.owning import cut_apart, reassigned
from recon.motion.pressing import outlines_of, pressed
from recon.motion.puppet import Puppet, posed
from recon.motion.skin import bound
from recon.motion.voting import Jury, between_quantiles

_VOTE = (0.65, 0.95)  # the quantiles of the frames' distances that are averaged; one badly tracked frame eats no limb
_WIDEST = (0.1, 0.45)  # the same, for the bound on what is pressed out again
_HOLLOW_SLACK = 0.4  # px by which it may be pressed back into a hollow
_WITNESSES = 2  # views that must miss a part for it to be given back
_JOIN = 1.8  # px
_THIN = 1.0  # px of radius: a part under this would be worn away by the tracker's own errors
_KEPT = 0.8  # of such a part's radius
_MOST_KEPT = 0.6  # px: a part that the vote wears further is taken for a phantom
_JOINT_TRUST = 0.02  # the squared radians of movement from which a joint's place is believed


def refitted(puppet: Puppet, jury: Jury, hollowed: Jury | None) -> Puppet:
    """The puppet with new owners, joints, colours and solid. The jury's first frame is the one at rest.

    `hollowed` has a few frames that were carved with their hollows. A figure that was fitted to one view keeps all
    but its colours, since its frames only guess at its depth.
    """
    if jury.captures[0].body is not None:
        return replace(puppet, cloud=replace(puppet.cloud, colours=_colours(puppet.cloud, puppet.bones, jury)))
    owners = reassigned(puppet, jury)
    puppet = replace(puppet, skeleton=_with_better_joints(puppet.skeleton, jury), owners=owners)
    # An artist draws each frame a little differently, and little is left that they all allow.
    field = puppet.field if jury.captures[0].is_drawn else _reshaped(puppet, jury, hollowed)
    mesh = contour(cut_apart(field, owners, puppet.skeleton, jury.poses, puppet.size))
    cloud, chosen = Cloud.on(mesh, np.zeros_like(mesh.vertices))
    whole = bound(mesh, puppet)
    skin = Skin(whole.bones[chosen], whole.weights[chosen])
    return replace(
        puppet, field=field, cloud=replace(cloud, colours=_colours(cloud, skin.bones[:, 0], jury)), skin=skin
    )


def _reshaped(puppet: Puppet, jury: Jury, hollowed: Jury | None) -> Field:
    field, widest = _voted(puppet.field, puppet.owners, jury, hollowed)
    if not (field.values[1:-1, 1:-1, 1:-1] < 0).any():  # The frames have nothing in common.
        return puppet.field
    mesh = contour(cut_apart(field, puppet.owners, puppet.skeleton, jury.poses, puppet.size))
    field = pressed(field, mesh, bound(mesh, puppet), jury.poses, outlines_of(jury))
    field = field.with_values(np.maximum(field.values, widest))
    return _filling_outlines(field, jury.captures[0])


def _voted(field: Field, owners: Array, jury: Jury, hollowed: Jury | None) -> tuple[Field, Array]:
    """The solid that most frames allow, and the distances of the widest that enough of them do."""
    near = least_within(field.values, 2) < 0
    values = np.maximum(field.values, field.cell)
    widest, distances = values.copy(), jury.distances(field.points(near), owners[near])
    values[near], widest[near] = between_quantiles(distances, *_VOTE), between_quantiles(distances, *_WIDEST)
    if hollowed is not None:
        deepest = hollowed.distances(field.points(near), owners[near]).mean(axis=0)
        values[near], widest[near] = (
            np.maximum(values[near], deepest),
            np.maximum(widest[near], deepest - _HOLLOW_SLACK),
        )
    reach = round(_THIN / field.cell) + 1
    before, after = least_within(field.values, reach), least_within(values, reach)
    lost = np.clip(after - _KEPT * np.maximum(before, -_THIN), 0, _MOST_KEPT) * (before < 0)
    values -= blurred(lost, 0.7)
    return field.with_values(values), np.minimum(values, widest)


def _filling_outlines(field: Field, rest: Capture) -> Field:
    """The field, given back what the pictures of the frame at rest show and the vote took, such as a swishing tail."""
    carved = rest.field
    lost = (carved.values < 0) & (field.values >= 0)
    kept, places, needs = field.points(field.values < 0), field.points(lost), np.zeros(int(lost.sum()), int)
    for seen in rest.observations:
        bare = seen.body & (seen.certainty == 1) & ~grown(stamp(seen.camera.project(kept)[:, :2], seen.body.shape))
        needs += lookup(bare, seen.camera.project(places)[:, :2])
    needed = np.zeros_like(lost)
    needed[lost] = needs >= min(_WITNESSES, len(rest.observations))
    if field.lowest > carved.lowest:  # A pointed foot is worn away first, and the figure stands on it.
        needed[:, np.abs(carved.heights - carved.lowest).argmin()] = True
        needed = ndimage.binary_dilation(
            needed & lost, np.ones((3, 3, 3)), round((field.lowest - carved.lowest) / field.cell), mask=lost
        )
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
