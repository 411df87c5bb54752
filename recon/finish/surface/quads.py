"""An even mesh of quads that follow the limbs. It is made by collapses and moves that each keep a mesh sound."""

from collections.abc import Callable
from functools import partial

import numpy as np
from scipy.spatial import cKDTree

from recon.base.arrays import Array, dot, group_sums, length, unit
from recon.finish.surface.grid_field import GridField, matched
from recon.finish.surface.moving import LEAST_AGREEMENT, safely_moved
from recon.geometry.intersections import intersecting_faces
from recon.geometry.mesh import Mesh
from recon.geometry.simplify import CLEARANCE, clustered, quadrics_of, simplify

_FILL = 0.95  # of the triangles that are allowed, for the grid; the rest are for tips and thin rims
_FINEST = 2.2  # times the side of a fine cell: the least side of a quad
_TOLERANCE = 0.16  # of a quad's side, by which a vertex may be off the surface that it stands for
_EVENNESS = 0.5  # of the collapses, which keeps each vertex in the middle of its cluster
_WARP, _SKEW = 55.0, 55.0  # degrees: the most between a quad's halves, and between one of its corners and a right angle
# In each round of pairing triangles and relaxing, the pull towards square quads against that of the surface. The first
# makes them square, and the last put them back onto creases.
_FAIRNESS = (0.3, 0.06, 0.04)
_TURNED_AWAY = 0.5  # of a side, that a unit of difference between normals counts for
_HALVES = [0, 1, 2, 0, 2, 3]  # a quad's corners, as two triangles
_SYMMETRIC = np.array([[0, 1, 2], [1, 4, 5], [2, 5, 7]])  # a quadric's terms

Depths = Callable[[Array, Array], Array]


def quad_mesh(fine: Mesh, triangles: int) -> Mesh:
    """`fine` with at most `triangles` faces, or as few as its topology allows. It gets no lower than it was."""
    area, field = float(fine.areas.sum()), GridField(fine)
    side = float(np.sqrt(2 * area * max(1 / (_FILL * triangles), _FINEST**2 / len(fine.faces))))
    mesh = clustered(fine, field.clusters(side), _TOLERANCE * side, _EVENNESS)
    if len(mesh.faces) > triangles:
        side *= np.sqrt(len(mesh.faces) / triangles) * 1.02
        mesh = simplify(clustered(fine, field.clusters(side), _TOLERANCE * side, _EVENNESS), triangles, _EVENNESS)
    quadrics = quadrics_of(fine.vertices, fine.faces)
    points = np.hstack([fine.vertices, _TURNED_AWAY * side * fine.vertex_normals])
    for fairness in _FAIRNESS:
        nearest = cKDTree(np.hstack([mesh.vertices, _TURNED_AWAY * side * mesh.vertex_normals])).query(points, eps=0.3)
        mesh = _relaxed(_paired(mesh), group_sums(nearest[1], quadrics, len(mesh.vertices)), fairness, fine.lowest)
    depths = partial(_depths, fine, cKDTree(points), _TURNED_AWAY * side)
    return _swollen(_with_better_diagonals(_paired(mesh), depths), depths, fine.lowest)


def _depths(fine: Mesh, tree: cKDTree, turned_away: float, places: Array, normals: Array) -> Array:
    """How far under the fine surface each place is, on the side that faces as it does."""
    nearest = tree.query(np.hstack([places, turned_away * normals]), eps=0.3)[1]
    return dot(fine.vertices[nearest] - places, fine.vertex_normals[nearest])


def _with_better_diagonals(mesh: Mesh, depths: Depths) -> Mesh:
    """Each quad folded along the diagonal that lies nearer to the surface, so that a ridge stays one."""
    quads, count = _quads_of(mesh), len(mesh.vertices)
    corners, normals = mesh.vertices[quads], unit(mesh.vertex_normals[quads].sum(axis=1))
    level = depths(mesh.vertices, mesh.vertex_normals)[quads].mean(axis=1)
    own, other = (np.abs(depths(corners[:, first::2].mean(axis=1), normals) - level) for first in (0, 1))
    codes = np.sort(quads[:, 1::2], axis=1) @ (count, 1)
    is_turned = (other < own) & ~np.isin(codes, mesh.edges @ (count, 1))
    is_turned &= np.isin(np.arange(len(codes)), np.unique(codes, return_index=True)[1])  # No edge may be made twice.
    while True:
        halves = np.where(is_turned[:, None], np.roll(quads, 1, axis=1), quads)[:, _HALVES].reshape(-1, 3)
        turned = Mesh(mesh.vertices, np.vstack([halves, mesh.faces[len(halves) :]]), mesh.quads)
        is_spoilt = intersecting_faces(turned.vertices, turned.faces, CLEARANCE)[: len(halves)]
        is_spoilt |= dot(unit(turned.area_vectors[: len(halves)]), normals.repeat(2, axis=0)) < LEAST_AGREEMENT
        is_spoilt |= (turned.areas < mesh.areas / 4)[: len(halves)]
        if not (is_undone := is_turned & is_spoilt.reshape(-1, 2).any(axis=1)).any():
            return turned if (turned.volumes > 0).all() else mesh
        is_turned &= ~is_undone


def _quads_of(mesh: Mesh) -> Array:
    return np.column_stack([mesh.faces[: 2 * mesh.quads : 2], mesh.faces[1 : 2 * mesh.quads : 2, 2]])


def _paired(mesh: Mesh) -> Mesh:
    """With its triangles made into quads, the squarest first."""
    edges = np.flatnonzero(np.arange(len(mesh.twins)) < mesh.twins)
    corners, pairs = mesh.faces.ravel(), np.column_stack([edges, mesh.twins[edges]])
    opposite = corners[pairs - pairs % 3 + (pairs + 2) % 3]
    quads = np.column_stack([corners[pairs[:, 1]], opposite[:, 0], corners[pairs[:, 0]], opposite[:, 1]])
    sides = unit(np.roll(mesh.vertices[quads], -1, axis=1) - mesh.vertices[quads])
    skews = np.abs(dot(sides, np.roll(sides, 1, axis=1)))
    normals = unit(mesh.area_vectors)[pairs // 3]
    flatness = dot(normals[:, 0], normals[:, 1])
    order = np.argsort(skews.mean(axis=1) + (1 - flatness) / 2, kind="stable")
    order = order[((skews.max(axis=1) < np.sin(np.radians(_SKEW))) & (flatness > np.cos(np.radians(_WARP))))[order]]
    chosen = np.sort(order[matched(len(mesh.faces), pairs[order] // 3)])
    halves = quads[chosen][:, _HALVES].reshape(-1, 3)
    return Mesh(mesh.vertices, np.vstack([halves, np.delete(mesh.faces, pairs[chosen] // 3, axis=0)]), len(chosen))


def _relaxed(mesh: Mesh, quadrics: Array, fairness: float, floor: float) -> Mesh:
    """Each vertex drawn to where its quads are squarest. Its quadric holds it on the surface, and on a crease."""
    old, normals = mesh.vertices, mesh.vertex_normals
    pulls = _squaring(mesh)
    goals = old + pulls - dot(pulls, normals)[:, None] * normals
    holds = fairness * quadrics[:, [0, 4, 7]].sum(axis=1) + 1e-9
    forms = quadrics[:, _SYMMETRIC] + holds[:, None, None] * np.eye(3)
    return safely_moved(
        mesh, np.linalg.solve(forms, (holds[:, None] * goals - quadrics[:, [3, 6, 8]])[..., None])[..., 0], floor
    )


def _swollen(mesh: Mesh, depths: Depths, floor: float) -> Mesh:
    """Flat faces cut across a round limb, so their corners are moved out until they lie on it on average."""
    corners, areas = mesh.faces.ravel(), mesh.areas.repeat(3)
    middles = depths(mesh.corners.mean(axis=1), unit(mesh.area_vectors)).repeat(3)
    # A quadratic's mean over a triangle is three parts its middle and one part its corners.
    moves = 0.75 * np.bincount(corners, areas * middles) / np.bincount(corners, areas)
    moves += 0.25 * depths(mesh.vertices, mesh.vertex_normals)
    return safely_moved(mesh, mesh.vertices + moves[:, None] * mesh.vertex_normals, floor)


def _squaring(mesh: Mesh) -> Array:
    """For each vertex, the mean of its moves to the corners of the squares and even triangles nearest to its faces."""
    sums = np.zeros((len(mesh.vertices), 4))
    for faces, weight in ((_quads_of(mesh), 1.0), (mesh.faces[2 * mesh.quads :], 0.3)):
        offsets = mesh.vertices[faces] - mesh.vertices[faces].mean(axis=1, keepdims=True)
        turns = np.exp(2j * np.pi * np.arange(faces.shape[1]) / faces.shape[1])
        axes = 2 * np.einsum("fck,c->fk", offsets, turns) / len(turns)
        one, other = unit(unit(axes.real) + unit(axes.imag)), unit(unit(axes.real) - unit(axes.imag))
        radius = (length(axes.real) + length(axes.imag))[:, None] / 2 / np.sqrt(2)
        square = radius * ((one + other) + 1j * (one - other))
        moves = (square[:, None] * turns.conj()[:, None]).real - offsets
        sums += weight * group_sums(
            faces.ravel(), np.pad(moves.reshape(-1, 3), ((0, 0), (0, 1)), constant_values=1), len(sums)
        )
    mean: Array = 2 * sums[:, :3] / sums[:, 3:]
    return mean
