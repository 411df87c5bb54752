"""Work as tasks that any process can run, and jobs that ask for them.

A job is a generator. It yields a list of tasks, is sent their results, and at last returns its own.
"""

import contextlib
import dataclasses
from collections.abc import Callable, Generator
from functools import cached_property
from types import UnionType
from typing import Any, TypeVar, Union, get_args, get_origin

from recon.base.digests import fingerprint
from recon.base.errors import ReconError

Result = TypeVar("Result")
Steps = Generator[list["Task"], list[Any], Result]


@dataclasses.dataclass(frozen=True, eq=False)
class Task:
    """A pure function's call. It reads and writes no file, since it may run on another machine."""

    function: Callable[..., object]
    arguments: tuple[object, ...] | Callable[[], tuple[object, ...]]  # Large ones may be fetched only when it starts.
    identity: object = None  # what decides the result, if it is to be cached
    work: int = 0  # its share of the progress bar
    is_threaded: bool = False  # whether it can keep several cores busy, if nothing else wants them

    @classmethod
    def cached(cls, function: Callable[..., object], *arguments: object, work: int = 0) -> "Task":
        """A task that is keyed by just what it takes."""
        return cls(function, arguments, arguments, work)

    def given(self) -> tuple[object, ...]:
        return self.arguments() if callable(self.arguments) else self.arguments

    @cached_property
    def key(self) -> str | None:
        return None if self.identity is None else fingerprint(self.function.__name__, self.identity)

    @property
    def kinds(self) -> tuple[type, ...]:
        """The classes that its result may have, as far as its function's annotation says."""
        stated = getattr(self.function, "__annotations__", {}).get("return", object)
        options = get_args(stated) if get_origin(stated) in (Union, UnionType) else (stated,)
        classes = [get_origin(option) or option for option in options]
        return tuple(kind if isinstance(kind, type) and kind is not Any else object for kind in classes)


def attempt(function: Callable[..., object], *arguments: object) -> object:
    """The function's result, or the ReconError that it raised."""
    try:
        return function(*arguments)
    except ReconError as error:
        return error.with_traceback(None)


def required(result: Any) -> Any:
    """A task's result, for a job that cannot go on without it."""
    if isinstance(result, ReconError):
        raise result
    return result


def run_here(steps: Steps[Result], memory: dict[str, object] | None = None) -> Result:
    """Run a job in this process. Results are kept in `memory`, if it is given, and nowhere else."""

    def result_of(task: Task) -> object:
        if memory is None or task.key is None:
            return attempt(task.function, *task.given())
        if task.key not in memory:
            memory[task.key] = attempt(task.function, *task.given())
        return memory[task.key]

    try:
        tasks = next(steps)
        while True:
            tasks = steps.send([result_of(task) for task in tasks])
    except StopIteration as end:
        result: Result = end.value
        return result


def memory_of(steps: Steps[object]) -> Steps[dict[str, object]]:
    """Run a job for the results of its tasks, as `run_here` keeps them. Its error, if any, is left to be met there."""
    memory: dict[str, object] = {}
    with contextlib.suppress(StopIteration, ReconError):
        tasks = next(steps)
        while True:
            results = yield [dataclasses.replace(task, work=0) for task in tasks]
            memory |= {task.key: result for task, result in zip(tasks, results, strict=True) if task.key}
            tasks = steps.send(results)
    return memory


def result_of(task: Task) -> Steps[Any]:
    """The step of a job that cannot go on without this one task."""
    (result,) = yield [task]
    return required(result)
