"""Every check on a frame, in the order shown. A new one is a module with a `check` function, and a row here."""

from collections.abc import Callable

from diagnostics.checks import (
    determinism,
    directions,
    ground,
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


def run_checks(subject: Subject) -> list[Check]:
    if not subject.delivered.shown.bodies:  # There is nothing to measure.
        return playback.check(subject)
    return [found for check in CHECKS for found in check(subject)]
