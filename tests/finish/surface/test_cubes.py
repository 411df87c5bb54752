import numpy as np
import pytest

from diagnostics.delivered.playing import play
from fixtures import palette
from recon.export.glb import asset_glb
from recon.export.table import export
from recon.finish.surface.cubes import Cubes, Lattice, mesh_of, panels_of
from recon.finish.surface.soundness import examine
from recon.geometry.mesh import Mesh
from tests.support import built_pawn, failed_checks, hopping_asset, subject_of


def meshed(solid):
    return mesh_of(panels_of(solid, None), solid.shape)[0]


def is_cubes(mesh):
    steps = mesh.vertices - mesh.vertices[0]
    return np.allclose(steps, steps.round(), atol=1e-3) and ((np.abs(mesh.area_vectors) > 1e-3).sum(axis=1) == 1).all()


@pytest.mark.parametrize("seed", range(12))
def test_any_heap_of_cubes_is_made_sound(seed):
    rng = np.random.default_rng(seed)
    distances = np.pad(rng.normal(rng.uniform(-0.5, 0.7), 1, (6, 6, 6)), 2, constant_values=2).astype(np.float32)
    solid = Cubes(distances, Lattice(np.zeros(3))).sound().solid
    mesh = meshed(solid)
    assert (list(examine(mesh.corners).faults), mesh.volumes.sum()) == ([], pytest.approx(solid.sum()))


def test_cubes_that_meet_in_an_edge_alone_would_be_unsound():
    solid = np.zeros((4, 4, 3), bool)
    solid[1, 1, 1] = solid[2, 2, 1] = True
    assert examine(meshed(solid).corners).faults


def test_flat_faces_are_merged():
    assert len(meshed(np.pad(np.ones((5, 7, 3), bool), 1)).faces) == 12


def test_a_still_has_a_cube_for_each_pixel_in_the_sprites_palette():
    built, smooth = built_pawn(style="voxel"), built_pawn()
    assert (is_cubes(built.mesh), is_cubes(smooth.mesh), failed_checks(subject_of(built))) == (True, False, set())
    assert built.mesh.volumes.sum() == pytest.approx(smooth.mesh.volumes.sum(), rel=0.08)
    assert set(map(tuple, built.paint.atlas.reshape(-1, 3).tolist())) <= set(map(tuple, palette.colours().tolist()))


def test_each_pose_of_a_flipbook_is_cubes():
    asset = hopping_asset(style="voxel", triangles=2000)
    for shown in play(asset_glb(asset), "pawn", [[("hop", 0.01)], [("hop", 0.25)]]):
        assert is_cubes(Mesh.welded(shown.bodies[0].scaled(asset.placing.scale).corners))


def test_a_print_keeps_its_flat_faces():
    built = built_pawn(style="voxel")
    data = export(built, "a", ["stl"]).files["a.stl"]
    corners = np.frombuffer(data, [("normal", "<f4", 3), ("corners", "<f4", (3, 3)), ("spare", "<u2")], offset=84)[
        "corners"
    ].astype(float)
    sides = np.cross(corners[:, 1] - corners[:, 0], corners[:, 2] - corners[:, 0])
    assert (list(examine(corners).faults), ((np.abs(sides) > 1e-3).sum(axis=1) == 1).all()) == ([], True)
