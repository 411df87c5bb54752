"""Poses as cubes of one sprite pixel, on one grid and with one palette."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from PIL import Image
from scipy import ndimage

from recon.asset.cubing import Nearest, outermost
from recon.asset.part import Part
from recon.base.arrays import Array
from recon.finish.surface.cubes import Cubes, Lattice

EMPTY = -1
_COLOURS = 255  # that both formats can hold


@dataclass(frozen=True, eq=False)
class Voxels:
    """In glTF's axes."""

    grids: list[Array]  # for each pose, [x, y, z] numbers in the palette, or EMPTY
    palette: Array  # (colours, 3) uint8
    origin: Array  # the ground point, in cubes from the grid's corner
    warnings: tuple[str, ...]


def voxels_of(poses: Sequence[Part | None], longest: int) -> Voxels:
    """The grid holds the ground point too. A figure that would pass `longest` cubes a side is made smaller."""
    poses = [part and _on_the_lattice(part) for part in poses]
    points = np.vstack([np.zeros(3), *(part.mesh.vertices for part in poses if part)])
    cube, warnings = max(float(np.ptp(points, axis=0).max()) / (longest - 2), 1.0), []
    if cube > 1:
        warnings.append(f"it is over the format's {longest} cubes a side, so each cube is {cube:.2f} px")
    low = np.floor(points.min(axis=0) / cube + 1e-6)
    shape = tuple(np.maximum(np.ceil(points.max(axis=0) / cube - 1e-6) - low, 1).astype(int))
    codes = [
        np.full(shape, EMPTY) if part is None else _codes(part, Lattice(low * cube, cube), shape) for part in poses
    ]
    used = np.concatenate([own[own != EMPTY] for own in codes])
    distinct = np.unique(used)
    palette, numbers = _rgb(distinct), np.arange(len(distinct))
    if len(distinct) > _COLOURS:
        warnings.append(f"its {len(distinct):,} colours were reduced to the format's {_COLOURS}")
        reduced = Image.fromarray(_rgb(used)[None]).quantize(_COLOURS, dither=Image.Dither.NONE)
        numbers[np.searchsorted(distinct, used)] = np.asarray(reduced)[0]
        palette = np.array(reduced.getpalette(), np.uint8).reshape(-1, 3)[:_COLOURS]
    grids = [
        np.where(own == EMPTY, EMPTY, numbers.take(np.searchsorted(distinct, own), mode="clip")).astype(np.int16)
        for own in codes
    ]
    return Voxels(grids, palette, -low, tuple(warnings))


def _rgb(codes: Array) -> Array:
    return np.column_stack([codes >> 16, codes >> 8 & 255, codes & 255]).astype(np.uint8)


def _on_the_lattice(part: Part) -> Part:
    """A part of cubes, moved by less than half of one so that they are those of the grid."""
    corner = part.mesh.vertices.min(axis=0)
    return part.moved(np.floor(corner + 0.5) - corner) if part.cube == 1 else part


def _codes(part: Part, lattice: Lattice, shape: tuple[int, ...]) -> Array:
    """Each cube's colour as one number. Only those on the surface are looked up; the rest take the nearest of them."""
    cubes = Cubes.filling(part.mesh, lattice)
    outer = outermost(cubes.solid)
    red, green, blue = Nearest.of(part, cubes.lattice, outer).texels(part.paint.atlas).astype(np.int32).T
    own = np.full(outer.shape, EMPTY, np.int32)
    own[outer] = red << 16 | green << 8 | blue
    nearest = ndimage.distance_transform_edt(~outer, return_distances=False, return_indices=True)
    first = np.rint((cubes.lattice.corner - lattice.corner) / lattice.side).astype(int)
    codes = np.full(shape, EMPTY, np.int32)
    codes[tuple((np.argwhere(cubes.solid) + first).T)] = own[tuple(nearest)][cubes.solid]
    return codes
