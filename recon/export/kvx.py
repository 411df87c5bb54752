"""The Build engine's .kvx, which GZDoom and Woof read too. It holds one pose."""

import struct
from itertools import groupby

import numpy as np

from recon.asset.asset import Asset
from recon.asset.part import Part
from recon.base.arrays import Array
from recon.export.voxels import EMPTY, Voxels, voxels_of
from recon.export.written import Export

_LONGEST = 255  # cubes a side, since Woof reads only the low byte
_LONGEST_SLICE = 32_767  # bytes, since GZDoom takes their offsets as signed
_SHRINKING = 0.75  # of the side, by which a figure with a longer slice is made smaller
_SIDES, _TOP, _BOTTOM = 15, 16, 32  # the bits of a cube's faces


def write(asset: Asset, stem: str) -> Export:
    name, (data, shape, warnings) = f"{stem}.kvx", encoded(asset.rest, asset.hover)
    note = "{} x {} x {} cubes".format(*shape)
    return Export({name: data}, {name: note}, [f"{name}: {warning}" for warning in warnings])


def encoded(part: Part | None, hover: float) -> tuple[bytes, tuple[int, ...], tuple[str, ...]]:
    """The file, its size in cubes, and warnings. The part floats `hover` px above its pivot.

    Its proportions are the unstretched sprite's, since Doom's ports stretch a voxel as they do a pixel.
    """
    if part is None:
        nothing = Voxels([np.full((1, 1, 1), EMPTY)], np.zeros((0, 3), np.uint8), np.zeros(3), ())
        return _encoded(nothing) or b"", (1, 1, 1), ()
    longest, part = _LONGEST, part.moved(np.array([0, hover, 0]))
    while (data := _encoded(voxels := voxels_of([part], longest))) is None:
        longest = int(_SHRINKING * max(voxels.grids[0].shape))
    return data, voxels.grids[0].shape, voxels.warnings


def _encoded(voxels: Voxels) -> bytes | None:
    """None if a slice is too long."""
    grid = voxels.grids[0].transpose(0, 2, 1)[..., ::-1]  # The figure faces +y, and z runs down.
    solid, faces = np.pad(grid != EMPTY, 1), np.zeros(grid.shape, np.uint8)
    for bit, (axis, step) in enumerate((axis, step) for axis in range(3) for step in (1, -1)):
        faces |= (solid & ~np.roll(solid, step, axis))[1:-1, 1:-1, 1:-1].astype(np.uint8) << bit
    slices = [[_slabs(*column) for column in zip(*own, strict=True)] for own in zip(grid, faces, strict=True)]
    starts = np.array([np.cumsum([0, *map(len, columns)]) for columns in slices])
    if starts.max() > _LONGEST_SLICE:
        return None
    (across, deep, high), (x, y, z) = grid.shape, (256 * voxels.origin).astype(int).tolist()
    offsets = 4 * (across + 1) + 2 * across * (deep + 1) + np.cumsum([0, *starts[:, -1]])
    level = struct.pack("<6i", across, deep, high, x, z, 256 * high - y) + offsets.astype("<i4").tobytes()
    level += starts.astype("<u2").tobytes() + b"".join(column for columns in slices for column in columns)
    return b"".join([struct.pack("<i", len(level)), level, (voxels.palette >> 2).tobytes().ljust(768, b"\0")])


def _slabs(colours: Array, faces: Array) -> bytes:
    """A column's runs of cubes that show a face. The sides that show hold for a whole run."""
    data, shown = b"", np.flatnonzero(faces).tolist()
    for (_, sides), run in groupby(enumerate(shown), lambda item: (item[1] - item[0], int(faces[item[1]]) & _SIDES)):
        rows = [row for _, row in run]
        ends = int(faces[rows[0]]) & _TOP | int(faces[rows[-1]]) & _BOTTOM
        data += bytes([rows[0], len(rows), sides | ends, *colours[rows].tolist()])
    return data
