"""Whether each layer's part in a file is sound, and lies where that layer's pictures have it."""

import numpy as np

from recon.asset.asset import Asset
from recon.asset.naming import layer_node
from recon.base.arrays import Array
from recon.checking.animation import Animation, moments_of
from recon.checking.check import Check, judged
from recon.finish.surface.soundness import examine
from recon.geometry.masks import grown
from recon.geometry.raster import rasterize
from recon.sprites.clips import Cel, on_canvas
from recon.sprites.layers import Layer
from recon.sprites.sprite_set import SpriteSet

_LEAST_NEAR = {False: 0.75, True: 0.6}  # in the worst clip, by whether the views are known to disagree
_SOLID, _FAINT = 200, 24  # alpha: from which a pixel must be covered, and from which it may be
_THREAD = 0.5  # px from a pixel's centre within which a part covers it, since a blade may pass between centres


def check_wardrobe(sprites: SpriteSet, asset: Asset, file: Animation) -> list[Check]:
    """A check for each chosen layer, worn or not."""
    assert sprites.wardrobe is not None
    nodes = {node["name"]: number for number, node in enumerate(file.tree["nodes"]) if "skin" in node}
    checks = []
    for layer in sprites.wardrobe.only(sprites.wardrobe.chosen).layers:
        advice = "Check that its frames match the body's. If it is held, its name or slot must say so, such as 'sword'."
        passed, figure = False, f"the file has no part '{layer.name}'"
        if (node := nodes.get(layer_node(layer.name))) is not None:
            shares, faults = _shares_near(sprites, asset, layer, file, node), examine(file.stored(node)).faults
            worst = min(shares, key=shares.__getitem__)
            figure = (
                f"{shares[worst]:.1%} of '{layer.name}' is within a pixel of its pictures in its worst clip, '{worst}'"
            )
            figure += "".join(f", and it has {fault}" for fault in faults)
            passed = shares[worst] >= _LEAST_NEAR[asset.shape.is_drawn] and not faults
        checks.append(judged(f"part:{layer.name}", f"Part {layer.name}", passed, figure, advice))
    return checks


def _shares_near(sprites: SpriteSet, asset: Asset, layer: Layer, file: Animation, node: int) -> dict[str, float]:
    """By clip. What the part has behind the figure or under the ground counts neither way."""
    found, shadow = {}, asset.reference.matte

    def pixels(cel: Cel | None, least: int) -> Array:
        if cel is None:
            return np.zeros(sprites.canvas[::-1], bool)
        rgba = on_canvas({"": cel}, sprites.canvas)[""].made_opaque().rgba
        is_shadow = (rgba[..., :3] == shadow.shadow_colour).all(axis=2) & (shadow.kind == "opaque") & (least == _SOLID)
        shown: Array = (rgba[..., 3] >= least) & ~is_shadow
        return shown

    for clip in (clip for clip in sprites.clips if clip.name in asset.clip_facts):
        near, counted, frames = 0, 0, layer.frames_like(clip)
        for frame in range(len(frames)):
            if all(cel.picture.is_empty for cel in frames[frame].values()):
                continue
            corners = file.corners(node, moments_of(asset, clip.name, frame)[-1]) * asset.placing.scale
            corners = corners[corners[..., 1].max(axis=1) > 0] - asset.placing.contact.translation
            for view in (view for view in asset.own_views if view.weight == 1):
                own, body = (cels.get(view.matte.label) for cels in (frames[frame], clip.frames[frame]))
                drawn = rasterize(view.camera.project(corners), sprites.canvas[::-1], _THREAD).faces >= 0
                solid, shown = pixels(own, _SOLID), drawn & ~grown(pixels(body, _SOLID))
                near += int((solid & grown(drawn)).sum() + (shown & grown(pixels(own, _FAINT))).sum())
                counted += int(solid.sum() + shown.sum())
        if counted:
            found[clip.name] = near / counted
    return found or {sprites.idle_clip.name: 0.0}
