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
    sprites = recon.load(tmp_path / "a.wad", sprite="pawn", pixels_per_unit=1, triangles=800, quality="draft")
    assert_is_the_pawn(sprites)
    model = recon.reconstruct(sprites, animation="flipbook")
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


def sprites_wad(lumps, **more):
    return wad_file({**more, "S_START": b"", **lumps, "S_END": b""})


def test_lumps_replace_each_other_by_rotation(tmp_path):
    eight = {f"PAWNA{number}": lump(name) for number, name in enumerate(COMPASS, 1)}
    (tmp_path / "game.wad").write_bytes(sprites_wad({"PAWNA0": lump("W"), **eight}, PLAYPAL=PLAYPAL))
    assert len(recon.load(tmp_path / "game.wad").directions) == 8
    (tmp_path / "lone.wad").write_bytes(sprites_wad({**eight, "PAWNA0": lump("W")}, PLAYPAL=PLAYPAL))
    assert recon.load(tmp_path / "lone.wad").directions == ("?",)
    (tmp_path / "mod.wad").write_bytes(sprites_wad({"PAWNA3": lump("N")}))
    with pytest.raises(recon.ReconError, match=r"only some views of PAWN.*--palette"):
        recon.load(tmp_path / "mod.wad")
    (frame,) = recon.load(tmp_path / "mod.wad", palette=tmp_path / "game.wad").clips[0].frames
    assert (len(frame), np.array_equal(frame["W"].picture.rgba, frame["N"].picture.rgba)) == (8, True)


@pytest.mark.parametrize("pattern", ["sprites/monsters/pawn/{}", "mod/sprites/{}_new.lmp", "inner.wad"])
def test_a_pk3s_nested_folders_long_names_and_wads(tmp_path, pattern):
    with zipfile.ZipFile(tmp_path / "a.pk3", "w") as archive:
        archive.writestr(pattern.partition("sprites")[0].removesuffix(".wad") * ("{}" in pattern) + "PLAYPAL", PLAYPAL)
        for name, suffix in NAMES.items() if "{}" in pattern else ():
            archive.writestr(pattern.format(f"pawn{suffix}"), lump(name))
        if "{}" not in pattern:
            archive.writestr(pattern, wad())
    assert_is_the_pawn(recon.load(tmp_path / "a.pk3", sprite="pawn"))


def test_a_folder_of_lumps_with_no_extension(tmp_path):
    for name, data in {"PLAYPAL": PLAYPAL, **{f"PAWN{suffix}": lump(name) for name, suffix in NAMES.items()}}.items():
        (tmp_path / name).write_bytes(data)
    assert_is_the_pawn(recon.load(tmp_path))


def test_a_tall_patchs_post_may_add_nothing(tmp_path):
    patch = struct.pack("<HHhhI", 1, 260, 0, 0, 12) + bytes([254, 0, 0, 0, 0, 1, 0, 9, 0, 255])
    (tmp_path / "a.wad").write_bytes(sprites_wad({"TALLA0": patch}, PLAYPAL=PLAYPAL))
    assert np.flatnonzero(recon.load(tmp_path / "a.wad").clips[0].frames[0]["?"].picture.rgba[:, 0, 3]).tolist() == [
        254
    ]


def test_a_whole_wad_becomes_one_voxel_mod(cli, tmp_path, unfitted):
    (tmp_path / "a.wad").write_bytes(wad(PLAYPAL=PLAYPAL))
    assert cli("build", tmp_path / "a.wad", "-o", tmp_path / "out", "--format", "pk3", "-j", 1).status == 0
    (mod,) = (tmp_path / "out").glob("*.pk3")
    with zipfile.ZipFile(mod) as archive:
        assert (mod.name, archive.namelist()) == (
            "a.voxels.pk3",
            ["voxels/BALLA.kvx", "voxels/PAWNA.kvx", "voxels/PAWNB.kvx"],
        )
        across, _, high = struct.unpack_from("<4x3i", archive.read("voxels/PAWNA.kvx"))
    # The ports stretch a voxel as they do a pixel, so it has the sprite's own proportions.
    np.testing.assert_allclose((high, across), tight(SHOTS["S"].rgba).shape[:2], atol=1.1)
