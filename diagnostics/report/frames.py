"""Every picture of a character, for the page's player and its corrections."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from diagnostics.report.pictures import BODY, SHADOW, data_url
from recon.asset.asset import Asset
from recon.base.arrays import Array, rounded
from recon.geometry.masks import cut_out
from recon.observe import target
from recon.observe.target import TargetView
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
        placing, clips = self.asset.placing, {}
        for clip in self.sprites.clips:
            seen = [self._views(clip.name, frame) for frame in range(len(clip.frames))]
            cels = [[own.get(label) or own.get(UNKNOWN) for label in self._labels] for own in clip.frames]
            clips[clip.name] = {
                "frames": len(clip.frames),
                "picture": data_url(np.hstack([np.vstack([self._tile(cel) for cel in own]) for own in cels])),
                "masks": data_url(np.hstack([np.vstack([self._mask(view) for view in own]) for own in seen])),
                "pivots": [[view and self.sprites.window.outside(view.camera.pivot) for view in own] for own in seen],
            }
        views = [
            {
                "label": view.matte.label,
                "direction": view.direction,
                "turn": view.camera.turn,
                "pivot": rounded(view.camera.pivot),
                "isMirrored": view.matte.picture.mirrored,
            }
            for view in self.asset.own_views
        ]
        rest = {"clip": placing.clip, "frame": placing.frame, "label": self.asset.reference.matte.label}
        return {"clips": clips, "views": views, "box": self.box, "rest": rest}

    @property
    def _labels(self) -> list[str]:
        return [view.matte.label for view in self.asset.own_views]

    def _views(self, clip: str, frame: int) -> list[TargetView | None]:
        """None for each picture that the model was not built from."""
        found = self.asset.targets.get((clip, frame))
        by_label = {view.label: view for view in found.views} if found else {}
        return [by_label.get(label) for label in self._labels]

    def _mask(self, view: TargetView | None) -> Array:
        """What was taken for body and for shadow."""
        (left, top, width, height), window = self.box, self.sprites.window
        tile = np.zeros((height, width, 4), np.uint8)
        if view is not None:
            bits = cut_out(
                view.bits, left - window.left - view.corner[0], top - window.top - view.corner[1], width, height
            )
            tile[(bits & target.SHOWN > 0) & (bits & target.SHADOWY > 0)] = (*SHADOW, 255)
            tile[bits & target.BODY > 0] = (*BODY, 255)
        return tile

    def _tile(self, cel: Cel | None) -> Array:
        left, top, width, height = self.box
        if cel is None:
            return np.zeros((height, width, 4), np.uint8)
        rgba = cut_out(cel.picture.rgba, left - cel.corner[0], top - cel.corner[1], width, height)
        return self.asset.swap(rgba) if self.asset.swap else rgba
