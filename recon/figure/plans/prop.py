"""A plain upright object, such as a rock, a tree or a tower.

It is never built, for a prop is a relief. It is the rival that a body must beat before it is believed:
limbs can be folded into any blob, so a good fit alone is no evidence of them.
"""

import numpy as np

from recon.figure.plans.plan import Parameter, Plan, Sketch, Stance, Values, proportion, vector

_LEVELS = 4
_PARAMETERS = {
    **{f"width {level}": proportion(0.9) for level in range(_LEVELS)},
    **{f"height {level}": proportion(0.7) for level in range(_LEVELS - 1)},
    "lean": Parameter(0, 0.04),
    "squareness": Parameter(0.3, 0.3),
}
_STANCES = (
    Stance("column"),
    Stance("mound", 0, {f"width {level}": 1.6 - 0.3 * level for level in range(_LEVELS)}),
    Stance("spire", 0, {"width 0": 0.6, "width 1": 0.2, "width 2": -0.4, "width 3": -1.2}),
    Stance("tree", 0, {"width 0": -1.0, "width 1": -1.0, "width 2": 0.9, "width 3": 0.7}),
)


def _draw(values: Values) -> Sketch:
    sketch = Sketch()
    heights = np.cumsum(
        [0 * values["lean"], *(0.3 * np.exp(values[f"height {n}"]) for n in range(_LEVELS - 1))], axis=0
    )
    widths = [0.12 * np.exp(values[f"width {level}"]) for level in range(_LEVELS)]
    flat = np.clip(values["squareness"], 0, 0.6)
    for side in (1, 0, -1):
        points = [
            vector(values["lean"] * y + side * flat * width, y, 0.0) for y, width in zip(heights, widths, strict=True)
        ]
        for level in range(_LEVELS - 1):
            sketch.cone(
                "prop", points[level], points[level + 1], (1 - flat) * widths[level], (1 - flat) * widths[level + 1]
            )
    sketch.strains.append(np.minimum(values["squareness"], 0))
    return sketch


PLAN = Plan("prop", _PARAMETERS, _STANCES, _draw, False)
