"""The poses of a drawn walk. Its views disagree by more than its legs are thick, so a free search would maul it.

The side views give each frame's stride and the front views its bob. An outline from the side does not show which foot
leads, so the strides are made to alternate. Knees and arms follow the stride, as they do in any walk.
"""

from collections.abc import Sequence
from dataclasses import replace
from itertools import combinations

import numpy as np
from scipy import ndimage

from recon.base.arrays import Array
from recon.figure.skeleton import HIPS, Skeleton
from recon.figure.skinning import posed
from recon.finish.rig.posing import about
from recon.finish.rig.rigging import spread
from recon.fit.pose import moved_at_joints
from recon.geometry.masks import bounds, width_at_bottom
from recon.motion.template import Template
from recon.observe.observation import Observation

_SQUARE_ON = 0.9  # the least cosine between a view and the side or front that it stands for
_FEET = 0.5  # of a leg's length: the height up to which the feet's span is measured
_LEAST_STRIDE, _LONGEST_STRIDE = 8.0, 40.0  # degrees, for each foot in turn
_HIDDEN_REACH = 0.15  # of a leg's length: just more than the least stride
_KNEE, _ARMS = 0.8, 0.8  # of the stride: by which the trailing knee bends, and the arms swing
_PASSING_KNEE = 1.0  # of the longest stride: by which the knee bends that swings past the other

Pictures = Sequence[Observation]


def walked(skeleton: Skeleton, rest: Pictures, steps: Sequence[Pictures], rest_step: int | None) -> list[Array]:
    """The pose for each step of a loop; none if it is no walk. `rest_step` is one that shows the frame at rest."""
    if not any(abs(seen.camera.right[2]) > _SQUARE_ON for seen in rest):
        return []
    hip, ankle = (float(skeleton.heads[skeleton.names.index(name), 1]) for name in ("LeftUpperLeg", "LeftFoot"))
    spans = np.array([_span(pictures, _FEET * hip) for pictures in (rest, *steps)])
    reaches = (spans[1:] - spans.min()) / 2
    if len(steps) == 3 and rest_step == 1:  # Step, stand and step is a walk, though a skirt may hide how long a one.
        reaches = np.maximum(reaches, _HIDDEN_REACH * hip) * (1, 0, 1)
    strides = _stride_for(reaches, hip)
    if (leads := _alternating(strides)) is None:
        return []
    at_rest = _stride_of(skeleton)
    if rest_step is not None and min(strides[rest_step], abs(at_rest)) > _LEAST_STRIDE:
        leads *= leads[rest_step] * int(np.sign(at_rest))
    elif (leads * [_lead(pictures) for pictures in steps]).sum() < 0:
        leads = -leads
    # A side view is drawn a little from the front, which lengthens one of the two strides and shortens the other.
    left, right = (reaches[leads == lead].max() for lead in (1, -1))
    reaches *= (left + right) / 2 / np.where(leads > 0, left, right)
    swings = leads * _stride_for(reaches, max(hip - ankle, 1.0))
    passing = np.sign(np.roll(swings, -1) - np.roll(swings, 1)) * (swings.max() - np.abs(swings)) * (len(steps) > 4)
    drops = [_top(pictures) - _top(rest) for pictures in steps]
    return [_pose(skeleton, *own) for own in zip(leads * reaches, swings, passing, drops, strict=True)]


def as_walker(template: Template) -> Template:
    """A stub of a leg may have been taken for part of the trunk. Where it stands apart from the other, it is a leg."""
    skeleton, field, owners = template.skeleton, template.field, template.owners.copy()
    is_low = (field.values < 0) & (field.heights < skeleton.heads[HIPS, 1])[:, None]
    pieces = ndimage.label(is_low, np.stack([np.zeros((3, 3)), np.ones((3, 3)), np.zeros((3, 3))], axis=1))[0]
    across = np.zeros(pieces.shape)
    across[is_low] = field.points(is_low)[:, 0] - skeleton.heads[HIPS, 0]
    for side, sign in (("Left", 1), ("Right", -1)):
        is_leg = is_low & (owners == HIPS) & ~np.isin(pieces, pieces[sign * across < 0])
        owners[is_leg] = skeleton.names.index(f"{side}LowerLeg")
    return replace(template, owners=spread(owners * (field.values < 0)), is_walker=True)


def _stride_for(reaches: Array, leg: float) -> Array:
    """The degrees by which a leg of that length swings to reach so many px."""
    strides: Array = np.degrees(np.arcsin(np.minimum(reaches / leg, 1))).clip(0, _LONGEST_STRIDE)
    return strides


def _span(pictures: Pictures, height: float) -> float:
    """From heel to toe, in px, as the side views have it."""
    sides = [seen for seen in pictures if abs(seen.camera.right[2]) > _SQUARE_ON]
    return float(np.mean([width_at_bottom(seen.body, max(round(height), 2)) for seen in sides]))


def _top(pictures: Pictures) -> float:
    """The rows from the pivot down to the top of the head."""
    return float(np.mean([bounds(seen.body)[1] - seen.camera.pivot[1] for seen in pictures]))


def _lead(pictures: Pictures) -> float:
    """Positive if the left foot leads. From the front or the back, the nearer foot is drawn lower."""
    total = 0.0
    for seen in (seen for seen in pictures if abs(seen.camera.right[0]) > _SQUARE_ON):
        halves = np.split(seen.body, [round(seen.camera.pivot[0])], axis=1)
        total += bounds(halves[1])[3] - bounds(halves[0])[3] if all(half.any() for half in halves) else 0
    return total


def _alternating(strides: Array) -> Array | None:
    """1 where the left foot leads and -1 where the right does: each once in the loop, changing over most smoothly."""
    steps = np.arange(len(strides))
    options = [np.where((start <= steps) & (steps < end), 1, -1) for start, end in combinations(steps, 2)]
    least = max(_LEAST_STRIDE, strides.max() / 3)
    options = [leads for leads in options if min((leads * strides).max(), (-leads * strides).max()) >= least]

    def jerk(leads: Array) -> float:
        swings = leads * strides
        return float(np.square(swings - np.roll(swings, 1)).sum() + (swings.sum() ** 2) / len(swings))

    return min(options, key=jerk, default=None)


def _stride_of(skeleton: Skeleton) -> float:
    """The degrees by which the left leg is swung forward at rest, and the right one back."""
    heads = dict(zip(skeleton.names, skeleton.heads, strict=True))
    (_, left_y, left_z), (_, right_y, right_z) = (
        heads[f"{side}Foot"] - heads[f"{side}UpperLeg"] for side in ("Left", "Right")
    )
    return float(np.degrees(np.arctan2(left_z, -left_y) - np.arctan2(right_z, -right_y)) / 2)


def _pose(skeleton: Skeleton, reach: float, swing: float, passing: float, drop: float) -> Array:
    """For the left leg: the px and the degrees by which it leads, and those by which it is lifted. `drop` is in px."""
    count, at_rest, degrees = len(skeleton.names), _stride_of(skeleton), dict[str, float]()
    for side, sign in (("Left", 1), ("Right", -1)):
        knee = _KNEE * max(-sign * swing, 0) + _PASSING_KNEE * max(sign * passing, 0)
        thigh = sign * (at_rest - swing) - knee / 2  # A turn about +X swings a limb back.
        degrees |= {f"{side}UpperLeg": thigh, f"{side}LowerLeg": knee, f"{side}Foot": -(thigh + knee) / 2}
        degrees[f"{side}UpperArm"] = sign * _ARMS * swing
    turns = np.array([about(0, degrees.get(name, 0.0)) for name in skeleton.names])
    pose = moved_at_joints(
        np.tile(np.eye(3, 4), (count, 1, 1)), np.array(skeleton.parents), skeleton.heads, turns, np.zeros((count, 3))
    )
    feet = np.array([skeleton.names.index(f"{side}Foot") for side in ("Left", "Right")])
    ahead = posed(pose, feet, skeleton.heads[feet])[:, 2]
    short = max(abs(reach) - np.sign(reach) * (ahead[0] - ahead[1]) / 2, 0)
    for side, sign in (("Left", 1), ("Right", -1)):  # A stub of a leg is drawn sliding further than it could swing.
        pose[skeleton.family(skeleton.names.index(f"{side}UpperLeg")), 2, 3] += sign * np.sign(reach) * short
    pose[HIPS:, 1, 3] -= min(drop, float((posed(pose, feet, skeleton.heads[feet]) - skeleton.heads[feet])[:, 1].min()))
    return pose
