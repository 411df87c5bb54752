"""A triangle mesh whose topology is held by indices."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy.sparse import coo_matrix
from scipy.sparse.csgraph import connected_components

from recon.arrays import Array, distinct_rows, group_sums, length, unit


@dataclass(frozen=True, eq=False)
class Mesh:
    vertices: Array  # (vertices, 3) float64
    faces: Array  # (faces, 3) int64, counter-clockwise from outside

    @classmethod
    def welded(cls, corners: Array) -> "Mesh":
        """Loose triangles (faces, 3, 3) joined wherever their float32 positions are equal, as a reader would."""
        points = corners.reshape(-1, 3).astype(np.float32) + np.float32(0)  # Adding zero makes -0 into 0.
        vertices, faces = distinct_rows(points)
        return cls(vertices.astype(np.float64), faces.reshape(-1, 3))

    @cached_property
    def corners(self) -> Array:
        corners: Array = self.vertices[self.faces]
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
    def edges(self) -> Array:
        """Each face's three directed edges (3 * faces, 2). Edge 3 f + k starts at corner k of face f."""
        return np.column_stack([self.faces.ravel(), np.roll(self.faces, -1, axis=1).ravel()])

    @cached_property
    def twins(self) -> Array:
        """For each directed edge, the index of its reverse. Meaningful only on a closed, oriented mesh."""
        tail, head = self.edges.T
        count = len(self.vertices)
        twins = np.empty(len(tail), np.int64)
        twins[np.argsort(tail * count + head, kind="stable")] = np.argsort(head * count + tail, kind="stable")
        return twins

    @cached_property
    def components(self) -> Array:
        """Each face's connected component, numbered from 0."""
        return np.unique(connected(len(self.vertices), self.edges)[self.faces[:, 0]], return_inverse=True)[1]

    @property
    def lowest(self) -> float:
        return float(self.vertices[:, 1].min())

    def moved(self, translation: Array) -> "Mesh":
        return Mesh(self.vertices + translation, self.faces)


def connected(count: int, pairs: Array) -> Array:
    """A group number for each of `count` items, given the `pairs` (n, 2) that are joined."""
    graph = coo_matrix((np.ones(len(pairs), bool), (pairs[:, 0], pairs[:, 1])), shape=(count, count))
    labels: Array = connected_components(graph, directed=False)[1]
    return labels
