"""The skeleton of a solid: a body plan with chains for what is left over, or chains alone."""

from dataclasses import replace

import numpy as np
from scipy import ndimage
from skimage.segmentation import watershed

from recon.base.arrays import Array, length
from recon.figure.armature import Armature
from recon.figure.body import Body
from recon.figure.plans.table import armature_of
from recon.figure.skeleton import EXTRA, HELD, Skeleton
from recon.finish.rig.branches import Voxels, branches
from recon.finish.rig.rigging import Rigging, spread
from recon.geometry.field import Field, distances_of

MOST_BONES = 64
FOUND = "found"  # the kind of a skeleton that follows no plan
_BAND = 0.15  # of the square root of the surface's area: the length of a bone in a chain
_FOUND_BAND = 0.09  # the same with no plan, where a joint may be anywhere
_CLOTHES = 0.04  # of the same: how far outside a plan's cones the body may still be
_CORE = 1.3  # times the greatest thickness: the radius of a found skeleton's first bone
_ALL_ROUND = np.ones((3, 3, 3), bool)


def rigging_of(field: Field, body: Body | None, size: float) -> Rigging:
    """`body` is a plan that was fitted into the solid, if one suits it."""
    voxels = Voxels.of(field)
    owners, skeleton = _unplanned(field, voxels, size) if body is None else _planned(field, voxels, size, body)
    grid = np.zeros(field.values.shape, np.uint8)
    grid[field.values < 0] = owners
    return Rigging(skeleton, field, spread(grid), size, webs=frozenset(), known=None, is_whole=True, is_walker=False)


def _planned(field: Field, voxels: Voxels, size: float, body: Body) -> tuple[Array, Skeleton]:
    plain = _owners_of(field, body, armature_of(body.kind))[field.values < 0].astype(np.int64)
    is_body = body.solids.nearest(voxels.points)[0] < _CLOTHES * size
    owners, skeleton = _with_chains(voxels, np.where(is_body, plain, -1), body.skeleton, _BAND * size)
    return _with_held_things(owners, skeleton, len(body.skeleton.names))


def _unplanned(field: Field, voxels: Voxels, size: float) -> tuple[Array, Skeleton]:
    """Its bones branch out from the thickest part."""
    depths = -distances_of(field.values < 0, field.cell)[field.values < 0]
    core = voxels.points[depths.argmax()]
    owners = np.where(length(voxels.points - core) < _CORE * depths.max(), 1, -1)
    skeleton = Skeleton(FOUND, ("Root", "Hips"), (-1, 0), np.array([np.zeros(3), core]))
    return _with_chains(voxels, owners, skeleton, _FOUND_BAND * size)


def _owners_of(field: Field, body: Body, armature: Armature) -> Array:
    """Each sample's bone; 0 outside. What lies in no primitive, such as a sword, goes with what holds it."""
    inside = field.values < 0
    points = field.points(inside)
    gaps, nearest, _ = body.solids.nearest(points)
    bones = _bones_at(points, nearest, body, armature)
    owners = np.zeros(inside.shape, np.int32)
    owners[inside] = bones * (gaps < field.cell)
    owners = watershed(field.values, owners, connectivity=3, mask=inside)
    loose = (owners == 0)[inside]  # A piece that touches nothing goes whole with the part that it comes nearest to.
    pieces = ndimage.label(inside & (owners == 0), _ALL_ROUND)[0]
    for piece in np.unique(pieces[inside][loose]):
        mine = pieces[inside] == piece
        owners[pieces == piece] = bones[mine][gaps[mine].argmin()]
    result: Array = owners.astype(np.uint8)
    return result


def _bones_at(points: Array, solids: Array, body: Body, armature: Armature) -> Array:
    """The bone of each point, given the solid that is nearest to it."""
    number, heads = armature.names.index, body.skeleton.heads
    of_solids = [number(armature.owners[part]) if part in armature.owners else -1 for part in body.solids.names]
    bones: Array = np.array(of_solids)[solids]
    middles = np.array([(heads[number(start)] + heads[number(end)]) / 2 for start, end in armature.trunk.values()])
    in_trunk = bones < 0
    nearest = length(points[in_trunk, None] - middles).argmin(axis=1)
    bones[in_trunk] = np.array([number(bone) for bone in armature.trunk])[nearest]
    return bones


def _with_chains(voxels: Voxels, owners: Array, skeleton: Skeleton, band: float) -> tuple[Array, Skeleton]:
    count = len(skeleton.names)
    found, parents, heads = branches(voxels, owners, count, band)
    if count + len(parents) > MOST_BONES:
        return _with_chains(voxels, owners, skeleton, 1.2 * band)
    names = tuple(f"{EXTRA}{number + 1}" for number in range(len(parents)))
    grown = replace(
        skeleton,
        names=skeleton.names + names,
        parents=(*skeleton.parents, *parents),
        heads=np.vstack([skeleton.heads, *heads]),
    )
    return found, grown


def _with_held_things(owners: Array, skeleton: Skeleton, count: int) -> tuple[Array, Skeleton]:
    """All chains on a hand or a forearm become one stiff bone. The first `count` bones are the plan's."""
    names, parents, heads = list(skeleton.names[:count]), list(skeleton.parents[:count]), list(skeleton.heads[:count])
    numbers = list(range(count))
    for bone in range(count, len(skeleton.names)):
        parent = numbers[skeleton.parents[bone]]
        side = next(
            (side for side in ("Left", "Right") if names[parent] in (f"{side}Hand", f"{side}LowerArm", side + HELD)),
            None,
        )
        name = f"{EXTRA}{len(names) - count + 1}" if side is None else side + HELD
        if name not in names:
            names.append(name)
            parents.append(parent if side is None else names.index(f"{side}Hand"))
            heads.append(skeleton.heads[bone] if side is None else skeleton.sockets[f"{side}HandSocket"][1])
        numbers.append(names.index(name))
    return np.array(numbers)[owners], replace(
        skeleton, names=tuple(names), parents=tuple(parents), heads=np.array(heads)
    )
