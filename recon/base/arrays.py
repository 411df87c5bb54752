"""Array types and the few vector helpers that every stage shares."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]


def transform(points: Array, matrix: Array) -> Array:
    """`points @ matrix.T` without BLAS, whose rounding can depend on the number of threads."""
    result: Array = np.einsum("...j,ij->...i", points, matrix)
    return result


def dot(first: Array, second: Array) -> Array:
    """Dot products along the last axis."""
    result: Array = np.einsum("...k,...k->...", first, second)
    return result


def length(vectors: Array) -> Array:
    """Lengths along the last axis."""
    result: Array = np.sqrt(dot(vectors, vectors))
    return result


def unit(vectors: Array) -> Array:
    """`vectors` scaled to length 1 along the last axis; a zero vector stays zero."""
    result: Array = vectors / np.maximum(length(vectors), 1e-30)[..., None]
    return result


def group_sums(groups: Array, values: Array, count: int) -> Array:
    """The sums of the rows of `values` (n, k) by `groups` (n,), as (count, k)."""
    return np.stack([np.bincount(groups, column, count) for column in values.T], axis=1)


def distinct_rows(rows: Array) -> tuple[Array, Array]:
    """What `np.unique(rows, axis=0, return_inverse=True)` gives, several times as fast."""
    order = np.lexsort(rows.T[::-1])
    ordered = rows[order]
    is_new = np.concatenate([[True], (ordered[1:] != ordered[:-1]).any(axis=1)])
    inverse = np.empty(len(rows), np.int64)
    inverse[order] = np.cumsum(is_new) - 1
    return ordered[is_new], inverse


def frozen_copy(array: Array) -> Array:
    """A read-only copy, so that no stage can change what the user gave."""
    copy = np.array(array, order="C")
    copy.flags.writeable = False
    return copy


def rounded(values: Array | tuple[float, ...], digits: int = 4) -> list[float]:
    return [round(float(value), digits) + 0.0 for value in values]
