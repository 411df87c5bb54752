"""A Flare hero: equipment layers, stacked in the order that the game gives for each direction."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np

from recon.base.arrays import frozen_copy
from recon.base.errors import ReconError, suggest
from recon.base.findings import Finding
from recon.readers.flare import MAP_LETTERS, ON_SCREEN, read_flare
from recon.readers.flare_text import Line, read_lines
from recon.settings.options import Settings
from recon.sprites import limits
from recon.sprites.assembly import Reading
from recon.sprites.pictures import Picture
from recon.sprites.sprite_set import Cel

_SLOT_WORDS = {
    "feet": "feet|boots|sandals|shoes",
    "legs": "legs|greaves|pants|skirt|cuisses|trousers",
    "hands": "hands|gloves|gauntlets|sleeves",
    "chest": "chest|cuirass|shirt|vest|robe|armou?r",
    "head": "head|helm|hood|coif|hat",
    "off": "shield|buckler|bow|slingshot",
    "main": "sword|staff|dagger|wand|rod|axe|hammer|mace|maul|club|spear|zweihander",
}
_SHADOW_ALPHA, _SHADOW_COLOUR = 150, 6  # A pixel up to both is one layer's own shadow.


def read_flare_layers(source: Path, settings: Settings) -> Reading:
    """`source` is the folder that holds the layers' animation files."""
    files = {path.stem: path for path in sorted(source.glob("*.txt"))} if source.is_dir() else {}
    if not files:
        raise ReconError(
            f"{source}: layers need a folder of Flare animation files; pass one like animations/avatar/male"
        )
    if not settings.layers:
        raise ReconError(
            f"{source}: holds {len(files)} Flare animation files; pass one of them or, for a hero, stack some with "
            f"--layers, from: {', '.join(list(files)[:40])}"
        )
    order = _stacking_order(next(iter(files.values())))
    slots = {slot for stack in order.values() for slot in stack}
    chosen: dict[str, str] = {}
    for layer in settings.layers:
        slot, _, name = layer.rpartition("=")
        name = name.removesuffix(".txt")
        if name not in files:
            raise ReconError(f"{source}: has no layer '{name}'; {suggest(name, files)}")
        slot = slot or _slot_of(name)
        if slot not in slots or slot in chosen:
            trouble = f"'{chosen[slot]}' is worn there already" if slot in chosen else "where it is worn is not known"
            raise ReconError(
                f"{source}: cannot place '{name}', as {trouble}; "
                f"write SLOT={name}, with one of {', '.join(sorted(slots))}"
            )
        chosen[slot] = name
    readings = {slot: read_flare(files[name], settings) for slot, name in chosen.items()}
    for reading in readings.values():
        _bake_tint(reading)
    clips = {slot: {clip.name: clip for clip in reading.clips} for slot, reading in readings.items()}
    base, stacked = next(iter(readings.values())), []
    warnings = [warning for reading in readings.values() for warning in reading.warnings]
    for clip in base.clips:
        if lacking := [
            chosen[slot]
            for slot in chosen
            if len(getattr(clips[slot].get(clip.name), "frames", ())) != len(clip.frames)
        ]:
            warnings.append(f"left out clip '{clip.name}', whose frames {lacking[0]} does not match")
            continue
        layers = [{slot: clips[slot][clip.name].frames[index] for slot in chosen} for index in range(len(clip.frames))]
        stacked.append(replace(clip, frames=tuple(_stacked_pose(str(source), pose, order) for pose in layers)))
    findings = {"layers": Finding([f"{slot}={name}" for slot, name in chosen.items()], settings.origin("layers"))}
    return replace(base, source=str(source), clips=stacked, warnings=warnings, findings=findings)


def outfits(layers: Sequence[str]) -> dict[str, list[str]]:
    """The bare hero, and the hero with each other layer by itself. Empty if the layers make no bare hero."""
    bare = {_slot_of(name): name for name in sorted(layers, reverse=True) if name.startswith(("default_", "head_"))}
    if len(bare) < 2:
        return {}
    worn = {name: list((bare | {_slot_of(name): name}).values()) for name in layers if name not in bare.values()}
    return {"default": list(bare.values()), **worn}


def _slot_of(name: str) -> str:
    return next((slot for slot, words in _SLOT_WORDS.items() if re.search(f"({words})(_|$)", name)), "")


def _bake_tint(reading: Reading) -> None:
    """A layer's tint is its own, so it cannot wait for the finished texture."""
    if swap := reading.swap:
        reading.change_cels(
            lambda cel: replace(cel, picture=replace(cel.picture, rgba=frozen_copy(swap(cel.picture.rgba))))
        )
        reading.swap = None


def _stacking_order(beside: Path) -> dict[str, list[str]]:
    """The slots for each direction, the hindmost first."""
    file, order = Line("", "", beside, 1).resolve("engine/hero_layers.txt"), {}
    for line in (line for line in read_lines(file) if line.key == "layer"):
        first, *slots = line.items
        number = (
            MAP_LETTERS.index(first.upper()) if first.upper() in MAP_LETTERS else line.integers("direction", [first])[0]
        )
        if not 0 <= number < 8:
            raise line.error(f"direction {number} is out of range; use 0 to 7")
        order[ON_SCREEN[number]] = slots
    if len(order) < 8:
        raise ReconError(
            f"{file}: gives the layers of {len(order)} directions; it needs a layer= line for each of 0 to 7"
        )
    return order


def _stacked_pose(
    source: str, layers: Mapping[str, Mapping[str, Cel]], order: Mapping[str, list[str]]
) -> dict[str, Cel]:
    stacks = {
        name: [layers[slot][name] for slot in slots if name in layers.get(slot, ())] for name, slots in order.items()
    }
    return {name: _stacked(source, frames) for name, frames in stacks.items() if frames}


def _stacked(source: str, frames: Sequence[Cel]) -> Cel:
    """The layers over one another, and all over one shadow. Shadows laid on each other would look like body."""
    corners = np.array([cel.corner for cel in frames])
    low, high = corners.min(axis=0), (corners + [cel.picture.size for cel in frames]).max(axis=0)
    limits.check_canvas(source, *(high - low))
    paint, shadow = np.zeros((*(high - low)[::-1], 4), np.float32), np.zeros((high - low)[::-1], np.float32)
    for cel, (left, top) in zip(frames, corners - low, strict=True):
        rgba = cel.picture.rgba
        where = np.s_[top : top + rgba.shape[0], left : left + rgba.shape[1]]
        is_shadow = (rgba[..., 3] <= _SHADOW_ALPHA) & (rgba[..., :3].max(axis=2) <= _SHADOW_COLOUR)
        alpha = (rgba[..., 3] * ~is_shadow / np.float32(255))[..., None]
        shadow[where] = np.maximum(shadow[where], rgba[..., 3] * is_shadow)
        paint[where] = paint[where] * (1 - alpha) + np.dstack([rgba[..., :3], np.full(is_shadow.shape, 255)]) * alpha
    paint[..., 3] += (1 - paint[..., 3] / 255) * shadow
    paint[..., :3] *= 255 / np.maximum(paint[..., 3:], 1)
    picture = Picture(frozen_copy(np.rint(paint).clip(0, 255).astype(np.uint8)), source, trimmed=True)
    return Cel(picture, (int(low[0]), int(low[1])))
