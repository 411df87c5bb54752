"""Improving an assembly, one side of one block at a time. Patterns match in narrow peaks, so each move is scanned."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from recon.base.arrays import Array
from recon.base.kernels import kernel
from recon.start.blocks.assembly import BACK, LEFT, LEVEL, LOWER, OUTWARD, UPPER, Assembly, corners_of
from recon.start.blocks.misfit import Misfit

THINNEST = 1.2  # px, of a block at its wider end
_NARROWEST = 0.15  # px, at the other
_WORTH = 0.1  # pixels, that a move must gain
_SURFACE = 0.03  # pixels for each square px of a detail, so that it is no larger than the views need
_PAIRS = ((0,), (1,), (2,), (3,), (0, 1), (2, 3))  # the sides that move together


class Descent:
    def __init__(self, misfit: Misfit, assembly: Assembly, beside: Array | None = None) -> None:
        """`beside` are the depths of a solid that it is added to."""
        self.misfit, self.depths, self._beside = misfit, np.empty(misfit.bodies.shape), beside
        self.take(assembly)

    def take(self, assembly: Assembly, window: Array | None = None) -> None:
        """It may differ from the last within the `window` alone."""
        self.assembly = assembly
        self.misfit.draw(assembly.solids, self.depths, self.misfit.window() if window is None else window)
        if self._beside is not None:
            np.maximum(self.depths, self._beside, out=self.depths)

    def cost(self, *, with_patterns: bool = True) -> float:
        return self._cost_in(self.misfit.window(), with_patterns)

    def _cost_in(self, window: Array, with_patterns: bool) -> float:
        prior = _SURFACE * self.assembly.detail_area
        return prior + self.misfit.cost(self.depths, window, with_patterns=with_patterns)

    def improve(self, number: int, steps: Sequence[float], *, may_taper: bool, with_patterns: bool = True) -> None:
        """Move each side of one block by the best of the `steps`, in px either way."""
        for move in _moves(self.assembly, number, may_taper):
            now, is_moved = self.assembly, move.any(axis=(1, 2))
            trials = [now.blocks + sense * step * move for step in steps for sense in (1, -1)]
            trials = [now, *(replace(now, blocks=own) for own in trials if are_possible(own))]
            is_moved[: now.storeys] |= bool(now.slab) and is_moved[: now.storeys].any()
            window, costs = self.misfit.window(corners_of(now.blocks[is_moved]), 2 * max(steps)), list[float]()
            for trial in trials:
                self.take(trial, window)
                costs.append(self._cost_in(window, with_patterns) + _WORTH * bool(costs))
            self.take(trials[int(np.argmin(costs))], window)


def _moves(assembly: Assembly, number: int, may_taper: bool) -> Iterator[Array]:
    """Each is a change of all the blocks' numbers, for each px."""
    block, is_storey = assembly.blocks[number], number < assembly.storeys

    def move(lower: Array, upper: Array) -> Array:
        change = np.zeros_like(assembly.blocks)
        change[number] = lower, upper
        if 0 < number < assembly.storeys:
            change[number - 1, UPPER, LEVEL] = lower[LEVEL]
        if number + 1 < assembly.storeys:
            change[number + 1, LOWER, LEVEL] = upper[LEVEL]
        return change

    still, rise = np.zeros(5), np.eye(5)[LEVEL]
    sides = [np.append(OUTWARD * np.isin(range(4), pair), 0) for pair in _PAIRS]
    yield from (move(side, side) for side in (sides if is_storey else sides[:4]))
    yield move(still, rise)
    if block[LOWER, LEVEL] > 0:
        yield move(rise, still)
    if not may_taper:
        return
    yield from (move(side, still) for side in sides[4:])
    yield from (move(still, side) for side in sides[4:])
    yield from (move(still, np.abs(side)) for side in sides[4:])
    if is_storey and number > 0:
        along = (block[UPPER] - block[LOWER]) / np.abs(block[UPPER] - block[LOWER]).max()  # its slopes
        yield from (move(rise, rise), move(along, still), move(still, along))


@kernel
def are_possible(blocks: Array) -> bool:
    """Whether each is above the ground, thick enough, and not so slanted as to be a sheet."""
    for block in blocks:
        height = block[UPPER, LEVEL] - block[LOWER, LEVEL]
        if height < THINNEST or block[LOWER, LEVEL] < 0:
            return False
        for side in (LEFT, BACK):
            lower, upper = block[LOWER, side + 1] - block[LOWER, side], block[UPPER, side + 1] - block[UPPER, side]
            lean = abs(block[UPPER, side] + upper / 2 - block[LOWER, side] - lower / 2) / height
            if min(lower, upper) < _NARROWEST or max(lower, upper) < THINNEST * np.sqrt(1 + lean * lean):
                return False
    return True
