import json

import numpy as np
import pytest
from PIL import Image

import recon
from recon.figure.clip import Clip
from tests.game_files import aseprite_file
from tests.support import assert_same_pictures, count_refusals, pawn_views

WAYS = {"down": "S", "left": "W", "up": "N", "right": "E"}
VIEWS = {name: pawn_views()[name] for name in WAYS.values()}
IS_UPPER = (np.arange(64) < 36)[:, None, None]
HALVES = {"legs": [rgba * ~IS_UPPER for rgba in VIEWS.values()], "body": [rgba * IS_UPPER for rgba in VIEWS.values()]}
TAGS = [{"name": f"idle_{way}", "from": at, "to": at} for at, way in enumerate(WAYS)]


@pytest.fixture
def exported(tmp_path):
    def load(frames, tags, padding=0, **meta):
        side = 64 + 2 * padding
        Image.fromarray(
            np.hstack([np.pad(rgba, ((padding,) * 2, (padding,) * 2, (0, 0))) for rgba in frames.values()])
        ).save(tmp_path / "a.png")
        whole = {
            "spriteSourceSize": {"x": 0, "y": 0, "w": 64, "h": 64},
            "sourceSize": {"w": 64, "h": 64},
            "duration": 100,
        }
        records = {
            name: {"frame": {"x": side * at, "y": 0, "w": side, "h": side}, **whole} for at, name in enumerate(frames)
        }
        (tmp_path / "a.json").write_text(json.dumps({"frames": records, "meta": {"frameTags": tags, **meta}}))
        return recon.load(tmp_path / "a.json")

    return load


def numbered(pictures, title="a"):
    return {f"{title} {at}.aseprite": rgba for at, rgba in enumerate(pictures)}


def test_a_tag_on_half_a_frame_is_refused(exported):
    with pytest.raises(recon.ReconError, match=r"0\.5 where a whole number belongs"):
        exported(numbered(VIEWS.values()), [TAGS[0] | {"to": 0.5}, *TAGS[1:]])


def test_split_layers_are_stacked(exported):
    assert_same_pictures(
        exported(numbered(HALVES["legs"], "a (legs)") | numbered(HALVES["body"], "a (body)"), TAGS), VIEWS
    )


def test_layers_as_directions(exported):
    frames = {
        key: rgba for way, name in WAYS.items() for key, rgba in numbered([VIEWS[name]] * 2, f"a ({way})").items()
    }
    sprites = exported(frames, [{"name": "idle", "from": 0, "to": 1}])
    assert sprites.frame_counts == {"idle": 2}
    assert_same_pictures(sprites, VIEWS)


def test_several_files_each_count_from_their_own_first_frame(exported):
    frames = numbered(VIEWS.values(), "idle") | numbered([np.roll(rgba, 1, 0) for rgba in VIEWS.values()], "hop")
    sprites = exported(frames, [{"name": way, "from": at, "to": at} for at, way in enumerate(WAYS)] * 2)
    assert sprites.frame_counts == {"hop": 1, "idle": 1}
    assert_same_pictures(sprites, VIEWS)


def test_split_tags_go_by_the_frames_names(exported):
    frames = {f"a #idle_{way}.aseprite": VIEWS[name] for way, name in WAYS.items()}
    assert_same_pictures(exported(frames, [tag | {"from": 9, "to": 9} for tag in TAGS]), VIEWS)


def test_inner_padding_and_a_slice_with_no_keys(exported):
    key = {"frame": 0, "bounds": {"x": 30, "y": 40}, "pivot": {"x": 2, "y": 10}}
    sprites = exported(numbered(VIEWS.values()), TAGS, 3, slices=[{"name": "empty"}, {"name": "a", "keys": [key]}])
    assert_same_pictures(sprites, VIEWS)
    assert sprites.settings.pivot == (32, 50)


@pytest.mark.parametrize(
    ("more", "frames", "loop"),
    [
        ({"repeat": "2"}, (0, 1, 2, 0, 1, 2), "once"),
        ({"repeat": "3", "direction": "pingpong"}, (0, 1, 2, 1, 0, 1, 2), "once"),
        ({"direction": "pingpong"}, (0, 1, 2, 1), "back and forth"),
    ],
)
def test_nested_tags_play_as_the_outer_one_says(exported, more, frames, loop):
    inner = [{"name": way, "from": 3 * at, "to": 3 * at + 2} for at, way in enumerate(WAYS)]
    (clip,) = exported(
        numbered(np.repeat(list(VIEWS.values()), 3, 0)), [{"name": "fall", "from": 0, "to": 11, **more}, *inner]
    ).clips
    steps = Clip.of(clip, range(3), None)
    assert (clip.name, steps.frames, steps.loop, steps.times[1]) == ("fall", frames, loop, 0.1)


def native():
    layers = [
        ("legs", 1, 0, 0, 0, 255),
        ("upper", 1, 1, 0, 0, 255),
        ("body", 1, 0, 1, 0, 255),
        ("sketch", 0, 0, 0, 0, 255),
    ]
    frames = [
        {0: legs, 2: body, 3: 0 if at else np.full_like(legs, 255)}
        for at, (legs, body) in enumerate(zip(*HALVES.values(), strict=True))
    ]
    return aseprite_file(layers, frames, [(tag["name"], tag["from"], tag["to"], 0, 0) for tag in TAGS], (32, 50))


def test_a_native_file_shows_its_visible_layers_and_keeps_them_for_parts(tmp_path):
    (tmp_path / "a.aseprite").write_bytes(native())
    sprites = recon.load(tmp_path / "a.aseprite")
    assert_same_pictures(sprites, VIEWS)
    assert sprites.settings.pivot == (32, 50)
    stack = recon.load(tmp_path / "a.aseprite", parts=True).stack
    assert (stack.chosen, stack.worn) == (("legs", "body", "sketch"), ("legs", "body"))
    assert_same_pictures(
        recon.load(tmp_path / "a.aseprite", layers="body"), dict(zip(VIEWS, HALVES["body"], strict=True))
    )


def test_blend_modes_and_a_groups_opacity(tmp_path):
    under, over = (
        np.pad(np.full((9, 9, 4), (*colour, 255), np.uint8), ((2, 2), (2, 2), (0, 0)))
        for colour in ((200, 100, 50), (0, 255, 0))
    )
    layers = [("a", 1, 0, 0, 0, 255), ("shade", 1, 1, 0, 1, 51), ("b", 1, 0, 1, 0, 255)]
    (tmp_path / "a.ase").write_bytes(aseprite_file(layers, [{0: under, 2: over}]))
    assert recon.load(tmp_path / "a.ase", enlargement=1).clips[0].frames[0]["?"].picture.rgba[5, 5].tolist() == [
        160,
        100,
        40,
        255,
    ]


def test_a_damaged_native_file_is_refused_or_read(tmp_path):
    assert count_refusals(tmp_path / "a.aseprite", native()) > 20
