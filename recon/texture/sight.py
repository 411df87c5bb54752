"""What one direction sees of a mesh, and in which colours."""

import numpy as np
from scipy import ndimage

from recon.arrays import Array, dot
from recon.masks import lookup
from recon.raster import rasterize
from recon.surface.mesh import Mesh
from recon.views import View

_DEPTH_TOLERANCE = 0.7  # px behind the nearest surface at which a point is still taken to be on it
_OVERHANG = 1.5  # px outside the outline at which the surface still takes the outline's colour


class Sight:
    def __init__(self, view: View, mesh: Mesh) -> None:
        self.camera, self.weight = view.camera, view.weight
        gaps, nearest = ndimage.distance_transform_edt(~view.layers.body, return_indices=True)
        # Past the outline the body's own colours carry on, so no shadow or background can be picked up.
        self.colours: Array = view.layers.colour[tuple(nearest)]
        self.near_body = gaps <= _OVERHANG
        projected = self.camera.project(mesh.vertices)
        self.corner = np.floor(projected[:, :2].min(axis=0)) - 1
        size = projected[:, :2].max(axis=0) - self.corner + 2
        self.scale = 3 if size.max() < 200 else 1
        projected[:, :2] = (projected[:, :2] - self.corner) * self.scale
        front = mesh.faces[dot(mesh.area_vectors, self.camera.toward) > 0]
        self.depths = rasterize(projected[front], tuple((size[::-1] * self.scale).astype(int))).depths

    def look(self, points: Array, normals: Array) -> tuple[Array, Array]:
        """For points on the mesh: how squarely each is seen (0 if hidden, up to 1), and its colour."""
        projected = self.camera.project(points)
        facing = dot(normals, self.camera.toward)
        nearest = lookup(self.depths, (projected[..., :2] - self.corner) * self.scale)
        slack = _DEPTH_TOLERANCE + 0.5 / self.scale / np.maximum(facing, 0.25)
        seen = (projected[..., 2] >= nearest - slack) & lookup(self.near_body, projected) & (facing > 0)
        return facing * seen, self.colours_at(projected)

    def colours_at(self, pixels: Array) -> Array:
        return lookup(self.colours, np.clip(pixels[..., :2], 0, np.array(self.colours.shape[1::-1]) - 1))
