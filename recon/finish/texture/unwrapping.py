"""Laying a mesh out in a few large charts that someone can paint on.

Patches that face one way are merged, the smallest first, for as long as a least-squares conformal map (Levy,
Petitjean, Ray and Maillot, 2002) lays them flat with no fold and little stretch.
"""

import heapq
from collections import Counter

import cv2
import numpy as np
from scipy.sparse import csr_array
from scipy.sparse.linalg import spsolve

from recon.base.arrays import Array, dot, length, transform
from recon.finish.texture.atlas import AXES, facing_axes, packed
from recon.geometry.mesh import Mesh, connected

MARGIN = 4  # texels round each chart, which keeps it apart from the next through two levels of mipmap
_LEAST_SCALE, _MOST_SCALE, _STRAYS = 0.6, 1.6, 0.03  # against the chart's mean, for all but that share of its area
_NEIGHBOURS_TRIED = 4
_MOST_FACES = 6000  # in a chart; flattening a larger one takes too long


def unwrap(mesh: Mesh, density: int) -> tuple[Array, tuple[int, int]]:
    """Each corner's (column, row, 0) in the atlas, and its rows and columns. `density` is texels to a px."""
    charts, flat = _merged(mesh)
    places, sizes = np.zeros((len(charts), 3, 3)), []
    for chart in range(charts.max() + 1):
        own = _squared_up(flat[charts == chart] * density)
        places[charts == chart, :, :2] = own + MARGIN
        sizes.append((np.ceil(own.max(axis=(0, 1)) / MARGIN).astype(int) + 2) * MARGIN)
    corners, shape = packed(np.array(sizes))
    places[..., :2] += corners[charts][:, None]
    return places, shape


def _merged(mesh: Mesh) -> tuple[Array, Array]:
    """Each face's chart, and its corners (faces, 3, 2) there in px."""
    axes, beside = facing_axes(mesh), mesh.twins.reshape(-1, 3) // 3
    pairs = np.column_stack([np.arange(beside.size) // 3, beside.ravel()])
    charts = connected(len(axes), pairs[axes[pairs[:, 0]] == axes[pairs[:, 1]]])
    flat = np.einsum("fck,fik->fci", mesh.corners, np.array([camera.matrix[:2, :3] for camera in AXES])[axes])
    areas = np.bincount(charts, mesh.areas)
    queue = [(area, chart) for chart, area in enumerate(areas.tolist())]
    heapq.heapify(queue)
    while queue:
        area, chart = heapq.heappop(queue)
        if area != areas[chart]:  # It has grown since.
            continue
        borders = Counter(other for other in charts[beside[charts == chart]].ravel().tolist() if other != chart)
        for other, _ in borders.most_common(_NEIGHBOURS_TRIED):
            both = (charts == chart) | (charts == other)
            if both.sum() <= _MOST_FACES and (found := _flattened(mesh, both, both[beside[both]])) is not None:
                charts[both], flat[both] = other, found
                areas[other], areas[chart] = areas[other] + area, 0
                heapq.heappush(queue, (float(areas[other]), other))
                break
    return np.unique(charts, return_inverse=True)[1], flat


def _flattened(mesh: Mesh, which: Array, is_inner: Array) -> Array | None:
    """The corners of those faces in the plane, if they lie well there. `is_inner` (faces, 3) is of their edges."""
    used, faces = np.unique(mesh.faces[which], return_inverse=True)
    faces, corners, areas = faces.reshape(-1, 3), mesh.corners[which], mesh.areas[which]
    if is_inner.all():
        return None
    first, second = corners[:, 1] - corners[:, 0], corners[:, 2] - corners[:, 0]
    own = np.column_stack([0 * areas, length(first), (dot(first, second) - 2j * areas) / length(first)])
    terms = (np.roll(own, 1, axis=1) - np.roll(own, 2, axis=1)) / np.sqrt(areas)[:, None]
    equations = csr_array((terms.ravel(), (np.arange(faces.size) // 3, faces.ravel()))).tocsc()
    rim = faces[~is_inner]
    pin = rim[length(mesh.vertices[used[rim]] - mesh.vertices[used[rim[0]]]).argmax()]
    other_pin = rim[length(mesh.vertices[used[rim]] - mesh.vertices[used[pin]]).argmax()]
    places, is_free = np.zeros(len(used), complex), ~np.isin(np.arange(len(used)), (pin, other_pin))
    places[pin], free = 1, equations[:, is_free]
    places[is_free] = spsolve((free.conj().T @ free).tocsc(), -free.conj().T @ (equations @ places))
    laid = places[faces]
    flat_areas = -_cross(laid[:, 1] - laid[:, 0], laid[:, 2] - laid[:, 0]) / 2
    if not (flat_areas > 0).all():
        return None
    scales = np.sqrt(flat_areas / areas * areas.sum() / flat_areas.sum())
    is_stretched = areas[(scales < _LEAST_SCALE) | (scales > _MOST_SCALE)].sum() > _STRAYS * areas.sum()
    if is_stretched or _crosses_itself(laid[~is_inner], np.roll(laid, -1, axis=1)[~is_inner]):
        return None
    flat: Array = np.stack([laid.real, laid.imag], axis=2) * np.sqrt(areas.sum() / flat_areas.sum())
    return flat


def _cross(one: Array, other: Array) -> Array:
    """Of complex numbers as vectors."""
    found: Array = one.real * other.imag - one.imag * other.real
    return found


def _crosses_itself(starts: Array, ends: Array) -> bool:
    spans, from_start, to_end = (ends - starts)[:, None], starts - starts[:, None], ends - starts[:, None]
    straddles = _cross(spans, from_start) * _cross(spans, to_end) < 0
    return bool((straddles & straddles.T).any())


def _squared_up(corners: Array) -> Array:
    """A chart turned to lie in its smallest rectangle, wider than tall, from (0, 0)."""
    _, (width, height), degrees = cv2.minAreaRect(corners.reshape(-1, 2).astype(np.float32))
    angle = np.radians(degrees + 90 * (height > width))
    turned = transform(corners, np.array([[np.cos(angle), np.sin(angle)], [-np.sin(angle), np.cos(angle)]]))
    placed: Array = turned - turned.min(axis=(0, 1))
    return placed
