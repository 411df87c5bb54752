"""Writers of the game formats, made from their descriptions, so that tests need no game's files."""

import struct
import zlib
from itertools import groupby

import numpy as np

CLEAR = -1


def _runs(row):
    return [(clear, list(run)) for clear, run in groupby(row.tolist(), lambda value: value == CLEAR)]


def _chunks(run, most):
    return [run[start : start + most] for start in range(0, len(run), most)]


def _cl2_runs(pixels):
    data = b""
    for clear, run in _runs(pixels):
        for part in _chunks(run, 127 if clear else 63):
            repeated = len(part) > 2 and len(set(part)) == 1
            data += bytes(
                [len(part)] if clear else [0xBF - len(part), part[0]] if repeated else [256 - len(part), *part]
            )
    return data


def _cel_runs(rows):
    parts = [(clear, part) for row in rows for clear, run in _runs(row) for part in _chunks(run, 127)]
    return b"".join(bytes([256 - len(part)] if clear else [len(part), *part]) for clear, part in parts)


def diablo_frame(indices, kind, header=True):
    rows = indices[::-1]
    if kind == "clx":
        return struct.pack("<3H", 6, *indices.shape[::-1]) + _cl2_runs(rows.ravel())
    bands = [_cel_runs(band) if kind == "cel" else _cl2_runs(band.ravel()) for band in _chunks(rows, 32)]
    starts = [*(10 + np.cumsum([len(band) for band in bands[:-1]], dtype=int)), 0, 0, 0, 0][:4]
    return struct.pack("<5H", 10, *starts) * header + b"".join(bands)


def diablo_file(groups, kind, header=True):
    """`groups` holds a list of index grids for each direction. A CL2 has all its tables before its frames."""
    frames = [[diablo_frame(indices, kind, header) for indices in group] for group in groups]
    start = 4 * len(groups) if len(groups) > 1 else 0
    sizes = [4 * len(group) + 8 for group in frames]
    places, tables, place, data_place = [], [], start, start + sum(sizes)
    for group, size in zip(frames, sizes, strict=True):
        first = data_place - place if kind == "cl2" else size
        table = struct.pack(f"<{len(group) + 2}I", len(group), *(first + np.cumsum([0, *map(len, group)])))
        tables.append(table if kind == "cl2" else table + b"".join(group))
        places.append(place)
        place, data_place = place + len(tables[-1]), data_place + sum(map(len, group))
    tail = b"".join(frame for group in frames for frame in group) if kind == "cl2" else b""
    return struct.pack(f"<{len(places)}I", *places)[:start] + b"".join(tables) + tail


def doom_patch(indices, left, top):
    columns = []
    for column in indices.T:
        posts, row = b"", 0
        for clear, run in _runs(column):
            posts += b"" if clear else bytes([row, len(run), 0, *run, 0])
            row += len(run)
        columns.append(posts + b"\xff")
    starts = 8 + 4 * len(columns) + np.cumsum([0, *map(len, columns[:-1])])
    return struct.pack(f"<HHhh{len(columns)}I", *indices.shape[::-1], left, top, *starts) + b"".join(columns)


def wad_file(lumps):
    starts = 12 + np.cumsum([0, *map(len, lumps.values())])
    listing = [
        struct.pack("<ii8s", at, len(data), name.encode())
        for at, (name, data) in zip(starts, lumps.items(), strict=False)
    ]
    return struct.pack("<4sii", b"PWAD", len(lumps), starts[-1]) + b"".join([*lumps.values(), *listing])


def damaged(data, rng):
    """`data` cut short, or with a few bytes changed, mostly near its ends where the tables are."""
    data = bytearray(data[: rng.integers(len(data))] if rng.random() < 0.2 else data)
    for _ in range(rng.integers(1, 5) if data else 0):
        span = int(rng.choice([16, 200, len(data)]))
        data[int(rng.integers(-span // 2, span)) % len(data)] = rng.choice([0, 1, 127, 128, 255, rng.integers(256)])
    return bytes(data)


def _text(text):
    return struct.pack("<H", len(text.encode())) + text.encode()


def aseprite_file(layers, frames, tags=(), pivot=None):
    """`layers` are (name, flags, kind, depth, blend, opacity). Each frame maps layers to RGBA, or to a linked frame."""

    def chunk(kind, data):
        return struct.pack("<IH", len(data) + 6, kind) + data

    def cel(layer, content):
        if isinstance(content, int):
            return struct.pack("<HhhBHh5xH", layer, 0, 0, 255, 1, 0, content)
        return struct.pack("<HhhBHh5xHH", layer, 0, 0, 255, 2, 0, *content.shape[1::-1]) + zlib.compress(
            content.tobytes()
        )

    opening = [chunk(0x2004, struct.pack("<HHH4xHB3x", *facts) + _text(name)) for name, *facts in layers]
    listed = b"".join(struct.pack("<HHBH10x", *facts) + _text(name) for name, *facts in tags)
    opening.append(chunk(0x2018, struct.pack("<H8x", len(tags)) + listed))
    if pivot:
        opening.append(
            chunk(
                0x2022,
                struct.pack("<II4x", 1, 2)
                + _text("feet")
                + struct.pack("<IiiIIii", 0, 2, 3, 9, 9, pivot[0] - 2, pivot[1] - 3),
            )
        )
    body = b""
    for number, frame in enumerate(frames):
        chunks = opening * (number == 0) + [chunk(0x2005, cel(*item)) for item in frame.items()]
        body += struct.pack("<IHHH2xI", 16 + sum(map(len, chunks)), 0xF1FA, len(chunks), 100, 0) + b"".join(chunks)
    height, width = next(iter(frames[0].values())).shape[:2]
    return struct.pack("<IHHHHHI", 128 + len(body), 0xA5E0, len(frames), width, height, 32, 3).ljust(128, b"\0") + body
