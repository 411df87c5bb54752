"""The connected pieces of a grid, found run by run, so that the time follows their surface."""

import numpy as np

from recon.base.arrays import Array
from recon.base.kernels import helper, kernel


def runs_by_piece(mask: Array, *, corners_join: bool) -> Array:
    """The runs of a 3D mask along z, as rows of x, y, first z, last z + 1, and the piece's number from 0."""
    runs = _labelled_runs(np.ascontiguousarray(mask), int(corners_join))
    runs[:, 4] = np.unique(runs[:, 4], return_inverse=True)[1]
    return runs


def cells_of(runs: Array) -> Array:
    """(n, 3) indices."""
    lengths = runs[:, 3] - runs[:, 2]
    cells = np.repeat(runs[:, :3], lengths, axis=0)
    cells[:, 2] += np.arange(len(cells)) - np.repeat(np.cumsum(lengths) - lengths, lengths)
    return cells


@kernel
def _labelled_runs(mask: Array, slack: int) -> Array:
    """Each run's last column is the first run of its piece."""
    across, up, deep = mask.shape
    starts = np.zeros(across * up + 1, np.int64)
    for line in range(across * up):
        cells, count = mask[line // up, line % up], 0
        for z in range(1, deep):
            count += cells[z] > cells[z - 1]
        starts[line + 1] = starts[line] + count + cells[0]
    runs = np.empty((starts[-1], 5), np.int64)
    for line in range(across * up):
        x, y, z = line // up, line % up, 0
        for run in range(starts[line], starts[line + 1]):
            while not mask[x, y, z]:
                z += 1
            runs[run, 0], runs[run, 1], runs[run, 2], runs[run, 4] = x, y, z, run
            while z < deep and mask[x, y, z]:
                z += 1
            runs[run, 3] = z
            for neighbour in range(2 + 2 * slack):  # The line below, and those before in x.
                i, j = x - (neighbour > 0), y + (-1, 0, -1, 1)[neighbour]
                if i >= 0 and 0 <= j < up:
                    for other in range(starts[i * up + j], starts[i * up + j + 1]):
                        if runs[other, 2] < z + slack and runs[run, 2] < runs[other, 3] + slack:
                            one, two = _root(runs, run), _root(runs, other)
                            runs[max(one, two), 4] = min(one, two)
    for run in range(len(runs)):
        runs[run, 4] = runs[runs[run, 4], 4]
    return runs


@helper
def _root(runs: Array, run: int) -> int:
    while runs[run, 4] != run:
        runs[run, 4] = runs[runs[run, 4], 4]
        run = runs[run, 4]
    return run
