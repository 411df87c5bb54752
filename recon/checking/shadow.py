"""Whether what was taken for shadow behaves as one. A shadow lies flat, and a limb turns with the figure."""

from collections.abc import Sequence

import numpy as np

from recon.base.arrays import Array
from recon.checking.check import Check, judged
from recon.geometry.field import Field
from recon.geometry.masks import grown, lookup
from recon.observe.blob import find_blob
from recon.observe.casting import Sighting, fit_casting
from recon.observe.view import View
from recon.start.shape import Shape

_TITLE = "The shadow behaves as one"
_CELLS_A_HEIGHT = 50
_MOUND = 0.07  # of the height: the shadows of all views overlap so far above the ground round any foot
_DARK_VOTES = 0.5  # of the views; in the rest, other limbs hide a lost one
_STRAY_VOTES = 0.25  # of the views, in which it lies outside the shadow that the body would cast
_MARGIN = 1  # px round that shadow
_MOST_STANDING = 0.01  # of the body's volume
_MOST_STANDING_OF_FEW = 0.03  # The shadows of a few views also cross by chance.
_FEWEST_VIEWS, _MANY_VIEWS = 4, 6


def check(shape: Shape, corners: Array) -> Check:
    """`corners` are those of the body that was made of the shape, before ground contact."""
    views = [view for view in shape.own_views if view.weight == 1]
    advice = "Dark limbs may have been taken for shadow. Look at the masks, then pass --shadow off or a --mask."
    if not any((view.matte.shadow > 0.5).any() for view in views):
        return judged("shadow", _TITLE, True, "no opaque pixel was taken for shadow", advice)
    if len(views) < _FEWEST_VIEWS:
        projection = shape.casting
        if projection is None or not projection.match:
            return judged("shadow", _TITLE, None, "it follows no known projection, and too few views show it", advice)
        return judged(
            "shadow", _TITLE, True, f"a {projection.kind} shadow of the body matches {projection.match:.0%}", advice
        )
    share = _standing_share(views, corners.reshape(-1, 3))
    most = _MOST_STANDING if len(views) >= _MANY_VIEWS else _MOST_STANDING_OF_FEW
    figure = f"what stands up in it and turns with the figure is {share:.1%} of the body's volume"
    return judged("shadow", _TITLE, share <= most, figure, advice)


def _standing_share(views: Sequence[View], corners: Array) -> float:
    """The volume above the ground on which the shadows agree, and that the body's own shadow does not explain."""
    height = float(corners[:, 1].max())
    grid = Field.around(corners.min(axis=0) - height / 3, corners.max(axis=0) + height / 3, height / _CELLS_A_HEIGHT)
    points = grid.points(np.isfinite(grid.values))
    points = points[points[:, 1] > 0]
    shadows = [(view.matte.shadow > 0.5) & ~view.matte.body for view in views]
    for view, shadow in zip(views, shadows, strict=True):
        points = points[lookup(view.matte.body | shadow, view.camera.project(points)[:, :2])]

    def votes(masks: Sequence[Array]) -> Array:
        seen = [lookup(mask, view.camera.project(points)[:, :2]) for view, mask in zip(views, masks, strict=True)]
        counts: Array = np.sum(seen, axis=0)
        return counts

    body = points[votes(shadows) == 0]
    sightings = [
        Sighting(view.camera, body, shadow, ~shadow & ~view.matte.body)
        for view, shadow in zip(views, shadows, strict=True)
    ]
    projection = find_blob(views) or fit_casting(sightings, height)
    strays = [
        shadow & ~grown(projection.mask(body, view.camera, shadow.shape, grid.cell), _MARGIN)
        for view, shadow in zip(views, shadows, strict=True)
    ]
    is_limb = (votes(shadows) >= _DARK_VOTES * len(views)) & (votes(strays) >= _STRAY_VOTES * len(views))
    return float((is_limb & (points[:, 1] > _MOUND * height)).sum() / max(len(body), 1))
