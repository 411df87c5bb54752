"""Options that cannot apply to these sprites."""

from dataclasses import replace

from recon.asset.asset import Asset
from recon.base.errors import ReconError
from recon.base.questions import flag_of
from recon.pipeline.shaping import shows_depth
from recon.settings.effects import refuse_clashing_options
from recon.settings.options import STATED, Settings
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


def refuse_unmet_options(asset: Asset, settings: Settings) -> None:
    """Flags that turn out to have nothing to act on."""
    kind = asset.skeleton.kind if asset.skeleton else None
    needs = {
        "bone_names": (settings.bone_names == "mixamo" and kind != "humanoid", "a person's skeleton"),
        "root_motion": (settings.root_motion and kind is None, "a skeleton"),
    }
    for name, (is_unmet, need) in needs.items():
        if is_unmet and settings.origin(name) == STATED and not asset.faults:
            mend = "--type humanoid" if kind else "--animation skinned"
            raise ReconError(f"{asset.source}: {flag_of(name, True)[0]} needs {need}; pass {mend}, or drop it")
