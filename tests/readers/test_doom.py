import struct
import zipfile
import zlib

import numpy as np
import pytest

import recon
from fixtures import palette
from recon.geometry.compass import COMPASS
from recon.geometry.masks import bounds
from recon.sprites.pictures import encode_png
from tests.game_files import doom_patch, wad_file
from tests.support import SMALL, SMALL_PIVOT, assert_same_pictures, count_refusals, pawn, shots, tight

PLAYPAL = np.resize(palette.colours(), (256, 3)).tobytes()
SHOTS = shots(pawn(), 0, SMALL_PIVOT, SMALL)
NAMES = {"S": "A1", "SW": "A2A8", "W": "A3A7", "NW": "A4A6", "N": "A5"}
EXPECTED = {name: SHOTS[name].rgba for name in NAMES} | {
    name: SHOTS[twin].rgba[:, ::-1] for name, twin in (("NE", "NW"), ("E", "W"), ("SE", "SW"))
}


def lump(name, as_png=False):
    left, top, right, bottom = bounds(SHOTS[name].body)
    anchor = (32 - left, 46 - top)  # The feet hang under it.
    if as_png:
        png, chunk = encode_png(np.ascontiguousarray(tight(SHOTS[name].rgba))), b"grAb" + struct.pack(">ii", *anchor)
        return png[:33] + struct.pack(">I", 8) + chunk + struct.pack(">I", zlib.crc32(chunk)) + png[33:]
    return doom_patch(np.where(SHOTS[name].body, SHOTS[name].indices.astype(int), -1)[top:bottom, left:right], *anchor)


def wad(**more):
    sprites = {f"PAWN{suffix}": lump(name) for name, suffix in NAMES.items()}
    return wad_file({**more, "S_START": b"", **sprites, "PAWNB0": lump("S"), "BALLA0": lump("W"), "S_END": b""})


def assert_is_the_pawn(sprites):
    top = bounds(SHOTS["S"].body)[1]
    assert_same_pictures(sprites, {name: EXPECTED[name] for name in COMPASS}, (sprites.hints.anchor_column - 32, -top))


def test_a_wad_with_mirrored_lumps_offsets_and_tall_pixels(tmp_path):
    (tmp_path / "a.wad").write_bytes(wad(PLAYPAL=PLAYPAL))
    with pytest.raises(recon.ReconError, match=r"2 sprites \(BALL, PAWN\)"):
        recon.load(tmp_path / "a.wad")
    sprites = recon.load(tmp_path / "a.wad", sprite="pawn", pixels_per_unit=1, triangles=800)
    assert_is_the_pawn(sprites)
    model = recon.reconstruct(sprites)
    assert (model.name, model.facts["mirrored"], model.warnings) == ("PAWN", ["NE", "E", "SE"], ())
    np.testing.assert_allclose(np.ptp(model.vertices, axis=0)[:2], (16, 1.2 * 32), atol=1)
    assert recon.reconstruct(sprites, clip="B", type="prop").facts["method"] == "relief"


def test_an_add_on_borrows_its_palette(tmp_path):
    (tmp_path / "a.wad").write_bytes(wad())
    (tmp_path / "game.wad").write_bytes(wad_file({"PLAYPAL": PLAYPAL * 14}))
    with pytest.raises(recon.ReconError, match=r"has no PLAYPAL.*--palette"):
        recon.load(tmp_path / "a.wad", sprite="PAWN")
    assert_is_the_pawn(recon.load(tmp_path / "a.wad", sprite="PAWN", palette=tmp_path / "game.wad"))


def test_a_pk3_and_its_extracted_folder(tmp_path):
    with zipfile.ZipFile(tmp_path / "a.pk3", "w") as archive:
        for name, suffix in NAMES.items():
            archive.writestr(f"Sprites/foes/pawn{suffix.lower()}.png", lump(name, as_png=True))
        archive.extractall(tmp_path / "loose")
    assert_is_the_pawn(recon.load(tmp_path / "a.pk3"))
    assert_is_the_pawn(recon.load(tmp_path / "loose"))


def test_a_tall_patch(tmp_path):
    patch = struct.pack("<HHhhI", 1, 300, 0, 0, 12) + bytes([254, 1, 0, 5, 0, 40, 2, 0, 6, 6, 0, 255])
    (tmp_path / "a.wad").write_bytes(wad_file({"PLAYPAL": PLAYPAL, "S_START": b"", "POLEA0": patch, "S_END": b""}))
    sprites = recon.load(tmp_path / "a.wad")
    assert np.flatnonzero(sprites.pictures(*sprites.selection())["?"].rgba[..., 3]).tolist() == [254, 294, 295]


def test_damaged_wads_never_give_a_traceback(tmp_path):
    (tmp_path / "a.toml").write_text('sprite = "PAWN"')
    assert count_refusals(tmp_path / "a.wad", wad(PLAYPAL=PLAYPAL), 400) > 80
