"""The pose in which a mesh is stored: with its limbs apart, or in the T-pose that engines want of a person."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from scipy.spatial import cKDTree
from scipy.spatial.transform import Rotation

from recon.base.arrays import Array, dot, length, unit
from recon.figure.skeleton import HELD, HIPS, Skeleton
from recon.figure.skinning import posed
from recon.finish.rig.cutting import Rigged, parted
from recon.finish.rig.posing import Poses, about, arc
from recon.finish.rig.rigging import Rigging
from recon.finish.rig.skinning import bones_under
from recon.geometry.contour import contour
from recon.settings.groups import RigOptions

_X, _Y, _Z = np.eye(3)
_SIDES = (("Left", 1.0), ("Right", -1.0))
# Degrees by which a bone may stay as it was drawn. Each is well within what Unity takes for a T-pose.
_SPINE_SLACK, _SHOULDER_SLACK, _LEG_SLACK = 10.0, 14.0, 1.0
_BENT = 25.0  # degrees from which an elbow shows which way it bends
_STRADDLES = (3.0, 8.0, 13.0)  # degrees: thick legs need more room than Unity's own three, and it allows fifteen more
_SPREADS = {"UpperArm": (0.0, 8.0, 16.0, 24.0), "UpperLeg": (0.0, 4.0, 8.0)}  # degrees, that a limb is tried at
_CLEAR = 0.02  # of the figure's size: how far a limb should be from all else
_ROOT = 0.12  # of the same, round its joint, where it cannot be
_AS_CLEAR = 1.2  # times the fewest points that are too near: the first pose with no more will do
_SLACK, _HELD_SLACK = 0.02, 0.1  # and the share of its points that may be too near besides: of a limb, and of a weapon
_ARMPIT = 0.13  # of the figure's size: twice the distance from the shoulder at which a cut ends
_POINTS = 6000


def with_bind_pose(rigging: Rigged, options: RigOptions) -> Rigged:
    """A person's rigging with the skeleton's `bind`, and any slits that this needs."""
    stays = options.style == "voxel" or options.is_one_mesh  # Cubes are to stand upright at rest.
    if rigging.skeleton.kind != "humanoid" or (stays and not options.is_t_pose):
        return rigging
    stretch = np.array([1, options.pixel_aspect, 1])
    binder = _Binder(rigging, stretch)
    pose = binder.t_pose() if options.is_t_pose else binder.limbs_apart()
    if np.allclose(pose, rigging.rest):
        return rigging
    bind = pose * (*stretch, 1) / stretch[:, None]
    if options.is_t_pose:
        rigging = parted(with_free_arms(rigging), bind[None])
    return replace(rigging, skeleton=replace(rigging.skeleton, bind=bind))


def with_free_arms(rigging: Rigged) -> Rigged:
    """Cut from all that they touch, up to the armpits."""
    poses = swung_arms(rigging.skeleton)
    return parted(rigging, np.array(poses), _ARMPIT) if poses else rigging


def swung_arms(skeleton: Skeleton) -> list[Array]:
    """Poses that take each arm away from all that it touches, but for its shoulder."""
    found = []
    for bone in (bone for bone, name in enumerate(skeleton.names) if name.endswith("UpperArm")):
        poses = Poses(skeleton, np.zeros((1, 3)))
        poses.turn(bone, about(2, 180))
        found.append(poses.maps[0])
    return found


class _Binder:
    """It works in square pixels, since stretched ones would shear a bone."""

    def __init__(self, rigging: Rigging, stretch: Array) -> None:
        mesh, self.size = contour(rigging.field), rigging.size
        bones, step = bones_under(mesh, rigging), len(mesh.vertices) // _POINTS + 1
        bones = mesh.smoothed(np.eye(len(rigging.rest))[bones], 3).argmax(axis=1)
        self.points, self.bones, self.joined = stretch * mesh.vertices[::step], bones[::step], bones[mesh.edges]
        self.skeleton = replace(rigging.skeleton, heads=stretch * rigging.skeleton.heads)
        self.poses, self.bone = Poses(self.skeleton, np.zeros((1, 3))), self.skeleton.names.index

    def limbs_apart(self) -> Array:
        """As drawn, but with each limb that is free moved out just far enough to be clear."""
        for side, sign in _SIDES:
            for name, spreads in _SPREADS.items():
                if self._is_free(upper := self.bone(side + name)):
                    self._clearest(upper, [about(2, sign * degrees) for degrees in spreads])
            self.poses.level(self.bone(f"{side}Foot"))
        return self._grounded()

    def t_pose(self) -> Array:
        self._aim("Hips", "Spine", _Y, _SPINE_SLACK)
        self._roll("Hips", _Y, self._span("RightUpperLeg", "LeftUpperLeg"), _X)
        self._aim("Spine", "Chest", _Y, _SPINE_SLACK)
        self._aim("Chest", "Neck", _Y, _SPINE_SLACK)
        self._roll("Chest", _Y, self._span("RightUpperArm", "LeftUpperArm"), _X)
        self._aim("Neck", "Head", _Y, 2 * _SPINE_SLACK)
        self.poses.level(self.bone("Head"))
        for side, sign in _SIDES:
            self._aim(f"{side}Shoulder", f"{side}UpperArm", sign * _X, _SHOULDER_SLACK)
            self._aim(f"{side}UpperArm", f"{side}LowerArm", sign * _X)
            forearm = unit(self._span(f"{side}LowerArm", f"{side}Hand"))
            if sign * forearm[0] < np.cos(np.radians(_BENT)):  # An elbow of the T-pose bends forward.
                self._roll(f"{side}UpperArm", _X, forearm, _Z)
            self._aim(f"{side}LowerArm", f"{side}Hand", sign * _X)
            self._aim(f"{side}UpperLeg", f"{side}LowerLeg", -_Y, _LEG_SLACK)
            self._aim(f"{side}LowerLeg", f"{side}Foot", -_Y, _LEG_SLACK)
        for side, sign in _SIDES:
            self._clearest(self.bone(f"{side}UpperLeg"), [about(2, sign * degrees) for degrees in _STRADDLES])
            self.poses.level(self.bone(f"{side}Foot"))
            self._roll(f"{side}Foot", _Y, self._span(f"{side}Foot", f"{side}Toes"), _Z)
        quarters = [np.eye(3), *(about(axis, degrees) for axis in (1, 2) for degrees in (90, -90))]
        for bone in (bone for bone, name in enumerate(self.skeleton.names) if name.endswith(HELD)):
            # It turns only if it hangs by the hand alone, and so is no part of the arm.
            if np.isin(self.joined[self.joined[:, 0] == bone, 1], (bone, self.skeleton.parents[bone])).all():
                self._clearest(bone, quarters, _HELD_SLACK)
        pose = self._grounded()
        pose[HIPS:, :, 3] -= self.poses.places[0, HIPS] * (1, 0, 1)
        return pose

    def _span(self, start: str, end: str) -> Array:
        found: Array = self.poses.places[0, self.bone(end)] - self.poses.places[0, self.bone(start)]
        return found

    def _aim(self, bone: str, child: str, towards: Array, slack: float = 0.0) -> None:
        self.poses.turn(bone, arc(self._span(bone, child), towards, slack))

    def _roll(self, bone: str, axis: Array, pointer: Array, towards: Array) -> None:
        """Turn a bone about `axis` until `pointer` lies on the side of `towards`."""
        pointer = pointer - dot(pointer, axis) * axis
        angle = np.arctan2(dot(np.cross(pointer, towards), axis), dot(pointer, towards))
        self.poses.turn(bone, Rotation.from_rotvec(angle * axis).as_matrix())

    def _is_free(self, upper: int) -> bool:
        """Whether all of a limb past its first bone is joined to nothing but that limb."""
        is_limb = self.skeleton.families[upper]
        ones, others = self.joined.T
        return not (is_limb[ones] & (ones != upper) & ~is_limb[others]).any()

    def _clearest(self, bone: int, turns: Sequence[Array], slack: float = _SLACK) -> None:
        """Turn a bone by the first of `turns` that takes its family about as clear of the rest as any does."""
        places, head = posed(self.poses.maps[0], self.bones, self.points), self.poses.places[0, bone]
        is_mine = self.skeleton.families[bone][self.bones]
        mine, others = places[is_mine & (length(places - head) > _ROOT * self.size)] - head, cKDTree(places[~is_mine])
        near = [(others.query(head + mine @ turn.T)[0] < _CLEAR * self.size).sum() for turn in turns]
        enough = _AS_CLEAR * min(near) + slack * len(mine)
        self.poses.turn(bone, next(turn for turn, count in zip(turns, near, strict=True) if count <= enough))

    def _grounded(self) -> Array:
        """The pose so far, with the body as low as it was drawn. What it holds may reach lower."""
        pose: Array = self.poses.maps[0]
        is_body = ~np.array([name.endswith(HELD) for name in self.skeleton.names])[self.bones]
        pose[HIPS:, 1, 3] += self.points[is_body, 1].min() - posed(pose, self.bones, self.points)[is_body, 1].min()
        return pose
