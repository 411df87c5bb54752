"""A process that does the studio's jobs one at a time. It can be stopped at any moment."""

import contextlib
import multiprocessing
import sys
import threading
from collections.abc import Callable
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess

from diagnostics.studio.jobs import Job, Result, Workplace, result_of
from recon.batch.scene import Family
from recon.tasks.executors import follow_parent

# Where it is safe, the libraries are loaded once, in a process of which each worker is a copy.
if sys.platform == "linux":
    _CONTEXT = multiprocessing.get_context("forkserver")
    _CONTEXT.set_forkserver_preload([__name__, "numba"])
else:
    _CONTEXT = multiprocessing.get_context("spawn")


class Worker:
    """It stays between jobs, since a new one must load its kernels again."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._process: BaseProcess | None = None

    def do(self, job: Job, family: Family, place: Workplace, on_progress: Callable[[float], None]) -> Result | None:
        """None if the process has ended since `start`, or does so now."""
        try:
            self._pipe.send((job, family, place))
            while not isinstance(news := self._pipe.recv(), dict):
                on_progress(news)
        except (EOFError, OSError):
            self.stop()
            return None
        return news

    def start(self) -> None:
        with self._lock:
            if self._process is None:
                self._pipe, far_end = _CONTEXT.Pipe()
                self._process = _CONTEXT.Process(target=_serve, args=(far_end,))
                self._process.start()
                far_end.close()

    def stop(self) -> None:
        """Files and the cache are written atomically, so this leaves nothing half done."""
        with self._lock:
            if self._process is not None:
                self._process.kill()
                self._process.join()
                self._process = None


def _serve(pipe: Connection) -> None:
    follow_parent()
    with contextlib.suppress(EOFError, BrokenPipeError):
        while True:
            job, family, place = pipe.recv()
            pipe.send(result_of(job, family, place, pipe.send))
