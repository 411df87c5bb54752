"""A square grid that lies smoothly on a surface, and whose lines run along its limbs and creases.

Each vertex holds the grid's direction and its nearest node. Both are smoothed from coarse to fine, and compared in
space, which is what draws them onto features (Jakob, Tarini, Panozzo and Sorkine-Hornung, 2015).
"""

from dataclasses import dataclass

import numpy as np

from recon.base.arrays import Array, dot, group_sums, length, unit
from recon.base.kernels import helper, kernel
from recon.geometry.mesh import Mesh, connected
from recon.geometry.triples import Vector, cross3, dot3

_SWEEPS = 6  # over each level
_CALMING = 3  # rounds of smoothing the normals, so that the grid does not follow the steps of marching cubes
_FEWEST = 12  # vertices, in the coarsest level
_UPRIGHT = np.array([0.01, 1.0, 0.02])  # the direction that it starts from


@dataclass(frozen=True, eq=False)
class _Level:
    places: Array
    normals: Array
    areas: Array
    edges: Array  # (n, 2) both ways, sorted

    @property
    def neighbours(self) -> tuple[Array, Array]:
        """Those of vertex v are the second's items from the first's v to its v + 1."""
        return np.searchsorted(self.edges[:, 0], np.arange(len(self.places) + 1)), self.edges[:, 1].copy()

    def coarser(self) -> tuple["_Level", Array]:
        """With pairs of neighbours that face alike merged; and the vertex there of each of its own."""
        pairs = self.edges[self.edges[:, 0] < self.edges[:, 1]]
        one, other = pairs.T
        ratios = self.areas[one] / self.areas[other]
        scores = dot(self.normals[one], self.normals[other]) * np.maximum(ratios, 1 / ratios)
        pairs = pairs[np.argsort(-scores, kind="stable")]
        parents = connected(len(self.places), pairs[matched(len(self.places), pairs)])
        count = int(parents.max()) + 1
        sums = group_sums(parents, self.areas[:, None] * np.hstack([self.places, self.normals]), count)
        areas = np.bincount(parents, self.areas)
        normals = unit(sums[:, 3:] + 1e-9 * _UPRIGHT)
        return _Level(sums[:, :3] / areas[:, None], normals, areas, _sorted(parents[self.edges], count)), parents


class GridField:
    def __init__(self, mesh: Mesh) -> None:
        normals = unit(mesh.smoothed(mesh.vertex_normals, _CALMING) + 1e-9 * _UPRIGHT)
        areas = np.bincount(mesh.faces.ravel(), mesh.areas.repeat(3)) / 3
        self._levels, self._parents = [_Level(mesh.vertices, normals, areas, _sorted(mesh.edges, len(areas)))], []
        while len(self._levels[-1].places) > _FEWEST and len(self._levels[-1].edges):
            level, parents = self._levels[-1].coarser()
            self._levels.append(level)
            self._parents.append(parents)
        self._directions: list[Array] = []
        for level, parents in self._downward():
            start = self._directions[-1][parents] if self._directions else np.tile(_UPRIGHT, (len(level.places), 1))
            directions = unit(start - dot(start, level.normals)[:, None] * level.normals)
            _smooth_directions(*level.neighbours, level.normals, directions)
            self._directions.append(directions)

    def clusters(self, side: float) -> Array:
        """For each vertex, the number of its nearest node in a grid of that side."""
        nodes = self._levels[-1].places
        for (level, parents), directions in zip(self._downward(), self._directions, strict=True):
            nodes = nodes[parents]
            across = np.cross(level.normals, directions)
            _smooth_nodes(*level.neighbours, level.places, directions, across, side, nodes)
        edges = self._levels[0].edges
        return connected(len(nodes), edges[length(nodes[edges[:, 0]] - nodes[edges[:, 1]]) < side / 2])

    def _downward(self) -> list[tuple[_Level, Array]]:
        """Each level from the coarsest, with each of its vertices' in the one before."""
        return [*zip(self._levels, [*self._parents, np.arange(len(self._levels[-1].places))], strict=True)][::-1]


def _sorted(edges: Array, count: int) -> Array:
    codes = np.sort((edges[:, 0] * count + edges[:, 1])[edges[:, 0] != edges[:, 1]])
    return np.column_stack(np.divmod(codes[np.diff(codes, prepend=-1) > 0], count))


@kernel
def matched(count: int, pairs: Array) -> Array:
    """Which of the `pairs` of items are taken, in their order, if each item may be in only one."""
    is_taken, is_chosen = np.zeros(count, np.bool_), np.zeros(len(pairs), np.bool_)
    for pair in range(len(pairs)):
        if not (is_taken[pairs[pair, 0]] or is_taken[pairs[pair, 1]]):
            is_taken[pairs[pair, 0]] = is_taken[pairs[pair, 1]] = is_chosen[pair] = True
    return is_chosen


@kernel
def _smooth_directions(starts: Array, neighbours: Array, normals: Array, directions: Array) -> None:
    """In place. Directions that are a quarter turn apart are the same."""
    for _ in range(_SWEEPS):
        for at in range(len(normals)):
            normal, own = _row(normals, at), _row(directions, at)
            for slot in range(starts[at], starts[at + 1]):
                other = _row(directions, neighbours[slot])
                own_across, other_across = cross3(normal, own), cross3(_row(normals, neighbours[slot]), other)
                mine, theirs, best = own, other, 0.0
                for turn in range(4):
                    one, two = own_across if turn & 1 else own, other_across if turn & 2 else other
                    if abs(dot3(one, two)) > abs(best):
                        mine, theirs, best = one, two, dot3(one, two)
                own = _plus(mine, theirs, (1.0 if best > 0 else -1.0) / max(slot - starts[at], 1e-3))
                own = _plus(own, normal, -dot3(own, normal))
                own = _plus((0.0, 0.0, 0.0), own, 1 / np.sqrt(dot3(own, own) + 1e-30))
            directions[at, 0], directions[at, 1], directions[at, 2] = own


@kernel
def _smooth_nodes(
    starts: Array, neighbours: Array, places: Array, directions: Array, across: Array, side: float, nodes: Array
) -> None:
    """In place. Each becomes the mean of its neighbours' nearest nodes, laid in its own plane."""
    for sweep in range(_SWEEPS + 1):
        for at in range(len(places)):
            own = _row(nodes, at)
            for slot in range(starts[at], starts[at + 1] if sweep else 0):
                other = neighbours[slot]
                theirs = _nearest_node(_row(nodes, other), _row(directions, other), _row(across, other), side, own)
                own = _plus(own, _plus(theirs, own, -1.0), 1 / (slot - starts[at] + 1))
            place, along, aside = _row(places, at), _row(directions, at), _row(across, at)
            offset = _plus(own, place, -1.0)
            own = _plus(_plus(place, along, dot3(offset, along)), aside, dot3(offset, aside))
            nodes[at, 0], nodes[at, 1], nodes[at, 2] = _nearest_node(own, along, aside, side, place)


@helper
def _nearest_node(node: Vector, along: Vector, aside: Vector, side: float, point: Vector) -> Vector:
    offset = _plus(point, node, -1.0)
    node = _plus(node, along, side * np.rint(dot3(offset, along) / side))
    return _plus(node, aside, side * np.rint(dot3(offset, aside) / side))


@helper
def _row(rows: Array, at: int) -> Vector:
    return rows[at, 0], rows[at, 1], rows[at, 2]


@helper
def _plus(a: Vector, b: Vector, times: float) -> Vector:
    return a[0] + times * b[0], a[1] + times * b[1], a[2] + times * b[2]
