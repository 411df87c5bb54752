"""A back view that the user painted for a single-view figure."""

from dataclasses import replace
from pathlib import Path

import numpy as np

from recon.camera import Camera
from recon.errors import ReconError
from recon.masks import bounds
from recon.settings.options import Settings
from recon.shadow.separate import separate
from recon.sprites.decoding import read_sprite
from recon.sprites.enlargement import reduced
from recon.sprites.sprite_set import Frame
from recon.surface.field import Field
from recon.views import Layers, View

BACK = "back"
_SIZE_TOLERANCE = 0.3


def back_view(path: Path, front: View, field: Field, settings: Settings) -> View:
    picture = read_sprite(path, replace(settings, mask=None))
    if settings.enlargement and settings.enlargement > 1:
        picture = reduced(Frame(picture), settings.enlargement).picture
    return placed_behind(
        BACK, separate({BACK: picture}, "off" if settings.shadow == "off" else "auto")[BACK], front, field
    )


def placed_behind(name: str, layers: Layers, front: View, field: Field) -> View:
    """A view from the opposite direction, centred on the body wherever it lies on its canvas."""
    camera = Camera(front.camera.turn + 180, front.camera.elevation)
    pixels = camera.project(field.origin + np.argwhere(field.values < 0) * field.cell)[:, :2]
    box = np.reshape(bounds(layers.body), (2, 2))
    painted, expected = box[1, 1] - box[0, 1], float(np.ptp(pixels[:, 1]))
    if abs(painted - expected) > _SIZE_TOLERANCE * expected + 2:
        raise ReconError(
            f"{layers.picture.source}: its figure is {painted} px tall, but the body is {expected:.0f} from behind; "
            "paint the back view at the sprite's scale, on a transparent background"
        )
    column, row = box.mean(axis=0) - (pixels.min(axis=0) + pixels.max(axis=0)) / 2
    return View(name, Camera(camera.turn, camera.elevation, (float(column), float(row))), layers)
