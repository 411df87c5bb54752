"""What a term of the loss is. It is made afresh for each round of a few steps, and knows nothing of the solver."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

from recon.base.arrays import Array
from recon.figure.figure import Figure, Gradient
from recon.fit.problem import Problem


@dataclass(frozen=True, eq=False)
class Round:
    """How things stand as it starts. A term takes its correspondences and its scales from this."""

    problem: Problem
    figure: Figure
    pictures: Sequence[Array]  # of the figure, one for each observation
    side: float  # px, of the mesh's faces
    number: int  # from 0, in its stage


class PictureTerm(Protocol):
    def cost(self, view: int, picture: Array, by_picture: Array) -> float:
        """What the drawing for that observation gets wrong. Its derivatives are added to `by_picture`."""


class FigureTerm(Protocol):
    def cost(self, figure: Figure, gradient: Gradient) -> float:
        """What a plausible figure would not do. Its derivatives are added to `gradient`."""
