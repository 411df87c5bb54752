"""A sheet's cells, and what is measured of them once for all layouts."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate

import numpy as np

from recon.base.arrays import Array
from recon.readers.comparing import Comparison, Labels, palette_of
from recon.readers.sheets.grid import Grid
from recon.readers.sheets.layout import Layout, Place
from recon.readers.sheets.tidying import FAINT, lettered_among
from recon.sprites import limits
from recon.sprites.pictures import Picture

_MOST_COMPARED, _EDGE_LINES = 400, 5  # cells; on a larger sheet, those of the first so many rows and columns
_SLIVER = 0.1  # of a usual figure: what a cell may hold of its neighbour


@dataclass(frozen=True, eq=False)
class Cells:
    grid: Grid
    pictures: Mapping[Place, Picture]  # of those that hold a figure
    is_guessed: bool  # whether the grid cuts through anything, and so needs proof
    has_lettering: bool

    @classmethod
    def of(cls, sheet: Picture, grid: Grid, *, is_guessed: bool) -> "Cells":
        limits.Budget(sheet.source).spend(grid.shape[0] * grid.shape[1])
        cut = {(row, column): sheet.window(*grid.box(row, column)) for row, column in np.ndindex(grid.shape)}
        filled = {place: picture for place, picture in cut.items() if (picture.rgba[..., 3] > FAINT).any()}
        if is_guessed and filled:
            least = _SLIVER * np.median([picture.solid_pixels for picture in filled.values()])
            filled = {place: picture for place, picture in filled.items() if picture.solid_pixels >= least}
        lettered = lettered_among([picture.rgba for picture in filled.values()])
        figures = dict(item for item, is_lettered in zip(filled.items(), lettered, strict=True) if not is_lettered)
        return cls(grid, figures, is_guessed, any(lettered))

    @property
    def shape(self) -> tuple[int, int]:
        return self.grid.shape

    @property
    def size(self) -> tuple[int, int]:
        """Of the first."""
        return self.grid.box(0, 0)[2:]

    @cached_property
    def filled(self) -> Array:
        filled = np.zeros(self.shape, bool)
        filled[tuple(np.transpose(list(self.pictures)))] = True
        return filled

    @cached_property
    def palettes(self) -> Array:
        palettes = np.zeros((*self.shape, 512), np.float32)
        for place, picture in self.pictures.items():
            step = max(picture.size) // 64 + 1
            palettes[place] = palette_of(picture.rgba[::step, ::step])
        return palettes

    @cached_property
    def sample(self) -> dict[Place, int]:
        places = list(self.pictures)
        if len(places) > _MOST_COMPARED:
            places = sorted((place for place in places if min(place) < _EDGE_LINES), key=max)[:_MOST_COMPARED]
        return {place: number for number, place in enumerate(places or self.pictures)}

    @cached_property
    def comparison(self) -> Comparison:
        return Comparison.of([self.pictures[place] for place in self.sample])

    def labels(self, layout: Layout) -> Labels:
        """Of the sample."""
        found = np.full((len(self.sample), 3), -1)
        firsts = dict(zip(layout.clips, accumulate((clip.frames for clip in layout.clips), initial=0), strict=False))
        for place, figure, clip, frame, view in layout.cells(self.shape[1]):
            if place in self.sample:
                found[self.sample[place]] = view, firsts[clip] + frame, figure
        views, frames, figures = found.T
        return Labels(views, frames, figures, np.isin(frames, list(firsts.values())))

    def turns(self, layout: Layout) -> list[list[Picture]]:
        """Frames that are drawn from every side: clip by clip, with the characters in turn."""
        found: dict[tuple[int, int, int], list[Picture]] = defaultdict(list)
        for place, figure, clip, frame, _ in layout.cells(self.shape[1]):
            if place in self.pictures:
                found[layout.clips.index(clip), frame, figure].append(self.pictures[place])
        return [found[key] for key in sorted(found) if len(found[key]) == len(layout.directions)]
