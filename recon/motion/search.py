"""Finding one frame's pose. Frames are far apart, so a descent alone would often leave a limb in the wrong place."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy.spatial.transform import Rotation

from recon.base.arrays import Array
from recon.base.kernels import kernel
from recon.figure.skinning import posed
from recon.fit.pose_priors import Anchors
from recon.motion.descent import descend_all
from recon.motion.matching import Target, work_for
from recon.motion.restarts import DRAWS, RESTARTS, retry
from recon.motion.scan import LEVELS_A_CELL, POINTS, Scan
from recon.motion.sides import exchanges
from recon.motion.template import Template

COARSE, FINE = 450, POINTS  # points
_NOISE_A_SIZE, _LEAST_NOISE = 1 / 70, 0.6  # of the square root of the surface's area; px
_COLOUR, _MOST_COLOUR_COST = 30.0, 1.5  # the levels between two colours that cost 1, and the most that they can cost
_FINE_NOISE = 0.7  # of that, once the pose is nearly right
_LEAST_SHOWN = 0.05
_RIGIDITY = 300.0  # at which a start first moves as one piece
_STEPS, _SETTLING_STEPS = 10, 4  # of descent: from a start, and after its limbs were restarted
_PROMISING = 1.05  # times the best cost, under which a pose with its sides exchanged is worked on
_CONVINCING = 0.94  # and under which it is believed; in a heap of limbs either way fits about as well
_KEPT = (4, 2, 1)  # poses, in each round of restarts
# A fall turns the body by 40 or 80 degrees between two frames, about any axis.
_TUMBLES = Rotation.from_rotvec([sign * angle * axis for axis in np.eye(3) for sign in (1, -1) for angle in (0.7, 1.4)])


@dataclass(frozen=True, eq=False)
class Found:
    pose: Array
    cost: float


class Fitting:
    """A template against one frame, with so many points of each."""

    def __init__(self, template: Template, scan: Scan, points: int, anchors: Anchors, ground: float = -np.inf) -> None:
        """What lies under the `ground` is not compared."""
        self.template, self.model, self.anchors = template, template.model(points), anchors
        cloud, size = scan.cloud.above(ground), template.size
        places, normals = (np.ascontiguousarray(rows[:points].T, np.float32) for rows in (cloud.places, cloud.normals))
        colour_costs = _colour_costs(
            template.cloud.colours[:points].astype(np.float32), cloud.colours[:points].T.astype(np.float32, order="C")
        )
        noise = max(_NOISE_A_SIZE * size, _LEAST_NOISE) * (1.0 if points < FINE else _FINE_NOISE)
        grid = scan.levels, scan.origin, scan.cell, scan.cell / LEVELS_A_CELL
        shown = 1.0 if ground == -np.inf else np.clip(cloud.area / template.cloud.area, _LEAST_SHOWN, 1)  # of the body
        views = len(scan.outlines) if points == FINE else 0
        self.target = Target(
            places,
            normals,
            colour_costs,
            *grid,
            scan.outlines[:views],
            scan.matrices[:views],
            noise,
            size / np.sqrt(points),
            ground,
            50 / len(self.model.places) / shown,
        )
        self.work = work_for(self.model, self.target)

    def descended(self, start: Array, steps: int = _STEPS, rigidity: float = 0.0) -> Found:
        pose = start.copy()
        return Found(pose, descend_all(self.model, self.target, self.work, self.anchors, pose, steps, rigidity))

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
        """The pose after restarts of its worst limbs, aimed at what is left unexplained."""
        pose = found.pose.copy()
        retry(
            self.model,
            self.target,
            self.work,
            self.anchors,
            pose,
            self.template.skeleton.families,
            rng.random((tries, RESTARTS, DRAWS)),
        )
        return self.descended(pose, _SETTLING_STEPS)


def search(
    template: Template, scan: Scan, starts: Sequence[Array], anchors: Anchors, effort: int, *, may_tumble: bool
) -> Found:
    """The best pose that can be reached from `starts`. `effort` is the number of limbs that are tried afresh."""
    fitting, rng = Fitting(template, scan, COARSE, anchors), np.random.default_rng(len(starts))
    found = [fitting.descended(fitting.centred(start), rigidity=_RIGIDITY) for start in starts]
    found.append(fitting.descended(starts[0]))
    if may_tumble:
        found += [
            fitting.descended(fitting.centred(starts[0], turn), rigidity=_RIGIDITY) for turn in _TUMBLES.as_matrix()
        ]
    for kept in _KEPT:
        found = sorted(found, key=lambda one: one.cost)[:kept]
        found = [
            min(one, fitting.retried(one, effort // (len(_KEPT) * kept), rng), key=lambda one: one.cost)
            for one in found
        ]
    best = found[0]
    for exchanged in exchanges(template, best.pose):
        rival = fitting.descended(exchanged)
        if rival.cost < _PROMISING * best.cost:
            rival = min(rival, fitting.retried(rival, effort // len(_KEPT), rng), key=lambda one: one.cost)
        if rival.cost < _CONVINCING * best.cost:
            best = rival
    return best


@kernel
def _colour_costs(colours: Array, others: Array) -> Array:
    """The cost of each pair of `colours` (n, 3) and `others` (3, m)."""
    costs = np.empty((len(colours), others.shape[1]), np.float32)
    scale, most = np.float32(1 / (3 * _COLOUR)), np.float32(_MOST_COLOUR_COST)
    for point in range(len(colours)):
        red, green, blue = colours[point, 0], colours[point, 1], colours[point, 2]
        for at in range(others.shape[1]):
            apart = (abs(others[0, at] - red) + abs(others[1, at] - green) + abs(others[2, at] - blue)) * scale
            costs[point, at] = apart if apart < most else most
    return costs
