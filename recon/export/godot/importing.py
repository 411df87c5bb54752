"""The settings with which Godot imports a GLB as it is: its colours, its timing, and its bones as a person's."""

import numpy as np

from recon.asset.asset import Asset
from recon.asset.mixamo import UPPER_CHEST, mixamo_name
from recon.asset.naming import figure_node
from recon.export.engines import ENGINES
from recon.export.godot.text import Code, node_name, section, spelt
from recon.figure.plans.table import armature_of

_RATES = np.arange(30, 1001)  # samples a second
FINE_RATE = 120  # for clips that only show and hide
_LATE = 1e-3  # seconds, by which a sample may follow the start of a frame
_EMBEDDED = 3  # A picture that is not extracted is never compressed.


def import_settings(asset: Asset) -> str:
    nodes: dict[str, object] = {}
    if asset.clips:
        nodes["PATH:AnimationPlayer"] = {"optimizer/max_angular_error": 0.001, "optimizer/max_velocity_error": 0.001}
    if asset.skeleton is not None and asset.skeleton.kind == "humanoid":
        figure = node_name(ENGINES["godot"].name(figure_node(asset.name, [part.name for part in asset.parts])))
        nodes[f"PATH:{figure}/Skeleton3D"] = {
            "retarget/bone_map": _bone_map(is_mixamo=asset.writing.bone_names == "mixamo"),
            "retarget/remove_tracks/unimportant_positions": False,
        }
    return scene_import(sample_rate(asset), nodes)


def scene_import(rate: int, nodes: dict[str, object]) -> str:
    """`rate` is of the samples of its clips, and `nodes` are the settings of some nodes, by their paths."""
    settings = {
        "meshes/generate_lods": False,
        "meshes/force_disable_compression": True,
        "animation/fps": rate,
        "animation/remove_immutable_tracks": False,
        "gltf/embedded_image_handling": _EMBEDDED,
        "_subresources": {"nodes": nodes} if nodes else {},
    }
    return section("remap", {}, {"importer": "scene", "importer_version": 1}) + section("params", {}, settings)


def sample_rate(asset: Asset) -> int:
    """Godot samples every clip afresh. This is the lowest rate at which no frame, and no key between two, is late."""
    times = np.concatenate([[0], *(clip.keys.times if clip.keys else clip.times for clip in asset.sprite_clips)])
    lead = ENGINES["godot"].lead / 2
    delays = np.ceil(np.outer(_RATES, np.unique(times) - lead)) / _RATES[:, None] - np.unique(times)
    return int(_RATES[(delays.max(axis=1) <= _LATE).argmax()])


def _bone_map(*, is_mixamo: bool) -> Code:
    names = [*armature_of("humanoid").names, *[UPPER_CHEST] * is_mixamo]
    own = {name: node_name(mixamo_name(name)) if is_mixamo else name for name in names}
    keys = "".join(f',"bone_map/{name}":&{spelt(bone)}' for name, bone in own.items())
    return Code(f'Object(BoneMap,"profile":Object(SkeletonProfileHumanoid,"script":null){keys})')
