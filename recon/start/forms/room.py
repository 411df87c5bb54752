"""The space that a prop's outlines leave for it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
from scipy import ndimage
from skimage.morphology import remove_small_holes

from recon.base.arrays import Array
from recon.base.kernels import kernel
from recon.geometry.camera import UP, Camera, pixel_centres
from recon.geometry.masks import distance_to
from recon.geometry.mesh import Mesh
from recon.geometry.raster import front_depths
from recon.observe.view import View
from recon.start.hull.silhouettes import Silhouettes

SLACK = 0.3  # px past an outline that still count as inside it, since pixels make a straight edge wander by so much
_SHARED_SLACK = 0.5  # px, likewise, where the worst of several outlines decides
_SMOOTHING = 0.6  # px, which takes the pixels' steps out of a slanted edge
_CHINK = 0.004  # of an outline's area: a smaller hole in it does not stop a wall
_TOLERANCE = 0.8  # px
_STEPS = 110  # across the picture, at which sweeps are sampled
_FINEST, _LEAST_STRIDE = 0.5, 0.25  # px


@dataclass(frozen=True, eq=False)
class Room:
    """With one view it has no end along the view's rays, and no ground: a form is slid onto that afterwards."""

    outlines: Silhouettes

    @classmethod
    def of(cls, views: Sequence[View]) -> "Room":
        def filled(view: View) -> View:
            body = view.matte.body
            chinks = remove_small_holes(body, max_size=int(_CHINK * body.sum())) & ~body
            coverage = ndimage.gaussian_filter(np.maximum(view.matte.coverage, chinks), _SMOOTHING)
            return replace(view, matte=replace(view.matte, coverage=coverage))

        return cls(Silhouettes.of([filled(view) for view in views]))

    @property
    def cameras(self) -> tuple[Camera, ...]:
        return self.outlines.cameras

    @property
    def is_open(self) -> bool:
        return len(self.cameras) == 1

    @cached_property
    def size(self) -> float:
        """The longer side of the pictures, px."""
        return float(max(self.outlines.bodies.shape[1:]))

    @property
    def step(self) -> float:
        return max(self.size / _STEPS, _FINEST)

    @property
    def tolerance(self) -> float:
        """px that a line may stray from its samples."""
        return _TOLERANCE * max(self.step, 1)

    @cached_property
    def middle(self) -> Array:
        """A point that lies about in the middle of every outline."""
        rows, places = [], []
        for camera, body in zip(self.cameras, self.outlines.bodies, strict=True):
            pixels = pixel_centres(body)
            rows.append(camera.matrix[:2, :3])
            places.append((pixels.min(axis=0) + pixels.max(axis=0)) / 2 - camera.pivot)
        found: Array = np.linalg.lstsq(np.vstack(rows), np.concatenate(places))[0].round(3)
        return found

    @cached_property
    def heights(self) -> Array:
        """Every level at which there may be room."""
        half = 0.55 * self.size / float(self.cameras[0].up @ UP)
        levels: Array = np.arange(self.middle[1] - half if self.is_open else 0, self.middle[1] + half, self.step)
        return levels

    def reach(self, starts: Array, ways: Array) -> Array:
        """How many times `ways` (..., 3) can be gone from `starts` (..., 3). It is -1 from outside."""
        starts, ways = np.broadcast_arrays(starts, ways)
        flat = [np.array(own, np.float64).reshape(-1, 3) for own in (starts, ways)]
        outlines, limits = self.outlines, (2 * self.size, SLACK if self.is_open else _SHARED_SLACK)
        found = _reach(outlines.distances, float(outlines.scale), outlines.matrices, flat[0], flat[1], limits)
        return found.reshape(starts.shape[:-1])

    def alone(self, view: int) -> "Room":
        """What that view leaves, whatever the others say."""
        own = slice(view, view + 1)
        whole = self.outlines
        return Room(
            replace(whole, distances=whole.distances[own], cameras=whole.cameras[own], bodies=whole.bodies[own])
        )

    def unmatched(self, mesh: Mesh) -> float:
        """The share of the outlines that a mesh leaves empty, or reaches past."""
        bodies = self.outlines.bodies
        depths = [front_depths(camera.project(mesh.corners), bodies.shape[1:]) for camera in self.cameras]
        return float((np.isfinite(depths) ^ bodies).sum() / bodies.sum())


def closed(view: View, share: float) -> View:
    """With each gap filled that has no room for a disc of that radius, as a share of the square root of its area."""
    body = view.matte.body
    radius = max(share * np.sqrt(body.sum()), 2)
    room = int(radius) + 2
    filled = (distance_to(distance_to(np.pad(body, room)) > radius) > radius + 0.5)[room:-room, room:-room]
    return replace(view, matte=replace(view.matte, coverage=np.maximum(view.matte.coverage, filled)))


@kernel
def _reach(
    distances: Array, scale: float, matrices: Array, starts: Array, ways: Array, limits: tuple[float, float]
) -> Array:
    """Sphere tracing (Hart, 1996), against every outline at once."""
    found, (furthest, slack) = np.empty(len(starts)), limits
    for ray in range(len(starts)):
        speed = (ways[ray, 0] ** 2 + ways[ray, 1] ** 2 + ways[ray, 2] ** 2) ** 0.5
        gone, last, last_gap = 0.0, -1.0, 0.0
        while gone < furthest:
            x, y = starts[ray, 0] + gone * ways[ray, 0], starts[ray, 1] + gone * ways[ray, 1]
            z, gap = starts[ray, 2] + gone * ways[ray, 2], -furthest
            for view in range(len(matrices)):
                matrix = matrices[view]
                u = scale * (matrix[0, 0] * x + matrix[0, 2] * z + matrix[0, 3]) - 0.5
                v = scale * (matrix[1, 0] * x + matrix[1, 1] * y + matrix[1, 2] * z + matrix[1, 3]) - 0.5
                u, v = min(max(u, 0.0), distances.shape[1] - 1.001), min(max(v, 0.0), distances.shape[2] - 1.001)
                i, j = int(u), int(v)
                left = distances[view, i, j] + (v - j) * (distances[view, i, j + 1] - distances[view, i, j])
                right = distances[view, i + 1, j] + (v - j) * (
                    distances[view, i + 1, j + 1] - distances[view, i + 1, j]
                )
                gap = max(gap, left + (u - i) * (right - left) - slack)
            if gap > 0:
                last += (gone - last) * last_gap / (last_gap - gap)
                break
            gone, last, last_gap = gone + max(-gap, _LEAST_STRIDE) / speed, gone, gap
        found[ray] = last
    return found
