"""Parts that the frame's edge cuts off. Past that edge a view says nothing, and only what another needs is kept.

The edge is the box round all of a frame's pictures, since empty pixels outside that may be mere padding.
"""

from collections.abc import Sequence

import numpy as np

from recon.base.arrays import Array
from recon.geometry.camera import pixel_centres
from recon.geometry.masks import bounds, cut_out, distance_to, grown, lookup, stamp
from recon.views.view import View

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
    costs = [_costs(view.matte.body, box, margin) for view in views]
    starts = [pixel_centres(mask[::step, ::step]) * step for mask in missed]
    results = [_needed(view, pixels, views, costs, corner, step) for view, pixels in zip(views, starts, strict=True)]
    if sum(count for _, count in results) < max(_FEWEST_RAYS, _LEAST_EXPLAINED * sum(map(len, starts))):
        return []
    needed, found = np.concatenate([points for points, _ in results]), []
    for view, cost in zip(views, costs, strict=True):
        shown = grown(stamp(view.camera.project(needed)[:, :2] - corner, cost.shape), step + 1)
        found.append(pixel_centres(shown & (cost > 0) & np.isfinite(cost)) + corner)
    return found


def _costs(body: Array, box: tuple[int, int, int, int], margin: int) -> Array:
    """Over the box and a margin: 0 on the body, the px past the edge where a cut-off part may be, else infinite."""
    left, top, right, bottom = box
    padded = np.pad(cut_out(body, left, top, right - left, bottom - top), margin)
    costs = np.where(padded, 0, np.inf)
    past = np.arange(margin, 0, -1)[:, None]
    for turns in range(4):
        edge, outside = np.rot90(padded, turns)[margin : margin + 1], np.rot90(costs, turns)[:margin]
        if edge.any():
            np.minimum(outside, np.where(distance_to(edge) <= _WIDENING * past, past, np.inf), out=outside)
    return costs


def _needed(
    own: View, pixels: Array, views: Sequence[View], costs: Sequence[Array], corner: Array, step: int
) -> tuple[Array, int]:
    """The places on the pixels' rays that every view allows and that lie least far out; and how many rays have any."""
    reach = max(costs[0].shape) / 2
    middle = (own.camera.pivot[1] - corner[1] - len(costs[0]) / 2) * np.tan(np.radians(own.camera.elevation))
    depths = middle + np.arange(-reach, reach, step)
    rays, along = np.indices((len(pixels), len(depths))).reshape(2, -1)
    points = own.camera.unproject(pixels)[rays] + depths[along, None] * own.camera.toward
    points, rays = points[points[:, 1] > 0], rays[points[:, 1] > 0]
    furthest, witnesses = np.zeros(len(points)), np.zeros(len(points), int)
    for view, cost in zip(views, costs, strict=True):
        if view is not own:
            past = lookup(cost + 1, view.camera.project(points)[:, :2] - corner) - 1  # -1 outside the margin
            allowed = (past >= 0) & np.isfinite(past)
            is_aside = abs(float(view.camera.right @ own.camera.right)) < 0.99  # The opposite view gives no depth.
            furthest, witnesses = np.maximum(furthest, past)[allowed], (witnesses + is_aside * (past == 0))[allowed]
            points, rays = points[allowed], rays[allowed]
    least = np.full(len(pixels), np.inf)
    np.minimum.at(least, rays, np.where((witnesses > 0) | (furthest < _LEAST_BEYOND), furthest, np.inf))
    is_needed = (least[rays] >= _LEAST_BEYOND) & (furthest <= least[rays] + _THICKNESS) & (witnesses > 0)
    return points[is_needed], len(np.unique(rays[is_needed]))
