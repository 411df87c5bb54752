"""One picture's coverage as signed distances from its outline, placed between pixels."""

import numpy as np

from recon.base.arrays import Array
from recon.base.kernels import helper, kernel

_FAINTEST = 0.22  # the least coverage at which a line thinner than a pixel is kept
_FAR = 1e6
_RAISED = 0.62  # what such a line is raised to: enough over one half to survive meshing
_FLANK = 0.25  # of a crest's coverage, to which one side of it must fall


@kernel
def with_thin_lines(coverage: Array) -> Array:
    """Coverage raised along the crests of faint lines and tips, which would fall under one half and vanish.

    `coverage` has an empty border of two pixels or more.
    """
    raised = coverage.copy()
    for row in range(2, coverage.shape[0] - 2):
        for column in range(2, coverage.shape[1] - 2):
            here = coverage[row, column]
            if not _FAINTEST <= here < _RAISED:
                continue
            is_crest, is_thin = False, True
            for down in range(2):
                one, other = coverage[row - down, column - 1 + down], coverage[row + down, column + 1 - down]
                is_crest = is_crest or (here >= max(one, other) and min(one, other) < _FLANK * here)
            for block in range(9 * is_crest):  # It is thin if no 3 x 3 block round it is covered.
                top, left, is_full = row - block // 3, column - block % 3, True
                for pixel in range(9):
                    is_full = is_full and coverage[top + pixel // 3, left + pixel % 3] >= 0.1
                is_thin = is_thin and not is_full
            if is_crest and is_thin:
                raised[row, column] = _RAISED
    return raised


@kernel
def fill_distances(coverage: Array, scale: int, distances: Array) -> None:
    """Fill `distances`, which has `scale` samples to a pixel each way, with px from where coverage is one half."""
    rows, columns = distances.shape
    fine, wide = np.empty((rows, columns), np.float32), np.empty((len(coverage), columns), np.float32)
    for column in range(columns):
        place = min(max((column + 0.5) / scale - 0.5, 0.0), coverage.shape[1] - 1.0001)
        left, share = int(place), np.float32(place - int(place))
        for row in range(len(coverage)):
            wide[row, column] = coverage[row, left] + share * (coverage[row, left + 1] - coverage[row, left])
    for row in range(rows):
        place = min(max((row + 0.5) / scale - 0.5, 0.0), len(coverage) - 1.0001)
        upper, lower, share = wide[int(place)], wide[int(place) + 1], np.float32(place - int(place))
        for column in range(columns):
            fine[row, column] = upper[column] + share * (lower[column] - upper[column]) - np.float32(0.5)
            distances[row, column] = _FAR
    for row in range(1, rows - 1):  # Beside the outline, the coverage's own slope places it.
        above, level, below = fine[row - 1], fine[row], fine[row + 1]
        for column in range(1, columns - 1):
            left, right, is_in = level[column - 1], level[column + 1], level[column] > 0
            if (
                ((left > 0) != is_in)
                | ((right > 0) != is_in)
                | ((above[column] > 0) != is_in)
                | ((below[column] > 0) != is_in)
            ):
                slope = 0.5 * np.sqrt((right - left) ** 2 + (below[column] - above[column]) ** 2)
                distances[row, column] = min(abs(level[column]) / max(slope, 0.5 / scale), 1.0) / scale
    _spread(distances, np.float32(1 / scale))
    for row in range(rows):
        for column in range(columns):
            distances[row, column] *= np.float32(-1.0) if fine[row, column] > 0 else np.float32(1.0)


@helper
def _spread(distances: Array, step: np.float32) -> None:
    """A chamfer transform (Borgefors, 1986) by king's and knight's moves. It overstates by 3% at most."""
    rows, columns = distances.shape
    for sense in (1, -1):
        for count in range(rows):
            row = count if sense > 0 else rows - 1 - count
            line = distances[row]
            for back in range(1, min(count, 2) + 1):
                for aside in range(back - 3, 4 - back, back):
                    cost = np.float32(step * np.sqrt(back * back + aside * aside))
                    theirs, mine = distances[row - sense * back, max(aside, 0) :], line[max(-aside, 0) :]
                    for at in range(columns - abs(aside)):
                        mine[at] = theirs[at] + cost if theirs[at] + cost < mine[at] else mine[at]
            for at in range(1, columns):
                column = at if sense > 0 else columns - 1 - at
                if line[column - sense] + step < line[column]:
                    line[column] = line[column - sense] + step
