"""What the fit finds that outlines cannot."""

from dataclasses import replace
from functools import cache

import numpy as np
import pytest

from diagnostics.checks.table import run_checks
from diagnostics.measuring.measures import match
from diagnostics.measuring.render import Caster, Renderer
from fixtures.modelling import Node
from fixtures.truth import volume_overlap
from fixtures.warrior import warrior
from recon.base.arrays import unit
from recon.checking.verdict import verdict_of
from recon.figure.figure import Figure, Topology
from recon.fit.result import refined
from recon.fit.shadows import Shadows
from tests.support import (
    SMALL,
    SMALL_PIVOT,
    build,
    built_pawn,
    built_town,
    pawn,
    pawn_views,
    shots,
    subject_of,
    without_shadow,
    written,
)

pytestmark = pytest.mark.xdist_group("town")
CAMERA = {"pivot": SMALL_PIVOT, "elevation": 30}


@cache
def fitted_pawn(quality="standard"):
    return build(pawn_views(), quality=quality, **CAMERA)


def test_the_fit_is_truer_than_its_start_and_passes_every_check():
    fitted, draft = built_town("warrior"), built_town("warrior", quality="draft")
    assert (len(draft.mesh.faces), volume_overlap(draft.mesh, warrior()) > 0.72) == (2000, True)
    assert volume_overlap(fitted.mesh, warrior()) > volume_overlap(draft.mesh, warrior()) + 0.05
    assert {check.status for check in run_checks(subject_of(fitted))} == {"passed"}


def test_best_is_no_worse():
    standard, best = (volume_overlap(fitted_pawn(quality).mesh, pawn()) for quality in ("standard", "best"))
    assert min(standard, best + 0.01) > 0.93


def test_a_trough_is_hollow_though_no_outline_shows_it():
    root = Node()
    root.loft("stone", [(0, 12, 12), (7, 12, 12)], {"red": lambda x, y, z: (x * z > 0) & (y > 6)}, sides=4)
    for yaw in (0, 90, 180, 270):
        root.child(yaw=yaw).box("wood", (0, 5, 12), (13.5, 5, 1.5))
    views = {name: without_shadow(shot) for name, shot in shots(root.parts, 45, (32, 44), SMALL).items()}
    meshes = (build(views, pivot=(32, 44), elevation=45, quality=quality).mesh for quality in ("draft", "standard"))
    carved, fitted = (mesh.vertices[np.hypot(*mesh.vertices[:, ::2].T) < 7, 1].max() for mesh in meshes)
    assert (carved > 10, fitted) == (True, pytest.approx(7, abs=1.5))


def test_the_warriors_shield_is_as_thin_as_it_was():
    shield = next(part for part in warrior() if len(part.local) == 4 * 24 + 2)
    middle, normal = shield.vertices[24:48].mean(axis=0), unit(shield.vertices[-1] - shield.vertices[-2])
    lines = (0.75 * shield.vertices[24:48] + 0.25 * middle)[:, None] + np.outer(np.arange(-4, 4, 0.1), normal)
    inside = Caster([written(built_town("warrior"))]).scene.compute_occupancy(lines.astype(np.float32)).numpy()
    assert np.median(0.1 * inside.sum(axis=1)) == pytest.approx(2.3, abs=0.7)


def test_the_lamp_is_found_and_flat_art_has_none():
    built = built_town("warrior")
    across, down, _ = built.shape.light.lamps.sum(axis=0)
    assert (built.findings["light"].value, across > 0, down < 0) == ("camera", True, True)
    flat = {
        name: np.where(rgba[..., :3].any(axis=2, keepdims=True), np.uint8(255), np.uint8(0)) * np.ones(4, np.uint8)
        for name, rgba in pawn_views().items()
    }
    assert build(flat, **CAMERA).findings["light"].value == "flat"


def test_the_paint_keeps_the_palette_and_is_nearer_to_the_sprites_than_a_drafts():
    fitted, draft = built_town("warrior"), built_town("warrior", quality="draft")
    palette = {tuple(colour) for view in fitted.views for colour in view.matte.colour[view.matte.body].tolist()}
    assert set(map(tuple, fitted.paint.atlas.reshape(-1, 3).tolist())) <= palette
    errors = [np.mean([match(Renderer(written(one)), view).colour for view in one.views]) for one in (fitted, draft)]
    assert errors[0] < errors[1]


def test_a_flash_in_one_view_is_marked_and_does_not_bend_the_figure():
    views = {name: rgba.copy() for name, rgba in pawn_views().items()}
    views["W"][36:42, 30:35, :3] = 255
    built = build(views, **CAMERA)
    marked = {
        view.direction: mask[36:42, 30:35].mean()
        for view, mask in zip(built.views, built.shape.unexplained, strict=True)
    }
    assert (marked.pop("W") > 0.8, max(marked.values()) < 0.1) == (True, True)
    assert volume_overlap(built.mesh, pawn()) > volume_overlap(fitted_pawn().mesh, pawn()) - 0.02


def test_a_guessed_camera_is_refined_and_a_stated_one_is_kept():
    start = built_pawn().shape
    views = tuple(replace(view, camera=view.camera.nudged(np.array([0.4, 0, 0]))) for view in start.views)
    freedoms = np.tile([1.0, 0, 0], (1, 8, 1))
    found = refined(replace(start, views=views), "standard", freedoms)
    assert found.views[0].camera.pivot[0] == pytest.approx(SMALL_PIVOT[0], abs=0.12)
    assert {(view.camera.pivot, view.camera.elevation) for view in fitted_pawn().views} == {(SMALL_PIVOT, 30)}


def test_a_fitted_frame_comes_back_from_the_cache(cli, pawn_folder, tmp_path):
    command = ("build", pawn_folder, "--quality", "standard", "--cache-dir", tmp_path / "cache", "-j", 1)
    assert cli(*command, "-o", tmp_path / "a").status == 0
    assert cli(*command, "-o", tmp_path / "b", "--lit").status == 0
    assert cli(*command, "-o", tmp_path / "c").status == 0
    assert (tmp_path / "a" / "pawn.glb").read_bytes() == (tmp_path / "c" / "pawn.glb").read_bytes()


def test_a_view_in_other_colours_fails_though_its_outline_is_right():
    views = {**pawn_views(), "W": pawn_views()["W"][..., [2, 0, 1, 3]]}
    failure = verdict_of(build(views, **CAMERA)).failure
    assert ("pixels from W are unexplained" in failure, verdict_of(fitted_pawn()).failure) == (True, "")


def test_the_lean_of_cast_shadows_is_found_and_a_blob_has_none():
    built = built_town("warrior")
    figure = Figure.white(Topology.of(built.mesh), built.mesh.vertices, built.shape.light)
    assert Shadows.of(built.views, 1, figure).lean == pytest.approx((-0.38, -0.2), abs=0.01)
    rows, columns = np.indices(built.views[0].matte.body.shape)
    blob = 1.0 * (np.hypot(columns - 64, 2 * (rows - 102)) < 20)
    views = [replace(view, matte=replace(view.matte, shadow=blob * ~view.matte.body)) for view in built.views]
    assert Shadows.of(views, 1, figure) is None
