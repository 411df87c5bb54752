"""The job that checks a character's delivered file."""

import sys
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from diagnostics.checks.subject import Delivered
from diagnostics.delivered.digests import Digests, part_digests, stage_digests, whole_digests
from diagnostics.delivered.playing import play
from diagnostics.reviewing.frame_review import FrameReview, review_frames, review_posed_frames
from diagnostics.reviewing.rebuilding import rebuilt_elsewhere
from diagnostics.reviewing.review import CharacterReview
from recon.asset.asset import Asset
from recon.asset.part import Part
from recon.base.digests import digest, fingerprint
from recon.base.errors import ReconError
from recon.base.findings import Notice
from recon.batch.workload import Member, glb_name
from recon.checking.animation import moments_of
from recon.checking.check import FAILED, worst
from recon.checking.verdict import Verdict
from recon.pipeline.flipbook import Frame, look_of
from recon.pipeline.still import still_steps
from recon.readers.loading import with_paintings
from recon.sprites.clips import SpriteClip
from recon.sprites.sprite_set import SpriteSet
from recon.tasks.task import Steps, Task, memory_of, required, result_of

_FRAMES_A_TASK, _POSES_A_TASK = 12, 24  # Each task has some cost of its own, which so many frames make up for.


@dataclass(frozen=True)
class Reviewer:
    coverage: str = "selected"  # and then the first frame of each clip ("clips"), or every frame ("all")
    rebuild: bool = True  # whether to check determinism
    saved: Digests | None = None  # an earlier run's, to compare with

    def character(
        self, member: Member, sprites: SpriteSet, asset: Asset, glb: bytes, verdict: Verdict
    ) -> Steps[CharacterReview]:
        """`glb` is the plain file of `asset`, and `verdict` what the checks of every build found."""
        if sprites.wardrobe is None or sprites.wardrobe.is_dressed:
            reviews = yield from self._frame_reviews(member, sprites, asset, glb)
        else:  # A few loose parts make no figure to hold against a frame.
            reviews = [FrameReview(asset.placing.clip, asset.placing.frame, [])]
        reviews[0] = replace(reviews[0], checks=reviews[0].checks + verdict.whole)
        covered = {(review.clip, review.frame) for review in reviews}
        failed = [one for one in verdict.frames if worst(one.checks) == FAILED and (one.clip, one.frame) not in covered]
        reviews += [FrameReview(one.clip, one.frame, one.checks) for one in failed]
        return replace(as_built(sprites, asset, verdict), frames=reviews)

    def _frame_reviews(self, member: Member, sprites: SpriteSet, asset: Asset, glb: bytes) -> Steps[list[FrameReview]]:
        frames = self._covered(sprites, asset)
        moments = [moments_of(asset, clip.name, frame) for clip, frame in frames]
        shown = yield from result_of(Task(play, (glb, asset.source, moments), (glb, moments)))
        try:
            fresh = member.family.load().clips
        except ReconError:
            fresh = ()
        delivered = [
            Delivered(
                clip=clip.name,
                frame=frame,
                shown=seen,
                directions=tuple(clip.frames[frame]),
                digests={},
                is_source_intact=_pixels(sprites.clips, clip.name, frame) == _pixels(fresh, clip.name, frame),
                saved=None if self.saved is None else self.saved.get(sprites.name, {}),
                floor=asset.targets[clip.name, frame].floor if (clip.name, frame) in asset.targets else np.inf,
            )
            for (clip, frame), seen in zip(frames, shown, strict=True)
        ]
        if asset.is_joint:
            tasks = yield from self._posed_tasks(with_paintings(sprites), asset, glb, frames, delivered)
        else:
            tasks = yield from self._still_tasks(with_paintings(sprites), asset, frames, delivered)
        return [review for found in (yield tasks) for review in required(found)]

    def _still_tasks(
        self, sprites: SpriteSet, asset: Asset, frames: Sequence[Frame], shown: Sequence[Delivered]
    ) -> Steps[list[Task]]:
        at_rest = look_of(frames[0][0].frames[frames[0][1]])
        delivered, origins = [], []
        for (clip, frame), one in zip(frames, shown, strict=True):
            is_at_rest = look_of(clip.frames[frame]) == at_rest
            digests = stage_digests(asset) if is_at_rest else part_digests(_part_of(asset, clip.name, frame))
            delivered.append(replace(one, digests=digests))
            origins.append(frames[0] if is_at_rest else (clip, frame))
        tasks, memory = [], (yield from memory_of(still_steps(sprites, *sprites.idle_frame)))
        for some in _batches(len(frames), _FRAMES_A_TASK):
            excerpt = sprites.excerpt([clip for clip, _ in origins[some]])
            names = [(clip.name, frame) for clip, frame in origins[some]]
            given = excerpt, delivered[some], names, self.rebuild
            tasks.append(Task(review_frames, (*given, memory), given))
        return tasks

    def _posed_tasks(
        self, sprites: SpriteSet, asset: Asset, glb: bytes, frames: Sequence[Frame], shown: Sequence[Delivered]
    ) -> Steps[list[Task]]:
        elsewhere = None
        if self.rebuild:
            (elsewhere,) = yield from result_of(Task.cached(rebuilt_elsewhere, sprites, ()))
        delivered = [replace(shown[0], digests=whole_digests(asset, glb)[asset.placing.reference])]
        delivered += (
            replace(one, digests={"pose": digest(*(body.local for body in one.shown.bodies))}) for one in shown[1:]
        )
        outfit = replace(sprites.dressed(), settings=replace(sprites.settings, rig=False, lods=False), textures={})
        clips, at_rest = {clip.name: clip for clip in outfit.clips}, (frames[0][0].name, frames[0][1])
        tasks, memory = [], (yield from memory_of(still_steps(outfit, *outfit.idle_frame)))
        for some in _batches(len(frames), _POSES_A_TASK if asset.is_tracked else _FRAMES_A_TASK):
            excerpt = outfit.excerpt([clips[clip.name] for clip, _ in frames[some]])
            given = excerpt, delivered[some], elsewhere, at_rest, asset.is_tracked
            tasks.append(Task(review_posed_frames, (*given, memory), given))
        return tasks

    def _covered(self, sprites: SpriteSet, asset: Asset) -> list[Frame]:
        """The frame at rest, and then those that the coverage asks for and the file holds.

        A pose may be wrong in any frame, so all of a skinned character's are covered.
        """
        most = {"selected": 0, "clips": 1, "all": sys.maxsize}["all" if asset.is_tracked else self.coverage]
        held = {clip.name: sorted(set(clip.frames)) for clip in asset.sprite_clips}
        frames = [sprites.idle_frame if asset.is_tracked else sprites.selection()]
        for clip in (clip for clip in sprites.clips if clip.name in held):
            frames += [(clip, frame) for frame in held[clip.name][:most] if clip.is_drawn(frame)]
        return list(dict.fromkeys(frames))


def as_built(sprites: SpriteSet, asset: Asset, verdict: Verdict) -> CharacterReview:
    """With no checks but those of the `verdict`."""
    checks = {(own.clip, own.frame): own.checks for own in verdict.frames}
    at_rest = asset.placing.clip, asset.placing.frame
    frames = [FrameReview(*at_rest, checks.pop(at_rest, []) + verdict.whole)]
    frames += [FrameReview(*at, own) for at, own in checks.items()]
    told = _method(asset), sprites.frame_counts, _doubts(asset)
    return CharacterReview(sprites.name, asset.facts, *told, frames, verdict, glb_name(sprites.name))


def _batches(count: int, size: int) -> list[slice]:
    return [slice(start, start + size) for start in range(0, count, size)]


def _part_of(asset: Asset, clip: str, frame: int) -> Part:
    flip = next(flip for flip in asset.sprite_clips if flip.name == clip)
    return asset.parts[flip.parts[flip.frames.index(frame)]].recoloured(asset.swap)


def _pixels(clips: Sequence[SpriteClip], name: str, frame: int) -> str:
    return fingerprint([clip.frames[frame : frame + 1] for clip in clips if clip.name == name])


def _method(asset: Asset) -> str:
    if asset.body is None and asset.is_tracked:
        return f"Carved from {len(asset.views)} directions of every frame, and skinned"
    if asset.body is None:
        return f"Carved from {len(asset.views)} directions"
    if asset.body.kind == "prop":
        form = asset.shape.form
        return f"Prop, in the form '{form.name}', from one view" if form else "Prop, as a relief of one view"
    return f"{asset.body.kind.title()} body, fitted to one view"


def _doubts(asset: Asset) -> tuple[str, ...]:
    doubts = list(asset.warnings)
    if "carving" in asset.findings and (note := asset.findings["carving"].note):
        doubts.append(Notice(f"{note}, so the shape is a compromise that needs review", "pivot"))
    if asset.body is not None:
        inferred = "depth" if len(asset.views) > 1 else "back"
        doubts.append(Notice(f"made from one view: its {inferred} is inferred and needs review", "type", "joints"))
    return tuple(doubts)
