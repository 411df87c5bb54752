"""Smoothing away the folds that posing leaves in a mesh."""

import numpy as np

from recon.geometry.intersections import intersecting_faces
from recon.geometry.mesh import Mesh
from recon.geometry.simplify import CLEARANCE

_ROUNDS = 120
_WIDENING = 24  # rounds after which the smoothing takes in one more ring of neighbours


def untangled(mesh: Mesh) -> Mesh | None:
    """The mesh (in px) with no face through another, changed only round those that were. None if some still are."""
    vertices = mesh.vertices.copy()
    for number in range(_ROUNDS):
        crossed = intersecting_faces(vertices, mesh.faces, CLEARANCE)
        if not crossed.any():
            return mesh.at(vertices)
        loose = np.zeros(len(vertices), bool)
        loose[mesh.faces[crossed]] = True
        for _ in range(number // _WIDENING):
            loose[mesh.faces[loose[mesh.faces].any(axis=1)]] = True
        vertices[loose] = np.maximum(mesh.smoothed(vertices, 1), (-np.inf, mesh.lowest, -np.inf))[loose]
    return None
