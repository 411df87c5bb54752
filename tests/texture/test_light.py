import numpy as np

from fixtures.modelling import Node, grounded
from recon.base.arrays import length
from recon.export.glb import asset_glb
from recon.geometry.raster import texels
from recon.texture.labels import UNSEEN
from tests.support import SMALL, SMALL_PIVOT, build, built_town, glb_tree, shots, without_shadow


def test_a_ball_of_one_colour_comes_out_even_and_lit():
    root = Node()
    root.ball("ochre", (0, 0, 0), (16, 16, 16))
    views = {name: without_shadow(shot) for name, shot in shots(grounded(root.parts), 30, SMALL_PIVOT, SMALL).items()}
    spreads = []
    for delight in (False, True):
        built = build(views, pivot=SMALL_PIVOT, elevation=30, triangles=800, delight=delight)
        colours = texels(built.paint.atlas, built.paint.uv.mean(axis=1))[built.paint.face_sources != UNSEEN]
        spreads.append(length(colours.astype(float)).std() / length(colours.astype(float)).mean())
        assert ("extensions" in glb_tree(asset_glb(built))["materials"][0]) != delight
    assert spreads[1] < 0.4 * spreads[0]


def test_one_view_keeps_its_light_and_says_so():
    built = built_town("hut", delight=True)
    assert np.array_equal(built.paint.atlas, built_town("hut").paint.atlas)
    assert "--delight needs several directions" in built.warnings[0]
