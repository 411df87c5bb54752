"""What a Flare mod says of layers: their order, their slots, and how many frames each clip has."""

import contextlib
import re
from collections.abc import Iterable
from pathlib import Path

from recon.base.errors import ReconError
from recon.base.files import read_text
from recon.readers.flare import MAP_LETTERS, ON_SCREEN
from recon.readers.flare_text import SECTION, Line, find_in, read_lines

_ORDER_SECTION = "render_layers"


def hero_order(source: Path, mods: tuple[Path, ...]) -> dict[str, list[str]]:
    """The slots for each direction, the hindmost first."""
    stats, old = (find_in(mods, f"engine/{name}.txt") for name in ("stats", "hero_layers"))
    if stats and (lines := section_of(read_lines(stats, mods), _ORDER_SECTION)):
        return order_in(stats, lines)
    if old is None:
        raise ReconError(
            f"{source}: neither engine/stats.txt nor engine/hero_layers.txt was found with the order of its layers; "
            "keep this folder inside its mod, beside the mods that it needs"
        )
    return order_in(old, list(read_lines(old, mods)))


def section_of(lines: Iterable[Line], name: str) -> list[Line]:
    """The lines of the last section of that name."""
    found: list[Line] = []
    is_inside = False
    for line in lines:
        if line.key == SECTION:
            is_inside = line.value == name
            found = [] if is_inside else found
        elif is_inside:
            found.append(line)
    return found


def order_in(file: Path, lines: Iterable[Line]) -> dict[str, list[str]]:
    order = {}
    for line in (line for line in lines if line.key == "layer"):
        first, *slots = line.items
        is_lettered = first.upper() in MAP_LETTERS
        number = MAP_LETTERS.index(first.upper()) if is_lettered else line.integers("direction", [first])[0]
        if not 0 <= number < 8:
            raise line.error(f"direction {number} is out of range; use 0 to 7")
        order[ON_SCREEN[number]] = slots
    if len(order) < 8:
        raise ReconError(
            f"{file}: gives the layers of {len(order)} directions; it needs a layer= line for each of 0 to 7"
        )
    return order


def item_slots(mods: tuple[Path, ...]) -> dict[str, str]:
    """By the name of its layer, the slot of each item that states both in one place."""
    slots: dict[str, str] = {}
    for path in (path for mod in mods if (mod / "animations").is_dir() for path in sorted(mod.glob("items/**/*.txt"))):
        with contextlib.suppress(ReconError):
            for item in read_text(path).split("[item]"):
                keys = dict(re.findall(r"(?m)^\s*(gfx|item_type)\s*=\s*(\S+)", item))
                if len(keys) == 2:
                    slots.setdefault(keys["gfx"], keys["item_type"])
    return slots


def frame_counts(base: Path | None, mods: tuple[Path, ...]) -> dict[str, int]:
    """By clip, of the animation that every layer follows."""
    counts, clip = {}, ""
    for line in read_lines(base, mods) if base else ():
        clip = line.value if line.key == SECTION else clip
        if line.key == "frames":
            (counts[clip],) = line.integers("count")
    return counts
