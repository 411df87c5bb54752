"""A map as it is delivered: each tile's piece once, and where they stand."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from recon.asset.asset import Asset
from recon.asset.part import Part
from recon.base.arrays import Array
from recon.observe.decal import Decal
from recon.settings.options import Settings
from recon.sprites.tiles import Cell, Laid, TileMap

FLOOR, WALL, MARKING, CARD = "floor", "wall", "marking", "card"  # what a piece may be, beside the forms of a prop
BANK = "bank"  # a piece that no tile shows, and its name
_LAYER_RISE = 0.06  # px by which each layer lies above the one before, so that no two floors flicker
_STEP = 0.3  # of a cell's side: what is higher than this cannot be walked over
_IN_THE_WAY = 0.3  # of a cell, that a thing must stand on to block it


@dataclass(frozen=True, eq=False)
class Look:
    """What a tile shows in one frame. Lengths are in px, from the middle of its cell."""

    solid: Part | None
    sheets: tuple[Decal, ...] = ()  # see-through: its shadow, a marking on the floor, or cards


@dataclass(frozen=True, eq=False)
class Piece:
    form: str
    looks: tuple[Look, ...]
    seconds: tuple[float, ...] = ()  # of each look, if there are several

    @property
    def triangles(self) -> int:
        look = self.looks[0]
        return 2 * len(look.sheets) + (len(look.solid.mesh.faces) if look.solid else 0)


@dataclass(frozen=True, eq=False)
class World:
    name: str
    settings: Settings
    plan: TileMap  # with each thing that was cut into tiles as one
    pieces: Mapping[str, Piece]
    figures: Mapping[str, Asset]  # by the path of their sprites
    warnings: tuple[str, ...]

    @property
    def is_library(self) -> bool:
        return not self.plan.laid

    @property
    def triangles(self) -> int:
        """That are drawn."""
        names = self.pieces if self.is_library else [own.tile for own in self.plan.laid]
        figures = [self.figures[str(own.sprites)] for own in self.plan.dwellers]
        return sum(self.pieces[name].triangles for name in names) + sum(len(own.mesh.faces) for own in figures)

    def place_of(self, laid: Laid) -> Array:
        side = self.plan.grid.side
        return np.array([laid.at[0] * side, laid.height + _LAYER_RISE * laid.layer, laid.at[1] * side])

    @cached_property
    def blocked(self) -> list[Cell]:
        """As the map says; or else the cells on which something stands."""
        if self.plan.blocked is not None:
            return sorted(self.plan.blocked)
        side, cells = self.plan.grid.side, set[Cell]()
        for laid in self.plan.laid:
            if (solid := self.pieces[laid.tile].looks[0].solid) is not None:
                corners = (solid.mesh.corners + self.place_of(laid)) / side
                is_low = (corners[..., 1].min(axis=1) < 2 * _STEP) & (corners[..., 1].max(axis=1) > _STEP)
                cells.update(_cells_under(corners[is_low].reshape(-1, 3), laid) if is_low.any() else ())
        return sorted(cells)

    @cached_property
    def walkable(self) -> list[Cell]:
        """The cells that have something to stand on and are not blocked."""
        laid = [own for own in self.plan.laid if own.layer < max(self.plan.ground_layers, 1) or self.plan.blocked]
        cells = {cell for own in laid for cell in self._floor_of(own)}
        return sorted(cells - set(self.blocked))

    def _floor_of(self, laid: Laid) -> list[Cell]:
        piece = self.pieces[laid.tile]
        if piece.form != FLOOR or (solid := piece.looks[0].solid) is None:
            return [_own_cell(laid)]
        return _cells_under((solid.mesh.vertices + self.place_of(laid)) / self.plan.grid.side, laid)


def _own_cell(laid: Laid) -> Cell:
    return int(np.floor(laid.at[0])), int(np.floor(laid.at[1]))


def _cells_under(points: Array, laid: Laid) -> list[Cell]:
    """Those that the box round the points covers much of; or else the tile's own."""
    low, high = (
        np.floor(points.min(axis=0) + _IN_THE_WAY).astype(int),
        np.ceil(points.max(axis=0) - _IN_THE_WAY).astype(int),
    )
    return [(x, z) for x in range(low[0], high[0]) for z in range(low[2], high[2])] or [_own_cell(laid)]
