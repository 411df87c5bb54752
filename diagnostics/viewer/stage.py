"""Bodies, a floor and a camera in a PyVista plotter."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import pyvista

from diagnostics.delivered.written import WrittenBody
from recon.base.arrays import Array, length
from recon.geometry.camera import Camera

BACKGROUND = "#dde2e9"


def new_plotter(**options: Any) -> pyvista.Plotter:
    pyvista.vtk_verbosity("off")  # It warns about each kind of window that it tries before one works.
    plotter = pyvista.Plotter(**options)
    plotter.set_background(BACKGROUND)
    return plotter


def add_body(
    plotter: pyvista.Plotter, body: WrittenBody, texture: Array | None, light: Array | None = None, **style: Any
) -> None:
    """`texture` is laid on the body's UVs; None gives the bare shape. `light` (faces, 3) dims each corner."""
    points = body.corners.reshape(-1, 3)
    mesh = pyvista.PolyData.from_regular_faces(points, np.arange(len(points)).reshape(-1, 3))
    if texture is None:
        plotter.add_mesh(mesh, color="#e6e6ea", **style)
        return
    mesh.active_texture_coordinates = body.uv.reshape(-1, 2) * (1, -1) + (0, 1)
    picture = pyvista.Texture(texture)
    picture.interpolate = False
    if light is not None:
        style |= {"scalars": np.repeat(255 * light.reshape(-1, 1), 3, axis=1).astype(np.uint8), "rgb": True}
    plotter.add_mesh(mesh, texture=picture, **style)


def card(corner: Array, across: Array, down: Array, picture: Array) -> WrittenBody:
    """A flat picture, from its top left corner and the vectors along its edges."""
    uv = np.array([[0, 0], [0, 1], [1, 1], [0, 0], [1, 1], [1, 0]], float).reshape(2, 3, 2)
    return WrittenBody("card", corner + uv[..., :1] * across + uv[..., 1:] * down, np.eye(4), uv, picture)


def extent(bodies: Sequence[WrittenBody]) -> tuple[Array, float, float]:
    """The middle of the bodies, their radius about the upright line through it, and half their height."""
    points = np.concatenate([body.corners.reshape(-1, 3) for body in bodies])
    middle = (points.min(axis=0) + points.max(axis=0)) / 2
    return middle, float(length((points - middle) * (1, 0, 1)).max()), float(np.ptp(points[:, 1])) / 2


def aim(plotter: pyvista.Plotter, bodies: Sequence[WrittenBody], camera: Camera, aspect: float) -> None:
    """Cel the bodies so that they stay in the picture at any turn."""
    middle, radius, half_height = extent(bodies)
    points = np.concatenate([body.corners.reshape(-1, 3) for body in bodies]) - middle
    tall = np.abs(points[:, 1]) * camera.up[1] + length(points * (1, 0, 1)) * abs(camera.toward[1])
    plotter.enable_parallel_projection()
    plotter.camera_position = [middle + 6 * (radius + half_height) * camera.toward, middle, (0, 1, 0)]
    plotter.camera.parallel_scale = 1.1 * max(float(tall.max()), radius / aspect)
    plotter.reset_camera_clipping_range()
