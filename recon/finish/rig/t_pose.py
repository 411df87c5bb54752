"""The T-pose in which engines want a humanoid bound, and the axes in which they want each bone."""

import numpy as np
from scipy.spatial.transform import Rotation

from recon.base.arrays import Array, dot, length, unit
from recon.figure.skeleton import Skeleton
from recon.finish.rig.posing import Poses, about, arc

_X, _Y, _Z = np.eye(3)
# Degrees by which a bone may stay as it was drawn. Each is well within what Unity takes for a T-pose.
_SPINE_SLACK, _SHOULDER_SLACK = 10.0, 14.0
_BENT = 25.0  # degrees from which an elbow shows which way it bends


def t_pose(skeleton: Skeleton, straddle: float) -> Array:
    """(bones, 3, 4): each bone's map from rest to the T-pose, ungrounded, with the legs `straddle` degrees out."""
    poses = Poses(skeleton, np.zeros((1, 3)))

    def span(start: str, end: str) -> Array:
        found: Array = poses.places[0, skeleton.names.index(end)] - poses.places[0, skeleton.names.index(start)]
        return found

    def aim(bone: str, child: str, towards: Array, slack: float = 0.0) -> None:
        poses.turn(bone, arc(span(bone, child), towards, slack))

    def roll(bone: str, axis: Array, pointer: Array, towards: Array) -> None:
        """Turn a bone about `axis` until `pointer` lies on the side of `towards`."""
        pointer = pointer - dot(pointer, axis) * axis
        angle = np.arctan2(dot(np.cross(pointer, towards), axis), dot(pointer, towards))
        poses.turn(bone, Rotation.from_rotvec(angle * axis).as_matrix())

    aim("Hips", "Spine", _Y, _SPINE_SLACK)
    roll("Hips", _Y, span("RightUpperLeg", "LeftUpperLeg"), _X)
    aim("Spine", "Chest", _Y, _SPINE_SLACK)
    aim("Chest", "Neck", _Y, _SPINE_SLACK)
    roll("Chest", _Y, span("RightUpperArm", "LeftUpperArm"), _X)
    aim("Neck", "Head", _Y, 2 * _SPINE_SLACK)
    poses.level(skeleton.names.index("Head"))
    for side, sign in (("Left", 1.0), ("Right", -1.0)):
        aim(f"{side}Shoulder", f"{side}UpperArm", sign * _X, _SHOULDER_SLACK)
        aim(f"{side}UpperArm", f"{side}LowerArm", sign * _X)
        forearm = unit(span(f"{side}LowerArm", f"{side}Hand"))
        if sign * forearm[0] < np.cos(np.radians(_BENT)):  # An elbow of the T-pose bends forward.
            roll(f"{side}UpperArm", _X, forearm, _Z)
        aim(f"{side}LowerArm", f"{side}Hand", sign * _X)
        down = about(2, sign * straddle) @ -_Y
        aim(f"{side}UpperLeg", f"{side}LowerLeg", down)
        aim(f"{side}LowerLeg", f"{side}Foot", down)
        poses.level(skeleton.names.index(f"{side}Foot"))
        roll(f"{side}Foot", _Y, span(f"{side}Foot", f"{side}Toes"), _Z)
    turns = poses.turns[0]
    shifts = poses.places[0] - np.einsum("bij,bj->bi", turns, skeleton.heads)
    shifts[1:] -= poses.places[0, 1] * (1, 0, 1)
    return np.concatenate([turns, shifts[..., None]], axis=2)


def bone_axes(skeleton: Skeleton) -> Array:
    """(bones, 3, 3): each bone's own X, Y and Z as columns. Y points at its first child, or else goes on as it came."""
    axes = np.tile(np.eye(3), (len(skeleton.names), 1, 1))
    for bone in range(1, len(axes)):
        spans = [skeleton.offsets[child] for child, parent in enumerate(skeleton.parents) if parent == bone]
        is_hand = skeleton.names[bone].endswith("Hand")  # What it holds lies in it, and not beyond it.
        along = skeleton.offsets[bone] if is_hand or not spans else spans[0]
        if length(along) > 0:
            axes[bone] = arc(_Y, along)
    return axes
