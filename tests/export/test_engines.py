from dataclasses import replace
from itertools import pairwise

import numpy as np
import pytest

from recon.base.arrays import length, unit
from recon.checking.animation import Animation
from recon.checking.engine_file import check_engine_file
from recon.export.engines import ENGINES
from recon.export.glb import asset_glb
from recon.export.table import export
from recon.figure.clip import Clip
from tests.export.test_glb import validate
from tests.export.test_importers import in_blender, three_page
from tests.support import built_pawn, built_town, extras, glb_tree, hopping_asset

pytestmark = pytest.mark.xdist_group("town")


def for_engine(asset, engine, **more):
    made = export(replace(asset, writing=replace(asset.writing, engine=engine, **more)), "it", ["glb"])
    assert not made.warnings
    return made.files["it.glb"]


def test_every_kind_of_file_is_valid_and_plays_as_the_plain_one(tmp_path):
    assets = [
        built_pawn(),
        hopping_asset(),
        built_town("pip", rig=True),
        built_town("cow-from-one-view.toml", rig=True),
    ]
    files = []
    for asset in assets:
        written = {engine: for_engine(asset, engine, lit=True) for engine in ("godot", "three")}
        for glb in written.values():
            assert check_engine_file(glb, asset_glb(asset), asset.placing.scale).status == "passed"
        assert len(written["three"]) < 0.85 * len(written["godot"])
        assert "extensionsRequired" not in glb_tree(written["godot"])
        files += written.values()
    assert validate(tmp_path, files) == [[]] * len(files)


def test_the_check_fails_a_file_that_is_not_in_a_t_pose_or_plays_otherwise():
    pip, warrior = built_town("pip", rig=True), built_town("warrior", rig=True)
    assert check_engine_file(asset_glb(pip), asset_glb(pip), pip.placing.scale).status == "failed"
    slow = replace(warrior, clips=tuple(replace(clip, times=2 * clip.times) for clip in warrior.clips))
    assert check_engine_file(for_engine(slow, "unity"), asset_glb(warrior), pip.placing.scale).status == "failed"


def test_a_humanoid_is_bound_in_a_t_pose_with_each_y_along_its_bone():
    asset = built_town("warrior", rig=True)
    glb = for_engine(asset, "unity")
    file, names = Animation(glb, glb_tree(glb)), asset.skeleton.names
    joints = dict(zip(names, file.joints(None), strict=True))
    wanted = {
        ("UpperArm", "LowerArm"): (1, 0, 0),
        ("LowerArm", "Hand"): (1, 0, 0),
        ("UpperLeg", "LowerLeg"): (0, -1, 0),
    }
    for (bone, child), direction in wanted.items():
        along = unit(joints[f"Left{child}"][:3, 3] - joints[f"Left{bone}"][:3, 3])
        assert along @ direction > np.cos(np.radians(15 if "Leg" in bone else 1))
        assert joints[f"Left{bone}"][:3, 1] == pytest.approx(along, abs=1e-5)
    body = next(number for number, node in enumerate(file.tree["nodes"]) if "skin" in node)
    assert np.allclose(file.corners(body, None), file.stored(body), atol=1e-5)  # The bind matrices undo the rest pose.
    assert (abs(40 * file.stored(body)[..., 1].min()) < 0.2, extras(glb)["bindPose"]) == (True, "T")


@pytest.mark.parametrize(
    ("name", "loop", "written"),
    [
        ("walk", "loop", "walk-loop"),
        ("sway", "back and forth", "sway-loop"),
        ("die", "once", "die"),
        ("Bicycle2", "once", "Bicycle2 once"),
        ("loophole", "once", "once loophole"),
    ],
)
def test_a_clip_loops_in_godot_if_and_only_if_it_should(name, loop, written):
    assert (ENGINES["godot"].clip_name(name, loop), ENGINES["unity"].clip_name(name, loop)) == (written, name)


def test_godot_gets_a_shape_and_no_hint_by_accident():
    tree = glb_tree(for_engine(replace(built_pawn(), name="cart_Wheel2"), "godot"))
    assert {"cart Wheel2", "collider"} <= {node["name"] for node in tree["nodes"]}
    assert [ENGINES["godot"].name(name) for name in ("a$colx", "orc-alpha", "wheel", "a_colt")] == [
        "a colx",
        "orc alpha",
        "wheel",
        "a_colt",
    ]
    told = extras(asset_glb(built_pawn()))["collider"]
    (shape,) = tree["extensions"]["OMI_physics_shape"]["shapes"]
    assert shape == {"type": "capsule", "capsule": {"radius": told["radius"], "height": told["height"]}}


def as_godot_4_3_plays(file, clip, node):
    """Resampled 30 times a second, less each key at which the speed hardly changes, and then stepped."""
    times = np.arange(int(30 * file.seconds(clip)) + 1) / 30
    keys = [(time, file.value(node, "scale", (clip, time + 1e-5))) for time in times]
    at = 1
    while at < len(keys) - 1:
        before, after = (length(b[1] - a[1]) / (b[0] - a[0]) for a, b in pairwise(keys[at - 1 : at + 2]))
        if abs(before - after) < 0.001:
            del keys[at]
        else:
            at += 1
    return [next(value[0] for time, value in reversed(keys) if time <= now) > 0.5 for now in times]


@pytest.mark.parametrize("fps", [10, 20, 24, 30])
def test_a_fast_flipbook_never_blinks_under_godots_optimiser(fps, monkeypatch):
    clip = Clip("flap", "loop", np.arange(13) / fps, tuple(range(12)), (0, 1, 2, 1) * 3)

    def blinks():
        glb = asset_glb(replace(hopping_asset(), clips=(clip,)))
        file = Animation(glb, glb_tree(glb))
        return (
            np.sum([as_godot_4_3_plays(file, "flap", node) for node, _ in file.samplers["flap"]], axis=0) != 1
        ).any()

    assert not blinks()
    monkeypatch.setattr("recon.export.glb._HIDDEN_STEPS", (1, 1))
    monkeypatch.setattr("recon.export.glb._SHOWN_SCALES", (1, 1))
    assert blinks() == (fps > 15)


def test_one_characters_walk_moves_another_in_three_js_and_in_blender(browser, tmp_path):
    """Bound alike, they need no conversion: the rotations of one go onto the bones of the other."""
    giver, taker = (for_engine(built_town(name, rig=True), "three") for name in ("garrick", "pip"))
    paths = [tmp_path / "giver.glb", tmp_path / "taker.glb"]
    for path, glb in zip(paths, (giver, taker), strict=True):
        path.write_bytes(glb)
    own = Animation(taker, glb_tree(taker))
    body = next(number for number, node in enumerate(own.tree["nodes"]) if "skin" in node)
    truth = own.corners(body, ("walk", 0.1)).reshape(-1, 3)
    page = three_page(browser, paths)
    borrowed = np.array(page.evaluate("() => retarget('/giver.glb', '/taker.glb', 'walk', 0.1)")["places"])
    page.close()
    bound = own.corners(body, None).reshape(-1, 3)
    legs = bound[:, 1] < 0.3 * bound[:, 1].max()  # Each holds its arms in its own way.
    assert length(borrowed - truth)[legs].mean() < 0.35 * length(bound - truth)[legs].mean()
    (rows,) = in_blender({str(paths[1]): [("walk", 0.1)]}, str(paths[0]))
    assert rows[0]["extent"] == pytest.approx([borrowed[:, 1].min(), borrowed[:, 2].max()], abs=0.01)
