"""A sheet's cells and the way that each faces are found rightly, or asked about."""

from collections import Counter

import numpy as np
import pytest
from PIL import Image

import recon
from fixtures.farm import cow
from fixtures.warrior import warrior
from recon.geometry.compass import COMPASS
from scripts.training.sheets import character, untidy_sheet
from tests.readers.test_sheet_layouts import assert_shows, rows, sheet, walker
from tests.support import pawn_views, pictures_of, shots, tight


def loaded(path, pixels, **options):
    Image.fromarray(pixels).save(path)
    return recon.load(path, **options)


@pytest.mark.parametrize("model", [warrior, cow])
@pytest.mark.parametrize("order", ["N W S E", "E N W S", "S N W E", "N NE E SE S SW W NW", "E NE N NW W SW S SE"])
def test_one_pose_shows_its_order(tmp_path, model, order):
    found = loaded(tmp_path / "a.png", np.vstack(list(pictures_of(shots(model(), directions=order.split())).values())))
    assert (found.findings["directions"].value, found.findings["directions"].margin >= 1) == (order.split(), True)


def test_untidy_sheets_of_generated_figures_are_never_read_wrongly(tmp_path):
    tally = Counter()
    for made in map(untidy_sheet, (*range(1, 21), 62)):
        try:
            sprites = loaded(tmp_path / "a.png", made.rgba)
            tally[(sprites.hints.order, *sprites.frame_counts.values()) == (made.order, made.frames)] += 1
        except recon.QuestionError:
            tally["asked"] += 1
    assert (tally[False], tally[True] >= 14) == (0, True)


@pytest.mark.parametrize("name", ["knight_e", "w96", "n6"])
def test_the_picture_beats_a_letter_in_its_name(tmp_path, name):
    assert_shows(loaded(tmp_path / f"{name}.png", sheet(rows())), [range(3)])


def test_a_lone_picture_keeps_its_letter_unless_it_clearly_faces_elsewhere(tmp_path):
    side = shots(cow(), directions=["W"])["W"].rgba
    assert [loaded(tmp_path / f"{name}.png", side).directions for name in ("w96", "cow_e", "E")] == [
        ("W",),
        ("?",),
        ("E",),
    ]


@pytest.mark.parametrize("stated", [None, COMPASS])
def test_a_ring_of_eight_over_two_other_rows(tmp_path, stated):
    grid = rows(frames=range(8)) + [[np.rot90(walker(0)["S"], 2)] * 8] * 2
    sprites = loaded(tmp_path / "a.png", sheet(grid), directions=stated)
    assert_shows(sprites, [range(8)])
    assert "left out 16 cell(s) in row(s) 8, 9" in sprites.warnings[0]


def test_a_short_row_is_spread_over_the_others(tmp_path):
    grid = rows("SWNE", range(5))
    (clip,) = loaded(tmp_path / "a.png", sheet([*grid[:3], grid[3][:4]])).clips
    assert (
        len(clip.frames),
        [clip.is_drawn(at) and not frame["E"].picture.is_empty for at, frame in enumerate(clip.frames)],
    ) == (5, [True] * 5)


def test_a_figure_with_no_front_to_speak_of_is_asked_about(tmp_path):
    with pytest.raises(recon.QuestionError, match="--directions"):
        loaded(tmp_path / "a.png", np.vstack(list(pawn_views().values())))


@pytest.mark.parametrize("cut", [slice(4, -2), slice(12, -14)])
def test_figures_that_touch_and_do_not_turn_are_not_stacked_into_one(tmp_path, cut):
    try:
        sprites = loaded(tmp_path / "a.png", np.vstack([tight(walker(0)["S"])[cut]] * 4))
    except recon.QuestionError as asked:
        (answer,) = (answer for answer in asked.answers if "touch" in answer.meaning)
        sprites = recon.load(tmp_path / "a.png", **answer.options)
    assert sprites.frame_counts == {"still": 4}


def test_a_lone_figure_is_not_cut_into_cells(tmp_path):
    found = [loaded(tmp_path / "a.png", character(seed).picture(45 * seed)).frame_counts for seed in range(60)]
    assert found == [{"still": 1}] * 60
