import numpy as np
import pytest

from diagnostics.measuring.measures import match
from diagnostics.measuring.render import Renderer
from fixtures.modelling import Node
from recon.base.arrays import dot, unit
from recon.finish.texture.labels import UNSEEN
from recon.geometry.raster import texels
from tests.support import PIVOT, build, built_pawn, built_town, shots, written

pytestmark = pytest.mark.xdist_group("town")  # They share its built figures.


def face_colours(built):
    return texels(built.paint.atlas, built.paint.uv.mean(axis=1)).astype(int)


@pytest.mark.parametrize(("side", "channel"), [(1, 0), (-1, 1)])
def test_each_side_takes_its_own_artwork(side, channel):
    built = built_pawn()
    x, y, _ = built.mesh.corners.mean(axis=1).T
    assert (face_colours(built)[(side * x > 5) & (y > 2) & (y < 16)].argmax(axis=1) == channel).mean() > 0.97


def test_an_arm_is_not_painted_on_the_torso_behind_it():
    root = Node()
    root.loft("blue", [(0, 9, 7), (40, 9, 7)])
    root.child((0, 0, 19)).rod("red", 0, 36, 3)
    built = build({name: shot.rgba for name, shot in shots(root.parts).items()}, pivot=PIVOT)
    is_red = face_colours(built).argmax(axis=1) == 0
    depth = built.mesh.corners[..., 2].mean(axis=1)
    assert built.mesh.areas[is_red & (depth < 10)].sum() < 0.01 * built.mesh.areas[depth < 10].sum()
    assert is_red[depth > 15].mean() > 0.95


def test_the_atlas_holds_only_the_bodys_own_colours():
    built = built_pawn()
    painted = {tuple(colour) for view in built.views for colour in view.matte.colour[view.matte.body]}
    used = {tuple(colour) for colour in texels(built.paint.atlas, built.paint.uv.reshape(-1, 2))}
    assert used <= painted
    assert (face_colours(built).sum(axis=1) == 0).mean() < 0.02  # The shadow is black.


def test_a_source_really_faces_its_faces_and_the_sole_is_inferred():
    built = built_pawn()
    normals, sources = unit(built.mesh.area_vectors), built.paint.face_sources
    assert np.average(sources == UNSEEN, weights=built.mesh.areas * (normals[:, 1] < -0.99)) > 0.95
    for index, view in enumerate(built.views):
        assert np.average(dot(normals, view.camera.toward) > 0, weights=built.mesh.areas * (sources == index)) > 0.97


@pytest.mark.parametrize("triangles", [400, 5000])
def test_the_warrior_looks_like_his_sprites(triangles):
    built = built_town("warrior") if triangles == 5000 else built_town("warrior", triangles=triangles)
    renderer = Renderer(written(built))
    assert np.mean([match(renderer, view).colour for view in built.views]) < (18 if triangles == 5000 else 24)
