import json
import shutil
import subprocess
import sys
import tomllib

import numpy as np
import pytest

import recon
from recon.pipeline.still import Stills
from tests.support import TOWN, built_town


def test_help_does_not_load_numpy():
    code = "import sys, recon.cli\ntry: recon.cli.main(['build', '--help'])\nfinally: assert 'numpy' not in sys.modules"
    assert b"--pixels-per-unit" in subprocess.run([sys.executable, "-c", code], capture_output=True, check=True).stdout


def test_build_says_what_it_estimated(cli, pawn_folder, tmp_path):
    (pawn_folder / "recon.toml").unlink()
    outcome = cli("build", pawn_folder, "-o", tmp_path / "out", "--triangles", 300, "--quality", "draft")
    assert outcome.status == 0
    assert "estimated pivot 32," in outcome.out
    assert sorted(path.name for path in (tmp_path / "out").iterdir()) == [".recon-cache", ".recon-written", "pawn.glb"]


@pytest.mark.parametrize(
    ("flags", "message"),
    [(["--pivot", "left"], "two numbers"), (["--clip", "run"], "has no clip 'run'"), (["--colour"], "No such option")],
)
def test_bad_usage_exits_with_2(cli, pawn_folder, tmp_path, flags, message):
    outcome = cli("build", pawn_folder, "-o", tmp_path / "out", *flags)
    assert (outcome.status, message in outcome.err) == (2, True)


def test_one_bad_input_does_not_stop_the_rest(cli, pawn_folder, tmp_path):
    outcome = cli("build", tmp_path / "[red]gone", pawn_folder, "-o", tmp_path / "out")
    assert (outcome.status, "[red]gone: no such file" in outcome.err) == (1, True)
    assert (tmp_path / "out" / "pawn.glb").exists()


def test_two_inputs_never_overwrite_each_other(cli, pawn_folder, tmp_path):
    shutil.copytree(pawn_folder, tmp_path / "other" / "Pawn")
    outcome = cli("build", pawn_folder, tmp_path / "other" / "Pawn", "-o", tmp_path / "out")
    assert (outcome.status, "would be written to Pawn.glb" in outcome.err) == (2, True)


def test_a_name_cannot_leave_the_output_folder(cli, pawn_folder, tmp_path):
    assert cli("build", pawn_folder, "-o", tmp_path / "out", "--name", "../up").status == 0
    assert [path.relative_to(tmp_path).as_posix() for path in tmp_path.rglob("*.glb")] == ["out/_up.glb"]


def test_inspect_gives_each_value_its_origin(cli, pawn_folder):
    found = json.loads(cli("inspect", pawn_folder, "--json", "--reference-view", "w").out)
    origins = {name: finding["origin"] for name, finding in found["findings"].items()}
    assert (found["version"], found["clips"]) == (1, {"still": 1})
    assert origins | {"pivot": "settings file", "shadow": "estimated", "reference_view": "stated"} == origins
    assert "32,50" in cli("inspect", pawn_folder).out
    assert "has no joints" in cli("inspect", pawn_folder, "--write-joints").err


def test_joints_are_written_edited_and_obeyed(cli, tmp_path):
    for suffix in ("png", "toml"):
        shutil.copy(TOWN / f"pip.{suffix}", tmp_path)
    assert cli("inspect", tmp_path / "pip.png", "--write-joints").status == 0
    text = (tmp_path / "pip.toml").read_text()
    joints, before = tomllib.loads(text)["joints"], built_town("pip")
    np.testing.assert_allclose(joints["head"], before.reference.camera.project(before.joints["head"])[:2], atol=0.06)
    pinned = Stills(recon.load(tmp_path / "pip.png")).selected()
    assert max(np.abs(pinned.joints[name] - before.joints[name]).max() for name in joints) < 1.5
    wanted = np.add(joints["left_hand"], (-7, -5))
    (tmp_path / "pip.toml").write_text(text.split("[joints]")[0] + f"[joints]\nleft_hand = {wanted.tolist()}")
    moved = Stills(recon.load(tmp_path / "pip.png")).selected()
    np.testing.assert_allclose(moved.reference.camera.project(moved.joints["left_hand"])[:2], wanted, atol=0.5)
