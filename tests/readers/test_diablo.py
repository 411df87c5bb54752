from functools import cache

import numpy as np
import pytest

import recon
from diagnostics.delivered.digests import stage_digests
from fixtures import palette
from fixtures.warrior import warrior
from recon.pipeline.still import Stills
from recon.readers.diablo_frames import decode_frame, split_frames
from recon.readers.diablo_timing import order_of
from tests.game_files import diablo_file
from tests.support import OUTSIDE, assert_same_pictures, count_refusals, needs_outside_data, save_views, shots

pytestmark = pytest.mark.usefixtures("unfitted")

COLOURS = np.zeros((256, 3), np.uint8)
COLOURS[: len(palette.colours()) - 1] = palette.colours()[1:]  # Black moves to index 0, and clear becomes -1.


@cache
def pose(clip, frame, width):
    return shots(warrior(clip, frame), pivot=(width / 2, 112.5), size=(width, 128))


def grids(*poses):
    return [[one[name].indices.astype(np.int16) - 1 for one in poses] for name in poses[0]]


def put(path, data):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(data)
    return path


@pytest.fixture
def tree(tmp_path):
    put(tmp_path / "Levels" / "TownData" / "Town.pal", COLOURS.tobytes())
    return tmp_path


@pytest.mark.parametrize("kind", ["cl2", "clx", "cel"])
def test_a_heros_files_are_one_appearance_with_the_mesh_of_its_pngs(tree, kind):
    folder, idle = tree / "plrgfx" / "warrior" / "wld", pose("idle", 0, 96)
    put(folder / f"wldas.{kind}", diablo_file(grids(idle, pose("idle", 1, 96)), kind))
    put(folder / f"WLDAT.{kind.upper()}", diablo_file(grids(pose("attack", 3, 128)), kind))
    sprites = recon.load(folder)
    assert (sprites.name, [(clip.name, clip.seconds, clip.loop) for clip in sprites.clips]) == (
        "wld",
        [("stand", 0.4, "loop"), ("attack", 0.05, "once")],
    )
    assert sprites.settings.pivot == (64, 112.5)
    assert_same_pictures(
        recon.load(folder, clip="attack"), {name: shot.rgba for name, shot in pose("attack", 3, 128).items()}
    )
    frames = {f"{name}_{n}": shot.rgba for n in (0, 1) for name, shot in pose("idle", n, 96).items()}
    pngs = recon.load(save_views(tree / "pngs", frames), pivot=(48, 112.5), elevation=30)
    ours, theirs = Stills(sprites).selected(), Stills(pngs).selected()
    assert stage_digests(ours)["mesh"] == stage_digests(theirs)["mesh"]


def test_a_tree_lists_its_appearances_and_monsters_are_grouped(tree):
    data = diablo_file(grids(pose("idle", 0, 96)), "cl2")
    for name in ("monsters/zombie/zombien", "monsters/zombie/zombiew", "plrgfx/rogue/rlb/rlbas"):
        put(tree / f"{name}.cl2", data)
    put(tree / "monsters/zombie/zombied.cl2", diablo_file([[np.full((128, 96), -1)]] * 8, "cl2"))
    with pytest.raises(recon.ReconError, match=r"holds 2 sprites \(rlb, zombie\); choose one with --sprite"):
        recon.load(tree)
    zombie = recon.load(tree, sprite="Zombie")
    assert zombie.frame_counts == {"stand": 1, "walk": 1}
    assert "zombied.cl2 holds only empty frames" in zombie.warnings[0]


@pytest.mark.parametrize("header", [True, False])
def test_a_towners_cel_gives_away_its_width(tree, header):
    shot = pose("idle", 0, 96)["SW"]
    sprites = recon.load(put(tree / "towners/smith/smithn.cel", diablo_file(grids(*[{"SW": shot}] * 2), "cel", header)))
    assert_same_pictures(sprites, {"?": shot.rgba})
    assert sprites.clips[0].seconds == 0.3


def test_a_width_can_be_stated_and_a_translation_applied(tree):
    low = np.full((20, 24), -1)
    low[5:15, 3:9], low[15:, 3:20] = 7, 0
    file = put(tree / "rat.cl2", diablo_file([[low]], "cl2"))
    with pytest.raises(recon.ReconError, match="--width rat=96"):
        recon.load(file)
    table = np.arange(256, dtype=np.uint8)
    table[[0, 7]] = 9, 30
    sprites = recon.load(file, width="rat=24", trn=put(tree / "a.trn", table.tobytes()))
    rgba = sprites.swap(sprites.pictures(*sprites.selection())["?"].rgba)
    assert (rgba[6, 4].tolist(), rgba[16, 4].tolist()) == ([*COLOURS[30], 255], [0, 0, 0, 255])
    with pytest.raises(recon.ReconError, match="mid-row"):
        recon.load(file, width=23)


def test_a_missing_palette_is_named(tmp_path):
    with pytest.raises(recon.ReconError, match=r"no palette was found; extract levels/towndata/town\.pal"):
        recon.load(put(tmp_path / "a.clx", diablo_file([[np.ones((4, 4), int)]], "clx")))


@pytest.mark.parametrize("kind", ["cl2", "clx", "cel"])
def test_damaged_files_never_give_a_traceback(tree, kind):
    small = [[grid[::3, ::6] for grid in group] for group in grids(pose("idle", 0, 96), pose("idle", 1, 96))]
    assert count_refusals(tree / f"a.{kind}", diablo_file(small, kind), 250) > 50


@needs_outside_data
def test_a_real_clx_font_decodes():
    (frames,) = split_frames((OUTSIDE / "sprites/clx/font-12.clx").read_bytes(), ".clx")
    streams = [decode_frame(frame, ".clx") for frame in frames]
    assert (len(streams), streams[65].width, len(streams[65].pixels)) == (256, 16, 320)


@pytest.mark.parametrize(
    ("path", "seconds"),
    [
        ("rogue/blnas", 0.4),
        ("warrior/clnbl", 0.3),
        ("skelaxe/sklaxn", 0.5),
        ("antworm/wormn", 0.2),
        ("worm/wormn", 0.1),
    ],
)
def test_each_file_plays_at_the_games_rate(tree, path, seconds):
    data = diablo_file(grids(pose("idle", 0, 96), pose("idle", 0, 96)), "cl2")
    assert recon.load(put(tree / f"{path}.cl2", data)).clips[0].seconds == seconds


def test_townspeople_play_their_frames_in_the_games_order(tree):
    counts = {"smithn": (16, 130), "twnfn": (16, 111), "witch": (19, 141), "healer": (20, 108), "strytell": (25, 59)}
    assert {stem: len(order_of(stem, frames)) for stem, (frames, _) in counts.items()} == {
        stem: steps for stem, (_, steps) in counts.items()
    }
    (clip,) = recon.load(put(tree / "twndrunk.cel", diablo_file([grids(pose("idle", 0, 96))[0] * 18], "cel"))).clips
    assert (len(clip.plays), clip.plays[:5]) == (54, (0, 0, 0, 1, 2))


def test_a_width_that_shears_the_picture_is_found_out(tree):
    sheared = [[grid[::-1].reshape(96, 128)[::-1] for grid in run] for run in grids(pose("idle", 0, 96))]
    path = put(tree / "renamed.cl2", diablo_file(sheared, "cl2"))
    assert recon.load(path).findings["widths"].value == {"still": 96}
    with pytest.raises(recon.ReconError, match="pass --width renamed=96"):
        recon.load(path, width=128)
