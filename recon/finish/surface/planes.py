"""The surface of a built thing, with flat faces and sharp edges in place of the fit's ripples.

Its normals are filtered so that creases stay (Zheng, Fu, Au and Tai, 2011), and squared to the axes where they nearly
are. The vertices then follow them (Sun, Rosin, Martin and Langbein, 2007).
"""

import numpy as np
from scipy.sparse import csr_array

from recon.base.arrays import Array, distinct_rows, dot, length, unit
from recon.fit.remeshing import even_mesh, solid_of
from recon.geometry.contour import contour
from recon.geometry.field import Field
from recon.geometry.mesh import Mesh, connected
from recon.geometry.simplify import clustered, simplify

_FACES = 9000  # that are flattened
_MOST_TRIANGLES = 3000  # that a built thing needs
_ROUNDS, _FILTERINGS, _FOLLOWINGS = 5, 6, 20
_SAME_FACE = 0.3  # the difference between normals over which one face has little say in another
_ASKEW = 0.22  # the part of a normal along an axis, under which it has none
_HOLD = 0.004  # of the way back to the fitted surface, at each step
_FURTHEST = 0.5  # of a face's side, that a vertex may move
_SEEDS = 30  # planes that are tried
_WAVE = 0.7  # of a face's side, by which a face may lie off its plane
_DENT = 2.0  # likewise, in the middle of a wall
_ALIKE = 0.85  # the cosine by which it may look away from it
_WIDE = 0.015  # of the surface, from which a plane is a wall, a roof or a deck
_STAY = 0.05  # of a face's pull, that keeps a vertex from sliding along two planes that nearly agree
_TOLERANCE = 0.08  # of a face's side, by which the delivered surface may stray


def with_planes(field: Field) -> Mesh:
    side = max(float(np.sqrt(2.3 * field.area / _FACES)), 1.5 * field.cell)
    fitted = mesh = even_mesh(field, side)
    faces = np.arange(mesh.faces.size) // 3
    corners = csr_array((np.ones(len(faces)), (mesh.faces.ravel(), faces)))
    ones, others = (corners.T @ corners).nonzero()
    is_sole = mesh.vertices[:, 1] < mesh.lowest + 0.05
    for _ in range(_ROUNDS):
        normals = unit(mesh.area_vectors)
        for _ in range(_FILTERINGS):
            weights = mesh.areas[others] * np.exp((dot(normals[ones], normals[others]) - 1) / _SAME_FACE**2)
            alike = csr_array((weights / np.bincount(ones, weights)[ones], (ones, others)))
            normals = unit(alike @ normals)
        normals = unit(normals * (np.abs(normals) > _ASKEW))
        mesh = mesh.at(_following(mesh, normals, corners, fitted.vertices, is_sole))
        # Flattening wears thin parts away, so each face goes back to where the fit had those like it, on average.
        worn = dot((fitted.corners - mesh.corners).mean(axis=1), normals)
        for _ in range(_FILTERINGS):
            worn = alike @ worn
        moves = mesh.vertices + (corners @ (worn[:, None] * normals)) / corners.sum(axis=1)[:, None] - fitted.vertices
        moves *= np.minimum(_FURTHEST * side / (length(moves) + 1e-9), 1)[:, None]
        moves[is_sole, 1] = 0
        mesh = mesh.at(fitted.vertices + moves)
    mesh = _with_flat_regions(mesh, normals, corners, side)
    solid = solid_of(mesh, np.ones(len(mesh.vertices), bool), field.cell, field.floor).cut_below(field.floor)
    fine = contour(solid)
    flat = clustered(fine, np.zeros(len(fine.vertices), np.int64), _TOLERANCE * side, 0.0)
    return simplify(flat, _MOST_TRIANGLES).creased()


def _with_flat_regions(mesh: Mesh, normals: Array, corners: csr_array, side: float) -> Mesh:
    """Each wide stretch that lies near one plane, laid into it. Filtering is too local to take out a long wave."""
    middles, beside = mesh.corners.mean(axis=1), mesh.twins // 3
    pairs, planes = np.column_stack([np.arange(len(beside)) // 3, beside]), np.zeros((len(middles), 4))
    is_free, is_untried = np.ones((2, len(middles)), bool)
    for _ in range(_SEEDS):
        if not (is_open := is_free & is_untried).any():
            break
        # The commonest plane among the faces that are left.
        codes = np.column_stack([np.rint(normals / _ASKEW), np.rint(dot(middles, normals) / (2 * side))])[is_open]
        kinds = distinct_rows(codes)[1]
        region = is_open.copy()
        region[is_open] = kinds == np.bincount(kinds, mesh.areas[is_open]).argmax()
        is_untried &= ~region
        for _ in range(3):
            normal = unit(mesh.area_vectors[region].sum(axis=0))
            normal = unit(normal * (np.abs(normal) > _ASKEW / 2))
            offset = float(np.median(dot(middles[region], normal)))
            is_near = is_free & (np.abs(dot(middles, normal) - offset) < _WAVE * side) & (dot(normals, normal) > _ALIKE)
            groups = connected(len(middles), pairs[is_near[pairs].all(axis=1)])
            if not (
                region := is_near & (groups == np.bincount(groups, mesh.areas * (region & is_near)).argmax())
            ).any():
                break
        if mesh.areas[region].sum() > _WIDE * mesh.areas.sum():
            planes[region], is_free = (*normal, offset), is_free & ~region
    planes = _without_dents(mesh, planes, pairs, _DENT * side)
    forms = (corners @ np.einsum("fi,fj->fij", planes[:, :3], planes).reshape(-1, 12)).reshape(-1, 3, 4)
    wanted = forms[..., 3] + _STAY * mesh.vertices
    vertices = np.linalg.solve(forms[..., :3] + _STAY * np.eye(3), wanted[..., None])[..., 0]
    return mesh.at(vertices)


def _without_dents(mesh: Mesh, planes: Array, pairs: Array, deepest: float) -> Array:
    """Each face's plane, with that of one plane for each shallow patch that it surrounds."""
    is_free, planes = length(planes) == 0, planes.copy()
    patches = connected(len(planes), pairs[is_free[pairs].all(axis=1)])
    rims = pairs[is_free[pairs[:, 0]] & ~is_free[pairs[:, 1]]]
    for patch in np.unique(patches[rims[:, 0]]):
        plane, *others = distinct_rows(planes[rims[patches[rims[:, 0]] == patch, 1]])[0]
        if not others and np.abs(dot(mesh.corners[patches == patch], plane[:3]) - plane[3]).max() < deepest:
            planes[patches == patch] = plane
    return planes


def _following(mesh: Mesh, normals: Array, corners: csr_array, fitted: Array, is_sole: Array) -> Array:
    """`corners` says which faces meet at each vertex."""
    means = corners / corners.sum(axis=1)[:, None]
    forms = (means @ np.einsum("fi,fj->fij", normals, normals).reshape(-1, 9)).reshape(-1, 3, 3)
    vertices = mesh.vertices
    for _ in range(_FOLLOWINGS):
        offsets = dot(normals, corners.T @ vertices / 3)
        vertices = vertices + means @ (offsets[:, None] * normals) - np.einsum("vij,vj->vi", forms, vertices)
        vertices += _HOLD * (fitted - vertices)
        vertices[is_sole, 1] = fitted[is_sole, 1]
    return vertices
