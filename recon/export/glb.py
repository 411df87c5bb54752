"""Characters and scenes as GLB."""

from collections.abc import Mapping

import numpy as np

from recon.arrays import distinct_rows, length, unit
from recon.export.gltf import Document
from recon.reconstruction import Reconstruction
from recon.scene import Scene

EXTRAS_VERSION = 1


def character_glb(built: Reconstruction) -> bytes:
    document = Document()
    meshes = _add_meshes(document, built)
    return document.to_glb(built.name, [_add_figure(document, built, built.name, meshes, {})])


def scene_glb(scene: Scene, families: Mapping[str, Reconstruction]) -> bytes:
    """Every placement as a node; those of one family share its meshes."""
    scale = scene.pixels_per_unit
    document = Document()
    meshes = {family: _add_meshes(document, built) for family, built in families.items()}
    roots = []
    for placement in scene.placements:
        half = np.radians(placement.yaw) / 2
        pose = {
            "translation": (placement.position / scale).tolist(),
            "rotation": [0.0, round(float(np.sin(half)), 9), 0.0, round(float(np.cos(half)), 9)],
        }
        roots.append(_add_figure(document, families[placement.family], placement.name, meshes[placement.family], pose))
    return document.to_glb(scene.name, roots)


def figure_node(name: str) -> str:
    """The name of a figure's node. Importers rename one of two that share a name, and skip those called shadow."""
    return f"the {name}" if name in ("body", "world") or name.startswith("shadow") else name


def _add_figure(
    document: Document, built: Reconstruction, name: str, meshes: dict[str, int], pose: dict[str, list[float]]
) -> int:
    children = [document.add("nodes", {"name": part, "mesh": mesh}) for part, mesh in meshes.items()]
    extras = {"spriteRecon": {"version": EXTRAS_VERSION, **built.placing}}
    return document.add("nodes", {"name": figure_node(name), "children": children, "extras": extras, **pose})


def _add_meshes(document: Document, built: Reconstruction) -> dict[str, int]:
    mesh, lit, scale = built.mesh, built.settings.lit, np.array(built.settings.scale)
    corners = np.column_stack([mesh.faces.ravel(), built.skin.uv.reshape(-1, 2).astype(np.float32)])
    split, faces = distinct_rows(corners)
    owners = split[:, 0].astype(np.int64)
    attributes = {"POSITION": mesh.vertices[owners] / scale, "TEXCOORD_0": split[:, 1:]}
    if lit:
        normals = unit(mesh.vertex_normals[owners] * scale)
        attributes["NORMAL"] = np.where(length(normals)[:, None] > 0.5, normals, (0, 1, 0))
    material = document.material(built.name, built.skin.atlas, lit=lit)
    meshes = {"body": document.mesh("body", attributes, faces.reshape(-1, 3), material)}
    if built.decal is not None:
        attributes = {"POSITION": built.decal.corners / scale, "TEXCOORD_0": np.array([[0, 0], [0, 1], [1, 1], [1, 0]])}
        material = document.material(f"{built.name} shadow", built.decal.rgba, lit=False)
        meshes["shadow"] = document.mesh("shadow", attributes, np.array([[0, 1, 2], [0, 2, 3]]), material)
    return meshes
