"""The loss: what the drawn figure gets wrong in every picture, plus what a plausible figure would not do."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from typing import TypeVar

import numpy as np

from recon.base.arrays import Array
from recon.base.threads import side_by_side
from recon.figure.figure import Figure, Gradient
from recon.fit.footprint import blurred, likeliest_blur
from recon.fit.problem import Problem
from recon.fit.terms.bending import Bending
from recon.fit.terms.cast_shadow import CastShadow
from recon.fit.terms.colour import Colour
from recon.fit.terms.even_paint import EvenPaint
from recon.fit.terms.ground import Ground
from recon.fit.terms.outline import Outline
from recon.fit.terms.squareness import Squareness
from recon.fit.terms.start import Start
from recon.fit.terms.symmetry import Symmetry
from recon.fit.terms.term import FigureTerm, PictureTerm, Round
from recon.fit.terms.thickness import Thickness
from recon.fit.terms.underside import Underside
from recon.observe.observation import Observation
from recon.render.drawing import Drawing, cast_shadows

# Each term's weight for rendered views, for drawn ones, for a single view and for a built thing. It counts for each
# pixel, or for each square px of surface. `python -m scripts.fitting` and `python -m scripts.props` measure a change.
PICTURE_TERMS: dict[Callable[[Round, float], PictureTerm], tuple[float, ...]] = {
    Outline: (50, 2, 30, 50),
    Colour: (1, 1, 1, 1),
}
FIGURE_TERMS: dict[Callable[[Round, float], FigureTerm], tuple[float, ...]] = {
    CastShadow: (30, 0, 0, 30),
    Bending: (0.8, 0.8, 0.8, 0.8),
    EvenPaint: (0.04, 0.3, 0.1, 0.04),
    Thickness: (5, 5, 5, 5),
    Symmetry: (1.5, 1.5, 1.5, 1.5),
    Ground: (10, 10, 10, 10),
    Underside: (1, 0, 0, 1),
    Start: (0, 2, 0.3, 0),
    Squareness: (0, 0, 0, 0.8),
}
_VIEWS_A_JOB = 2

Term = TypeVar("Term")


class Drawings:
    """A figure in every picture, with the cast shadows and the blur that it has there."""

    def __init__(self, observations: Sequence[Observation], figure: Figure) -> None:
        self._observations = observations
        self._shadows = side_by_side([partial(cast_shadows, figure, seen.camera) for seen in observations])
        sharp = [
            own.picture for own in side_by_side([partial(self.of, figure, view) for view in range(len(observations))])
        ]
        self.blur = likeliest_blur(observations, sharp)
        self.pictures = [blurred(picture, self.blur) for picture in sharp]

    def of(self, figure: Figure, view: int) -> Drawing:
        """A figure that has changed a little since."""
        seen = self._observations[view]
        return Drawing.of(figure, seen.camera, seen.coverage.shape, self._shadows[view], figure.nudges[view])


class Loss:
    """For one round. The cast shadows, and each term's correspondences and scales, are those at its start."""

    def __init__(
        self,
        problem: Problem,
        figure: Figure,
        side: float,
        number: int = 0,
        shares: Mapping[object, float] | None = None,
    ) -> None:
        """`shares` are the terms that it has, each with a factor for its weight; by default, all in full."""
        self._observations, self._drawings = problem.observations, Drawings(problem.observations, figure)
        now = Round(problem, figure, self._drawings.pictures, side, number)

        def made(table: Mapping[Callable[[Round, float], Term], tuple[float, ...]]) -> list[Term]:
            weights = {term: own[problem.art] * (shares.get(term, 0) if shares else 1) for term, own in table.items()}
            return side_by_side([partial(term, now, weight) for term, weight in weights.items() if weight])

        self._of_pictures, self._of_figure = made(PICTURE_TERMS), made(FIGURE_TERMS)

    def __call__(self, figure: Figure, turn: int = 0, turns: int = 1) -> tuple[float, Gradient]:
        """With several `turns`, each draws its own share of the views, which then stand for all."""
        views = range(len(self._observations))[turn % turns :: turns]
        groups = [views[first : first + _VIEWS_A_JOB] for first in range(0, len(views), _VIEWS_A_JOB)]
        jobs = [partial(self.part, figure, group, turns, slice(0)) for group in groups]
        jobs += [partial(self.part, figure, (), 0, slice(half, None, 2)) for half in (0, 1)]
        (total, gradient), *others = side_by_side(jobs)
        for cost, other in others:
            total += cost
            gradient.add(other)
        return total, gradient

    def part(
        self, figure: Figure, views: Iterable[int], weight: float, priors: slice = slice(None)
    ) -> tuple[float, Gradient]:
        """Some of its views, with that weight, and some of its priors."""
        gradient = Gradient.zero(figure)
        total = sum(term.cost(figure, gradient) for term in self._of_figure[priors])
        for view in views:
            drawing = self._drawings.of(figure, view)
            picture: Array = blurred(drawing.picture, self._drawings.blur)
            by_picture = np.zeros(picture.shape)
            total += weight * sum(term.cost(view, picture, by_picture) for term in self._of_pictures)
            gradient.nudges[view] = drawing.pull_back(blurred(weight * by_picture, self._drawings.blur), gradient)
        return total, gradient
