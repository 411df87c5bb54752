"""Whether an earlier run gave the same. Only run if its digests were given."""

from diagnostics.checks.subject import Subject
from diagnostics.delivered.digests import first_difference, frame_key
from recon.checking.check import Check, judged


def check(subject: Subject) -> list[Check]:
    delivered = subject.delivered
    if delivered.saved is None:
        return []
    difference = first_difference(subject.digests, delivered.saved.get(frame_key(delivered.clip, delivered.frame)))
    figure = f"the saved run {difference or 'is the same'}"
    advice = "If the sprites, the options or the versions were meant to change, save the digests again."
    return [judged("saved", "Same as the saved run", not difference, figure, advice)]
