"""Options that cannot apply to these sprites."""

from dataclasses import replace

from recon.base.errors import ReconError
from recon.pipeline.shaping import shows_depth
from recon.settings.effects import refuse_clashing_options
from recon.settings.options import STATED
from recon.sprites.sprite_set import SpriteSet


def vetted(sprites: SpriteSet) -> SpriteSet:
    """Raises ReconError for a flag that would do nothing. A settings file's corrections only get a warning."""
    settings, is_carved = sprites.settings, shows_depth(sprites.directions)
    refuse_clashing_options(settings, sprites.source)
    for name in ("facing", "joints", "back") if is_carved else ("delight",):
        if getattr(settings, name) and settings.origin(name) == STATED:
            need = "applies to a single view only" if is_carved else "needs several directions to find the light"
            raise ReconError(f"{sprites.source}: --{name} {need}; drop it")
    if settings.animation == "flipbook" and has_pins(sprites):
        warning = "ignored the joints in its corrections, which are for --animation skinned"
        return replace(sprites, warnings=(*sprites.warnings, warning))
    return sprites


def has_pins(sprites: SpriteSet) -> bool:
    return any(correction.joints for correction in sprites.settings.corrections or ())
