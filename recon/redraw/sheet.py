"""A whole sheet of sprites, in cells of one size."""

import numpy as np

from recon.asset.asset import Asset
from recon.asset.sheet import Sheet
from recon.base.arrays import Array
from recon.base.errors import ReconError
from recon.geometry.compass import evenly_spaced
from recon.geometry.masks import cut_out
from recon.redraw.artist import Artist
from recon.redraw.timing import columns_of
from recon.settings.rendering import RenderOptions
from recon.sprites.limits import PICTURE_PIXELS
from recon.sprites.sprite_set import SpriteSet


def sheet_of(sprites: SpriteSet, asset: Asset, options: RenderOptions) -> Sheet:
    columns, runs = columns_of(asset, options.in_between, sprites.settings.fps)
    directions, scale = evenly_spaced(options.views), options.scale * sprites.enlargement
    _refuse_too_large(sprites.source, len(directions) * len(columns), np.multiply(sprites.canvas, scale))
    artist, wardrobe = Artist(sprites, asset, options), sprites.wardrobe
    layers = sorted(wardrobe.only(wardrobe.chosen).layers, key=wardrobe.depth_of) if wardrobe else []
    sets = {layer.name: artist.all(columns, directions, layer) for layer in layers}
    sets[""] = artist.all(columns, directions, None)
    shown = [own for found in sets.values() for row in found for own in row if own.pictures[""].size]
    corners = np.array([(0, 0), *(own.corner for own in shown)])
    ends = np.array(
        [
            np.ceil(np.multiply(sprites.canvas, options.scale)),
            *(np.add(own.corner, own.pictures[""].shape[1::-1]) for own in shown),
        ]
    )
    low, size = corners.min(axis=0), (ends.max(axis=0) - corners.min(axis=0)).astype(int)
    _refuse_too_large(sprites.source, len(directions) * len(columns), size * sprites.enlargement)

    def cells(layer: str, kind: str) -> Array:
        found = np.array(
            [[cut_out(own.pictures[kind], *(low - own.corner), *size) for own in row] for row in sets[layer]]
        )
        found = sprites.swap(found) if sprites.swap and not kind else found
        return found.repeat(sprites.enlargement, 2).repeat(sprites.enlargement, 3)

    names = {".".join(filter(None, (layer, kind))): (layer, kind) for layer in sets for kind in ("", *options.maps)}

    def in_cell(place: tuple[float, float]) -> tuple[float, float]:
        column, row = ((np.multiply(place, options.scale) - low) * sprites.enlargement).round(3).tolist()
        return column, row

    pivot, column, row = asset.reference.camera.pivot, sprites.hints.anchor_column, sprites.hints.anchor_row
    lumps = [asset.lump_names.get(own.source or ("", 0), "") for own in columns]
    return Sheet(
        name=sprites.name,
        directions=directions,
        runs=tuple(runs),
        pivot=in_cell(pivot),
        anchor=in_cell(pivot if column is None or row is None else (column, row)),
        elevation=artist.camera(0).elevation,
        cells=cells("", ""),
        origins=np.array([[own.origin for own in row] for row in sets[""]]),
        others={name: cells(*which) for name, which in names.items() if name},
        slots={layer.name: layer.slot for layer in layers},
        lumps=tuple(lumps) if all(lumps) else (),
    )


def _refuse_too_large(source: str, count: int, size: Array) -> None:
    if count * size.prod() > PICTURE_PIXELS:
        raise ReconError(
            f"{source}: {count:,} sprites of {size[0]:.0f} x {size[1]:.0f} px are over the limit of {PICTURE_PIXELS:,} "
            "pixels for one sheet; draw some clips at a time with --clip, or lower --views, --in-between or --scale"
        )
