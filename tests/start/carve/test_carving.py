import numpy as np
import pytest

from diagnostics.measuring.measures import match
from diagnostics.measuring.render import Caster, Renderer
from fixtures.farm import cow
from fixtures.modelling import Node
from fixtures.truth import volume_overlap
from fixtures.warrior import warrior
from recon.base.arrays import length
from recon.geometry.compass import COMPASS
from tests.support import PIVOT, build, built_town, pawn, shots, without_shadow, written

pytestmark = pytest.mark.xdist_group("town")  # They share its built figures.


@pytest.mark.parametrize(("name", "truth", "least"), [("warrior", warrior, 0.88), ("cow", cow, 0.95)])
def test_the_shape_is_near_the_true_one_and_fills_every_outline(name, truth, least):
    built = built_town(name)
    assert volume_overlap(built.mesh, truth()) > least
    assert (built.facts["components"], 4500 < len(built.mesh.faces) <= 5000) == (1, True)
    renderer = Renderer(written(built))
    assert min(match(renderer, view).outline for view in built.views) > 0.97


def test_the_sword_and_the_gap_between_the_legs_are_kept():
    built = built_town("warrior")
    blade = next(part for part in warrior() if len(part.local) == 20 and part.material == "steel")
    assert length(built.mesh.vertices - blade.vertices[-1]).min() < 2.5
    assert Caster([written(built)]).cast(np.array([[0.0, 16, 0]]), np.array([0.0, 0, 1]))[0] == -1


def test_coverage_places_the_surface_between_pixels():
    rows, columns = np.indices((40, 40)) + 0.5
    for radius in (9.25, 9.75):
        rgba = np.full((40, 40, 4), 200, np.uint8)
        rgba[..., 3] = 255 * np.clip(radius + 0.5 - np.hypot(columns - 20, rows - 20), 0, 1)
        points = build(dict.fromkeys(COMPASS, rgba), pivot=(20, 39), ground=False).mesh.vertices
        radii = length(points - (0, 19 / np.cos(np.radians(30)), 0))
        assert radii.mean() == pytest.approx(radius, abs=0.22)
        assert radii.std() < 0.2


def test_a_part_cut_off_by_the_frame_is_unknown_there_and_not_empty():
    root = Node(pawn())
    root.child((0, 16, 0), pitch=90).rod("wood", 0, 34, 1.5)
    views = {name: without_shadow(shot)[:, 36:] for name, shot in shots(root.parts).items()}
    assert views["W"][:, 0, 3].any()
    assert build(views, pivot=(PIVOT[0] - 36, PIVOT[1])).mesh.vertices[:, 2].max() == pytest.approx(34, abs=2)


def test_a_flying_figure_takes_its_pivot_from_the_shadow():
    root = Node()
    root.ball("red", (0, 40, 0), (14, 5, 6))
    root.ball("blue", (0, 47, 5), (4, 6, 8))
    built = build(
        {name: shot.rgba for name, shot in shots(root.parts).items()}, ground=False, triangles=300, quality="draft"
    )
    assert "shadow" in built.findings["pivot"].note
    np.testing.assert_allclose(built.reference.camera.pivot, PIVOT, atol=5)
