"""The job that builds one skinned mesh, with the sprites' own clips as bone animation."""

import contextlib
import itertools
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np

from recon.asset.asset import Asset
from recon.asset.part import Part
from recon.asset.standing import standing
from recon.base.arrays import Array
from recon.base.digests import fingerprint
from recon.base.errors import ReconError, TaskLostError, UnsoundMeshError
from recon.base.findings import Finding, Notice
from recon.base.shelf import Shelf
from recon.figure.clip import SKINNED, Clip
from recon.figure.skeleton import Skin
from recon.figure.skinning import skinned
from recon.finish.rig.bind_pose import with_bind_pose
from recon.finish.rig.cutting import parted
from recon.finish.rig.rigging import Rigging
from recon.finish.rig.skeletons import FOUND
from recon.finish.rig.walking import free_poses
from recon.finish.texture.paint import Paint
from recon.fit.remeshing import solid_of
from recon.geometry.contour import contour
from recon.geometry.field import cell_for
from recon.geometry.mesh import Mesh
from recon.motion.footing import footing
from recon.motion.judging import MOST_TORN, WHOLLY_EXPLAINED, torn_share
from recon.motion.keyframes import Keyframes
from recon.motion.scan import Scan
from recon.motion.template import Template
from recon.motion.timeline import REST, Run, Timeline
from recon.observe.target import BODY
from recon.pipeline.effects import Effect, effect_steps, with_effects
from recon.pipeline.finishing import Finisher
from recon.pipeline.flipbook import Frame, Outcome, look_of, looks_in, parts_steps, with_steps
from recon.pipeline.frames import find_faults, meshes_of, unsound
from recon.pipeline.keying import Motion, listed, with_invented_clips, with_motion
from recon.pipeline.pinning import missed_pins, pins_of
from recon.pipeline.recipe import Basis, Cels
from recon.pipeline.shaping import shape_frame
from recon.pipeline.still import Still, still_steps
from recon.pipeline.tracking import NoOneFigureError, Tracker
from recon.settings.groups import RigOptions, SurfaceOptions
from recon.settings.options import ESTIMATED
from recon.settings.values import LOOP, ONCE
from recon.sprites.clips import SpriteClip
from recon.sprites.sprite_set import SpriteSet
from recon.start.shape import Shape
from recon.tasks.task import Steps, Task, result_of

_LEAST_UNFITTED = 16**2  # px in an outline. With no fit a pose is a pixel off, which is a limb of a smaller figure.
_SCANS_AT_ONCE = 64  # that are in memory before they go onto the shelf; enough to keep many workers busy


@dataclass(frozen=True, eq=False)
class Solved:
    """A character's motion, and the one part that it moves."""

    sprites: SpriteSet
    clips: Sequence[SpriteClip]
    still: Still  # the idle frame
    tracker: Tracker
    looks: Mapping[Frame, str]
    numbers: Mapping[str, int]  # by look, each frame's among those that were posed
    speeds: Mapping[str, float]  # by clip, in px a second
    rigging: Rigging  # cut apart, and with its bind pose
    part: Part
    key: str  # that stands for the part and its poses

    def torn_frames(self) -> list[int]:
        """Those whose poses overstretch the part, but for the pinned ones, which the user wants posed."""
        assert self.part.skin is not None
        mesh, pins = self.part.mesh.moved(-self.still.asset.placing.contact.translation), self.tracker.pins
        skin, shares = self.part.skin, []
        for scan, pose in zip(self.tracker.timeline.scans, self.tracker.poses, strict=True):
            outlines = [(view.camera, view.mask(BODY)) for view in scan.target.views if view.weight == 1]
            shares.append(torn_share(mesh.corners, skinned(mesh.vertices, skin, pose)[mesh.faces], outlines))
        return [number for number, share in enumerate(shares) if share > MOST_TORN and number not in pins]

    def motion(self, without: Sequence[int]) -> Motion:
        """The frames numbered in `without` get no pose."""
        known = {look: number for look, number in self.numbers.items() if number not in without}
        frames, skeleton = _by_clip(self.clips, self.looks, known), self.rigging.skeleton
        return Motion(skeleton, self.tracker.poses, self.tracker.floors, frames, self.speeds)


def skinned_steps(
    sprites: SpriteSet, clips: Sequence[SpriteClip], *, must: bool
) -> Steps[tuple[Asset | None, Finding]]:
    """The mesh rests in the idle frame's pose. Unless it `must` be skinned, there may be none; the finding says why."""
    still = yield from idle_steps(sprites)
    try:
        solved = yield from solved_steps(sprites, clips, still, must=must)
    except (NoOneFigureError, UnsoundMeshError) as error:
        if must:
            raise
        cause = str(error) if isinstance(error, NoOneFigureError) else "no sound mesh could be bound to its poses"
        return None, Finding("flipbook", ESTIMATED, f"{cause}; --animation settles it")
    effects = yield from effect_steps(still, solved.tracker, solved.part, solved.key)
    judged = solved.tracker.judged_with({frame: own.shares for frame, own in effects.items()}, solved.torn_frames())
    lost = judged.lost if must else [*judged.lost, *judged.failing]
    posed: dict[str, Outcome] = {look: solved.part for look, number in solved.numbers.items() if number not in lost}
    outcomes = yield from parts_steps(sprites, replace(still, decal_from=None), solved.looks, posed, {})
    rough = [number for number in judged.rough if number not in lost]
    asset = yield from moving_asset(solved, outcomes, solved.motion(lost), rough, effects)
    found = Finding("skinned", ESTIMATED, "one figure explains its frames; --animation settles it")
    return asset if must else replace(asset, findings={**asset.findings, "animation": found}), found


def posed_steps(sprites: SpriteSet, still: Still) -> Steps[dict[str, Mesh]]:
    """For a flipbook: by look, the figure that is fitted to all frames, in each frame that it wholly explains."""
    if still.shape.is_drawn or still.shape.light is None:
        return {}
    try:
        tracker, numbers = yield from _tracked(sprites, still, must=False)
    except NoOneFigureError:
        return {}
    figure, shares = tracker.template.fitted, np.array([min(own) for own in tracker.shares])
    assert figure is not None
    whole = {look: number for look, number in numbers.items() if shares[number] >= WHOLLY_EXPLAINED * shares[REST]}
    return {look: figure.posed(tracker.found[number].pose).mesh.bare() for look, number in whole.items()}


def idle_steps(sprites: SpriteSet) -> Steps[Still]:
    return (
        yield from still_steps(replace(sprites, settings=replace(sprites.settings, rig=False)), *sprites.idle_frame)
    )


def solved_steps(sprites: SpriteSet, clips: Sequence[SpriteClip], still: Still, *, must: bool) -> Steps[Solved]:
    """`clips` are those to deliver. Unless it `must` be skinned, this may raise NoOneFigureError."""
    tracker, numbers = yield from _tracked(sprites, still, must=must)
    studied, placing = sprites.studied_clips, still.asset.placing
    frames, fps = _by_clip(studied, looks_in(studied), numbers), sprites.settings.fps
    timings = [Clip.of(clip, [-1 if n is None else n for n in frames[clip.name]], fps) for clip in studied]
    speeds = yield from _plant_feet(tracker, timings)
    if pins := pins_of(sprites, numbers, tracker.timeline.scans):
        yield from tracker.pin(sprites.source, pins)
    options, keyframes = still.basis.recipe.surface, tracker.timeline.keyframes(tracker.found, tracker.unexplained)
    rig = RigOptions.of(sprites.settings.in_force(sprites.enlargement))
    key = fingerprint(tracker.key, timings, options, rig, sprites.settings.rig)
    arguments = tracker.template, keyframes, tracker.good_poses, still.shape, options, rig, sprites.settings.rig
    part, rigging = yield from result_of(Task(finished_part, arguments, key, len(numbers), is_threaded=True))
    part = replace(part.moved(placing.contact.translation), decal=still.asset.parts[0].decal)
    if placing.is_grounded and not placing.is_flying:
        part = standing(part, rigging.skeleton.bind)
    if faults := find_faults([meshes_of(part)], placing.scale)[0]:
        raise unsound(f"{sprites.source}: its skinned mesh", faults)
    return Solved(sprites, clips, still, tracker, looks_in(clips), numbers, speeds, rigging, part, key)


def _tracked(sprites: SpriteSet, still: Still, *, must: bool) -> Steps[tuple[Tracker, dict[str, int]]]:
    """One figure posed to every frame; and by look, each frame's number among those."""
    settings, studied = sprites.settings, sprites.studied_clips
    if not must and still.shape.body is not None and still.shape.body.kind == "prop":
        raise NoOneFigureError("one view of a prop does not show how it moves in depth")
    is_unfitted = not (still.basis.recipe.carve.is_fitted or still.shape.is_drawn or still.shape.body)
    if not must and is_unfitted and still.shape.area < _LEAST_UNFITTED:
        raise NoOneFigureError("it is too small for a draft to pose")
    looks = looks_in(studied)
    # How it will be meshed and painted has no say in its poses.
    basis = still.basis.shaping_key
    numbers, scans = yield from _scans(still, _whole_frames(sprites, looks))
    frames = _by_clip(studied, looks, numbers)
    runs = [Run(tuple(n for n in frames[clip.name] if n is not None), clip.loop or LOOP) for clip in studied]
    timeline = Timeline(scans, [run for run in runs if run.frames])
    key = fingerprint(basis, list(numbers), runs, settings.type)
    fit = None if still.shape.is_drawn or still.shape.light is None else (still.shape.light, settings.quality)
    tracker = yield from Tracker.started(timeline, settings.type, key, fit)
    if not must:
        yield from tracker.refuse_other_figures()
    yield from tracker.finish()
    return tracker, numbers


def moving_asset(
    solved: Solved, outcomes: Mapping[str, Outcome], motion: Motion, rough: Sequence[int], effects: Mapping[int, Effect]
) -> Steps[Asset]:
    """`outcomes` has what shows for each look. `rough` numbers the frames to warn of."""
    sprites = solved.sprites
    asset = with_steps(solved.still.asset, sprites, solved.clips, solved.looks, outcomes)
    asset = with_motion(with_effects(asset, effects, motion.frames), motion)
    if sprites.settings.rig:
        taken = [clip.name for clip in sprites.clips]
        asset = yield from with_invented_clips(asset, taken, is_robed=solved.rigging.is_robed)
    targets = [scan.target for scan in solved.tracker.timeline.scans]
    targets = [replace(own, floor=min(own.floor, floor)) for own, floor in zip(targets, motion.floors, strict=True)]
    posed = {
        (clip, frame): targets[number]
        for clip, numbers in motion.frames.items()
        for frame, number in enumerate(numbers)
        if number is not None
    }
    return replace(
        asset,
        findings={**asset.findings, **_findings(asset)},
        clip_warnings=(*asset.clip_warnings, *_stand_ins(asset), *_rough_poses(motion.frames, rough)),
        faults=(*asset.faults, *missed_pins(solved.tracker)),
        targets={**asset.targets, **posed},
        is_joint=True,
    )


def _by_clip(
    clips: Sequence[SpriteClip], looks: Mapping[Frame, str], numbers: Mapping[str, int]
) -> dict[str, list[int | None]]:
    return {clip.name: [numbers.get(looks[clip, frame]) for frame in range(len(clip.frames))] for clip in clips}


def scan_frame(basis: Basis, cels: Cels) -> Scan:
    """A weapon changes hands in a mirrored picture, so one has half a say in a pose, and none in its verdict."""
    shape = shape_frame(basis, cels)
    if sum(not view.matte.picture.mirrored for view in shape.views) < 3:
        return Scan.of(shape)
    views = (
        replace(view, weight=min(view.weight, 0.5)) if view.matte.picture.mirrored else view for view in shape.views
    )
    return Scan.of(replace(shape, views=tuple(views)))


def scan_of(shape: Shape, basis: Basis) -> Scan:
    """The frame at rest, on a grid no finer than a carving's."""
    field, options = shape.field, basis.recipe.carve
    cell = cell_for(shape.area, options.triangles, options.quality)
    if shape.light is not None and cell > 1.2 * field.cell:
        mesh = contour(field)
        field = solid_of(mesh, np.ones(len(mesh.vertices), bool), cell, field.floor).cut_below(field.floor)
    return Scan.of(replace(shape, field=field))


def finished_part(
    template: Template,
    keyframes: Keyframes,
    poses: Array,
    rest: Shape,
    options: SurfaceOptions,
    rig: RigOptions,
    has_gaits: bool,
) -> tuple[Part, Rigging]:
    """The template as a painted mesh, cut apart wherever one of `poses` needs it, or an invented gait will."""
    finisher = Finisher.of(rest, options)

    def painted(mesh: Mesh, skin: Skin) -> Paint:
        posed = [skinned(mesh.vertices, skin, pose) for pose in keyframes.poses]
        frames = [(vertices, scan.observations) for vertices, scan in zip(posed, keyframes.scans, strict=True)]
        return finisher.painter.moving(mesh, rest, frames)

    if has_gaits and template.skeleton.kind != FOUND:
        poses = np.concatenate([poses, free_poses(template.skeleton)])
    rigging = with_bind_pose(parted(template.rigging, poses), rig)
    return finisher.skinned(rigging, poses, painted), rigging


def _whole_frames(sprites: SpriteSet, keys: Mapping[Frame, str]) -> dict[str, Cels]:
    """By look, the idle frame and each other that is drawn from the same sides. The rest are left to the flipbook."""
    idle = sprites.cels(*sprites.idle_frame)
    found: dict[str, Cels] = {look_of(idle): idle}
    for (clip, frame), look in keys.items():
        cels = clip.frames[frame]
        if all(name in cels and not cels[name].picture.is_empty for name in idle):
            with contextlib.suppress(ReconError):  # A bad frame is reported if it is delivered.
                found.setdefault(look, sprites.cels(clip, frame))
    return found


def _scans(still: Still, frames: Mapping[str, Cels]) -> Steps[tuple[dict[str, int], Shelf[Scan]]]:
    """The frames that can be carved: their numbers by look, and their scans."""
    shared, (at_rest, *looks) = still.basis.shaping_key, frames
    numbers, scans = {at_rest: REST}, Shelf[Scan]()
    scans.append((yield from result_of(Task(scan_of, (still.shape, still.basis), (shared, at_rest), work=1))))
    for start in range(0, len(looks), _SCANS_AT_ONCE):
        some = looks[start : start + _SCANS_AT_ONCE]
        results = yield [Task(scan_frame, (still.basis, frames[look]), (shared, look), work=1) for look in some]
        for look, result in zip(some, results, strict=True):
            if isinstance(result, Scan):
                numbers[look] = len(scans)
                scans.append(result)
            elif isinstance(result, TaskLostError):
                raise result
    return numbers, scans


def _plant_feet(tracker: Tracker, timings: Sequence[Clip]) -> Steps[dict[str, float]]:
    """Pose every frame once more, with its planted feet held. Returns each clip's ground speed, in px a second."""
    poses, speeds = tracker.poses, {}
    has_depth = tracker.timeline.scans[REST].body is None
    planted: dict[int, dict[int, Array]] = {}
    for timing in timings:
        steps = list(timing.parts)
        if min(steps) < 0 or set(steps) & set(tracker.unexplained):
            continue
        found = footing(tracker.template, poses[steps], timing.times, loops=timing.loop != ONCE, has_depth=has_depth)
        speeds[timing.name] = found.speed if timing.loop == LOOP else 0.0
        for frame, bone in itertools.product(steps, found.standing):
            planted.setdefault(frame, {}).setdefault(bone, poses[min(steps), bone])
        for (step, bone), shift in found.shifts.items():
            planted.setdefault(steps[step], {}).setdefault(
                bone, poses[steps[step], bone] + np.outer(shift, (0, 0, 0, 1))
            )
    visits = [visit for visit in tracker.timeline.last_visits(planted) if visit.planted]
    yield from tracker.settle(("planted", timings), visits, 0.5)
    return speeds


def _findings(asset: Asset) -> dict[str, Finding]:
    assert asset.skeleton is not None
    note = (
        "no body plan fits it, so its bones follow its shape; --type settles it" if asset.skeleton.kind == FOUND else ""
    )
    findings = {"rig": Finding(asset.skeleton.kind, ESTIMATED, note)}
    if asset.body is not None:
        findings["motion"] = Finding("from one view", ESTIMATED, "its depth is inferred, and needs review")
    return findings


def _stand_ins(asset: Asset) -> tuple[str, ...]:
    warnings = []
    for clip in asset.sprite_clips:
        if frames := sorted({frame for frame, part in zip(clip.frames, clip.parts, strict=True) if part > SKINNED}):
            text = f"no pose explains {listed(frames)} of clip '{clip.name}', so it shows as a flipbook there"
            warnings.append(Notice(text, "joints", at=(clip.name, frames[0])))
    return tuple(warnings)


def _rough_poses(frames: Mapping[str, Sequence[int | None]], rough: Sequence[int]) -> list[str]:
    found = {name: [frame for frame, number in enumerate(own) if number in rough] for name, own in frames.items()}
    return [
        Notice(
            f"clip '{name}' is posed only roughly in {listed(some)}; the report shows it beside its sprites",
            "joints",
            at=(name, some[0]),
        )
        for name, some in found.items()
        if some
    ]
