"""Improving an assembly, one side of one block at a time. Patterns match in narrow peaks, so each move is scanned."""

from collections.abc import Iterable, Iterator, Sequence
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
_SIDES = np.column_stack([np.diag(OUTWARD), np.zeros(4)])  # each one, moving outward
_PAIRS = _SIDES[::2] + _SIDES[1::2]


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

    def improve(self, moves: Iterable[Array], steps: Sequence[float], *, with_patterns: bool = True) -> None:
        """Make each move by the best of the `steps`, in px either way."""
        for move in moves:
            now, is_moved = self.assembly, np.array([own.any() for own in move])
            moved = [replace(now, blocks=now.blocks + sense * step * move) for step in steps for sense in (1, -1)]
            trials = [now, *(own for own in moved if are_possible(own.blocks) and own.is_roofed_over)]
            is_moved[: now.storeys] |= bool(now.slab) and is_moved[: now.storeys].any()
            window, costs = self.misfit.window(corners_of(now.blocks[is_moved]), 2 * max(steps)), list[float]()
            for trial in trials:
                self.take(trial, window)
                costs.append(self._cost_in(window, with_patterns) + _WORTH * bool(costs))
            self.take(trials[int(np.argmin(costs))], window)


def moves_of(assembly: Assembly, number: int, *, may_taper: bool, is_centred: bool = False) -> Iterator[Array]:
    """Each is a change of all the blocks' numbers, for each px. A block that `is_centred` keeps its upright axis."""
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
    yield from (move(side, side) for side in (_PAIRS if is_centred else _SIDES))
    yield move(still, rise)
    if block[LOWER, LEVEL] > 0:
        yield move(rise, still)
    if not may_taper:
        return
    yield from (move(pair, still) for pair in _PAIRS)
    yield from (move(still, pair) for pair in _PAIRS)
    if not is_centred:
        yield from (move(still, np.abs(pair)) for pair in _PAIRS)
    if is_storey and number > 0:
        along = (block[UPPER] - block[LOWER]) / np.abs(block[UPPER] - block[LOWER]).max()  # its slopes
        yield from (move(rise, rise), move(along, still), move(still, along))


def moves_of_all(assembly: Assembly) -> Iterator[Array]:
    """One side of every block at once, while a ridge stays in the middle."""
    for side in range(4):
        is_ridge = np.ptp(assembly.blocks[..., [side, side ^ 1]], axis=-1, keepdims=True) < THINNEST
        yield np.where(is_ridge, (_SIDES[side] - _SIDES[side ^ 1]) / 2, _SIDES[side])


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
