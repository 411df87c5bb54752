"""Laying a mesh out in a few large charts that someone can paint on. No two faces share a texel, and no quad is cut.

Patches that face one way are merged, the smallest first, for as long as they can be laid flat. The borders that are
most in sight go first, so those that are left, the seams, lie under and behind.
"""

import heapq

import cv2
import numpy as np
from scipy.spatial.distance import cdist

from recon.base.arrays import Array, dot, group_sums, length, transform, unit
from recon.finish.texture.atlas import AXES, Layout
from recon.finish.texture.flattening import flattened
from recon.finish.texture.packing import GAP, packed_charts
from recon.geometry.mesh import Mesh, connected

_FILL = 0.68  # of a square, that the charts are first tried at
_SHRINKING = 0.985  # of the texels to a px, with each further try
_USUAL_FILL = 0.64  # that they fill in the end
_NARROWEST = 352  # texels. In a smaller atlas the gaps between charts take too much of it.
_STEP = 16  # texels, of which an atlas's width is a multiple
_CALMING = 6  # rounds of smoothing the normals, for patches with plain borders
_NEIGHBOURHOODS, _CENTRINGS = 9, 5  # that keep patches from running down whole limbs; and the rounds that place them
_NEIGHBOURS_TRIED = 3
_MOST_FACES = 4000  # in a chart; flattening a larger one takes too long
_SOLIDITY = ((0.02, 0.08, 0.2), (0.5, 0.72, 0.82))  # shares of the surface, and what such a chart must fill of its hull
_IN_SIGHT = np.array([0.0, 0.45, 0.45])  # A border that faces this way counts for so much more than its length.


def unwrap(mesh: Mesh, density: float, longest: int | None = None, *, is_alone: bool = True) -> Layout:
    """`density` is about the texels to a px, unless the atlas would then be over `longest` texels a side.

    One that `is_alone` is a picture by itself, and has more texels if it would be very small.
    """
    charts, flat = _Charts(mesh).merged()
    beside, area = mesh.twins.reshape(-1, 3) // 3, float(mesh.areas.sum())
    edges = np.stack([flat, np.roll(flat, -1, axis=1)], axis=2)
    rims = [edges[(charts == chart)[:, None] & (charts[beside] != chart)] for chart in range(charts.max() + 1)]
    width = max(_STEP * round(density * np.sqrt(area / _USUAL_FILL) / _STEP), _NARROWEST * is_alone)
    width = min(width, longest or width)
    width = max(width, 3 * GAP * int(np.ceil(np.sqrt(len(rims)))))
    scale = width * np.sqrt(_FILL / area)
    while (found := packed_charts([scale * rim for rim in rims], width)) is None:
        scale *= _SHRINKING
    maps, rows = np.array(found[0])[charts], found[1]
    places = np.einsum("fij,fcj->fci", maps[..., :2], scale * flat) + maps[:, None, :, 2]
    return np.pad(places, ((0, 0), (0, 0), (0, 1))), (min(rows + -rows % GAP, width), width)


class _Charts:
    def __init__(self, mesh: Mesh) -> None:
        self.mesh, self.beside = mesh, mesh.twins.reshape(-1, 3) // 3
        faces = np.arange(len(mesh.faces))
        self.polygons = np.where(faces < 2 * mesh.quads, faces // 2, faces - mesh.quads)
        spans = length(np.roll(mesh.corners, -1, axis=1) - mesh.corners)
        self.borders = spans * (1 + dot(unit(mesh.area_vectors), _IN_SIGHT))[:, None]
        sums = group_sums(self.polygons, mesh.corners.mean(axis=1), self.polygons.max() + 1)
        self.middles = (sums / np.bincount(self.polygons)[:, None])[self.polygons]  # of each face's polygon
        self.charts, self.flat = self._patches(), np.zeros(mesh.faces.shape, complex)

    def merged(self) -> tuple[Array, Array]:
        """Each face's chart, and its corners (faces, 3, 2) there in px."""
        self._split_until_flat()
        charts, areas = self.charts, np.bincount(self.charts, self.mesh.areas)
        queue = sorted((area, chart) for chart, area in enumerate(areas.tolist()) if area)
        refused = set()
        while queue:
            area, chart = heapq.heappop(queue)
            if area != areas[chart]:  # It has grown since.
                continue
            is_mine = charts == chart
            borders = np.bincount(charts[self.beside[is_mine]].ravel(), self.borders[is_mine].ravel(), len(areas))
            borders[chart] = 0
            for other in np.argsort(-borders, kind="stable")[
                : min(_NEIGHBOURS_TRIED, np.count_nonzero(borders))
            ].tolist():
                both, pair = is_mine | (charts == other), frozenset({(chart, area), (other, areas[other])})
                if pair not in refused and both.sum() <= _MOST_FACES and self._lay(both, self._least_solidity(both)):
                    charts[both], areas[other], areas[chart] = other, areas[other] + area, 0
                    heapq.heappush(queue, (float(areas[other]), other))
                    break
                refused.add(pair)
        self._straighten_seams()
        for chart in np.unique(charts):
            self._lay(charts == chart, evened=True)
        return np.unique(charts, return_inverse=True)[1], np.stack([self.flat.real, self.flat.imag], axis=2)

    def _lay(self, which: Array, least_solidity: float = 0.0, *, evened: bool = False) -> bool:
        """Lay those faces flat as one chart, if they can be, and fill that share of their convex hull."""
        faces = np.flatnonzero(which)
        is_inner = which[self.beside[faces]]
        if (laid := flattened(self.mesh, faces, is_inner, evened=evened)) is None:
            return False
        hull = cv2.convexHull(laid[~is_inner].astype(np.complex64).view(np.float32).reshape(-1, 2))
        if self.mesh.areas[faces].sum() < least_solidity * cv2.contourArea(hull):
            return False
        self.flat[faces] = laid
        return True

    def _least_solidity(self, which: Array) -> float:
        """A large chart that sprawls wastes the atlas, but small ones are worth joining at any cost."""
        return float(np.interp(self.mesh.areas[which].sum() / self.mesh.areas.sum(), *_SOLIDITY))

    def _straighten_seams(self) -> None:
        """Give each polygon that juts into another chart to that chart, where both still lie flat."""
        for order in (np.less, np.greater):  # Two charts that both gave at once would only exchange their teeth.
            wanted = self._polled(self.charts)
            moves = np.column_stack([self.charts, wanted])[order(self.charts, wanted)]
            for giver, taker in np.unique(moves, axis=0).tolist():
                moved = (self.charts == giver) & (wanted == taker)
                kept, grown = (self.charts == giver) & ~moved, (self.charts == taker) | moved
                if self._is_one_piece(kept) and self._is_one_piece(grown) and self._lay(grown):
                    self.charts[moved] = taker

    def _is_one_piece(self, which: Array) -> bool:
        return len(np.unique(self._connected(which)[which])) <= 1

    def _polled(self, labels: Array) -> Array:
        """Each face's label, or the one that its polygon has more of its border with."""
        count = labels.max() + 1
        is_border = self.polygons[self.beside] != self.polygons[:, None]
        slots = (self.polygons[:, None] * count + labels[self.beside])[is_border]
        votes = np.bincount(slots, minlength=(self.polygons.max() + 1) * count).reshape(-1, count).astype(float)
        votes[self.polygons, labels] += 0.5
        chosen: Array = votes.argmax(axis=1)[self.polygons]
        return chosen

    def _patches(self) -> Array:
        """Each face's: the connected polygons of one neighbourhood whose surroundings face one axis."""
        normals = self.mesh.smoothed(self.mesh.vertex_normals, _CALMING)[self.mesh.faces].sum(axis=1)
        normals = self.mesh.corner_normals.sum(axis=1) if self.mesh.has_creases else normals
        normals = group_sums(self.polygons, normals, self.polygons.max() + 1)[self.polygons]
        axes = transform(normals, np.stack([axis.toward for axis in AXES])).argmax(axis=1)
        centres = self.middles[[0]]
        for _ in range(_NEIGHBOURHOODS):
            centres = np.vstack([centres, self.middles[cdist(self.middles, centres).min(axis=1).argmax()]])
        for _ in range(_CENTRINGS):
            nearest = cdist(self.middles, centres).argmin(axis=1)
            centres = (
                group_sums(nearest, self.middles, len(centres))
                / np.bincount(nearest, minlength=len(centres)).clip(1)[:, None]
            )
        return self._connected(self._polled(self._polled(nearest * len(AXES) + axes)))

    def _connected(self, labels: Array) -> Array:
        pairs = np.column_stack([np.arange(self.beside.size) // 3, self.beside.ravel()])
        return connected(len(labels), pairs[labels[pairs[:, 0]] == labels[pairs[:, 1]]])

    def _split_until_flat(self) -> None:
        """Halve each patch that cannot be laid flat: between the ways that it faces, or else across its length."""
        normals = unit(group_sums(self.polygons, self.mesh.area_vectors, self.polygons.max() + 1))[self.polygons]
        is_laid = np.zeros(len(self.charts), bool)
        while not is_laid.all():
            halves = np.zeros(len(self.charts), np.int64)
            for chart in np.unique(self.charts[~is_laid]):
                which = self.charts == chart
                if self._lay(which):
                    is_laid |= which
                    continue
                offsets = self.middles[which] - self.middles[which].mean(axis=0)
                traits = np.hstack([offsets / (length(offsets).max() + 1e-12), normals[which]])
                widest = traits[:, traits.std(axis=0).argmax()]
                halves[which] = widest > widest.mean() if np.ptp(widest) > 1e-9 else np.arange(len(widest)) == 0
            self.charts = self._connected(2 * self.charts + halves)
