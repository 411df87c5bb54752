"""The jobs that check a character and a scene, and what they find."""

import sys
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from diagnostics.checks import FAILED, NOT_CHECKED, PASSED, Check, judged, soundness_checks, worst
from diagnostics.digests import Digests, first_difference, pose_key
from diagnostics.flicker import Flicker
from diagnostics.picking import HIDDEN, MISSED, TURNS, Pick, pick_all
from diagnostics.pose_review import PoseReview, review_poses
from diagnostics.written import read_bodies
from recon.asset.asset import Asset
from recon.base.digests import fingerprint
from recon.base.errors import ReconError
from recon.base.files import read_bytes
from recon.batch.scene import Scene
from recon.batch.workload import Failure, Member
from recon.export.glb import character_glb, figure_node
from recon.readers.loading import with_back
from recon.sprites.clips import SpriteClip
from recon.sprites.sprite_set import SpriteSet
from recon.tasks.task import Steps, Task, required

NEEDS_REVIEW = "needs review"
VERDICTS = (FAILED, NEEDS_REVIEW, PASSED)  # the worst first
_POSES_A_TASK = 12


@dataclass(frozen=True, eq=False)
class CharacterReview:
    """No pixels and no meshes, so that a whole game's fit in memory. The pose at rest is the first of `poses`."""

    name: str
    facts: dict[str, Any]
    method: str  # in words
    frame_counts: Mapping[str, int]
    doubts: tuple[str, ...]
    poses: list[PoseReview]
    flicker: Mapping[str, Flicker] = field(default_factory=dict)

    @property
    def coverage(self) -> dict[str, list[str]]:
        """Each clip's frames, as passed, failed or not checked."""
        known = {(pose.clip, pose.frame): pose.status for pose in self.poses}
        counts = self.frame_counts
        return {clip: [known.get((clip, frame), NOT_CHECKED) for frame in range(counts[clip])] for clip in counts}

    @property
    def tally(self) -> dict[str, int]:
        counts = Counter(status for frames in self.coverage.values() for status in frames)
        return {status: counts[status] for status in (PASSED, FAILED, NOT_CHECKED)}

    @property
    def notes(self) -> list[str]:
        """Why a person should look at it."""
        notes = list(self.doubts)
        if skipped := [check.title.lower() for check in self.poses[0].checks if check.status == NOT_CHECKED]:
            notes.append(f"not checked: {', '.join(skipped)}")
        return notes

    @property
    def verdict(self) -> str:
        return FAILED if self.tally[FAILED] else NEEDS_REVIEW if self.notes else PASSED


@dataclass(frozen=True, eq=False)
class SceneReview:
    scene: Scene
    picks: Mapping[str, list[Pick]]

    @property
    def name(self) -> str:
        return self.scene.name

    @property
    def checks(self) -> list[Check]:
        outcomes = Counter(pick.outcome for picks in self.picks.values() for pick in picks)
        figure = f"{len(self.picks)} figures from {len(TURNS)} angles: "
        figure += f"{outcomes[MISSED]} missed, {outcomes[HIDDEN]} hidden by another"
        advice = "A figure is not where the scene file puts it; build the scene again."
        return [judged("selection", "Selection by ray", not outcomes[MISSED], figure, advice)]


@dataclass
class Review:
    failures: list[Failure]
    characters: list[CharacterReview] = field(default_factory=list)
    scenes: list[SceneReview] = field(default_factory=list)
    models: dict[str, list[Check]] = field(default_factory=dict)  # the bodies of existing GLB files

    def put_worst_first(self) -> None:
        def rank(item: CharacterReview) -> tuple[int, int, float]:
            outline = min((found.outline for found in item.poses[0].matches), default=0.0)
            return VERDICTS.index(item.verdict), -len(item.notes), outline

        self.characters.sort(key=rank)

    def add_model(self, path: Path) -> None:
        try:
            bodies = read_bodies(read_bytes(path), path)
        except ReconError as error:
            self.failures.append(Failure(str(path), error))
            return
        for count, body in enumerate(bodies, 1):
            title = f"{path}, mesh {count} ({body.name})" if len(bodies) > 1 else str(path)
            self.models[title] = soundness_checks(body.local)

    @property
    def has_failed_check(self) -> bool:
        others = [*(scene.checks for scene in self.scenes), *self.models.values()]
        return FAILED in [*(character.verdict for character in self.characters), *map(worst, others)]

    @property
    def digests(self) -> Digests:
        return {
            character.name: {pose_key(pose.clip, pose.frame): pose.digests for pose in character.poses if pose.digests}
            for character in sorted(self.characters, key=lambda character: character.name)
        }


@dataclass(frozen=True)
class Reviewer:
    coverage: str = "selected"  # and then the first frame of each clip ("clips"), or every frame ("all")
    rebuild: bool = True  # whether to check determinism
    saved: Digests | None = None  # an earlier run's, to compare with

    def character(self, member: Member, sprites: SpriteSet, asset: Asset, glb: bytes | None) -> Steps[CharacterReview]:
        """`glb` is the file as it was written, if one was."""
        most = {"selected": 0, "clips": 1, "all": sys.maxsize}[self.coverage]
        others = [(clip, frame) for clip in sprites.clips for frame in range(min(len(clip.frames), most))]
        drawn = [(clip, frame) for clip, frame in others if clip.is_drawn(frame)]
        poses, tasks = list(dict.fromkeys([sprites.selection(), *drawn])), []
        for start in range(0, len(poses), _POSES_A_TASK):
            some = poses[start : start + _POSES_A_TASK]
            excerpt, file = with_back(sprites).excerpt([clip for clip, _ in some]), None if start else glb
            identity = excerpt, [(clip.name, frame) for clip, frame in some], file, self.rebuild
            tasks.append(Task(review_poses, (excerpt, some, file, self.rebuild), identity))
        reviews = [replace(pose, checks=list(pose.checks)) for found in (yield tasks) for pose in required(found)]
        try:
            fresh = member.family.load().clips
        except ReconError:
            fresh = ()
        for pose in (pose for pose in reviews if pose.digests):
            pose.checks.insert(-1, _source_check(sprites.clips, fresh, pose))
            if self.saved is not None:
                pose.checks.append(_saved_check(pose, self.saved.get(sprites.name, {})))
        return CharacterReview(
            sprites.name, asset.rest.facts, _method(asset), sprites.frame_counts, _doubts(asset), reviews
        )


def review_scene(scene: Scene, families: Mapping[str, Asset], glb: bytes) -> SceneReview:
    alone = {name: read_bodies(character_glb(asset.rest), name)[0] for name, asset in families.items()}
    bodies = {body.name: body for body in read_bodies(glb, scene.name)}
    return SceneReview(scene, pick_all(scene, [bodies[figure_node(place.name)] for place in scene.placements], alone))


def _method(asset: Asset) -> str:
    body = asset.rest.body
    if body is None:
        return f"Carved from {len(asset.rest.views)} directions"
    return "Prop, as a relief of one view" if body.kind == "prop" else f"{body.kind.title()} body, fitted to one view"


def _doubts(asset: Asset) -> tuple[str, ...]:
    built, doubts = asset.rest, list(asset.warnings)
    if built.conflicts:
        doubts.append(f"{built.findings['carving'].note}, so the shape is a compromise that needs review")
    if built.body is not None:
        doubts.append(
            f"made from one view: its {'depth' if len(built.views) > 1 else 'back'} is inferred and needs review"
        )
    return tuple(doubts)


def _source_check(used: Sequence[SpriteClip], fresh: Sequence[SpriteClip], pose: PoseReview) -> Check:
    def pixels(clips: Sequence[SpriteClip]) -> str:
        return fingerprint([clip.frames[pose.frame :][:1] for clip in clips if clip.name == pose.clip])

    same = pixels(used) == pixels(fresh)
    figure = f"after the build, its pixels {'equal' if same else 'differ from'} those read afresh from the files"
    advice = "Make sure that nothing is editing the files, and run it again."
    return judged("source", "Source pixels intact", same, figure, advice)


def _saved_check(pose: PoseReview, saved: Mapping[str, Any]) -> Check:
    difference = first_difference(pose.digests, saved.get(pose_key(pose.clip, pose.frame)))
    advice = "If the sprites, the options or the versions were meant to change, save the digests again."
    return judged(
        "saved", "Same as the saved run", not difference, f"the saved run {difference or 'is the same'}", advice
    )
