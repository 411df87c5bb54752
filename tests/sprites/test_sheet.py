import numpy as np
import pytest
from PIL import Image

import recon
from tests.support import pawn_views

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
        ({"cell": 60, "directions": ORDER}, "does not divide"),
        ({"cell": 64, "directions": "S,W,N"}, "3 directions were named"),
        ({"cell": 64, "directions": ORDER, "clips": {"a": {"first": 0, "frames": 2}}}, "runs past"),
    ],
)
def test_a_wrong_layout_is_named(tmp_path, options, message):
    Image.fromarray(np.vstack(list(pawn_views().values()))).save(tmp_path / "a.png")
    with pytest.raises(recon.ReconError, match=message):
        recon.load(tmp_path / "a.png", **options)
