"""An option does what it says, or is refused."""

import json
import shlex

import numpy as np
import pytest

import recon
from diagnostics.delivered.playing import poses_of
from diagnostics.delivered.written import read_bodies
from recon.export.table import export
from tests.support import built_pawn, hopping_asset, pawn_views


@pytest.mark.parametrize(
    "flags",
    [
        *("--base", "--height-mm 50", "--thickness-mm 2", "--fps 5 --frame 0", "--facing S", "--parts", "--sprite X"),
        *(f"{flag} --format obj" for flag in ("--lods", "--outline", "--engine godot", "--swaps '#ff8080'")),
        *("--animation skinned --format obj", "--rig --format stl", "--triangles 200 --style voxel"),
    ],
)
def test_a_flag_that_would_do_nothing_is_refused_by_name(cli, pawn_folder, tmp_path, flags):
    outcome = cli("build", pawn_folder, "-o", tmp_path / "out", "--quality", "draft", "-j", 1, *shlex.split(flags))
    assert (outcome.status, flags.split()[0] in outcome.err, list(tmp_path.glob("out/pawn*"))) == (2, True, [])


def test_a_settings_file_may_hold_options_for_other_builds(cli, pawn_folder, tmp_path):
    (pawn_folder / "recon.toml").write_text('height-mm = 30\nbase = true\nlods = true\nquality = "draft"\n')
    assert cli("build", pawn_folder, "-o", tmp_path / "out", "--format", "obj", "-j", 1).status == 0


def test_few_triangles_in_the_settings_do_not_shrink_cubes(pawn_folder):
    (pawn_folder / "recon.toml").write_text('triangles = 100\nstyle = "voxel"\n')
    few, usual = recon.load(pawn_folder), recon.SpriteSet.from_arrays(pawn_views(), style="voxel")
    assert np.array_equal(recon.reconstruct(few).vertices, recon.reconstruct(usual).vertices)


@pytest.mark.parametrize("engine", ["three", "blender"])
def test_our_own_quantized_files_are_read(cli, tmp_path, engine):
    data = export(built_pawn(engine=engine, lit=True), "a", ["glb"]).files["a.glb"]
    (tmp_path / "a.glb").write_bytes(data)
    outcome = cli("check", tmp_path / "a.glb", "--json")
    assert (outcome.status, json.loads(outcome.out)["ok"]) == (0, True)
    np.testing.assert_allclose(40 * read_bodies(data, "a")[0].corners, built_pawn().mesh.corners, atol=0.01)


def test_a_turntable_has_the_clips_poses():
    asset = hopping_asset()
    glb, hop = export(asset, "a", ["glb"]).files["a.glb"], list(asset.clip_facts).index("hop")
    heights = [40 * bodies[0].corners[..., 1].min() for bodies in poses_of(glb, "a", [hop], [0, 0.1, 0.2, 0.3])]
    built = [asset.parts[part].mesh.lowest for part in asset.clips[hop].parts]
    np.testing.assert_allclose(heights, [*built, built[0]], atol=0.01)
    assert heights[2] > 5
