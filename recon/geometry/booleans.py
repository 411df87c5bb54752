"""Prisms, hulls and unions, by Manifold."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from recon.base.arrays import Array, transform
from recon.geometry.intersections import intersecting_faces
from recon.geometry.mesh import Mesh

_SMALLEST_FACE = 1e-5  # square px
_WORLD = 4096.0  # px across, which holds any figure
_NEEDLESS = 0.02  # px: a sliver that a union leaves is merged if it is thinner


def prism(outlines: Sequence[Array], axes: Array, low: float, high: float) -> Mesh | None:
    """The plane figure within `outlines` (n, 2), drawn out from `low` to `high`. None if it has no area.

    `axes` (3, 3) are the figure's two, and the one along which it is drawn out.
    """
    import manifold3d

    solid = manifold3d.Manifold.extrude(manifold3d.CrossSection.even_odd(list(outlines)), high - low)
    if (mesh := _mesh(solid)) is None:
        return None
    faces = mesh.faces if np.linalg.det(axes) > 0 else mesh.faces[:, ::-1].copy()
    return Mesh(transform(np.add(mesh.vertices, (0, 0, low)), axes.T), faces)


def convex_hull(points: Array, tolerance: float) -> Mesh | None:
    """With as few faces as keep it within `tolerance` px."""
    import manifold3d

    return _mesh(manifold3d.Manifold.hull_points(points).simplify(tolerance).hull())


def union(meshes: Sequence[Mesh]) -> Mesh | None:
    """Without any cavity that they enclose."""
    import manifold3d

    solids = [manifold3d.Manifold(manifold3d.Mesh64(own.vertices, own.faces.astype(np.uint64))) for own in meshes]
    return _tidied(manifold3d.Manifold.batch_boolean(solids, manifold3d.OpType.Add))


def carved(planes: Array, is_cut: Array) -> Mesh | None:
    """Convex solids, each added to those before it or cut from them, and above the ground.

    A point is in one if its product with each of its `planes` (n, 4) is under that plane's fourth number.
    """
    import manifold3d

    whole = manifold3d.Manifold()
    for own, cuts in zip(planes, is_cut, strict=True):
        solid = manifold3d.Manifold.cube((_WORLD,) * 3, center=True)
        for *normal, offset in own.tolist():
            solid = solid.trim_by_plane(np.negative(normal), -offset / float(np.linalg.norm(normal)))
        whole = whole - solid if cuts else whole + solid
    return _tidied(whole.trim_by_plane((0, 1, 0), 0))


def _tidied(whole: Any) -> Mesh | None:
    import manifold3d

    pieces = [piece for piece in whole.as_original().simplify(_NEEDLESS).decompose() if piece.volume() > _NEEDLESS]
    return _mesh(manifold3d.Manifold.batch_boolean(pieces, manifold3d.OpType.Add))


def _mesh(solid: Any) -> Mesh | None:
    if solid.is_empty():
        return None
    made = solid.to_mesh64()
    return Mesh(np.array(made.vert_properties[:, :3]), np.array(made.tri_verts, np.int64))


def is_sound(mesh: Mesh) -> bool:
    """Whether what Manifold gave stays so once a reader has rounded and welded it."""
    read = Mesh.welded(mesh.corners)
    is_whole = len(read.vertices) == len(mesh.vertices) and bool(np.all(read.areas > _SMALLEST_FACE))
    return is_whole and bool(np.all(read.volumes > 0)) and not intersecting_faces(read.vertices, read.faces).any()
