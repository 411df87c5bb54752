"""The columns of a new sheet: which moment of which clip each one shows, and for how long."""

from dataclasses import dataclass

import numpy as np

from recon.asset.asset import Asset
from recon.asset.sheet import Run
from recon.base.errors import ReconError
from recon.checking.animation import Moment
from recon.figure.clip import USUAL_FPS, Clip
from recon.settings.values import BACK_AND_FORTH, LOOP

_JUST_AFTER = 1e-4  # of a step, so that a stepped key has surely been passed
_FEWEST_INVENTED = 4  # frames


@dataclass(frozen=True)
class Column:
    moment: Moment
    near: tuple[tuple[str, int, float], ...]  # the source's frames that it lies between, each by clip, with its share
    is_invented: bool = False

    @property
    def source(self) -> tuple[str, int] | None:
        """The source's frame that it is, if it is one."""
        return self.near[0][:2] if len(self.near) == 1 and not self.is_invented else None


def columns_of(asset: Asset, between: int, fps: float | None) -> tuple[list[Column], list[Run]]:
    """With `between` more frames between each two."""
    at_rest = ((asset.placing.clip, asset.placing.frame, 1.0),)
    if between and not any(clip.keys for clip in asset.clips):
        raise ReconError(
            f"{asset.source}: has no bones that move, so nothing lies between its frames; "
            "pass --animation skinned, or drop --in-between"
        )
    columns, runs = list[Column](), list[Run]()
    for clip in asset.clips:
        own, seconds = (
            _played(clip, between) if clip.frames else _invented(clip, at_rest, (fps or USUAL_FPS) * (between + 1))
        )
        runs.append(Run(clip.name, clip.loop, len(columns), tuple(round(own, 6) for own in seconds)))
        columns += own
    return (
        (columns, runs) if columns else ([Column(None, at_rest)], [Run(asset.placing.clip, LOOP, 0, (1 / USUAL_FPS,))])
    )


def _played(clip: Clip, between: int) -> tuple[list[Column], list[float]]:
    """One that goes back and forth is drawn going forth. A last frame that leads nowhere keeps all of its time."""
    steps = len(set(clip.frames)) if clip.loop == BACK_AND_FORTH else len(clip.frames)
    columns, seconds = [], []
    for step in range(steps):
        start, end = clip.times[step : step + 2].tolist()
        parts = between + 1 if step + 1 < steps or (clip.loop == LOOP and steps > 1) else 1
        for share in (np.arange(parts) / parts).tolist():
            near = ((clip.name, clip.frames[step], 1 - share), (clip.name, clip.frames[(step + 1) % steps], share))
            columns.append(
                Column((clip.name, start + max(share, _JUST_AFTER) * (end - start)), near[: 1 + (share > 0)])
            )
            seconds.append((end - start) / parts)
    return columns, seconds


def _invented(clip: Clip, near: tuple[tuple[str, int, float], ...], fps: float) -> tuple[list[Column], list[float]]:
    count = max(round(clip.times[-1] * fps), _FEWEST_INVENTED)
    step = float(clip.times[-1]) / count
    return [Column((clip.name, step * frame), near, is_invented=True) for frame in range(count)], [step] * count
