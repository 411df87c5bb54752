"""What the checks found, for each character, scene and existing model."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from diagnostics.checks.soundness import soundness_checks
from diagnostics.delivered.digests import Digests, frame_key
from diagnostics.delivered.written import read_bodies
from diagnostics.measuring.flicker import Flicker
from diagnostics.measuring.picking import HIDDEN, MISSED, TURNS, Pick, pick_all
from diagnostics.reviewing.frame_review import FrameReview
from recon.asset.asset import Asset
from recon.asset.naming import figure_node
from recon.base.errors import ReconError
from recon.base.files import read_bytes
from recon.batch.scene import Scene
from recon.batch.scenery import Built
from recon.batch.workload import Failure
from recon.checking.check import FAILED, NOT_CHECKED, PASSED, Check, judged, worst
from recon.checking.verdict import FrameVerdict, Verdict, failure_of
from recon.export.engines import engine_of
from recon.export.glb import asset_glb

NEEDS_REVIEW = "needs review"
VERDICTS = (FAILED, NEEDS_REVIEW, PASSED)  # the worst first


@dataclass(frozen=True, eq=False)
class CharacterReview:
    """No pixels and no meshes, so that a whole game's fit in memory. The frame at rest is the first of `frames`."""

    name: str
    facts: dict[str, Any]
    method: str  # in words
    frame_counts: Mapping[str, int]
    doubts: tuple[str, ...]
    frames: list[FrameReview]
    played: Verdict  # of every frame
    file: str | None  # that it was written as
    flicker: Mapping[str, Flicker] = field(default_factory=dict)

    @property
    def coverage(self) -> dict[str, list[str]]:
        """Each clip's frames, as passed, failed or not checked."""
        known = {(review.clip, review.frame): review.status for review in self.frames}
        counts = self.frame_counts
        return {clip: [known.get((clip, frame), NOT_CHECKED) for frame in range(counts[clip])] for clip in counts}

    @property
    def tally(self) -> dict[str, int]:
        counts = Counter(status for frames in self.coverage.values() for status in frames)
        return {status: counts[status] for status in (PASSED, FAILED, NOT_CHECKED)}

    @property
    def worst_view(self) -> dict[str, Any] | None:
        """The frame and direction that the file matches least, if it has more than one frame."""
        found = [(share, name, one) for one in self.played.frames for name, share in one.outlines.items()]
        if len(self.played.frames) < 2 or not found:
            return None
        share, direction, frame = min(found, key=lambda item: item[0])
        return {"clip": frame.clip, "frame": frame.frame, "direction": direction, "outline": round(share, 4)}

    @property
    def failure(self) -> str:
        """Why it may not be delivered; "" if it may."""
        frames = [FrameVerdict(review.clip, review.frame, review.checks, {}) for review in self.frames]
        return self.played.failure or failure_of([], frames, ())

    @property
    def failures(self) -> list[tuple[Check, list[FrameReview]]]:
        """Each check that failed, as it first did, with the frames in which it did."""
        found: dict[str, tuple[Check, list[FrameReview]]] = {}
        for review in self.frames:
            for check in (check for check in review.checks if check.status == FAILED):
                found.setdefault(check.key, (check, []))[1].append(review)
        return list(found.values())

    @property
    def notes(self) -> list[str]:
        """Why a person should look at it."""
        notes = list(self.doubts)
        if skipped := [check.title.lower() for check in self.frames[0].checks if check.status == NOT_CHECKED]:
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


@dataclass(frozen=True, eq=False)
class SceneryReview:
    name: str
    kind: str  # "map", "tileset" or "effect"
    checks: list[Check]
    forms: Mapping[str, str]  # by tile
    warnings: tuple[str, ...]

    @classmethod
    def of(cls, built: Built) -> "SceneryReview":
        world = built.world
        kind = "effect" if world is None else "tileset" if world.is_library else "map"
        forms = {name: piece.form for name, piece in world.pieces.items()} if world else {}
        return cls(built.name, kind, [built.comparison.check], forms, built.warnings)


@dataclass
class Review:
    failures: list[Failure]
    characters: list[CharacterReview] = field(default_factory=list)
    scenes: list[SceneReview] = field(default_factory=list)
    scenery: list[SceneryReview] = field(default_factory=list)
    models: dict[str, list[Check]] = field(default_factory=dict)  # the bodies of existing GLB files

    def put_worst_first(self) -> None:
        def rank(item: CharacterReview) -> tuple[int, int, float]:
            outline = min((found.outline for found in item.frames[0].matches), default=0.0)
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
            self.models[title] = soundness_checks(body.as_stored)

    @property
    def has_failed_check(self) -> bool:
        others = [*(own.checks for own in self.scenes), *(own.checks for own in self.scenery), *self.models.values()]
        return FAILED in [*(character.verdict for character in self.characters), *map(worst, others)]

    @property
    def digests(self) -> Digests:
        return {
            character.name: {
                frame_key(review.clip, review.frame): review.digests for review in character.frames if review.digests
            }
            for character in sorted(self.characters, key=lambda character: character.name)
        }


def review_scene(scene: Scene, families: Mapping[str, Asset], glb: bytes) -> SceneReview:
    alone = {name: read_bodies(asset_glb(asset), name)[0] for name, asset in families.items()}
    bodies = {body.name: body for body in read_bodies(glb, scene.name)}
    engine = engine_of(families.values())
    placed = [bodies[engine.name(figure_node(place.name))] for place in scene.placements]
    return SceneReview(scene, pick_all(scene, placed, alone))
