"""The solid of a stiff thing that is held. Each frame is more cameras on it, in its own axes."""

from collections.abc import Sequence

import numpy as np
from scipy import ndimage
from scipy.spatial import cKDTree

from recon.base.arrays import Array, dot, length
from recon.figure.skeleton import Skin
from recon.geometry.camera import pixel_centres
from recon.geometry.contour import contour
from recon.geometry.field import Field
from recon.geometry.filters import blurred, least_within
from recon.wardrobe.layer_frames import LayerFrame, shares_inside
from recon.wardrobe.rims import fitted_to_rims
from recon.wardrobe.solids import is_solid, solid_of

BEHIND = -0.5  # px behind the figure's front at which it counts as seen: what is in a fist is not
_DOUBT = 0.15  # the weight of an empty pixel where the figure hides the point
_COARSE_CELLS, _FINE_CELLS, _FINEST = 48, 150, 0.35  # across the whole thing; px
_WORTH_A_LOOK = 0.3  # the share of the pictures, from which a coarse sample is looked at closely
_OF_THE_BEST = 0.7  # and the share that it must have of the best sample's
_COARSE_FRAMES = 8
_CORNER = 0.7  # cells from a sample to its corner, as a picture shows that
_SPARE, _SPARE_PX = 1.15, 2.0  # of room round the furthest pixel, since no view need see it side-on
_MIDDLE = 0.35  # cells from the deepest sample near it, within which a sample is the thing's middle
_SMOOTHING = 0.7  # cells
_THINNEST = 0.38  # px of radius
_LONGEST_GAP = 0.2  # of its length: what a hand may hide of it in every picture
_SPECK = 0.01  # of the volume
_RIM_ROUNDS = 3


def held_solid(
    layer_frames: Sequence[LayerFrame], track: Array, grip: Array, *, is_rough: bool = False
) -> Field | None:
    """`track` (frames, 3, 4) carries it from rest, where a hand has it at `grip`. None if no shape is agreed on."""
    poses, reach = track[:, None], _reach(layer_frames, track, grip)

    def polled(grid: Field, where: Array) -> Array:
        points, shares = grid.points(where), np.zeros(where.shape, np.float32)
        count = len(points)
        shares[where] = shares_inside(points, np.zeros(count), np.full(count, _DOUBT), poses, layer_frames, BEHIND)
        return shares

    coarse = Field.around(grip - reach, grip + reach, 2 * reach / _COARSE_CELLS)
    widened = [
        layer_frame.widened(_CORNER * coarse.cell)
        for layer_frame in layer_frames[:: len(layer_frames) // _COARSE_FRAMES + 1]
    ]
    everywhere = coarse.points(np.ones(coarse.values.shape, bool))
    count = len(everywhere)
    shares = shares_inside(everywhere, np.zeros(count), np.full(count, _DOUBT), poses, widened, BEHIND)
    least = max(_WORTH_A_LOOK, _OF_THE_BEST * shares.max())
    coarse = coarse.with_values(least_within(least - shares.reshape(coarse.values.shape), 1))
    if (box := coarse.box()) is None:
        return None
    grid = coarse.resampled(*box, max(_FINEST, float(length(box[1] - box[0])) / _FINE_CELLS))
    field = solid_of(polled(grid, grid.values < 0), grid.values < 0, grid).trimmed(2.0)
    if not is_solid(field):
        return None
    field = _whole(field)
    core = _core(field)
    frames = (
        poses[[layer_frame.frame for layer_frame in layer_frames]],
        [layer_frame.seen_to(BEHIND) for layer_frame in layer_frames],
    )
    for _ in range(0 if is_rough else _RIM_ROUNDS):
        mesh = contour(field)
        field = fitted_to_rims(field, mesh, Skin.stiff(len(mesh.vertices), 0), *frames)
        field = field.with_values(np.minimum(field.values, core))
    return _whole(field.with_values(np.minimum(blurred(field.values, _SMOOTHING), core)))


def _reach(layer_frames: Sequence[LayerFrame], track: Array, grip: Array) -> float:
    """The px from the grip within which it lies."""
    found = [
        max(
            length(
                pixel_centres(picture.body) - picture.camera.project(track[layer_frame.frame] @ [*grip, 1])[:2]
            ).max()
            for picture in layer_frame.observations
        )
        for layer_frame in layer_frames
    ]
    return _SPARE * float(np.median(found)) + _SPARE_PX


def _core(field: Field) -> Array:
    """The distances of what is kept however its rims are moved: a thread, or a sheet, along its middle."""
    middle = (field.values < 0) & (field.values < least_within(field.values, 1) + _MIDDLE * field.cell)
    return blurred(ndimage.distance_transform_edt(~middle) * field.cell, 0.5) - max(_THINNEST, field.cell)


def _whole(field: Field) -> Field:
    """The field as one piece: those near enough are joined by a rod, and the rest are dropped."""
    pieces = ndimage.label(field.values < 0)[0]
    sizes = np.bincount(pieces.ravel())[1:]
    loose = [int(piece) + 1 for piece in np.argsort(-sizes, kind="stable") if sizes[piece] > _SPECK * sizes.sum()]
    kept = pieces == loose.pop(0)
    longest = _LONGEST_GAP * float(length(np.ptp(field.points(pieces > 0), axis=0))) + _SPARE_PX
    everywhere, rods = field.points(np.ones(kept.shape, bool)), np.full(kept.size, np.inf)
    while loose:
        tree = cKDTree(field.points(kept))
        piece = min(loose, key=lambda piece: tree.query(field.points(pieces == piece))[0].min())
        loose.remove(piece)
        points = field.points(pieces == piece)
        gaps, nearest = tree.query(points)
        if gaps.min() > longest:
            break
        ends = gaps < gaps.min() + 1
        start, span = points[ends].mean(axis=0), (tree.data[nearest[ends]] - points[ends]).mean(axis=0)
        along = np.clip(dot(everywhere - start, span) / max(dot(span, span), 1e-9), -0.2, 1.2)
        rods = np.minimum(rods, length(everywhere - start - along[:, None] * span) - 1.5 * max(_THINNEST, field.cell))
        kept |= pieces == piece
    return field.with_values(
        np.minimum(np.where((pieces > 0) & ~kept, field.cell, field.values), rods.reshape(kept.shape))
    )
