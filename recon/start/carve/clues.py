"""What the sprites say about each point of a carved solid, beyond their outlines.

Each view counts for a point by how little of the solid hides it, and so speaks for the surface that it sees.
"""

from collections.abc import Sequence
from functools import partial

import numpy as np
from scipy import ndimage

from recon.base.arrays import Array
from recon.base.threads import side_by_side
from recon.geometry.contour import contour
from recon.geometry.field import Field, distances_of
from recon.geometry.raster import rasterize
from recon.observe.view import View
from recon.start.hull.cones import fill_hull
from recon.start.hull.silhouettes import Silhouettes

# The network's channels, in the order that its weights expect.
CHANNELS = (
    *("distance", "far distance", "hull distance", "rounded off", "mirror distance", "near the ground"),
    *(
        "hidden",
        "disagreement in brightness",
        "disagreement in fine detail",
        "disagreement in broad detail",
        "disagreement in hue",
        "views",
    ),
    *("brightness", "fine detail", "broad detail", "edges", "hue edges", "slope down"),
    *("bright side x", "bright side z", "slope across x", "slope across z", "view's right x", "view's right z"),
)
X_CHANNELS = [number for number, name in enumerate(CHANNELS) if name.endswith(" x")]  # A mirror turns these round.
FAR_DISTANCE = CHANNELS.index("far distance")
_FROM_VIEWS = CHANNELS.index("hidden")  # the first of those that `_pooled` gives
# What each view gives at a point. The first five are compared between neighbouring views.
_BRIGHTNESS, _FINE, _BROAD, _RED, _BLUE, _EDGES, _HUE_EDGES, _DOWN, _ACROSS = range(9)
# The gains and limits below only bring each channel to about -1 to 1. A change to any needs new weights.
_USUAL_SIZE = 48.0  # px across the square root of an outline's area; larger figures are looked at more coarsely
_MARGIN = 16  # cells round an outline, as far as the widest blur reaches
_USUAL_SURFACE = 7000  # square px, likewise


def clues(field: Field, views: Sequence[View], silhouettes: Silhouettes) -> tuple[Field, Array]:
    """The solid on a grid of about 1 px whose sides divide by 4, and the clues (x, y, z, channels) on that grid."""
    mesh = contour(field)
    cell = max(1.0, silhouettes.area**0.5 / _USUAL_SIZE, (field.area / _USUAL_SURFACE) ** 0.5)
    grid = field.resampled(mesh.vertices.min(axis=0), mesh.vertices.max(axis=0), cell)
    grid = grid.with_values(np.pad(grid.values, [(0, -size % 4) for size in grid.values.shape], mode="edge"))
    values, far = grid.values / grid.cell, distances_of(grid.values < 0, 1.0)
    hull = fill_hull(grid.with_values(grid.values.copy()), silhouettes).values / grid.cell
    found = np.zeros((*values.shape, len(CHANNELS)), np.float32)
    channel = dict(zip(CHANNELS, np.moveaxis(found, -1, 0), strict=True))
    near = (hull < 1.5) | (values < 1.5)
    points = grid.points(near)
    mirrored = ndimage.map_coordinates(
        field.values, ((points * (-1, 1, 1) - field.origin) / field.cell).T, order=1, cval=9
    )
    symmetry = ((mirrored < 0) & (values[near] < 0)).sum() / max((values < 0).sum(), 1)
    channel["distance"][:] = values.clip(-2, 2) / 2
    channel["far distance"][:] = far.clip(-10, 4) / 4
    channel["hull distance"][:] = hull.clip(-3, 2) / 2
    channel["rounded off"][:] = (values - hull).clip(0, 2)
    channel["mirror distance"][near] = np.clip(mirrored / grid.cell - values[near], -2, 2) * np.clip(
        4 * symmetry - 2.6, 0, 1
    )
    channel["near the ground"][:] = np.exp(-np.abs(grid.heights - mesh.lowest) / (3 * grid.cell))[:, None]

    def sampled(view: View) -> tuple[list[Array], Array]:
        view = view.cropped(round(_MARGIN * grid.cell))
        place = view.camera.project(points)
        where = place[:, 1::-1].T - 0.5
        depths = rasterize(view.camera.project(mesh.corners), view.matte.body.shape, 1.5 * grid.cell).depths
        nearest = ndimage.map_coordinates(depths.clip(-1e4), where, order=0, mode="nearest")
        maps = _maps(view, grid.cell)
        values = [ndimage.map_coordinates(layer, where, np.float32, order=1, mode="nearest") for layer in maps]
        return values, (nearest - place[:, 2]).clip(0)

    samples, hidden = zip(*side_by_side([partial(sampled, view) for view in views]), strict=True)
    rights = np.array([view.camera.right[::2] for view in views])
    found[near, _FROM_VIEWS:] = _pooled(np.array(samples), np.array(hidden) / grid.cell, rights).T
    return grid, found.clip(-3, 3)


def _maps(view: View, cell: float) -> list[Array]:
    """Brightness, its fine detail, its broad detail, two hues, the strength of edges, and the slopes of brightness."""
    body, blur = view.matte.body, ndimage.gaussian_filter
    colour = view.matte.spread_colour.astype(np.float32)
    logs = np.log(blur(colour, (0.5 * cell - 0.4,) * 2 + (0,)) + 12)
    bright = logs.mean(axis=2)
    hues = [3 * (logs[..., channel] - bright) for channel in (0, 2)]
    down, across = np.gradient(cell * bright)
    hue_slopes = [np.hypot(*np.gradient(cell * hue)) for hue in hues]
    details = [bright - blur(bright, 1.2 * cell), bright - blur(bright, 3.5 * cell)]
    edges = np.sqrt(np.hypot(down, across) + (hue_slopes[0] + hue_slopes[1]) / 2)
    return [bright - bright[body].mean(), *details, *hues, edges, np.sqrt(hue_slopes[0] + hue_slopes[1]), down, across]


def _pooled(samples: Array, hidden: Array, rights: Array) -> Array:
    """`samples` (views, maps, points) as the channels from `_FROM_VIEWS` on.

    `hidden` is how deep each point lies from each view.
    """
    least = hidden.min(axis=0)
    weights = (np.exp((least - hidden) / (1.5 + 0.4 * least)) + 1e-6).astype(np.float32)
    total = weights.sum(axis=0)
    share = (weights / total)[:, None]
    mean = (share * samples).sum(axis=0)
    pairs = weights * np.roll(weights, 1, axis=0)
    differences = np.abs(samples[:, :_EDGES] - np.roll(samples[:, :_EDGES], 1, axis=0))
    disagreement = np.sqrt((pairs[:, None] * differences).sum(axis=0) / (pairs.sum(axis=0) + 0.05))
    sideways = (
        np.stack(
            [2 * (samples[:, _BRIGHTNESS] - mean[_BRIGHTNESS]), 5 * samples[:, _ACROSS], np.ones_like(hidden)], axis=1
        )
        * share
    )
    gains = {_BRIGHTNESS: 1.5, _FINE: 6, _BROAD: 3, _EDGES: 2, _HUE_EDGES: 2, _DOWN: 5}
    return np.vstack(
        [
            least.clip(0, 12) / 4,
            3 * disagreement[[_BRIGHTNESS, _FINE, _BROAD]],
            1.5 * (disagreement[_RED] + disagreement[_BLUE]),
            total / 3,
            mean[list(gains)] * np.array(list(gains.values()))[:, None],
            np.einsum("vkn,va->kan", sideways, rights).reshape(6, -1),
        ]
    )
