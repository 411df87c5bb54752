"""A character's distinct frames: which follow each other, which look alike, and which get a say in the rest shape."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import takewhile

import numpy as np

from recon.base.arrays import Array, length
from recon.motion.following import Visit
from recon.motion.keyframes import Keyframes
from recon.motion.scan import Scan
from recon.motion.search import Found
from recon.settings.values import LOOP

REST = 0  # the frame at rest, whose pose is the template's own
_LANDMARKS = 60  # points, by whose distances from a frame's surface it is compared with others
_SKETCH = 300  # points of a frame that stand for its surface there
_ALIKE = 2  # frames of any clip from which a search also starts
_MOST_KEYFRAMES = 28
_DOWN, _FREE_DEPTH = 0.9, 4.0  # of its height at rest, under which a body may be lying; and the px that it may sink
_SMALL = (0.55, 0.8)  # of the volume and the outlines at rest
_SUNKEN, _ON_THE_GROUND = 0.8, 2.0  # of its volume at rest, under which the ground may cut it; and px above that
_POOR, _LOST = 1.3, 3.0  # times the median misfit: from which a frame is searched harder, and has no say


@dataclass(frozen=True, eq=False)
class Run:
    """A clip as frame numbers, without those that cannot be posed."""

    frames: tuple[int, ...]
    loop: str  # as a clip has it


@dataclass(frozen=True, eq=False)
class Summary:
    """The little of a scan that is wanted often."""

    sketch: Array  # points on its surface, from their middle
    volume: float
    area: float  # of its outlines
    floor: float  # the ground, or how far under it the outlines need it
    bottom: float
    top: float

    @classmethod
    def of(cls, scan: Scan) -> "Summary":
        places = scan.cloud.places
        return cls(
            places[:_SKETCH] - places.mean(axis=0),
            scan.volume,
            sum(float(seen.coverage.sum()) for seen in scan.observations),
            scan.field.floor,
            float(places[:, 1].min()),
            float(places[:, 1].max()),
        )


@dataclass(frozen=True, eq=False)
class Timeline:
    scans: Sequence[Scan]  # They may be on a shelf, so fetch each only when it is wanted.
    runs: Sequence[Run]

    @cached_property
    def summaries(self) -> list[Summary]:
        return [Summary.of(scan) for scan in self.scans]

    @cached_property
    def beside(self) -> list[tuple[int, ...]]:
        """Each frame's neighbours in the first run that has it."""
        found: dict[int, tuple[int, ...]] = {}
        for run in self.runs:
            ends = (run.frames[-1:], run.frames[:1]) if run.loop == LOOP else ((), ())
            for place, frame in enumerate(run.frames):
                before, after = run.frames[:place][-1:] or ends[0], run.frames[place + 1 :][:1] or ends[1]
                found.setdefault(frame, tuple(other for other in (*before, *after) if other != frame))
        return [found.get(frame, ()) for frame in range(len(self.scans))]

    @cached_property
    def looks(self) -> Array:
        """(frames, landmarks): frames that look alike have like rows."""
        clouds = [summary.sketch for summary in self.summaries]
        landmarks = np.array(
            [clouds[mark * len(clouds) // _LANDMARKS].take(mark, 0, mode="wrap") for mark in range(_LANDMARKS)]
        )
        return np.array([length(cloud - landmarks[:, None]).min(axis=1) for cloud in clouds])

    @cached_property
    def is_down(self) -> list[bool]:
        """For each frame, whether the body may be lying."""
        rest = self.summaries[REST]
        return [own.floor < rest.floor - 1 or own.top < _DOWN * rest.top for own in self.summaries]

    @cached_property
    def floors(self) -> list[float]:
        """How deep each frame may lie by its pixels. Outlines from above leave that open for a body that is down."""
        return [own.floor - _FREE_DEPTH * down for own, down in zip(self.summaries, self.is_down, strict=True)]

    @cached_property
    def is_small(self) -> Array:
        """For each frame. A body that is curled up is small, and so is one that has half sunk or burst."""
        sizes = np.array([(summary.volume, summary.area) for summary in self.summaries])
        is_small: Array = (sizes < np.multiply(_SMALL, sizes[REST])).all(axis=1)
        return is_small

    @cached_property
    def small_ends(self) -> list[int]:
        """The small frames with which a clip starts or ends. A pose could match those only by crumpling the body up."""
        ends = (frames for run in self.runs for frames in (run.frames, run.frames[::-1]))
        return [frame for frames in ends for frame in takewhile(self.is_small.__getitem__, frames)]

    def unlikeness(self, frame: int) -> Array:
        return length(self.looks - self.looks[frame])

    def first_visits(self) -> list[list[Visit]]:
        """For each run, its new frames, outward from the one that is most like the frame at rest."""
        taken, found = {REST}, []
        for run in self.runs:
            first = int(self.unlikeness(REST)[list(run.frames)].argmin())
            order = [(place, place - 1) for place in range(first + 1, len(run.frames))]
            order += [(place, place + 1) for place in range(first - 1, -1, -1)]
            visits = []
            for place, previous in [(first, first), *order]:
                frame, before = run.frames[place], run.frames[previous]
                if frame not in taken:
                    taken.add(frame)
                    visits.append(Visit(frame, (before,), (before, REST), may_tumble=True))
            found.append(visits)
        return [visits for visits in found if visits]

    def second_visits(self, found: Mapping[int, Found]) -> list[Visit]:
        """Every frame, to be searched from its own pose, its neighbours' and those of the frames most like it."""
        poor, visits = self._misfits(found) > _POOR, []
        for frame in range(len(self.scans) - 1, REST, -1):
            own = (frame, *self.beside[frame])
            alike = [
                other
                for other in np.argsort(self.unlikeness(frame), kind="stable")[: _ALIKE + 3].tolist()
                if other not in own
            ]
            visits.append(Visit(frame, self.beside[frame], (*own, *alike[:_ALIKE]), bool(poor[frame])))
        return visits

    def last_visits(self, planted: Mapping[int, Mapping[int, Array]] | None = None) -> list[Visit]:
        """Every frame, to be improved where it is."""
        frames = range(REST + 1, len(self.scans))
        return [Visit(frame, self.beside[frame], planted=(planted or {}).get(frame)) for frame in frames]

    def sunken_runs(self, unexplained: Sequence[int]) -> list[tuple[list[int], list[int]]]:
        """Where a clip starts or ends with `unexplained` frames that are small, and on the ground.

        For each: the posed frames that come next to them, and those frames, both from the nearest.
        """
        rest, found = self.summaries[REST], []
        left = {frame for frame in unexplained if self.summaries[frame].volume < _SUNKEN * rest.volume}
        left = {frame for frame in left if self.summaries[frame].bottom < rest.floor + _ON_THE_GROUND}
        for frames in (own for run in self.runs for own in (run.frames, run.frames[::-1])):
            sunken = list(takewhile(left.__contains__, frames))
            if sunken and (before := [frame for frame in frames[len(sunken) :] if frame not in unexplained][:2]):
                found.append((before, list(dict.fromkeys(sunken[::-1]))))
                left -= set(sunken)
        return found

    def keyframes(self, found: Mapping[int, Found], unexplained: Sequence[int]) -> Keyframes:
        """The frame at rest, and the well-posed frames that differ most from it and from each other."""
        chosen = self.most_varied(found, unexplained)
        return Keyframes([self.scans[frame] for frame in chosen], np.array([found[frame].pose for frame in chosen]))

    def most_varied(self, found: Mapping[int, Found], unexplained: Sequence[int]) -> list[int]:
        """Frames of one shape may differ in their colours, so they come last but are not left out."""
        gaps, chosen = self.unlikeness(REST), [REST]
        gaps[self._misfits(found) > _LOST] = gaps[[REST, *unexplained]] = -1
        while len(chosen) < _MOST_KEYFRAMES and gaps.max() >= 0:
            chosen.append(int(gaps.argmax()))
            gaps = np.minimum(gaps, self.unlikeness(chosen[-1]))
            gaps[chosen[-1]] = -1
        return chosen

    def _misfits(self, found: Mapping[int, Found]) -> Array:
        """Each frame's, as a multiple of the median."""
        misfits = np.array([found[frame].cost for frame in range(len(self.scans))])
        shares: Array = misfits / (float(np.median(misfits[misfits > 0])) if misfits.any() else 1.0)
        return shares
