"""What one direction sees of a mesh, and in which colours."""

import math

import numpy as np

from recon.base.arrays import Array
from recon.base.kernels import kernel
from recon.geometry.mesh import Mesh
from recon.geometry.raster import front_depths
from recon.observe.observation import Observation
from recon.observe.view import View

_DEPTH_TOLERANCE = 0.7  # px behind the nearest surface at which a point is still taken to be on it
_OVERHANG = 9  # of `_NEAREST`: in the pixels round the outline, the surface still takes the outline's colour
_NEAREST = np.array(sorted((np.indices((9, 9)).reshape(2, -1).T - 4).tolist(), key=lambda step: math.hypot(*step)))
_LARGE = 200  # px across, from which one sample to a pixel is enough


class Sight:
    def __init__(self, view: View | Observation, mesh: Mesh, fineness: int) -> None:
        """What hides what is judged at `fineness` samples to a pixel each way, unless the figure is large."""
        self.camera, self.weight = view.camera, view.weight
        picture = view.matte if isinstance(view, View) else view
        self._body, self._colour = picture.body, np.ascontiguousarray(picture.colour)
        self._bent = view.bent if isinstance(view, View) else lambda points: points
        projected = self.places(mesh.vertices)
        columns, rows = projected.T[:2].copy()
        self._corner = np.floor([columns.min(), rows.min()]) - 1
        size = np.array([rows.max(), columns.max()]) - self._corner[::-1] + 2
        self._scale = fineness if size.max() < _LARGE else 1
        projected[:, :2] = (projected[:, :2] - self._corner) * self._scale
        self._depths = front_depths(projected.take(mesh.faces, axis=0), tuple((size * self._scale).astype(int)))

    def places(self, points: Array) -> Array:
        """Where the picture has points (n, 3) of the mesh, as (column, row, depth)."""
        return self.camera.project(self._bent(points))

    def look(self, points: Array, normals: Array, drift: Array | None = None) -> tuple[Array, Array]:
        """For points (n, 3) on the mesh: how squarely each is seen (0 if hidden, up to 1), and its colour if it is.

        `drift` (n, 2) moves the places in the picture from which the colours are taken.
        """
        facing, colours = np.zeros(len(points), np.float32), np.zeros((len(points), 3), np.uint8)
        picture, drift = (self._body, self._colour, _NEAREST), np.zeros((0, 2)) if drift is None else drift
        _look(
            self._bent(points),
            normals,
            drift,
            self.camera.matrix,
            self._depths,
            self._corner,
            self._scale,
            *picture,
            facing,
            colours,
        )
        return facing, colours


@kernel
def _look(
    points: Array,
    normals: Array,
    drift: Array,
    matrix: Array,
    depths: Array,
    corner: Array,
    scale: int,
    body: Array,
    picture: Array,
    steps: Array,
    facing: Array,
    colours: Array,
) -> None:
    for point in range(len(points)):
        square = normals[point, 0] * matrix[2, 0] + normals[point, 1] * matrix[2, 1] + normals[point, 2] * matrix[2, 2]
        if square <= 0:
            continue
        x, y, z = points[point, 0], points[point, 1], points[point, 2]
        u = matrix[0, 0] * x + matrix[0, 2] * z + matrix[0, 3]
        v = matrix[1, 0] * x + matrix[1, 1] * y + matrix[1, 2] * z + matrix[1, 3]
        depth = (
            matrix[2, 0] * x + matrix[2, 1] * y + matrix[2, 2] * z + _DEPTH_TOLERANCE + 0.5 / scale / max(square, 0.25)
        )
        row, column = int((v - corner[1]) * scale), int((u - corner[0]) * scale)
        if depth < depths[min(max(row, 0), len(depths) - 1), min(max(column, 0), depths.shape[1] - 1)]:
            continue
        # Past the outline the body's own colours carry on, so no shadow or background can be picked up.
        for attempt in range(2 if len(drift) else 1):
            if attempt:
                u, v = u + drift[point, 0], v + drift[point, 1]
            for step in range(len(steps) if attempt else _OVERHANG):
                row, column = int(np.floor(v)) + steps[step, 0], int(np.floor(u)) + steps[step, 1]
                if 0 <= row < body.shape[0] and 0 <= column < body.shape[1] and body[row, column]:
                    facing[point] = square
                    for channel in range(3):
                        colours[point, channel] = picture[row, column, channel]
                    break
            if not facing[point]:
                break
