"""Filling the atlas."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from recon.base.arrays import Array, unit
from recon.finish.texture.atlas import Layout, lay_out
from recon.finish.texture.features import with_one_face
from recon.finish.texture.filling import Texels, from_surroundings
from recon.finish.texture.hidden import HiddenSides
from recon.finish.texture.labels import UNSEEN, choose_views
from recon.finish.texture.matching import MatchingSides
from recon.finish.texture.seams import choose_patches
from recon.finish.texture.sight import Sight
from recon.geometry.masks import carried_on
from recon.geometry.mesh import Mesh
from recon.geometry.raster import Raster, rasterize, texels
from recon.start.shape import Shape

LEAST_FACING = 0.1  # the cosine of the most slanted look that may paint a face
FINENESS, _FINENESS_ALONE = 2, 4  # samples to a pixel, for judging what hides what
_LEAST_FACING_ALONE = 0.28  # With no better view to take over, a pixel seen edge-on would become a streak.


@dataclass(frozen=True, eq=False)
class Paint:
    uv: Array  # (faces, 3, 2), from the atlas's top left, as in glTF
    atlas: Array  # (rows, columns, 3) uint8
    sources: Array  # (rows, columns) the index of the view that gave each texel, or UNSEEN if it was inferred
    is_blended: bool = False  # if so, a texel's source is only the view that sees it best
    relief: Array | None = None  # a normal map like the atlas, in the space of each corner's tangent

    @property
    def normal_map(self) -> Array:
        """Its relief, or a flat one."""
        return np.full(self.atlas.shape, (128, 128, 255), np.uint8) if self.relief is None else self.relief

    @cached_property
    def face_sources(self) -> Array:
        """The source of the texel in the middle of each face."""
        return texels(self.sources, self.uv.mean(axis=1))


# Given where the texels lie, their sources and their colours, it improves the last two in place.
Retouch = Callable[[Raster, Array, Array], None]


def paint(mesh: Mesh, shape: Shape, layout: Layout | None, retouch: Retouch | None = None) -> Paint:
    """An atlas for `mesh` (in px, before ground contact), from the views of the shape that it was made of.

    Each face takes the view that faces it and agrees with the others, and each texel is a pixel of that sprite.
    What no view shows is filled from what is near it. With no `layout`, the charts are the views' own pixels.
    """
    views = list(shape.views)
    least_facing, fineness = (LEAST_FACING, FINENESS) if len(views) > 2 else (_LEAST_FACING_ALONE, _FINENESS_ALONE)
    views, features = with_one_face(views, mesh) if "art" in shape.findings else (views, None)
    sights = [Sight(view, mesh, fineness) for view in views]
    if shape.is_drawn:
        labels = choose_patches(mesh, sights, least_facing, features)
    else:
        labels = choose_views(mesh, sights, least_facing)
    places, size = layout or lay_out(mesh, labels, views)
    raster = rasterize(places, size, reach=1.0)
    drawn = raster.faces >= 0
    points = Texels(raster.blend(mesh.corners), unit(raster.blend(mesh.corner_normals)))
    # A gutter texel's point is on its chart's edge, but its colour is that of the pixel which it stands for.
    drift = np.argwhere(drawn)[:, ::-1] + 0.5 - raster.blend(places)[:, :2]
    drift *= layout is None
    sources, colours = _observe(points, labels[raster.faces[drawn]], drift, sights, least_facing)
    if retouch is not None:
        retouch(raster, sources, colours)
    seen = sources != UNSEEN
    if not seen.all():
        fill = from_surroundings if shape.body is None else HiddenSides(shape.body, views[0].camera)
        fill = MatchingSides(shape.form) if shape.form and shape.body else fill
        colours[~seen] = fill(points[~seen], points[seen], colours[seen])
    atlas = np.empty((*size, 3), np.uint8)
    atlas[:] = np.median(colours[::7], axis=0)  # What an engine's filtering picks up between charts.
    atlas[drawn] = colours
    atlas = atlas if layout is None else carried_on(atlas, drawn)
    source_map = np.full(size, UNSEEN, np.int8)
    source_map[drawn] = sources
    return Paint(places[..., :2] / size[::-1], atlas, source_map)


def _observe(points: Texels, labels: Array, drift: Array, sights: list[Sight], least: float) -> tuple[Array, Array]:
    """Each texel's source and colour: its face's view if that sees it, else the squarest that does."""
    sources, colours = np.full(len(labels), UNSEEN), np.zeros((len(labels), 3), np.uint8)
    for view, sight in enumerate(sights):
        mine = np.flatnonzero(labels == view)
        facing, colours[mine] = sight.look(points.places[mine], points.normals[mine], drift[mine])
        sources[mine[facing > 0]] = view
    rest = np.flatnonzero(sources == UNSEEN)
    best, unseen = np.full(len(rest), least), points[rest]
    for view, sight in enumerate(sights):
        facing, found = sight.look(unseen.places, unseen.normals)
        better = facing > best
        sources[rest[better]], colours[rest[better]], best = view, found[better], np.maximum(best, facing)
    return sources, colours
