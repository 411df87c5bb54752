"""Small maps in each format, of the yard's tiles."""

import base64
import zlib

import numpy as np
from PIL import Image

from tests.support import TOWN

YARD = TOWN / "yard" / "yard.tmj"
GRASS, PAVING, WALL, CRATE = 1, 2, 3, 4
SIZE, ANCHOR = (192, 160), (96, 120)
GROUND = [[GRASS, PAVING, GRASS], [GRASS, PAVING, GRASS]]
THINGS = [[WALL, WALL, 0], [0, 0, CRATE]]
BLOCKED = [[1, 1, 0], [0, 0, 0]]


def sheet():
    with Image.open(YARD.with_suffix(".png")) as image:
        return np.array(image)


def flare_map(folder, layers=None, more_tiles="", picture=None):
    """A map in one mod, and its tileset in another."""
    base, game = folder / "mods" / "base", folder / "mods" / "game"
    for path in (base / "tilesetdefs", base / "images", game / "maps"):
        path.mkdir(parents=True, exist_ok=True)
    (game / "settings.txt").write_text("requires=base:1.14\n")
    Image.fromarray(sheet() if picture is None else picture).save(base / "images" / "yard.png")
    tiles = "".join(f"tile={number + 1},{number * SIZE[0]},0,192,160,96,120\n" for number in range(4))
    (base / "tilesetdefs" / "yard.txt").write_text(f"img=images/yard.png\n\n{tiles}{more_tiles}")
    layers = layers or {"background": GROUND, "object": THINGS, "collision": BLOCKED}
    height, width = np.shape(layers["background"])
    text = f"[header]\nwidth={width}\nheight={height}\ntilewidth=64\ntileheight=32\norientation=isometric\n"
    text += "hero_pos=0,1\ntileset=tilesetdefs/yard.txt\n"
    for kind, rows in layers.items():
        text += f"\n[layer]\ntype={kind}\ndata=\n" + ",\n".join(",".join(map(str, row)) for row in rows) + "\n"
    (game / "maps" / "yard.txt").write_text(text)
    return game / "maps" / "yard.txt"


def tile_layer(name, rows, more="", *, is_packed=False):
    data = f'<data encoding="csv">{",".join(str(number) for row in rows for number in row)}</data>'
    if is_packed:
        packed = base64.b64encode(zlib.compress(np.array(rows, "<u4").tobytes())).decode()
        data = f'<data encoding="base64" compression="zlib">{packed}</data>'
    return f'<layer name="{name}" width="{len(rows[0])}" height="{len(rows)}" {more}>{data}</layer>'


def tiled_map(folder, layers=None, head='orientation="isometric"', tiles=""):
    (folder / "art").mkdir(parents=True, exist_ok=True)
    Image.fromarray(sheet()[:, : 4 * SIZE[0]]).save(folder / "art" / "yard.png")
    (folder / "art" / "yard.tsx").write_text(
        '<tileset version="1.10" name="yard" tilewidth="192" tileheight="160" tilecount="4" columns="4">'
        '<tileoffset x="-64" y="24"/><grid orientation="isometric" width="64" height="32"/>'
        f'<image source="yard.png" width="768" height="160"/>{tiles}</tileset>'
    )
    layers = layers or (
        tile_layer("Ground", GROUND, is_packed=True)
        + tile_layer("Things", THINGS)
        + tile_layer("Collision", BLOCKED, 'visible="0"')
    )
    (folder / "yard.tmx").write_text(
        f'<?xml version="1.0" encoding="UTF-8"?>\n<map version="1.10" tiledversion="1.10.2" {head} '
        'renderorder="right-down" width="3" height="2" tilewidth="64" tileheight="32" infinite="0" nextlayerid="9" '
        f'nextobjectid="9"><tileset firstgid="1" source="art/yard.tsx"/>{layers}</map>'
    )
    return folder / "yard.tmx"
