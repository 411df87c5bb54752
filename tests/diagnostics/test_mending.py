"""Each kind of correction, made in a browser on a wrong input, saved, and built again."""

import pickle
import shutil
import tomllib

import numpy as np
import pytest
from PIL import Image

import recon
from diagnostics.report.links import Mends
from recon.base.findings import Notice
from recon.geometry.compass import COMPASS
from recon.pipeline.still import Stills
from tests.diagnostics.browsing import (
    NASTY,
    PHONE,
    button,
    drag,
    in_sprite,
    on_board,
    picture,
    results,
    run,
    save_and_rebuild,
    swipe,
    tab_to,
    visit,
)
from tests.support import SMALL, SMALL_PIVOT, TOWN, pawn, pawn_views, save_gate, save_views, shots, without_shadow

pytestmark = pytest.mark.xdist_group("mending")
WRONG_CAMERA = """# Drawn for the chess set.
version = 1
Pivot = [38, 46]  # by eye
elevation = 12
carving = "strict"

# Keep it small.
triangles = 800
quality = "draft"
"""


def report(source, out, *flags):
    return run("report", source, "-o", out, "--no-determinism", "-j", 1, *flags)


def character(out):
    return results(out)["characters"][0]


def at_rest(source):
    return Stills(recon.load(source)).selected()


def nose(source):
    vertices = at_rest(source).parts[0].mesh.vertices
    head = vertices[vertices[:, 1] > 22]
    return head[np.hypot(head[:, 0], head[:, 2]).argmax()]


def settings_text(page):
    return page.locator(".settings:visible").inner_text()


@pytest.fixture
def askew(tmp_path):
    """A pawn with the wrong pivot and elevation, and one view that was pasted three pixels to the right."""
    folder = save_views(tmp_path / "pawn", pawn_views() | {"W": np.roll(pawn_views()["W"], 3, axis=1)})
    (folder / "recon.toml").write_text(WRONG_CAMERA)
    assert report(folder, tmp_path / "out") == 1
    return folder


def assert_camera_is_mended(folder):
    text = (folder / "recon.toml").read_text()
    assert all(comment in text for comment in ("# Drawn for the chess set.", "# by eye", "# Keep it small."))
    stated = tomllib.loads(text)
    assert (stated["pivot"], stated["elevation"], stated["offsets"]["W"]) == ([32, 50], 30, [3, 0])
    assert (stated["triangles"], character(folder.parent / "out")["notes"]) == (800, ["not checked: determinism"])


def test_the_camera_is_dragged_from_the_failure_that_links_to_it(browser, askew):
    with visit(browser, askew.parent / "out") as page:
        failure = page.locator(".notice.failed:visible", has_text="outline").first
        assert failure.inner_text().startswith("Failed: ")
        failure.get_by_role("link", name="Mend it").click()
        page.wait_for_selector("[data-tool=camera][aria-pressed=true]:focus")
        before = picture(page, ".board canvas")
        drag(page, *on_board(page, (38, 46), SMALL_PIVOT))
        assert picture(page, ".board canvas") != before  # The outline has moved with it.
        page.get_by_label("Elevation", exact=True).fill("30")
        button(page, "W").click()
        page.get_by_label("Move this one alone").check()
        drag(page, *on_board(page, SMALL_PIVOT, (35, 50)))

        mended = settings_text(page)
        button(page, "Undo").click()
        assert "offsets" not in settings_text(page)
        page.reload()
        button(page, "Redo").click()
        assert settings_text(page) == mended
        assert save_and_rebuild(page) == 0
        assert page.locator(".notice.failed:visible").count() == 0
    assert_camera_is_mended(askew)


def test_the_camera_is_mended_by_keyboard_alone(browser, askew):
    def press(target, *keys):
        tab_to(page, target)
        for key in keys:
            page.keyboard.press(key)

    with visit(browser, askew.parent / "out") as page:
        page.wait_for_selector("#viewer[data-showing]")
        press(page.locator(".notice:visible", has_text="far better with --pivot").get_by_role("link"), "Enter")
        press(button(page, "Pivot"), "Shift+ArrowLeft", *["ArrowLeft"] * 2, "Shift+ArrowDown", *["ArrowUp"] * 2)
        press(page.get_by_label("Elevation", exact=True), "3", "0", "Enter")
        press(button(page, "W"), "Space")
        press(page.get_by_label("Move all directions"), "ArrowDown")
        press(button(page, "This direction's pivot"), *["ArrowRight"] * 7, "Control+z")
        tab_to(page, page.locator("[data-save=settings]"))
        assert save_and_rebuild(page) == 0
    assert_camera_is_mended(askew)


def test_a_sheet_gets_its_order_front_and_clips(browser, tmp_path):
    rows = [pawn_views()[name] for name in COMPASS]
    sheet, out = tmp_path / "pawn.png", tmp_path / "out"
    Image.fromarray(np.hstack([np.roll(np.vstack(rows), -lift, 0) for lift in (0, 2, 4)])).save(sheet)
    sheet.with_suffix(".toml").write_text(
        'cell = [64, 64]\npivot = [32, 50]\nelevation = 30\nquality = "draft"\ntriangles = 500\n'
        'directions = ["E", "NE", "N", "NW", "W", "SW", "S", "SE"]  # from a forum\n'
        "[clips]\nall = { first = 0, frames = 3, seconds = 0.3 }\n"
    )
    report(sheet, out)
    assert nose(sheet)[2] < 6
    with visit(browser, out) as page:
        button(page, "Layout").click()
        assert page.locator(".cells > span").first.inner_text().split() == ["all", "0", "E"]
        page.get_by_label("The front is").select_option("row 1")
        button(page, "Swap east and west").click()
        page.get_by_label("Name of clip 1").fill("idle")
        page.get_by_label("Frames of clip 1").fill("1")
        button(page, "Add a clip").click()
        page.get_by_label("Name of clip 2").fill(NASTY)
        page.get_by_label("Frames of clip 2").fill("3")
        page.keyboard.press("Enter")
        assert "runs past the edge" in page.locator(".trouble").inner_text()
        page.get_by_label("Frames of clip 2").fill("2")
        page.keyboard.press("Enter")
        assert page.locator(".cells bdi").last.inner_text() == f"{NASTY} 1"
        assert save_and_rebuild(page) == 0
        assert page.locator("[data-clip]").all_inner_texts() == ["idle", NASTY]
    assert recon.load(sheet).frame_counts == {"idle": 1, NASTY: 2}
    assert "# from a forum" in sheet.with_suffix(".toml").read_text(encoding="utf-8")
    assert nose(sheet)[2] > 10


def test_a_single_view_gets_its_type_facing_and_joints(browser, tmp_path):
    sprite, out = tmp_path / "pip.png", tmp_path / "out"
    shutil.copy(TOWN / "pip.png", sprite)
    sprite.with_suffix(".toml").write_text('pivot = [64, 102]\ntype = "prop"\nfacing = "W"\nquality = "draft"\n')
    report(sprite, out)
    with visit(browser, out) as page:
        button(page, "Body and joints").click()
        page.get_by_label("Type").select_option("humanoid")
        page.get_by_label("Facing").select_option("S")
        assert save_and_rebuild(page) == 0
        built = at_rest(sprite)
        assert (built.body.kind, built.reference.direction) == ("humanoid", "S")

        hand = next(name for name in built.body.joints if "hand" in name.lower())
        was = built.reference.camera.project(built.body.joints[hand])[:2]
        drag(page, *on_board(page, was, np.add(was, (0, -4))))
        assert save_and_rebuild(page) == 0
    built = at_rest(sprite)
    assert built.reference.camera.project(built.body.joints[hand])[:2] == pytest.approx(np.add(was, (0, -4)), abs=1.5)


def test_a_badly_tracked_frame_follows_its_dragged_joint(browser, tmp_path):
    folder, out = save_gate(tmp_path), tmp_path / "out"
    for path in folder.glob("burst*"):
        path.unlink()
    assert report(folder, out, "--coverage", "all") == 0
    with visit(browser, out, "#character/gate?clip=open&frame=2&mend=joints") as page:
        tip = page.locator(".handle").last
        tracked = in_sprite(page, tip)
        wrong = np.add(tracked, (-9, 0))
        for place, outcome in ((wrong, "failed"), (tracked, "passed")):
            drag(page, *on_board(page, in_sprite(page, tip), place))
            pinned = tomllib.loads(settings_text(page))["corrections"][0]
            assert (pinned["clip"], pinned["frame"], pinned["direction"]) == ("open", 2, "S")
            assert save_and_rebuild(page) == (outcome == "failed")
            tip.press("Delete")  # Its ring now shows where the bone is.
            assert in_sprite(page, tip) == pytest.approx(place, abs=1.5)
            assert page.locator("a.cell[aria-current]").get_attribute("title") == f"Frame 2: {outcome}"


def test_a_shadow_is_painted_by_touch_on_a_phone(browser, tmp_path):
    shot = shots(pawn(), 30, SMALL_PIVOT, SMALL, ["S"])["S"]
    rgba, sprite, out = without_shadow(shot), tmp_path / "pawn.png", tmp_path / "out"
    cast = np.zeros_like(shot.body)
    cast[48:53, 38:56] = True
    cast &= ~shot.body
    rgba[cast] = (90, 60, 120, 255)  # No rule takes purple for a shadow.
    Image.fromarray(rgba).save(sprite)
    sprite.with_suffix(".toml").write_text('pivot = [32, 50]\ntype = "prop"\nfacing = "S"\nquality = "draft"\n')
    report(sprite, out)
    assert at_rest(sprite).parts[0].mesh.vertices[:, 0].max() > 20
    with visit(browser, out, **PHONE) as page:
        button(page, "Body or shadow").tap()
        page.get_by_role("radio", name="Shadow").tap()
        page.get_by_label("Brush", exact=False).last.select_option("9")
        swipe(page, *on_board(page, (44.5, 50.5), (50, 50.5), (55, 50.5)))
        assert page.evaluate("document.documentElement.scrollWidth") == 360
        assert save_and_rebuild(page) == 0
    built = at_rest(sprite)
    assert built.parts[0].mesh.vertices[:, 0].max() < 10
    assert built.reference.matte.shadow[cast].mean() > 0.85
    assert np.array_equal(np.asarray(Image.open(sprite)), rgba)


def test_a_notice_links_by_its_data_and_not_by_its_words():
    mends = Mends("ann", ["camera", "joints"])
    notice = pickle.loads(pickle.dumps(Notice("clip '--pivot frame 9' is rough", "type", "joints", at=("a", 2))))
    assert mends.for_note(notice) == "#character/ann?mend=joints&clip=a&frame=2"
    assert mends.for_note(str(notice)) == "#character/ann?mend=save"
