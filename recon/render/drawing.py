"""A figure as one camera sees it."""

from dataclasses import dataclass

import numpy as np

from recon.base.arrays import Array, transform, unit
from recon.base.kernels import kernel
from recon.figure.figure import Figure, Gradient
from recon.figure.light import LAMPS
from recon.geometry.camera import Camera
from recon.render.raster import SAMPLES, Raster
from recon.render.shading import shaded, through_shading

_PENUMBRA = (0.5, 2.0)  # px behind the surface that a lamp sees: where its shadow begins, and where it is full


@dataclass(frozen=True, eq=False)
class Drawing:
    figure: Figure
    axes: Array  # (3, 3), the camera's
    shadows: Array
    raster: Raster
    colours: Array  # of the vertices
    samples: Array
    picture: Array  # (rows, columns, 4): linear light times coverage, and coverage

    @classmethod
    def of(
        cls,
        figure: Figure,
        camera: Camera,
        shape: tuple[int, ...],
        shadows: Array | None = None,
        nudge: Array | None = None,
    ) -> "Drawing":
        """`shadows` are those of `cast_shadows`. They change slowly, and have no derivatives.

        A `nudge` of the camera changes where things are drawn, and leaves the light as it is.
        """
        axes = camera.matrix[:, :3].copy()
        shadows = np.zeros((len(figure.vertices), LAMPS)) if shadows is None else shadows
        colours = shaded(figure.normals.of_vertices, figure.paint, figure.light.numbers, axes, shadows)
        raster = Raster.of(
            figure.vertices, figure.topology, (camera if nudge is None else camera.nudged(nudge)).matrix, shape
        )
        samples = raster.samples(colours)
        return cls(figure, axes, shadows, raster, colours, samples, raster.picture(samples))

    def pull_back(self, by_picture: Array, gradient: Gradient) -> Array:
        """Add what a cost's derivatives by the picture mean for the figure, and give those by the camera's nudge."""
        figure, by = self.figure, (gradient.vertex_normals, gradient.albedo, gradient.light)
        by_places, by_colours = self.raster.derivatives(self.colours, self.samples, by_picture)
        through_shading(
            figure.normals.of_vertices, figure.paint, figure.light.numbers, self.axes, self.shadows, by_colours, by
        )
        by_nudge: Array = SAMPLES * _through_projection(
            by_places, self.raster.places, self.raster.matrix, gradient.vertices
        )
        return by_nudge

    def gathered(self, values: Array) -> Array:
        """Each pixel's `values` (rows, columns, 3), shared out among the vertices that it shows."""
        by_picture = np.dstack([values, np.zeros(values.shape[:2])])
        return np.maximum(self.raster.derivatives(self.colours, self.samples, by_picture)[1], 0)


def cast_shadows(figure: Figure, camera: Camera) -> Array:
    """(vertices, lamps): 1 where the figure hides a lamp from itself."""
    shadows, by_axis = np.zeros((len(figure.vertices), LAMPS)), figure.vertices.T.copy()
    for lamp, toward in enumerate(unit(transform(figure.light.lamps, camera.matrix[:, :3].T))):
        turn, elevation = np.degrees([np.arctan2(toward[0], toward[2]), np.arcsin(toward[1].clip(-1, 1))])
        matrix = Camera(turn, elevation).matrix * np.array([[1 / SAMPLES], [1 / SAMPLES], [1]])  # A sample to a px.
        places = np.einsum("ij,jv->iv", matrix[:2, :3], by_axis)
        low, high = places.min(axis=1), places.max(axis=1)
        matrix[:2, 3] = 1 - low
        gaps = Raster.of(figure.vertices, figure.topology, matrix, tuple((high - low + 3).astype(int)[::-1])).gaps()
        shadows[:, lamp] = ((gaps - _PENUMBRA[0]) / (_PENUMBRA[1] - _PENUMBRA[0])).clip(0, 1)
    return shadows


@kernel
def _through_projection(by_places: Array, places: Array, matrix: Array, by_vertices: Array) -> Array:
    """Add to `by_vertices`, and give the derivatives by a nudge. Raising the camera lowers a point by its depth."""
    across = down = raising = 0.0
    for at in range(len(by_places)):
        across, down = across + by_places[at, 0], down + by_places[at, 1]
        raising += by_places[at, 1] * places[at, 2]
        for axis in range(3):
            by_vertices[at, axis] += by_places[at, 0] * matrix[0, axis] + by_places[at, 1] * matrix[1, axis]
    return np.array([across, down, np.radians(raising)])
