"""Flare's maps and tileset definitions."""

import contextlib
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from recon.base.errors import ReconError
from recon.base.files import read_text
from recon.readers.decoding import decode
from recon.readers.flare import MAP_LETTERS, ON_SCREEN, cut_from, seconds_of
from recon.readers.flare_text import ROW, SECTION, Line, find_in, mods_of, read_lines
from recon.sprites.limits import check_file, read_limited
from recon.sprites.tiles import Cell, Dweller, Grid, Laid, Tile, TileMap, refuse_too_large, refuse_too_many

_USUAL_GRID = (64, 32)
_BLOCKING = range(1, 5)  # The higher values only draw on the game's small map.


@dataclass
class _Section:
    head: Line
    keys: dict[str, Line] = field(default_factory=dict)
    rows: list[Line] = field(default_factory=list)

    def required(self, key: str) -> Line:
        if key not in self.keys:
            raise self.head.error(f"[{self.head.value}] has no {key}= line; add it, or export the map from Tiled again")
        return self.keys[key]


def is_flare_world(path: Path) -> bool:
    if path.suffix.lower() != ".txt":
        return False
    check_file(path)
    return re.search(r"(?im)^\s*(tile\s*=|\[\s*layer\s*\])", read_text(path)) is not None


def read_flare_world(path: Path) -> TileMap:
    mods, sections = mods_of(path), list[_Section]()
    for line in read_lines(path, mods, has_rows=True):
        if line.key == SECTION:
            sections.append(_Section(replace(line, value=line.value.lower())))
        elif sections and line.key == ROW:
            sections[-1].rows.append(line)
        elif sections:
            sections[-1].keys[line.key] = line
    layers = [own for own in sections if own.head.value == "layer"]
    if not layers:
        return TileMap(str(path), _grid_of_mod(path, mods), _tiles(path, mods))
    header = next((own for own in sections if own.head.value == "header"), None)
    if header is None:
        raise ReconError(f"{path}: has no [header] with its size and tileset; export the map from Tiled again")
    return _read_map(path, header, layers, [own for own in sections if own.head.value in ("npc", "enemy")])


def _read_map(path: Path, header: _Section, layers: Sequence[_Section], figures: Sequence[_Section]) -> TileMap:
    if "orientation" in header.keys and (line := header.keys["orientation"]).value.lower() != "isometric":
        raise line.error(
            f"its orientation is {line.value[:40]}, and only an isometric map shows depth; pass one of those"
        )
    width, height = (header.required(key).integers("cells")[0] for key in ("width", "height"))
    refuse_too_many(path, cells=width * height * len(layers))
    mods, definitions = header.head.mods, header.required("tileset")
    grid = _grid_of_mod(path, mods)
    if "tilewidth" in header.keys:
        grid = Grid.of(path, *(header.required(key).integers("px")[0] for key in ("tilewidth", "tileheight")))
    tiles, laid, blocked = _tiles(definitions.resolve(definitions.value), mods), list[Laid](), None
    drawn = [own for own in layers if own.required("type").value.lower() != "collision"]
    for layer in layers:
        numbers = _numbers(layer, width, height)
        if layer in drawn:
            order = sorted(numbers, key=lambda cell: (sum(cell), cell[0]))
            laid += [Laid(f"tile_{numbers[x, z]}", (x + 0.5, z + 0.5), drawn.index(layer)) for x, z in order]
        else:
            blocked = tuple(cell for cell, number in numbers.items() if number in _BLOCKING)
    # The game skips these too. Its editor's own markers are among them.
    unknown = sorted({own.tile.removeprefix("tile_") for own in laid if own.tile not in tiles}, key=int)
    warnings = [f"left out the tiles {', '.join(unknown)}, which {definitions.value} does not define"] * bool(unknown)
    if not (laid := [own for own in laid if own.tile in tiles]):
        raise ReconError(f"{path}: lays no tile of {definitions.value}; check its tileset= line and its layers")
    kinds = [own.keys["type"].value.lower() for own in drawn]
    start = _middle(header.keys["hero_pos"]) if "hero_pos" in header.keys else None
    return TileMap(
        str(path),
        grid,
        {name: tiles[name] for name in sorted({own.tile for own in laid})},
        tuple(laid),
        kinds.index("object") if "object" in kinds else len(kinds),
        blocked,
        tuple(_dwellers(figures, mods, warnings)),
        start,
        tuple(warnings),
    )


def _numbers(layer: _Section, width: int, height: int) -> dict[Cell, int]:
    """Of the cells that are not empty."""
    if len(layer.rows) != height:
        raise layer.head.error(f"this layer has {len(layer.rows)} rows, but the map is {height} high; mend one of them")
    numbers: dict[Cell, int] = {}
    for z, row in enumerate(layer.rows):
        if len(row.items) != width or not all(
            item.isascii() and item.isdigit() and len(item) < 10 for item in row.items
        ):
            raise row.error(f"this row is not {width} whole numbers, as the map is wide; mend it")
        numbers |= {(x, z): int(item) for x, item in enumerate(row.items) if int(item)}
    return numbers


def _grid_of_mod(path: Path, mods: tuple[Path, ...]) -> Grid:
    settings = find_in(mods, "engine/tileset_config.txt")
    sizes = [line for line in (read_lines(settings, mods) if settings else ()) if line.key == "tile_size"]
    return Grid.of(path, *(sizes[-1].integers("width,height") if sizes else _USUAL_GRID))


def _tiles(path: Path, mods: tuple[Path, ...]) -> dict[str, Tile]:
    tiles, sheet = dict[str, Tile](), None
    for line in read_lines(path, mods):
        if line.key == "img":
            picture = line.resolve(line.value)
            sheet = decode(read_limited(picture), str(picture))[0]
        elif line.key in ("tile", "animation") and sheet is None:
            raise line.error("no picture has been named yet; put an img= line before it")
        elif line.key == "tile" and sheet is not None:
            number, x, y, width, height, *anchor = line.integers("index,x,y,width,height,x offset,y offset")
            refuse_too_large(path, f"tile {number}", width, height)
            refuse_too_many(path, tiles=len(tiles) + 1)
            if width and height:
                tiles[f"tile_{number}"] = Tile(
                    (cut_from(line, sheet, x, y, width, height).rgba,), (anchor[0], anchor[1])
                )
        elif line.key == "animation" and sheet is not None:
            name, steps = f"tile_{line.integers('index', line.items[:1])[0]}", line.items[1:]
            if name not in tiles or not steps or len(steps) % 3:
                raise line.error(
                    "this animation cannot be read; write animation=index;x,y,time;... after its tile= line"
                )
            size = tiles[name].frames[0].shape[1::-1]
            corners = [line.integers("x,y", steps[at : at + 2]) for at in range(0, len(steps), 3)]
            frames = tuple(cut_from(line, sheet, x, y, *size).rgba for x, y in corners)
            seconds = tuple(seconds_of(replace(line, value=time)) or 0.1 for time in steps[2::3])
            tiles[name] = Tile(frames, tiles[name].anchor, seconds)
    if not tiles:
        raise ReconError(f"{path}: defines no tile; add img= and tile= lines")
    return tiles


def _middle(line: Line) -> tuple[float, float]:
    x, z, width, depth = line.integers("x,y,width,height", [*line.items, "1", "1"][:4])
    return x + width / 2, z + depth / 2


def _dwellers(sections: Sequence[_Section], mods: tuple[Path, ...], warnings: list[str]) -> Iterator[Dweller]:
    """Of a group of enemies, one stands in the middle of its area: the first common one of its category."""
    enemies = _enemies(mods) if any(own.head.value == "enemy" for own in sections) else {}
    for section in (own for own in sections if "location" in own.keys):
        line = section.required("filename" if section.head.value == "npc" else "category")
        file = find_in(mods, line.value) if section.head.value == "npc" else enemies.get(line.value)
        looks = [own.value for own in (read_lines(file, mods) if file else ()) if own.key in ("animations", "gfx")]
        if (sprites := find_in(mods, looks[-1]) if looks else None) is None:
            warnings.append(f"line {line.number}: no sprites were found for {line.value[:80]}, so it was left out")
            continue
        way = section.keys["direction"].value.upper() if "direction" in section.keys else ""
        facings = dict(zip([*MAP_LETTERS, *"01234567"], ON_SCREEN * 2, strict=True))
        yield Dweller(sprites.stem, sprites, _middle(section.keys["location"]), facings.get(way, "S"))


def _enemies(mods: tuple[Path, ...]) -> dict[str, Path]:
    """By category."""
    found = []
    for path in (path for mod in mods for path in sorted(mod.glob("enemies/*.txt"))):
        with contextlib.suppress(ReconError):
            keys = {line.key: line for line in read_lines(path, mods)}
            is_rare = "rarity" in keys and keys["rarity"].value != "common"
            found += [(is_rare, name, path) for name in (keys["categories"].items if "categories" in keys else ())]
    return {name: path for _, name, path in sorted(found, key=lambda own: own[0])[::-1]}
