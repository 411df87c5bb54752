import numpy as np
import pytest
import trimesh

from recon.finish.surface.soundness import examine
from recon.fit.remeshing import even_mesh, solid_of
from recon.geometry.contour import contour
from recon.geometry.mesh import Mesh

SPHERE = trimesh.creation.icosphere(3)


def solid(vertices, faces=SPHERE.faces, *, is_seen=True):
    return solid_of(Mesh(vertices, np.array(faces)), np.full(len(vertices), is_seen), 0.5, 0.0)


@pytest.mark.parametrize("seed", range(4))
def test_a_mesh_keeps_its_volume_and_gets_even_faces(seed):
    rng = np.random.default_rng(seed)
    vertices = SPHERE.vertices * rng.uniform(3, 7, 3) + rng.normal(size=3)
    mesh = even_mesh(solid(vertices), 1.3)
    assert mesh.volumes.sum() == pytest.approx(Mesh(vertices, np.array(SPHERE.faces)).volumes.sum(), rel=0.04)
    assert np.percentile(mesh.areas, 95) < 4 * np.percentile(mesh.areas, 5)


def test_balls_that_cut_each_other_become_one():
    vertices = np.vstack([4 * SPHERE.vertices, 4 * SPHERE.vertices + (3, 1, 0)])
    found = examine(contour(solid(vertices, np.vstack([SPHERE.faces, SPHERE.faces + len(SPHERE.vertices)]))).corners)
    assert (found.faults, found.components) == ([], 1)


@pytest.mark.parametrize(("is_seen", "holes"), [(False, 1), (True, 0)])
def test_sides_that_have_crossed_open_a_hole_unless_a_picture_shows_them(is_seen, holes):
    x, y, z = SPHERE.vertices.T
    mesh = contour(solid(np.column_stack([9 * x, 9 * y, z * (9 * (x**2 + y**2) ** 2 - 0.2)]), is_seen=is_seen))
    assert len(mesh.vertices) - len(mesh.faces) / 2 == 2 - 2 * holes
