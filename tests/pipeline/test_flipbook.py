from dataclasses import replace

import numpy as np
import pytest

import recon
from diagnostics.delivered.written import read_bodies
from diagnostics.measuring.flicker import measure_flicker
from recon.export.glb import asset_glb
from recon.figure.clip import NOTHING, Clip
from recon.finish.texture import pages
from recon.geometry.raster import texels
from recon.sprites.clips import Cel, SpriteClip
from recon.sprites.pictures import Picture
from tests.support import (
    SMALL_PIVOT,
    accessor,
    extras,
    glb_tree,
    hopping_asset,
    hopping_frames,
    pawn_views,
    save_views,
)

pytestmark = pytest.mark.xdist_group("flipbook")


def test_identical_frames_are_stored_once_and_a_faded_figure_shows_nothing():
    asset = hopping_asset()
    assert {clip.name: clip.parts for clip in asset.clips} == {
        "die": (0, NOTHING, NOTHING),
        "hop": (0, 1, 2),
        "idle": (0, 0),
    }
    assert asset.warnings == ("clip 'die' shows nothing in frames 1, 2, where the figure is gone",)
    assert asset.findings["fps"].value == 10


def test_a_hop_leaves_the_ground():
    heights = [part.mesh.lowest for part in hopping_asset().parts]
    assert heights[0] == 0
    assert heights[2] - heights[1] == pytest.approx(4 / np.cos(np.radians(30)), abs=0.4)


def test_every_clip_keys_every_pose_in_steps_and_one_shows_at_rest():
    data = asset_glb(hopping_asset())
    tree = glb_tree(data)
    bodies = [index for index, node in enumerate(tree["nodes"]) if node["name"].startswith("body_")]
    assert ["scale" in tree["nodes"][index] for index in bodies] == [False, True, True]
    assert [material["name"] for material in tree["materials"]] == ["pawn", "pawn shadow"]
    for animation in tree["animations"]:
        assert [channel["target"]["node"] for channel in animation["channels"]] == bodies
        assert {sampler["interpolation"] for sampler in animation["samplers"]} == {"STEP"}
        assert all(accessor(data, sampler["output"]).min() > 0 for sampler in animation["samplers"])
    assert extras(data)["clips"]["hop"] == {
        "loop": "loop",
        "seconds": 0.3,
        "times": [0, 0.1, 0.2],
        "frames": [0, 1, 2],
        "poses": [0, 1, 2],
    }


@pytest.mark.parametrize("side", [8192, 64])
def test_each_pose_keeps_its_paint_on_the_shared_texture(side, monkeypatch):
    def middles(texture, uv):
        return texels(texture, uv.mean(axis=1))

    monkeypatch.setattr(pages, "_LARGEST_SIDE", side)
    asset = hopping_asset()
    bodies = sorted(read_bodies(asset_glb(asset), "pawn"), key=lambda body: body.local[..., 1].min())
    for body, part in zip(bodies, asset.parts, strict=True):
        assert (middles(body.texture, body.uv) == middles(part.paint.atlas, part.paint.uv)).mean() > 0.995


def test_clip_and_frame_narrow_it():
    assert [clip.name for clip in hopping_asset(clip="hop").clips] == ["hop"]
    still = hopping_asset(clip="hop", frame=2)
    assert (still.clips, still.mesh.lowest) == ((), hopping_asset().parts[2].mesh.lowest)


@pytest.mark.parametrize(
    ("changes", "fps", "frames", "times"),
    [
        ({}, None, (0, 1, 2), [0, 0.1, 0.3, 0.6]),
        ({}, 4, (0, 1, 2), [0, 0.25, 0.5, 0.75]),
        ({"loop": "back and forth"}, None, (0, 1, 2, 1), [0, 0.1, 0.3, 0.6, 0.8]),
        ({"loop": "back and forth", "repeats_ends": True}, 1, (0, 1, 2, 2, 1, 0), range(7)),
    ],
)
def test_the_sources_timing_is_kept(changes, fps, frames, times):
    cels = tuple({"S": Cel(Picture(np.zeros((1, 1, 4)), "", seconds=time))} for time in (0.1, 0.2, 0.3))
    found = Clip.of(replace(SpriteClip("a", cels, 0.6, "once"), **changes), [0, 1, 2], fps)
    assert (found.frames, found.times.tolist()) == (frames, list(times))


def test_a_blank_first_frame_is_passed_over(tmp_path):
    for frame, views in enumerate(
        [{name: 0 * rgba for name, rgba in pawn_views().items()}, pawn_views(), pawn_views()]
    ):
        save_views(tmp_path, views, f"idle_{{}}_{frame}.png")
    model = recon.reconstruct(recon.load(tmp_path, pivot=SMALL_PIVOT, triangles=300, quality="draft"))
    assert (model.facts["frame"], model.clips) == (1, {"idle": 0.3})


def test_flicker_is_nil_for_a_held_pose_and_shows_for_a_wrong_one(tmp_path):
    sprites, asset = recon.load(save_views(tmp_path, hopping_frames())), hopping_asset()
    calm = measure_flicker(asset, sprites)["idle"]
    wrong = measure_flicker(replace(asset, clips=(replace(asset.clips[2], parts=(0, 1)),)), sprites)["idle"]
    assert (calm.depth, calm.colour, calm.pixels > 1000) == (0, 0, True)
    assert (wrong.depth > 0.5, wrong.colour > 3) == (True, True)
