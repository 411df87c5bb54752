"""A small Godot project, in which one figure walks, attacks and changes its weapon."""

from recon.export.godot.text import Code, section, shipped


def demo_project(scene: str) -> dict[str, bytes]:
    """Its files by name, given that of the figure's scene."""
    application = {"config/name": "Sprite Recon", "run/main_scene": "res://main.tscn"}
    project = section("application", {}, application)
    project += section("rendering", {}, {"renderer/rendering_method": "gl_compatibility"})
    main = [
        section("gd_scene", {"format": 3}, {}),
        section("ext_resource", {"type": "PackedScene", "path": scene, "id": "figure"}, {}),
        section("sub_resource", {"type": "GDScript", "id": "script"}, {"script/source": shipped("demo.gd")}),
        section("node", {"name": "Main", "type": "Node3D"}, {"script": Code('SubResource("script")')}),
        section("node", {"name": "Figure", "parent": ".", "instance": Code('ExtResource("figure")')}, {}),
    ]
    return {"project.godot": f"config_version=5\n\n{project}".encode(), "main.tscn": "".join(main).encode()}
