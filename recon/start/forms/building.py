"""The start for a built thing that is seen from few sides. Its hull is swollen between them, and its form is not."""

from collections.abc import Sequence

import numpy as np
from scipy import ndimage

from recon.base.arrays import Array
from recon.figure.form import Form
from recon.geometry.compass import COMPASS
from recon.geometry.field import Field
from recon.geometry.masks import pixels_of
from recon.geometry.winding import measured
from recon.observe.view import View
from recon.settings.groups import CarveOptions
from recon.sprites.turns import opinion_of
from recon.start.forms.choice import trials

_MOST_UNMATCHED = 0.2  # of the outlines: a form that leaves more is not what they show
_WELL_MATCHED = 0.08
_DOORWAY = 0.17  # of the square root of an outline's area: half the width of the widest
_SURELY_A_THING = 0.7  # by the turn network
_RESTORED = 1.3  # px round a point that an outline needs


def is_prop(views: Sequence[View], options: CarveOptions) -> bool:
    """Unless it was stated, only what is drawn from its corners alone is asked about, as buildings are."""
    if options.type is not None or options.form is not None:
        return options.type in (None, "prop")
    if any(view.direction in COMPASS[::2] for view in views):
        return False
    pictures = [np.dstack([view.matte.colour, np.uint8(255) * view.matte.body]) for view in views]
    return opinion_of(pictures).kind("thing") > _SURELY_A_THING


def form_within(hull: Field, views: Sequence[View], wanted: str | None) -> tuple[Form, Field] | None:
    """The likeliest form, if any is; and as much of it as the hull holds, with what else the outlines need."""
    tried = trials(views, wanted)
    if not tried or tried[0].faults["unmatched"] > _WELL_MATCHED:  # The hull will open the doorway again.
        tried = sorted([*tried, *trials(views, wanted, gaps=_DOORWAY)], key=lambda trial: trial.cost)
    if not (tried := [trial for trial in tried if wanted or trial.faults["unmatched"] < _MOST_UNMATCHED]):
        return None
    distances, is_inside = measured(hull, tried[0].form.mesh.corners)
    core = np.where(is_inside, -distances, distances)
    values = np.maximum(np.minimum(core, _needed(hull, is_inside, views)), hull.values)
    return tried[0].form, hull.with_values(values)


def _needed(hull: Field, is_core: Array, views: Sequence[View]) -> Array:
    """Distances from eaves, chimneys and the like: on each empty pixel's ray, the point that is nearest to the core."""
    is_inside = hull.values < 0
    apart, points = ndimage.distance_transform_edt(~is_core)[is_inside], hull.points(is_inside)
    order, is_needed = np.argsort(apart, kind="stable"), np.zeros(len(points), bool)
    for view in views:
        body = view.matte.body
        pixels, firsts = np.unique(pixels_of(points[order], view.camera.matrix, *body.shape), return_index=True)
        is_needed[order[firsts[body.ravel()[pixels]]]] = True
    is_far = np.ones(is_core.shape, bool)
    is_far[is_inside] = ~is_needed | (apart <= 1)
    distances: Array = ndimage.distance_transform_edt(is_far) * hull.cell - max(_RESTORED, 1.5 * hull.cell)
    return distances
