"""Whether building left the sprites' pixels as they were."""

from diagnostics.checks.subject import Subject
from recon.checking.check import Check, judged


def check(subject: Subject) -> list[Check]:
    same = subject.delivered.is_source_intact
    figure = f"after the build, its pixels {'equal' if same else 'differ from'} those read afresh from the files"
    advice = "Make sure that nothing is editing the files, and run it again."
    return [judged("source", "Source pixels intact", same, figure, advice)]
