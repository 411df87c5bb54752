"""The job that finds one template, and its pose in every frame. Each is improved from the other in turn."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import NamedTuple

import numpy as np

from recon.base.arrays import Array
from recon.base.digests import fingerprint
from recon.base.errors import ReconError, suggest
from recon.figure.light import Light
from recon.finish.rig.skeletons import FOUND
from recon.fit.frames import STAGES, Stage
from recon.motion.emerging import emerged
from recon.motion.fitting import Footage, fitted_poses, fitted_template
from recon.motion.following import Visit, follow
from recon.motion.judging import (
    LEAST_EXPLAINED,
    LEAST_NEAR,
    WELL_EXPLAINED,
    repainted_share,
    shares_explained,
)
from recon.motion.keyframes import Keyframes
from recon.motion.pins import Pin
from recon.motion.refitting import rebound, refitted, voted
from recon.motion.search import Found
from recon.motion.template import Template
from recon.motion.timeline import REST, Timeline
from recon.motion.walks import as_walker, walked
from recon.settings.values import ONCE
from recon.tasks.task import Steps, Task, required, result_of

_FRAMES_A_TASK = 6
_MOST_LOST, _MOST_ROUGH = 0.35, 0.6  # of the frames of one figure: that no pose explains, and that none explains well
_FEW_FRAMES = 6  # A found skeleton that is refitted to fewer can be made to explain almost anything.
_LONGEST_WALK = 16  # frames
_TIPS = 0.01  # of a lying body, that may lie deeper: a horn goes into the ground, and does not lift its head
_MOST_REPAINTED = 0.3  # of its surface, that has another colour in a usual frame


class NoOneFigureError(Exception):
    """The frames are no poses of one figure. The message says how that shows."""


class Judged(NamedTuple):
    """Frames, by their numbers."""

    lost: list[int]  # that no pose explains
    rough: list[int]  # of which their poses leave much out
    failing: list[int]  # whose poses explain them, and will yet fail a check


@dataclass(eq=False)
class Tracker:
    """`key` stands for all that was given, so that no task need be keyed by its large arguments."""

    timeline: Timeline
    key: str
    template: Template
    found: dict[int, Found]
    fit: tuple[Light, str] | None
    unexplained: Sequence[int] = ()  # the frames that no pose explains
    rough: Sequence[int] = ()  # and those of which one leaves much out
    shares: Sequence[list[float]] = ()  # how well each is explained, in each of its views
    walking: frozenset[int] = frozenset()  # the frames of drawn walks
    emerging: frozenset[int] = frozenset()  # the unexplained ones in which the ground cuts the body
    missed_at_first: int = 0  # how many were unexplained or rough before the template was refitted to them
    is_finished: bool = False
    pins: Mapping[int, Sequence[Pin]] = field(default_factory=dict)  # by frame

    @classmethod
    def started(cls, timeline: Timeline, kind: str | None, key: str, fit: tuple[Light, str] | None) -> Steps["Tracker"]:
        """`kind` is the type that the user stated, if any. `fit` is a light and a quality, if it is to be fitted."""
        template = yield from result_of(Task(Template.of, (timeline.scans[REST], kind), key))
        tracker = cls(timeline, key, template, {REST: Found(template.rest, 0.0)}, fit)
        tracker.find_walks()
        yield from tracker.pose("first", timeline.first_visits())
        yield from tracker.judge("first")
        tracker.walking -= {*tracker.unexplained}
        tracker.missed_at_first = len(tracker.unexplained) + len(tracker.rough)
        yield from tracker.refit("first", refitted if fit else voted)
        yield from tracker.pose("second", in_tasks(timeline.second_visits(tracker.found)))
        yield from tracker.judge("second")
        return tracker

    def find_walks(self) -> None:
        """A drawn person's walks are posed once and for all."""
        scans, skeleton = self.timeline.scans, self.template.skeleton
        if not scans[REST].is_drawn or skeleton.kind != "humanoid" or scans[REST].body is not None:
            return
        for run in self.timeline.runs:
            if run.loop != ONCE and len(run.frames) <= _LONGEST_WALK:
                steps = [scans[frame].observations for frame in run.frames]
                rest_step = run.frames.index(REST) if REST in run.frames else None
                poses = walked(skeleton, scans[REST].observations, steps, rest_step)
                walk = {
                    frame: Found(pose, 0.0) for frame, pose in zip(run.frames, poses, strict=False) if frame != REST
                }
                self.found, self.walking = self.found | walk, self.walking | set(walk)
        if self.walking:
            self.template = as_walker(self.template)

    def refuse_other_figures(self) -> Steps[None]:
        """Fire and smoke change their shape or their colours in ways that no bones can."""
        count = max(len(self.found) - 1, 1)
        missed = len(self.unexplained) + len(self.rough)
        if self.template.skeleton.kind == FOUND and count < _FEW_FRAMES:
            missed = max(missed, self.missed_at_first)
        if len(self.unexplained) > _MOST_LOST * count or missed > _MOST_ROUGH * count:
            raise NoOneFigureError("its shape changes in ways that no skeleton explains")
        keyframes = self.timeline.keyframes(self.found, self.unexplained)
        share = yield from result_of(Task(repainted_share, (self.template, keyframes), self.key))
        if share > _MOST_REPAINTED:
            raise NoOneFigureError("its colours change from frame to frame")

    def finish(self) -> Steps[None]:
        """Fit the template and its poses to the pixels, if it is to be; else only settle the poses."""
        if self.fit is None:
            yield from self.refit("third", voted)
            yield from self.settle("third", self.timeline.last_visits())
            yield from self.refit("last", refitted)
        for stage in STAGES[self.fit[1]] if self.fit else ():
            yield from self.refit(stage, rebound)
            yield from self.fit_figure(stage)
        yield from self.settle("last", self.timeline.last_visits())
        yield from self.judge("last")
        self.is_finished = True
        if self.timeline.scans[REST].body is None:
            yield from self.pose_emerging()

    def pose_emerging(self) -> Steps[None]:
        """Those of the frames that no pose explains in which the body is partly under the ground."""
        runs, ground = self.timeline.sunken_runs(self.unexplained), self.timeline.summaries[REST].floor
        scans = [[self.timeline.scans[frame] for frame in run] for _, run in runs]
        starts = [[self.found[frame].pose for frame in before] for before, _ in runs]
        tasks = [
            Task(emerged, (self.template, *own, ground), (self.key, run))
            for *own, run in zip(scans, starts, runs, strict=True)
        ]
        shares = list(self.shares)
        for (_, run), own, poses in zip(runs, scans, map(required, (yield tasks)), strict=True):
            arguments = self.template, np.array(poses), [scan.observations for scan in own], ground
            found = yield from result_of(Task(shares_explained, arguments, (self.key, "emerging", run)))
            self._take(dict(zip(run, poses, strict=True)))
            self.emerging |= set(run)
            for frame, views in zip(run, found, strict=True):
                shares[frame] = views
        self.shares = shares

    def pin(self, source: str, pins: Mapping[int, Sequence[Pin]]) -> Steps[None]:
        """Pose the frames with pinned joints again. It comes last, so that a moved pin leaves the rest in the cache."""
        names = self.template.skeleton.names
        for pin in (pin for own in pins.values() for pin in own if pin.bone not in names):
            known = suggest(pin.bone, names)
            raise ReconError(f"{source}: has no bone '{pin.bone}', which is pinned in {pin.frame}; {known}")
        self.pins, self.key, self.walking = pins, fingerprint(self.key, pins), self.walking - set(pins)
        frames, beside = sorted(set(pins) - {REST}), self.timeline.beside
        starts = {frame: (frame, *beside[frame]) for frame in self.unexplained}
        visits = [Visit(frame, beside[frame], starts.get(frame, ()), pins=pins[frame]) for frame in frames]
        yield from self.pose("pinned", in_tasks(visits))
        shares = dict(zip(frames, (yield from self._shares("pinned", frames)), strict=True))
        self.shares = [shares.get(frame, own) for frame, own in enumerate(self.shares)]
        self.unexplained = [frame for frame in self.unexplained if frame not in pins]

    @property
    def poses(self) -> Array:
        return np.array([self.found[frame].pose for frame in range(len(self.found))])

    @property
    def floors(self) -> list[float]:
        """How deep each frame may lie."""
        if (figure := self.template.fitted) is None:
            floors = [summary.floor for summary in self.timeline.summaries]
        else:
            floors = list(self.timeline.floors)
            for frame in np.flatnonzero(self.timeline.is_down).tolist():
                heights = figure.posed(self.found[frame].pose).vertices[:, 1]
                floors[frame] -= float(np.quantile(heights, _TIPS) - heights.min())
        return [-np.inf if frame in self.emerging else floor for frame, floor in enumerate(floors)]

    @property
    def good_poses(self) -> Array:
        """Those that explain their frames."""
        return np.delete(self.poses, list(self.unexplained), axis=0)

    def pose(self, stage: object, groups: Sequence[Sequence[Visit]]) -> Steps[None]:
        tasks = []
        groups = [[visit for visit in visits if visit.frame not in self.walking] for visits in groups]
        for number, visits in enumerate(filter(None, groups)):
            named = sorted({frame for visit in visits for frame in (visit.frame, *visit.beside, *visit.starts)})
            known = {frame: self.found[frame].pose for frame in named if frame in self.found}
            work = sum(bool(visit.starts) for visit in visits)
            tasks.append(Task(follow, partial(self._to_follow, visits, known), (self.key, stage, number), work))
        results: list[Mapping[int, Found]] = yield tasks
        for result in results:
            self.found |= required(result)

    def _to_follow(self, visits: Sequence[Visit], known: Mapping[int, Array]) -> tuple[object, ...]:
        return self.template, visits, [self.timeline.scans[visit.frame] for visit in visits], known

    def _to_judge(self, frames: Sequence[int]) -> tuple[object, ...]:
        return self.template, self.poses[list(frames)], [self.timeline.scans[frame].observations for frame in frames]

    def refit(self, stage: object, how: Callable[[Template, Keyframes], Template]) -> Steps[None]:
        if self.walking and len(self.walking) + 1 == len(self.found):  # Such poses only repeat what its bones are.
            return
        keyframes = self.timeline.keyframes(self.found, self.unexplained)
        self.template = yield from result_of(Task(how, (self.template, keyframes), (self.key, stage)))

    def fit_figure(self, stage: Stage) -> Steps[None]:
        assert self.fit is not None
        frames = self.timeline.most_varied(self.found, self.unexplained)
        footage = self._footage([Visit(frame, self.timeline.beside[frame]) for frame in frames])
        arguments = self.template, footage, self.fit[0], stage, self.fit[1]
        self.template, poses = yield from result_of(
            Task(fitted_template, arguments, (self.key, stage), len(self.found), is_threaded=True)
        )
        self._take(poses)

    def settle(self, stage: object, visits: Sequence[Visit], rate: float = 1.0) -> Steps[None]:
        """Improve poses where they are: by their pixels, if the template was fitted."""
        if self.fit is None:
            yield from self.pose(stage, in_tasks(visits))
            return
        tasks = [
            Task(fitted_poses, partial(self._to_settle, some, rate), (self.key, stage, number))
            for number, some in enumerate(in_tasks(visits))
        ]
        for poses in (yield tasks):
            self._take(required(poses))

    def _to_settle(self, visits: Sequence[Visit], rate: float) -> tuple[object, ...]:
        assert self.fit is not None
        return self.template, self._footage(visits), self.timeline.scans[REST].observations, rate, self.fit[1]

    def _footage(self, visits: Sequence[Visit]) -> Footage:
        known = {frame: self.found[frame].pose for visit in visits for frame in (visit.frame, *visit.beside)}
        scans = [self.timeline.scans[visit.frame] for visit in visits]
        return Footage(visits, scans, [self.timeline.floors[visit.frame] for visit in visits], known)

    def _take(self, poses: Mapping[int, Array]) -> None:
        self.found |= {frame: replace(self.found[frame], pose=pose) for frame, pose in poses.items()}

    def _shares(self, stage: str, frames: Sequence[int]) -> Steps[list[list[float]]]:
        """How well each of these frames is explained, in each of its views."""
        parts = [frames[start : start + 2 * _FRAMES_A_TASK] for start in range(0, len(frames), 2 * _FRAMES_A_TASK)]
        results = yield [
            Task(shares_explained, partial(self._to_judge, some), (self.key, stage, some)) for some in parts
        ]
        return [shares for result in results for shares in required(result)]

    def judge(self, stage: str) -> Steps[None]:
        self.shares = yield from self._shares(stage, list(range(len(self.found))))
        self.unexplained, self.rough, _ = self.judged_with({}, ())

    def judged_with(self, better: Mapping[int, list[float]], torn: Sequence[int]) -> Judged:
        """The poses, given that some have `better` shares in the end, and that those of some frames tear the mesh."""
        shares = [better.get(frame, own) for frame, own in enumerate(self.shares)]
        # Views that disagree leave some of every frame unexplained, so the frame at rest sets the measure.
        at_rest = max(float(np.mean(shares[REST])), 1e-9)
        matched = np.array([np.mean(own) for own in shares]) / at_rest
        is_failing = np.array([min(own) for own in shares]) < LEAST_NEAR[self.timeline.scans[REST].is_drawn]
        is_failing[list(torn)] = True
        is_lost = (matched < LEAST_EXPLAINED) | (self.timeline.is_small & (matched < WELL_EXPLAINED))
        is_lost[self.timeline.small_ends] = True
        if self.is_finished:  # What a finished pose misses from every side is no pose of this body.
            is_lost |= is_failing & (np.array([np.mean(own) for own in self.shares]) < WELL_EXPLAINED * at_rest)
        is_lost[sorted(self.emerging)] = is_failing[sorted(self.emerging)]
        is_lost[[REST, *self.pins]] = is_failing[[REST, *self.pins]] = False  # Those are wanted.
        masks = is_lost, (matched < WELL_EXPLAINED) & ~is_lost, is_failing & ~is_lost
        return Judged(*(np.flatnonzero(mask).tolist() for mask in masks))


def in_tasks(visits: Sequence[Visit]) -> list[Sequence[Visit]]:
    return [visits[start : start + _FRAMES_A_TASK] for start in range(0, len(visits), _FRAMES_A_TASK)]
