import json
from dataclasses import replace
from functools import cache

import numpy as np
import pytest
from PIL import Image
from scipy import ndimage

import recon
from fixtures.farm import cow
from recon.asset.sheet import COPIED, DRAWN, INFERRED, Run
from recon.export.folder import Folder
from recon.export.sprites.table import export_sheet
from recon.geometry.compass import evenly_spaced
from recon.geometry.masks import cut_out, overlap
from recon.redraw.sheet import sheet_of
from recon.settings.rendering import RenderOptions
from tests.export.test_godot import godot
from tests.support import SMALL, SMALL_PIVOT, TOWN, built_town, pawn, pawn_views, shots, skinned_warrior
from tests.wardrobe.test_parts import wardrobe


def town_sheet(name, asset=None, loading=None, **options):
    sprites = recon.load(TOWN / name, **(loading or {}))
    return sprites, sheet_of(sprites, asset or built_town(name), RenderOptions(**options))


@cache
def turning():
    return town_sheet("cow", views=16, maps=("normal", "depth"))


def on_canvas(sheet, sprites, row, column, cells=None):
    left, top = np.rint(np.subtract(sheet.pivot, sprites.settings.pivot)).astype(int)
    return cut_out((sheet.cells if cells is None else cells)[row, column], left, top, *sprites.canvas)


def test_new_directions_are_like_true_ones_and_old_ones_are_copied():
    sprites, sheet = turning()
    old, true = sprites.pictures(*sprites.selection()), shots(cow(), directions=sheet.directions[1::2])
    palette = {tuple(colour) for picture in old.values() for colour in picture.rgba[picture.rgba[..., 3] > 0]}
    assert sheet.origins[:, 0].tolist() == [COPIED, DRAWN] * 8
    for row, way in enumerate(sheet.directions):
        ours = on_canvas(sheet, sprites, row, 0)
        shown = ours[..., 3] > 0
        if way in old:
            assert np.array_equal(ours[shown], old[way].rgba[old[way].rgba[..., 3] > 0])
            continue
        assert overlap(shown, true[way].rgba[..., 3] > 0) > 0.93  # With its shadow.
        assert np.abs(ours - true[way].rgba.astype(int))[shown & true[way].body, :3].mean() < 11
        assert {tuple(colour) for colour in ours[shown]} <= palette


def test_the_maps_have_y_up_and_the_nearer_brighter():
    sprites, sheet = turning()
    normal, depth = (on_canvas(sheet, sprites, 0, 0, sheet.others[name]).astype(float) for name in ("normal", "depth"))
    rows, columns = np.nonzero(normal[..., 3])
    assert np.corrcoef(columns, normal[rows, columns, 0])[0, 1] > 0.5
    assert normal[rows.min() + 1 : rows.min() + 4, :, 1][normal[rows.min() + 1 : rows.min() + 4, :, 3] > 0].mean() > 190
    assert depth[rows[-30:], columns[-30:], 0].mean() > depth[rows[:30], columns[:30], 0].mean() + 20


def test_a_larger_sprite_from_another_height_with_no_shadow_is_the_true_one():
    sprites = recon.SpriteSet.from_arrays(pawn_views(), pivot=SMALL_PIVOT, elevation=30, quality="draft")
    new = recon.render_sprites(sprites, views=4, scale=2, view_elevation=45, shadow_decal=False)
    (width, height), pivot = new.facts["cell"], new.facts["pivot"]
    true = shots(pawn(), 45, SMALL_PIVOT, SMALL, ["S"])["S"].body.repeat(2, 0).repeat(2, 1)
    ours = cut_out(new.picture()[:height, :width, 3] > 0, *np.rint(np.subtract(pivot, (64, 100))).astype(int), 128, 128)
    assert (overlap(ours, true) > 0.85, new.facts["clips"]["still"]["origins"]["S"]) == (True, [DRAWN])


def test_drawn_art_gets_its_outline_and_no_stray_pixel():
    _, sheet = town_sheet("fern.png")
    for old, new in zip(sheet.cells[::2, 0], sheet.cells[1::2, 0], strict=True):
        rims = [own[(own[..., 3] > 0) & ~ndimage.binary_erosion(own[..., 3] > 0), :3] for own in (old, new)]
        assert rims[1].mean() == pytest.approx(rims[0].mean(), abs=8)
        assert new[..., 3].mean() == pytest.approx(old[..., 3].mean(), rel=0.3)
        assert (ndimage.label(new[..., 3], np.ones((3, 3)))[1], set(np.unique(new[..., 3]))) == (1, {0, 255})


@pytest.mark.xdist_group("skinned")
def test_frames_between_keep_the_timing_and_invented_clips_are_inferred():
    _, sheet = town_sheet("warrior.png", skinned_warrior(), views=2, in_between=1)
    runs = {run.name: run for run in sheet.runs}
    assert [(len(runs[name].seconds), round(sum(runs[name].seconds), 4)) for name in ("walk", "attack")] == [
        (16, 0.8),
        (11, 0.6),
    ]
    assert (sheet.origins[0, runs["walk"].columns] == COPIED).tolist() == [True, False] * 8
    assert set(sheet.origins[0, sheet.runs[-1].columns]) == {INFERRED}
    before, between, after = sheet.cells[0, runs["attack"].first + 2 : runs["attack"].first + 5, :, :, 3] > 0
    assert min(overlap(before, between), overlap(between, after)) > overlap(before, after)


@pytest.mark.xdist_group("parts")
def test_layers_are_drawn_apart_and_line_up(tmp_path):
    sheet = town_sheet("warrior-parts", wardrobe(), {"parts": True}, views=3)[1]
    body, sword, shield, axe = (sheet.others[name][1, 0, :, :, 3] > 0 for name in ("body", "sword", "shield", "axe"))
    assert (overlap(body | sword | shield, sheet.cells[1, 0, :, :, 3] > 0) > 0.85, overlap(sword, axe) < 0.7) == (
        True,
        True,
    )
    Folder(tmp_path).write(export_sheet(sheet, "w", ["sheet"]).files)
    assert [layer.name for layer in recon.load(tmp_path / "w.layers.toml", parts=True).stack.layers] == list(
        sheet.slots
    )


def moving(count):
    """A sheet of that many directions with two clips, one of them uneven. Every cell differs."""
    sheet, runs = turning()[1], (Run("idle", "loop", 0, (0.2, 0.2)), Run("hit", "once", 2, (0.05, 0.1, 0.3)))
    cells = sheet.cells[np.arange(count) * 16 // count][:, [0] * 5].copy()
    cells[:, :, 60, 64] = 255 - np.dstack([*np.indices((count, 5)), *np.zeros((2, count, 5))])
    origins = np.full((count, 5), DRAWN)
    return replace(sheet, directions=evenly_spaced(count), runs=runs, cells=cells, origins=origins, others={})


@pytest.mark.parametrize(
    ("layout", "file", "count", "kept"),
    [
        *(("sheet", "cow.png", count, "pivot times") for count in (4, 16, 32)),
        *(("aseprite", "cow.atlas.json", count, "pivot times") for count in (8, 32)),
        *(("godot", "cow.frames.tres", count, "times") for count in (16, 32)),
        *(("frames", "cow", count, "pivot") for count in (16, 32)),
        ("flare", "cow.txt", 8, "pivot"),
        ("doom", "cow.sprites.pk3", 16, ""),
    ],
)
def test_what_is_written_is_read_back_to_the_same_pixels(tmp_path, layout, file, count, kept):
    sheet = moving(count)
    Folder(tmp_path).write(export_sheet(sheet, "cow", [layout]).files)
    back = recon.load(tmp_path / file)
    clips = sorted(back.clips, key=lambda clip: len(clip.frames))
    frames = [frame for clip in clips for frame in clip.frames]
    assert (back.directions, len(frames)) == (sheet.directions, 5)
    for row, column in np.ndindex(count, 5):
        ours, theirs = sheet.cells[row, column], frames[column][sheet.directions[row]].picture.rgba
        assert np.array_equal(ours[ours[..., 3] > 0], theirs[theirs[..., 3] > 0])
    if "pivot" in kept:
        assert back.settings.pivot == sheet.pivot
    if "times" in kept:
        assert [frame["S"].picture.seconds for frame in clips[1].frames] == pytest.approx([0.05, 0.1, 0.3])
        assert (clips[1].seconds, clips[1].loop) == (pytest.approx(0.45), "once")


def test_the_sprite_frames_play_in_godot(tmp_path):
    sheet = moving(16)
    Folder(tmp_path).write(export_sheet(replace(sheet, others={"normal": sheet.cells}), "cow", ["godot"]).files)
    (tmp_path / "project.godot").write_text("")
    (tmp_path / "play.gd").write_text(
        "extends SceneTree\nfunc _init():\n"
        '\tvar sprite = load("res://cow.frames.tscn").instantiate()\n\troot.add_child(sprite)\n\tawait process_frame\n'
        '\tsprite.play("hit_SSW")\n\tfor step in 6:\n\t\tawait process_frame\n'
        '\tvar region = sprite.sprite_frames.get_frame_texture("hit_SSW", sprite.frame).region\n'
        "\tprint(JSON.stringify([sprite.frame, region.position.x, region.position.y, sprite.offset.y]))\n\tquit()\n"
    )
    godot(tmp_path, "--import")
    found = json.loads(godot(tmp_path, "--fixed-fps", "60", "-s", "play.gd").splitlines()[-1])
    assert found == [1, *sheet.box(1, 3)[:2], -sheet.pivot[1]]


def test_the_command_writes_a_sheet_a_preview_and_the_ring(cli, browser, pawn_folder, tmp_path):
    out = tmp_path / "out"
    outcome = cli("render", pawn_folder, "-o", out, "--views", 16, "--layout", "Sheet, GIF", "-j", 1)
    assert (outcome.status, "8 copied, 8 drawn, 0 inferred" in outcome.out) == (0, True)
    with Image.open(out / "pawn.preview.gif") as film:
        assert film.n_frames == 16
    page = browser.new_page()
    page.goto((out / "pawn.sprites.html").as_uri())
    assert [page.locator(f".ring .{origin}").count() for origin in (COPIED, DRAWN)] == [8, 8]
    page.close()


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (("--views", 0), "views is '0'; it must be a whole number from 1 to 64"),
        (("--in-between", 1), "has no bones that move"),
        (("--views", 4, "--layout", "flare"), "Flare has eight directions"),
        (("--views", 6, "--layout", "doom"), "Doom has 8 or 16 rotations"),
        (("--engine", "godot"), "--engine is for a model's file"),
    ],
)
def test_what_cannot_be_drawn_is_refused(cli, pawn_folder, tmp_path, flags, message):
    outcome = cli("render", pawn_folder, "-o", tmp_path / "out", "-j", 1, *flags)
    assert (outcome.status, message in outcome.err, list((tmp_path / "out").glob("*.png"))) == (2, True, [])


def test_the_source_is_never_replaced(cli, tmp_path):
    (tmp_path / "fern.png").write_bytes(source := (TOWN / "fern.png").read_bytes())
    (tmp_path / "fern.toml").write_bytes((TOWN / "fern.toml").read_bytes())
    outcome = cli("render", tmp_path / "fern.png", "-o", tmp_path)
    assert (outcome.status, (tmp_path / "fern.png").read_bytes()) == (2, source)
