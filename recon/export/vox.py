"""MagicaVoxel's .vox. It has one timeline, so each clip is a file."""

import struct
from collections.abc import Mapping

import numpy as np

from recon.asset.asset import Asset
from recon.base.files import file_stem
from recon.export.voxels import EMPTY, Voxels, voxels_of
from recon.export.written import Export

_LONGEST = 256  # cubes a side


def write(asset: Asset, stem: str) -> Export:
    """`stem.vox` holds the clip that the figure rests in, or its one pose."""
    from recon.asset.steps import steps_of  # Other formats need not wait for this import.

    runs = {clip.name: steps for clip in asset.clips if any(steps := steps_of(asset, clip))}
    files = {f"{stem}.vox": runs.pop(asset.placing.clip, [asset.rest])}
    for number, (name, steps) in enumerate(runs.items()):
        title = f"{stem}.{file_stem(name)}"
        files[f"{title}{number if f'{title}.vox'.casefold() in map(str.casefold, files) else ''}.vox"] = steps
    made = Export()
    for name, steps in files.items():
        voxels = voxels_of(steps, _LONGEST)
        made.files[name] = _encoded(voxels)
        made.notes[name] = "{} x {} x {} cubes, {} frame(s)".format(*voxels.grids[0].shape, len(steps))
        made.warnings.extend(f"{name}: {warning}" for warning in voxels.warnings)
    return made


def _encoded(voxels: Voxels) -> bytes:
    chunks = []
    for grid in voxels.grids:
        upright = grid.transpose(0, 2, 1)[:, ::-1]  # Z is up, and the figure faces -Y.
        cubes = np.column_stack([np.argwhere(upright != EMPTY), upright[upright != EMPTY] + 1]).astype(np.uint8)
        chunks += [_chunk(b"SIZE", _numbers(*upright.shape)), _chunk(b"XYZI", _numbers(len(cubes)) + cubes.tobytes())]
    (width, height, depth), (x, y, z) = voxels.grids[0].shape, voxels.origin.astype(int)
    middle = {"_t": f"{width // 2 - x} {depth // 2 - depth + z} {height // 2 - y}"}
    frames = b"".join(_numbers(frame) + _table({"_f": str(frame)}) for frame in range(len(voxels.grids)))
    colours = np.full((256, 4), 255, np.uint8)
    colours[: len(voxels.palette), :3] = voxels.palette
    chunks += [
        _chunk(b"nTRN", _numbers(0, 0, 1, -1, -1, 1, 0)),
        _chunk(b"nGRP", _numbers(1, 0, 1, 2)),
        _chunk(b"nTRN", _numbers(2, 0, 3, -1, 0, 1) + _table(middle)),
        _chunk(b"nSHP", _numbers(3, 0, len(voxels.grids)) + frames),
        _chunk(b"RGBA", colours.tobytes()),
    ]
    children = b"".join(chunks)
    return b"VOX " + _numbers(150) + b"MAIN" + _numbers(0, len(children)) + children


def _numbers(*values: int) -> bytes:
    return struct.pack(f"<{len(values)}i", *values)


def _chunk(kind: bytes, content: bytes) -> bytes:
    return kind + _numbers(len(content), 0) + content


def _table(pairs: Mapping[str, str]) -> bytes:
    return _numbers(len(pairs)) + b"".join(
        _numbers(len(text)) + text.encode() for pair in pairs.items() for text in pair
    )
