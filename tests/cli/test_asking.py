"""A guess that is not sure becomes a question, and each answer to it works."""

import io
import re
import shlex
import tomllib

import numpy as np
import pytest
from PIL import Image

import recon
from fixtures.farm import cow
from recon.cli import asking
from recon.readers import ordering
from tests.support import extras, pictures_of, shots

ORDER = ["N", "E", "S", "W"]
QUICK = ("--quality", "draft", "-j", 1)


@pytest.fixture
def sheet(tmp_path, monkeypatch):
    """No order of its rows is sure."""
    monkeypatch.setattr(ordering, "SURE", 1000.0)
    Image.fromarray(np.vstack(list(pictures_of(shots(cow(), directions=ORDER)).values()))).save(tmp_path / "a cow.png")
    return tmp_path / "a cow.png"


def typing(monkeypatch, text):
    monkeypatch.setattr(asking, "can_ask", lambda: True)
    monkeypatch.setattr("sys.stdin", io.StringIO(text))
    monkeypatch.setenv("FORCE_COLOR", "1")


def test_with_no_terminal_nothing_is_written_and_the_first_flags_give_the_right_model(cli, sheet, tmp_path):
    (tmp_path / "a cow.plist").write_text("<plist/>")
    asked = cli("build", sheet, "-o", tmp_path / "out", *QUICK)
    assert (asked.status, list(tmp_path.rglob("*.glb")), "a cow.plist beside it" in asked.err) == (2, [], True)
    first, *others = re.findall(r"(?m)^  (--.*?)    \(", asked.err)
    assert (first, len(others) > 0) == (f"--directions-in rows --directions {','.join(ORDER)}", True)
    assert cli("build", sheet, "-o", tmp_path / "out", *QUICK, *shlex.split(first)).status == 0
    collider = extras((tmp_path / "out/a cow.glb").read_bytes())["collider"]
    assert collider["size"][2] > 1.5 * collider["size"][0]


def test_in_python_each_answer_has_its_options(sheet):
    with pytest.raises(recon.QuestionError) as asked:
        recon.load(sheet)
    for answer in asked.value.answers:
        cells = recon.load(sheet, **answer.options).sheet.cells
        assert [cell.direction for cell in cells] == answer.options["directions"]


def test_a_batch_builds_the_rest_and_lists_its_questions_last(cli, sheet, pawn_folder, tmp_path):
    outcome = cli("build", sheet, pawn_folder, "-o", tmp_path / "out", *QUICK)
    assert (outcome.status, [path.name for path in (tmp_path / "out").glob("*.glb")]) == (2, ["pawn.glb"])
    assert re.search(r"1 done, 0 failed, 1 with a question:\nquestion: .*a cow\.png", outcome.err)


@pytest.mark.parametrize("saves", [True, False])
def test_a_terminal_is_asked_with_pictures_and_may_save_the_answer(cli, sheet, tmp_path, monkeypatch, saves):
    typing(monkeypatch, f"1\n{'ny'[saves]}\n")
    outcome = cli("build", sheet, "-o", tmp_path / "out", *QUICK)
    assert (outcome.status, (tmp_path / "out/a cow.glb").exists(), "▀" in outcome.err) == (0, True, True)
    assert sheet.with_suffix(".toml").exists() == saves
    assert not saves or tomllib.loads(sheet.with_suffix(".toml").read_text())["directions"] == ORDER


@pytest.mark.parametrize("text", ["s\n", ""])
def test_a_question_that_is_skipped_stays_one(cli, sheet, tmp_path, monkeypatch, text):
    typing(monkeypatch, text)
    assert (cli("build", sheet, "-o", tmp_path / "out", *QUICK).status, list(tmp_path.rglob("*.glb"))) == (2, [])


def test_a_question_that_comes_up_while_building_is_asked_too_and_its_scene_is_built(cli, tmp_path, monkeypatch):
    monkeypatch.setattr("recon.start.bodies.choice.SURE_FACING", 1000.0)
    Image.fromarray(shots(cow(), directions=["SW"])["SW"].rgba).save(tmp_path / "cow.png")
    (tmp_path / "farm.toml").write_text('families = { cow = "cow.png" }\nplace = [{ family = "cow", at = [0, 0] }]\n')
    typing(monkeypatch, "1\nn\n")
    assert cli("build", tmp_path / "farm.toml", "-o", tmp_path / "out", "--type", "quadruped", *QUICK).status == 0
    assert list(extras((tmp_path / "out/farm.glb").read_bytes())["views"]) == ["SW"]
