from dataclasses import replace

import numpy as np
import pytest

from recon.asset.naming import figure_node, layer_node
from recon.base.arrays import length, unit
from recon.checking.animation import Animation
from recon.checking.engine_file import check_engine_file
from recon.checking.verdict import verdict_of
from recon.export.engines import ENGINES
from recon.export.glb import asset_glb
from recon.export.table import export
from recon.finish.surface.soundness import examine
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
        built_town("pip", rig=True, engine="three"),
        built_town("cow-from-one-view.toml", rig=True),
    ]
    files = []
    for asset in assets:
        written = {engine: for_engine(asset, engine, lit=True) for engine in ("godot", "three")}
        for glb in written.values():
            assert check_engine_file(glb, asset_glb(asset), asset.placing.scale, is_t_pose=True).status == "passed"
        assert len(written["three"]) < 0.85 * len(written["godot"])
        assert "extensionsRequired" not in glb_tree(written["godot"])
        files += written.values()
    assert validate(tmp_path, files) == [[]] * len(files)


def test_the_check_fails_a_file_that_is_not_in_a_t_pose_or_plays_otherwise():
    drawn, pip = built_town("pip", rig=True), built_town("pip", rig=True, engine="three")
    scale = pip.placing.scale
    assert check_engine_file(for_engine(drawn, "unity"), asset_glb(drawn), scale, is_t_pose=True).status == "failed"
    slow = replace(
        pip, clips=tuple(replace(clip, keys=replace(clip.keys, times=2 * clip.keys.times)) for clip in pip.clips)
    )
    assert check_engine_file(for_engine(slow, "unity"), asset_glb(pip), scale, is_t_pose=True).status == "failed"


def bones_of(glb, moment=None):
    file = Animation.of(glb, "it")
    return dict(zip(map(file.name_of, file.tree["skins"][0]["joints"]), file.joints(moment), strict=True))


def body_of(glb, moment=None):
    file = Animation.of(glb, "it")
    return file.corners(next(at for at, node in enumerate(file.tree["nodes"]) if "skin" in node), moment)


def test_a_person_with_a_sword_is_bound_in_a_t_pose_with_each_y_along_its_bone():
    asset = built_town("warrior", rig=True, engine="unity")
    glb = for_engine(asset, "unity")
    joints = bones_of(glb)
    wanted = {
        ("UpperArm", "LowerArm"): (1, 0, 0),
        ("LowerArm", "Hand"): (1, 0, 0),
        ("UpperLeg", "LowerLeg"): (0, -1, 0),
    }
    for (bone, child), direction in wanted.items():
        along = unit(joints[f"Left{child}"][:3, 3] - joints[f"Left{bone}"][:3, 3])
        assert along @ direction > np.cos(np.radians(15 if "Leg" in bone else 1))
        assert joints[f"Left{bone}"][:3, 1] == pytest.approx(along, abs=1e-5)
    stored = asset.parts[0].bound_mesh
    assert np.allclose(40 * body_of(glb), stored.corners, atol=1e-3)  # The bind matrices undo the rest pose.
    assert (abs(stored.lowest) < 0.3, extras(glb)["bindPose"], verdict_of(asset, glb).failure) == (True, "T", "")
    assert length(np.diff(asset.mesh.corners, axis=1)).max() < 8  # Nothing is drawn out into a spike.


def test_with_no_engine_it_stands_as_drawn_and_is_stored_with_its_arms_clear():
    asset, drawn = built_town("garrick", rig=True), built_town("garrick")
    glb, stored = asset_glb(asset), asset.parts[0].bound_mesh
    assert (extras(glb)["bindPose"], any("rotation" in node for node in glb_tree(glb)["nodes"])) == ("apart", False)
    assert np.ptp(40 * body_of(glb), axis=(0, 1)) == pytest.approx(np.ptp(drawn.mesh.vertices, axis=0), abs=0.5)
    assert np.ptp(stored.vertices[:, 0]) > np.ptp(drawn.mesh.vertices[:, 0]) + 2
    assert not examine(asset.sound_mesh.corners).faults


def test_mixamos_names_and_axes_play_the_same():
    asset = built_town("pip", rig=True, engine="three")
    glb = for_engine(asset, None, bone_names="mixamo")
    joints, file = bones_of(glb), Animation.of(glb, "it")
    assert [name.removeprefix("mixamorig:") for name in joints][:11] == (
        [
            "Root",
            "Hips",
            "Spine",
            "Spine1",
            "Spine2",
            "Neck",
            "Head",
            "LeftShoulder",
            "LeftArm",
            "LeftForeArm",
            "LeftHand",
        ]
    )
    assert {"mixamorig:RightUpLeg", "mixamorig:RightLeg", "mixamorig:RightToeBase"} < set(joints)
    parents = {file.name_of(child): file.name_of(parent) for child, parent in file.parents.items()}
    assert parents["mixamorig:Neck"] == parents["mixamorig:LeftShoulder"] == "mixamorig:Spine2"
    for name, (x, z) in {"LeftArm": (-2, -1), "RightArm": (2, -1)}.items():
        assert joints[f"mixamorig:{name}"][[abs(x), abs(z)], [0, 2]] == pytest.approx(np.sign([x, z]), abs=0.01)
    assert np.diag(joints["mixamorig:LeftUpLeg"])[:3] == pytest.approx([-1, -1, 1], abs=0.05)
    assert check_engine_file(glb, asset_glb(asset), asset.placing.scale, is_t_pose=True).status == "passed"


def test_with_root_motion_a_planted_foot_stays_where_it_is():
    asset = built_town("pip", rig=True)
    glb, speed = for_engine(asset, None, root_motion=True), asset.clip_facts["walk"]["groundSpeed"]
    early, late = (bones_of(glb, ("walk", seconds)) for seconds in (0.1, 0.4))
    assert late["Root"][:3, 3] == pytest.approx([0, 0, 0.4 * speed], abs=1e-5)
    assert 40 * length(late["LeftFoot"][:3, 3] - early["LeftFoot"][:3, 3]) < 0.1
    assert check_engine_file(glb, asset_glb(asset), asset.placing.scale, is_t_pose=False).status == "passed"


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


def test_godot_takes_no_name_for_a_hint_and_none_is_a_bones():
    names = "a$colx", "orc-alpha", "wheel", "a_colt", "cart.wheel", "hero.noimp"
    assert list(map(ENGINES["godot"].name, names)) == [
        "a colx",
        "orc alpha",
        "wheel",
        "a_colt",
        "cart wheel",
        "hero noimp",
    ]
    assert list(map(layer_node, ("Head", "head", "shadow", "body"))) == ["layer Head", "head", "layer shadow", "body"]
    assert [figure_node(name, ["sword"]) for name in ("Hips", "sword", "orc")] == ["the Hips", "the sword", "orc"]


def test_one_characters_walk_moves_another_in_three_js_and_in_blender(browser, tmp_path):
    """Bound alike, they need no conversion: the rotations of one go onto the bones of the other."""
    giver, taker = (for_engine(built_town(name, rig=True, engine="three"), "three") for name in ("garrick", "pip"))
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
