"""Smoothing away the folds that posing leaves in a mesh."""

import numpy as np

from recon.geometry.intersections import intersecting_faces
from recon.geometry.mesh import Mesh

_CLEARANCE = 2e-3  # px between faces, as simplifying leaves them
_ROUNDS = 120
_WIDENING = 24  # rounds after which the smoothing takes in one more ring of neighbours


def untangled(mesh: Mesh) -> Mesh | None:
    """The mesh (in px) with no face through another, changed only round those that were. None if some still are."""
    vertices = mesh.vertices.copy()
    for number in range(_ROUNDS):
        crossed = intersecting_faces(vertices, mesh.faces, _CLEARANCE)
        if not crossed.any():
            return Mesh(vertices, mesh.faces)
        loose = np.zeros(len(vertices), bool)
        loose[mesh.faces[crossed]] = True
        for _ in range(number // _WIDENING):
            loose[mesh.faces[loose[mesh.faces].any(axis=1)]] = True
        vertices[loose] = mesh.smoothed(vertices, 1)[loose]
    return None
