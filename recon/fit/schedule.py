"""The order of the fit: light and paint on the solid that it starts from, and then everything, from coarse to fine."""

from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np
from scipy.spatial import cKDTree

from recon.base.arrays import Array, dot, unit
from recon.figure.figure import Figure, Topology
from recon.figure.light import FIRST_SHADE, Light
from recon.fit.loss import Loss
from recon.fit.problem import Problem
from recon.fit.remeshing import even_mesh, solid_of
from recon.fit.shadows import Shadows
from recon.fit.solver import Rates, Solver
from recon.geometry.mesh import Mesh
from recon.render.drawing import Drawing
from recon.render.raster import Raster


@dataclass(frozen=True)
class Stage:
    """Each has a new mesh, so the topology may change between them."""

    side: float  # of its faces, in the problem's unit
    smoothing: int  # of the shape's steps
    rounds: int


STAGES = (Stage(1.8, 3, 5), Stage(1.3, 2, 2), Stage(0.9, 2, 3))
# A longer descent only follows the pixels' noise further. Restarts on other meshes differ in that noise, and in little
# else, so their mean is truer. Each is so many times as coarse as the stages.
RESTARTS = {"standard": (1.0,), "best": (1.1, 1.0, 0.95, 0.9)}
_SAME_SURFACE = 0.8  # px: a restart that lies further off found another shape there, and is not averaged in
_HELD_STAGES = (Stage(1.3, 3, 3),)  # for a figure that its start holds, and that therefore does not go far
_POLISH = Stage(1.1, 3, 1)
_STEPS_A_ROUND = 20
_MANY_VIEWS = 6  # from which each step draws only every other one, which does as well in half the time
_LAST_RATE = 0.2  # to which the steps shrink in a stage
_LIGHT_FIRST = [Rates(shape=0.0, paint=1.0, light=3.0)] * (2 * _STEPS_A_ROUND)
_LEAST_NUDGES = np.array([0.1, 0.1, 1.5])  # px and degrees: a camera that has moved less was right
_IN_SIGHT = 0.3  # px behind the nearest surface
_CELL = 0.6  # units, of the grid between stages
# From above on either side, and from the camera; across, down and towards it.
_FIRST_AMBIENT, _FIRST_LAMPS = 0.3, np.array([[-0.3, -0.3, 0.25], [0.3, -0.3, 0.25], [0, 0, 0.2]])
_FIRST_SHADE = 0.3
_BORROWED, _BORROWING = 0.1, 6  # the weight of the paint round a vertex, and the steps over which that is gathered
_TURNED_AWAY = 0.5  # px that a unit of difference between normals counts for, in handing paint to a new mesh


def fitted(
    problem: Problem, quality: str, shadows_of: Callable[[Figure, Array], Shadows | None]
) -> tuple[Figure, Array]:
    """The figure whose drawings are most like the observations, and the nudges (views, 3) of their cameras.

    Its mesh may cut itself, which `solid_of` heals.
    """
    first, *later = STAGES if problem.art.is_rendered else _HELD_STAGES
    figures: list[Figure] = []
    for coarseness in RESTARTS[quality if later else "standard"]:
        figure = first_figure(problem, even_mesh(problem.start, problem.unit * first.side * coarseness))
        figure = _descended(problem, figure, replace(first, side=first.side * coarseness), _LIGHT_FIRST)
        if not figures:
            nudges = figure.nudges.round(2) * (np.abs(figure.nudges) >= _LEAST_NUDGES).any(axis=0)
            problem = replace(problem.settled(nudges), shadows=shadows_of(figure, nudges) if later else None)
        figure = replace(figure, nudges=0 * nudges)
        for stage in (replace(stage, side=stage.side * coarseness) for stage in later):
            solid = solid_of(figure.mesh, seen_vertices(problem, figure), problem.unit * _CELL, problem.floor)
            figure = _descended(problem, on_mesh(figure, even_mesh(solid, problem.unit * stage.side)), stage, [])
        figures.append(figure)
    return _mean_of(figures), nudges


def polished(problem: Problem) -> Figure:
    """For a start that is right but for a part of a pixel."""
    figure = first_figure(problem, even_mesh(problem.start, problem.unit * _POLISH.side))
    return _descended(problem, figure, _POLISH, _LIGHT_FIRST)


def _mean_of(figures: list[Figure]) -> Figure:
    """The last figure, with its surface moved to the mean of all."""
    *others, last = figures
    normals, heights = last.normals.of_vertices[:, :3], np.zeros(len(last.vertices))
    for other in others:
        nearest = cKDTree(_facing(other.vertices, other.normals.of_vertices)).query(_facing(last.vertices, normals))[1]
        apart = dot(other.vertices[nearest] - last.vertices, unit(normals + other.normals.of_vertices[nearest, :3]))
        heights += apart * (np.abs(apart) < _SAME_SURFACE) / len(figures)
    return replace(last, vertices=last.vertices + heights[:, None] * normals) if others else last


def _facing(vertices: Array, normals: Array) -> Array:
    """Places in which the two sides of a sheet are far apart."""
    return np.hstack([vertices, _TURNED_AWAY * normals[:, :3]])


def lit_start(problem: Problem) -> Figure:
    """The start as it is, with the light and the paint that suit it best."""
    stage = replace(STAGES[0], rounds=0)
    return _descended(
        problem, first_figure(problem, even_mesh(problem.start, problem.unit * stage.side)), stage, 2 * _LIGHT_FIRST
    )


def seen_vertices(problem: Problem, figure: Figure) -> Array:
    gaps = [
        Raster.of(figure.vertices, figure.topology, seen.camera.matrix, seen.coverage.shape).gaps()
        for seen in problem.observations
    ]
    is_seen: Array = np.min(gaps, axis=0) < _IN_SIGHT
    return is_seen


def _descended(problem: Problem, figure: Figure, stage: Stage, first_steps: list[Rates]) -> Figure:
    solver, turns = Solver(stage.smoothing, problem.freedoms), 1 + (len(problem.observations) >= _MANY_VIEWS)
    shrinking = [Rates(rate, rate, rate) for rate in np.linspace(1, _LAST_RATE, stage.rounds * _STEPS_A_ROUND).tolist()]
    for step, rates in enumerate(first_steps + shrinking):
        if step % _STEPS_A_ROUND == 0:
            loss = Loss(problem, figure, problem.unit * stage.side, step // _STEPS_A_ROUND)
        figure = solver.step(figure, loss(figure, step, turns)[1], rates)
    return figure


def first_figure(problem: Problem, mesh: Mesh, light: Light | None = None) -> Figure:
    """Each vertex has the paint that gives, under that light or a usual one, the mean of the pixels that show it."""
    if light is None:
        light = Light.of(_FIRST_AMBIENT, _FIRST_LAMPS)
        light.numbers[FIRST_SHADE:] = _FIRST_SHADE
    white = Figure.white(Topology.of(mesh), mesh.vertices, light, len(problem.observations))
    seen_light, white_light = np.zeros((2, *mesh.vertices.shape))
    for seen in problem.observations:
        drawing, weights = Drawing.of(white, seen.camera, seen.coverage.shape), seen.coverage[..., None] ** 2
        seen_light += drawing.gathered(weights * seen.linear)
        white_light += drawing.gathered(weights * np.ones(3)) * drawing.colours

    def with_neighbours(values: Array) -> Array:
        filled: Array = values + _BORROWED * white.topology.smoothed(values, _BORROWING) + 1e-4 * values.mean(axis=0)
        return filled

    return replace(white, albedo=np.log(with_neighbours(seen_light) / (with_neighbours(white_light) + 1e-12) + 1e-3))


def on_mesh(figure: Figure, mesh: Mesh) -> Figure:
    old = _facing(figure.vertices, figure.normals.of_vertices)
    gaps, nearest = cKDTree(old).query(_facing(mesh.vertices, mesh.vertex_normals), 3, eps=0.2)
    weights = 1 / (gaps**2 + 0.02)
    albedo = np.einsum("vk,vkc->vc", weights / weights.sum(axis=1, keepdims=True), figure.albedo[nearest])
    return replace(figure, topology=Topology.of(mesh), vertices=mesh.vertices, albedo=albedo)
