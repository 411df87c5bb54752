"""What Godot 4 needs beside a GLB: its import settings, and a scene that can be dropped into a game."""

from recon.asset.asset import Asset
from recon.export.godot.importing import import_settings
from recon.export.godot.scene import character_scene
from recon.export.written import Export


def write(asset: Asset, stem: str) -> Export:
    """Godot and its users edit all of these."""
    settings = import_settings(asset).encode()
    files = {f"{stem}.lod{level}.glb.import": settings for level in range(1, len(asset.parts[0].lower) + 1)}
    files |= {f"{stem}.glb.import": settings, f"{stem}.tscn": character_scene(asset, f"{stem}.glb").encode()}
    return Export(files, {f"{stem}.tscn": "the scene to drop into Godot"}, starters=set(files))
