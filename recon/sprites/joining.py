"""Putting together again a thing that was cut into tiles, such as a house that stands on six cells."""

from collections import Counter, defaultdict
from dataclasses import replace

import numpy as np

from recon.geometry.mesh import connected
from recon.sprites.tiles import Laid, Tile, TileMap, corner_of, over

_STEPS = ((1, 0), (0, 1), (1, -1), (1, 1))  # from a cell to those beside it, one of each pair
_LEAST_CUT = 0.25  # of a cell's height, along which two pictures must meet
_SOLID, _UNLIT = 200, 4  # alpha; and the colour of a side that was left black, which is no cut


def with_whole_things(world: TileMap) -> TileMap:
    """Tiles are one thing if they are only ever laid together, in one way, and meet along a straight cut."""
    names = {name for name, tile in world.tiles.items() if len(tile.frames) == 1}
    standing = {(own.layer, *own.at): own for own in world.laid if own.tile in names}
    counts, meetings = Counter(own.tile for own in world.laid), defaultdict(list)
    for (layer, x, z), one in standing.items():
        for step in _STEPS:
            if (other := standing.get((layer, x + step[0], z + step[1]))) and other.tile != one.tile:
                meetings[one.tile, other.tile, step].append((one, other))
    bonds = [
        pairs
        for (one, other, _), pairs in meetings.items()
        if len(pairs) == counts[one] == counts[other] and _are_cut_apart(world, *pairs[0])
    ]
    numbers = {own: number for number, own in enumerate(world.laid)}
    links = np.array([(numbers[one], numbers[other]) for pairs in bonds for one, other in pairs], np.int64)
    things = defaultdict(list)
    for own, group in zip(world.laid, connected(len(world.laid), links.reshape(-1, 2)).tolist(), strict=True):
        things[group].append(own)
    tiles, swaps = dict(world.tiles), dict[Laid, Laid | None]()
    for pieces in (pieces for pieces in things.values() if len(pieces) > 1):
        name = f"{pieces[0].tile}_and_{len(pieces) - 1}_more"
        if name not in tiles:
            tiles[name] = _joined(world, pieces)
        swaps |= {**dict.fromkeys(pieces), pieces[-1]: replace(pieces[-1], tile=name)}
    laid = tuple(kept for own in world.laid if (kept := swaps.get(own, own)))
    used = {own.tile for own in laid}
    return replace(world, tiles={name: tile for name, tile in tiles.items() if name in used}, laid=laid)


def _are_cut_apart(world: TileMap, *pair: Laid) -> bool:
    """Whether one's last column and the other's first lie side by side, and both are painted along some of them."""
    edges: list[tuple[int, set[int]]] = []
    for own in sorted(pair, key=lambda own: corner_of(world.tiles[own.tile], own, world.grid)):
        rgba, (left, top) = world.tiles[own.tile].frames[0], corner_of(world.tiles[own.tile], own, world.grid)
        is_solid = (rgba[..., 3] > _SOLID) & (rgba[..., :3].max(axis=2) > _UNLIT)
        column = 0 if edges else is_solid.shape[1] - 1
        edges.append((left + column, set((top + np.flatnonzero(is_solid[:, column])).tolist())))
    (last, rows), (first, others) = edges
    return first - last == 1 and len(rows & others) > _LEAST_CUT * world.grid.height


def _joined(world: TileMap, pieces: list[Laid]) -> Tile:
    """It is anchored as the last of them is."""
    tiles = [world.tiles[own.tile] for own in pieces]
    corners = np.array([corner_of(tile, own, world.grid) for tile, own in zip(tiles, pieces, strict=True)])
    corners -= corners.min(axis=0)
    width, height = (corners + [tile.frames[0].shape[1::-1] for tile in tiles]).max(axis=0)
    canvas = np.zeros((height, width, 4), np.uint8)
    for tile, corner in zip(tiles, corners.tolist(), strict=True):
        over(canvas, tile.frames[0], *corner)
    column, row = (corners[-1] + tiles[-1].anchor).tolist()
    return Tile((canvas,), (column, row))
