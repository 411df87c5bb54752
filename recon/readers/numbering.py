"""Directions that are only numbered: which number in the names it is, and what it means."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from recon.base.errors import ReconError
from recon.base.questions import QuestionError
from recon.geometry.compass import COMPASS, COUNTS, direction_at, evenly_spaced
from recon.readers.likeness import STILL, change_along
from recon.readers.names import FrameName
from recon.readers.ordering import Order, ranked
from recon.settings.groups import ReadOptions
from recon.sprites.clips import idle_among
from recon.sprites.pictures import Picture
from recon.sprites.reading import Reading

_HALF_TURNS = {3: evenly_spaced(4)[:3], 5: COMPASS[:5], 9: evenly_spaced(16)[:9]}  # what is stored for mirroring
_CONVENTIONAL = 2.0  # log odds for the order that such numbers usually have


def can_be_directions(count: int, options: ReadOptions) -> bool:
    if options.directions:
        return count == len(options.directions)
    return count in COUNTS or (options.mirror and count in _HALF_TURNS)


def first_order(count: int, options: ReadOptions, *, in_degrees: bool = False) -> Order:
    """The directions in file order: as stated, else by the commonest convention."""
    if options.directions:
        return options.directions
    if count not in COUNTS:
        return _HALF_TURNS[count]
    # Angles are as in mathematics, with 0 to the right and counter-clockwise; plain numbers start at the front.
    return (
        tuple(direction_at(270 - 360 * step / count) for step in range(count)) if in_degrees else evenly_spaced(count)
    )


def in_true_order(reading: Reading, assumed: Order) -> Reading:
    """A reading whose views were named by `first_order`, with the names that its pictures call for."""
    clips = sorted(reading.clips, key=lambda clip: clip is not idle_among(reading.clips))
    turns = [
        [frame[name].picture for name in assumed]
        for clip in clips
        for frame in clip.frames
        if len(frame) == len(assumed)
    ]
    if not (turns := [turn for turn in turns if all(picture.solid_pixels for picture in turn)]):
        return reading
    ranking = ranked(turns, {assumed: _CONVENTIONAL})
    if not ranking.is_sure:
        raise QuestionError.of(
            reading.source, "it is not clear which way its numbered views face", ranking.answers("view")
        )
    names = dict(zip(assumed, ranking.orders[0], strict=True))
    reading.change_frames(lambda frame: {names[name]: cel for name, cel in frame.items()})
    return replace(reading, order=ranking.orders[0], findings={**reading.findings, "directions": ranking.finding})


def numbered_directions(
    source: str, names: Sequence[FrameName], pictures: Sequence[Picture], options: ReadOptions
) -> tuple[int, dict[float, str]] | None:
    """The place among the names' numbers that holds the direction, and each value's meaning. None for a single view.

    Every name has the same count of numbers.
    """
    columns = [sorted({name.numbers[place].value for name in names}) for place in range(len(names[0].numbers))]
    candidates = [place for place, values in enumerate(columns) if _is_a_series(values, options)]
    if not candidates:
        _refuse_a_broken_series(source, names, columns)
        return None
    changes = {place: change_along(_runs(names, pictures, place)) for place in candidates}

    def likelihood(place: int) -> tuple[bool, bool, bool, float]:
        by_clip = defaultdict(set)
        for name in names:
            by_clip[name.words].add(name.numbers[place].value)
        in_every_clip = all(len(values) == len(columns[place]) for values in by_clip.values())
        return names[0].numbers[place].is_labelled, _is_degrees(columns[place]), in_every_clip, changes[place]

    place = max(candidates, key=likelihood)
    if changes[place] < STILL and not (options.directions or any(likelihood(place)[:2])):
        return None
    if not any(likelihood(place)[:2]):
        _refuse_a_broken_series(source, names, columns, only_plain=True)
    directions = first_order(len(columns[place]), options, in_degrees=_is_degrees(columns[place]))
    return place, dict(zip(columns[place], directions, strict=True))


def _is_degrees(values: list[float], count: int = 0) -> bool:
    step = 360 / (count or len(values))
    return values[-1] > 90 and all(abs(value - step * round(value / step)) < 1 for value in values) and values[-1] < 360


def _is_a_series(values: list[float], options: ReadOptions) -> bool:
    counts_up = values[0] in (0, 1) and values[-1] - values[0] == len(values) - 1
    is_half_turn = options.mirror and values[-1] - values[0] == 180
    return can_be_directions(len(values), options) and bool(
        options.directions or counts_up or is_half_turn or _is_degrees(values)
    )


def _runs(names: Sequence[FrameName], pictures: Sequence[Picture], place: int) -> list[list[Picture]]:
    """The pictures in runs along which only the number at `place` changes."""
    runs: dict[object, dict[float, Picture]] = defaultdict(dict)
    for name, picture in zip(names, pictures, strict=True):
        runs[name.words, name.numbers[:place], name.numbers[place + 1 :]][name.numbers[place].value] = picture
    return [[run[value] for value in sorted(run)] for run in runs.values()]


def _refuse_a_broken_series(
    source: str, names: Sequence[FrameName], columns: list[list[float]], *, only_plain: bool = False
) -> None:
    """Numbers that are most of a turn have lost a direction. `only_plain` leaves out those that might be frames."""
    for place, values in enumerate(columns):
        start = 1 if values[-1] == 8 else 0
        full = (
            [45.0 * step for step in range(8)] if _is_degrees(values, 8) else [float(start + step) for step in range(8)]
        )
        has_gap = values[-1] - values[0] >= len(values)
        is_plain = full[-1] > 8 or names[0].numbers[place].is_labelled
        if len(values) in (5, 6, 7) and set(values) < set(full) and (is_plain or (has_gap and not only_plain)):
            missing = ", ".join(f"{value:g}" for value in full if value not in values)
            raise ReconError(
                f"{source}: found {len(values)} of 8 numbered directions ({missing} missing); add what is missing or, "
                "for five views from front to back, pass --mirror"
            )
