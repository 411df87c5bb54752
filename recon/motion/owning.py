"""Which bone each part of the solid goes with."""

import numpy as np
from scipy import ndimage
from skimage.measure import label

from recon.base.arrays import Array, dot, length
from recon.figure.skeleton import HELD, Skeleton
from recon.finish.rig.rigging import spread
from recon.geometry.filters import blurred
from recon.motion.keyframes import Keyframes
from recon.motion.template import Template

# Lengths are shares of the square root of the surface's area.
_REACH = 0.12  # from a bone's own solid, within which it may take over more
_FAR_OUT = 0.03  # outside a frame's solid, from which a point counts no more against its bone
_DISTANCE_COST = 0.35  # the cost, as a share of that, of giving a point to a bone that is a whole reach away
_HELD_REACH = 3  # times that, for a weapon or a shield
_HELD_BIAS = 0.03  # of the same cost, by which such a thing may explain an arm's point worse and still take it
_ARM = 0.035  # round an arm's bones, within which it must explain the point better, since a shield is no arm
_PATCH = 0.015  # over which the evidence is pooled
_ISLAND = 0.25  # of a bone's largest piece: a smaller one goes to its neighbours
_HELD_ISLAND = 0.1  # of that, for a thing that is held


def reassigned(template: Template, keyframes: Keyframes) -> Array:
    """New owners. A point goes with the bone that keeps it inside the figure in every frame."""
    field, size = template.field, template.size
    inside, least = field.values < 0, np.full(field.values.shape, np.inf, np.float32)
    owners, names = np.zeros_like(template.owners), template.skeleton.names
    is_arm = np.array([name.endswith(("Arm", "Hand", HELD)) for name in names])
    volumes = np.bincount(template.owners[inside], minlength=len(names))
    for bone, tight in enumerate(ndimage.find_objects(template.owners * inside), 1):
        if tight is None:
            continue
        margin = max(int(_REACH * size / field.cell), 1) * (_HELD_REACH if names[bone].endswith(HELD) else 1)
        box = tuple(slice(max(span.start - margin, 0), span.stop + margin) for span in tight)
        apart = ndimage.distance_transform_edt(~((template.owners[box] == bone) & inside[box])) / margin
        near = inside[box] & (apart < 1)
        points = field.origin + (np.argwhere(near) + [span.start for span in box]) * field.cell
        outside = np.zeros(near.shape, np.float32)
        distances = keyframes.distances(points, np.full(len(points), bone))
        outside[near] = np.clip(distances / (_FAR_OUT * size), 0, 1).mean(axis=0)
        pooled, shares = (blurred(grid, max(_PATCH * size / field.cell, 0.8)) for grid in (outside, near))
        distance_costs = _DISTANCE_COST * apart
        if names[bone].endswith(HELD):  # It takes what it can from the arms, so that it is stiff and whole.
            is_taken = is_arm[template.owners[box]] & near
            is_taken[near] &= _from_arms(points, template.skeleton) > _ARM * size
            distance_costs[is_taken] = -_HELD_BIAS * (1 + volumes[bone] / volumes[is_arm].sum())
        costs = np.where(near, pooled / np.maximum(shares, 1e-6) + distance_costs, np.inf)
        owners[box][costs < least[box]] = bone
        least[box] = np.minimum(least[box], costs)
    return spread(_without_islands(owners, template.skeleton))


def _from_arms(points: Array, skeleton: Skeleton) -> Array:
    """The px to the nearest line from a shoulder to an elbow, or from there to a wrist."""
    ends = [bone for bone, name in enumerate(skeleton.names) if name.endswith(("LowerArm", "Hand"))]
    spans, offsets = skeleton.offsets[ends], points[:, None] - skeleton.heads[np.array(skeleton.parents)[ends]]
    along = np.clip(dot(offsets, spans) / (dot(spans, spans) + 1e-9), 0, 1)
    apart: Array = length(offsets - along[..., None] * spans).min(axis=1)
    return apart


def _without_islands(owners: Array, skeleton: Skeleton) -> Array:
    pieces = label(owners, connectivity=3)
    sizes, bones = np.bincount(pieces.ravel()), np.zeros(pieces.max() + 1, int)
    bones[pieces] = owners
    largest = np.zeros(len(skeleton.names))
    np.maximum.at(largest, bones, sizes)
    is_held = np.array([name.endswith(HELD) for name in skeleton.names])  # A hand parts a spear in two.
    is_kept = sizes >= _ISLAND * largest[bones] * np.where(is_held[bones], _HELD_ISLAND, 1)
    # A piece that touches nothing has no neighbours to go to.
    wholes = label(owners > 0, connectivity=3)
    is_kept[pieces[~np.isin(wholes, wholes[is_kept[pieces]])]] = True
    kept: Array = owners * is_kept[pieces]
    return kept
