"""The body that drawn views most likely show, by a network that was trained on drawings of random bodies."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from recon.base.arrays import Array
from recon.carve.drawings import ASKED, FAR_DISTANCE, Drawings
from recon.carve.network import correction
from recon.geometry.contour import contour
from recon.geometry.field import Field
from recon.geometry.raster import front_depths
from recon.views.view import View
from recon.views.warp import Warp

_FAR = 2.0  # cells: the network gives no greater distance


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
