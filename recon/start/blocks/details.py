"""What is cut from a building, such as a doorway, and what stands out of it, such as a chimney or a post.

Each starts as a small block at a patch of the outlines that is still wrong. It is kept if it mends enough of them, and
does not spoil more of the patterns.
"""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np
from scipy import ndimage
from scipy.spatial import cKDTree

from recon.base.arrays import Array, length
from recon.geometry.booleans import is_sound, union
from recon.geometry.camera import UP, pixel_centres
from recon.geometry.ground import LOWEST_ELEVATION
from recon.geometry.masks import distance_to, grown, lookup, pieces
from recon.geometry.mesh import Mesh
from recon.start.blocks.assembly import LEVEL, LOWER, OUTWARD, UPPER, Assembly, box, corners_of
from recon.start.blocks.descent import THINNEST, Descent, are_possible, moves_of
from recon.start.blocks.misfit import NOTHING, Misfit

_MOST_CUTS, _MOST_ADDED = 8, 40  # patches that are tried
_LEAST_NOTCH, _LEAST_PATCH = 12, 5  # pixels
_TRIED = 0.7  # of a patch, from which it is not tried again
_CUT_WORTH, _ADDED_WORTH, _ROD_WORTH = 25.0, 5.0, 3.0  # pixels, that each must gain; the last over a box
_CUTTING, _GROWING, _FINE = (16, 8, 4, 2, 1), (6, 2.5, 1), (1.2, 0.4)  # px, by which a side is moved on trial
_NARROWEST_CUT = 5.0  # px: a narrower one only says that a wall is out of place
_MOUTH = 6.0  # px
_SHORTEST_ROD = 4.0  # px
_SHORTER = 0.3  # px further from the building that a rod may start, for each px by which that shortens it
_PLACES, _APART = 2, 6.0  # along a ray that are tried, and the px between them
_REACH = 0.25  # of the pictures' size: how far a thing may stand out
_SHARED = 6.0  # px further from the building that a place may be, for each other view that lacks it too
_GROUND = 2.0  # px above it, under which a block stands on it
_WIDE = np.ones((1, 2, 2), bool)  # A patch that has no room for this is a sliver.


def with_cuts(descent: Descent) -> Assembly:
    misfit, is_tried = descent.misfit, np.zeros(descent.depths.shape, bool)
    for _ in range(_MOST_CUTS):
        is_passed = ndimage.binary_opening((descent.depths > NOTHING) & (misfit.covering > 0), _WIDE)
        if (patch := _largest(is_passed, is_tried, _LEAST_NOTCH)) is None:
            break
        trial = Descent(misfit, descent.assembly.with_block(_notch(misfit, descent.depths, *patch)))
        for steps in (_CUTTING, _CUTTING, _FINE):
            trial.improve(moves_of(trial.assembly, len(descent.assembly.blocks), may_taper=False), steps)
        is_wide = np.ptp(corners_of(trial.assembly.blocks[-1]), axis=0).min() > _NARROWEST_CUT
        mends = trial.cost(with_patterns=False) < descent.cost(with_patterns=False) - _CUT_WORTH
        if is_wide and mends and trial.cost() < descent.cost() and is_whole(trial.assembly.mesh()):
            descent = trial
    return _opened(descent.assembly)


def _opened(assembly: Assembly) -> Assembly:
    """With each cut carried on where it leaves the walls, so that it stays open when they move."""
    blocks, first = assembly.blocks.copy(), assembly.storeys
    is_mouth = OUTWARD * (blocks[first:, :, :LEVEL] - blocks[0, LOWER, :LEVEL]) > -THINNEST
    blocks[first:, :, :LEVEL] += _MOUTH * OUTWARD * is_mouth
    return replace(assembly, blocks=blocks)


def with_details(misfit: Misfit, mesh: Mesh) -> Mesh:
    depths, is_tried = misfit.depths_of(mesh), np.zeros(misfit.bodies.shape, bool)
    for _ in range(_MOST_ADDED):
        is_missed = (depths == NOTHING) & misfit.bodies
        is_apart = is_missed & ~np.array([grown(own > NOTHING) for own in depths])  # as a thin pole is
        patch = _largest(ndimage.binary_opening(is_missed, _WIDE), is_tried, _LEAST_PATCH)
        if (patch := patch or _largest(is_apart, is_tried, _LEAST_PATCH)) is None:
            break
        for trial in _additions(misfit, depths, *patch):
            if (block := trial.assembly.mesh()) and (more := union([mesh, block])) and is_whole(more):
                mesh, depths = more, trial.depths
                break
    return mesh


def is_whole(mesh: Mesh | None) -> bool:
    """Whether it is sound, with nothing that hangs in the air."""
    if mesh is None or not is_sound(mesh):
        return False
    lowest = ndimage.minimum(mesh.corners[..., 1].min(axis=1), mesh.components, range(mesh.components.max() + 1))
    return bool(np.max(lowest) < mesh.lowest + _GROUND)


def _notch(misfit: Misfit, depths: Array, view: int, pixels: Array) -> Array:
    """Round what covers the pixels. If they are low, the ground shows there, so their rays are clear down to that."""
    camera = misfit.cameras[view]
    points = camera.unproject(pixels + 0.5, depths[view][pixels[:, 1], pixels[:, 0]])
    if points[:, 1].min() < _GROUND + THINNEST and camera.elevation >= LOWEST_ELEVATION:
        points = np.vstack([points, camera.onto_plane(pixels + 0.5, UP, 0.0)])
    return _standing(box(points.min(axis=0) - THINNEST, points.max(axis=0) + THINNEST))


def _additions(misfit: Misfit, depths: Array, view: int, pixels: Array) -> list[Descent]:
    """The blocks that are worth adding for a patch, the best first."""
    outlines, whole = (misfit.cost(depths, misfit.window(), with_patterns=own) for own in (False, True))
    costs = {}
    for seed in (own for own in _seeds(misfit, depths, view, pixels) if are_possible(own[None])):
        trial, is_rod = Descent(misfit, Assembly(seed[None], 0), depths), not np.array_equal(*seed[:, :LEVEL])
        for steps in (_GROWING, _GROWING, _FINE):
            trial.improve(moves_of(trial.assembly, 0, may_taper=is_rod), steps, with_patterns=False)
        if trial.cost(with_patterns=False) < outlines - _ADDED_WORTH and (cost := trial.cost()) < whole:
            costs[trial] = cost + _ROD_WORTH * is_rod
    return sorted(costs, key=costs.__getitem__)


def _largest(is_wrong: Array, is_tried: Array, least: int) -> tuple[int, Array] | None:
    """The view and the (column, row) of the largest patch that is mostly new. It is then marked as tried."""
    found = [(view, own) for view, mask in enumerate(is_wrong) for own in pieces(mask) if len(own) >= least]
    found = [(view, own) for view, own in found if is_tried[view][tuple(own.T)].mean() < _TRIED]
    if not found:
        return None
    view, patch = max(found, key=lambda own: len(own[1]))
    is_tried[view][tuple(patch.T)] = True
    return view, patch[:, ::-1]


def _seeds(misfit: Misfit, depths: Array, view: int, pixels: Array) -> Iterator[Array]:
    """Boxes from the building to the middle of a patch, and rods to its tip."""
    is_covered = depths > NOTHING
    is_missed = misfit.bodies & ~is_covered
    surface = [
        camera.unproject(pixel_centres(mask), own[mask])
        for camera, own, mask in zip(misfit.cameras, depths, is_covered, strict=True)
    ]
    tree = cKDTree(np.vstack(surface), balanced_tree=False)
    middle = pixels[np.square(pixels - pixels.mean(axis=0)).sum(axis=1).argmin()]
    for place in _places(misfit, is_missed, tree, view, middle):
        ends = np.array([place, tree.data[tree.query(place)[1]]])
        yield _standing(box(ends.min(axis=0) - THINNEST, ends.max(axis=0) + THINNEST))
    gaps = lookup(distance_to(is_covered[view]), pixels)
    if gaps.max() > _SHORTEST_ROD:
        root = pixels[gaps.argmin()]
        for place in _places(misfit, is_missed, tree, view, pixels[gaps.argmax()]):
            ray = _ray(misfit, view, root)
            foot = ray[(tree.query(ray)[0] + _SHORTER * length(ray - place)).argmin()]
            ends = np.array([place, tree.data[tree.query(foot)[1]]])
            cubes = [box(end - THINNEST, end + THINNEST) for end in ends[ends[:, 1].argsort()]]
            yield _standing(np.array([cubes[LOWER][LOWER], cubes[UPPER][UPPER]]))


def _ray(misfit: Misfit, view: int, pixel: Array) -> Array:
    size = max(misfit.bodies.shape[1:])
    return misfit.cameras[view].unproject(np.tile(pixel + 0.5, (2 * size, 1)), np.arange(-size, size))


def _places(misfit: Misfit, is_missed: Array, surface: cKDTree, view: int, pixel: Array) -> Iterator[Array]:
    """On a pixel's ray, where every outline has room: near to the building, and where other views lack something."""
    points = _ray(misfit, view, pixel)
    pixels = [camera.project(points) for camera in misfit.cameras]
    has_room = np.all([lookup(*own) for own in zip(misfit.bodies, pixels, strict=True)], axis=0)
    lacking = np.sum([lookup(*own) for own in zip(is_missed, pixels, strict=True)], axis=0)
    gaps = surface.query(points, distance_upper_bound=_REACH * len(points) / 2)[0]
    ranks = np.where(has_room & (points[:, 1] > 0), gaps - _SHARED * lacking, np.inf)
    for _ in range(_PLACES):
        if np.isfinite(ranks[best := int(ranks.argmin())]):
            yield points[best]
            ranks[np.abs(np.arange(len(ranks)) - best) < _APART] = np.inf


def _standing(block: Array) -> Array:
    block[LOWER, LEVEL] *= block[LOWER, LEVEL] > _GROUND
    block[UPPER, LEVEL] = max(block[UPPER, LEVEL], THINNEST)
    return block
