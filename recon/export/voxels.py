"""Poses as cubes of one sprite pixel, on one grid and with one palette."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from PIL import Image
from scipy import ndimage

from recon.asset.part import Part
from recon.base.arrays import Array
from recon.geometry.raster import texels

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
    points = np.vstack([np.zeros(3), *(part.mesh.vertices for part in poses if part)])
    cube, warnings = max(float(np.ptp(points, axis=0).max()) / (longest - 2), 1.0), []
    if cube > 1:
        warnings.append(f"it is over the format's {longest} cubes a side, so each cube is {cube:.2f} px")
    low = np.floor(points.min(axis=0) / cube + 1e-6)
    shape = tuple(np.maximum(np.ceil(points.max(axis=0) / cube) - low, 1).astype(int))
    codes = [np.full(shape, EMPTY) if part is None else _cubes(part, low, shape, cube) for part in poses]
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


def _cubes(part: Part, low: Array, shape: tuple[int, ...], cube: float) -> Array:
    """Each cube's colour as one number. Only those on the surface are looked up; the rest take the nearest of them."""
    import open3d as o3d  # Other formats need not wait for this import.

    mesh, scene = part.mesh, o3d.t.geometry.RaycastingScene()
    vertices = mesh.vertices / cube - low
    scene.add_triangles(vertices.astype(np.float32), mesh.faces.astype(np.uint32))
    solid = np.zeros(shape, bool)
    for piece in range(mesh.components.max() + 1):  # The layers of an outfit pass through each other.
        own, faces = o3d.t.geometry.RaycastingScene(), mesh.faces[mesh.components == piece]
        own.add_triangles(vertices.astype(np.float32), faces.astype(np.uint32))
        box = tuple(
            slice(max(int(first), 0), int(last) + 1)
            for first, last in zip(vertices[faces].min(axis=(0, 1)), vertices[faces].max(axis=(0, 1)), strict=True)
        )
        centres = np.moveaxis(np.indices(solid[box].shape), 0, -1) + [span.start + 0.5 for span in box]
        solid[box] |= own.compute_occupancy(centres.astype(np.float32), nsamples=3).numpy() > 0
    touched = np.zeros(shape, bool)
    samples = np.vstack([vertices, vertices[mesh.edges].mean(axis=1), vertices[mesh.faces].mean(axis=1)])
    touched[tuple(np.clip(samples.astype(int), 0, np.array(shape) - 1).T)] = True
    # A blade may pass between the centres of the cubes.
    blades = touched & ~ndimage.binary_dilation(solid, np.ones((3, 3, 3)))
    solid |= touched & ndimage.binary_dilation(blades, np.ones((3, 3, 3)))
    outer = solid & ~ndimage.binary_erosion(solid)
    found = scene.compute_closest_points((np.argwhere(outer) + 0.5).astype(np.float32))
    weights = found["primitive_uvs"].numpy()
    uv = np.einsum(
        "nc,nck->nk", np.column_stack([1 - weights.sum(axis=1), weights]), part.paint.uv[found["primitive_ids"].numpy()]
    )
    red, green, blue = texels(part.paint.atlas, uv).astype(np.int32).T
    codes = np.full(shape, EMPTY, np.int32)
    codes[outer] = red << 16 | green << 8 | blue
    nearest = ndimage.distance_transform_edt(~outer, return_distances=False, return_indices=True)
    return np.where(solid, codes[tuple(nearest)], EMPTY)
