"""Time whole commands at a usual size and at ten times it: `python -m scripts.scaling`. Needs the `dev` extra."""

import json
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np
import psutil
from PIL import Image

from fixtures.modelling import Part
from fixtures.studio import Studio
from fixtures.warrior import CLIPS, warrior
from recon.batch.scene import town_folder
from recon.geometry.camera import Camera
from recon.geometry.compass import COMPASS, turn_of

_SIDE, _PIVOT, _ELEVATION = 128, np.array([64, 102]), 30
_FRAMES = 6
_YARDS = 4  # down each side of the usual map


def more_frames(folder: Path, times: int) -> Path:
    count = _FRAMES * times
    return _saved(folder, [warrior("walk", CLIPS["walk"] * frame / count) for frame in range(count)], 1)


def more_pixels(folder: Path, times: int) -> Path:
    return _saved(folder, [warrior()], times**0.5)


def more_places(folder: Path, times: int) -> Path:
    path = shutil.copytree(town_folder() / "yard", folder) / "yard.tmj"
    yard = json.loads(path.read_text(encoding="utf-8"))
    layers = [layer for layer in yard["layers"] if "data" in layer]
    for layer in layers:
        cells = np.tile(np.reshape(layer["data"], (yard["height"], -1)), (_YARDS, _YARDS * times))
        layer |= {"data": cells.ravel().tolist(), "height": cells.shape[0], "width": cells.shape[1]}
    size = {key: layers[0][key] for key in ("height", "width")}
    path.write_text(json.dumps(yard | size | {"layers": layers}), encoding="utf-8")
    return path


def _saved(folder: Path, frames: Sequence[Sequence[Part]], scale: float) -> Path:
    column, row = np.rint(scale * _PIVOT).tolist()
    folder.mkdir()
    for frame, parts in enumerate(frames):
        studio = Studio([replace(part, vertices=scale * part.vertices) for part in parts])
        for way in COMPASS:
            shot = studio.shoot(Camera(turn_of(way), _ELEVATION, (column, row)), (round(scale * _SIDE),) * 2)
            Image.fromarray(shot.rgba).save(folder / f"walk_{way}_{frame}.png")
    (folder / "recon.toml").write_text(f"pivot = [{column}, {row}]\nelevation = {_ELEVATION}\n", encoding="utf-8")
    return folder


def measured(source: Path, out: Path) -> str:
    """The time of a build, and the peak of the memory of all its processes."""
    start, peak = time.perf_counter(), 0
    build = psutil.Popen([sys.executable, "-m", "recon", "build", source, "-o", out], stdout=subprocess.DEVNULL)
    while build.poll() is None:
        try:
            peak = max(peak, sum(own.memory_info().rss for own in (build, *build.children(recursive=True))))
        except psutil.NoSuchProcess:
            continue
        time.sleep(0.1)
    return "failed" if build.returncode else f"{time.perf_counter() - start:.0f} s, {peak / 1e6:,.0f} MB"


def main() -> None:
    jobs: dict[str, Callable[[Path, int], Path]] = {
        "Frames of a skinned walk, from 6": more_frames,
        "Pixels of a still, from a figure 90 px tall": more_pixels,
        "Cells of a map, from 36 by 36": more_places,
    }
    print("| More | Usual | Ten times |\n|---|---|---|")
    for name, saved in jobs.items():
        with tempfile.TemporaryDirectory() as folder:
            found = [
                measured(saved(Path(folder, f"x{times}"), times), Path(folder, f"out{times}")) for times in (1, 10)
            ]
        print(f"| {name} | {' | '.join(found)} |", flush=True)


if __name__ == "__main__":
    main()
