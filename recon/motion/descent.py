"""Gauss-Newton on a pose. Each bone is a free rigid body, tied to its parent by a spring.

So a point moves one bone only, and the equations form a tree that is solved from its leaves in linear time.
A pose is (bones, 3, 4): each bone's map from rest to the frame.
"""

import numpy as np

from recon.base.arrays import Array
from recon.base.kernels import helper, kernel
from recon.fit.pose_priors import BREAKING, STEADY, Anchors
from recon.motion.matching import UNMATCHED, Model, Target, Work, add_point, match_frame, match_points
from recon.motion.rims import match_rims

_DAMPING = 1e-3
_OVERSHOOT = 1.5  # Matches lag behind a moving limb, so each step is taken this much further.
_FADING = 0.4  # of the rigidity, that is left after each step
_RIGID_LINK = 0.02  # of the rigidity, that also holds a joint together


@kernel
def descend_all(
    model: Model, target: Target, work: Work, anchors: Anchors, pose: Array, steps: int, rigidity: float
) -> float:
    """`descend`, with every bone moving."""
    everything, unmatched = np.ones(len(pose), np.bool_), np.full(len(work.nearest), UNMATCHED, np.int32)
    return descend(model, target, work, anchors, pose, everything, unmatched, work.frame_costs, steps, rigidity)


@helper
def descend(
    model: Model,
    target: Target,
    work: Work,
    anchors: Anchors,
    pose: Array,
    moving: Array,
    matches: Array,
    kept: Array,
    steps: int,
    rigidity: float,
) -> float:
    """Improve the `moving` bones of `pose` in place, and return its cost, less that of the others' joints and anchors.

    `matches` and `kept` are the frame's points' matches and costs with the other bones alone. `rigidity` makes the
    joints stiff at first, and fades.
    """
    cost = 0.0
    for step in range(steps + 1):
        work.blocks.fill(0)
        work.couplings.fill(0)
        for bone in range(len(pose)):
            for axis in range(3):
                work.pivots[bone, axis] = mapped(pose, bone, axis, model.heads[bone])
        for at in range(len(matches)):
            work.nearest[at] = matches[at]
        match_points(model, target, work, pose, moving)
        match_frame(model, target, work, moving, kept)
        cost = work.own_costs.sum() + work.frame_costs.sum() + _hold(model, work, anchors, pose, moving)
        cost += match_rims(model, target, work) + _join(
            model, work, pose, moving, rigidity * _FADING**step, target.noise
        )
        if step < steps:
            _step(model, work, pose, moving)
    return cost


@helper
def mapped(pose: Array, bone: int, axis: int, point: Array) -> float:
    """One coordinate of a point that a bone carries."""
    return float(
        pose[bone, axis, 0] * point[0]
        + pose[bone, axis, 1] * point[1]
        + pose[bone, axis, 2] * point[2]
        + pose[bone, axis, 3]
    )


@helper
def _hold(model: Model, work: Work, anchors: Anchors, pose: Array, moving: Array) -> float:
    """The cost grows as the distance does, so a bone is free anywhere between two anchors, and still if they are."""
    cost, here, gaps = 0.0, work.vectors[:4], work.vectors[4:]
    for anchor in range(len(anchors.poses)):
        there = anchors.poses[anchor]
        for bone in range(1, len(pose)):
            if not (moving[bone] and anchors.holds[anchor, bone]):
                continue
            apart = STEADY**2
            for probe in range(4):
                for axis in range(3):
                    place = mapped(pose, bone, axis, model.probes[bone, probe])
                    gaps[probe, axis] = mapped(there, bone, axis, model.probes[bone, probe]) - place
                    here[probe, axis] = place - work.pivots[bone, axis]
                    apart += gaps[probe, axis] ** 2 / 4
            hold, apart = anchors.holds[anchor, bone] * model.masses[bone], np.sqrt(apart)
            cost += hold * apart
            for probe in range(4):
                x, y, z = here[probe, 0], here[probe, 1], here[probe, 2]
                add_point(work.blocks, bone, x, y, z, gaps[probe, 0], gaps[probe, 1], gaps[probe, 2], hold / apart / 8)
    return cost


@helper
def _join(model: Model, work: Work, pose: Array, moving: Array, rigidity: float, noise: float) -> float:
    """Add each joint's springs: one that keeps it together, and one that draws it to its angle at rest."""
    cost, blocks, couplings = 0.0, work.blocks, work.couplings
    gap, arm, angles = work.vectors[0], work.vectors[1], work.vectors[2]
    turn, form = work.vectors[3:6], work.vectors[6:]
    for bone in range(2, len(pose)):
        if not moving[bone]:
            continue
        parent, apart = model.parents[bone], 0.0
        for axis in range(3):
            place = mapped(pose, parent, axis, model.heads[bone])
            gap[axis], arm[axis] = place - work.pivots[bone, axis], place - work.pivots[parent, axis]
            apart += (gap[axis] / noise) ** 2
        soft = np.sqrt(1 + apart)  # A thing that is dropped or thrown may leave its joint.
        broken = 1 + (soft - 1) / BREAKING
        cost += 2 * model.links[bone] * BREAKING * np.log(broken)
        soft *= broken
        weight = (model.links[bone] / soft + _RIGID_LINK * rigidity) / noise**2
        share = model.links[bone] / soft / noise**2 / weight
        x, y, z = share * gap[0], share * gap[1], share * gap[2]
        add_point(blocks, bone, 0.0, 0.0, 0.0, x, y, z, weight)
        add_point(blocks, parent, arm[0], arm[1], arm[2], -x, -y, -z, weight)
        for axis in range(3):
            after, before = (axis + 1) % 3, (axis + 2) % 3
            couplings[bone, 3 + axis, 3 + axis] = -weight
            couplings[bone, 3 + axis, after] = -weight * arm[before]
            couplings[bone, 3 + axis, before] = weight * arm[after]

        for row in range(3):
            for column in range(3):
                turn[row, column] = form[row, column] = 0.0
                for one in range(3):
                    turn[row, column] += pose[bone, row, one] * pose[parent, column, one]
                    for other in range(3):
                        form[row, column] += (
                            pose[bone, row, one] * model.stiffness[bone, one, other] * pose[bone, column, other]
                        )
        _angles_of(turn, angles)
        for row in range(3):
            for column in range(3):
                cost += angles[row] * form[row, column] * angles[column]
                blocks[bone, row, 6] -= form[row, column] * angles[column]
                blocks[parent, row, 6] += form[row, column] * angles[column]
                weight = form[row, column] + rigidity * (row == column)
                blocks[bone, row, column] += weight
                blocks[parent, row, column] += weight
                couplings[bone, row, column] = -weight
    return cost


@helper
def _angles_of(turn: Array, angles: Array) -> None:
    """A rotation matrix as its axis times its angle."""
    x, y, z = turn[2, 1] - turn[1, 2], turn[0, 2] - turn[2, 0], turn[1, 0] - turn[0, 1]
    sine = np.sqrt(x * x + y * y + z * z) + 1e-12
    scale = np.arctan2(sine, turn[0, 0] + turn[1, 1] + turn[2, 2] - 1) / sine
    angles[0], angles[1], angles[2] = scale * x, scale * y, scale * z


@helper
def _step(model: Model, work: Work, pose: Array, moving: Array) -> None:
    """Eliminate each bone into its parent, and then move them all from the root outward."""
    blocks, couplings, solved, moves = work.blocks, work.couplings, work.solved, work.moves
    moves.fill(0)
    for bone in range(len(pose) - 1, 0, -1):
        if not moving[bone]:
            continue
        rows, parent = solved[bone], model.parents[bone]
        for row in range(6):
            for column in range(6):
                rows[row, column] = blocks[bone, min(row, column), max(row, column)] + _DAMPING * (row == column)
                rows[row, 6 + column] = couplings[bone, row, column]
            rows[row, 12] = blocks[bone, row, 6]
        for row in range(6):
            scale = 1 / rows[row, row]
            for column in range(row, 13):
                rows[row, column] *= scale
            for other in range(6):
                factor = rows[other, row]
                for column in range(13 if other == row else row, 13):
                    rows[other, column] -= factor * rows[row, column]
        for row in range(6):
            for column in range(row, 7):
                for inner in range(6):
                    blocks[parent, row, column] -= couplings[bone, inner, row] * rows[inner, 6 + column]
    for bone in range(1, len(pose)):
        if moving[bone]:
            for row in range(6):
                moves[bone, row] = _OVERSHOOT * solved[bone, row, 12]
                for column in range(6):
                    moves[bone, row] -= solved[bone, row, 6 + column] * moves[model.parents[bone], column]
            move(pose, bone, work.pivots[bone], moves[bone])
            if bone > 1:
                _tether(model, pose, bone, work.vectors[0])


@helper
def _tether(model: Model, pose: Array, bone: int, gap: Array) -> None:
    """Draw a bone back, if it is further from its parent than their joint's slack."""
    parent, head = model.parents[bone], model.heads[bone]
    for axis in range(3):
        gap[axis] = mapped(pose, bone, axis, head) - mapped(pose, parent, axis, head)
    apart = np.sqrt(gap[0] ** 2 + gap[1] ** 2 + gap[2] ** 2)
    for axis in range(3 if apart > model.slacks[bone] else 0):
        pose[bone, axis, 3] -= gap[axis] * (1 - model.slacks[bone] / apart)


@helper
def move(pose: Array, bone: int, pivot: Array, by: Array) -> None:
    """Turn a bone about `pivot` by the rotation vector `by[:3]`, and shift it by `by[3:]`."""
    angle = np.sqrt(by[0] ** 2 + by[1] ** 2 + by[2] ** 2) + 1e-12
    u, v, w, sine, cosine = by[0] / angle, by[1] / angle, by[2] / angle, np.sin(angle), np.cos(angle)
    for axis in range(3):
        pose[bone, axis, 3] -= pivot[axis]
    for column in range(4):
        x, y, z = pose[bone, 0, column], pose[bone, 1, column], pose[bone, 2, column]
        along = (u * x + v * y + w * z) * (1 - cosine)
        pose[bone, 0, column] = x * cosine + (v * z - w * y) * sine + u * along
        pose[bone, 1, column] = y * cosine + (w * x - u * z) * sine + v * along
        pose[bone, 2, column] = z * cosine + (u * y - v * x) * sine + w * along
    for axis in range(3):
        pose[bone, axis, 3] += pivot[axis] + by[3 + axis]
