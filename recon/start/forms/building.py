"""The start for a built thing that is seen from few sides. Its hull is swollen between them, and its form is not."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
from scipy import ndimage

from recon.base.arrays import Array
from recon.figure.form import Form
from recon.geometry.booleans import is_sound, union
from recon.geometry.compass import COMPASS
from recon.geometry.contour import contour
from recon.geometry.field import Field
from recon.geometry.masks import grown, pixels_of
from recon.geometry.mesh import Mesh
from recon.geometry.raster import silhouette
from recon.geometry.simplify import simplify
from recon.geometry.winding import measured
from recon.observe.view import View
from recon.settings.groups import CarveOptions
from recon.sprites.turns import opinion_of
from recon.start.forms.choice import trials
from recon.start.hull.cones import fill_hull
from recon.start.hull.silhouettes import Silhouettes

_MOST_UNMATCHED = 0.2  # of the outlines: a form that leaves more is not what they show
_WELL_MATCHED = 0.08  # one that leaves less is delivered as it is, since a fit would only ripple its walls
_DOORWAY = 0.17  # of the square root of an outline's area: half the width of the widest
_SURELY_A_THING = 0.7  # by the turn network
_ROOM = 0.25  # of a form's size, round it, for what stands out of it
_SLIVER = 1  # px along a form's outline, that may stay empty
_EXTRA_TRIANGLES = 1000
_RESTORED = 1.3  # px round a point that an outline needs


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
    form: Form
    views: list[View]  # with their black given to the body or the shadow as the form suggests
    field: Field  # as much of the form as the hull holds, and what else the outlines need
    surface: Mesh | None  # the same with its faces exact, if it is well matched


def surely_body(views: Sequence[View]) -> list[View]:
    """Black is taken for body only where that encloses it, as it does a window."""
    bodies = [ndimage.binary_fill_holes(view.matte.body & ~view.matte.doubtful) for view in views]
    return [replace(view, matte=view.matte.with_body(body)) for view, body in zip(views, bodies, strict=True)]


def building_of(views: Sequence[View], cell: float, wanted: str | None) -> Building | None:
    """None if no form is likely. `views` have not been settled, since a swollen hull would take in their shadow."""
    sure = surely_body(views)
    tried = first = trials(sure, wanted)
    if not tried or tried[0].faults["unmatched"] > _WELL_MATCHED:  # The hull will open the doorway again.
        tried = sorted([*tried, *trials(sure, wanted, gaps=_DOORWAY)], key=lambda trial: trial.cost)
    if not (best := next((own for own in tried if wanted or own.faults["unmatched"] < _MOST_UNMATCHED), None)):
        return None
    mesh, settled, empty = best.form.mesh, [], []
    for view, own in zip(views, sure, strict=True):
        covered = silhouette(view.camera.project(mesh.corners), view.matte.body.shape)
        matte = view.matte.with_body(own.matte.body | (view.matte.body & covered))
        empty.append(matte.body & ~covered & grown(matte.body & ~grown(covered, _SLIVER), _SLIVER + 1))
        is_new = matte.kind == "none" and matte.shadow.any()
        settled.append(replace(view, matte=replace(matte, kind="opaque") if is_new else matte))
    hull = fill_hull(Field.around(*_room_round(mesh), cell), Silhouettes.of(settled)).cut_below(0.0)
    distances, is_inside = measured(hull, mesh.corners)
    extras = hull.with_values(np.maximum(_needed(hull, is_inside, settled, empty), hull.values))
    core = np.maximum(np.where(is_inside, -distances, distances), hull.values)
    is_exact = best in first and best.faults["unmatched"] < _WELL_MATCHED
    surface = _with_extras(mesh, extras) if is_exact else None
    return Building(best.form, settled, hull.with_values(np.minimum(core, extras.values)), surface)


def _room_round(mesh: Mesh) -> tuple[Array, Array]:
    low, high = mesh.vertices.min(axis=0), mesh.vertices.max(axis=0)
    return (low - _ROOM * (high - low).max()) * (1, 0, 1), high + _ROOM * (high - low).max()


def _with_extras(core: Mesh, extras: Field) -> Mesh | None:
    if not ((extras := extras.cut_below(extras.cell)).values < 0).any():
        return core.creased()
    fine = contour(extras)
    whole = union([core, simplify(fine, min(len(fine.faces) // 8, _EXTRA_TRIANGLES))])
    return whole.creased() if whole and is_sound(whole) else None


def _needed(hull: Field, is_core: Array, views: Sequence[View], empty: Sequence[Array]) -> Array:
    """Distances from eaves, chimneys and the like: on each empty pixel's ray, the point that is nearest to the core."""
    is_inside = hull.values < 0
    apart, points = ndimage.distance_transform_edt(~is_core)[is_inside], hull.points(is_inside)
    order, is_needed = np.argsort(apart, kind="stable"), np.zeros(len(points), bool)
    for view, body in zip(views, empty, strict=True):
        pixels, firsts = np.unique(pixels_of(points[order], view.camera.matrix, *body.shape), return_index=True)
        is_needed[order[firsts[body.ravel()[pixels]]]] = True
    is_far = np.ones(is_core.shape, bool)
    is_far[is_inside] = ~is_needed
    if is_far.all():
        return np.full(is_far.shape, hull.cell)
    distances: Array = ndimage.distance_transform_edt(is_far) * hull.cell - max(_RESTORED, 1.5 * hull.cell)
    return distances
