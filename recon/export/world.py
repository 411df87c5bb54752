"""A map as one GLB, and a tileset as a library of named tiles."""

import itertools
import math
from collections import defaultdict
from collections.abc import Sequence
from typing import Any

import numpy as np

from recon.asset.placing import Placement
from recon.asset.world import Look, World
from recon.base.arrays import Array, distinct_rows, rounded
from recon.export.engines import ENGINES, PLAIN
from recon.export.glb import EXTRAS_VERSION, HIDDEN_SCALE, VISIBILITY, Switch, add_placed, scale_channel
from recon.export.glb_meshes import DECAL_FACES, DECAL_UV, split_vertices
from recon.export.gltf import Document
from recon.export.godot.world import godot_files
from recon.export.written import Export
from recon.figure.clip import Clip
from recon.finish.texture.pages import onto_pages
from recon.geometry.compass import turn_of
from recon.settings.values import LOOP
from recon.sprites.tiles import TURN, Cell

TILES, FIGURES = "tiles", "figures"  # the names of nodes
_PAGE = 4096  # px a side
_LONGEST_CLIP = 8.0  # seconds, after which every animated tile starts again
_WALL, _DEPTH = 3.0, 1.0  # cells: the height of a collider, and the depth of the one under the ground
_UNDER = 0.5  # px by which the navigable floor lies within the floor's slabs, where no viewer shows it


def write(world: World, stem: str) -> Export:
    engine, document = ENGINES.get(world.settings.engine or "", PLAIN), Document()
    meshes = _add_pieces(document, world)
    children = [_group(document, TILES, (_add_library if world.is_library else _add_laid)(document, world, meshes))]
    if world.plan.dwellers:
        children.append(_group(document, FIGURES, _add_figures(document, world)))
    if not world.is_library:
        children.append(_group(document, "colliders", _add_colliders(document, world)))
    document.rename(engine.name)
    if world.walkable:
        children.append(_add_navigation(document, world, "navigation" + "-navmesh" * engine.reads_names))
    root = {"name": engine.name(world.name), "children": children, "extras": {"spriteRecon": _extras(world)}}
    count = f"{len(world.pieces)} tiles" + ("" if world.is_library else f" in {len(world.plan.laid):,} places")
    made = Export(
        {f"{stem}.glb": document.to_glb(engine.name(world.name), [document.add("nodes", root)])},
        {f"{stem}.glb": f"{count}, {len(world.plan.dwellers)} character(s), {world.triangles:,} triangles"},
    )
    if world.settings.engine == "godot":
        files, notes = godot_files(world, stem)
        made.files.update(files)
        made.notes.update(notes)
        made.starters.update(files)
    return made


def _extras(world: World) -> dict[str, Any]:
    plan, scale = world.plan, world.settings.pixels_per_unit
    facts = {
        "cell": round(plan.grid.side / scale, 6),
        "turn": TURN,
        "forms": {name: piece.form for name, piece in world.pieces.items()},
        **({"start": rounded(np.insert(plan.start, 1, 0) * plan.grid.side / scale)} if plan.start else {}),
    }
    camera = {"elevation": round(plan.grid.camera.elevation, 4), "pixelsPerUnit": scale}
    return {"version": EXTRAS_VERSION, **camera, "map": facts}


def _group(document: Document, name: str, children: list[int]) -> int:
    return document.add("nodes", {"name": name} | ({"children": children} if children else {}))


def _add_pieces(document: Document, world: World) -> dict[str, list[int | None]]:
    """By tile, the mesh of each of its looks. All solids share their atlases, and so does all that is see-through."""
    scale, lit = np.full(3, world.settings.pixels_per_unit), world.settings.lit
    looks = [look for piece in world.pieces.values() for look in piece.looks]
    solids, sheets = [own.solid for own in looks if own.solid], [sheet for own in looks for sheet in own.sheets]
    primitives: dict[object, tuple[dict[str, Array], Array, int]] = {}
    if solids:
        pages = onto_pages([own.paint.atlas for own in solids], [own.paint.uv for own in solids], _PAGE)
        materials = [document.material(world.name, picture, lit=lit) for picture in pages.pictures]
        for solid, (page, uv) in zip(solids, pages.places, strict=True):
            _, attributes, faces = split_vertices(solid, uv, scale, lit=lit, has_relief=False)
            primitives[solid] = attributes, faces, materials[page]
    if sheets:
        pages = onto_pages([own.rgba for own in sheets], [DECAL_UV] * len(sheets), _PAGE)
        materials = [
            document.material(f"{world.name} sheets", own, lit=False, is_two_sided=True) for own in pages.pictures
        ]
        for sheet, (page, uv) in zip(sheets, pages.places, strict=True):
            primitives[sheet] = {"POSITION": sheet.corners / scale, "TEXCOORD_0": uv}, DECAL_FACES, materials[page]

    def added(name: str, look: Look) -> int | None:
        if not (own := [primitives[item] for item in (look.solid, *look.sheets) if item]):
            return None
        mesh = document.mesh(name, *own[0])
        for primitive in own[1:]:
            document.add_primitive(mesh, *primitive)
        return mesh

    return {name: [added(name, look) for look in piece.looks] for name, piece in world.pieces.items()}


def _node(document: Document, name: str, mesh: int | None, place: Array) -> int:
    return document.add(
        "nodes", {"name": name, "translation": rounded(place, 6)} | ({} if mesh is None else {"mesh": mesh})
    )


def _add_library(document: Document, world: World, meshes: dict[str, list[int | None]]) -> list[int]:
    """In rows, so that all can be seen. An animated tile is as in its first frame."""
    across = math.isqrt(len(meshes) - 1) + 1
    widest = max(tile.frames[0].shape[1] for tile in world.plan.tiles.values()) / world.plan.grid.width
    step = (math.ceil(widest) + 1) * world.plan.grid.side / world.settings.pixels_per_unit
    return [
        _node(document, name, own[0], step * np.array([number % across, 0, number // across]))
        for number, (name, own) in enumerate(meshes.items())
    ]


def _add_laid(document: Document, world: World, meshes: dict[str, list[int | None]]) -> list[int]:
    """All of an animated tile's places have one parent for each frame, which is shown and hidden by its scale."""
    places, nodes, channels = defaultdict(list), [], []
    for number, laid in enumerate(world.plan.laid):
        places[laid.tile].append((f"{laid.tile} {number}", world.place_of(laid) / world.settings.pixels_per_unit))
    cycles = [round(1000 * sum(piece.seconds)) for piece in world.pieces.values() if len(piece.looks) > 1]
    seconds = min(math.lcm(*cycles) / 1000, max(_LONGEST_CLIP, max(cycles, default=0) / 1000))
    engine = ENGINES.get(world.settings.engine or "", PLAIN)
    for name, own in places.items():
        frames = [[_node(document, title, mesh, place) for title, place in own] for mesh in meshes[name]]
        if len(frames) == 1:
            nodes += frames[0]
            continue
        steps = world.pieces[name].seconds
        repeats = max(round(seconds / sum(steps)), 1)
        times, shown = np.cumsum([0, *steps * repeats]), tuple(range(len(steps))) * repeats
        clip = Clip(TILES, LOOP, times * seconds / times[-1], shown, shown)
        for frame, children in enumerate(frames):
            nodes.append(_group(document, f"{name} frame {frame}", children))
            document.tree["nodes"][nodes[-1]] |= {"scale": [HIDDEN_SCALE] * 3} if frame else {}
            channels.append(scale_channel(clip, Switch(frame, nodes[-1], 1.0), engine.lead, is_exact=True))
    if channels:
        document.animation(engine.clip_name(TILES, LOOP), channels, {"loop": LOOP})
    return nodes


def _add_figures(document: Document, world: World) -> list[int]:
    placements = [
        Placement(
            f"{own.name} {number}",
            str(own.sprites),
            np.insert(own.at, 1, 0) * world.plan.grid.side,
            TURN - turn_of(own.facing),
        )
        for number, own in enumerate(world.plan.dwellers)
    ]
    return add_placed(document, placements, world.figures, world.settings.pixels_per_unit)


def rectangles(cells: Sequence[Cell]) -> list[tuple[int, int, int, int]]:
    """Few that cover the cells, each as its first cell and its size."""
    left, found = set(cells), []
    for x, z in sorted(cells):
        if (x, z) in left:
            depth = next(size for size in itertools.count(1) if (x, z + size) not in left)
            width = next(
                size for size in itertools.count(1) if any((x + size, z + at) not in left for at in range(depth))
            )
            left -= set(itertools.product(range(x, x + width), range(z, z + depth)))
            found.append((x, z, width, depth))
    return found


def _add_colliders(document: Document, world: World) -> list[int]:
    """The ground under the whole map, and a box on each stretch of blocked cells."""
    side = world.plan.grid.side / world.settings.pixels_per_unit
    places = np.floor([*(own.at for own in world.plan.laid), *world.walkable])
    (x, z), (width, depth) = places.min(axis=0), np.ptp(places, axis=0) + 1
    boxes = [("ground", (x, -_DEPTH, z), (width, _DEPTH, depth))]
    for number, (x, z, width, depth) in enumerate(rectangles(world.blocked)):
        boxes.append((f"blocked {number}", (x, 0, z), (width, _WALL, depth)))
    nodes = []
    for name, corner, size in boxes:
        nodes.append(_node(document, name, None, side * np.add(corner, np.divide(size, 2))))
        shape = {"type": "box", "box": {"size": rounded(np.multiply(size, side), 6)}}
        document.tree["nodes"][nodes[-1]]["extensions"] = document.shape(shape)
    return nodes


def _add_navigation(document: Document, world: World, name: str) -> int:
    """A square for each cell that can be walked on."""
    corners, numbers = distinct_rows(
        (np.array(world.walkable)[:, None] + [(0, 0), (0, 1), (1, 1), (1, 0)]).reshape(-1, 2)
    )
    places = np.insert(corners * world.plan.grid.side, 1, -_UNDER, axis=1) / world.settings.pixels_per_unit
    faces = numbers.reshape(-1, 4)[:, DECAL_FACES].reshape(-1, 3)
    mesh = document.mesh(name, {"POSITION": places}, faces, document.plain_material("navigation", np.zeros(3)))
    hidden = {} if name.endswith("navmesh") else {"extensions": document.extension(VISIBILITY, {"visible": False})}
    return document.add("nodes", {"name": name, "mesh": mesh, **hidden})
