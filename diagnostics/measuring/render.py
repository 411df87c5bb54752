"""Pictures of a written mesh, by ray casting. No display or GPU is needed."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import open3d as o3d

from diagnostics.delivered.written import WrittenBody
from recon.base.arrays import Array, dot, length, unit
from recon.geometry.camera import Camera, pixel_centres
from recon.geometry.raster import texels


class Caster:
    """Casts parallel rays at some bodies."""

    def __init__(self, bodies: Sequence[WrittenBody]) -> None:
        self.scene = o3d.t.geometry.RaycastingScene()
        self.reach = 1.0 + max(float(length(np.nan_to_num(body.corners)).max()) for body in bodies) if bodies else 1.0
        for body in bodies:
            indices = np.arange(3 * len(body.corners), dtype=np.uint32).reshape(-1, 3)
            self.scene.add_triangles(body.corners.reshape(-1, 3).astype(np.float32), indices)

    def cast(self, points: Array, toward: Array) -> tuple[Array, Array, Array]:
        """The first body (-1 for none), face and barycentric weights on the ray from `toward` through each point."""
        origins = points + (self.reach - dot(points, toward))[:, None] * toward
        hits = self.scene.cast_rays(np.hstack([origins, np.broadcast_to(-toward, origins.shape)]).astype(np.float32))
        met, weights = np.isfinite(hits["t_hit"].numpy()), hits["primitive_uvs"].numpy()
        bodies, faces = (
            np.where(met, hits[key].numpy().astype(np.int64), -1) for key in ("geometry_ids", "primitive_ids")
        )
        return bodies, faces, np.column_stack([1 - weights.sum(axis=1), weights])

    def blocked(self, points: Array, toward: Array) -> Array:
        """Whether anything lies on the ray from each point along `toward`."""
        rays = np.hstack([points, np.broadcast_to(toward, points.shape)]).astype(np.float32)
        blocked: Array = self.scene.test_occlusions(rays).numpy()
        return blocked


@dataclass(frozen=True)
class Framing:
    """A rectangle of a camera's picture, in sprite pixels, drawn at `zoom` samples to a pixel."""

    left: float
    top: float
    width: int
    height: int
    zoom: int = 1

    @property
    def samples(self) -> Array:
        grid = np.ones((self.height * self.zoom, self.width * self.zoom), bool)
        samples: Array = pixel_centres(grid) / self.zoom + (self.left, self.top)
        return samples


class Renderer:
    def __init__(self, body: WrittenBody) -> None:
        self.body, self.caster = body, Caster([body])

    def picture(self, camera: Camera, framing: Framing, *, bare: bool = False) -> Array:
        """RGBA: the unlit texture, or the bare shape under a lamp beside the camera."""
        _, faces, weights = self.caster.cast(camera.unproject(framing.samples), camera.toward)
        met, rgba = faces >= 0, np.zeros((len(faces), 4), np.uint8)
        if bare:
            corners = self.body.corners[faces[met]]
            normals = unit(np.cross(corners[:, 1] - corners[:, 0], corners[:, 2] - corners[:, 0]))
            lamp = unit(camera.toward + 0.6 * camera.up - 0.5 * camera.right)
            rgba[met, :3] = (70 + 165 * np.maximum(dot(normals, lamp), 0))[:, None]
        else:
            rgba[met, :3] = texels(self.body.texture, np.einsum("nc,nck->nk", weights[met], self.body.uv[faces[met]]))
        rgba[met, 3] = 255
        return rgba.reshape(framing.height * framing.zoom, framing.width * framing.zoom, 4)

    def framing(self, cameras: Sequence[Camera], size: int) -> Framing:
        """One rectangle that holds the body and the pivot from every camera, about `size` samples across."""
        points = np.vstack([self.body.corners.reshape(-1, 3), np.zeros(3)])
        pixels = np.concatenate([camera.project(points)[:, :2] for camera in cameras])
        low, span = np.floor(pixels.min(axis=0)) - 3, np.ceil(np.ptp(pixels, axis=0)) + 7
        return Framing(low[0], low[1], int(span[0]), int(span[1]), max(round(size / span.max()), 1))
