"""What goes wrong round a build: links, earlier output, the cache, and odd arguments."""

import os
import struct
import warnings
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

import recon
from recon.base import files
from recon.batch.delivery import Delivery
from recon.batch.finding import inputs_in
from recon.batch.workload import Workload
from recon.export.table import export
from recon.tasks.cache import Cache, pack
from tests.support import assert_same_pictures, built_pawn, pawn_views


def test_a_lone_character_in_a_tree_keeps_its_settings(pawn_folder):
    (found,) = inputs_in(pawn_folder.parent)
    assert found.load().settings.triangles == 1200


def test_linked_folders_are_followed_but_not_round_a_loop(pawn_folder, tmp_path):
    (tree := tmp_path / "tree").mkdir()
    for name, target in {"linked": pawn_folder, "up": tree, "one": tree / "other", "other": tree / "one"}.items():
        (tree / name).symlink_to(target)
    (pawn_folder / "itself").symlink_to(pawn_folder)
    (found,) = inputs_in(tree)
    assert_same_pictures(found.load(), pawn_views())


def test_earlier_output_is_no_input_and_stale_levels_are_named(cli, pawn_folder, tmp_path):
    assert cli("build", pawn_folder, "-o", tmp_path / "old", "--format", "glb,obj", "--lods").status == 0
    assert [item.path for item in inputs_in(tmp_path)] == [pawn_folder]
    for _ in range(2):
        assert (
            "pawn.lod1.glb and pawn.lod2.glb are of an earlier build"
            in cli("build", pawn_folder, "-o", tmp_path / "old").err
        )


def test_an_unwritable_folder_is_named_before_any_work(cli, pawn_folder, monkeypatch):
    monkeypatch.setattr(Workload, "read", None)
    outcome = cli("build", pawn_folder, "-o", pawn_folder / "S.png" / "out")
    assert (outcome.status, "cannot be written" in outcome.err) == (2, True)


def test_ctrl_c_at_the_start(cli, monkeypatch):
    def interrupt(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr("gc.set_threshold", interrupt)
    assert cli("--version").status == 130


@pytest.mark.parametrize("entry", [7, Delivery("pawn", {}, {"pawn.glb": ""}, {}, ()), Delivery(*[None] * 5)])
def test_a_wrong_cache_entry_is_built_again(cli, pawn_folder, tmp_path, monkeypatch, entry):
    put = Cache.put
    with monkeypatch.context() as patched:
        patched.setattr(Cache, "put", lambda cache, key, _: put(cache, key, pack(entry)))
        cli("build", pawn_folder, "-o", tmp_path / "out")
    good = (tmp_path / "out/pawn.glb").read_bytes()
    (tmp_path / "out/pawn.glb").write_bytes(b"")
    assert (cli("build", pawn_folder, "-o", tmp_path / "out").status, (tmp_path / "out/pawn.glb").read_bytes()) == (
        0,
        good,
    )


def test_odd_arguments_are_the_users_errors(pawn_folder):
    for path in (None, b"pawn", 3):
        with pytest.raises(recon.ReconError, match="pass a str or a pathlib"):
            recon.load(path)
    with pytest.raises(recon.ReconError, match="give an array"):
        recon.SpriteSet.from_arrays(pawn_views(), masks={"S": Image.new("1", (64, 64))})
    for number in ("9" * 5000, "0x" + "f" * 5000):
        (pawn_folder / "recon.toml").write_text(f"triangles = {number}")
        with pytest.raises(recon.ReconError, match="too long"):
            recon.load(pawn_folder)


@pytest.mark.skipif(os.name != "posix" or os.uname().sysname == "Darwin", reason="names must be Unicode here")
def test_a_name_that_is_not_utf8_gives_a_glb_that_can_be_checked(cli, pawn_folder, tmp_path):
    folder = pawn_folder.rename(tmp_path / os.fsdecode(b"caf\xe9"))
    assert cli("build", folder, "-o", tmp_path / "out").status == 0
    assert cli("check", *(tmp_path / "out").glob("*.glb")).status == 0


def test_loading_leaves_the_warning_filters_alone(pawn_folder, monkeypatch):
    with monkeypatch.context() as patched:
        patched.setattr(warnings, "catch_warnings", None)
        assert len(recon.load(pawn_folder).directions) == 8


def test_a_file_that_is_held_open_is_tried_again(tmp_path, monkeypatch):
    replace, refusals = Path.replace, [PermissionError()] * 2

    def held(path, target):
        if refusals:
            raise refusals.pop()
        return replace(path, target)

    monkeypatch.setattr(Path, "replace", held)
    files.write_atomically(tmp_path / "a", b"new")
    assert (tmp_path / "a").read_bytes() == b"new"


def test_an_objs_own_files_have_no_spaces_in_their_names():
    made = export(built_pawn(), "my pawn", ["obj"]).files
    _, material = made["my pawn.obj"].decode().split("\n")[0].split(" ")
    assert made[material].decode().split()[-2] == "map_Kd"
    assert made[material].decode().split()[-1] in made


@pytest.mark.parametrize(("more", "loop"), [({}, "once"), ({"loop": 0}, None)])
def test_a_gif_with_no_count_of_loops_plays_once(tmp_path, more, loop):
    first, second = (Image.fromarray(np.roll(pawn_views()["S"], shift, 0)) for shift in (0, 2))
    first.save(tmp_path / "a.gif", save_all=True, append_images=[second], disposal=2, **more)
    assert recon.load(tmp_path / "a.gif").clips[0].loop == loop


def test_a_32_bit_bmp_keeps_its_alpha(tmp_path):
    for name, rgba in pawn_views().items():
        header = struct.pack("<2sI4xIIiiHHI20x", b"BM", 54 + rgba.size, 54, 40, 64, 64, 1, 32, 0)
        (tmp_path / f"{name}.bmp").write_bytes(header + rgba[::-1, :, [2, 1, 0, 3]].tobytes())
    assert_same_pictures(recon.load(tmp_path), pawn_views())


def test_a_settings_file_that_names_one_frame_leaves_its_folder_a_character(pawn_folder):
    (pawn_folder.parent / "alone.toml").write_text('input = "pawn/SW.png"')
    assert [item.path.name for item in inputs_in(pawn_folder.parent)] == ["alone.toml", "pawn"]
