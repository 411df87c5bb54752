import io
import zipfile

import numpy as np
import pytest
from PIL import Image

import recon
from fixtures.studio import indexed_png
from recon.geometry.compass import COMPASS
from recon.sprites import limits
from tests.readers.test_sheet_layouts import walker
from tests.support import SMALL, SMALL_PIVOT, assert_same_pictures, count_refusals, pawn, pawn_views, save_views, shots

WORDS = ["south", "south-west", "west", "North_West", "NORTH", "northeast", "east", "SouthEast"]
SCREEN = ["Down", "DownLeft", "left", "up_left", "up", "right-up", "Right", "down right"]


def frame(index):
    return {name: np.roll(rgba, index, 0) for name, rgba in pawn_views().items()}


@pytest.mark.parametrize(
    ("pattern", "labels"),
    [
        ("walk_{d}_{f}.png", WORDS),
        ("walk/{d}/{f}.PNG", SCREEN),
        ("turn_left_{d}{f}.png", COMPASS),
        ("walk_{d}_{f}.png", range(8)),
        ("walk_{f}_{d}.png", range(1, 9)),
        ("orc2_rot_{d:02}_walk-{f:02}.png", range(8)),
        ("walk/{d}/{f}.png", [270, 225, 180, 135, 90, 45, 0, 315]),
    ],
)
def test_directions_are_found_in_any_spelling(tmp_path, pattern, labels):
    for index in range(8):  # As many frames as directions, so that the count cannot tell them apart.
        for label, rgba in zip(labels, walker(index // 4).values(), strict=True):
            save_views(tmp_path, {"": rgba}, pattern.format(d=label, f=index + 7))
    for stray in ("preview.png", "notes.txt", ".hidden_S.png", "Thumbs.db"):
        (tmp_path / stray).write_text("not a picture")
    sprites = recon.load(tmp_path, frame=5)
    assert list(sprites.frame_counts.values()) == [8]
    assert_same_pictures(sprites, walker(1))
    assert "preview.png" in sprites.warnings[0]


def test_frames_numbered_straight_through_need_their_order(tmp_path):
    save_views(tmp_path, dict(enumerate(frame(index)[name] for name in COMPASS for index in range(3))), "{:04}.png")
    with pytest.raises(recon.ReconError, match="--directions"):
        recon.load(tmp_path)
    assert_same_pictures(recon.load(tmp_path, directions=COMPASS, frame=2), frame(2))


def test_eight_frames_of_one_view_are_not_taken_for_a_turn(tmp_path):
    save_views(tmp_path, dict.fromkeys(range(8), pawn_views()["SW"]), "idle_{}.png")
    assert (recon.load(tmp_path).directions, recon.load(tmp_path).frame_counts) == (("?",), {"idle": 8})


@pytest.mark.parametrize(
    ("labels", "missing"), [((0, 1, 2, 4, 5, 6, 7), "3"), ((0, 45, 90, 135, 180, 225, 270), "315")]
)
def test_a_missing_number_is_named(tmp_path, labels, missing):
    save_views(tmp_path, dict(zip(labels, pawn_views().values(), strict=False)))
    with pytest.raises(recon.ReconError, match=rf"7 of 8 numbered directions \({missing} missing"):
        recon.load(tmp_path)


@pytest.mark.parametrize("suffix", ["gif", "png", "webp"])
def test_an_animated_file_for_each_direction(tmp_path, suffix):
    for name in COMPASS:
        indices = shots(pawn(), 30, SMALL_PIVOT, SMALL)[name].indices
        first, *rest = (Image.open(io.BytesIO(indexed_png(np.roll(indices, index, 0)))) for index in range(3))
        options = {"gif": {"disposal": 2}, "png": {}, "webp": {"lossless": True}}[suffix]
        first.save(tmp_path / f"{name}.{suffix}", save_all=True, append_images=rest, duration=100, **options)
    sprites = recon.load(tmp_path, frame=2)
    assert_same_pictures(sprites, frame(2))
    assert sprites.clips[0].seconds == 0.3


def packed(folder, path, prefix):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for file in folder.glob("*.png"):
            archive.writestr(prefix + file.name, file.read_bytes())
        archive.writestr("__MACOSX/._S.png", "junk")
    return path


def test_a_zip_is_read_in_place_whatever_its_names_say(cli, pawn_folder, tmp_path):
    archive = packed(pawn_folder, tmp_path / "a.zip", "../../pawn v2\\")
    assert_same_pictures(recon.load(archive), pawn_views())
    before = set(tmp_path.parent.rglob("*"))
    assert (
        cli("build", archive, "-o", tmp_path / "out", "--triangles", 200, "--quality", "draft", "--no-cache").status
        == 0
    )
    new = {path.relative_to(tmp_path).as_posix() for path in set(tmp_path.parent.rglob("*")) - before}
    assert new == {"out", "out/a.glb", "out/.recon-written", "out/.recon-written/a.glb.json"}


@pytest.mark.parametrize(
    ("limit", "value", "message"),
    [
        ("ARCHIVE_BYTES", 999, "unpacks to"),
        ("FRAMES", 7, "over 7 frames"),
        ("TOTAL_PIXELS", 9999, "over 9,999 pixels"),
        ("PICTURE_PIXELS", 99, "limit of 99"),
        ("CANVAS", 63, "limit of 63"),
    ],
)
def test_each_limit_refuses(pawn_folder, tmp_path, monkeypatch, limit, value, message):
    monkeypatch.setattr(limits, limit, value)
    with pytest.raises(recon.ReconError, match=message):
        recon.load(packed(pawn_folder, tmp_path / "a.zip", ""))


def test_damaged_archives_and_pictures_never_give_a_traceback(pawn_folder, tmp_path):
    assert count_refusals(tmp_path / "b.zip", packed(pawn_folder, tmp_path / "a.zip", "").read_bytes()) > 20
    for suffix in ("png", "gif", "bmp", "webp", "tga"):
        Image.fromarray(pawn_views()["S"]).save(tmp_path / f"S.{suffix}")
        assert count_refusals(tmp_path / f"S.{suffix}", (tmp_path / f"S.{suffix}").read_bytes(), 60) > 3


@pytest.mark.parametrize("rows", [(10, 0), (16, 16), (0, 24), (9, 31)])
def test_clips_on_different_canvases_share_a_ground_point(tmp_path, rows):
    save_views(tmp_path, pawn_views(), "idle_{}.png")
    wider = {name: np.pad(rgba, (rows, (8, 8), (0, 0))) for name, rgba in pawn_views().items()}
    sprites = recon.load(save_views(tmp_path, wider, "attack_{}.png"))
    assert_same_pictures(sprites, wider)
    assert_same_pictures(sprites.with_options({"clip": "attack"}), wider)
