"""A flipbook and a rigged walker, in other people's importers."""

import json
import shutil
import subprocess
from pathlib import Path

import numpy as np
import pytest

from recon.export.glb import asset_glb
from tests.support import ROOT, built_town, hopping_asset

pytestmark = pytest.mark.xdist_group("flipbook")
# On keys, between them, and across changes of clip.
FLIPS = [
    ("hop", 0),
    ("hop", 0.05),
    ("hop", 0.101),
    ("hop", 0.25),
    ("idle", 0.13),
    ("hop", 0.17),
    ("die", 0.02),
    ("die", 0.15),
]
SHOWN = [["body_0"], ["body_0"], ["body_1"], ["body_2"], ["body_0"], ["body_1"], ["body_0"], []]
STEPS = [("walk", 0), ("walk", 0.26), ("crouch", 1), ("airborne", 0.3)]


@pytest.fixture
def samples(tmp_path):
    (tmp_path / "flip.glb").write_bytes(asset_glb(hopping_asset()))
    (tmp_path / "walker.glb").write_bytes(asset_glb(built_town("pip", rig=True)))
    return {str(tmp_path / "flip.glb"): FLIPS, str(tmp_path / "walker.glb"): STEPS}


def assert_plays(flips, steps):
    assert [row["shown"] for row in flips] == SHOWN
    assert [row["shown"] for row in steps] == [["body"]] * len(STEPS)
    lowest, foremost = 40 * np.array([row["extent"] for row in steps]).T
    assert (np.abs(lowest[:3]).max() < 0.15, lowest[3] > 2, abs(foremost[0] - foremost[1]) > 1) == (True, True, True)


def three_page(browser, paths):
    modules = ROOT / "tests" / "node_modules"
    if not (modules / "three").is_dir():
        pytest.skip("three.js is not installed")
    files = {f"/{Path(path).name}": path for path in paths} | {"/": Path(__file__).with_name("in_three.html")}

    def serve(route):
        name = route.request.url.removeprefix("http://localhost")
        route.fulfill(path=files.get(name, modules / name[1:]))

    page = browser.new_page()
    page.route("http://localhost/**", serve)  # Answered from disk: nothing is asked of any server.
    page.goto("http://localhost/")
    page.wait_for_function("() => window.sample")
    return page


def test_three_js(browser, samples):
    page = three_page(browser, samples)
    found = [
        page.evaluate("asked => sample(...asked)", [f"/{Path(path).name}", times]) for path, times in samples.items()
    ]
    page.close()
    assert_plays(*found)
    assert len({row["picture"] for row in found[0]}) == 4


def in_blender(samples, giver=None):
    if not shutil.which("blender"):
        pytest.skip("Blender is not installed")
    script = Path(__file__).with_name("in_blender.py")
    command = [
        "blender",
        "--background",
        "--python-exit-code",
        "1",
        "--python",
        script,
        "--",
        json.dumps({"files": samples, "giver": giver}),
    ]
    environment = {"PATH": "/usr/bin:/bin:" + str(Path(shutil.which("blender")).parent)}  # It must find its own Python.
    run = subprocess.run(command, capture_output=True, text=True, env=environment, check=False)
    assert "FOUND" in run.stdout, run.stdout + run.stderr
    return json.loads(run.stdout.partition("FOUND")[2].splitlines()[0]).values()


def test_blender(samples):
    assert_plays(*in_blender(samples))
