"""Every picture of a character, for the page's player and its corrections."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from diagnostics.report.pictures import BODY, SHADOW, data_url
from recon.asset.asset import Asset
from recon.base.arrays import Array
from recon.geometry.masks import cut_out
from recon.sprites.clips import UNKNOWN, Cel
from recon.sprites.sprite_set import SpriteSet
from recon.sprites.window import box_of


@dataclass(frozen=True, eq=False)
class Frames:
    """Pictures are cut to one box, and laid out with a row for each view."""

    asset: Asset
    sprites: SpriteSet
    box: tuple[int, int, int, int]  # on the canvas: left, top, width and height

    @classmethod
    def of(cls, asset: Asset, sprites: SpriteSet) -> "Frames":
        cels = [cel for clip in sprites.clips for frame in clip.frames for cel in frame.values()]
        left, top, right, bottom = box_of(cels).tolist()
        return cls(asset, sprites, (left, top, right - left, bottom - top))

    @property
    def facts(self) -> dict[str, Any]:
        labels, placing = [view.matte.label for view in self.asset.own_views], self.asset.placing
        clips = {}
        for clip in self.sprites.clips:
            columns = [
                np.vstack([self._tile(cels.get(name) or cels.get(UNKNOWN)) for name in labels]) for cels in clip.frames
            ]
            clips[clip.name] = {"picture": data_url(np.hstack(columns)), "frames": len(clip.frames)}
        rest = {"clip": placing.clip, "frame": placing.frame, "label": self.asset.reference.matte.label}
        return {"clips": clips, "labels": labels, "box": self.box, "rest": rest}

    @property
    def masks(self) -> str:
        """What was taken for body and for shadow in the frame at rest."""
        tiles = []
        for view in self.asset.own_views:
            tile = np.zeros((*self.box[:1:-1], 4), np.uint8)
            tile[cut_out(view.matte.shadow, *self.box) > 0.1] = (*SHADOW, 255)
            tile[cut_out(view.matte.body, *self.box)] = (*BODY, 255)
            tiles.append(tile)
        return data_url(np.vstack(tiles))

    def _tile(self, cel: Cel | None) -> Array:
        left, top, width, height = self.box
        if cel is None:
            return np.zeros((height, width, 4), np.uint8)
        rgba = cut_out(cel.picture.rgba, left - cel.corner[0], top - cel.corner[1], width, height)
        return self.asset.swap(rgba) if self.asset.swap else rgba
