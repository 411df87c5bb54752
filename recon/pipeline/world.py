"""The job that builds a map, or a tileset alone: every tile once, and each character that the map places."""

from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import replace
from pathlib import Path

from recon.asset.asset import Asset
from recon.asset.world import BANK, FLOOR, Piece, World
from recon.base.errors import ReconError, TaskLostError, UnsoundMeshError
from recon.pipeline.frames import find_faults
from recon.pipeline.tiles import build_bank, build_piece, wall_height
from recon.settings.options import DEFAULT, Settings
from recon.sprites.joining import with_whole_things
from recon.sprites.tiles import Laid, TileMap
from recon.start.forms.cells import levelled
from recon.tasks.task import Steps, Task, required, result_of

_TRIANGLES = 400  # for a tile of one cell: a map has thousands
_SUNK = 0.3  # of a cell's side, under the ground
_MOST_CELLS = 6  # that a larger picture counts as


def world_steps(
    name: str, plan: TileMap, settings: Settings, figure_of: Callable[[Path], Steps[Asset]]
) -> Steps[World]:
    """`figure_of` builds a character at rest. One that it cannot is left out, with a warning."""
    tiles = {name: kept for name, tile in plan.tiles.items() if (kept := tile.cropped())}
    if not tiles:
        raise ReconError(f"{plan.source}: all of its tiles are wholly transparent; check its pictures")
    plan = replace(plan, tiles=tiles, laid=tuple(own for own in plan.laid if own.tile in tiles))
    plan = with_whole_things(plan) if plan.laid else plan
    heights = levelled(
        {name: own for name, tile in plan.tiles.items() if (own := wall_height(tile, plan.grid)) is not None}
    )
    standing = {own.tile for own in plan.laid if own.layer >= plan.ground_layers} if plan.laid else set(plan.tiles)
    each = _TRIANGLES if settings.origin("triangles") == DEFAULT else settings.triangles
    tasks = []
    for title, tile in plan.tiles.items():
        cells = min(max(tile.frames[0][..., 0].size / plan.grid.width**2, 1), _MOST_CELLS)
        arguments = tile, plan.grid, heights.get(title), int(each * cells**0.5), title not in standing
        tasks.append(Task.cached(build_piece, *arguments, work=1))
    pieces = dict(zip(plan.tiles, map(required, (yield tasks)), strict=True))
    plan, pieces = yield from _with_banks(plan, pieces)
    for title, piece in pieces.items():
        solid = piece.looks[0].solid
        if solid and (faults := find_faults([[solid.mesh]], (settings.pixels_per_unit,) * 3)[0]):
            raise UnsoundMeshError(
                f"{plan.source}: {title} has {faults}, so nothing was written; try another --triangles"
            )
    figures, warnings = yield from _figures(plan, figure_of)
    plan = replace(plan, dwellers=tuple(own for own in plan.dwellers if str(own.sprites) in figures))
    return World(name, settings, plan, pieces, figures, (*plan.warnings, *warnings))


def _with_banks(plan: TileMap, pieces: dict[str, Piece]) -> Steps[tuple[TileMap, dict[str, Piece]]]:
    """Close the ground round sunken water. A game draws neither the banks that face away, nor the bed under them."""
    solids = {name: solid.mesh for name, piece in pieces.items() if (solid := piece.looks[0].solid)}
    sunk = [own for own in plan.laid if own.tile in solids and solids[own.tile].lowest < -_SUNK * plan.grid.side]
    beds, banks = ([own for own in sunk if (pieces[own.tile].form == FLOOR) == wanted] for wanted in (True, False))
    if not (beds and banks):
        return plan, pieces
    bed = Counter(own.tile for own in beds).most_common(1)[0][0]
    face = max((own.tile for own in banks), key=lambda name: plan.tiles[name].frames[0][..., 3].sum())
    bank = yield from result_of(Task.cached(build_bank, plan.tiles[face], plan.grid, -solids[bed].lowest))
    low = {own.at for own in sunk}
    shore = {(x + across, z + down) for x, z in low for across in (-1, 0, 1) for down in (-1, 0, 1)} - low
    added = [Laid(bed, at, -1) for at in sorted(low - {own.at for own in beds})]
    added += [Laid(BANK, at) for at in sorted(shore & {own.at for own in plan.laid})]
    return replace(plan, laid=(*plan.laid, *added)), {**pieces, BANK: bank}


def _figures(plan: TileMap, figure_of: Callable[[Path], Steps[Asset]]) -> Steps[tuple[Mapping[str, Asset], list[str]]]:
    figures, warnings = {}, []
    for path in dict.fromkeys(own.sprites for own in plan.dwellers):
        try:
            figures[str(path)] = yield from figure_of(path)
        except TaskLostError:
            raise
        except ReconError as error:
            warnings.append(
                f"left out {path.stem}, which `recon build {path}` will say more of: {str(error).splitlines()[0]}"
            )
    return figures, warnings
