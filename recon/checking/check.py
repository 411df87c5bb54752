"""What a check finds."""

from collections.abc import Iterable
from dataclasses import dataclass

PASSED, FAILED, NOT_CHECKED = "passed", "failed", "not checked"


@dataclass(frozen=True)
class Check:
    key: str
    title: str
    status: str
    figure: str
    advice: str = ""


def judged(key: str, title: str, passed: bool | None, figure: str, advice: str) -> Check:
    """`passed` is None for a check that could not be run. Only a failure carries the advice."""
    status = NOT_CHECKED if passed is None else PASSED if passed else FAILED
    return Check(key, title, status, figure, advice if status == FAILED else "")


def worst(checks: Iterable[Check]) -> str:
    """FAILED if any check did; PASSED only if every one was run and passed."""
    statuses = {check.status for check in checks}
    return FAILED if FAILED in statuses else PASSED if statuses == {PASSED} else NOT_CHECKED


REBUILD = "Build it again with another --triangles or, if it was edited since, mend it in the editor."
