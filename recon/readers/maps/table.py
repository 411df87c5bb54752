"""Every format of map. A new one is a row here."""

from collections.abc import Callable
from pathlib import Path

from recon.readers.maps import flare, tiled
from recon.sprites.tiles import TileMap

_FORMATS = ((flare.is_flare_world, flare.read_flare_world), (tiled.is_tiled, tiled.read_tiled))


def map_reader(path: Path) -> Callable[[Path], TileMap] | None:
    """What reads that file, if it is a map or a tileset."""
    return next((read for recognises, read in _FORMATS if path.is_file() and recognises(path)), None)
