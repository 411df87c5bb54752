"""Descending the loss in one frame's pose. Each joint turns, and gives a little, with all that hangs from it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
from scipy.spatial.transform import Rotation

from recon.base.arrays import Array
from recon.base.kernels import kernel
from recon.figure.figure import Gradient
from recon.figure.skeleton import HIPS
from recon.figure.skinning import SkinnedFigure, posed
from recon.fit.loss import Loss
from recon.fit.pose_priors import Anchors, Masses, anchors_cost, joints_cost
from recon.fit.problem import Problem
from recon.fit.solver import Adam
from recon.fit.terms.colour import Colour
from recon.fit.terms.ground import Ground
from recon.fit.terms.outline import Outline
from recon.observe.observation import Observation

_TURN_STEP, _GIVE_STEP = 0.15, 0.06  # px: the longest steps, at the end of a bone's lever and at its joint
_SHORTEST_LEVER = 3.0  # px
_JOINTS, _ANCHORS = 0.1, 0.1  # the weights of the pose's priors
# Of a still's weights. Paint that is known from many frames is better evidence, and pins a limb's twist.
_TERMS: dict[object, float] = {Outline: 1.0, Colour: 2.5, Ground: 0.3}
_VIEWS_A_STEP = 4


@dataclass(frozen=True, eq=False)
class Frame:
    """What a pose is fitted to."""

    observations: Sequence[Observation]
    floor: float
    anchors: Anchors

    def reduced(self, step: int) -> "Frame":
        anchors = Anchors(scaled_poses(self.anchors.poses, 1 / step), self.anchors.holds)
        return Frame([seen.reduced(step) for seen in self.observations], self.floor / step, anchors)


def scaled_poses(poses: Array, factor: float) -> Array:
    """For a figure that is so many times as large."""
    scaled: Array = poses * (1, 1, 1, factor)
    return scaled


class PoseSolver:
    def __init__(self, problem: Problem, masses: Masses, frame: Frame, pose: Array) -> None:
        """`problem` is that of the frame at rest."""
        self.pose, self._masses, self._anchors = pose, masses, frame.anchors
        self._problem = replace(problem, observations=frame.observations, floor=frame.floor, shadows=None)
        self._area = float(np.mean([seen.coverage.sum() for seen in frame.observations]))
        self._turn_steps = _TURN_STEP / np.maximum(masses.levers, _SHORTEST_LEVER)[:, None]
        self._turning, self._giving, self._steps = Adam(), Adam(), 0

    def begin_round(self, figure: SkinnedFigure, side: float) -> None:
        self._loss = Loss(self._problem, figure.posed(self.pose), side, shares=_TERMS)

    def step(self, figure: SkinnedFigure, rate: float) -> tuple[Gradient, Array]:
        """Improve `pose` by that share of the longest steps. Gives the derivatives by the figure and its weights."""
        count, moved = len(self._problem.observations), figure.posed(self.pose)
        turns = -(-count // _VIEWS_A_STEP)
        gradient = self._loss.part(moved, range(self._steps % turns, count, turns), turns)[1]
        by_vertices, by_pose, by_weights = figure.pull_back(self.pose, gradient.by_vertices(moved))
        self._steps += 1
        if rate:
            self._move(by_pose, rate)
        at_rest = replace(
            Gradient.zero(figure.rest), vertices=by_vertices, albedo=gradient.albedo, light=gradient.light
        )
        return at_rest, by_weights

    def _move(self, by_pose: Array, rate: float) -> None:
        pose, skeleton, (by_joints, by_anchors) = self.pose, self._masses.skeleton, np.zeros((2, *by_pose.shape))
        joints_cost(self._masses, pose, by_joints)
        anchors_cost(self._masses, self._anchors, pose, by_anchors)
        by_pose = by_pose + self._area * (_JOINTS * by_joints + _ANCHORS * by_anchors)
        heads = posed(pose, np.arange(len(pose)), skeleton.heads)
        by_turns, by_shifts = by_joint(pose, by_pose, heads, skeleton.families)
        turns = Rotation.from_rotvec(-rate * self._turn_steps * self._turning.direction(by_turns)).as_matrix()
        shifts = -rate * _GIVE_STEP * self._giving.direction(by_shifts)
        self.pose = moved_at_joints(pose, np.array(skeleton.parents), heads, turns, shifts)


def by_joint(pose: Array, by_pose: Array, heads: Array, families: Array) -> tuple[Array, Array]:
    """The derivatives by a turn of each bone's family about its posed head, and by a shift of it."""
    moments, forces = np.cross(pose, by_pose, axis=1).sum(axis=2), by_pose[..., 3]
    moments, forces = (np.einsum("bc,ck->bk", families, values) for values in (moments, forces))
    return moments - np.cross(heads, forces), forces


@kernel
def moved_at_joints(pose: Array, parents: Array, heads: Array, turns: Array, shifts: Array) -> Array:
    """The pose with each family turned about its head and shifted. The root stays."""
    changes, moved = np.zeros(pose.shape), pose.copy()
    for axis in range(3):
        changes[0, axis, axis] = 1
    for bone in range(HIPS, len(pose)):
        parent = parents[bone]
        for row in range(3):
            changes[bone, row, 3] = changes[parent, row, 3]
            for inner in range(3):
                changes[bone, row, 3] += changes[parent, row, inner] * (heads[bone, inner] + shifts[bone, inner])
                for column in range(3):
                    entry = changes[parent, row, inner] * turns[bone, inner, column]
                    changes[bone, row, column] += entry
                    changes[bone, row, 3] -= entry * heads[bone, column]
            for column in range(4):
                moved[bone, row, column] = changes[bone, row, 3] * (column == 3)
                for inner in range(3):
                    moved[bone, row, column] += changes[bone, row, inner] * pose[bone, inner, column]
    return moved
