"""From a solid to an even mesh that can be fitted, and back. Going round heals folds, and lets holes open."""

import numpy as np

from recon.base.arrays import Array
from recon.geometry.contour import contour
from recon.geometry.field import Field
from recon.geometry.mesh import Mesh
from recon.geometry.simplify import simplify
from recon.geometry.winding import field_of, measured

_SHEET = 0.8  # cells: half the thickness of the thinnest sheet that a grid holds at any slant
_TOO_THIN = 0.3  # cells: how deep the middle of such a sheet would have to lie in the solid, for that to do
_EQUILATERAL = np.sqrt(3) / 4  # a face's area over its side squared


def even_mesh(field: Field, side: float) -> Mesh:
    """The solid's surface, in faces of about that side."""
    fine = contour(field)
    return simplify(fine, int(fine.areas.sum() / (_EQUILATERAL * side**2)), evenness=1.0)


def solid_of(mesh: Mesh, is_seen: Array, cell: float, floor: float) -> Field:
    """What the mesh winds round. Where two sheets have passed through each other that is nothing, so a hole opens.

    What a picture shows is never lost, though: behind each vertex that `is_seen`, there is at least a thin sheet.
    """
    field = field_of(mesh, cell, floor)
    behind = mesh.vertices - _SHEET * field.cell * mesh.vertex_normals
    is_thin = is_seen & (field.at(behind) > -_TOO_THIN * field.cell)
    sheets = mesh.faces[is_thin[mesh.faces].sum(axis=1) > 1]
    return field.with_values(np.minimum(field.values, measured(field, behind[sheets])[0] - _SHEET * field.cell))
