"""The shadows that a figure casts on the ground. Each is one more outline of it, as a lamp sees it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
from scipy.optimize import minimize

from recon.base.arrays import Array, transform
from recon.figure.figure import Figure
from recon.geometry.masks import bounds, cut_out, grown
from recon.observe.casting import CAST, Sighting, fit_casting
from recon.observe.observation import Observation
from recon.observe.view import View
from recon.render.raster import SAMPLES, Raster

_FULL = 90  # the percentile of a shadow's opacity that stands for a pixel wholly in it
_ROUGH_MATCH = 0.6  # of the first projection, under which the shadow is a blob or was drawn
_MOST_MISS = 0.04  # of the shadow's pixels, that the refined one may get wrong
_SLACK = 0.2  # of a pixel, since a shadow is crisper or softer than a drawing
_REFINEMENTS = 6


@dataclass(frozen=True, eq=False)
class Shadows:
    """Each observation's coverage is that of a shadow. It is unknown behind the body."""

    observations: Sequence[Observation]
    lean: Array  # columns and rows on screen for each px of height

    @classmethod
    def of(cls, views: Sequence[View], step: int, figure: Figure) -> "Shadows | None":
        """None unless a lamp that stays with the camera casts them. `figure` is `step` times smaller than the views."""
        if not all((view.matte.shadow > 0).any() for view in views):
            return None
        observations = [_shadow_in(view, step) for view in views]
        points, height = step * figure.vertices, float(figure.vertices[:, 1].max())
        sightings = _sightings(views, points, round(step * height))
        if (rough := fit_casting(sightings, step * height, (CAST,))).match < _ROUGH_MATCH:
            return None
        area = sum(float((seen.coverage * seen.certainty).sum()) for seen in observations)

        def miss(tip: Array) -> tuple[float, Array]:
            shadows, by_vertices = cls(observations, tip / height), np.zeros_like(figure.vertices)
            costs, by_leans = zip(*(shadows.miss(figure, view, by_vertices) for view in range(len(views))), strict=True)
            return sum(costs), np.sum(by_leans, axis=0) / height

        found = minimize(
            miss, height * np.array(rough.lean), jac=True, method="L-BFGS-B", options={"maxfun": _REFINEMENTS}
        )
        return cls(observations, found.x / height) if found.fun < _MOST_MISS * area else None

    def miss(self, figure: Figure, view: int, by_vertices: Array) -> tuple[float, Array]:
        """What one shadow gets wrong, and its derivatives by the lean. The others are added to `by_vertices`."""
        seen, black = self.observations[view], np.zeros_like(figure.vertices)
        matrix = seen.camera.matrix.copy()
        matrix[:2, 1], matrix[2] = self.lean, (0, 1, 0, 0)
        raster = Raster.of(figure.vertices, figure.topology, matrix, seen.coverage.shape)
        samples = raster.samples(black)
        residuals = raster.picture(samples)[..., 3] - seen.coverage
        residuals -= residuals.clip(-_SLACK, _SLACK)
        by_picture = np.zeros((*residuals.shape, 4))
        by_picture[..., 3] = 2 * seen.certainty * residuals
        by_places = SAMPLES * raster.derivatives(black, samples, by_picture)[0]
        by_vertices += transform(by_places, matrix[:2, :3].T)
        return float((seen.certainty * residuals**2).sum()), np.einsum("v,vk->k", figure.vertices[:, 1], by_places)


def _sightings(views: Sequence[View], points: Array, margin: int) -> list[Sighting]:
    """In one window round all that they show, so that the size of the canvas has no say."""
    shown = [view.matte.shadow + view.matte.coverage > 0 for view in views]
    left, top, right, bottom = bounds(np.max(shown, axis=0))
    window = left - margin, top - margin, right - left + 2 * margin, bottom - top + 2 * margin
    return [
        Sighting(
            view.camera.shifted((-window[0], -window[1])),
            points,
            cut_out(view.matte.shadow > 0, *window),
            ~cut_out(own, *window),
        )
        for view, own in zip(views, shown, strict=True)
    ]


def _shadow_in(view: View, step: int) -> Observation:
    matte = view.matte
    coverage = np.minimum(matte.shadow / np.percentile(matte.shadow[matte.shadow > 0], _FULL), 1)
    alone = replace(view, matte=replace(matte, coverage=coverage, doubtful=grown(matte.coverage > 0)))
    seen = Observation.of(alone).reduced(step)
    return replace(seen, certainty=np.floor(seen.certainty))
