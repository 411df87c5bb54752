import os
import re
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

import recon
from diagnostics.delivered.digests import part_digests
from recon.checking.verdict import verdict_of
from recon.geometry.mesh import Mesh
from recon.pipeline import finishing
from tests.support import SMALL_PIVOT, TOWN, build, failed_checks, hopping_asset, pawn_views, save_views, subject_of

NO_SOLID = {"outline", "directions", "texture", "pixels", "witnesses", "explained"}  # what noise may fail


def test_the_public_interface(pawn_folder, tmp_path):
    assert recon.__all__ == [
        "CheckError",
        "Model",
        "QuestionError",
        "ReconError",
        "SpriteSet",
        "Sprites",
        "__version__",
        "load",
        "reconstruct",
        "render_sprites",
    ]
    model = recon.reconstruct(recon.load(pawn_folder, elevation=30), pixels_per_unit=10)
    assert model.name == "pawn"
    assert model.vertices[:, 1].max() == pytest.approx(3.2, abs=0.2)
    assert model.uv.shape == (len(model.faces), 3, 2)
    assert model.texture.shape[2] == 3
    assert 0.5 < model.observed.mean() < 1
    assert (model.joints, model.warnings, model.facts["method"]) == ({}, (), "carved")
    model.save(tmp_path / "a.glb")
    arrays = recon.SpriteSet.from_arrays(pawn_views(), name="pawn", pivot=SMALL_PIVOT, triangles=1200, quality="draft")
    recon.reconstruct(arrays, pixels_per_unit=10).save(tmp_path / "b.glb")
    assert (tmp_path / "a.glb").read_bytes() == (tmp_path / "b.glb").read_bytes()
    with pytest.raises(recon.ReconError, match=r"end the name with \.glb"):
        model.save(tmp_path / "a.fbx")


def test_the_callers_arrays_are_left_alone():
    views = {name: rgba.copy() for name, rgba in pawn_views().items()}
    recon.reconstruct(recon.SpriteSet.from_arrays(views), triangles=300, quality="draft")
    assert all(np.array_equal(views[name], rgba) and views[name].flags.writeable for name, rgba in pawn_views().items())


def test_bytes_do_not_depend_on_the_process_its_hash_seed_or_its_threads(tmp_path):
    for run in ("1", "4"):
        threads = ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "NUMBA_NUM_THREADS", "OPENCV_FOR_THREADS_NUM")
        environment = os.environ | dict.fromkeys(("PYTHONHASHSEED", *threads), run)
        command = [
            sys.executable,
            "-m",
            "recon",
            "build",
            save_views(tmp_path / "pawn", pawn_views()),
            TOWN / "pip.png",
            *("--frame", "0", "-o", tmp_path / run),
        ]
        subprocess.run(command, env=environment, check=True, capture_output=True)
    for name in ("pawn.glb", "pip.glb"):
        assert (tmp_path / "1" / name).read_bytes() == (tmp_path / "4" / name).read_bytes()


def test_bytes_do_not_depend_on_the_listing_order(pawn_folder, tmp_path, monkeypatch):
    recon.reconstruct(recon.load(pawn_folder)).save(tmp_path / "a.glb")
    listing = Path.rglob
    monkeypatch.setattr(Path, "rglob", lambda *arguments: reversed(list(listing(*arguments))))
    recon.reconstruct(recon.load(pawn_folder)).save(tmp_path / "b.glb")
    assert (tmp_path / "a.glb").read_bytes() == (tmp_path / "b.glb").read_bytes()


def test_an_unsound_mesh_is_never_written(cli, pawn_folder, tmp_path, monkeypatch):
    monkeypatch.setattr(finishing, "simplify", lambda mesh, triangles: Mesh(mesh.vertices, mesh.faces[1:]))
    outcome = cli("build", pawn_folder, "-o", tmp_path / "out")
    assert outcome.status == 1
    assert "3 open edges" in outcome.err
    assert [path.name for path in (tmp_path / "out").iterdir()] == [".recon-cache"]


def test_views_that_share_no_volume_are_an_error():
    views = {name: np.zeros((64, 64, 4), np.uint8) for name in pawn_views()}
    for rgba in views.values():
        rgba[20:24, 4:8] = 200
    with pytest.raises(recon.ReconError, match="no volume in common"):
        recon.reconstruct(recon.SpriteSet.from_arrays(views, pivot=SMALL_PIVOT))


@pytest.mark.parametrize("seed", range(12))
def test_any_picture_gives_a_sound_mesh_or_a_clear_error(seed):
    rng = np.random.default_rng(seed)
    size = int(rng.choice([1, 2, 5, 16, 24]))
    shape, density = (size, size + int(rng.integers(3))), rng.uniform(0.2, 1.1)
    views = {}
    for name in list(pawn_views())[: 8 if seed % 2 else 1]:
        views[name] = rng.integers(0, 256, (*shape, 4), np.uint8)
        views[name][..., 3] = 255 * (rng.random(shape) < density)
    try:
        built = build(views, triangles=400, elevation=rng.choice([0, 30, 80]))
    except recon.QuestionError as error:
        assert (len(views), "--type prop" in str(error)) == (1, True)
        return
    except recon.ReconError as error:
        is_blank = not all(rgba[..., 3].any() for rgba in views.values())
        assert re.search("empty" if is_blank else "no volume in common", str(error))
        assert is_blank or len(views) > 1  # One view always gives a body.
        return
    subject = subject_of(built)
    assert failed_checks(subject) <= NO_SOLID
    outline = np.mean([found.outline for found in subject.matches])
    assert outline > 0.6 or verdict_of(built).failure
    assert np.ptp(built.mesh.vertices, axis=0).max() < 8 * (size + 2)


def test_a_flipbook_and_a_still_of_its_frame_hold_the_same_part():
    flipbook, still = hopping_asset(), hopping_asset(clip="hop", frame=2)
    assert part_digests(flipbook.parts[2]) == part_digests(still.parts[0])
    assert np.array_equal(flipbook.parts[2].mesh.vertices, still.mesh.vertices)
