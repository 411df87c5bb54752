"""A sheet's cells, and what is measured of them once for all layouts."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate

import numpy as np

from recon.base.arrays import Array
from recon.readers.sheets.comparing import Comparison, Labels, palette_of
from recon.readers.sheets.layout import Layout, Place
from recon.sprites.pictures import Picture

_MOST_COMPARED, _EDGE_LINES = 400, 5  # cells; on a larger sheet, those of the first so many rows and columns


@dataclass(frozen=True, eq=False)
class Cells:
    source: str
    pictures: Mapping[Place, Picture]  # of those that hold anything
    shape: tuple[int, int]
    size: tuple[int, int]  # of the first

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

    def views(self, layout: Layout) -> list[list[Picture]]:
        """For each direction, the first frames of the first clip of each character."""
        found: list[list[Picture]] = [[] for _ in layout.directions]
        for place, _, clip, frame, view in layout.cells(self.shape[1]):
            if clip is layout.clips[0] and frame < 4 and place in self.pictures:
                found[view].append(self.pictures[place])
        return found
