"""Every check on a frame, in the order shown. A new one is a module with a `check` function, and a row here."""

from collections.abc import Callable, Sequence

from diagnostics.checks import determinism, played, projection, saved, soundness, source, texture
from diagnostics.checks.subject import Subject
from recon.checking.check import Check

Checks = Sequence[Callable[[Subject], list[Check]]]

CHECKS: list[Callable[[Subject], list[Check]]] = [
    played.playback,
    played.directions,
    soundness.check,
    played.likeness,
    projection.check,
    played.shadow_at_rest,
    texture.check,
    source.check,
    determinism.check,
    saved.check,
]
# For a frame of a skinned clip, and for the one that its mesh rests in.
POSED: Checks = [played.playback, played.likeness, source.check, saved.check]
FLIPPED: Checks = [*POSED, played.directions, soundness.check]  # for a flipbook's that was fitted with all the others
AT_REST: Checks = [
    *POSED,
    played.directions,
    soundness.check,
    played.shadow_at_rest,
    texture.check_gathered,
    determinism.check_whole,
]


def run_checks(subject: Subject, checks: Checks | None = None) -> list[Check]:
    if not subject.delivered.shown.bodies:  # There is nothing to measure.
        return played.playback(subject)
    return [found for check in checks or CHECKS for found in check(subject)]
