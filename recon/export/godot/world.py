"""What Godot 4 needs beside a map's GLB: a scene that plays its tiles; or, for a tileset, a library for a GridMap."""

from recon.asset.world import World
from recon.export.engines import ENGINES
from recon.export.godot.importing import FINE_RATE, scene_import
from recon.export.godot.text import Code, node_name, section, shipped


def godot_files(world: World, stem: str) -> tuple[dict[str, bytes], dict[str, str]]:
    """The files, and a note on the one to use."""
    model = section("ext_resource", {"type": "PackedScene", "path": f"{stem}.glb", "id": "model"}, {})
    if world.is_library:
        name, side = f"{stem}.tres", world.plan.grid.side / world.settings.pixels_per_unit
        note = f"the MeshLibrary for a GridMap whose cells are {side:.6g} wide and deep, and not centred along Y"
        sections = [
            section("gd_resource", {"type": "MeshLibrary", "format": 3}, {}),
            model,
            section("sub_resource", {"type": "GDScript", "id": "script"}, {"script/source": shipped("library.gd")}),
            section("resource", {}, {"script": Code('SubResource("script")'), "tiles": Code('ExtResource("model")')}),
        ]
    else:
        name, note = f"{stem}.tscn", "the scene to drop into Godot"
        root = {"name": node_name(ENGINES["godot"].name(world.name)), "instance": Code('ExtResource("model")')}
        sections = [section("gd_scene", {"format": 3}, {}), model, section("node", root, {})]
        if any(len(piece.looks) > 1 for piece in world.pieces.values()):
            sections.append(section("node", {"name": "AnimationPlayer", "parent": "."}, {"autoplay": "tiles"}))
    return {name: "".join(sections).encode(), f"{stem}.glb.import": scene_import(FINE_RATE, {}).encode()}, {name: note}
