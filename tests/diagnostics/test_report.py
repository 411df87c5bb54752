"""The report, driven in a real browser."""

import json
import shlex
import urllib.request
import webbrowser
from pathlib import Path

import numpy as np
import pytest
import tomlkit

from diagnostics.report import page as report_page
from diagnostics.report.links import link_to
from tests.diagnostics.browsing import (
    NASTY,
    PHONE,
    button,
    drag,
    in_firefox,
    middle_of,
    on_one_screen,
    open_view,
    painted,
    picture,
    results,
    run,
    swipe,
    view,
    visit,
)
from tests.support import TOWN, pawn_views, save_views

pytestmark = pytest.mark.xdist_group("report")


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    root = tmp_path_factory.mktemp("report")
    tall = {name: np.pad(rgba, ((60, 0), (0, 0), (0, 0))) for name, rgba in pawn_views().items()}
    for clip, frame, lift in (("idle", 0, 0), ("walk", 0, 0), ("walk", 1, 2), ("leap", 0, 0), ("leap", 1, 60)):
        save_views(
            root / "pawn", {name: np.roll(rgba, -lift, 0) for name, rgba in tall.items()}, f"{clip}_{{}}_{frame}.png"
        )
    places = [
        {"family": NASTY, "at": [0, 0]},
        {"family": "pip", "at": [-70, 0]},
        {"family": "pip", "name": "twin", "at": [70, 0]},
        {"family": "hut", "at": [-70, -60]},
    ]
    pip, hut = {"input": str(TOWN / "pip.png"), "rig": True}, str(TOWN / "hut.png")
    scene = {
        "name": "<b>yard</b>",
        "families": {NASTY: {"input": "pawn", "animation": "flipbook"}, "pip": pip, "hut": hut},
        "place": places,
    }
    (root / "yard.toml").write_text(tomlkit.dumps(scene), encoding="utf-8")
    flags = ("-o", root / "out", "--triangles", 1500, "--quality", "draft", "--no-determinism", "-j", 1)
    assert run("report", root / "yard.toml", root / "<i>gone", *flags) == 1
    return root / "out"


@pytest.fixture
def page(browser, folder):
    with visit(browser, folder) as page:
        yield page


def open_character(page, name):
    page.locator(".card", has=page.get_by_text(name, exact=True)).click()
    page.wait_for_selector("#viewer[data-showing^=character]")


def here(page, selector):
    return page.locator(f".page:visible {selector}")


def walking(page):
    return json.loads(view(page).get_attribute("data-walking"))


def test_the_json_puts_the_worst_first_and_flags_a_single_view(folder):
    found = results(folder)
    verdicts = {item["name"]: item["verdict"] for item in found["characters"]}
    assert (list(verdicts)[-1], verdicts["pip"]) == (NASTY, "needs review")
    assert "back is inferred and needs review" in found["characters"][0]["notes"][0]
    assert (found["ok"], len(found["errors"]), len(found["scenes"][0]["figures"][0]["selection"])) == (False, 1, 10)
    assert all((folder / item["file"]).is_file() for item in found["characters"] + found["scenes"])


def test_names_stay_text(page):
    assert page.locator(".card strong").last.inner_text() == NASTY
    assert page.locator("h1:visible").inner_text() == "<b>yard</b>"
    assert "<i>gone" in page.locator(".notice.failed:visible").inner_text()
    assert page.locator("img[src=x]").count() == 0


def test_the_view_answers_to_drag_wheel_and_keys(page):
    open_character(page, "pip")
    assert painted(page)["count"] > 10_000
    seen, middle = [picture(page)], middle_of(view(page))
    drag(page, middle, np.add(middle, (130, 10)))
    seen.append(picture(page))
    view(page).dispatch_event("wheel", {"deltaY": -100})
    seen.append(picture(page))
    view(page).press("ArrowLeft")
    seen.append(picture(page))
    view(page).press("0")
    assert (len(set(seen)), picture(page)) == (4, seen[0])


def test_each_mode_has_its_own_picture_a_line_and_a_legend(page):
    open_character(page, "pip")
    seen = {}
    for choice in page.locator("[data-mode]:visible").all():
        choice.press("Enter")
        seen[picture(page)] = page.locator("#explanation").inner_text(), page.locator("#legend").inner_text()
    assert len(seen) == len({line for line, _ in seen.values()}) == 7
    assert all(line and legend for line, legend in seen.values())
    assert any("torso" in legend for _, legend in seen.values())


def test_a_reload_and_back_keep_the_place_the_mode_and_the_theme(page):
    def state():
        page.wait_for_selector("#viewer[data-showing^=character]:visible")
        colour = page.evaluate("getComputedStyle(document.body).backgroundColor")
        return here(page, "h1 bdi").inner_text(), page.locator("[data-mode][aria-pressed=true]").inner_text(), colour

    open_character(page, "pip")
    at_first = state()
    page.locator("[data-mode=wireframe]").click()
    button(page, "Light or dark").click()
    chosen = state()
    assert [one == other for one, other in zip(at_first, chosen, strict=True)] == [True, False, False]
    page.reload()
    assert state() == chosen
    page.get_by_role("link", name="Coverage").click()
    page.go_back()
    assert state() == chosen


def test_a_link_leads_to_the_same_character_after_the_order_changes(browser, pawn_folder, tmp_path):
    flags = ("-o", tmp_path / "out", "--no-determinism", "--quality", "draft")
    run("report", pawn_folder, *flags)
    with visit(browser, tmp_path / "out") as page:
        page.wait_for_selector("#viewer[data-showing=character-0]")
        run("report", pawn_folder, TOWN / "hut.png", *flags)
        page.reload()
        page.wait_for_selector("#viewer[data-showing=character-1]")
        assert here(page, "h1 bdi").inner_text() == "pawn"


@pytest.mark.parametrize("mode", ["observed", "source"])
def test_a_mode_shows_the_frame_that_the_player_and_the_header_name(page, mode):
    open_character(page, NASTY)
    page.locator(f"[data-mode={mode}]").click()
    at_rest = picture(page)
    button(page, "walk").click()
    here(page, ".player input").fill("1")
    assert here(page, ".player output").inner_text() == "Frame 1"
    assert here(page, ".frame-title").inner_text() == "frame 1 of walk"
    assert here(page, ".sprite").evaluate("sprite => sprite.style.backgroundPositionX") == "100%"
    assert picture(page) != at_rest


def test_a_frame_is_reached_by_steps_or_from_the_coverage_with_its_checks(page):
    page.get_by_role("link", name="Coverage").click()
    here(page, "a[data-of=leap][data-frame='1']").click()
    page.wait_for_selector(".frame-title:text-is('frame 1 of leap')")
    assert (here(page, ".frame-checks li").count(), here(page, ".unchecked").is_visible()) == (0, True)
    button(page, "Next frame").click()
    assert here(page, ".checked-frame").inner_text() == "frame 0 of leap"
    here(page, "a[data-of=idle]").click()
    page.wait_for_selector(".checked-frame:text-is('frame 0 of idle')")
    assert here(page, ".checks .passed").count() > 5


def test_a_character_opens_at_its_top_under_its_own_name(page):
    page.set_viewport_size({"width": 600, "height": 400})
    open_character(page, NASTY)
    assert (page.evaluate("scrollY"), page.title()) == (0, f"{NASTY} · Sprite Recon")
    page.get_by_role("link", name="Coverage").click()
    assert (page.evaluate("scrollY"), page.title()) == (0, "Coverage · Sprite Recon")


def test_a_paused_model_is_on_its_sprites_frame_and_a_key_moves_both_by_one(page):
    open_character(page, NASTY)
    button(page, "walk").click()
    button(page, "Pause").click()
    paused, frame = picture(page), int(here(page, ".player input").input_value())
    assert f"frame={frame}" in page.url
    here(page, ".player input").press("ArrowLeft" if frame else "ArrowRight")
    assert here(page, ".player output").inner_text() == f"Frame {1 - frame}"
    assert picture(page) != paused
    assert page.evaluate("document.activeElement.type") == "range"


def test_the_sprite_is_that_of_the_nearest_direction(page):
    open_character(page, NASTY)
    button(page, "walk").click()
    for _ in range(5):  # to 75 degrees
        view(page).press("ArrowLeft")
    assert here(page, ".source figcaption").inner_text() == "Sprite, W"
    assert float(here(page, ".sprite").evaluate("own => parseFloat(own.style.backgroundPositionY)")) == pytest.approx(
        200 / 7, abs=0.01
    )


def test_the_worst_frame_is_shown_from_its_direction_and_held_against_its_own_sprites(page, folder):
    worst = results(folder)["characters"][-1]["worst"]
    open_character(page, NASTY)
    assert "Of the 5 frames that were played" in here(page, "p:has(.worst)").inner_text()
    here(page, ".worst").click()
    page.wait_for_selector(f".compared-frame:text-is('frame {worst['frame']} of {worst['clip']}')")
    assert here(page, ".source figcaption").inner_text() == f"Sprite, {worst['direction']}"

    here(page, "a[data-of=leap][data-frame='1']").click()
    page.wait_for_selector(".compared-frame:text-is('frame 1 of leap')")
    read = "all => all.map(own => [...own.getContext('2d').getImageData(0, 0, own.width, own.height).data])"
    sprite, _, mesh, _ = np.reshape(here(page, ".chosen canvas").evaluate_all(read), (8, 4, -1, 4)).swapaxes(0, 1)
    both = (sprite[..., 3] > 0) & (mesh[..., 3] > 0)
    assert both.sum() > 0.95 * (mesh[..., 3] > 0).sum() > 1000
    assert np.abs(sprite - mesh)[both].mean() < 12


def test_its_command_opens_the_same_inputs_in_the_studio(browser, pawn_folder, monkeypatch):
    monkeypatch.chdir(pawn_folder.parent)
    pawn_folder.rename("-it's")
    with Path("-it's/recon.toml").open("a") as settings:
        settings.write('facing = "S"\n')  # It is ignored, with a warning.
    assert run("report", "./-it's", "-o", "./-out", "--no-determinism", "--elevation", 30) == 0
    with visit(browser, Path("-out").resolve()) as page:
        assert page.locator(".notice", has_text="Not checked").get_by_role("link").count() == 0
        page.get_by_role("link", name="Mend it").click()
        words = shlex.split(page.locator(".command pre:focus").inner_text())
    assert words == ["recon", "studio", "./-it's", "-o", "./-out", "--elevation", "30"]
    opened = []

    def look(address):
        with urllib.request.urlopen(address) as answer:
            opened.append(answer.read().decode())
        raise KeyboardInterrupt

    monkeypatch.setattr(webbrowser, "open", look)
    assert run(*words[1:]) == 0
    assert "<bdi>-it&#39;s</bdi>" in opened[0]


def test_pause_becomes_play(page):
    open_character(page, "pip")
    button(page, "walk").click()
    button(page, "Pause").click()
    still = picture(page)
    button(page, "Play").click()
    page.wait_for_function("still => document.querySelector('#viewer canvas').toDataURL() !== still", arg=still)
    assert button(page, "Pause").is_visible()


def test_a_figure_that_moves_far_stays_in_view_and_the_view_pans(page):
    open_character(page, NASTY)
    whole = painted(page)["count"]
    here(page, "a[data-of=leap][data-frame='1']").click()
    page.wait_for_selector(".frame-title:text-is('frame 1 of leap')")
    before = painted(page)
    assert before["count"] > 0.8 * whole
    view(page).press("Shift+ArrowLeft")
    by_key, middle = painted(page), middle_of(view(page))
    page.keyboard.down("Shift")
    drag(page, middle, np.add(middle, (60, 0)))
    assert before["left"] + 0.05 < by_key["left"] < painted(page)["left"] - 0.05


def test_a_click_selects_in_the_scene(page):
    box = open_view(page, "scene-0")
    page.mouse.click(box["x"] + 0.45 * box["width"], box["y"] + 0.5 * box["height"])
    assert page.locator(".selection strong").inner_text() == "hut"
    page.mouse.click(box["x"] + 8, box["y"] + 8)
    assert page.locator("[data-figure][aria-pressed=true]").count() == 0
    plain = painted(page)["count"]
    button(page, "twin").press("Enter")
    assert painted(page)["count"] > plain + 500  # a ring and an arrow
    page.get_by_role("link", name="Review the model").click()
    page.wait_for_selector("#viewer[data-showing^=character]")
    assert here(page, "h1 bdi").inner_text() == "pip"


def test_a_walk_is_driven_by_keys_after_any_click_and_stopped_by_colliders(page):
    page.set_viewport_size({"width": 500, "height": 500})
    open_view(page, "scene-0")
    button(page, "pip").click()
    button(page, "From above").click()
    button(page, "Light or dark").click()
    page.keyboard.down("ArrowRight")
    page.wait_for_function("() => JSON.parse(document.querySelector('[data-walking]').dataset.walking).at[0] > -0.8")
    page.wait_for_timeout(1000)
    assert (walking(page)["clip"], walking(page)["at"][0] < 70 / 40 - 0.3) == ("walk", True)  # The twin is at 70 px.
    page.keyboard.up("ArrowRight")
    page.keyboard.press("c")
    page.wait_for_selector("[data-walk=behind][aria-pressed=true]")
    page.keyboard.press("Escape")
    assert view(page).get_attribute("data-walking") is None


def test_the_hut_stops_a_walker_at_its_own_wall(page):
    open_view(page, "scene-0")
    apart = page.evaluate("""async () => {
      const [{ Footprint }, { stage }, { Vector3 }] = await Promise.all(
        ["colliders", "viewer", "three"].map((name) => import(`report/${name}.js`)));
      const hut = stage.figures[3], wall = new Footprint(hut, 1), box = hut.box();
      const corners = [box.min.x, box.max.x].flatMap((x) => [box.min.z, box.max.z].map((z) => new Vector3(x, 0, z)));
      return [...corners, box.getCenter(new Vector3())].map((point) => wall.clearance(point).apart);
    }""")
    assert min(apart[:4]) > 0.25 and apart[4] < -0.5  # The corners of its box are in the open.


def test_the_camera_behind_shows_the_figure_though_it_is_inside_the_hut(page):
    page.set_viewport_size({"width": 500, "height": 500})
    open_view(page, "scene-0")
    button(page, "pip").click()
    button(page, "From behind").click()
    page.wait_for_selector("[data-walking]")
    shown, box = painted(page), view(page).bounding_box()
    assert 0.01 < shown["count"] / (box["width"] * box["height"]) < 0.2  # The hut would fill the view.
    assert shown["left"] < 0.5 < shown["right"]


def test_it_fits_a_phone_and_turns_under_a_finger(browser, folder):
    with visit(browser, folder, **PHONE) as page:
        for name in ("overview", "coverage", "scene-0", "character-0", "character-2"):
            page.evaluate("name => { location.hash = name }", name)
            page.wait_for_selector(f"#{name}:visible")
            assert page.evaluate("document.documentElement.scrollWidth") == 390
        page.wait_for_selector("#viewer[data-showing=character-2]")
        button(page, "walk").tap()
        button(page, "Pause").tap()
        button(page, "Play").wait_for()
        view(page).evaluate("canvas => canvas.scrollIntoView()")
        assert on_one_screen(page, "#viewer canvas", ".sprite", ".player")
        before, middle = picture(page), middle_of(view(page))
        swipe(page, *np.add(middle, [(0, 0), (30, 0), (60, 0)]).tolist())
        page.wait_for_function("old => document.querySelector('#viewer canvas').toDataURL() !== old", arg=before)
        open_view(page, "scene-0")
        button(page, "From above").tap()
        assert on_one_screen(page, "#viewer canvas", ".pad")
        light = page.evaluate("getComputedStyle(document.body).backgroundColor")
        page.emulate_media(color_scheme="dark")
        assert page.evaluate("getComputedStyle(document.body).backgroundColor") != light


def test_it_works_in_firefox(folder):
    seen = in_firefox("report_in_firefox.mjs", (folder / "index.html").as_uri() + link_to(NASTY))
    assert seen == {"errors": [], "frame": "frame 1 of walk", "hasMoved": True}


def test_a_large_report_fetches_each_character_when_it_is_opened(browser, pawn_folder, tmp_path, monkeypatch):
    monkeypatch.setattr(report_page, "EMBEDDED_BYTES", 0)
    assert run("report", pawn_folder, "-o", tmp_path / "out", "--no-determinism", "--name", "a #1%") == 0
    assert "Against the sprites" not in (tmp_path / "out" / "index.html").read_text(encoding="utf-8")
    with visit(browser, tmp_path / "out") as page:
        page.wait_for_selector("#viewer[data-showing=character-0]")
        assert painted(page)["count"] > 10_000
        page.get_by_role("link", name="Overview").click()
        page.wait_for_function("() => document.querySelector('.card img').naturalWidth > 0")
