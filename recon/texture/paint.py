"""Filling the atlas."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy.spatial import cKDTree

from recon.base.arrays import Array, unit
from recon.geometry.mesh import Mesh
from recon.geometry.raster import rasterize
from recon.texture.atlas import lay_out
from recon.texture.blending import blended, density
from recon.texture.labels import UNSEEN, choose_views
from recon.texture.sight import Sight
from recon.views.view import View

_LEAST_FACING = 0.1
_LEAST_FACING_ALONE = 0.28  # With no better view to take over, a pixel seen edge-on would become a streak.


@dataclass(frozen=True, eq=False)
class Texels:
    """Points on the surface."""

    points: Array
    normals: Array

    def __getitem__(self, which: Array) -> "Texels":
        return Texels(self.points[which], self.normals[which])


# Given the unseen texels, the seen ones and the colours of those, the colours of the unseen.
Filler = Callable[[Texels, Texels, Array], Array]


@dataclass(frozen=True, eq=False)
class Paint:
    uv: Array  # (faces, 3, 2), from the atlas's top left, as in glTF
    atlas: Array  # (rows, columns, 3) uint8
    sources: Array  # (rows, columns) the index of the view that gave each texel, or UNSEEN if it was inferred
    is_blended: bool = False  # if so, a texel's source is only the view that sees it best

    @cached_property
    def face_sources(self) -> Array:
        """The source of the texel in the middle of each face."""
        columns, rows = (self.uv.mean(axis=1) * self.sources.shape[::-1]).astype(int).T
        sources: Array = self.sources[rows, columns]
        return sources


def from_surroundings(unseen: Texels, seen: Texels, colours: Array) -> Array:
    """The median of the nearest seen texels, counting those that face another way as further off."""
    places, seen_places = (np.hstack([texels.points, 1.5 * texels.normals]) for texels in (unseen, seen))
    return nearby_colours(places, seen_places, colours, 9, 1.0)


def nearby_colours(places: Array, seen: Array, colours: Array, count: int, slack: float = 0) -> Array:
    """For each of `places`, the typical colour of the `count` nearest of `seen`, or of some `slack` further off."""
    tree = cKDTree(seen, 32, compact_nodes=False, balanced_tree=False)
    return _medoid(colours[tree.query(places, [*range(1, min(count, len(seen)) + 1)], slack)[1]])


def _medoid(colours: Array) -> Array:
    """Of each row of colours (n, k, 3), the one nearest to their median, so that no new colour is mixed."""
    channels = np.ascontiguousarray(colours.transpose(2, 0, 1), np.int16)
    gaps = np.abs(channels - np.sort(channels, axis=2)[..., [colours.shape[1] // 2]]).sum(axis=0)
    chosen: Array = colours[np.arange(len(colours)), gaps.argmin(axis=1)]
    return chosen


def paint(mesh: Mesh, views: Sequence[View], fill: Filler = from_surroundings, *, blend: bool = False) -> Paint:
    """Each texel is one sprite's pixel, unless views are to `blend`."""
    least_facing, fineness = (_LEAST_FACING, 2) if len(views) > 2 else (_LEAST_FACING_ALONE, 4)
    sights = [Sight(view, mesh, fineness) for view in views]
    labels = choose_views(mesh, sights, least_facing)
    places, shape = lay_out(mesh, labels, [view.camera for view in views], density(mesh) if blend else 1)
    raster = rasterize(places, shape, reach=1.0)
    drawn = raster.faces >= 0
    texels = Texels(raster.blend(mesh.corners), unit(raster.blend(mesh.vertex_normals[mesh.faces])))
    # A gutter texel's point is on its chart's edge, but its colour is that of the pixel which it stands for.
    drift = np.argwhere(drawn)[:, ::-1] + 0.5 - raster.blend(places)[:, :2]
    sources, colours = _observe(texels, labels[raster.faces[drawn]], drift, sights, least_facing)
    seen = sources != UNSEEN
    if blend:
        mixed, is_known = blended(texels.points, texels.normals, views, sights)
        colours[is_known] = mixed[is_known]
    if not seen.all():
        colours[~seen] = fill(texels[~seen], texels[seen], colours[seen])
    atlas = np.empty((*shape, 3), np.uint8)
    atlas[:], atlas[drawn] = np.median(colours[::7], axis=0), colours
    source_map = np.full(shape, UNSEEN, np.int8)
    source_map[drawn] = sources
    return Paint(places[..., :2] / shape[::-1], atlas, source_map, blend)


def _observe(texels: Texels, labels: Array, drift: Array, sights: list[Sight], least: float) -> tuple[Array, Array]:
    """Each texel's source and colour: its face's view if that sees it, else the squarest that does."""
    sources, colours = np.full(len(labels), UNSEEN), np.zeros((len(labels), 3), np.uint8)
    for view, sight in enumerate(sights):
        mine = np.flatnonzero(labels == view)
        facing, colours[mine] = sight.look(texels.points[mine], texels.normals[mine], drift[mine])
        sources[mine[facing > 0]] = view
    rest = np.flatnonzero(sources == UNSEEN)
    best, unseen = np.full(len(rest), least), texels[rest]
    for view, sight in enumerate(sights):
        facing, found = sight.look(unseen.points, unseen.normals)
        better = facing > best
        sources[rest[better]], colours[rest[better]], best = view, found[better], np.maximum(best, facing)
    return sources, colours
