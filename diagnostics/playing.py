"""Playing a GLB as an engine would, to see which bodies it shows at a frame's time."""

import struct
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

import numpy as np

from diagnostics.written import WrittenBody, glb_tree, read_meshes
from recon.asset.asset import Asset
from recon.base.arrays import Array
from recon.export.gltf import COMPONENT_TYPES

_VISIBLE = 0.01  # the scale from which a node shows
_WITHIN_A_STEP = (0.1, 0.9)  # where it is sampled: a key that is late, early or not stepped differs at one of them

Moment = tuple[str, float] | None  # a clip and its seconds; None for when nothing plays


@dataclass(frozen=True, eq=False)
class Shown:
    """What a file shows during one frame."""

    states: tuple[tuple[str, ...], ...]  # the nodes that show at each sampled moment
    bodies: tuple[WrittenBody, ...]  # those of the last
    directions: tuple[str, ...] | None = None  # for the frame at rest, those that the file states a camera for
    decals: tuple[WrittenBody, ...] = ()  # that show with the bodies


def moments_of(asset: Asset, clip: str, frame: int) -> list[Moment]:
    """When a file of the asset should show that frame."""
    moments: list[Moment] = [None] if (clip, frame) == (asset.placing.clip, asset.placing.frame) else []
    for flip in (flip for flip in asset.flip_clips if flip.name == clip):
        for step in np.flatnonzero(np.array(flip.frames) == frame):
            start, end = flip.times[step : step + 2].tolist()
            moments += [(clip, start + share * (end - start)) for share in _WITHIN_A_STEP]
    return moments


def play(glb: bytes, source: str, frames: Sequence[Sequence[Moment]]) -> list[Shown]:
    """What the file shows for each frame, given by its moments. Each body has only its own part of the texture."""
    tree, meshes = glb_tree(glb, source), read_meshes(glb, source)
    bodies, decals = (
        [mesh for mesh in meshes if not mesh.is_decal],
        {mesh.node: mesh for mesh in meshes if mesh.is_decal},
    )
    numbers = {node.get("name"): number for number, node in enumerate(tree["nodes"])}
    extras: dict[str, Any] = next((node["extras"]["spriteRecon"] for node in tree["nodes"] if "extras" in node), {})
    scales = {clip["name"]: _scale_keys(glb, tree, clip) for clip in tree.get("animations", ())}

    def showing(moment: Moment) -> list[WrittenBody]:
        if moment is not None and moment[0] not in scales:
            return []
        shown = []
        for body in bodies:
            node = numbers[body.node]
            at_rest = scale = tree["nodes"][node].get("scale", [1.0])[0]
            if moment is not None and node in scales[moment[0]]:
                scale = scales[moment[0]][node](moment[1])
            if scale > _VISIBLE:
                shown.append(replace(body, matrix=body.matrix @ np.diag([*[scale / at_rest] * 3, 1.0])))
        return shown

    found = []
    for moments in frames:
        states = [showing(moment) for moment in moments]
        names = tuple(tuple(body.node for body in state) for state in states)
        directions = tuple(extras.get("views", ())) if None in moments else None
        shadows = [
            replace(decals[name], matrix=body.matrix).cropped()
            for body in states[-1]
            if (name := body.node.replace("body", "shadow")) in decals
        ]
        found.append(Shown(names, tuple(body.cropped() for body in states[-1]), directions, tuple(shadows)))
    return found


def _scale_keys(glb: bytes, tree: dict[str, Any], clip: dict[str, Any]) -> dict[int, Callable[[float], float]]:
    """By node, its scale as a function of the clip's seconds."""

    def sampled(sampler: dict[str, Any], seconds: float) -> float:
        times, values = (accessor(glb, tree, sampler[key])[:, 0] for key in ("input", "output"))
        if sampler.get("interpolation") == "STEP":
            return float(values[max(int(np.searchsorted(times, seconds, "right")) - 1, 0)])
        return float(np.interp(seconds, times, values))

    return {
        channel["target"]["node"]: partial(sampled, clip["samplers"][channel["sampler"]])
        for channel in clip["channels"]
        if channel["target"]["path"] == "scale"
    }


def accessor(glb: bytes, tree: dict[str, Any], index: int) -> Array:
    """The rows of one of our own accessors, each of which has a buffer view to itself."""
    found = tree["accessors"][index]
    view = tree["bufferViews"][found["bufferView"]]
    start = 28 + struct.unpack_from("<I", glb, 12)[0] + view["byteOffset"]
    kind = next(name for name, code in COMPONENT_TYPES.items() if code == found["componentType"])
    return np.frombuffer(glb[start : start + view["byteLength"]], kind).reshape(found["count"], -1)
