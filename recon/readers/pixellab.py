"""PixelLab's exports: `rotations/south.png` and `animations/CLIP/south/frame_000.png`, in a folder or a zip."""

import re
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

from recon.geometry.compass import parse_direction
from recon.readers.choosing import choose_sprite
from recon.readers.decoding import check_headers, read_sprites
from recon.readers.entries import Entry
from recon.readers.pairing import by_place
from recon.settings.groups import ReadOptions
from recon.sprites.clips import STILL, Cel, SpriteClip
from recon.sprites.reading import Reading

_WAY = "(?P<way>(?:north|south|east|west)(?:-(?:east|west))?)"
_ROTATION = re.compile(f"(?P<state>(?:.*/)?)rotations/{_WAY}\\.png", re.IGNORECASE)
_FRAME = re.compile(
    f"(?P<state>(?:.*/)?)animations/(?P<clip>[^/]+)/{_WAY}(?:-[0-9a-f]+)?/frame_\\d+\\.png", re.IGNORECASE
)


def holds_pixellab(source: Path, entries: Sequence[Entry]) -> bool:
    return any(_ROTATION.fullmatch(str(entry.path)) or _FRAME.fullmatch(str(entry.path)) for entry in entries)


def pixellab_folder(folder: Path, files: Sequence[Path]) -> list[dict[str, object]]:
    has_states = folder / "metadata.json" in files and any(folder.glob("*/rotations/south.png"))
    return [{}] if has_states or (folder / "rotations" / "south.png").is_file() else []


def read_pixellab(source: Path, entries: Sequence[Entry], options: ReadOptions) -> Reading:
    """Each state is a character of its own. A clip of one direction, where others have more, is left out."""
    states: dict[str, dict[str, dict[str, list[Entry]]]] = defaultdict(lambda: defaultdict(lambda: defaultdict(list)))
    for entry in entries:
        if match := _ROTATION.fullmatch(str(entry.path)) or _FRAME.fullmatch(str(entry.path)):
            state = match["state"].rstrip("/").replace("/", "-")
            states[state][match.groupdict().get("clip", STILL)][str(parse_direction(match["way"]))].append(entry)
    name = choose_sprite(source, states, options) if len(states) > 1 else None
    runs = states[name or next(iter(states))]
    check_headers(source, (entry for own in runs.values() for run in own.values() for entry in run))
    most, clips = max(map(len, runs.values())), []
    for title, own in sorted(runs.items(), key=lambda item: item[0] != STILL):
        if len(own) >= min(most, 2):
            cels = {way: [Cel(read_sprites(entry, options)[0]) for entry in run] for way, run in own.items()}
            clips.append(SpriteClip(title, by_place(cels)))
    warnings = [
        f"left out clip '{title}', which has {len(own)} of {most} directions"
        for title, own in runs.items()
        if len(own) < min(most, 2)
    ]
    return Reading(str(source), clips, warnings, metadata={"name": name})
