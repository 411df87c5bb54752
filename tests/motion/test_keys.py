import numpy as np
import pytest
from scipy.spatial.transform import Rotation

from recon.figure.skeleton import Skeleton, Skin
from recon.figure.skinning import skinned
from recon.finish.rig.keys import local_keys
from recon.pipeline import keying


@pytest.mark.parametrize("seed", range(8))
def test_local_keys_put_every_head_where_its_pose_has_it(seed):
    rng, count = np.random.default_rng(seed), 7
    parents = (-1, 0, *(int(rng.integers(1, bone)) for bone in range(2, count)))
    skeleton = Skeleton("found", tuple("abcdefg"), parents, np.vstack([np.zeros(3), rng.normal(0, 9, (count - 1, 3))]))
    turns = Rotation.from_rotvec(rng.normal(0, 1.5, (3 * count, 3))).as_matrix().reshape(3, count, 3, 3)
    poses = np.concatenate([turns, rng.normal(0, 5, (3, count, 3, 1))], axis=3)
    poses[:, 0] = np.eye(3, 4)
    scale = (40.0, 40 / (1.2 if seed % 2 else 1), 40.0)
    quaternions, places = local_keys(skeleton, poses, scale)
    assert ((quaternions[1:] * quaternions[:-1]).sum(axis=2) >= 0).all()
    for key, pose in enumerate(poses):
        world = [(Rotation.identity(), np.zeros(3))]
        for bone in range(1, count):
            turn, head = world[parents[bone]]
            world.append((turn * Rotation.from_quat(quaternions[key, bone]), head + turn.apply(places[key, bone])))
            assert world[bone][1] * scale == pytest.approx(pose[bone] @ [*skeleton.heads[bone], 1], abs=1e-3)


def test_a_limb_that_sinks_far_is_lifted_by_itself():
    vertices, pose = np.array([[0, 10.0, 0], [5, -4.0, 0]]), np.tile(np.eye(4)[:3], (3, 1, 1))
    skin = Skin(np.array([[1, 0, 0, 0], [2, 0, 0, 0]]), np.tile([1.0, 0, 0, 0], (2, 1)))
    keying._lift(pose, vertices, skin, 0.0)
    assert skinned(vertices, skin, pose)[:, 1].min() == pytest.approx(-0.95)
    assert pose[:, 1, 3] == pytest.approx([0, 0, 3.05])
