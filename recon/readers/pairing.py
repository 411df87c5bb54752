"""From each direction's run of pictures to frames that show one moment from every side."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

import numpy as np

from recon.sprites.clips import Cel

_SAME_TIME = 0.006  # s: over half the step of a GIF's times


def by_place(runs: Mapping[str, Sequence[Cel]]) -> tuple[dict[str, Cel], ...]:
    """A run that is shorter than the longest is spread over it, and takes its times."""
    longest = max(runs.values(), key=len)
    return tuple(
        {
            name: _lasting(run[(2 * step + 1) * len(run) // (2 * len(longest))], cel.picture.seconds)
            if len(run) < len(longest)
            else run[step]
            for name, run in runs.items()
        }
        for step, cel in enumerate(longest)
    )


def by_time(runs: Mapping[str, Sequence[Cel]]) -> tuple[dict[str, Cel], ...]:
    """For animated pictures, whose encoders merge equal frames. A frame ends wherever any direction changes."""
    ends = {name: np.cumsum([cel.picture.seconds or np.nan for cel in run]) for name, run in runs.items()}
    timed = [own for own in ends.values() if len(own) > 1]  # A run of equal frames is saved as a still, with no time.
    if not timed or not np.ptp([own[-1] for own in timed]) <= _SAME_TIME:
        return by_place(runs)
    changes = np.sort(np.concatenate([[0], *timed]))
    changes = changes[np.diff(changes, prepend=-np.inf) > _SAME_TIME]
    if len(changes) < 2:
        return by_place(runs)
    return tuple(
        {
            name: _lasting(run[min(int(np.searchsorted(ends[name], start + seconds / 2)), len(run) - 1)], seconds)
            for name, run in runs.items()
        }
        for start, seconds in zip(changes.tolist(), np.diff(changes).round(6).tolist(), strict=False)
    )


def _lasting(cel: Cel, seconds: float | None) -> Cel:
    return cel if cel.picture.seconds == seconds else replace(cel, picture=replace(cel.picture, seconds=seconds))
