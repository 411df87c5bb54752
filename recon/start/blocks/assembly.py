"""Blocks that are stacked, and cut away.

A block is two level oblongs, one above the other, and what lies between them: a box, a ramp, a gable or a pyramid.
It is held as (2, 5): the lower oblong and the upper one, each as its LEFT, RIGHT, BACK, FRONT and LEVEL.
"""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from recon.base.arrays import Array
from recon.base.kernels import kernel
from recon.geometry.booleans import carved
from recon.geometry.mesh import Mesh

LEFT, RIGHT, BACK, FRONT, LEVEL = range(5)
LOWER, UPPER = range(2)
OUTWARD = np.array([-1.0, 1, -1, 1])  # of each side
_SIDES = OUTWARD[:, None] * np.eye(3)[[0, 0, 2, 2]]
_PLANES = 10  # the most that bound a solid: a block's six, and the four of the walls under it
_ANYWHERE = (0, 1, 0, 1e4)  # a plane that bounds nothing
_SLOPE = 0.25  # the run for each px of rise, from which a roof's side is no gable
_JOIN = 0.01  # px, by which a block reaches into the one under it


def box(low: Array, high: Array) -> Array:
    return np.array([[low[0], high[0], low[2], high[2], level] for level in (low[1], high[1])], float)


def corners_of(blocks: Array) -> Array:
    """(8 n, 3)."""
    corners: Array = blocks[..., [[x, LEVEL, z] for x in (LEFT, RIGHT) for z in (BACK, FRONT)]].reshape(-1, 3)
    return corners


@kernel
def planes_of(blocks: Array) -> Array:
    """(n, planes, 4). A point is inside if its product with each one's first three numbers is under the fourth."""
    planes = np.zeros((len(blocks), _PLANES, 4))
    for at in range(len(blocks)):
        low, high = blocks[at, LOWER, LEVEL], blocks[at, UPPER, LEVEL]
        planes[at, 0, 1], planes[at, 0, 3], planes[at, 1, 1], planes[at, 1, 3] = -1, _JOIN - low, 1, high
        for side in range(4):
            run = OUTWARD[side] * (blocks[at, UPPER, side] - blocks[at, LOWER, side]) / (high - low)
            planes[at, 2 + side, 2 * (side // 2)], planes[at, 2 + side, 1] = OUTWARD[side], -run
            planes[at, 2 + side, 3] = OUTWARD[side] * blocks[at, LOWER, side] - run * low
            planes[at, 6 + side, 1], planes[at, 6 + side, 3] = _ANYWHERE[1], _ANYWHERE[3]
    return planes


@kernel
def _area(blocks: Array) -> float:
    total = 0.0
    for at in range(len(blocks)):
        height = blocks[at, UPPER, LEVEL] - blocks[at, LOWER, LEVEL]
        for end in (LOWER, UPPER):
            wide, deep = blocks[at, end, RIGHT] - blocks[at, end, LEFT], blocks[at, end, FRONT] - blocks[at, end, BACK]
            total += wide * deep + (wide + deep) * height
    return total


@dataclass(frozen=True, eq=False)
class Assembly:
    """Its storeys, and then the blocks that are cut from them. With no storeys it is one block to add."""

    blocks: Array  # (n, 2, 5)
    storeys: int  # So many of the first stand on each other, and the lowest on the ground.
    slab: float = 0.0  # If the top storey is a roof, how thick that is where it reaches past the walls, in px.

    def scaled(self, factor: float) -> "Assembly":
        return replace(self, blocks=factor * self.blocks, slab=factor * self.slab)

    def with_block(self, block: Array) -> "Assembly":
        return replace(self, blocks=np.concatenate([self.blocks, block[None]]))

    @property
    def name(self) -> str:
        """That of the form which it is most like."""
        runs = np.abs(np.diff(self.blocks[self.storeys - 1], axis=0))[0]
        if self.slab and runs[:LEVEL].min() < _SLOPE * runs[LEVEL]:
            return "house"
        return "tower" if self.storeys > 1 or runs[:LEVEL].any() else "box"

    @property
    def is_roofed_over(self) -> bool:
        """Whether its roof, if it has one, reaches the top of every wall."""
        if not self.slab:
            return True
        eaves = self.blocks[self.storeys - 1, LOWER, :LEVEL] - self.blocks[self.storeys - 2, UPPER, :LEVEL]
        return bool((OUTWARD * eaves).min() > -_JOIN)

    @property
    def detail_area(self) -> float:
        """About that of the blocks which are no storeys."""
        return _area(self.blocks[self.storeys :])

    @cached_property
    def solids(self) -> tuple[Array, Array]:
        """The planes (n, planes, 4) of convex solids, and which of them are cut from all before them."""
        planes, is_cut = planes_of(self.blocks), np.arange(len(self.blocks)) >= max(self.storeys, 1)
        if not self.slab:
            return planes, is_cut
        roof = planes[self.storeys - 1].copy()
        hollow, planes[self.storeys - 1] = _under(roof, self.blocks[self.storeys - 2], self.slab)
        return np.concatenate([[roof, hollow], planes]), np.concatenate([[False, True], is_cut])

    def mesh(self) -> Mesh | None:
        return carved(*self.solids)


def _under(roof: Array, walls: Array, slab: float) -> tuple[Array, Array]:
    """The hollow under a roof's slopes, and the part of that which the walls carry on into."""
    hollow, attic = roof.copy(), roof.copy()
    hollow[2:6, 3] -= slab * np.hypot(1, roof[2:6, 1])
    hollow[2:6][roof[2:6, 1] < _SLOPE] = _ANYWHERE
    hollow[:2, 3] += (1, -slab)
    attic[2:6, 3] -= _JOIN
    attic[6:] = np.column_stack([_SIDES, OUTWARD * walls[UPPER, :LEVEL]])
    return hollow, attic
