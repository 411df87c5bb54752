"""Houses: oblong walls under a gable roof, which may reach out past them."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from recon.base.arrays import Array, transform
from recon.figure.form import Form
from recon.geometry.booleans import prism, union
from recon.geometry.mesh import Mesh
from recon.start.forms.profiles import complexity_of, straightened
from recon.start.forms.stacks import Section, Stack, least, lofted, unmatched_by

_LEAST_OVERHANG = 1.5  # px past a gable, from which the roof is a slab of its own
_SLAB = 0.025  # of the picture's size: how thick that is, measured upright
_UPPER = 0.6  # of the height of the eaves, from which the walls are those that carry the gables
_LOWEST_ROOF = 0.35  # of its half width, that it must rise
_PLAINER = 2.0  # times the usual tolerance, since chimneys and dormers make a roof's outline wander


def houses(walls: Stack) -> Iterator[Form]:
    """With the ridge along X, and along Z."""
    profile = walls.profile(is_stepped=True)
    if len(profile) > 1:
        eaves = np.flatnonzero(profile[:, 0] >= profile[:, 0].max() - walls.room.tolerance)[-1]
        yield from (form for axis in (0, 1) if eaves and (form := _roofed(walls, profile[: eaves + 1], axis)))


def _roofed(walls: Stack, profile: Array, axis: int) -> Form | None:
    """`profile` is that of the walls, up to the eaves."""
    room, below, (width, height) = walls.room, walls.rings(profile), profile[-1]

    def roof_of(half: float) -> Stack:
        return replace(walls, section=Section.gable(axis, max(half, 1.0)))

    def cost(half: Array) -> float:
        return unmatched_by(room, np.concatenate([below, roof_of(half[0]).rough_rings(height + room.step)]))

    half = float(least(cost, np.array([walls.section.spine[0, axis] + width]), 2.0)[0])
    if len(slopes := roof_of(half).samples(is_stepped=False, above=height + room.step)) < 2:
        return None
    slopes = straightened(slopes, _PLAINER * room.tolerance, is_closed=False)
    if slopes[-1, 1] - height < _LOWEST_ROOF * slopes[0, 0] + 2 * room.tolerance:
        return None
    numbers = 4 + complexity_of(profile) + complexity_of(slopes)
    mesh = _with_overhang(walls, profile, slopes, axis, half)
    mesh = mesh or lofted(np.concatenate([below, roof_of(half).rings(slopes)]))
    return Form("house", mesh, walls.axes, walls.middle, numbers)


def _with_overhang(walls: Stack, profile: Array, slopes: Array, axis: int, half: float) -> Mesh | None:
    """The walls carried up to the roof, and that as a slab of twice `half` the length. None if it is no longer."""
    upper = np.interp(_UPPER, (0, 1), profile[[0, -1], 1])
    inner = np.append(profile[profile[:, 1] >= upper, 0], np.interp(upper, profile[:, 1], profile[:, 0])).min()
    long, wide = walls.section.spine[0, [axis, 1 - axis]] + inner
    if half < long + _LEAST_OVERHANG:
        return None
    thick = max(_SLAB * walls.room.size, 1.0)
    eaves = (walls.section.spine[0, 1 - axis] + profile[-1, 0], profile[-1, 1])
    side = np.vstack([eaves, slopes[slopes[:, 0] < eaves[0]]])
    top = np.vstack([side, side[::-1] * (-1, 1)])
    frame = walls.axes[[2 - 2 * axis, 1, 2 * axis]]
    across, _, along = transform(walls.middle, frame)
    slab = prism([np.add(np.vstack([top, top[::-1] - (0, thick)]), (across, 0))], frame, along - half, along + half)
    under = side - (0, thick / 2)
    level = float(np.interp(wide, under[::-1, 0], under[::-1, 1]))
    gable = np.vstack([(wide, level), under[(under[:, 0] < wide) & (under[:, 1] > level)]])
    lower = np.vstack([profile[profile[:, 1] < min(upper, level)], (inner, min(upper, level - 0.1))])
    rings = walls.rings(lower), replace(walls, section=Section.gable(axis, long)).rings(gable)
    return slab and union([slab, lofted(np.concatenate(rings))])
