"""The clips, played from the written file as a game would play them."""

from functools import cache

import numpy as np
import pytest
from scipy.spatial.transform import Rotation

from recon.export.glb import asset_glb
from recon.figure.plans.table import armature_of
from tests.support import accessor, built_town, extras, glb_tree

pytestmark = pytest.mark.xdist_group("town")
LEGS = {"humanoid": ("Left", "Right"), "quadruped": ("LeftHind", "LeftFore", "RightHind", "RightFore")}
SAMPLES = 80  # two to a key
COW = "cow-from-one-view.toml"
FIGURES = ["garrick", "osric", "warrior", COW]


class Played:
    """Places in pixels through one cycle: `joints` by name, and `vertices`."""

    def __init__(self, name, clip):
        data = asset_glb(built_town(name, rig=True))
        tree = glb_tree(data)
        nodes, (skin,) = tree["nodes"], tree["skins"]
        animation = next(found for found in tree["animations"] if found["name"] == clip)
        self.facts, self.kind = extras(data)["clips"][clip], extras(data)["rig"]
        self.times = np.arange(SAMPLES) / SAMPLES * self.facts["seconds"]
        matrices = np.tile(np.eye(4), (len(nodes), SAMPLES, 1, 1))
        matrices[:, :, :3, 3] = np.array([node.get("translation", (0, 0, 0)) for node in nodes])[:, None]
        for channel, sampler in zip(animation["channels"], animation["samplers"], strict=True):
            times, keys = accessor(data, sampler["input"])[:, 0], accessor(data, sampler["output"])
            np.testing.assert_allclose(keys[0], keys[-1], atol=1e-5)
            values = np.column_stack([np.interp(self.times, times, column) for column in keys.T])
            if channel["target"]["path"] == "rotation":
                matrices[channel["target"]["node"], :, :3, :3] = Rotation.from_quat(values).as_matrix()
            else:
                matrices[channel["target"]["node"], :, :3, 3] = values
        for joint in skin["joints"]:
            for child in nodes[joint].get("children", ()):
                matrices[child] = matrices[joint] @ matrices[child]
        self.joints = {node["name"]: 40 * matrix[:, :3, 3] for node, matrix in zip(nodes, matrices, strict=True)}
        binds = accessor(data, skin["inverseBindMatrices"]).reshape(-1, 4, 4).transpose(0, 2, 1)
        moves = matrices[skin["joints"]] @ binds[:, None]
        found = {key: accessor(data, index) for key, index in tree["meshes"][0]["primitives"][0]["attributes"].items()}
        points, weights = np.column_stack([found["POSITION"], np.ones(len(found["POSITION"]))]), found["WEIGHTS_0"]
        blended = sum(
            moves[found["JOINTS_0"][:, slot], :, :3] * weights[:, slot, None, None, None] for slot in range(4)
        )
        self.rest, self.vertices = 40 * points[:, :3], 40 * np.einsum("vtij,vj->tvi", blended, points)
        self.owners = np.array([nodes[joint]["name"] for joint in skin["joints"]])[found["JOINTS_0"][:, 0]]

    def is_down(self, leg):
        heights = self.joints[f"{leg}Foot"][:, 1]
        return heights < np.percentile(heights, 25) + 0.05

    def footfall(self, leg):
        (sample,) = np.flatnonzero(self.is_down(leg) & ~np.roll(self.is_down(leg), 1))
        return sample / SAMPLES


played = cache(Played)


def moving_clips(name):
    return [played(name, clip) for clip in (("walk", "trot") if name == COW else ("walk", "run"))]


def slide(clip, speed):
    """The furthest that a planted foot moves over the ground."""
    worst = 0
    for leg in LEGS[clip.kind]:
        landed = round(clip.footfall(leg) * SAMPLES)
        path = np.roll(clip.joints[f"{leg}Foot"], -landed, 0) + np.outer(40 * speed * clip.times, (0, 0, 1))
        worst = max(worst, np.ptp(path[np.roll(clip.is_down(leg), -landed)], axis=0).max())
    return worst


def test_the_skeletons_are_frozen():
    limbs = ("Shoulder UpperArm LowerArm Hand", "UpperLeg LowerLeg Foot Toes")
    spine = ["Root", "Hips", "Spine", "Chest", "Neck", "Head"]
    assert list(armature_of("humanoid").names) == spine + [
        side + bone for limb in limbs for side in ("Left", "Right") for bone in limb.split()
    ]
    legs = [
        side + end + bone
        for end in ("Fore", "Hind")
        for side in ("Left", "Right")
        for bone in ("UpperLeg", "LowerLeg", "Foot")
    ]
    assert list(armature_of("quadruped").names) == [*spine, "Tail", *legs]


def test_the_root_is_at_the_feet_and_the_sockets_are_where_their_names_say():
    person, cow = ({name: place[0] for name, place in played(name, "idle").joints.items()} for name in ("warrior", COW))
    assert person["Root"].tolist() == cow["Root"].tolist() == [0, 0, 0]
    assert person["LeftHandSocket"][0] > 5 > -5 > person["RightHandSocket"][0]
    assert person["BackSocket"][2] < person["Chest"][2]
    assert person["Head"][1] > person["Chest"][1] > person["Hips"][1] > 20
    assert cow["SaddleSocket"][1] > cow["Spine"][1] + 5


def test_footfall_order():
    walk, trot = moving_clips(COW)
    assert [walk.footfall(leg) for leg in ("LeftHind", "LeftFore", "RightHind", "RightFore")] == [0, 0.25, 0.5, 0.75]
    assert (
        trot.footfall("LeftHind")
        == trot.footfall("RightFore")
        != trot.footfall("LeftFore")
        == trot.footfall("RightHind")
    )
    walk, run = moving_clips("garrick")
    assert [walk.footfall("Left"), walk.footfall("Right")] == [0, 0.5]
    assert (walk.is_down("Left") | walk.is_down("Right")).all()
    assert not (run.is_down("Left") | run.is_down("Right")).all()


@pytest.mark.parametrize("name", FIGURES)
def test_a_planted_foot_does_not_slide_at_the_recorded_speed_but_does_at_another(name):
    for clip in moving_clips(name):
        assert slide(clip, clip.facts["groundSpeed"]) < 0.15
        assert slide(clip, 0.8 * clip.facts["groundSpeed"]) > 1


@pytest.mark.parametrize("name", FIGURES)
def test_nothing_sinks_and_knees_clear_the_ground(name):
    for title in extras(asset_glb(built_town(name, rig=True)))["clips"]:
        clip = played(name, title)
        assert clip.vertices[..., 1].min() > -0.15
        assert (clip.vertices[:, np.char.endswith(clip.owners, "Foot"), 1].min() < 0.6) == (title != "airborne")
        assert min(clip.joints[f"{leg}LowerLeg"][:, 1].min() for leg in LEGS[clip.kind]) > 4


@pytest.mark.parametrize("name", ["garrick", "warrior"])
def test_arms_swing_against_the_legs_and_leave_the_torso_behind(name):
    clip = played(name, "run")
    for side in ("Left", "Right"):
        assert np.corrcoef(clip.joints[f"{side}LowerArm"][:, 2], clip.joints[f"{side}Foot"][:, 2])[0, 1] < -0.6
    faces = built_town(name, rig=True).mesh.faces
    bones = np.array(built_town(name, rig=True).skeleton.names)[built_town(name, rig=True).rest.skin.bones[:, 0]][faces]
    is_forearm = np.char.endswith(bones, "LowerArm") | np.char.endswith(bones, "Hand")
    assert not (is_forearm.any(axis=1) & np.isin(bones, ("Hips", "Spine", "Chest")).any(axis=1)).any()
    belly = np.linalg.norm(clip.vertices[:, clip.owners == "Spine"] - clip.joints["Spine"][:, None], axis=2)
    assert np.ptp(belly, axis=0).max() < 1.5


@pytest.mark.parametrize(("name", "reason"), [("hut", "a prop has no skeleton"), ("tobin", "it is sitting")])
def test_what_cannot_walk_fails_to_be_rigged(name, reason):
    built = built_town(name, rig=True)
    assert (built.skeleton, reason in built.faults[-1]) == (None, True)
    assert asset_glb(built) == asset_glb(built_town(name))


def test_a_carving_that_no_skeleton_fits_fails_to_be_rigged():
    built = built_town("cow", rig=True, type="humanoid", triangles=600, quality="draft")
    assert (built.skeleton, "no skeleton fits it" in built.faults[-1]) == (None, True)
