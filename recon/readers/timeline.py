"""A timeline of frames with tags and layers, as Aseprite has it, into clips."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import PurePosixPath

from recon.base.errors import ReconError
from recon.readers.named import Named, read_named
from recon.readers.names import FrameName, parse_frame_names
from recon.readers.stacking import stacked_in_order
from recon.settings.groups import ReadOptions
from recon.settings.values import BACK_AND_FORTH, LOOP, ONCE
from recon.sprites import limits
from recon.sprites.clips import Cel
from recon.sprites.layers import Layer
from recon.sprites.reading import Reading

_FEWEST_DIRECTIONS = 3  # that layers must name: `front` and `back` alone are as likely to be those of a cloak


@dataclass(frozen=True)
class Tag:
    name: str
    first: int
    last: int
    is_reversed: bool = False
    goes_back: bool = False
    repeat: int = 0  # passes, after which it stops; 0 for no end

    def holds(self, other: "Tag") -> bool:
        return self.first <= other.first and other.last <= self.last

    def named(self, path: PurePosixPath, cels: Sequence[Cel]) -> Named:
        own = cels[self.first : self.last + 1][:: -1 if self.is_reversed else 1]
        if not self.repeat:
            return Named(path, own, BACK_AND_FORTH if self.goes_back else LOOP)
        limits.Budget(f"tag '{self.name}'").spend(self.repeat * len(own))
        plays = forward = list(range(len(own)))
        for number in range(1, self.repeat):  # The frame at a turn shows once.
            plays = plays + (forward[:: -1 if number % 2 else 1][1:] if self.goes_back else forward)
        return Named(path, own, ONCE, tuple(plays) if self.repeat > 1 else ())


@dataclass(frozen=True, eq=False)
class Timeline:
    """One file's."""

    title: str  # which its clips' names start with, if the sheet holds several files
    layers: Mapping[str, bool]  # whether each is visible, the hindmost first
    tags: Sequence[Tag]
    drawn: Callable[[Sequence[str]], list[Cel]]  # every frame, with just those layers

    @property
    def has_directions(self) -> bool:
        """Whether its layers are directions."""
        return "" not in _by_direction(self.layers)


def read_timelines(source: str, timelines: Sequence[Timeline], options: ReadOptions) -> Reading:
    items: list[Named] = []
    places: dict[Cel, tuple[Timeline, int]] = {}
    for timeline in timelines:
        for direction, names in _by_direction(timeline.layers).items():
            cels = timeline.drawn(names)
            items += _runs(PurePosixPath(timeline.title, direction), timeline.tags, cels)
            places |= {} if direction else {cel: (timeline, frame) for frame, cel in enumerate(cels)}
    reading = read_named(source, items, options)
    if not places or not (options.parts or options.layers):
        return reading
    layers, hidden = (
        [],
        {name for timeline in timelines for name, is_visible in timeline.layers.items() if not is_visible},
    )
    for name in dict.fromkeys(name for timeline in timelines for name in timeline.layers):
        own, apart = {timeline: timeline.drawn([name]) for timeline in timelines}, replace(reading)
        apart.change_cels({cel: own[timeline][frame] for cel, (timeline, frame) in places.items()}.__getitem__)
        layers.append(Layer(name, name, tuple(apart.clips)))
    return stacked_in_order(reading, layers, hidden, options)


def _by_direction(layers: Mapping[str, bool]) -> dict[str, list[str]]:
    """The layers to draw for each direction that they name, hidden or not; if none, the visible ones for ""."""
    names = dict(zip(layers, parse_frame_names([PurePosixPath(name) for name in layers]), strict=True))
    named = [name for name in names.values() if name.direction]
    sets = [{name.direction for name in named if name.words == words} for words in {name.words for name in named}]
    if max(map(len, sets), default=0) < _FEWEST_DIRECTIONS:
        return {"": [layer for layer, is_visible in layers.items() if is_visible]}
    return {
        direction: [
            layer
            for layer, name in names.items()
            if name.direction == direction or (not name.direction and layers[layer])
        ]
        for direction in dict.fromkeys(str(name.direction) for name in named)
    }


def _runs(folder: PurePosixPath, tags: Sequence[Tag], cels: Sequence[Cel]) -> list[Named]:
    """A tag inside another joins its name to that one's, if just one of the two names a direction."""
    if not tags:
        return (
            [Named(folder, cels)]
            if folder.parts
            else [Named(PurePosixPath(str(at)), [cel]) for at, cel in enumerate(cels)]
        )
    tags = sorted(tags, key=lambda tag: (tag.first, -tag.last))
    names = parse_frame_names([PurePosixPath(tag.name) for tag in tags])
    outer: dict[int, int] = {}
    for inner, tag in enumerate(tags):
        holders = [
            number for number in range(inner) if tags[number].holds(tag) and _complete(names[number], names[inner])
        ]
        outer |= {inner: holders[-1]} if holders else {}
    found = []
    for number, tag in enumerate(tags):
        if number in outer:
            holder = tags[outer[number]]
            is_plain = not (tag.is_reversed or tag.goes_back or tag.repeat)  # Then it plays as the outer one does.
            timed = replace(holder, first=tag.first, last=tag.last) if is_plain else tag
            is_said = set(names[outer[number]].words) <= set(names[number].words) and names[number].direction
            found.append(timed.named(folder / ("" if is_said else holder.name) / tag.name, cels))
        elif number not in outer.values():
            found.append(tag.named(folder / tag.name, cels))
    return found


def _complete(outer: FrameName, inner: FrameName) -> bool:
    return not outer.words and not inner.direction if outer.direction else bool(inner.direction)


def check_range(source: object, tag: Tag, frames: int) -> list[str]:
    """A warning if the tag runs past the last frame."""
    if not 0 <= tag.first <= tag.last or tag.first >= frames:
        raise ReconError(
            f"{source}: tag '{tag.name}' covers frames {tag.first} to {tag.last}, but there are only {frames}; "
            "export it again with every frame, empty ones too"
        )
    past = f"tag '{tag.name}' runs to frame {tag.last}, past the last; it was cut short. Export empty frames too"
    return [past] if tag.last >= frames else []


def ground_among(pivots: Sequence[tuple[str, tuple[float, float]]]) -> tuple[float, float] | None:
    """Of slices' pivots by name: that of the slice named for the ground, else the first."""
    named = [place for name, place in pivots if re.search("(?i)pivot|origin|anchor|feet|ground", name)]
    return next(iter(named or [place for _, place in pivots]), None)
