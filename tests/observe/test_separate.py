import numpy as np
import pytest
from scipy import ndimage

import recon
from fixtures.townsfolk import TOWNSFOLK
from fixtures.warrior import warrior
from recon.geometry.masks import grown, overlap
from recon.observe.separate import separate
from recon.readers.decoding import decode
from recon.sprites.pictures import Picture
from tests.support import PIVOT, TOWN, build, built_town, pawn, save_views, shots, without_shadow


def matte_of(rgba, rule="auto"):
    return separate({"S": Picture(rgba, "test")}, rule)["S"]


def is_black(shot):
    return shot.body & (shot.indices == 1)


@pytest.mark.parametrize(("clip", "frame"), [("idle", 0), ("walk", 2), ("attack", 4)])
def test_eight_views_keep_black_boots_visor_and_belt(clip, frame):
    truth = shots(warrior(clip, frame))
    for view in build(
        {name: shot.rgba for name, shot in truth.items()}, pivot=PIVOT, triangles=300, quality="draft"
    ).views:
        shot = truth[view.direction]
        assert overlap(view.matte.body, shot.body) > 0.96
        assert view.matte.body[is_black(shot)].mean() > 0.9


def test_a_round_blob_shadow_does_not_become_a_base():
    truth, (rows, columns) = shots(pawn()), np.indices((128, 128)) + 0.5
    blob = ((columns - 64) / 18) ** 2 + ((rows - 102) / 9) ** 2 < 1
    views = {name: without_shadow(shot) for name, shot in truth.items()}
    for rgba in views.values():
        rgba[blob, 3] = 255
    for view in build(views, pivot=PIVOT, triangles=300, quality="draft").views:
        assert overlap(view.matte.body, truth[view.direction].body) > 0.93


def test_one_view_keeps_black_boots():
    (shot,) = shots(TOWNSFOLK["wren"].parts(), directions=["SE"]).values()
    body = built_town("wren").views[0].matte.body
    assert overlap(body, shot.body) > 0.98
    assert body[is_black(shot)].mean() > 0.9


def test_one_view_keeps_wholly_black_trousers():
    (shot,) = shots(TOWNSFOLK["wren"].parts(), directions=["S"]).values()
    rgba = shot.rgba
    rgba[66:, :, :3] = 0
    assert overlap(matte_of(rgba).body, shot.body) > 0.93


@pytest.mark.parametrize("outlined", [False, True])
def test_a_sprite_with_no_shadow_loses_nothing(outlined):
    pictures = {name: without_shadow(shot) for name, shot in shots(warrior()).items()}
    for rgba in pictures.values():
        rgba[..., 3] |= np.uint8(255) * (grown(rgba[..., 3] > 0) & outlined)
    for name, matte in separate({name: Picture(rgba, name) for name, rgba in pictures.items()}, "auto").items():
        assert matte.kind == "none"
        assert np.array_equal(matte.body, pictures[name][..., 3] > 0)


def test_a_soft_shadow_is_unmixed_from_a_soft_edge():
    (shot,) = shots(pawn(), directions=["SW"]).values()
    coverage = ndimage.uniform_filter(shot.body * 1.0, 2)
    shadow = 0.5 * ndimage.gaussian_filter(grown(shot.indices == 1, 3) * 1.0, 1)
    alpha = coverage + (1 - coverage) * shadow
    rgba = np.rint(np.dstack([*[200 * coverage / np.maximum(alpha, 1e-6)] * 3, 255 * alpha])).astype(np.uint8)
    matte = matte_of(rgba)
    assert matte.kind == "soft"
    assert np.abs(matte.coverage - coverage)[(coverage > 0) & (coverage < 1)].mean() < 0.04
    assert not matte.coverage[coverage == 0].any()
    fringe = matte.body & (rgba[..., 0] < 190)
    assert 200 - matte.colour[fringe, 0].mean() < 0.6 * (200 - rgba[fringe, 0].mean())


def test_the_rule_overrides_the_detection():
    picture = decode((TOWN / "pip.png").read_bytes(), "pip")[0]
    black, solid = picture.indices == 1, picture.rgba[..., 3] > 0
    assert np.array_equal(separate({"S": picture}, "off")["S"].body, solid)
    assert np.array_equal(separate({"S": picture}, 1)["S"].body, solid & ~black)
    keyed = picture.rgba.copy()
    keyed[black, :3] = (0, 255, 255)
    assert np.array_equal(matte_of(keyed, (0, 255, 255)).body, solid & ~black)
    with pytest.raises(recon.ReconError, match="no pixel has the shadow colour #010203"):
        matte_of(keyed, (1, 2, 3))
    with pytest.raises(recon.ReconError, match="has no palette"):
        matte_of(keyed, 1)


def test_a_users_mask_is_final(pawn_folder, tmp_path):
    mask = np.zeros((64, 64), np.uint8)
    mask[:40] = 255
    sprites = recon.load(pawn_folder, mask=save_views(tmp_path / "masks", {"S": mask}))
    matte = separate(sprites.pictures(*sprites.selection()), "auto")
    assert np.array_equal(matte["S"].body, (matte["S"].picture.rgba[..., 3] > 0) & (mask > 0))
    assert matte["W"].kind == "opaque"
