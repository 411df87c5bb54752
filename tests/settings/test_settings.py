import numpy as np
import pytest

import recon
from recon.settings.options import STATED, Settings
from recon.settings.writing import update_settings_file
from tests.support import pawn_views, save_views


def test_an_argument_beats_the_file_and_the_file_beats_the_default(pawn_folder):
    (pawn_folder / "recon.toml").write_text("version = 1\nelevation = 35\npixels-per-unit = 8\nreference_view = 'nw'")
    settings = recon.load(pawn_folder, elevation=40).settings
    assert (settings.elevation, settings.pixels_per_unit, settings.reference_view, settings.triangles) == (
        40,
        8,
        "NW",
        5000,
    )
    assert [settings.origin(name) for name in ("elevation", "pixels_per_unit", "triangles")] == [
        "stated",
        "settings file",
        "default",
    ]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("elevaton = 30", "did you mean 'elevation'"),
        ("elevation = 120", "a number from 0 to 80"),
        ("elevation = nan", "a number from 0 to 80"),
        ("pivot = [1]", "two numbers"),
        ("triangles = true", "a whole number"),
        ("type = 'cow'", "one of humanoid"),
        ("pivot = ", "not valid TOML"),
        ("frame =\u00a01", r"mend the line 'frame =\\xa01'"),
        ("version = 99", "upgrade"),
    ],
)
def test_a_bad_settings_file_is_named(pawn_folder, text, message):
    (pawn_folder / "recon.toml").write_text(text, encoding="utf-8")
    with pytest.raises(recon.ReconError, match=rf"recon\.toml.*{message}"):
        recon.load(pawn_folder)


def test_any_value_is_parsed_or_refused_clearly():
    rng = np.random.default_rng(0)
    atoms = ["", " ", "1", "-1", "1e400", "a,b", "1,2", "S", "\0", "٣", 0, 1.5, 10**400, True, [], [[1]], {}, {"a": 1}]
    outcomes = set()
    for name in (name for name in vars(Settings()) if name != "origins"):
        for value in [*atoms, *([atoms[i] for i in rng.integers(len(atoms), size=2)] for _ in range(20))]:
            try:
                outcomes.add(type(Settings().updated({name: value}, STATED, "test")))
            except recon.ReconError as error:
                outcomes.add(str(error)[:5])
    assert outcomes == {Settings, "test:"}


def test_writing_keeps_what_the_user_wrote(tmp_path):
    path = tmp_path / "a.toml"
    path.write_text("# mine\nPivot = [1, 2]  # feet\n\n[joints]\nhead = [3, 4]\n")
    update_settings_file(path, {"type": "robed", "pivot": [1, 2], "joints": {"neck": [5, 6]}})
    text = path.read_text()
    assert "# mine\nPivot = [1, 2]  # feet" in text
    assert text.index('type = "robed"') < text.index("[joints]\nhead = [3, 4]\nneck = [5, 6]")


def test_a_section_for_a_lone_character_is_refused_and_not_passed_over(pawn_folder):
    (pawn_folder / "recon.toml").write_text("[sprites.pawn]\npivot = [30, 50]\n")
    with pytest.raises(recon.ReconError, match=r"\[sprites.pawn\] is for one of several characters"):
        recon.load(pawn_folder)


def test_a_layered_characters_own_section_is_not_passed_over_and_another_outfits_is(tmp_path):
    save_views(tmp_path, {"body": np.vstack(list(pawn_views().values()))})
    text = f'cell = [64, 64]\ndirections = {list(pawn_views())}\n[sheets]\nbody = "body.png"\n'
    text += "[sprites.{}]\nelevation = 41\n"
    (file := tmp_path / "hero.toml").write_text(text.format("knight"))
    assert [recon.load(file, **own).settings.elevation for own in ({}, {"layers": "body", "name": "knight"})] == [
        30,
        41,
    ]
    file.write_text(text.format("Hero"))
    for options in ({}, {"layers": "body"}):
        with pytest.raises(recon.ReconError, match=r"\[sprites.Hero\] is for one of several characters"):
            recon.load(file, **options)
