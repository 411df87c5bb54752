"""Directions that are only numbered: which number in the names it is, and what it is first taken to mean."""

from collections import defaultdict
from collections.abc import Sequence

from recon.base.errors import ReconError
from recon.geometry.compass import COMPASS, COUNTS, direction_at, evenly_spaced
from recon.readers.likeness import STILL, change_along
from recon.readers.names import FrameName
from recon.settings.groups import ReadOptions
from recon.sprites.clips import Order
from recon.sprites.pictures import Picture

_HALF_TURNS = {3: evenly_spaced(4)[:3], 5: COMPASS[:5], 9: evenly_spaced(16)[:9]}  # what is stored for mirroring


def can_be_directions(count: int, options: ReadOptions) -> bool:
    if options.directions:
        return count == len(options.directions)
    return count in COUNTS or (options.mirror and count in _HALF_TURNS)


def first_order(count: int, options: ReadOptions, *, in_degrees: bool = False) -> tuple[tuple[str, ...], Order | None]:
    """The directions in file order: as stated, else a first guess that calibration goes on to test."""
    if options.directions:
        return options.directions, None
    if count not in COUNTS:
        return _HALF_TURNS[count], Order(_HALF_TURNS[count], goes_round=False)
    # Angles are as in mathematics, with 0 to the right and counter-clockwise; plain numbers start at the front.
    names = (
        tuple(direction_at(270 - 360 * step / count) for step in range(count)) if in_degrees else evenly_spaced(count)
    )
    return names, Order(names)


def numbered_directions(
    source: str, names: Sequence[FrameName], pictures: Sequence[Picture], options: ReadOptions
) -> tuple[int, dict[float, str], Order | None] | None:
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
    directions, order = first_order(len(columns[place]), options, in_degrees=_is_degrees(columns[place]))
    return place, dict(zip(columns[place], directions, strict=True)), order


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
