"""Finding one frame's pose. Frames are far apart, so a descent alone would often leave a limb in the wrong place."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy.spatial.transform import Rotation

from recon.base.arrays import Array
from recon.base.kernels import kernel
from recon.motion.capture import LEVELS_A_CELL, Capture
from recon.motion.descent import Anchors, descend, measure, move
from recon.motion.matching import UNMATCHED, Model, Target, Work, match_frame, match_points, work_for
from recon.motion.puppet import Puppet, posed

COARSE, FINE = 450, 1500  # points
_NOISE_A_SIZE, _LEAST_NOISE = 1 / 70, 0.6  # of the square root of the surface's area; px
_COLOUR, _MOST_DISCORD = 30.0, 1.5  # the levels between two colours that cost 1, and the most that they can cost
_RIGIDITY = 300.0
_STEPS, _LIMB_STEPS, _PATIENCE = 10, 3, 1.5
_TUMBLES = Rotation.from_rotvec([sign * angle * axis for axis in np.eye(3) for sign in (1, -1) for angle in (0.7, 1.4)])


@dataclass(frozen=True, eq=False)
class Found:
    pose: Array
    cost: float


class Fitting:
    """A puppet against one frame, with so many points of each."""

    def __init__(self, puppet: Puppet, capture: Capture, points: int, anchors: Anchors) -> None:
        self.puppet, self.model, self.anchors = puppet, puppet.model(points), anchors
        cloud, size = capture.cloud, float(np.sqrt(puppet.cloud.area))
        places, normals = (np.ascontiguousarray(rows[:points].T, np.float32) for rows in (cloud.places, cloud.normals))
        discord = _discord(
            puppet.cloud.colours[:points].astype(np.float32), cloud.colours[:points].T.astype(np.float32, order="C")
        )
        noise = max(_NOISE_A_SIZE * size, _LEAST_NOISE) * (1.0 if points < FINE else 0.7)
        grid = capture.levels, capture.origin, capture.cell, capture.cell / LEVELS_A_CELL
        views = len(capture.outlines) if points == FINE else 0
        self.target = Target(
            places,
            normals,
            discord,
            *grid,
            capture.outlines[:views],
            capture.matrices[:views],
            noise,
            size / np.sqrt(points),
        )
        self.work = work_for(self.model, self.target)

    def descended(self, start: Array, steps: int = _STEPS, rigidity: float = 0.0) -> Found:
        pose, everything = start.copy(), np.ones(len(start), bool)
        unmatched = np.full(len(self.work.nearest), UNMATCHED, np.int32)
        state = self.model, self.target, self.work, self.anchors
        return Found(pose, descend(*state, pose, everything, unmatched, self.work.frame_costs, steps, rigidity))

    @property
    def misfit(self) -> float:
        """The cost of the last descent's points alone."""
        return float(self.work.own_costs.sum() + self.work.frame_costs.sum())

    def centred(self, start: Array, turn: Array | None = None) -> Array:
        """The pose turned as a whole, and moved to the frame's middle."""
        pose = start.copy()
        if turn is not None:
            pose[1:] = np.einsum("ij,bjk->bik", turn, pose[1:])
        pose[1:, :, 3] += self.target.places.mean(axis=1) - posed(pose, self.model.bones, self.model.places).mean(
            axis=0
        )
        return pose

    def retried(self, found: Found, tries: int, rng: np.random.Generator) -> Found:
        """The pose after throwing its worst limbs at what is left unexplained."""
        pose = found.pose.copy()
        _retry(self.model, self.target, self.work, self.anchors, pose, self.puppet.families, rng.random((tries, 6, 8)))
        return self.descended(pose, 4)


def search(
    puppet: Puppet, capture: Capture, starts: Sequence[Array], anchors: Anchors, effort: int, *, may_tumble: bool
) -> Found:
    """The best pose that can be reached from `starts`. `effort` is the number of limbs that are tried afresh."""
    fitting, rng = Fitting(puppet, capture, COARSE, anchors), np.random.default_rng(len(starts))
    found = [fitting.descended(fitting.centred(start), rigidity=_RIGIDITY) for start in starts]
    found.append(fitting.descended(starts[0]))
    if may_tumble:
        found += [
            fitting.descended(fitting.centred(starts[0], turn), rigidity=_RIGIDITY) for turn in _TUMBLES.as_matrix()
        ]
    for kept in (4, 2, 1):
        found = sorted(found, key=lambda one: one.cost)[:kept]
        found = [min(one, fitting.retried(one, effort // (3 * kept), rng), key=lambda one: one.cost) for one in found]
    return found[0]


@kernel
def _discord(colours: Array, others: Array) -> Array:
    """The cost of each pair of `colours` (n, 3) and `others` (3, m)."""
    costs = np.empty((len(colours), others.shape[1]), np.float32)
    scale, most = np.float32(1 / (3 * _COLOUR)), np.float32(_MOST_DISCORD)
    for point in range(len(colours)):
        red, green, blue = colours[point, 0], colours[point, 1], colours[point, 2]
        for at in range(others.shape[1]):
            apart = (abs(others[0, at] - red) + abs(others[1, at] - green) + abs(others[2, at] - blue)) * scale
            costs[point, at] = apart if apart < most else most
    return costs


@kernel
def _retry(
    model: Model, target: Target, work: Work, anchors: Anchors, pose: Array, families: Array, draws: Array
) -> None:
    """For each row of `draws` (limbs, throws, 8), take a limb off, throw it in some times, and keep the best."""
    for draw in draws:
        best = measure(model, target, work, anchors, pose)
        point = _pick(work.own_costs**2, draw[0, 0])
        bone = model.bones[point]
        for _ in range(int(3.2 * draw[0, 1])):  # The fault may lie some joints further up.
            if families[model.parents[bone]].sum() <= len(pose) / 2.5:
                bone = model.parents[bone]
        if bone < 2 or families[bone].sum() > len(pose) / 2.5:
            continue
        moving, start = families[bone], pose.copy()
        work.nearest[:] = UNMATCHED
        match_points(model, target, work, pose, ~moving)
        match_frame(model, target, work, ~moving, work.frame_costs)
        matches, kept, head = work.nearest.copy(), work.frame_costs.copy(), work.pivots[bone].copy()
        mine = np.flatnonzero(moving[model.bones])
        for throw in draw:
            trial = start.copy()
            _throw(model, target, trial, families, bone, head, mine, kept, throw)
            cost = descend(model, target, work, anchors, trial, moving, matches, kept, _LIMB_STEPS, 0.0)
            if cost < best + _PATIENCE:
                cost = descend(model, target, work, anchors, trial, moving, matches, kept, 2 * _LIMB_STEPS, 0.0)
            if cost < best:
                best, pose[:] = cost, trial


@kernel
def _throw(
    model: Model,
    target: Target,
    pose: Array,
    families: Array,
    bone: int,
    head: Array,
    mine: Array,
    wants: Array,
    draw: Array,
) -> None:
    """Bend a limb at random, and then aim one of its points at one of the frame's that `wants` explaining."""
    point, by, place = mine[int(draw[2] * len(mine))], np.zeros(6), np.zeros(3)
    own = model.bones[point]
    inner = own if draw[3] < 0.5 or own == bone else model.parents[own]
    if draw[4] < 0.6:
        for axis in range(3):
            by[axis] = 3 * (draw[5 + axis] - 0.5)
            place[axis] = (pose[inner, axis, :3] * model.heads[inner]).sum() + pose[inner, axis, 3]
        for child in np.flatnonzero(families[inner]):
            move(pose, int(child), place, by)
    for axis in range(3):
        place[axis] = (pose[own, axis, :3] * model.places[point]).sum() + pose[own, axis, 3] - head[axis]
    reach, chances = np.sqrt((place**2).sum()), np.empty(len(wants))
    for at in range(len(wants)):
        apart = (
            (target.places[0, at] - head[0]) ** 2
            + (target.places[1, at] - head[1]) ** 2
            + (target.places[2, at] - head[2]) ** 2
        )
        chances[at] = wants[at] ** 4 / (1 + ((np.sqrt(apart) - reach) / target.spacing) ** 4)
    goal = target.places[:, _pick(chances, (draw[2] * 977) % 1)] - head
    for axis in range(3):
        by[axis] = place[(axis + 1) % 3] * goal[(axis + 2) % 3] - place[(axis + 2) % 3] * goal[(axis + 1) % 3]
    sine = np.sqrt((by**2).sum()) + 1e-12
    by *= np.arctan2(sine, (place * goal).sum()) / sine
    for child in np.flatnonzero(families[bone]):
        move(pose, int(child), head, by)


@kernel
def _pick(chances: Array, draw: float) -> int:
    left = draw * chances.sum()
    for number in range(len(chances)):
        left -= chances[number]
        if left < 0:
            return number
    return 0
