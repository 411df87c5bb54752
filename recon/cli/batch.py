"""What `build`, `report` and `check` share: reading the inputs, running jobs, asking what is open, and summing up."""

import contextlib
import gc
import itertools
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from recon.base import kernels
from recon.base.errors import CheckError, ReconError, TaskLostError, UnsoundMeshError
from recon.base.files import check_writable, remove_stale_scratch
from recon.base.questions import QuestionError
from recon.base.threads import core_count, thread_count
from recon.batch.delivery import Deliverer, Delivery, write_pooled
from recon.batch.scene import Scene
from recon.batch.scenery import Scenery
from recon.batch.workload import Failure, Member, Workload
from recon.cli import BAD_INPUT, FAILED, SUCCESS, asking
from recon.cli.options import Options, Running
from recon.cli.printing import complain, note, progress_bar, say, show_question
from recon.export.folder import Folder
from recon.settings.options import DEFAULT, ESTIMATED
from recon.tasks.cache import FOLDER_NAME, Cache
from recon.tasks.precompiling import precompiling
from recon.tasks.pruning import size_of, spelt_size
from recon.tasks.runner import Runner
from recon.tasks.task import Result, Steps


def deliverer_for(output: Path | None, running: Running) -> Deliverer:
    cache = running.cache_dir or (output and output / FOLDER_NAME)
    folder = Folder(output or Path(), force=running.force, cache=cache)
    return Deliverer(folder, Cache(cache if running.cache else None), keep_failed=running.keep_failed)


class Batch:
    def __init__(
        self, inputs: Sequence[Path], options: Options, running: Running, output: Path | None, *, with_glb: bool = False
    ) -> None:
        """`with_glb` says that a GLB is made whatever the formats."""
        self.running, self.output, self.successes = running, output, 0
        self._deliveries: dict[str, Delivery] = {}
        self._skipped: list[Failure] = []
        if output is not None:
            check_writable(output)
        with progress_bar(None) as bar:
            self.work = Workload.read(
                inputs, options, output, lambda name: bar(0, f"Reading {name}"), with_glb=with_glb
            )
        self.deliverer = deliverer_for(output, running)
        self.cache, self.folder = self.deliverer.cache, self.deliverer.folder
        if output is not None:
            remove_stale_scratch(output)

    def run(
        self,
        character: Callable[[Member], Steps[Result]],
        scene: Callable[[Scene, Sequence[Member]], Steps[Result]],
        scenery: Callable[[Scenery], Steps[Result]],
    ) -> Iterator[tuple[str, Result]]:
        """The source and the result of each job. Those that fail go to the failures."""
        work, done = self.work, set[Member | Scene | Scenery]()

        def job_of(item: Member | Scene | Scenery) -> Steps[Result]:
            if isinstance(item, Scene):
                return scene(item, work.characters)
            return character(item) if isinstance(item, Member) else scenery(item)

        while self._ask():
            pass
        while True:
            items: list[Member | Scene | Scenery] = [*work.characters, *work.scenes, *work.scenery]
            items = [item for item in items if item not in done]
            jobs = [job_of(item) for item in items]
            for item, result in zip(items, self._results(items, jobs), strict=True):
                if isinstance(result, TaskLostError):
                    result = TaskLostError(f"{item.source}: {result}")
                if isinstance(result, ReconError):
                    work.failures.append(
                        Failure(item.source, result, item.family if isinstance(item, Member) else None)
                    )
                else:
                    self.successes += 1
                    yield item.source, result
                if not isinstance(item, Scene) or not isinstance(result, ReconError):
                    done.add(item)
            if not self._ask():
                return
            waiting = {item.source for item in work.scenes if item not in done}  # They may have lacked that answer.
            work.failures[:] = [failure for failure in work.failures if failure.source not in waiting]

    def _results(
        self, items: Sequence[Member | Scene | Scenery], jobs: Sequence[Steps[Result]]
    ) -> Iterator[Result | ReconError]:
        due, done = list(itertools.accumulate(0 if isinstance(item, Scene) else item.frames for item in items)), 0
        cores = self.running.jobs or core_count()
        spare_cores = 0 if self.running.scheduler else min(cores, thread_count()) - 1
        with progress_bar(sum(due[-1:])) as bar, _noting_compiling(), precompiling(spare_cores):

            def count(frames: int) -> None:
                nonlocal done
                done += frames
                bar(min(done, due[-1]), "Building")

            runner = Runner(self.cache, cores, self.running.scheduler, count)
            for number, result in enumerate(runner.run(jobs)):
                count(max(due[number] - done, 0))
                yield result
                if number + 1 < len(jobs):
                    gc.collect()  # A few objects in a cycle can hold a character's meshes.

    def _ask(self) -> bool:
        """On a terminal, put each open question, and read its input again with the answer. Whether any was answered."""
        is_answered = False
        for failure in list(self.work.failures) if asking.can_ask() else ():
            if isinstance(failure.error, QuestionError) and failure.family and failure not in self._skipped:
                if family := asking.answered(failure.error, failure.family):
                    self.work.retry(failure, family)
                    is_answered = True
                else:
                    self._skipped.append(failure)
        return is_answered

    def announce(self, source: str, delivery: Delivery) -> None:
        """What was written, and every guess behind it."""
        self._deliveries[delivery.name] = delivery
        for name, text in delivery.notes.items():
            say(f"{self.folder.path / name}: {text}{'' if delivery.is_new else ' (up to date)'}")
        for name, finding in delivery.findings.items():
            if finding.origin in (ESTIMATED, DEFAULT) and finding.note:
                value = "" if name == "offsets" else f" {finding.text}"
                say(f"  {'estimated' if finding.origin == ESTIMATED else 'assumed'} {name}{value}: {finding.note}")
        for warning in delivery.warnings:
            complain("warning", f"{source}: {warning}")

    def finish(self) -> int:
        """Write what the characters share, print the failures and then the questions, and give the exit status."""
        failures = self.work.failures
        if self.output is not None:
            for name, text in write_pooled(self.folder, self.work.characters, self._deliveries).items():
                say(f"{self.output / name}: {text}")
        questions, errors = [], []
        for failure in failures:
            if not isinstance(failure.error, QuestionError):
                errors.append(failure.error)
            elif failure.family and (sprite := failure.family.options.get("sprite")):
                questions.append(failure.error.of_sprite(sprite))
            else:
                questions.append(failure.error)
        if self.successes + len(failures) > 1:
            if self.cache.folder is not None and self.cache.folder.is_dir():
                note(f"The cache holds {spelt_size(size_of(self.cache.folder))}; `recon cache` can prune it.")
            asked = f", {len(questions)} with a question" if questions else ""
            note(f"{self.successes} done, {len(errors)} failed{asked}{':' if failures else '.'}")
        for error in errors:
            complain("error", str(error))
        for question in questions:
            show_question(question)
        if questions and self.successes + len(failures) > 1:
            note("A flag holds for every input: give it to that one alone, or put it in that one's settings file.")
        if not failures:
            return SUCCESS
        is_ours = any(isinstance(error, UnsoundMeshError | TaskLostError | CheckError) for error in errors)
        return FAILED if is_ours or (self.successes and errors) else BAD_INPUT


@contextlib.contextmanager
def _noting_compiling() -> Iterator[None]:
    """A line for each package whose kernels this process or a worker has to compile."""
    noted: set[str] = set()

    def listener(package: str) -> None:
        if package not in noted:
            noted.add(package)
            note(f"Compiling the inner loops of {package}; later runs reuse them.")

    kernels.listeners.append(listener)
    try:
        yield
    finally:
        kernels.listeners.remove(listener)
