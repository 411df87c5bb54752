"""A scene of one figure: its body, its collider, its model, and a script that walks it."""

import re
from collections.abc import Iterable
from typing import Any

from recon.asset.asset import Asset
from recon.asset.collider import collider
from recon.export.engines import ENGINES
from recon.export.godot.text import Code, node_name, section, shipped, vector
from recon.settings.values import ONCE

_WALKS, _ATTACKS = ("walk", "run", "move", "trot", "fly"), ("attack", "swing", "melee", "slash", "shoot", "cast")
_PACE = 0.8  # of its height a second, for a walk whose speed is not known


def character_scene(asset: Asset, glb: str) -> str:
    """A prop, and a figure with no clips, stands still."""
    found, moves = collider(asset), bool(asset.clips) and asset.kind != "prop"
    if found["shape"] == "capsule":
        kind, shape = "CapsuleShape3D", {"radius": found["radius"], "height": found["height"]}
    else:
        kind, shape = "BoxShape3D", {"size": vector(found["size"])}
    if asset.placing.is_flying and moves:  # It reaches to the ground, which so holds the figure at its height.
        top = 2 * found["centre"][1] - _bottom(found)
        found["centre"][1] = top / 2
        shape |= {"height": top} if "height" in shape else {"size": vector([found["size"][0], top, found["size"][2]])}
    sections = [
        section("gd_scene", {"format": 3}, {}),
        section("ext_resource", {"type": "PackedScene", "path": glb, "id": "model"}, {}),
        section("sub_resource", {"type": kind, "id": "shape"}, shape),
    ]
    name = node_name(ENGINES["godot"].name(asset.name))
    if moves:
        script = {"script/source": shipped("character.gd")}
        sections.append(section("sub_resource", {"type": "GDScript", "id": "script"}, script))
        sections.append(section("node", {"name": name, "type": "CharacterBody3D"}, _properties(asset, found)))
    else:
        sections.append(section("node", {"name": name, "type": "StaticBody3D"}, {}))
    placed = {"position": vector(found["centre"]), "shape": Code('SubResource("shape")')}
    sections.append(section("node", {"name": "Collider", "type": "CollisionShape3D", "parent": "."}, placed))
    sections.append(section("node", {"name": "Model", "parent": ".", "instance": Code('ExtResource("model")')}, {}))
    return "".join(sections)


def _bottom(found: dict[str, Any]) -> float:
    return float(found["centre"][1] - _height(found) / 2)


def _height(found: dict[str, Any]) -> float:
    return float(found["height"] if "height" in found else found["size"][1])


def _properties(asset: Asset, found: dict[str, Any]) -> dict[str, object]:
    engine, facts = ENGINES["godot"], asset.clip_facts
    names = {
        clip.name: re.sub(r"[/:,\[]", "_", engine.clip_name(clip.name, ONCE) if clip.loop == ONCE else clip.name)
        for clip in asset.clips
    }
    idle = asset.placing.clip if asset.placing.clip in names else asset.clips[0].name
    walk = _first_like(names, _WALKS)
    return {
        "script": Code('SubResource("script")'),
        "idle_clip": names[idle],
        "walk_clip": names.get(walk, ""),
        "attack_clip": names.get(_first_like(names, _ATTACKS), ""),
        "speed": float(facts.get(walk, {}).get("groundSpeed") or round(_PACE * _height(found), 4)),
        "has_root_motion": asset.writing.root_motion and asset.skeleton is not None,
        "slots": {node_name(engine.name(part.name)): part.slot for part in asset.parts if part.slot},
        "worn": {part.slot: node_name(engine.name(part.name)) for part in asset.parts if part.slot and part.is_worn},
    }


def _first_like(names: Iterable[str], words: tuple[str, ...]) -> str:
    return next((name for word in words for name in names if word in name.casefold()), "")
