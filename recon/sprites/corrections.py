"""What the user says of single pictures: where joints are, and which pixels are body or shadow."""

from dataclasses import replace

import numpy as np

from recon.base.arrays import Array
from recon.base.errors import ReconError, suggest
from recon.geometry.masks import cut_out
from recon.settings.values import Correction
from recon.sprites.clips import UNKNOWN, SpriteClip
from recon.sprites.pictures import BODY_MARK, SHADOW_MARK, Picture
from recon.sprites.sprite_set import SpriteSet

_HALF = 127


def corrected_picture(sprites: SpriteSet, correction: Correction) -> tuple[SpriteClip, str]:
    """The clip and the direction that it is about."""
    clips, mend = {clip.name: clip for clip in sprites.clips}, "mend or remove that correction"
    if correction.clip not in clips:
        raise ReconError(
            f"{sprites.source}: has no clip '{correction.clip}' to correct; {suggest(correction.clip, clips)}"
        )
    clip = clips[correction.clip]
    if correction.frame >= len(clip.frames):
        raise ReconError(f"{sprites.source}: clip '{clip.name}' has no frame {correction.frame}; {mend}")
    frame = clip.frames[correction.frame]
    direction = next(iter(frame)) if len(frame) == 1 else correction.direction or UNKNOWN
    if direction not in frame:
        raise ReconError(
            f"{sprites.source}: frame {correction.frame} of clip '{clip.name}' is drawn from {', '.join(frame)}; "
            "give its correction one of those as its direction"
        )
    return clip, direction


def with_marks(sprites: SpriteSet, tiles: Picture | None) -> SpriteSet:
    """`tiles` has a column of pictures of the canvas, in which white marks body, and red marks shadow."""
    frames = {clip: [dict(frame) for frame in clip.frames] for clip in sprites.clips}
    for correction in sprites.settings.corrections or ():
        clip, direction = corrected_picture(sprites, correction)
        if correction.tile is not None:
            cel = frames[clip][correction.frame][direction]
            marks = cut_out(_tile(sprites, tiles, correction.tile), *cel.corner, *cel.picture.size)
            frames[clip][correction.frame][direction] = replace(cel, picture=replace(cel.picture, marks=marks))
    return replace(sprites, clips=tuple(replace(clip, frames=tuple(own)) for clip, own in frames.items()))


def _tile(sprites: SpriteSet, tiles: Picture | None, number: int) -> Array:
    width, height = sprites.canvas
    if tiles is None:
        raise ReconError(f'{sprites.source}: a correction has a tile, but no picture holds it; add marks = "FILE"')
    if tiles.size[0] != width or tiles.size[1] % height or tiles.size[1] <= number * height:
        raise ReconError(
            f"{tiles.source}: has no tile {number} of {width} x {height} px, the size of this character's pictures; "
            "put back the picture that was saved with these settings, or remove that correction"
        )
    red, green, _, alpha = np.moveaxis(tiles.rgba[number * height :][:height] > _HALF, 2, 0)
    marks: Array = (np.where(green, BODY_MARK, SHADOW_MARK) * (red & alpha)).astype(np.int8)
    return marks
