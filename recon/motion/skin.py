"""Binding a puppet's mesh to its bones."""

import numpy as np

from recon.base.arrays import Array, length
from recon.figure.skeleton import Skin
from recon.finish.rig.skinning import heaviest
from recon.geometry.mesh import Mesh
from recon.motion.puppet import HELD, Puppet, owners_under

_POLL_ROUNDS = 3  # of smoothing, after which each vertex goes with the bone that most of its neighbours have
_BLEND = 0.022  # of the puppet's size: how far a bone's weight spreads past its joint


def bound(mesh: Mesh, puppet: Puppet) -> Skin:
    """Each vertex starts with the bone that owns the solid under it, and the weights diffuse over the surface.

    What is held stays stiff: it takes no weight from any other bone.
    """
    names, owners = puppet.skeleton.names, owners_under(mesh, puppet.field, puppet.owners)
    # A lone vertex beside a slit may have found the other side's bone, and would be drawn out into a spike.
    owners = mesh.smoothed(np.eye(len(names))[owners], _POLL_ROUNDS).argmax(axis=1)
    span = np.median(length(np.diff(mesh.vertices[mesh.edges], axis=1)))
    weights = mesh.smoothed(np.eye(len(names))[owners], int(np.clip(4 * (_BLEND * puppet.size / span) ** 2, 2, 200)))
    is_held = np.array([name.endswith(HELD) for name in names])[owners]
    weights[is_held] = np.eye(len(names))[owners[is_held]]
    return heaviest(weights)


def skinned(vertices: Array, skin: Skin, pose: Array) -> Array:
    """The vertices in a pose (bones, 3, 4)."""
    maps = np.einsum("nk,nkij->nij", skin.weights, pose[skin.bones])
    moved: Array = np.einsum("nij,nj->ni", maps[..., :3], vertices) + maps[..., 3]
    return moved
