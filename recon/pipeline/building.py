"""The whole of a build.

    observe    each picture is taken apart into body and shadow                          shaping.py
    calibrate  the idle clip gives the cameras, for every frame                          shaping.py
    start      a frame's hull, likeliest body or body plan                               shaping.py
    fit        the figure is drawn, and changed until the drawings are the sprites       fitting.py
    finish     its mesh is made of quads, unwrapped and painted                          finishing.py
    ground     one slide stands the idle frame, and so all others, on the ground         still.py

That makes a still. A skinned character starts from the idle frame's still, searches each frame's pose, and is then
fitted to all of them and finished. Layers are dressed on that. A flipbook finishes that figure in each pose, after a
last fit to that frame; where no one figure explains the frames, each is a still.
"""

import contextlib
from dataclasses import replace

from recon.asset.asset import Asset
from recon.asset.repainting import repainted
from recon.base.errors import ReconError
from recon.export.table import holds_clips
from recon.fit.frames import STAGES
from recon.pipeline.flipbook import flipbook_steps, looks_in
from recon.pipeline.refusing import has_pins, refuse_unmet_options, vetted
from recon.pipeline.still import still_steps
from recon.readers.loading import with_paintings
from recon.settings.options import DEFAULT
from recon.sprites.clips import SpriteClip
from recon.sprites.sprite_set import SpriteSet
from recon.tasks.task import Steps

# Over the frames, each about as long: one to carve, two to search for poses, one to paint. The fit's stages add more.
_SKINNED_PASSES = 4


def asset_steps(sprites: SpriteSet, *, animated: bool = True) -> Steps[Asset]:
    """The character with every clip that its options ask for; or, unless `animated`, with none of the sprites'."""
    sprites = with_paintings(vetted(sprites))
    asset = yield from _built(sprites, wanted_clips(sprites) if animated else [], animated=animated)
    if animated:
        refuse_unmet_options(asset, sprites.settings)
    return repainted(asset, sprites.textures)


def _built(sprites: SpriteSet, clips: list[SpriteClip], *, animated: bool) -> Steps[Asset]:
    animation = animation_of(sprites)
    if sprites.wardrobe is not None and animated:
        if animation != "skinned" or not clips:
            raise ReconError(
                f"{sprites.source}: --parts needs several frames, and no --animation flipbook; "
                "for one mesh, drop --parts and choose its --layers"
            )
        from recon.pipeline.dressing import dressed_steps  # Other builds need not wait for this import.

        return (yield from dressed_steps(sprites, clips))
    sprites = sprites.dressed()
    if not (clips := wanted_clips(sprites) if animated else []):
        if animated and animation == "skinned":  # One frame has no motion to recover, so its clips are invented.
            sprites = replace(sprites, settings=replace(sprites.settings, rig=True))
        return (yield from still_steps(sprites, *sprites.selection())).asset
    from recon.pipeline.dropping import dropped_steps  # Likewise.
    from recon.pipeline.skinned import idle_steps, posed_steps, skinned_steps

    if animation != "flipbook":
        if (asset := (yield from dropped_steps(sprites, clips))) is not None:
            return asset
        asset, doubt = yield from skinned_steps(sprites, clips, must=animation == "skinned")
        if asset is not None:
            return asset
        sprites = replace(sprites, findings={**sprites.findings, "animation": doubt})
    still = yield from still_steps(sprites, *sprites.selection())
    if still.asset.skeleton is not None:
        return still.asset
    posed = (yield from posed_steps(sprites, (yield from idle_steps(sprites)))) if animation == "flipbook" else {}
    return (yield from flipbook_steps(sprites, still, clips, posed))


def animation_of(sprites: SpriteSet) -> str:
    """The option, but "auto" only where the other options leave it open. Only a GLB holds bones."""
    settings = sprites.settings
    if settings.animation != "auto":
        return settings.animation
    if sprites.wardrobe is not None or (has_pins(sprites) and wanted_clips(sprites)):
        return "skinned"
    return "flipbook" if settings.rig or "glb" not in settings.format else "auto"


def wanted_clips(sprites: SpriteSet) -> list[SpriteClip]:
    """The clips to deliver; none for a still."""
    clips = sprites.chosen_clips
    is_still = sprites.settings.origin("frame") != DEFAULT or sum(len(clip.frames) for clip in clips) < 2
    return [] if is_still else clips


def frame_count(sprites: SpriteSet) -> int:
    """About how many frames' worth of work `asset_steps` does."""
    settings = sprites.settings
    with contextlib.suppress(ReconError):
        is_skinned, clips = animation_of(sprites) != "flipbook", wanted_clips(sprites)
        if clips and holds_clips(settings.format) and (is_skinned or not settings.rig):
            frames = len(set(looks_in(sprites.studied_clips if is_skinned else clips).values()))
            layers = len(sprites.wardrobe.chosen) if sprites.wardrobe else 0
            passes = _SKINNED_PASSES + len(STAGES.get(settings.quality, ()))
            return (passes if is_skinned else 1) * frames + layers
    return 1
