"""Rounded relief: depth for the parts of an outline that no primitive explains.

A level disc is seen as an ellipse. Stacking the largest that fit makes a solid of revolution wherever the
outline allows one, so a brim, a skirt or a tower is as deep as it is wide and a base is flat. Spheres
fill the corners that are left.
"""

import numpy as np
from scipy import ndimage

from recon.arrays import Array, dot
from recon.bodies.body import Solids
from recon.camera import UP, Camera, pixel_centres
from recon.masks import distance_to, grown, lookup

_DISC_THICKNESS = 0.8  # px, either side of its plane


def disc_radii(body: Array, elevation: float) -> Array:
    """The radius of the largest level disc, centred on each pixel, that the outline holds."""
    squash = max(float(np.sin(np.radians(elevation))), 0.1)
    radii: Array = ndimage.distance_transform_edt(np.pad(body, 1), sampling=(1 / squash, 1))[1:-1, 1:-1] - 0.5
    return radii


def base_of(body: Array, elevation: float) -> tuple[float, float]:
    """The (column, row) of the middle of the widest disc that lies at the very bottom of the outline."""
    radii = disc_radii(body, elevation)
    pixels, radii = pixel_centres(body), radii[body]
    lowest = pixels[:, 1] + 1.12 * radii * np.sin(np.radians(elevation))  # The 12% favours a square base's middle.
    widest = radii * (lowest >= np.max(lowest) - 0.5 - 0.1 * radii * np.sin(np.radians(elevation)))
    column, row = pixels[widest >= widest.max() - 1e-6].mean(axis=0)
    return float(column), float(row) + 0.5


def holding_planes(body: Array, explained: Array, solids: Solids, camera: Camera) -> Array:
    """For each pixel, how far towards the camera stands the upright plane through the part that holds it."""
    planes, known = np.zeros(body.shape), explained & body
    projected = Solids(solids.names, camera.project(solids.ends), solids.radii)
    axes = projected.nearest(pixel_centres(body), 2)[2]
    planes[body] = dot(camera.unproject(axes[:, :2], axes[:, 2]), camera.front)
    fixed = known
    # Depth spreads along the outline, so that a staff takes the hand's and not that of the leg beside it.
    while (reached := grown(known) & body & ~known).any():
        planes[reached] = _mean_nearby(planes, known, reached)
        known = known | reached
    for _ in range(12):
        planes[body & ~fixed] = _mean_nearby(planes, body, body & ~fixed)
    return planes


def _mean_nearby(values: Array, known: Array, where: Array) -> Array:
    mean: Array = ndimage.uniform_filter(values * known, 3)[where] / ndimage.uniform_filter(known * 1.0, 3)[where]
    return mean


def discs(body: Array, leftover: Array, planes: Array, camera: Camera) -> Array:
    """Level discs (n, 5) as x, y, z, radius and half thickness, for what is left over on both sides of its middle."""
    radii = disc_radii(body, camera.elevation)
    beside = ndimage.maximum_filter1d(radii, 3, axis=1)
    chosen = body & (beside < radii + 0.6) & (radii > 1.5)  # The rest lie inside their neighbours.
    pixels, reach = pixel_centres(chosen), np.outer(0.9 * radii[chosen] - 0.3, (1, 0))
    kept = lookup(leftover, pixels - reach) & lookup(leftover, pixels + reach)
    centres = camera.onto_plane(pixels, camera.front, planes[chosen])
    return np.column_stack([centres, radii[chosen], np.full(len(pixels), _DISC_THICKNESS)])[kept]


def spheres(body: Array, leftover: Array, planes: Array, camera: Camera, floor: float | None) -> Array:
    """Spheres, in the form of `discs`, that fill the leftover pixels and stay above the floor."""
    room = grown(leftover, 3, within=body)
    radii = distance_to(~np.pad(room, 1))[1:-1, 1:-1].astype(np.float64) - 0.4
    chosen = room & (ndimage.maximum_filter(radii, 3) < radii + 0.95) & (distance_to(leftover) < radii + 0.5)
    chosen |= leftover & (radii < 1.5)
    pixels, radii = pixel_centres(chosen), radii[chosen]
    centres = camera.onto_plane(pixels, camera.front, planes[chosen])
    if floor is not None and camera.toward[1] > 0.1:
        sunk = centres[:, 1] < floor + 0.8 * radii
        centres[sunk] = camera.onto_plane(pixels[sunk], UP, floor + 0.8 * radii[sunk])
    return np.column_stack([centres, radii, radii])
