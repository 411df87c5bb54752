"""PyVista can take the process down with it, so each test runs in another."""

import os
import shutil
import subprocess
import sys
import time

import numpy as np
import pytest
from PIL import Image

from diagnostics.viewer import graphics
from tests.support import TOWN, pawn_views, save_views

STEPS = """
import sys, recon
from diagnostics.viewer.window import CharacterWindow
from recon.pipeline.still import Stills
from recon.base.digests import digest

window = CharacterWindow(Stills(recon.load(sys.argv[1], triangles=500, quality="draft")), off_screen=True)
for key in sys.argv[2:]:
    window.keys[key]()
    print(digest(window.plotter.screenshot()), window.caption)
"""


def test_pictures_are_lit_and_cast_a_shadow(pawn_folder, tmp_path):
    files = ["--screenshot", tmp_path / "a.png", "--turntable", tmp_path / "a.gif"]
    subprocess.run([sys.executable, "-m", "recon", "view", pawn_folder, *files], check=True, capture_output=True)
    with Image.open(tmp_path / "a.png") as still, Image.open(tmp_path / "a.gif") as film:
        pixels = np.array(still).astype(int)
        assert film.n_frames == 36
    shaded_floor = np.abs(pixels - (101, 112, 90)).max(axis=2) < 4
    assert shaded_floor.sum() > 5000
    assert (pixels[..., 2] > pixels[..., 0] + 40).sum() > 5000  # The pawn's blue front.


@pytest.mark.parametrize(
    ("name", "keys", "last"),
    [("warrior", "Down Right d m", "walk, frame 1 of 8: bare shape"), ("pip", "m m m m m", "fitted primitives")],
)
def test_each_key_changes_the_window(name, keys, last):
    command = [
        sys.executable,
        "-W",
        "error:::diagnostics.viewer.window",
        "-c",
        STEPS,
        TOWN / f"{name}.png",
        *keys.split(),
    ]
    lines = subprocess.run(command, check=True, capture_output=True, text=True).stdout.splitlines()
    assert len({line.split()[0] for line in lines}) == len(keys.split())
    assert lines[-1].endswith(last)


def test_the_direction_key_works_on_a_pose_with_fewer_views_than_the_sprites(tmp_path):
    folder = save_views(tmp_path / "pawn", {name: pawn_views()[name] for name in ("S", "N")})
    command = [sys.executable, "-c", STEPS, folder, "d", "d"]
    lines = subprocess.run(command, check=True, capture_output=True, text=True).stdout.splitlines()
    assert len(lines) == 2
    assert all(line.endswith("textured") for line in lines)


@pytest.mark.skipif(not all(map(shutil.which, ("Xvfb", "xdotool"))), reason="Xvfb and xdotool are not installed")
def test_a_real_window_opens_and_closes(pawn_folder):
    with subprocess.Popen(["Xvfb", "-displayfd", "1", "-screen", "0", "1280x800x24"], stdout=subprocess.PIPE) as server:
        environment = os.environ | {"DISPLAY": ":" + server.stdout.readline().decode().strip()}
        window = subprocess.Popen([sys.executable, "-m", "recon", "view", pawn_folder], env=environment)
        try:
            subprocess.run(["xdotool", "search", "--sync", "--name", "pawn"], env=environment, check=True, timeout=150)
            for _ in range(60):
                subprocess.run(["xdotool", "mousemove", "900", "300", "key", "m", "q"], env=environment, check=True)
                time.sleep(0.5)
                if window.poll() is not None:
                    break
            assert window.poll() == 0
        finally:
            window.kill()
            window.wait()
            server.terminate()


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can lack a display")
def test_without_a_display_or_opengl_it_says_what_to_do(cli, pawn_folder, tmp_path, monkeypatch):
    monkeypatch.delenv("DISPLAY", raising=False)
    outcome = cli("view", pawn_folder)
    assert (outcome.status, "--screenshot" in outcome.err) == (2, True)
    monkeypatch.setattr(graphics, "_TRIAL", "import os; os._exit(139)")
    outcome = cli("view", pawn_folder, "--screenshot", tmp_path / "a.png")
    assert (outcome.status, "libosmesa6" in outcome.err) == (2, True)
