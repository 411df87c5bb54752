"""Giving a skinned asset its skeleton and its clips, on the ground and in output units."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np

from recon.asset.arcs import with_arcs
from recon.asset.asset import Asset
from recon.asset.flipbook import FlipClip
from recon.asset.tracked import SKINNED, TrackedClip
from recon.base.arrays import Array, transform
from recon.figure.skeleton import HIPS, Skeleton, Skin
from recon.figure.skinning import skinned
from recon.finish.rig.clip import BoneClip
from recon.finish.rig.gaits import Rig, rigged
from recon.finish.rig.skinning import Rigging
from recon.motion.keys import local_keys, moving_bones
from recon.motion.skeletons import FOUND
from recon.motion.template import Template
from recon.pipeline.flipbook import sinking
from recon.settings.values import ONCE
from recon.tasks.task import Steps, Task, result_of

_SINKING = 0.5  # px by which a pose may reach under its frame's carving; it is lifted by any more
_MOST_LIFT = 0.6  # px, since a pose that sinks further is right for the rest of the body
_DEEPEST = 1.5  # px under the carving, past which the bones that sink are lifted by themselves
_SAY = 0.05  # the least weight by which a bone counts as moving a vertex


@dataclass(frozen=True, eq=False)
class Motion:
    """In px, before ground contact."""

    skeleton: Skeleton
    poses: Array  # of each distinct frame
    floors: Sequence[float]  # how deep each one may lie
    frames: Mapping[str, Sequence[int | None]]  # by clip, the pose of each of its frames, if it has one
    speeds: Mapping[str, float]  # by clip, in px a second


def with_motion(asset: Asset, motion: Motion) -> Asset:
    """`asset` has a skinned part and flipbook clips, which say when that part shows."""
    part, placing = asset.parts[SKINNED], asset.placing
    assert part.skin is not None
    translation, poses = placing.contact.translation, motion.poses.copy()
    poses[:, HIPS:, :, 3] += translation - transform(translation, poses[:, HIPS:, :, :3].reshape(-1, 3)).reshape(
        len(poses), -1, 3
    )
    floors = np.minimum(np.add(motion.floors, translation[1]), 0)
    for pose, floor in zip(poses, floors, strict=True):
        _lift(pose, part.mesh.vertices, part.skin, floor)
    lowest = [float(skinned(part.mesh.vertices, part.skin, pose)[:, 1].min()) for pose in poses]
    in_pixels, skeleton = (motion.skeleton.placed(translation, scale) for scale in ((1, 1, 1), placing.scale))
    keys, warnings = [], []
    for steps in asset.flip_clips:
        numbers = _filled(motion.frames[steps.name])
        keys.append(local_keys(in_pixels, poses[[numbers[frame] for frame in _keyed_frames(steps)]], placing.scale))
        posed = {frame for frame, own in zip(steps.frames, steps.parts, strict=True) if own == SKINNED}
        depths = [-lowest[number] * (frame in posed) for frame, number in enumerate(numbers)]
        warnings += sinking(steps.name, depths, placing)
    moving, clips = moving_bones(skeleton, [places for _, places in keys], placing.scale), []
    for steps, (rotations, places) in zip(asset.flip_clips, keys, strict=True):
        translations = {bone: places[:, bone] for bone in moving}
        speed = motion.speeds.get(steps.name, 0.0) / placing.scale[2]
        clip = BoneClip(steps.name, steps.loop, steps.times, rotations, translations, speed)
        clips.append(TrackedClip(with_arcs(clip, skeleton, part, np.array(placing.scale)), steps))
    kind = asset.kind if skeleton.kind == FOUND else skeleton.kind
    return replace(
        asset, kind=kind, skeleton=skeleton, clips=tuple(clips), clip_warnings=(*asset.clip_warnings, *warnings)
    )


def _lift(pose: Array, vertices: Array, skin: Skin, floor: float) -> None:
    """Raise a pose, in place, where it reaches too far under `floor`."""
    heights = skinned(vertices, skin, pose)[:, 1]
    pose[HIPS:, 1, 3] += (lift := np.clip(floor - _SINKING - heights.min(), 0, _MOST_LIFT))
    heights += lift
    if heights.min() < floor - _DEEPEST:
        lifts = np.zeros(len(pose))
        # Each bone that has a say in a vertex rises as far as that must, so the vertex does too.
        np.maximum.at(lifts, skin.bones, (floor - _DEEPEST - heights)[:, None] * (skin.weights > _SAY))
        pose[HIPS:, 1, 3] += lifts[HIPS:]


def with_invented_clips(asset: Asset, template: Template, taken: Sequence[str]) -> Steps[Asset]:
    """The asset with the gaits of its kind, but for those whose names are `taken`."""
    assert asset.skeleton is not None
    if asset.skeleton.kind == FOUND:
        fault = "no clip can be invented, because no body plan fits it; pass --type, or drop --rig"
        return replace(asset, faults=(*asset.faults, fault))
    part, placing = asset.parts[SKINNED], asset.placing
    rigging = Rigging(template.skeleton.kind, template.skeleton, replace(template.field, values=template.owners))
    moved = part.mesh, part.skin, placing.contact.translation, placing.scale
    rig: Rig = yield from result_of(Task.cached(rigged, rigging, *moved))
    names = {name.casefold() for name in taken}
    offsets, keyed = asset.skeleton.offsets, asset.bone_clips[0].translations
    invented = [
        replace(
            clip,
            translations={
                bone: clip.translations.get(bone, np.tile(offsets[bone], (len(clip.times), 1))) for bone in keyed
            },
        )
        for clip in rig.clips
        if clip.name not in names
    ]
    warnings = [notice for notice in rig.warnings if notice.at and notice.at[0] not in names]
    return replace(asset, clips=(*asset.clips, *invented), clip_warnings=(*asset.clip_warnings, *warnings))


def _keyed_frames(steps: FlipClip) -> list[int]:
    """The frame of each step, and then that of the clip's end."""
    return [*steps.frames, steps.frames[-1 if steps.loop == ONCE else 0]]


def _filled(numbers: Sequence[int | None]) -> list[int]:
    """A frame with no pose holds the one before it or, at the start, the first there is."""
    held, filled = next((number for number in numbers if number is not None), 0), []
    for number in numbers:
        held = held if number is None else number
        filled.append(held)
    return filled
