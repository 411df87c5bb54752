"""A Doom mod in Woof, seen from the start of a one-room map."""

import io
import os
import shutil
import struct
import subprocess
import time
import zipfile

import numpy as np
import pytest

import recon
from scripts import engines
from tests.game_files import doom_patch, wad_file

RED, HOVER, SIZE = 176, 14, 24  # a colour's number in Doom's palette; px
SOULSPHERE = 2013
GAME = engines.HOME / "root/usr/share/games/doom/freedoom2.wad"


def ball_wad(letters):
    """A red ball that floats."""
    disc = np.where(np.hypot(*(np.indices((SIZE, SIZE)) + 0.5 - SIZE / 2)) < SIZE / 2, RED, -1)
    palette = np.zeros((256, 3), np.uint8)
    palette[RED] = 255, 0, 0
    lumps = {f"SOUL{letter}0": doom_patch(disc, SIZE // 2, SIZE + HOVER) for letter in letters}
    return wad_file({"PLAYPAL": palette.tobytes(), "S_START": b"", **lumps, "S_END": b""}), lumps


def mod_of(tmp_path, letters, **options):
    (tmp_path / "ball.wad").write_bytes(ball_wad(letters)[0])
    model = recon.reconstruct(
        recon.load(tmp_path / "ball.wad", type="prop", facing="S", quality="draft", format="pk3", **options)
    )
    model.save(tmp_path / "ball.pk3")
    return tmp_path / "ball.pk3"


def room(**more):
    corners = [(-256, -256), (-256, 256), (256, 256), (256, -256)]
    lumps = {
        "MAP01": b"",
        "THINGS": struct.pack("<10h", 0, 0, 0, 1, 7, 120, 50, 180, SOULSPHERE, 7),
        "LINEDEFS": b"".join(struct.pack("<7h", at, (at + 1) % 4, 1, 0, 0, 0, -1) for at in range(4)),
        "SIDEDEFS": struct.pack("<2h8s8s8sh", 0, 0, b"-", b"-", b"GRAY1", 0),
        "VERTEXES": b"".join(struct.pack("<2h", *corner) for corner in corners),
        **dict.fromkeys(("SEGS", "SSECTORS", "NODES"), b""),
        "SECTORS": struct.pack("<2h8s8s3h", 0, 128, b"FLAT19", b"FLAT19", 255, 0, 0),
        **dict.fromkeys(("REJECT", "BLOCKMAP"), b""),
    }
    return wad_file(lumps | more)


def red_rows(folder, *files):
    """The first and last rows, in which the screen shows red."""
    if not ((command := engines.command("woof")) and shutil.which("Xvfb")):
        pytest.skip("Woof has not been fetched")
    screen = subprocess.Popen(
        ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "640x480x24", "-fbdir", folder],
        stdout=subprocess.PIPE,
    )
    environment = {
        **os.environ,
        "HOME": str(folder),
        "DISPLAY": f":{int(screen.stdout.readline())}",
        "SDL_RENDER_DRIVER": "software",
        "SDL_FRAMEBUFFER_ACCELERATION": "0",
    }
    words = ["-iwad", GAME, "-file", *files, "-warp", "1", "-nosound", "-nogui"]
    game = subprocess.Popen([*command, *words], cwd=folder, env=environment, stdout=subprocess.DEVNULL)
    seen = [None]
    with screen, game:
        try:
            while len(seen) < 100 and not (seen[-1] and seen[-4:] == seen[-1:] * 4):
                time.sleep(0.2)
                blue, green, red, _ = (
                    np.frombuffer((folder / "Xvfb_screen0").read_bytes()[-640 * 480 * 4 :], np.uint8)
                    .reshape(480, 640, 4)[:400, :250]
                    .T
                )
                rows = np.flatnonzero(((red > 200) & (green < 150) & (blue < 150)).sum(axis=0) > 8)
                seen.append(rows[[0, -1]].tolist() if len(rows) else None)
        finally:
            game.kill()
            screen.terminate()
    assert seen[-1]
    return seen[-1]


def test_a_floating_sprite_floats_as_high_as_a_voxel_though_its_first_frames_are_missing(tmp_path):
    (tmp_path / "room.wad").write_bytes(room())
    (tmp_path / "sprite.wad").write_bytes(room(S_START=b"", **ball_wad("ABCD")[1], S_END=b""))
    as_sprite = red_rows(tmp_path, tmp_path / "sprite.wad")
    assert red_rows(tmp_path, tmp_path / "room.wad", mod_of(tmp_path, "CD")) == pytest.approx(as_sprite, abs=8)


def test_frames_that_would_leave_a_gap_are_refused_or_filled(tmp_path):
    with pytest.raises(recon.ReconError, match="SOULA, SOULB would be; drop --clip and --frame"):
        mod_of(tmp_path, "ABC", frame=2)
    names = zipfile.ZipFile(io.BytesIO(mod_of(tmp_path, "BD").read_bytes())).namelist()
    assert names == [f"voxels/SOUL{letter}.kvx" for letter in "ABCD"]
