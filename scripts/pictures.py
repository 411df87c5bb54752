"""Draw the README's pictures from the town: `python -m scripts.pictures`. Needs the `dev` extra and chromium."""

import io
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import numpy as np
from PIL import Image
from playwright.sync_api import sync_playwright

import recon
from diagnostics.delivered.playing import play
from diagnostics.delivered.written import read_back
from diagnostics.measuring.render import Framing, Renderer
from recon.export.glb import asset_glb
from recon.geometry.camera import Camera
from recon.pipeline.building import asset_steps
from recon.pipeline.still import Stills
from recon.tasks.task import run_here

ROOT = Path(__file__).parents[1]
_WINDOW, _ZOOM = Framing(16, 12, 96, 108, 2), 2
_STAGE, _FILM = Framing(12, 2, 100, 116, _ZOOM), ("walk", "walk", "attack")
_FLAGS = ["--disable-background-networking", "--disable-component-update", "--enable-unsafe-swiftshader"]


def sprites_beside_meshes() -> Image.Image:
    """For each character: one of its sprites, and then its mesh from angles that no sprite shows."""
    width, height = _WINDOW.width * _ZOOM, _WINDOW.height * _ZOOM
    sheet = Image.new("RGBA", (8 * width, 2 * height), "#dde2e9")
    for index, name in enumerate(("warrior.png", "osric.png", "cow", "tobin.png")):
        built = Stills(recon.load(ROOT / "fixtures" / "town" / name)).selected()
        view = built.views[1 % len(built.views)]
        renderer = Renderer(read_back(built))
        sprite = view.matte.picture.window(int(_WINDOW.left), int(_WINDOW.top), _WINDOW.width, _WINDOW.height)
        cells = [sprite.rgba.repeat(_ZOOM, 0).repeat(_ZOOM, 1)]
        for turn, bare in ((22, True), (-20, False), (155, False)):
            cells.append(renderer.picture(Camera(turn, 18, view.camera.pivot), _WINDOW, bare=bare))
        left, top = 4 * width * (index % 2), height * (index // 2)
        sheet.paste("#b9c4ad", (left, top, left + width, top + height))
        for column, cell in enumerate(cells):
            sheet.alpha_composite(Image.fromarray(cell), (left + column * width, top))
    return sheet.convert("RGB")


def pixel_art() -> Image.Image:
    """Fern's sprites; then her model, and the same as cubes, from angles between them."""
    framing, turns = Framing(-1, -2, 26, 38, 6), (35, -50, 140)
    smooth, cubes = (
        Stills(recon.load(ROOT / "fixtures" / "town" / "fern.png", style=style)).selected()
        for style in ("smooth", "voxel")
    )
    cells = [view.matte.picture.window(-1, -2, 26, 38).rgba.repeat(6, 0).repeat(6, 1) for view in smooth.views[:3]]
    for built in (smooth, cubes):
        renderer, cameras = (
            Renderer(read_back(built)),
            [Camera(turn, 15, built.reference.camera.pivot) for turn in turns],
        )
        for camera in cameras:
            colours, light = (renderer.picture(camera, framing, bare=bare) for bare in (False, True))
            colours[..., :3] = colours[..., :3] * (0.75 + light[..., :3] / 940)
            cells.append(colours)
    row = Image.fromarray(np.hstack(cells))
    sheet = Image.new("RGBA", row.size, "#dde2e9")
    sheet.paste("#b9c4ad", (0, 0, row.width // 3, row.height))
    return Image.alpha_composite(sheet, row).convert("RGB")


def sprite_beside_skinned_model(path: Path) -> None:
    """The warrior's clips as a GIF: his sprite, his model from the same side, and the model as it turns."""
    sprites = recon.load(ROOT / "fixtures" / "town" / "warrior.png", animation="skinned")
    asset, clips = run_here(asset_steps(sprites)), {clip.name: clip for clip in sprites.clips}
    steps = {flip.name: flip for flip in asset.sprite_clips}
    moments = [(name, frame, share) for name in _FILM for frame in steps[name].frames for share in (0, 0.5)]
    seconds = [
        (name, float(np.interp(frame + share, range(len(steps[name].times)), steps[name].times)))
        for name, frame, share in moments
    ]
    view, film = asset.views[1], []
    for number, shown in enumerate(play(asset_glb(asset), asset.name, [[moment] for moment in seconds])):
        name, frame, _ = moments[number]
        picture = sprites.pictures(clips[name], frame)[view.matte.label]
        sprite = picture.window(int(_STAGE.left), int(_STAGE.top), _STAGE.width, _STAGE.height).rgba
        renderer = Renderer(shown.bodies[0].scaled(asset.placing.scale))
        turning = Camera(view.camera.turn + 360 * number / len(moments), 15, view.camera.pivot)
        cells = [
            sprite.repeat(_ZOOM, 0).repeat(_ZOOM, 1),
            renderer.picture(view.camera, _STAGE),
            renderer.picture(turning, _STAGE),
        ]
        cel = Image.fromarray(np.hstack(cells))
        film.append(Image.alpha_composite(Image.new("RGBA", cel.size, "#dde2e9"), cel).convert("RGB"))
    film[0].save(path, save_all=True, append_images=film[1:], duration=60, loop=0, optimize=True)


def turning_warrior() -> Image.Image:
    """From 16 sides, in two rows, each over a line whose colour says whether it is new."""
    new = recon.render_sprites(recon.load(ROOT / "fixtures" / "town" / "warrior.png"), views=16, frame=0)
    (width, height), origins = new.facts["cell"], new.facts["clips"]["idle"]["origins"]
    cells = new.picture().reshape(16, height, width, 4)[:, 10:118, 16:112].copy()
    for cell, (origin,) in zip(cells, origins.values(), strict=True):
        cell[-3:, 4:-4] = (110, 118, 132, 255) if origin == "copied" else (30, 160, 80, 255)
    rows = Image.fromarray(np.vstack([np.hstack(list(half)) for half in np.split(cells, 2)]).repeat(2, 0).repeat(2, 1))
    return Image.alpha_composite(Image.new("RGBA", rows.size, "#dde2e9"), rows).convert("RGB")


def report_screenshot(path: Path) -> None:
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        subprocess.run([sys.executable, "-m", "recon", "demo", "-o", folder], check=True)
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=_FLAGS)
        page = browser.new_page(viewport={"width": 1240, "height": 1000})
        page.goto(f"{Path(folder, 'index.html').as_uri()}#scene-0")
        page.wait_for_selector("#viewer[data-showing]")
        page.get_by_role("button", name="Osric").click()
        page.locator("#viewer canvas").press("+")
        page.screenshot(path=path)


def studio_screenshot(path: Path) -> None:
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        command = [sys.executable, "-m", "recon", "studio", "-o", folder, "--no-browser"]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as studio:
            assert studio.stdout is not None
            browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=_FLAGS)
            page = browser.new_page(viewport={"width": 1240, "height": 820})
            page.goto(f"{studio.stdout.readline().split()[-1]}#character/warrior?mend=joints")
            page.wait_for_selector(".bar:is([data-state=passed], [data-state='needs review'])", timeout=600_000)
            page.locator("[name=clip]").select_option("attack")
            page.locator("[name=frame]").fill("2")
            page.get_by_role("button", name="SE", exact=True).click()
            page.evaluate("scrollTo(0, 0)")
            page.screenshot(path=path)
            studio.terminate()


def yard_screenshot(path: Path) -> None:
    """The two pictures of the yard's page, and its view from eye height."""
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        yard = ROOT / "fixtures" / "town" / "yard" / "yard.tmj"
        subprocess.run([sys.executable, "-m", "recon", "report", yard, "-o", folder], check=True)
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=_FLAGS)
        page = browser.new_page(viewport={"width": 1240, "height": 1000})
        page.goto(Path(folder, "yard.report.html").as_uri())
        page.wait_for_selector("text=You are in")
        shots = [Image.open(io.BytesIO(own.screenshot())) for own in page.locator(".beside img, #walk").all()]
    cells = [np.array(shot.convert("RGB").resize((shot.width * 300 // shot.height, 300))) for shot in shots]
    Image.fromarray(np.hstack(cells)).save(path, optimize=True)


if __name__ == "__main__":
    sprites_beside_meshes().save(ROOT / "docs" / "sprites-and-meshes.png", optimize=True)
    pixel_art().save(ROOT / "docs" / "pixel-art.png", optimize=True)
    turning_warrior().save(ROOT / "docs" / "turning.png", optimize=True)
    sprite_beside_skinned_model(ROOT / "docs" / "skinned.gif")
    report_screenshot(ROOT / "docs" / "report.png")
    studio_screenshot(ROOT / "docs" / "studio.png")
    yard_screenshot(ROOT / "docs" / "yard.png")
