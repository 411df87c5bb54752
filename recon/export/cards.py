"""An effect as a GLB: a node for each frame, which its clips show in turn."""

import numpy as np

from recon.asset.cards import Cards
from recon.asset.naming import figure_node
from recon.base.arrays import rounded
from recon.export.engines import ENGINES, PLAIN
from recon.export.glb import EXTRAS_VERSION, HIDDEN_SCALE, Switch, scale_channel
from recon.export.glb_meshes import DECAL_FACES, DECAL_UV
from recon.export.gltf import Document
from recon.export.godot.importing import FINE_RATE, scene_import
from recon.export.written import Export
from recon.finish.texture.pages import onto_pages


def write(cards: Cards, stem: str) -> Export:
    settings, document = cards.settings, Document()
    engine, nodes = ENGINES.get(settings.engine or "", PLAIN), []
    pages = onto_pages([look[0].rgba for look in cards.looks], [DECAL_UV] * len(cards.looks))
    materials = [document.material(cards.name, own, lit=False, is_two_sided=True) for own in pages.pictures]
    for number, (look, (page, uv)) in enumerate(zip(cards.looks, pages.places, strict=True)):
        attributes = {
            "POSITION": np.vstack([own.corners for own in look]) / cards.scale,
            "TEXCOORD_0": np.tile(uv, (len(look), 1)),
        }
        faces = np.vstack([DECAL_FACES + 4 * card for card in range(len(look))])
        node = {"name": f"card_{number}", "mesh": document.mesh(f"card_{number}", attributes, faces, materials[page])}
        nodes.append(document.add("nodes", node | ({"scale": [HIDDEN_SCALE] * 3} if number else {})))
    for clip in cards.clips:
        channels = [scale_channel(clip, Switch(number, node, 1.0), engine.lead) for number, node in enumerate(nodes)]
        document.animation(engine.clip_name(clip.name, clip.loop), channels, {"loop": clip.loop})
    extras = {
        "version": EXTRAS_VERSION,
        "effect": cards.findings["cards"].value,
        "pivot": rounded(np.multiply(cards.camera.pivot, settings.enlargement or 1)),
        "elevation": cards.camera.elevation,
        "pixelsPerUnit": settings.pixels_per_unit,
        "clips": {clip.name: clip.facts for clip in cards.clips},
    }
    name = figure_node(cards.name, [node["name"] for node in document.tree["nodes"]])
    root = document.add("nodes", {"name": name, "children": nodes, "extras": {"spriteRecon": extras}})
    document.rename(engine.name)
    note = f"an effect, as see-through cards for {len(nodes)} frame(s)"
    made = Export({f"{stem}.glb": document.to_glb(engine.name(cards.name), [root])}, {f"{stem}.glb": note})
    if settings.engine == "godot":
        made.files[f"{stem}.glb.import"] = scene_import(FINE_RATE, {}).encode()
        made.starters.add(f"{stem}.glb.import")
    return made
