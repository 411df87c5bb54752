"""Named pictures into clips. The names may be those of files, or of an atlas's frames and tags."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import PurePath

from recon.base.errors import ReconError
from recon.readers.likeness import STILL as NO_CHANGE
from recon.readers.likeness import change_along
from recon.readers.names import FrameName, parse_frame_names
from recon.readers.numbering import in_true_order, numbered_directions
from recon.readers.ordering import Order
from recon.readers.pairing import by_place, by_time
from recon.settings.groups import ReadOptions
from recon.sprites.clips import STILL, UNKNOWN, Cel, SpriteClip
from recon.sprites.reading import Reading


@dataclass(frozen=True, eq=False)
class Named:
    path: PurePath  # without a suffix
    cels: Sequence[Cel]  # more than one for an animated file or a tag
    loop: str | None = None
    plays: tuple[int, ...] = ()
    is_animated_file: bool = False


@dataclass(frozen=True, eq=False)
class _Placed:
    item: Named
    clip: str
    direction: str
    numbers: tuple[float, ...]


def read_named(source: str, items: Sequence[Named], options: ReadOptions) -> Reading:
    names = parse_frame_names([item.path for item in items])
    pairs, order = list(zip(items, names, strict=True)), None
    spelt = [_placed(item, name, name.direction) for item, name in pairs if name.direction]
    if len({one.direction for one in spelt}) > 1 or 2 * len(spelt) > len(items):
        placed = spelt
    else:
        placed, order = _numbered(source, pairs, options)
    by_clip: dict[str, list[_Placed]] = defaultdict(list)
    for one in placed:
        by_clip[one.clip].append(one)
    spans = {clip: len({one.direction for one in group}) for clip, group in by_clip.items()}
    kept = sorted(clip for clip in by_clip if spans[clip] > 1 or max(spans.values()) < 3)
    used = {one.item for clip in kept for one in by_clip[clip]}
    strays = [item.path.name for item in items if item not in used]
    clips = [_clip(source, title, by_clip[clip]) for clip, title in _without_shared_words(kept).items()]
    warnings = (
        [f"ignored {len(strays)} picture(s) not named like the frames: {', '.join(strays[:5])}"] if strays else []
    )
    reading = Reading(source, clips, warnings)
    return reading if order is None or options.directions else in_true_order(reading, order)


def _placed(item: Named, name: FrameName, direction: str, without: int | None = None) -> _Placed:
    numbers = tuple(number.value for place, number in enumerate(name.numbers) if place != without)
    return _Placed(item, "_".join(name.words), direction, numbers)


def _numbered(
    source: str, pairs: list[tuple[Named, FrameName]], options: ReadOptions
) -> tuple[list[_Placed], Order | None]:
    usual = Counter(len(name.numbers) for _, name in pairs).most_common(1)[0][0]
    alike = [(item, name) for item, name in pairs if len(name.numbers) == usual]
    pictures = [item.cels[0].picture for item, _ in alike]
    is_lone = options.facing is not None and options.directions is None
    found = None if is_lone else numbered_directions(source, [name for _, name in alike], pictures, options)
    if found is not None:
        (place, meanings), order = found, tuple(found[1].values())
        return [_placed(item, name, meanings[name.numbers[place].value], place) for item, name in alike], order
    if options.directions:
        return _in_blocks(source, [_placed(item, name, UNKNOWN) for item, name in alike], options.directions), None
    placed = [_placed(item, name, UNKNOWN) for item, name in (alike if usual else pairs)]
    ordered = [one.item.cels[0].picture for one in sorted(placed, key=lambda one: (one.clip, one.numbers))]
    is_animated = all(len(item.cels) > 1 for item, _ in pairs)
    is_calm = (
        usual
        and len({one.clip for one in placed}) == 1
        and change_along([ordered[:: len(ordered) // 8 + 1]]) < 2 * NO_CHANGE
    )
    if not (len(placed) == 1 or is_lone or options.type or is_animated or is_calm):
        raise ReconError(
            f"{source}: the names of its {len(pairs)} pictures give no directions; name them like S.png or "
            "walk_sw_03.png, pass --directions S,SW,... if they run through each direction in turn, "
            "--mirror if they are five views from front to back, or --facing if all show one view"
        )
    return placed, None


def _in_blocks(source: str, placed: list[_Placed], directions: tuple[str, ...]) -> list[_Placed]:
    """Frames that are numbered straight through, all of one direction and then all of the next."""
    result = []
    for clip in sorted({one.clip for one in placed}):
        run = sorted((one for one in placed if one.clip == clip), key=lambda one: one.numbers)
        each, rest = divmod(len(run), len(directions))
        if rest:
            raise ReconError(
                f"{source}: {len(run)} picture(s) named like {run[0].item.path} do not divide among "
                f"{len(directions)} directions; check --directions"
            )
        result += [_Placed(one.item, clip, directions[index // each], (index % each,)) for index, one in enumerate(run)]
    return result


def _without_shared_words(clips: list[str]) -> dict[str, str]:
    """Clip names less the words that all begin with: `knight_idle` and `knight_walk` are `idle` and `walk`."""
    starts = [place + 1 for place, letter in enumerate(clips[0]) if letter == "_" and len(clips) > 1]
    shared = max((end for end in starts if all(clip.startswith(clips[0][:end]) for clip in clips)), default=0)
    return {clip: clip[shared:] or STILL for clip in clips}


def _clip(source: str, title: str, placed: list[_Placed]) -> SpriteClip:
    numbered: dict[str, dict[tuple[float, ...], Cel]] = defaultdict(dict)
    paths: dict[tuple[str, tuple[float, ...]], _Placed] = {}
    for one in placed:
        twin = paths.setdefault((one.direction, one.numbers), one)
        if twin is not one:
            raise ReconError(
                f"{source}: {twin.item.path} and {one.item.path} name the same frame; remove or rename one"
            )
        numbered[one.direction] |= {(*one.numbers, index): frame for index, frame in enumerate(one.item.cels)}
    keys = sorted({key for frames in numbered.values() for key in frames})
    if len(keys) == sum(map(len, numbered.values())):  # Numbered straight through: 0_S.png, 1_SW.png, ...
        numbered = {
            name: {(index,): frames[key] for index, key in enumerate(sorted(frames))}
            for name, frames in numbered.items()
        }
        keys = [(index,) for index in range(max(map(len, numbered.values())))]
    frames = tuple({name: run[key] for name, run in numbered.items() if key in run} for key in keys)
    if len(placed) == len(numbered):  # Each direction is one run.
        pair = by_time if any(one.item.is_animated_file for one in placed) else by_place
        frames = pair({one.direction: one.item.cels for one in placed})
    times = [next(iter(frame.values())).picture.seconds or 0 for frame in frames]
    longest = max((one.item for one in placed), key=lambda item: len(item.cels))
    seconds = round(sum(times), 6) if all(times) else None
    return SpriteClip(title, frames, seconds, longest.loop, plays=longest.plays)
