import itertools
import json
from dataclasses import replace

import numpy as np
import pytest
import trimesh

from diagnostics import determinism, pose_review
from diagnostics.checks import pose_checks
from diagnostics.measures import match
from diagnostics.render import Renderer
from recon.pipeline import finishing
from tests.support import built_pawn, pawn_views, save_views, written


def failures(body, directions=8):
    built, renderer = built_pawn(), Renderer(body)
    checks = pose_checks(built, body, [match(renderer, view) for view in built.views], directions)
    assert all(bool(check.advice) == (check.status == "failed") for check in checks)
    return {check.key for check in checks if check.status == "failed"}


def one_face(body, change):
    return replace(body, local=np.concatenate([change(body.local[:1]), body.local[1:]]))


def through_itself(body):
    top = body.local[..., 1] == body.local[..., 1].max()
    return replace(body, local=np.where(top[..., None], body.local - (0.3, 0.3, 0), body.local))


def statuses(text):
    return {check["key"]: check for check in json.loads(text)["characters"][0]["poses"][0]["checks"]}


BREAKS = {
    "closed": lambda body: replace(body, local=body.local[1:], uv=body.uv[1:]),
    "orientation": lambda body: one_face(body, lambda face: face[:, ::-1]),
    "triangles": lambda body: one_face(body, lambda face: face[:, [0, 0, 1]]),
    "height": lambda body: replace(body, local=body.local + 0.02 * built_pawn().reference.camera.toward),
    "projection": lambda body: replace(body, local=body.local + np.array([0.005, 0, 0])),
    "outline": lambda body: replace(body, local=body.local * 0.7),
    "texture": lambda body: replace(body, texture=body.texture[::-1]),
    "depth": lambda body: replace(body, local=body.local * (1, 1, 0.001)),
    "self_intersection": through_itself,
}


def test_a_good_build_fails_nothing():
    assert failures(written(built_pawn())) == set()
    assert failures(written(built_pawn()), directions=9) == {"directions"}


@pytest.mark.parametrize("key", BREAKS)
def test_each_break_fails_its_check(key):
    found = failures(BREAKS[key](written(built_pawn())))
    assert key in found
    assert key not in ("height", "projection", "texture") or found == {key}


def test_check_rebuilds_for_every_reference_view(cli, pawn_folder):
    outcome = cli("check", pawn_folder, "--json", "--pivot", "32,51")
    found = json.loads(outcome.out)
    pose = found["characters"][0]["poses"][0]
    assert (outcome.status, found["ok"], found["version"], pose["status"]) == (0, True, 1, "passed")
    assert len({stages["file"] for stages in pose["digests"].values()}) == 8


def test_an_unstable_stage_is_named(cli, pawn_folder, monkeypatch):
    calls, paint = itertools.count(1), finishing.paint

    def unstable(*arguments, **options):
        painted = paint(*arguments, **options)
        painted.atlas[-1, -1] = next(calls)
        return painted

    monkeypatch.setattr(finishing, "paint", unstable)
    outcome = cli("check", pawn_folder, "--json")
    assert outcome.status == 1
    assert "in this process first differs at the stage 'texture'" in statuses(outcome.out)["determinism"]["figure"]


def test_a_stage_that_differs_only_between_processes_is_named(cli, pawn_folder, monkeypatch):
    simplify = finishing.simplify
    monkeypatch.setattr(finishing, "simplify", lambda mesh, triangles: simplify(mesh, triangles - 2))
    figure = statuses(cli("check", pawn_folder, "--json").out)["determinism"]["figure"]
    assert "in a new process first differs at the stage 'mesh'" in figure


@pytest.mark.parametrize("current", [{}, {"PYTHONHASHSEED": "1", "OMP_NUM_THREADS": "1"}])
def test_the_new_process_gets_another_seed_and_thread_count(current):
    other = determinism.other_environment(current)
    assert all(other[name] != current.get(name) for name in ("PYTHONHASHSEED", "OMP_NUM_THREADS"))


def test_changed_source_pixels_fail(cli, pawn_folder, monkeypatch):
    def spoil(built, glb):
        save_views(pawn_folder, {"N": pawn_views()["S"]})
        return written(built)

    monkeypatch.setattr(pose_review, "read_back", spoil)
    checks = statuses(cli("check", pawn_folder, "--json", "--no-determinism").out)
    assert [key for key, check in checks.items() if check["status"] == "failed"] == ["source"]


def test_saved_digests_name_the_first_stage_that_differs(cli, pawn_folder, tmp_path):
    quick, saved = ("check", pawn_folder, "--no-determinism"), tmp_path / "digests.json"
    assert cli(*quick, "--save-digests", saved).status == 0
    assert cli(*quick, "--compare-digests", saved).status == 0
    for flags, stage in ((["--shadow", "off"], "masks"), (["--triangles", "900"], "mesh"), (["--lit"], "file")):
        outcome = cli(*quick, "--compare-digests", saved, *flags)
        assert (outcome.status, f"at the stage '{stage}'" in outcome.out) == (1, True)
    assert "is not a digest file" in cli(*quick, "--compare-digests", pawn_folder / "recon.toml").err
    assert "left alone" in cli(*quick, "--save-digests", pawn_folder / "recon.toml").err


def test_what_was_not_run_never_shows_as_passed(cli, tmp_path):
    for frame in range(3):
        save_views(tmp_path, pawn_views(), f"walk_{{}}_{frame}.png")
    (tmp_path / "walk_N_2.png").unlink()

    def character(*flags):
        return json.loads(cli("check", tmp_path, "--json", "--triangles", 600, *flags).out)["characters"][0]

    assert character()["coverage"] == {"walk": ["passed", "not checked", "not checked"]}
    assert character("--coverage", "all")["coverage"] == {"walk": ["passed", "passed", "failed"]}
    quick = character("--no-determinism")
    assert (quick["coverage"]["walk"][0], quick["verdict"]) == ("not checked", "needs review")


def test_an_existing_glb_is_checked(cli, tmp_path):
    box = trimesh.creation.box()
    box.export(tmp_path / "good.glb")
    trimesh.Trimesh(box.vertices, box.faces[1:]).export(tmp_path / "holed.glb")
    (tmp_path / "cut.glb").write_bytes((tmp_path / "good.glb").read_bytes()[:-40])
    assert cli("check", tmp_path / "good.glb").status == 0
    holed, cut = cli("check", tmp_path / "holed.glb"), cli("check", tmp_path / "cut.glb")
    assert (holed.status, "3 open edges" in holed.out) == (1, True)
    assert (cut.status, "cut short" in cut.err) == (2, True)
