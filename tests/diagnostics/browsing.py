"""Driving a report or the studio as its user does."""

import contextlib
import json
import shutil
import subprocess
from pathlib import Path

import numpy as np
import pytest

from diagnostics.studio.cast import Cast
from diagnostics.studio.jobs import Workplace
from diagnostics.studio.server import serving
from recon.cli import main
from recon.cli.batch import deliverer_for
from recon.cli.options import Running
from tests.support import ROOT

NASTY = "</script><img src=x onerror=alert(1)> \"'&{{7*7}} 騎士 فارس"
PHONE = {"viewport": {"width": 390, "height": 720}, "has_touch": True, "is_mobile": True}
# The box round all that is opaque in the 3D view, in shares of its size, and the number of such pixels.
_PAINTED = """() => {
  const canvas = document.querySelector("#viewer canvas"), { width, height } = canvas;
  const copy = new OffscreenCanvas(width, height).getContext("2d");
  copy.drawImage(canvas, 0, 0);
  const { data } = copy.getImageData(0, 0, width, height);
  const found = { count: 0, left: 1, top: 1, right: 0, bottom: 0 };
  for (let at = 0; at < width * height; at++) {
    if (data[4 * at + 3] < 255) continue;
    const x = (at % width) / width, y = Math.floor(at / width) / height;
    Object.assign(found, { count: found.count + 1, left: Math.min(found.left, x), right: Math.max(found.right, x) });
    Object.assign(found, { top: Math.min(found.top, y), bottom: y });
  }
  return found;
}"""


def run(*words):
    """The command's exit status."""
    with pytest.raises(SystemExit) as ended:
        main([str(word) for word in words])
    return ended.value.code or 0


def results(folder):
    return json.loads((folder / "report.json").read_text(encoding="utf-8"))


@contextlib.contextmanager
def visit(browser, home, place="", **device):
    """A report's folder, or a studio's address. It may log no error, open no dialog and fetch from nowhere else."""
    root, first = (home, home) if isinstance(home, str) else (home.as_uri(), (home / "index.html").as_uri())
    page, trouble = browser.new_page(**{"viewport": {"width": 1000, "height": 700}} | device), []
    own = (root, "data:", "blob:")
    page.on(
        "console",
        lambda message: message.type == "error" and "422" not in message.text and trouble.append(message.text),
    )
    page.on("pageerror", lambda error: trouble.append(error))
    page.on(
        "dialog", lambda dialog: dialog.accept() if dialog.type == "beforeunload" else trouble.append(dialog.message)
    )
    page.on("request", lambda request: request.url.startswith(own) or trouble.append(request.url))
    page.set_default_timeout(30_000)
    page.goto(first + place)
    try:
        yield page
    finally:
        page.close()
    assert trouble == []


def open_view(page, name):
    page.evaluate("name => { location.hash = name }", name)
    page.wait_for_selector(f"#viewer[data-showing={name}]")
    return view(page).bounding_box()


def view(page):
    return page.locator("#viewer canvas")


def picture(page, canvas="#viewer canvas"):
    return page.locator(canvas).evaluate("canvas => canvas.toDataURL()")


def painted(page):
    return page.evaluate(_PAINTED)


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def tab_to(page, target):
    """Reach it with the Tab key alone."""
    is_behind = target.evaluate(
        "own => own.compareDocumentPosition(document.activeElement) & Node.DOCUMENT_POSITION_FOLLOWING"
    )
    for _ in range(150):
        if target.evaluate("element => element === document.activeElement"):
            return
        page.keyboard.press("Shift+Tab" if is_behind else "Tab")
    raise AssertionError(f"Tab never reaches {target}")


def on_board(page, *places):
    """Where places in the sprite are on the screen."""
    page.locator(".board:visible").scroll_into_view_if_needed()
    box = page.locator(".board:visible canvas").bounding_box()
    left, top, width = json.loads(page.locator(".board:visible").get_attribute("data-shows"))
    return ((np.array(places, float) - (left, top)) * box["width"] / width + (box["x"], box["y"])).tolist()


def in_sprite(page, handle):
    corner, unit = on_board(page, (0, 0), (1, 1))
    box = handle.bounding_box()
    return (np.add((box["x"], box["y"]), box["width"] / 2) - corner) / np.subtract(unit, corner)


def middle_of(locator):
    locator.scroll_into_view_if_needed()
    box = locator.bounding_box()
    return [box["x"] + box["width"] / 2, box["y"] + box["height"] / 2]


def drag(page, start, *rest):
    page.mouse.move(*start)
    page.mouse.down()
    for place in rest:
        page.mouse.move(*place, steps=2)
    page.mouse.up()


def swipe(page, *places):
    """A finger's stroke, in Chromium."""
    session = page.context.new_cdp_session(page)
    for number, (x, y) in enumerate(places):
        kind = "touchMove" if number else "touchStart"
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y}]})
    session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def on_one_screen(page, *selectors):
    boxes = [page.locator(f".page:visible {selector}").bounding_box() for selector in selectors]
    return all(box["y"] > -1 and box["y"] + box["height"] < page.viewport_size["height"] + 1 for box in boxes)


def in_firefox(script, address):
    """What a script beside this file saw there."""
    firefox = shutil.which("firefox-esr")
    if not (firefox and shutil.which("xvfb-run") and (ROOT / "tests/node_modules/puppeteer-core").is_dir()):
        pytest.skip("firefox-esr, xvfb or puppeteer-core is not installed")
    command = ["xvfb-run", "-a", "node", Path(__file__).with_name(script), firefox, address]
    ran = subprocess.run(command, capture_output=True, text=True)
    assert ran.returncode == 0, ran.stderr
    return json.loads(ran.stdout)


@contextlib.contextmanager
def studio(inputs, out, **flags):
    """A server in this process. Gives its addresses."""
    cast = Cast(inputs, flags, out)
    with serving(cast, Workplace(deliverer_for(out, Running()), cast.bounds, 1)) as addresses:
        yield addresses
