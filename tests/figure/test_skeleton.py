import numpy as np
import pytest

from recon.base.arrays import length
from recon.figure.plans.table import PLANS, joint_names
from recon.figure.skeleton import Skeleton
from recon.finish.rig.posing import Poses, about
from recon.settings.options import BODY_TYPES


@pytest.mark.parametrize("seed", range(5))
def test_a_turn_carries_just_a_bones_family_in_any_tree(seed):
    rng = np.random.default_rng(seed)
    parents = (-1, *(int(rng.integers(bone)) for bone in range(1, 20)))
    skeleton = Skeleton("any", tuple(map(str, range(20))), parents, rng.normal(size=(20, 3)))
    bone, poses = parents[-1], Poses(skeleton, np.zeros((1, 3)))
    poses.turn(bone, about(1, 90.0))
    moved = np.flatnonzero(length(poses.places[0] - skeleton.heads) > 1e-9)
    assert [bone, *moved] == skeleton.family(bone)
    np.testing.assert_allclose(length(poses.places[0, 1:] - poses.places[0, parents[1:]]), length(skeleton.offsets[1:]))


@pytest.mark.parametrize(("names", "parents"), [("ab", (-1, 1)), ("ab", (-1, -1)), ("aa", (-1, 0)), ("ab", (0, 0))])
def test_what_is_no_tree_is_refused(names, parents):
    with pytest.raises(ValueError, match="earlier parent"):
        Skeleton("any", tuple(names), parents, np.zeros((2, 3)))


def test_each_plan_can_be_asked_for_and_its_bones_lie_at_its_own_joints():
    assert tuple(PLANS) == BODY_TYPES
    for kind, plan in PLANS.items():
        if plan.armature is not None:
            assert {joint for bone in plan.armature.bones for joint in bone.at} <= set(joint_names(kind))
            assert {*plan.armature.owners.values(), *plan.armature.trunk} <= set(plan.armature.names)
