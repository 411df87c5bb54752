import numpy as np
import pytest

from recon.base.arrays import dot, length, unit
from recon.finish.surface.quads import quad_mesh
from recon.finish.surface.soundness import examine
from recon.geometry.contour import contour
from recon.geometry.field import Field


def solid(distance, reach=16):
    grid = Field.around(np.full(3, -reach), np.full(3, reach), 0.5)
    return contour(grid.with_values(distance(grid.points(grid.values > 0)).reshape(grid.values.shape)))


def rod(points, axis, radius, half):
    return length(points - np.clip(dot(points, axis), -half, half)[:, None] * axis) - radius


@pytest.mark.parametrize("seed", range(4))
def test_any_solid_stays_sound_and_as_large_in_mostly_quads(seed):
    rng = np.random.default_rng(seed)
    rods = [(unit(rng.normal(size=3)), radius, rng.uniform(5, 11)) for radius in (0.5, 1, 2.5, 4)]
    fine = solid(lambda points: np.min([rod(points, *own) for own in rods], axis=0))
    mesh = quad_mesh(fine, 1200)
    assert (examine(mesh.corners).faults, 900 < len(mesh.faces) <= 1200, mesh.lowest >= fine.lowest) == ([], True, True)
    assert 2 * mesh.quads > 0.75 * len(mesh.faces)
    assert np.array_equal(mesh.faces[: 2 * mesh.quads : 2, ::2], mesh.faces[1 : 2 * mesh.quads : 2, :2])
    assert mesh.volumes.sum() == pytest.approx(fine.volumes.sum(), rel=0.02)
    assert np.abs(np.ptp(mesh.vertices, axis=0) - np.ptp(fine.vertices, axis=0)).max() < 0.7


def test_edges_run_along_and_round_a_slanted_limb():
    axis = unit(np.array([1.0, 2, 0.7]))
    mesh = quad_mesh(solid(lambda points: rod(points, axis, 3, 12)), 1000)
    corners = mesh.corners[: 2 * mesh.quads : 2]
    cosines = np.abs(dot(unit(corners[:, 1] - corners[:, 0]), axis))[np.abs(dot(corners[:, 0], axis)) < 9]
    assert ((cosines > 0.97) | (cosines < 0.25)).mean() > 0.95


def test_a_turned_box_keeps_its_edges():
    turn = np.array([[0.8, 0, 0.6], [0, 1, 0], [-0.6, 0, 0.8]])
    mesh = quad_mesh(solid(lambda points: np.abs(points @ turn).max(axis=1) - 10), 700)
    is_flat = np.abs(unit(mesh.area_vectors) @ turn).max(axis=1) > np.cos(np.radians(8))
    assert mesh.areas[is_flat].sum() > 0.9 * mesh.areas.sum()
