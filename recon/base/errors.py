"""The errors that users see."""

from collections.abc import Iterable
from difflib import get_close_matches
from typing import Any


class ReconError(Exception):
    """A failure that the user can mend. Its message names the file, the cause and the mend."""


class UnsoundMeshError(ReconError):
    """The input was usable, but the mesh made from it failed a soundness check."""


class CheckError(ReconError):
    """The model was made, but is unlike its sprites or lacks what was asked for. `model` is that `recon.Model`."""

    model: Any = None


def suggest(word: str, known: Iterable[str]) -> str:
    """The mend for a misspelt `word`: the nearest of `known`, or all of them."""
    choices = list(known)
    near = get_close_matches(word, choices, n=1)
    return f"did you mean '{near[0]}'?" if near else f"use one of {', '.join(choices)}"


class TaskLostError(ReconError):
    """The input may be fine, but the process or machine that was working on it went away."""
