"""The job that makes what shows beside a skinned figure, in a few frames, into parts of their own."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from recon.asset.asset import Asset
from recon.asset.part import Part
from recon.base.arrays import Array
from recon.figure.clip import NOTHING, SKINNED, Clip
from recon.figure.skinning import skinned
from recon.motion.effects import effect_in
from recon.motion.judging import above, explained
from recon.motion.scan import Scan
from recon.motion.timeline import REST
from recon.pipeline.finishing import Finisher
from recon.pipeline.frames import find_faults, meshes_of
from recon.pipeline.still import Still
from recon.pipeline.tracking import Tracker
from recon.tasks.task import Steps, Task, required

_FRAMES_A_TASK = 12
_TRIANGLES = 0.12  # of the body's
_ROOM = 8  # px round a picture, in which what is drawn counts against a pose


@dataclass(frozen=True, eq=False)
class Effect:
    part: Part
    shares: list[float]  # how nearly it and the figure give each view's outline


def effect_steps(still: Still, tracker: Tracker, body: Part, key: str) -> Steps[dict[int, Effect]]:
    """By the number of the frame, on the ground. `body` is on it too, and `key` stands for that and its poses.

    A frame with a pinned joint gets none, since one would hide a limb that the pin has put in the wrong place.
    """
    placing, scans = still.asset.placing, tracker.timeline.scans
    body = replace(body, decal=None, lower=()).moved(-placing.contact.translation)
    options = replace(
        still.basis.recipe.surface, delight=False, texture_size=None, quality="draft"
    )  # Nobody edits one.
    finisher = Finisher.of(replace(still.shape, light=None), options).for_a_share(_TRIANGLES)
    frames = [frame for frame in range(1, len(scans)) if frame not in {*tracker.walking, *tracker.pins}]
    groups = [frames[start : start + _FRAMES_A_TASK] for start in range(0, len(frames), _FRAMES_A_TASK)]

    def arguments(some: list[int]) -> tuple[object, ...]:
        grounds = [tracker.timeline.summaries[REST].floor if frame in tracker.emerging else -np.inf for frame in some]
        return body, [scans[frame] for frame in some], tracker.poses[some], grounds, finisher

    results = yield [Task(effects_of, partial(arguments, some), (key, some)) for some in groups]
    found = zip(frames, (effect for result in results for effect in required(result)), strict=True)
    placed = {frame: replace(own, part=own.part.moved(placing.contact.translation)) for frame, own in found if own}
    return {frame: own for frame, own in placed.items() if not find_faults([meshes_of(own.part)], placing.scale)[0]}


def effects_of(
    body: Part, scans: Sequence[Scan], poses: Array, grounds: Sequence[float], finisher: Finisher
) -> list[Effect | None]:
    assert body.skin is not None
    skin = body.skin

    def effect(scan: Scan, pose: Array, ground: float) -> Effect | None:
        figure = above(skinned(body.mesh.vertices, skin, pose)[body.mesh.faces], ground)
        if (found := effect_in(scan, figure)) is None:
            return None
        solid, pictures = found
        part = finisher.rigid(solid, lambda mesh: finisher.painter.unwrapped(mesh, [(mesh.vertices, pictures)]))
        return Effect(part, explained(np.vstack([figure, part.mesh.corners]), scan.observations, _ROOM))

    return [effect(*frame) for frame in zip(scans, poses, grounds, strict=True)]


def with_effects(asset: Asset, effects: Mapping[int, Effect], poses: Mapping[str, Sequence[int | None]]) -> Asset:
    """`asset` has flipbook clips, and `poses` gives the number of each of their frames that is posed."""
    parts, numbers, clips = list(asset.parts), dict[int, int](), list[Clip]()
    for clip in asset.sprite_clips:
        shown = []
        for frame, part in zip(clip.frames, clip.parts, strict=True):
            pose = poses[clip.name][frame] if part == SKINNED else None
            if pose is not None and pose in effects and pose not in numbers:
                numbers[pose] = len(parts)
                parts.append(replace(effects[pose].part, name=f"effect_{len(parts)}"))
            shown.append(NOTHING if pose is None else numbers.get(pose, NOTHING))
        clips.append(replace(clip, effects=tuple(shown)) if set(shown) != {NOTHING} else clip)
    return replace(asset, parts=tuple(parts), clips=tuple(clips))
