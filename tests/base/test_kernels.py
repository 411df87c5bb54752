import os
import subprocess
import sys

import numpy as np

from tests.support import save_views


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
