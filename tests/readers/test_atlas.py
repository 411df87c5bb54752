import json

import numpy as np
import pytest
from PIL import Image

import recon
from recon.geometry.masks import bounds
from tests.support import assert_same_pictures, count_refusals, pawn_views, tight


@pytest.fixture
def frames(tmp_path):
    """Trimmed frames by name, every other one rotated, with their picture written."""
    sheet, records = np.zeros((64, 512, 4), np.uint8), {}
    for index, (name, rgba) in enumerate(pawn_views().items()):
        (left, top, _, _), piece = bounds(rgba[..., 3] > 0), tight(rgba)
        stored, size = np.rot90(piece, -(index % 2)), {"w": piece.shape[1], "h": piece.shape[0]}
        sheet[: len(stored), 64 * index :][:, : stored.shape[1]] = stored
        records[f"idle_{name}_0.png"] = {
            "frame": {"x": 64 * index, "y": 0, **size},
            "rotated": bool(index % 2),
            "spriteSourceSize": {"x": left, "y": top, **size},
            "sourceSize": {"w": 64, "h": 64},
            "pivot": {"x": 0.5, "y": 0.5},
            "duration": 120,
        }
    Image.fromarray(sheet).save(tmp_path / "sheet.png")
    return records


def load(tmp_path, tree, **meta):
    (tmp_path / "a.json").write_text(json.dumps({"meta": {"image": "C:\\art\\sheet.png", **meta}, **tree}))
    return recon.load(tmp_path / "a.json")


def as_list(frames):
    return [{"filename": name, **record} for name, record in frames.items()]


@pytest.mark.parametrize("form", ["hash", "array", "pages", "swapped"])
def test_frames_are_unpacked_and_a_default_pivot_is_not_trusted(tmp_path, frames, form):
    for record in frames.values():
        if form == "swapped" and record["rotated"]:
            record["frame"] |= {"w": record["frame"]["h"], "h": record["frame"]["w"]}
    trees = {
        "array": {"frames": [*as_list(frames), {}]},
        "pages": {"textures": [{"image": "sheet.png", "frames": as_list(frames)}]},
    }
    sprites = load(tmp_path, trees.get(form, {"frames": frames}))
    assert_same_pictures(sprites, pawn_views())
    assert (sprites.settings.pivot, sprites.clips[0].seconds) == (None, 0.12)
    (tmp_path / "a.json").rename(tmp_path / "sheet.json")
    assert_same_pictures(recon.load(tmp_path / "sheet.png"), pawn_views())


def test_a_pivot_that_someone_set_is_used(tmp_path, frames):
    slices = [
        {
            "name": "Pivot",
            "keys": [{"frame": 0, "bounds": {"x": 30, "y": 40, "w": 9, "h": 20}, "pivot": {"x": 2, "y": 10}}],
        }
    ]
    assert load(tmp_path, {"frames": frames}, slices=slices).settings.pivot == (32, 50)
    for record in frames.values():
        record["pivot"]["y"] = 0.75
    assert load(tmp_path, {"frames": frames}).settings.pivot == (32, 48)


def test_tags_name_clips_and_directions(tmp_path, frames):
    numbered = {f"pawn {index}.aseprite": record for index, record in enumerate(frames.values())}
    tags = [
        {"name": f"walk {name}", "from": at, "to": at, "direction": "pingpong"} for at, name in enumerate(pawn_views())
    ]
    sprites = load(tmp_path, {"frames": numbered}, frameTags=tags)
    assert_same_pictures(sprites, pawn_views())
    assert (sprites.frame_counts, sprites.clips[0].loop) == ({"walk": 1}, "back and forth")
    lone = load(
        tmp_path, {"frames": numbered}, frameTags=[{"name": "spin", "from": 5, "to": 9, "direction": "reverse"}]
    )
    assert_same_pictures(lone, {"?": pawn_views()["SE"]})
    assert (lone.frame_counts, "past the last" in lone.warnings[0]) == ({"spin": 3}, True)
    with pytest.raises(recon.ReconError, match="tag 'x' covers frames 8 to 9, but there are only 8"):
        load(tmp_path, {"frames": numbered}, frameTags=[{"name": "x", "from": 8, "to": 9}])


def test_bad_atlases_are_named(tmp_path, frames):
    with pytest.raises(recon.ReconError, match=r"gone\.png was not found"):
        load(tmp_path, {"frames": frames}, image="gone.png")
    for change, message in (({"frame": {}}, "lacks 'x'"), ({"sourceSize": {"w": 10**6, "h": 10**6}}, "over the limit")):
        with pytest.raises(recon.ReconError, match=message):
            load(tmp_path, {"frames": {"S": frames["idle_S_0.png"] | change}})
    load(tmp_path, {"frames": frames})
    assert count_refusals(tmp_path / "a.json", (tmp_path / "a.json").read_bytes(), 60) > 30


def test_a_value_of_any_kind_is_used_or_refused(tmp_path, frames):
    record, refused = frames["idle_SW_0.png"], 0
    for key, inner in [(name, None) for name in record] + [
        (name, sub) for name, table in record.items() if isinstance(table, dict) for sub in table
    ]:
        for value in (None, "x", -1, 0, 1e99, [], {}, float("nan")):
            try:
                load(
                    tmp_path,
                    {"frames": {"SW": record | {key: value if inner is None else record[key] | {inner: value}}}},
                )
            except recon.ReconError:
                refused += 1
    assert refused > 50
