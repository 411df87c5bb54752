"""The job that checks a character's delivered file."""

import sys
from collections.abc import Sequence
from dataclasses import dataclass

from diagnostics.checks.subject import Delivered
from diagnostics.digests import Digests, part_digests, stage_digests
from diagnostics.frame_review import review_frames
from diagnostics.playing import moments_of, play
from diagnostics.review import CharacterReview
from recon.asset.asset import Asset
from recon.asset.part import Part
from recon.base.digests import fingerprint
from recon.base.errors import ReconError
from recon.batch.workload import Member
from recon.pipeline.flipbook import look_of
from recon.readers.loading import with_back
from recon.sprites.clips import SpriteClip
from recon.sprites.sprite_set import SpriteSet
from recon.tasks.task import Steps, Task, required, result_of

_FRAMES_A_TASK = 12  # Each task builds the idle frame again, which this many frames make up for.


@dataclass(frozen=True)
class Reviewer:
    coverage: str = "selected"  # and then the first frame of each clip ("clips"), or every frame ("all")
    rebuild: bool = True  # whether to check determinism
    saved: Digests | None = None  # an earlier run's, to compare with

    def character(self, member: Member, sprites: SpriteSet, asset: Asset, glb: bytes) -> Steps[CharacterReview]:
        """`glb` is the file that was made of `asset`."""
        frames = self._covered(sprites, asset)
        moments = [moments_of(asset, clip.name, frame) for clip, frame in frames]
        shown = yield from result_of(Task(play, (glb, asset.source, moments), (glb, moments)))
        try:
            fresh = member.family.load().clips
        except ReconError:
            fresh = ()
        at_rest = look_of(frames[0][0].frames[frames[0][1]])
        delivered, origins = [], []
        for (clip, frame), seen in zip(frames, shown, strict=True):
            is_at_rest = look_of(clip.frames[frame]) == at_rest
            one = Delivered(
                clip=clip.name,
                frame=frame,
                shown=seen,
                directions=tuple(clip.frames[frame]),
                digests=stage_digests(asset) if is_at_rest else part_digests(_part_of(asset, clip.name, frame)),
                is_source_intact=_pixels(sprites.clips, clip.name, frame) == _pixels(fresh, clip.name, frame),
                saved=None if self.saved is None else self.saved.get(sprites.name, {}),
            )
            delivered.append(one)
            origins.append(frames[0] if is_at_rest else (clip, frame))
        tasks = []
        for start in range(0, len(frames), _FRAMES_A_TASK):
            some = slice(start, start + _FRAMES_A_TASK)
            excerpt = with_back(sprites).excerpt([clip for clip, _ in origins[some]])
            names = [(clip.name, frame) for clip, frame in origins[some]]
            tasks.append(Task.cached(review_frames, excerpt, delivered[some], names, self.rebuild))
        reviews = [review for found in (yield tasks) for review in required(found)]
        return CharacterReview(sprites.name, asset.facts, _method(asset), sprites.frame_counts, _doubts(asset), reviews)

    def _covered(self, sprites: SpriteSet, asset: Asset) -> list[tuple[SpriteClip, int]]:
        """The frame at rest, and then those that the coverage asks for and the file holds."""
        most = {"selected": 0, "clips": 1, "all": sys.maxsize}[self.coverage]
        held = {clip.name for clip in asset.flip_clips}
        frames = [sprites.selection()]
        for clip in (clip for clip in sprites.clips if clip.name in held):
            frames += [(clip, frame) for frame in range(min(len(clip.frames), most)) if clip.is_drawn(frame)]
        return list(dict.fromkeys(frames))


def _part_of(asset: Asset, clip: str, frame: int) -> Part:
    flip = next(flip for flip in asset.flip_clips if flip.name == clip)
    return asset.parts[flip.parts[frame]].recoloured(asset.swap)


def _pixels(clips: Sequence[SpriteClip], name: str, frame: int) -> str:
    return fingerprint([clip.frames[frame : frame + 1] for clip in clips if clip.name == name])


def _method(asset: Asset) -> str:
    if asset.body is None:
        return f"Carved from {len(asset.views)} directions"
    if asset.body.kind == "prop":
        return "Prop, as a relief of one view"
    return f"{asset.body.kind.title()} body, fitted to one view"


def _doubts(asset: Asset) -> tuple[str, ...]:
    doubts = list(asset.warnings)
    if asset.shape.conflicts:
        doubts.append(f"{asset.findings['carving'].note}, so the shape is a compromise that needs review")
    if asset.body is not None:
        inferred = "depth" if len(asset.views) > 1 else "back"
        doubts.append(f"made from one view: its {inferred} is inferred and needs review")
    return tuple(doubts)
