"""The job that builds a character: first the pose at rest, and then every other frame side by side."""

import contextlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from recon.asset.asset import Asset
from recon.asset.flipbook import NOTHING, USUAL_FPS, Pose, track
from recon.asset.reconstruction import Reconstruction
from recon.base.digests import fingerprint
from recon.base.errors import ReconError, TaskLostError
from recon.base.findings import Finding
from recon.geometry.ground import DEEPEST_SINKING
from recon.pipeline.character import Basis, Character, build_pose
from recon.readers.loading import with_back
from recon.settings.options import DEFAULT
from recon.sprites.clips import Cel, SpriteClip
from recon.sprites.sprite_set import SpriteSet
from recon.tasks.task import Steps, Task, required

_DISSOLVED = 0.3  # of the opaque pixels at rest: a frame with fewer, if it cannot be built, shows nothing


@dataclass(frozen=True, eq=False)
class _Lead:
    rest: Reconstruction
    basis: Basis


def build_lead(sprites: SpriteSet) -> _Lead:
    character = Character(sprites)
    return _Lead(character.selected(), character.basis)


def wanted_clips(sprites: SpriteSet) -> list[SpriteClip]:
    """The clips of the flipbook; none for a still."""
    settings = sprites.settings
    clips = list(sprites.clips) if settings.clip is None else [sprites.selection()[0]]
    is_still = settings.origin("frame") != DEFAULT or sum(len(clip.frames) for clip in clips) < 2
    return [] if is_still else clips


def asset_steps(sprites: SpriteSet, *, animated: bool = True) -> Steps[Asset]:
    plain = replace(with_back(sprites).excerpt(), settings=sprites.settings.for_building(), swap=None, variants=())
    (lead,) = map(required, (yield [Task(build_lead, (plain,), plain, poses=1)]))
    settings = sprites.settings.in_force(sprites.enlargement)
    rest = replace(lead.rest, name=sprites.name, source=sprites.source, settings=settings)
    asset = replace(Asset.still(rest), rest=rest.swapped(sprites.swap), swap=sprites.swap, variants=sprites.variants)
    clips = wanted_clips(sprites) if animated and rest.rig is None else []
    if not clips:
        return asset
    keys = {(clip, frame): _key(pose) for clip in clips for frame, pose in enumerate(clip.frames)}
    built: dict[str, Any] = {keys[sprites.selection()]: asset.poses[0]}
    tasks, shared = {}, fingerprint(lead.basis)
    for (clip, frame), key in keys.items():
        if not clip.is_drawn(frame):
            built.setdefault(key, None)
        elif key not in built and key not in tasks:
            try:
                tasks[key] = Task(build_pose, (lead.basis, sprites.cels(clip, frame)), (shared, key), poses=1)
            except ReconError as error:
                built[key] = error
    built |= zip(tasks, (yield list(tasks.values())), strict=True)
    return _with_flipbook(asset, sprites, clips, keys, built)


def pose_count(sprites: SpriteSet) -> int:
    """About how many poses `asset_steps` builds."""
    with contextlib.suppress(ReconError):
        if "glb" in sprites.settings.format and not sprites.settings.rig:
            return len({_key(pose) for clip in wanted_clips(sprites) for pose in clip.frames}) or 1
    return 1


def _key(pose: Mapping[str, Cel]) -> str:
    """Equal for frames that look the same, however long they show."""
    return fingerprint([(name, pose[name].corner, replace(pose[name].picture, seconds=None)) for name in sorted(pose)])


def _with_flipbook(
    asset: Asset,
    sprites: SpriteSet,
    clips: Sequence[SpriteClip],
    keys: Mapping[tuple[SpriteClip, int], str],
    built: Mapping[str, Any],
) -> Asset:
    for result in built.values():
        if isinstance(result, TaskLostError):
            raise result
    numbers = {key: number for number, key in enumerate(key for key in built if isinstance(built[key], Pose))}
    poses, at_rest = tuple(built[key] for key in numbers), sprites.selection()
    fewest = _DISSOLVED * _opaque_pixels(at_rest[0].frames[at_rest[1]])
    tracks, warnings = [], []
    for clip in clips:
        shown: list[int] = []
        blank = []
        for frame, pose in enumerate(clip.frames):
            if (key := keys[clip, frame]) in numbers:
                shown.append(numbers[key])
            elif _opaque_pixels(pose) <= fewest:
                shown.append(NOTHING)
                blank.append(frame)
            else:
                shown.append(shown[-1] if shown else 0)
                cause = str(built[key]).split(": ", 1)[-1]
                warnings.append(f"frame {frame} of clip '{clip.name}' holds the pose before it, because: {cause}")
        tracks.append(track(clip, shown, sprites.settings.fps))
        if blank:
            warnings.append(f"clip '{clip.name}' shows nothing in {_frames(blank)}, where the figure is gone")
        depths = np.array([0.0 if number == NOTHING else -poses[number].vertices[:, 1].min() for number in shown])
        if sprites.settings.ground and len(sunk := np.flatnonzero(depths > DEEPEST_SINKING)):
            warnings.append(
                f"clip '{clip.name}' reaches up to {depths.max():.1f} px under the ground in {_frames(sunk.tolist())}"
            )
    if sprites.settings.fps is None and (untimed := [clip.name for clip in clips if not clip.seconds]):
        timing = Finding(USUAL_FPS, DEFAULT, f"the source gives no timing for {', '.join(untimed)}; --fps settles it")
        asset = replace(asset, rest=replace(asset.rest, findings={**asset.rest.findings, "fps": timing}))
    return replace(asset, poses=poses, tracks=tuple(tracks), clip_warnings=tuple(warnings))


def _opaque_pixels(pose: Mapping[str, Cel]) -> float:
    return sum(frame.picture.solid_pixels for frame in pose.values()) / max(len(pose), 1)


def _frames(numbers: Sequence[int]) -> str:
    return f"frame{'s' * (len(numbers) > 1)} {', '.join(map(str, numbers))}"
