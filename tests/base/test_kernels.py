import inspect
import json
import multiprocessing
import os
import pkgutil
import subprocess
import sys
import time

import numpy as np

from recon.base import kernels
from recon.tasks import precompiling
from tests.support import ROOT, save_views


def test_a_build_runs_as_plain_python(tmp_path):
    """For a debugger, or for coverage."""
    dot = np.zeros((8, 9, 4), np.uint8)
    dot[4:7, 3:6] = 200, 0, 0, 255
    folder = save_views(tmp_path / "dot", dict.fromkeys(("S", "W", "N", "E"), dot))
    options = ["--quality=draft", "--triangles=200", "--pivot=4.5,7", "--elevation=0", "--no-cache"]
    command = [sys.executable, "-m", "recon", "build", folder, "-o", tmp_path, *options]
    run = subprocess.run(
        command, env={**os.environ, "NUMBA_DISABLE_JIT": "1"}, capture_output=True, text=True, check=False
    )
    assert (run.returncode, run.stderr, (tmp_path / "dot.glb").is_file()) == (0, "", True)


def test_the_listed_kernels_exist_and_their_types_read_back():
    for name, arguments in json.loads(precompiling.LISTING.read_bytes()).items():
        assert len(inspect.signature(pkgutil.resolve_name(name)).parameters) == len(arguments), name
        assert [precompiling.spelling_of(precompiling.type_of(own)) for own in arguments] == arguments


def test_a_still_calls_its_kernels_as_they_are_listed(pawn_folder):
    """If this fails, run `python -m scripts.kernels`."""
    code = (
        "import json, sys, recon; from scripts.kernels import used_so_far;"
        " recon.reconstruct(recon.load(sys.argv[1], quality='standard')); print(json.dumps(used_so_far()))"
    )
    used = json.loads(subprocess.check_output([sys.executable, "-c", code, pawn_folder], cwd=ROOT))
    listed = json.loads(precompiling.LISTING.read_bytes())
    assert len(used) > 40
    assert used == {name: listed.get(name) for name in used}


def test_a_missing_kernel_starts_processes_that_compile_the_list_and_end_with_the_build(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    before = set(multiprocessing.active_children())
    with precompiling.precompiling(1):
        assert set(multiprocessing.active_children()) == before
        kernels.announce("fit")
        kernels.announce("finish")
        (process,) = set(multiprocessing.active_children()) - before
        while process.is_alive() and not any(tmp_path.rglob("*.nbc")):
            time.sleep(0.1)
    first = next(iter(json.loads(precompiling.LISTING.read_bytes()))).split(":")[1]
    assert (len(list(kernels.cache_folder().glob(f"{first}-*/*/*.nbc"))), process.is_alive()) == (1, False)
