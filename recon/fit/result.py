"""A shape, fitted to its views: the solid that is delivered, the cameras, the light, and what is left unexplained."""

from dataclasses import replace

import numpy as np

from recon.base.arrays import Array
from recon.figure.figure import Figure
from recon.fit.lighting import light_found
from recon.fit.loss import Loss
from recon.fit.problem import Art, Problem
from recon.fit.remeshing import solid_of
from recon.fit.schedule import fitted, seen_vertices
from recon.fit.terms.colour import brightness, residuals
from recon.geometry.camera import pixel_centres
from recon.geometry.field import Field
from recon.geometry.islands import Phantoms, tidy
from recon.geometry.masks import cut_out
from recon.geometry.mesh import Mesh
from recon.geometry.rays import deepest, press
from recon.observe.observation import Observation
from recon.observe.view import View
from recon.start.bodies.fusing import held_to_outline
from recon.start.shape import Shape

# px across the square root of an outline's area. Larger pictures are reduced: no usual mesh could hold their detail.
_LARGEST = {"standard": 72, "best": 110}
_CELL = 0.5  # px, of the solid that is delivered
_SHIN = 4.0  # px, that are stretched to set a sole down
_TREAD = 0.7  # cells of it that the ground flattens
_MOSTLY = 0.53  # of a pixel
_NEAR_MISS, _GRIP, _SWELLING = 0.3, 0.04, 1.5  # px: the most that is filled, how far past a centre, and how widely
_MISCOVERED = 0.8  # of a pixel
_MISCOLOURED = 0.35  # of the figure's brightness


def can_be_fitted(shape: Shape) -> bool:
    """Not so a balance of views that disagree by more than a warp can mend, or a relief, which has no plan."""
    return shape.body.kind != "prop" if shape.body else shape.is_learnt or not shape.is_drawn


def refined(start: Shape, quality: str, freedoms: Array | None = None) -> Shape:
    """`start` has a solid that is near the truth. `freedoms` (n, views, 3) are how its cameras may be nudged."""
    views = start.own_views
    art = Art.ONE_VIEW if start.body else Art.DRAWN if start.is_learnt else Art.RENDERED
    step = int(np.mean([view.matte.body.sum() for view in views]) ** 0.5 // _LARGEST[quality]) + 1
    freedoms = np.zeros((0, len(views), 3)) if freedoms is None else freedoms
    problem = Problem([Observation.of(view, step) for view in views], art, _scaled(start.field, 1 / step), freedoms)
    figure, nudges = fitted(problem, quality)
    problem = problem.settled(nudges)
    field = _scaled(_solid(problem, figure), step)
    if art == Art.ONE_VIEW:
        return replace(start, field=held_to_outline(field, views[0], step * problem.floor))
    findings = {**start.findings, "light": light_found(figure, problem.observations)}
    if art == Art.DRAWN:
        return replace(start, field=field, findings=findings)
    pictures = Loss(problem, figure, problem.unit).pictures
    return replace(
        start,
        field=field,
        views=tuple(
            replace(view, camera=view.camera.nudged(nudge * (step, step, 1)))
            for view, nudge in zip(views, nudges, strict=True)
        ),
        findings=findings,
        figure=replace(figure, vertices=figure.vertices * step),
        unexplained=tuple(_unexplained(*own, step) for own in zip(problem.observations, pictures, views, strict=True)),
    )


def _scaled(field: Field, factor: float) -> Field:
    return Field(field.values * factor, field.origin * factor, field.cell * factor)


def _solid(problem: Problem, figure: Figure) -> Field:
    floor, cell, mesh = problem.floor, _CELL * min(problem.unit, 1), figure.mesh
    if problem.start.lowest < problem.start.cell:
        mesh = _set_down(mesh, floor - _TREAD * cell)
    solid = solid_of(mesh, seen_vertices(problem, figure), cell, floor).cut_below(floor)
    observations = problem.observations
    for seen in observations if problem.art == Art.RENDERED else ():
        _fill_near_misses(solid, seen)
    phantoms = Phantoms([seen.camera for seen in observations], [seen.coverage > 0.5 for seen in observations])
    return tidy(solid, phantoms.is_needed).cut_below(floor)


def _fill_near_misses(solid: Field, seen: Observation) -> None:
    """Swell the solid, in place, to hold the centre of each pixel that is mostly body and that it just misses."""
    points = seen.camera.unproject(pixel_centres(seen.coverage * seen.certainty > _MOSTLY))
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
