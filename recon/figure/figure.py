"""One painted, lit mesh; and how a cost changes with each of its numbers."""

from dataclasses import dataclass, field

import numpy as np

from recon.base.arrays import Array
from recon.base.kernels import kernel
from recon.figure.light import SIZE, Light
from recon.geometry.mesh import Mesh

_DAMPING = 0.65  # With more, smoothing would turn the finest ripples over.


@dataclass(frozen=True, eq=False)
class Topology:
    """Indices are unsigned, which spares every look-up the test for a negative one."""

    faces: Array  # (faces, 3)
    hinges: Array  # (edges, 4): the tail, the head, the face in which it runs that way, and the other face
    starts: Array  # the neighbours of vertex v are neighbours[starts[v] : starts[v + 1]]
    neighbours: Array

    @classmethod
    def of(cls, mesh: Mesh) -> "Topology":
        tails, heads = mesh.edges.T
        order = np.argsort(tails, kind="stable")
        rising = order[(tails < heads)[order]]
        hinges = np.column_stack([tails[rising], heads[rising], rising // 3, mesh.twins[rising] // 3])
        starts = np.concatenate([[0], np.cumsum(np.bincount(tails))])
        return cls(*(indices.astype(np.uint32) for indices in (mesh.faces, hinges, starts, heads[order])))

    def smoothed(self, values: Array, times: int) -> Array:
        """`values` (vertices, 3), each moved most of the way to the mean of its neighbours', so many times."""
        for _ in range(times):
            values = _smoothed(values, self.starts, self.neighbours)
        return values


@dataclass(frozen=True, eq=False)
class Figure:
    topology: Topology
    vertices: Array  # (vertices, 3) px
    albedo: Array  # (vertices, 3): the logarithm of the unlit paint, in linear light
    light: Light
    nudges: Array  # (views, 3): of each view's camera, as `Camera.nudged` takes them
    paint: Array = field(init=False)
    normals: "Normals" = field(init=False)

    def __post_init__(self) -> None:
        """Every drawing needs these, and many are made at once."""
        object.__setattr__(self, "paint", np.exp(self.albedo))
        object.__setattr__(self, "normals", Normals(*_normals(self.vertices, self.topology.faces)))

    @classmethod
    def white(cls, topology: Topology, vertices: Array, light: Light, views: int = 0) -> "Figure":
        return cls(topology, vertices, np.zeros_like(vertices), light, np.zeros((views, 3)))

    @property
    def mesh(self) -> Mesh:
        return Mesh(self.vertices, self.topology.faces.astype(np.int64))


@dataclass(frozen=True, eq=False)
class Normals:
    """Each row is a unit normal, and then one over the length that it had."""

    of_faces: Array
    of_vertices: Array  # the sum of the faces' area vectors


@dataclass(frozen=True, eq=False)
class Gradient:
    """Terms add to these in place."""

    vertices: Array
    albedo: Array
    light: Array
    nudges: Array
    vertex_normals: Array
    face_normals: Array

    @classmethod
    def zero(cls, figure: Figure) -> "Gradient":
        vertices, albedo, normals = np.zeros((3, len(figure.vertices), 3))
        face_normals = np.zeros((len(figure.topology.faces), 3))
        return cls(vertices, albedo, np.zeros(SIZE), np.zeros_like(figure.nudges), normals, face_normals)

    def add(self, other: "Gradient") -> None:
        for name, values in vars(self).items():
            values += getattr(other, name)

    def by_vertices(self, figure: Figure) -> Array:
        """The whole change with each vertex, that through the normals included."""
        total, normals = self.vertices.copy(), figure.normals
        by_sums = _through_unit(normals.of_vertices, self.vertex_normals)
        by_areas = _through_unit(normals.of_faces, self.face_normals)
        _through_areas(figure.vertices, figure.topology.faces, by_sums, by_areas, total)
        return total


@kernel
def _smoothed(values: Array, starts: Array, neighbours: Array) -> Array:
    smoothed = np.empty((len(values), 3))
    for at in range(len(values)):
        x = y = z = 0.0
        for other in neighbours[starts[at] : starts[at + 1]]:
            x, y, z = x + values[other, 0], y + values[other, 1], z + values[other, 2]
        for axis, total in enumerate((x, y, z)):
            smoothed[at, axis] = (1 - _DAMPING) * values[at, axis] + _DAMPING * total / (starts[at + 1] - starts[at])
    return smoothed


@kernel
def _normals(vertices: Array, faces: Array) -> tuple[Array, Array]:
    of_faces, of_vertices = np.empty((len(faces), 4)), np.zeros((len(vertices), 4))
    for face in range(len(faces)):
        a, b, c = faces[face, 0], faces[face, 1], faces[face, 2]
        for axis, (i, j) in enumerate(((1, 2), (2, 0), (0, 1))):
            part = (vertices[b, i] - vertices[a, i]) * (vertices[c, j] - vertices[a, j])
            part -= (vertices[b, j] - vertices[a, j]) * (vertices[c, i] - vertices[a, i])
            of_faces[face, axis] = part
            of_vertices[a, axis] += part
            of_vertices[b, axis] += part
            of_vertices[c, axis] += part
    for rows in (of_faces, of_vertices):
        for at in range(len(rows)):
            rows[at, 3] = 1 / np.sqrt(rows[at, 0] ** 2 + rows[at, 1] ** 2 + rows[at, 2] ** 2 + 1e-18)
            for axis in range(3):
                rows[at, axis] *= rows[at, 3]
    return of_faces, of_vertices


@kernel
def _through_unit(normals: Array, by_units: Array) -> Array:
    """The derivatives by some vectors, given those by their directions."""
    by_vectors = np.empty((len(normals), 3))
    for at in range(len(normals)):
        along = normals[at, 0] * by_units[at, 0] + normals[at, 1] * by_units[at, 1] + normals[at, 2] * by_units[at, 2]
        for axis in range(3):
            by_vectors[at, axis] = (by_units[at, axis] - along * normals[at, axis]) * normals[at, 3]
    return by_vectors


@kernel
def _through_areas(vertices: Array, faces: Array, by_sums: Array, by_areas: Array, total: Array) -> None:
    for face in range(len(faces)):
        a, b, c = faces[face, 0], faces[face, 1], faces[face, 2]
        x = by_areas[face, 0] + by_sums[a, 0] + by_sums[b, 0] + by_sums[c, 0]
        y = by_areas[face, 1] + by_sums[a, 1] + by_sums[b, 1] + by_sums[c, 1]
        z = by_areas[face, 2] + by_sums[a, 2] + by_sums[b, 2] + by_sums[c, 2]
        for own, one, other in ((a, b, c), (b, c, a), (c, a, b)):
            u = vertices[one, 0] - vertices[other, 0]
            v = vertices[one, 1] - vertices[other, 1]
            w = vertices[one, 2] - vertices[other, 2]
            total[own, 0] += v * z - w * y
            total[own, 1] += w * x - u * z
            total[own, 2] += u * y - v * x
