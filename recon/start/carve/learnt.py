"""The body that drawn views most likely show, by a network that was trained on drawings of random bodies."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from scipy import ndimage

from recon.base.arrays import Array
from recon.geometry.contour import contour
from recon.geometry.field import Field, distances_of
from recon.geometry.raster import front_depths
from recon.observe.view import View
from recon.observe.warp import Warp
from recon.start.carve.corners import without_corners
from recon.start.carve.drawings import ASKED, FAR_DISTANCE, Drawings
from recon.start.carve.network import correction
from recon.start.carve.reaching import reaching
from recon.start.carve.stride import on_two_legs

_FAR = 2.0  # cells: the network gives no greater distance
_MIRRORED, _ALIKE = 0.5, 1.0  # the weight of the mirror image; and the cells past which a difference was meant
_FINER = 2  # samples to one of the network's, so that the surface shows no facets
_FIRM = 0.1  # px inside the solid: a sole is measured there, and not at the end of a wisp
_TREAD = 0.4  # px of the sole that are flattened by the ground
_MISS = 2.5  # px by which a sole may miss the ground, and yet be meant to stand on it
_SHIN = 0.25  # of the height: the part that is stretched to make it do so


def drawn_body(views: Sequence[View], cell: float) -> Field | None:
    """Distances in px, on a grid no finer than `cell`. None if the views have nothing in common."""
    body = likeliest_body(Drawings.of(views))
    if body is None or not (body.values < 0).any():
        return None
    far = distances_of(body.values < 0, body.cell)
    is_near = np.abs(body.values) < _FAR * body.cell
    body = _evened(body.with_values(np.where(is_near, body.values, far + np.sign(far) * body.cell)))
    real = [view for view in views if view.weight == 1]
    if all(view.camera.turn % 90 == 0 for view in real):  # Any other shows which foot leads, and any corner.
        body = without_corners(on_two_legs(body))
    body = reaching(body, real)
    low, high = body.origin + 2 * body.cell, body.origin + (np.array(body.values.shape) - 3) * body.cell
    return _on_its_soles(body.resampled(low, high, max(cell, body.cell / _FINER)))


def likeliest_body(drawings: Drawings) -> Field | None:
    """Distances in px, up to two cells. None if the views have nothing in common."""
    if (grid := drawings.grid()) is None:
        return None

    def answer(*, mirrored: bool) -> Array:
        clues = drawings.clues(grid, mirrored=mirrored)
        is_asked = clues[..., FAR_DISTANCE] < ASKED
        return np.where(is_asked, _FAR * clues[..., 0] + correction("bodies", clues), _FAR)

    # The figure and its mirror image are both asked, since their errors partly cancel.
    distances = (answer(mirrored=False) + answer(mirrored=True)[::-1]) / 2
    return grid.with_values(distances.clip(-_FAR, _FAR) * grid.cell)


def warped_onto(field: Field, views: Sequence[View]) -> list[View]:
    """The views, each bent gently so that its outline lies on the solid's."""
    corners = contour(field)
    shown = [
        front_depths(view.camera.project(corners.vertices)[corners.faces], view.matte.body.shape) for view in views
    ]
    return [
        replace(view, warp=Warp.between(np.isfinite(depths), view.matte.body, view.camera))
        for view, depths in zip(views, shown, strict=True)
    ]


def _evened(body: Field) -> Field:
    """Artists vary a figure's two sides a little by accident, so each is drawn towards the other where it is near."""
    shift = 1 - len(body.values) - 2 * body.origin[0] / body.cell
    apart = ndimage.shift(body.values[::-1], (shift, 0, 0), order=1, mode="nearest") - body.values
    return body.with_values(body.values + _MIRRORED * apart / (1 + (apart / (_ALIKE * body.cell)) ** 2))


def _on_its_soles(body: Field) -> Field:
    """The solid with its shins a little longer or shorter, if that is all it takes to stand on the ground."""
    box = body.box(-_FIRM)
    if box is None or abs(sole := box[0][1] - body.cell / 2 - _FIRM + _TREAD) > _MISS:
        return body
    knee = max(sole, 0) + _SHIN * (box[1][1] - sole)
    heights = body.heights + np.interp(body.heights, (0, knee), (sole, 0))
    rows = ((heights - body.origin[1]) / body.cell).clip(0, len(heights) - 1.001)
    below, share = rows.astype(int), (rows % 1)[:, None]
    return body.with_values(body.values[:, below] * (1 - share) + body.values[:, below + 1] * share).cut_below(0.0)
