"""Tiled's isometric and staggered maps, and its tilesets, as XML or JSON."""

import re
import zlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any
from xml.etree.ElementTree import ParseError

import numpy as np

from recon.base.arrays import Array
from recon.base.errors import ReconError
from recon.base.files import is_file, read_text
from recon.geometry.compass import COMPASS
from recon.readers.decoding import decode
from recon.sprites.limits import check_file, read_limited
from recon.sprites.tiles import Cell, Dweller, Grid, Laid, Tile, TileMap, refuse_too_large, refuse_too_many

if TYPE_CHECKING:
    from pytiled_parser import TiledMap, Tileset

_MAPS, _TILESETS = (".tmx", ".tmj"), (".tsx", ".tsj")
_FLIPS = {"h": 1 << 31, "v": 1 << 30, "d": 1 << 29}  # across, upside down, and about the diagonal
_NUMBER = (1 << 28) - 1
_COLLISION = re.compile("collision|collider|collide|block|obstacle", re.IGNORECASE)
_NO_OBSTACLE = re.compile("nav|occlu|light|trigger|area", re.IGNORECASE)  # the classes of a tile's other shapes
_START = re.compile(r"(player|hero)?[ _]?(start|spawn)?", re.IGNORECASE)
_DAMAGE = (ParseError, KeyError, ValueError, TypeError, AttributeError, IndexError, RuntimeError, OSError, zlib.error)


def is_tiled(path: Path) -> bool:
    """JSON and TSX files may be many other things."""
    suffix = path.suffix.lower()
    if suffix not in (".json", ".tsx"):
        return suffix in _MAPS + _TILESETS
    check_file(path)
    return re.search(r'"tilewidth"\s*:|<tileset\s', read_text(path)) is not None


def files_of(path: Path) -> list[Path]:
    """The tilesets and the pictures that it names, and those that its tilesets do."""

    def named_in(file: Path) -> list[Path]:
        names = re.findall(r'(?:\ssource=|"(?:source|image)"\s*:\s*)"([^"]+)"', read_text(file))
        return [file.parent / name.replace("\\/", "/") for name in names]

    return [
        found for own in named_in(path) for found in (own, *(named_in(own) if is_file(own) and is_tiled(own) else ()))
    ]


def read_tiled(path: Path) -> TileMap:
    import pytiled_parser

    check_file(path)
    is_map = path.suffix.lower() in _MAPS or (path.suffix.lower() == ".json" and '"tilesets"' in read_text(path))
    try:
        read = (pytiled_parser.parse_map if is_map else pytiled_parser.parse_tileset)(path, "utf-8-sig")
    except FileNotFoundError as error:
        raise ReconError(f"{path}: needs {error.filename}, which was not found; put that file there") from error
    except (*_DAMAGE, pytiled_parser.UnknownFormat) as error:
        raise ReconError(
            f"{path}: cannot be read as a file of Tiled's ({str(error)[:80]}); open it in Tiled 1.2 or later and "
            "save it again, with its layers as CSV, zlib or gzip"
        ) from error
    return _Reading(path, read).whole() if isinstance(read, pytiled_parser.TiledMap) else _alone(path, read)


def _alone(path: Path, tileset: "Tileset") -> TileMap:
    """One that states no grid is taken to have cells as wide as its tiles, and half as high."""
    stated = tileset.grid if tileset.grid and tileset.grid.orientation == "isometric" else None
    grid = Grid.of(path, *(stated[1:] if stated else (tileset.tile_width, tileset.tile_width // 2)))
    refuse_too_many(path, tiles=tileset.tile_count)
    numbers, sheets = range(tileset.tile_count) if tileset.image else sorted(tileset.tiles or ()), _Sheets(path, grid)
    return TileMap(str(path), grid, {_name(tileset, number): sheets.tile(tileset, number) for number in numbers})


def _name(tileset: "Tileset", number: int) -> str:
    own = (tileset.tiles or {}).get(number)
    return f"{(own and own.class_) or tileset.name}_{number}"


class _Sheets:
    def __init__(self, path: Path, grid: Grid) -> None:
        self.path, self.grid, self._read = path, grid, dict[Path, Array]()

    def tile(self, tileset: "Tileset", number: int, flips: str = "", *, is_object: bool = False) -> Tile:
        """A picture starts at the bottom left of its cell. An object's stands with its bottom middle on its place."""
        own = (tileset.tiles or {}).get(number)
        steps = (own and own.animation) or []
        frames = [self._picture(tileset, shown) for shown in [step.tile_id for step in steps] or [number]]
        frames = [frame.swapaxes(0, 1) if "d" in flips else frame for frame in frames]
        frames = [frame[:: -1 if "v" in flips else 1, :: -1 if "h" in flips else 1] for frame in frames]
        height, width = np.max([frame.shape[:2] for frame in frames], axis=0).tolist()
        frames = [np.pad(frame, ((height - len(frame), 0), (0, width - frame.shape[1]), (0, 0))) for frame in frames]
        across, down = tileset.tile_offset or (0, 0)
        column, row = (width / 2, height) if is_object else (self.grid.width / 2, height - self.grid.height / 2)
        return Tile(tuple(frames), (column - across, row - down), tuple(max(step.duration, 1) / 1000 for step in steps))

    def _picture(self, tileset: "Tileset", number: int) -> Array:
        own = (tileset.tiles or {}).get(number)
        if own is not None and own.image is not None:
            whole = self._sheet(own.image)
            picture = whole[own.y : own.y + (own.height or len(whole)), own.x : own.x + (own.width or whole.shape[1])]
        elif tileset.image is not None and 0 <= number < tileset.tile_count and tileset.columns > 0:
            size = np.array([tileset.tile_height, tileset.tile_width])
            top, left = tileset.margin + np.multiply(divmod(number, tileset.columns), size + tileset.spacing)
            picture = self._sheet(tileset.image)[top : top + size[0], left : left + size[1]]
        else:
            picture = np.zeros((0, 0, 4), np.uint8)
        if not picture.size:
            raise ReconError(
                f"{self.path}: the tileset '{tileset.name}' has no picture for its tile {number}; "
                "open it in Tiled, which shows the missing tiles in red"
            )
        refuse_too_large(self.path, _name(tileset, number), *picture.shape[1::-1])
        if (clear := tileset.transparent_color) is None:
            return picture
        keyed: Array = picture * (picture[..., :3] != clear[:3]).any(axis=2, keepdims=True)
        return keyed

    def _sheet(self, written: Path) -> Array:
        if not is_file(path := self.path.parent / written):
            raise ReconError(f"{self.path}: needs the picture {path}, which was not found; put it there")
        if path not in self._read:
            self._read[path] = decode(read_limited(path), str(path))[0].rgba
        return self._read[path]


@dataclass(frozen=True)
class _Layer:
    own: Any
    offset: tuple[float, float]  # with those of its groups
    is_shown: bool
    is_collision: bool
    tint: Array  # RGBA from 0 to 1, with its opacity and with those of its groups


def _flattened(layers: Sequence[Any], group: _Layer) -> Iterator[_Layer]:
    for own in layers:
        flags = [key for key, value in (own.properties or {}).items() if value is True]
        layer = _Layer(
            own,
            (group.offset[0] + own.offset.x, group.offset[1] + own.offset.y),
            group.is_shown and own.visible and own.opacity > 0,
            group.is_collision or any(_COLLISION.match(text) for text in (own.name, own.class_ or "", *flags)),
            group.tint * np.divide(own.tint_color or 255, 255) * (1, 1, 1, own.opacity),
        )
        yield from _flattened(own.layers or (), layer) if hasattr(own, "layers") else [layer]


def _collides(tile: Any) -> bool:
    """Whether the tileset gives a tile a shape to collide with, or a true property that says so."""
    if tile is None:
        return False
    shapes = [own for own in getattr(tile.objects, "tiled_objects", ()) if not _NO_OBSTACLE.match(own.class_ or "")]
    return bool(shapes) or any(_COLLISION.match(key) for key, value in (tile.properties or {}).items() if value is True)


class _Reading:
    def __init__(self, path: Path, tiled: "TiledMap") -> None:
        if tiled.orientation not in ("isometric", "staggered"):
            raise ReconError(
                f"{path}: is {tiled.orientation}, and only an isometric or staggered map shows depth; pass one of those"
            )
        self.path, self.tiled, self.grid = path, tiled, Grid.of(path, *map(int, tiled.tile_size))
        self.sheets, self.tiles, self.laid = _Sheets(path, self.grid), dict[str, Tile](), list[Laid]()
        self.blocked: list[Cell] | None = None  # by its layers of collision
        self.solid: list[Cell] = []  # the cells whose own tiles collide
        self.dwellers, self.warnings = list[Dweller](), list[str]()
        self.start: tuple[float, float] | None = None

    def whole(self) -> TileMap:
        cells, level = 0, 0
        for layer in _flattened(
            self.tiled.layers, _Layer(None, (0, 0), is_shown=True, is_collision=False, tint=np.ones(4))
        ):
            if layer.is_collision:
                self.blocked = [*(self.blocked or ()), *self._blocked_by(layer)]
            elif hasattr(layer.own, "tiled_objects"):
                self._add_objects(layer, level)
            elif layer.is_shown and hasattr(layer.own, "chunks"):
                numbers = self._numbers(layer.own)
                refuse_too_many(self.path, cells=(cells := cells + len(numbers)))
                for at in sorted(numbers, key=lambda at: (sum(at), at[0])):
                    self._lay(numbers[at], at, layer, level)
            elif layer.is_shown:
                self.warnings.append(f"left out the image layer '{layer.own.name}', which lies on no grid")
            level += any(own.layer == level for own in self.laid[-1:])
        if not self.laid:
            raise ReconError(f"{self.path}: none of its visible layers holds a tile; show the layers to build")
        blocked = (
            tuple(sorted({*(self.blocked or ()), *self.solid})) if self.solid or self.blocked is not None else None
        )
        found = tuple(self.laid), 1, blocked, tuple(self.dwellers), self.start, tuple(self.warnings)
        return TileMap(str(self.path), self.grid, self.tiles, *found)

    def _numbers(self, layer: Any) -> dict[tuple[float, float], int]:
        """By the middle of each cell that is not empty."""
        blocks = [(chunk.coordinates, chunk.data) for chunk in layer.chunks or ()] or [((0, 0), layer.data or [])]
        return {
            self._middle(left + x, top + y): number
            for (left, top), rows in blocks
            for y, row in enumerate(rows)
            for x, number in enumerate(row)
            if number
        }

    def _middle(self, x: int, y: int) -> tuple[float, float]:
        if self.tiled.orientation == "isometric":
            return x + 0.5, y + 0.5
        is_sideways = self.tiled.stagger_axis == "x"
        is_shifted = (x if is_sideways else y) % 2 == (self.tiled.stagger_index != "even")
        across, down = (x / 2, y + is_shifted / 2) if is_sideways else (x + is_shifted / 2, y / 2)
        return self._under((across + 0.5) * self.grid.width, (down + 0.5) * self.grid.height)

    def _under(self, across: float, down: float) -> tuple[float, float]:
        """The place of a point as objects give it: along the grid if it is isometric, and else on screen."""
        if self.tiled.orientation == "isometric":
            return across / self.grid.height, down / self.grid.height
        first_is_shifted = self.tiled.stagger_index == "even"
        return self.grid.place_at(across - self.grid.width / 2 * (not first_is_shifted), down)

    def _lay(self, gid: int, at: tuple[float, float], layer: _Layer, level: int, *, is_object: bool = False) -> None:
        """A layer that is shifted up or down is a storey above or below."""
        number, flips = gid & _NUMBER, "".join(letter for letter, bit in _FLIPS.items() if gid & bit)
        if not (firsts := [first for first in self.tiled.tilesets if first <= number]):
            raise ReconError(f"{self.path}: its tile {number} is in none of its tilesets; add that tileset in Tiled")
        tileset, first = self.tiled.tilesets[max(firsts)], max(firsts)
        is_namesake = sum(other.name == tileset.name for other in self.tiled.tilesets.values()) > 1
        tint = np.rint(255 * layer.tint).astype(np.uint8).tobytes().hex() if (layer.tint < 1).any() else ""
        words = _name(tileset, number - first), flips, "object" * is_object, str(number) * is_namesake, tint
        if (name := "_".join(filter(None, words))) not in self.tiles:
            refuse_too_many(self.path, tiles=len(self.tiles) + 1)
            tile = self.sheets.tile(tileset, number - first, flips, is_object=is_object)
            frames = tuple(np.rint(frame * layer.tint).astype(np.uint8) for frame in tile.frames)
            self.tiles[name] = replace(tile, frames=frames)
        x, z = np.add(at, self.grid.place_at(layer.offset[0], 0)).tolist()
        if _collides((tileset.tiles or {}).get(number - first)) and not layer.offset[1]:
            self.solid.append((int(np.floor(x)), int(np.floor(z))))
        self.laid.append(Laid(name, (x, z), level, 0.0 - layer.offset[1] / float(self.grid.camera.up[1])))

    def _add_objects(self, layer: _Layer, level: int) -> None:
        for item in sorted(layer.own.tiled_objects, key=lambda item: sum(self._under(*item.coordinates))):
            at, keys = self._under(*item.coordinates), {key.lower(): value for key, value in item.properties.items()}
            if "sprites" in keys:
                path, facing = self.path.parent / str(keys["sprites"]), str(keys.get("facing", "S")).strip().upper()
                if facing not in COMPASS:
                    raise ReconError(
                        f"{self.path}: object {item.id} faces '{facing}'; give one of {', '.join(COMPASS)}"
                    )
                self.dwellers.append(Dweller(item.name or path.stem, path, at, facing))
            elif hasattr(item, "gid") and item.visible and layer.is_shown:
                self._lay(item.gid, at, layer, level, is_object=True)
                if item.rotation or tuple(item.size) not in (
                    (0, 0),
                    self.tiles[self.laid[-1].tile].frames[0].shape[1::-1],
                ):
                    self.warnings.append(f"object {item.id} is turned or stretched, and was built as its tile is drawn")
            elif any(text and _START.fullmatch(text) for text in (item.name, item.class_)):
                self.start = at

    def _blocked_by(self, layer: _Layer) -> Iterator[Cell]:
        """The cells of a tile layer, or those whose middles lie in an object's shape."""
        from skimage.draw import polygon

        if not hasattr(layer.own, "tiled_objects"):
            numbers = self._numbers(layer.own) if hasattr(layer.own, "chunks") else {}
            yield from ((int(np.floor(x)), int(np.floor(z))) for x, z in numbers)
            return
        for item in layer.own.tiled_objects:
            points = getattr(item, "points", None) or np.multiply([(0, 0), (1, 0), (1, 1), (0, 1)], item.size)
            turned = np.array(points, float) @ (1, 1j) * np.exp(1j * np.radians(item.rotation))
            corners = np.array(
                [self._under(own.real + item.coordinates.x, own.imag + item.coordinates.y) for own in turned]
            )
            low = np.floor(corners.min(axis=0)).astype(int)
            refuse_too_many(self.path, cells=int(np.ptp(corners, axis=0).prod()))
            yield from ((int(x), int(z)) for x, z in np.column_stack(polygon(*(corners - low - 0.5).T)) + low)
