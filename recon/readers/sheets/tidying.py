"""What a sheet holds beside its figures: grid lines, a colour behind each cell, a title or credits."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import compress

import cv2
import numpy as np

from recon.base.arrays import Array, frozen_copy
from recon.geometry.masks import bounds
from recon.readers.comparing import palette_of, shared_colours
from recon.sprites.pictures import Picture

FAINT = 32  # alpha up to which a pixel is taken for empty
_WHOLE_LINE = 0.9  # of a grid line's pixels have its colour, and of that colour's pixels lie on the lines
_WIDEST_LINE = 4  # px
_FEWEST_BOXES, _BOX_FILL, _BOX_EDGE = (
    4,
    0.97,
    0.8,
)  # the share of its bounds that a box fills; of its edge in one colour
_FEWEST_LETTERS, _LETTER = 4, 0.4  # the most area of one, as a share of a figure's
_KERNING, _WORDS = (3, 9), 0.5  # rows and columns within which letters join, and the most words that a letter makes
_STROKES = 0.3  # of the share of a usual figure that lies over a pixel deep
_INKS, _INKED = 3, 0.8  # Lettering has so few colours, in this share of its pixels,
_FOREIGN = 0.5  # and shares no more than this with the figures.


def tidied(sheet: Picture, *, may_key: bool) -> tuple[Picture, list[str]]:
    """The sheet with those made transparent, and the name of each that was. `may_key` allows a cell's colour to be."""
    rgba, removed = sheet.rgba, []
    steps = {"grid lines": _grid_lines, "the colour behind the cells": _boxes, "lettering": _lettering}
    for name, find in steps.items():
        if (may_key or find is not _boxes) and (found := find(rgba)).any():
            rgba = frozen_copy(np.where(found[..., None], np.uint8(0), rgba))
            removed.append(name)
    return replace(sheet, rgba=rgba), removed


def _codes(rgba: Array) -> Array:
    """One number for each colour, and 0 for what is empty."""
    codes: Array = np.ascontiguousarray(rgba).view(np.uint32)[..., 0] * (rgba[..., 3] > FAINT)
    return codes


def _grid_lines(rgba: Array) -> Array:
    codes, lines, counts = _codes(rgba), np.zeros(rgba.shape[:2], bool), []
    for own, marks in ((codes, lines), (codes.T, lines.T)):
        usual = np.sort(own[:, :: own.shape[1] // 15 + 1], axis=1)
        usual = usual[:, [usual.shape[1] // 2]]
        is_line = (usual[:, 0] > 0) & ((own == usual).mean(axis=1) >= _WHOLE_LINE)
        runs = [run for run in runs_of(is_line) if run[1] - run[0] <= _WIDEST_LINE]
        counts.append(len(runs))
        for start, stop in runs:
            marks[start:stop] = own[start:stop] > 0
    if sum(counts) < 3 or lines.sum() < _WHOLE_LINE * np.isin(codes, np.unique(codes[lines])).sum() / 2:
        return np.zeros_like(lines)
    return lines if (codes[~lines] > 0).any() else np.zeros_like(lines)


def _boxes(rgba: Array) -> Array:
    shown = (rgba[..., 3] > FAINT).astype(np.uint8)
    count, _, stats, _ = cv2.connectedComponentsWithStats(shown, connectivity=4)
    if count <= _FEWEST_BOXES or stats[1:, 4].sum() < _BOX_FILL * (stats[1:, 2] * stats[1:, 3]).sum():
        return np.zeros(shown.shape, bool)
    codes = _codes(rgba)
    colours, counts = np.unique(codes[shown > cv2.erode(shown, np.ones((3, 3), np.uint8))], return_counts=True)
    backing: Array = codes == colours[counts.argmax()]
    is_backing = counts.max() >= _BOX_EDGE * counts.sum() and backing.sum() < _BOX_FILL * shown.sum()
    return backing if is_backing else np.zeros_like(backing)


def _lettering(rgba: Array) -> Array:
    """Bands of rows, or of columns, that hold only small marks in a few colours of their own."""
    shown, found = rgba[..., 3] > FAINT, np.zeros(rgba.shape[:2], bool)
    if not shown.any():
        return found
    figure, everything = _usual_area(shown)[0], palette_of(rgba)
    for own, pixels, marks in ((shown, rgba, found), (shown.T, rgba.transpose(1, 0, 2), found.T)):
        bands = runs_of((own & ~marks).sum(axis=1) > 0)
        for start, stop in bands if len(bands) > 1 else ():
            band = _unboxed(own[start:stop] if own is shown else own[start:stop].T)
            area, letters = _usual_area(band)
            words = cv2.connectedComponents(cv2.dilate(band.astype(np.uint8), np.ones(_KERNING, np.uint8)))[0] - 1
            if letters >= _FEWEST_LETTERS and area < _LETTER * figure and words <= _WORDS * letters:
                inks = palette_of(pixels[start:stop])
                if 2 * inks.sum() < everything.sum() and _is_ink(inks, everything - inks):
                    marks[start:stop] = own[start:stop]
    return found


def _unboxed(band: Array) -> Array:
    """Less any line that runs all round it."""
    left, top, right, bottom = bounds(band)
    box = band[top:bottom, left:right]
    is_boxed = min(box.shape) > 4 and box[[0, -1]].all() and box[:, [0, -1]].all()
    return box[1:-1, 1:-1] if is_boxed else band


def lettered_among(cells: Sequence[Array]) -> list[bool]:
    """Whether each cell holds only lettering: thin strokes, in a few colours that the figures hardly have."""
    shown = [(rgba[..., 3] > FAINT).view(np.uint8) for rgba in cells]
    cores = np.array([cv2.erode(mask, np.ones((3, 3), np.uint8), borderValue=0).sum() / mask.sum() for mask in shown])
    if len(cells) <= _FEWEST_BOXES or not (is_thin := cores < _STROKES * np.median(cores)).any():
        return [False] * len(cells)
    figures = np.sum([palette_of(rgba) for rgba in compress(cells, ~is_thin)], axis=0)
    return [bool(thin) and _is_ink(palette_of(rgba), figures) for rgba, thin in zip(cells, is_thin, strict=True)]


def _is_ink(inks: Array, figures: Array) -> bool:
    return bool(np.sort(inks)[-_INKS:].sum() >= _INKED * inks.sum()) and shared_colours(inks, figures) < _FOREIGN


def _usual_area(mask: Array) -> tuple[int, int]:
    """The area of the piece that a typical pixel lies in, and how many pieces have about that much."""
    areas = np.sort(cv2.connectedComponentsWithStats(np.ascontiguousarray(mask, np.uint8))[2][1:, 4])
    if not len(areas):
        return 0, 0
    usual = int(areas[np.searchsorted(np.cumsum(areas), areas.sum() / 2)])
    return usual, int((areas > usual / 4).sum())


def runs_of(marks: Array) -> list[list[int]]:
    runs: list[list[int]] = np.flatnonzero(np.diff(marks, prepend=False, append=False)).reshape(-1, 2).tolist()
    return runs
