import numpy as np
import pytest

import recon
from recon.geometry.masks import grown
from recon.pipeline.still import Stills
from tests.support import SMALL_PIVOT, TOWN, build, built_pawn, pawn_views, save_views

LOW_PIVOT = (32, 53)  # three rows under the feet


@pytest.mark.parametrize("reference", ["S", "W", "NE"])
def test_the_slide_is_rigid_and_keeps_the_reference_picture(reference):
    free = built_pawn(quality="standard", pivot=LOW_PIVOT, ground=False)
    placed = built_pawn(pivot=LOW_PIVOT, reference_view=reference, quality="standard")
    camera = placed.reference.camera
    assert free.mesh.lowest > 1
    assert placed.mesh.lowest == 0
    assert placed.reference.direction == reference
    assert camera.pivot == LOW_PIVOT
    np.testing.assert_allclose(
        placed.mesh.vertices - free.mesh.vertices - placed.placing.contact.translation, 0, atol=1e-9
    )
    np.testing.assert_allclose(camera.project(placed.mesh.vertices)[:, :2], camera.project(free.mesh.vertices)[:, :2])
    assert np.array_equal(placed.paint.uv, free.paint.uv)
    assert np.array_equal(placed.paint.atlas, free.paint.atlas)
    assert any("to reach the ground" in warning for warning in placed.warnings)


def test_the_ground_bounds_the_hull_so_a_true_pivot_needs_no_slide():
    built = built_pawn()
    assert built.placing.contact.slide == 0
    assert not built.warnings
    assert built.mesh.areas[(built.mesh.corners[..., 1] == 0).all(axis=1)].sum() > 100  # A sole, not a spike.


def test_what_the_outlines_need_under_the_ground_is_kept():
    built = built_pawn(pivot=(32, 46))
    assert built.placing.contact.translation[1] == pytest.approx(4 / np.cos(np.radians(30)), abs=1)
    assert np.ptp(built.mesh.vertices[:, 1]) == pytest.approx(np.ptp(built_pawn().mesh.vertices[:, 1]), abs=1)


@pytest.mark.parametrize("empty_rows", [0, 16])
def test_a_guessed_pivot_is_corrected_before_carving(empty_rows):
    built = build({name: np.pad(rgba, ((0, empty_rows), (5, 0), (0, 0))) for name, rgba in pawn_views().items()})
    np.testing.assert_allclose(built.reference.camera.pivot, (37, 50), atol=0.7)
    assert built.findings["pivot"].origin == "estimated"
    assert built.placing.contact.slide < 0.5


def test_a_level_camera_slides_vertically_and_says_so():
    built = built_pawn(pivot=LOW_PIVOT, elevation=0)
    np.testing.assert_allclose(built.placing.contact.translation, (0, -3, 0), atol=0.3)
    assert built.placing.contact.picture_shift == pytest.approx(3, abs=0.3)
    assert any("shifts it 3." in warning or "shifts it 2." in warning for warning in built.warnings)
    assert built.rest.decal is None


def test_every_clip_takes_the_idle_clips_translation(tmp_path):
    for clip, rows in (("idle", 0), ("a_jump", -6), ("sink", 7)):
        save_views(tmp_path, {name: np.roll(rgba, rows, 0) for name, rgba in pawn_views().items()}, clip + "_{}.png")
    idle, jump, sink = (
        Stills(recon.load(tmp_path, clip=clip, pivot=LOW_PIVOT, triangles=800, quality="draft")).selected()
        for clip in ("idle", "a_jump", "sink")
    )
    assert np.array_equal(idle.placing.contact.translation, jump.placing.contact.translation)
    assert jump.mesh.lowest > 5
    assert not any("under the ground" in warning for warning in jump.warnings)
    assert any("under the ground" in warning for warning in sink.warnings)


def test_the_decal_shows_where_the_shadow_was_painted():
    built = Stills(recon.load(TOWN / "cow", reference_view="SW", triangles=500, quality="draft")).selected()
    (left, top), _, (right, bottom), _ = np.rint(
        built.reference.camera.project(built.rest.decal.corners)[:, :2]
    ).astype(int)
    shown = np.zeros((128, 128), bool)
    shown[top:bottom, left:right] = built.rest.decal.rgba[..., 3] > 0
    matte = built.reference.matte
    beside = grown(matte.body)  # A lone black pixel there is the body's own edge.
    assert np.array_equal(shown & ~beside, (matte.shadow > 0) & ~beside)
    assert (shown & beside & ~matte.body).sum() > 0.9 * (matte.shadow[beside] > 0).sum()
    assert ((built.rest.decal.corners[:, 1] > 0) & (built.rest.decal.corners[:, 1] < 0.1)).all()
    assert build(pawn_views(), pivot=SMALL_PIVOT, shadow_decal=False, triangles=300, quality="draft").rest.decal is None
