"""The task that builds some poses of a character and runs every check on them."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field

from diagnostics import determinism
from diagnostics.checks import FAILED, Check, pose_checks, worst
from diagnostics.digests import PoseDigests, pose_digests, pose_key
from diagnostics.measures import Match, match
from diagnostics.render import Renderer
from diagnostics.written import read_back
from recon.base.errors import ReconError
from recon.pipeline.character import Character
from recon.sprites.clips import SpriteClip
from recon.sprites.sprite_set import SpriteSet


@dataclass
class PoseReview:
    clip: str
    frame: int
    checks: list[Check]
    matches: Sequence[Match] = ()
    digests: PoseDigests = field(default_factory=dict)

    @property
    def status(self) -> str:
        return worst(self.checks)


def review_poses(
    sprites: SpriteSet, poses: Sequence[tuple[SpriteClip, int]], glb: bytes | None, rebuild: bool
) -> list[PoseReview]:
    """`glb` is the file that was written, if the first of `poses` is to be read back from it."""
    with ThreadPoolExecutor(1) as beside:
        elsewhere = beside.submit(determinism.rebuilt_elsewhere, sprites, poses) if rebuild else None
        character = Character(sprites)
        reviews = [_review(character, *pose, None if number else glb) for number, pose in enumerate(poses)]
        rebuilds = (determinism.rebuilt(sprites, poses), elsewhere.result()) if elsewhere else None
    for pose in (pose for pose in reviews if pose.digests):
        pose.checks.append(determinism.determinism_check(pose.digests, pose_key(pose.clip, pose.frame), rebuilds))
    return reviews


def _review(character: Character, clip: SpriteClip, frame: int, glb: bytes | None) -> PoseReview:
    try:
        by_reference = character.pose_by_reference(clip, frame)
    except ReconError as error:
        return PoseReview(clip.name, frame, [Check("build", "Builds", FAILED, str(error))])
    built = next(iter(by_reference.values()))
    written = read_back(built, glb)
    renderer = Renderer(written)
    matches = [match(renderer, view) for view in built.own_views]
    checks = pose_checks(built, written, matches, len(clip.frames[frame]))
    return PoseReview(clip.name, frame, checks, matches, pose_digests(by_reference))
