"""`recon report` and `recon check`."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from diagnostics.delivered import digests
from diagnostics.reviewing.results import results
from diagnostics.reviewing.review import CharacterReview, Review, SceneReview, SceneryReview, review_scene
from diagnostics.reviewing.reviewer import Reviewer
from recon.base.errors import CheckError
from recon.base.questions import command_of
from recon.batch.delivery import families_at_rest
from recon.batch.scene import Scene
from recon.batch.scenery import Scenery
from recon.batch.workload import Member
from recon.checking.check import FAILED as CHECK_FAILED
from recon.checking.check import Check
from recon.checking.verdict import checked_steps
from recon.cli import FAILED
from recon.cli.batch import Batch
from recon.cli.options import Options, Running
from recon.cli.printing import complain, note, say, show_json, show_table
from recon.export.glb import asset_glb
from recon.pipeline.building import asset_steps
from recon.tasks.task import Steps

_Job = Callable[..., Steps[CharacterReview | SceneReview | SceneryReview]]


def report(
    inputs: Sequence[Path], output: Path, options: Options, running: Running, coverage: str, *, rebuild: bool
) -> int:
    from diagnostics.report.making import ReportMaker
    from diagnostics.report.page import PAGE_FILES

    batch = Batch(inputs, options, running, output, with_glb=True)
    batch.folder.refuse_taken(PAGE_FILES)
    command = command_of("studio", inputs, output, options)
    maker = ReportMaker(batch.deliverer, Reviewer(coverage, rebuild), batch.work.failures, command)
    failed = []
    for source, made in batch.run(maker.character, maker.scene, maker.scenery):
        maker.add(made)
        if isinstance(made.outcome, CheckError):
            failed.append(made.outcome)
        else:
            batch.announce(source, made.outcome)
    for error in failed:
        complain("error", str(error))
    status = _status(batch, maker.review)
    if maker.review.characters or maker.review.scenery:
        say(f"Report: {maker.write().resolve()}")
    return status


def check(
    inputs: Sequence[Path],
    options: Options,
    running: Running,
    coverage: str,
    save: Path | None,
    compare: Path | None,
    *,
    rebuild: bool,
    as_json: bool,
) -> int:
    reviewer = Reviewer(coverage, rebuild, None if compare is None else digests.read_digests(compare))
    if save is not None:
        digests.refuse_other_file(save)
    models = [path for path in inputs if path.suffix.lower() == ".glb"]
    batch = Batch([path for path in inputs if path not in models], options, running, None, with_glb=True)
    found = Review(batch.work.failures)
    jobs: tuple[_Job, _Job, _Job] = partial(_check_character, reviewer=reviewer), _check_scene, _check_scenery
    for _, review in batch.run(*jobs):
        if isinstance(review, CharacterReview):
            found.characters.append(review)
        elif isinstance(review, SceneryReview):
            found.scenery.append(review)
        else:
            found.scenes.append(review)
    found.put_worst_first()
    for path in models:
        found.add_model(path)
    batch.successes += bool(found.models)
    if save is not None and found.characters:
        digests.write_digests(save, found.digests)
    if as_json:
        show_json(results(found))
    else:
        _show(found)
    return _status(batch, found)


def _check_character(member: Member, reviewer: Reviewer) -> Steps[CharacterReview]:
    """The GLB is made as `build` makes it, and checked without being saved."""
    sprites = member.sprites()
    asset = yield from asset_steps(sprites)
    made, verdict = yield from checked_steps(sprites, asset, "checked", ["glb"])
    plain = made.files["checked.glb"] if asset.writing.is_plain else asset_glb(asset)
    return (yield from reviewer.character(member, sprites, asset, plain, verdict))


def _check_scene(scene: Scene, members: Sequence[Member]) -> Steps[SceneReview]:
    families = yield from families_at_rest(scene, members)
    return review_scene(scene, families, scene.glb(families))


def _check_scenery(item: Scenery) -> Steps[SceneryReview]:
    return SceneryReview.of((yield from item.built()))


def _show(found: Review) -> None:
    for character in found.characters:
        for review in character.frames:
            if review is character.frames[0] or review.status == CHECK_FAILED:
                _show_checks(f"{character.name}, {review.clip} frame {review.frame}", review.checks)
        counts = ", ".join(f"{count} {status}" for status, count in character.tally.items() if count)
        rows = [("poses", counts), *(("note", text) for text in character.notes)]
        if worst := character.worst_view:
            rows.insert(
                1,
                (
                    "worst",
                    "{clip} frame {frame} from {direction}, with an outline overlap of {outline:.0%}".format(**worst),
                ),
            )
        show_table(f"{character.name}: {character.verdict}", rows)
    wholes: list[SceneReview | SceneryReview] = [*found.scenes, *found.scenery]
    for title, checks in [*((own.name, own.checks) for own in wholes), *found.models.items()]:
        _show_checks(title, checks)


def _show_checks(title: str, checks: Sequence[Check]) -> None:
    rows = [(check.status, check.heading, ". ".join(filter(None, (check.figure, check.advice)))) for check in checks]
    show_table(title, rows)


def _status(batch: Batch, found: Review) -> int:
    status = batch.finish()
    for character in found.characters:
        for failed, frames in character.failures:
            where = f"in {len(frames)} frame(s), first in {frames[0].clip} frame {frames[0].frame}"
            note(f"{character.name} failed the check '{failed.title}' {where}: {failed.heading.lower()}.")
    return status or (FAILED if found.has_failed_check else 0)
