"""Binding a template's mesh to its bones."""

import numpy as np
from scipy.spatial import cKDTree

from recon.base.arrays import Array
from recon.figure.skeleton import HELD, Skin
from recon.figure.skinning import SkinnedFigure, by_bone, heaviest
from recon.finish.rig.skinning import bones_under, diffused
from recon.geometry.mesh import Mesh
from recon.motion.template import Template

_POLL_ROUNDS = 3  # of smoothing, after which each vertex goes with the bone that most of its neighbours have
_TURNED_AWAY = 0.5  # px that a unit of difference between normals counts for
_ALIKE = 0.15  # of their weights, that two vertices on one limb have in common


def bound(mesh: Mesh, template: Template) -> Skin:
    """Each vertex starts with the bone that owns the solid under it, and takes the weights that were fitted there.

    With none, the weights diffuse over the surface. What is held stays stiff: it takes no weight from any other bone.
    """
    names, owners = template.skeleton.names, bones_under(mesh, template.field, template.owners)
    # A lone vertex beside a slit may have found the other side's bone, and would be drawn out into a spike.
    owners = mesh.smoothed(np.eye(len(names))[owners], _POLL_ROUNDS).argmax(axis=1)
    weights = diffused(mesh, np.eye(len(names))[owners], template.size)
    if template.fitted is not None:
        weights = mesh.smoothed(_fitted_weights(mesh, weights, template.fitted), 1)
    is_held = np.array([name.endswith(HELD) for name in names])[owners]
    weights[is_held] = np.eye(len(names))[owners[is_held]]
    return heaviest(weights)


def _fitted_weights(mesh: Mesh, weights: Array, fitted: SkinnedFigure) -> Array:
    """Those of the nearest fitted vertex that has a like bone, or else `weights`. Across a slit it has another."""
    known = by_bone(fitted.skin, weights.shape[1])
    places = np.hstack([fitted.rest.vertices, _TURNED_AWAY * fitted.rest.normals.of_vertices[:, :3]])
    gaps, nearest = cKDTree(places).query(np.hstack([mesh.vertices, _TURNED_AWAY * mesh.vertex_normals]), 4)
    is_alike = np.minimum(known[nearest], weights[:, None]).sum(axis=2) > _ALIKE
    shares = np.column_stack([is_alike / (gaps**2 + 0.05), np.full(len(gaps), 1e-3)])
    shares /= shares.sum(axis=1, keepdims=True)
    mixed: Array = np.einsum("vk,vkb->vb", shares, np.concatenate([known[nearest], weights[:, None]], axis=1))
    return mixed
