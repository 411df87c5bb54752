"""Running jobs side by side. Their results come in the jobs' order, whatever order their tasks ended in."""

import contextlib
import pickle
import platform
import zlib
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, BrokenExecutor, CancelledError, Future, wait
from dataclasses import dataclass, field
from typing import Any

from recon.base.errors import ReconError, TaskLostError
from recon.tasks.cache import Cache, code_version, pack
from recon.tasks.executors import Workers, cluster_workers, local_workers, other_version, scheduler_lost
from recon.tasks.task import Result, Steps, Task, attempt

_WORTH_A_POOL = 4  # tasks: starting workers takes as long as building this many frames
_POLL_SECONDS = 0.5  # after which a wait is broken to look for new workers and for news


@dataclass(eq=False)
class _Job:
    steps: Steps[Any]
    results: list[Any] | None = None
    missing: int = 0
    outcome: list[Any] = field(default_factory=list)  # empty until it ends


@dataclass(eq=False)
class _Order:
    """A task, and the places in jobs' results that wait for it."""

    task: Task
    places: list[tuple[_Job, int]]
    losses: int = 0  # how often a worker died while it ran


class Runner:
    def __init__(
        self,
        cache: Cache,
        jobs: int = 1,
        scheduler: str | None = None,
        on_work: Callable[[int], None] = lambda count: None,
    ) -> None:
        """`on_work` is told the work of each task that ends or is found in the cache."""
        self.cache, self._jobs, self._scheduler, self._on_work = cache, jobs, scheduler, on_work
        self._stack = contextlib.ExitStack()
        self._workers: Workers | None = None
        self._width = jobs
        self._waiting: deque[_Order] = deque()
        self._running: dict[Future[Any], _Order] = {}
        self._by_key: dict[str, _Order] = {}

    def run(self, jobs: Iterable[Steps[Result]]) -> Iterator[Result | ReconError]:
        """Each job's result, or the error that ended it. Only a few jobs are open at once, so memory stays flat."""
        unstarted = iter(jobs)
        active: deque[_Job] = deque()
        with self._stack:
            if self._scheduler is not None:
                self._start_workers()
            while True:
                while active and active[0].outcome:
                    yield active.popleft().outcome[0]
                wanted = max(2 * self._width, _WORTH_A_POOL)
                is_short = len(self._waiting) < wanted if self._width > 1 else not active
                if is_short and len(active) < 4 * self._width and (steps := next(unstarted, None)):
                    active.append(_Job(steps))
                    self._advance(active[-1])
                elif not active:
                    return
                else:
                    self._work()

    def _advance(self, job: _Job) -> None:
        """Run the job's own code until it waits for a task, or ends."""
        is_new = job.results is None
        while not job.missing:
            try:
                tasks = next(job.steps) if job.results is None else job.steps.send(job.results)
            except StopIteration as end:
                job.outcome, job.results = [end.value], None
                return
            except ReconError as error:
                job.outcome, job.results = [error.with_traceback(None)], None
                return
            job.results = [self.cache.get(task.key, task.kinds) for task in tasks]
            for place, task in enumerate(tasks):
                if job.results[place] is not None:
                    self._on_work(task.work)
                    continue
                job.missing += 1
                if task.key in self._by_key:
                    self._by_key[task.key].places.append((job, place))
                    continue
                order = _Order(task, [(job, place)])
                # A job's lone task holds up all of its others, or its memory, so it goes first.
                if len(tasks) == 1 and not is_new:
                    self._waiting.appendleft(order)
                else:
                    self._waiting.append(order)
                if task.key is not None:
                    self._by_key[task.key] = order

    def _work(self) -> None:
        """Run a task here; or keep the workers busy, and wait a while for one to end."""
        is_retry = any(order.losses for order in self._waiting)
        if self._workers is None and (is_retry or (self._jobs > 1 and len(self._waiting) >= _WORTH_A_POOL)):
            self._start_workers()
        is_alone = len(self._waiting) == 1 and not self._running and not is_retry and self._scheduler is None
        if self._workers is None or (is_alone and self._waiting[0].task.is_threaded):
            order = self._waiting.popleft()
            result = attempt(order.task.function, *order.task.given())
            is_kept = order.task.key and self.cache.folder and not isinstance(result, ReconError)
            self._finish(order, result, pack(result) if is_kept else None)
            return
        try:
            while self._waiting and len(self._running) < 2 * self._width and self._may_join(self._waiting[0]):
                task = self._waiting[0].task
                future = self._workers.executor.submit(_run_packed, code_version(), task.function, task.given())
                self._running[future] = self._waiting.popleft()
            for future in wait(self._running, _POLL_SECONDS, FIRST_COMPLETED).done:
                self._collect(future)
            self._width = self._workers.poll()
        except BrokenExecutor:
            self._recover()

    def _may_join(self, order: _Order) -> bool:
        """A task that was there when a worker died runs alone, which shows whether it was the cause."""
        return not self._running or not any(other.losses for other in (order, *self._running.values()))

    def _collect(self, future: Future[Any]) -> None:
        try:
            packed = future.result()
        except (CancelledError, OSError) as error:
            if self._scheduler is None:
                raise
            raise scheduler_lost(self._scheduler) from error
        except Exception as error:
            if not isinstance(error, MemoryError) and type(error).__name__ != "KilledWorker":
                raise
            self._finish(self._running.pop(future), _lost(), None)
            return
        result = pickle.loads(zlib.decompress(packed))
        self._finish(self._running.pop(future), result, None if isinstance(result, ReconError) else packed)

    def _recover(self) -> None:
        """A worker died, and took the pool with it."""
        orders, self._running, self._workers = list(self._running.values()), {}, None
        self._stack.close()
        for order in orders:
            order.losses += 1
            if order.losses > 2:
                self._finish(order, _lost(), None)
            else:
                self._waiting.appendleft(order)

    def _finish(self, order: _Order, result: object, packed: bytes | None) -> None:
        if packed is not None:
            self.cache.put(order.task.key, packed)
        self._by_key.pop(order.task.key or "", None)
        for job, place in order.places:
            assert job.results is not None
            self._on_work(order.task.work)
            job.results[place], job.missing = result, job.missing - 1
            self._advance(job)

    def _start_workers(self) -> None:
        workers = local_workers(self._jobs) if self._scheduler is None else cluster_workers(self._scheduler)
        self._workers = self._stack.enter_context(workers)
        self._width = self._workers.poll()


def _run_packed(version: str, function: Callable[..., object], arguments: tuple[object, ...]) -> bytes:
    if version != code_version():  # It joined after the others were checked.
        return pack(TaskLostError(other_version(f"a worker on {platform.node()}")))
    return pack(attempt(function, *arguments))


def _lost() -> TaskLostError:
    return TaskLostError("its worker keeps dying, most likely for want of memory; lower --jobs or --triangles")
