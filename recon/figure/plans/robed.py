"""A person in one continuous garment. Under a short hem, the legs show."""

import numpy as np

from recon.figure.plans import humanoid
from recon.figure.plans.plan import Parameter, Plan, Sketch, Stance, Values, proportion, vector

_FOLDS = 8
_PARAMETERS = {
    **humanoid.PARAMETERS,
    "hem": Parameter(0.0, 0.08, is_proportion=True),  # its height, as a share of the pelvis's
    "flare": proportion(0.22),
    "hem depth": proportion(0.08),
}
_STANCES = (
    Stance("long"),
    Stance("short", 2, {"hem": 0.55, "flare": -0.2}),
    Stance("in a hat", 5, {"brim": 0.11}),
    Stance("stout", 3, {"bulk": 0.4, "youth": 0.2}),
    Stance("chibi", 4, humanoid.CHIBI),
    Stance("bent", 4, {"lean": 25, "crouch": 8, "knees": 14}),
)


def _draw(values: Values) -> Sketch:
    sketch = humanoid.draw(values)
    joints = sketch.joints
    flare = 0.125 * humanoid.factor(values, "flare") * np.exp(0.6 * values["bulk"])
    waist, fold = 0.047 * humanoid.factor(values, "bulk", "waist"), 0.36 * flare
    hem = (joints["left_ankle"] + joints["right_ankle"]) / 2
    hem[:, 1] = sketch.ground + 0.45 * fold
    joints["hem"] = hem * (1 - np.clip(values["hem"], 0, 0.8))[:, None]
    top = 0.5 * joints["waist"]
    for angle in np.arange(_FOLDS) * 2 * np.pi / _FOLDS:
        across, deep = float(np.cos(angle)), float(np.sin(angle))
        rim = vector(across * (flare - fold), 0.0, deep * (0.85 * humanoid.factor(values, "hem depth") * flare - fold))
        sketch.cone(
            "garment", top + vector(0.6 * across * waist, 0.0, 0.1 * deep * waist), joints["hem"] + rim, waist, fold
        )
    sketch.cone("garment", top, joints["hem"] * 0.92, waist, 1.5 * fold)
    sketch.axes["garment"] = ("waist", "hem")
    # The thighs only fill the garment out, and are no parts of their own.
    sketch.cones = [("garment", *cone[1:]) if cone[0].endswith("thigh") else cone for cone in sketch.cones]
    return sketch


PLAN = Plan("robed", _PARAMETERS, _STANCES, _draw, True, humanoid.ARMATURE, humanoid.ARM_RETRIES)
