"""Settling doubtful pixels with several views: a body agrees between them, and a shadow does not."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from scipy import ndimage

from recon.base.arrays import Array
from recon.geometry.masks import bounds, grown, height_of, pixels_under
from recon.hull.cones import carve_hull
from recon.hull.silhouettes import Silhouettes
from recon.views.view import View

_DARK_VOTES = 0.7  # the share of views in which a black boot shows; the other leg hides it in the rest
_TOE = 0.06  # of the figure's height: how far a boot may reach out from under its leg


def settle(views: Sequence[View]) -> list[View]:
    """The views with black boots given back to the body, and shadow seen through gaps taken from it."""
    if not any(view.matte.doubtful.any() for view in views):
        return list(views)
    height = float(np.mean([height_of(view.matte.body) for view in views]))
    cell = max(height / 80, 0.8)
    everything = [replace(view, matte=view.matte.with_body(view.matte.doubtful)) for view in views]
    hull = carve_hull(Silhouettes.of(everything, fine=False), cell)
    hull = hull.trimmed(0.1)
    inside = hull.values < 0.1
    inside[:, hull.heights < 0] = False
    points, shape = hull.points(inside), views[0].matte.body.shape
    # The hull is inside every outline, so only rounding and cut-off parts fall outside a picture.
    cells = [pixels_under(view.camera.project(points), *shape) for view in views]

    def covered(under: Array, voxels: Array) -> Array:
        mask = np.zeros(shape, bool)
        mask.put(under[voxels], True)
        return mask

    def votes(masks: list[Array]) -> Array:
        counts = np.zeros(inside.shape, np.uint8)
        counts[inside] = sum(mask.astype(np.uint8).take(under) for mask, under in zip(masks, cells, strict=True))
        return counts

    shadowed = votes([view.matte.doubtful & ~view.matte.body for view in views])
    dark = votes([view.matte.doubtful for view in views])
    sure = inside & (shadowed == 0)
    boots = _boots(inside, sure & (dark == 0), dark >= _DARK_VOTES * len(views), _TOE * height / cell)
    settled = []
    is_boot, is_solid, reach = boots[inside], (sure | boots)[inside], int(cell + 0.5)
    is_dark = is_solid & (dark[inside] >= 3)
    for view, under in zip(views, cells, strict=True):
        # A thin dark edge may be shade, which moves with the lamp. A patch must be dark from other sides too.
        patches = _opened(view.matte.doubtful & view.matte.body, (2, 2))
        solid = np.where(grown(patches), grown(covered(under, is_dark), reach), grown(covered(under, is_solid), reach))
        if (booted := covered(under, is_boot)).any():
            booted |= ndimage.binary_closing(booted, iterations=reach)
        # Thin black parts, such as a gun's barrel, are lost from a coarse hull; the shadow is never that high.
        high = np.arange(shape[0])[:, None] < bounds(view.matte.body)[1] + 0.5 * height
        settled.append(replace(view, matte=view.matte.with_body((view.matte.body & (solid | high)) | booted)))
    return settled


def _opened(mask: Array, box: tuple[int, ...]) -> Array:
    """What is left of `mask` if all that cannot hold a `box` is taken away."""
    result = np.pad(mask, (0, 1))
    for step, join in ((-1, np.logical_and), (1, np.logical_or)):
        for axis in (axis for axis, size in enumerate(box) for _ in range(size - 1)):
            result = join(result, np.roll(result, step, axis))
    return result[(slice(-1),) * mask.ndim]


def _boots(inside: Array, coloured: Array, dark: Array, toe: float) -> Array:
    """The dark voxels that hang straight down from coloured ones, and the toes beside them."""
    hanging = coloured.copy()
    for level in range(dark.shape[1] - 2, -1, -1):
        hanging[:, level] |= inside[:, level] & hanging[:, level + 1]
    # The shadows of all views overlap in a thin mound round any foot, so a boot must have some height.
    tall = _opened(hanging & dark, (2, max(round(0.7 * toe), 2), 2))
    if not tall.any():
        return np.zeros_like(dark)
    sideways = np.zeros((3, 3, 3), bool)
    sideways[:, 1, 1] = sideways[1, 1, :] = sideways[1, 2, 1] = True
    thick = _opened(dark, (1, max(round(0.5 * toe), 2), 1))
    cuffs = np.maximum.accumulate(tall, axis=1) & hanging & ~coloured
    boots: Array = ndimage.binary_dilation(tall, sideways, max(round(toe), 1), mask=thick) | cuffs
    return boots
