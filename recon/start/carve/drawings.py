"""What drawn views say about each point of the space round a figure, as the channels of the body's network."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy import ndimage

from recon.base.arrays import Array
from recon.base.kernels import kernel
from recon.geometry.field import Field
from recon.geometry.masks import bounds, cut_out, signed_distance
from recon.observe.view import View

_SLOTS = 8  # The network has channels for each point of the compass; they are zero where no view was drawn.
_EACH, _SHARED = 5, 8  # channels of a slot, and of all views together
CHANNELS = _SLOTS * _EACH + _SHARED
FAR_DISTANCE, ASKED = 1, 0.8  # the channel of the distance from the hull, and up to where in it the network answers
_OUTER, _INNER, _EDGES, _COLOUR = range(4)  # what a view's maps hold; the colour has three
_USUAL_SIZE = 26.0  # px across the square root of an outline's area; a larger figure gets cells larger than a pixel
_MARGIN = 8  # cells round the outlines, in the maps
_ROOM = 2.0  # cells outside every outline that the grid must hold
_SEARCH_CELLS = 40  # across all that the pictures could hold, to find the grid's box
# The gains and limits in `_fill` only bring each channel to about -1 to 1. A change to any needs new weights.


@dataclass(frozen=True, eq=False)
class Drawings:
    """The view nearest to each point of the compass, clockwise from S."""

    maps: Array  # (views, rows, columns, 6) float32, with distances in cells
    matrices: Array  # (views, 3, 4) from model space to the maps' pixels
    slots: Array  # (views,)
    cell: float  # px

    @classmethod
    def of(cls, views: Sequence[View]) -> "Drawings":
        """Mirrored views that contradict the real ones are left out."""
        nearest: dict[int, View] = {}
        step = 360 / _SLOTS
        for view in sorted(views, key=lambda view: abs((view.camera.turn + step / 2) % step - step / 2)):
            if view.weight == 1:
                nearest.setdefault(round(view.camera.turn / step) % _SLOTS, view)
        chosen = [nearest[slot] for slot in sorted(nearest)]
        cell = max(1.0, float(np.mean([view.matte.body.sum() for view in chosen])) ** 0.5 / _USUAL_SIZE)
        left, top, right, bottom = bounds(np.any([view.matte.body for view in chosen], axis=0))
        margin = round(_MARGIN * cell)
        window = (left - margin, top - margin, right - left + 2 * margin, bottom - top + 2 * margin)
        return cls(
            np.stack([_maps(view, window, cell) for view in chosen]),
            np.stack([view.camera.shifted((-window[0], -window[1])).matrix for view in chosen]),
            np.array(sorted(nearest)),
            cell,
        )

    def grid(self) -> Field | None:
        """An empty field, whose sides divide by 4, round all that lies near every outline. None if nothing does."""
        rows, columns = self.maps.shape[1:3]
        column, row = self.matrices[0, :2, 3]
        radius, slope = max(abs(column), abs(columns - column)), -self.matrices[0, 1, 1]
        spare = radius * self.matrices[0, 2, 1]
        low, high = np.array(
            [[-radius, (row - rows - spare) / slope, -radius], [radius, (row + spare) / slope, radius]]
        )
        coarse = Field.around(low, high, float((high - low).max()) / _SEARCH_CELLS)
        _fill_hull(coarse.values, coarse.origin, coarse.cell, self.maps, self.matrices)
        if (box := coarse.box(_ROOM)) is None:
            return None
        grid = Field.around(box[0] + self.cell, box[1] - self.cell, self.cell)
        return grid.with_values(np.pad(grid.values, [(0, -size % 4) for size in grid.values.shape], mode="edge"))

    def clues(self, grid: Field, *, mirrored: bool = False) -> Array:
        """(x, y, z, channels) on that grid; or, if `mirrored`, those of the figure's mirror image."""
        found = np.zeros((*grid.values.shape, CHANNELS), np.float32)
        sense = -1 if mirrored else 1
        origin = grid.origin + np.array([mirrored * (len(found) - 1) * grid.cell, 0, 0])
        slots = sense * self.slots % _SLOTS
        order = np.argsort(slots)
        _fill(found, origin, grid.cell, sense, self.maps[order], self.matrices[order], slots[order])
        return found


def _maps(view: View, window: tuple[int, int, int, int], cell: float) -> Array:
    """The distances to its outline with and without the ink, the strength of its inner edges, and its colours."""
    matte = view.matte
    body = cut_out(matte.body, *window)
    whole = body if matte.ink is None else body | cut_out(matte.ink, *window)
    nearest = ndimage.distance_transform_edt(~body, return_distances=False, return_indices=True)
    colour = np.sqrt(cut_out(matte.colour, *window)[tuple(nearest)].astype(np.float32) / 255)
    colour = ndimage.gaussian_filter(colour, (0.4 * cell, 0.4 * cell, 0))
    edges = cell * np.hypot(*np.gradient(colour, axis=(0, 1))).sum(axis=2)
    maps = np.dstack([signed_distance(whole) / cell, signed_distance(body) / cell, edges, colour]).astype(np.float32)
    return maps if view.warp is None else view.warp.applied(maps, np.subtract(view.camera.pivot, window[:2]))


@kernel
def _fill_hull(values: Array, origin: Array, cell: float, maps: Array, matrices: Array) -> None:
    for i, j, k in np.ndindex(*values.shape):
        x, y, z, farthest = origin[0] + i * cell, origin[1] + j * cell, origin[2] + k * cell, -np.inf
        for view in range(len(maps)):
            u = matrices[view, 0, 0] * x + matrices[view, 0, 2] * z + matrices[view, 0, 3]
            v = matrices[view, 1, 0] * x + matrices[view, 1, 1] * y + matrices[view, 1, 2] * z + matrices[view, 1, 3]
            row, column = min(max(int(v), 0), maps.shape[1] - 1), min(max(int(u), 0), maps.shape[2] - 1)
            farthest = max(farthest, maps[view, row, column, _OUTER])
        values[i, j, k] = farthest


@kernel
def _fill(found: Array, origin: Array, cell: float, sense: int, maps: Array, matrices: Array, slots: Array) -> None:
    count, rows, columns, layers = maps.shape
    seen = np.empty((count, layers), np.float32)
    for i, j, k in np.ndindex(*found.shape[:3]):
        x, y, z = origin[0] + sense * i * cell, origin[1] + j * cell, origin[2] + k * cell
        for view in range(count):
            u = matrices[view, 0, 0] * x + matrices[view, 0, 2] * z + matrices[view, 0, 3]
            v = matrices[view, 1, 0] * x + matrices[view, 1, 1] * y + matrices[view, 1, 2] * z + matrices[view, 1, 3]
            u, v = min(max(u - 0.5, 0.0), columns - 1.001), min(max(v - 0.5, 0.0), rows - 1.001)
            column, row = int(u), int(v)
            right, down = np.float32(u - column), np.float32(v - row)
            for layer in range(layers):
                upper, lower = maps[view, row, column, layer], maps[view, row + 1, column, layer]
                upper += right * (maps[view, row, column + 1, layer] - upper)
                lower += right * (maps[view, row + 1, column + 1, layer] - lower)
                seen[view, layer] = upper + down * (lower - upper)
        outer, inner, second, mean = -9.0, -9.0, -9.0, 0.0
        for view in range(count):
            first, near = _SHARED + _EACH * slots[view], min(max(seen[view, _INNER], -2.0), 2.0)
            is_on = min(max(1.0 - seen[view, _OUTER], 0.0), 1.0)
            disagreement = 0.0
            for layer in range(_COLOUR, layers):
                disagreement += abs(seen[view, layer] - seen[(view + 1) % count, layer])
            found[i, j, k, first] = min(max(seen[view, _OUTER], -1.5), 1.5) / 1.5
            found[i, j, k, first + 1] = near / 2
            found[i, j, k, first + 2] = min(max(seen[view, _INNER], -8.0), 6.0) / 4
            found[i, j, k, first + 3] = is_on * min(4 * seen[view, _EDGES], 1.5)
            found[i, j, k, first + 4] = is_on * (min(4 * disagreement, 1.5) - 0.6)
            second = max(second, min(inner, seen[view, _INNER]))
            outer, inner = max(outer, seen[view, _OUTER]), max(inner, seen[view, _INNER])
            mean += near / count
        found[i, j, k, 0] = min(max(inner, -2.0), 2.0) / 2
        found[i, j, k, 1] = min(max(outer, -4.0), 4.0) / 4
        found[i, j, k, 2] = min(max(second, -2.0), 2.0) / 2
        found[i, j, k, 3] = mean / 2
        found[i, j, k, 4] = min(max(y / cell, -3.0), 3.0) / 3
        found[i, j, k, 5] = 2 * j / found.shape[1] - 1
        found[i, j, k, 6] = np.tanh(sense * x / cell / 8)
        found[i, j, k, 7] = 2 * matrices[0, 2, 1] - 0.6
