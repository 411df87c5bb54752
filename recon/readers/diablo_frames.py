"""The containers and pixel runs of Diablo's CEL and CL2 files and DevilutionX's CLX."""

import struct
from collections import Counter
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from recon.base.arrays import Array
from recon.sprites import limits
from recon.sprites.palettes import CLEAR

_WIDTHS = range(48, 321)  # px; the game's own run from 64 to 226
_FRAMES_TRIED = 16


class DamageError(ValueError):
    """What is wrong with a file, in words that follow its name."""


@dataclass(frozen=True, eq=False)
class Stream:
    """A frame's pixels, bottom row first, before they are cut into rows."""

    pixels: Array  # int16 indices, or CLEAR
    width: int | None  # if the frame itself gives it away
    run_ends: frozenset[int] = frozenset()


def split_frames(data: bytes, kind: str) -> list[list[bytes]]:
    """Each group's frames. A file that is a single list has one group."""
    first = _number(data, 0)
    if 4 * first + 8 <= len(data) and _number(data, 4 + 4 * first) == len(data):
        return [_frame_list(data, 0)[0]]
    if first % 4 or not 4 <= first <= 4 * 32:
        raise DamageError("has no table of frames that matches its size")
    groups, end = [], first
    for group in range(first // 4):
        frames, end = _frame_list(data, end if kind == ".cel" else _number(data, 4 * group))
        groups.append(frames)
    return groups


def _number(data: bytes, place: int) -> int:
    if place + 4 > len(data):
        raise DamageError("is cut short")
    return int.from_bytes(data[place : place + 4], "little")


def _frame_list(data: bytes, start: int) -> tuple[list[bytes], int]:
    count = _number(data, start)
    if count > limits.FRAMES or start + 4 * count + 8 > len(data):
        raise DamageError(f"claims {count:,} frames, which it cannot hold")
    bounds = [start + offset for offset in struct.unpack_from(f"<{count + 1}I", data, start + 4)]
    if bounds != sorted(bounds) or bounds[-1] > len(data):
        raise DamageError("is cut short, or its table of frames is damaged")
    return [data[begin:end] for begin, end in pairwise(bounds)], bounds[-1]


def has_cel_header(frames: list[bytes]) -> bool:
    """Judged by the whole file, since a frame without a header can begin with the same two bytes."""
    return len(frames) > 1 and all(frame[:2] == b"\x0a\x00" and len(frame) >= 10 for frame in frames if frame)


def decode_frame(frame: bytes, kind: str, *, has_header: bool = True) -> Stream:
    if not frame:
        return Stream(np.zeros(0, np.int16), None)
    header = int.from_bytes(frame[:2], "little") if has_header else 0
    if has_header and not (6 if kind == ".clx" else 2) <= header <= len(frame):
        raise DamageError("has a frame with a damaged header")
    fields = struct.unpack_from(f"<{header // 2}H", frame)
    counts, sources, place, total, reached = [], [], header, 0, {}
    while place < len(frame):
        reached[place], control = total, frame[place]
        if (control >= 0x80) == (kind == ".cel"):
            count, stored = (256 - control if kind == ".cel" else control), 0
        elif kind != ".cel" and control < 0xBF:
            count, stored = 0xBF - control, 1
        else:
            count = stored = control if kind == ".cel" else 256 - control
        counts.append(count)
        sources.append((place + 1 if stored else -1, stored > 1))
        place, total = place + 1 + stored, total + count
        if total > limits.CANVAS**2:
            raise DamageError("has a frame larger than any sprite")
    if place > len(frame):
        raise DamageError("has a frame that ends in the middle of a run")
    width = fields[1] if kind == ".clx" else _width_by_header(fields[1:], reached)
    if kind == ".clx" and total != fields[1] * fields[2]:
        raise DamageError(f"has a frame of {total} pixels that claims to be {fields[1]} x {fields[2]}")
    return Stream(_expanded(frame, counts, sources), width, frozenset([*reached.values(), total]))


def _expanded(frame: bytes, counts: list[int], sources: list[tuple[int, bool]]) -> Array:
    """Each run is `count` pixels from a place in `frame` (-1 if clear), stepping through it or repeating one."""
    if not counts:
        return np.zeros(0, np.int16)
    starts, steps = np.array(sources, np.int64).T
    within = np.arange(sum(counts)) - np.repeat(np.cumsum(counts) - counts, counts)
    values = np.append(np.frombuffer(frame, np.uint8).astype(np.int16), np.int16(CLEAR))
    pixels: Array = values[np.repeat(starts, counts) + within * np.repeat(steps, counts)]
    return pixels


def _width_by_header(offsets: tuple[int, ...], reached: dict[int, int]) -> int | None:
    """The header gives where rows 32, 64 and so on begin."""
    pixels = reached.get(offsets[0], 0) if offsets else 0
    return pixels // 32 if pixels and pixels % 32 == 0 else None


def common_width(streams: list[Stream], kind: str) -> int | None:
    """The width that most frames' headers give or, for a CEL, the least at which every row ends with a run."""
    if told := Counter(stream.width for stream in streams if stream.width):
        return told.most_common(1)[0][0]
    filled = [stream for stream in streams if len(stream.pixels)]
    for width in sorted(filled[0].run_ends - {0}) if kind == ".cel" and filled else ():
        if width <= limits.CANVAS and all(
            len(stream.pixels) % width == 0 and stream.run_ends.issuperset(range(0, len(stream.pixels), width))
            for stream in filled
        ):
            return width
    return None


def coherences(streams: list[Stream], told: int) -> dict[int, float]:
    """For `told` and each width that cuts the frames into whole rows: how often a pixel that shows is under another."""
    filled = [stream.pixels != CLEAR for stream in streams if (stream.pixels != CLEAR).any()]
    some = filled[:: len(filled) // _FRAMES_TRIED + 1]
    widths = [told, *(width for width in _WIDTHS if all(len(shown) % width == 0 for shown in some))]
    total = sum(int(shown.sum()) for shown in some)
    return {width: sum(int((shown[width:] & shown[:-width]).sum()) for shown in some) / total for width in widths}
