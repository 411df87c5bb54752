"""The body that drawn views most likely show, by a network that was trained on drawings of random bodies."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from recon.base.arrays import Array
from recon.carve.drawings import ASKED, FAR_DISTANCE, Drawings
from recon.carve.network import correction
from recon.geometry.camera import pixel_centres
from recon.geometry.contour import contour
from recon.geometry.field import Field, distances_of
from recon.geometry.filters import blurred
from recon.geometry.raster import front_depths
from recon.geometry.rays import deepest, press
from recon.views.view import View
from recon.views.warp import Warp

_FAR = 2.0  # cells: the network gives no greater distance
SECOND = True
_FINER = 2
_BLUR, _SWELL = 0.3, 0.0
_BENT, _NEAR, _REACH, _GRIP, _DENT = 1.0, 0.0, 1.5, 0.15, 2.5


def drawn_body(views: Sequence[View], cell: float) -> Field | None:
    """Distances in px, on a grid no finer than `cell`. None if the views have nothing in common.

    A first body tells how each view must be bent to agree with the others. The bent views give the second, and their
    outlines then add what that leaves out: hair, the brim of a hat, a blade.
    """
    body = likeliest_body(Drawings.of(views))
    if body is None or not (body.values < 0).any():
        return None
    views = warped_onto(body, views)
    if SECOND and (second := likeliest_body(Drawings.of(views))) is not None and (second.values < 0).any():
        body = second
    far = distances_of(body.values < 0, body.cell)
    body = body.with_values(
        np.where(np.abs(body.values) < _FAR * body.cell, body.values, far + np.sign(far) * body.cell)
    )
    low, high = body.origin + 2 * body.cell, body.origin + (np.array(body.values.shape) - 3) * body.cell
    fine = body.resampled(low, high, max(cell, body.cell / _FINER))
    fine = fine.with_values(blurred(fine.values, _BLUR * body.cell / fine.cell) - np.float32(_SWELL * body.cell))
    _fill_outlines(fine, views, body.cell)
    return fine


def _fill_outlines(field: Field, views: Sequence[View], unit: float) -> None:
    """Press the solid out, in place, to each pixel that it comes near to covering."""
    for view in (view for view in views if view.weight == 1):
        drawn = pixel_centres(view.matte.body)
        if view.warp is not None:
            drawn = drawn - _BENT * view.warp.at(drawn - view.camera.pivot)
        least, places = deepest(field, view.camera.unproject(drawn), view.camera.toward, 0)
        is_left_out = (least > _NEAR * unit) & (least < _REACH * unit)
        press(field, places[is_left_out], least[is_left_out] + _GRIP, _DENT * unit)


def likeliest_body(drawings: Drawings) -> Field | None:
    """Distances in px, up to two cells. None if the views have nothing in common."""
    if (grid := drawings.grid()) is None:
        return None

    def answer(*, mirrored: bool) -> Array:
        clues = drawings.clues(grid, mirrored=mirrored)
        is_asked = clues[..., FAR_DISTANCE] < ASKED
        return np.where(is_asked, _FAR * clues[..., 0] + correction("bodies", clues, is_asked), _FAR)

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
