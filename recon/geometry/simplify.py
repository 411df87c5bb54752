"""Edge collapse by quadric error (Garland and Heckbert, 1997) that keeps a mesh sound.

No collapse may pinch or fold the surface. Collisions between distant faces are rare, so a whole stage is run
without looking for them, and is run again with the vertices behind any left alone.
"""

from dataclasses import dataclass

import numpy as np

from recon.base.arrays import Array
from recon.base.kernels import helper, kernel
from recon.geometry.intersections import intersecting_faces
from recon.geometry.mesh import Mesh

CLEARANCE = 2e-3  # px between faces: well above what rounding to float32 can close
_ROUND_SHARE = 0.3  # of the edges, cheapest first, may collapse in one round
_PULL = 2e-3  # towards the edge's middle, where the quadric leaves the position open
_COARSE = 2000  # faces: under this collisions are likely, so stages are short
_STALLED = 0.005  # of the faces: after a round that removes fewer, every edge is tried
_SLIVER = 1e-4  # the least squared ratio of twice a face's area to the sum of its squared sides
_GONE = 2**32 - 1  # in place of a vertex. Indices are unsigned, which spares every look-up the test for a negative one.


def simplify(mesh: Mesh, triangles: int, evenness: float = 0.0) -> Mesh:
    """`mesh` with at most `triangles` faces, or as few as its topology allows. It gets no lower than it was.

    `evenness` weighs a vertex's move along the surface against one off it. At 1, the faces come out of one size.
    """
    return _Collapsing.of(mesh, evenness, np.zeros(len(mesh.vertices), np.int64)).down_to(triangles, np.inf).mesh


def clustered(mesh: Mesh, clusters: Array, tolerance: float, evenness: float) -> Mesh:
    """`mesh` with one vertex for each of its vertices' `clusters`, or more where one would be `tolerance` px off."""
    return _Collapsing.of(mesh, evenness, clusters).down_to(0, tolerance).mesh


@dataclass(frozen=True, eq=False)
class _Collapsing:
    mesh: Mesh
    quadrics: Array
    clusters: Array  # Only vertices of one may merge.
    floor: float

    @classmethod
    def of(cls, mesh: Mesh, evenness: float, clusters: Array) -> "_Collapsing":
        quadrics = quadrics_of(mesh.vertices, mesh.faces)
        if evenness:
            x, y, z = mesh.vertices.T
            weights = evenness * quadrics[:, [0, 4, 7]].sum(axis=1, keepdims=True) / 10
            quadrics[:, [0, 4, 7]] += weights
            quadrics[:, [3, 6, 8, 9]] += weights * np.column_stack([-x, -y, -z, x * x + y * y + z * z])
        return cls(mesh, quadrics, clusters, mesh.lowest)

    def down_to(self, triangles: int, tolerance: float) -> "_Collapsing":
        state = self
        while (count := len(state.mesh.faces)) > triangles:
            state = state._stage(max(triangles, count // 10, min(_COARSE, int(0.6 * count))), tolerance)
            if len(state.mesh.faces) == count:
                break
        return state

    def _stage(self, goal: int, tolerance: float) -> "_Collapsing":
        mesh = self.mesh
        deadlines = np.full(len(mesh.vertices), np.iinfo(np.int64).max)  # The round from which each must be left alone.
        while True:
            vertices, merged = mesh.vertices.copy(), self.quadrics.copy()
            corners, twins = mesh.faces.ravel().astype(np.uint32), mesh.twins.astype(np.uint32)
            bounds = deadlines, self.clusters, tolerance**2, self.floor
            moved_in = _collapse(vertices, corners, twins, merged, goal, bounds)
            faces = corners[corners != _GONE].reshape(-1, 3).astype(np.int64)
            is_used = np.bincount(faces.ravel(), minlength=len(vertices)) > 0
            simpler = Mesh(vertices[is_used], (np.cumsum(is_used) - 1)[faces])
            is_inside_out = (simpler.volumes <= 0)[simpler.components]  # A speck can be.
            culprits = np.unique(faces[is_inside_out | intersecting_faces(simpler.vertices, simpler.faces, CLEARANCE)])
            if not len(culprits := culprits[moved_in[culprits] >= 0]):
                return _Collapsing(simpler, merged[is_used], self.clusters[is_used], self.floor)
            deadlines[culprits] = moved_in[culprits]


@kernel
def quadrics_of(vertices: Array, faces: Array) -> Array:
    """For each vertex, the upper triangle of the 4 x 4 form that sums squared distances to its faces' planes."""
    quadrics, plane = np.zeros((len(vertices), 10)), np.empty(4)
    for face in range(len(faces)):
        a, b, c = faces[face, 0], faces[face, 1], faces[face, 2]
        x, y, z = _normal(vertices, b, c, vertices[a, 0], vertices[a, 1], vertices[a, 2])
        size = np.sqrt(x * x + y * y + z * z) + 1e-30
        plane[0], plane[1], plane[2] = x, y, z
        plane[3] = -(x * vertices[a, 0] + y * vertices[a, 1] + z * vertices[a, 2])
        # Weighing by less than the area keeps small, thin tips from being given up first.
        weight, term = np.sqrt(size / 2) / (size * size), 0
        for row in range(4):
            for column in range(row, 4):
                value = weight * plane[row] * plane[column]
                quadrics[a, term] += value
                quadrics[b, term] += value
                quadrics[c, term] += value
                term += 1
    return quadrics


@kernel
def _collapse(
    vertices: Array, corners: Array, twins: Array, quadrics: Array, goal: int, bounds: tuple[Array, Array, float, float]
) -> Array:
    """Simplify in place; a lost face's corners become _GONE. Gives the last round in which each vertex moved, or -1.

    Edge e runs from corner e to the next corner of its face, and `twins` gives its reverse.
    """
    deadlines, clusters, most_error, floor = bounds
    moved_in, marks = np.full(len(vertices), -1, np.int32), np.zeros(len(vertices), np.int32)
    costs, places = np.zeros(len(corners), np.float32), np.empty((len(corners), 3))
    ranks = costs.view(np.uint32)
    edges, order = np.empty(len(corners), np.uint32), np.empty(len(corners), np.uint32)
    for slot in range(len(edges)):
        edges[slot] = slot
    rising = np.empty(len(corners), np.uint32)  # those of the edges that lead to a later vertex: one of each pair
    priced_in = np.full(len(corners), -1, np.int32)  # the round in which each edge's cost was last worked out
    left, alive = len(corners) // 3, len(corners)  # faces, and edges
    share = _ROUND_SHARE
    number = visit = 0  # of the round, and of the edge that is being tried
    while left > goal:
        # The top bits of a float sort like the float, and 13 of them sort in linear time.
        starts, kept, count = np.zeros(8193, np.uint32), 0, 0
        for edge in edges[:alive]:  # It has no branch, since none could be foreseen.
            edges[kept] = rising[count] = edge
            kept += corners[edge] != _GONE
            count += corners[edge] < corners[_next(edge)]
        if most_error < np.inf:
            offered, count = count, 0
            for edge in rising[:offered]:
                rising[count] = edge
                count += clusters[corners[edge]] == clusters[corners[_next(edge)]]
        for edge in rising[:count]:
            one, other = corners[edge], corners[_next(edge)]
            if priced_in[edge] <= max(moved_in[one], moved_in[other]):
                costs[edge] = abs(_price(vertices, quadrics, one, other, floor, places, edge))
                priced_in[edge] = number
            starts[(ranks[edge] >> 18) + 1] += 1
        alive, before = kept, left
        for rank in range(8192):
            starts[rank + 1] += starts[rank]
        for edge in rising[:count]:
            order[starts[ranks[edge] >> 18]] = edge
            starts[ranks[edge] >> 18] += 1
        for edge in order[: min(int(share * count) + 1, count)]:
            one, other, visit = corners[edge], corners[_next(edge)], visit + 1
            if one == _GONE or left <= goal or max(moved_in[one], moved_in[other]) == number:
                continue
            weight = 0.0
            for term in (0, 4, 7):
                weight += quadrics[one, term] + quadrics[other, term]
            if costs[edge] > most_error * weight:
                continue
            if number >= min(deadlines[one], deadlines[other]) or not _may_collapse(
                vertices, corners, twins, edge, places, marks, visit
            ):
                continue
            _merge(corners, twins, edge)
            for axis in range(3):
                vertices[one, axis] = places[edge, axis]
            for term in range(10):
                quadrics[one, term] += quadrics[other, term]
            moved_in[one], left = number, left - 2
        if left == before and share == 1:
            break
        share = 1.0 if before - left < _STALLED * left else _ROUND_SHARE
        number += 1
    return moved_in


@helper
def _next(edge: np.uint32) -> np.uint32:
    return np.uint32(edge + 1 - 3 * (edge % 3 == 2))


@helper
def _merge(corners: Array, twins: Array, edge: np.uint32) -> None:
    """Give the faces round the edge's head to its tail, and drop the two beside it."""
    twin, tail = twins[edge], corners[edge]
    spoke = twins[_next(_next(twin))]
    while spoke != twin:
        corners[spoke], spoke = tail, twins[_next(_next(spoke))]
    for side in (edge, twin):
        one, other = twins[_next(side)], twins[_next(_next(side))]
        twins[one], twins[other] = other, one
        corners[side] = corners[_next(side)] = corners[_next(_next(side))] = _GONE


@helper
def _may_collapse(
    vertices: Array, corners: Array, twins: Array, edge: np.uint32, places: Array, marks: Array, visit: int
) -> bool:
    """Whether the surface is not pinched, and no face turns over or becomes a sliver."""
    x, y, z, common, degrees = places[edge, 0], places[edge, 1], places[edge, 2], 0, 0
    for first in (edge, twins[edge]):
        moving, spoke = corners[first], first
        while True:
            second, third = corners[_next(spoke)], corners[_next(_next(spoke))]
            following = twins[_next(_next(spoke))]
            common += marks[second] == visit
            degrees += 1
            marks[second] = visit
            if following == first:
                break
            if spoke != first:
                a, b, c = _normal(
                    vertices, second, third, vertices[moving, 0], vertices[moving, 1], vertices[moving, 2]
                )
                d, e, f = _normal(vertices, second, third, x, y, z)
                agreement, after, sides = a * d + b * e + c * f, d * d + e * e + f * f, 0.0
                for axis in range(3):
                    start, end = vertices[second, axis] - places[edge, axis], vertices[third, axis] - places[edge, axis]
                    sides += start * start + end * end + (end - start) ** 2
                if (
                    agreement <= 0
                    or 16 * agreement**2 <= (a * a + b * b + c * c) * after
                    or after <= _SLIVER * sides**2
                ):
                    return False
            spoke = following
    return common == 2 and degrees > 6  # A tetrahedron has 6.


@helper
def _normal(vertices: Array, second: int, third: int, x: float, y: float, z: float) -> tuple[float, float, float]:
    """Twice the area vector of the face from a point through two vertices."""
    a, b, c = vertices[second, 0] - x, vertices[second, 1] - y, vertices[second, 2] - z
    d, e, f = vertices[third, 0] - x, vertices[third, 1] - y, vertices[third, 2] - z
    return b * f - c * e, c * d - a * f, a * e - b * d


@helper
def _price(vertices: Array, quadrics: Array, one: int, other: int, floor: float, places: Array, edge: int) -> float:
    """The error of merging two vertices. The best place for them goes into `places[edge]`."""
    xx, xy, xz = (
        quadrics[one, 0] + quadrics[other, 0],
        quadrics[one, 1] + quadrics[other, 1],
        quadrics[one, 2] + quadrics[other, 2],
    )
    yy, yz, zz = (
        quadrics[one, 4] + quadrics[other, 4],
        quadrics[one, 5] + quadrics[other, 5],
        quadrics[one, 7] + quadrics[other, 7],
    )
    xw, yw, zw = (
        quadrics[one, 3] + quadrics[other, 3],
        quadrics[one, 6] + quadrics[other, 6],
        quadrics[one, 8] + quadrics[other, 8],
    )
    span, pull = 0.0, _PULL * (xx + yy + zz) + 1e-12
    for axis in range(3):
        places[edge, axis] = (vertices[one, axis] + vertices[other, axis]) / 2
        span += (vertices[one, axis] - vertices[other, axis]) ** 2
    a, d, f = xx + pull, yy + pull, zz + pull
    u, v, w = pull * places[edge, 0] - xw, pull * places[edge, 1] - yw, pull * places[edge, 2] - zw
    aa, bb, cc = d * f - yz * yz, xz * yz - xy * f, xy * yz - xz * d
    dd, ee, ff = a * f - xz * xz, xy * xz - a * yz, a * d - xy * xy
    scale = 1 / (a * aa + xy * bb + xz * cc)
    x, y, z = (aa * u + bb * v + cc * w) * scale, (bb * u + dd * v + ee * w) * scale, (cc * u + ee * v + ff * w) * scale
    if y < floor or min(vertices[one, 1], vertices[other, 1]) < floor + 1e-6:
        y = floor  # A sole stays on the ground.
    places[edge, 0], places[edge, 1], places[edge, 2] = x, y, z
    error = x * (xx * x + 2 * (xy * y + xz * z + xw)) + y * (yy * y + 2 * (yz * z + yw)) + z * (zz * z + 2 * zw)
    error += quadrics[one, 9] + quadrics[other, 9] + 0.1 * pull * span
    return float(error)
