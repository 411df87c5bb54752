"""Parts that the frame's edge cuts off. Past that edge a view says nothing, and only what another needs is kept.

The edge is the box round all of a frame's pictures, since empty pixels outside that may be mere padding.
"""

from collections.abc import Sequence

import numpy as np

from recon.base.arrays import Array
from recon.base.kernels import kernel
from recon.geometry.camera import Camera, pixel_centres
from recon.geometry.masks import bounds, grown, stamp
from recon.observe.view import View

_LEAST_BEYOND = 2.0  # px: a ray that needs less is down to rounding, or to an artist's hand
_FEWEST_RAYS = 3
_LEAST_EXPLAINED = 0.3  # of the missed rays: with fewer, the views just disagree, and the edge is no cause
_WIDENING = 2.0  # px to the side, for each px past the edge, that a part may stray from where it left
_REACH = 0.5  # of the box: how far past it a part may go
_THICKNESS = 1.5  # px along a ray, round the nearest place that it needs
_SAMPLES_A_BOX = 120


def places_beyond(views: Sequence[View], missed: Sequence[Array]) -> list[Array]:
    """For each view, the (column, row) places past the edge that the rays through `missed` pixels need; or no list."""
    box = bounds(np.any([view.matte.body | (view.matte.shadow > 0.5) for view in views], axis=0))
    size = max(box[2] - box[0], box[3] - box[1])
    step, margin = size // _SAMPLES_A_BOX + 1, int(_REACH * size)
    corner = np.subtract(box[:2], margin)
    starts = [pixel_centres(mask[::step, ::step]) * step for mask in missed]
    if sum(map(len, starts)) < _FEWEST_RAYS:
        return []
    left, top, right, bottom = box
    costs = np.full((len(views), bottom - top + 2 * margin, right - left + 2 * margin), np.inf, np.float32)
    for view, cost in zip(views, costs, strict=True):
        cost[margin:, margin:][: bottom - top, : right - left][view.matte.body[top:bottom, left:right]] = 0
        for side in (cost, cost[::-1], cost.T, cost.T[::-1]):
            _open_beyond(side, margin)
    cameras = [view.camera.shifted(-corner) for view in views]
    results = [_needed(own, pixels - corner, cameras, costs, step) for own, pixels in enumerate(starts)]
    if sum(count for _, count in results) < max(_FEWEST_RAYS, _LEAST_EXPLAINED * sum(map(len, starts))):
        return []
    needed, found = np.concatenate([points for points, _ in results]), []
    for view, cost in zip(views, costs, strict=True):
        shown = grown(stamp(view.camera.project(needed)[:, :2] - corner, cost.shape), step + 1)
        found.append(pixel_centres(shown & (cost > 0) & np.isfinite(cost)) + corner)
    return found


def _open_beyond(costs: Array, margin: int) -> None:
    """Give the margin above the box its costs: the px past the edge, wherever a cut-off part may be."""
    edge = np.flatnonzero(costs[margin] == 0)
    if len(edge):
        aside = np.abs(np.arange(costs.shape[1])[:, None] - edge).min(axis=1)
        past = np.arange(margin, 0, -1, dtype=np.float32)[:, None]
        np.minimum(costs[:margin], past, out=costs[:margin], where=aside <= _WIDENING * past)


def _needed(own: int, pixels: Array, cameras: Sequence[Camera], costs: Array, step: int) -> tuple[Array, int]:
    """The places on the pixels' rays that every view allows and that lie least far out; and how many rays have any."""
    camera, reach = cameras[own], max(costs.shape[1:]) / 2
    middle = (camera.pivot[1] - costs.shape[1] / 2) * np.tan(np.radians(camera.elevation))
    starts, steps = camera.unproject(pixels), np.outer(middle + np.arange(-reach, reach, step), camera.toward)
    furthest, is_witnessed = _along(own, starts, steps, np.array([other.matrix for other in cameras]), costs)
    least = np.where(is_witnessed | (furthest < _LEAST_BEYOND), furthest, np.inf).min(axis=1, keepdims=True)
    rays, along = np.nonzero((least >= _LEAST_BEYOND) & (furthest <= least + _THICKNESS) & is_witnessed)
    return starts[rays] + steps[along], len(np.unique(rays))


@kernel
def _along(own: int, starts: Array, steps: Array, matrices: Array, costs: Array) -> tuple[Array, Array]:
    """By ray and step: the greatest cost in the other views; and whether one of them, from aside, shows the body."""
    furthest = np.empty((len(starts), len(steps)))
    is_witnessed = np.empty((len(starts), len(steps)), np.bool_)
    for ray in range(len(starts)):
        for at in range(len(steps)):
            x, y, z = starts[ray, 0] + steps[at, 0], starts[ray, 1] + steps[at, 1], starts[ray, 2] + steps[at, 2]
            most, is_shown = 0.0 if y > 0 else np.inf, False
            for view in range(len(costs)):
                if view == own or most == np.inf:
                    continue
                u = matrices[view, 0, 0] * x + matrices[view, 0, 2] * z + matrices[view, 0, 3]
                v = (
                    matrices[view, 1, 0] * x
                    + matrices[view, 1, 1] * y
                    + matrices[view, 1, 2] * z
                    + matrices[view, 1, 3]
                )
                is_inside = 0 <= v < costs.shape[1] and 0 <= u < costs.shape[2]
                cost = costs[view, int(v), int(u)] if is_inside else np.inf
                alike = matrices[view, 0, 0] * matrices[own, 0, 0] + matrices[view, 0, 2] * matrices[own, 0, 2]
                most = max(most, cost)
                is_shown |= cost == 0 and abs(alike) < 0.99  # The opposite view gives no depth.
            furthest[ray, at], is_witnessed[ray, at] = most, is_shown and most < np.inf
    return furthest, is_witnessed
