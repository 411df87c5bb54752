"""A simple shape for a game's physics."""

from typing import Any

import numpy as np

from recon.asset.asset import Asset
from recon.base.arrays import rounded

_BULK = 88  # the percentage of the surface that a collider holds; the rest is weapons, horns and tails


def collider(asset: Asset) -> dict[str, Any]:
    """An upright capsule, or a box for what is four-legged, a prop or wider than tall. In output units."""
    mesh, scale = (asset.bare or asset.rest).mesh, np.array(asset.placing.scale)
    points = mesh.corners.mean(axis=1) / scale

    def percentile(values: Any, share: Any) -> Any:
        return np.percentile(values, share, axis=0, weights=mesh.areas, method="inverted_cdf")

    bottom, top = mesh.lowest / scale[1], float(mesh.vertices[:, 1].max() / scale[1])
    low, middle, high = percentile(points, [(100 - _BULK) / 2, 50, (100 + _BULK) / 2])
    radius = float(percentile(np.hypot(*(points - middle)[:, ::2].T), _BULK))
    if asset.kind == "prop":
        low, high = mesh.vertices.min(axis=0) / scale, mesh.vertices.max(axis=0) / scale
    if asset.kind in ("quadruped", "prop") or (asset.kind is None and 2 * radius > top - bottom):
        low[1], high[1] = bottom, top
        return {"shape": "box", "centre": rounded((low + high) / 2), "size": rounded(high - low)}
    radius, height = rounded((min(radius, (top - bottom) / 2), top - bottom))
    centre = rounded((middle[0], (bottom + top) / 2, middle[2]))
    return {"shape": "capsule", "centre": centre, "radius": radius, "height": height}
