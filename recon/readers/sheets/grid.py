"""Finding a sheet's cells."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import compress, product

import numpy as np
from scipy import ndimage
from scipy.spatial.distance import cdist

from recon.base.arrays import Array
from recon.base.errors import ReconError
from recon.readers.sheets.periods import pitches_of
from recon.readers.sheets.tidying import FAINT, runs_of
from recon.settings.groups import ReadOptions
from recon.sprites.pictures import Picture

_SMALLEST_CELL = 8  # px
_CROSSING = 0.06  # of a typical line through a figure: what a cut may sever, such as a clipped shadow
_TOUCHING = 0.4  # the same, on average, where the figures touch
_PLAIN_TOUCHING = 1.5  # and that for each unit by which the sheet's likeness to itself peaks there, if this is more
_WAIST = 0.2  # what cuts at one pitch may sever, for that pitch to be tried although the sheet does not repeat
_ALIKE_IF_FEW, _ALIKE = 0.6, 0.08  # the least share of a typical band that any may hold
_FEW = 4  # bands
_LEAST_FILLED = 0.6  # of the bands from the first figure to the last
_CLEARLY = 0.5  # of the misfit of a pitch that divides the sheet, under which another is believed
_WIDEST_SPACING = 64  # px
_FINER = 0.9  # of a clean cell, under which a guessed one is another
_MOST_GUESSES = 3  # along an axis
_PLAINLY = 0.4  # the rise of a sheet's likeness to itself that no single figure has
_MANY = 5  # pitches: no single figure repeats so often, however faintly
_CENTRING = 0.3  # the weight of what lies near a cut, which puts it in the middle of a gap
_ON_THE_EDGE = 0.7  # times the cost of cuts that start at the sheet's edge, or divide it evenly


@dataclass(frozen=True)
class Cuts:
    """The cells along one axis, in px."""

    starts: tuple[int, ...]
    sizes: tuple[int, ...]

    @classmethod
    def even(cls, margin: int, cell: int, pitch: int, end: int) -> "Cuts":
        """As many as start before `end`."""
        starts = tuple(range(margin, max(end, margin + 1), pitch))
        return cls(starts, (cell,) * len(starts))

    @property
    def is_even(self) -> bool:
        return len(set(self.sizes)) == 1 and len(set(np.diff(self.starts))) <= 1

    @property
    def spacing(self) -> int:
        return self.starts[1] - self.starts[0] - self.sizes[0] if len(self.starts) > 1 else 0


@dataclass(frozen=True)
class Grid:
    rows: Cuts
    columns: Cuts

    @property
    def shape(self) -> tuple[int, int]:
        return len(self.rows.starts), len(self.columns.starts)

    @property
    def is_even(self) -> bool:
        return self.rows.is_even and self.columns.is_even

    def box(self, row: int, column: int) -> tuple[int, int, int, int]:
        """A cell's left, top, width and height."""
        return self.columns.starts[column], self.rows.starts[row], self.columns.sizes[column], self.rows.sizes[row]


@dataclass(frozen=True, eq=False)
class _Profile:
    """A sheet along one axis."""

    masses: Array  # the pixels that show in each line
    severed: Array  # and those that a cut before it would part from their neighbours
    is_strip: bool  # whether the other axis has so few figures that this may be one figure in pieces

    @classmethod
    def of(cls, shown: Array) -> "_Profile":
        is_strip = len(runs_of(shown.sum(axis=0) > 0)) < _FEW
        return cls(shown.sum(axis=1), np.append(0, (shown[1:] & shown[:-1]).sum(axis=1)), is_strip)

    @property
    def size(self) -> int:
        return len(self.masses)

    @property
    def extent(self) -> tuple[int, int]:
        filled = np.flatnonzero(self.masses)
        return int(filled[0]), int(filled[-1]) + 1

    @cached_property
    def usual(self) -> float:
        return float(np.percentile(self.masses[self.masses > 0], 75))

    def bands(self, cuts: Cuts) -> Array:
        """(cells, px): the masses in each."""
        lines = np.add.outer(cuts.starts, np.arange(cuts.sizes[0]))
        bands: Array = self.masses.take(lines, mode="clip") * ((lines >= 0) & (lines < self.size))
        return bands

    def figures(self, cuts: Cuts) -> int:
        """How many of the cells hold a figure; 0 unless each could hold a whole one."""
        bands = self.bands(cuts)
        filled = np.flatnonzero(bands.any(axis=1))
        is_dense = len(filled) > _LEAST_FILLED * (filled[-1] + 1) and 2 * (filled[-1] + 1) > len(bands)
        weights, widths = bands[filled].sum(axis=1), (bands[filled] > 0).sum(axis=1)
        return len(filled) if is_dense and _are_alike(weights, widths, is_strip=self.is_strip) else 0

    def misfit(self, cuts: Cuts) -> float:
        """How unlike each cell is to the one most like it. Frames, and mirrored views, lie alike in true cells."""
        bands = self.bands(cuts)
        bands = bands[bands.any(axis=1)][:64]
        gaps = cdist(*[bands / bands.sum(axis=1, keepdims=True)] * 2, "cityblock")
        return float((gaps + 2 * np.eye(len(gaps))).min(axis=1).mean())


def grids_of(sheet: Picture, options: ReadOptions) -> list[Grid]:
    """The sheet's cells. The last answer severs nothing. Any other may part figures that touch, and needs proof."""
    shown = sheet.rgba[..., 3] > FAINT
    if not shown.any():
        return [Grid(*(Cuts((0,), (size,)) for size in shown.shape))]
    profiles = _Profile.of(shown), _Profile.of(shown.T)
    if options.cell is not None:
        return [Grid(*(_stated(sheet, profile, options, axis) for profile, axis in zip(profiles, (1, 0), strict=True)))]
    if options.margin or options.spacing:
        raise ReconError(f"{sheet.source}: a margin or spacing needs the cell's size too; pass --cell")
    pairs = [(_dividing(profile), _shifted(profile)) for profile in profiles]
    is_plain = all(_is_as_good(profile, *pair) for profile, pair in zip(profiles, pairs, strict=True))
    clean, touching = [], []
    for profile, (dividing, shifted) in zip(profiles, pairs, strict=True):
        is_same = _is_as_good(profile, dividing, shifted) and profile.misfit(dividing) <= profile.misfit(shifted)
        even = dividing if is_plain or is_same else shifted
        loose = _between_gaps(profile)
        clean.append(loose if len(loose.starts) > max(profile.figures(even), 1) else even)
    for profile, own, rgba in zip(profiles, clean, (sheet.rgba, sheet.rgba.transpose(1, 0, 2)), strict=True):
        guesses = _repeating(profile, _waists(profile) | pitches_of(rgba, _SMALLEST_CELL))
        is_new = [
            len(cuts.starts) > max(profile.figures(own) * own.is_even, 1)
            and (cuts.sizes[0] < _FINER * min(own.sizes) or not own.is_even)
            for cuts in guesses
        ]
        touching.append([*list(dict.fromkeys(compress(guesses, is_new)))[:_MOST_GUESSES], own])
    return [Grid(*cuts) for cuts in product(*touching)]


def repeating_grid(sheet: Picture, clean: Grid) -> Grid | None:
    """A finer grid than `clean`, if its cells plainly repeat along an axis with little to sever."""
    shown, found = sheet.rgba[..., 3] > FAINT, []
    for own, mask, rgba in ((clean.rows, shown, sheet.rgba), (clean.columns, shown.T, sheet.rgba.transpose(1, 0, 2))):
        pitches = pitches_of(rgba, _SMALLEST_CELL).items()
        plain = {pitch: rise for pitch, rise in pitches if rise > _PLAINLY or min(own.sizes) > _MANY * pitch}
        profile = _Profile.of(mask)
        plain |= {pitch: 0.0 for pitch in _waists(profile) if min(own.sizes) > (_FEW - 0.5) * pitch and _is_long(clean)}
        finer = [cuts for cuts in _repeating(profile, plain) if 2 * cuts.sizes[0] <= min(own.sizes)]
        found.append(next((cuts for cuts in finer if profile.figures(cuts) > 2), own))
    return None if Grid(*found) == clean else Grid(*found)


def _is_long(grid: Grid) -> bool:
    return max(grid.box(0, 0)[2:]) > _FEW * min(grid.box(0, 0)[2:])


def _repeating(profile: _Profile, pitches: Mapping[int, float]) -> list[Cuts]:
    """For each pitch, or one within a pixel of it, the cuts that sever least; if that is little."""
    found, (first, end) = [], profile.extent
    for rough, rise in pitches.items():
        tried = []
        for pitch in (rough, rough - 1, rough + 1):
            folded = np.bincount(np.arange(profile.size) % pitch, profile.severed) / max((end - first) / pitch - 1, 1)
            costs = folded + _CENTRING * ndimage.gaussian_filter1d(folded, pitch / 8, mode="wrap")
            costs[0] *= _ON_THE_EDGE
            costs *= _ON_THE_EDGE if profile.size % pitch == 0 else 1
            phase = int(costs.argmin())
            tried.append((round(costs[phase], 6), pitch != rough, folded[phase], pitch, phase))
        *_, severed, pitch, phase = min(tried)
        if severed <= max(_TOUCHING, _PLAIN_TOUCHING * rise) * profile.usual:
            found.append(_without_slivers(profile, Cuts.even(first - (first - phase) % pitch, pitch, pitch, end)))
    return found


def _without_slivers(profile: _Profile, cuts: Cuts) -> Cuts:
    """A cell at either end that holds only the tips of its neighbour is none."""
    weights = profile.bands(cuts).sum(axis=1)
    first, last = np.flatnonzero(weights >= _ALIKE * np.median(weights))[[0, -1]]
    return Cuts(cuts.starts[first : last + 1], cuts.sizes[first : last + 1])


def _is_as_good(profile: _Profile, dividing: Cuts, shifted: Cuts) -> bool:
    count = profile.figures(shifted)
    if profile.figures(dividing) != count:
        return profile.figures(dividing) > count
    return count < _FEW or dividing.sizes[0] % 8 == 0 or profile.misfit(shifted) >= _CLEARLY * profile.misfit(dividing)


def _dividing(profile: _Profile) -> Cuts:
    """The most equal cells that fill the sheet and sever no figure."""
    size = profile.size
    for cell in (cell for cell in range(_SMALLEST_CELL, size // 2 + 1) if size % cell == 0):
        cuts = Cuts.even(0, cell, cell, size)
        if profile.severed[cell::cell].max() <= _CROSSING * profile.usual and profile.figures(cuts):
            return cuts
    return Cuts((0,), (size,))


def _waists(profile: _Profile) -> dict[int, float]:
    """As `pitches_of` gives it, the shortest pitch at which the sheet narrows again and again; if there is one."""
    first, end = profile.extent
    inner = profile.severed[first + 1 : end]
    for pitch in range(_SMALLEST_CELL, (end - first) // (_FEW - 1) + 1):
        phases = np.arange(len(inner)) % pitch
        if (np.bincount(phases, inner) / np.bincount(phases)).min() <= _WAIST * profile.usual:
            return {pitch: 0.0}
    return {}


def _shifted(profile: _Profile) -> Cuts:
    """The most equal cells that sever no figure, wherever they start. Each takes in half of the spacing round it."""
    (first, end), found = profile.extent, []
    for pitch in range(_SMALLEST_CELL, end - first):
        if (cuts := _at_pitch(profile, pitch)) and (count := profile.figures(cuts)) > 1 + profile.is_strip:
            found.append((-count, profile.misfit(cuts), pitch, cuts))
        if found and (end - first) / pitch + 2 < -min(found)[0]:
            break
    return min(found)[3] if found else Cuts((0,), (profile.size,))


def _at_pitch(profile: _Profile, pitch: int) -> Cuts | None:
    """Cut in the middle of the widest gap that comes back every `pitch` px."""
    fullest = np.pad(profile.masses, (0, -profile.size % pitch)).reshape(-1, pitch).max(axis=0)
    gaps = runs_of(np.tile(fullest == 0, 2))
    if not gaps:
        return None
    start, stop = max(gaps, key=lambda gap: gap[1] - gap[0])
    first, end = profile.extent
    return Cuts.even(first - (first - (start + stop) // 2) % pitch, pitch, pitch, end)


def _stated(sheet: Picture, profile: _Profile, options: ReadOptions, axis: int) -> Cuts:
    """Cells of the stated size. A margin and a spacing that are not stated are those that hold every figure."""
    assert options.cell is not None
    cell, size, (first, end) = options.cell[axis], profile.size, profile.extent
    if options.margin is not None:
        spacing = options.spacing[axis] if options.spacing else 0
        return Cuts.even(options.margin[axis], cell, max(cell + spacing, 1), max(end, size - cell + 1))
    plain = Cuts.even(0, cell, cell, size)
    divides = size % cell == 0 and options.spacing is None
    if divides and profile.severed[::cell].max() <= _CROSSING * profile.usual:
        return plain
    found = []
    for spacing in [options.spacing[axis]] if options.spacing else range(_WIDEST_SPACING + 1):
        pitch = max(cell + spacing, 1)
        count = max(-(-(end - first - cell) // pitch), 0) + 1
        spare = size - count * pitch + spacing
        lowest = max(end - count * pitch + spacing, 0)
        for rank, margin in enumerate((spare // 2, 0, spacing, spare, *range(lowest, min(first, lowest + pitch) + 1))):
            cuts = Cuts.even(margin, cell, pitch, end)
            is_clean = profile.severed.take(cuts.starts, mode="clip").max() <= _CROSSING * profile.usual
            if margin >= 0 and is_clean and profile.bands(cuts).sum() == profile.masses.sum():
                found.append((round(profile.misfit(cuts), 6), rank, spacing, cuts))
                break
    if found:
        return min(found)[3]
    if divides:  # The figures touch.
        return plain
    raise ReconError(
        f"{sheet.source}: {sheet.size[0]} x {sheet.size[1]} px does not divide into cells of {options.cell[0]} x "
        f"{options.cell[1]} that hold its figures; check --cell, or say where they lie with --margin and --spacing"
    )


def _between_gaps(profile: _Profile) -> Cuts:
    """Bands set apart by empty lines, for a sheet with uneven spacing."""
    edges = np.array(runs_of(profile.masses > 0))
    weights, widths = np.array([profile.masses[start:stop].sum() for start, stop in edges]), edges[:, 1] - edges[:, 0]
    if len(edges) < _FEW or widths.min() < _SMALLEST_CELL or not _are_alike(weights, widths, is_strip=True):
        return Cuts((0,), (profile.size,))
    return Cuts(tuple(edges[:, 0].tolist()), tuple(widths.tolist()))


def _are_alike(weights: Array, widths: Array, *, is_strip: bool) -> bool:
    """Whether bands could each hold a figure. Two or three must be much alike, or they are the pieces of one."""
    least = _ALIKE_IF_FEW if len(weights) < _FEW else _ALIKE
    lightest = least if is_strip else _ALIKE  # A longer clip may have frames that the others lack.
    return bool(
        len(weights) > 1 and weights.min() >= lightest * np.median(weights) and widths.min() >= least * widths.max()
    )
