"""Characters and scenes as GLB."""

from collections.abc import Mapping
from typing import Any

import numpy as np

from recon.anatomy.skeleton import Rig
from recon.asset.asset import Asset, collider
from recon.asset.flipbook import Pose, Track
from recon.asset.reconstruction import Reconstruction
from recon.base.arrays import Array, distinct_rows, length, unit
from recon.batch.scene import Scene
from recon.export.gltf import Document
from recon.texture.pages import onto_pages

EXTRAS_VERSION = 1
HIDDEN_SCALE = 1e-4  # Not zero, at which Godot logs errors.
_DECAL_UV, _DECAL_FACES = np.array([[0.0, 0], [0, 1], [1, 1], [1, 0]]), np.array([[0, 1, 2], [0, 2, 3]])

Meshes = list[dict[str, int]]  # for each pose, its body and any shadow


def character_glb(built: Reconstruction) -> bytes:
    return asset_glb(Asset.still(built))


def asset_glb(asset: Asset, more_extras: Mapping[str, Any] | None = None) -> bytes:
    document, rig, name = Document(), asset.rest.rig, asset.rest.name
    meshes = _add_meshes(document, asset, rig)
    extras = _extras(asset) | ({"clips": asset.clips} if asset.clips else {}) | dict(more_extras or {})
    if rig is not None:  # glTF wants a skinned mesh at the top of the scene.
        body = document.add("nodes", {"name": "body", "mesh": meshes[0].pop("body"), "skin": 0})
        children = [_add_rig(document, rig, asset.clips), *_add_parts(document, meshes[0])]
        return document.to_glb(name, [_add_figure(document, name, children, extras | {"rig": rig.kind}, {}), body])
    children = _add_flipbook(document, asset, meshes) if asset.tracks else _add_parts(document, meshes[0])
    return document.to_glb(name, [_add_figure(document, name, children, extras, {})])


def scene_glb(scene: Scene, families: Mapping[str, Asset]) -> bytes:
    """Every placement as a still node; those of one family share its meshes."""
    document, roots = Document(), []
    placed = {name: families[name] for name in scene.placed}
    parts = {name: (_add_meshes(document, asset, None)[0], _extras(asset)) for name, asset in placed.items()}
    for placement in scene.placements:
        half, (meshes, extras) = np.radians(placement.yaw) / 2, parts[placement.family]
        pose = {
            "translation": (placement.position / scene.pixels_per_unit).tolist(),
            "rotation": [0.0, round(float(np.sin(half)), 9), 0.0, round(float(np.cos(half)), 9)],
        }
        roots.append(_add_figure(document, placement.name, _add_parts(document, meshes), extras, pose))
    return document.to_glb(scene.name, roots)


def figure_node(name: str) -> str:
    """The name of a figure's node. Importers rename one of two that share a name, and skip those called shadow."""
    return f"the {name}" if name in ("body", "world", "Root", "Head") or name.startswith(("shadow", "body_")) else name


def _extras(asset: Asset) -> dict[str, Any]:
    return {"version": EXTRAS_VERSION, **asset.rest.placing, "collider": collider(asset.rest)}


def _add_figure(
    document: Document, name: str, children: list[int], extras: dict[str, Any], pose: dict[str, Any]
) -> int:
    node = {"name": figure_node(name), "children": children, "extras": {"spriteRecon": extras}}
    return document.add("nodes", node | pose)


def _add_parts(document: Document, meshes: Mapping[str, int]) -> list[int]:
    return [document.add("nodes", {"name": part, "mesh": mesh}) for part, mesh in meshes.items()]


def _add_flipbook(document: Document, asset: Asset, meshes: Meshes) -> list[int]:
    nodes = []
    for number, parts in enumerate(meshes):
        node: dict[str, Any] = {"name": f"body_{number}", "mesh": parts["body"]}
        if "shadow" in parts:
            node["children"] = [document.add("nodes", {"name": f"shadow_{number}", "mesh": parts["shadow"]})]
        nodes.append(document.add("nodes", node | ({"scale": [HIDDEN_SCALE] * 3} if number else {})))
    for track in asset.tracks:  # Each keys every pose, or those of the clip before would go on showing.
        channels = [(node, "scale", *_scale_keys(track, number)) for number, node in enumerate(nodes)]
        document.animation(track.name, channels, "STEP", {"loop": track.loop})
    return nodes


def _scale_keys(track: Track, pose: int) -> tuple[Array, Array]:
    shown = np.array([*track.poses, track.poses[-1]]) == pose
    is_key = np.concatenate([[True], shown[1:-1] != shown[:-2], [True]])
    return track.times[is_key], np.repeat(np.where(shown[is_key], 1.0, HIDDEN_SCALE)[:, None], 3, axis=1)


def _add_rig(document: Document, rig: Rig, clips: Mapping[str, dict[str, Any]]) -> int:
    """Returns the root bone's node."""
    first = len(document.tree["nodes"])
    bones = [first + bone for bone in range(len(rig.names))]
    for name, offset in zip(rig.names, rig.offsets, strict=True):
        document.add("nodes", {"name": name, "translation": np.round(offset, 7).tolist()})
    children = list(zip(bones[1:], rig.parents[1:], strict=True))
    for name, (bone, place) in rig.sockets.items():
        socket = {"name": name, "translation": np.round(place - rig.heads[bone], 7).tolist()}
        children.append((document.add("nodes", socket), bone))
    for node, parent in children:
        document.tree["nodes"][first + parent].setdefault("children", []).append(node)
    binds = np.tile(np.eye(4), (len(bones), 1, 1))
    binds[:, 3, :3] = -rig.heads
    matrices = document.accessor(binds.reshape(-1, 16))
    document.add("skins", {"name": rig.kind, "joints": bones, "skeleton": first, "inverseBindMatrices": matrices})
    for motion in rig.motions:
        channels = [(node, "rotation", motion.times, motion.rotations[:, node - first]) for node in bones[1:]]
        channels.append((bones[1], "translation", motion.times, motion.hips))
        document.animation(motion.name, channels, "LINEAR", clips[motion.name])
    return first


def _add_meshes(document: Document, asset: Asset, rig: Rig | None) -> Meshes:
    name, settings, poses = asset.rest.name, asset.rest.settings, asset.poses
    scale, lit = np.array(settings.scale), settings.lit
    suffixes = [f"_{number}" if asset.tracks else "" for number in range(len(poses))]
    pages = onto_pages([pose.atlas for pose in poses], [pose.uv for pose in poses])
    materials = [
        (
            document.material(name, asset.swap(picture) if asset.swap else picture, lit=lit),
            {swap.name: document.material(f"{name} {swap.name}", swap(picture), lit=lit) for swap in asset.variants},
        )
        for picture in pages.pictures
    ]
    meshes = [
        {"body": document.mesh(f"body{suffix}", *_split(pose, uv, scale, lit, rig), *materials[page])}
        for pose, suffix, (page, uv) in zip(poses, suffixes, pages.places, strict=True)
    ]
    if decals := {number: pose.decal for number, pose in enumerate(poses) if pose.decal is not None}:
        pages = onto_pages([decal.rgba for decal in decals.values()], [_DECAL_UV] * len(decals))
        shadows = [document.material(f"{name} shadow", picture, lit=False) for picture in pages.pictures]
        for (number, decal), (page, uv) in zip(decals.items(), pages.places, strict=True):
            attributes = {"POSITION": decal.corners / scale, "TEXCOORD_0": uv}
            meshes[number]["shadow"] = document.mesh(
                f"shadow{suffixes[number]}", attributes, _DECAL_FACES, shadows[page]
            )
    return meshes


def _split(pose: Pose, uv: Array, scale: Array, lit: bool, rig: Rig | None) -> tuple[dict[str, Array], Array]:
    """The attributes and faces of a body, with a vertex for each place that one has in the texture."""
    split, faces = distinct_rows(np.column_stack([pose.faces.ravel(), uv.reshape(-1, 2).astype(np.float32)]))
    owners = split[:, 0].astype(np.int64)
    attributes = {"POSITION": pose.vertices[owners] / scale, "TEXCOORD_0": split[:, 1:]}
    if lit:
        normals = unit(pose.mesh.vertex_normals[owners] * scale)
        attributes["NORMAL"] = np.where(length(normals)[:, None] > 0.5, normals, (0, 1, 0))
    if rig is not None and pose.influences is not None:
        bones, weights = pose.influences
        attributes |= {"JOINTS_0": bones[owners].astype(np.uint8), "WEIGHTS_0": weights[owners]}
    return attributes, faces.reshape(-1, 3)
