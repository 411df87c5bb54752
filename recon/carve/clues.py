"""What the sprites say about each point of a carved solid, beyond their outlines.

Each view counts for a point by how little of the solid hides it, and so speaks for the surface that it sees.
"""

from collections.abc import Sequence

import numpy as np
from scipy import ndimage

from recon.base.arrays import Array
from recon.geometry.contour import contour
from recon.geometry.field import Field, distances_of
from recon.geometry.raster import rasterize
from recon.hull.cones import fill_hull
from recon.hull.silhouettes import Silhouettes
from recon.views.view import View

COUNT = 24
X_CLUES = [18, 20, 22]  # those that are the x of a direction; each is followed by its z
_USUAL_SIZE = 48.0  # px across the square root of an outline's area; larger figures are looked at more coarsely


def clues(field: Field, views: Sequence[View], silhouettes: Silhouettes) -> tuple[Field, Array]:
    """The solid on a grid of about 1 px whose sides divide by 4, and the clues (x, y, z, COUNT) on that grid."""
    mesh, cell = contour(field), max(1.0, silhouettes.area**0.5 / _USUAL_SIZE)
    grid = field.resampled(mesh.vertices.min(axis=0), mesh.vertices.max(axis=0), cell)
    grid = grid.with_values(np.pad(grid.values, [(0, -size % 4) for size in grid.values.shape], mode="edge"))
    values, far = grid.values / grid.cell, distances_of(grid.values < 0, 1.0)
    hull = fill_hull(grid.with_values(grid.values.copy()), silhouettes).values / grid.cell
    found = np.zeros((*values.shape, COUNT), np.float32)
    near = (hull < 1.5) | (values < 1.5)
    points = grid.points(near)
    mirrored = ndimage.map_coordinates(
        field.values, ((points * (-1, 1, 1) - field.origin) / field.cell).T, order=1, cval=9
    )
    symmetry = ((mirrored < 0) & (values[near] < 0)).sum() / max((values < 0).sum(), 1)
    found[..., 0], found[..., 1], found[..., 2] = values.clip(-2, 2) / 2, far.clip(-10, 4) / 4, hull.clip(-3, 2) / 2
    found[..., 3] = (values - hull).clip(0, 2)
    found[near, 4] = np.clip(mirrored / grid.cell - values[near], -2, 2) * np.clip(4 * symmetry - 2.6, 0, 1)
    found[..., 5] = np.exp(-np.abs(grid.heights - mesh.lowest) / (3 * grid.cell))[:, None]
    samples, hidden = [], []
    for view in views:
        place = view.camera.project(points)
        where = place[:, 1::-1].T - 0.5
        depths = rasterize(view.camera.project(mesh.corners), view.matte.body.shape, 1.5 * grid.cell).depths
        hidden.append(
            (ndimage.map_coordinates(depths.clip(-1e4), where, order=0, mode="nearest") - place[:, 2]).clip(0)
        )
        maps = _maps(view, grid.cell)
        samples.append([ndimage.map_coordinates(layer, where, np.float32, order=1, mode="nearest") for layer in maps])
    rights = np.array([view.camera.right[::2] for view in views])
    found[near, 6:] = _pooled(np.array(samples), np.array(hidden) / grid.cell, rights).T
    return grid, found.clip(-3, 3)


def _maps(view: View, cell: float) -> list[Array]:
    """Brightness, its fine detail, its broad detail, two hues, the strength of edges, and the slopes of brightness."""
    body, blur = view.matte.body, ndimage.gaussian_filter
    colour = view.matte.spread_colour.astype(np.float32)
    logs = np.log(blur(colour, (0.5 * cell - 0.4,) * 2 + (0,)) + 12)
    bright = logs.mean(axis=2)
    hues = [3 * (logs[..., channel] - bright) for channel in (0, 2)]
    (down, across), hue_slopes = np.gradient(cell * bright), [np.hypot(*np.gradient(cell * hue)) for hue in hues]
    details = [bright - blur(bright, 1.2 * cell), bright - blur(bright, 3.5 * cell)]
    edges = np.sqrt(np.hypot(down, across) + (hue_slopes[0] + hue_slopes[1]) / 2)
    return [bright - bright[body].mean(), *details, *hues, edges, np.sqrt(hue_slopes[0] + hue_slopes[1]), down, across]


def _pooled(samples: Array, hidden: Array, rights: Array) -> Array:
    """`samples` (views, maps, points) as the clues from 6 on. `hidden` is how deep a point lies from each view."""
    least = hidden.min(axis=0)
    weights = (np.exp((least - hidden) / (1.5 + 0.4 * least)) + 1e-6).astype(np.float32)
    total = weights.sum(axis=0)
    share = (weights / total)[:, None]
    mean = (share * samples).sum(axis=0)
    pairs = weights * np.roll(weights, 1, axis=0)
    differences = np.abs(samples[:, :5] - np.roll(samples[:, :5], 1, axis=0))
    discord = np.sqrt((pairs[:, None] * differences).sum(axis=0) / (pairs.sum(axis=0) + 0.05))
    sideways = np.stack([2 * (samples[:, 0] - mean[0]), 5 * samples[:, 8], np.ones_like(hidden)], axis=1) * share
    return np.vstack(
        [
            least.clip(0, 12) / 4,
            3 * discord[:3],
            1.5 * (discord[3] + discord[4]),
            total / 3,
            mean[[0, 1, 2, 5, 6, 7]] * np.array([1.5, 6, 3, 2, 2, 5])[:, None],
            np.einsum("vkn,va->kan", sideways, rights).reshape(6, -1),
        ]
    )
