"""Drawing a GLB's textured meshes, see-through ones too, and holding that against the 2D picture."""

import io
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

import numpy as np
from PIL import Image

from recon.base.arrays import Array
from recon.checking.animation import Animation
from recon.checking.check import Check, judged
from recon.geometry.camera import Camera
from recon.geometry.raster import rasterize, texels
from recon.sprites.tiles import over

_MOST_APART = 12.0  # of 255: the mean difference from which a model is not the game's
_BAND = 512  # rows that are drawn at once
_SAME_DEPTH = 0.01  # px


@dataclass(frozen=True, eq=False)
class Drawn:
    """A primitive, from the game's camera, with its origin at pixel (0, 0)."""

    corners: Array
    uv: Array
    texture: Array


@dataclass(frozen=True, eq=False)
class Comparison:
    flat: Array  # RGBA: as the game draws it
    solid: Array  # and the file
    advice: str  # if they differ

    @property
    def difference(self) -> float:
        """The mean, of 255, over all that either shows. Both lie on black."""
        total = count = 0.0
        for top in range(0, len(self.flat), _BAND):
            one, other = (own[top : top + _BAND].astype(np.float32) for own in (self.flat, self.solid))
            total += float(np.abs(one[..., :3] * one[..., 3:] - other[..., :3] * other[..., 3:]).sum(dtype=float)) / 255
            count += 3 * np.count_nonzero(one[..., 3] + other[..., 3])
        return total / max(count, 1)

    @property
    def check(self) -> Check:
        apart = self.difference
        figure = f"from the game's camera it differs from the 2D art by a mean of {apart:.1f} in 255"
        return judged("picture", "The model gives the game's picture", apart <= _MOST_APART, figure, self.advice)


def primitives_of(
    file: Animation, camera: Camera, scale: Array | float, nodes: Sequence[int]
) -> dict[int, list[Drawn]]:
    """By mesh, of those that the nodes have. `scale` is the px to one of the file's units."""

    @cache
    def texture(material: int) -> Array:
        number = file.tree["materials"][material]["pbrMetallicRoughness"]["baseColorTexture"]["index"]
        view = file.tree["images"][file.tree["textures"][number]["source"]]["bufferView"]
        return np.array(Image.open(io.BytesIO(file.bytes_of(view))))

    def drawn(primitive: dict[str, Any]) -> Drawn:
        faces = file.read(primitive["indices"]).reshape(-1, 3)
        places, uv = (file.read(primitive["attributes"][name])[faces] for name in ("POSITION", "TEXCOORD_0"))
        return Drawn(camera.project(places * scale), uv, texture(primitive["material"]))

    used = {file.tree["nodes"][node].get("mesh") for node in nodes} - {None}
    return {mesh: [drawn(own) for own in file.tree["meshes"][mesh]["primitives"]] for mesh in used}


def draw(drawn: Drawn, shift: Array, canvas: Array, depths: Array) -> None:
    corners = drawn.corners + shift
    left, top = np.maximum(np.floor(corners[..., :2].min(axis=(0, 1))), 0).astype(int).tolist()
    right, bottom = np.maximum(np.ceil(corners[..., :2].max(axis=(0, 1))), 0).astype(int).tolist()
    known = depths[top:bottom, left:right]
    raster = rasterize(corners - (left, top, 0), known.shape)
    rgba = np.zeros((*known.shape, 4), np.uint8)
    rgba[..., 3] = 255
    rgba[raster.faces >= 0, : drawn.texture.shape[2]] = texels(drawn.texture, raster.blend(drawn.uv))
    is_nearest = (raster.faces >= 0) & (raster.depths > known - _SAME_DEPTH)
    if drawn.texture.shape[2] == 3:
        known[is_nearest], canvas[top:bottom, left:right][is_nearest] = raster.depths[is_nearest], rgba[is_nearest]
    else:
        over(canvas, rgba * is_nearest[..., None], left, top)
