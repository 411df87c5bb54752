"""Our files in Godot 4, imported as its editor does."""

import json
import os
import subprocess
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from recon.base.arrays import length, unit
from recon.export.folder import Folder
from recon.export.glb import asset_glb
from recon.export.godot.project import demo_project
from recon.export.table import export
from recon.figure.clip import Clip
from scripts import engines
from tests.export.test_engines import bones_of
from tests.support import built_town, hopping_asset
from tests.wardrobe.test_parts import wardrobe

pytestmark = pytest.mark.xdist_group("parts")
SECONDS = [0.025, 0.025, 0.05, 0.05, 0.025, 0.075]
FLAP = Clip("flap", "loop", np.cumsum([0, *SECONDS]), tuple(range(6)), (0, 1, 2, 1, 0, 2))
MOMENTS = [("walk", 0.2), ("attack", 0.3), ("attack", 0.45)]


def warrior():
    return replace(wardrobe(), name="warrior")


def godot(folder, *words):
    if not (command := engines.command("godot")):
        pytest.skip("Godot has not been fetched")
    environment = {**os.environ, "HOME": str(folder / ".home")}
    run = subprocess.run(
        [*command, "--headless", "--path", folder, *words],
        capture_output=True,
        text=True,
        env=environment,
        timeout=120,
        check=True,
    )
    assert "ERROR" not in run.stderr, run.stderr
    return run.stdout


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    folder, flip = tmp_path_factory.mktemp("godot"), hopping_asset()
    assets = {
        "warrior": warrior(),
        "flip": replace(flip, name='cart.wheel "\\', clips=(FLAP,), writing=replace(flip.writing, engine="godot")),
        "pip": built_town("pip", rig=True, engine="godot", quality="draft", bone_names="mixamo"),
    }
    for name, asset in assets.items():
        made = export(asset, name, ["glb"])
        Folder(folder).write(made.files, None, made.starters)
    Folder(folder).write(demo_project("warrior.tscn"))
    times = np.column_stack([FLAP.times[:-1] + 0.002, FLAP.times[1:] - 0.002]).ravel()
    (folder / "asked.json").write_text(json.dumps({"flipbook": times.tolist(), "moments": MOMENTS}))
    godot(folder, "--import")
    return folder


@pytest.fixture(scope="module")
def found(project):
    printed = godot(project, "--fixed-fps", "60", "--script", Path(__file__).with_name("in_godot.gd"))
    return json.loads(printed.partition("FOUND")[2].splitlines()[0])


def test_it_stands_still_on_a_floor_and_walks_at_its_own_speed(found):
    assert found["stood"] == [pytest.approx(0, abs=0.01)] * 3 + ["idle", True]
    speed = warrior().clip_facts["walk"]["groundSpeed"]
    assert found["walked"] == [pytest.approx(speed, rel=0.04), *[pytest.approx(0, abs=0.01)] * 2, "walk", True]


def test_it_changes_its_weapon(found):
    assert [sorted(shown) for shown in found["worn"]] == [["body", "shield", "sword"], ["axe", "body", "shield"]]


def test_its_colours_are_exact_and_no_picture_is_extracted_to_be_compressed(found, project):
    seen = np.array(Image.open(project / "seen.png").convert("RGB"))
    assert (found["compressed"], np.array_equal(seen, warrior().parts[0].paint.atlas)) == (False, True)
    assert [path.name for path in project.glob("*.png")] == ["seen.png"]


def test_poses_of_25_and_50_ms_each_show_for_just_their_time(found):
    assert found["flips"] == [[f"body_{part}"] for part in np.repeat(FLAP.parts, 2)]


def test_its_bones_are_mapped_and_play_as_in_the_file(found):
    for moment, places in zip(MOMENTS, found["bones"], strict=True):
        assert places["skeleton"] == "GeneralSkeleton"
        for name, joint in bones_of(asset_glb(warrior()), moment).items():
            assert 40 * length(places[name] - joint[:3, 3]) < 0.1, name


def test_its_walk_is_retargeted_onto_another_figure(found):
    given, taken = found["bones"][0], found["borrowed"]
    for side in ("Left", "Right"):
        for start, end in (("UpperLeg", "LowerLeg"), ("LowerLeg", "Foot"), ("UpperArm", "LowerArm")):
            ways = [unit(np.subtract(own[side + end], own[side + start])) for own in (given, taken)]
            assert ways[0] @ ways[1] > np.cos(np.radians(12))  # Their T-poses straddle by 3 to 13 degrees.


def test_the_demo_and_every_scene_run_and_a_rebuild_keeps_what_godot_has_edited(project):
    for scene in ("main.tscn", "flip.tscn", "pip.tscn"):
        godot(project, "--fixed-fps", "60", "--quit-after", "200", scene)
    edited, made = (project / "warrior.glb.import").read_bytes(), export(warrior(), "warrior", ["glb"])
    assert edited != made.files["warrior.glb.import"]
    assert Folder(project).write(made.files, None, made.starters) == []
    assert Folder(project).write(made.files | {"warrior.glb.import": b"other"}, None, made.starters) == [
        "warrior.glb.import"
    ]
    assert (project / "warrior.glb.import").read_bytes() == edited
