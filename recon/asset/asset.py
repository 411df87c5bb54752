"""A character as it is delivered: its pose at rest, and a flipbook or a rig."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from recon.asset.flipbook import Pose, Track
from recon.asset.reconstruction import Reconstruction
from recon.base.arrays import rounded
from recon.sprites.swaps import Swap

_BULK = 88  # the percentage of the surface that a collider holds; the rest is weapons, horns and tails


@dataclass(frozen=True, eq=False)
class Asset:
    rest: Reconstruction
    poses: tuple[Pose, ...]  # the one at rest first; all in the sprites' own colours, before any swap
    tracks: tuple[Track, ...] = ()
    swap: Swap | None = None
    variants: tuple[Swap, ...] = ()
    clip_warnings: tuple[str, ...] = ()

    @classmethod
    def still(cls, built: Reconstruction) -> "Asset":
        return cls(built, (built.pose,))

    @property
    def warnings(self) -> tuple[str, ...]:
        return self.rest.warnings + self.clip_warnings

    @property
    def clips(self) -> dict[str, dict[str, Any]]:
        """What a game needs to know to play each clip."""
        if self.rest.rig is not None:
            return {
                motion.name: {"loop": "loop", "seconds": motion.seconds, "groundSpeed": round(motion.speed, 6)}
                for motion in self.rest.rig.motions
            }
        return {
            track.name: {
                "loop": track.loop,
                "seconds": float(track.times[-1]),
                "times": track.times[:-1].tolist(),
                "frames": list(track.frames),
                "poses": list(track.poses),
            }
            for track in self.tracks
        }


def collider(built: Reconstruction) -> dict[str, Any]:
    """An upright capsule, or a box for what is four-legged, a prop or wider than tall. In output units."""
    mesh, scale = built.mesh, np.array(built.settings.scale)
    points = mesh.corners.mean(axis=1) / scale

    def percentile(values: Any, share: Any) -> Any:
        return np.percentile(values, share, axis=0, weights=mesh.areas, method="inverted_cdf")

    bottom, top = mesh.lowest / scale[1], float(mesh.vertices[:, 1].max() / scale[1])
    low, middle, high = percentile(points, [(100 - _BULK) / 2, 50, (100 + _BULK) / 2])
    radius = float(percentile(np.hypot(*(points - middle)[:, ::2].T), _BULK))
    kind = built.rig.kind if built.rig else built.body.kind if built.body else built.settings.type
    if kind == "prop":
        low, high = mesh.vertices.min(axis=0) / scale, mesh.vertices.max(axis=0) / scale
    if kind in ("quadruped", "prop") or (kind is None and 2 * radius > top - bottom):
        low[1], high[1] = bottom, top
        return {"shape": "box", "centre": rounded((low + high) / 2), "size": rounded(high - low)}
    radius, height = rounded((min(radius, (top - bottom) / 2), top - bottom))
    centre = rounded((middle[0], (bottom + top) / 2, middle[2]))
    return {"shape": "capsule", "centre": centre, "radius": radius, "height": height}
