"""A Flare hero: equipment layers, stacked in the order that the game gives for each direction."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from recon.base.arrays import frozen_copy
from recon.base.errors import ReconError
from recon.base.files import read_text
from recon.readers.decoding import PICTURE_SUFFIXES
from recon.readers.entries import Entry
from recon.readers.flare import describes_sprites, read_flare
from recon.readers.flare_mod import frame_counts, hero_order, item_slots, order_in, section_of
from recon.readers.flare_text import find_in, mods_of, read_lines
from recon.readers.stacking import layer_named, stacked
from recon.settings.groups import ReadOptions
from recon.sprites.layers import Layer, Stack, first_in_each_slot
from recon.sprites.reading import Reading

_SLOT_WORDS = {
    "feet": "feet|boots|sandals|shoes",
    "legs": "legs|greaves|pants|skirt|cuisses|trousers",
    "hands": "hands|gloves|gauntlets|sleeves",
    "chest": "chest|cuirass|shirt|vest|robe|armou?r|clothes",
    "head": "head|helm|hood|coif|hat",
    "off": "shield|buckler|bow|slingshot",
    "main": "sword|staff|dagger|wand|rod|axe|hammer|mace|maul|club|spear|zweihander",
}
_WHOLE_BODIES = ("clothes", "leather_armor", "steel_armor")  # that need only a head


def read_flare_layers(source: Path, entries: Sequence[Entry], options: ReadOptions) -> Reading:
    """`source` is the folder that holds the layers' animation files."""
    files = {path.stem: path for path in sorted(source.glob("*.txt"))} if source.is_dir() else {}
    if not files:
        raise ReconError(
            f"{source}: layers need a folder of Flare animation files; pass one like animations/avatar/male"
        )
    if not options.layers and not options.parts:
        raise ReconError(
            f"{source}: holds {len(files)} Flare animation files; pass one of them or, for a hero, keep them all with "
            f"--animation skinned --parts, or stack some with --layers, from: {', '.join(list(files)[:40])}"
        )
    mods = mods_of(next(iter(files.values())))
    order, counts = hero_order(source, mods), frame_counts(find_in(mods, "animations/hero.txt"), mods)
    known, items = {slot for slots in order.values() for slot in slots}, item_slots(mods)
    usual = {name: items.get(name) or _slot_of(name) for name in files}
    chosen = _slots_of(source, options.layers or (), usual, known, may_share=options.parts)
    reading, layers = Reading(str(source), [], anchored=True), []
    bare = bare_hero(list(files)) or (list(chosen) if options.parts else [])
    for name in files if options.parts else chosen:
        try:
            slot = chosen.get(name) or _slots_of(source, [name], usual, known, may_share=True)[name]
            own = read_flare(files[name], options, mods)
        except ReconError as error:
            if name in chosen or name in bare:
                raise
            if not chosen:
                raise ReconError(f"{error}. Or name the other layers with --layers") from error
            continue
        layers.append(_layer(name, slot, own, counts, reading))
    if not bare and not chosen:
        raise ReconError(f"{source}: has no default_ layers that make a bare figure; name an outfit with --layers")
    stack = Stack(tuple(layers), order)
    if options.parts:
        bare = list(first_in_each_slot([layer for layer in stack.only(bare).layers if layer.grip is None])) or bare
        stack = replace(stack, bare=tuple(bare), worn=tuple(bare))
    return stacked(reading, stack, list(chosen), options)


def _slots_of(
    source: Path, wanted: Sequence[str], usual: Mapping[str, str], slots: set[str], *, may_share: bool
) -> dict[str, str]:
    """The slot of each layer. Each of `wanted` is SLOT=NAME, or a NAME that goes in its `usual` one."""
    chosen: dict[str, str] = {}
    for layer in wanted:
        slot, _, name = layer.rpartition("=")
        name = layer_named(source, name.removesuffix(".txt"), {name: name for name in usual})
        slot = slot or usual[name]
        rivals = [] if may_share else [other for other in chosen if chosen[other] == slot]
        if slot not in slots or rivals:
            trouble = f"'{rivals[0]}' is worn there already" if rivals else "where it is worn is not known"
            raise ReconError(
                f"{source}: cannot place '{name}', as {trouble}; "
                f"write SLOT={name} in --layers, with one of {', '.join(sorted(slots))}"
            )
        chosen[name] = slot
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


def bare_hero(layers: Sequence[str]) -> list[str]:
    """The layers of the hero with nothing on; none if they make no such figure."""
    bare = {_slot_of(name): name for name in sorted(layers, reverse=True) if name.startswith(("default_", "head_"))}
    return list(bare.values()) if len(bare) > 1 else []


def outfits(layers: Sequence[str]) -> dict[str, list[str]]:
    """The bare hero, and the hero with each other layer by itself. Empty if the layers make no bare hero."""
    bare = {_slot_of(name): name for name in bare_hero(layers)}
    worn = {name: list((bare | {_slot_of(name): name}).values()) for name in layers if name not in bare.values()}
    worn |= {name: [name, bare["head"]] for name in _WHOLE_BODIES if name in worn and "head" in bare}
    return {"default": list(bare.values()), **worn} if bare else {}


def _slot_of(name: str) -> str:
    found = (slot for slot, words in _SLOT_WORDS.items() if re.search(f"({words})(_|$)", name))
    return name.removeprefix("default_") if name.startswith("default_") else next(found, "")


def _bake_tint(reading: Reading) -> None:
    """A layer's tint is its own, so it cannot wait for the finished texture."""
    if swap := reading.swap:
        reading.change_cels(
            lambda cel: replace(cel, picture=replace(cel.picture, rgba=frozen_copy(swap(cel.picture.rgba))))
        )
        reading.swap = None


def read_flare_file(path: Path, options: ReadOptions) -> Reading:
    """An animation, or a creature's own file that lists its layers."""
    lines = list(read_lines(path)) if "[animation_slots]" in read_text(path) else []
    if not (slots := [line for line in section_of(lines, "animation_slots") if line.key == "slot"]):
        return read_flare(path, options)
    reading, mods = Reading(str(path), [], anchored=True), mods_of(path)
    base = next((line.resolve(line.value) for line in lines if line.key == "animations"), None)
    files, counts = {line.items[0]: line.resolve(line.items[-1]) for line in slots}, frame_counts(base, mods)
    layers = tuple(_layer(slot, slot, read_flare(file, options, mods), counts, reading) for slot, file in files.items())
    bare = tuple(layer.name for layer in layers if layer.grip is None) or tuple(files)
    stack = Stack(layers, order_in(path, section_of(lines, "render_layers")), bare=bare, worn=tuple(files))
    chosen = [layer_named(path, name, {slot: slot for slot in files}) for name in options.layers or ()]
    return stacked(reading, stack, chosen, options)


def _layer(name: str, slot: str, own: Reading, counts: Mapping[str, int], whole: Reading) -> Layer:
    """Frames past the `counts` of the base animation are dropped, as the game drops them. Warnings go to `whole`."""
    _bake_tint(own)
    whole.warnings += own.warnings
    if surplus := [clip.name for clip in own.clips if len(clip.frames) > counts.get(clip.name, len(clip.frames))]:
        whole.warnings.append(f"layer '{name}' has more frames of {', '.join(surplus)} than the game shows")
    return Layer(name, slot, tuple(replace(clip, frames=clip.frames[: counts.get(clip.name)]) for clip in own.clips))
