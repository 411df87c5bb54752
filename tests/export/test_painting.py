"""What an artist does with a model: paints it, edits it and lights it."""

import io
import shutil
import subprocess
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

import recon
from diagnostics.delivered.written import read_bodies
from recon.asset.repainting import repainted
from recon.base.arrays import dot, unit
from recon.export.glb import asset_glb
from recon.export.table import export
from recon.geometry.raster import texels
from tests.export.test_glb import validate
from tests.support import accessor, built_pawn, built_town, glb_tree, hopping_asset

pytestmark = pytest.mark.xdist_group("town")
MAGENTA = (255, 0, 255)


def image_of(glb, texture):
    tree = glb_tree(glb)
    view = tree["bufferViews"][tree["images"][tree["textures"][texture["index"]]["source"]]["bufferView"]]
    start = len(glb) - tree["buffers"][0]["byteLength"] + view["byteOffset"]
    return np.array(Image.open(io.BytesIO(glb[start : start + view["byteLength"]])))


def test_painting_the_head_in_blender_changes_it_alone_and_the_quads_come_back(tmp_path):
    if not shutil.which("blender"):
        pytest.skip("Blender is not installed")
    asset, model, picture = built_town("warrior"), tmp_path / "a.glb", tmp_path / "painted.png"
    model.write_bytes(asset_glb(asset))
    command = [
        "blender",
        "--background",
        "--python",
        Path(__file__).with_name("paint_in_blender.py"),
        "--",
        model,
        picture,
    ]
    environment = {"PATH": "/usr/bin:/bin:" + str(Path(shutil.which("blender")).parent)}  # It must find its own Python.
    printed = subprocess.run(command, capture_output=True, text=True, env=environment, check=True).stdout
    assert float(printed.partition("FOUND")[2].split()[0]) >= 0.8
    (body,) = read_bodies(asset_glb(repainted(asset, {picture: np.array(Image.open(picture).convert("RGBA"))})), "it")
    before, after = (texels(atlas, body.uv.mean(axis=1)) for atlas in (asset.paint.atlas, body.texture))
    heights = body.corners[..., 1].mean(axis=1) / body.corners[..., 1].max()
    assert (
        (after[heights > 0.85] == MAGENTA).all(),
        np.array_equal(after[heights < 0.83], before[heights < 0.83]),
    ) == (True, True)


def test_a_repainted_atlas_goes_onto_every_level_and_format_and_is_never_replaced(cli, pawn_folder):
    out, flags = pawn_folder, ("--texture-size", 200, "--uv-guide", "--lods", "--format", "glb,obj,ply", "-j", 1)
    assert cli("build", pawn_folder, "-o", out, *flags).status == 0
    atlas, guide = (np.array(Image.open(out / f"pawn.{kind}.png")) for kind in ("atlas", "uv"))
    assert (max(atlas.shape), guide.shape) == (200, (6 * len(atlas), 1200, 4))
    painting = np.dstack(
        [np.broadcast_to(MAGENTA, atlas.shape), 255 * (atlas[..., 0] < 0.8 * atlas.max(axis=2))]
    ).astype(np.uint8)
    Image.fromarray(painting.repeat(2, 0).repeat(2, 1)).save(out / "pawn.atlas.png")
    painted = (out / "pawn.atlas.png").read_bytes()
    assert (
        cli("report", pawn_folder, "-o", out, *flags, "--texture", out / "pawn.atlas.png", "--no-determinism").status
        == 0
    )
    for name in ("pawn.glb", "pawn.lod1.glb", "pawn.lod2.glb"):
        (body,) = read_bodies((out / name).read_bytes(), name)
        is_painted, heights = (
            (texels(body.texture, body.uv.mean(axis=1)) == MAGENTA).all(axis=1),
            40 * body.corners[:, 0, 1],
        )
        assert (is_painted[heights < 18].mean() > 0.3, is_painted[heights > 26].any()) == (True, False)
    assert (np.array(Image.open(out / "pawn.texture.png")) == MAGENTA).all(axis=2).any()
    assert (bytes(MAGENTA) in (out / "pawn.ply").read_bytes(), (out / "pawn.atlas.png").read_bytes()) == (True, painted)


def test_a_picture_of_another_shape_and_a_flipbook_are_refused():
    with pytest.raises(recon.ReconError, match=r"a\.png: is 300 x 20 px, which is not the shape of the atlas"):
        repainted(built_pawn(), {Path("a.png"): np.zeros((20, 300, 4), np.uint8)})
    flipbook = hopping_asset()
    with pytest.raises(recon.ReconError, match="is a flipbook, with an atlas for each frame, so --uv-guide"):
        export(replace(flipbook, writing=replace(flipbook.writing, uv_guide=True)), "a", ["glb"])


def test_an_obj_keeps_the_quads():
    asset = built_town("garrick")
    faces = [
        line.split()[1:]
        for line in export(asset, "a", ["obj"]).files["a.obj"].decode().splitlines()
        if line[:2] == "f "
    ]
    assert (
        2 * sum(len(face) == 4 for face in faces)
        > 0.85 * len(asset.mesh.faces)
        == 0.85 * sum(len(face) - 2 for face in faces)
    )


def test_with_its_normal_map_a_coarse_mesh_takes_the_light_as_the_full_fit_does(tmp_path):
    asset = built_pawn(quality="standard", triangles=200, lit=True)
    glb = asset_glb(asset)
    tree = glb_tree(glb)
    (primitive,) = tree["meshes"][0]["primitives"]
    faces = accessor(glb, primitive["indices"]).reshape(-1, 3)
    middle = {key: accessor(glb, index)[faces].mean(axis=1) for key, index in primitive["attributes"].items()}
    normals, tangents = unit(middle["NORMAL"]), unit(middle["TANGENT"][:, :3])
    local = texels(image_of(glb, tree["materials"][0]["normalTexture"]), middle["TEXCOORD_0"]) / 127.5 - 1
    axes = np.stack([tangents, np.cross(normals, tangents) * middle["TANGENT"][:, 3:], normals], axis=1)
    places, field = 40 * middle["POSITION"] - asset.placing.contact.translation, asset.shape.field
    true = unit(np.column_stack([field.at(places + step) - field.at(places - step) for step in 0.5 * np.eye(3)]))
    mapped, plain = (
        np.arccos(dot(unit(own), true).clip(-1, 1)).mean() for own in (np.einsum("nk,nkc->nc", local, axes), normals)
    )
    assert (mapped < 0.5 * plain, validate(tmp_path, [glb])) == (True, [[]])
    # glTF's green points up the picture.
    sides, steps = (
        np.diff(accessor(glb, primitive["attributes"]["POSITION"])[faces], axis=1),
        np.diff(asset.paint.uv, axis=1),
    )
    down = np.einsum("nk,nkc->nc", np.linalg.inv(steps)[:, 1], sides)
    assert (dot(unit(down), axes[:, 1]) < 0).mean() > 0.98
