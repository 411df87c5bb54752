"""A fitted body in model space."""

from collections.abc import Mapping
from dataclasses import dataclass, field

import numpy as np

from recon.base.arrays import Array, dot, length
from recon.bodies.fitting import Fits
from recon.geometry.camera import Camera


@dataclass(frozen=True, eq=False)
class Solids:
    """Round cones: the convex hulls of pairs of spheres. A part may be made of several."""

    names: tuple[str, ...] = ()
    ends: Array = field(default_factory=lambda: np.zeros((0, 2, 3)))
    radii: Array = field(default_factory=lambda: np.zeros((0, 2)))

    def seen_by(self, camera: Camera) -> "Solids":
        """The same solids in the camera's (column, row, depth)."""
        return Solids(self.names, camera.project(self.ends), self.radii)

    def nearest(self, points: Array, dimensions: int = 3) -> tuple[Array, Array, Array]:
        """For each point: its signed distance from the solids, the nearest one, and the place on that one's axis.

        With two `dimensions`, only the first two coordinates count.
        """
        least, which, places = np.full(len(points), np.inf), np.zeros(len(points), int), np.zeros((len(points), 3))
        for index, ((start, end), (radius, end_radius)) in enumerate(zip(self.ends, self.radii, strict=True)):
            axis, offsets = (end - start)[:dimensions], points - start[:dimensions]
            along = np.clip(dot(offsets, axis) / (dot(axis, axis) + 1e-9), 0, 1)
            distance = length(offsets - along[:, None] * axis) - radius - along * (end_radius - radius)
            closer = distance < least
            least[closer], which[closer] = distance[closer], index
            places[closer] = start + along[closer, None] * (end - start)
        return least, which, places


@dataclass(frozen=True, eq=False)
class Body:
    kind: str
    solids: Solids = field(default_factory=Solids)  # none for a prop
    joints: Mapping[str, Array] = field(default_factory=dict)
    bones: Mapping[str, tuple[str, str]] = field(default_factory=dict)  # each part's two joints
    proportions: Mapping[str, float] = field(default_factory=dict)
    fit: Fits | None = None  # where the fit of another frame starts
