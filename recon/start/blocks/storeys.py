"""A building's storeys and its roof. Its outlines give them roughly, and its patterns give the depth of each wall."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from recon.geometry.mesh import Mesh
from recon.observe.observation import Observation
from recon.start.blocks.assembly import LEVEL, LOWER, OUTWARD, UPPER, Assembly, box
from recon.start.blocks.descent import Descent
from recon.start.blocks.misfit import Misfit

_COARSE = 2  # times smaller, the pictures in which the starts are tried
_ROUGH, _SCAN, _FINE = (4, 1.5, 0.5), (4, 3, 2, 1), (1, 0.4)  # px, by which a side is moved on trial
_EAVES, _SLAB = 0.6, 2.0  # of the height, where a roof is first put; and px
_WORTH = 0.012  # of the outlines' pixels, that a roof, one more storey or a taper must gain
_MOST_STOREYS, _LOWEST = 4, 6.0  # px


def storeys_in(observations: Sequence[Observation], likeness: Mesh) -> Assembly:
    """`likeness` is a solid of about its size."""
    misfit = Misfit.of([seen.reduced(_COARSE) for seen in observations])
    worth, tried = _WORTH * misfit.bodies.sum(), []
    for start in _starts(likeness.at(likeness.vertices / _COARSE)):
        tried.append(descent := Descent(misfit, start))
        for _ in range(3):
            improve_storeys(descent, _ROUGH, with_patterns=False)
    descent = min(tried, key=lambda own: own.cost(with_patterns=False) + worth * own.assembly.storeys)
    while descent.assembly.storeys < _MOST_STOREYS:
        best = min(_elaborated(descent), key=lambda own: own.cost(with_patterns=False))
        if best.cost(with_patterns=False) > descent.cost(with_patterns=False) - worth:
            break
        descent = best
    found = descent.assembly
    return replace(found, blocks=_COARSE * found.blocks, slab=_COARSE * found.slab)


def improve_storeys(descent: Descent, steps: Sequence[float], *, with_patterns: bool = True) -> None:
    for number, block in enumerate(descent.assembly.blocks[: descent.assembly.storeys]):
        is_tapered = not np.allclose(block[LOWER, :LEVEL], block[UPPER, :LEVEL])
        descent.improve(number, steps, may_taper=is_tapered, with_patterns=with_patterns)


def settle_storeys(descent: Descent) -> None:
    for steps in (_SCAN, _FINE):
        improve_storeys(descent, steps)


def _starts(likeness: Mesh) -> Iterator[Assembly]:
    """A box; and walls under a roof whose ridge runs along X or Z, or is a point."""
    points = likeness.scattered(2000)
    height = float(points[:, 1].max())
    low, high = np.percentile(points[points[:, 1] < _EAVES * height], (3, 97), axis=0)
    low[1], high[1] = 0, height
    whole = box(low, high)
    yield Assembly(whole[None], 1)
    for is_sloped in ((1, 1, 0, 0), (0, 0, 1, 1), (1, 1, 1, 1)):
        walls, roof = whole.copy(), whole.copy()
        walls[UPPER, LEVEL] = roof[LOWER, LEVEL] = _EAVES * height
        roof[UPPER, :LEVEL] -= OUTWARD * is_sloped * ((high - low)[::2].repeat(2) / 2 - 0.1)
        yield Assembly(np.array([walls, roof]), 2, _SLAB / _COARSE)


def _elaborated(descent: Descent) -> Iterator[Descent]:
    """With one of its walled storeys tapered, or parted in two."""
    now = descent.assembly
    for number, block in enumerate(now.blocks[: now.storeys - bool(now.slab)]):
        trial = Descent(descent.misfit, now)
        trial.improve(number, _ROUGH, may_taper=True, with_patterns=False)
        trials = [trial]
        for share in (0.25, 0.7) if np.ptp(block[:, LEVEL]) > _LOWEST else ():
            between = block[LOWER] + share * (block[UPPER] - block[LOWER])
            halves = [(block[LOWER], between), (between, block[UPPER])]
            blocks = np.concatenate([now.blocks[:number], halves, now.blocks[number + 1 :]])
            trials.append(Descent(descent.misfit, replace(now, blocks=blocks, storeys=now.storeys + 1)))
        for trial in trials:
            for _ in range(2):
                improve_storeys(trial, _ROUGH, with_patterns=False)
            yield trial
