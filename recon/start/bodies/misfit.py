"""How badly round cones match a picture, as compiled loops.

A round cone projects to a round cone, so a body's outline is known exactly without drawing it.
"""

import numpy as np

from recon.base.arrays import Array
from recon.base.kernels import helper, kernel

SPHERES = 3  # sampled along each cone
TERMS_PER_CONE = 2 * SPHERES
_COVER, _CONTAIN, _EDGE = 0.8, 0.8, 0.3  # weights: the cones cover the picture, stay inside it, and lie along edges
_LETTING_GO = 0.44  # At 0.5 a far point would not pull at all.
_OVERHANG = 0.25  # px at the standard scale by which a cone may leave the outline for nothing
_EDGE_REACH = 4  # the same px, past which an edge no longer draws a limb's side
_HIDER = 1.4  # times a limb's radius: only a cone this thick hides its edges


@kernel
def picture_residuals(
    cones: Array,
    limbs: Array,
    points: Array,
    outline_count: int,
    maps: Array,
    margin: int,
    unit: float,
    hold: float,
    out: Array,
) -> None:
    """Fill `out` (fits, nudges, terms) from `cones` (fits, nudges, cones, 2 ends, column row depth radius).

    Nudge 0 is a fit as it stands. It decides which cone answers for each point, and which edges show.
    `limbs` marks the cones whose sides should lie along edges inside the picture. A cone that runs on into what is
    unknown costs at most as much as `hold` px of the standard scale.
    """
    nearest, shows = np.empty(len(points), np.int64), np.empty((cones.shape[2], SPHERES), np.bool_)
    is_moved = np.empty(cones.shape[2], np.bool_)
    for fit in range(cones.shape[0]):
        for point in range(len(points)):
            least = 1e9
            for cone in range(cones.shape[2]):
                distance = _distance(cones, fit, 0, cone, points[point, 0], points[point, 1])
                if distance < least:
                    nearest[point], least = cone, distance
            if point >= outline_count and least <= 0:
                nearest[point] = -1  # An inner point that is covered costs nothing.
        for cone in range(cones.shape[2]):
            for sphere in range(SPHERES):
                shows[cone, sphere] = limbs[cone] and _in_front(cones, fit, cone, sphere / (SPHERES - 1))
        for nudge in range(cones.shape[1]):
            for cone in range(cones.shape[2]):
                is_moved[cone] = nudge == 0 or _differs(cones, fit, nudge, cone)
            for term in range(out.shape[2]):  # A nudge leaves most cones, and so most terms, as they were.
                out[fit, nudge, term] = out[fit, 0, term]
            for point in range(len(points)):
                if nearest[point] < 0 or not is_moved[nearest[point]]:
                    continue
                gap = _distance(cones, fit, nudge, nearest[point], points[point, 0], points[point, 1]) / unit
                # What lies well outside the body is a hat or a staff, and must not drag it out of shape.
                if gap > 0:
                    gap /= (1 + (gap / points[point, 2]) ** 2) ** _LETTING_GO
                elif points[point, 3]:
                    gap = _capped(gap, hold)
                out[fit, nudge, point] = _COVER * gap
            for cone in range(cones.shape[2]):
                for sphere in range(SPHERES if is_moved[cone] else 0):
                    term, along = len(points) + cone * TERMS_PER_CONE + 2 * sphere, sphere / (SPHERES - 1)
                    ax, ay = cones[fit, nudge, cone, 0, 0], cones[fit, nudge, cone, 0, 1]
                    dx, dy = cones[fit, nudge, cone, 1, 0] - ax, cones[fit, nudge, cone, 1, 1] - ay
                    radius = cones[fit, nudge, cone, 0, 3] * (1 - along) + cones[fit, nudge, cone, 1, 3] * along
                    x, y = ax + along * dx + margin, ay + along * dy + margin
                    past_guess = (_sample(maps, 0, x, y) + radius) / unit - _OVERHANG
                    past_all = (_sample(maps, 2, x, y) + radius) / unit - _OVERHANG
                    out[fit, nudge, term] = _CONTAIN * max(past_all, _capped(past_guess, hold), 0.0)
                    if shows[cone, sphere]:
                        side = radius / np.sqrt(dx * dx + dy * dy + 1e-9)
                        gap = _sample(maps, 1, x + side * dy, y - side * dx)
                        gap += _sample(maps, 1, x - side * dy, y + side * dx)
                        out[fit, nudge, term + 1] = _EDGE * _capped(gap / unit, _EDGE_REACH)


@helper
def _differs(cones: Array, fit: int, nudge: int, cone: int) -> bool:
    """Whether the nudge changes the cone's outline."""
    for end in range(2):
        for value in (0, 1, 3):
            if cones[fit, nudge, cone, end, value] != cones[fit, 0, cone, end, value]:
                return True
    return False


@helper
def _capped(gap: float, most: float) -> float:
    """`gap` while it is small, and never past `most`."""
    capped: float = gap / np.sqrt(1 + (gap / most) ** 2)
    return capped


@helper
def _distance(cones: Array, fit: int, nudge: int, cone: int, x: float, y: float) -> float:
    ax, ay, start = cones[fit, nudge, cone, 0, 0], cones[fit, nudge, cone, 0, 1], cones[fit, nudge, cone, 0, 3]
    dx, dy = cones[fit, nudge, cone, 1, 0] - ax, cones[fit, nudge, cone, 1, 1] - ay
    growth, span = cones[fit, nudge, cone, 1, 3] - start, dx * dx + dy * dy + 1e-9
    along = ((x - ax) * dx + (y - ay) * dy) / span
    # The nearest sphere lies towards the thick end from the foot of the perpendicular.
    along += growth * abs((x - ax) * dy - (y - ay) * dx) / span / np.sqrt(max(span - growth * growth, 1e-9))
    along = min(max(along, 0.0), 1.0)
    distance: float = np.sqrt((x - ax - along * dx) ** 2 + (y - ay - along * dy) ** 2) - start - along * growth
    return distance


@helper
def _in_front(cones: Array, fit: int, cone: int, along: float) -> bool:
    """Whether no thicker cone hides that place on a cone's axis."""
    x = cones[fit, 0, cone, 0, 0] * (1 - along) + cones[fit, 0, cone, 1, 0] * along
    y = cones[fit, 0, cone, 0, 1] * (1 - along) + cones[fit, 0, cone, 1, 1] * along
    depth = cones[fit, 0, cone, 0, 2] * (1 - along) + cones[fit, 0, cone, 1, 2] * along
    for other in range(cones.shape[2]):
        thicker = cones[fit, 0, other, 0, 3] > _HIDER * cones[fit, 0, cone, 0, 3]
        nearer = cones[fit, 0, other, 0, 2] + cones[fit, 0, other, 1, 2] > 2 * depth
        if thicker and nearer and _distance(cones, fit, 0, other, x, y) < 0:
            return False
    return True


@helper
def _sample(maps: Array, layer: int, x: float, y: float) -> float:
    """Bilinear; past the map's border the distance keeps growing."""
    u, v = min(max(x - 0.5, 0.0), maps.shape[2] - 1.001), min(max(y - 0.5, 0.0), maps.shape[1] - 1.001)
    beyond, column, row = abs(x - 0.5 - u) + abs(y - 0.5 - v), int(u), int(v)
    u, v = u - column, v - row
    upper = maps[layer, row, column] * (1 - u) + maps[layer, row, column + 1] * u
    lower = maps[layer, row + 1, column] * (1 - u) + maps[layer, row + 1, column + 1] * u
    value: float = upper * (1 - v) + lower * v + beyond
    return value


@kernel
def normal_equations(residuals: Array, step: float, matrices: Array, gradients: Array) -> None:
    """Add J'J and J'r for each fit, where nudge k + 1 of `residuals` has parameter k moved by `step`.

    Most slopes are zero, and BLAS would round differently with another number of threads.
    """
    slopes, moved = np.zeros(gradients.shape[1]), np.zeros(gradients.shape[1], np.int64)
    for fit in range(residuals.shape[0]):
        for term in range(residuals.shape[2]):
            count = 0
            for parameter in range(len(slopes)):
                slope = (residuals[fit, parameter + 1, term] - residuals[fit, 0, term]) / step
                if abs(slope) > 1e-7:
                    slopes[count], moved[count] = slope, parameter
                    count += 1
            for i in range(count):
                gradients[fit, moved[i]] += slopes[i] * residuals[fit, 0, term]
                for j in range(count):
                    matrices[fit, moved[i], moved[j]] += slopes[i] * slopes[j]
