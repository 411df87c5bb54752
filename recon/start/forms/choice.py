"""Which form explains a prop's pictures best: its outline, its shading and its shadow, with the fewest numbers."""

from collections.abc import Iterator, Sequence

import cv2
import numpy as np

from recon.base.arrays import Array, dot
from recon.figure.form import Form
from recon.geometry.camera import UP, Camera, pixel_centres
from recon.geometry.ground import LOWEST_ELEVATION
from recon.observe.view import View
from recon.start.forms import extrusions, houses, rounded, stacks
from recon.start.forms.room import Room, closed
from recon.start.forms.scoring import Scorer, Trial

_FINALISTS = 5  # whose shadows are cast, beside the best of each name
_HOPELESS = 0.4  # of the outlines, unmatched
_UNLIKE_A_HOUSE, _SMALLEST_HOUSE = 0.2, 12.0  # of the outlines, that a tower leaves; and px, its least size
_END_ON = 4.0  # times as deep as wide
_OFF_THE_GRID = 6.0  # degrees, from which an edge's bearing is tried as an axis of its own


def trials(
    views: Sequence[View],
    wanted: str | None = None,
    axes: Array | None = None,
    gaps: float = 0,
    finalists: int = _FINALISTS,
) -> list[Trial]:
    """The best first. `wanted` is the name of the only form to try, and `axes` are a grid's, if it stands on one.

    From one view, each stands on the ground. `gaps` in the outlines are `closed` first.
    """
    filled_in = [closed(view, gaps) for view in views] if gaps else views
    room = Room.of(filled_in)
    frames = [axes] if axes is not None else _frames(views)
    found = [(form, room) for form in _built(filled_in, room, frames)]
    if room.is_open:
        found = [(form, own) for form, own in found if not _is_end_on(form, views[0].camera)]
        if rounded.may_be_rock(views[0]) or wanted == "rock":
            found += [(form, room) for form in rounded.rock(room, frames[0])]
        if rounded.may_be_tree(views[0]) or wanted == "tree":
            filled = Room.of([closed(views[0], rounded.LEAVES)])
            found += [(form, filled) for form in rounded.tree(filled, frames[0])]
    scorer, tried = Scorer(views), []
    for form, own in found:
        if wanted in (None, form.name) and ((unmatched := own.unmatched(form.mesh)) < _HOPELESS or wanted):
            tried.append(scorer.tried(_grounded(form, views[0].camera) if room.is_open else form, unmatched))
    tried.sort(key=lambda trial: trial.cost)
    names = [trial.form.name for trial in tried]
    kept = [trial for rank, trial in enumerate(tried) if rank < finalists or names.index(names[rank]) == rank]
    return sorted(map(scorer.with_shadow, kept), key=lambda trial: trial.cost)


def _built(views: Sequence[View], room: Room, frames: Sequence[Array]) -> Iterator[Form]:
    yield from stacks.turned(room, frames[0])
    for axes in frames:
        yield from extrusions.extrusions(room, axes)
    towers = [form for axes in frames for form in stacks.towers(stacks.oblong(room, axes))]
    yield from towers
    if towers:
        likeness = min(towers, key=lambda form: room.unmatched(form.mesh))
        if room.unmatched(likeness.mesh) > _UNLIKE_A_HOUSE:
            return
        likeness = _grounded(likeness, views[0].camera) if room.is_open else likeness
        if (
            abs(likeness.mesh.lowest) < room.tolerance
            and np.ptp(likeness.mesh.vertices, axis=0).min() > _SMALLEST_HOUSE
        ):
            yield from houses.houses(views, likeness.axes, likeness.mesh)


def _is_end_on(form: Form, camera: Camera) -> bool:
    """A plank that lies along the line of sight has a pole's outline, but only from that one side."""
    width, depth = (np.ptp(dot(form.mesh.vertices, way)) for way in (camera.right, camera.front))
    return bool(depth > _END_ON * width)


def axes_at(bearing: float) -> Array:
    """X, Y and Z, turned by that many degrees as a camera is."""
    camera = Camera(bearing, 0)
    return np.array([camera.right, UP, camera.front]).round(12)


def _frames(views: Sequence[View]) -> list[Array]:
    """Several views turn about a thing's own axes. One shows a corner, a side, or what its lowest edge suggests."""
    camera = views[0].camera
    if len(views) > 1:
        return [axes_at(0)]
    bearings = [45.0, 0.0]
    if camera.elevation >= LOWEST_ELEVATION:
        hull = cv2.convexHull(pixel_centres(views[0].matte.body).astype(np.float32))[:, 0].astype(float)
        sides = np.roll(hull, -1, axis=0) - hull
        across, down = sides[(-sides[:, 0]).argmax()]  # It runs leftwards along the bottom.
        bearing = float(np.degrees(np.arctan2(-down / np.sin(np.radians(camera.elevation)), across)))
        bearings += [bearing] * (_OFF_THE_GRID < bearing % 45 < 45 - _OFF_THE_GRID)
    return [axes_at((camera.turn + bearing) % 90) for bearing in bearings]


def _grounded(form: Form, camera: Camera) -> Form:
    if camera.elevation < LOWEST_ELEVATION:
        return form.moved(-float(form.middle @ camera.front) * camera.toward)
    return form.moved(-form.mesh.lowest / camera.toward[1] * camera.toward)
