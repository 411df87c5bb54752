"""Characters and scenes as GLB."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from recon.asset.asset import Asset
from recon.asset.collider import collider
from recon.asset.flipbook import FlipClip
from recon.asset.part import Part
from recon.asset.placing import Placement
from recon.asset.tracked import SKINNED, TrackedClip
from recon.export.engines import ENGINES, PLAIN, Engine, engine_of
from recon.export.glb_bones import Bones
from recon.export.glb_meshes import add_meshes, stored_unit
from recon.export.gltf import Channel, Document
from recon.export.written import Export, triangles_of
from recon.finish.rig.clip import BoneClip
from recon.finish.rig.t_pose import bone_axes

EXTRAS_VERSION = 1
_VISIBILITY = "KHR_node_visibility"
HIDDEN_SCALE = 1e-4  # Not zero, at which Godot logs errors.
# Godot 4.3 to 4.4.1 drop a key whose neighbours are equal, so a track never returns to the value that it has just left.
_HIDDEN_STEPS, _SHOWN_SCALES = (2, 3), (1.0001, 1.0002)


def write(asset: Asset, stem: str) -> Export:
    """The GLB, and one more for each level of detail."""
    note = asset.method if asset.body is None else f"{asset.body.kind} from one view"
    note += f", {triangles_of(asset.mesh)}"
    if asset.skeleton is not None and asset.is_tracked:
        note += f", {len(asset.clips)} clip(s) on {len(asset.skeleton.names)} bones"
        note += f", {len(asset.parts)} part(s)" if asset.bare else ""
    elif asset.skeleton is not None:
        note += f", {asset.skeleton.kind} rig with {', '.join(asset.clip_facts)}"
    elif asset.clips:
        note += f", {len(asset.clips)} clip(s) of {len(asset.parts)} pose(s)"
    # The collider is the full mesh's as drawn, so that a change of level does not move what the figure bumps into.
    extras, engine = _extras(asset) | _clip_extras(asset), ENGINES.get(asset.writing.engine or "")
    made = Export(notes={f"{stem}.glb": note})
    if engine and asset.skeleton and asset.skeleton.kind == "humanoid":
        from recon.asset.rebinding import in_t_pose  # Other builds need not wait for this import.

        if rebound := in_t_pose(asset):
            made.warnings.extend(rebound.warnings[len(asset.warnings) :])
            asset, extras = rebound, extras | {"bindPose": "T"}
        else:
            made.warnings.append("it is bound as it was drawn, because its mesh would not bear a T-pose")
    made.files[f"{stem}.glb"] = _character(asset, extras, engine)
    for level in range(1, len(asset.parts[0].lower) + 1):
        simpler = replace(asset, parts=tuple(part.at_level(level) for part in asset.parts))
        error = max(part.error for part in simpler.parts)
        made.files[f"{stem}.lod{level}.glb"] = _character(
            simpler, extras | {"lod": {"level": level, "errorPx": error}}, engine
        )
        made.notes[f"{stem}.lod{level}.glb"] = f"{triangles_of(simpler.mesh)}, within {error:g} px of the full mesh"
    return made


def asset_glb(asset: Asset) -> bytes:
    """The GLB as it is for no engine in particular."""
    return _character(asset, _extras(asset) | _clip_extras(asset), None)


def scene_glb(
    name: str, placements: Sequence[Placement], families: Mapping[str, Asset], pixels_per_unit: float
) -> bytes:
    """Every placement as a still node; those of one family share its meshes. `families` are stills."""
    document, roots = Document(), []
    meshes = {family: add_meshes(document, asset, is_skinned=False) for family, asset in families.items()}
    extras = {family: _extras(asset) for family, asset in families.items()}
    engine = engine_of(families.values())
    for placement in placements:
        half = np.radians(placement.yaw) / 2
        place = {
            "translation": (placement.position / pixels_per_unit).tolist(),
            "rotation": [0.0, round(float(np.sin(half)), 9), 0.0, round(float(np.cos(half)), 9)],
        }
        children = [node for part in meshes[placement.family] for node in _add_nodes(document, part)]
        children += _add_collider(document, extras[placement.family]["collider"]) if engine.has_shapes else []
        roots.append(_add_figure(document, placement.name, children, extras[placement.family], place))
    document.rename(engine.name)
    return document.to_glb(engine.name(name), roots)


def figure_node(name: str) -> str:
    """The name of a figure's node. Importers rename one of two that share a name, and skip those called shadow."""
    is_taken = name in ("body", "world", "Root", "Head") or name.startswith(("shadow", "body_", "effect_"))
    return f"the {name}" if is_taken else name


def _character(asset: Asset, extras: dict[str, Any], chosen: Engine | None) -> bytes:
    document, engine = Document(), chosen or PLAIN
    quantum = stored_unit(asset) if engine.is_quantized else None
    meshes, size = add_meshes(document, asset, is_skinned=True, quantum=quantum), quantum or 1.0
    children, skinned = [], []
    for part, own in zip(asset.parts, meshes, strict=True):
        if part.skin is not None:  # glTF wants a skinned mesh at the top of the scene.
            skinned.append(
                document.add(
                    "nodes", {"name": part.name, "mesh": own.pop(part.name), "skin": 0} | _wearing(document, part)
                )
            )
    channels: dict[str, list[Channel]] = {clip.name: [] for clip in asset.clips}
    flips = [_steps_of(clip) for clip in asset.clips]
    if asset.skeleton is not None:
        bones = Bones.added(document, asset.skeleton, bone_axes(asset.skeleton) if chosen else None, size)
        children.append(bones.nodes[0])
        extras = extras | {"rig": asset.skeleton.kind}
        for moves in asset.bone_clips:
            channels[moves.name] += bones.channels(moves)
        if any(part != SKINNED for flip in flips for part in flip.parts):  # A skinned mesh is hidden by its bones.
            for flip in flips:
                channels[flip.name].append(_scale_channel(flip, SKINNED, bones.nodes[1], 1.0))
    for number, own in enumerate(meshes):
        if number not in asset.flipped:
            children += _add_nodes(document, own, size)
            continue
        children.append(_add_flipped(document, own, size if number == 0 else HIDDEN_SCALE))
        for flip in flips:  # Each keys every part, or those of the clip before would go on showing.
            channels[flip.name].append(_scale_channel(flip, number, children[-1], size))
    for clip, flip in zip(asset.clips, flips, strict=True):
        told = {"loop": clip.loop} if isinstance(clip, FlipClip) else clip.facts
        document.animation(engine.clip_name(clip.name, flip.loop), channels[clip.name], told)
    children += _add_collider(document, extras["collider"]) if engine.has_shapes else []
    roots = [_add_figure(document, asset.name, children, extras, {}), *skinned]
    document.rename(engine.name)
    return document.to_glb(engine.name(asset.name), roots)


def _wearing(document: Document, part: Part) -> dict[str, Any]:
    """What a layer's node says of it."""
    if part.slot is None:
        return {}
    hiding = {} if part.is_worn else {"extensions": document.extension(_VISIBILITY, {"visible": False})}
    return {"extras": {"slot": part.slot, "worn": part.is_worn}, **hiding}


def _steps_of(clip: FlipClip | BoneClip | TrackedClip) -> FlipClip:
    if isinstance(clip, BoneClip):
        return FlipClip(clip.name, clip.loop, clip.times[[0, -1]], (0,), (SKINNED,))
    return clip.steps if isinstance(clip, TrackedClip) else clip


def _extras(asset: Asset) -> dict[str, Any]:
    extras = {"version": EXTRAS_VERSION, **asset.placing.facts, "collider": collider(asset)}
    layers = {part.name: {"slot": part.slot, "worn": part.is_worn} for part in asset.parts if part.slot}
    return extras | ({"parts": layers} if layers else {})


def _clip_extras(asset: Asset) -> dict[str, Any]:
    return {"clips": asset.clip_facts} if asset.clips else {}


def _add_figure(
    document: Document, name: str, children: list[int], extras: dict[str, Any], place: dict[str, Any]
) -> int:
    node = {"name": figure_node(name), "children": children, "extras": {"spriteRecon": extras}}
    return document.add("nodes", node | place)


def _add_collider(document: Document, found: Mapping[str, Any]) -> list[int]:
    measures = {key: value for key, value in found.items() if key not in ("shape", "centre")}
    extensions = document.shape({"type": found["shape"], found["shape"]: measures})
    return [document.add("nodes", {"name": "collider", "translation": found["centre"], "extensions": extensions})]


def _add_nodes(document: Document, meshes: Mapping[str, int], size: float = 1.0) -> list[int]:
    """`size` scales all but a shadow."""
    return [
        document.add("nodes", {"name": name, "mesh": mesh} | _scaled(1.0 if name.startswith("shadow") else size))
        for name, mesh in meshes.items()
    ]


def _scaled(size: float) -> dict[str, Any]:
    return {} if size == 1 else {"scale": [size] * 3}


def _add_flipped(document: Document, meshes: Mapping[str, int], size: float) -> int:
    """A part's node, with its shadow as a child so that they show together."""
    (name, mesh), *shadow = meshes.items()
    node: dict[str, Any] = {"name": name, "mesh": mesh}
    if shadow:
        node["children"] = _add_nodes(document, dict(shadow))
    return document.add("nodes", node | _scaled(size))


def _scale_channel(clip: FlipClip, part: int, node: int, size: float) -> Channel:
    shown = np.pad(clip.shows(part), (0, 1), mode="edge")
    is_key = np.concatenate([[True], shown[1:-1] != shown[:-2], [True]])
    changes = np.concatenate([[0], np.cumsum(shown[1:] != shown[:-1])])[is_key]
    turn = changes // 2 % 2
    scales = np.where(shown[is_key], size * np.take(_SHOWN_SCALES, turn), HIDDEN_SCALE * np.take(_HIDDEN_STEPS, turn))
    return Channel(node, "scale", clip.times[is_key], np.repeat(scales[:, None], 3, axis=1), "STEP")
