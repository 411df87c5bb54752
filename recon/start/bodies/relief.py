"""Rounded relief: depth for the parts of an outline that no primitive explains.

A level disc is seen as an ellipse. Stacking the largest that fit makes a solid of revolution wherever the
outline allows one, so a brim, a skirt or a tower is as deep as it is wide and a base is flat. Spheres
fill the corners that are left.
"""

import numpy as np
from scipy import ndimage

from recon.base.arrays import Array, dot
from recon.figure.body import Solids
from recon.geometry.camera import UP, Camera, pixel_centres
from recon.geometry.masks import distance_to, grown, lookup, pieces

_DISC_THICKNESS = 0.8  # px, either side of its plane
_SQUARE_BASE = 1.45  # A square base, seen corner on, reaches past its disc by the root of two.
_SMALLEST_DISC = 1.5  # px of radius; spheres fill what is narrower
_SMALLEST_SPHERE = 0.85  # px of radius, so that diagonal neighbours join
_SMOOTHING_ROUNDS = 12  # of the depth between parts that hold a relief


def disc_radii(body: Array, elevation: float) -> Array:
    """The radius of the largest level disc, centred on each pixel, that the outline holds."""
    squash = max(float(np.sin(np.radians(elevation))), 0.1)
    radii: Array = ndimage.distance_transform_edt(np.pad(body, 1), sampling=(1 / squash, 1))[1:-1, 1:-1] - 0.5
    return radii


def base_of(body: Array, elevation: float) -> tuple[float, float]:
    """The (column, row) of the middle of the widest disc that lies at the very bottom of the outline."""
    radii = disc_radii(body, elevation)
    pixels, radii = pixel_centres(body), radii[body]
    reach = pixels[:, 1] + _SQUARE_BASE * radii * np.sin(np.radians(elevation))
    widths = radii * (reach >= pixels[:, 1].max() - 0.5)
    wide = pixels[widths >= 0.96 * widths.max()]
    column, row = wide[wide[:, 1] == wide[:, 1].max()].mean(axis=0)
    return float(column), float(row)


def holding_planes(body: Array, explained: Array, solids: Solids, camera: Camera) -> Array:
    """For each pixel, how far towards the camera stands the upright plane through the part that holds it."""
    planes, known = np.zeros(body.shape), explained & body
    axes = solids.seen_by(camera).nearest(pixel_centres(body), 2)[2]
    planes[body] = dot(camera.unproject(axes[:, :2], axes[:, 2]), camera.front)
    fixed = known
    # Depth spreads along the outline, so that a staff takes the hand's and not that of the leg beside it.
    while (reached := grown(known) & body & ~known).any():
        planes[reached] = _mean_nearby(planes, known, reached)
        known = known | reached
    for _ in range(_SMOOTHING_ROUNDS):
        planes[body & ~fixed] = _mean_nearby(planes, body, body & ~fixed)
    return planes


def leaning(planes: Array, leftover: Array, body: Array, camera: Camera, floor: float) -> Array:
    """`planes`, with each leftover piece that would reach under the floor tilted about its holder to stand on it."""
    planes, held = planes.copy(), grown(body & ~leftover)
    for near in pieces(grown(leftover, 3)):  # A staff is one piece, though a hand cuts it in two.
        piece = near[leftover[tuple(near.T)]]
        where = tuple(piece.T)
        if held[where].any():
            below = piece[:, 0] - np.median(piece[held[where], 0])
            grounded = dot(camera.onto_plane(piece[:, ::-1] + 0.5, UP, floor + 0.5), camera.front)
            far = below > 0.5 * below.max() + 2
            planes[where] += below * ((grounded - planes[where])[far] / below[far]).clip(0, 1).max(initial=0)
    return planes


def _mean_nearby(values: Array, known: Array, where: Array) -> Array:
    mean: Array = ndimage.uniform_filter(values * known, 3)[where] / ndimage.uniform_filter(known * 1.0, 3)[where]
    return mean


def discs(body: Array, leftover: Array, planes: Array, camera: Camera, cell: float) -> Array:
    """Level discs (n, 5) as x, y, z, radius and half thickness, for what is left over on both sides of its middle."""
    radii = disc_radii(body, camera.elevation)
    radii = np.minimum(ndimage.gaussian_filter1d(radii, 1.0, axis=0), radii + 0.3)  # Or pixel steps become terraces.
    beside = ndimage.maximum_filter1d(radii, 3, axis=1)
    chosen = body & (beside < radii + 0.6) & (radii > _SMALLEST_DISC)  # The rest lie inside their neighbours.
    pixels, reach = pixel_centres(chosen), np.outer(0.9 * radii[chosen] - 0.3, (1, 0))
    kept = lookup(leftover, pixels - reach) & lookup(leftover, pixels + reach)
    centres = camera.onto_plane(pixels, camera.front, planes[chosen])
    thickness = max(_DISC_THICKNESS, 1.3 * cell)  # Any thinner, and the grid would sample the grooves between them.
    return np.column_stack([centres, radii[chosen], np.full(len(pixels), thickness)])[kept]


def spheres(body: Array, leftover: Array, planes: Array, camera: Camera, floor: float | None) -> Array:
    """Spheres, in the form of `discs`, that fill the leftover pixels and stay above the floor."""
    room = grown(leftover, 3, within=body)
    radii = distance_to(~np.pad(room, 1))[1:-1, 1:-1].astype(np.float64) - 0.4
    chosen = room & (ndimage.maximum_filter(radii, 3) < radii + 0.95) & (distance_to(leftover) < radii + 0.5)
    chosen |= leftover & (radii < _SMALLEST_DISC)
    pixels, radii = pixel_centres(chosen), np.maximum(radii[chosen], _SMALLEST_SPHERE)
    centres = camera.onto_plane(pixels, camera.front, planes[chosen])
    if floor is not None and camera.toward[1] > 0.1:
        sunk = centres[:, 1] < floor + 0.8 * radii
        centres[sunk] = camera.onto_plane(pixels[sunk], UP, floor + 0.8 * radii[sunk])
    return np.column_stack([centres, radii, radii])
