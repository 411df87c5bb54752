"""Building frames again in another process, to prove that a build repeats.

Run as a module, this is that process: it answers pickled requests until its input closes.
"""

import atexit
import contextlib
import os
import pickle
import subprocess
import sys
import threading
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path

from diagnostics.delivered.digests import FrameDigests, frame_digests, whole_digests
from recon.asset.asset import Asset
from recon.export.glb import asset_glb
from recon.pipeline.building import asset_steps
from recon.pipeline.still import Stills
from recon.sprites.clips import SpriteClip
from recon.sprites.sprite_set import SpriteSet
from recon.tasks.executors import THREAD_COUNTS
from recon.tasks.task import attempt, run_here

_ONE_AT_A_TIME = threading.Lock()


def rebuilt(sprites: SpriteSet, frames: Sequence[tuple[SpriteClip, int]]) -> list[FrameDigests | str]:
    """The digests of a fresh build of each frame, or why there are none. With no frames, of the whole character."""
    if not frames:
        asset = attempt(run_here, asset_steps(sprites))
        return [whole_digests(asset, asset_glb(asset)) if isinstance(asset, Asset) else str(asset)]
    stills = Stills(sprites)
    found = [attempt(frame_digests, stills, *frame) for frame in frames]
    return [digests if isinstance(digests, dict) else str(digests) for digests in found]


def other_environment(current: Mapping[str, str]) -> dict[str, str]:
    """An environment with another hash seed and another number of threads than `current` gives."""
    threads = current.get("OMP_NUM_THREADS") or str(os.cpu_count())
    seed = "2" if current.get("PYTHONHASHSEED") == "1" else "1"
    path = os.pathsep.join(filter(None, (str(Path(__file__).parents[2]), current.get("PYTHONPATH"))))
    counts = dict.fromkeys(THREAD_COUNTS, "3" if threads == "1" else "1")
    return {**current, **counts, "PYTHONHASHSEED": seed, "PYTHONPATH": path}


def rebuilt_elsewhere(sprites: SpriteSet, frames: Sequence[tuple[SpriteClip, int]]) -> list[FrameDigests | str]:
    with _ONE_AT_A_TIME:
        process = _other_process()
        assert process.stdin and process.stdout
        try:
            process.stdin.write(pickle.dumps((sprites, frames)))
            process.stdin.flush()
            answer: list[FrameDigests | str] = pickle.load(process.stdout)
        except (OSError, EOFError, pickle.UnpicklingError):
            _other_process.cache_clear()
            return [f"it ended with status {_stop(process)}"] * max(len(frames), 1)
        return answer


@cache
def _other_process() -> "subprocess.Popen[bytes]":
    """Started once, since that takes longer than a frame does."""
    command, pipe = [sys.executable, "-P", "-m", "diagnostics.reviewing.rebuilding"], subprocess.PIPE
    process = subprocess.Popen(
        command, stdin=pipe, stdout=pipe, stderr=subprocess.DEVNULL, env=other_environment(os.environ)
    )
    atexit.register(_stop, process)
    return process


def _stop(process: "subprocess.Popen[bytes]") -> int:
    with contextlib.suppress(OSError), process:
        process.kill()
    return process.wait()


if __name__ == "__main__":
    with contextlib.suppress(EOFError):
        while True:
            sys.stdout.buffer.write(pickle.dumps(rebuilt(*pickle.load(sys.stdin.buffer))))
            sys.stdout.buffer.flush()
