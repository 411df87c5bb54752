"""Whether every direction of the sprites went into the file."""

from diagnostics.checks.check import Check, judged
from diagnostics.checks.subject import Subject
from diagnostics.measures import seen_from
from diagnostics.render import Renderer

_LEAST_COVERED = 0.5  # of a direction's figure: with less, that direction was left out or outvoted


def check(subject: Subject) -> list[Check]:
    still, expected = subject.still, subject.delivered.directions
    stated, renderer = subject.delivered.shown.directions, Renderer(subject.unmoved)
    present = {}
    for view in still.views:
        covered = (seen_from(renderer, view)[..., 3] > 0)[view.matte.body].mean()
        is_stated = stated is None or view not in still.own_views or view.direction in stated
        if view.matte.label in expected and covered >= _LEAST_COVERED and is_stated:
            present[view.matte.label] = view.direction
    figure = f"{len(present)} of {len(expected)}: {' '.join(present.values())}"
    if still.mirrored:
        figure += f" ({' '.join(still.mirrored)} mirrored)"
    if missing := [direction for direction in expected if direction not in present]:
        figure += f"; the file does not show {' '.join(missing)}"
    advice = "Check that those pictures show the same figure round the same pivot, and are named for the way they face."
    return [judged("directions", "All directions present", not missing, figure, advice)]
