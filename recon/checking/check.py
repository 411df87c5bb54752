"""What a check finds."""

from collections.abc import Iterable
from dataclasses import dataclass

PASSED, FAILED, NOT_CHECKED = "passed", "failed", "not checked"

# By the key of a check, what is wrong if it fails.
_FAULTS = {
    "build": "It could not be built",
    "closed": "The mesh has holes",
    "depth": "The mesh is flat",
    "determinism": "A second build differs",
    "directions": "Directions are missing",
    "engine": "The engine's file is faulty",
    "explained": "No one figure explains the pictures",
    "height": "It is off the ground",
    "orientation": "Faces are turned inside out",
    "outline": "The outline differs from the sprites'",
    "part": "A part is unsound or misplaced",
    "picture": "The model differs from the game's picture",
    "pixels": "Model and decal miss the sprite's pixels",
    "playback": "No body shows, or several do",
    "pose": "The pose differs from the sprites'",
    "projection": "The frontal projection has moved",
    "saved": "It differs from the saved run",
    "selection": "A ray misses a figure",
    "self_intersection": "The mesh cuts through itself",
    "shadow": "Some of the body was taken for shadow",
    "source": "The source pixels have changed",
    "stretch": "The mesh is torn",
    "texture": "The texture is misplaced",
    "triangles": "Some triangles are invalid",
    "whole": "Something is left out",
    "witnesses": "Much of the model is in no picture",
}


@dataclass(frozen=True)
class Check:
    key: str
    title: str
    status: str
    figure: str
    advice: str = ""

    @property
    def heading(self) -> str:
        """What was found: the title, or if it failed, what is wrong."""
        return _FAULTS.get(self.key.partition(":")[0], f"Failed: {self.title}") if self.status == FAILED else self.title


def judged(key: str, title: str, passed: bool | None, figure: str, advice: str) -> Check:
    """`passed` is None for a check that could not be run. Only a failure carries the advice."""
    status = NOT_CHECKED if passed is None else PASSED if passed else FAILED
    return Check(key, title, status, figure, advice if status == FAILED else "")


def worst(checks: Iterable[Check]) -> str:
    """FAILED if any check did; PASSED only if every one was run and passed."""
    statuses = {check.status for check in checks}
    return FAILED if FAILED in statuses else PASSED if statuses == {PASSED} else NOT_CHECKED


REBUILD = "Build it again with another --triangles or, if it was edited since, mend it in the editor."
