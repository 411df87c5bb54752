"""The start for a built thing that is seen from few sides. Its hull is swollen between them, and its form is not."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
from scipy import ndimage

from recon.figure.form import Form
from recon.geometry.booleans import is_sound
from recon.geometry.compass import COMPASS
from recon.geometry.field import Field
from recon.geometry.mesh import Mesh
from recon.geometry.raster import silhouette
from recon.geometry.winding import field_of
from recon.observe.observation import Observation
from recon.observe.view import View
from recon.settings.groups import CarveOptions
from recon.sprites.turns import opinion_of
from recon.start.blocks.descent import Descent
from recon.start.blocks.details import is_whole, with_cuts, with_details
from recon.start.blocks.misfit import Misfit
from recon.start.blocks.storeys import match_patterns, storeys_in
from recon.start.forms.choice import axes_at, trials
from recon.start.forms.houses import POINTS, reduced

_MOST_UNMATCHED = 0.2  # of the outlines: a form that leaves more is not what they show
_WELL_MATCHED = 0.08  # one that leaves less is delivered as it is, since a fit would only ripple its walls
_DOORWAY = 0.17  # of the square root of an outline's area: half the width of the widest
_SURELY_A_THING = 0.7  # by the turn network


def is_prop(views: Sequence[View], options: CarveOptions) -> bool:
    """Unless it was stated, only what is drawn from its corners alone is asked about, as buildings are."""
    if options.type is not None or options.form is not None:
        return options.type in (None, "prop")
    if any(view.direction in COMPASS[::2] for view in views):
        return False
    pictures = [np.dstack([view.matte.colour, np.uint8(255) * view.matte.body]) for view in views]
    return opinion_of(pictures).kind("thing") > _SURELY_A_THING


@dataclass(frozen=True, eq=False)
class Building:
    form: str  # its name
    views: list[View]  # with their black given to the body or the shadow as the form suggests
    field: Field
    surface: Mesh | None  # the same with its faces exact, if it is well matched


def surely_body(views: Sequence[View]) -> list[View]:
    """Black is taken for body only where that encloses it, as it does a window."""
    bodies = [ndimage.binary_fill_holes(view.matte.body & ~view.matte.doubtful) for view in views]
    return [replace(view, matte=view.matte.with_body(body)) for view, body in zip(views, bodies, strict=True)]


def building_of(views: Sequence[View], cell: float, wanted: str | None) -> Building | None:
    """None if no form is likely. `views` have not been settled, since a swollen hull would take in their shadow."""
    sure = surely_body(views)
    if not (tried := trials(sure, wanted) or trials(sure, wanted, gaps=_DOORWAY)):
        return None
    name, mesh, unmatched = _likeliest(*reduced(sure, axes_at(0)), tried[0].form, wanted)
    if unmatched > _MOST_UNMATCHED and not wanted:
        return None
    settled = []
    for view, own in zip(views, sure, strict=True):
        covered = silhouette(view.camera.project(mesh.corners), view.matte.body.shape)
        matte = view.matte.with_body(own.matte.body | (view.matte.body & covered))
        is_new = matte.kind == "none" and matte.shadow.any()
        settled.append(replace(view, matte=replace(matte, kind="opaque") if is_new else matte))
    is_exact = unmatched < _WELL_MATCHED and is_sound(mesh)
    return Building(name, settled, field_of(mesh, cell, 0.0), mesh.creased() if is_exact else None)


def _likeliest(observations: list[Observation], step: int, form: Form, wanted: str | None) -> tuple[str, Mesh, float]:
    """The form, or the storeys that explain the views better; its mesh, with details; and what that leaves unmatched.

    The observations are `step` times smaller than the form.
    """
    misfit, name, mesh = Misfit.of(observations), form.name, form.mesh.at(form.mesh.vertices / step)
    descent = Descent(misfit, storeys_in(observations, mesh.scattered(POINTS)))
    match_patterns(descent)
    descent = Descent(misfit.stricter(), with_cuts(descent))
    match_patterns(descent)
    is_better = descent.cost() < descent.misfit.cost(misfit.depths_of(mesh), misfit.window())
    if is_better and wanted in (None, descent.assembly.name) and (own := descent.assembly.mesh()) and is_whole(own):
        name, mesh = descent.assembly.name, own
    mesh = with_details(misfit, mesh)
    return name, mesh.at(step * mesh.vertices), misfit.unmatched(misfit.depths_of(mesh))
