"""Finding triangles that cut or touch each other, other than along the vertices that they share."""

import numpy as np

from recon.base.arrays import Array
from recon.base.kernels import helper, kernel
from recon.geometry.triples import Vector, cross3, dot3

Triangle = tuple[Vector, Vector, Vector]


def intersecting_faces(vertices: Array, faces: Array, margin: float = 0.0) -> Array:
    """Which faces come within `margin` of another."""
    corners = vertices.take(faces.T, axis=0)
    low, high = corners.min(axis=0) - margin, corners.max(axis=0) + margin
    start = np.array([low[:, axis].min() for axis in range(3)])
    cell = max(2 * float((high - low).mean()), float((high - start).max()) / 96, 1e-30)
    first, last = (((bound - start) / cell).astype(np.uint32) for bound in (low, high))
    shape = np.array([int(last[:, axis].max()) + 1 for axis in range(3)])
    starts, members = _bin(first, last, shape)
    found = np.zeros(len(faces), bool)
    _test_bins(vertices, faces.astype(np.uint32), low, high, first, shape, starts, members, margin, found)
    return found


@kernel
def _bin(first: Array, last: Array, shape: Array) -> tuple[Array, Array]:
    """The faces whose boxes reach each grid cell: those of cell c are members[starts[c]:starts[c + 1]]."""
    starts = np.zeros(shape[0] * shape[1] * shape[2] + 2, np.int64)
    members = np.zeros(0, np.uint32)
    for filling in range(2):
        for face in range(len(first)):
            for x in range(first[face, 0], last[face, 0] + 1):
                for y in range(first[face, 1], last[face, 1] + 1):
                    for z in range(first[face, 2], last[face, 2] + 1):
                        slot = (x * shape[1] + y) * shape[2] + z + 2 - filling
                        if filling:
                            members[starts[slot]] = face
                        starts[slot] += 1
        if not filling:
            for slot in range(1, len(starts)):
                starts[slot] += starts[slot - 1]
            members = np.zeros(starts[-1], np.uint32)
    return starts, members


@kernel
def _test_bins(
    vertices: Array,
    faces: Array,
    low: Array,
    high: Array,
    first: Array,
    shape: Array,
    starts: Array,
    members: Array,
    margin: float,
    found: Array,
) -> None:
    near = np.empty(len(faces), np.uint32)
    for cell in range(len(starts) - 2):
        for i in range(starts[cell], starts[cell + 1]):
            one, count = members[i], 0
            for other in members[i + 1 : starts[cell + 1]]:
                overlaps, home = True, 0  # A pair is tested only in the first cell that it shares.
                for axis in range(3):
                    overlaps &= (low[one, axis] <= high[other, axis]) & (low[other, axis] <= high[one, axis])
                    home = home * shape[axis] + max(first[one, axis], first[other, axis])
                near[count] = other
                count += overlaps & (home == cell)
            for other in near[:count]:
                if _meet(vertices, faces, one, other, margin):
                    found[one] = found[other] = True


@helper
def _meet(vertices: Array, faces: Array, one: int, other: int, margin: float) -> bool:
    shared, mine, theirs = 0, 0, 0
    for i in range(3):
        for j in range(3):
            if faces[one, i] == faces[other, j]:
                shared, mine, theirs = shared + 1, i, j
    a, b = _triangle(vertices, faces, one, mine), _triangle(vertices, faces, other, theirs)
    if shared == 0:
        return not _apart(a, b, margin)
    if shared == 1:  # If they share more than the corner, one's far edge meets the other.
        return not _fan_apart(a, b, margin) and not (
            _apart(a, (b[1], b[2], b[2]), margin) and _apart(b, (a[1], a[2], a[2]), margin)
        )
    normal, opposite = cross3(_minus(a[1], a[0]), _minus(a[2], a[0])), cross3(_minus(b[1], b[0]), _minus(b[2], b[0]))
    folded = 1 - 1e-12 - margin  # Neighbours across an edge overlap only when folded flat.
    return shared == 3 or dot3(normal, opposite) < -folded * (dot3(normal, normal) * dot3(opposite, opposite)) ** 0.5


@helper
def _fan_apart(a: Triangle, b: Triangle, margin: float) -> bool:
    """A quick proof, which most neighbours allow: a plane through their shared first corner parts them."""
    axis = _minus(_minus(a[1], b[1]), _minus(b[2], a[2]))
    level = dot3(axis, a[0])
    gap = min(dot3(axis, a[1]) - level, dot3(axis, a[2]) - level, level - dot3(axis, b[1]), level - dot3(axis, b[2]))
    return gap > 0 and gap * gap > (margin * margin + 1e-18) * dot3(axis, axis)


@helper
def _triangle(vertices: Array, faces: Array, face: int, start: int) -> Triangle:
    a, b, c = faces[face, start], faces[face, (start + 1) % 3], faces[face, (start + 2) % 3]
    return (
        (vertices[a, 0], vertices[a, 1], vertices[a, 2]),
        (vertices[b, 0], vertices[b, 1], vertices[b, 2]),
        (vertices[c, 0], vertices[c, 1], vertices[c, 2]),
    )


@helper
def _apart(a: Triangle, b: Triangle, margin: float) -> bool:
    """The separating axis test. `b` may be a segment, given with its last point twice."""
    normal = cross3(_minus(a[1], a[0]), _minus(a[2], a[0]))
    other = cross3(_minus(b[1], b[0]), _minus(b[2], b[0]))
    if _separates(normal, a, b, margin) or _separates(other, a, b, margin):
        return True
    for i in range(3):
        mine, theirs = _minus(a[(i + 1) % 3], a[i]), _minus(b[(i + 1) % 3], b[i])
        if _separates(cross3(normal, mine), a, b, margin) or _separates(cross3(normal, theirs), a, b, margin):
            return True
    for pair in range(9):
        i, j = pair // 3, pair % 3
        if _separates(cross3(_minus(a[(i + 1) % 3], a[i]), _minus(b[(j + 1) % 3], b[j])), a, b, margin):
            return True
    return False


@helper
def _separates(axis: Vector, a: Triangle, b: Triangle, margin: float) -> bool:
    a0, a1, a2 = dot3(axis, a[0]), dot3(axis, a[1]), dot3(axis, a[2])
    b0, b1, b2 = dot3(axis, b[0]), dot3(axis, b[1]), dot3(axis, b[2])
    gap = max(min(a0, a1, a2) - max(b0, b1, b2), min(b0, b1, b2) - max(a0, a1, a2))
    return gap > 0 and gap * gap > margin * margin * dot3(axis, axis)


@helper
def _minus(a: Vector, b: Vector) -> Vector:
    return a[0] - b[0], a[1] - b[1], a[2] - b[2]
