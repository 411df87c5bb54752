"""Sprites that were drawn from a model, as they are delivered."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from recon.base.arrays import Array

COPIED, DRAWN, INFERRED = "copied", "drawn", "inferred"  # from the source; from seen surface; or partly a guess


@dataclass(frozen=True)
class Run:
    """A clip's columns."""

    name: str
    loop: str
    first: int
    seconds: tuple[float, ...]  # of each frame

    @property
    def columns(self) -> range:
        return range(self.first, self.first + len(self.seconds))


@dataclass(frozen=True, eq=False)
class Sheet:
    name: str
    directions: tuple[str, ...]  # of its rows
    runs: tuple[Run, ...]
    pivot: tuple[float, float]  # in a cell
    anchor: tuple[float, float]  # the point by which the source's game places it, if it has one; else the pivot
    elevation: float
    cells: Array  # (directions, columns, height, width, 4) RGBA; for layers, of those that are worn
    origins: Array  # (directions, columns): COPIED, DRAWN or INFERRED
    others: Mapping[str, Array]  # likewise: each map and each layer, by the end of its file's name
    slots: Mapping[str, str]  # of each layer, the hindmost first
    lumps: tuple[str, ...] = ()  # what Doom calls each column, if it is the source's own

    @property
    def cell(self) -> tuple[int, int]:
        return self.cells.shape[3], self.cells.shape[2]

    def box(self, row: int, column: int) -> tuple[int, int, int, int]:
        """The left, top, width and height of a cell in the picture."""
        return column * self.cell[0], row * self.cell[1], *self.cell

    def strips(self) -> Iterator[tuple[str, Run, int]]:
        """Each clip in each direction: a name that says both, the clip, and the row."""
        for run in self.runs:
            for row, way in enumerate(self.directions):
                yield f"{run.name}_{way if way.isalpha() else f'S{way}cw'}", run, row


def laid_out(cells: Array) -> Array:
    """As one picture."""
    rows, columns, height, width, _ = cells.shape
    return cells.swapaxes(1, 2).reshape(rows * height, columns * width, 4)
