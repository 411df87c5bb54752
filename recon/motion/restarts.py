"""Getting a limb out of a wrong place, by restarts aimed at what the rest of the body leaves unexplained."""

import numpy as np

from recon.base.arrays import Array
from recon.base.kernels import helper, kernel
from recon.fit.pose_priors import Anchors
from recon.motion.descent import descend, mapped, move
from recon.motion.matching import UNMATCHED, Model, Target, Work, match_frame, match_points

RESTARTS, DRAWS = 6, 9  # of each limb; and the random numbers of each, whose uses follow
_WORST, _CLIMB, _POINT, _ELBOW, _BENDS, _AXES, _GOAL = 0, 1, 2, 3, 4, 5, 8
_MOST_JOINTS_UP = 3.2  # from the worst point, at which the fault may lie
_LIMB_SHARE = 0.4  # of all bones: what has more is no limb
_BENT_SHARE, _MOST_BEND = 0.6, 1.5  # of the restarts; radians about each axis
_STEPS = 3  # of descent for every restart; a promising one gets twice as many more
_PATIENCE = 1.5  # the cost above the best, within which it is promising


@kernel
def retry(
    model: Model, target: Target, work: Work, anchors: Anchors, pose: Array, families: Array, draws: Array
) -> None:
    """Improve `pose` in place, one limb for each row of `draws` (limbs, RESTARTS, DRAWS)."""
    most_bones = _LIMB_SHARE * len(pose)
    everything, unmatched = np.ones(len(pose), np.bool_), np.full(len(work.nearest), UNMATCHED, np.int32)
    for draw in draws:
        descend(model, target, work, anchors, pose, everything, unmatched, work.frame_costs, 0, 0.0)
        bone = model.bones[_pick(work.own_costs**2, draw[0, _WORST])]
        for _ in range(int(_MOST_JOINTS_UP * draw[0, _CLIMB])):
            if families[model.parents[bone]].sum() <= most_bones:
                bone = model.parents[bone]
        if bone < 2 or families[bone].sum() > most_bones:
            continue
        moving, start = families[bone], pose.copy()
        work.nearest[:] = UNMATCHED
        match_points(model, target, work, pose, ~moving)
        match_frame(model, target, work, ~moving, work.frame_costs)
        matches, kept, head = work.nearest.copy(), work.frame_costs.copy(), work.pivots[bone].copy()
        mine = np.flatnonzero(moving[model.bones])
        best = descend(model, target, work, anchors, pose, moving, matches, kept, 0, 0.0)
        for restart in draw:
            trial, point = start.copy(), mine[int(restart[_POINT] * len(mine))]
            own = model.bones[point]
            if restart[_BENDS] < _BENT_SHARE:
                _bend(
                    model, trial, families, own if restart[_ELBOW] < 0.5 or own == bone else model.parents[own], restart
                )
            _aim(model, target, trial, moving, head, point, kept, restart[_GOAL])
            cost = descend(model, target, work, anchors, trial, moving, matches, kept, _STEPS, 0.0)
            if cost < best + _PATIENCE:
                cost = descend(model, target, work, anchors, trial, moving, matches, kept, 2 * _STEPS, 0.0)
            if cost < best:
                best, pose[:] = cost, trial


@helper
def _bend(model: Model, pose: Array, families: Array, bone: int, draw: Array) -> None:
    by, head = np.zeros(6), np.zeros(3)
    for axis in range(3):
        by[axis], head[axis] = _MOST_BEND * (2 * draw[_AXES + axis] - 1), mapped(pose, bone, axis, model.heads[bone])
    for child in range(len(pose)):
        if families[bone, child]:
            move(pose, child, head, by)


@helper
def _aim(
    model: Model, target: Target, pose: Array, moving: Array, head: Array, point: int, wants: Array, draw: float
) -> None:
    """Turn a limb about its `head` until `point` lies towards a point in reach that `wants` explaining."""
    arm, goal, by, chances = np.zeros(3), np.zeros(3), np.zeros(6), np.empty(len(wants))
    for axis in range(3):
        arm[axis] = mapped(pose, model.bones[point], axis, model.places[point]) - head[axis]
    reach = np.sqrt(arm[0] ** 2 + arm[1] ** 2 + arm[2] ** 2)
    for at in range(len(wants)):
        apart = 0.0
        for axis in range(3):
            apart += (target.places[axis, at] - head[axis]) ** 2
        chances[at] = wants[at] ** 4 / (1 + ((np.sqrt(apart) - reach) / target.spacing) ** 4)
    chosen = _pick(chances, draw)
    for axis in range(3):
        goal[axis] = target.places[axis, chosen] - head[axis]
    for axis in range(3):
        by[axis] = arm[(axis + 1) % 3] * goal[(axis + 2) % 3] - arm[(axis + 2) % 3] * goal[(axis + 1) % 3]
    sine = np.sqrt(by[0] ** 2 + by[1] ** 2 + by[2] ** 2) + 1e-12
    angle = np.arctan2(sine, arm[0] * goal[0] + arm[1] * goal[1] + arm[2] * goal[2])
    for axis in range(3):
        by[axis] *= angle / sine
    for bone in range(len(pose)):
        if moving[bone]:
            move(pose, bone, head, by)


@helper
def _pick(chances: Array, draw: float) -> int:
    left = draw * chances.sum()
    for number in range(len(chances)):
        left -= chances[number]
        if left < 0:
            return number
    return 0
