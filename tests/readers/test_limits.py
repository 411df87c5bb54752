"""Input past a limit is refused from its headers, with no picture decoded."""

import json
import struct
import zipfile
import zlib

import pytest
from PIL import Image

import recon
from recon.geometry.compass import COMPASS
from recon.readers import decoding
from tests.game_files import wad_file

PAGES = [f"page{number}.png" for number in range(64)]


def header(width=4096, height=4096):
    """A PNG that ends where its pixels would begin."""
    chunk = b"IHDR" + struct.pack(">IIBBBBB", width, height, 8, 6, 0, 0, 0)
    return b"\x89PNG\r\n\x1a\n\0\0\0\r" + chunk + struct.pack(">I", zlib.crc32(chunk)) + b"\0\0\0\0IDAT"


def pages(name, text):
    return name, {name: text.encode()} | dict.fromkeys(PAGES, header())


def godot():
    heads = "".join(f'[ext_resource type="Texture2D" path="{page}" id="{page}"]\n' for page in PAGES)
    frames = ", ".join(f'{{"texture": ExtResource("{page}")}}' for page in PAGES)
    clips = f'animations = [{{"name": "a", "frames": [{frames}]}}]'
    return f'[gd_resource type="SpriteFrames"]\n{heads}[resource]\n{clips}\n'


def atlas():
    frames = [{"filename": "S", "frame": {"x": 0, "y": 0, "w": 4, "h": 4}}]
    return json.dumps({"textures": [{"image": page, "frames": frames} for page in PAGES]})


def rsi():
    return json.dumps({"size": {"x": 32, "y": 32}, "states": [{"name": page[:-4]} for page in PAGES]})


def wad():
    lumps = {
        f"PAWN{letter}{way}": struct.pack("<HHhh", 4096, 4096, 0, 0) for letter in "ABCDEFGH" for way in "12345678"
    }
    return wad_file({"S_START": b"", **lumps, "S_END": b""})


TOO_MANY_PIXELS = {
    "loose": ("", {f"walk_{way}_{frame}.png": header() for way in COMPASS for frame in range(8)}),
    "pixellab": ("", {f"animations/walk/south/frame_{frame}.png": header() for frame in range(64)}),
    "libgdx": pages("a.atlas", "".join(f"\n{page}\nsize: 4096, 4096\nS\nbounds: 0, 0, 4, 4\n" for page in PAGES)),
    "atlas": pages("a.json", atlas()),
    "godot": pages("a.tres", godot()),
    "flare": pages("a.txt", "".join(f"image={page},{page}\n" for page in PAGES) + "[stance]\nframes=1\n"),
    "layers": pages("a.toml", "[sheets]\n" + "".join(f'{page[:-4]} = "{page}"\n' for page in PAGES)),
    "rsi": ("", pages("meta.json", rsi())[1]),
    "doom": ("a.wad", {"a.wad": wad()}),
}


@pytest.fixture
def no_decoding(monkeypatch):
    monkeypatch.setattr(decoding, "_picture", None)


@pytest.mark.parametrize("kind", TOO_MANY_PIXELS)
def test_too_many_pixels_in_all(tmp_path, kind, no_decoding):
    folder, (name, files) = tmp_path / ("a.rsi" if kind == "rsi" else "a"), TOO_MANY_PIXELS[kind]
    for path, data in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(data)
    with pytest.raises(recon.ReconError, match="over 1,000,000,000 pixels"):
        recon.load(folder / name)


def test_one_picture_that_is_too_large(tmp_path, no_decoding):
    (tmp_path / "a.png").write_bytes(header(9000, 9000))
    with pytest.raises(recon.ReconError, match="limit of 80,000,000 pixels"):
        recon.load(tmp_path / "a.png")


def test_too_many_frames(tmp_path):
    with zipfile.ZipFile(tmp_path / "a.zip", "w") as archive:
        for frame in range(50_001):
            archive.writestr(f"S_{frame}.png", b"")
    with pytest.raises(recon.ReconError, match="over 50,000 frames"):
        recon.load(tmp_path / "a.zip")


def test_a_frame_that_is_too_wide_is_refused_before_the_next_is_read(tmp_path):
    Image.new("RGBA", (4097, 3), (200, 100, 0, 254)).save(tmp_path / "E.png")
    (tmp_path / "S.png").write_bytes(header(8, 8))
    with pytest.raises(recon.ReconError, match=r"E\.png: its frames span 4097 x 3"):
        recon.load(tmp_path)


def test_too_many_pages(tmp_path):
    (tmp_path / "a.json").write_text(
        json.dumps({"frames": json.loads(atlas())["textures"][0]["frames"], "meta": {"related_multi_packs": PAGES * 5}})
    )
    with pytest.raises(recon.ReconError, match="over 256 pages"):
        recon.load(tmp_path / "a.json")
