"""No command destroys the user's work."""

import json
import shutil
import tomllib

import numpy as np
import pytest
from PIL import Image

import recon
from recon.export.folder import RECORDS
from tests.support import TOWN, pawn_views, save_views

QUICK = ("--quality", "draft", "-j", 1)


def files_in(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir() if path.is_file()}


@pytest.mark.parametrize(
    ("verb", "name"),
    [
        ("build", "pawn.glb"),
        ("build", "pawn.texture.png"),
        ("build", "pawn.mtl"),
        ("report", "index.html"),
        ("report", "report.json"),
    ],
)
def test_a_users_own_file_is_kept_unless_forced(cli, pawn_folder, tmp_path, verb, name):
    save_views(out := tmp_path / "out", {"own": pawn_views()["S"]})
    (out / "own.png").rename(out / name)
    before, flags = files_in(out), ["--no-determinism"] * (verb == "report")
    command = (verb, pawn_folder, "-o", out, "--format", "glb,obj", *QUICK, *flags)
    outcome = cli(*command)
    assert (outcome.status, files_in(out), f"{name}: was not written by" in outcome.err) == (2, before, True)
    assert (cli(*command, "--force").status, files_in(out)[name] != before[name]) == (0, True)


def test_our_own_files_are_replaced_with_or_without_their_records_but_not_once_edited(cli, pawn_folder, tmp_path):
    command = ("report", pawn_folder, "-o", tmp_path / "out", "--format", "glb,obj,ply,stl,vox", "--no-determinism")
    command += ("--no-cache", *QUICK)
    assert cli(*command, "--triangles", 300).status == 0
    shutil.rmtree(tmp_path / "out" / RECORDS)
    assert cli(*command, "--triangles", 400).status == 0
    assert cli(*command, "--triangles", 300).status == 0
    model = tmp_path / "out/pawn.glb"
    model.write_bytes(edited := model.read_bytes()[:-9] + b"repainted")
    outcome = cli(*command, "--triangles", 300)
    assert (outcome.status, model.read_bytes(), "has been changed since" in outcome.err) == (2, edited, True)


def test_a_namesakes_model_is_kept_but_a_moved_or_redrawn_input_is_the_same(cli, pawn_folder, tmp_path):
    other = save_views(tmp_path / "other/pawn", {name: np.roll(rgba, 1, 0) for name, rgba in pawn_views().items()})

    def build(folder, *flags):
        return cli("build", folder, "-o", tmp_path / "out", *QUICK, *flags)

    assert build(pawn_folder).status == 0
    before, outcome = files_in(tmp_path / "out"), build(other)
    assert (outcome.status, files_in(tmp_path / "out"), "another input" in outcome.err) == (2, before, True)
    moved = pawn_folder.rename(tmp_path / "other/elsewhere")
    assert build(moved, "--name", "pawn", "--lit").status == 0
    shutil.copytree(other, moved, dirs_exist_ok=True)
    assert build(moved, "--name", "pawn").status == 0
    assert json.loads((tmp_path / "out" / RECORDS / "pawn.glb.json").read_text())["source"] == "../other/elsewhere"


def test_saving_from_python_spares_what_lies_beside_the_path(tmp_path):
    model = recon.reconstruct(recon.SpriteSet.from_arrays(pawn_views(), quality="draft"))
    (tmp_path / "a.texture.png").write_bytes(b"mine")
    with pytest.raises(recon.ReconError, match="force=True"):
        model.save(tmp_path / "a.obj")
    assert files_in(tmp_path) == {"a.texture.png": b"mine"}
    model.save(tmp_path / "a.obj", force=True)
    model.save(tmp_path / "a.obj")


def test_pictures_replace_only_our_own(cli, pawn_folder, tmp_path):
    before = files_in(pawn_folder)
    Image.fromarray(np.vstack(list(pawn_views().values()))).save(sheet := tmp_path / "sheet.png")
    draw = ("inspect", sheet, "--directions", ",".join(pawn_views()), "--quality", "draft", "--draw-sheet")
    assert cli("view", pawn_folder, "--screenshot", pawn_folder / "S.png").status == 2
    assert [cli(*draw, path).status for path in (pawn_folder / "S.png", sheet)] == [2, 2]
    assert files_in(pawn_folder) == before
    assert [cli(*draw, tmp_path / "cells.png").status for _ in range(2)] == [0, 0]


def test_moved_joints_and_a_linked_settings_file_stay(cli, tmp_path):
    shutil.copy(TOWN / "pip.png", tmp_path)
    (shared := tmp_path / "shared.toml").write_text(
        'type = "humanoid"\nfacing = "S"\n[joints]\nleft_hand = [78.25, 80]\n'
    )
    (tmp_path / "pip.toml").symlink_to(shared)
    assert cli("inspect", tmp_path / "pip.png", "--write-joints", "--write-settings", "--quality", "draft").status == 0
    joints = tomllib.loads(shared.read_text())["joints"]
    assert ((tmp_path / "pip.toml").is_symlink(), joints["left_hand"], "head" in joints) == (True, [78.25, 80], True)
