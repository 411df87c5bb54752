"""Characters and scenes as GLB."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

import numpy as np

from recon.asset.asset import Asset
from recon.asset.collider import collider
from recon.asset.mixamo import with_upper_chest
from recon.asset.naming import figure_node
from recon.asset.one_mesh import as_one_mesh
from recon.asset.part import Part
from recon.asset.placing import Placement
from recon.export.engines import ENGINES, PLAIN, engine_of
from recon.export.glb_bones import Bones
from recon.export.glb_meshes import add_meshes, stored_unit
from recon.export.gltf import Channel, Document
from recon.export.written import Export, triangles_of
from recon.figure.clip import SKINNED, Clip
from recon.figure.skeleton import HIPS

EXTRAS_VERSION = 1
VISIBILITY = "KHR_node_visibility"
HIDDEN_SCALE = 1e-4  # Not zero, at which Godot logs errors.
# Godot 4.3 to 4.4.1 drop a key whose neighbours are equal, so a track never returns to the value that it has just left.
_HIDDEN_STEPS, _SHOWN_SCALES = (2, 3), (1.0001, 1.0002)


class Switch(NamedTuple):
    """A node whose scale shows and hides a part."""

    part: int
    node: int
    size: float  # at which it shows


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
    extras = _extras(asset) | _clip_extras(asset)
    made = Export({f"{stem}.glb": _character(asset, extras)}, {f"{stem}.glb": note})
    for level in range(1, len(asset.parts[0].lower) + 1):
        simpler = replace(asset, parts=tuple(part.at_level(level) for part in asset.parts))
        error = max(part.error for part in simpler.parts)
        made.files[f"{stem}.lod{level}.glb"] = _character(simpler, extras | {"lod": {"level": level, "errorPx": error}})
        made.notes[f"{stem}.lod{level}.glb"] = f"{triangles_of(simpler.mesh)}, within {error:g} px of the full mesh"
    return made


def asset_glb(asset: Asset) -> bytes:
    """The GLB as it is for no engine in particular."""
    return _character(replace(asset, writing=asset.writing.plain()), _extras(asset) | _clip_extras(asset))


def scene_glb(
    name: str, placements: Sequence[Placement], families: Mapping[str, Asset], pixels_per_unit: float
) -> bytes:
    """`families` are stills."""
    document, engine = Document(), engine_of(families.values())
    roots = add_placed(document, placements, families, pixels_per_unit)
    document.rename(engine.name)
    return document.to_glb(engine.name(name), roots)


def add_placed(
    document: Document, placements: Sequence[Placement], families: Mapping[str, Asset], pixels_per_unit: float
) -> list[int]:
    """Every placement as a still node; those of one family share its meshes."""
    roots = []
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
        roots.append(_add_figure(document, figure_node(placement.name), children, extras[placement.family], place))
    return roots


def _character(asset: Asset, extras: dict[str, Any]) -> bytes:
    options, document, on_bones = asset.writing, Document(), dict[int, tuple[int, float]]()
    engine = ENGINES.get(options.engine or "", PLAIN)
    if options.bone_names == "mixamo" and asset.skeleton and asset.skeleton.kind == "humanoid":
        asset = with_upper_chest(asset)
    if options.is_one_mesh:
        asset, on_bones = as_one_mesh(asset)
    quantum = stored_unit(asset) if engine.is_quantized else None
    meshes, size = add_meshes(document, asset, is_skinned=True, quantum=quantum), quantum or 1.0
    children, skinned, switches = [], [], list[Switch]()
    for part, own in zip(asset.parts, meshes, strict=True):
        if part.skin is not None:  # glTF wants a skinned mesh at the top of the scene.
            node = {"name": part.name, "mesh": own.pop(part.name), "skin": 0} | _wearing(document, part)
            skinned.append(document.add("nodes", node))
    bones = asset.skeleton and Bones.added(document, asset.skeleton, options, size)
    if bones:
        switches += [Switch(number, bones.nodes[bone], growth) for number, (bone, growth) in on_bones.items()]
        if any(
            part != SKINNED for clip in asset.clips for part in clip.parts
        ):  # A skinned mesh is hidden by its bones.
            switches.append(Switch(SKINNED, bones.nodes[HIPS], 1.0))
    for number, own in enumerate(meshes):
        if on_bones or number not in asset.flipped:
            children += _add_nodes(document, own, size)
        else:
            children.append(_add_flipped(document, own, size if number == 0 else HIDDEN_SCALE))
            switches.append(Switch(number, children[-1], size))
    if bones and options.root_motion:  # Its shadow and its effects travel with it.
        document.tree["nodes"][bones.nodes[0]]["children"] += children
        children = []
    for clip in asset.clips:  # Each keys every part, or those of the clip before would go on showing.
        channels = bones.channels(clip.keys) if bones and clip.keys else []
        channels += [scale_channel(clip, switch, engine.lead) for switch in switches]
        for part, number in zip(asset.parts, skinned, strict=False):
            hidden = np.full((2, 1), float(clip.name in part.absent_in))
            channels += [Channel(number, "weights", clip.times[[0, -1]], hidden, "STEP")] if part.absent_in else []
        document.animation(
            engine.clip_name(clip.name, clip.loop), channels, clip.facts if clip.keys else {"loop": clip.loop}
        )
    name = figure_node(asset.name, [node["name"] for node in document.tree["nodes"]])
    roots = [_add_figure(document, name, [*bones.nodes[:1], *children] if bones else children, extras, {}), *skinned]
    document.rename(engine.name)
    return document.to_glb(engine.name(asset.name), roots)


def _wearing(document: Document, part: Part) -> dict[str, Any]:
    """What a layer's node says of it."""
    if part.slot is None:
        return {}
    hiding = {} if part.is_worn else {"extensions": document.extension(VISIBILITY, {"visible": False})}
    return {"extras": {"slot": part.slot, "worn": part.is_worn}, **hiding}


def _extras(asset: Asset) -> dict[str, Any]:
    extras = {"version": EXTRAS_VERSION, **asset.placing.facts, "collider": collider(asset)}
    layers = {part.name: {"slot": part.slot, "worn": part.is_worn} for part in asset.parts if part.slot}
    return extras | ({"parts": layers} if layers else {})


def _clip_extras(asset: Asset) -> dict[str, Any]:
    extras: dict[str, Any] = {"clips": asset.clip_facts} if asset.clips else {}
    if asset.skeleton is not None:
        extras["rig"] = asset.skeleton.kind
        if asset.skeleton.bind is not None:
            extras["bindPose"] = "T" if asset.writing.is_t_pose else "apart"
    return extras


def _add_figure(
    document: Document, name: str, children: list[int], extras: dict[str, Any], place: dict[str, Any]
) -> int:
    node = {"name": name, "children": children, "extras": {"spriteRecon": extras}}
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


def scale_channel(clip: Clip, switch: Switch, lead: float, *, is_exact: bool = False) -> Channel:
    """Each change comes `lead` seconds early. The scale `is_exact` for a node whose children lie far from it."""
    shown = np.pad(clip.shows(switch.part), (0, 1), mode="edge")
    is_key = np.concatenate([[True], shown[1:-1] != shown[:-2], [True]])
    changes = np.concatenate([[0], np.cumsum(shown[1:] != shown[:-1])])[is_key]
    turn, times = changes // 2 % 2, clip.times[is_key]
    scales = np.where(
        shown[is_key],
        switch.size * np.take((1, 1) if is_exact else _SHOWN_SCALES, turn),
        HIDDEN_SCALE * np.take(_HIDDEN_STEPS, turn),
    )
    times[1:-1] -= lead
    return Channel(switch.node, "scale", times, np.repeat(scales[:, None], 3, axis=1), "STEP")
