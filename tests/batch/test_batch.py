import errno
import os
import pickle
import signal
import subprocess
import sys
import time
import zlib
from types import SimpleNamespace

import numpy as np
import pytest

from recon import ReconError
from recon.base.digests import fingerprint
from recon.base.findings import Finding
from recon.pipeline import finishing
from recon.tasks import cache
from recon.tasks.cache import Cache, pack
from recon.tasks.runner import Runner
from recon.tasks.task import Task
from tests.support import hopping_frames, pawn_views, save_views

pytestmark = pytest.mark.xdist_group("batch")
FLAGS = ("--animation", "flipbook", "--pivot", "32,50", "--elevation", "30", "--triangles", "400", "--quality", "draft")


@pytest.fixture
def tree(tmp_path):
    save_views(tmp_path / "game" / "hopper", hopping_frames())
    for frame in range(6):
        views = {name: np.roll(rgba, -frame, 0) for name, rgba in pawn_views().items()}
        save_views(tmp_path / "game" / "flier", views, f"fly_{{}}_{frame}.png")
    return tmp_path / "game"


def models(folder):
    return {path.name: path.read_bytes() for path in sorted(folder.glob("*.glb"))}


def entries(folder):
    return sorted(path for path in (folder / ".recon-cache").glob("*/*/*") if not path.name.startswith("."))


def wait_until(condition):
    deadline = time.monotonic() + 90
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def test_a_repeat_builds_only_what_changed_or_was_lost(cli, tree, tmp_path, monkeypatch):
    calls, contour, out = [], finishing.contour, tmp_path / "out"
    monkeypatch.setattr(finishing, "contour", lambda field: calls.append(1) or contour(field))

    def poses_built(*flags):
        calls.clear()
        assert cli("build", tree, "-o", out, "-j", 1, *FLAGS, *flags).status == 0
        return len(calls)

    assert poses_built() == 9  # Of their 13 frames, four repeat another or are empty.
    first = models(out)
    assert cli("build", tree, "-o", out, *FLAGS).out.count("(up to date)") == 2
    assert poses_built("--lit", "--fps", 5) == 0
    assert poses_built("--pixels-per-unit", 3, "--pixel-aspect", 1.2, "--swaps", "#ff8080") == 0
    assert models(out) != first
    (out / "flier.glb").unlink()
    assert (poses_built(), models(out)) == (0, first)
    for number, path in enumerate(entries(out)):
        path.write_bytes(path.read_bytes()[: 100 * (number % 2)])
    assert (poses_built(), models(out)) == (9, first)
    save_views(tree / "flier", {"S": np.roll(pawn_views()["S"], -4, 0)[..., [2, 1, 0, 3]]}, "fly_{}_4.png")
    assert poses_built() == 1


def test_one_bad_character_does_not_stop_the_rest(cli, tree, tmp_path):
    (tree / "hopper" / "idle_N_0.png").write_bytes(b"not a picture")
    outcome = cli("build", tree, "-o", tmp_path / "out", "--frame", 0, *FLAGS)
    assert (outcome.status, list(models(tmp_path / "out"))) == (1, ["flier.glb"])
    assert "1 done, 1 failed" in outcome.err
    assert "idle_N_0.png" in outcome.err


def test_a_full_disk_leaves_no_part_of_a_file(cli, pawn_folder, tmp_path, monkeypatch):
    def full(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        assert "No space left" in cli("build", pawn_folder, "-o", tmp_path / "out").err
    assert [path.name for path in (tmp_path / "out").iterdir()] == [".recon-cache"]
    assert cli("build", pawn_folder, "-o", tmp_path / "out").status == 0


@pytest.mark.skipif(sys.platform != "linux", reason="needs process groups")
def test_after_ctrl_c_and_a_kill_two_workers_carry_on_to_the_same_bytes(cli, tree, tmp_path):
    out = tmp_path / "out"
    signal.signal(signal.SIGINT, signal.default_int_handler)  # A shell's background job would hand on SIG_IGN.
    command = [sys.executable, "-m", "recon", "build", tree, "-o", out, "-j", "2", *FLAGS]
    for stop in (lambda pid: os.killpg(pid, signal.SIGINT), lambda pid: os.kill(pid, signal.SIGKILL)):
        wanted = len(entries(out)) + 3
        with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, start_new_session=True) as run:
            wait_until(lambda: len(entries(out)) >= wanted)  # noqa: B023
            stop(run.pid)
            assert b"Traceback" not in run.communicate(timeout=60)[1]  # This returns only once every worker has gone.
    assert cli("build", tree, "-o", out, "-j", 2, *FLAGS).status == 0
    assert cli("build", tree, "-o", tmp_path / "alone", "-j", 1, "--no-cache", *FLAGS).status == 0
    assert models(out) == models(tmp_path / "alone")


def test_a_task_that_kills_its_worker_fails_alone():
    def job(*tasks):
        return (yield list(tasks))

    jobs = [job(Task(abs, (-1,)), Task(os._exit, (1,))), job(*(Task(abs, (-number,)) for number in range(5)))]
    (fine, lost), others = Runner(Cache(None), 2).run(jobs)
    assert (fine, isinstance(lost, ReconError), others) == (1, True, [0, 1, 2, 3, 4])


def test_dask_gives_the_same_bytes_though_a_worker_is_killed(cli, tree, tmp_path):
    distributed = pytest.importorskip("distributed")
    dask, file, quiet = [sys.executable, "-m", "dask"], tmp_path / "scheduler.json", {"stderr": subprocess.DEVNULL}
    local = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0", "--scheduler-file", file]
    (tmp_path / "elsewhere").mkdir()  # The inputs are given by relative paths, which mean nothing there.
    started = [subprocess.Popen([*dask, "scheduler", "--port", "0", *local], cwd=tmp_path / "elsewhere", **quiet)]
    worker = [*dask, "worker", "--nthreads", "1", "--no-nanny", *local]
    started += [subprocess.Popen(worker, cwd=tmp_path / "elsewhere", **quiet) for _ in range(2)]
    try:
        with distributed.Client(scheduler_file=file, timeout=100) as client:
            client.wait_for_workers(2)
            address = client.scheduler.address
        command = [sys.executable, "-m", "recon", "build", "game", "-o", "out", "--scheduler", address, *FLAGS]
        started.append(subprocess.Popen(command, cwd=tmp_path, **quiet))
        wait_until(lambda: len(entries(tmp_path / "out")) >= 3 or started[-1].poll() is not None)
        started[1].kill()
        assert started[-1].wait(200) == 0
    finally:
        for process in started:
            process.kill()
            process.wait()
    assert cli("build", tree, "-o", tmp_path / "alone", "-j", 1, *FLAGS).status == 0
    assert models(tmp_path / "out") == models(tmp_path / "alone")


def test_a_cache_entry_holds_data_and_can_run_nothing(tmp_path):
    class Call:
        def __reduce__(self):
            return os.mkdir, (str(tmp_path / "ran"),)

    kept, key = Cache(tmp_path), fingerprint("a")
    kept.put(key, pack([Finding(1, "stated"), np.arange(3)]))
    assert kept.get(key)[0] == Finding(1, "stated")
    kept.put(key, zlib.compress(pickle.dumps(Call())))
    assert (kept.get(key), (tmp_path / "ran").exists()) == (None, False)


def test_fingerprints_tell_contents_apart():
    values = [[1, 2], [[1], 2], [12], "1", 1, np.zeros((2, 3)), np.zeros((3, 2)), np.zeros((2, 3), int), {"a": 1}, None]
    assert len({fingerprint(value) for value in values}) == len(values)


@pytest.mark.parametrize("library", ["opencv-python", "pillow", "open3d", "numpy"])
def test_another_version_of_a_library_gets_another_cache(library, monkeypatch):
    installed, before = cache.distributions, cache.code_version()
    newer = [SimpleNamespace(version="999")]
    monkeypatch.setattr(cache, "distributions", lambda name: newer if name == library else installed(name=name))
    assert cache.code_version.__wrapped__() != before
