"""Carrying what one surface has over to the texels of another that lies near it."""

from dataclasses import replace

import cv2
import numpy as np
from scipy.spatial import cKDTree

from recon.base.arrays import Array, distinct_rows, dot, group_sums, length, unit
from recon.finish.surface.cubes import scene_of
from recon.finish.texture.labels import UNSEEN
from recon.finish.texture.paint import Paint
from recon.geometry.masks import carried_on
from recon.geometry.mesh import Mesh
from recon.geometry.raster import Raster, rasterize, texels

_TURNED_AWAY = 0.7  # px that a unit of difference between normals counts for, so the two sides of a blade stay apart
_NEAREST = 4  # fine vertices, whose normals a texel blends
_OUTSIDE = 0.2  # px, from which the nearest point is looked for; likewise


def raster_of(uv: Array, size: tuple[int, ...]) -> Raster:
    """Where the texels of an atlas lie on the faces."""
    return rasterize(np.pad(uv * size[1::-1], ((0, 0), (0, 0), (0, 1))), size, reach=1.0)


def baked(mesh: Mesh, uv: Array, size: tuple[int, ...], full: Mesh, paint: Paint) -> Paint:
    """The `paint` of the `full` mesh on a simpler one, in an atlas of that `size`."""
    raster = raster_of(uv, size)
    places = raster.blend(mesh.corners + _OUTSIDE * mesh.corner_normals)
    found = scene_of(full).compute_closest_points(places.astype(np.float32))
    shares, faces = found["primitive_uvs"].numpy(), found["primitive_ids"].numpy()
    there = np.einsum("nc,nck->nk", np.column_stack([1 - shares.sum(axis=1), shares]), paint.uv[faces])
    sources = np.full(size[:2], UNSEEN, np.int8)
    sources[raster.faces >= 0] = texels(paint.sources, there)
    return Paint(uv, _picture(raster, texels(paint.atlas, there)), sources, paint.is_blended)


def with_relief(paint: Paint, mesh: Mesh, fine: Mesh) -> Paint:
    """With a normal map, by which the mesh takes the light as the `fine` one would."""
    raster = raster_of(paint.uv, paint.atlas.shape)
    normals, tangents = (
        unit(raster.blend(own)) for own in (mesh.vertex_normals[mesh.faces], tangents_of(mesh, paint.uv))
    )
    known = unit(fine.smoothed(fine.vertex_normals, 1))
    tree = cKDTree(np.hstack([fine.vertices, _TURNED_AWAY * known]))
    gaps, nearest = tree.query(np.hstack([raster.blend(mesh.corners), _TURNED_AWAY * normals]), _NEAREST, eps=0.5)
    true = unit(np.einsum("nk,nkc->nc", 1 / (gaps**2 + 0.05), known[nearest]))
    tangents = unit(tangents - dot(tangents, normals)[:, None] * normals)
    local = np.column_stack([dot(true, axis) for axis in (tangents, np.cross(normals, tangents), normals)])
    local[:, 2] = local[:, 2].clip(0.1)
    return replace(paint, relief=_picture(raster, np.rint(127.5 * (unit(local) + 1)).astype(np.uint8)))


def tangents_of(mesh: Mesh, uv: Array) -> Array:
    """(faces, 3, 3): the way in which the atlas's columns run at each corner. No chart is mirrored."""
    sides, steps = mesh.corners[:, 1:] - mesh.corners[:, :1], uv[:, 1:] - uv[:, :1]
    across = unit(sides[:, 1] * steps[:, 0, 1:] - sides[:, 0] * steps[:, 1, 1:])
    split = distinct_rows(np.column_stack([mesh.faces.ravel(), uv.reshape(-1, 2).astype(np.float32)]))[1]
    sums = group_sums(split, (across * mesh.areas[:, None]).repeat(3, axis=0), split.max() + 1)[split]
    normals = mesh.vertex_normals[mesh.faces.ravel()]
    tangents = sums - dot(sums, normals)[:, None] * normals
    return np.where(length(tangents)[:, None] > 1e-12, unit(tangents), (1.0, 0, 0)).reshape(-1, 3, 3)


def resized(paint: Paint, longest: int) -> Paint:
    """With an atlas of that longer side."""
    relief = None if paint.relief is None else with_longest(paint.relief, longest, cv2.INTER_LINEAR_EXACT)
    return replace(
        paint, atlas=with_longest(paint.atlas, longest), sources=with_longest(paint.sources, longest), relief=relief
    )


def with_longest(picture: Array, longest: int, how: int = cv2.INTER_NEAREST_EXACT) -> Array:
    """The picture with that longer side and, by default, no new colour."""
    size = [max(round(side * longest / max(picture.shape[:2])), 1) for side in picture.shape[1::-1]]
    scaled: Array = cv2.resize(picture, size, interpolation=how)
    return scaled


def _picture(raster: Raster, colours: Array) -> Array:
    """The drawn texels' colours, carried on over the margins."""
    picture = np.zeros((*raster.faces.shape, 3), np.uint8)
    picture[raster.faces >= 0] = colours
    return carried_on(picture, raster.faces >= 0)
