"""A map's GLB, drawn from the game's own camera and held against the map as the game draws it."""

import io
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from typing import Any

import numpy as np
from PIL import Image

from recon.base.arrays import Array
from recon.checking.animation import Animation
from recon.checking.check import Check, judged
from recon.export.world import TILES
from recon.geometry.camera import Camera
from recon.geometry.raster import rasterize, texels
from recon.sprites.tiles import Laid, TileMap, corner_of, over

_MOST_APART = 12.0  # of 255: the mean difference from which a map is not the game's
_BAND = 512  # rows that are drawn at once
_SAME_DEPTH = 0.01  # px


@dataclass(frozen=True, eq=False)
class _Drawn:
    """A primitive, from the game's camera, with the middle of its cell at pixel (0, 0)."""

    corners: Array
    uv: Array
    texture: Array


@dataclass(frozen=True, eq=False)
class Comparison:
    flat: Array  # RGBA: as the game draws it
    solid: Array  # and the file
    corner: tuple[int, int]  # of both, on the game's screen

    @property
    def difference(self) -> float:
        """The mean, of 255, over all that either shows. Both lie on black."""
        total = count = 0.0
        for top in range(0, len(self.flat), _BAND):
            one, other = (own[top : top + _BAND].astype(np.float32) for own in (self.flat, self.solid))
            total += float(np.abs(one[..., :3] * one[..., 3:] - other[..., :3] * other[..., 3:]).sum(dtype=float)) / 255
            count += 3 * np.count_nonzero(one[..., 3] + other[..., 3])
        return total / max(count, 1)

    @property
    def check(self) -> Check:
        apart = self.difference
        figure = f"from the game's camera it differs from the 2D tiles by a mean of {apart:.1f} in 255"
        advice = "Check the size of its grid, and the offsets of its tiles and layers."
        return judged("map", "The model gives the game's picture", apart <= _MOST_APART, figure, advice)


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
    camera, primitives = plan.grid.camera, _primitives(file, plan.grid.camera, scale)
    items = [
        (drawn, camera.project(place) - (*low, 0))
        for node, place in zip(nodes, places, strict=True)
        for drawn in primitives.get(file.tree["nodes"][node].get("mesh"), ())
    ]
    items.sort(key=lambda item: (item[0].texture.shape[2], item[0].corners[..., 2].mean() + item[1][2]))
    depths = np.full((height, width), -np.inf, np.float32)
    for drawn, shift in items:
        _draw(drawn, shift, solid, depths)
    return Comparison(flat, solid, (int(low[0]), int(low[1])))


def _tile_nodes(file: Animation) -> Iterator[int]:
    """Those that show while no clip plays."""
    nodes = file.tree["nodes"]
    for node in next(node for node in reversed(nodes) if node["name"] == TILES and "extras" not in node)["children"]:
        if "scale" not in nodes[node]:
            yield from nodes[node].get("children", [node])


def _primitives(file: Animation, camera: Camera, scale: float) -> dict[int, list[_Drawn]]:
    @cache
    def texture(material: int) -> Array:
        number = file.tree["materials"][material]["pbrMetallicRoughness"]["baseColorTexture"]["index"]
        view = file.tree["images"][file.tree["textures"][number]["source"]]["bufferView"]
        return np.array(Image.open(io.BytesIO(file.bytes_of(view))))

    def drawn(primitive: dict[str, Any]) -> _Drawn:
        faces = file.read(primitive["indices"]).reshape(-1, 3)
        places, uv = (file.read(primitive["attributes"][name])[faces] for name in ("POSITION", "TEXCOORD_0"))
        return _Drawn(camera.project(places * scale), uv, texture(primitive["material"]))

    used = {file.tree["nodes"][node].get("mesh") for node in _tile_nodes(file)} - {None}
    return {mesh: [drawn(own) for own in file.tree["meshes"][mesh]["primitives"]] for mesh in used}


def _draw(drawn: _Drawn, shift: Array, canvas: Array, depths: Array) -> None:
    corners = drawn.corners + shift
    left, top = np.maximum(np.floor(corners[..., :2].min(axis=(0, 1))), 0).astype(int).tolist()
    right, bottom = np.maximum(np.ceil(corners[..., :2].max(axis=(0, 1))), 0).astype(int).tolist()
    known = depths[top:bottom, left:right]
    raster = rasterize(corners - (left, top, 0), known.shape)
    rgba = np.zeros((*known.shape, 4), np.uint8)
    rgba[..., 3] = 255
    rgba[raster.faces >= 0, : drawn.texture.shape[2]] = texels(drawn.texture, raster.blend(drawn.uv))
    is_nearest = (raster.faces >= 0) & (raster.depths > known - _SAME_DEPTH)
    if drawn.texture.shape[2] == 3:
        known[is_nearest], canvas[top:bottom, left:right][is_nearest] = raster.depths[is_nearest], rgba[is_nearest]
    else:
        over(canvas, rgba * is_nearest[..., None], left, top)
