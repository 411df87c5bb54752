from functools import cache

import cv2
import numpy as np
import pytest

import recon
from fixtures.farm import cow
from fixtures.truth import volume_overlap
from fixtures.warrior import warrior
from recon.geometry.masks import grown, overlap
from recon.observe.casting import BLOB, CAST, NONE, SHEARED
from recon.pipeline.still import Stills
from tests.support import PIVOT, blackened, build, pictures_of, save_views, shots, without_shadow

pytestmark = pytest.mark.usefixtures("unfitted")

FIGURES = {"legs": (warrior, 40), "nearly all": (warrior, 72), "hooves": (cow, 22)}


@cache
def dark(name):
    parts = blackened(FIGURES[name][0](), FIGURES[name][1])
    return parts, shots(parts)


def with_shadow(shot, kind):
    if kind == CAST:
        return shot.rgba
    rgba, (rows, columns) = without_shadow(shot), np.indices(shot.body.shape) + 0.5
    if kind == BLOB:
        rgba[((columns - PIVOT[0]) / 20) ** 2 + ((rows - PIVOT[1]) / 10) ** 2 < 1, 3] = 255
    if kind == SHEARED:
        shear = np.array([[1, 0.5, -0.5 * PIVOT[1]], [0, 0.4, 0.6 * PIVOT[1]]])
        rgba[cv2.warpAffine(shot.body.astype(np.float32), shear, (128, 128)) > 0.5, 3] = 255
    return rgba


@pytest.mark.parametrize(
    ("name", "kind"), [*((name, CAST) for name in FIGURES), ("legs", BLOB), ("legs", SHEARED), ("legs", NONE)]
)
def test_black_limbs_are_told_from_every_kind_of_shadow(name, kind):
    parts, truth = dark(name)
    built = build({way: with_shadow(shot, kind) for way, shot in truth.items()}, pivot=PIVOT, elevation=30)
    assert (built.shape.casting.kind, built.findings["carving"].value) == (kind, "strict")
    # No picture shows where black feet end in a blob that holds them wholly.
    least_outline, least_volume = (0.88, 0.72) if kind == BLOB else (0.94, 0.78)
    assert np.mean([overlap(view.matte.body, truth[view.direction].body) for view in built.views]) > least_outline
    assert volume_overlap(built.mesh, parts) > least_volume
    assert (built.rest.decal is None) == (kind == NONE)


def test_black_feet_are_found_with_no_pivot_given():
    parts, truth = dark("legs")
    built = build(pictures_of(truth))
    assert built.findings["pivot"].value == pytest.approx(PIVOT, abs=1.1)
    assert volume_overlap(built.mesh, parts) > 0.72


def test_a_dark_soft_edge_stays_out_of_the_decal():
    truth, views = shots(warrior()), {}
    for name, shot in truth.items():
        views[name] = rgba = shot.rgba
        rgba[~shot.body, 3] //= 2
        rgba[grown(shot.body) & (rgba[..., 3] == 0)] = (0, 0, 0, 90)
    built = build(views, pivot=PIVOT, elevation=30, triangles=300, quality="draft")
    top = built.reference.camera.project(built.rest.decal.corners)[:, 1].min()
    assert top > np.argwhere((truth["S"].rgba[..., 3] > 0) & ~truth["S"].body)[:, 0].min() - 4


def test_marks_in_one_picture_change_no_other(tmp_path):
    folder, tile = save_views(tmp_path / "dark", pictures_of(dark("legs")[1])), np.zeros((128, 128, 4), np.uint8)
    tile[85:] = (255, 0, 0, 255)
    save_views(tmp_path, {"marks": tile})
    before = Stills(recon.load(folder, quality="draft")).selected().views
    corrections = [{"clip": "still", "frame": 0, "direction": "S", "tile": 0}]
    after = (
        Stills(recon.load(folder, quality="draft", marks=tmp_path / "marks.png", corrections=corrections))
        .selected()
        .views
    )
    changed = [int((one.matte.body != other.matte.body).sum()) for one, other in zip(before, after, strict=True)]
    assert changed[0] > 50 and not any(changed[1:])
