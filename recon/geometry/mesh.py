"""A triangle mesh whose topology is held by indices."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy.sparse import csr_array

from recon.base.arrays import Array, distinct_rows, dot, group_sums, length, unit
from recon.base.kernels import kernel

_SCRAMBLERS = np.array([0x9E3779B97F4A7C15, 0xC2B2AE3D27D4EB4F, 0x165667B19E3779F9], np.uint64)  # any large odd numbers
_CREASE = 0.87  # the cosine of the angle between faces, from which their edge is sharp
_IRRATIONAL = (0.7548776662, 0.5698402910)  # steps that fill a square evenly (Roberts, 2018)


@dataclass(frozen=True, eq=False)
class Mesh:
    vertices: Array  # (vertices, 3) float64
    faces: Array  # (faces, 3) int64, counter-clockwise from outside
    quads: int = 0  # So many pairs of its first faces are each a quad a, b, c, d: as (a, b, c) and (a, c, d).
    has_creases: bool = False  # whether it is shaded with sharp edges where its faces meet at an angle

    @classmethod
    def welded(cls, corners: Array) -> "Mesh":
        """Loose triangles (faces, 3, 3) joined wherever their float32 positions are equal, as a reader would."""
        points = corners.reshape(-1, 3).astype(np.float32) + np.float32(0)  # Adding zero makes -0 into 0.
        # Sorting rows is slow, so most repeats are first found by a hash.
        order = np.argsort((points.view(np.uint32) * _SCRAMBLERS).sum(axis=1))
        is_new = np.concatenate([[True], np.diff(points.take(order, axis=0), axis=0).any(axis=1)])
        vertices, numbers = distinct_rows(points.take(order[is_new], axis=0))
        faces = np.empty(len(points), np.int64)
        faces[order] = numbers[np.cumsum(is_new) - 1]
        return cls(vertices.astype(np.float64), faces.reshape(-1, 3))

    @cached_property
    def corners(self) -> Array:
        corners: Array = self.vertices.take(self.faces, axis=0)
        return corners

    @cached_property
    def area_vectors(self) -> Array:
        return np.cross(self.corners[:, 1] - self.corners[:, 0], self.corners[:, 2] - self.corners[:, 0]) / 2

    @cached_property
    def areas(self) -> Array:
        return length(self.area_vectors)

    @cached_property
    def vertex_normals(self) -> Array:
        return unit(group_sums(self.faces.ravel(), np.repeat(self.area_vectors, 3, axis=0), len(self.vertices)))

    @cached_property
    def corner_normals(self) -> Array:
        """(faces, 3, 3) as it is shaded."""
        if not self.has_creases:
            normals: Array = self.vertex_normals[self.faces]
            return normals
        flat, twins = unit(self.area_vectors), self.twins
        is_smooth = dot(flat.repeat(3, axis=0), flat[twins // 3]) > _CREASE
        following = twins - twins % 3 + (twins + 1) % 3  # the corner across each edge, at the same vertex
        fans = connected(len(twins), np.column_stack([np.arange(len(twins)), following])[is_smooth])
        sums = group_sums(fans, self.area_vectors.repeat(3, axis=0), fans.max() + 1)
        return unit(sums[fans]).reshape(-1, 3, 3)

    @cached_property
    def edges(self) -> Array:
        """Each face's three directed edges (3 * faces, 2). Edge 3 f + k starts at corner k of face f."""
        return np.column_stack([self.faces.ravel(), np.roll(self.faces, -1, axis=1).ravel()])

    @cached_property
    def twins(self) -> Array:
        """For each directed edge, the index of its reverse. Meaningful only on a closed, oriented mesh."""
        return _twins(np.ascontiguousarray(self.faces).ravel(), len(self.vertices))

    @cached_property
    def components(self) -> Array:
        """Each face's connected component, numbered from 0."""
        return np.unique(connected(len(self.vertices), self.edges)[self.faces[:, 0]], return_inverse=True)[1]

    @property
    def volumes(self) -> Array:
        """Of each component; negative if it is wound inward."""
        return np.bincount(self.components, dot(self.corners[:, 0] - self.vertices[0], self.area_vectors)) / 3

    @property
    def lowest(self) -> float:
        return float(self.vertices[:, 1].min())

    def smoothed(self, values: Array, rounds: int) -> Array:
        """`values` (vertices, k), each moved halfway to the mean of its neighbours', `rounds` times."""
        tails, heads = self.edges.T
        shares = 0.5 / np.bincount(tails)[tails]
        spread = csr_array((shares, (tails, heads)), shape=(len(values),) * 2)
        for _ in range(rounds):
            values = 0.5 * values + spread @ values
        return values

    def scattered(self, count: int) -> Array:
        """That many points, spread evenly over the surface."""
        steps = np.arange(count) + 0.5
        faces = np.searchsorted(np.cumsum(self.areas), steps / count * self.areas.sum())
        shares = np.outer(steps, _IRRATIONAL) % 1
        shares = np.where(shares.sum(axis=1, keepdims=True) > 1, 1 - shares, shares)
        points: Array = np.einsum("nc,nck->nk", np.column_stack([shares, 1 - shares.sum(axis=1)]), self.corners[faces])
        return points

    def bare(self) -> "Mesh":
        """The mesh without what has been worked out from it, which takes many times its own memory."""
        return self.at(self.vertices)

    def at(self, vertices: Array) -> "Mesh":
        """The same faces, on other places."""
        return Mesh(vertices, self.faces, self.quads, self.has_creases)

    def creased(self) -> "Mesh":
        return Mesh(self.vertices, self.faces, self.quads, has_creases=True)

    def moved(self, translation: Array) -> "Mesh":
        return self.at(self.vertices + translation)


@kernel
def connected(count: int, pairs: Array) -> Array:
    """A group number from 0 for each of `count` items, given the `pairs` (n, 2) that are joined."""
    parents, groups = np.arange(count), 0
    for pair in range(len(pairs)):
        one, other = pairs[pair, 0], pairs[pair, 1]
        while parents[one] != parents[other]:  # Rem's algorithm.
            if parents[one] < parents[other]:
                one, other = other, one
            above, parents[one] = parents[one], parents[other]
            one = other if above == one else above
    for item in range(count):
        if parents[item] == item:
            parents[item] = groups
            groups += 1
        else:
            parents[item] = parents[parents[item]]
    return parents


@kernel
def _twins(corners: Array, count: int) -> Array:
    latest, earlier, twins = np.full(count, -1), np.empty(len(corners), np.int64), np.arange(len(corners))
    for edge in range(len(corners)):  # A linked list of the edges that leave each vertex.
        earlier[edge], latest[corners[edge]] = latest[corners[edge]], edge
    for edge in range(len(corners)):
        other = latest[corners[edge - 2 if edge % 3 == 2 else edge + 1]] if twins[edge] == edge else -1
        while other >= 0 and corners[other - 2 if other % 3 == 2 else other + 1] != corners[edge]:
            other = earlier[other]
        if other >= 0:
            twins[edge], twins[other] = other, edge
    return twins
