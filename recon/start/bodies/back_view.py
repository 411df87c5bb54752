"""A back view that the user painted for a single-view figure."""

import numpy as np

from recon.base.errors import ReconError
from recon.geometry.camera import Camera
from recon.geometry.field import Field
from recon.geometry.masks import bounds
from recon.observe.view import Matte, View

_SIZE_TOLERANCE = 0.3


def placed_behind(name: str, matte: Matte, front: View, field: Field) -> View:
    """A view from the opposite direction, centred on the body wherever it lies on its canvas."""
    camera = Camera(front.camera.turn + 180, front.camera.elevation)
    pixels = camera.project(field.origin + np.argwhere(field.values < 0) * field.cell)[:, :2]
    box = np.reshape(bounds(matte.body), (2, 2))
    painted, expected = box[1, 1] - box[0, 1], float(np.ptp(pixels[:, 1]))
    if abs(painted - expected) > _SIZE_TOLERANCE * expected + 2:
        raise ReconError(
            f"{matte.picture.source}: its figure is {painted} px tall, but the body is {expected:.0f} from behind; "
            "paint the back view at the sprite's scale, on a transparent background"
        )
    column, row = box.mean(axis=0) - (pixels.min(axis=0) + pixels.max(axis=0)) / 2
    return View(name, Camera(camera.turn, camera.elevation, (float(column), float(row))), matte)
