"""Packing charts into an atlas by their outlines, the largest first, each where it reaches least far down."""

from collections.abc import Sequence

import cv2
import numpy as np

from recon.base.arrays import Array, transform
from recon.base.kernels import kernel

GAP = 4  # texels between two charts, which keeps them apart through two levels of mipmap
_TURNS = 16  # that each chart is tried at
_SMALL = 0.1  # of the atlas's side. A chart under that fits nearly anywhere, so it is tried square alone.
_SCALES = (1.0, 0.93, 0.86)  # at which it is, until it fits


def packed_charts(outlines: Sequence[Array], width: int) -> tuple[list[Array], int] | None:
    """For each chart, given by its rim's edges (n, 2, 2) in texels, its map (2, 3) into the atlas; and the rows used.

    None if they do not fit into a square.
    """
    is_taken, maps = np.zeros((width, width), np.uint8), [np.zeros(0)] * len(outlines)
    boxes = [cv2.minAreaRect(rim.reshape(-1, 2).astype(np.float32)) for rim in outlines]
    for chart in np.argsort([-box[1][0] * box[1][1] for box in boxes], kind="stable").tolist():
        free = _free_runs(is_taken)
        places = (_best_place(free, outlines[chart], boxes[chart][2], scale) for scale in _SCALES)
        if (found := next(filter(None, places), None)) is None:
            return None
        runs, maps[chart] = found
        for row, first, past in runs.tolist():
            is_taken[row, first:past] = 1
    return maps, int(np.flatnonzero(is_taken.any(axis=1))[-1]) + 1


def _best_place(free: Array, outline: Array, degrees: float, scale: float) -> tuple[Array, Array] | None:
    """The runs that a chart takes where its middle lies highest, so that it fills a hollow; and its map."""
    highest, best = float(len(free)), None
    turns = _TURNS if np.ptp(outline, axis=(0, 1)).max() > _SMALL * len(free) else 4
    for angle in np.radians(degrees + 360 * np.arange(turns) / turns):
        turn = scale * np.array([[np.cos(angle), np.sin(angle)], [-np.sin(angle), np.cos(angle)]])
        rim = transform(outline, turn)
        shift = GAP / 2 - rim.min(axis=(0, 1))
        runs = _runs(rim + shift, GAP / 2)
        middle = float(np.average(runs[:, 0], weights=runs[:, 2] - runs[:, 1]))
        row, column = _first_fit(free, runs, int(highest - middle) + 1)
        if row >= 0 and row + middle < highest:
            highest = row + middle
            best = np.add(runs, (row, column, column)), np.column_stack([turn, np.add(shift, (column, row))])
    return best


@kernel
def _runs(rim: Array, margin: float) -> Array:
    """(n, 3): the row, the first column and the one past the last, of each run within `margin` of the chart."""
    rows, columns = int(rim[:, :, 1].max() + margin) + 2, int(rim[:, :, 0].max() + margin) + 3
    windings, is_near = np.zeros((rows, columns), np.int8), np.zeros((rows, columns), np.bool_)
    for edge in range(len(rim)):
        x, y = rim[edge, 0, 0], rim[edge, 0, 1]
        dx, dy = rim[edge, 1, 0] - x, rim[edge, 1, 1] - y
        for row in range(max(int(min(y, y + dy) - margin), 0), int(max(y, y + dy) + margin) + 1):
            if (y <= row + 0.5) != (rim[edge, 1, 1] <= row + 0.5):
                windings[row, int(x + dx * (row + 0.5 - y) / dy + 0.5)] += 1 if dy > 0 else -1
            for column in range(max(int(min(x, x + dx) - margin), 0), int(max(x, x + dx) + margin) + 1):
                u, v = column + 0.5 - x, row + 0.5 - y
                along = min(max((u * dx + v * dy) / (dx * dx + dy * dy + 1e-30), 0.0), 1.0)
                is_near[row, column] |= (u - along * dx) ** 2 + (v - along * dy) ** 2 < margin**2
    runs, count = np.empty((rows * columns // 2, 3), np.int64), 0
    for row in range(rows):
        winding, was_in = 0, False
        for column in range(columns):
            winding += windings[row, column]
            if (is_in := winding != 0 or is_near[row, column]) and not was_in:
                runs[count, 0], runs[count, 1] = row, column
            elif was_in and not is_in:
                runs[count, 2], count = column, count + 1
            was_in = is_in
    return runs[:count].copy()


@kernel
def _free_runs(is_taken: Array) -> Array:
    """At each texel, how many are free from there to the right; where it is taken, minus how many of those."""
    runs: Array = np.zeros(is_taken.shape, np.int16)
    for row in range(len(runs)):
        run = 0
        for column in range(runs.shape[1] - 1, -1, -1):
            run = min(run, 0) - 1 if is_taken[row, column] else max(run, 0) + 1
            runs[row, column] = run
    return runs


@kernel
def _first_fit(free: Array, runs: Array, rows: int) -> tuple[int, int]:
    """The first row under `rows`, and the first column in it, at which the runs are free; or -1."""
    last, at = free.shape[1] - runs[:, 2].max(), 0
    for row in range(min(rows, len(free) - runs[-1, 0])):
        column, left = 0, len(runs)
        while column <= last:
            run = free[row + runs[at, 0], column + runs[at, 1]]
            if run < runs[at, 2] - runs[at, 1]:  # That run is tried first at the next place, where it may fail again.
                column, left = column + abs(run), len(runs)
            elif (left := left - 1) == 0:
                return row, column
            else:
                at = at + 1 if at + 1 < len(runs) else 0
    return -1, -1
