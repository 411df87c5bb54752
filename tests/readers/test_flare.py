import numpy as np
import pytest
from PIL import Image

import recon
from recon.geometry.masks import bounds
from tests.support import SMALL_PIVOT, pawn_views

FLARE_ORDER = ("W", "NW", "N", "NE", "E", "SE", "S", "SW")
HEAD = "image=images/pawn.png\n\n[stance]\nframes=1\nduration=800ms\ntype=looped\n"
GRID = "render_size=64,64\nrender_offset=32,50\n" + HEAD


@pytest.fixture
def animation(tmp_path):
    for folder in ("images", "animations"):
        (tmp_path / folder).mkdir()
    Image.fromarray(np.vstack([pawn_views()[name] for name in FLARE_ORDER])).save(tmp_path / "images" / "pawn.png")
    return tmp_path / "animations" / "pawn.txt"


def packed():
    text = HEAD
    for row, name in enumerate(FLARE_ORDER):
        left, top, right, bottom = bounds(pawn_views()[name][..., 3] > 0)
        text += f"frame=0,{row},{left},{64 * row + top},{right - left},{bottom - top},{32 - left},{50 - top}\n"
    return text


@pytest.mark.parametrize("text", [lambda: GRID, packed], ids=["grid", "packed"])
def test_frames_keep_their_place_round_the_anchor(animation, text):
    animation.write_text(text())
    sprites = recon.load(animation)
    left, top = (int(value) for value in np.subtract(sprites.settings.pivot, SMALL_PIVOT))
    for name, picture in sprites.pictures(*sprites.selection()).items():
        found, expected = picture.window(left, top, 64, 64).rgba, pawn_views()[name]
        assert np.array_equal(found[..., 3], expected[..., 3])
        assert np.array_equal(found[found[..., 3] > 0], expected[found[..., 3] > 0])
    assert (sprites.clips[0].seconds, sprites.clips[0].loop, sprites.settings.origin("pivot")) == (
        0.8,
        "loop",
        "metadata",
    )


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (GRID.replace("pawn.png", "gone.png"), "gone.png"),
        (GRID.replace("frames=1", "frames=2"), "is not inside"),
        (GRID.replace("800ms", "soon"), "not a duration"),
        (HEAD + "frame=0,9,0,0,1,1,0,0", "out of range"),
        ("INCLUDE animations/pawn.txt\n" + GRID, "itself"),
        ("hello", r"pawn\.txt"),
    ],
)
def test_a_bad_file_is_named(animation, text, message):
    animation.write_text(text)
    with pytest.raises(recon.ReconError, match=message):
        recon.load(animation)


def test_damaged_text_never_gives_a_traceback(animation):
    rng, refused = np.random.default_rng(0), 0
    for _ in range(150):
        letters = list(packed())
        for place in rng.integers(len(letters), size=3):
            letters[place] = rng.choice(["", "-", "9999999999", ",", "\n", "=", "[", "é", "0"])
        animation.write_text("".join(letters), encoding="utf-8")
        try:
            recon.load(animation)
        except recon.ReconError:
            refused += 1
    assert 0 < refused < 150


def test_one_picture_under_all_eight_directions_is_one_view(animation):
    animation.write_text(HEAD + "".join(f"frame=0,{direction},0,0,64,64,32,50\n" for direction in range(8)))
    assert len(recon.load(animation).directions) == 1
