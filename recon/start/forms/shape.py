"""One view of a prop to its form."""

from collections.abc import Callable

import numpy as np

from recon.base.arrays import Array
from recon.base.findings import Finding
from recon.figure.form import Form
from recon.geometry.booleans import is_sound, union
from recon.geometry.field import Field
from recon.geometry.masks import grown
from recon.geometry.mesh import Mesh
from recon.geometry.raster import silhouette
from recon.geometry.winding import field_of
from recon.observe.view import View
from recon.settings.options import ESTIMATED
from recon.start.forms.choice import trials
from recon.start.forms.trim import trim_of

RELIEF = "relief"
_MOST_UNMATCHED = 0.2  # of the outline: a form that leaves more to trim is not what the picture shows
_MOST_CORNERS = 60  # numbers: an extrusion that takes more is a cut-out of something else
_SURE = 1.0  # log odds over the best form of another name
_MOST_SHRUNK = 0.01  # of its outline, that another frame may lack
_CELLS = 64  # along a likeness
_TRIM_TRIANGLES = 700


def found_form(
    view: View, wanted: str | None, axes: Array | None = None, prior: Callable[[Form], float] = lambda form: 0.0
) -> tuple[Form | None, Finding]:
    """Bare of trim, and on the ground; None if it is best left a relief. `prior` is one more cost."""
    if wanted == RELIEF:
        return None, Finding(RELIEF, ESTIMATED)
    tried = [
        trial
        for trial in trials([view], wanted, axes)
        if is_sound(trial.form.mesh)
        and (wanted or (trial.faults["unmatched"] < _MOST_UNMATCHED and trial.form.complexity < _MOST_CORNERS))
    ]
    if not tried:
        return None, Finding(RELIEF, ESTIMATED, f"no {wanted or 'other form'} fits its outline")
    costs = {trial: trial.cost + prior(trial.form) for trial in tried}
    best, *tried = sorted(tried, key=costs.__getitem__)
    if rival := next((trial for trial in tried if trial.form.name != best.form.name), None):
        note = f"the next likeliest is {rival.form.name}; --form settles it"
        return best.form, Finding(best.form.name, ESTIMATED, note, round((costs[rival] - costs[best]) / _SURE, 2))
    return best.form, Finding(best.form.name, ESTIMATED)


def trimmed(form: Form, view: View, triangles: int, *, with_slivers: bool = True) -> Mesh:
    """With as much of the rest of its outline as that many triangles in all can hold."""
    whole = form.mesh
    pieces = trim_of(whole, view, min(triangles - len(whole.faces), _TRIM_TRIANGLES), with_slivers=with_slivers)
    if pieces and (at_once := union([whole, *pieces])) and is_sound(at_once):
        return at_once.creased()
    for piece in pieces:  # One that only just touches another is left out.
        if (more := union([whole, piece])) and is_sound(more):
            whole = more
    return whole.creased()


def next_form(idle: Form, view: View) -> Form | None:
    """Another frame's. It keeps the idle frame's if it can, so that a flame or a flag does not move it about."""
    covered = silhouette(view.camera.project(idle.mesh.corners), view.matte.body.shape)
    is_kept = (covered & ~grown(view.matte.body)).sum() <= _MOST_SHRUNK * covered.sum()
    return idle if is_kept else found_form(view, None, idle.axes)[0]


def likeness_of(surface: Mesh) -> Field:
    extents = np.ptp(surface.vertices, axis=0)
    return field_of(surface, min(max(extents.max() / _CELLS, 0.5), float(extents.min())), surface.lowest)
