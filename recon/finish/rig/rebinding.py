"""A solid moved into its skeleton's bind pose. It goes through a grid, so nothing there can pass through itself."""

from dataclasses import replace

import numpy as np

from recon.base.arrays import Array, length
from recon.figure.skeleton import Skin
from recon.figure.skinning import composed, inverse, posed, skinned
from recon.finish.rig.cutting import parted
from recon.finish.rig.rigging import Rigging, spread
from recon.finish.rig.skinning import bound
from recon.fit.remeshing import solid_of
from recon.geometry.contour import contour

_FINEST, _FINER = 0.5, 0.7  # px; and the share of a coarser cell, so that a blade at a new slant still fills its grid
_MOST_BULGE = 0.02  # of the figure's size
_LENIENCE = 1.5  # times what may part uncut: the first cuts have been made, and only new contacts are to be found


def in_bind_pose(rigging: Rigging, poses: Array) -> Rigging:
    """`poses` are those that it will take, from rest. What they part is cut again, if it has come to touch."""
    skeleton, old = rigging.skeleton, rigging.field
    assert skeleton.bind is not None
    mesh = contour(old)
    skin = bound(mesh, rigging)
    mesh = mesh.at(_unskinned(mesh.vertices, skin, skeleton.bind, _MOST_BULGE * rigging.size))
    cell = min(old.cell, max(_FINEST, _FINER * old.cell))
    field = solid_of(mesh, np.ones(len(mesh.vertices), bool), cell, mesh.lowest).cut_below(mesh.lowest)
    bones, owners = rigging.owners[old.values < 0], np.zeros(field.values.shape, np.uint8)
    cells = np.rint((posed(skeleton.bind, bones, old.points(old.values < 0)) - field.origin) / field.cell).astype(int)
    owners[tuple(cells.clip(0, np.array(owners.shape) - 1).T)] = bones
    moved = Rigging(
        skeleton=replace(skeleton, heads=skeleton.bound_heads, bind=None),
        field=field,
        owners=spread(owners * (field.values < 0)),
        size=_LENIENCE * rigging.size,
        webs=rigging.webs,
        known=(mesh.bare(), skin),
        is_whole=rigging.is_whole,
        is_walker=rigging.is_walker,
    )
    return replace(parted(moved, composed(poses, inverse(skeleton.bind))), size=rigging.size)


def _unskinned(vertices: Array, skin: Skin, bind: Array, most: float) -> Array:
    """The places from which skinning brings the vertices back. Skinning there and back would shrink each joint.

    Where two bones turn nearly against each other there is no such place, so none bulges by over `most` px.
    """
    plain = skinned(vertices, skin, bind)
    back = np.einsum("vk,vkij->vij", skin.weights, inverse(bind)[skin.bones])
    exact = np.linalg.solve(back[..., :3] + 1e-9 * np.eye(3), (vertices - back[..., 3])[..., None])[..., 0]
    bulges = exact - plain
    moved: Array = plain + bulges * np.minimum(most / (length(bulges) + 1e-12), 1)[:, None]
    return moved
