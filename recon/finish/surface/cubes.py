"""A solid as cubes, and cubes as a closed mesh whose flat faces are merged."""

from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from scipy import ndimage

from recon.base.arrays import Array, distinct_rows
from recon.geometry.camera import Camera
from recon.geometry.contour import make_well_composed
from recon.geometry.mesh import Mesh

MOST_CUBES = 256  # along a side; a larger figure gets cubes of more than a pixel
_AROUND = np.ones((3, 3, 3), bool)
_FAR = 2.0  # cubes from the surface, past which the distance makes no difference


@dataclass(frozen=True, eq=False)
class Lattice:
    corner: Array  # of any one cube, in px
    side: float = 1.0

    @classmethod
    def under(cls, cameras: Sequence[Camera], lowest: float) -> "Lattice":
        """Cubes that stand on the height `lowest`, in line with the pixels of the front and the side view."""
        columns = {camera.turn: camera.pivot[0] for camera in cameras}
        return cls(np.array([-columns.get(0, 0.0), lowest, columns.get(90, 0.0)]))

    def coarser(self, times: float) -> "Lattice":
        return replace(self, side=self.side * times)

    def places(self, cubes: Array) -> Array:
        """Places that are counted in cubes from the corner, in px."""
        places: Array = self.corner + self.side * cubes
        return places


@dataclass(frozen=True, eq=False)
class Cubes:
    """Cube [0, 0, 0] has its lowest corner at the lattice's. The outermost layer is empty."""

    distances: Array  # [x, y, z] in cubes, from each centre to the surface that they stand for; negative if solid
    lattice: Lattice

    @classmethod
    def filling(cls, mesh: Mesh, lattice: Lattice) -> "Cubes":
        """The cubes whose centres are inside the mesh, and any others that its thin parts and its soles need."""
        points = (mesh.vertices - lattice.corner) / lattice.side
        low = np.floor(points.min(axis=0) + 1e-6) - 1
        mesh = Mesh(points - low, mesh.faces)
        shape = np.ceil(mesh.vertices.max(axis=0) - 1e-6).astype(int) + 1
        solid = np.zeros(shape, bool)
        for piece in range(mesh.components.max() + 1):  # The layers of an outfit pass through each other.
            faces = mesh.faces[mesh.components == piece]
            first, last = mesh.vertices[faces].min(axis=(0, 1)), mesh.vertices[faces].max(axis=(0, 1))
            box = tuple(map(slice, first.astype(int), last.astype(int) + 1))
            centres = np.moveaxis(np.indices(solid[box].shape, np.float32), 0, -1) + np.floor(first) + 0.5
            found = scene_of(Mesh(mesh.vertices, faces)).compute_occupancy(centres.astype(np.float32), nsamples=3)
            solid[box] |= found.numpy() > 0
        touched = np.zeros(shape, bool)
        samples = np.vstack([mesh.vertices, mesh.vertices[mesh.edges].mean(axis=1), mesh.corners.mean(axis=1)])
        touched[tuple(np.clip(samples.astype(int), 1, shape - 2).T)] = True
        blades = touched & ~ndimage.binary_dilation(solid, _AROUND)  # They pass between the centres.
        solid |= touched & ndimage.binary_dilation(blades, _AROUND)
        solid |= touched & _between_pieces(solid)
        if not solid[:, 1].any() and mesh.lowest < 1.5:  # It must still stand where it stood.
            solid[:, 1] = touched[:, 1]
        near, gaps = ndimage.binary_dilation(solid, _AROUND) & ~solid, np.full(shape, _FAR, np.float32)
        gaps[near] = scene_of(mesh).compute_distance((np.argwhere(near) + 0.5).astype(np.float32)).numpy()
        distances = np.where(solid, np.float32(-1), gaps.clip(0.01, _FAR))
        return cls(distances, replace(lattice, corner=lattice.places(low)))

    @property
    def solid(self) -> Array:
        return self.distances < 0

    def without(self, cubes: Array) -> "Cubes":
        """Less the cubes (n, 3). They are the last that `sound` would fill again."""
        distances = self.distances.copy()
        distances[tuple(cubes.T)] = 2 * _FAR
        return replace(self, distances=distances)

    def sound(self) -> "Cubes":
        """With no cavity, and with a cube added wherever two met only in an edge or a corner."""
        distances = np.ascontiguousarray(self.distances).copy()
        make_well_composed(distances)
        return replace(self, distances=distances)


def _between_pieces(solid: Array) -> Array:
    """The cubes that lie within two of different pieces, as where a tail has fallen into beads."""
    labels, count = ndimage.label(solid, _AROUND)
    highest, lowest = ndimage.maximum_filter(labels, 5), ndimage.minimum_filter(np.where(solid, labels, count), 5)
    between: Array = highest > lowest
    return between


def scene_of(mesh: Mesh) -> Any:
    import open3d as o3d  # A smooth model need not wait for this import.

    scene = o3d.t.geometry.RaycastingScene()
    scene.add_triangles(mesh.vertices.astype(np.float32), mesh.faces.astype(np.uint32))
    return scene


@dataclass(frozen=True, eq=False)
class Panel:
    """A rectangle of bare faces that lie in one plane."""

    axis: int  # that it faces along
    is_forward: bool  # whether it faces the way in which that axis grows
    first: Array  # the lowest of its cubes
    size: tuple[int, int]  # cubes, along each of `spans`

    @property
    def spans(self) -> list[int]:
        return [(self.axis + 1) % 3, (self.axis + 2) % 3]

    @property
    def cubes(self) -> tuple[slice, ...]:
        """Indexes its cubes in a grid."""
        last = self.first + 1
        last[self.spans] = self.first[self.spans] + self.size
        return tuple(map(slice, self.first, last))

    @property
    def rim(self) -> Array:
        """Every point of the lattice on its edge, counter-clockwise from outside, starting at a corner."""
        wide, high = self.size
        steps = np.repeat([(1, 0), (0, 1), (-1, 0), (0, -1)], [wide, high, wide, high], axis=0)
        points = np.tile(self.first, (len(steps), 1))
        points[:, self.axis] += self.is_forward
        points[:, self.spans] += np.cumsum(steps, axis=0) - steps
        return points if self.is_forward else np.roll(points[::-1], 1, axis=0)

    @property
    def corners(self) -> Array:
        """Which points of `rim` are corners."""
        wide, high = self.size if self.is_forward else self.size[::-1]
        return np.array([0, wide, wide + high, 2 * wide + high])


def panels_of(solid: Array, kinds: Array | None = None) -> list[Panel]:
    """The bare faces, merged greedily. Cubes share a panel only if they have the same number, over 0, in `kinds`."""
    kinds = solid.astype(int) if kinds is None else kinds
    panels = []
    for axis, is_forward in np.ndindex(3, 2):
        bare = kinds * (solid & ~np.roll(solid, -1 if is_forward else 1, axis))
        for level, layer in enumerate(bare.transpose(np.roll(range(3), -axis))):
            for start, size in _rectangles(layer):
                panels.append(Panel(axis, bool(is_forward), np.roll([level, *start], axis), size))
    return panels


def _rectangles(layer: Array) -> Iterator[tuple[tuple[int, int], tuple[int, int]]]:
    """The corner and size of each of some rectangles of equal numbers that cover all but the zeros. It uses them up."""
    for row, column in np.argwhere(layer).tolist():
        if kind := layer[row, column]:
            columns = int((layer[row, column:] != kind).argmax())
            rows = int((layer[row:, column : column + columns] != kind).any(axis=1).argmax())
            layer[row : row + rows, column : column + columns] = 0
            yield (row, column), (rows, columns)


def mesh_of(panels: Sequence[Panel], shape: tuple[int, ...]) -> tuple[Mesh, Array]:
    """The panels as a mesh, counted in cubes, and each face's panel.

    A panel has a vertex wherever another has a corner on its edge. So no edge ends in the middle of another, and
    the mesh is closed.
    """
    rims, is_corner = [panel.rim for panel in panels], np.zeros(np.add(shape, 1), bool)
    for panel, rim in zip(panels, rims, strict=True):
        is_corner[tuple(rim[panel.corners].T)] = True
    triangles = []
    for panel, rim in zip(panels, rims, strict=True):
        kept = rim[is_corner[tuple(rim.T)]]
        triangles.append(kept[_ears(kept[:, panel.spans].tolist(), 2 * panel.size[0] * panel.size[1])].astype(float))
    vertices, faces = distinct_rows(np.concatenate(triangles).reshape(-1, 3))
    return Mesh(vertices, faces.reshape(-1, 3)), np.repeat(np.arange(len(panels)), list(map(len, triangles)))


def _ears(points: list[list[int]], doubled_area: int) -> list[list[int]]:
    """Triangles, none of them flat, that fill a convex polygon with some points in a row."""
    ring, triangles = deque(range(len(points))), []
    while len(ring) > 3:
        (ax, ay), (bx, by), (cx, cy) = (points[ring[corner]] for corner in range(3))
        if 0 < (ear := abs((bx - ax) * (cy - ay) - (by - ay) * (cx - ax))) < doubled_area:
            triangles.append([ring[0], ring[1], ring[2]])
            doubled_area -= ear
            del ring[1]
        ring.rotate(-1)
    return [*triangles, list(ring)]


def in_cubes(mesh: Mesh, lattice: Lattice) -> Mesh:
    """The mesh made of cubes, with no paint."""
    cubes = Cubes.filling(mesh, lattice).sound()
    made = mesh_of(panels_of(cubes.solid), cubes.solid.shape)[0]
    return Mesh(cubes.lattice.places(made.vertices), made.faces)
