"""Space Station 14's RSI: a folder with a picture for each state."""

import itertools
from collections.abc import Sequence
from pathlib import Path

from recon.base.errors import ReconError
from recon.base.files import decoded
from recon.readers.choosing import choose_sprite
from recon.readers.decoding import check_headers, read_sprites
from recon.readers.entries import Entry
from recon.readers.packing import Json, Packed, decimals_in, number_in, parse_json, reading_values
from recon.readers.pairing import by_place
from recon.settings.groups import ReadOptions
from recon.sprites import limits
from recon.sprites.clips import UNKNOWN, Cel, SpriteClip
from recon.sprites.pictures import Picture
from recon.sprites.reading import Reading

_ORDER = ("S", "N", "E", "W", "SE", "SW", "NE", "NW")
_META = "meta.json"


def holds_rsi(source: Path, entries: Sequence[Entry]) -> bool:
    metas = [entry for entry in entries if entry.path.name == _META]
    return any(".rsi" in entry.label.lower() or b'"states"' in entry.read() for entry in metas)


def rsi_folder(folder: Path, files: Sequence[Path]) -> list[dict[str, object]]:
    return [{"name": folder.stem}] if folder.suffix.lower() == ".rsi" and folder / _META in files else []


def read_rsi(source: Path, entries: Sequence[Entry], options: ReadOptions) -> Reading:
    """States with the most directions are its clips. The others are left out, unless `sprite` picks one."""
    metas = {entry.path.parent.stem or source.stem: entry for entry in entries if entry.path.name == _META}
    name = choose_sprite(source, metas, options) if len(metas) > 1 else next(iter(metas))
    meta, budget = metas[name], limits.Budget(source)
    files = {entry.path.name: entry for entry in entries if entry.path.parent == meta.path.parent}
    with reading_values(meta.label):
        tree = parse_json(decoded(meta.read(), meta.label), meta.label)
        size, states = (
            (number_in(tree["size"], "x"), number_in(tree["size"], "y")),
            {str(one["name"]): one for one in tree["states"]},
        )
        if options.sprite is not None and len(metas) == 1 and options.sprite != name:
            name = choose_sprite(source, states, options)
            states = {name: states[name]}
        most = max(state.get("directions", 1) for state in states.values())
        check_headers(source, (files[own] for title in states if (own := f"{title}.png") in files))
        clips = []
        for title, state in states.items():
            if state.get("directions", 1) == most:
                if f"{title}.png" not in files:
                    raise ReconError(f"{meta.label}: its picture {title}.png was not found; put it beside this file")
                clips.append(_clip(title, state, read_sprites(files[f"{title}.png"], options)[0], size, budget))
    others = [title for title, state in states.items() if state.get("directions", 1) != most]
    left_out = f"left out {len(others)} state(s) with fewer directions: {', '.join(others[:5])}; --sprite builds one"
    clips.sort(key=lambda clip: clip.name != name)
    return Reading(str(source), clips, [left_out] if others else [], metadata={"name": name})


def _clip(title: str, state: Json, sheet: Picture, size: tuple[int, int], budget: limits.Budget) -> SpriteClip:
    """Directions may differ in their frames. The longest one's times are kept, and the others are spread over them."""
    names = {1: (UNKNOWN,), 4: _ORDER[:4], 8: _ORDER}[state.get("directions", 1)]
    delays = [decimals_in({"delays": own}, "delays") or [1.0] for own in state.get("delays") or [[]] * len(names)]
    longest, columns, runs = max(delays, key=len), sheet.size[0] // size[0], dict[str, list[Cel]]()
    places = (divmod(number, columns) for number in itertools.count())
    for name, own in zip(names, delays, strict=True):
        boxes = [(column * size[0], row * size[1], *size) for row, column in itertools.islice(places, len(own))]
        runs[name] = [
            Cel(Packed(box, 0, (0, 0), size).picture(sheet.source, sheet, budget, seconds))
            for box, seconds in zip(boxes, own, strict=True)
        ]
    seconds = round(sum(longest), 6)
    return SpriteClip(title, by_place(runs), seconds if 0 < seconds < 1e5 else None)
