"""The report, driven in a real browser."""

import json

import numpy as np
import pytest
import tomlkit

from diagnostics.report import page as report_page
from recon.cli import main
from tests.support import TOWN, pawn_views, save_views

NASTY = "</script><img src=x onerror=alert(1)> \"'&{{7*7}} 騎士 فارس"
PAINTED = """() => {
  const canvas = document.querySelector("canvas");
  const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext("2d");
  copy.drawImage(canvas, 0, 0);
  const { data } = copy.getImageData(0, 0, canvas.width, canvas.height);
  return data.filter((value, at) => at % 4 == 3 && value == 255).length;
}"""
pytestmark = pytest.mark.xdist_group("report")


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    root = tmp_path_factory.mktemp("report")
    for frame in (0, 1):
        views = {name: np.roll(rgba, -2 * frame, 0) for name, rgba in pawn_views().items()}
        save_views(root / "pawn", views, f"walk_{{}}_{frame}.png")
    places = [
        {"family": NASTY, "at": [0, 0]},
        {"family": "pip", "at": [-70, 0]},
        {"family": "pip", "name": "twin", "at": [70, 0]},
    ]
    scene = {
        "name": "<b>yard</b>",
        "families": {NASTY: "pawn", "pip": {"input": str(TOWN / "pip.png"), "rig": True}},
        "place": places,
    }
    (root / "yard.toml").write_text(tomlkit.dumps(scene), encoding="utf-8")
    with pytest.raises(SystemExit) as ended:
        main(
            [
                "report",
                str(root / "yard.toml"),
                str(root / "<i>gone"),
                "-o",
                str(root / "out"),
                "--triangles",
                "1500",
                "-j",
                "1",
            ]
        )
    assert ended.value.code == 1
    return root / "out"


@pytest.fixture
def page(browser, folder):
    page, trouble, address = (
        browser.new_page(viewport={"width": 1100, "height": 800}),
        [],
        (folder / "index.html").as_uri(),
    )
    page.on("console", lambda message: message.type == "error" and trouble.append(message.text))
    page.on("pageerror", lambda error: trouble.append(error))
    page.on("dialog", lambda dialog: trouble.append(dialog.message))
    page.on("request", lambda request: request.url.startswith((address, "data:")) or trouble.append(request.url))
    page.goto(address)
    yield page
    page.close()
    assert trouble == []


def open_view(page, name):
    page.evaluate("name => { location.hash = name }", name)
    page.wait_for_selector(f"#viewer[data-showing={name}]")
    return page.locator("canvas").bounding_box()


def picture(page):
    return page.evaluate("document.querySelector('canvas').toDataURL()")


def test_the_json_puts_the_worst_first_and_flags_a_single_view(folder):
    found = json.loads((folder / "report.json").read_text())
    assert [(item["name"], item["verdict"]) for item in found["characters"]] == [
        ("pip", "needs review"),
        (NASTY, "passed"),
    ]
    assert "back is inferred and needs review" in found["characters"][0]["notes"][0]
    assert (found["ok"], len(found["errors"]), len(found["scenes"][0]["figures"][0]["selection"])) == (False, 1, 10)
    assert all((folder / item["file"]).is_file() for item in found["characters"] + found["scenes"])


def test_names_stay_text(page):
    assert page.locator(".card strong").all_inner_texts() == ["pip", NASTY]
    assert page.locator("h1:visible").inner_text() == "<b>yard</b>"
    assert "<i>gone" in page.locator(".notice.failed").inner_text()
    assert page.locator("img[src=x]").count() == 0


def test_the_view_draws_and_answers_to_drag_wheel_keys_and_modes(page):
    box = open_view(page, "character-0")
    assert page.evaluate(PAINTED) > 10_000
    seen = [picture(page)]
    page.mouse.move(box["x"] + 200, box["y"] + 200)
    page.mouse.down()
    page.mouse.move(box["x"] + 330, box["y"] + 210, steps=3)
    page.mouse.up()
    seen.append(picture(page))
    page.locator("canvas").dispatch_event("wheel", {"deltaY": -100})
    seen.append(picture(page))
    page.locator("canvas").press("ArrowLeft")
    seen.append(picture(page))
    page.locator("canvas").press("0")
    assert picture(page) == seen[0]
    for mode in ("shape", "wireframe", "source", "observed", "primitives"):
        page.locator(f"[data-mode={mode}]").press("Enter")
        seen.append(picture(page))
    assert len(set(seen)) == 9
    assert "torso" in page.locator("#legend").inner_text()


def test_a_click_selects_in_the_scene(page):
    box = open_view(page, "scene-0")
    page.mouse.click(box["x"] + box["width"] / 2, box["y"] + 0.58 * box["height"])
    assert page.locator(".selection strong").inner_text() == NASTY
    page.mouse.click(box["x"] + 8, box["y"] + 8)
    assert page.locator("[data-figure][aria-pressed=true]").count() == 0
    page.get_by_role("button", name="twin").press("Enter")
    page.get_by_role("link", name="Review the model").click()
    page.wait_for_selector("#viewer[data-showing=character-0]")


def test_it_fits_a_phone_in_both_themes(page):
    page.set_viewport_size({"width": 360, "height": 700})
    for name in ("overview", "coverage", "scene-0", "character-0", "character-1"):
        page.evaluate("name => { location.hash = name }", name)
        page.wait_for_selector(f"#{name}:visible")
        assert page.evaluate("document.documentElement.scrollWidth") == 360
    assert page.locator("#character-1 td .cell").evaluate_all("cells => cells.map(cell => cell.title)") == [
        "Frame 0: passed",
        "Frame 1: not checked",
    ]
    light = page.evaluate("getComputedStyle(document.body).backgroundColor")
    page.emulate_media(color_scheme="dark")
    assert page.evaluate("getComputedStyle(document.body).backgroundColor") != light


@pytest.mark.parametrize(("name", "position"), [("character-0", "0%"), ("character-1", "100%")])
def test_a_clip_plays_beside_its_sprite(page, name, position):
    open_view(page, name)
    page.locator(f"#{name} [data-clip=walk]").click()
    seen = set()
    for time in ("0", "600"):
        page.locator(f"#{name} input").fill(time)
        seen.add(picture(page))
    assert len(seen) == 2
    assert page.locator(f"#{name} .sprite").evaluate("sprite => sprite.style.backgroundPositionX") == position


def test_a_walk_is_driven_by_keys_and_stopped_by_colliders(page):
    def state():
        return json.loads(page.locator("canvas").get_attribute("data-walking"))

    page.set_viewport_size({"width": 500, "height": 500})
    open_view(page, "scene-0")
    page.get_by_role("button", name="From above").click()
    page.keyboard.down("ArrowRight")
    page.wait_for_function("() => JSON.parse(document.querySelector('canvas').dataset.walking ?? 0).at?.[0] > 1.1")
    page.wait_for_timeout(1200)
    assert (state()["clip"], state()["at"][0] < 70 / 40 - 0.3) == ("walk", True)  # The twin stands at 70 px.
    page.keyboard.up("ArrowRight")
    above = picture(page)
    page.keyboard.press("c")
    page.wait_for_function("() => !document.querySelector('canvas').dataset.walking.includes('walk')")
    assert page.locator("[data-walk=behind]").get_attribute("aria-pressed") == "true"
    assert picture(page) != above
    page.keyboard.press("Escape")
    assert page.locator("canvas").get_attribute("data-walking") is None


def test_a_large_report_fetches_each_character_when_it_is_opened(cli, browser, pawn_folder, tmp_path, monkeypatch):
    monkeypatch.setattr(report_page, "EMBEDDED_BYTES", 0)
    assert cli("report", pawn_folder, "-o", tmp_path / "out", "--no-determinism", "--name", "a #1%").status == 0
    assert (tmp_path / "out" / "index.html").stat().st_size < 60_000
    page = browser.new_page()
    page.goto((tmp_path / "out" / "index.html").as_uri())
    page.wait_for_selector("#viewer[data-showing=character-0]")
    assert page.evaluate(PAINTED) > 10_000
    page.get_by_role("link", name="Overview").click()
    page.wait_for_function("() => document.querySelector('.card img').naturalWidth > 0")
    page.close()
