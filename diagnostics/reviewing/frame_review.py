"""The tasks that run every check on some delivered frames of a character."""

from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field

from diagnostics.checks.subject import Delivered, Subject
from diagnostics.checks.table import AT_REST, FLIPPED, POSED, run_checks
from diagnostics.delivered.digests import FrameDigests, frame_digests
from diagnostics.measuring.measures import Match
from diagnostics.reviewing.rebuilding import rebuilt_elsewhere
from recon.asset.asset import Asset
from recon.checking.check import FAILED, Check, worst
from recon.pipeline.still import Stills
from recon.sprites.sprite_set import SpriteSet
from recon.tasks.task import attempt


@dataclass(frozen=True)
class FrameReview:
    clip: str
    frame: int
    checks: list[Check]
    matches: Sequence[Match] = ()
    digests: FrameDigests = field(default_factory=dict)

    @property
    def status(self) -> str:
        return worst(self.checks)


def review_frames(
    sprites: SpriteSet,
    delivered: Sequence[Delivered],
    origins: Sequence[tuple[str, int]],
    rebuild: bool,
    memory: Mapping[str, object],
) -> list[FrameReview]:
    """`origins` gives the clip and frame that each was built from, since frames that look alike share a part.

    `memory` has the idle frame's tasks, which need not run again.
    """
    clips = {clip.name: clip for clip in sprites.clips}
    frames = [(clips[name], frame) for name, frame in origins]
    stills = Stills(sprites, dict(memory))
    with ThreadPoolExecutor(1) as beside:
        other = beside.submit(rebuilt_elsewhere, sprites, frames) if rebuild else None
        here = [attempt(frame_digests, stills, *frame) for frame in frames]
        elsewhere: Sequence[FrameDigests | str | None] = other.result() if other else [None] * len(frames)
    reviews = []
    for one, frame, digests, theirs in zip(delivered, frames, here, elsewhere, strict=True):
        if not isinstance(digests, dict):
            reviews.append(FrameReview(one.clip, one.frame, [Check("build", "Builds", FAILED, str(digests))]))
            continue
        subject = Subject(one, stills.of(*frame), digests, theirs)
        matches = subject.matches if one.shown.bodies else ()
        reviews.append(FrameReview(one.clip, one.frame, run_checks(subject), matches, digests))
    return reviews


def review_posed_frames(
    sprites: SpriteSet,
    delivered: Sequence[Delivered],
    elsewhere: FrameDigests | str | None,
    at_rest: tuple[str, int],
    is_posed: bool,
    memory: Mapping[str, object],
) -> list[FrameReview]:
    """Frames that were fitted together. `elsewhere` is of the whole file, as another process built it."""
    clips, reviews = {clip.name: clip for clip in sprites.clips}, []
    stills = Stills(sprites, dict(memory))
    for one in delivered:
        is_at_rest = (one.clip, one.frame) == at_rest
        still = attempt(stills.observed if is_posed and not is_at_rest else stills.of, clips[one.clip], one.frame)
        if not isinstance(still, Asset):
            reviews.append(FrameReview(one.clip, one.frame, [Check("build", "Builds", FAILED, str(still))]))
            continue
        subject = Subject(one, still, {still.placing.reference: dict(one.digests)}, elsewhere, is_posed)
        checks = run_checks(subject, AT_REST if is_at_rest else POSED if is_posed else FLIPPED)
        reviews.append(
            FrameReview(one.clip, one.frame, checks, subject.matches if one.shown.bodies else (), subject.digests)
        )
    return reviews
