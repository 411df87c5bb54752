"""A character's cameras: what was stated is kept, and the rest is found."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

import numpy as np

from recon.base.findings import Finding, Notice
from recon.geometry.camera import Camera
from recon.geometry.compass import direction_at, mirrored, turn_of
from recon.observe.casting import Casting
from recon.observe.view import View
from recon.settings.groups import CameraOptions
from recon.settings.options import DEFAULT, ESTIMATED
from recon.sprites.clips import Hints
from recon.start.calibration.disagreement import Disagreement
from recon.start.calibration.ground_row import ground_shift
from recon.start.calibration.hexagon import spaced
from recon.start.calibration.jumping import projection_of, risen
from recon.start.calibration.problem import Mattes, Problem, align, middles_of
from recon.start.calibration.search import is_clearly_better

_MIRROR_WEIGHT = 0.3  # of a real view's, for a mirrored one that contradicts them
_WITHOUT_MIRRORS = 0.3  # the share by which leaving mirrored views out must lower the cost
_DRAWN = 1.25  # times the cost of views that agree: above it, each frame is lined up by itself
_FRAME_STEP = 0.5  # px, to which that is done


@dataclass(frozen=True, eq=False)
class Cameras:
    """By the direction that the reader gave each view."""

    by_view: Mapping[str, Camera]
    findings: Mapping[str, Finding] = field(default_factory=dict)
    causes: tuple[Notice, ...] = ()  # other values that fit far better than those in force
    cropped: bool = False
    is_drawn: bool = False  # No cameras make the views agree, so each frame is best lined up by itself.
    projection: Casting | None = None  # of the shadow, if the frames were cropped and it is cast

    def views(self, frame: Mattes, *, is_idle: bool) -> list[View]:
        """The frame's views, clockwise from S. Frames that were cropped apart are lined up afresh."""
        everything, usual = frame, next(iter(self.by_view.values()))
        twins = [name for name, matte in frame.items() if matte.picture.mirrored and mirrored(name) in frame]
        frame = {
            name: frame[name]
            for name in (*self.by_view, *frame)
            if name in frame and (name in self.by_view or name not in twins)
        }
        cameras = [self.by_view.get(name) or replace(usual, turn=turn_of(name)) for name in frame]
        is_adrift = self.cropped and not is_idle
        if is_adrift or self.is_drawn:
            measure = Disagreement([frame], [camera.turn for camera in cameras])
            start = middles_of(measure) if is_adrift else np.array([camera.pivot for camera in cameras])
            pivots = align(measure, cameras[0].elevation, start, is_rough=True, finest=_FRAME_STEP).pivots
            cameras = [replace(camera, pivot=tuple(pivot)) for camera, pivot in zip(cameras, pivots, strict=True)]
            cameras = _stood(cameras, frame)[0] if is_adrift else cameras
        views = [
            View(direction_at(camera.turn), camera, matte)
            for camera, matte in zip(cameras, frame.values(), strict=True)
        ]
        if is_adrift and self.projection is not None:
            views = risen(views, self.projection)
            cameras = [view.camera for view in views]
        for name, matte in everything.items():
            if name not in frame:
                twin = cameras[list(frame).index(mirrored(name))]
                camera = Camera(
                    -twin.turn % 360, twin.elevation, (matte.picture.size[0] - twin.pivot[0], twin.pivot[1])
                )
                views.append(View(direction_at(camera.turn), camera, matte, _MIRROR_WEIGHT))
        return sorted(views, key=lambda view: view.camera.turn)


def needs_every_frame(options: CameraOptions, hints: Hints) -> bool:
    """Whether there is anything to find. If not, one frame is enough to test what was stated."""
    is_told = options.pivot is not None and options.origin("elevation") != DEFAULT and not hints.may_be_hexagon
    return not is_told and not hints.cropped


def calibrate(source: str, frames: Sequence[Mattes], options: CameraOptions, hints: Hints) -> Cameras:
    """A camera for each view, and how each value was found. `frames` are the idle clip's, its first one first.

    Pivots are in the canvas's px, and angles in degrees. Whatever was not stated is searched for the least miss of
    outline rays through the other views. Outlines do not give the pivot's row, so the feet or the shadow do.
    """
    better_names, findings = spaced(source, frames, options, hints)
    frames = [{better_names[name]: matte for name, matte in frame.items()} for frame in frames]
    read_as = {better: name for name, better in better_names.items()}
    problem = Problem(source, frames, options, hints)
    guess, causes, is_aligned = problem.solve()
    stored = [
        name for name, matte in frames[0].items() if not matte.picture.mirrored or mirrored(name) not in frames[0]
    ]
    if (
        guess.cost > problem.agreed
        and 4 < len(stored) < len(frames[0])
        and {*stored, *map(mirrored, stored)} == set(frames[0])
    ):
        # The mirror image of a lopsided pose is no view of it: the weapon changes hands.
        real = [{name: frame[name] for name in stored} for frame in frames]
        smaller = Problem(source, real, options, hints)
        solved = smaller.solve()
        if is_clearly_better(solved[0], guess, _WITHOUT_MIRRORS):
            problem, frames = smaller, real
            guess, causes, is_aligned = solved
    turns, elevation = [turn_of(name) for name in frames[0]], guess.elevation
    cameras = [Camera(turn, elevation, tuple(pivot)) for turn, pivot in zip(turns, guess.pivots, strict=True)]
    if options.pivot is None:
        cameras, evidence = _stood(cameras, frames[0])
        column = "the format's anchor" if hints.anchor_column is not None else "the outlines"
        place = problem.common_pivot(cameras)
        findings["pivot"] = Finding(
            place, ESTIMATED, f"the column from {column}, the row from {evidence}", problem.pivot_margin(guess)
        )
    else:
        findings["pivot"] = Finding(list(options.pivot), options.origin("pivot"))
    if options.origin("elevation") != DEFAULT:
        findings["elevation"] = Finding(elevation, options.origin("elevation"))
    else:
        findings["elevation"] = problem.found_elevation(guess)
    if is_aligned or options.offsets:
        shifts = np.array([camera.pivot for camera in cameras]) - problem.spread(np.array(findings["pivot"].value))
        offsets = {
            direction_at(turn): (np.round(shift, 2) + 0.0).tolist()
            for turn, shift in sorted(zip(turns, shifts, strict=True), key=lambda pair: pair[0])
        }
        note = "the views were not drawn round one point" if is_aligned else ""
        findings["offsets"] = Finding(offsets, ESTIMATED if is_aligned else options.origin("offsets"), note)
    is_drawn = guess.cost > _DRAWN * problem.agreed and not causes and options.carving != "strict" and len(turns) > 3
    return Cameras(
        dict(zip(map(read_as.__getitem__, frames[0]), cameras, strict=True)),
        findings,
        tuple(causes),
        hints.cropped,
        is_drawn,
        projection_of([View("", *own) for own in zip(cameras, frames[0].values(), strict=True)])
        if hints.cropped
        else None,
    )


def _stood(cameras: Sequence[Camera], frame: Mattes) -> tuple[list[Camera], str]:
    """The cameras with their pivots moved up or down onto the ground, and the evidence for where that is."""
    views = [View("", camera, matte) for camera, matte in zip(cameras, frame.values(), strict=True)]
    shift, evidence = ground_shift(views)
    return [
        replace(camera, pivot=(round(float(camera.pivot[0]), 2), round(float(camera.pivot[1]) + shift, 2)))
        for camera in cameras
    ], evidence
