"""Binding vertices to bones."""

import numpy as np

from recon.anatomy.skeleton import LEGS, SKELETONS, Rigging
from recon.base.arrays import Array, group_sums, length
from recon.geometry.mesh import Mesh

_BLEND = 0.022  # of the figure's height: how far a bone's weight spreads past its joint
_STEPS = 1 << 12  # Weights are whole steps, so that they add up to exactly 1 in float32.


def influences(rigging: Rigging, mesh: Mesh) -> tuple[Array, Array]:
    """Each vertex's four bones and their weights."""
    grid, names = rigging.owners, list(SKELETONS[rigging.kind])
    inward = mesh.vertices - 0.4 * grid.cell * mesh.vertex_normals
    cells = np.clip(np.rint((inward - grid.origin) / grid.cell).astype(int), 0, np.array(grid.values.shape) - 1)
    weights = np.eye(len(names))[grid.values[tuple(cells.T)]]
    # Weights spread along the surface only, so never across the slit between an arm and the torso.
    tails, heads = mesh.edges.T
    spans, degrees = length(mesh.vertices[tails] - mesh.vertices[heads]), np.bincount(tails)[:, None]
    rounds = np.clip(4 * (_BLEND * np.ptp(mesh.vertices[:, 1]) / np.median(spans)) ** 2, 2, 200)
    for _ in range(int(rounds)):
        weights = (weights + group_sums(tails, weights[heads], len(weights)) / degrees) / 2
    _give_to_feet(weights, rigging, mesh, names)
    bones = np.argsort(-weights, axis=1, kind="stable")[:, :4]
    kept = np.take_along_axis(weights, bones, axis=1)
    kept *= kept > 0.02
    steps = np.floor(_STEPS * kept / kept.sum(axis=1, keepdims=True))
    steps[:, 0] += _STEPS - steps.sum(axis=1)
    return (bones * (steps > 0)).astype(np.uint8), (steps / _STEPS).astype(np.float32)


def _give_to_feet(weights: Array, rigging: Rigging, mesh: Mesh, names: list[str]) -> None:
    """Soles go wholly with their feet, and a skirt more with the feet the lower it hangs. Neither can then sink."""
    heights, legs = mesh.vertices[:, 1] - mesh.lowest, LEGS[rigging.kind]
    feet, hips = [names.index(f"{leg}Foot") for leg in legs], names.index("Hips")
    for foot in feet:
        ankle = max(rigging.heads[foot, 1] - mesh.lowest, 0.0)
        span = max(0.3 * (rigging.heads[foot - 1, 1] - rigging.heads[foot, 1]), 1e-3)
        moved = weights[:, foot - 2 : foot] * np.clip((ankle + span - heights) / span, 0, 1)[:, None]
        weights[:, foot - 2 : foot] -= moved
        weights[:, foot] += moved.sum(axis=1)
    if rigging.kind == "humanoid":
        left, right = rigging.heads[[foot - 2 for foot in feet]]
        share = np.clip(
            0.5 + (mesh.vertices[:, 0] - (left[0] + right[0]) / 2) / (3 * abs(left[0] - right[0]) + 1e-3), 0, 1
        )
        hanging = np.clip(1 - heights / max(rigging.heads[hips, 1] - mesh.lowest, 1e-3), 0, 1)
        moved = weights[:, hips : hips + 3] * hanging[:, None]
        weights[:, hips : hips + 3] -= moved
        weights[:, feet] += moved.sum(axis=1, keepdims=True) * np.column_stack([share, 1 - share])
