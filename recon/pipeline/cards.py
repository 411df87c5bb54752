"""Fire, glows and spells, which are no solids, as cards."""

import numpy as np

from recon.asset.cards import Cards
from recon.base.arrays import Array
from recon.base.errors import ReconError
from recon.base.findings import Finding
from recon.figure.clip import NOTHING, Clip
from recon.geometry.camera import UP, Camera
from recon.geometry.compass import turn_of
from recon.geometry.ground import LOWEST_ELEVATION
from recon.geometry.masks import bounds
from recon.observe.cards import card_of, crossed
from recon.observe.decal import Decal
from recon.observe.glow import why_an_effect
from recon.pipeline.flipbook import look_of
from recon.settings.options import DEFAULT, ESTIMATED
from recon.sprites.clips import on_canvas
from recon.sprites.sprite_set import SpriteSet

EFFECT = "effect"
_OF_SOLIDS = ("form", "rig", "parts", "lods", "joints", "back", "texture", "uv_guide", "outline", "delight", "swaps")
_TURNING = 4  # directions, from which they are sides of it. Games keep variants of an effect under fewer.
_VISIBLE = 32  # alpha
_LYING = 0.25  # by which a thing on the ground may differ from a circle round the pivot, as a share of that
_ABOVE = 0.1  # px over the ground


def effect_finding(sprites: SpriteSet) -> Finding | None:
    """If it is to be cards. Only a lone clip is taken for an effect unasked, and only for a GLB."""
    settings = sprites.settings
    asked = [name for name in _OF_SOLIDS if getattr(settings, name) and settings.origin(name) != ESTIMATED]
    asked += ["format"] * (settings.format != ("glb",)) + ["style"] * (settings.style != "smooth")
    if settings.type == EFFECT:
        if asked:
            raise ReconError(
                f"{sprites.source}: an effect is cards in a GLB, so '{asked[0]}' has no say; drop it, or --type"
            )
        return Finding(EFFECT, settings.origin("type"))
    is_open = (
        settings.origin("type") in (DEFAULT, ESTIMATED)
        and settings.animation == "auto"
        and not asked
        and len(sprites.clips) == 1
    )
    if is_open and (why := why_an_effect(sprites.clips[0])):
        return Finding(EFFECT, ESTIMATED, f"{why}, so it is built as cards; --type prop makes it a solid")
    return None


def cards_of(sprites: SpriteSet, found: Finding) -> Cards:
    """What is drawn from all round is a missile, and is taken from its side, so that it flies along +Z."""
    settings, warnings = sprites.settings.in_force(sprites.enlargement), list(sprites.warnings)
    way, turn = sprites.directions[0], 0.0
    if len(sprites.directions) >= _TURNING:
        way = min(sprites.directions, key=lambda name: abs(turn_of(name) - 90))
        turn = turn_of(way)
    elif len(sprites.directions) > 1:
        warnings.append(f"its {len(sprites.directions)} directions were taken for variants, and only {way} was built")
    clips, (at_rest, first) = sprites.chosen_clips, sprites.selection()
    frames = [
        at_rest.frames[first],
        *(cels for clip in clips for cels in clip.frames if settings.origin("frame") == DEFAULT),
    ]
    shown = {look_of(cels): on_canvas(cels, sprites.canvas)[way].rgba for cels in frames if way in cels}
    shown = {look: sprites.swap(rgba) if sprites.swap else rgba for look, rgba in shown.items() if rgba[..., 3].any()}
    if not shown:
        raise ReconError(f"{sprites.source}: shows nothing there from {way}; choose another --clip or --frame")
    alpha = np.max([rgba[..., 3] for rgba in shown.values()], axis=0)
    left, top, right, bottom = bounds(alpha >= min(_VISIBLE, alpha.max()))
    camera = Camera(turn, settings.elevation, settings.pivot or ((left + right) / 2, float(bottom)))
    radii = np.array([right - left, bottom - top]) / 2
    is_round = abs(radii[1] / radii[0] - camera.toward[1]) < _LYING * max(camera.toward[1], 0.5)
    is_lying = is_round and not turn and abs(top + radii[1] - camera.pivot[1]) < 2 * _LYING * radii[1]
    looks = tuple(_look(rgba, camera, bottom, is_lying=is_lying) for rgba in shown.values())
    numbers = {look: number for number, look in enumerate(shown)}
    played = [
        Clip.of(clip, [numbers.get(look_of(cels), NOTHING) for cels in clip.frames], settings.fps)
        for clip in clips
        if len(frames) > 2
    ]
    findings = {"type": found, "cards": Finding("lying" if is_lying else "upright", ESTIMATED)}
    return Cards(
        sprites.name,
        sprites.source,
        settings,
        camera,
        tuple(shown.values()),
        looks,
        tuple(played),
        findings,
        tuple(warnings),
    )


def _look(rgba: Array, camera: Camera, bottom: float, *, is_lying: bool) -> tuple[Decal, ...]:
    """What reaches down to the row `bottom`, below the pivot, stands so much nearer."""
    if is_lying and camera.elevation >= LOWEST_ELEVATION:
        return tuple(filter(None, [card_of(rgba, camera, _ABOVE, UP)]))
    nearer = max(bottom - camera.pivot[1], 0) / camera.toward[1] if camera.elevation >= LOWEST_ELEVATION else 0.0
    card = card_of(rgba, camera, nearer)
    return (card, crossed(card, camera)) if card else ()
