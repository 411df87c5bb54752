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
from recon.geometry.masks import signed_distance
from recon.geometry.raster import front_depths
from recon.geometry.rays import Rays
from recon.views.view import View
from recon.views.warp import Warp

_FAR = 2.0  # cells: the network gives no greater distance
_FINER = 2
_BLUR, _SWELL = 0.3, 0.0
_BENT, _BAND, _FATTER, _DEEP, _STEP, _REACH, _PULL, _RATE, _STIFF, _FLOOR = (
    0.0,
    2.0,
    0.0,
    0.5,
    1.0,
    2.0,
    2.0,
    1.0,
    0.1,
    -3,
)
_WIDTHS = (1.0,) * 3
_FIRM, _SUNK, _HOVER, _TREAD, _SHIN = 0.1, 2.5, 2.5, 0.4, 0.25
_SLACK, _PUSH = 0.4, 1.0


def drawn_body(views: Sequence[View], cell: float) -> Field | None:
    """Distances in px, on a grid no finer than `cell`. None if the views have nothing in common.

    A first body tells how each view must be bent to agree with the others. The bent views give the second, and their
    outlines then add what that leaves out: hair, the brim of a hat, a blade.
    """
    body = likeliest_body(Drawings.of(views))
    if body is None or not (body.values < 0).any():
        return None
    far = distances_of(body.values < 0, body.cell)
    body = body.with_values(
        np.where(np.abs(body.values) < _FAR * body.cell, body.values, far + np.sign(far) * body.cell)
    )
    if _BENT:
        views = warped_onto(body, views)
    body = fitted_to_outlines(body, [view for view in views if view.weight == 1])
    low, high = body.origin + 2 * body.cell, body.origin + (np.array(body.values.shape) - 3) * body.cell
    fine = body.resampled(low, high, max(cell, body.cell / _FINER))
    return on_its_soles(
        fine.with_values(blurred(fine.values, _BLUR * body.cell / fine.cell) - np.float32(_SWELL * body.cell))
    )


def on_its_soles(body: Field) -> Field:
    """The solid with its shins a little longer or shorter, if that is all it takes to stand on the ground."""
    firm = body.with_values(body.values + np.float32(_FIRM))
    if (box := firm.box()) is None or not -_SUNK < (sole := box[0][1] - _FIRM - body.cell / 2 + _TREAD) < _HOVER:
        return body
    knee = sole + _SHIN * (box[1][1] - sole)
    heights = body.heights + np.interp(body.heights, (0, knee), (sole, 0))
    rows = ((heights - body.origin[1]) / body.cell).clip(0, len(heights) - 1.001)
    below, share = rows.astype(int), (rows % 1)[:, None]
    return body.with_values(body.values[:, below] * (1 - share) + body.values[:, below + 1] * share).cut_below(0.0)


def fitted_to_outlines(body: Field, views: Sequence[View]) -> Field:
    points, towards, wanted = [], [], []
    for view in views:
        distances = signed_distance(view.matte.body)
        places = pixel_centres(is_near := distances < _BAND * body.cell)
        if view.warp is not None:
            places = places - _BENT * view.warp.at(places - view.camera.pivot)
        points.append(view.camera.unproject(places))
        towards.append(np.broadcast_to(view.camera.toward, points[-1].shape))
        wanted.append(distances[is_near] / body.cell - _FATTER)
    rays, goals = (
        Rays.through(body, np.concatenate(points), np.concatenate(towards)),
        np.concatenate(wanted).clip(-_DEEP, _DEEP),
    )
    shape = body.values.shape
    for width in _WIDTHS:
        least, places = rays.deepest(body.emptied_below(_FLOOR), -2 * body.cell)
        least = least / body.cell
        errors = (goals - least.clip(-_DEEP)).clip(-_STEP, _STEP)
        errors = np.where(errors < 0, np.minimum(errors + _SLACK, 0), _PUSH * np.maximum(errors - _SLACK, 0))
        counts = np.where(goals < 0, (least > -_DEEP) & (least < _REACH), least < _DEEP)
        weights = np.where(errors < 0, _PULL, 1.0)[counts]
        cells = np.ravel_multi_index(
            np.rint((places[counts] - body.origin) / body.cell).astype(int).T, shape, mode="clip"
        )
        sums, support = (
            blurred(np.bincount(cells, amounts, body.values.size).reshape(shape).astype(np.float32), width)
            for amounts in (weights * errors[counts], weights)
        )
        body = body.with_values(body.values + _RATE * body.cell * sums / (support + _STIFF / width**3))
    return body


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
