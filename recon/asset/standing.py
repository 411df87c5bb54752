"""Setting a part's soles on the ground, when they miss it by a part of a pixel. The rest of it stays put."""

from dataclasses import replace

import numpy as np

from recon.asset.part import Part
from recon.base.arrays import Array
from recon.figure.skinning import inverse
from recon.finish.surface.soundness import examine

_SHINS = (4.0, 12.0)  # px above the soles, that are stretched: the least that leaves the mesh sound
_ALL = 1e9


def standing(part: Part, bind: Array | None) -> Part:
    """`bind` is its skeleton's, in px. Cubes are moved whole."""
    lowest = part.mesh.lowest
    for shin in () if part.cube else _SHINS:
        stretched = _stretched(part, bind, lowest, shin)
        if not any(examine(level.bound_mesh.corners).faults for level in (stretched, *stretched.lower)):
            return stretched
    return _stretched(part, bind, lowest, _ALL)


def _stretched(part: Part, bind: Array | None, lowest: float, shin: float) -> Part:
    moves = np.outer(np.interp(part.mesh.vertices[:, 1], (lowest, lowest + shin), (-lowest, 0)), (0, 1, 0))
    stored = None
    if part.stored is not None and part.skin is not None and bind is not None:
        back = np.einsum("vk,vkij->vij", part.skin.weights, inverse(bind)[part.skin.bones][..., :3])
        stored = part.stored + np.linalg.solve(back + 1e-9 * np.eye(3), moves[..., None])[..., 0]
    lower = tuple(_stretched(level, bind, lowest, shin) for level in part.lower)
    return replace(part, mesh=part.mesh.at(part.mesh.vertices + moves), stored=stored, lower=lower)
