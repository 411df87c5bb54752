"""Running compiled loops side by side. The results come in order, so they do not depend on the number of threads."""

import threading
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from typing import TypeVar

import numba

Result = TypeVar("Result")
_NAME = "side by side"  # A job's own jobs run in its thread, or they could wait for each other for ever.


def side_by_side(jobs: Sequence[Callable[[], Result]]) -> list[Result]:
    """NUMBA_NUM_THREADS sets the number of threads, and is 1 in a batch's workers."""
    if numba.config.NUMBA_NUM_THREADS == 1 or threading.current_thread().name.startswith(_NAME):
        return [job() for job in jobs]
    return [future.result() for future in [_pool().submit(job) for job in jobs]]


@cache
def _pool() -> ThreadPoolExecutor:
    return ThreadPoolExecutor(numba.config.NUMBA_NUM_THREADS, _NAME)
