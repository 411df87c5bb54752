"""Fitting one figure to many frames. Each shows it under other lights, and at other places on the pixel grid."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from recon.base.arrays import Array
from recon.base.threads import side_by_side
from recon.figure.figure import Gradient
from recon.figure.skinning import SkinnedFigure
from recon.fit.loss import Loss
from recon.fit.pose import Frame, PoseSolver
from recon.fit.pose_priors import Masses
from recon.fit.problem import Problem
from recon.fit.solver import Rates, Solver
from recon.fit.weights import WeightSolver

_FRAMES_A_STEP = 4  # whose derivatives are added up for one step of the shape
_PASSES, _PASSES_A_ROUND = 24, 12  # over the frames: in a stage, and before their cast shadows are found anew
_SMOOTHING = 2  # of the shape's steps
_PRIORS = 0.5  # their weight against one frame's pictures. Many frames need less help.
_SHAPE_RATE = 0.8  # of a still's longest step, since each step sees other frames
_LAST_RATE = 0.15  # to which the steps shrink
_POSE_STEPS = 24


@dataclass(frozen=True)
class Stage:
    side: float  # of its faces, in the problem's unit
    is_last: bool = False


STAGES = {
    "standard": (Stage(1.5), Stage(1.0, is_last=True)),
    "best": (Stage(1.6), Stage(1.4), Stage(1.2), Stage(1.0, is_last=True)),
}


def fitted_to_frames(
    problem: Problem, figure: SkinnedFigure, frames: Sequence[Frame], poses: Array, stage: Stage
) -> tuple[SkinnedFigure, Array]:
    """Its shape, paint, light and weights, and the poses. The first frame is the one at rest, and keeps its pose."""
    side, masses = problem.unit * stage.side, masses_of(figure)
    posers = [PoseSolver(problem, masses, frame, pose) for frame, pose in zip(frames, poses, strict=True)]
    solver, weigher = Solver(_SMOOTHING, problem.freedoms), WeightSolver(figure)
    batches = -(-len(posers) // _FRAMES_A_STEP)
    for number, rate in enumerate(np.linspace(1, _LAST_RATE, _PASSES).tolist()):
        if number % _PASSES_A_ROUND == 0:
            side_by_side([partial(poser.begin_round, figure, side) for poser in posers])
        if number % (_PASSES_A_ROUND // 3) == 0:
            priors = Loss(problem, figure.rest, side)
        for batch in (posers[first::batches] for first in range(batches)):
            jobs = [partial(poser.step, figure, rate * (poser is not posers[0])) for poser in batch]
            *found, (gradient, _) = side_by_side([*jobs, partial(_priors, priors, figure, _PRIORS * len(batch))])
            for own, by_weights in found:
                gradient.add(own)
                weigher.add(by_weights)
            figure = replace(figure, rest=solver.step(figure.rest, gradient, Rates(_SHAPE_RATE * rate, rate, rate / 2)))
        figure = replace(figure, skin=weigher.step(rate))
    return figure, np.array([poser.pose for poser in posers])


def fitted_pose(problem: Problem, figure: SkinnedFigure, frame: Frame, pose: Array, rate: float) -> Array:
    """`rate` is the share of the longest steps with which it starts."""
    poser = PoseSolver(problem, masses_of(figure), frame, pose)
    poser.begin_round(figure, problem.unit)
    for share in np.linspace(1, _LAST_RATE, _POSE_STEPS).tolist():
        poser.step(figure, share * rate)
    return poser.pose


def masses_of(figure: SkinnedFigure) -> Masses:
    return Masses.of(figure.skeleton, figure.rest.vertices, figure.skin.bones[:, 0].astype(int))


def _priors(loss: Loss, figure: SkinnedFigure, weight: float) -> tuple[Gradient, Array]:
    """As a frame's step gives them. They have no say in the weights."""
    gradient = loss.part(figure.rest, (), 0)[1]
    for values in vars(gradient).values():
        values *= weight
    return gradient, np.zeros(0)
