"""Laying a mesh out flat.

A chart is a connected patch as its own direction's camera sees it, moved by whole pixels. A texel is
therefore exactly one sprite pixel, and nothing is resampled. Unseen faces are projected along an axis.
"""

from collections.abc import Sequence

import numpy as np

from recon.arrays import Array, transform
from recon.camera import Camera
from recon.surface.mesh import Mesh, connected
from recon.texture.labels import UNSEEN

_GUTTER = 1  # px round each chart
_AXES = [Camera(turn, 0) for turn in (0, 90, 180, 270)] + [Camera(0, 90), Camera(0, -90)]


def lay_out(mesh: Mesh, labels: Array, cameras: Sequence[Camera]) -> tuple[Array, tuple[int, int]]:
    """Each corner's (column, row, depth) in the atlas, and the atlas's rows and columns."""
    projectors = np.where(labels == UNSEEN, len(cameras) + _facing_axes(mesh), labels)
    places = np.empty_like(mesh.corners)
    for index, camera in enumerate([*cameras, *_AXES]):
        places[projectors == index] = camera.project(mesh.corners[projectors == index])
    pairs = np.column_stack([np.arange(len(mesh.twins)), mesh.twins]) // 3
    charts = connected(len(labels), pairs[projectors[pairs[:, 0]] == projectors[pairs[:, 1]]])
    low, high = np.full((charts.max() + 1, 2), np.inf), np.full((charts.max() + 1, 2), -np.inf)
    np.minimum.at(low, charts, places[..., :2].min(axis=1))
    np.maximum.at(high, charts, places[..., :2].max(axis=1))
    low = np.floor(low) - _GUTTER
    corners, shape = _pack((np.ceil(high) + _GUTTER - low).astype(int))
    places[..., :2] += (corners - low)[charts][:, None]
    return places, shape


def _facing_axes(mesh: Mesh) -> Array:
    """The axis that each face is seen along: that of its surroundings, for larger charts, unless too slanted."""
    axes = np.stack([camera.toward for camera in _AXES])
    own = transform(mesh.area_vectors, axes)
    smooth = transform(mesh.vertex_normals[mesh.faces].sum(axis=1), axes).argmax(axis=1)
    chosen: Array = np.where(own[np.arange(len(own)), smooth] > 0.3 * mesh.areas, smooth, own.argmax(axis=1))
    return chosen


def _pack(sizes: Array) -> tuple[Array, tuple[int, int]]:
    """Shelf packing, tallest first, into a picture whose sides are powers of two."""
    width = _power_of_two(max(int(sizes[:, 0].max()), int(np.sqrt(sizes.prod(axis=1).sum()))))
    corners = np.zeros_like(sizes)
    x = y = bottom = 0
    for chart in np.argsort(-sizes[:, 1], kind="stable"):
        if x + sizes[chart, 0] > width:
            x, y = 0, bottom
        corners[chart] = x, y
        x, bottom = x + int(sizes[chart, 0]), max(bottom, y + int(sizes[chart, 1]))
    return corners, (_power_of_two(bottom), width)


def _power_of_two(least: int) -> int:
    return 1 << (least - 1).bit_length()
