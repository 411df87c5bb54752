"""Running compiled loops side by side. The results come in order, so they do not depend on the number of threads."""

import os
import threading
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from typing import TypeVar

Result = TypeVar("Result")
_NAME = "side by side"  # A job's own jobs run in its thread, or they could wait for each other for ever.


def core_count() -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return min(cores, 61)  # Windows can wait on no more.


@cache
def thread_count() -> int:
    """NUMBA_NUM_THREADS sets it, and is 1 in a batch's workers."""
    stated = os.environ.get("NUMBA_NUM_THREADS", "")
    return max(int(stated), 1) if stated.isdigit() else core_count()


def side_by_side(jobs: Sequence[Callable[[], Result]]) -> list[Result]:
    if thread_count() == 1 or threading.current_thread().name.startswith(_NAME):
        return [job() for job in jobs]
    return [future.result() for future in [_pool().submit(job) for job in jobs]]


@cache
def _pool() -> ThreadPoolExecutor:
    return ThreadPoolExecutor(thread_count(), _NAME)
