"""Blending every view that sees a point, so that no seam shows where one gives way to the next."""

from collections.abc import Sequence

import numpy as np
from scipy import ndimage

from recon.base.arrays import Array
from recon.geometry.mesh import Mesh
from recon.texture.sight import Sight
from recon.views.view import View

_LARGE = 60_000  # square px of surface
_SQUARENESS = 1.8  # the power of how squarely a view sees a point, in its weight
_OUTLIER = 35.0  # colour levels from the blend at which a view counts for half: it may show something in front
_ROUNDS = 3  # of reweighing the views by their distance from the blend


def density(mesh: Mesh) -> int:
    """Texels to a sprite pixel each way. The views' pixels fall in different places, so together they show more."""
    return 2 if mesh.areas.sum() < _LARGE else 1


def blended(points: Array, normals: Array, views: Sequence[View], sights: Sequence[Sight]) -> tuple[Array, Array]:
    """The colours (n, 3) of points on the mesh, and which of them any view sees."""
    looks = []
    for view, sight in zip(views, sights, strict=True):
        facing = sight.look(points, normals)[0]
        seen = np.flatnonzero(facing)
        looks.append((seen, (facing[seen] * view.weight) ** _SQUARENESS, _sampled(view, points[seen])))
    return consensus(looks, len(points))


def consensus(looks: Sequence[tuple[Array, Array, Array]], count: int) -> tuple[Array, Array]:
    """The robust mean colour of `count` points, and which have any. A look is points, weights and colours."""
    blend = None
    for _ in range(_ROUNDS):
        sums, totals = np.zeros((count, 3)), np.zeros(count)
        for seen, weights, colours in looks:
            trust = (
                weights
                if blend is None
                else weights / (1 + (np.abs(colours - blend[seen]).mean(axis=1) / _OUTLIER) ** 2)
            )
            sums[seen] += trust[:, None] * colours
            totals[seen] += trust
        blend = sums / np.maximum(totals, 1e-30)[:, None]
    return np.rint(sums / np.maximum(totals, 1e-30)[:, None]).astype(np.uint8), totals > 1e-6


def _sampled(view: View, points: Array) -> Array:
    where, channels = view.camera.project(points)[:, 1::-1].T - 0.5, np.moveaxis(view.matte.spread_colour, 2, 0)
    return np.column_stack(
        [ndimage.map_coordinates(layer, where, np.float32, order=1, mode="nearest") for layer in channels]
    )
