"""Finding the cells of a sheet that came with no description."""

import numpy as np

from recon.base.arrays import Array

Span = tuple[int, int]
_SMALLEST_CELL = 8  # px
_CROSSING = 0.06  # of a typical line through a figure: what a cut may sever, such as a clipped shadow
_FAINT = 32  # alpha up to which a pixel may lie in a gutter
_ALIKE_IF_FEW, _ALIKE = 0.6, 0.08  # the least share of a typical band that any may hold


def find_cuts(alpha: Array) -> tuple[list[Span], list[Span], bool]:
    """The rows and columns of cells as (start, stop), and whether they are evenly spaced."""
    shown = alpha > _FAINT
    rows, columns = _even_spans(shown), _even_spans(shown.T)
    loose_rows, loose_columns = _spans_between_gaps(shown), _spans_between_gaps(shown.T)
    is_even = len(rows) >= len(loose_rows) and len(columns) >= len(loose_columns)
    return max(rows, loose_rows, key=len), max(columns, loose_columns, key=len), is_even


def _even_spans(shown: Array) -> list[Span]:
    """The most equal bands that can be cut without severing figures, each with a like share of the picture."""
    size, masses = len(shown), shown.sum(axis=1)
    severed = (shown[1:] & shown[:-1]).sum(axis=1)
    for cell in (cell for cell in range(_SMALLEST_CELL, size // 2 + 1) if size % cell == 0 and masses.any()):
        bands = masses.reshape(-1, cell)
        filled = bands[: np.flatnonzero(bands.any(axis=1))[-1] + 1]  # A sheet may end in empty cells.
        is_clean = severed[cell - 1 :: cell].max() <= _CROSSING * np.percentile(masses[masses > 0], 75)
        if is_clean and _are_alike(filled.sum(axis=1), (filled > 0).sum(axis=1)) and 2 * len(filled) > len(bands):
            return [(start, start + cell) for start in range(0, size, cell)]
    return [(0, size)]


def _spans_between_gaps(shown: Array) -> list[Span]:
    """Bands set apart by empty lines, for a sheet with margins or uneven spacing."""
    masses = shown.sum(axis=1)
    edges = np.flatnonzero(np.diff(masses > 0, prepend=False, append=False)).reshape(-1, 2)
    weights, widths = np.array([masses[start:stop].sum() for start, stop in edges]), edges[:, 1] - edges[:, 0]
    if len(edges) < 4 or widths.min() < _SMALLEST_CELL or not _are_alike(weights, widths):
        return [(0, len(shown))]
    return [(int(start), int(stop)) for start, stop in edges]


def _are_alike(weights: Array, widths: Array) -> bool:
    """Whether bands could each hold a figure. Two or three must be much alike, or they are the pieces of one."""
    least = _ALIKE_IF_FEW if len(weights) < 4 else _ALIKE
    return bool(
        len(weights) > 1 and weights.min() >= least * np.median(weights) and widths.min() >= least * widths.max()
    )
