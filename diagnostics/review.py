"""Building a workload and running every check on it."""

import contextlib
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from diagnostics import determinism
from diagnostics.checks import FAILED, NOT_CHECKED, PASSED, Check, judged, pose_checks, soundness_checks, worst
from diagnostics.digests import Digests, PoseDigests, first_difference, pose_digests, pose_key
from diagnostics.measures import Match, match
from diagnostics.picking import HIDDEN, MISSED, TURNS, Pick, pick_all
from diagnostics.render import Renderer
from diagnostics.written import WrittenBody, read_back, read_bodies
from recon.errors import ReconError
from recon.export.glb import character_glb, figure_node
from recon.files import read_bytes
from recon.pipeline import Character
from recon.reconstruction import Reconstruction
from recon.scene import Scene
from recon.sprites.sprite_set import Clip, SpriteSet
from recon.workload import Failure, Workload

NEEDS_REVIEW = "needs review"
VERDICTS = (FAILED, NEEDS_REVIEW, PASSED)  # the worst first
Keep = Callable[[str, bytes], bytes]  # stores a named GLB, and gives back what was stored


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


@dataclass(frozen=True, eq=False)
class CharacterReview:
    """`built`, `glb` and `written` are of the selected pose, which is the first of `poses`."""

    sprites: SpriteSet
    built: Reconstruction
    glb: bytes
    written: WrittenBody  # in pixels
    poses: list[PoseReview]

    @property
    def name(self) -> str:
        return self.sprites.name

    @property
    def coverage(self) -> dict[str, list[str]]:
        """Each clip's frames, as passed, failed or not checked."""
        known = {(pose.clip, pose.frame): pose.status for pose in self.poses}
        counts = self.sprites.frame_counts
        return {clip: [known.get((clip, frame), NOT_CHECKED) for frame in range(counts[clip])] for clip in counts}

    @property
    def tally(self) -> dict[str, int]:
        counts = Counter(status for frames in self.coverage.values() for status in frames)
        return {status: counts[status] for status in (PASSED, FAILED, NOT_CHECKED)}

    @property
    def notes(self) -> list[str]:
        """Why a person should look at it."""
        notes = list(self.built.warnings)
        if self.built.conflicts:
            notes.append(f"{self.built.findings['carving'].note}, so the shape is a compromise that needs review")
        if self.built.body is not None:
            unseen = "depth is inferred and needs" if len(self.built.views) > 1 else "back is inferred and needs"
            notes.append(f"made from one view: its {unseen} review")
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


@dataclass(frozen=True, eq=False)
class Review:
    work: Workload
    characters: list[CharacterReview]  # the worst first
    scenes: list[SceneReview]
    models: dict[str, list[Check]]  # the bodies of existing GLB files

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


def review(
    work: Workload,
    coverage: str = "selected",
    *,
    rebuild: bool = True,
    saved: Digests | None = None,
    models: Sequence[Path] = (),
    keep: Keep = lambda name, data: data,
    progress: Callable[[str], None] = lambda text: None,
) -> Review:
    """`rebuild` asks for the determinism check, and `saved` for a comparison with an earlier run."""
    characters, rebuilds = [], None
    with contextlib.ExitStack() as stack:
        other = stack.enter_context(determinism.other_process(work, coverage)) if rebuild and work.characters else None
        for count, sprites in enumerate(work.characters, 1):
            progress(f"Building and checking {sprites.name} ({count} of {len(work.characters)})")
            try:
                characters.append(_review_character(sprites, coverage, keep))
            except ReconError as error:
                work.failures.append(Failure(sprites.source, error))
        fresh = Workload.read(work.paths, work.options)
        if other is not None and characters:
            progress("Building again, to check that the result repeats")
            rebuilds = (determinism.rebuilt(fresh, coverage), other.result)
    for character in characters:
        _add_later_checks(character, fresh, rebuilds, saved)
    characters.sort(
        key=lambda item: (VERDICTS.index(item.verdict), -len(item.notes), min(m.outline for m in item.poses[0].matches))
    )
    return Review(work, characters, _review_scenes(work, characters, keep), _review_models(work, models))


def _review_character(sprites: SpriteSet, coverage: str, keep: Keep) -> CharacterReview:
    character = Character(sprites)
    first, *others = determinism.poses_to_check(sprites, coverage)
    found = _review_pose(character, *first, keep)
    for clip, frame in others:
        try:
            found.poses.extend(_review_pose(character, clip, frame, lambda name, data: data).poses)
        except ReconError as error:
            found.poses.append(PoseReview(clip.name, frame, [Check("build", "Builds", FAILED, str(error))]))
    return found


def _review_pose(character: Character, clip: Clip, frame: int, keep: Keep) -> CharacterReview:
    by_reference = character.pose_by_reference(clip, frame)
    built = next(iter(by_reference.values()))
    glb = keep(built.name, character_glb(built))
    written = read_back(built, glb)
    renderer = Renderer(written)
    matches = [match(renderer, view) for view in built.own_views]
    checks = pose_checks(built, written, matches, len(clip.poses[frame]))
    pose = PoseReview(clip.name, frame, checks, matches, pose_digests(by_reference))
    return CharacterReview(character.sprites, built, glb, written, [pose])


def _add_later_checks(
    character: CharacterReview, fresh: Workload, rebuilds: tuple[Digests, Digests | str] | None, saved: Digests | None
) -> None:
    """The checks that need the files to have been read again."""
    again = next((sprites for sprites in fresh.characters if sprites.name == character.name), None)
    for pose in (pose for pose in character.poses if pose.digests):
        key = pose_key(pose.clip, pose.frame)
        pose.checks.append(_source_check(character.sprites, again, pose))
        pose.checks.append(determinism_check(pose.digests, character.name, key, rebuilds))
        if saved is not None:
            difference = first_difference(pose.digests, saved.get(character.name, {}).get(key))
            advice = "If the sprites, the options or the versions were meant to change, save the digests again."
            pose.checks.append(
                judged(
                    "saved",
                    "Same as the saved run",
                    not difference,
                    f"the saved run {difference or 'is the same'}",
                    advice,
                )
            )


def _source_check(used: SpriteSet, fresh: SpriteSet | None, pose: PoseReview) -> Check:
    def pixels(sprites: SpriteSet | None) -> list[bytes]:
        clips = [clip for clip in (sprites.clips if sprites else ()) if clip.name == pose.clip]
        return [
            frame.picture.rgba.tobytes()
            for clip in clips
            for found in clip.poses[pose.frame :][:1]
            for frame in found.values()
        ]

    same = pixels(used) == pixels(fresh)
    figure = f"after the build, its pixels {'equal' if same else 'differ from'} those read afresh from the files"
    return judged(
        "source", "Source pixels intact", same, figure, "Make sure that nothing is editing the files, and run it again."
    )


def determinism_check(ours: PoseDigests, name: str, key: str, rebuilds: tuple[Digests, Digests | str] | None) -> Check:
    if rebuilds is None:
        return Check("determinism", "Determinism", NOT_CHECKED, "no rebuild was asked for")
    advice = "Make sure that the sprites did not change meanwhile. If they did not, this is a fault in Sprite Recon."
    for where, digests in zip(("in this process", "in a new process"), rebuilds, strict=True):
        trouble = (
            f"failed: {digests}" if isinstance(digests, str) else first_difference(ours, digests.get(name, {}).get(key))
        )
        if trouble:
            return judged("determinism", "Determinism", False, f"the rebuild {where} {trouble}", advice)
    views = f"each of {len(ours)} reference views" if len(ours) > 1 else "its one view"
    figure = f"three builds gave the same bytes for {views}; "
    figure += "one ran in a new process with another hash seed and thread count"
    return Check("determinism", "Determinism", PASSED, figure)


def _review_scenes(work: Workload, characters: Sequence[CharacterReview], keep: Keep) -> list[SceneReview]:
    files = work.scene_files({character.name: character.built for character in characters})
    placed = {family for scene in work.scenes for family in scene.families}
    alone = {item.name: read_bodies(item.glb, item.name)[0] for item in characters if item.name in placed}
    reviews = []
    for scene in (scene for scene in work.scenes if scene.name in files):
        bodies = {body.name: body for body in read_bodies(keep(scene.name, files[scene.name]), scene.name)}
        reviews.append(
            SceneReview(scene, pick_all(scene, [bodies[figure_node(place.name)] for place in scene.placements], alone))
        )
    return reviews


def _review_models(work: Workload, paths: Sequence[Path]) -> dict[str, list[Check]]:
    models: dict[str, list[Check]] = {}
    for path in paths:
        try:
            bodies = read_bodies(read_bytes(path), path)
        except ReconError as error:
            work.failures.append(Failure(str(path), error))
            continue
        for count, body in enumerate(bodies, 1):
            models[f"{path}, mesh {count} ({body.name})" if len(bodies) > 1 else str(path)] = soundness_checks(
                body.local
            )
    return models
