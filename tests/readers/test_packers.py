"""libGDX, Godot, RSI, OpenRA, PixelLab and PixiJS."""

import json
import shutil

import numpy as np
import pytest
from PIL import Image, PngImagePlugin

import recon
from recon.batch.finding import inputs_in
from recon.geometry.masks import bounds
from tests.support import assert_same_pictures, count_refusals, pawn_views, save_views, tight

WAYS = {"down": "S", "left": "W", "up": "N", "right": "E"}
FOUR = {name: pawn_views()[name] for name in WAYS.values()}


def libgdx(folder, seed=0):
    """Each region is trimmed, and by chance turned and in the old syntax or the new."""
    rng, page, lines = np.random.default_rng(seed), np.zeros((64, 256, 4), np.uint8), ["", "page.png", "size: 256, 64"]
    for at, (way, name) in enumerate(WAYS.items()):
        (left, _, _, bottom), piece, is_turned = bounds(FOUR[name][..., 3] > 0), tight(FOUR[name]), rng.random() < 0.5
        stored, size = np.rot90(piece, is_turned), "{1}, {0}".format(*piece.shape)
        page[: len(stored), 64 * at :][:, : stored.shape[1]] = stored
        old = [f"  xy: {64 * at}, 0", f"  size: {size}", "  orig: 64, 64", f"  offset: {left}, {64 - bottom}"]
        new = [f"bounds:{64 * at},0,{size}", f"offsets:{left},{64 - bottom},64,64"]
        lines += [
            f"idle_{way}",
            "rotate: " + ("true" if is_turned else "false"),
            *(old if seed % 2 else new),
            "index: 0",
        ]
    Image.fromarray(page).save(folder / "page.png")
    (folder / "a.atlas").write_text("\n".join(lines))
    return folder / "a.atlas"


def godot(folder, seed=0):
    save_views(folder, {"art/page": np.hstack(list(FOUR.values()))})
    text = '[gd_scene format=3]\n[ext_resource type="Texture2D" path="res://art/page.png" id="1"]\n'
    for at, rgba in enumerate(FOUR.values()):
        left, top, right, bottom = np.add(
            bounds(rgba[..., 3] > 0), np.random.default_rng(seed).integers(3) * np.array([-1, -1, 1, 1])
        )
        text += f'[sub_resource type="AtlasTexture" id="{at}"]\natlas = ExtResource("1")\n'
        text += f"region = Rect2({64 * at + left}, {top}, {right - left}, {bottom - top})\n"
        text += f"margin = Rect2({left}, {top}, {64 - right + left}, {64 - bottom + top})\n"
    clips = [
        f'{{\n"frames": [{{"duration": 2.0, "texture": SubResource("{at}")}}],\n'
        f'"loop": false,\n"name": &"{way}_idle",\n"speed": 8.0\n}}'
        for at, way in enumerate(WAYS)
    ]
    text += f'[sub_resource type="SpriteFrames" id="9"]\nanimations = [{", ".join(clips)}]\n'
    (folder / "a.tscn").write_text(text + '[node name="A" type="AnimatedSprite2D"]\nsprite_frames = SubResource("9")\n')
    return folder / "a.tscn"


def rsi(folder, seed=0):
    cells = [FOUR[name] for name in "SNEW"]
    grid = np.vstack([np.hstack(cells[:2]), np.hstack(cells[2:])]) if seed % 2 else np.hstack(cells)
    save_views(folder / "a.rsi", {"a": grid, "dead": FOUR["S"]})
    states = [{"name": "dead"}, {"name": "a", "directions": 4, "delays": [[0.25]] * 4}]
    (folder / "a.rsi/meta.json").write_text(json.dumps({"version": 1, "size": {"x": 64, "y": 64}, "states": states}))
    return folder / "a.rsi/meta.json"


def openra(folder, seed=0):
    """Its frames are described by turns in the picture and beside it."""
    info, order = PngImagePlugin.PngInfo(), "NESW" if seed > 1 else "NWSE"
    if seed % 2:
        info.add_text("FrameSize", "64,64")
    else:
        (folder / "a.yaml").write_text("FrameSize: 64,64\nFrameAmount: 5\n")
    Image.fromarray(np.hstack([FOUR["S"], *(FOUR[name] for name in order)])).save(folder / "a.png", pnginfo=info)
    (folder / "sequences").mkdir()
    facings = -4 if seed > 1 else 4
    text = f"a:\n\tDefaults:\n\t\tFilename: a.png\n\tidle:\n\t\tStart: 1\n\t\tFacings: {facings}\n\t\tTick: 250\n"
    (folder / "sequences/units.yaml").write_text(text)
    return folder / "sequences/units.yaml"


INPUTS = {libgdx: "a.atlas", godot: "a.tscn", rsi: "a.rsi", openra: "a.png"}


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("write", INPUTS)
def test_each_format_gives_the_pictures_that_were_packed(tmp_path, write, seed):
    write(tmp_path, seed)
    sprites = recon.load(tmp_path / INPUTS[write])
    assert_same_pictures(sprites, FOUR)
    assert sprites.clips[0].seconds == (None if write is libgdx else 0.25)
    (found,) = inputs_in(tmp_path)
    assert_same_pictures(found.load(), FOUR)


@pytest.mark.parametrize("write", INPUTS)
def test_a_damaged_file_is_refused_or_read(tmp_path, write):
    path = write(tmp_path)
    assert count_refusals(path, path.read_bytes(), 100, tmp_path / INPUTS[write]) > 5


def test_a_count_past_the_limit_is_refused(tmp_path):
    openra(tmp_path)
    (tmp_path / "a.yaml").write_text("FrameSize: 1,1\nFrameAmount: 9000000000\n")
    with pytest.raises(recon.ReconError, match="the limit for one character"):
        recon.load(tmp_path / "a.png")


@pytest.mark.parametrize("is_zipped", [False, True])
def test_pixellab(tmp_path, is_zipped):
    views = dict(zip(("south", "west", "north", "east"), FOUR.values(), strict=True))
    for pattern in ("rotations/{}.png", *(f"animations/falling-back-2/{{}}/frame_00{at}.png" for at in range(2))):
        save_views(tmp_path / "a" / "Idle", views, pattern)
    save_views(tmp_path / "a" / "Idle", {"south": FOUR["S"]}, "animations/wave/{}/frame_000.png")
    sprites = recon.load(shutil.make_archive(tmp_path / "b", "zip", tmp_path / "a") if is_zipped else tmp_path / "a")
    assert sprites.frame_counts == {"still": 1, "falling-back-2": 2}
    assert sprites.warnings == ("left out clip 'wave', which has 1 of 4 directions",)
    assert_same_pictures(sprites, FOUR)


def test_a_pixijs_multi_pack_is_one_character(tmp_path):
    for page, names in enumerate(("SW", "NE")):
        Image.fromarray(np.hstack([FOUR[name] for name in names])).save(tmp_path / f"a-{page}.png")
        frames = {f"{name}.png": {"frame": {"x": 64 * at, "y": 0, "w": 64, "h": 64}} for at, name in enumerate(names)}
        meta = {"image": f"a-{page}.png", "related_multi_packs": [f"a-{1 - page}.json"]}
        (tmp_path / f"a-{page}.json").write_text(json.dumps({"frames": frames, "meta": meta}))
    (found,) = inputs_in(tmp_path)
    assert_same_pictures(found.load(), FOUR)
