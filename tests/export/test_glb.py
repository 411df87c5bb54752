import json
import shutil
import subprocess
from pathlib import Path

import numpy as np
import pytest

from recon.asset.placing import Placement
from recon.batch.scene import Scene
from recon.export.glb import asset_glb
from recon.export.table import export
from tests.support import ROOT, built_pawn, built_town, glb_tree, hopping_asset, written


def validate(folder, files):
    """Each file's errors and warnings."""
    if not (shutil.which("node") and (ROOT / "tests" / "node_modules").is_dir()):
        pytest.skip("gltf-validator is not installed")
    paths = [folder / f"{number}.glb" for number in range(len(files))]
    for path, data in zip(paths, files, strict=True):
        path.write_bytes(data)
    run = subprocess.run(["node", Path(__file__).with_name("validate.cjs"), *paths], capture_output=True, check=True)
    return [[message["code"] for message in found if message["severity"] < 2] for found in json.loads(run.stdout)]


@pytest.mark.xdist_group("town")  # It shares those built figures.
def test_the_validator_passes_every_kind_of_file_and_fails_a_broken_one(tmp_path):
    scene = Scene("yard", "", {}, (Placement("a", "pawn", np.array([9.0, 0, 2]), -45),), 40)
    files = [asset_glb(built) for built in (built_town("warrior"), built_town("osric"), built_pawn(lit=True))]
    files += [scene.glb({"pawn": built_pawn()})]
    files += [asset_glb(built_town(name, rig=True)) for name in ("warrior", "cow-from-one-view.toml")]
    files += export(hopping_asset(lods=True, lit=True, swaps="#ff8080"), "pawn", ["glb"]).files.values()
    files += [asset_glb(hopping_asset())]
    *good, bad = validate(tmp_path, [*files, files[0].replace(b'"mesh":0', b'"mesh":7')])
    assert good == [[]] * len(files)
    assert "UNRESOLVED_REFERENCE" in bad


def test_a_still_is_a_body_and_a_shadow_unlit_and_crisp():
    tree = glb_tree(asset_glb(built_pawn()))
    assert [node["name"] for node in tree["nodes"] if "mesh" in node] == ["body", "shadow"]
    assert all("KHR_materials_unlit" in material["extensions"] for material in tree["materials"])
    assert [(sampler["magFilter"], sampler["minFilter"]) for sampler in tree["samplers"]] == [(9728, 9728)]
    assert tree["nodes"][-1]["extras"]["spriteRecon"]["pivot"] == [32, 50]


def test_lit_has_normals_and_the_shadow_can_be_left_out():
    tree = glb_tree(asset_glb(built_pawn(lit=True, shadow_decal=False)))
    (mesh,) = tree["meshes"]
    assert "NORMAL" in mesh["primitives"][0]["attributes"]
    assert "extensionsUsed" not in tree


def test_another_reader_gets_back_what_was_built():
    built = built_pawn()
    body = written(built)
    np.testing.assert_allclose(body.corners, built.mesh.corners, atol=1e-4)
    np.testing.assert_allclose(body.uv, built.paint.uv, atol=1e-6)
    assert np.array_equal(body.texture, built.paint.atlas)
