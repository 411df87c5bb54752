import itertools
import json
from dataclasses import replace

import numpy as np
import pytest
import trimesh

from diagnostics.checks import table, texture
from diagnostics.reviewing import rebuilding
from recon.checking import verdict
from recon.checking.check import judged
from recon.export import glb
from recon.export.glb import asset_glb
from recon.export.table import export
from recon.finish.texture import gathering
from recon.geometry.compass import COMPASS
from recon.pipeline import finishing
from tests.support import built_pawn, failed_checks, hopping_frames, pawn_views, save_views, subject_of

EVERY_HOP = (
    "--animation",
    "flipbook",
    "--json",
    "--coverage=all",
    "--clip=hop",
    "--triangles=300",
    "--quality=draft",
    "--pivot=32,50",
)


def failures(change, built=None):
    """The checks that fail once the body in the file has been changed, but for `determinism`, which always does."""
    subject = subject_of(built or built_pawn())
    shown = replace(subject.delivered.shown, bodies=(change(subject.delivered.shown.bodies[0]),))
    found = failed_checks(replace(subject, delivered=replace(subject.delivered, shown=shown)))
    assert "determinism" in found
    return found - {"determinism"}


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
    assert failed_checks(subject_of(built_pawn())) == set()


def test_a_direction_that_the_file_lacks_or_does_not_show_is_named(cli, pawn_folder):
    built = built_pawn()
    assert failed_checks(subject_of(built, asset_glb(built).replace(b'"NW":', b'"XX":'))) == {"directions"}
    assert failed_checks(subject_of(built, directions=(*COMPASS, "SSW"))) == {"directions"}
    stranger = np.pad(np.full((56, 56, 4), 255, np.uint8), ((4, 4), (4, 4), (0, 0)))
    save_views(pawn_folder, {"NE": stranger})  # The others outvote it.
    outcome = cli("check", pawn_folder, "--json", "--no-determinism", "--elevation", 30)
    assert (outcome.status, "does not show NE" in statuses(outcome.out)["directions"]["figure"]) == (1, True)


@pytest.mark.parametrize("change", [lambda texture: texture[::-1], lambda texture: texture[..., ::-1]])
def test_a_blended_texture_is_held_against_the_sprites_and_not_against_itself(change):
    good = built_pawn(quality="best")
    (part,) = good.parts
    bad = replace(good, parts=(replace(part, paint=replace(part.paint, atlas=change(part.paint.atlas))),))
    assert (failed_checks(subject_of(good)), failed_checks(subject_of(bad))) == (set(), {"texture"})


def other_parts(clip):
    return replace(clip, parts=tuple({1: 2, 2: 1}.get(part, part) for part in clip.parts))


@pytest.mark.parametrize(
    ("name", "spoil", "key"),
    [
        ("HIDDEN_SCALE", lambda scale: 1.0, "playback"),
        ("Channel", lambda channel: lambda *keys: channel(*keys[:4], "LINEAR"), "playback"),
        (
            "scale_channel",
            lambda keyed: lambda clip, *more: keyed(replace(clip, times=clip.times + 0.05), *more),
            "playback",
        ),
        ("scale_channel", lambda keyed: lambda clip, *more: keyed(other_parts(clip), *more), "determinism"),
    ],
    ids=["all show", "not stepped", "late", "swapped"],
)
def test_a_fault_in_the_written_animation_fails_its_frames(cli, tmp_path, monkeypatch, name, spoil, key):
    save_views(tmp_path, hopping_frames())
    monkeypatch.setattr(glb, name, spoil(getattr(glb, name)))
    outcome = cli("check", tmp_path, *EVERY_HOP, "-j", 1)
    frame = json.loads(outcome.out)["characters"][0]["poses"][1]
    assert (outcome.status, frame["frame"]) == (1, 1)
    assert key in {check["key"] for check in frame["checks"] if check["status"] == "failed"}


def test_every_frame_of_a_good_flipbook_passes_and_a_clip_that_is_not_delivered_is_not_checked(cli, tmp_path):
    save_views(tmp_path, hopping_frames())
    outcome = cli("check", tmp_path, *EVERY_HOP)
    coverage = json.loads(outcome.out)["characters"][0]["coverage"]
    assert (outcome.status, coverage["hop"], coverage["idle"]) == (0, ["passed"] * 3, ["not checked"] * 2)


def test_a_new_check_is_one_row(cli, pawn_folder, monkeypatch):
    def tall(subject):
        return [judged("tall", "Tall", np.ptp(subject.body.corners[..., 1]) > 100, "it is short", "Draw it taller.")]

    monkeypatch.setattr(table, "CHECKS", [*table.CHECKS, tall])
    outcome = cli("check", pawn_folder, "--no-determinism")
    assert (outcome.status, "it is short. Draw it taller." in outcome.out) == (1, True)


@pytest.mark.parametrize("key", BREAKS)
def test_each_break_fails_its_check(key):
    found = failures(BREAKS[key])
    assert key in found
    assert key not in ("height", "projection", "texture") or found == {key}


def test_check_rebuilds_for_every_reference_view(cli, pawn_folder):
    outcome = cli("check", pawn_folder, "--json", "--pivot", "32,51")
    found = json.loads(outcome.out)
    pose = found["characters"][0]["poses"][0]
    assert (outcome.status, found["ok"], found["version"], pose["status"]) == (0, True, 1, "passed")
    assert len({stages["file"] for stages in pose["digests"].values()}) == 8


def test_a_texture_from_many_frames_may_be_brighter_than_one_frames_but_not_upside_down():
    def status(change):
        subject = subject_of(built_pawn())
        (body,) = subject.delivered.shown.bodies
        shown = replace(subject.delivered.shown, bodies=(replace(body, texture=change(body.texture)),))
        (found,) = texture.check_gathered(replace(subject, delivered=replace(subject.delivered, shown=shown)))
        return found.status

    changes = (lambda own: own, lambda own: np.minimum(own, 225) + 30, lambda own: own[::-1], lambda own: 255 - own)
    assert list(map(status, changes)) == ["passed", "passed", "failed", "failed"]


def test_an_unstable_stage_is_named(cli, pawn_folder, monkeypatch):
    calls, paint = itertools.count(1), gathering.paint

    def unstable(*arguments, **options):
        painted = paint(*arguments, **options)
        painted.atlas[-1, -1] = next(calls)
        return painted

    monkeypatch.setattr(gathering, "paint", unstable)
    outcome = cli("check", pawn_folder, "--json")
    assert outcome.status == 1
    assert "as a still first differs at the stage 'texture'" in statuses(outcome.out)["determinism"]["figure"]


def test_a_stage_that_differs_only_between_processes_is_named(cli, pawn_folder, monkeypatch):
    simplify = finishing.simplify
    monkeypatch.setattr(finishing, "simplify", lambda mesh, triangles: simplify(mesh, triangles - 2))
    figure = statuses(cli("check", pawn_folder, "--json").out)["determinism"]["figure"]
    assert "in a new process first differs at the stage 'mesh'" in figure


@pytest.mark.parametrize("current", [{}, {"PYTHONHASHSEED": "1", "OMP_NUM_THREADS": "1"}])
def test_the_new_process_gets_another_seed_and_thread_count(current):
    other = rebuilding.other_environment(current)
    assert all(other[name] != current.get(name) for name in ("PYTHONHASHSEED", "OMP_NUM_THREADS"))


def test_changed_source_pixels_fail(cli, pawn_folder, monkeypatch):
    def spoil(*arguments):
        save_views(pawn_folder, {"N": pawn_views()["S"]})
        return export(*arguments)

    monkeypatch.setattr(verdict, "export", spoil)
    checks = statuses(cli("check", pawn_folder, "--json", "--no-determinism").out)
    assert [key for key, check in checks.items() if check["status"] == "failed"] == ["source"]


def test_saved_digests_name_the_first_stage_that_differs(cli, pawn_folder, tmp_path):
    quick, saved = ("check", pawn_folder, "--no-determinism"), tmp_path / "digests.json"
    assert cli(*quick, "--save-digests", saved).status == 0
    assert cli(*quick, "--compare-digests", saved).status == 0
    for flags, stage in ((["--shadow", "off"], "masks"), (["--triangles", "900"], "mesh"), (["--lit"], "file")):
        outcome = cli(*quick, "--compare-digests", saved, *flags)
        assert "pawn failed the check '" in outcome.err
        assert (outcome.status, f"at the stage '{stage}'" in outcome.out) == (1, True)
    assert "is not a digest file" in cli(*quick, "--compare-digests", pawn_folder / "recon.toml").err
    assert "left alone" in cli(*quick, "--save-digests", pawn_folder / "recon.toml").err


def test_what_was_not_run_never_shows_as_passed(cli, tmp_path):
    for frame in range(3):
        save_views(tmp_path, pawn_views(), f"walk_{{}}_{frame}.png")
    (tmp_path / "walk_N_2.png").unlink()

    def character(*flags):
        return json.loads(
            cli(
                "check", tmp_path, "--json", "--triangles", 600, "--quality", "draft", "--animation", "flipbook", *flags
            ).out
        )["characters"][0]

    assert character()["coverage"] == {"walk": ["passed", "not checked", "failed"]}
    assert character("--coverage", "all")["coverage"] == {"walk": ["passed", "passed", "failed"]}
    quick = character("--no-determinism", "--frame", 0)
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
