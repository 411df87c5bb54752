"""Rebuilding from the files, in this process and in a new one, to prove that a build repeats.

Run as a module, this is the new process: it reads a request as JSON and prints its digests.
"""

import contextlib
import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Mapping
from functools import cached_property
from pathlib import Path
from typing import IO

from diagnostics.digests import Digests, pose_digests, pose_key
from recon.errors import ReconError
from recon.pipeline import Character
from recon.sprites.sprite_set import Clip, SpriteSet
from recon.workload import Workload

_THREAD_COUNTS = (
    "OMP_NUM_THREADS",
    "OPENBLAS_NUM_THREADS",
    "MKL_NUM_THREADS",
    "NUMBA_NUM_THREADS",
    "OPENCV_FOR_THREADS_NUM",
)


def poses_to_check(sprites: SpriteSet, coverage: str) -> list[tuple[Clip, int]]:
    """The selected pose, and then the first frame of each clip ("clips") or every frame ("all")."""
    most = {"selected": 0, "clips": 1, "all": sys.maxsize}[coverage]
    others = [(clip, frame) for clip in sprites.clips for frame in range(min(len(clip.poses), most))]
    return list(dict.fromkeys([sprites.selection(), *others]))


def rebuilt(work: Workload, coverage: str) -> Digests:
    """The digests of a fresh build. A pose that cannot be built is left out."""
    digests: Digests = {}
    for sprites in work.characters:
        character, poses = Character(sprites), digests.setdefault(sprites.name, {})
        with contextlib.suppress(ReconError):
            for clip, frame in poses_to_check(sprites, coverage):
                with contextlib.suppress(ReconError):
                    poses[pose_key(clip.name, frame)] = pose_digests(character.pose_by_reference(clip, frame))
    return digests


def other_environment(current: Mapping[str, str]) -> dict[str, str]:
    """An environment with another hash seed and another number of threads than `current` gives."""
    threads = current.get("OMP_NUM_THREADS") or str(os.cpu_count())
    seed = "2" if current.get("PYTHONHASHSEED") == "1" else "1"
    path = os.pathsep.join(filter(None, (str(Path(__file__).parents[1]), current.get("PYTHONPATH"))))
    counts = dict.fromkeys(_THREAD_COUNTS, "3" if threads == "1" else "1")
    return {**current, **counts, "PYTHONHASHSEED": seed, "PYTHONPATH": path}


class OtherProcess:
    def __init__(self, process: "subprocess.Popen[bytes]", output: IO[bytes], errors: IO[bytes]) -> None:
        self.process, self.output, self.errors = process, output, errors

    @cached_property
    def result(self) -> Digests | str:
        """Its digests, or why it gave none."""
        status = self.process.wait()
        self.output.seek(0)
        self.errors.seek(0)
        if status:
            return " ".join(
                [f"it ended with status {status}", *self.errors.read().decode(errors="replace").splitlines()[-1:]]
            )
        digests: Digests = json.loads(self.output.read().splitlines()[-1])
        return digests


@contextlib.contextmanager
def other_process(work: Workload, coverage: str) -> Iterator[OtherProcess]:
    """Start the rebuild in a new process, to run beside this one."""
    request = {"paths": list(work.paths), "options": dict(work.options), "coverage": coverage}
    with tempfile.TemporaryFile() as question, tempfile.TemporaryFile() as output, tempfile.TemporaryFile() as errors:
        question.write(json.dumps(request, default=str).encode())
        question.seek(0)
        command = [sys.executable, "-P", "-m", "diagnostics.determinism"]
        with subprocess.Popen(
            command, stdin=question, stdout=output, stderr=errors, env=other_environment(os.environ)
        ) as process:
            try:
                yield OtherProcess(process, output, errors)
            finally:
                process.kill()


if __name__ == "__main__":
    asked = json.load(sys.stdin)
    print(
        json.dumps(rebuilt(Workload.read([Path(path) for path in asked["paths"]], asked["options"]), asked["coverage"]))
    )
