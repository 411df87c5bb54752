"""A Flare hero: equipment layers, stacked in the order that the game gives for each direction."""

import re
from collections.abc import Collection, Sequence
from dataclasses import replace
from pathlib import Path

from recon.base.arrays import frozen_copy
from recon.base.errors import ReconError, suggest
from recon.base.findings import Finding
from recon.readers.decoding import PICTURE_SUFFIXES
from recon.readers.entries import Entry
from recon.readers.flare import MAP_LETTERS, ON_SCREEN, describes_sprites, read_flare
from recon.readers.flare_text import Line, read_lines
from recon.settings.groups import ReadOptions
from recon.sprites.layers import Layer, Stack
from recon.sprites.reading import Reading

_SLOT_WORDS = {
    "feet": "feet|boots|sandals|shoes",
    "legs": "legs|greaves|pants|skirt|cuisses|trousers",
    "hands": "hands|gloves|gauntlets|sleeves",
    "chest": "chest|cuirass|shirt|vest|robe|armou?r",
    "head": "head|helm|hood|coif|hat",
    "off": "shield|buckler|bow|slingshot",
    "main": "sword|staff|dagger|wand|rod|axe|hammer|mace|maul|club|spear|zweihander",
}


def read_flare_layers(source: Path, entries: Sequence[Entry], options: ReadOptions) -> Reading:
    """`source` is the folder that holds the layers' animation files."""
    files = {path.stem: path for path in sorted(source.glob("*.txt"))} if source.is_dir() else {}
    if not files:
        raise ReconError(
            f"{source}: layers need a folder of Flare animation files; pass one like animations/avatar/male"
        )
    if not options.layers:
        raise ReconError(
            f"{source}: holds {len(files)} Flare animation files; pass one of them or, for a hero, stack some with "
            f"--layers, from: {', '.join(list(files)[:40])}"
        )
    order = _stacking_order(next(iter(files.values())))
    chosen = _by_slot(source, options.layers, files, {slot for slots in order.values() for slot in slots})
    layers, warnings = [], []
    for slot, name in chosen.items():
        reading = read_flare(files[name], options)
        _bake_tint(reading)
        layers.append(Layer(name, slot, tuple(reading.clips)))
        warnings += reading.warnings
    stack = Stack(tuple(layers), order)
    clips, left_out = stack.flattened(str(source))
    findings = {"layers": Finding([f"{slot}={name}" for slot, name in chosen.items()], options.origin("layers"))}
    return Reading(str(source), clips, warnings + left_out, findings, anchored=True, stack=stack)


def _by_slot(source: Path, wanted: Sequence[str], known: Collection[str], slots: set[str]) -> dict[str, str]:
    """The name of the layer in each slot. Each of `wanted` is NAME or SLOT=NAME."""
    chosen: dict[str, str] = {}
    for layer in wanted:
        slot, _, name = layer.rpartition("=")
        name = name.removesuffix(".txt")
        if name not in known:
            raise ReconError(f"{source}: has no layer '{name}'; {suggest(name, known)}")
        slot = slot or _slot_of(name)
        if slot not in slots or slot in chosen:
            trouble = f"'{chosen[slot]}' is worn there already" if slot in chosen else "where it is worn is not known"
            raise ReconError(
                f"{source}: cannot place '{name}', as {trouble}; "
                f"write SLOT={name}, with one of {', '.join(sorted(slots))}"
            )
        chosen[slot] = name
    return chosen


def holds_layers(source: Path, entries: Sequence[Entry]) -> bool:
    suffixes = {entry.suffix for entry in entries}
    is_in_a_mod = source.is_dir() and "animations" in source.resolve().parts
    return is_in_a_mod and ".txt" in suffixes and not suffixes & PICTURE_SUFFIXES


def heroes_in(folder: Path, files: Sequence[Path]) -> list[dict[str, object]]:
    """The options of each outfit, if this is a folder of a hero's layers."""
    if "avatar" not in folder.resolve().parts:
        return []
    names = [path.stem for path in files if path.suffix.lower() == ".txt" and describes_sprites(path)]
    return [{"layers": worn, "name": f"{folder.resolve().name}-{title}"} for title, worn in outfits(names).items()]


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
