import pytest

import recon
from fixtures.modelling import Node, grounded
from recon.base.arrays import length
from recon.export.glb import asset_glb
from recon.finish.texture.labels import UNSEEN
from recon.geometry.raster import texels
from tests.support import SMALL, SMALL_PIVOT, TOWN, build, glb_tree, shots, without_shadow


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


def test_one_view_cannot_lose_its_light():
    with pytest.raises(recon.ReconError, match="--delight needs several directions"):
        recon.reconstruct(recon.load(TOWN / "hut.png", delight=True))
