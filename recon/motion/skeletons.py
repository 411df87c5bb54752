"""A first template from one frame: a body plan with chains for what is left over, or chains alone."""

from dataclasses import replace

import numpy as np
from scipy.spatial import cKDTree

from recon.base.arrays import Array, length
from recon.figure.body import Body
from recon.figure.plans.table import armature_of
from recon.figure.skeleton import HELD, Skeleton
from recon.figure.skinning import heaviest
from recon.finish.rig.preparing import owners_of
from recon.geometry.field import distances_of
from recon.motion.branches import Voxels, branches
from recon.motion.kinds import body_in
from recon.motion.owning import spread
from recon.motion.scan import Scan
from recon.motion.template import Template

MOST_BONES = 64
FOUND = "found"  # the kind of a skeleton that follows no plan
_BAND = 0.15  # of the square root of the surface's area: the length of a bone in a chain
_FOUND_BAND = 0.09  # the same with no plan, where a joint may be anywhere
_CLOTHES = 0.04  # of the same: how far outside a plan's cones the body may still be
_CORE = 1.3  # times the greatest thickness: the radius of a found skeleton's first bone


def first_template(scan: Scan, kind: str | None) -> Template:
    """The template of the frame at rest. `kind` is the type that the user stated, if any."""
    body = scan.body or body_in(scan.field, kind, scan.observations)
    return unplanned(scan) if body is None or body.kind == "prop" else planned(scan, body)


def planned(scan: Scan, body: Body) -> Template:
    """A template with the bones of a body that was fitted into the frame."""
    field, size = scan.field, np.sqrt(scan.cloud.area)
    voxels, skeleton = Voxels.of(field), body.skeleton
    plain = owners_of(field, body, armature_of(body.kind))[field.values < 0].astype(np.int64)
    is_body = body.solids.nearest(voxels.points)[0] < _CLOTHES * size
    owners, skeleton = _with_chains(voxels, np.where(is_body, plain, -1), skeleton, _BAND * size)
    return _template(scan, voxels, *_with_held_things(owners, skeleton, len(body.skeleton.names)))


def unplanned(scan: Scan) -> Template:
    """A template whose bones branch out from the thickest part of the frame."""
    field, size = scan.field, np.sqrt(scan.cloud.area)
    voxels, depths = Voxels.of(field), -distances_of(field.values < 0, field.cell)[field.values < 0]
    core = voxels.points[depths.argmax()]
    owners = np.where(length(voxels.points - core) < _CORE * depths.max(), 1, -1)
    skeleton = Skeleton(FOUND, ("Root", "Hips"), (-1, 0), np.array([np.zeros(3), core]))
    return _template(scan, voxels, *_with_chains(voxels, owners, skeleton, _FOUND_BAND * size))


def _with_chains(voxels: Voxels, owners: Array, skeleton: Skeleton, band: float) -> tuple[Array, Skeleton]:
    count = len(skeleton.names)
    found, parents, heads = branches(voxels, owners, count, band)
    if count + len(parents) > MOST_BONES:
        return _with_chains(voxels, owners, skeleton, 1.2 * band)
    names = tuple(f"Extra{number + 1}" for number in range(len(parents)))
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
        name = f"Extra{len(names) - count + 1}" if side is None else side + HELD
        if name not in names:
            names.append(name)
            parents.append(parent if side is None else names.index(f"{side}Hand"))
            heads.append(skeleton.heads[bone] if side is None else skeleton.sockets[f"{side}HandSocket"][1])
        numbers.append(names.index(name))
    return np.array(numbers)[owners], replace(
        skeleton, names=tuple(names), parents=tuple(parents), heads=np.array(heads)
    )


def _template(scan: Scan, voxels: Voxels, owners: Array, skeleton: Skeleton) -> Template:
    field = scan.field
    grid = np.zeros(field.values.shape, np.uint8)
    grid[field.values < 0] = owners
    bones = owners[cKDTree(voxels.points).query(scan.cloud.places)[1]]
    return Template(skeleton, field, spread(grid), scan.cloud, heaviest(np.eye(len(skeleton.names))[bones]))
