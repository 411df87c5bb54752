"""Finding the skeleton in a shape, giving each part of the solid to a bone, and cutting the limbs free."""

from dataclasses import replace

import numpy as np
from scipy import ndimage
from skimage.segmentation import watershed

from recon.base.arrays import Array, dot, length
from recon.base.findings import Finding, Notice
from recon.base.questions import Answer, QuestionError
from recon.figure.armature import Armature
from recon.figure.body import Body
from recon.figure.plans.table import PLANS, armature_of
from recon.figure.skeleton import Skeleton
from recon.finish.rig.skinning import Rigging
from recon.finish.rig.solid_fit import fit_solid
from recon.geometry.field import Field
from recon.geometry.masks import carried_on
from recon.settings.groups import RigOptions
from recon.settings.options import ESTIMATED
from recon.start.shape import Shape

_LEAST_OVERLAP, _MOST_COST = 0.45, 700.0  # of a body fitted into a carving
_ROBE_MARGIN = 1.35  # A robe can pass for any pair of legs, so it must fit clearly better.
_CLEAR_MARGIN = 1.2  # Likewise between two legs and four, where a mistake is worse than no rig.
_CRUMB = 0.004  # of the volume: a piece this small, if a cut sets it free, is dropped
_SLIT = 0.3  # cells outside the solid, at which the samples of a cut are put
_ALL_ROUND = np.ones((3, 3, 3), bool)


def prepared_for_rig(source: str, shape: Shape, options: RigOptions) -> tuple[Shape, Rigging | None]:
    """The shape with its limbs cut free, and its rigging; or as it was, with a fault, if no skeleton fits it.

    A fitted shape has its body already. For a carving, each plan is fitted into the solid.
    """
    body, findings = shape.body, dict(shape.findings)
    if options.type == "prop" or (body is not None and body.kind == "prop"):
        return _unrigged(shape, "a prop has no skeleton; if it is a creature, pass --type")
    if body is None:
        kinds = [options.type] if options.type else [kind for kind, plan in PLANS.items() if plan.armature]
        fits = [fit_solid(shape.field, kind) for kind in kinds]
        best = min(fits, key=lambda fit: fit.cost * (_ROBE_MARGIN if fit.body.kind == "robed" else 1))
        body, note = best.body, f"a {best.body.kind} body matches {best.overlap:.0%} of its volume"
        if best.overlap < _LEAST_OVERLAP or best.cost > _MOST_COST:
            return _unrigged(shape, f"no skeleton fits it (at best, {note}); try another --clip, --frame or --type")
        rivals = [fit for fit in fits if fit.body.kind not in ("robed", body.kind)]
        if body.kind != "robed" and any(fit.cost < _CLEAR_MARGIN * best.cost for fit in rivals):
            pictures = {view.direction: view.matte.picture.rgba for view in shape.views[:4]}
            meanings = {"humanoid": "two legs", "quadruped": "four legs"}
            answers = [Answer({"type": kind}, meaning, pictures) for kind, meaning in meanings.items()]
            raise QuestionError.of(source, "two legs fit it about as well as four", answers)
        findings["rig"] = Finding(body.kind, ESTIMATED, note)
    elif "seat" in body.solids.names:
        return _unrigged(shape, "it is sitting, and its seat would walk with it; rig a standing picture")
    armature = armature_of(body.kind)
    owners = owners_of(shape.field, body, armature)
    field = _cut(shape.field, owners, armature, body.skeleton)
    everywhere = replace(field, values=carried_on(owners, field.values < 0))
    for leg in armature.legs if body.kind != "robed" else ():
        if armature.names.index(leg.lower) not in everywhere.values:
            name = leg.lower.removesuffix("LowerLeg")
            return _unrigged(
                shape, f"no skeleton fits it (its {name} leg was not found); try another --frame or --type"
            )
    return replace(shape, field=field, findings=findings), Rigging(body.kind, body.skeleton, everywhere)


def _unrigged(shape: Shape, reason: str) -> tuple[Shape, None]:
    return replace(
        shape, faults=(*shape.faults, Notice(f"it cannot be rigged, because {reason}, or drop --rig", "type"))
    ), None


def owners_of(field: Field, body: Body, armature: Armature) -> Array:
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


def _cut(field: Field, owners: Array, armature: Armature, skeleton: Skeleton) -> Field:
    """The field with a slit wherever a limb touches anything but itself, away from its own root."""
    values = field.values.copy()
    for limb in sorted([*armature.arms, *armature.legs], key=armature.chain):
        upper, lower, _ = chain = armature.chain(limb)
        mine = np.isin(owners, chain)
        axis = skeleton.heads[lower] - skeleton.heads[upper]
        along = dot(field.points(mine) - skeleton.heads[upper], axis) / dot(axis, axis)
        free = np.zeros_like(mine)
        free[mine] = (along > limb.attached) | (owners[mine] != upper)
        others = (owners > 0) & ~mine
        if limb.keeps is not None:
            others &= owners != armature.names.index(limb.keeps)
        values[others & ndimage.binary_dilation(free & (values < 0), _ALL_ROUND)] = _SLIT * field.cell
    values[_crumbs(field.values < 0, values < 0)] = 0.5 * field.cell
    return field.with_values(values)


def _crumbs(before: Array, after: Array) -> Array:
    """The small pieces of the solid `after` that are the lesser part of a piece of the solid `before`."""
    wholes, pieces = ndimage.label(before)[0], ndimage.label(after)[0]
    sizes = np.bincount(pieces.ravel())
    largest = np.minimum(_CRUMB * sizes[1:].sum(), 0.5 * np.bincount(wholes.ravel())[wholes])
    crumbs: Array = (pieces > 0) & (sizes[pieces] < largest)
    return crumbs
