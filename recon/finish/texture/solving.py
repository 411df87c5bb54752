"""Paint from all views at once: the texels whose averages, over each pixel's footprint, are the sprites.

It starts as a blend of the views, and is sharpened by back-projecting what the drawn texture gets wrong (Irani and
Peleg, 1991). Each correction depends only on a texel's place on the surface, so no seam can show.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy.sparse import csr_array
from scipy.spatial import cKDTree

from recon.base.arrays import Array, distinct_rows
from recon.finish.texture.filling import Texels
from recon.finish.texture.sight import Sight
from recon.geometry.mesh import Mesh
from recon.geometry.raster import rasterize
from recon.observe.view import View

_SQUARENESS = 1.0  # the power of how squarely a view sees a point, in its weight
_OUTLIER = 70.0  # colour levels from the blend at which a view counts for half: it may show something in front
_REWEIGHINGS, _SHARPENINGS = 1, 1
_PALETTE = 256  # colours: sprites with no more keep just those


@dataclass(frozen=True, eq=False)
class Layout:
    """Where a mesh lies in its atlas."""

    mesh: Mesh
    places: Array  # (faces, 3, 2) column and row
    numbers: Array  # (rows, columns): which of `texels` each is, or is nearest to
    texels: Texels


@dataclass(frozen=True, eq=False)
class _Link:
    """One view, and the linear maps between its pixels and the texels."""

    pixels: Array  # (pixels, 3)
    seen: Array  # which texels it sees
    weights: Array  # for each of those
    reading: csr_array  # (seen, pixels): the picture at each
    drawing: csr_array  # (pixels, texels): the mean over each pixel's footprint. Rows off the body are empty.

    def residuals(self, colours: Array) -> Array:
        found: Array = self.reading @ (self.drawing.sum(axis=1)[:, None] * self.pixels - self.drawing @ colours)
        return found


def solved(
    layout: Layout, views: Sequence[View], sights: Sequence[Sight], pictures: Sequence[Array]
) -> tuple[Array, Array]:
    """The texels' colours, and the view that sees each best; -1 if none does. `pictures` are the views' colours."""
    links = [_link(layout, *own) for own in zip(views, sights, pictures, strict=True)]
    count, looks = len(layout.texels.places), [link.reading @ link.pixels for link in links]

    def mean(values: Sequence[Array], trusts: Sequence[Array]) -> Array:
        sums, totals = np.zeros((count, 3)), np.full(count, 1e-12)
        for link, own, trust in zip(links, values, trusts, strict=True):
            sums[link.seen] += trust[:, None] * own
            totals[link.seen] += trust
        means: Array = sums / totals[:, None]
        return means

    trusts = [link.weights for link in links]
    colours = mean(looks, trusts)
    for _ in range(_REWEIGHINGS):
        gaps = [np.abs(look - colours[link.seen]).mean(axis=1) for link, look in zip(links, looks, strict=True)]
        trusts = [link.weights / (1 + (gap / _OUTLIER) ** 2) for link, gap in zip(links, gaps, strict=True)]
        colours = mean(looks, trusts)
    least, most, best, sources = np.full((count, 3), 255.0), np.zeros((count, 3)), np.zeros(count), np.full(count, -1)
    for number, link in enumerate(links):
        sources[link.seen[link.weights > best[link.seen]]] = number
        best[link.seen] = np.maximum(best[link.seen], link.weights)
        near = link.pixels[link.reading.indices.reshape(-1, 4).T]
        least[link.seen] = np.minimum(least[link.seen], near.min(axis=0, initial=255))
        most[link.seen] = np.maximum(most[link.seen], near.max(axis=0, initial=0))
    for _ in range(_SHARPENINGS):  # The bounds keep an edge from ringing.
        colours = np.clip(colours + mean([link.residuals(colours) for link in links], trusts), least, most)
    return np.rint(colours).astype(np.uint8), sources


def in_palette(colours: Array, views: Sequence[View]) -> Array:
    """If the sprites have a palette, each colour as the nearest of it; which is what a swap of palettes needs."""
    palette = distinct_rows(np.vstack([view.matte.colour[view.matte.body] for view in views]))[0]
    snapped: Array = palette[cKDTree(palette).query(colours)[1]] if len(palette) <= _PALETTE else colours
    return snapped


def _link(layout: Layout, view: View, sight: Sight, picture: Array) -> _Link:
    matte, texels = view.matte, layout.texels
    facing = sight.look(texels.places, texels.normals)[0]
    seen = np.flatnonzero(facing)
    numbers = np.arange(matte.body.size).reshape(matte.body.shape)
    reading = _bilinear(sight.places(texels.places[seen]), numbers, matte.body.size)
    fine = 2 if (matte.coverage % 1).any() else 1  # A crisp picture was sampled at its pixels' centres.
    samples = numbers.repeat(fine, 0).repeat(fine, 1)
    raster = rasterize(fine * sight.places(layout.mesh.vertices)[layout.mesh.faces], samples.shape)
    pixels = samples[raster.faces >= 0]
    shares = matte.body.ravel()[pixels] / fine**2
    averaging = csr_array((shares, (pixels, np.arange(len(pixels)))), shape=(numbers.size, len(pixels)))
    drawing = averaging @ _bilinear(raster.blend(layout.places), layout.numbers, len(texels.places))
    weights = (facing[seen].astype(float) * view.weight) ** _SQUARENESS
    return _Link(picture.reshape(-1, 3).astype(float), seen, weights, reading, drawing)


def _bilinear(places: Array, numbers: Array, count: int) -> csr_array:
    """(places, count): the weights of the four cells round each (column, row). `numbers` names the cells."""
    corner = np.floor(places[:, :2] - 0.5)
    across, down = (places[:, :2] - 0.5 - corner).T
    columns = (corner[:, :1].astype(int) + np.array([0, 1, 0, 1])).clip(0, numbers.shape[1] - 1)
    rows = (corner[:, 1:].astype(int) + np.array([0, 0, 1, 1])).clip(0, numbers.shape[0] - 1)
    weights = np.column_stack([(1 - across) * (1 - down), across * (1 - down), (1 - across) * down, across * down])
    starts = 4 * np.arange(len(places) + 1)
    return csr_array((weights.ravel(), numbers[rows, columns].ravel(), starts), shape=(len(places), count))
