"""Where tasks run: in other processes of this machine, or on a Dask cluster."""

import contextlib
import multiprocessing
import os
import re
import signal
import threading
from collections.abc import Iterator
from concurrent.futures import Executor, ProcessPoolExecutor

from recon.base.errors import ReconError
from recon.tasks.cache import code_version

THREAD_COUNTS = (
    "OMP_NUM_THREADS",
    "OPENBLAS_NUM_THREADS",
    "MKL_NUM_THREADS",
    "NUMBA_NUM_THREADS",
    "OPENCV_FOR_THREADS_NUM",
)


def core_count() -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return min(cores, 61)  # Windows can wait on no more.


@contextlib.contextmanager
def local_workers(count: int) -> Iterator[tuple[Executor, int]]:
    """A pool and its size. Its workers leave Ctrl-C to this process, and never outlive it."""
    unset = [name for name in THREAD_COUNTS if name not in os.environ]
    os.environ.update(dict.fromkeys(unset, "1"))  # Each worker has one core. They inherit this as they start.
    others = set(multiprocessing.active_children())
    pool = ProcessPoolExecutor(count, multiprocessing.get_context("spawn"), _start_worker)
    try:
        yield pool, count
    finally:
        for worker in set(multiprocessing.active_children()) - others:
            worker.kill()  # It has no file open, and nothing that is still wanted.
        pool.shutdown(cancel_futures=True)
        for name in unset:
            del os.environ[name]


def _start_worker() -> None:
    def follow_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=follow_parent, daemon=True).start()


@contextlib.contextmanager
def cluster_workers(address: str) -> Iterator[tuple[Executor, int]]:
    """The workers of the Dask scheduler at `address`, and how many tasks they run at once."""
    if not re.fullmatch(r"((tcp|tls|wss?)://)?[^/\s]+:\d{1,5}/?", address):
        raise ReconError(f"{address}: is not a scheduler's address; give the one that it printed, as tcp://HOST:8786")
    try:
        import dask
        from distributed import Client
    except ImportError as error:
        raise ReconError("--scheduler needs Dask; install it with: pip install 'sprite-recon[dask]'") from error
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
            raise ReconError(
                f"{address}: the worker {odd[0]} has another version of sprite-recon or of a library that it "
                "uses, so its results could differ; install the same ones there"
            )
        yield client.get_executor(pure=False), sum(client.nthreads().values())
