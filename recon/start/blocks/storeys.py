"""A building's storeys and its roof. Its outlines give them roughly, and its patterns give the depth of each wall."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

import numpy as np

from recon.base.arrays import Array
from recon.observe.observation import Observation
from recon.start.blocks.assembly import LEVEL, LOWER, OUTWARD, UPPER, Assembly, box
from recon.start.blocks.descent import Descent, moves_of, moves_of_all
from recon.start.blocks.misfit import Misfit

_COARSE = 2  # times smaller, the pictures in which the starts are tried
_ROUGH, _SCAN, _FINE = (4, 1.5, 0.5), (4, 3, 2, 1), (1, 0.35)  # px, by which a side is moved on trial
_EAVES, _SLAB = 0.6, 2.0  # of the height, where a roof is first put; and px
_RIDGE = 0.4  # px wide
_WORTH = 0.012  # of the outlines' pixels, that a roof, one more storey or a taper must gain
_MOST_STOREYS, _LOWEST = 4, 6.0  # and the px, in those pictures, under which one is not parted
_HOPELESS = 0.15  # of the outlines, unmatched


def roofed(observations: Sequence[Observation], likeness: Array) -> Iterator[Assembly]:
    """Walls under each kind of roof. `likeness` are points on a solid of about its size."""
    misfit = Misfit.of(observations)
    for rough in _roughly_fitted(observations, [own for own in _starts(likeness) if own.slab]):
        if rough.misfit.unmatched(rough.depths) < _HOPELESS:
            descent = Descent(misfit, rough.assembly.scaled(_COARSE))
            _match_outlines(descent, _FINE, 2)
            yield descent.assembly


def storeys_in(observations: Sequence[Observation], likeness: Array) -> Assembly:
    """The best of those, with more storeys and tapers while they pay."""
    tried = _roughly_fitted(observations, _starts(likeness))
    worth = _WORTH * tried[0].misfit.bodies.sum()
    descent = min(tried, key=lambda own: own.cost(with_patterns=False) + worth * own.assembly.storeys)
    while descent.assembly.storeys < _MOST_STOREYS:
        best = min(_elaborated(descent), key=lambda own: own.cost(with_patterns=False))
        if best.cost(with_patterns=False) > descent.cost(with_patterns=False) - worth:
            break
        descent = best
    return descent.assembly.scaled(_COARSE)


def match_patterns(descent: Descent) -> None:
    for steps in (_SCAN, _FINE):
        descent.improve(_storey_moves(descent.assembly, is_centred=False), steps)


def _match_outlines(descent: Descent, steps: Sequence[float], rounds: int) -> None:
    """The storeys stay on one axis, since outlines alone leave much of each open."""
    for _ in range(rounds):
        moves = *moves_of_all(descent.assembly), *_storey_moves(descent.assembly, is_centred=True)
        descent.improve(moves, steps, with_patterns=False)


def _storey_moves(assembly: Assembly, *, is_centred: bool) -> Iterator[Array]:
    for number, block in enumerate(assembly.blocks[: assembly.storeys]):
        is_tapered = not np.allclose(block[LOWER, :LEVEL], block[UPPER, :LEVEL])
        yield from moves_of(assembly, number, may_taper=is_tapered, is_centred=is_centred)


def _roughly_fitted(observations: Sequence[Observation], starts: Iterable[Assembly]) -> list[Descent]:
    misfit = Misfit.of([seen.reduced(_COARSE) for seen in observations])
    tried = [Descent(misfit, start.scaled(1 / _COARSE)) for start in starts]
    for descent in tried:
        _match_outlines(descent, _ROUGH, 3)
    return tried


def _starts(points: Array) -> Iterator[Assembly]:
    """A box; and walls under a roof whose ridge runs along X or Z, or is a point."""
    height = float(points[:, 1].max())
    low, high = np.percentile(points[points[:, 1] < _EAVES * height], (3, 97), axis=0)
    low[1], high[1] = 0, height
    whole = box(low, high)
    yield Assembly(whole[None], 1)
    for is_sloped in ((1, 1, 0, 0), (0, 0, 1, 1), (1, 1, 1, 1)):
        walls, roof = whole.copy(), whole.copy()
        walls[UPPER, LEVEL] = roof[LOWER, LEVEL] = _EAVES * height
        roof[UPPER, :LEVEL] -= OUTWARD * is_sloped * ((high - low)[::2].repeat(2) / 2 - _RIDGE / 2)
        roof[LOWER, :LEVEL] += OUTWARD * _SLAB
        roof[UPPER, :LEVEL] += OUTWARD * _SLAB * np.logical_not(is_sloped)
        yield Assembly(np.array([walls, roof]), 2, _SLAB)


def _elaborated(descent: Descent) -> Iterator[Descent]:
    """With one of its walled storeys tapered, or parted in two."""
    now = descent.assembly
    for number, block in enumerate(now.blocks[: now.storeys - bool(now.slab)]):
        trials = [Descent(descent.misfit, now)]
        trials[0].improve(moves_of(now, number, may_taper=True, is_centred=True), _ROUGH, with_patterns=False)
        for share in (0.25, 0.7) if np.ptp(block[:, LEVEL]) > _LOWEST else ():
            between = block[LOWER] + share * (block[UPPER] - block[LOWER])
            halves = [(block[LOWER], between), (between, block[UPPER])]
            blocks = np.concatenate([now.blocks[:number], halves, now.blocks[number + 1 :]])
            trials.append(Descent(descent.misfit, replace(now, blocks=blocks, storeys=now.storeys + 1)))
        for trial in trials:
            _match_outlines(trial, _ROUGH, 2)
            yield trial
