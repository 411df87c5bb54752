import numpy as np
import pytest
from scipy import ndimage

from recon.base.arrays import dot, length
from recon.finish.surface.soundness import examine
from recon.geometry.contour import contour
from recon.geometry.field import Field
from recon.geometry.islands import tidy
from recon.geometry.simplify import simplify


def field_of(*balls):
    points = np.moveaxis(np.indices((40, 30, 30)), 0, -1)
    values = np.min([length(points - centre) - radius for centre, radius in balls], axis=0)
    return Field(values.astype(np.float32), np.zeros(3), 1.0)


def volume(mesh):
    return dot(mesh.corners[:, 0], mesh.area_vectors).sum() / 3


@pytest.mark.parametrize("seed", range(18))
def test_any_field_gives_a_sound_mesh_at_any_budget(seed):
    noise = np.random.default_rng(seed).normal(size=(14, 13, 12))
    # Smooth, binary (every ambiguity ties), and with samples exactly on the level.
    values = [5 * ndimage.gaussian_filter(noise, 1), np.sign(noise + 0.4), np.rint(noise + 0.5)][seed % 3]
    mesh = contour(Field(values.astype(np.float32), np.array([3.0, -2, 1]), 0.7))
    assert examine(mesh.corners).faults == []
    for triangles in (len(mesh.faces) // 3, 100):
        simpler = simplify(mesh, triangles)
        assert examine(simpler.corners / 40).faults == []
        assert len(simpler.faces) < len(mesh.faces) / 2
        assert len(simpler.vertices) - len(simpler.faces) // 2 == len(mesh.vertices) - len(mesh.faces) // 2


def test_a_ball_keeps_its_size_within_the_budget():
    mesh = simplify(contour(field_of(((20, 15, 15), 11))), 300)
    assert len(mesh.faces) == 300
    assert volume(mesh) == pytest.approx(4 / 3 * np.pi * 11**3, rel=0.03)


def test_a_cavity_is_filled():
    ball = field_of(((20, 15, 15), 10))
    mesh = contour(ball.with_values(np.abs(ball.values) - 2))
    assert volume(mesh) == pytest.approx(4 / 3 * np.pi * 12**3, rel=0.02)


def test_a_cut_leaves_a_flat_sole_that_simplifying_keeps():
    mesh = simplify(contour(field_of(((20, 12, 15), 10)).cut_below(6.5)), 200)
    assert mesh.lowest == pytest.approx(6.5)
    assert mesh.areas[mesh.corners[..., 1].max(axis=1) < 6.501].sum() > 0.8 * np.pi * (100 - 5.5**2)


@pytest.mark.parametrize(
    ("piece", "needed", "components", "reach"),
    [
        (((22, 15, 15), 3), True, 1, 25),
        (((32, 15, 15), 3), True, 2, 35),
        (((32, 15, 15), 1), True, 1, 18),
        (((32, 15, 15), 3), False, 1, 18),
    ],
    ids=["near is bridged", "far stays", "a speck goes", "a phantom goes"],
)
def test_loose_pieces(piece, needed, components, reach):
    mesh = contour(tidy(field_of(((12, 15, 15), 6), piece), lambda points: needed))
    assert examine(mesh.corners).components == components
    assert mesh.vertices[:, 0].max() == pytest.approx(reach, abs=0.3)
