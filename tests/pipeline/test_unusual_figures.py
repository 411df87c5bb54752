from dataclasses import replace

import numpy as np
import pytest

import recon
from recon.export.glb import asset_glb
from recon.pipeline.still import Stills
from tests.support import (
    SMALL_PIVOT,
    build,
    extras,
    failed_checks,
    glb_tree,
    pawn,
    pawn_views,
    pictures_of,
    save_views,
    shots,
    subject_of,
    without_shadow,
)

PIVOT, SIZE = (48, 76), (96, 96)


def aloft(height):
    return shots([replace(part, vertices=np.add(part.vertices, (0, height, 0))) for part in pawn()], 30, PIVOT, SIZE)


@pytest.mark.parametrize("pivot", [PIVOT, None])
def test_a_figure_above_its_shadow_keeps_its_height(pivot):
    built = build(pictures_of(aloft(24)), pivot=pivot, elevation=30, triangles=600)
    assert built.mesh.lowest == pytest.approx(23, abs=1.5)  # No view shows its underside, which ends in a cone.
    assert (built.placing.contact.slide, built.warnings, extras(asset_glb(built))["flying"]) == (0, (), True)
    assert not failed_checks(subject_of(built))


def test_a_flier_with_no_shadow_is_known_by_the_ground_that_it_dies_on(tmp_path):
    frames = {"idle_{}_0": 24, "die_{}_0": 12, "die_{}_1": 0}
    views = {
        name.format(way): without_shadow(shot) for name, height in frames.items() for way, shot in aloft(height).items()
    }
    built = Stills(
        recon.load(save_views(tmp_path, views), pivot=PIVOT, elevation=30, triangles=600, quality="draft")
    ).selected()
    assert built.mesh.lowest == pytest.approx(23, abs=1.5)
    assert "another clip ends on" in built.findings["flying"].note


def test_a_pivot_that_was_stated_too_low_is_no_flight():
    built = build(pictures_of(aloft(0)), pivot=(48, 88), elevation=30, triangles=600, quality="draft")
    assert ("flying" in built.findings, built.mesh.lowest) == (False, 0)
    assert "check the row of --pivot" in built.warnings[0]


def test_a_flier_comes_down_when_asked():
    assert (
        build(
            pictures_of(aloft(24)), pivot=PIVOT, elevation=30, triangles=600, quality="draft", ground=True
        ).mesh.lowest
        == 0
    )


@pytest.mark.parametrize("alpha", [60, 128])
def test_a_ghost_has_its_solid_twins_shape_and_its_own_opacity(alpha):
    ghost = {name: rgba // 255 * np.uint8(alpha) for name, rgba in pawn_views().items()}
    for name, rgba in ghost.items():
        rgba[..., :3] = pawn_views()[name][..., :3]
    built, solid = (build(views, pivot=SMALL_PIVOT, triangles=600, quality="draft") for views in (ghost, pawn_views()))
    assert np.array_equal(built.mesh.corners, solid.mesh.corners)
    material = glb_tree(asset_glb(built))["materials"][0]
    assert material["alphaMode"] == "BLEND"
    assert material["pbrMetallicRoughness"]["baseColorFactor"][3] == pytest.approx(alpha / 255, abs=0.005)
    assert not failed_checks(subject_of(built))


@pytest.mark.parametrize("directions", [8, 1])
@pytest.mark.parametrize("quality", ["draft", "standard"])
def test_a_pole_one_pixel_wide_builds(quality, directions):
    pole = np.zeros((48, 33, 4), np.uint8)
    pole[6:40, 16] = (150, 110, 70, 255)
    built = build(dict.fromkeys(list(pawn_views())[:directions], pole), quality=quality)
    width, height, depth = np.ptp(built.mesh.vertices, axis=0)
    assert (max(width, depth) < 2.5, 33 < height < 41) == (True, True)
