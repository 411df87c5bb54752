from itertools import product

import numpy as np
import pytest
from scipy.spatial.transform import Rotation

from recon.asset.arcs import with_arcs
from recon.asset.part import Part
from recon.asset.steps import posed_mesh, poses_of
from recon.figure.clip import Keys
from recon.figure.skeleton import Skeleton, Skin
from recon.geometry.mesh import Mesh

SKELETON, SCALE = Skeleton("found", ("Root", "Hips"), (-1, 0), np.array([[0.0, 0, 0], [0, 10, 0]])), np.ones(3)
ROD = Part(Mesh(np.array([[0.0, 0, 0], [0, 20, 0], [0, 10, 1]]), np.array([[0, 1, 2]])), None, Skin.stiff(3, 1))


def arced(degrees, heights, loop):
    turns = Rotation.from_rotvec(np.outer(degrees, (0, 0, 1)), degrees=True).as_quat()
    rotations, places = np.stack([0 * turns + (0, 0, 0, 1), turns], axis=1), np.outer(heights, (0, 1.0, 0))
    return with_arcs(
        Keys(np.arange(len(turns)) / 10, rotations, {1: places}, 0), SKELETON, ROD, SCALE, loops=loop == "loop"
    )


def test_a_swing_follows_its_curve_between_frames_and_keeps_its_frames():
    true = 40 * np.cos(np.linspace(0, 2 * np.pi, 13))
    clip = arced(true[::2], np.full(7, 30), "loop")
    found = Rotation.from_quat(clip.rotations[:, 1]).as_rotvec(degrees=True)[:, 2]
    assert (found[::2], clip.times) == (pytest.approx(true[::2], abs=1e-4), pytest.approx(np.arange(13) / 20))
    assert found == pytest.approx(true, abs=1.2)  # A straight blend is 4.6 degrees off.


def test_a_held_pose_stays_still_and_a_fall_does_not_dip_under_the_ground():
    low = 10 * np.cos(np.radians(50))
    clip = arced([-50, 50, 50], [low] * 3, "once")
    lowest = [posed_mesh(ROD, pose, SCALE).lowest for pose in poses_of(SKELETON, clip)]
    assert (min(lowest), clip.rotations[3]) == (pytest.approx(-0.2), pytest.approx(clip.rotations[2]))


def test_an_arm_goes_round_the_trunk_and_not_through_it():
    heads = np.array([[0.0, 0, 0], [0, 30, 0], [5, 38, 0], [5, 30, 0]])
    skeleton = Skeleton("humanoid", ("Root", "Hips", "LeftUpperArm", "LeftLowerArm"), (-1, 0, 1, 2), heads)
    trunk, forearm = list(product((-4, 4), (20, 40), (-3, 3))), [(5, 30, 0), (5, 26, 0), (5, 22, 0)]
    skin = Skin.stiff(11, 1)
    skin.bones[8:, 0] = 3
    part = Part(Mesh(np.array([*trunk, *forearm], float), np.array([[0, 1, 2]])), None, skin)

    def hand_at_each_key(inward):
        """From before the trunk to behind it."""
        rotations = np.tile((0.0, 0, 0, 1), (2, 4, 1))
        rotations[:, 2] = Rotation.from_euler("zx", [(-inward, -50), (-inward, 50)], degrees=True).as_quat()
        keys = Keys(np.array([0, 0.1]), rotations, {1: heads[[1, 1]]}, 0)
        clip = with_arcs(keys, skeleton, part, SCALE, loops=False)
        assert clip.rotations[::2] == pytest.approx(rotations)
        return np.array([posed_mesh(part, pose, SCALE).vertices[-1] for pose in poses_of(skeleton, clip)])

    before, between, after = hand_at_each_key(20)
    assert (before[0] < 0, after[0] < 0, between[0] > 3) == (True, True, True)
    assert hand_at_each_key(0)[1] == pytest.approx((5, 22, 0), abs=1e-6)
