"""Whether each layer's part in a file is sound, and lies where that layer's pictures have it."""

from collections.abc import Callable
from functools import cache

import numpy as np

from recon.asset.asset import Asset
from recon.asset.naming import layer_node
from recon.base.arrays import Array
from recon.checking.animation import Animation, moments_of
from recon.checking.check import Check, judged
from recon.finish.surface.soundness import examine
from recon.geometry.masks import cut_out, grown
from recon.geometry.raster import rasterize
from recon.observe.view import Matte
from recon.sprites.clips import Cel
from recon.sprites.layers import Layer
from recon.sprites.sprite_set import SpriteSet

_LEAST_NEAR = {False: 0.75, True: 0.6}  # in the worst clip, by whether the views are known to disagree
_SOLID, _FAINT = 200, 24  # alpha: from which a pixel must be covered, and from which it may be
_THREAD = 0.5  # px from a pixel's centre within which a part covers it, since a blade may pass between centres


def check_wardrobe(sprites: SpriteSet, asset: Asset, file: Animation) -> list[Check]:
    """A check for each chosen layer, worn or not."""
    assert sprites.wardrobe is not None
    nodes = {node["name"]: number for number, node in enumerate(file.tree["nodes"]) if "skin" in node}
    hidden_by = cache(lambda cel: grown(_masks_of(cel, sprites.canvas, asset.reference.matte)[0]))
    checks = []
    for layer in sprites.wardrobe.only(sprites.wardrobe.chosen).layers:
        advice = "Check that its frames match the body's. If it is held, its name or slot must say so, such as 'sword'."
        passed, figure = False, f"the file has no part '{layer.name}'"
        if (node := nodes.get(layer_node(layer.name))) is not None:
            shares = _shares_near(sprites, asset, layer, file, node, hidden_by)
            faults = examine(file.stored(node)).faults
            worst = min(shares, key=shares.__getitem__)
            figure = (
                f"{shares[worst]:.1%} of '{layer.name}' is within a pixel of its pictures in its worst clip, '{worst}'"
            )
            figure += "".join(f", and it has {fault}" for fault in faults)
            passed = shares[worst] >= _LEAST_NEAR[asset.shape.is_drawn] and not faults
        checks.append(judged(f"part:{layer.name}", f"Part {layer.name}", passed, figure, advice))
    return checks


def _masks_of(cel: Cel | None, canvas: tuple[int, int], shadow: Matte) -> tuple[Array, Array]:
    """On the canvas: the pixels that must be covered, and those that may be."""
    if cel is None:
        return np.zeros(canvas[::-1], bool), np.zeros(canvas[::-1], bool)
    rgba = cel.picture.made_opaque().rgba
    is_shadow = (rgba[..., :3] == shadow.shadow_colour).all(axis=2) & (shadow.kind == "opaque")
    window = -cel.corner[0], -cel.corner[1], *canvas
    return cut_out((rgba[..., 3] >= _SOLID) & ~is_shadow, *window), cut_out(rgba[..., 3] >= _FAINT, *window)


def _shares_near(
    sprites: SpriteSet, asset: Asset, layer: Layer, file: Animation, node: int, hidden_by: Callable[[Cel | None], Array]
) -> dict[str, float]:
    """By clip. What the part has behind the figure or under the ground counts neither way."""
    found = {}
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
                (solid, faint), shown = _masks_of(own, sprites.canvas, asset.reference.matte), drawn & ~hidden_by(body)
                near += int(np.count_nonzero(solid & grown(drawn)) + np.count_nonzero(shown & grown(faint)))
                counted += int(np.count_nonzero(solid) + np.count_nonzero(shown))
        if counted:
            found[clip.name] = near / counted
    return found or {sprites.idle_clip.name: 0.0}
