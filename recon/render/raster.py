"""A closed mesh with a colour at each vertex, as a picture; and the derivatives of that.

Each pixel is the mean of a few samples. Where a contour passes between two samples they are blended by where it passes,
so coverage changes smoothly as the mesh moves (Laine and others, 2020).
"""

from dataclasses import dataclass

import numpy as np

from recon.base.arrays import Array
from recon.base.kernels import helper, kernel
from recon.figure.figure import Topology

SAMPLES = 2  # along a pixel's side
_FAR = -1e9
_BORDER = 1  # samples round the picture, which the faces are not drawn on


@dataclass(frozen=True, eq=False)
class Raster:
    """Which face each sample shows, and where contours pass between samples."""

    topology: Topology
    matrix: Array  # (3, 4), from model space to samples
    places: Array  # (vertices, 3): column and row among the samples, and depth
    faces: Array  # (rows, columns) of samples; -1 for none
    depths: Array
    is_front: Array  # of each face

    @classmethod
    def of(cls, vertices: Array, topology: Topology, matrix: Array, shape: tuple[int, ...]) -> "Raster":
        """`matrix` (3, 4) takes a point to (column, row, depth) in a picture of that `shape`."""
        matrix = matrix * np.array([[SAMPLES], [SAMPLES], [1]])
        matrix[:2, 3] += _BORDER - 0.5  # Samples lie at whole numbers.
        places, size = _projected(vertices, matrix), [SAMPLES * side + 2 * _BORDER for side in shape[:2]]
        faces, depths = np.full(size, -1, np.int32), np.full(size, _FAR)
        return cls(topology, matrix, places, faces, depths, _draw_faces(places, topology.faces, faces, depths))

    @property
    def crossings(self) -> Array:
        """(n, 6): the inner sample, the outer one, the contour's tail and head, the axis, and the sense."""
        if "_crossings" not in vars(self):  # Until Python 3.12, `cached_property` makes all threads wait for one.
            vars(self)["_crossings"] = _cross_contours(self.places, self.topology.hinges, self.is_front, self.depths)
        found: Array = vars(self)["_crossings"]
        return found

    def samples(self, colours: Array) -> Array:
        """(samples, 4), before any blending. `colours` (vertices, 3) are in linear light."""
        return _interpolated(self.places, self.topology.faces, self.faces, colours)

    def picture(self, samples: Array) -> Array:
        """(rows, columns, 4): the colour times the coverage, and the coverage."""
        return _resolved(self.places, self.crossings, samples, self.faces.shape[1])

    def derivatives(self, colours: Array, samples: Array, by_picture: Array) -> tuple[Array, Array]:
        """A cost's derivatives by the vertices' (column, row) among the samples and by their colours."""
        by_places, by_colours = np.zeros((len(colours), 2)), np.zeros_like(colours)
        by_samples = _through_blending(self.places, self.crossings, samples, by_picture, by_places)
        _through_faces(self.places, self.topology.faces, self.faces, colours, by_samples, by_places, by_colours)
        return by_places, by_colours

    def gaps(self) -> Array:
        """How far each vertex lies behind the nearest surface, at the best of the four samples round it."""
        return _gaps(self.places, self.depths)


@kernel
def _projected(vertices: Array, matrix: Array) -> Array:
    places = np.empty((len(vertices), 3))
    for at in range(len(vertices)):
        x, y, z = vertices[at, 0], vertices[at, 1], vertices[at, 2]
        for row in range(3):
            places[at, row] = matrix[row, 0] * x + matrix[row, 1] * y + matrix[row, 2] * z + matrix[row, 3]
    return places


@kernel
def _draw_faces(places: Array, corners: Array, faces: Array, depths: Array) -> Array:
    """Fill `faces` and `depths`, and give which faces are turned to the camera."""
    is_front, fronts, count = np.empty(len(corners), np.bool_), np.empty(len(corners) + 1, np.uint32), 0
    for face in range(len(corners)):  # It has no branch, since none could be foreseen.
        a, b, c = corners[face, 0], corners[face, 1], corners[face, 2]
        is_front[face] = _twice_area(places, a, b, c) < 0
        fronts[count] = face
        count += is_front[face]
    last_row, last_column = faces.shape[0] - 1 - _BORDER, faces.shape[1] - 1 - _BORDER
    for face in fronts[:count]:
        a, b, c = corners[face, 0], corners[face, 1], corners[face, 2]
        ax, ay, bx, by, cx, cy = places[a, 0], places[a, 1], places[b, 0], places[b, 1], places[c, 0], places[c, 1]
        top, bottom = max(int(min(ay, by, cy) + 1), _BORDER), min(int(max(ay, by, cy)), last_row)
        left, right = max(int(min(ax, bx, cx) + 1), _BORDER), min(int(max(ax, bx, cx)), last_column)
        scale, near = 1 / _twice_area(places, a, b, c), places[a, 2]
        to_b, to_c, wide = places[b, 2] - near, places[c, 2] - near, max(right - left + 1, 0)
        row, column = top, left
        for _ in range(wide * (bottom - top + 1)):  # One loop ends less often than two.
            x, y = column - ax, row - ay
            u, v = (x * (cy - ay) - y * (cx - ax)) * scale, ((bx - ax) * y - (by - ay) * x) * scale
            depth, i, j = near + u * to_b + v * to_c, np.uintp(row), np.uintp(column)
            wins = (min(u, v, 1 - u - v) >= -1e-9) & (depth > depths[i, j])
            depths[i, j] = max(depths[i, j], depth + _FAR * 2 * (not wins))
            faces[i, j] += wins * (np.int32(face) - faces[i, j])
            row, column = row + (column == right), column + 1 - wide * (column == right)
    return is_front


@helper
def _twice_area(places: Array, a: int, b: int, c: int) -> float:
    across = (places[b, 0] - places[a, 0]) * (places[c, 1] - places[a, 1])
    return float(across - (places[b, 1] - places[a, 1]) * (places[c, 0] - places[a, 0]))


@kernel
def _cross_contours(places: Array, hinges: Array, is_front: Array, depths: Array) -> Array:
    """A steep contour is looked for along rows of samples, and a level one along columns. The outermost counts."""
    size, flat = (depths.shape[1], depths.shape[0]), depths.ravel()
    slots, count = np.zeros((len(flat), 2), np.int32), 0
    crossings, reaches = np.empty((2 * len(flat), 6), np.int32), np.empty(2 * len(flat))
    for hinge in range(len(hinges)):
        if is_front[hinges[hinge, 2]] == is_front[hinges[hinge, 3]]:
            continue
        side = int(is_front[hinges[hinge, 2]])
        tail, head = hinges[hinge, 1 - side], hinges[hinge, side]  # as they run in the face that shows
        axis = int(abs(places[head, 0] - places[tail, 0]) > abs(places[head, 1] - places[tail, 1]))
        start, end = places[tail, 1 - axis], places[head, 1 - axis]
        sense = 1 if (end < start) == (axis == 0) else -1  # from the inner sample to the outer
        for line in range(max(int(min(start, end) + 1), 1), min(int(max(start, end)), size[1 - axis] - 2) + 1):
            share = (line - start) / (end - start)
            place = places[tail, axis] + share * (places[head, axis] - places[tail, axis])
            if not 0 <= place < size[axis] - 1:
                continue
            step, within = (size[0] if axis else 1), int(place) + (sense < 0)
            inner = within * step + line * (1 if axis else size[0])
            outer, depth = inner + sense * step, places[tail, 2] + share * (places[head, 2] - places[tail, 2])
            if flat[outer] >= min(depth, flat[inner]):
                continue
            pair, reach = min(inner, outer), sense * (place - within)
            if not slots[pair, axis]:
                count += 1
                slots[pair, axis], reaches[count - 1] = count, -1
            at = slots[pair, axis] - 1
            if reach > reaches[at]:
                reaches[at] = reach
                crossings[at, 0], crossings[at, 1], crossings[at, 2], crossings[at, 3] = inner, outer, tail, head
                crossings[at, 4], crossings[at, 5] = axis, sense
    return crossings[:count]


@helper
def _barycentric(places: Array, a: int, b: int, c: int, row: int, column: int) -> tuple[float, float, float]:
    """The weights of the second and third corners, and one over twice the area."""
    x, y, scale = column - places[a, 0], row - places[a, 1], 1 / _twice_area(places, a, b, c)
    u = (x * (places[c, 1] - places[a, 1]) - y * (places[c, 0] - places[a, 0])) * scale
    v = ((places[b, 0] - places[a, 0]) * y - (places[b, 1] - places[a, 1]) * x) * scale
    return u, v, scale


@kernel
def _interpolated(places: Array, corners: Array, faces: Array, colours: Array) -> Array:
    samples = np.zeros((faces.size, 4))
    for row in range(faces.shape[0]):
        for column in range(faces.shape[1]):
            if faces[row, column] >= 0:
                face, at = np.uint32(faces[row, column]), np.uintp(row * faces.shape[1] + column)
                a, b, c = corners[face, 0], corners[face, 1], corners[face, 2]
                u, v, _ = _barycentric(places, a, b, c, row, column)
                for part in range(3):
                    samples[at, part] = (1 - u - v) * colours[a, part] + u * colours[b, part] + v * colours[c, part]
                samples[at, 3] = 1
    return samples


@helper
def _blend_of(places: Array, crossings: Array, at: int, columns: int) -> tuple[float, float, int, int]:
    """How far past halfway a contour lies, how far along its edge that is, and the pixel whose sample it changes."""
    inner, tail, head, axis = crossings[at, 0], crossings[at, 2], crossings[at, 3], crossings[at, 4]
    line, within = (inner % columns, inner // columns) if axis else (inner // columns, inner % columns)
    share = (line - places[tail, 1 - axis]) / (places[head, 1 - axis] - places[tail, 1 - axis])
    past = crossings[at, 5] * (places[tail, axis] + share * (places[head, axis] - places[tail, axis]) - within) - 0.5
    changed = crossings[at, int(past > 0)]
    return past, share, (changed // columns - _BORDER) // SAMPLES, (changed % columns - _BORDER) // SAMPLES


@kernel
def _resolved(places: Array, crossings: Array, samples: Array, columns: int) -> Array:
    height, width = (len(samples) // columns - 2 * _BORDER) // SAMPLES, (columns - 2 * _BORDER) // SAMPLES
    picture = np.zeros((height, width, 4))
    for row in range(height * SAMPLES):
        for column in range(width * SAMPLES):
            at = np.uintp((row + _BORDER) * columns + column + _BORDER)
            for part in range(4 if samples[at, 3] else 0):
                picture[row // SAMPLES, column // SAMPLES, part] += samples[at, part] / SAMPLES**2
    for crossing in range(len(crossings)):
        past, _, row, column = _blend_of(places, crossings, crossing, columns)
        for part in range(4 if 0 <= row < height and 0 <= column < width else 0):
            step = samples[crossings[crossing, 0], part] - samples[crossings[crossing, 1], part]
            picture[row, column, part] += past * step / SAMPLES**2
    return picture


@kernel
def _through_blending(places: Array, crossings: Array, samples: Array, by_picture: Array, by_places: Array) -> Array:
    """The derivatives by the samples' colours. Those by the contours' places are added to `by_places`."""
    height, width = by_picture.shape[:2]
    columns, by_samples = width * SAMPLES + 2 * _BORDER, np.empty((len(samples), 3))
    for row in range(height * SAMPLES):
        for column in range(width * SAMPLES):
            at = np.uintp((row + _BORDER) * columns + column + _BORDER)
            for part in range(3 if samples[at, 3] else 0):
                by_samples[at, part] = by_picture[row // SAMPLES, column // SAMPLES, part] / SAMPLES**2
    for crossing in range(len(crossings)):
        past, share, row, column = _blend_of(places, crossings, crossing, columns)
        if not (0 <= row < height and 0 <= column < width):
            continue
        inner, outer, tail, head = crossings[crossing, :4]
        axis, pull = crossings[crossing, 4], 0.0
        for part in range(4):
            by_sample = by_picture[row, column, part] / SAMPLES**2
            pull += crossings[crossing, 5] * by_sample * (samples[inner, part] - samples[outer, part])
            if part < 3:
                by_samples[inner, part] += past * by_sample
                by_samples[outer, part] -= past * by_sample
        slope = (places[head, axis] - places[tail, axis]) / (places[head, 1 - axis] - places[tail, 1 - axis])
        for vertex, weight in ((tail, 1 - share), (head, share)):
            by_places[vertex, axis] += pull * weight
            by_places[vertex, 1 - axis] -= pull * weight * slope
    return by_samples


@kernel
def _through_faces(
    places: Array, corners: Array, faces: Array, colours: Array, by_samples: Array, by_places: Array, by_colours: Array
) -> None:
    for row in range(faces.shape[0]):
        for column in range(faces.shape[1]):
            if faces[row, column] < 0:
                continue
            face, at = np.uint32(faces[row, column]), np.uintp(row * faces.shape[1] + column)
            a, b, c = corners[face, 0], corners[face, 1], corners[face, 2]
            u, v, scale = _barycentric(places, a, b, c, row, column)
            by_u = by_v = 0.0
            for part in range(3):
                pull = by_samples[at, part]
                by_colours[a, part] += (1 - u - v) * pull
                by_colours[b, part] += u * pull
                by_colours[c, part] += v * pull
                by_u += pull * (colours[b, part] - colours[a, part])
                by_v += pull * (colours[c, part] - colours[a, part])
            # Moving a face one way changes a sample as moving the sample the other way would.
            across = (by_u * (places[c, 1] - places[a, 1]) - by_v * (places[b, 1] - places[a, 1])) * scale
            down = (by_v * (places[b, 0] - places[a, 0]) - by_u * (places[c, 0] - places[a, 0])) * scale
            for vertex, weight in ((a, 1 - u - v), (b, u), (c, v)):
                by_places[vertex, 0] -= weight * across
                by_places[vertex, 1] -= weight * down


@kernel
def _gaps(places: Array, depths: Array) -> Array:
    gaps = np.empty(len(places))
    for at in range(len(places)):
        row = min(max(int(places[at, 1]), 0), depths.shape[0] - 2)
        column = min(max(int(places[at, 0]), 0), depths.shape[1] - 2)
        upper = min(depths[row, column], depths[row, column + 1])
        gaps[at] = min(upper, depths[row + 1, column], depths[row + 1, column + 1]) - places[at, 2]
    return gaps
