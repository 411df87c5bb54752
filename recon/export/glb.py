"""Characters and scenes as GLB."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np

from recon.anatomy.skeleton import Skeleton
from recon.asset.asset import Asset
from recon.asset.collider import collider
from recon.asset.flipbook import FlipClip
from recon.asset.part import Part
from recon.asset.placing import Placement
from recon.asset.tracked import SKINNED, TrackedClip
from recon.base.arrays import Array, distinct_rows, length, unit
from recon.export.gltf import Channel, Document
from recon.export.written import Export, triangles_of
from recon.rig.clip import BoneClip
from recon.texture.pages import onto_pages

EXTRAS_VERSION = 1
HIDDEN_SCALE = 1e-4  # Not zero, at which Godot logs errors.
_DECAL_UV, _DECAL_FACES = np.array([[0.0, 0], [0, 1], [1, 1], [1, 0]]), np.array([[0, 1, 2], [0, 2, 3]])

Meshes = list[dict[str, int]]  # for each part, its own mesh and then any shadow's, by name


def write(asset: Asset, stem: str) -> Export:
    """The GLB, and one more for each level of detail."""
    note = asset.method if asset.body is None else f"{asset.body.kind} from one view"
    note += f", {triangles_of(asset.mesh)}"
    if asset.skeleton is not None and asset.is_tracked:
        note += f", {len(asset.clips)} clip(s) on {len(asset.skeleton.names)} bones"
    elif asset.skeleton is not None:
        note += f", {asset.skeleton.kind} rig with {', '.join(asset.clip_facts)}"
    elif asset.clips:
        note += f", {len(asset.clips)} clip(s) of {len(asset.parts)} pose(s)"
    made = Export({f"{stem}.glb": asset_glb(asset)}, {f"{stem}.glb": note})
    for level in range(1, len(asset.parts[0].lower) + 1):
        simpler = replace(asset, parts=tuple(part.at_level(level) for part in asset.parts))
        error = max(part.error for part in simpler.parts)
        # The collider is the full mesh's, so that a change of level does not move what the figure bumps into.
        extras = _extras(asset) | _clip_extras(asset) | {"lod": {"level": level, "errorPx": error}}
        made.files[f"{stem}.lod{level}.glb"] = _character(simpler, extras)
        made.notes[f"{stem}.lod{level}.glb"] = f"{triangles_of(simpler.mesh)}, within {error:g} px of the full mesh"
    return made


def asset_glb(asset: Asset) -> bytes:
    return _character(asset, _extras(asset) | _clip_extras(asset))


def scene_glb(
    name: str, placements: Sequence[Placement], families: Mapping[str, Asset], pixels_per_unit: float
) -> bytes:
    """Every placement as a still node; those of one family share its meshes. `families` are stills."""
    document, roots = Document(), []
    meshes = {family: _add_meshes(document, asset, is_skinned=False) for family, asset in families.items()}
    extras = {family: _extras(asset) for family, asset in families.items()}
    for placement in placements:
        half = np.radians(placement.yaw) / 2
        place = {
            "translation": (placement.position / pixels_per_unit).tolist(),
            "rotation": [0.0, round(float(np.sin(half)), 9), 0.0, round(float(np.cos(half)), 9)],
        }
        children = [node for part in meshes[placement.family] for node in _add_nodes(document, part)]
        roots.append(_add_figure(document, placement.name, children, extras[placement.family], place))
    return document.to_glb(name, roots)


def figure_node(name: str) -> str:
    """The name of a figure's node. Importers rename one of two that share a name, and skip those called shadow."""
    return f"the {name}" if name in ("body", "world", "Root", "Head") or name.startswith(("shadow", "body_")) else name


def _character(asset: Asset, extras: dict[str, Any]) -> bytes:
    document = Document()
    meshes = _add_meshes(document, asset, is_skinned=True)
    children, skinned = [], []
    for part, own in zip(asset.parts, meshes, strict=True):
        if part.skin is not None:  # glTF wants a skinned mesh at the top of the scene.
            skinned.append(document.add("nodes", {"name": part.name, "mesh": own.pop(part.name), "skin": 0}))
    channels: dict[str, list[Channel]] = {clip.name: [] for clip in asset.clips}
    flips = [_steps_of(clip) for clip in asset.clips]
    if asset.skeleton is not None:
        bones = _add_skeleton(document, asset.skeleton)
        children.append(bones[0])
        extras = extras | {"rig": asset.skeleton.kind}
        for moves in asset.bone_clips:
            channels[moves.name] += _bone_channels(moves, bones)
        if any(part != SKINNED for flip in flips for part in flip.parts):  # A skinned mesh is hidden by its bones.
            for flip in flips:
                channels[flip.name].append(_scale_channel(flip, SKINNED, bones[1]))
    for number, own in enumerate(meshes):
        if number not in asset.flipped:
            children += _add_nodes(document, own)
            continue
        children.append(_add_flipped(document, own, is_shown=number == 0))
        for flip in flips:  # Each keys every part, or those of the clip before would go on showing.
            channels[flip.name].append(_scale_channel(flip, number, children[-1]))
    for clip in asset.clips:
        told = {"loop": clip.loop} if isinstance(clip, FlipClip) else clip.facts
        document.animation(clip.name, channels[clip.name], told)
    return document.to_glb(asset.name, [_add_figure(document, asset.name, children, extras, {}), *skinned])


def _steps_of(clip: FlipClip | BoneClip | TrackedClip) -> FlipClip:
    if isinstance(clip, BoneClip):
        return FlipClip(clip.name, clip.loop, clip.times[[0, -1]], (0,), (SKINNED,))
    return clip.steps if isinstance(clip, TrackedClip) else clip


def _extras(asset: Asset) -> dict[str, Any]:
    return {"version": EXTRAS_VERSION, **asset.placing.facts, "collider": collider(asset)}


def _clip_extras(asset: Asset) -> dict[str, Any]:
    return {"clips": asset.clip_facts} if asset.clips else {}


def _add_figure(
    document: Document, name: str, children: list[int], extras: dict[str, Any], place: dict[str, Any]
) -> int:
    node = {"name": figure_node(name), "children": children, "extras": {"spriteRecon": extras}}
    return document.add("nodes", node | place)


def _add_nodes(document: Document, meshes: Mapping[str, int]) -> list[int]:
    return [document.add("nodes", {"name": name, "mesh": mesh}) for name, mesh in meshes.items()]


def _add_flipped(document: Document, meshes: Mapping[str, int], *, is_shown: bool) -> int:
    """A part's node, with its shadow as a child so that they show together."""
    (name, mesh), *shadow = meshes.items()
    node: dict[str, Any] = {"name": name, "mesh": mesh}
    if shadow:
        node["children"] = _add_nodes(document, dict(shadow))
    if not is_shown:
        node["scale"] = [HIDDEN_SCALE] * 3
    return document.add("nodes", node)


def _scale_channel(clip: FlipClip, part: int, node: int) -> Channel:
    shown = np.array([*clip.parts, clip.parts[-1]]) == part
    is_key = np.concatenate([[True], shown[1:-1] != shown[:-2], [True]])
    scales = np.where(shown[is_key], 1.0, HIDDEN_SCALE)
    return Channel(node, "scale", clip.times[is_key], np.repeat(scales[:, None], 3, axis=1), "STEP")


def _bone_channels(clip: BoneClip, nodes: Sequence[int]) -> list[Channel]:
    """The root is the game's to move, so it has none."""
    turns = [Channel(nodes[bone], "rotation", clip.times, clip.rotations[:, bone]) for bone in range(1, len(nodes))]
    moves = [Channel(nodes[bone], "translation", clip.times, places) for bone, places in clip.translations.items()]
    return turns + moves


def _add_skeleton(document: Document, skeleton: Skeleton) -> list[int]:
    """Returns each bone's node."""

    def add(name: str, offset: Array) -> int:
        return document.add("nodes", {"name": name, "translation": np.round(offset, 7).tolist()})

    bones = [add(name, offset) for name, offset in zip(skeleton.names, skeleton.offsets, strict=True)]
    hung = list(zip(bones[1:], skeleton.parents[1:], strict=True))
    hung += [(add(name, place - skeleton.heads[bone]), bone) for name, (bone, place) in skeleton.sockets.items()]
    for node, parent in hung:
        document.tree["nodes"][bones[parent]].setdefault("children", []).append(node)
    binds = np.tile(np.eye(4), (len(bones), 1, 1))
    binds[:, 3, :3] = -skeleton.heads
    matrices = document.accessor(binds.reshape(-1, 16))
    document.add(
        "skins", {"name": skeleton.kind, "joints": bones, "skeleton": bones[0], "inverseBindMatrices": matrices}
    )
    return bones


def _add_meshes(document: Document, asset: Asset, *, is_skinned: bool) -> Meshes:
    name, parts, lit = asset.name, asset.parts, asset.writing.lit
    scale = np.array(asset.placing.scale)
    pages = onto_pages([part.paint.atlas for part in parts], [part.paint.uv.astype(np.float32) for part in parts])
    material = partial(document.material, lit=lit, opacity=asset.opacity)
    materials, variants = [], []
    for picture in pages.pictures:
        materials.append(material(name, asset.swap(picture) if asset.swap else picture))
        variants.append({swap.name: material(f"{name} {swap.name}", swap(picture)) for swap in asset.variants})
    meshes = []
    for part, (page, uv) in zip(parts, pages.places, strict=True):
        attributes, faces = _split(part if is_skinned else replace(part, skin=None), uv, scale, lit)
        meshes.append({part.name: document.mesh(part.name, attributes, faces, materials[page], variants[page])})
    if decals := {number: part.decal for number, part in enumerate(parts) if part.decal is not None}:
        pages = onto_pages([decal.rgba for decal in decals.values()], [_DECAL_UV] * len(decals))
        shadows = [material(f"{name} shadow", picture, lit=False) for picture in pages.pictures]
        for (number, decal), (page, uv) in zip(decals.items(), pages.places, strict=True):
            title = f"shadow_{number}" if number in asset.flipped else "shadow"
            attributes = {"POSITION": decal.corners / scale, "TEXCOORD_0": uv}
            meshes[number][title] = document.mesh(title, attributes, _DECAL_FACES, shadows[page])
    return meshes


def _split(part: Part, uv: Array, scale: Array, lit: bool) -> tuple[dict[str, Array], Array]:
    """The attributes and faces of a part, with a vertex for each place that one has in the texture."""
    split, faces = distinct_rows(np.column_stack([part.mesh.faces.ravel(), uv.reshape(-1, 2).astype(np.float32)]))
    owners = split[:, 0].astype(np.int64)
    attributes = {"POSITION": part.mesh.vertices[owners] / scale, "TEXCOORD_0": split[:, 1:]}
    if lit:
        normals = unit(part.mesh.bare().vertex_normals[owners] * scale)
        attributes["NORMAL"] = np.where(length(normals)[:, None] > 0.5, normals, (0, 1, 0))
    if part.skin is not None:
        attributes |= {"JOINTS_0": part.skin.bones[owners], "WEIGHTS_0": part.skin.weights[owners]}
    return attributes, faces.reshape(-1, 3)
