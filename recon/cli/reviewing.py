"""`recon report` and `recon check`."""

from collections.abc import Sequence
from pathlib import Path

from diagnostics import digests
from diagnostics.checks import FAILED as CHECK_FAILED
from diagnostics.checks import Check
from diagnostics.results import results
from diagnostics.review import Review, review
from recon.cli import FAILED
from recon.cli.actions import announce, finish
from recon.cli.options import Options
from recon.cli.printing import note, say, show_json, show_table
from recon.files import write_atomically
from recon.workload import Workload, glb_name


def report(inputs: Sequence[Path], output: Path, options: Options, coverage: str, *, rebuild: bool) -> int:
    from diagnostics.report.page import write_report

    def keep(name: str, data: bytes) -> bytes:
        write_atomically(output / glb_name(name), data)
        return (output / glb_name(name)).read_bytes()

    found = review(Workload.read(inputs, options), coverage, rebuild=rebuild, keep=keep, progress=note)
    for character in found.characters:
        announce(character.built, output)
    status = _status(found)
    if found.characters:
        say(f"Report: {write_report(found, output).resolve()}")
    return status


def check(
    inputs: Sequence[Path],
    options: Options,
    coverage: str,
    save: Path | None,
    compare: Path | None,
    *,
    rebuild: bool,
    as_json: bool,
) -> int:
    saved = None if compare is None else digests.read_digests(compare)
    if save is not None:
        digests.refuse_other_file(save)
    models = [path for path in inputs if path.suffix.lower() == ".glb"]
    work = Workload.read([path for path in inputs if path not in models], options)
    found = review(work, coverage, rebuild=rebuild, saved=saved, models=models, progress=note)
    if save is not None and found.characters:
        digests.write_digests(save, found.digests)
    if as_json:
        show_json(results(found))
    else:
        _show(found)
    return _status(found)


def _show(found: Review) -> None:
    for character in found.characters:
        for pose in character.poses:
            if pose is character.poses[0] or pose.status == CHECK_FAILED:
                _show_checks(f"{character.name}, {pose.clip} frame {pose.frame}", pose.checks)
        counts = ", ".join(f"{count} {status}" for status, count in character.tally.items() if count)
        show_table(
            f"{character.name}: {character.verdict}", [("poses", counts), *(("note", text) for text in character.notes)]
        )
    for title, checks in [*((scene.name, scene.checks) for scene in found.scenes), *found.models.items()]:
        _show_checks(title, checks)


def _show_checks(title: str, checks: Sequence[Check]) -> None:
    rows = [(check.status, check.title, ". ".join(filter(None, (check.figure, check.advice)))) for check in checks]
    show_table(title, rows)


def _status(found: Review) -> int:
    status = finish(found.work, anything_worked=bool(found.characters or found.models))
    return status or (FAILED if found.has_failed_check else 0)
