"""The light that was painted into the sprites. It is fixed to the camera, so a point changes as the figure turns."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from recon.base.arrays import Array, dot, group_sums

_DARKEST = 10.0  # levels: a colour under this says little of the light
_UNRELATED = 0.3  # the weight of the belief that a point's own colour has nothing to do with the way that it faces
_RIDGE = 1e-4
_LIT = 80  # the percentile of the light in which a colour is taken to be its own
_DEEPEST_SHADE = 0.35  # of that light: what is darker is not brightened any further


@dataclass(frozen=True, eq=False)
class Look:
    """What one picture shows of some points."""

    points: Array  # their numbers
    weights: Array
    colours: Array
    normals: Array  # in the camera's axes


def without_light(looks: Sequence[Look], count: int) -> list[Array]:
    """Each look's colours under an even light. There are `count` points in all.

    The logarithm of brightness is a point's own, plus a quadratic in its normal. Least squares gives the quadratic from
    how each point differs between looks. A turn about the upright never shows how the light varies from top to bottom,
    so the differences between points have a small say too.
    """
    form, sums, totals = np.zeros((9, 9)), np.zeros((count, 9)), np.zeros(count)
    for look in looks:
        brightness = look.colours.mean(axis=1)
        weights = look.weights * (brightness > _DARKEST)
        rows = np.column_stack([_terms(look.normals), np.log(np.maximum(brightness, 1))])
        form += np.einsum("n,ni,nj->ij", weights, rows, rows)
        sums += group_sums(look.points, weights[:, None] * rows, count)
        totals += np.bincount(look.points, weights, count)
    if not totals.any():
        return [look.colours for look in looks]
    of_points = np.einsum("ni,nj->ij", sums / np.maximum(totals, 1e-12)[:, None], sums)
    of_all = np.outer(sums.sum(axis=0), sums.sum(axis=0)) / totals.sum()
    spread = (form - of_points + _UNRELATED * (of_points - of_all)) / totals.sum()
    coefficients = np.linalg.solve(spread[:8, :8] + _RIDGE * np.eye(8), spread[:8, 8])
    lights = [dot(_terms(look.normals), coefficients) for look in looks]
    full = np.percentile(np.concatenate([light[::16] for light in lights]), _LIT)
    shades = (np.maximum(np.exp(light - full), _DEEPEST_SHADE) for light in lights)
    return [
        np.minimum(look.colours / shade[:, None], 255).astype(np.float32)
        for look, shade in zip(looks, shades, strict=True)
    ]


def _terms(normals: Array) -> Array:
    x, y, z = normals.T
    return np.column_stack([x, y, z, x * x, y * y, x * y, x * z, y * z])
