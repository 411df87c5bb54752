"""What a build guessed, as the options that would state it."""

from recon.asset.asset import Asset
from recon.settings.options import DEFAULT, ESTIMATED
from recon.sprites.sprite_set import SpriteSet

GRID = ("cell", "margin", "spacing", "directions", "directions_in")
LAYOUT = (*GRID, "clips", "characters")


def guessed_options(built: Asset, sprites: SpriteSet, names: tuple[str, ...]) -> dict[str, object]:
    """Those of the options `names` that were estimated or assumed."""
    options = {
        name: found.value
        for name, found in built.findings.items()
        if name in names and found.origin in (ESTIMATED, DEFAULT)
    }
    if (
        sprites.settings.mirror and "directions" in options
    ):  # Stated directions are mirrored only if that is stated too.
        options["mirror"] = True
    return options
