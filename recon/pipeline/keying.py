"""Giving a skinned asset its skeleton and its clips, on the ground and in output units."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np

from recon.asset.arcs import with_arcs
from recon.asset.asset import Asset
from recon.asset.placing import Placing
from recon.base.arrays import Array
from recon.base.findings import Notice
from recon.figure.clip import SKINNED, Clip, Keys
from recon.figure.skeleton import HIPS, Skeleton, Skin, about_origin
from recon.figure.skinning import skinned
from recon.finish.rig.gaits import invented_clips
from recon.finish.rig.keys import local_keys, moving_bones
from recon.finish.rig.skeletons import FOUND
from recon.geometry.ground import DEEPEST_SINKING
from recon.settings.values import ONCE
from recon.tasks.task import Steps, Task, result_of

_DEEPEST = 0.95 * DEEPEST_SINKING  # px under its frame's floor, past which the bones that sink are lifted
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
    translation = placing.contact.translation
    poses = about_origin(motion.poses, translation)
    floors = np.minimum(np.add(motion.floors, translation[1]), 0)
    for pose, floor in zip(poses, floors, strict=True):
        _lift(pose, part.mesh.vertices, part.skin, floor)
    lowest = [float(skinned(part.mesh.vertices, part.skin, pose)[:, 1].min()) for pose in poses]
    in_pixels, skeleton = (motion.skeleton.placed(translation, scale) for scale in ((1, 1, 1), placing.scale))
    keys, warnings = [], []
    for steps in asset.sprite_clips:
        numbers = _filled(motion.frames[steps.name])
        keys.append(local_keys(in_pixels, poses[[numbers[frame] for frame in _keyed_frames(steps)]], placing.scale))
        posed = {frame for frame, own in zip(steps.frames, steps.parts, strict=True) if own == SKINNED}
        depths = [
            -lowest[number] * (frame in posed and floors[number] > -np.inf) for frame, number in enumerate(numbers)
        ]
        warnings += sinking(steps.name, depths, placing)
    moving, clips = moving_bones(skeleton, [places for _, places in keys], placing.scale), []
    for steps, (rotations, places) in zip(asset.sprite_clips, keys, strict=True):
        translations = {bone: places[:, bone] for bone in moving}
        speed = motion.speeds.get(steps.name, 0.0) / placing.scale[2]
        own, loops = Keys(steps.times, rotations, translations, speed), steps.loop != ONCE
        clips.append(replace(steps, keys=with_arcs(own, skeleton, part, np.array(placing.scale), loops=loops)))
    kind = asset.kind if skeleton.kind == FOUND else skeleton.kind
    return replace(
        asset, kind=kind, skeleton=skeleton, clips=tuple(clips), clip_warnings=(*asset.clip_warnings, *warnings)
    )


def _lift(pose: Array, vertices: Array, skin: Skin, floor: float) -> None:
    """Raise, in place, the bones that reach too far under `floor`. The others stay where the sprites have them."""
    heights = skinned(vertices, skin, pose)[:, 1]
    if heights.min() < floor - _DEEPEST:
        lifts = np.zeros(len(pose))
        # Each bone that has a say in a vertex rises as far as that must, so the vertex does too.
        np.maximum.at(lifts, skin.bones, (floor - _DEEPEST - heights)[:, None] * (skin.weights > _SAY))
        pose[HIPS:, 1, 3] += lifts[HIPS:]


def with_invented_clips(asset: Asset, taken: Sequence[str], *, is_robed: bool) -> Steps[Asset]:
    """The asset with the gaits of its kind, but for those whose names are `taken`."""
    assert asset.skeleton is not None
    if asset.skeleton.kind == FOUND:
        fault = "no clip can be invented, because no body plan fits it; pass --type, or drop --rig"
        return replace(asset, faults=(*asset.faults, fault))
    part, names = asset.parts[SKINNED], {name.casefold() for name in taken}
    task = Task.cached(invented_clips, asset.skeleton, part.mesh, part.skin, asset.placing.scale, is_robed)
    clips, warnings = yield from result_of(task)
    offsets, moving = (
        asset.skeleton.offsets,
        {bone for clip in asset.clips if clip.keys for bone in clip.keys.translations},
    )

    def keyed_alike(keys: Keys) -> Keys:
        still = {bone: np.tile(offsets[bone], (len(keys.times), 1)) for bone in sorted(moving)}
        return replace(keys, translations={**still, **keys.translations})

    invented = [replace(clip, keys=keyed_alike(clip.keys)) for clip in clips if clip.name not in names]
    warnings = [notice for notice in warnings if notice.at[0] not in names]
    return replace(asset, clips=(*asset.clips, *invented), clip_warnings=(*asset.clip_warnings, *warnings))


def _keyed_frames(steps: Clip) -> list[int]:
    """The frame of each step, and then that of the clip's end."""
    return [*steps.frames, steps.frames[-1 if steps.loop == ONCE else 0]]


def _filled(numbers: Sequence[int | None]) -> list[int]:
    """A frame with no pose holds the one before it or, at the start, the first there is."""
    held, filled = next((number for number in numbers if number is not None), 0), []
    for number in numbers:
        held = held if number is None else number
        filled.append(held)
    return filled


def sinking(name: str, depths: Sequence[float], placing: Placing) -> list[str]:
    """A warning, if any frame of the clip reaches too far under the ground."""
    sunk = [frame for frame, depth in enumerate(depths) if depth > DEEPEST_SINKING]
    if placing.is_grounded and sunk:
        text = f"clip '{name}' reaches up to {max(depths):.1f} px under the ground in {listed(sunk)}"
        return [Notice(text, "pivot", at=(name, sunk[0]))]
    return []


def listed(numbers: Sequence[int]) -> str:
    return f"frame{'s' * (len(numbers) > 1)} {', '.join(map(str, numbers))}"
