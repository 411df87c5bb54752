"""Which bone each part of the solid goes with, and where parts that touch at rest must be cut apart."""

from dataclasses import replace

import numpy as np
from scipy import ndimage
from skimage.measure import label

from recon.base.arrays import Array, length
from recon.figure.skeleton import HELD, Skeleton
from recon.figure.skinning import posed
from recon.geometry.field import HALF_AROUND, Field
from recon.geometry.filters import blurred
from recon.geometry.masks import carried_on
from recon.motion.keyframes import Keyframes
from recon.motion.template import Template

# Lengths are shares of the square root of the surface's area.
_REACH = 0.12  # from a bone's own solid, within which it may take over more
_FAR_OUT = 0.03  # outside a frame's solid, from which a point counts no more against its bone
_DISTANCE_COST = 0.35  # the cost, as a share of that, of giving a point to a bone that is a whole reach away
_HELD_REACH = 3  # times that, for a weapon or a shield
_HELD_BIAS = 0.03  # of the same cost, by which such a thing may explain an arm's point worse and still take it
_PATCH = 0.015  # over which the evidence is pooled
_PARTING, _BENDING = 0.06, 0.2  # by which touching parts may move apart uncut: any two, and two at a joint
_ISLAND = 0.25  # of a bone's largest piece: a smaller one goes to its neighbours
_HELD_ISLAND = 0.1  # of that, for a thing that is held
_UNCUT = 0.3  # of a joint, which is never cut
_SLIT = 0.4  # cells outside the solid, at which the samples of a cut are put
_CRUMB = 0.003  # of the volume: a piece this small, if a cut sets it free, is dropped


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
            distance_costs[is_arm[template.owners[box]]] = -_HELD_BIAS * (1 + volumes[bone] / volumes[is_arm].sum())
        costs = np.where(near, pooled / np.maximum(shares, 1e-6) + distance_costs, np.inf)
        owners[box][costs < least[box]] = bone
        least[box] = np.minimum(least[box], costs)
    return spread(_without_islands(owners, template.skeleton))


def spread(owners: Array) -> Array:
    """Each sample of bone 0 given to the nearest that has another."""
    return carried_on(owners, owners > 0)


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


def parted(template: Template, poses: Array) -> Template:
    """The template with the slits that `poses` need."""
    field = cut_apart(template.field, template.owners, template.skeleton, poses, template.size)
    return replace(template, field=field, owners=spread(template.owners * (field.values < 0)))


def cut_apart(field: Field, owners: Array, skeleton: Skeleton, poses: Array, size: float) -> Field:
    """The field with a slit between any two parts that touch, and that some pose takes far apart."""
    inside = field.values < 0
    inside[[0, -1]] = inside[:, [0, -1]] = inside[:, :, [0, -1]] = False
    cells, solid = np.argwhere(inside), owners * inside
    volumes, values = np.bincount(solid[inside], minlength=len(skeleton.names)), field.values.copy()
    pairs = np.concatenate([_contacts(solid, cells, step) for step in HALF_AROUND], axis=1)
    # The slit is taken from the larger part, which misses it less.
    is_smaller = volumes[solid[tuple(pairs[0].T)]] < volumes[solid[tuple(pairs[1].T)]]
    pairs[:, is_smaller] = pairs[::-1, is_smaller]
    ones, others = pairs[0], pairs[1]
    large, small, points = solid[tuple(ones.T)], solid[tuple(others.T)], field.origin + ones * field.cell
    parting = np.zeros(len(points))
    for pose in poses:
        parting = np.maximum(parting, length(posed(pose, large, points) - posed(pose, small, points)))
    allowed, parents = np.full(len(points), _PARTING * size), _solid_parents(skeleton, volumes)
    for bone in range(2, len(parents)):
        joint = ((large == bone) & (small == parents[bone])) | ((small == bone) & (large == parents[bone]))
        if joint.any() and not skeleton.names[bone].endswith(HELD):  # A limb is never cut off.
            allowed[joint] = max(_BENDING * size, np.quantile(parting[joint], _UNCUT))
    values[tuple(ones[parting > allowed].T)] = _SLIT * field.cell
    pieces = ndimage.label(values < 0)[0]
    values[(pieces > 0) & (np.bincount(pieces.ravel())[pieces] < _CRUMB * len(cells))] = _SLIT * field.cell
    return field.with_values(values)


def _contacts(solid: Array, cells: Array, step: Array) -> Array:
    """(2, pairs, 3): the cells that have one of another bone `step` away, and those others."""
    own, other = solid[tuple(cells.T)], solid[tuple((cells + step).T)]
    found = cells[(other > 0) & (other != own)]
    return np.stack([found, found + step])


def _solid_parents(skeleton: Skeleton, volumes: Array) -> list[int]:
    """Each bone's nearest ancestor that owns any of the solid."""
    parents = list(skeleton.parents)
    for bone in range(2, len(parents)):
        if parents[bone] > 1 and not volumes[parents[bone]]:
            parents[bone] = parents[parents[bone]]
    return parents
