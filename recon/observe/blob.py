"""Finding a plain blob of shadow, whose edge stays put on screen in every picture."""

from collections.abc import Sequence

import numpy as np

from recon.base.arrays import rounded
from recon.geometry.masks import bounds, cut_out, distance_to, grown, height_of, lookup
from recon.observe.casting import BLOB, Casting
from recon.observe.view import View

_STEADY = 0.5  # of the pictures, in which a pixel must be on the edge
_ROUNDEST = 0.8  # a blob's height over its width: anything taller is standing up
_LEAST_RIM = 0.4  # of the ellipse that must show, since the figure hides the rest
_NARROWEST, _LEAST_WIDTH = 3.0, 0.1  # of its radius: in px, and as a share of the figure's height
_FILLED = 0.9  # of the ellipse, which must be opaque in every picture


def find_blob(views: Sequence[View]) -> Casting | None:
    """The ellipse round which the views' doubtful pixels end, if they do."""
    rows, columns = views[0].matte.body.shape
    edges = np.zeros((rows, columns))
    common = np.ones(edges.shape, bool)
    for view in views:
        matte = view.matte
        thick = grown(~grown(~matte.doubtful))  # An inked outline is as steady, on a figure that is round.
        edge = thick & grown(~matte.solid)
        left, top = np.rint(np.subtract(view.camera.pivot, views[0].camera.pivot)).astype(int)
        edges += cut_out(edge, left, top, columns, rows)
        common &= cut_out(matte.solid, left, top, columns, rows)
    steady = common & (edges >= max(_STEADY * len(views), 1))
    if not steady.any():
        return None
    # A blob is the lowest thing in its picture, but for a foot, and no taller than it is wide.
    left, _, right, bottom = bounds(steady)
    steady[: max(bottom - (right - left), 0)] = False
    left, _, right, _ = bounds(steady)
    tips = np.flatnonzero(steady[:, left]), np.flatnonzero(steady[:, right - 1])
    middle = np.array([(left + right) / 2, (tips[0].mean() + tips[1].mean()) / 2 + 0.5])
    radii = np.array([(right - left) / 2, bottom - middle[1]])
    if (
        radii[0] < max(_NARROWEST, _LEAST_WIDTH * height_of(views[0].matte.solid))
        or not 1 <= radii[1] <= _ROUNDEST * radii[0]
    ):
        return None
    angles = np.linspace(0, 2 * np.pi, 48, endpoint=False)
    rim = middle + (radii - 0.5) * np.column_stack([np.cos(angles), np.sin(angles)])
    shown = lookup(distance_to(steady) <= max(0.06 * radii[0], 1), rim)
    # Without its far side it could be the foot of something that tapers.
    if shown.mean() < _LEAST_RIM or not shown[np.sin(angles) < -0.3].any():
        return None
    if lookup(common, middle + 0.7 * (rim - middle)).mean() < _FILLED:
        return None
    across, down, wide, tall = rounded((*(middle - views[0].camera.pivot), *radii), 2)
    return Casting(BLOB, offset=(across, down), radii=(wide, tall), match=round(float(shown.mean()), 3))
