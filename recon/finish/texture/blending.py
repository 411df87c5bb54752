"""Blending every view that sees a point, so that no seam shows where one gives way to the next."""

from collections.abc import Sequence

import numpy as np

from recon.base.arrays import Array
from recon.geometry.mesh import Mesh

_LARGE = 60_000  # square px of surface
_OUTLIER = 35.0  # colour levels from the blend at which a view counts for half: it may show something in front
_ROUNDS = 3  # of reweighing the views by their distance from the blend


def density(mesh: Mesh) -> int:
    """Texels to a sprite pixel each way. The views' pixels fall in different places, so together they show more."""
    return 2 if mesh.areas.sum() < _LARGE else 1


def consensus(looks: Sequence[tuple[Array, Array, Array]], count: int) -> tuple[Array, Array]:
    """The robust mean colour of `count` points, and which have any. A look is points, weights and colours."""
    blend = None
    for _ in range(_ROUNDS):
        sums, totals = np.zeros((count, 3)), np.zeros(count)
        for seen, weights, colours in looks:
            trust = (
                weights
                if blend is None
                else weights / (1 + (np.abs(colours - blend[seen]).mean(axis=1) / _OUTLIER) ** 2)
            )
            sums[seen] += trust[:, None] * colours
            totals[seen] += trust
        blend = sums / np.maximum(totals, 1e-30)[:, None]
    return np.rint(sums / np.maximum(totals, 1e-30)[:, None]).astype(np.uint8), totals > 1e-6
