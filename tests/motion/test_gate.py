"""A thing that fits no body plan, through the command."""

import json
import subprocess
import sys

import numpy as np
import pytest
from PIL import Image

import recon
from diagnostics.delivered.playing import play
from recon.base.arrays import length
from recon.cli import main
from recon.geometry.camera import Camera
from recon.geometry.compass import COMPASS
from recon.motion.judging import torn_share
from recon.pipeline.building import asset_steps
from recon.tasks.task import run_here
from tests.export.test_glb import validate
from tests.support import TOWN, extras, gate, save_gate, save_views

pytestmark = pytest.mark.xdist_group("gate")
WINDOW = """
import sys, recon
from diagnostics.viewer.window import CharacterWindow
from recon.base.digests import digest
from recon.cli.viewing import _skinned
from recon.pipeline.still import Stills

stills = Stills(recon.load(sys.argv[1], clip="open"))
window = CharacterWindow(stills, _skinned(stills), off_screen=True)
for key in ["m"] * 6 + ["space"]:
    window.keys[key]()
for _ in range(2):
    window.tick()
    print(digest(window.plotter.screenshot()), window.caption)
"""


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    root = tmp_path_factory.mktemp("skinned")
    with pytest.raises(SystemExit) as ended:
        main(["report", str(save_gate(root)), "-o", str(root / "out"), "--jobs", "1", "--lods", "--swaps", "#ff8080"])
    assert not ended.value.code
    return root


def test_the_bar_turns_on_bones_found_from_its_shape(folder):
    glb = (folder / "out" / "gate.glb").read_bytes()
    assert extras(glb)["rig"] == "found"
    for degrees, shown in zip((90, 55, 20), play(glb, "gate", [[("open", at)] for at in (0, 0.1, 0.2)]), strict=True):
        tip = gate(degrees)[1].vertices[-1]
        assert shown.states == (("body",),)
        assert length(40 * shown.bodies[0].corners - tip).min() < 2


def test_a_frame_that_no_pose_explains_is_a_flipbook_pose_and_bends_nothing(folder):
    glb = (folder / "out" / "gate.glb").read_bytes()
    shown = play(glb, "gate", [[("burst", at)] for at in (0.05, 0.15, 0.25)] + [[("open", 0)]])
    assert [one.states for one in shown] == [(("body",),), (("body_1",),), ((),), (("body",),)]
    assert 40 * np.ptp(shown[0].bodies[0].corners[..., 2]) < 14
    (result,) = json.loads((folder / "out" / "report.json").read_text())["characters"]
    assert "no pose explains frame 1 of clip 'burst', so it shows as a flipbook there" in result["notes"]


def test_a_pose_that_tears_the_mesh_fails_its_check_unless_a_stand_in_is_allowed(tmp_path, monkeypatch):
    # The gate bears its poses, so any bend is made to count as a tear.
    monkeypatch.setattr("recon.motion.judging._TORN_BY", 1.001)
    monkeypatch.setattr("recon.motion.judging._TORN_PX", 0.01)
    for module in ("pipeline.skinned", "checking.frame"):
        monkeypatch.setattr(f"recon.{module}.MOST_TORN", 1e-6)
    sprites = recon.load(save_gate(tmp_path), clip="open", quality="draft")
    with pytest.raises(recon.CheckError, match="the mesh is torn"):
        recon.reconstruct(sprites)
    asset = run_here(asset_steps(sprites.with_options({"animation": "auto"})))
    assert all(part > 0 for part in asset.clips[0].parts[1:])
    assert any("no pose explains" in text for text in asset.clip_warnings)


def test_a_frame_that_one_view_contradicts_fails_the_check_of_its_pose(tmp_path):
    folder = save_gate(tmp_path)
    picture = np.array(Image.open(folder / "open_N_2.png"))
    picture[22:52, 12:34] = 200, 40, 40, 255
    save_views(folder, {"open_N_2": picture})
    with pytest.raises(recon.CheckError, match=r"frame 2 of clip 'open', from N \(the pose differs"):
        recon.reconstruct(recon.load(folder, clip="open"))


def test_every_frame_is_checked_and_the_worst_is_named(folder):
    (result,) = json.loads((folder / "out" / "report.json").read_text())["characters"]
    assert result["coverage"] == {
        "idle": ["passed"],
        "open": ["passed"] * 3,
        "burst": ["passed", "passed", "not checked"],
    }
    assert "determinism" in [check["key"] for check in result["poses"][0]["checks"]]
    assert result["worst"]["outline"] == min(match["outline"] for pose in result["poses"] for match in pose["matches"])


def test_the_files_are_valid_and_workers_give_the_same_bytes(folder, cli, tmp_path):
    files = [path.read_bytes() for path in sorted((folder / "out").glob("*.glb"))]
    assert validate(tmp_path, files) == [[], [], []]
    assert not cli(
        "build", folder / "gate", "-o", tmp_path / "again", "--jobs", 2, "--lods", "--swaps", "#ff8080"
    ).status
    assert [path.read_bytes() for path in sorted((tmp_path / "again").glob("*.glb"))] == files


def test_the_report_plays_it_and_shows_its_bones(folder, browser):
    page, errors = browser.new_page(), []
    page.on("pageerror", errors.append)
    page.goto((folder / "out" / "index.html").as_uri())
    page.wait_for_selector("#viewer[data-showing]")
    page.get_by_role("button", name="open", exact=True).click()
    pictures = set()
    for mode in ("Textured", "Bones"):
        page.get_by_role("button", name=mode).click()
        for frame in "012":
            page.get_by_label("Frame of the clip").fill(frame)
            pictures.add(page.evaluate("() => document.querySelector('#viewer canvas').toDataURL()"))
    page.close()
    assert (len(pictures), errors) == (6, [])


def test_the_window_plays_it_and_shows_its_bones(folder):
    run = subprocess.run([sys.executable, "-c", WINDOW, folder / "gate"], check=True, capture_output=True, text=True)
    first, second = run.stdout.splitlines()
    assert (first.split()[0] != second.split()[0], second.endswith("open, frame 2 of 3: bones")) == (True, True)


def test_a_still_gets_a_rig(cli, tmp_path):
    assert not cli("build", TOWN / "pip.png", "-o", tmp_path, "--animation", "skinned", "--quality", "draft").status
    found = extras((tmp_path / "pip.glb").read_bytes())
    assert (found["rig"], "walk" in found["clips"]) == ("humanoid", True)


def test_a_scene_may_have_stills_among_its_skinned_characters(folder, cli, pawn_folder, tmp_path):
    scene = tmp_path / "yard.toml"
    families = f"[families]\npawn = '{pawn_folder}'\ngate = {{ input = '{folder / 'gate'}', clip = 'open' }}\n"
    scene.write_text(families + "[[place]]\nfamily = 'gate'\nat = [0, 0]\n")
    assert not cli("build", scene, "-o", tmp_path / "out", "--animation", "skinned", "--jobs", 1).status
    assert list(extras((tmp_path / "out" / "gate.glb").read_bytes())["clips"]) == ["open"]
    assert "clips" not in extras((tmp_path / "out" / "pawn.glb").read_bytes())


def test_a_figure_of_a_few_pixels_is_skinned_too(cli, tmp_path):
    dot = np.zeros((8, 9, 4), np.uint8)
    dot[4:7, 3:6] = 200, 0, 0, 255
    save_views(tmp_path / "dot", {f"hop_{way}_{frame}": np.roll(dot, -frame, 0) for way in COMPASS for frame in (0, 1)})
    assert not cli("build", tmp_path / "dot", "-o", tmp_path, "--animation", "skinned", "--quality", "draft").status
    low, high = play((tmp_path / "dot.glb").read_bytes(), "dot", [[("hop", 0)], [("hop", 0.1)]])
    assert 40 * (high.bodies[0].corners - low.bodies[0].corners)[..., 1].mean() == pytest.approx(1.1, abs=0.4)


def test_what_stretches_inside_every_outline_counts_for_less():
    at_rest = np.array([[[0.0, 0, 0], [2, 0, 0], [0, 2, 0]]])
    cameras, filled = [Camera(45 * step, 30, (20, 20)) for step in range(8)], np.ones((40, 40), bool)
    outlines = [(camera, filled) for camera in cameras]
    assert torn_share(at_rest, 5 * at_rest, outlines) == 0.25
    assert torn_share(at_rest, 5 * at_rest, [*outlines[1:], (cameras[0], ~filled)]) == 1
    assert torn_share(at_rest, 5 * at_rest, outlines[:4]) == 1
