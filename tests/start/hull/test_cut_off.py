import numpy as np
import pytest

from fixtures.modelling import Node
from recon.geometry.masks import bounds
from tests.support import SMALL, SMALL_PIVOT, build, pawn, pawn_views, shots, without_shadow

FOUR = ("S", "W", "N", "E")


def padded(rgba, left, top, right, bottom):
    return np.pad(rgba, ((top, bottom), (left, right), (0, 0)))


@pytest.mark.parametrize("seed", range(6))
def test_padding_with_empty_pixels_never_changes_a_model(seed):
    rng = np.random.default_rng(seed)
    room = rng.integers(0, 40, 4).tolist()
    views = {name: pawn_views()[name] for name in (list(pawn_views()), FOUR, ["SW"])[seed % 3]}
    options = {"triangles": 400, "quality": "draft", "type": "prop"}
    pivots = (SMALL_PIVOT, (SMALL_PIVOT[0] + room[0], SMALL_PIVOT[1] + room[1])) if seed < 3 else (None, None)
    plain = build(views, pivot=pivots[0], **options)
    roomy = build({name: padded(rgba, *room) for name, rgba in views.items()}, pivot=pivots[1], **options)
    assert np.array_equal(plain.mesh.corners, roomy.mesh.corners)
    assert np.array_equal(plain.paint.atlas, roomy.paint.atlas)


def test_a_tight_crop_grows_no_second_body():
    views = {name: without_shadow(shot) for name, shot in shots(pawn(), 30, SMALL_PIVOT, SMALL, FOUR).items()}
    left, top, right, bottom = bounds(np.any([rgba[..., 3] for rgba in views.values()], axis=0))
    cropped = {name: rgba[top:bottom, left:right] for name, rgba in views.items()}
    tight = build(cropped, pivot=(SMALL_PIVOT[0] - left, SMALL_PIVOT[1] - top), elevation=30)
    assert tight.mesh.volumes.sum() == build(views, pivot=SMALL_PIVOT, elevation=30).mesh.volumes.sum()


def test_a_lance_that_the_frame_cuts_off_survives():
    lance = Node()
    lance.child((0, 14, 0), pitch=90).rod("steel", 0, 34, 1.5)
    taken = shots([*pawn(), *lance.parts], 30, (26, 50), (52, 72))
    assert taken["E"].body[:, -1].any()
    built = build({name: without_shadow(shot) for name, shot in taken.items()}, pivot=(26, 50), elevation=30)
    assert built.mesh.vertices[:, 2].max() == pytest.approx(34, abs=2.5)
    assert built.facts["components"] == 1
