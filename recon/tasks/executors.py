"""Where tasks run: in other processes of this machine, or on a Dask cluster."""

import contextlib
import multiprocessing
import os
import re
import signal
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Executor, ProcessPoolExecutor
from dataclasses import dataclass
from multiprocessing.connection import Connection

from recon.base import kernels
from recon.base.errors import ReconError, TaskLostError
from recon.tasks.cache import code_version

THREAD_COUNTS = (
    "OMP_NUM_THREADS",
    "OPENBLAS_NUM_THREADS",
    "MKL_NUM_THREADS",
    "NUMBA_NUM_THREADS",
    "OPENCV_FOR_THREADS_NUM",
)


@dataclass(frozen=True)
class Workers:
    executor: Executor
    poll: Callable[[], int]  # Passes on their news, and gives the number of tasks that they can now run at once.


@contextlib.contextmanager
def local_workers(count: int) -> Iterator[Workers]:
    """A pool. Its workers leave Ctrl-C to this process, and never outlive it."""
    unset = [name for name in THREAD_COUNTS if name not in os.environ]
    os.environ.update(dict.fromkeys(unset, "1"))  # Each worker has one core. They inherit this as they start.
    others = set(multiprocessing.active_children())
    context = multiprocessing.get_context("spawn")
    news, reporter = context.Pipe(duplex=False)  # A worker sends the name of each package that it compiles.
    pool = ProcessPoolExecutor(count, context, _start_worker, (reporter,))

    def poll() -> int:
        while news.poll():
            kernels.announce(news.recv_bytes().decode())
        return count

    try:
        yield Workers(pool, poll)
    finally:
        for worker in set(multiprocessing.active_children()) - others:
            worker.kill()  # It has no file open, and nothing that is still wanted.
        pool.shutdown(cancel_futures=True)
        news.close()
        reporter.close()
        for name in unset:
            del os.environ[name]


def _start_worker(reporter: Connection) -> None:
    kernels.listeners.append(lambda package: reporter.send_bytes(package.encode()))
    follow_parent()


def follow_parent() -> None:
    """Make this process leave Ctrl-C to the one that started it, and end with that."""

    def wait() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=wait, daemon=True).start()


@contextlib.contextmanager
def cluster_workers(address: str) -> Iterator[Workers]:
    """The workers of the Dask scheduler at `address`, with those that join later."""
    if not re.fullmatch(r"((tcp|tls|wss?)://)?[^/\s]+:\d{1,5}/?", address):
        raise ReconError(f"{address}: is not a scheduler's address; give the one that it printed, as tcp://HOST:8786")
    try:
        import dask
        from distributed import Client
    except ImportError as error:
        raise ReconError("--scheduler needs Dask; install it with: pip install 'dask[distributed]'") from error
    try:
        client = Client(address, timeout=10, set_as_default=False)
    except (OSError, ValueError, TypeError) as error:
        raise ReconError(f"{address}: no Dask scheduler answers there; check the address, and that it runs") from error
    with client, dask.config.set({"distributed.admin.large-graph-warning-threshold": "100GB"}):
        try:
            client.wait_for_workers(1, timeout=60)
            versions = client.run(code_version)
        except TimeoutError as error:
            raise ReconError(f"{address}: has no workers; start some with `dask worker {address}`") from error
        except (ImportError, RuntimeError) as error:
            raise ReconError(f"{address}: a worker lacks sprite-recon; install this version on each") from error
        if odd := sorted(worker for worker, found in versions.items() if found != code_version()):
            raise ReconError(other_version(f"{address}: the worker {odd[0]}"))

        def poll() -> int:
            try:
                return max(sum(client.nthreads().values()), 1)
            except OSError as error:
                raise scheduler_lost(address) from error

        yield Workers(client.get_executor(pure=False), poll)


def scheduler_lost(address: str) -> TaskLostError:
    return TaskLostError(f"{address}: the scheduler was lost; run this again to carry on")


def other_version(worker: str) -> str:
    return (
        f"{worker} has another version of sprite-recon or of a library that it uses, so its results could differ; "
        "install the same ones there"
    )
