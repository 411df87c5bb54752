"""A toon outline that needs no shader: a slightly larger shell, inside out, of which only the rim shows."""

from collections.abc import Sequence

import numpy as np

from recon.asset.part import Part
from recon.base.arrays import Array, unit
from recon.geometry.mesh import Mesh
from recon.observe.view import View

OUTLINE = "outline"  # the name of its material
_WIDTH = 0.7  # px: a drawn line is a pixel wide, and the body keeps the rest of that
_CALMING = 3  # rounds of smoothing the normals, or the shell would fold and show as specks in every dent
_BLACK = (16, 16, 16)


def outline_shell(part: Part) -> Mesh:
    """It has the part's vertices in their order, so it can take their weights. It stops at the part's soles."""
    mesh = part.bound_mesh
    if part.cube:
        outward = np.sign(mesh.vertex_normals.round(6))
        vertices = mesh.vertices + outward * min(_WIDTH, 0.45 * part.cube)  # Two sides of a gap must not cross.
    else:
        vertices = mesh.vertices + _WIDTH * unit(mesh.smoothed(mesh.vertex_normals, _CALMING))
    vertices[:, 1] = vertices[:, 1].clip(mesh.lowest)
    return Mesh(vertices, mesh.faces[:, ::-1])


def ink_of(views: Sequence[View]) -> Array:
    """The commonest colour of the line that was taken out of the views, or else nearly black."""
    inks = [view.matte.picture.rgba[view.matte.ink, :3] for view in views if view.matte.ink is not None]
    colours, counts = np.unique(np.vstack([_BLACK, *inks]), axis=0, return_counts=True)
    commonest: Array = colours[counts.argmax()]
    return commonest
