"""Forms that grew: rocks and trees. Each is as deep as it is wide at every height, and may lean."""

from collections.abc import Iterator

import numpy as np
from scipy import ndimage

from recon.base.arrays import Array
from recon.figure.form import Form
from recon.geometry.booleans import convex_hull
from recon.geometry.camera import UP
from recon.geometry.masks import bounds, grown
from recon.observe.view import View
from recon.start.forms.room import Room, closed
from recon.start.forms.stacks import ROUND, Stack, lofted

_LEANS = np.linspace(-0.2, 0.2, 21)  # of the picture's size, by which a section's middle may lie off the axis
_AS_STEEP = 1.25  # times the line of sight's slope, under which an end is hidden space
_MOST_POINTED = 1.5  # times its radius, that a base may reach
_FACET = 0.02  # of the picture's size: how far a facet may lie from the round surface
LEAVES = 0.07  # of the square root of its area: gaps that are up to twice as wide belong to a crown
_RAGGED = 1.15  # times as long as it would be with those filled
_TRUNK = 0.22  # of a tree's height that is at least trunk, and of its width that this is at most
_WANDERING = 0.35  # px, by which the pixels alone move a row's middle
_CROWN_LEVELS = 12
_ROCK, _TREE = 16.0, 12.0  # the complexity that each counts as


def rock(room: Room, axes: Array) -> Iterator[Form]:
    """Its base reaches out to the bottom of its outline, as the corners of a base that is not round do."""
    if len(rings := _sections(room, axes)) < 2:
        return
    centre = rings[0].mean(axis=0)
    base = centre + room.reach(centre, rings[0] - centre).clip(1, _MOST_POINTED)[:, None] * (rings[0] - centre)
    base[(base - centre) @ room.cameras[0].front < 0] = centre  # Behind, the outline is not the base's.
    if mesh := convex_hull(np.vstack([base, *rings]), max(_FACET * room.size, room.tolerance)):
        yield Form("rock", mesh, axes, rings.mean(axis=(0, 1)), _ROCK)


def may_be_rock(view: View) -> bool:
    """A round thing was turned if the middles of its rows lie on one upright line."""
    rows = view.matte.coverage[view.matte.body.any(axis=1)]
    middles = np.einsum("rc,c->r", rows, np.arange(rows.shape[1])) / rows.sum(axis=1)
    return bool(middles.std() > _WANDERING)


def may_be_tree(view: View) -> bool:
    """Whether it stands on a trunk, or its outline is as ragged as leaves make one, both above and below."""
    _, top, _, bottom = bounds(view.matte.body)
    widths, middle = view.matte.body[top:bottom].sum(axis=1), (top + bottom) // 2
    has_trunk = widths[-max(round(_TRUNK * len(widths)), 1) :].max() < _TRUNK * widths.max()
    own, filled = (
        np.split(seen.matte.body & grown(~seen.matte.body), [middle]) for seen in (view, closed(view, LEAVES))
    )
    return bool(has_trunk or all(rim.sum() > _RAGGED * smooth.sum() for rim, smooth in zip(own, filled, strict=True)))


def tree(room: Room, axes: Array) -> Iterator[Form]:
    """`room` is that of a view that is closed over its LEAVES."""
    if len(rings := _sections(room, axes)) < 2:
        return
    sides = rings[:, [0, len(ROUND.ways) // 4, len(ROUND.ways) // 2]].reshape(len(rings), -1)
    kept = [0, len(rings) - 1]
    while len(kept) < min(_CROWN_LEVELS, len(rings)):  # The level that is furthest from the others' lines comes next.
        between = np.column_stack([np.interp(np.arange(len(rings)), kept, own[kept]) for own in sides.T])
        strays = np.abs(between - sides).max(axis=1)
        if strays.max() < room.tolerance:
            break
        kept = sorted([*kept, int(strays.argmax())])
    yield Form("tree", lofted(rings[kept]), axes, rings.mean(axis=(0, 1)), _TREE)


def _sections(room: Room, axes: Array) -> Array:
    """(levels, corners, 3) the widest circle at each height, less those under the base."""
    heights, right = room.heights, room.cameras[0].right
    middles = room.middle * (1, 0, 1) + np.outer(_LEANS * room.size, right)
    widths = np.array([Stack(room, axes, middle, ROUND).widths(heights) for middle in middles])
    if not (is_there := widths.max(axis=0) > 0.5).any():
        return np.zeros((0, 0, 3))
    runs = np.cumsum(~is_there)
    is_there &= runs == np.bincount(runs, widths.max(axis=0).clip(0)).argmax()
    heights, widths = heights[is_there], widths[:, is_there]
    leans = ndimage.gaussian_filter1d(widths.argmax(axis=0).astype(float), 2)
    places = np.column_stack([np.interp(leans, np.arange(len(middles)), own) for own in middles.T])
    places += heights[:, None] * UP
    ways = Stack(room, axes, middles[0], ROUND).level(ROUND.ways)
    radii = np.maximum(room.reach(places[:, None], ways).min(axis=1), 0.5)
    slope = _AS_STEEP * np.tan(np.radians(room.cameras[0].elevation))
    first, last = (int((slope * radii + sense * heights).argmax()) for sense in (-1, 1))
    places[last:, 1] = (places[last:, 1] + places[last, 1]) / 2  # The top is a low dome, and not the highest cone.
    rings: Array = (places[:, None] + radii[:, None, None] * ways)[first:]
    return rings
