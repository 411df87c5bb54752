"""The visual hull (Laurentini, 1994): the largest solid that fits inside every outline."""

import numpy as np

from recon.arrays import Array
from recon.carve.silhouettes import Silhouettes
from recon.kernels import kernel
from recon.surface.field import Field
from recon.surface.rays import deepest

_BAND = 4.0  # cells: distances are exact this far out from the surface


def carve_hull(silhouettes: Silhouettes, cell: float, floor: float = 0.0) -> Field:
    """The hull on a tight grid, laid to suit a cut at `floor`, but not cut."""
    rows, columns = silhouettes.bodies.shape[1:]
    camera = silhouettes.cameras[0]
    radius = max(abs(camera.pivot[0]), abs(columns - camera.pivot[0]))
    radius *= 1 if len(silhouettes.cameras) > 3 else 1.5
    slope = float(np.cos(np.radians(camera.elevation)))
    spare = 0 if len(silhouettes.cameras) > 3 else radius * float(camera.toward[1])  # With no view from behind.
    low = np.array([-radius, (camera.pivot[1] - rows - spare) / slope, -radius])
    high = np.array([radius, (camera.pivot[1] + spare) / slope, radius])
    coarse = fill_hull(Field.around(low, high, float((high - low).max()) / 48), silhouettes)
    near = np.argwhere(coarse.values < 0.87 * coarse.cell)
    if not len(near):
        return coarse
    low, high = (coarse.origin + (index * coarse.cell) for index in (near.min(axis=0) - 0.2, near.max(axis=0) + 0.2))
    return fill_hull(Field.around(low, high, cell, floor), silhouettes)


def lowest_needed(hull: Field, silhouettes: Silhouettes, spare: int = 1) -> float:
    """The highest floor at which the hull could be cut and still fill its outlines, but for `spare` pixels a view."""
    needs, slack = [], 0.1 + 0.35 * max(hull.cell - 1, 0)  # A coarse grid rounds the hull's edges off.
    for view, camera in enumerate(silhouettes.cameras):
        least, where = deepest(hull, silhouettes.rays(view), camera.toward, slack)  # The first hit is the highest.
        needs.append(where[least < slack + 0.5, 1])  # Thin tips count too, though the hull just misses them.
    heights = np.sort(np.concatenate(needs))[: int(spare * len(needs) * max(hull.cell, 1))]
    return float(heights[-1]) if len(heights) else 0.0


def unexplained(hull: Field, silhouettes: Silhouettes) -> Array:
    """The body pixels (views, rows, columns) that the hull misses by more than half a pixel."""
    missed = np.zeros_like(silhouettes.bodies)
    for view, camera in enumerate(silhouettes.cameras):
        missed[view][silhouettes.bodies[view]] = deepest(hull, silhouettes.rays(view), camera.toward, 0.5)[0] > 0.5
    return missed


def fill_hull(field: Field, silhouettes: Silhouettes) -> Field:
    """Overwrite the field's values with the hull's, and return it."""
    matrices = silhouettes.matrices * silhouettes.scale
    _carve(field.values, field.origin, field.cell, silhouettes.distances, matrices, _BAND * field.cell)
    return field


@kernel
def _carve(values: Array, origin: Array, cell: float, distances: Array, matrices: Array, band: float) -> None:
    """Set each sample to its greatest distance from an outline, up to `band`, striding over empty space."""
    rows, columns = distances.shape[1:]
    for i in range(values.shape[0]):
        for j in range(values.shape[1]):
            x, y, clear = origin[0] + i * cell, origin[1] + j * cell, 0
            for k in range(values.shape[2]):
                if k < clear:
                    values[i, j, k] = band
                    continue
                z, greatest = origin[2] + k * cell, -1e9
                for view in range(len(matrices)):
                    u = matrices[view, 0, 0] * x + matrices[view, 0, 2] * z + matrices[view, 0, 3] - 0.5
                    v = matrices[view, 1, 0] * x + matrices[view, 1, 1] * y + matrices[view, 1, 2] * z
                    v += matrices[view, 1, 3] - 0.5
                    u, v = min(max(u, 0.0), columns - 1.001), min(max(v, 0.0), rows - 1.001)
                    column, row = int(u), int(v)
                    u, v = u - column, v - row
                    upper = distances[view, row, column] * (1 - u) + distances[view, row, column + 1] * u
                    lower = distances[view, row + 1, column] * (1 - u) + distances[view, row + 1, column + 1] * u
                    greatest = max(greatest, upper * (1 - v) + lower * v)
                    if greatest > band:
                        clear = k + int((greatest - band) / cell)
                        break
                values[i, j, k] = min(greatest, band)
