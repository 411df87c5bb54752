"""The checks that every build runs, on the file as another library reads it."""

from diagnostics.checks.subject import Subject
from recon.checking import frame, shadow
from recon.checking.check import Check


def playback(subject: Subject) -> list[Check]:
    return [frame.playback(subject.delivered.shown.states)]


def likeness(subject: Subject) -> list[Check]:
    return subject.frame.checks


def directions(subject: Subject) -> list[Check]:
    shape = subject.still.shape
    painting = {view.matte.label for view in shape.views if view not in shape.own_views}
    expected = tuple(label for label in subject.delivered.directions if label not in painting)
    return [subject.frame.directions(expected, subject.delivered.shown.directions)]


def shadow_at_rest(subject: Subject) -> list[Check]:
    """A figure that lies or falls has limbs where its shadow is, so other frames say nothing."""
    is_at_rest = subject.delivered.shown.directions is not None
    return [shadow.check(subject.still.shape, subject.frame.unmoved)] if is_at_rest else []
