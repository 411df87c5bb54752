"""Edge collapse by quadric error (Garland and Heckbert, 1997) that keeps a mesh sound.

Each round collapses cheap edges whose neighbourhoods share no face. That makes any one collapse easy
to take back, which is done for those that lead to a self-intersection.
"""

import numpy as np
from scipy.sparse import csr_matrix
from scipy.spatial import cKDTree

from recon.arrays import Array, dot, group_sums, unit
from recon.kernels import kernel
from recon.surface.intersections import intersecting_faces
from recon.surface.mesh import Mesh

_CLEARANCE = 2e-3  # px between faces: well above what rounding to float32 can close
_ROUND_SHARE = 0.4  # of the edges, cheapest first, may collapse in one round
_PULL = 2e-3  # towards the edge's middle, where the quadric leaves the position open


def simplify(mesh: Mesh, triangles: int) -> Mesh:
    """`mesh` with at most `triangles` faces, or as few as its topology allows. It gets no lower than it was."""
    quadrics, spared = _quadrics(mesh), np.zeros(len(mesh.vertices), bool)
    # Early collapses are tiny and hardly ever collide, so they are checked together and redone if one did.
    for _ in range(4):
        rough, merged = _reduce(mesh, quadrics, int(1.6 * triangles), mesh.lowest, spared)
        collided = rough.corners[intersecting_faces(rough.vertices, rough.faces, _CLEARANCE)]
        if not len(collided):
            return _reduce(rough, merged, triangles, mesh.lowest)[0]
        reach = 2 * np.sqrt(rough.areas.mean())
        spared |= cKDTree(collided.reshape(-1, 3)).query(mesh.vertices, distance_upper_bound=reach)[0] < reach
    return _reduce(mesh, quadrics, triangles, mesh.lowest)[0]


def _quadrics(mesh: Mesh) -> Array:
    """For each vertex, the upper triangle of the 4 x 4 form that sums squared distances to its faces' planes."""
    normals = unit(mesh.area_vectors)
    planes = np.column_stack([normals, -dot(normals, mesh.corners[:, 0])])
    rows, columns = np.triu_indices(4)
    # Weighing by less than the area keeps small, thin tips from being given up first.
    forms = planes[:, rows] * planes[:, columns] * np.sqrt(mesh.areas)[:, None]
    return group_sums(mesh.faces.ravel(), np.repeat(forms, 3, axis=0), len(mesh.vertices))


def _reduce(
    mesh: Mesh, quadrics: Array, triangles: int, floor: float, spared: Array | None = None
) -> tuple[Mesh, Array]:
    """Collapse edges, each checked for collisions; or, given vertices to leave alone, none checked."""
    vertices, faces, quadrics = mesh.vertices, mesh.faces, quadrics.copy()
    banned, share = np.zeros(0, np.int64), _ROUND_SHARE
    while len(faces) > triangles:
        tails, heads = faces.ravel(), faces.take([1, 2, 0], axis=1).ravel()
        open_to = np.flatnonzero(
            tails < heads if spared is None else (tails < heads) & ~(spared[tails] | spared[heads])
        )
        edges = np.column_stack([tails[open_to], heads[open_to]])
        if len(banned):
            edges = edges[~np.isin(edges[:, 0] * len(vertices) + edges[:, 1], banned)]
        costs, places = np.empty(len(edges)), np.empty((len(edges), 3))
        _price(vertices, quadrics, edges, floor, costs, places)
        # The top bits of a float sort like the float, and 16 of them sort in linear time.
        ranks = (np.abs(costs).astype(np.float32).view(np.uint32) >> 15).astype(np.uint16)
        order = np.argsort(ranks, kind="stable")[: int(share * len(edges)) + 1]
        corners = np.arange(faces.size)
        around = csr_matrix((corners, (faces.ravel(), corners)), shape=(len(vertices), faces.size))
        starts, fans = around.indptr.astype(np.int64), around.data
        chosen = order[_choose(vertices, faces, starts, fans, edges.take(order, 0), places.take(order, 0))]
        chosen = chosen[: (len(faces) - triangles + 1) // 2]
        if not len(chosen) and share == 1:
            break
        share = 1 if len(chosen) < min(0.005 * len(faces), (len(faces) - triangles) / 2) else _ROUND_SHARE
        while True:
            moved, kept, owners = _collapse(vertices, faces, edges[chosen], places[chosen])
            if spared is not None:
                break
            culprits = np.unique(owners[intersecting_faces(moved, kept, _CLEARANCE, owners >= 0) & (owners >= 0)])
            if not len(culprits):
                break
            banned = np.concatenate([banned, edges[chosen[culprits], 0] * len(vertices) + edges[chosen[culprits], 1]])
            chosen = np.delete(chosen, culprits)
        quadrics[edges[chosen, 0]] += quadrics[edges[chosen, 1]]
        vertices, faces = moved, kept
    used, renumbered = np.unique(faces, return_inverse=True)
    return Mesh(vertices[used], renumbered.reshape(-1, 3)), quadrics[used]


def _collapse(vertices: Array, faces: Array, edges: Array, places: Array) -> tuple[Array, Array, Array]:
    """The vertices and faces after collapsing `edges`, and which edge changed each face (-1 for none)."""
    moved, target, owner = vertices.copy(), np.arange(len(vertices)), np.full(len(vertices), -1)
    moved[edges[:, 0]], target[edges[:, 1]], owner[edges[:, 0]] = places, edges[:, 0], np.arange(len(edges))
    a, b, c = target[faces.T]
    kept = np.column_stack([a, b, c]).compress((a != b) & (b != c) & (c != a), axis=0)
    return moved, kept, np.maximum(np.maximum(owner[kept[:, 0]], owner[kept[:, 1]]), owner[kept[:, 2]])


@kernel
def _price(vertices: Array, quadrics: Array, edges: Array, floor: float, costs: Array, places: Array) -> None:
    """The best place for each edge's merged vertex, and its error."""
    q = np.empty(10)
    for edge in range(len(edges)):
        one, other = edges[edge, 0], edges[edge, 1]
        for term in range(10):
            q[term] = quadrics[one, term] + quadrics[other, term]
        span, pull = 0.0, _PULL * (q[0] + q[4] + q[7]) + 1e-12
        for axis in range(3):
            places[edge, axis] = (vertices[one, axis] + vertices[other, axis]) / 2
            span += (vertices[one, axis] - vertices[other, axis]) ** 2
        a, b, c, d, e, f = q[0] + pull, q[1], q[2], q[4] + pull, q[5], q[7] + pull
        u, v, w = pull * places[edge, 0] - q[3], pull * places[edge, 1] - q[6], pull * places[edge, 2] - q[8]
        aa, bb, cc, dd, ee, ff = (
            d * f - e * e,
            c * e - b * f,
            b * e - c * d,
            a * f - c * c,
            b * c - a * e,
            a * d - b * b,
        )
        scale = 1 / (a * aa + b * bb + c * cc)
        x, z = (aa * u + bb * v + cc * w) * scale, (cc * u + ee * v + ff * w) * scale
        y = (bb * u + dd * v + ee * w) * scale
        if y < floor or min(vertices[one, 1], vertices[other, 1]) < floor + 1e-6:
            y = floor  # A sole stays on the ground.
        places[edge, 0], places[edge, 1], places[edge, 2] = x, y, z
        error = x * (q[0] * x + 2 * (q[1] * y + q[2] * z + q[3])) + y * (q[4] * y + 2 * (q[5] * z + q[6]))
        costs[edge] = error + z * (q[7] * z + 2 * q[8]) + q[9] + 0.1 * pull * span


@kernel
def _choose(vertices: Array, faces: Array, starts: Array, fans: Array, edges: Array, places: Array) -> Array:
    """Which of `edges`, taken in order, can collapse together. `fans` lists each vertex's corners from `starts`."""
    chosen = np.zeros(len(edges), np.bool_)
    busy = np.zeros(len(vertices), np.bool_)
    seen = np.zeros(len(vertices), np.int64)
    for edge in range(len(edges)):
        one, other = edges[edge, 0], edges[edge, 1]
        degrees = starts[one + 1] - starts[one] + starts[other + 1] - starts[other]
        if busy[one] or busy[other] or degrees < 7:  # A tetrahedron has 6.
            continue
        common, fine = 0, True
        for vertex in (one, other):
            for slot in range(starts[vertex], starts[vertex + 1]):
                face, corner = fans[slot] // 3, fans[slot] % 3
                second, third = faces[face, (corner + 1) % 3], faces[face, (corner + 2) % 3]
                common += seen[second] == edge + 1
                seen[second] = edge + 1
                if fine and second != one + other - vertex and third != one + other - vertex:
                    fine = _keeps_shape(vertices, vertex, second, third, places, edge)
        if fine and common == 2:  # With more neighbours in common, the collapse would pinch the surface.
            chosen[edge] = True
            for vertex in (one, other):
                for slot in range(starts[vertex], starts[vertex + 1]):
                    busy[faces[fans[slot] // 3, (fans[slot] + 1) % 3]] = True
    return chosen


@kernel
def _keeps_shape(vertices: Array, moving: int, second: int, third: int, places: Array, edge: int) -> bool:
    """Whether a face neither turns over nor becomes a sliver when its vertex `moving` goes to `places[edge]`."""
    agreement = before = after = sides = 0.0
    for axis in range(3):
        i, j = (axis + 1) % 3, (axis + 2) % 3
        base_i, base_j = vertices[third, i] - vertices[second, i], vertices[third, j] - vertices[second, j]
        old = base_i * (vertices[moving, j] - vertices[second, j]) - base_j * (
            vertices[moving, i] - vertices[second, i]
        )
        new = base_i * (places[edge, j] - vertices[second, j]) - base_j * (places[edge, i] - vertices[second, i])
        agreement, before, after = agreement + old * new, before + old * old, after + new * new
        sides += base_i**2 + (places[edge, i] - vertices[second, i]) ** 2 + (places[edge, i] - vertices[third, i]) ** 2
    return agreement > 0.25 * (before * after) ** 0.5 and after > 1e-4 * sides * sides
