"""What is no solid, such as fire or a glow, as see-through pictures that stand upright."""

import numpy as np

from recon.base.arrays import Array
from recon.geometry.camera import UP, Camera
from recon.geometry.masks import bounds
from recon.observe.decal import Decal


def card_of(rgba: Array, camera: Camera, plane: float = 0.0, normal: Array | None = None) -> Decal | None:
    """The picture on the plane at that offset along `normal`; by default, the one that faces the camera upright."""
    if not rgba[..., 3].any():
        return None
    left, top, right, bottom = bounds(rgba[..., 3] > 0)
    pixels = np.array([[left, top], [left, bottom], [right, bottom], [right, top]], float)
    corners = camera.onto_plane(pixels, camera.front if normal is None else normal, plane)
    return Decal(corners, np.array(rgba[top:bottom, left:right]))


def crossed(card: Decal, camera: Camera) -> Decal:
    """A copy of an upright card at a right angle to it. The game's camera sees it edge on, and so not at all."""
    middle = card.corners.mean(axis=0) * (1, 0, 1)
    offsets = card.corners - middle
    return Decal(middle + np.outer(offsets @ camera.right, camera.front) + np.outer(offsets[:, 1], UP), card.rgba)
