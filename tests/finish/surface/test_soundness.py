import numpy as np
import pytest
import trimesh

from recon.finish.surface.soundness import examine
from recon.geometry.intersections import intersecting_faces

BOX = np.array(trimesh.creation.box((2, 2, 2)).triangles)


def changed(where, value):
    corners = BOX.copy()
    corners[where] = value
    return corners


def test_boxes_are_sound():
    found = examine(np.vstack([BOX, BOX + 5]))
    assert (found.faults, found.components) == ([], 2)


@pytest.mark.parametrize(
    ("corners", "fault"),
    [
        (BOX[1:], "3 open edges"),
        (changed(0, BOX[0, ::-1]), "3 edges between oppositely wound faces"),
        (BOX[:, ::-1], "1 components wound inward"),
        (np.vstack([BOX, BOX[:, ::-1] / 2]), "1 components wound inward"),
        (np.vstack([BOX, BOX + 2]), "1 non-manifold edges or vertices"),
        (np.vstack([BOX, BOX + np.array([2, 2, 0])]), "1 non-manifold edges or vertices"),
        (np.vstack([BOX, BOX + 0.7]), "self-intersecting triangles"),
        (changed((0, 0), np.nan), "1 flat or non-finite triangles"),
        (changed((0, 0), BOX[0, 1]), "1 flat or non-finite triangles"),
        (BOX * (1, 1, 0.001), "no depth"),
    ],
)
def test_each_fault_is_named(corners, fault):
    assert any(fault in found for found in examine(corners).faults)


def test_intersections_agree_with_open3d():
    import open3d as o3d

    rng = np.random.default_rng(0)
    vertices = (rng.uniform(0, 12, (300, 1, 3)) + rng.normal(size=(300, 3, 3))).reshape(-1, 3)
    faces = np.arange(900).reshape(-1, 3)
    mesh = o3d.geometry.TriangleMesh(o3d.utility.Vector3dVector(vertices), o3d.utility.Vector3iVector(faces))
    expected = np.unique(np.asarray(mesh.get_self_intersecting_triangles()))
    assert 50 < len(expected) < 280
    assert np.array_equal(np.flatnonzero(intersecting_faces(vertices, faces)), expected)


@pytest.mark.parametrize(
    ("other", "meets"),
    [
        ([(0, 0, 0), (1, 1, -1), (1, 1, 1)], True),
        ([(0, 0, 0), (-1, -1, -1), (-1, -1, 1)], False),
        ([(0, 0, 0), (2, 1, 0), (1, 2, 0)], True),
        ([(0, 0, 0), (-2, 1, 0), (-1, 2, 0)], False),
        ([(4, 0, 0), (0, 0, 0), (1, 1, 0)], True),
        ([(4, 0, 0), (0, 0, 0), (1, -1, 0)], False),
    ],
)
def test_neighbours_meet_only_if_they_overlap(other, meets):
    found = examine(np.array([[(0, 0, 0), (4, 0, 0), (0, 4, 0)], other], float))
    assert found.intersecting_triangles == 2 * meets
