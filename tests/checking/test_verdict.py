"""A model that is unlike its sprites, or lacks what was asked for, is not delivered."""

import json
from dataclasses import replace

import numpy as np
import pytest

import recon
from diagnostics.measuring.measures import match
from diagnostics.measuring.render import Renderer
from fixtures.farm import cow
from recon.checking.verdict import verdict_of
from recon.geometry.mesh import Mesh
from tests.support import (
    PIVOT,
    built_pawn,
    extras,
    hopping_asset,
    hopping_frames,
    pawn_views,
    pictures_of,
    save_views,
    shots,
    written,
)

STRANGER = np.pad(np.full((56, 56, 4), 255, np.uint8), ((4, 4), (4, 4), (0, 0)))
QUICK = ("--quality", "draft", "--pivot", "32,50", "--elevation", 30, "-j", 1)


@pytest.fixture
def spoilt(tmp_path):
    """The second frame of `hop` shows something else from NE."""
    return save_views(tmp_path / "pawn", {**hopping_frames(), "hop_NE_1": STRANGER})


def models_in(folder):
    return sorted(path.name for path in folder.glob("*.glb"))


def test_every_frame_that_shows_is_checked_and_a_good_one_passes():
    verdict = verdict_of(hopping_asset())
    assert [(frame.clip, frame.frame) for frame in verdict.frames if frame.clip == "hop"] == [
        ("hop", at) for at in range(3)
    ]
    assert verdict.failure == ""


def test_its_outlines_are_those_that_a_ray_caster_finds():
    (frame,) = verdict_of(built_pawn()).frames
    cast = {view.direction: match(Renderer(written(built_pawn())), view).outline for view in built_pawn().views}
    assert frame.outlines == pytest.approx(cast, abs=0.01)


@pytest.mark.parametrize(("change", "key"), [((0.7, 0.7, 0.7), "outline"), ((1.8, 1, 1.8), "pixels")])
def test_a_fault_in_one_later_frame_is_found(change, key):
    asset = hopping_asset()
    number = next(clip for clip in asset.clips if clip.name == "hop").parts[2]
    part = asset.parts[number]
    parts = [
        replace(own, mesh=Mesh(part.mesh.vertices * change, part.mesh.faces)) if own is part else own
        for own in asset.parts
    ]
    verdict = verdict_of(replace(asset, parts=tuple(parts)))
    assert "in frame 2 of clip 'hop', from " in verdict.failure
    assert key in {check.key for frame in verdict.frames for check in frame.checks if check.status == "failed"}


def test_a_failed_model_is_named_by_its_worst_frame_and_kept_only_if_asked(cli, spoilt, tmp_path):
    outcome = cli("build", spoilt, "-o", tmp_path / "out", *QUICK)
    assert (outcome.status, models_in(tmp_path / "out")) == (1, [])
    assert "frame 1 of clip 'hop', from NE" in outcome.err
    assert cli("build", spoilt, "-o", tmp_path / "out", *QUICK, "--keep-failed").status == 1
    assert models_in(tmp_path / "out") == ["pawn.failed.glb"]
    assert cli("build", spoilt, "-o", tmp_path / "out", *QUICK, "--clip", "idle, Die").status == 0
    assert list(extras((tmp_path / "out/pawn.glb").read_bytes())["clips"]) == ["idle", "die"]


def test_the_report_shows_a_failed_model_and_marks_it(cli, spoilt, tmp_path):
    outcome = cli("report", spoilt, "-o", tmp_path / "out", *QUICK, "--no-determinism")
    (character,) = json.loads((tmp_path / "out/report.json").read_text())["characters"]
    assert (outcome.status, models_in(tmp_path / "out"), character["file"]) == (1, [], None)
    assert (character["verdict"], character["coverage"]["hop"][1], character["worst"]["direction"]) == (
        "failed",
        "failed",
        "NE",
    )
    assert "It failed, so no file was written" in (tmp_path / "out/index.html").read_text()


def test_python_raises_and_the_error_carries_the_model():
    sprites = recon.SpriteSet.from_arrays(
        {**pawn_views(), "NE": STRANGER}, pivot=(32, 50), elevation=30, quality="draft"
    )
    with pytest.raises(recon.CheckError, match="from NE") as failed:
        recon.reconstruct(sprites)
    assert len(failed.value.model.faces) > 100


def test_a_frame_that_cannot_be_built_does_not_repeat_the_one_before(tmp_path):
    frames = hopping_frames()
    del frames["hop_N_2"]
    with pytest.raises(recon.CheckError, match=r"frame 2 of clip 'hop' could not be built: .*lacks N"):
        recon.reconstruct(recon.load(save_views(tmp_path, frames), quality="draft"))


def test_a_rig_that_cannot_be_made_fails():
    with pytest.raises(recon.CheckError, match="cannot be rigged, because a prop has no skeleton"):
        recon.reconstruct(recon.SpriteSet.from_arrays(pawn_views(), type="prop", rig=True, quality="draft"))


@pytest.mark.parametrize(
    ("options", "mend"),
    [({"pivot": (70, 102), "elevation": 30}, "--pivot 64,102"), ({"pivot": PIVOT, "elevation": 55}, "--elevation 30")],
)
def test_a_stated_camera_that_spoils_the_model_stops_it_and_names_the_right_one(options, mend):
    with pytest.raises(recon.CheckError, match=f"likely cause is that the outlines agree far better with {mend}\\."):
        recon.reconstruct(recon.SpriteSet.from_arrays(pictures_of(shots(cow())), **options, quality="draft"))


@pytest.mark.parametrize("names", ["S W SW NW N NE E SE", "S SE E NE N NW W SW", "N SW W NW S NE E SE"])
def test_views_under_each_others_names_fail(names):
    views = dict(zip(names.split(), pictures_of(shots(cow())).values(), strict=True))
    with pytest.raises(recon.CheckError):
        recon.reconstruct(recon.SpriteSet.from_arrays(views, quality="draft"))
