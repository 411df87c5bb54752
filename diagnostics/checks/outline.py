"""Whether the body fills the masks that it was made from."""

import numpy as np

from diagnostics.checks.check import Check, judged
from diagnostics.checks.subject import Subject


def check(subject: Subject) -> list[Check]:
    pairs = zip(subject.matches, subject.still.own_views, strict=True)
    matches = [found for found, view in pairs if view.weight == 1]
    mean = float(np.mean([found.outline for found in matches]))
    figure = f"{mean:.1%} overlap"
    if len(matches) > 1:
        least = min(matches, key=lambda found: found.outline)
        figure += f"; the worst is {least.direction} with {least.outline:.1%}"
    advice = "Compare the masks and differences for each direction, then check --pivot, --elevation and --shadow."
    return [judged("outline", "Outline matches the sprites", mean >= subject.still.shape.least_outline, figure, advice)]
