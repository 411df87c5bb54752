"""Whether outlines can be those of one solid. Two views share one direction, and a figure reaches equally far along it
in both: these are the epipolar tangents (Cipolla, Astrom and Giblin, 1995)."""

from collections.abc import Sequence

import numpy as np

from recon.base.arrays import Array, distinct_rows, dot, transform, unit

_BEARINGS = 180  # round a picture, along which its reach is measured
_ANGLES = 2 * np.pi * np.arange(_BEARINGS) / _BEARINGS
_WAYS = np.column_stack([np.cos(_ANGLES), np.sin(_ANGLES)])
_ELEVATIONS = np.radians([sign * degrees for sign in (1, -1) for degrees in (5, 15, 25, 30, 35, 45, 60)])
_MOST_PAIRS = 250
_ROUNDING = 0.3  # px by which true tangents miss


def reaches_of(masks: Sequence[Array]) -> Array:
    """(masks, bearings): how many px each reaches from its picture's corner."""
    found = []
    for mask in masks:
        rows = np.flatnonzero(mask.any(axis=1))
        ends = np.concatenate([mask[rows].argmax(axis=1), mask.shape[1] - 1 - mask[rows, ::-1].argmax(axis=1)])
        found.append(transform(np.column_stack([ends, np.tile(rows, 2)]).astype(float), _WAYS).max(axis=0))
    return np.array(found)


def agreement(reaches: Array, pairs: Array, turns: Array) -> float:
    """From 0 to 1, for `pairs` (n, 2) of cells that each show one frame at `turns` (n, 2) degrees.

    It is how much nearer their tangents come, at the best elevation and pivot, than those of cells paired by chance.
    """
    pairs, turns = _some(pairs, turns)
    misses = _misses(reaches, pairs, turns)
    chance = _misses(reaches, np.column_stack([pairs[:, 0], np.roll(pairs[:, 1], len(pairs) // 3 + 1)]), turns)
    return float(max(1 - (misses.min() + _ROUNDING) / (chance.min() + _ROUNDING), 0))


def least_miss(reaches: Array, pairs: Array, turns: Array) -> float:
    """The px by which their tangents miss, seen from above. From below, a turn the other way gives the same."""
    return float(_misses(reaches, *_some(pairs, turns))[_ELEVATIONS > 0].min()) + _ROUNDING


def _some(pairs: Array, degrees: Array) -> tuple[Array, Array]:
    some = np.linspace(0, len(pairs) - 1, min(len(pairs), _MOST_PAIRS)).astype(int)
    return pairs[some], np.radians(degrees[some])


def _misses(reaches: Array, pairs: Array, turns: Array) -> Array:
    """For each elevation, the mean px between the pairs' tangents."""
    distinct, which = distinct_rows(turns)
    bearings = np.concatenate([own[:, which] for own in _bearings(distinct)], axis=1)
    gaps = np.diff(reaches[np.concatenate([pairs, pairs]), bearings], axis=2)[..., 0]
    by_pivot = _WAYS[bearings[..., 1]] - _WAYS[bearings[..., 0]]
    form = np.einsum("eni,enj->eij", by_pivot, by_pivot) + 1e-6 * np.eye(2)
    pivots = np.linalg.solve(form, np.einsum("eni,en->ei", by_pivot, gaps)[..., None])[..., 0]
    misses: Array = np.abs(gaps - np.einsum("eni,ei->en", by_pivot, pivots)).mean(axis=1)
    return misses


def _bearings(turns: Array) -> list[Array]:
    """Each way along the direction that a pair shares: (elevations, pairs, 2 views), its bearing in each picture."""
    rise, level = np.sin(_ELEVATIONS)[:, None, None], np.cos(_ELEVATIONS)[:, None, None]
    sine, cosine, ones = np.sin(turns) + 0 * rise, np.cos(turns) + 0 * rise, np.ones(turns.shape)
    right = np.stack([cosine, 0 * cosine, -sine], axis=3)
    down = np.stack([sine * rise, -level * ones, cosine * rise], axis=3)
    toward = np.stack([sine * level, rise * ones, cosine * level], axis=3)
    shared = unit(np.cross(toward[:, :, 0], toward[:, :, 1]))[:, :, None]
    ways = np.stack([dot(shared, right), dot(shared, down)], axis=3)  # (elevations, pairs, 2 views, 2)
    angles = [np.arctan2(own[..., 1], own[..., 0]) for own in (ways, -ways)]
    return [np.rint(own * _BEARINGS / (2 * np.pi)).astype(int) % _BEARINGS for own in angles]
