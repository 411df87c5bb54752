"""The job that builds a character: first the frame at rest, and then its clips."""

import contextlib
from dataclasses import replace

from recon.asset.asset import Asset
from recon.base.errors import ReconError
from recon.export.table import holds_clips
from recon.pipeline.flipbook import flipbook_steps, looks_in
from recon.pipeline.shaping import shows_depth
from recon.pipeline.still import still_steps
from recon.settings.effects import refuse_clashing_options
from recon.settings.options import DEFAULT, STATED
from recon.sprites.clips import SpriteClip
from recon.sprites.sprite_set import SpriteSet
from recon.tasks.task import Steps

_SKINNED_PASSES = 3  # over the frames, that take about as long each: one to carve, and two to search for poses


def asset_steps(sprites: SpriteSet, *, animated: bool = True) -> Steps[Asset]:
    """The character with every clip that its options ask for; or, unless `animated`, with none of the sprites'."""
    refuse_clashing_options(sprites.settings, sprites.source)
    _refuse_options_for_other_views(sprites)
    if sprites.settings.animation != "skinned" and any(own.joints for own in sprites.settings.corrections or ()):
        warning = "ignored the joints in its corrections, which are for --animation skinned"
        sprites = replace(sprites, warnings=(*sprites.warnings, warning))
    if sprites.wardrobe is not None and animated:
        if sprites.settings.animation != "skinned" or not wanted_clips(sprites):
            raise ReconError(
                f"{sprites.source}: --parts needs --animation skinned and several frames; "
                "for one mesh, drop --parts and choose its --layers"
            )
        from recon.pipeline.dressing import dressed_steps  # Other builds need not wait for this import.

        return (yield from dressed_steps(sprites, wanted_clips(sprites)))
    sprites = sprites.dressed()
    clips = wanted_clips(sprites) if animated else []
    if animated and sprites.settings.animation == "skinned":
        if clips:
            from recon.pipeline.skinned import skinned_steps  # Other builds need not wait for this import.

            return (yield from skinned_steps(sprites, clips))
        if not sprites.settings.rig:
            raise ReconError(
                f"{sprites.source}: gives one frame, which has no motion for --animation skinned to recover; "
                "pass --rig for a skeleton with invented clips"
            )
    still = yield from still_steps(sprites, *sprites.selection())
    if not clips or still.asset.skeleton is not None:
        return still.asset
    return (yield from flipbook_steps(sprites, still, clips))


def _refuse_options_for_other_views(sprites: SpriteSet) -> None:
    settings, is_carved = sprites.settings, shows_depth(sprites.directions)
    for name in ("facing", "joints", "back") if is_carved else ("delight",):
        if getattr(settings, name) and settings.origin(name) == STATED:
            need = "applies to a single view only" if is_carved else "needs several directions to find the light"
            raise ReconError(f"{sprites.source}: --{name} {need}; drop it")


def wanted_clips(sprites: SpriteSet) -> list[SpriteClip]:
    """The clips to deliver; none for a still."""
    settings = sprites.settings
    clips = sprites.chosen_clips
    is_still = settings.origin("frame") != DEFAULT or sum(len(clip.frames) for clip in clips) < 2
    return [] if is_still else clips


def frame_count(sprites: SpriteSet) -> int:
    """About how many frames' worth of work `asset_steps` does."""
    settings = sprites.settings
    with contextlib.suppress(ReconError):
        if holds_clips(settings.format) and (settings.animation == "skinned" or not settings.rig):
            passes = _SKINNED_PASSES if settings.animation == "skinned" else 1
            layers = len(sprites.wardrobe.chosen) if sprites.wardrobe else 0
            return passes * len(set(looks_in(wanted_clips(sprites)).values())) + layers or 1
    return 1
