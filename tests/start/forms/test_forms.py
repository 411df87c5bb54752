from functools import cache

import numpy as np
import pytest

import recon
from fixtures.modelling import Node
from fixtures.scenery import pictured
from fixtures.truth import surface_score, volume_overlap
from recon.base.arrays import unit
from recon.checking.animation import Animation
from recon.checking.verdict import verdict_of
from recon.export.glb import asset_glb
from recon.finish.surface.soundness import examine
from recon.finish.texture.labels import UNSEEN
from recon.geometry.booleans import prism
from recon.geometry.camera import Camera
from recon.geometry.masks import overlap
from recon.geometry.raster import rasterize, silhouette, texels
from recon.geometry.winding import field_of
from recon.start.blocks.details import is_whole
from recon.start.forms.profiles import straightened
from tests.support import build, built_town, grounded, shots, without_shadow

SEED = 2004  # of plain things with shadows, which no weight was fitted to


@cache
def prop(name, directions=("SW",), seed=SEED, **options):
    parts, views, pivot = pictured(name, seed, directions)
    return parts, build(views, **{"pivot": pivot, "elevation": 30, "type": "prop", **options})


def share_along_axes(mesh):
    return mesh.areas[np.abs(unit(mesh.area_vectors)).max(axis=1) > 0.995].sum() / mesh.areas.sum()


@pytest.mark.parametrize(
    ("name", "forms", "least"),
    [
        ("crate", {"box", "tower", "extrusion"}, 0.88),
        ("wall", {"box"}, 0.82),
        ("arch", {"extrusion"}, 0.72),
        ("stairs", {"extrusion"}, 0.8),
        ("barrel", {"turned"}, 0.82),
        ("house", {"house"}, 0.85),
        ("tree", {"tree"}, 0.65),
    ],
)
def test_a_prop_comes_out_as_what_it_is_where_it_stood_and_with_its_outline(name, forms, least):
    """One picture may fit two forms, so its form and its volume are asked of the middle one of three."""
    three = [prop(name, seed=SEED + more) for more in range(3)]
    assert sum(built.findings["form"].value in forms for _, built in three) >= 2
    assert np.median([volume_overlap(built.mesh, parts) for parts, built in three]) > least
    for _, built in three:
        view = built.reference
        drawn = silhouette(view.camera.project(built.mesh.corners), view.matte.body.shape)
        assert (overlap(drawn, view.matte.body) > 0.95, len(built.mesh.faces) <= 1000) == (True, True)
        assert (verdict_of(built).failure, examine(built.mesh.corners).faults) == ("", [])
        assert (built.mesh.lowest, built.placing.contact.slide) == (
            pytest.approx(0, abs=1e-6),
            pytest.approx(0, abs=0.01),
        )


def test_a_wall_is_flat_and_its_back_has_the_pattern_of_its_front_as_inferred():
    built = prop("wall")[1]

    def side(turn):
        raster = rasterize(Camera(turn, 0, (60, 90)).project(built.mesh.corners), (100, 120))
        uv = raster.blend(built.paint.uv)
        return texels(built.paint.atlas, uv).mean(axis=1), texels(built.paint.sources, uv)

    turn = 90 * int(np.ptp(built.mesh.vertices[:, ::2], axis=0).argmax())
    (front, seen), (back, unseen) = side(turn), side(turn + 180)
    assert share_along_axes(built.mesh) > 0.97
    assert ((seen != UNSEEN).mean() > 0.95, (unseen == UNSEEN).mean() > 0.95) == (True, True)
    assert back.std() == pytest.approx(front.std(), rel=0.3)


def test_a_stated_form_is_built_and_a_lit_box_has_sharp_edges():
    assert prop("crate", form="turned")[1].findings["form"].value == "turned"
    assert prop("crate", form="relief", quality="draft")[1].method == "relief"
    file = Animation.of(asset_glb(prop("wall", lit=True)[1]), "")
    normals = file.read(file.tree["meshes"][0]["primitives"][0]["attributes"]["NORMAL"])
    assert all((normals @ axis > 0.999).sum() >= 4 for axis in np.eye(3))


def test_a_form_makes_it_a_prop_and_an_unknown_one_is_refused():
    _, views, pivot = pictured("barrel", SEED, ["SW"])
    assert build(views, pivot=pivot, form="turned").findings["type"].value == "prop"
    with pytest.raises(recon.ReconError, match="form is 'cone'; it must be"):
        build(views, form="cone")


def test_the_towns_hut_is_turned():
    assert built_town("hut").findings["form"].value == "turned"


def test_a_house_from_four_corners_has_flat_upright_walls():
    parts, built = prop("house", ("SW", "NW", "NE", "SE"))
    is_wall = (built.mesh.corners[..., 1].max(axis=1) > 1) & (built.mesh.corners[..., 1].mean(axis=1) < 20)
    upright = np.abs(unit(built.mesh.area_vectors))[:, ::2].max(axis=1) > 0.99
    assert built.mesh.areas[is_wall & upright].sum() > 0.8 * built.mesh.areas[is_wall].sum()
    assert (volume_overlap(built.mesh, parts) > 0.85, len(built.mesh.faces) <= 3000) == (True, True)
    assert verdict_of(built).failure == ""


@pytest.mark.parametrize("seed", range(8))
def test_a_wandering_rectangle_is_straightened_to_four_square_corners(seed):
    rng = np.random.default_rng(seed)
    corners = rng.uniform(8, 40, 2) * np.array([[0, 0], [1, 0], [1, 1], [0, 1], [0, 0]])
    points = np.vstack([np.linspace(*corners[side : side + 2], 30, endpoint=False) for side in range(4)])
    found = straightened(points + rng.uniform(-0.2, 0.2, points.shape), 0.8, is_closed=True)
    assert (len(found), len(set(found[:, 0])), len(set(found[:, 1]))) == (4, 2, 2)
    mesh = prism([found], np.eye(3)[rng.permutation(3)], 0, 5)
    assert (mesh.volumes[0], examine(mesh.corners).faults) == (pytest.approx(5 * corners[2].prod(), rel=0.04), [])


def test_a_prop_on_thin_legs_is_not_flattened_out_of_its_outline():
    root = Node()
    for yaw in range(10, 360, 60):
        root.child((0, 16, 0), yaw=yaw).child(roll=140).rod("gold", 0, 21, 0.9)
    views = {name: without_shadow(shot) for name, shot in shots(grounded(root.parts), 30, (32, 44), (64, 64)).items()}
    built = build(views, pivot=(32, 44), elevation=30, type="prop")
    view = built.reference
    drawn = silhouette(view.camera.project(built.mesh.corners), view.matte.body.shape)
    assert overlap(drawn, view.matte.body) > 0.88


def test_a_barn_has_its_doorway_its_walls_behind_the_posts_and_nothing_in_the_air():
    parts, built = prop("barn", ("SW", "NW", "NE", "SE"))
    mesh, (walls, *_) = built.mesh, parts
    along = int(np.ptp(walls.vertices[:, ::2], axis=0).argmax())
    in_doorway = np.insert(np.eye(2)[along] * (np.abs(walls.vertices[:, 2 * along]).max() - 3), 1, 8)
    assert field_of(mesh, 1.0, 0.0).at(np.array([in_doorway, in_doorway * (-1, 1, -1)])).min() > 0
    assert (surface_score(mesh, parts) > 0.8, is_whole(mesh), verdict_of(built).failure) == (True, True, "")
