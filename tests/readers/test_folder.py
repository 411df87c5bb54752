import numpy as np
import pytest

import recon
from recon.geometry.compass import COMPASS
from tests.support import pawn_views, save_views


def test_clips_directions_and_frames_come_from_the_names(tmp_path):
    for clip, numbers in (("walk", (1, 2, 10)), ("idle", (0,))):
        for number in numbers:
            views = {name.lower(): np.roll(rgba, number, 1) for name, rgba in pawn_views().items()}
            save_views(tmp_path, views, f"knight_{clip}_{{}}_{number}.png")
    sprites = recon.load(tmp_path, clip="walk", frame=2)
    assert (sprites.directions, sprites.frame_counts) == (COMPASS, {"idle": 1, "walk": 3})
    assert np.array_equal(sprites.pictures(*sprites.selection())["NW"].rgba, np.roll(pawn_views()["NW"], 10, 1))


def test_a_missing_direction_is_named(pawn_folder):
    (pawn_folder / "NE.png").unlink()
    with pytest.raises(recon.ReconError, match=r"pawn: found 7 of 8 directions \(NE is missing\)"):
        recon.load(pawn_folder)


def test_a_direction_missing_from_one_frame_is_named(tmp_path):
    save_views(tmp_path, pawn_views(), "{}_0.png")
    save_views(tmp_path, {name: pawn_views()[name] for name in COMPASS[:-1]}, "{}_1.png")
    with pytest.raises(recon.ReconError, match=r"frame 1 .* lacks SE"):
        recon.reconstruct(recon.load(tmp_path), frame=1)


def test_a_damaged_picture_is_named(pawn_folder):
    (pawn_folder / "W.png").write_bytes((pawn_folder / "W.png").read_bytes()[:90])
    with pytest.raises(recon.ReconError, match=r"W\.png: is damaged"):
        recon.load(pawn_folder)


@pytest.mark.parametrize(
    ("options", "message"), [({"clip": "stil"}, "did you mean 'still'"), ({"frame": 1}, "no frame 1")]
)
def test_a_wrong_choice_is_named(pawn_folder, options, message):
    with pytest.raises(recon.ReconError, match=message):
        recon.reconstruct(recon.load(pawn_folder), **options)


@pytest.mark.parametrize("bad", [np.zeros((4, 4, 3), np.uint8), np.zeros((4, 4, 4)), "S.png"])
def test_arrays_must_be_rgba_bytes(bad):
    with pytest.raises(recon.ReconError, match="uint8 RGBA"):
        recon.SpriteSet.from_arrays({"S": bad})
