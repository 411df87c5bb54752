"""A shape, fitted to its views: the solid that is delivered, the cameras, the light, and what is left unexplained."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from recon.base.arrays import Array
from recon.figure.figure import Figure
from recon.figure.light import Light
from recon.fit.lighting import light_found
from recon.fit.loss import Drawings
from recon.fit.problem import Art, Problem
from recon.fit.remeshing import solid_of
from recon.fit.schedule import fitted, lit_start, polished, seen_vertices
from recon.fit.shadows import Shadows
from recon.fit.terms.colour import brightness, residuals
from recon.geometry.camera import pixel_centres
from recon.geometry.field import Field
from recon.geometry.islands import Phantoms, tidy
from recon.geometry.masks import cut_out
from recon.geometry.mesh import Mesh
from recon.geometry.rays import deepest, press
from recon.observe.observation import Observation
from recon.observe.view import BODY, View
from recon.start.bodies.fusing import held_to_outline
from recon.start.shape import Shape

# px across the square root of an outline's area. Larger pictures are reduced: no usual mesh could hold their detail.
_LARGEST = {"standard": 72, "best": 110}
_CELL = 0.5  # px, of the solid that is delivered
_COARSEST = 1.6  # the unit past which that cell grows with it
_SHIN = 4.0  # px, that are stretched to set a sole down
_TREAD = 0.7  # cells of it that the ground flattens
_NEAR_MISS, _GRIP, _SWELLING = 0.3, 0.04, 1.5  # px: the most that is filled, how far past a centre, and how widely
_MISCOVERED = 0.8  # of a pixel
_MISCOLOURED = 0.35  # of the figure's brightness


def can_be_fitted(shape: Shape) -> bool:
    """Not so a balance of views that disagree by more than a warp can mend, or a prop that is whole as it is."""
    if shape.surface is not None:
        return False
    return shape.body.kind != "prop" if shape.body else shape.is_learnt or not shape.is_drawn


def refined(start: Shape, quality: str, freedoms: Array | None = None) -> Shape:
    """`start` has a solid that is near the truth. `freedoms` (n, views, 3) are how its cameras may be nudged."""
    problem, step = _problem_of(start, quality, freedoms)

    def nudged(nudges: Array) -> tuple[View, ...]:
        pairs = zip(start.own_views, nudges * (step, step, 1), strict=True)
        return tuple(replace(view, camera=view.camera.nudged(nudge)) for view, nudge in pairs)

    figure, nudges = fitted(problem, quality, lambda figure, nudges: Shadows.of(nudged(nudges), step, figure))
    return _with_figure(start, problem.settled(nudges), figure, nudged(nudges), step)


def refined_from(start: Shape, posed: Mesh, quality: str) -> Shape:
    """The same, from a surface that has been fitted to many frames. It moves little, so that frames stay alike."""
    solid = solid_of(posed, np.ones(len(posed.vertices), bool), _CELL, start.field.floor).cut_below(start.field.floor)
    problem, step = _problem_of(replace(start, field=solid), quality, None)
    return _with_figure(start, problem, polished(problem), start.own_views, step)


def _with_figure(start: Shape, problem: Problem, figure: Figure, views: tuple[View, ...], step: int) -> Shape:
    """`views` are the start's own, with their cameras as they were fitted."""
    field = delivered_solid(problem, figure).scaled(step)
    if problem.art == Art.ONE_VIEW:
        return replace(start, field=held_to_outline(field, start.own_views[0], step * problem.floor))
    findings = {**start.findings, "light": light_found(figure, problem.observations)}
    shape = replace(start, field=field, findings=findings, light=figure.light)
    if problem.art == Art.DRAWN:
        return shape
    pictures = Drawings(problem.observations, figure).pictures
    missed = (_unexplained(*own, step) for own in zip(problem.observations, pictures, views, strict=True))
    return replace(shape, views=views, unexplained=tuple(missed))


def light_on(shape: Shape) -> Light:
    """For one that is left as it is."""
    return lit_start(_problem_of(shape, "standard", None)[0]).light


def _problem_of(start: Shape, quality: str, freedoms: Array | None) -> tuple[Problem, int]:
    """And how many times smaller it is than the sprites."""
    views = start.own_views
    rendered = Art.BUILT if start.is_built else Art.RENDERED
    art = Art.ONE_VIEW if start.body else Art.DRAWN if start.is_learnt else rendered
    observations = [Observation.of(view.straightened()) for view in views]
    step = reduction(observations, quality)
    return Problem.of([seen.reduced(step) for seen in observations], art, start.field.scaled(1 / step), freedoms), step


def reduction(observations: Sequence[Observation], quality: str) -> int:
    """How many times smaller the pictures are fitted."""
    return int(np.mean([seen.body.sum() for seen in observations]) ** 0.5 // _LARGEST[quality]) + 1


def delivered_solid(problem: Problem, figure: Figure, coarseness: float = 1.0) -> Field:
    floor, cell, mesh = (
        problem.floor,
        max(coarseness, 1) * _CELL * min(problem.unit, 1) * max(problem.unit / _COARSEST, 1),
        figure.mesh,
    )
    if problem.start.lowest < problem.start.cell:
        mesh = _set_down(mesh, floor - _TREAD * cell)
    solid = solid_of(mesh, seen_vertices(problem, figure), cell, floor).cut_below(floor)
    observations = problem.observations
    for seen in observations if problem.art.is_rendered else ():
        _fill_near_misses(solid, seen)
    phantoms = Phantoms([seen.camera for seen in observations], [seen.coverage > 0.5 for seen in observations])
    return tidy(solid, phantoms.is_needed).cut_below(floor)


def _fill_near_misses(solid: Field, seen: Observation) -> None:
    """Swell the solid, in place, to hold the centre of each pixel that is mostly body and that it just misses."""
    points = seen.camera.unproject(pixel_centres(seen.coverage * seen.certainty > BODY))
    gaps, places = deepest(solid, points, seen.camera.toward, -_GRIP)
    is_near = (gaps > -_GRIP) & (gaps < _NEAR_MISS)
    press(solid, places[is_near], gaps[is_near] + _GRIP, _SWELLING)


def _set_down(mesh: Mesh, floor: float) -> Mesh:
    """Outlines leave a sole's height open by a part of a pixel, so a figure that stood is made to stand again."""
    if mesh.lowest <= floor:
        return mesh
    drops = np.interp(mesh.vertices[:, 1], (mesh.lowest, mesh.lowest + _SHIN), (mesh.lowest - floor, 0))
    return Mesh(mesh.vertices - np.outer(drops, (0, 1, 0)), mesh.faces)


def _unexplained(seen: Observation, picture: Array, view: View, step: int) -> Array:
    """A mask of the view's picture."""
    mask = np.abs(picture[..., 3] - seen.coverage) * seen.certainty > _MISCOVERED
    mask |= (residuals(seen, picture) > _MISCOLOURED * brightness(seen)) & (seen.coverage > 0.5)
    rows, columns = view.matte.body.shape
    return cut_out(mask.repeat(step, 0).repeat(step, 1), -seen.corner[0], -seen.corner[1], columns, rows)
