"""Building poses again, in this process and in another, to prove that a build repeats.

Run as a module, this is the other process: it answers pickled requests until its input closes.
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

from diagnostics.checks import NOT_CHECKED, PASSED, Check, judged
from diagnostics.digests import PoseDigests, first_difference, pose_digests, pose_key
from recon.base.errors import ReconError
from recon.pipeline.character import Character
from recon.sprites.clips import SpriteClip
from recon.sprites.sprite_set import SpriteSet
from recon.tasks.executors import THREAD_COUNTS

Rebuild = dict[str, PoseDigests] | str  # by "clip/frame"; or why there are none
_ONE_AT_A_TIME = threading.Lock()


def rebuilt(sprites: SpriteSet, poses: Sequence[tuple[SpriteClip, int]]) -> dict[str, PoseDigests]:
    """The digests of a fresh build. A pose that cannot be built is left out."""
    digests = {}
    with contextlib.suppress(ReconError):
        character = Character(sprites)
        for clip, frame in poses:
            with contextlib.suppress(ReconError):
                digests[pose_key(clip.name, frame)] = pose_digests(character.pose_by_reference(clip, frame))
    return digests


def determinism_check(ours: PoseDigests, key: str, rebuilds: tuple[Rebuild, Rebuild] | None) -> Check:
    if rebuilds is None:
        return Check("determinism", "Determinism", NOT_CHECKED, "no rebuild was asked for")
    for where, digests in zip(("in this process", "in a new process"), rebuilds, strict=True):
        if trouble := f"failed: {digests}" if isinstance(digests, str) else first_difference(ours, digests.get(key)):
            return judged(
                "determinism",
                "Determinism",
                False,
                f"the rebuild {where} {trouble}",
                "This is a fault in Sprite Recon; please report it.",
            )
    views = f"each of {len(ours)} reference views" if len(ours) > 1 else "its one view"
    figure = f"three builds gave the same bytes for {views}; "
    figure += "one ran in a new process with another hash seed and thread count"
    return Check("determinism", "Determinism", PASSED, figure)


def other_environment(current: Mapping[str, str]) -> dict[str, str]:
    """An environment with another hash seed and another number of threads than `current` gives."""
    threads = current.get("OMP_NUM_THREADS") or str(os.cpu_count())
    seed = "2" if current.get("PYTHONHASHSEED") == "1" else "1"
    path = os.pathsep.join(filter(None, (str(Path(__file__).parents[1]), current.get("PYTHONPATH"))))
    counts = dict.fromkeys(THREAD_COUNTS, "3" if threads == "1" else "1")
    return {**current, **counts, "PYTHONHASHSEED": seed, "PYTHONPATH": path}


def rebuilt_elsewhere(sprites: SpriteSet, poses: Sequence[tuple[SpriteClip, int]]) -> Rebuild:
    with _ONE_AT_A_TIME:
        process = _other_process()
        assert process.stdin and process.stdout
        try:
            process.stdin.write(pickle.dumps((sprites, poses)))
            process.stdin.flush()
            answer: Rebuild = pickle.load(process.stdout)
        except (OSError, EOFError, pickle.UnpicklingError):
            _other_process.cache_clear()
            return f"it ended with status {_stop(process)}"
        return answer


@cache
def _other_process() -> "subprocess.Popen[bytes]":
    """Started once, since that takes longer than a pose does."""
    command, pipe = [sys.executable, "-P", "-m", "diagnostics.determinism"], subprocess.PIPE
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
