import io
from dataclasses import replace

import numpy as np
import pytest
import trimesh
from PIL import Image

import recon
from diagnostics.delivered.written import read_bodies
from fixtures.modelling import Node
from recon.asset.collider import collider
from recon.asset.part import joined
from recon.export.glb import asset_glb
from recon.export.stl import printable
from recon.export.table import WRITERS, Writer, export
from recon.export.written import Export
from recon.finish.surface.distance import distance_apart
from recon.finish.surface.soundness import examine
from recon.geometry.mesh import Mesh
from recon.geometry.raster import texels
from recon.readers.flare import ON_SCREEN
from tests.support import (
    SMALL,
    SMALL_PIVOT,
    build,
    built_pawn,
    built_town,
    extras,
    glb_tree,
    hopping_asset,
    pawn,
    pawn_views,
    shots,
)

pytestmark = pytest.mark.xdist_group("town")  # They share its built figures.


def test_obj_and_ply_keep_the_shape_and_the_colours(cli, pawn_folder, tmp_path):
    assert cli("build", pawn_folder, "-o", tmp_path / "out", "--format", "obj,PLY", "--name", "a pawn").status == 0
    assert not list((tmp_path / "out").glob("*.glb"))
    for suffix in ("obj", "ply"):
        mesh = trimesh.load(tmp_path / "out" / f"a pawn.{suffix}", process=False)
        colours = (mesh.visual.to_color() if suffix == "obj" else mesh.visual).vertex_colors.astype(int)
        assert examine(mesh.triangles).faults == []
        assert np.median(colours[mesh.vertices[:, 0] > 0.15] @ (1, -1, 0, 0)) > 30  # Its left is red,
        assert np.median(colours[mesh.vertices[:, 0] < -0.15] @ (1, -1, 0, 0)) < -15  # and its right green.
    assert "one or more of glb, obj" in cli("build", pawn_folder, "-o", tmp_path, "--format", "fbx").err


def juggler(**options):
    """The pawn with a thin stick on its head, and a ball in the air."""
    root = Node()
    root.ball("gold", (0, 36, 0), (0.9, 7, 0.9))
    root.ball("red", (17, 28, 0), (3, 3, 3))
    views = {name: shot.rgba for name, shot in shots([*pawn(), *root.parts], 30, SMALL_PIVOT, SMALL).items()}
    return build(views, pivot=SMALL_PIVOT, triangles=1500, height_mm=30, **options)


def stick_width(mesh):
    x, y, z = mesh.vertices.T
    return min(np.ptp(across[(z > z.max() - 4) & (z < z.max() - 2)]) for across in (x, y))


def test_a_print_has_its_height_z_up_and_thin_parts_thickened():
    made = export(juggler(thickness_mm=0), "a", ["stl"])
    plain = trimesh.load(io.BytesIO(made.files["a.stl"]), file_type="stl")
    assert (plain.is_watertight, plain.volume > 0, plain.bounds[:, 2].tolist()) == (True, True, pytest.approx([0, 30]))
    assert plain.vertices[plain.vertices[:, 1].argmin(), 2] == pytest.approx(25 * 30 / 43, abs=2)  # The nose is at -Y.
    assert made.warnings == ["the print is in 2 loose pieces; pass --base to join them"]
    thick = printable(juggler(thickness_mm=2.5, base=True))
    assert stick_width(plain) < 1.6 < 2.5 <= stick_width(thick) < 3.6
    assert (thick.components.max(), thick.vertices[:, 2].max()) == (0, pytest.approx(32.5, abs=0.3))
    with pytest.raises(recon.ReconError, match="lower --thickness-mm"):
        printable(built_pawn(thickness_mm=20))


def test_each_level_of_detail_is_sound_and_states_its_error():
    asset = hopping_asset(lods=True, lit=True, swaps="#ff8080")
    files = export(asset, "pawn", ["glb"]).files
    assert list(files) == ["pawn.glb", "pawn.lod1.glb", "pawn.lod2.glb"]
    for data, triangles in zip(files.values(), (800, 400, 200), strict=True):
        assert [(len(body.local), examine(body.local).faults) for body in read_bodies(data, "")] == [
            (triangles, [])
        ] * 3
    errors = [extras(data)["lod"]["errorPx"] for data in list(files.values())[1:]]
    assert 0 < errors[0] < errors[1] < 1.5
    mesh = asset.mesh
    assert distance_apart(mesh, mesh.moved(np.array([0, 3.0, 0]))) == pytest.approx(3, abs=0.01)


def test_swaps_share_the_geometry():
    tree = glb_tree(asset_glb(hopping_asset(lods=True, lit=True, swaps="#ff8080")))
    assert tree["extensions"]["KHR_materials_variants"]["variants"] == [{"name": "tint ff8080"}]
    assert [material["name"] for material in tree["materials"]] == ["pawn", "pawn tint ff8080", "pawn shadow"]


def test_a_flare_tint_changes_the_texture_alone(cli, tmp_path):
    Image.fromarray(np.vstack([pawn_views()[name] for name in ON_SCREEN])).save(tmp_path / "sheet.png")
    text = "image=sheet.png\nrender_size=64,64\nrender_offset=32,50\n[stance]\nframes=1\n"
    (tmp_path / "plain.txt").write_text(text)
    (tmp_path / "red.txt").write_text("color_mod=255,0,0\n" + text)
    places = "".join(f'[[place]]\nfamily = "{name}"\nat = [0, 0]\n' for name in ("plain", "red"))
    (tmp_path / "both.toml").write_text('[families]\nplain = "plain.txt"\nred = "red.txt"\n' + places)
    assert (
        cli("build", tmp_path / "both.toml", "-o", tmp_path / "out", "--triangles", 300, "--quality", "draft").status
        == 0
    )
    data = (tmp_path / "out" / "both.glb").read_bytes()
    plain, red = (mesh["primitives"][0] for mesh in glb_tree(data)["meshes"] if mesh["name"] == "body")
    assert (plain["attributes"], plain["indices"]) == (red["attributes"], red["indices"])
    textures = {body.name: body.texture for body in read_bodies(data, "")}
    assert np.array_equal(textures["red"], textures["plain"] * (1, 0, 0))
    assert len(list((tmp_path / "out" / ".recon-cache").glob("*/*/*"))) == 5  # One fit, its finish and three records.


def test_colliders_fit_the_body_and_not_what_it_holds():
    elder, cow = collider(built_town("osric")), collider(built_town("cow"))
    size = np.ptp(built_town("osric").mesh.vertices, axis=0) / 40
    assert (elder["shape"], elder["height"]) == ("capsule", pytest.approx(size[1], abs=1e-3))
    from_axis = np.hypot(*(built_town("osric").mesh.vertices / 40 - elder["centre"])[:, ::2].T)
    assert 0.15 < elder["radius"] < 0.7 * from_axis.max()  # His staff stands well outside it.
    assert (cow["shape"], cow["size"][2] > 2 * cow["size"][0]) == ("box", True)


def test_the_extras_give_the_translation_for_each_reference_view():
    views = extras(asset_glb(built_pawn(pivot=(32, 53))))["views"]
    from_west = built_pawn(pivot=(32, 53), reference_view="W").placing.facts["groundTranslation"]
    assert (len(views), views["W"]) == (8, {"pivot": [32, 53], "groundTranslation": from_west})
    assert views["S"]["groundTranslation"] != from_west


def test_every_writer_takes_an_asset_of_several_parts():
    body = built_pawn()
    hat = built_town("hut", triangles=300, quality="draft").parts[0]
    hat = replace(hat, mesh=Mesh(0.1 * hat.mesh.vertices + (0, 40, 0), hat.mesh.faces), decal=None, name="hat")
    files = export(replace(body, parts=(*body.parts, hat)), "a", ["glb", "obj", "ply"]).files
    written = {found.node: found for found in read_bodies(files["a.glb"], "a")}
    assert {name: len(found.local) for name, found in written.items()} == {"body": 1200, "hat": 300}
    painted = texels(hat.paint.atlas, hat.paint.uv.mean(axis=1))
    assert (texels(written["hat"].texture, written["hat"].uv.mean(axis=1)) == painted).all(axis=1).mean() > 0.98
    whole = joined([body.parts[0], hat])
    assert (texels(whole.paint.atlas, whole.paint.uv[1200:].mean(axis=1)) == painted).all(axis=1).mean() > 0.98
    assert files["a.obj"].count(b"\nf ") == len(trimesh.load(io.BytesIO(files["a.ply"]), "ply").faces) == 1500


def test_a_new_format_is_one_row(cli, pawn_folder, tmp_path, monkeypatch):
    def write(asset, stem):
        return Export({f"{stem}.count": str(len(asset.mesh.faces)).encode()})

    monkeypatch.setitem(WRITERS, "count", Writer(write))
    assert cli("build", pawn_folder, "-o", tmp_path, "--format", "count").status == 0
    recon.reconstruct(recon.load(pawn_folder), triangles=300, quality="draft").save(tmp_path / "a.count")
    assert [(tmp_path / name).read_text() for name in ("pawn.count", "a.count")] == ["1200", "300"]
