"""A four-legged animal that lies along +Z. Lengths are shares of its height at the withers."""

from collections.abc import Mapping

import numpy as np

from recon.base.arrays import Array
from recon.figure.armature import Armature, Bone, Limb, Socket, row_of_bones
from recon.figure.plans.plan import SIDES, Parameter, Plan, Sketch, Stance, Values, heading, proportion, turned, vector

_LEGS = [(end, side) for end in ("fore", "hind") for side in SIDES]
_PARAMETERS = {
    "bulk": proportion(0.14),
    "barrel length": proportion(0.13),
    "barrel width": proportion(0.07),
    "chest": proportion(0.07),
    "belly": proportion(0.08),
    "rump": proportion(0.07),
    "leg length": proportion(0.16),
    "leg girth": proportion(0.2),
    "haunch": proportion(0.15),
    "track": proportion(0.14),
    "neck length": proportion(0.22),
    "neck girth": proportion(0.14),
    "head length": proportion(0.16),
    "head girth": proportion(0.14),
    "tail length": proportion(0.3),
    "tail girth": proportion(0.25),
    "slope": Parameter(0, 2.5),
    "sag": Parameter(0.015, 0.015),
    "neck pitch": Parameter(30, 18),
    "neck turn": Parameter(0, 6),
    "head pitch": Parameter(-35, 18),
    "head turn": Parameter(0, 9),
    "tail lift": Parameter(10, 14),
    "tail swish": Parameter(0, 6),
    **{f"{end} set": Parameter(0, 7) for end in ("fore", "hind")},
    **{f"{end} {side} swing": Parameter(0, 5) for end, side in _LEGS},
    **{f"{end} {side} bend": Parameter(0, 8) for end, side in _LEGS},
}
_STANCES = (
    Stance("head up"),
    Stance("head level", 0.5, {"neck pitch": 5, "bulk": 0.12, "barrel length": 0.15}),
    Stance("dog-like", 2, {"bulk": -0.2, "tail girth": 1.3, "tail length": 0.5, "tail lift": 55, "neck length": -0.3}),
    Stance("grazing", 1.5, {"neck pitch": -42, "head pitch": -65, "bulk": 0.12, "barrel length": 0.15}),
)


def _draw(values: Values) -> Sketch:
    sketch = Sketch()
    joints = sketch.joints
    grown = {name: np.exp(values[name]) for name, parameter in _PARAMETERS.items() if parameter.is_proportion}
    half = heading(0.39 * grown["barrel length"], 90 + values["slope"])
    joints["pelvis"], joints["chest"] = -half, half
    joints["spine"] = vector(0.0, -values["sag"], 0.0)
    width = 0.175 * grown["bulk"] * grown["barrel width"]
    depth = vector(0.0, np.maximum(0.235 * grown["bulk"] - width, 0.005), 0.0)  # A barrel is deeper than it is wide.
    chest, belly, rump = 0.95 * width * grown["chest"], 1.04 * width * grown["belly"], 0.95 * width * grown["rump"]
    for level, tuck in ((1.0, 1.0), (-1.0, 0.35)):
        sketch.cone("barrel", -half + level * tuck * depth, joints["spine"] + level * depth, rump, belly)
        sketch.cone("barrel", joints["spine"] + level * depth, half + level * depth, belly, chest)
    sketch.axes["barrel"] = ("pelvis", "chest")

    joints["neck"] = 1.15 * half + 0.5 * depth
    joints["head"] = joints["neck"] + turned(
        heading(0.4 * grown["neck length"], 90 + values["neck pitch"]), values["neck turn"]
    )
    snout = heading(0.2 * grown["head length"], 90 + values["head pitch"])
    joints["muzzle"] = joints["head"] + turned(snout, values["neck turn"] + values["head turn"])
    skull, neck = 0.095 * grown["head girth"], 0.115 * grown["bulk"] * grown["neck girth"]
    for level in (0.8, -0.8):
        sketch.cone("neck", joints["neck"] + level * depth, joints["head"], neck, 0.8 * skull)
    sketch.axes["neck"] = ("neck", "head")
    sketch.limb("head", "head", "muzzle", skull, 0.62 * skull)

    joints["tail"] = -half + depth + vector(0.0, 0.35 * rump, -0.92 * rump)
    joints["tail_tip"] = joints["tail"] + heading(
        0.42 * grown["tail length"], -values["tail lift"], values["tail swish"]
    )
    brush = grown["bulk"] * grown["tail girth"]
    sketch.limb("tail", "tail", "tail_tip", 0.022 * brush, 0.02 * brush)
    sketch.stand_on([_draw_leg(sketch, values, grown, end, side, width) for end, side in _LEGS], 0.014)
    return sketch


def _draw_leg(sketch: Sketch, values: Values, grown: Values, end: str, side: str, width: Array) -> Array:
    """Returns the height of the sole."""
    joints, name, is_hind = sketch.joints, f"{side}_{end}", end == "hind"
    swing, bend = values[f"{end} set"] + values[f"{end} {side} swing"], values[f"{end} {side} bend"]
    reach, girth = grown["leg length"], grown["leg girth"]
    root = joints["pelvis" if is_hind else "chest"] + vector(SIDES[side] * 0.6 * width * grown["track"], -0.04, 0.0)
    joints[f"{name}_top"] = root
    joints[f"{name}_knee"] = root + heading((0.4 if is_hind else 0.39) * reach, swing + bend / 2 - 13 * is_hind)
    joints[f"{name}_hoof"] = joints[f"{name}_knee"] + heading(0.3 * reach, swing - bend / 2 + 3 * is_hind)
    haunch = (0.105 if is_hind else 0.08) * grown["bulk"] * grown["haunch"]
    sketch.limb(f"{name}_upper_leg", f"{name}_top", f"{name}_knee", haunch, 0.036 * girth)
    sketch.limb(f"{name}_lower_leg", f"{name}_knee", f"{name}_hoof", 0.033 * girth, 0.034 * girth)
    sole: Array = joints[f"{name}_hoof"][:, 1] - 0.02 * girth
    return sole


def _leg_bones(end: str, side: str) -> list[Bone]:
    name, joint = side.title() + end.title(), f"{side}_{end}"
    places: dict[str, Mapping[str, float]] = {
        f"{name}UpperLeg": {f"{joint}_top": 1},
        f"{name}LowerLeg": {f"{joint}_knee": 1},
        f"{name}Foot": {f"{joint}_hoof": 0.75, f"{joint}_knee": 0.25},
    }
    return row_of_bones("Chest" if end == "fore" else "Hips", places)


_SPINE = {"Hips": "pelvis", "Spine": "spine", "Chest": "chest", "Neck": "neck", "Head": "head"}
_ARMATURE = Armature(
    kind="quadruped",
    bones=(
        Bone("Root", "", {}),
        *row_of_bones("Root", {bone: {joint: 1} for bone, joint in _SPINE.items()}),
        Bone("Tail", "Hips", {"tail": 1}),
        *(bone for end, side in _LEGS for bone in _leg_bones(end, side)),
    ),
    sockets=(Socket("SaddleSocket", "Spine", "spine", ("top", "barrel")),),
    owners={
        **{"neck": "Neck", "head": "Head", "tail": "Tail"},
        **{f"{side}_{end}_upper_leg": f"{side.title()}{end.title()}UpperLeg" for end, side in _LEGS},
        **{f"{side}_{end}_lower_leg": f"{side.title()}{end.title()}LowerLeg" for end, side in _LEGS},
    },
    trunk={bone: (bone, bone) for bone in ("Hips", "Spine", "Chest")},
    legs=tuple(
        Limb(f"{leg}UpperLeg", f"{leg}LowerLeg", f"{leg}Foot", bends=-1.0 if "Hind" in leg else 1.0)
        for leg in ("LeftHind", "LeftFore", "RightHind", "RightFore")
    ),
)
PLAN = Plan("quadruped", _PARAMETERS, _STANCES, _draw, True, _ARMATURE)
