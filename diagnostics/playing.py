"""Playing a GLB as an engine would, to see which bodies it shows at a frame's time."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from diagnostics.animation import SCALE_DECIMALS, Animation, Moment
from diagnostics.written import WrittenBody, glb_tree, outfit_of, read_meshes
from recon.asset.asset import Asset

_VISIBLE = 0.01  # the scale from which a node shows
_WITHIN_A_STEP = (0.1, 0.9)  # where it is sampled: a key that is late, early or not stepped differs at one of them
_ON_THE_KEY = (0.9, 1e-4)  # the same for a skinned clip, whose pose is its frame's only at the step's start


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
            moments += [
                (clip, start + share * (end - start)) for share in (_ON_THE_KEY if asset.is_tracked else _WITHIN_A_STEP)
            ]
    return moments


def play(glb: bytes, source: str, frames: Sequence[Sequence[Moment]], *, cropped: bool = True) -> list[Shown]:
    """What the file shows for each frame, given by its moments. A `cropped` body has only its own texels."""
    tree, meshes = glb_tree(glb, source), read_meshes(glb, source)
    bodies, decals = (
        [mesh for mesh in meshes if not mesh.is_decal and mesh.is_worn is not False],
        {mesh.node: mesh for mesh in meshes if mesh.is_decal},
    )
    numbers = {node.get("name"): number for number, node in enumerate(tree["nodes"]) if "mesh" in node}
    extras: dict[str, Any] = next(
        filter(None, (node.get("extras", {}).get("spriteRecon") for node in tree["nodes"])), {}
    )
    animation = Animation(glb, tree)

    def showing(moment: Moment) -> list[WrittenBody]:
        if moment is not None and moment[0] not in animation.samplers:
            return []
        shown = []
        for body in bodies:
            node = numbers[body.node]
            if "skin" in tree["nodes"][node] and moment is not None:
                corners = animation.corners(node, moment)
                if np.ptp(corners, axis=(0, 1)).max() > _VISIBLE * np.ptp(body.local, axis=(0, 1)).max():
                    shown.append(replace(body, local=corners, unposed=body.local))
                continue
            at_rest, scale = (float(animation.value(node, "scale", when)[0]) for when in (None, moment))
            if scale > _VISIBLE:
                shown.append(
                    replace(body, matrix=body.matrix @ np.diag([*[round(scale, SCALE_DECIMALS) / at_rest] * 3, 1.0]))
                )
        return outfit_of(shown)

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
        found.append(
            Shown(names, tuple(body.cropped() if cropped else body for body in states[-1]), directions, tuple(shadows))
        )
    return found
