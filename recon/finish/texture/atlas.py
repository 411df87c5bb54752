"""Laying a draft out flat, at once. Its charts are no use for painting on.

A chart is a connected patch as its own direction's camera sees it, moved by whole pixels. A texel is
therefore exactly one sprite pixel, and nothing is resampled. Unseen faces are projected along an axis.
"""

from collections.abc import Sequence

import numpy as np

from recon.base.arrays import Array, transform
from recon.finish.texture.labels import UNSEEN
from recon.geometry.camera import Camera
from recon.geometry.mesh import Mesh, connected
from recon.geometry.shelves import shelve
from recon.observe.view import View

_GUTTER = 1  # px round each chart
AXES = [Camera(turn, 0) for turn in (0, 90, 180, 270)] + [Camera(0, 90), Camera(0, -90)]
_MOST_SLANT = 0.3  # the least cosine at which a face is still laid along its neighbours' axis

Layout = tuple[Array, tuple[int, int]]  # each corner's (column, row, depth) in the atlas, and its rows and columns


def lay_out(mesh: Mesh, labels: Array, views: Sequence[View]) -> Layout:
    projectors = np.where(labels == UNSEEN, len(views) + _facing_axes(mesh), labels)
    projected = [view.camera.project(view.bent(mesh.vertices)) for view in views]
    places = np.stack([*projected, *(axis.project(mesh.vertices) for axis in AXES)])[projectors[:, None], mesh.faces]
    pairs = np.column_stack([np.arange(len(mesh.twins)), mesh.twins]) // 3
    charts = connected(len(labels), pairs[projectors[pairs[:, 0]] == projectors[pairs[:, 1]]])
    low, high = np.full((charts.max() + 1, 2), np.inf), np.full((charts.max() + 1, 2), -np.inf)
    for axis in (0, 1):
        np.minimum.at(low[:, axis], charts.repeat(3), places[..., axis].ravel())
        np.maximum.at(high[:, axis], charts.repeat(3), places[..., axis].ravel())
    low = np.floor(low) - _GUTTER
    corners, shape = packed((np.ceil(high) + _GUTTER - low).astype(int))
    places[..., :2] += (corners - low)[charts][:, None]
    return places, shape


def _facing_axes(mesh: Mesh) -> Array:
    """The axis that each face is seen along: that of its surroundings, for larger charts, unless too slanted."""
    axes = np.stack([camera.toward for camera in AXES])
    own = transform(mesh.area_vectors, axes)
    smooth = transform(mesh.vertex_normals[mesh.faces.T].sum(axis=0), axes).argmax(axis=1)
    chosen: Array = np.where(own[np.arange(len(own)), smooth] > _MOST_SLANT * mesh.areas, smooth, own.argmax(axis=1))
    return chosen


def packed(sizes: Array) -> tuple[Array, tuple[int, int]]:
    """The charts' corners in a picture whose sides are powers of two, and its rows and columns."""
    side = int(np.sqrt(sizes.prod(axis=1).sum()))
    width = _power_of_two(max(int(sizes[:, 0].max()), side))
    _, corners, (height,) = shelve(sizes, width)
    return corners, (_power_of_two(height), width)


def _power_of_two(least: int) -> int:
    return 1 << (least - 1).bit_length()
