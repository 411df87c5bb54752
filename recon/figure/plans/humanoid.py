"""A person. Lengths are shares of a standing adult's height."""

from collections.abc import Mapping

import numpy as np

from recon.base.arrays import Array
from recon.figure.armature import Armature, Bone, Limb, Socket, row_of_bones
from recon.figure.plans.plan import (
    EXTRA,
    SIDES,
    Parameter,
    Plan,
    Sketch,
    Stance,
    Values,
    heading,
    proportion,
    turned,
    vector,
)

PARAMETERS = {
    "bulk": proportion(0.16),
    "head": proportion(0.1),
    "youth": proportion(0.12),  # a larger head on shorter limbs
    "neck": proportion(0.2),
    "torso": proportion(0.06),
    "shoulders": proportion(0.1),
    "chest": proportion(0.08),
    "waist": proportion(0.1),
    "hips": proportion(0.1),
    "arm length": proportion(0.06),
    "arm girth": proportion(0.14),
    "leg length": proportion(0.06),
    "thigh girth": proportion(0.12),
    "shin girth": proportion(0.16),
    "foot": proportion(0.14),
    "brim": Parameter(0, 0.02, is_proportion=True),  # the radius of a hat
    "seat": Parameter(0, 0.025, is_proportion=True),  # and of a stool
    "lean": Parameter(0, 4),
    "tilt": Parameter(0, 2.5),
    "twist": Parameter(0, 6),
    "nod": Parameter(5, 9),
    "head tilt": Parameter(0, 5),
    "support": Parameter(0.0, 0.012),  # how far behind the feet the weight rests, as on a seat
    "stride": Parameter(0, 5),
    "crouch": Parameter(2, 4),
    "knees": Parameter(3, 5),
    "knees differ": Parameter(0, 4),
    "straddle": Parameter(2, 3.5),
    "sway": Parameter(0, 2),
    "shins": Parameter(0, 3),
    **{f"{side} toe": Parameter(8, 12) for side in SIDES},
    **{f"{side} swing": Parameter(-3, 11) for side in SIDES},
    **{f"{side} spread": Parameter(11, 8) for side in SIDES},
    **{f"{side} elbow": Parameter(16, 16) for side in SIDES},
    **{f"{side} forearm": Parameter(0, 20) for side in SIDES},
}
_FOLDED = {
    f"{side} {name}": angle for side in SIDES for name, angle in (("swing", 12), ("elbow", 90), ("forearm", -70))
}
CHIBI = {"youth": 1.3, "bulk": 0.55, "neck": -1.5, "straddle": 4, "left spread": 25, "right spread": 25}  # 2 heads tall
_LUNGE = {"crouch": 18, "knees": 35, "straddle": 12, "lean": 8, "left elbow": 50, "right elbow": 50}
STANCES = (
    Stance("standing"),
    Stance("in a hat", 5, {"brim": 0.11}),
    Stance("arms folded", 4, {"bulk": 0.15, **_FOLDED}),
    Stance("stocky", 3, {"bulk": 0.45, "youth": 0.12, "lean": 10, "nod": 25, "crouch": 18, "knees": 32, "straddle": 9}),
    Stance("big-headed", 3, {"youth": 0.65, "bulk": 0.2, "neck": -0.6}),
    Stance("chibi", 4, CHIBI),
    *(Stance(f"{side} foot forward", 6, _LUNGE | {"stride": 22 * sign}) for side, sign in SIDES.items()),
    Stance("bent", 5, {"lean": 35, "nod": 10, "crouch": 12, "knees": 20, "left swing": 10, "right swing": 10}),
    Stance(
        "seated",
        5,
        {"crouch": 82, "knees": 82, "support": 0.2, "seat": 0.07, "lean": 8, "left elbow": 55, "right elbow": 55},
    ),
)
_ARM_POSES = ((-3, 11, 16, 0), (10, 12, 80, 0), (65, 10, 20, 0), (0, 65, 20, 0), (140, 25, 30, 0), (12, 10, 95, -70))
ARM_RETRIES = tuple(
    {f"{side} {name}": float(angle) for name, angle in zip(("swing", "spread", "elbow", "forearm"), pose, strict=True)}
    for side in SIDES
    for pose in _ARM_POSES
)


def draw(values: Values) -> Sketch:
    sketch = Sketch()
    _draw_trunk(sketch, values)
    for side in SIDES:
        _draw_arm(sketch, values, side)
    sketch.stand_on([_draw_leg(sketch, values, side) for side in SIDES], 0.006)
    joints = sketch.joints
    feet = sum(0.4 * joints[f"{side}_ankle"] + 0.1 * joints[f"{side}_toe"] for side in SIDES)
    overhang = 0.6 * joints["pelvis"] + 0.4 * joints["chest"] - feet
    sketch.strains += [overhang[:, 0] / 0.02, (overhang[:, 2] + values["support"]) / 0.015]
    for joint in ("knee", "ankle"):  # Legs do not cross.
        sketch.strains.append(np.minimum((joints[f"left_{joint}"] - joints[f"right_{joint}"])[:, 0] - 0.06, 0) / 0.008)
    _draw_extras(sketch, values)
    return sketch


def _draw_extras(sketch: Sketch, values: Values) -> None:
    """A hat and a stool, which would otherwise swell the head and catch an arm. At size 0 they hide in the body."""
    sitting = np.clip(values["support"] / 0.07 - 0.7, 0, 1)
    seat, brim = sitting * np.maximum(values["seat"], 0), np.maximum(values["brim"], 0)
    sketch.cone(
        "seat", vector(0.0, -1.3 * seat, 0.0), vector(0.0, sitting * (sketch.ground + 0.5 * seat), 0.0), seat, seat
    )
    band = (sketch.joints["head"] + sketch.joints["crown"]) / 2
    for angle in (0, 45, 90, 135):
        spoke = turned(vector(0.75 * brim, 0.0, 0.0), np.array(angle))
        sketch.cone(EXTRA, band - spoke, band + spoke, 0.22 * brim, 0.22 * brim)


def factor(values: Values, *names: str, youth: float = 0.0) -> Array:
    product: Array = np.exp(sum(values[name] for name in names) + youth * values["youth"])
    return product


def _draw_trunk(sketch: Sketch, values: Values) -> None:
    joints = sketch.joints
    spine = -heading(0.275 * factor(values, "torso", youth=-0.15), -values["lean"], -values["tilt"])
    skull = 0.054 * factor(values, "head", youth=1.0) * np.exp(0.3 * values["bulk"])
    upward = -heading(1.0, -values["lean"] - values["nod"], -values["tilt"] - values["head tilt"])
    joints["pelvis"] = np.zeros_like(spine)
    joints["waist"], joints["chest"], joints["neck"] = 0.38 * spine, 0.82 * spine, 1.06 * spine
    joints["head"] = joints["neck"] + upward * (0.052 * factor(values, "neck") + skull)[:, None]
    joints["crown"] = joints["head"] + upward * skull[:, None]
    chest, waist = 0.054 * factor(values, "bulk", "chest"), 0.047 * factor(values, "bulk", "waist")
    hips = 0.053 * factor(values, "bulk", "hips")
    across = turned(vector(np.ones_like(chest), 0.0, 0.0), values["twist"])
    width = 0.1 * factor(values, "shoulders") * np.exp(0.8 * values["bulk"])
    for side, sign in SIDES.items():
        joints[f"{side}_shoulder"] = 0.95 * spine + across * (sign * width)[:, None]
        rib = joints["chest"] + across * (sign * 0.33 * width)[:, None]
        flank = joints["waist"] + vector(sign * 0.45 * waist, 0.0, 0.0)
        sketch.cone("torso", flank, rib, waist, chest)
        sketch.cone("torso", spine, joints[f"{side}_shoulder"], 0.7 * chest, 0.55 * chest)
        sketch.cone("pelvis", vector(sign * 0.58 * hips, 0.01, 0.0), flank, hips, waist)
    sketch.limb("neck", "neck", "head", 0.5 * chest, 0.45 * chest)
    jaw = joints["head"] + (vector(0.0, 0.0, 0.2) - 0.55 * upward) * skull[:, None]
    sketch.cone("head", jaw, joints["head"], 0.72 * skull, skull)
    sketch.axes |= {"torso": ("waist", "neck"), "pelvis": ("pelvis", "waist"), "head": ("head", "crown")}


def _draw_arm(sketch: Sketch, values: Values, side: str) -> None:
    joints, sign = sketch.joints, SIDES[side]
    reach, girth = factor(values, "arm length", youth=-0.35), factor(values, "bulk", "arm girth")
    swing, spread, bend = values[f"{side} swing"], sign * values[f"{side} spread"], values[f"{side} elbow"]
    joints[f"{side}_elbow"] = joints[f"{side}_shoulder"] + heading(0.16 * reach, swing, spread)
    forearm = turned(heading(reach, swing + bend, 0.8 * spread), sign * values[f"{side} forearm"])
    joints[f"{side}_wrist"] = joints[f"{side}_elbow"] + 0.14 * forearm
    joints[f"{side}_hand"] = joints[f"{side}_wrist"] + 0.06 * forearm
    sketch.limb(f"{side}_upper_arm", f"{side}_shoulder", f"{side}_elbow", 0.029 * girth, 0.023 * girth)
    sketch.limb(f"{side}_forearm", f"{side}_elbow", f"{side}_wrist", 0.023 * girth, 0.017 * girth)
    sketch.limb(f"{side}_hand", f"{side}_wrist", f"{side}_hand", 0.017 * girth, 0.02 * girth)
    sketch.strains.append(np.minimum(bend, 0) / 3)  # An elbow does not bend backwards.


def _draw_leg(sketch: Sketch, values: Values, side: str) -> Array:
    """Returns the height of the sole."""
    joints, sign = sketch.joints, SIDES[side]
    reach, foot = factor(values, "leg length", youth=-0.6), factor(values, "foot") * np.exp(0.4 * values["bulk"])
    thigh, shin = factor(values, "bulk", "thigh girth"), factor(values, "bulk", "shin girth")
    swing, spread = values["crouch"] + sign * values["stride"], sign * values["straddle"] + values["sway"]
    bend = values["knees"] + sign * values["knees differ"]
    joints[f"{side}_hip"] = vector(sign * 0.046 * factor(values, "bulk", "hips"), -0.01, 0.0)
    joints[f"{side}_knee"] = joints[f"{side}_hip"] + heading(0.235 * reach, swing, spread)
    ankle = joints[f"{side}_knee"] + heading(0.235 * reach, swing - bend, spread - sign * values["shins"])
    joints[f"{side}_ankle"] = ankle
    joints[f"{side}_toe"] = ankle + turned(vector(0.0, -0.028 * foot, 0.075 * foot), sign * values[f"{side} toe"])
    sketch.limb(f"{side}_thigh", f"{side}_hip", f"{side}_knee", 0.043 * thigh, 0.032 * np.sqrt(thigh * shin))
    sketch.limb(f"{side}_shin", f"{side}_knee", f"{side}_ankle", 0.032 * np.sqrt(thigh * shin), 0.025 * shin)
    sketch.cone(f"{side}_shoe", ankle - vector(0.0, 0.02 * foot, 0.0), joints[f"{side}_toe"], 0.028 * foot, 0.02 * foot)
    sketch.axes[f"{side}_shoe"] = (f"{side}_ankle", f"{side}_toe")
    sketch.strains.append(np.minimum(bend, 0) / 2)
    sole: Array = ankle[:, 1] - 0.04 * foot
    return sole


def _arm_bones(side: str) -> list[Bone]:
    name = side.title()
    places: dict[str, Mapping[str, float]] = {
        f"{name}Shoulder": {"neck": 0.7, f"{side}_shoulder": 0.3},
        f"{name}UpperArm": {f"{side}_shoulder": 1},
        f"{name}LowerArm": {f"{side}_elbow": 1},
        f"{name}Hand": {f"{side}_wrist": 1},
    }
    return row_of_bones("Chest", places)


def _leg_bones(side: str) -> list[Bone]:
    joints = {"UpperLeg": "hip", "LowerLeg": "knee", "Foot": "ankle", "Toes": "toe"}
    return row_of_bones("Hips", {side.title() + bone: {f"{side}_{joint}": 1} for bone, joint in joints.items()})


_SPINE: dict[str, Mapping[str, float]] = {
    "Root": {},
    "Hips": {"pelvis": 1},
    "Spine": {"waist": 1},
    "Chest": {"waist": 1, "chest": 2},
    "Neck": {"neck": 1},
    "Head": {"neck": 1, "head": 1},
}
_LIMB_OWNERS = {
    **{"upper_arm": "UpperArm", "forearm": "LowerArm", "hand": "Hand"},
    **{"thigh": "UpperLeg", "shin": "LowerLeg", "shoe": "Foot"},
}
# The names are those of Godot's SkeletonProfileHumanoid.
ARMATURE = Armature(
    kind="humanoid",
    bones=(
        *row_of_bones("", _SPINE),
        *_arm_bones("left"),
        *_arm_bones("right"),
        *_leg_bones("left"),
        *_leg_bones("right"),
    ),
    sockets=(
        Socket("BackSocket", "Chest", "chest", ("back", "torso")),
        Socket("LeftHandSocket", "LeftHand", "left_hand"),
        Socket("RightHandSocket", "RightHand", "right_hand"),
    ),
    owners={
        **{"pelvis": "Hips", "garment": "Hips", "neck": "Neck", "head": "Head"},
        **{f"{side}_{part}": side.title() + bone for side in SIDES for part, bone in _LIMB_OWNERS.items()},
    },
    trunk={"Hips": ("Hips", "Spine"), "Spine": ("Spine", "Chest"), "Chest": ("Chest", "Neck")},
    legs=tuple(Limb(f"{side}UpperLeg", f"{side}LowerLeg", f"{side}Foot") for side in ("Left", "Right")),
    arms=tuple(Limb(f"{side}UpperArm", f"{side}LowerArm", f"{side}Hand") for side in ("Left", "Right")),
)
# An outline hardly tells front from back, and a person who is drawn only once nearly always shows the face.
PLAN = Plan("humanoid", PARAMETERS, STANCES, draw, True, ARMATURE, ARM_RETRIES)
