"""Forms that are one profile, drawn out along an axis: walls and their corners, stairs, arches and floors.

The profile is every point from which a rod of that length has room. A length is worth trying if nearly every pixel
lies on a line so long.
"""

from collections.abc import Iterator

import numpy as np
from skimage.measure import find_contours, label

from recon.base.arrays import Array, transform
from recon.figure.form import Form
from recon.geometry.booleans import prism
from recon.geometry.camera import pixel_centres
from recon.geometry.masks import bounds, grown
from recon.start.forms.profiles import complexity_of, straightened
from recon.start.forms.room import SLACK, Room

_LEFT_OUT = (0.01, 0.03, 0.06, 0.1, 0.16, 0.25)  # the shares of the pixels that may lie on shorter lines
_END_ON = 0.3  # An axis that a picture shortens by more shows no length there.
_SCRAP = 0.03  # of the largest piece of a profile, under which another is left out
_FINER = 0.7  # than the room's step, since a profile is traced from whole samples
_NEARLY_ALL, _ALL = 0.8, 0.99  # of a profile, that its two halves share
_SHORTEST, _SHORTER = 1.0, 1.2  # px; and by how much the true length may be less than any line, at a pixel's centre


def extrusions(room: Room, axes: Array) -> Iterator[Form]:
    step = _FINER * room.step
    for order in ([2, 1, 0], [0, 1, 2], [0, 2, 1]):
        frame = axes[order]
        lengths = _lengths(room, frame[2])
        is_standing = order[2] == 1 and not room.is_open
        middle = transform(room.middle, frame) * (1, 1, not is_standing)
        across = np.arange(-room.size, room.size, step)
        grid = np.stack(np.meshgrid(middle[0] + across, middle[1] + across, middle[2], indexing="ij"), -1)[:, :, 0]
        points = transform(grid, frame.T)
        ahead = room.reach(points, frame[2])
        clear = ahead if is_standing else 2 * np.minimum(ahead, room.reach(points, -frame[2]))
        if not room.is_open:
            clear[points[..., 1] < -1e-6] = -1
        profiles = [(long, clear >= long + SLACK, False) for long in lengths]
        if room.is_open and order[2] != 1:
            profiles += [(long, both, True) for long, own, _ in profiles if (both := _mirrored(own)) is not None]
        for long, profile, is_mirrored in profiles:
            outlines = [grid[0, 0, :2] + own for own in _outlines(profile, step, room.tolerance)]
            if not room.is_open and order[2] != 1:
                outlines = [np.where([False, True] & (own < room.step), 0, own) for own in outlines]
            low = 0.0 if is_standing else middle[2] - long / 2
            if outlines and (mesh := prism(outlines, frame, low, low + long)):
                numbers = 1 + sum(complexity_of(np.vstack([own, own[:1]])) for own in outlines)
                centre = transform(mesh.vertices, axes)
                centre = transform((centre.min(axis=0) + centre.max(axis=0)) / 2, axes.T)
                name = "box" if numbers == 5 else "extrusion"
                yield Form(name, mesh, axes, centre, max(numbers / 2, 5) if is_mirrored else numbers)


def _mirrored(profile: Array) -> Array | None:
    """What both its halves have, if that is nearly all. The rest is hidden space, as in the far corner of an arch."""
    if not profile.any():
        return None
    _, first, _, last = bounds(profile)
    both = profile.copy()
    both[first:last] &= grown(profile[first:last][::-1])
    return both if _NEARLY_ALL * profile.sum() < both.sum() < _ALL * profile.sum() else None


def _lengths(room: Room, axis: Array) -> list[float]:
    chords = []
    for view, (camera, body) in enumerate(zip(room.cameras, room.outlines.bodies, strict=True)):
        if np.hypot(*transform(axis, camera.matrix[:2, :3])) > _END_ON:
            points, alone = camera.unproject(pixel_centres(body)[::3]), room.alone(view)
            chords.append(alone.reach(points, axis) + alone.reach(points, -axis))
    found = np.quantile(np.concatenate(chords), _LEFT_OUT) - 3 * SLACK if chords else []
    found = [*found, *(long - _SHORTER for long in found[:1])]
    return sorted({max(round(2 * float(long)) / 2, _SHORTEST) for long in found})


def _outlines(profile: Array, step: float, tolerance: float) -> list[Array]:
    """In px from its first sample."""
    if not profile.any():
        return []
    left, top, right, bottom = bounds(profile)
    profile = profile[top:bottom, left:right]
    pieces = label(profile, connectivity=1)
    sizes = np.bincount(pieces.ravel()) * (np.arange(pieces.max() + 1) > 0)
    kept = profile & (sizes > _SCRAP * sizes.max())[pieces]
    traced = [(own[:-1] - 1 + (top, left)) * step for own in find_contours(np.pad(kept, 1), 0.5)]
    outlines = [straightened(own, tolerance, is_closed=True) for own in traced if len(own) > 4]
    return [own for own in outlines if len(own) > 2]
