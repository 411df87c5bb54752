"""Matching a posed template's points with a frame's, both ways, by place, normal and colour.

Each match adds to the normal equations of its bone, whose unknowns are a turn about its head and a shift.
"""

from typing import NamedTuple

import numpy as np

from recon.base.arrays import Array
from recon.base.kernels import helper

_INDEX = 0xFFF  # The low bits of a distance hold a point's number, so that one integer minimum finds both.
UNMATCHED = 0x7F000000
_TURNED = 1.0  # the cost of a unit of 1 less the cosine between two normals
_TANGENT = 0.55  # of the points' spacing: how far along the surface a point may be from its match for nothing
_SLIDING = 0.03  # the weight that holds such a point all the same, so that a smooth limb does not drift
_BURIED = 0.9  # the cost of a point inside the frame's solid, where a touching limb or a hull's web may hide it
_BURIED_PULL = 0.1  # of the usual pull, on such a point
_OUTSIDE = 1.0  # the weight of lying outside that solid


class Model(NamedTuple):
    """A template at rest, in px."""

    places: Array
    normals: Array
    bones: Array  # of each point
    partners: Array  # and the bone that shares it
    shares: Array  # the partner's weight
    parents: Array
    heads: Array
    stiffness: Array  # (bones, 3, 3): the cost of a turn from rest, as a quadratic form in radians
    links: Array  # (bones,) the cost of each joint's coming apart
    slacks: Array  # (bones,) the most px that it may come apart
    probes: Array  # (bones, 4, 3): points that stand for each bone's share of the body
    masses: Array  # (bones,) that share, in percent


class Target(NamedTuple):
    """A frame, as one model sees it."""

    places: Array  # (3, points) float32
    normals: Array  # the same
    colour_costs: Array  # (the model's points, points) float32: the cost of each pair's colours
    levels: Array  # int8 signed distances on a grid
    origin: Array
    cell: float
    level: float  # px to a step of `levels`
    outlines: Array  # as a scan has them; none while the pose is still rough
    matrices: Array
    noise: float  # px: the distance from which a match counts as an outlier
    spacing: float  # px between points
    ground: (
        float  # the height under which the frame shows nothing of a body, if it is climbing out; else minus infinity
    )
    share: float  # the weight of each of the model's points


class Work(NamedTuple):
    """What a descent writes to."""

    places: Array  # of the model's points, as posed
    normals: Array
    nearest: Array  # for each of the frame's points, the distance and number of its match
    own_costs: Array  # of each of the model's points
    frame_costs: Array  # and each of the frame's
    blocks: Array  # (bones, 6, 7): each bone's matrix, and its right-hand side
    couplings: Array  # (bones, 6, 6) with its parent
    pivots: Array  # (bones, 3) the heads, as posed
    # The rest is scratch, since a helper that makes no array runs twice as fast.
    gaps: Array  # float32, from one of the model's points to each of the frame's
    vectors: Array  # (9, 3)
    solved: Array  # (bones, 6, 13)
    moves: Array  # (bones, 6)


def work_for(model: Model, target: Target) -> Work:
    points, others, bones = len(model.places), target.places.shape[1], len(model.parents)
    return Work(
        np.zeros((points, 3)),
        np.zeros((points, 3)),
        np.zeros(others, np.int32),
        np.zeros(points),
        np.zeros(others),
        np.zeros((bones, 6, 7)),
        np.zeros((bones, 6, 6)),
        np.zeros((bones, 3)),
        np.zeros(others, np.float32),
        np.zeros((9, 3)),
        np.zeros((bones, 6, 13)),
        np.zeros((bones, 6)),
    )


@helper
def match_points(model: Model, target: Target, work: Work, pose: Array, moving: Array) -> None:
    """Pose the points of the `moving` bones, and match them. A frame's point keeps a match that is nearer."""
    count, gaps = target.places.shape[1], work.gaps
    ranks, nearest = gaps.view(np.int32), work.nearest
    xs, ys, zs = target.places[0], target.places[1], target.places[2]
    us, vs, ws = target.normals[0], target.normals[1], target.normals[2]
    reach, one, turned = np.float32(1 / target.spacing**2), np.float32(1.001), np.float32(2 * _TURNED)
    for point in range(len(model.places)):
        bone = model.bones[point]
        if not moving[bone]:
            continue
        for axis in range(3):
            partner, share = model.partners[point], model.shares[point]
            place, normal = pose[bone, axis, 3] + share * (pose[partner, axis, 3] - pose[bone, axis, 3]), 0.0
            for other in range(3):
                entry = pose[bone, axis, other] + share * (pose[partner, axis, other] - pose[bone, axis, other])
                place += entry * model.places[point, other]
                normal += entry * model.normals[point, other]
            work.normals[point, axis] = normal
            work.places[point, axis] = place
        size = np.sqrt(work.normals[point, 0] ** 2 + work.normals[point, 1] ** 2 + work.normals[point, 2] ** 2) + 1e-9
        for axis in range(3):
            work.normals[point, axis] /= size
        x, y, z = (
            np.float32(work.places[point, 0]),
            np.float32(work.places[point, 1]),
            np.float32(work.places[point, 2]),
        )
        u, v, w = (
            np.float32(work.normals[point, 0]),
            np.float32(work.normals[point, 1]),
            np.float32(work.normals[point, 2]),
        )
        if y < target.ground:
            work.own_costs[point] = 0
            continue
        colour_costs, best, number = target.colour_costs[point], np.int32(UNMATCHED), np.int32(point)
        for at in range(count):
            apart = (xs[at] - x) * (xs[at] - x) + (ys[at] - y) * (ys[at] - y) + (zs[at] - z) * (zs[at] - z)
            gaps[at] = apart * reach + turned * (one - us[at] * u - vs[at] * v - ws[at] * w) + colour_costs[at]
        for at in range(count):
            rank = np.int32(ranks[at] & ~_INDEX)
            best = min(best, np.int32(rank | at))
            nearest[at] = min(nearest[at], np.int32(rank | number))
        work.own_costs[point] = _own_cost(target, work, point, int(best & _INDEX), bone, target.share)


@helper
def match_frame(model: Model, target: Target, work: Work, moving: Array, kept: Array) -> None:
    """Cost the frame's points. Those that are matched with a bone which is not `moving` cost what is `kept`."""
    share = 50 / len(kept)
    for at in range(len(kept)):
        point = work.nearest[at] & _INDEX
        if moving[model.bones[point]]:
            work.frame_costs[at] = share * _pull(target, work, point, at, model.bones[point], share)
        else:
            work.frame_costs[at] = kept[at]


@helper
def _own_cost(target: Target, work: Work, point: int, at: int, bone: int, share: float) -> float:
    x, y, z = work.places[point, 0], work.places[point, 1], work.places[point, 2]
    depth, gx, gy, gz = distance_at(target.levels, target.origin, target.cell, x, y, z)
    depth *= target.level / target.noise
    if depth < -1:
        return share * min(_pull(target, work, point, at, bone, _BURIED_PULL * share), _BURIED)
    cost = _pull(target, work, point, at, bone, share)
    if depth > 0:
        slope = target.level / target.noise
        weight = share * _OUTSIDE / (1 + depth * depth)
        add_plane(work, point, bone, gx * slope, gy * slope, gz * slope, -depth, weight)
        cost += _OUTSIDE * np.log1p(depth * depth)
    return float(share * cost)


@helper
def _pull(target: Target, work: Work, point: int, at: int, bone: int, share: float) -> float:
    """Draw a model's point to one of the frame's. Returns the cost of the pair."""
    scale = 1 / target.noise
    dx = (target.places[0, at] - work.places[point, 0]) * scale
    dy = (target.places[1, at] - work.places[point, 1]) * scale
    dz = (target.places[2, at] - work.places[point, 2]) * scale
    u, v, w = target.normals[0, at], target.normals[1, at], target.normals[2, at]
    a, b, c = work.normals[point, 0], work.normals[point, 1], work.normals[point, 2]
    across, apart = dx * u + dy * v + dz * w, dx * dx + dy * dy + dz * dz
    along = max(np.sqrt(max(apart - across * across, 0.0)) - _TANGENT * target.spacing * scale, 0.0)
    error, cosine = across * across + along * along, a * u + b * v + c * w
    weight = share / (1 + error)
    add_plane(work, point, bone, u * scale, v * scale, w * scale, across, weight)

    # The pull from point to point, and the one that turns a normal towards its match's.
    hold = weight * (_SLIDING + along / np.sqrt(apart + 1e-9)) * scale * scale
    turn = 0.5 * _TURNED * weight * max(cosine, 0.0)
    dx, dy, dz = dx * target.noise, dy * target.noise, dz * target.noise
    x = work.places[point, 0] - work.pivots[bone, 0]
    y = work.places[point, 1] - work.pivots[bone, 1]
    z = work.places[point, 2] - work.pivots[bone, 2]
    add_point(work.blocks, bone, x, y, z, dx, dy, dz, hold)
    blocks = work.blocks
    blocks[bone, 0, 0] += turn * (1 - a * a)
    blocks[bone, 1, 1] += turn * (1 - b * b)
    blocks[bone, 2, 2] += turn * (1 - c * c)
    blocks[bone, 0, 1] -= turn * a * b
    blocks[bone, 0, 2] -= turn * a * c
    blocks[bone, 1, 2] -= turn * b * c
    blocks[bone, 0, 6] += turn * (b * w - c * v)
    blocks[bone, 1, 6] += turn * (c * u - a * w)
    blocks[bone, 2, 6] += turn * (a * v - b * u)
    return float(np.log1p(error) + _TURNED * min(1 - cosine, 1.0) + target.colour_costs[point, at])


@helper
def add_plane(work: Work, point: int, bone: int, u: float, v: float, w: float, wanted: float, weight: float) -> None:
    """Ask that the point's movement, dotted with (u, v, w), be `wanted`. Only the upper triangle is filled."""
    x = work.places[point, 0] - work.pivots[bone, 0]
    y = work.places[point, 1] - work.pivots[bone, 1]
    z = work.places[point, 2] - work.pivots[bone, 2]
    row, blocks = (y * w - z * v, z * u - x * w, x * v - y * u, u, v, w, wanted), work.blocks
    for one in range(6):
        for other in range(one, 7):
            blocks[bone, one, other] += weight * row[one] * row[other]


@helper
def add_point(
    blocks: Array, bone: int, x: float, y: float, z: float, dx: float, dy: float, dz: float, weight: float
) -> None:
    """Ask that the point at (x, y, z) from a bone's head move by (dx, dy, dz). Only the upper triangle is filled."""
    blocks[bone, 0, 0] += weight * (y * y + z * z)
    blocks[bone, 1, 1] += weight * (x * x + z * z)
    blocks[bone, 2, 2] += weight * (x * x + y * y)
    blocks[bone, 0, 1] -= weight * x * y
    blocks[bone, 0, 2] -= weight * x * z
    blocks[bone, 1, 2] -= weight * y * z
    blocks[bone, 0, 4] -= weight * z
    blocks[bone, 0, 5] += weight * y
    blocks[bone, 1, 3] += weight * z
    blocks[bone, 1, 5] -= weight * x
    blocks[bone, 2, 3] -= weight * y
    blocks[bone, 2, 4] += weight * x
    blocks[bone, 3, 3] += weight
    blocks[bone, 4, 4] += weight
    blocks[bone, 5, 5] += weight
    blocks[bone, 0, 6] += weight * (y * dz - z * dy)
    blocks[bone, 1, 6] += weight * (z * dx - x * dz)
    blocks[bone, 2, 6] += weight * (x * dy - y * dx)
    blocks[bone, 3, 6] += weight * dx
    blocks[bone, 4, 6] += weight * dy
    blocks[bone, 5, 6] += weight * dz


@helper
def distance_at(
    levels: Array, origin: Array, cell: float, x: float, y: float, z: float
) -> tuple[float, float, float, float]:
    """A grid's value at a place, by trilinear interpolation, and its slope along each axis for each px."""
    x, y, z = (x - origin[0]) / cell, (y - origin[1]) / cell, (z - origin[2]) / cell
    if not (0 <= x < levels.shape[0] - 1 and 0 <= y < levels.shape[1] - 1 and 0 <= z < levels.shape[2] - 1):
        return float(levels[0, 0, 0]), 0.0, 0.0, 0.0
    i, j, k = int(x), int(y), int(z)
    x, y, z = x - i, y - j, z - k
    value = gx = gy = gz = 0.0
    for corner in range(8):
        a, b, c = corner & 1, corner >> 1 & 1, corner >> 2
        sample = float(levels[i + a, j + b, k + c])
        wx, wy, wz = x if a else 1 - x, y if b else 1 - y, z if c else 1 - z
        value += sample * wx * wy * wz
        gx += sample * (2 * a - 1) * wy * wz
        gy += sample * wx * (2 * b - 1) * wz
        gz += sample * wx * wy * (2 * c - 1)
    return value, gx / cell, gy / cell, gz / cell
