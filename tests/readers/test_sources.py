"""What each format's own program does with its files."""

import json
import re
import struct
import zlib

import numpy as np
import pytest
from PIL import Image

import recon
from recon.batch.finding import inputs_in
from recon.geometry.masks import bounds
from recon.readers.choosing import SeveralSpritesError
from recon.sprites.pictures import encode_png
from tests.readers.test_packers import FOUR, WAYS, godot, libgdx, openra
from tests.support import assert_same_pictures, count_refusals, pawn_views, save_views, tight


def changed(path, old, new):
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new))
    return path


def test_godot_nodes_of_one_name_are_both_read_each_at_its_own_speed(tmp_path):
    node = '[node name="A" type="AnimatedSprite2D" parent="{}"]\nspeed_scale = {}\nsprite_frames = SubResource("9")\n'
    path = godot(tmp_path)
    path.write_text(path.read_text().partition("[node")[0] + node.format("Orc", 2.0) + node.format("Elf/Body", 0.5))
    with pytest.raises(SeveralSpritesError) as several:
        recon.load(path)
    seconds = {name: recon.load(path, sprite=name).clips[0].seconds for name in several.value.names}
    assert seconds == {"Orc-A": 0.125, "Elf-Body-A": 0.5}


def test_an_empty_godot_frame_keeps_its_time(tmp_path):
    (clip,) = recon.load(changed(godot(tmp_path), ")}],", ')}, {"duration": 4.0, "texture": null}],')).clips
    assert (clip.seconds, clip.is_drawn(0), clip.is_drawn(1)) == (0.75, True, False)


def test_clips_may_be_drawn_from_other_directions_than_the_rest(tmp_path):
    clips = {"walk": "S W N E", "idle": "S W", "roll": "SW NW NE SE", "wave": "S SW W"}
    save_views(tmp_path, {f"{clip}_{way}": pawn_views()[way] for clip, ways in clips.items() for way in ways.split()})
    model = recon.reconstruct(recon.load(tmp_path, quality="draft", pivot=(32, 50), elevation=30))
    assert (set(model.clips), model.facts["directions"] in (["S", "W", "N", "E"], ["SW", "NW", "NE", "SE"])) == (
        set(clips),
        True,
    )


def test_openra_units_inherit_from_any_file(tmp_path):
    units = openra(tmp_path)
    (tmp_path / "sequences/base.yaml").write_text(
        "^Base:\n\tidle:\n\t\tStart: 0\n\t\tFacings: 4\n\t\tTick: 500\n\tgone:\n\t\tFacings: 4\n^Loop:\n\tInherits: a\n"
    )
    units.write_text(
        "a:\n\tInherits@1: ^Base\n\tInherits@2: ^Loop\n\t-gone:\n"
        "\tDefaults:\n\t\tFilename: a.png\n\tidle:\n\t\tStart: 1\n"
    )
    sprites = recon.load(tmp_path / "a.png")
    assert_same_pictures(sprites, FOUR)
    assert (sprites.frame_counts, sprites.clips[0].seconds) == ({"idle": 1}, 0.5)


def test_an_openra_shadow_lies_under_its_unit(tmp_path):
    units, shadow = openra(tmp_path), np.zeros((64, 64, 4), np.uint8)
    shadow[30:60, 2:40] = 200
    Image.fromarray(np.hstack([FOUR["S"], *(FOUR[name] for name in "NWSE"), *[shadow] * 4])).save(tmp_path / "a.png")
    changed(tmp_path / "a.yaml", "5", "9"), changed(units, "Tick", "ShadowStart: 5\n\t\tTick")
    rgba, shown = recon.load(tmp_path / "a.png").clips[0].frames[0]["W"].picture.rgba, FOUR["W"][..., 3] > 0
    assert (rgba[58, 3].tolist(), np.array_equal(rgba[shown], FOUR["W"][shown])) == ([0, 0, 0, 127], True)


def test_openra_flips_a_frames_offset_with_it(tmp_path):
    units = openra(tmp_path)
    changed(tmp_path / "a.yaml", "FrameAmount", "Offset: 7,0\nFrameAmount")
    units.write_text(units.read_text() + "\tback:\n\t\tStart: 1\n\t\tFacings: 4\n\t\tFlipX: true\n")
    plain, flipped = (clip.frames[0]["S"].corner[0] for clip in recon.load(tmp_path / "a.png").clips)
    assert plain - flipped == 14


def test_a_gap_in_libgdx_indices_adds_no_frame(tmp_path):
    Image.fromarray(np.vstack([np.hstack([np.roll(rgba, at, 0) for at in range(4)]) for rgba in FOUR.values()])).save(
        tmp_path / "a.png"
    )
    regions = [
        f"walk_{way}\nbounds:{64 * at},{64 * row},64,64\nindex:{at + (way == 'up' and at > 1)}\n"
        for row, way in enumerate(WAYS)
        for at in (2, 0, 3, 1)
    ]
    (tmp_path / "a.atlas").write_text("a.png\n" + "".join(regions))
    sprites = recon.load(tmp_path / "a.atlas", frame=2)
    assert sprites.frame_counts == {"walk": 4}
    assert_same_pictures(sprites, {name: np.roll(rgba, 2, 0) for name, rgba in FOUR.items()})


@pytest.mark.parametrize("suffix", ["gif", "png", "webp"])
def test_animated_pictures_are_paired_by_time(tmp_path, suffix):
    rolls = {"S": (0, 1, 2, 3), "W": (0, 0, 2, 3), "N": (0, 1, 1, 1), "E": (0, 0, 0, 0)}
    for name, own in rolls.items():
        first, *rest = (Image.fromarray(np.roll(FOUR[name], roll, 0)) for roll in own)
        options = {"gif": {"disposal": 2}, "png": {}, "webp": {"lossless": True}}[suffix]
        first.save(tmp_path / f"{name}.{suffix}", save_all=True, append_images=rest, duration=100, **options)
    (clip,) = recon.load(tmp_path).clips
    found = {
        name: tuple(frame[name].picture.box[1] - bounds(FOUR[name][..., 3] > 0)[1] for frame in clip.frames)
        for name in rolls
    }
    assert (found, clip.seconds) == (rolls, 0.4)


def sparrow(folder):
    """Trimmed, and every other frame turned."""
    page, lines = np.zeros((64, 256, 4), np.uint8), []
    for at, (way, name) in enumerate(WAYS.items()):
        (left, top, _, _), stored = bounds(FOUR[name][..., 3] > 0), np.rot90(tight(FOUR[name]), -(at % 2))
        page[: len(stored), 64 * at :][:, : stored.shape[1]] = stored
        lines.append(
            f'<SubTexture name="idle {way}0000" x="{64 * at}" y="0" width="{stored.shape[1]}" height="{len(stored)}" '
            f'frameX="{-left}" frameY="{-top}" frameWidth="64" frameHeight="64" rotated="{str(at % 2 > 0).lower()}"/>'
        )
    Image.fromarray(page).save(folder / "a.png")
    text = f'<?xml version="1.0" encoding="UTF-16"?>\n<TextureAtlas imagePath="old.png">{"".join(lines)}</TextureAtlas>'
    (folder / "a.xml").write_text(text)
    return folder / "a.xml"


def test_a_sparrow_atlas(tmp_path):
    path = sparrow(tmp_path)
    (found,) = inputs_in(tmp_path)
    for sprites in (found.load(), recon.load(path), recon.load(tmp_path / "a.png")):
        assert_same_pictures(sprites, FOUR)
    assert count_refusals(path, path.read_bytes(), 60) > 5


def packer(folder):
    save_views(folder, {"a": FOUR["S"]})
    (folder / "a.json").write_text(
        json.dumps({"frames": {"S": {"frame": {"x": 0, "y": 0, "w": 64, "h": 64}, "duration": 9}}})
    )
    return folder / "a.json"


@pytest.mark.parametrize(
    ("write", "loaded", "old", "new", "key"),
    [
        (libgdx, "a.atlas", "index: 0", "index: one", "index"),
        (libgdx, "a.atlas", "bounds:0,", "bounds:x,", "bounds"),
        (openra, "a.png", "Tick: 250", "Tick: fast", "Tick"),
        (openra, "a.png", "Start: 1", "Start: 3", "Start"),
        (godot, "a.tscn", "8.0", '"quick"', "speed"),
        (sparrow, "a.xml", 'y="0"', 'y="top"', "y"),
        (packer, "a.json", '"w": 64', '"w": null', "w"),
        (packer, "a.json", "9", '"long"', "duration"),
    ],
)
def test_a_wrong_value_is_named_by_its_key_and_not_in_pythons_words(tmp_path, write, loaded, old, new, key):
    changed(write(tmp_path), old, new)
    with pytest.raises(recon.ReconError, match=f"'{key}'") as refused:
        recon.load(tmp_path / loaded)
    assert not re.search(r"literal|int\(|float|NoneType|index out", str(refused.value))


@pytest.mark.parametrize("chunk", [b"oFFs", b"caNv"])
def test_a_trimmed_png_goes_back_where_it_says_it_was(tmp_path, chunk):
    for name, rgba in FOUR.items():
        for frame, lifted in enumerate((rgba, np.roll(rgba, -9, 0))):
            data, place = encode_png(tight(lifted)), struct.pack(">ii", *bounds(lifted[..., 3] > 0)[:2])
            body = chunk + (place + b"\0" if chunk == b"oFFs" else struct.pack(">ii", 64, 64) + place)
            added = struct.pack(">I", len(body) - 4) + body + struct.pack(">I", zlib.crc32(body))
            (tmp_path / f"{name}_{frame}.png").write_bytes(data[:33] + added + data[33:])
    sprites = recon.load(tmp_path)
    standing, jumping = (frame["W"].corner for frame in sprites.clips[0].frames)
    assert (sprites.hints.cropped, np.subtract(standing, jumping).tolist()) == (False, [0, 9])
