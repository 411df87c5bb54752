"""Binding vertices to bones."""

from dataclasses import dataclass

import numpy as np

from recon.base.arrays import Array, length
from recon.figure.armature import Armature
from recon.figure.plans.table import armature_of
from recon.figure.skeleton import Skeleton, Skin
from recon.figure.skinning import heaviest
from recon.geometry.field import Field
from recon.geometry.mesh import Mesh

_BLEND = 0.022  # of the figure's height: how far a bone's weight spreads past its joint
_INWARD = 0.45  # cells under the surface at which a vertex looks for its bone
_ANKLE = 0.3  # of the lower leg's height: the band above the ankle over which the foot takes over
_SKIRT = 3.0  # times the distance between the hips: the width over which a skirt passes from one foot to the other


@dataclass(frozen=True, eq=False)
class Rigging:
    """A skeleton fitted into a shape, in px, before ground contact."""

    plan: str
    skeleton: Skeleton
    owners: Field  # for each sample, the bone of the nearest part of the solid


def skin_of(mesh: Mesh, rigging: Rigging) -> Skin:
    """Each vertex starts with the bone that owns the solid under it, and the weights then diffuse over the mesh."""
    bones = bones_under(mesh, rigging.owners, rigging.owners.values)
    weights = diffused(mesh, np.eye(len(rigging.skeleton.names))[bones], float(np.ptp(mesh.vertices[:, 1])))
    _give_to_feet(weights, mesh, rigging.skeleton, armature_of(rigging.plan))
    return heaviest(weights)


def bones_under(mesh: Mesh, grid: Field, owners: Array) -> Array:
    """The bone that owns the solid just under each vertex. `owners` lies on the `grid`."""
    inward = mesh.vertices - _INWARD * grid.cell * mesh.vertex_normals
    cells = np.clip(np.rint((inward - grid.origin) / grid.cell).astype(int), 0, np.array(owners.shape) - 1)
    bones: Array = owners[tuple(cells.T)].astype(np.int64)
    return bones


def diffused(mesh: Mesh, weights: Array, height: float) -> Array:
    """Weights (vertices, bones) spread along the surface only, so never across the slit between an arm and the ribs."""
    span = np.median(length(np.diff(mesh.vertices[mesh.edges], axis=1)))
    return mesh.smoothed(weights, int(np.clip(4 * (_BLEND * height / span) ** 2, 2, 200)))


def _give_to_feet(weights: Array, mesh: Mesh, skeleton: Skeleton, armature: Armature) -> None:
    """Soles go wholly with their feet, and a skirt more with the feet the lower it hangs. Neither can then sink."""
    heights, heads = mesh.vertices[:, 1] - mesh.lowest, skeleton.heads
    legs = np.array([armature.chain(leg) for leg in armature.legs])
    for upper, lower, foot in legs:
        ankle = max(heads[foot, 1] - mesh.lowest, 0.0)
        span = max(_ANKLE * (heads[lower, 1] - heads[foot, 1]), 1e-3)
        moved = weights[:, [upper, lower]] * np.clip((ankle + span - heights) / span, 0, 1)[:, None]
        weights[:, [upper, lower]] -= moved
        weights[:, foot] += moved.sum(axis=1)
    if len(legs) == 2:
        trunk = [skeleton.names.index(bone) for bone in armature.trunk]
        left, right = heads[legs[:, 0], 0]
        share = np.clip(0.5 + (mesh.vertices[:, 0] - (left + right) / 2) / (_SKIRT * abs(left - right) + 1e-3), 0, 1)
        hanging = np.clip(1 - heights / max(heads[trunk[0], 1] - mesh.lowest, 1e-3), 0, 1)
        moved = weights[:, trunk] * hanging[:, None]
        weights[:, trunk] -= moved
        weights[:, legs[:, 2]] += moved.sum(axis=1, keepdims=True) * np.column_stack([share, 1 - share])
