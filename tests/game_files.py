"""Writers of the game formats, made from their descriptions, so that tests need no game's files."""

import struct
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
