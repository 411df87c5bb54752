"""A gentle bending of a drawn picture, which lays its head, hands and feet where the figure in 3D has them."""

from dataclasses import dataclass

import numpy as np
from scipy import ndimage

from recon.base.arrays import Array
from recon.geometry.camera import Camera, pixel_centres
from recon.geometry.masks import bounds, cut_out, signed_distance

_SMOOTHNESS = (0.8, 0.6, 0.4)  # of the figure's size: the radius that moves as one, from the first rounds to the last
_ROUNDS = 4  # at each
_FURTHEST = 0.15  # of that size, by which a pixel may move
_STIFFNESS = 0.15  # of the pull of a typical stretch of outline: the weight of staying in place
_SLACK = 0.3  # samples by which two outlines may differ for the sake of their pixels alone
_UNBENT = 0.4  # px of bending that are left out: so little would only drop and double the artist's rows of pixels
_MOST_SAMPLES = 32  # across that size; a larger picture is bent on a coarser grid


@dataclass(frozen=True, eq=False)
class Warp:
    """For each place in the camera's picture of the figure: how far from there the artist drew it."""

    moves: Array  # (rows, columns, 2) px across and down, at samples `step` px apart
    corner: Array  # the place of the first sample, counted from the pivot
    step: int

    @classmethod
    def between(cls, shown: Array, drawn: Array, camera: Camera) -> "Warp":
        """From the mask that the figure shows to the one that was drawn, by Thirion's demons (1998)."""
        size = float(drawn.sum()) ** 0.5
        step, margin = max(round(size / _MOST_SAMPLES), 1), round(_FURTHEST * size) + 2
        left, top, right, bottom = bounds(shown | drawn)
        window = (left - margin, top - margin, right - left + 2 * margin, bottom - top + 2 * margin)
        fixed, moving = (signed_distance(cut_out(mask, *window))[::step, ::step] / step for mask in (shown, drawn))
        moves = _demons(ndimage.gaussian_filter(fixed, 0.7), ndimage.gaussian_filter(moving, 0.7), size / step)
        usual = np.median(moves[:, fixed < 0], axis=1)[:, None, None] if (fixed < 0).any() else 0.0
        moves -= (moves - usual).clip(-_UNBENT / step, _UNBENT / step)
        return cls(
            step * np.dstack([moves[1], moves[0]]).astype(np.float32), np.add(window[:2], 0.5) - camera.pivot, step
        )

    def at(self, places: Array) -> Array:
        """The moves (n, 2) at `places` (n, 2), which are counted from the pivot."""
        where = ((places - self.corner) / self.step).T[::-1]
        return np.column_stack(
            [ndimage.map_coordinates(self.moves[..., axis], where, order=1, mode="nearest") for axis in (0, 1)]
        )

    def applied(self, layers: Array, pivot: Array | tuple[float, float]) -> Array:
        """Smooth `layers` (rows, columns, k) of the drawn picture, as they would lie on the figure."""
        places = pixel_centres(np.ones(layers.shape[:2], bool))
        where = (places + self.at(places - pivot) - 0.5).T[::-1]
        bent = [ndimage.map_coordinates(layer, where, order=1, mode="nearest") for layer in np.moveaxis(layers, 2, 0)]
        return np.column_stack(bent).reshape(layers.shape)


def _demons(fixed: Array, moving: Array, size: float) -> Array:
    """(2, rows, columns) moves, down and across, that bring the zero level of `moving` onto that of `fixed`."""
    places, moves = np.indices(fixed.shape, float), np.zeros((2, *fixed.shape))
    for radius in np.repeat(_SMOOTHNESS, _ROUNDS) * size:
        bent = ndimage.map_coordinates(moving, places + moves, order=1, mode="nearest")
        slopes = (np.array(np.gradient(bent)) + np.gradient(fixed)) / 2
        weights = np.exp(-(np.minimum(np.abs(fixed), np.abs(bent)) ** 2))
        down, across = (_gaussian(count, radius) for count in fixed.shape)
        apart = fixed - bent - (fixed - bent).clip(-_SLACK, _SLACK)
        wanted = np.stack([*(weights * apart * slopes), weights])
        spread = np.einsum("ij,cjk->cik", down, np.einsum("cjk,kl->cjl", wanted, across))
        pulls, support = spread[:2], spread[2]
        moves += pulls / (0.5 * support + _STIFFNESS * support.max())
        moves *= np.minimum(1, _FURTHEST * size / np.maximum(np.hypot(*moves), 1e-9))
    return moves


def _gaussian(count: int, radius: float) -> Array:
    """A blur as a matrix, which is the faster way when it is about as wide as the picture."""
    weights: Array = np.exp(-0.5 * (np.subtract.outer(np.arange(count), np.arange(count)) / radius) ** 2)
    return weights
