"""A map's GLB, drawn from the game's own camera and held against the map as the game draws it."""

from collections.abc import Iterator

import numpy as np

from recon.checking.animation import Animation
from recon.checking.drawing import Comparison, draw, primitives_of
from recon.export.world import TILES
from recon.sprites.tiles import Laid, TileMap, corner_of, over


def compared(plan: TileMap, glb: bytes) -> Comparison:
    """Characters are left out of both. A tileset's tiles are laid where the file has them."""
    file = Animation.of(glb, plan.source)
    nodes, scale = list(_tile_nodes(file)), file.extras["pixelsPerUnit"]
    places = [np.array(file.tree["nodes"][node]["translation"]) * scale for node in nodes]
    laid = plan.laid or [
        Laid(name, (place[0] / plan.grid.side, place[2] / plan.grid.side))
        for name, place in zip(file.extras["map"]["forms"], places, strict=True)
    ]
    corners = np.array([corner_of(plan.tiles[own.tile], own, plan.grid) for own in laid])
    low = corners.min(axis=0)
    width, height = (corners + [plan.tiles[own.tile].frames[0].shape[1::-1] for own in laid]).max(axis=0) - low
    flat, solid = np.zeros((2, height, width, 4), np.uint8)
    for own, corner in zip(laid, (corners - low).tolist(), strict=True):
        over(flat, plan.tiles[own.tile].frames[0], *corner)
    camera, primitives = plan.grid.camera, primitives_of(file, plan.grid.camera, scale, nodes)
    items = [
        (drawn, camera.project(place) - (*low, 0))
        for node, place in zip(nodes, places, strict=True)
        for drawn in primitives.get(file.tree["nodes"][node].get("mesh"), ())
    ]
    items.sort(key=lambda item: (item[0].texture.shape[2], item[0].corners[..., 2].mean() + item[1][2]))
    depths = np.full((height, width), -np.inf, np.float32)
    for drawn, shift in items:
        draw(drawn, shift, solid, depths)
    return Comparison(flat, solid, "Check the size of its grid, and the offsets of its tiles and layers.")


def _tile_nodes(file: Animation) -> Iterator[int]:
    """Those that show while no clip plays."""
    nodes = file.tree["nodes"]
    for node in next(node for node in reversed(nodes) if node["name"] == TILES and "extras" not in node)["children"]:
        if "scale" not in nodes[node]:
            yield from nodes[node].get("children", [node])
