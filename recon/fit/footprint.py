"""A pixel's true footprint. Most renderers filter more widely than its own square, which fattens thin things."""

from collections.abc import Sequence

import numpy as np

from recon.base.arrays import Array
from recon.base.kernels import kernel
from recon.observe.observation import Observation

_MOST_BLUR = 0.15


def likeliest_blur(observations: Sequence[Observation], pictures: Sequence[Array]) -> float:
    """The share of a pixel that each of its four neighbours gives, by least squares on the coverage."""
    products = squares = 0.0
    for seen, picture in zip(observations, pictures, strict=True):
        change = (blurred(picture, 1.0) - picture)[..., 3] * seen.certainty
        products += float((change * (seen.coverage - picture[..., 3])).sum()) * (not seen.is_crisp)
        squares += float((change**2).sum())
    return min(max(products / (squares + 1e-9), 0.0), _MOST_BLUR)


def blurred(picture: Array, blur: float) -> Array:
    """The filter is symmetric, so it also carries derivatives back."""
    return _blurred(picture, blur) if blur else picture


@kernel
def _blurred(picture: Array, blur: float) -> Array:
    values, result = picture.ravel(), picture.ravel() * (1 - 4 * blur)
    for step in (picture.shape[2], picture.shape[1] * picture.shape[2]):  # The border is empty, so rows may wrap.
        for at in range(np.uintp(len(values) - step)):
            result[at] += blur * values[at + np.uintp(step)]
        for at in range(np.uintp(len(values) - step)):
            result[at + np.uintp(step)] += blur * values[at]
    return result.reshape(picture.shape)
