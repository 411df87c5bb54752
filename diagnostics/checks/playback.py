"""Whether the file, when it is played, shows one body throughout a frame's time."""

from diagnostics.checks.check import Check, judged
from diagnostics.checks.subject import Subject


def check(subject: Subject) -> list[Check]:
    shown = subject.delivered.shown
    states = list(dict.fromkeys(shown.states))
    passed = len(states) == 1 and len(states[0]) == 1
    figure = " and then ".join(", ".join(state) or "nothing" for state in states)
    figure = f"the file shows {figure}, at {len(shown.states)} sampled time{'s' * (len(shown.states) > 1)}"
    advice = "Build it again. If the file was converted since, check that its keys are still stepped."
    return [judged("playback", "One body shows", passed, figure, advice)]
