"""Doing each thing once, using every worker, and keeping the cache and the memory small."""

import contextlib
import os
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from recon import ReconError
from recon.base import shelf
from recon.readers import decoding
from recon.tasks import runner
from recon.tasks.cache import Cache
from recon.tasks.executors import Workers
from recon.tasks.pruning import parse_size, size_of
from recon.tasks.task import Task
from tests.support import ROOT, pawn_views, save_views

FLAGS = ("--pivot", "32,50", "--elevation", "30", "--triangles", "400", "--quality", "draft", "-j", 1)
KERNEL = """
from recon.base.kernels import kernel

@kernel
def twice(value):
    return 2 * value
"""


def test_each_picture_is_decoded_once(cli, tmp_path, monkeypatch):
    for name in ("one", "two"):
        save_views(tmp_path / "game" / name, pawn_views())
    labels, decode = [], decoding.decode
    monkeypatch.setattr(decoding, "decode", lambda data, label: labels.append(label) or decode(data, label))
    outcome = cli("build", tmp_path / "game", "-o", tmp_path / "out", *FLAGS)
    assert (outcome.status, len(labels), len(set(labels)), "The cache holds" in outcome.err) == (0, 16, 16, True)


def test_pruning_takes_what_was_used_longest_ago_and_nothing_else(cli, pawn_folder, tmp_path):
    folder = tmp_path / "out" / ".recon-cache"
    cli("build", pawn_folder, "-o", tmp_path / "out")
    old = set(folder.glob("*/*/*"))
    for path in old:
        os.utime(path, (0, 0))
    cli("build", pawn_folder, "-o", tmp_path / "out", "--triangles", 400, "--quality", "draft")
    new = set(folder.glob("*/*/*")) - old
    (mine := folder / "a" / "b" / "notes.txt").parent.mkdir(parents=True)
    mine.write_text("mine")
    room = sum(path.stat().st_size for path in new)
    assert cli("cache", tmp_path / "out", "--prune", f"{room} B").status == 0
    assert (set(folder.glob("*/*/*")), size_of(folder)) == (new | {mine}, room)
    assert "0.0 MB" in cli("cache", tmp_path / "out", "--prune", 0).out
    assert list(folder.glob("*/*/*")) == [mine]


def test_sizes_as_people_type_them():
    sizes = [parse_size(text) for text in ("500MB", " 500 mb", "0,5G", "2.5 GB", "1GiB", "0")]
    assert sizes == [5e8, 5e8, 5e8, 2.5e9, 2**30, 0]
    for text in ("500", "1,000MB", "-1GB", "lots"):
        with pytest.raises(ReconError, match="such as 500MB"):
            parse_size(text)


def test_a_shelf_gives_back_what_it_moved_to_disk(monkeypatch):
    monkeypatch.setattr(shelf, "_IN_MEMORY", 1000)
    items, kept = list(np.random.default_rng(0).random((5, 200))), shelf.Shelf()
    for item in items:
        kept.append(item)
        assert np.array_equal(kept[0], items[0])
    assert np.array_equal([*kept, *kept[-2:]], [*items, *items[-2:]])


def test_workers_that_join_late_are_used(monkeypatch):
    """The tasks end only if six run at once, and the cluster has room for one when it is first asked."""
    widths, meeting = iter([1]), threading.Barrier(6, timeout=60)

    @contextlib.contextmanager
    def cluster(_):
        with ThreadPoolExecutor(6) as executor:
            yield Workers(executor, lambda: next(widths, 6))

    def job():
        return (yield [Task(meeting.wait, ()) for _ in range(6)])

    monkeypatch.setattr(runner, "cluster_workers", cluster)
    (places,) = runner.Runner(Cache(None), 1, "anywhere").run([job()])
    assert sorted(places) == list(range(6))


def own_cache(folder):
    return {"PYTHONPATH": str(ROOT), "XDG_CACHE_HOME": str(folder), "PYTHONDONTWRITEBYTECODE": "1"}


def test_a_kernel_is_compiled_again_when_a_helper_or_a_constant_of_another_file_changes(tmp_path):
    (tmp_path / "outer.py").write_text(
        "from recon.base import kernels\nfrom inner import scaled\nkernels.listeners.append(print)\n"
        "@kernels.kernel\ndef run(x):\n    return scaled(x)\n"
    )
    printed = []
    for factor, added in ((2, 0), (2, 0), (3, 0), (3, 1)):
        scaled = f"K = {factor}\n@helper\ndef scaled(x):\n    return K * x + {added}\n"
        (tmp_path / "inner.py").write_text(f"from recon.base.kernels import helper\n{scaled}")
        command = [sys.executable, "-c", "import outer; print(outer.run(5))"]
        printed.append(
            subprocess.check_output(command, cwd=tmp_path, env=os.environ | own_cache(tmp_path), text=True).split()
        )
    assert printed == [["outer", "10"], ["10"], ["outer", "15"], ["outer", "16"]]


def test_processes_that_start_together_compile_a_kernel_once(tmp_path):
    (tmp_path / "doubling.py").write_text(KERNEL)
    code = (
        "from doubling import twice; from numba.core import event;"
        " event.register('numba:compile', r := event.RecordingListener());"
        " input('?'); twice(1); print(int(bool(r.buffer)))"
    )
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "env": os.environ | own_cache(tmp_path)}
    command = [sys.executable, "-c", code]
    with contextlib.ExitStack() as stack:
        both = [stack.enter_context(subprocess.Popen(command, cwd=tmp_path, bufsize=0, **pipes)) for _ in range(2)]
        assert [process.stdout.read(1) for process in both] == [b"?", b"?"]
        for process in both:
            process.stdin.write(b"\n")
        assert sorted(int(process.stdout.read()) for process in both) == [0, 1]
