"""The visual hull (Laurentini, 1994): the largest solid that fits inside every outline."""

import numpy as np

from recon.base.arrays import Array
from recon.base.kernels import kernel
from recon.geometry.field import Field
from recon.geometry.rays import Rays
from recon.start.hull.silhouettes import Silhouettes

_BAND = 4.0  # cells: distances are exact this far out from the surface
_COARSE_CELLS = 48  # across all that the pictures could hold, to find the hull's box
_HALF_DIAGONAL = 0.87  # of a cell
_GRAZING = 0.6  # px, or cells if larger: how near to the hull a ray counts
_UNEXPLAINED = 0.5  # px


def carve_hull(silhouettes: Silhouettes, cell: float, floor: float = 0.0) -> Field:
    """Each sample's greatest distance outside any outline, in px, on a tight grid of `cell` px.

    The grid is laid to suit a cut at the height `floor`, but is not cut.
    """
    rows, columns = silhouettes.bodies.shape[1:]
    camera = silhouettes.cameras[0]
    radius = max(abs(camera.pivot[0]), abs(columns - camera.pivot[0]))
    radius *= 1 if len(silhouettes.cameras) > 3 else 1.5
    slope = float(np.cos(np.radians(camera.elevation)))
    spare = 0 if len(silhouettes.cameras) > 3 else radius * float(camera.toward[1])  # With no view from behind.
    low = np.array([-radius, (camera.pivot[1] - rows - spare) / slope, -radius])
    high = np.array([radius, (camera.pivot[1] + spare) / slope, radius])
    coarse = fill_hull(Field.around(low, high, float((high - low).max()) / _COARSE_CELLS), silhouettes, 1.0)
    if (box := coarse.box(_HALF_DIAGONAL * coarse.cell)) is None:
        return coarse
    low, high = box[0] - 0.2 * coarse.cell, box[1] + 0.2 * coarse.cell
    return fill_hull(Field.around(low, high, cell, floor), silhouettes).trimmed(max(1.0, cell))


def grazing_rays(hull: Field, silhouettes: Silhouettes) -> Rays:
    """The rays through the outlines, each cut down to where it is in or near the hull."""
    return silhouettes.rays(hull).near(hull, _GRAZING * max(hull.cell, 1))


def lowest_needed(hull: Field, silhouettes: Silhouettes, spare: int = 1, rays: Rays | None = None) -> float:
    """The highest floor at which the hull could be cut and still fill its outlines, but for `spare` pixels a view."""
    slack = 0.1 + 0.35 * max(hull.cell - 1, 0)  # A coarse grid rounds the hull's edges off.
    least, where = (rays or silhouettes.rays(hull)).deepest(hull, slack)  # The first hit is the highest.
    needs = where[least < slack + 0.5, 1]  # Thin tips count too, though the hull just misses them.
    heights = np.sort(needs)[: int(spare * len(silhouettes.cameras) * max(hull.cell, 1))]
    return float(heights[-1]) if len(heights) else 0.0


def unexplained(hull: Field, silhouettes: Silhouettes, rays: Rays) -> Array:
    """The body pixels (views, rows, columns) that the hull misses by more than half a pixel."""
    missed = np.zeros_like(silhouettes.bodies)
    missed[silhouettes.bodies] = rays.least(hull, _UNEXPLAINED)[0] > _UNEXPLAINED
    return missed


def fill_hull(field: Field, silhouettes: Silhouettes, band: float = _BAND) -> Field:
    """Overwrite the field's values with the hull's, and return it."""
    matrices = silhouettes.matrices * silhouettes.scale
    _carve(field.values, field.origin, field.cell, silhouettes.distances, matrices, band * field.cell)
    return field


@kernel
def _carve(values: Array, origin: Array, cell: float, distances: Array, matrices: Array, band: float) -> None:
    """Set each sample to its greatest distance from an outline, up to `band`.

    An upright line of samples lands on one column of each picture, so it is carved a column at a time,
    and only over the heights at which every view has something near.
    """
    views, columns, rows = distances.shape
    tops, bottoms = np.full((views, columns), rows + 0.0), np.full((views, columns), -1.0)
    for view in range(views):
        for column in range(columns):
            top, bottom = 0, rows - 1
            while top < rows and distances[view, column, top] >= band:
                top += 1
            while bottom > top and distances[view, column, bottom] >= band:
                bottom -= 1
            if top < rows:  # What reaches the window's edge is taken to go on past it.
                tops[view, column], bottoms[view, column] = (
                    top - 1 if top else -1e9,
                    bottom + 1 if bottom < rows - 1 else 1e9,
                )
    values[:] = band
    blended, lowest = np.empty(rows, np.float32), np.float32(rows - 1.001)
    line, places = np.empty(values.shape[1], np.float32), np.empty((views, 3))
    for i in range(values.shape[0]):
        for k in range(values.shape[2]):
            x, z, first, last = origin[0] + i * cell, origin[2] + k * cell, 0, values.shape[1]
            for view in range(views):
                u = min(
                    max(matrices[view, 0, 0] * x + matrices[view, 0, 2] * z + matrices[view, 0, 3] - 0.5, 0.0),
                    columns - 1.001,
                )
                v = (
                    matrices[view, 1, 0] * x
                    + matrices[view, 1, 1] * origin[1]
                    + matrices[view, 1, 2] * z
                    + matrices[view, 1, 3]
                    - 0.5
                )
                column, rise = int(u), -matrices[view, 1, 1] * cell
                first = max(first, int((v - max(bottoms[view, column], bottoms[view, column + 1])) / rise))
                last = min(last, int((v - min(tops[view, column], tops[view, column + 1])) / rise) + 1)
                places[view, 0], places[view, 1], places[view, 2] = u, v, rise
                if first >= last:
                    break
            for j in range(first, last):
                line[j] = -1e9
            for view in range(views):
                if first >= last:
                    break
                near, share = np.uintp(places[view, 0]), np.float32(places[view, 0] - int(places[view, 0]))
                far, start, rise = near + np.uintp(1), np.float32(places[view, 1]), np.float32(places[view, 2])
                top, bottom = (
                    min(max(int(start - last * rise), 0), rows - 2),
                    min(max(int(start - first * rise) + 3, 2), rows),
                )
                for row in range(np.uintp(top), np.uintp(bottom)):
                    left = distances[view, near, row]
                    blended[row] = left + share * (distances[view, far, row] - left)
                for j in range(np.uintp(first), np.uintp(last)):
                    v = min(max(start - np.float32(np.int32(j)) * rise, np.float32(0)), lowest)
                    above = np.uint32(np.int32(v))
                    upper = blended[above]
                    line[j] = max(
                        line[j], upper + (v - np.float32(np.int32(above))) * (blended[above + np.uint32(1)] - upper)
                    )
                while first < last and line[first] >= band:
                    first += 1
                while first < last and line[last - 1] >= band:
                    last -= 1
            for j in range(first, last):
                values[i, j, k] = min(line[j], band)
