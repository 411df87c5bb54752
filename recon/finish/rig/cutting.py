"""Cutting apart what touches at rest and later moves apart, such as an arm and the ribs."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import TypeVar

import numpy as np
from scipy import ndimage

from recon.base.arrays import Array, length
from recon.figure.skeleton import HELD, Skeleton
from recon.figure.skinning import posed
from recon.finish.rig.rigging import Pairs, Rigging, spread
from recon.geometry.contour import well_composed
from recon.geometry.field import HALF_AROUND, Field

_PARTING, _BENDING = 0.06, 0.2  # of its size, by which touching parts may move apart uncut: any two, and two at a joint
_UNCUT = 0.3  # of a joint, which is never cut
_SLIT = 0.4  # cells outside the solid, at which the samples of a cut are put
_RECUTS, _WIDE_SLIT = 3, 1.5  # the same for one that was filled, so that another is filled in its place
_CRUMB = 0.003  # of the volume: a piece this small, if a cut sets it free, is dropped
_FILLED = 0.9  # of the places between two parts that have moved apart, which the frames must fill if they are webbed
_POLLED = 600  # contacts

Rigged = TypeVar("Rigged", bound=Rigging)


@dataclass(frozen=True, eq=False)
class _Contacts:
    """The samples of the solid that touch one of a smaller part."""

    cells: Array
    points: Array
    large: Array  # their own bones
    small: Array  # and the others'
    volumes: Array  # by bone

    @classmethod
    def of(cls, rigging: Rigging) -> "_Contacts":
        field, inside = rigging.field, rigging.field.values < 0
        inside[[0, -1]] = inside[:, [0, -1]] = inside[:, :, [0, -1]] = False
        cells, solid = np.argwhere(inside), rigging.owners * inside
        volumes, own, pairs = np.bincount(solid[inside], minlength=len(rigging.skeleton.names)), solid[inside], []
        for step in HALF_AROUND:
            other = solid[tuple((cells + step).T)]
            found = cells[(other > 0) & (other != own)]
            pairs.append(np.stack([found, found + step]))
        both = np.concatenate(pairs, axis=1)
        is_smaller = volumes[solid[tuple(both[0].T)]] < volumes[solid[tuple(both[1].T)]]
        both[:, is_smaller] = both[::-1, is_smaller]
        large, small = (solid[tuple(side.T)].astype(np.int64) for side in both)
        return cls(both[0], field.origin + both[0] * field.cell, large, small, volumes)

    def between(self, one: int, other: int) -> Array:
        found: Array = ((self.large == one) & (self.small == other)) | ((self.small == one) & (self.large == other))
        return found

    def parting(self, poses: Array) -> Array:
        """The most px by which any pose takes each from what it touches."""
        parting = np.zeros(len(self.points))
        pairs, which = np.unique(np.column_stack([self.large, self.small]), axis=0, return_inverse=True)
        for pose in poses:
            apart = posed(pose[pairs[:, 0]] - pose[pairs[:, 1]], which.ravel(), self.points)
            parting = np.maximum(parting, length(apart))
        return parting


def parted(rigging: Rigged, poses: Array, bending: float = _BENDING) -> Rigged:
    """With the slits that `poses` need."""
    field = cut_apart(rigging, poses, bending)
    for _ in range(_RECUTS):  # Meshing fills a sample here and there, which may bridge a slit.
        is_cut = (field.values >= 0) & (rigging.field.values < 0)
        mended = replace(rigging, field=well_composed(field))
        if not (ndimage.binary_dilation(is_cut) & (mended.field.values < 0) & (field.values >= 0)).any():
            break
        field = cut_apart(mended, poses, bending, _WIDE_SLIT)
    return replace(rigging, field=field, owners=spread(rigging.owners * (field.values < 0)))


def cut_apart(rigging: Rigging, poses: Array, bending: float = _BENDING, slit: float = _SLIT) -> Field:
    """Its field, with a slit between any two parts that touch, and that some pose takes far apart.

    The slit is taken from the larger part, which misses it less.
    """
    field, contacts, skeleton = rigging.field, _Contacts.of(rigging), rigging.skeleton
    parting, allowed = contacts.parting(poses), np.full(len(contacts.points), _PARTING * rigging.size)
    for bone, parent in _joints(skeleton, contacts.volumes):
        if (joint := contacts.between(bone, parent)).any():  # A limb is never cut off.
            allowed[joint] = max(bending * rigging.size, np.quantile(parting[joint], _UNCUT))
    for pair in rigging.webs:
        allowed[contacts.between(*pair)] = np.inf
    values = field.values.copy()
    values[tuple(contacts.cells[parting > allowed].T)] = slit * field.cell
    pieces = ndimage.label(values < 0)[0]
    is_crumb = np.bincount(pieces.ravel()) < _CRUMB * contacts.volumes.sum()
    values[(pieces > 0) & is_crumb[pieces]] = _SLIT * field.cell
    return field.with_values(values)


def webs_of(rigging: Rigging, poses: Array, is_solid: Callable[[int, Array], Array]) -> Pairs:
    """The parts between which no gap opens, as between the halves of a skirt or the fingers of a wing.

    `is_solid` says which of some points are solid in the frame that has a pose of that number.
    """
    contacts, skeleton, webs = _Contacts.of(rigging), rigging.skeleton, set()
    arms = [bone for bone, name in enumerate(skeleton.names) if name.endswith("UpperArm")]
    may_be_webbed = skeleton.families[arms].sum(axis=0) == 0
    pairs = np.sort(np.column_stack([contacts.large, contacts.small]), axis=1)
    for one, other in np.unique(pairs[may_be_webbed[pairs].all(axis=1)], axis=0).tolist():
        points = contacts.points[contacts.between(one, other)]
        points, filled = points[:: len(points) // _POLLED + 1], []
        for number, pose in enumerate(poses):
            here, there = (posed(pose, np.full(len(points), bone), points) for bone in (one, other))
            if (is_apart := length(here - there) > _PARTING * rigging.size).any():
                filled.append(is_solid(number, (here + there)[is_apart] / 2))
        if filled and np.concatenate(filled).mean() > _FILLED and skeleton.parents[other] != one:
            webs.add((one, other))
    return frozenset(webs)


def _joints(skeleton: Skeleton, volumes: Array) -> list[tuple[int, int]]:
    """Each bone but a held one, and its nearest ancestor that owns any of the solid."""
    parents = list(skeleton.parents)
    for bone in range(2, len(parents)):
        if parents[bone] > 1 and not volumes[parents[bone]]:
            parents[bone] = parents[parents[bone]]
    return [(bone, parents[bone]) for bone in range(2, len(parents)) if not skeleton.names[bone].endswith(HELD)]
