"""An isometric map, or a tileset alone, as every format of them is read.

Places are counted in cells of the grid, from the far corner of its first cell. X runs down to the right on screen,
and Z down to the left.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np

from recon.base.arrays import Array
from recon.base.errors import ReconError
from recon.geometry.camera import Camera
from recon.geometry.masks import bounds

TURN = 45.0  # degrees, of the game's camera
MOST_CELLS = 1_000_000  # in all layers of a map
MOST_TILES = 5000  # that differ
LARGEST_TILE = 1024  # px a side

Cell = tuple[int, int]


@dataclass(frozen=True)
class Grid:
    """The width and the height, in px, of a cell on screen. They give the camera and the scale."""

    width: int
    height: int

    @classmethod
    def of(cls, source: object, width: int, height: int) -> "Grid":
        if not 0.2 * width <= height <= 0.95 * width or not 4 <= width <= LARGEST_TILE:
            raise ReconError(
                f"{source}: its cells are {width} x {height} px, which no isometric camera gives; "
                "set the grid's width and height to those of one floor tile, such as 64 x 32"
            )
        return cls(width, height)

    @property
    def side(self) -> float:
        """Of a cell on the ground, px."""
        return self.width / 2**0.5

    @property
    def camera(self) -> Camera:
        return Camera(TURN, float(np.degrees(np.arcsin(self.height / self.width))))

    def place_at(self, across: float, down: float) -> tuple[float, float]:
        """Of the ground under a point on screen."""
        return down / self.height + across / self.width, down / self.height - across / self.width


@dataclass(frozen=True, eq=False)
class Tile:
    frames: tuple[Array, ...]  # RGBA of one size; several if it is animated
    anchor: tuple[float, float]  # where in them the middle of its cell lies
    seconds: tuple[float, ...] = ()  # of each frame

    def cropped(self) -> "Tile | None":
        """Less its clear margin; None if that is all of it."""
        if not (shown := np.any([frame[..., 3] for frame in self.frames], axis=0)).any():
            return None
        left, top, right, bottom = bounds(shown)
        frames = tuple(np.array(frame[top:bottom, left:right]) for frame in self.frames)
        return Tile(frames, (self.anchor[0] - left, self.anchor[1] - top), self.seconds)


@dataclass(frozen=True)
class Laid:
    tile: str
    at: tuple[float, float]  # the middle of its cell
    layer: int = 0  # 0 is the lowest
    height: float = 0.0  # px above the ground


@dataclass(frozen=True)
class Dweller:
    """A character that the map puts somewhere."""

    name: str
    sprites: Path
    at: tuple[float, float]
    facing: str = "S"  # on screen


@dataclass(frozen=True, eq=False)
class TileMap:
    source: str = field(compare=False)
    grid: Grid
    tiles: Mapping[str, Tile]
    laid: tuple[Laid, ...] = ()  # in the order in which the game draws them; none for a tileset alone
    ground_layers: int = 1  # those that lie under every character
    blocked: tuple[Cell, ...] | None = None  # None if the map does not say
    dwellers: tuple[Dweller, ...] = ()
    start: tuple[float, float] | None = None  # of the player
    warnings: tuple[str, ...] = ()


def refuse_too_many(source: object, cells: int = 0, tiles: int = 0) -> None:
    if cells > MOST_CELLS or tiles > MOST_TILES:
        limit = f"{MOST_CELLS:,} cells" if cells > MOST_CELLS else f"{MOST_TILES:,} different tiles"
        raise ReconError(f"{source}: holds over {limit}, the limit for one map; split it up")


def refuse_too_large(source: object, name: str, width: int, height: int) -> None:
    if max(width, height) > LARGEST_TILE:
        raise ReconError(
            f"{source}: {name} is {width} x {height} px, over the limit of {LARGEST_TILE} a side; cut it up"
        )


def over(canvas: Array, rgba: Array, left: int, top: int) -> None:
    """Draw a picture onto an RGBA canvas, in place, with its corner there."""
    under = canvas[max(top, 0) : max(top + len(rgba), 0), max(left, 0) : max(left + rgba.shape[1], 0)]
    rgba = rgba[max(-top, 0) :, max(-left, 0) :][: under.shape[0], : under.shape[1]]
    alpha = rgba[..., 3:] / np.float32(255)
    kept = under[..., 3:] / np.float32(255) * (1 - alpha)
    under[..., :3] = np.rint((rgba[..., :3] * alpha + under[..., :3] * kept) / np.maximum(alpha + kept, 1e-6))
    under[..., 3:] = np.rint(255 * (alpha + kept))


def corner_of(tile: Tile, laid: Laid, grid: Grid) -> tuple[int, int]:
    """Where its picture starts on screen, counted from the far corner of the first cell."""
    place = grid.camera.project(np.array([laid.at[0] * grid.side, laid.height, laid.at[1] * grid.side]))
    left, top = np.floor(place[:2] - tile.anchor + 0.501).astype(int).tolist()
    return left, top
