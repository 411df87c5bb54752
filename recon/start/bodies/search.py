"""Searching stances, facings and types for the fit that explains a picture best."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from recon.base.arrays import Array
from recon.figure.body import Body, Fits, Solids
from recon.figure.plans.plan import EXTRA, turned
from recon.geometry.camera import Camera, pixel_centres
from recon.geometry.masks import overlap
from recon.start.bodies.fitting import Fitter, Solver

_THINNEST = 0.005  # of the size: a part that shrank to this is not there
_FIRST_ROUNDS, _STARTS_KEPT, _LATER_ROUNDS = 6, 7, 12  # Every start gets a few rounds, and the best get more.


@dataclass(frozen=True, eq=False)
class Candidate:
    """One type's best fit."""

    fitter: Fitter
    fit: Fits

    @property
    def kind(self) -> str:
        return self.fitter.plan.kind

    @cached_property
    def cost(self) -> float:
        """What the types are compared by: the misfit, counted for more the more of the outline is unexplained."""
        return self.fitter.outline_cost(self.fit) * math.sqrt(1.02 - self.overlap)

    @cached_property
    def values(self) -> dict[str, Array]:
        return self.fitter.values(self.fit, self.fit.deviations[:, None])

    @property
    def turn(self) -> float:
        """The camera's turn at which the body faces +Z exactly."""
        return float(self.fit.turns[0] - self.values["yaw"][0]) % 360

    @property
    def ground_point(self) -> tuple[float, float]:
        column, row = self.fitter.place(self.fit, self.values)[0]
        return float(column), float(row)

    @property
    def camera(self) -> Camera:
        """The camera that sees the body as the picture does, if it stands at the origin."""
        return Camera(self.turn, self.fitter.elevation, self.ground_point)

    @cached_property
    def solids(self) -> Solids:
        """As that camera sees them."""
        return self.body(self.camera, np.zeros(3)).solids

    @cached_property
    def overlap(self) -> float:
        """Of the bare cones' outline with the picture's, where that is known."""
        camera, seen = self.camera, self.fitter.evidence
        solids, step = self.body(camera, np.zeros(3), extras=True).solids, max(int(seen.unit), 1)
        mask, unknown = (np.pad(layer, 8 * step)[::step, ::step] for layer in (seen.body, seen.unknown))
        pixels = (pixel_centres(np.ones_like(mask)) - 8.5) * step + 0.5
        distances = solids.seen_by(camera).nearest(pixels, 2)[0]
        return overlap((distances.reshape(mask.shape) < 0) & ~unknown, mask)

    def body(self, camera: Camera, standing: Array, *, extras: bool = False) -> Body:
        """The body in the camera's model space, with its ground point at `standing`."""
        return body_of(self.fitter, self.fit, camera.turn - self.turn, standing, extras=extras)


def body_of(solver: Solver, fit: Fits, yaw: float, standing: Array, *, extras: bool = False) -> Body:
    """A fit's body, turned by `yaw` degrees, with its ground point at `standing`."""
    values = solver.values(fit, fit.deviations[:, None])
    sketch, size = solver.plan.draw(values), float(np.exp(values["size"][0]))

    def placed(points: Array) -> Array:
        grounded = points - np.array([0.0, np.ravel(sketch.ground)[0], 0.0])
        moved: Array = turned(grounded, np.array(yaw)) * size + standing
        return moved

    cones = [cone for cone in sketch.cones if (extras or cone[0] != EXTRA) and cone[3][0] > _THINNEST]
    ends = placed(np.array([[cone[1][0], cone[2][0]] for cone in cones]))
    radii = np.array([[cone[3][0], cone[4][0]] for cone in cones]) * size
    names = tuple(cone[0] for cone in cones)
    proportions = {name: float(values[name][0]) for name, item in solver.parameters.items() if item.is_proportion}
    joints = {name: placed(place[0]) for name, place in sketch.joints.items()}
    axes = {part: pair for part, pair in sketch.axes.items() if part in names}
    return Body(solver.plan.kind, Solids(names, ends, radii), joints, axes, proportions, fit)


def search(fitter: Fitter, turns: Sequence[float]) -> Candidate:
    """A rough fit from every stance, at each of `turns` degrees. Each stage keeps the better starts."""
    facings = list(turns) if fitter.plan.has_a_front else [0.0]
    rough = fitter.improve(fitter.starts(facings), _FIRST_ROUNDS)
    fits = fitter.improve(rough.best(_STARTS_KEPT * (1 if len(facings) == 1 else 2)), _LATER_ROUNDS)
    return Candidate(fitter, fits.best())


def polish(candidate: Candidate, *, keep_proportions: bool = False) -> Candidate:
    return replace(candidate, fit=candidate.fitter.polished(candidate.fit, keep_proportions=keep_proportions))
