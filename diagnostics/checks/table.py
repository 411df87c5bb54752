"""Every check on a frame, in the order shown. A new one is a module with a `check` function, and a row here."""

from collections.abc import Callable, Sequence

from diagnostics.checks import (
    determinism,
    directions,
    ground,
    motion,
    outline,
    pixels,
    playback,
    saved,
    shadow,
    soundness,
    source,
    texture,
    witnesses,
)
from diagnostics.checks.check import Check
from diagnostics.checks.subject import Subject

Checks = Sequence[Callable[[Subject], list[Check]]]

CHECKS: list[Callable[[Subject], list[Check]]] = [
    playback.check,
    directions.check,
    soundness.check,
    ground.check,
    outline.check,
    pixels.check,
    witnesses.check,
    shadow.check,
    texture.check,
    source.check,
    determinism.check,
    saved.check,
]
# For a frame of a skinned clip, and for the one that its mesh rests in.
POSED: Checks = [playback.check, motion.check, ground.check_height, source.check, saved.check]
AT_REST: Checks = [
    *POSED,
    directions.check,
    soundness.check,
    witnesses.check,
    shadow.check,
    motion.check_paint,
    determinism.check_whole,
]


def run_checks(subject: Subject, checks: Checks | None = None) -> list[Check]:
    if not subject.delivered.shown.bodies:  # There is nothing to measure.
        return playback.check(subject)
    return [found for check in checks or CHECKS for found in check(subject)]
