"""Finding the skeleton in a shape, giving each part of the solid to a bone, and cutting the limbs free."""

from dataclasses import replace

import numpy as np
from scipy import ndimage
from skimage.segmentation import watershed

from recon.anatomy.body import Body
from recon.anatomy.skeleton import LEGS, SIDES, SKELETONS, Rigging
from recon.asset.reconstruction import Shape
from recon.base.arrays import Array, dot, length
from recon.base.findings import Finding
from recon.geometry.field import Field
from recon.rig.solid_fit import fit_solid
from recon.settings.options import ESTIMATED

_LEAST_OVERLAP, _MOST_COST = 0.45, 700.0  # of a body fitted into a carving
_ROBE_MARGIN = 1.35  # A robe can pass for any pair of legs, so it must fit clearly better.
_CLEAR_MARGIN = 1.2  # Likewise between two legs and four, where a mistake is worse than no rig.
_ATTACHED = {"UpperArm": 0.45, "UpperLeg": 0.35}  # the share of a limb's first bone that stays joined to the trunk
_CRUMB = 0.004  # of the volume: a piece this small, if a cut sets it free, is dropped
_TRUNK = {"pelvis": "Hips", "garment": "Hips", "neck": "Neck", "head": "Head", "tail": "Tail"}
_LIMBS = {
    **{"upper_arm": "UpperArm", "forearm": "LowerArm", "hand": "Hand"},
    **{"thigh": "UpperLeg", "shin": "LowerLeg", "shoe": "Foot"},
    **{"fore_upper_leg": "ForeUpperLeg", "fore_lower_leg": "ForeLowerLeg"},
    **{"hind_upper_leg": "HindUpperLeg", "hind_lower_leg": "HindLowerLeg"},
}


def prepared_for_rig(shape: Shape, wanted: str | None) -> Shape:
    """The shape with its rigging; or as it was, with a warning, if no skeleton fits it."""
    body, findings = shape.body, dict(shape.findings)
    if wanted == "prop" or (body is not None and body.kind == "prop"):
        return _unrigged(shape, "a prop has no skeleton; if it is a creature, pass --type")
    if body is None:
        fits = [fit_solid(shape.field, kind) for kind in ([wanted] if wanted else ["humanoid", "robed", "quadruped"])]
        best = min(fits, key=lambda fit: fit.cost * (_ROBE_MARGIN if fit.body.kind == "robed" else 1))
        body, note = best.body, f"a {best.body.kind} body matches {best.overlap:.0%} of its volume"
        if best.overlap < _LEAST_OVERLAP or best.cost > _MOST_COST:
            return _unrigged(shape, f"no skeleton fits it (at best, {note}); try another --clip, --frame or --type")
        rivals = [fit for fit in fits if fit.body.kind in {"humanoid", "quadruped"} - {body.kind}]
        if body.kind != "robed" and any(fit.cost < _CLEAR_MARGIN * best.cost for fit in rivals):
            return _unrigged(shape, "two legs fit it about as well as four; pass --type humanoid or --type quadruped")
        findings["rig"] = Finding(body.kind, ESTIMATED, note)
    if "seat" in body.solids.names and shape.body is not None:
        return _unrigged(shape, "it is sitting, and its seat would walk with it; rig a standing picture")
    kind = "quadruped" if body.kind == "quadruped" else "humanoid"
    heads, sockets = _quadruped(body) if kind == "quadruped" else _humanoid(body)
    names = list(SKELETONS[kind])
    owners = _owners(shape.field, body, names, heads)
    field = _cut(shape.field, owners, names, heads)
    nearest = ndimage.distance_transform_edt(field.values >= 0, return_distances=False, return_indices=True)
    everywhere = replace(field, values=owners[tuple(nearest)])
    if lost := [
        leg for leg in LEGS[kind] if body.kind != "robed" and names.index(f"{leg}LowerLeg") not in everywhere.values
    ]:
        return _unrigged(shape, f"no skeleton fits it (its {lost[0]} leg was not found); try another --frame or --type")
    rigging = Rigging(kind, np.array([heads[name] for name in names]), sockets, everywhere, body.kind == "robed")
    return replace(shape, field=field, rigging=rigging, findings=findings)


def _unrigged(shape: Shape, reason: str) -> Shape:
    return replace(shape, warnings=(*shape.warnings, f"it was exported unrigged, because {reason}"))


def _thickness(body: Body, part: str) -> float:
    return float(body.solids.radii[np.array(body.solids.names) == part].max())


def _humanoid(body: Body) -> tuple[dict[str, Array], dict[str, tuple[str, Array]]]:
    joints = body.joints
    heads = {"Root": np.zeros(3), "Hips": joints["pelvis"], "Spine": joints["waist"], "Neck": joints["neck"]}
    heads |= {"Chest": (joints["waist"] + 2 * joints["chest"]) / 3, "Head": (joints["neck"] + joints["head"]) / 2}
    sockets = {"BackSocket": ("Chest", joints["chest"] - (0, 0, _thickness(body, "torso")))}
    places = {"UpperArm": "shoulder", "LowerArm": "elbow", "Hand": "wrist"}
    places |= {"UpperLeg": "hip", "LowerLeg": "knee", "Foot": "ankle", "Toes": "toe"}
    for side in SIDES:
        heads |= {side + bone: joints[f"{side.lower()}_{joint}"] for bone, joint in places.items()}
        heads[f"{side}Shoulder"] = 0.7 * joints["neck"] + 0.3 * heads[f"{side}UpperArm"]
        sockets[f"{side}HandSocket"] = (f"{side}Hand", joints[f"{side.lower()}_hand"])
    return heads, sockets


def _quadruped(body: Body) -> tuple[dict[str, Array], dict[str, tuple[str, Array]]]:
    joints = body.joints
    heads = {"Root": np.zeros(3), "Hips": joints["pelvis"]}
    heads |= {bone: joints[bone.lower()] for bone in ("Spine", "Chest", "Neck", "Head", "Tail")}
    for side in SIDES:
        for end in ("Fore", "Hind"):
            top, knee, hoof = (joints[f"{side.lower()}_{end.lower()}_{joint}"] for joint in ("top", "knee", "hoof"))
            heads |= {
                f"{side}{end}UpperLeg": top,
                f"{side}{end}LowerLeg": knee,
                f"{side}{end}Foot": 0.75 * hoof + 0.25 * knee,
            }
    barrel = np.array(body.solids.names) == "barrel"
    back = (body.solids.ends[barrel, :, 1] + body.solids.radii[barrel]).max()
    return heads, {"SaddleSocket": ("Spine", np.array([joints["spine"][0], back, joints["spine"][2]]))}


def _owners(field: Field, body: Body, names: list[str], heads: dict[str, Array]) -> Array:
    """Each sample's bone; 0 outside. What lies in no primitive, such as a sword, goes with what holds it."""
    inside, points = field.values < 0, field.points(field.values < 0)
    gaps, nearest, _ = body.solids.nearest(points)
    bones = np.array([names.index(_bone_of(part)) for part in body.solids.names])[nearest]
    spine = np.array([heads[name] for name in ("Hips", "Spine", "Chest")])
    middles = spine if body.kind == "quadruped" else (spine + np.array([*spine[1:], heads["Neck"]])) / 2
    on_spine = bones == names.index("Spine")
    bones[on_spine] = names.index("Hips") + length(points[on_spine, None] - middles).argmin(axis=1)
    owners = np.zeros(inside.shape, np.int32)
    owners[inside] = bones * (gaps < field.cell)
    owners = watershed(field.values, owners, connectivity=3, mask=inside)
    loose = (owners == 0)[inside]  # A piece that touches nothing goes whole with the part that it comes nearest to.
    pieces = ndimage.label(inside & (owners == 0), np.ones((3, 3, 3)))[0]
    for piece in np.unique(pieces[inside][loose]):
        mine = pieces[inside] == piece
        owners[pieces == piece] = bones[mine][gaps[mine].argmin()]
    result: Array = owners.astype(np.uint8)
    return result


def _bone_of(part: str) -> str:
    side, _, limb = part.partition("_")
    return side.title() + _LIMBS[limb] if limb else _TRUNK.get(part, "Spine")


def _cut(field: Field, owners: Array, names: list[str], heads: dict[str, Array]) -> Field:
    """The field with a slit wherever a limb touches anything but itself, away from its own root."""
    values = field.values.copy()
    for first in (name for name in names if name.endswith(tuple(_ATTACHED))):
        index = names.index(first)
        limb = (owners >= index) & (owners <= index + 2)
        axis = heads[names[index + 1]] - heads[first]
        along = dot(field.points(limb) - heads[first], axis) / dot(axis, axis)
        # An animal's upper leg is mostly inside its barrel.
        attached = 0.75 if "Tail" in names else _ATTACHED[first[-8:]]
        free = np.zeros_like(limb)
        free[limb] = (along > attached) | (owners[limb] > index)
        others = (owners > 0) & ~limb
        if first.endswith("Leg") and "Tail" not in names:  # Legs stay joined to a skirt that hangs over them.
            others &= owners != names.index("Hips")
        slit = others & ndimage.binary_dilation(free & (values < 0), np.ones((3, 3, 3), bool))
        values[slit] = 0.3 * field.cell
    before, pieces = (ndimage.label(grid < 0)[0] for grid in (field.values, values))
    sizes = np.bincount(pieces.ravel())
    is_new = (pieces > 0) & (
        sizes[pieces] < np.minimum(_CRUMB * sizes[1:].sum(), 0.5 * np.bincount(before.ravel())[before])
    )
    values[is_new] = 0.5 * field.cell
    return field.with_values(values)
