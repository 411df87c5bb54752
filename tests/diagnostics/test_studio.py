"""Each kind of correction, made in a browser on a wrong input, saved and exported."""

import re
import shlex
import shutil
import tomllib

import numpy as np
import pytest
from PIL import Image

import recon
from diagnostics.report.links import link_to
from recon.geometry.compass import COMPASS
from recon.pipeline.still import Stills
from tests.diagnostics.browsing import (
    NASTY,
    PHONE,
    button,
    drag,
    in_firefox,
    in_sprite,
    on_board,
    on_one_screen,
    picture,
    run,
    studio,
    swipe,
    tab_to,
    visit,
)
from tests.support import SMALL, SMALL_PIVOT, TOWN, pawn, pawn_views, save_gate, save_views, shots, without_shadow

pytestmark = pytest.mark.xdist_group("studio")
WRONG_CAMERA = """# Drawn for the chess set.
version = 1
Pivot = [38, 46]  # by eye
elevation = 12
carving = "strict"

# Keep it small.
triangles = 800
quality = "draft"
"""
QUICK = 'quality = "draft"\ntriangles = 600\n'
LONE = 'pivot = [64, 102]\nelevation = 30\nquality = "draft"\n'
HAND = "left_hand"


def save_sheet(path, text, lifts=(0,)):
    rows = np.vstack([pawn_views()[name] for name in COMPASS])
    Image.fromarray(np.hstack([np.roll(rows, -lift, 0) for lift in lifts])).save(path)
    path.with_suffix(".toml").write_text(f"cell = [64, 64]\nelevation = 30\n{QUICK}{text}")


def purple_shadow():
    shot = shots(pawn(), 30, SMALL_PIVOT, SMALL, ["S"])["S"]
    rgba, cast = without_shadow(shot), np.zeros_like(shot.body)
    cast[48:53, 38:56] = True
    rgba[cast & ~shot.body] = (90, 60, 120, 255)  # No rule takes purple for a shadow.
    return rgba, cast & ~shot.body


@pytest.fixture(scope="module")
def tree(tmp_path_factory):
    tree = tmp_path_factory.mktemp("studio") / "sprites"
    for name in ("askew", "keys"):  # One view was pasted three pixels to the right.
        save_views(tree / name, pawn_views() | {"W": np.roll(pawn_views()["W"], 3, axis=1)})
        (tree / name / "recon.toml").write_text(WRONG_CAMERA)
    (save_views(tree / "plain", pawn_views()) / "recon.toml").write_text(f"pivot = [32, 50]\n{QUICK}")
    turned = 'directions = ["E", "NE", "N", "NW", "W", "SW", "S", "SE"]  # from a forum\n'
    clips = 'clip = "all"\nanimation = "flipbook"\n[clips]\nall = { first = 0, frames = 3, seconds = 0.3 }  # slow\n'
    save_sheet(tree / "sheet.png", f"pivot = [32, 50]\n{turned}{clips}", (0, 2, 4))
    save_sheet(tree / "fox.png", 'pivot = [35, 48]\ndirections = ["N", "NE", "E", "SE", "S", "SW", "W", "NW"]\n')
    for name in ("pip", "vixen"):
        shutil.copy(TOWN / "pip.png", tree / f"{name}.png")
    (tree / "pip.toml").write_text(f'{LONE}type = "prop"\nfacing = "W"\n')
    (tree / "vixen.toml").write_text(f'{LONE}type = "humanoid"\nfacing = "S"\n[joints]\n{HAND} = [76, 73]\n')
    for path in save_gate(tree).glob("burst*"):
        path.unlink()
    Image.fromarray(purple_shadow()[0]).save(tree / "purple.png")
    (tree / "purple.toml").write_text(f'pivot = [32, 50]\ntype = "prop"\nfacing = "S"\n{QUICK}')
    Image.fromarray(np.vstack([pawn_views()[name] for name in COMPASS])).save(tree / "unsure.png")
    (tree / "unsure.toml").write_text(f"cell = [64, 64]\n{QUICK}")
    return tree


@pytest.fixture(scope="module")
def address(tree):
    with studio([tree], tree.parent / "out") as addresses:
        yield addresses.page


def here(page, selector):
    return page.locator(f".page:visible {selector}")


def field(page, label):
    return page.locator(".page:visible").get_by_label(label, exact=True)


def built(page):
    """How the newest change came out."""
    ended = ", ".join(f"[data-state='{state}']" for state in ("passed", "needs review", "failed", "error", "question"))
    return here(page, f".bar:is({ended})").get_attribute("data-state")


def text_of(page):
    built(page)
    return here(page, "textarea").input_value()


def exported(page, kind="the model"):
    """Gives the command that the page says does the same."""
    button(page, "Export").press("Enter")
    button(page, f"Export {kind}").press("Enter")
    outcome = page.locator(".outcome").filter(has_text=re.compile("^(Written|Nothing)")).inner_text()
    assert outcome.startswith("Written:"), outcome
    command = shlex.split(page.locator("#exporting pre").inner_text())
    page.keyboard.press("Escape")
    return command


def assert_built_alike(source, name):
    """That a later build, which shares nothing with the studio's, gives the bytes that were exported."""
    out, again = source.parents[1] / "out", source.parents[1] / "again"
    assert run("build", source, "-o", again, "--no-cache", "-j", 1) == 0
    assert (again / name).read_bytes() == (out / name).read_bytes()


def at_rest(source):
    return Stills(recon.load(source)).selected()


def nose(source):
    vertices = at_rest(source).parts[0].mesh.vertices
    head = vertices[vertices[:, 1] > 22]
    return head[np.hypot(head[:, 0], head[:, 2]).argmax()]


def assert_camera_is_mended(folder):
    text = (folder / "recon.toml").read_text()
    assert text.startswith(WRONG_CAMERA.replace("[38, 46]", "[32, 50]").replace("= 12", "= 30"))
    assert tomllib.loads(text)["offsets"]["W"] == [3, 0]


def test_the_camera_is_dragged_from_the_failure_that_links_to_it(browser, tree, address):
    with visit(browser, address, link_to("askew")) as page:
        assert built(page) == "failed"
        button(page, "Options").click()
        here(
            page,
            ".notice.failed",
        ).filter(has_text="The outline differs").get_by_role("link", name="Mend it").click()
        page.wait_for_selector("[data-tool=camera][aria-pressed=true]:focus")
        before = picture(page)
        drag(page, *on_board(page, (38, 46), SMALL_PIVOT))
        assert here(page, ".building").inner_text().startswith("Not built")
        field(page, "Elevation").fill("30")
        button(page, "W").click()
        field(page, "Move this one alone").check()
        drag(page, *on_board(page, SMALL_PIVOT, (35, 50)))
        mended = text_of(page)
        assert (built(page), here(page, ".saving").inner_text(), picture(page) != before) == ("passed", "Unsaved", True)

        button(page, "Undo").click()
        page.wait_for_function("() => !document.querySelector('textarea').value.includes('offsets')")
        page.reload()
        built(page)
        button(page, "Redo").click()
        page.wait_for_function("text => document.querySelector('textarea').value === text", arg=mended)
        assert (tree / "askew" / "recon.toml").read_text() == WRONG_CAMERA
        exported(page)
        assert here(page, ".saving").inner_text() == "Saved"
    assert_camera_is_mended(tree / "askew")
    assert_built_alike(tree / "askew", "askew.glb")


def test_the_camera_is_mended_by_keyboard_alone_and_the_focus_stays(browser, tree, address):
    def press(target, *keys):
        tab_to(page, target)
        for key in keys:
            page.keyboard.press(key)
        built(page)
        assert target.evaluate("element => element === document.activeElement")

    with visit(browser, address, link_to("keys")) as page:
        built(page)
        press(button(page, "Pivot"), "Shift+ArrowLeft", *["ArrowLeft"] * 2, "Shift+ArrowDown", *["ArrowUp"] * 2)
        press(field(page, "Elevation"), "3", "0", "Enter")
        press(button(page, "W"), "Space")
        tab_to(page, field(page, "Move all directions"))
        page.keyboard.press("ArrowDown")
        press(button(page, "This direction's pivot"), *["ArrowRight"] * 7, "Control+z", "Control+s")
        here(page, ".saving:text-is('Saved')").wait_for()
    assert_camera_is_mended(tree / "keys")


def test_a_wrong_value_is_refused_in_place_and_a_pivot_goes_back_to_its_estimate(browser, address):
    with visit(browser, address, link_to("plain")) as page:
        text = text_of(page)
        field(page, "Elevation").fill("500")
        page.keyboard.press("Enter")
        assert "80" in here(page, "label:has([aria-invalid=true]) + .refusal").inner_text()
        assert (text_of(page), here(page, ".saving").inner_text()) == (text, "Saved")

        button(page, "Estimate the pivot").click()
        assert "pivot" not in text_of(page)
        assert float(field(page, "Pivot column").input_value()) == pytest.approx(32, abs=0.3)

        button(page, "File").click()
        here(page, "textarea").fill("elevaton = 30")
        page.keyboard.press("Tab")
        assert "did you mean 'elevation'?" in here(page, "textarea + .refusal").inner_text()


def test_a_file_that_changed_on_disk_is_replaced_only_if_the_user_says_so(browser, tree, address):
    file = tree / "plain" / "recon.toml"
    with visit(browser, address, link_to("plain", mend="ground")) as page:
        built(page)
        field(page, "Use a lit material").check()
        file.write_text(theirs := f"# from an editor\n{file.read_text()}")
        for choice, unsaved in (("Cancel", "Unsaved"), ("Take that one", "Saved")):
            button(page, "Save").click()
            button(page, choice).click()
            here(page, f".saving:text-is('{unsaved}')").wait_for()
            assert file.read_text() == theirs
        assert text_of(page) == theirs
        page.keyboard.press("Control+z")
        here(page, ".saving:text-is('Unsaved')").wait_for()
        file.write_text("# and again\n")
        button(page, "Save").click()
        button(page, "Replace it with mine").click()
        here(page, ".saving:text-is('Saved')").wait_for()
    assert tomllib.loads(file.read_text())["lit"] is True


def test_a_sheet_gets_its_order_front_and_clips(browser, tree, address):
    sheet = tree / "sheet.png"
    assert nose(sheet)[2] < 6
    with visit(browser, address, link_to("sheet", mend="layout")) as page:
        assert page.locator(".cells > span").first.inner_text().split() == ["all", "0", "E"]
        page.get_by_label("The front is").select_option("row 1")
        button(page, "Swap east and west").click()
        field(page, "Name of clip 1").fill("idle")
        field(page, "Frames of clip 1").fill("1")
        button(page, "Add a clip").click()
        field(page, "Name of clip 2").fill(NASTY)
        field(page, "Frames of clip 2").fill("3")
        page.keyboard.press("Enter")
        assert "runs past the edge" in here(page, ".refusal").inner_text()
        field(page, "Frames of clip 2").fill("2")
        page.keyboard.press("Enter")
        assert built(page) == "passed"
        assert page.locator(".cells bdi").last.inner_text() == f"{NASTY} 1"
        assert page.locator("[data-clip]").all_inner_texts() == ["idle", NASTY]
        exported(page)
    assert recon.load(sheet).frame_counts == {"idle": 1, NASTY: 2}
    assert all(note in sheet.with_suffix(".toml").read_text(encoding="utf-8") for note in ("# from a forum", "# slow"))
    assert nose(sheet)[2] > 10
    assert_built_alike(sheet, "sheet.glb")


def test_a_single_view_gets_its_type_facing_and_joints_and_loses_no_pin_unasked(browser, tree, address):
    with visit(browser, address, link_to("pip", mend="type")) as page:
        here(page, "[name=type]:focus").select_option("humanoid")
        built(page)
        was = in_sprite(page, button(page, HAND))
        drag(page, *on_board(page, was, np.add(was, (0, -4))))
        here(page, "[name=facing]").select_option("S")
        here(page, "[name=type]").select_option("robed")
        button(page, "Cancel").click()
        assert list(tomllib.loads(text_of(page))["joints"]) == [HAND]
        button(page, HAND).press("Delete")
        built(page)
        was = in_sprite(page, button(page, HAND))
        drag(page, *on_board(page, was, np.add(was, (0, -4))))
        exported(page)
    found = at_rest(tree / "pip.png")
    assert (found.body.kind, found.reference.direction) == ("humanoid", "S")
    assert found.reference.camera.project(found.body.joints[HAND])[:2] == pytest.approx(np.add(was, (0, -4)), abs=1.5)


def test_a_badly_tracked_frame_follows_its_dragged_joint(browser, address):
    with visit(browser, address, link_to("gate", clip="open", frame=2, mend="joints")) as page:
        built(page)
        tip = page.locator(".handle").last
        tracked = in_sprite(page, tip)
        for place, outcome in ((np.add(tracked, (-9, 0)), "failed"), (tracked, "passed")):
            drag(page, *on_board(page, in_sprite(page, tip), place))
            pinned = tomllib.loads(text_of(page))["corrections"][0]
            assert (pinned["clip"], pinned["frame"], pinned["direction"]) == ("open", 2, "S")
            assert page.locator("a.cell[aria-current]").get_attribute("title") == f"Frame 2: {outcome}"
        page.locator(".worst").click()
        page.wait_for_selector("[data-mode=bones][aria-pressed=true]")

        button(page, "Body or shadow").click()
        here(page, "[name=clip]").select_option("open")
        tinted = """canvas => {
          const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
          return data.some((_, at) => at % 4 === 0 && data[at + 3] && data[at + 2] > data[at] + 25);
        }"""
        page.wait_for_function(f"() => ({tinted})(document.querySelector('.board canvas'))")


def test_a_shadow_is_painted_by_touch_on_a_phone(browser, tree, address):
    sprite, (rgba, cast) = tree / "purple.png", purple_shadow()
    assert at_rest(sprite).parts[0].mesh.vertices[:, 0].max() > 20
    with visit(browser, address, link_to("purple"), **PHONE) as page:
        built(page)
        assert on_one_screen(page, "#viewer canvas", ".sprite", ".bar")
        button(page, "Body or shadow").tap()
        page.get_by_role("radio", name="Shadow").tap()
        here(page, "[name=brush]").select_option("9")
        for stroke in (((44.5, 50.5), (50, 50.5)), ((50, 50.5), (55, 50.5))):
            swipe(page, *on_board(page, *stroke))
            here(page, ".saving:text-is('Unsaved')").wait_for()
            built(page)
            button(page, "Save").dispatch_event("click")  # A tap so soon after a swipe may only stop its fling.
            here(page, ".saving:text-is('Saved')").wait_for()
        assert page.evaluate("document.documentElement.scrollWidth") == 390
    found = at_rest(sprite)
    assert found.parts[0].mesh.vertices[:, 0].max() < 10
    assert found.reference.matte.shadow[cast].mean() > 0.85
    assert np.array_equal(np.asarray(Image.open(sprite)), rgba)
    assert len(list(tree.glob("*.marks.png"))) == 1


def test_a_question_comes_first_and_is_answered_by_its_picture(browser, tree, address):
    with visit(browser, address) as page:
        page.locator(".cards li:first-child", has_text="needs an answer").get_by_text("unsure", exact=True).click()
        assert built(page) == "question"
        assert page.locator(".answers img").count() > 1
        page.locator(".answers button").first.click()
        assert built(page) != "question"
        assert "directions" in tomllib.loads(text_of(page))


def test_a_pivot_a_front_and_a_joint_are_mended_in_firefox(tree, address):
    seen = in_firefox("studio_in_firefox.mjs", address)
    assert (seen["errors"], [outcome.split()[0] for outcome in seen["outcomes"]]) == ([], ["Written:"] * 2)
    assert tomllib.loads((tree / "fox.toml").read_text())["pivot"] == [32, 50]
    assert nose(tree / "fox.png")[2] > 10
    assert tomllib.loads((tree / "vixen.toml").read_text())["joints"] == {HAND: [76, 82]}
    assert_built_alike(tree / "vixen.png", "vixen.glb")


def test_dropped_files_are_listed_and_its_commands_do_what_the_page_did(browser, tree, address, tmp_path):
    save_sheet(tmp_path / "plain.png", f"pivot = [32, 50]\ndirections = {list(COMPASS)}\n")
    with visit(browser, address) as page:
        page.get_by_label("Files").set_input_files([tmp_path / "plain.png", tmp_path / "plain.toml"])
        assert (built(page), here(page, "h1").inner_text()) == ("passed", "plain-2")
        commands = {"plain-2.glb": exported(page), "plain-2.png": exported(page, "sprites")}
    for name, command in commands.items():
        file = tree.parent / "out" / name
        data = file.read_bytes()
        file.unlink()
        assert run(*command[1:], "--no-cache", "-j", 1) == 0
        assert file.read_bytes() == data
