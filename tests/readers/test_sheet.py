import numpy as np
import pytest
from PIL import Image

import recon
from tests.support import assert_same_pictures, pawn_views

ORDER = "W,NW,N,NE,E,SE,S,SW"


@pytest.mark.parametrize("in_rows", [True, False])
def test_cells_are_read_in_the_stated_order(tmp_path, in_rows):
    grid = [[np.roll(pawn_views()[name], frame, 1) for frame in range(3)] for name in ORDER.split(",")]
    grid = grid if in_rows else list(zip(*grid, strict=True))
    Image.fromarray(np.vstack([np.hstack(row) for row in grid])).save(tmp_path / "a.png")
    sprites = recon.load(tmp_path / "a.png", cell=64, directions=ORDER, frame=2)
    for name, picture in sprites.pictures(*sprites.selection()).items():
        assert np.array_equal(picture.rgba, np.roll(pawn_views()[name], 2, 1))


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"cell": 20, "directions": ORDER}, "does not divide"),
        ({"cell": 64, "directions": "S,W,N"}, "do not divide among 3 directions"),
        ({"cell": 64, "directions": ORDER, "clips": {"a": {"first": 0, "frames": 2}}}, "runs past"),
    ],
)
def test_a_wrong_layout_is_named(tmp_path, options, message):
    Image.fromarray(np.vstack(list(pawn_views().values()))).save(tmp_path / "a.png")
    with pytest.raises(recon.ReconError, match=message):
        recon.load(tmp_path / "a.png", **options)


def bare_sheet(path, frames, in_rows=True, border=0):
    grid = [
        [np.pad(np.roll(rgba, index % 2, 0), ((0, border), (0, border), (0, 0))) for index in range(frames)]
        for rgba in pawn_views().values()
    ]
    grid = grid if in_rows else list(zip(*grid, strict=True))
    Image.fromarray(np.pad(np.vstack([np.hstack(row) for row in grid]), ((border, 0), (border, 0), (0, 0)))).save(path)
    return recon.load(path, directions=list(pawn_views()))


@pytest.mark.parametrize("in_rows", [True, False])
@pytest.mark.parametrize("frames", [1, 3, 4, 8])
def test_a_bare_sheets_grid_and_axis_are_found(tmp_path, frames, in_rows):
    sprites = bare_sheet(tmp_path / "a.png", frames, in_rows)
    assert (sprites.frame_counts, sprites.findings["cell"].value) == ({"still": frames}, [64, 64])
    assert sprites.findings["directions_in"].value == ("rows" if in_rows else "columns")
    assert_same_pictures(sprites, pawn_views())


def test_a_sheet_with_margins_is_cut_at_its_gaps(tmp_path):
    sprites = bare_sheet(tmp_path / "a.png", 5, border=3)
    assert (len(sprites.directions), sprites.frame_counts) == (8, {"still": 5})


def test_a_strip_that_does_not_turn_is_one_view(tmp_path):
    Image.fromarray(np.hstack([pawn_views()["SW"]] * 8)).save(tmp_path / "a.png")
    assert (recon.load(tmp_path / "a.png").directions, recon.load(tmp_path / "a.png").frame_counts) == (
        ("?",),
        {"still": 8},
    )


def test_a_lone_sprite_in_two_pieces_is_not_a_sheet(tmp_path):
    rgba = np.zeros((64, 64, 4), np.uint8)
    rgba[8:14, 29:35] = rgba[34:60, 20:44] = 200
    Image.fromarray(rgba).save(tmp_path / "a.png")
    assert recon.load(tmp_path / "a.png").frame_counts == {"still": 1}
