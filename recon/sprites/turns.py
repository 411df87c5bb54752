"""A small network that tells which way a figure faces, and what kind it is. `scripts/training` makes its weights.

It reads faces, hair, knees, feet, tails and what is carried. It has seen only figures that this project generates.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from scipy.special import softmax

from recon.base.arrays import Array
from recon.sprites.portrait import KINDS, SIDE, portrait_of

TURNS = np.arange(16) * 22.5
_STRIDES = (2, 2, 1, 2, 1, 2, 1)  # A layer of stride 1 adds to what it is given.
_SLIP = 0.02  # the chance that art is so unlike what the network has seen that its answer says nothing
_REMEMBERED = 1024  # portraits
_DECIMALS = 6  # A BLAS library's rounding, which depends on its number of threads, lies far below these.


@dataclass(frozen=True, eq=False)
class Opinion:
    turns: Array  # (pictures, 16): the chance of each of `TURNS`
    kinds: Array  # (pictures, 4): and of each of `KINDS`

    def chances(self, turns: Array) -> Array:
        """For each picture, that of facing the degrees at the same place in `turns`."""
        return np.array([np.interp(turn, TURNS, own, period=360) for turn, own in zip(turns, self.turns, strict=True)])

    def kind(self, name: str) -> float:
        return float(self.kinds[:, KINDS.index(name)].mean())


def opinion_of(pictures: Sequence[Array]) -> Opinion:
    """`pictures` are RGBA, none empty: one view, or one frame from all round. Each is seen mirrored too."""
    plain, mirrored = map(_answers, np.stack([_features(portrait_of(rgba).tobytes()) for rgba in pictures], axis=1))
    count = len(TURNS)
    turns = softmax((plain[:, :count] + mirrored[:, -np.arange(count) % count]) / 2, axis=1)
    kinds = softmax((plain[:, count:] + mirrored[:, count:]) / 2, axis=1)
    return Opinion(*(((1 - _SLIP) * own + _SLIP / own.shape[1]).round(_DECIMALS) for own in (turns, kinds)))


@cache
def _weights() -> dict[str, Array]:
    with np.load(Path(__file__).with_name("turns.npz")) as file:
        return {name: file[name].astype(np.float64) for name in file.files}


def _layer(name: object, values: Array) -> Array:
    weight, bias = (_weights()[f"{name}.{kind}"] for kind in ("weight", "bias"))
    sums: Array = np.tensordot(values, weight, weight.ndim - 1) + bias
    return sums


@lru_cache(_REMEMBERED)
def _features(portrait: bytes) -> Array:
    """Of the portrait and of its mirror image. A sheet's rival layouts ask for the same ones."""
    plain = np.frombuffer(portrait, np.uint8).reshape(SIDE, SIDE, 4) / 255
    pictures = np.stack([plain, plain[:, ::-1]])
    for number, stride in enumerate(_STRIDES):
        side = _weights()[f"{number}.weight"].shape[1]
        padded = np.pad(pictures, ((0, 0), (1, 1), (1, 1), (0, 0)))
        found = np.maximum(_layer(number, sliding_window_view(padded, (side, side), (1, 2))[:, ::stride, ::stride]), 0)
        pictures = pictures + found if stride == 1 else found
    features: Array = np.maximum(_layer("features", pictures.reshape(len(pictures), -1)), 0)
    return features


def _answers(features: Array) -> Array:
    others = np.broadcast_to(features.mean(axis=0) * (len(features) > 2), features.shape)
    return _layer("answer", np.maximum(_layer("hidden", np.hstack([features, others])), 0))
