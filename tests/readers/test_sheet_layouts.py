import tomllib
from functools import cache

import numpy as np
import pytest
from PIL import Image, ImageDraw

import recon
from fixtures.mannequin import Arm, Leg, Look, Pose, mannequin
from fixtures.modelling import grounded
from recon.geometry.compass import COMPASS
from recon.readers.choosing import SeveralSpritesError
from recon.readers.sheets import choosing, scoring
from tests.support import shots, tight, without_shadow

CELL = (64, 84)
LOOKS = [
    Look("blue", "umber", "umber", bib="red"),
    Look("green", "gold", "linen", shoes="red", skin="stone", sleeves="white"),
]


@cache
def walker(frame, look=0):
    swing = 24 * np.sin(frame * np.pi / 4)
    pose = Pose(Arm(-swing, 14, 20), Arm(swing, 14, 20), Leg(swing, 12, 5), Leg(-swing, 12, 5))
    taken = shots(grounded(mannequin(LOOKS[look], pose).root.parts), 30, (32, 72), CELL)
    return {name: without_shadow(shot) for name, shot in taken.items()}


def rows(order=COMPASS, frames=range(3), look=0):
    return [[walker(frame, look)[name] for frame in frames] for name in order]


def sheet(grid, margin=0, spacing=0):
    height, width = grid[0][0].shape[:2]
    size = [
        2 * margin + count * (side + spacing) - spacing
        for count, side in ((len(grid), height), (max(map(len, grid)), width))
    ]
    page = np.zeros((*size, 4), np.uint8)
    for row, cells in enumerate(grid):
        for column, cell in enumerate(cells):
            page[margin + row * (height + spacing) :, margin + column * (width + spacing) :][:height, :width] = cell
    return page


@pytest.fixture
def load(tmp_path):
    def saved(pixels, **options):
        Image.fromarray(pixels).save(tmp_path / "a.png")
        return recon.load(tmp_path / "a.png", **options)

    return saved


def assert_shows(sprites, clips, look=0, directions=COMPASS):
    """`clips` gives each clip's true frames. Every cel must lie in its cell as it did in the walker's."""
    assert (list(sprites.frame_counts.values()), set(sprites.directions)) == (list(map(len, clips)), set(directions))
    shifts = set()
    for clip, frames in zip(sprites.clips, clips, strict=True):
        for cels, frame in zip(clip.frames, frames, strict=True):
            for name, cel in cels.items():
                if not cel.picture.mirrored:
                    assert np.array_equal(
                        tight(cel.picture.rgba * (cel.picture.rgba[..., 3:] > 0)), tight(walker(frame, look)[name])
                    )
                    firsts = [np.argwhere(rgba[..., 3])[0] for rgba in (cel.picture.rgba, walker(frame, look)[name])]
                    shifts.add(tuple(firsts[0] - firsts[1]))
    assert len(shifts) == 1


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("stated", [None, CELL])
def test_any_margin_and_spacing(load, seed, stated):
    margin, spacing = np.random.default_rng(seed).integers(1, 14, 2)
    assert_shows(load(sheet(rows(frames=(0, 4, 8, 0)), margin, spacing), cell=stated), [(0, 4, 8, 0)])


@pytest.mark.parametrize("backing", [(0, 0, 0, 0), (0, 128, 128, 255)])
def test_grid_lines_and_a_colour_behind_the_cells(load, backing):
    grid = [[np.where(cell[..., 3:] > 0, cell, np.uint8(backing)) for cell in row] for row in rows()]
    pixels = sheet(grid, 1, 1)
    pixels[:: CELL[1] + 1] = pixels[:, :: CELL[0] + 1] = (255, 0, 255, 255)
    assert_shows(load(pixels), [range(3)])


@pytest.mark.parametrize("is_above", [True, False])
def test_a_title_or_credits(load, is_above):
    band = Image.new("RGBA", (3 * CELL[0], 27))
    ImageDraw.Draw(band).text((3, 1), "The walker\nFree to use", (250, 250, 30))
    sprites = load(np.vstack([np.asarray(band), sheet(rows())][:: 1 if is_above else -1]))
    assert_shows(sprites, [range(3)])
    assert sprites.findings["removed"].value == ["lettering"]


def test_figures_that_touch(load):
    shown = np.any([cell[..., 3] > 0 for row in rows() for cell in row], axis=0)
    assert_shows(
        load(sheet([[cell[np.ix_(shown.any(axis=1), shown.any(axis=0))] for cell in row] for row in rows()])),
        [range(3)],
    )


@pytest.mark.parametrize("order", [COMPASS, ("S", "W", "E", "N")])
@pytest.mark.parametrize("in_rows", [True, False])
def test_clips_as_blocks(load, order, in_rows):
    clips = [(0, 1), (1, 2, 3, 4), (5, 6, 7)]
    grid = [row + [0 * row[0]] * (4 - len(row)) for frames in clips for row in rows(order, frames)]
    assert_shows(load(sheet(grid if in_rows else list(zip(*grid, strict=True)))), clips, directions=order)


@pytest.mark.parametrize("order", ["SWNE", "SWEN", "NWSE", "NESW", "SNEW"])
def test_the_front_and_the_sides_are_found_from_the_figure(load, order):
    assert_shows(load(sheet(rows(order, range(4)))), [range(4)], directions=order)


@pytest.mark.parametrize("start", [1, 3, 5, 7])
def test_a_ring_that_starts_on_a_diagonal(load, start):
    assert_shows(load(sheet(rows(COMPASS[start:] + COMPASS[:start], range(8)))), [range(8)])


def test_five_directions_with_the_rest_mirrored(load):
    grid = list(zip(*rows(("N", "NE", "E", "SE", "S"), range(4)), strict=True))
    assert_shows(load(sheet(grid)), [range(4)])


def test_frames_that_wrap(load):
    cells = [cell for row in rows("SWNE", range(8)) for cell in row]
    assert_shows(load(sheet([cells[start : start + 7] for start in range(0, 32, 7)])), [range(8)], directions="SWNE")


def test_two_characters_side_by_side(load, tmp_path, cli):
    pixels = sheet([one + other for one, other in zip(rows(), rows(look=1), strict=True)])
    with pytest.raises(SeveralSpritesError, match=r"2 sprites \(a-1, a-2\)"):
        load(pixels)
    assert_shows(load(pixels, sprite="a-2"), [range(3)], look=1)
    assert cli("build", tmp_path / "a.png", "-o", tmp_path / "out", "--frame", 0, "--quality", "draft").status == 0
    assert sorted(path.name for path in (tmp_path / "out").glob("*.glb")) == ["a-1.glb", "a-2.glb"]


def test_the_liberated_pixel_cups_blocks(load):
    small = {
        frame: {name: np.pad(rgba[::2, ::2], ((11, 11), (16, 16), (0, 0))) for name, rgba in walker(frame).items()}
        for frame in range(3)
    }
    grid = [[small[frame % 3][name] for frame in range(count)] for count in (7, 8, 9, 6, 13) for name in "NWSE"]
    sprites = load(sheet([*grid, [small[0]["S"]] * 6]))
    assert sprites.frame_counts == {"stand": 1, "walk": 8, "spellcast": 7, "thrust": 8, "slash": 6, "shoot": 13}
    assert np.array_equal(sprites.clips[0].frames[0]["S"].picture.rgba, small[0]["S"])
    assert "left out 6 cell(s) in row(s) 20" in sprites.warnings[0]


def test_close_readings_are_asked_about_and_either_answer_works(load, monkeypatch):
    monkeypatch.setattr(choosing, "CLOSE", 1.0)
    monkeypatch.setattr(choosing, "_IN_REACH", 1.0)
    monkeypatch.setattr(scoring, "_LIKELY", -1.0)
    with pytest.raises(recon.QuestionError, match="such as 8 directions in rows") as asked:
        load(sheet(rows()))
    answers = [answer.options for answer in asked.value.answers]
    found = [load(sheet(rows()), **options) for options in answers]
    assert [sprites.directions for sprites in found] == [
        tuple(sorted(own["directions"], key=COMPASS.index)) for own in answers
    ]
    assert_shows(found[0], [range(3)])


def test_what_was_found_is_written_drawn_and_read_back(load, tmp_path, cli):
    clips = [(0, 1), (2, 3, 4)]
    load(sheet([row for frames in clips for row in rows(COMPASS, frames)], 5, 3))
    flags = "--write-settings", "--draw-sheet", tmp_path / "cells.png", "--quality", "draft"
    assert cli("inspect", tmp_path / "a.png", *flags).status == 0
    assert tomllib.loads((tmp_path / "a.toml").read_text())["clips"]["clip2"] == {"first": 0, "frames": 3, "line": 8}
    again = recon.load(tmp_path / "a.png")
    assert_shows(again, clips)
    assert not {"cell", "directions", "clips"} & set(again.findings)
    with Image.open(tmp_path / "cells.png") as drawn, Image.open(tmp_path / "a.png") as given:
        assert drawn.width == 2 * given.width


def test_the_advice_on_a_sheet_with_no_turn_can_be_followed(load):
    pixels = sheet([[walker(frame)[name] for frame, name in enumerate(COMPASS[:7])]])
    with pytest.raises(recon.QuestionError, match=r"1 row\(s\) and 7 column.*--directions.*--facing") as asked:
        load(pixels)
    assert load(pixels, **asked.value.answers[-1].options).frame_counts == {"still": 7}
