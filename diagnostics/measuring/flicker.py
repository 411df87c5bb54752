"""How much a flipbook changes from frame to frame where its sprites do not."""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import pairwise

import numpy as np
from scipy import ndimage

from recon.asset.asset import Asset
from recon.asset.part import Part
from recon.base.arrays import Array
from recon.figure.clip import NOTHING
from recon.geometry.raster import rasterize, texels
from recon.observe.view import View
from recon.sprites.clips import Cel, on_canvas
from recon.sprites.sprite_set import SpriteSet

_SAME = 12  # colour levels by which a pixel may change and count as still
_FEWEST = 50  # pixels


@dataclass(frozen=True)
class Flicker:
    """Means over the pixels that stay still, with all their neighbours, from one frame to the next."""

    pixels: int
    depth: float  # px
    colour: float  # levels of 255


def measure_flicker(asset: Asset, sprites: SpriteSet) -> dict[str, Flicker]:
    """By clip, seen from every direction. A clip in which too little stays still is left out."""
    clips, found = {clip.name: clip for clip in sprites.clips}, {}
    for flip in () if asset.is_tracked else asset.sprite_clips:  # One mesh has nothing to flicker between.
        steps, sums = sorted(set(zip(flip.frames, flip.parts, strict=True))), np.zeros(3)
        for view in asset.own_views:
            frames = (
                (_sprite(sprites, clips[flip.name].frames[frame], view), *_drawn(asset, asset.parts[part], view))
                for frame, part in steps
                if part != NOTHING
            )
            for (sprite, depth, colour), (next_sprite, next_depth, next_colour) in pairwise(frames):
                still = ndimage.binary_erosion((np.abs(sprite - next_sprite) <= _SAME).all(axis=2), np.ones((3, 3)))
                still &= np.isfinite(depth) & np.isfinite(next_depth) & (sprite[..., 3] > 0)
                sums += (
                    still.sum(),
                    np.abs(depth[still] - next_depth[still]).sum(),
                    np.abs(colour - next_colour)[still].sum() / 3,
                )
        if sums[0] >= _FEWEST:
            found[flip.name] = Flicker(int(sums[0]), round(sums[1] / sums[0], 2), round(sums[2] / sums[0], 2))
    return found


def _sprite(sprites: SpriteSet, cels: Mapping[str, Cel], view: View) -> Array:
    picture = on_canvas(cels, sprites.canvas).get(view.matte.label)
    return np.zeros((*sprites.canvas[::-1], 4), np.int16) if picture is None else picture.rgba.astype(np.int16)


def _drawn(asset: Asset, part: Part, view: View) -> tuple[Array, Array]:
    """Depths and colours, as the view's camera saw the part before ground contact."""
    corners = view.camera.project(part.mesh.vertices - asset.placing.contact.translation)[part.mesh.faces]
    raster = rasterize(corners, view.matte.body.shape)
    colours = np.zeros((*raster.faces.shape, 3), np.int16)
    colours[raster.faces >= 0] = texels(part.paint.atlas, raster.blend(part.paint.uv))
    return raster.depths, colours
