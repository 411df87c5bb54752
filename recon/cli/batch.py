"""What `build`, `report` and `check` share: reading the inputs, running jobs under a progress bar, and summing up."""

import contextlib
import gc
import itertools
from collections.abc import Iterator, Sequence
from pathlib import Path

from recon.base import kernels
from recon.base.errors import ReconError, TaskLostError, UnsoundMeshError
from recon.base.files import check_writable, remove_stale_scratch
from recon.batch.delivery import Delivery, write_pooled
from recon.batch.workload import Failure, Workload
from recon.cli import BAD_INPUT, FAILED, SUCCESS
from recon.cli.options import Options, Running
from recon.cli.printing import complain, note, progress_bar, say
from recon.settings.options import DEFAULT, ESTIMATED
from recon.tasks.cache import FOLDER_NAME, Cache
from recon.tasks.executors import core_count
from recon.tasks.pruning import size_of, spelt_size
from recon.tasks.runner import Runner
from recon.tasks.task import Result, Steps


class Batch:
    def __init__(self, inputs: Sequence[Path], options: Options, running: Running, output: Path | None) -> None:
        self.running, self.output, self.successes = running, output, 0
        self._deliveries: dict[str, Delivery] = {}
        if output is not None:
            check_writable(output)
        with progress_bar(None) as bar:
            self.work = Workload.read(inputs, options, output, lambda name: bar(0, f"Reading {name}"))
        folder = running.cache_dir or (output and output / FOLDER_NAME)
        self.cache = Cache(folder if running.cache else None)
        if output is not None:
            remove_stale_scratch(output)

    def run(self, jobs: Sequence[tuple[str, int, Steps[Result]]]) -> Iterator[tuple[str, Result]]:
        """Each job is its source, its number of frames and its steps. Those that fail go to the workload's failures."""
        due, done = list(itertools.accumulate(frames for _, frames, _ in jobs)), 0
        with progress_bar(sum(due[-1:])) as bar, _noting_compiling():

            def count(frames: int) -> None:
                nonlocal done
                done += frames
                bar(min(done, due[-1]), "Poses")

            runner = Runner(self.cache, self.running.jobs or core_count(), self.running.scheduler, count)
            for number, result in enumerate(runner.run(steps for _, _, steps in jobs)):
                source = jobs[number][0]
                count(max(due[number] - done, 0))
                if isinstance(result, TaskLostError):
                    result = TaskLostError(f"{source}: {result}")
                if isinstance(result, ReconError):
                    self.work.failures.append(Failure(source, result))
                else:
                    self.successes += 1
                    yield source, result
                if number + 1 < len(jobs):
                    gc.collect()  # A few objects in a cycle can hold a character's meshes.

    def announce(self, source: str, delivery: Delivery) -> None:
        """What was written, and every guess behind it."""
        self._deliveries[delivery.name] = delivery
        for name, text in delivery.notes.items():
            say(f"{(self.output or Path()) / name}: {text}{'' if delivery.is_new else ' (up to date)'}")
        for name, finding in delivery.findings.items():
            if finding.origin in (ESTIMATED, DEFAULT) and finding.note:
                value = "" if name == "offsets" else f" {finding.text}"
                say(f"  {'estimated' if finding.origin == ESTIMATED else 'assumed'} {name}{value}: {finding.note}")
        for warning in delivery.warnings:
            complain("warning", f"{source}: {warning}")

    def finish(self) -> int:
        """Write what the characters share, print the failures, and give the exit status that they call for."""
        if self.output is not None:
            for name, text in write_pooled(self.output, self.work.characters, self._deliveries).items():
                say(f"{self.output / name}: {text}")
        failures = self.work.failures
        if self.successes + len(failures) > 1:
            if self.cache.folder is not None and self.cache.folder.is_dir():
                note(f"The cache holds {spelt_size(size_of(self.cache.folder))}; `recon cache` can prune it.")
            note(f"{self.successes} done, {len(failures)} failed{':' if failures else '.'}")
        for failure in failures:
            complain("error", str(failure.error))
        if not failures:
            return SUCCESS
        is_ours = any(isinstance(failure.error, UnsoundMeshError | TaskLostError) for failure in failures)
        return FAILED if self.successes or is_ours else BAD_INPUT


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
