"""Playing a GLB as an engine would, to see which bodies it shows at a frame's time."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from diagnostics.delivered.written import WrittenBody, outfit_of, read_bodies, read_meshes
from recon.checking.animation import Animation, Moment


@dataclass(frozen=True, eq=False)
class Shown:
    """What a file shows during one frame."""

    states: tuple[tuple[str, ...], ...]  # the nodes that show at each sampled moment
    bodies: tuple[WrittenBody, ...]  # those of the last
    directions: tuple[str, ...] | None = None  # for the frame at rest, those that the file states a camera for
    decals: tuple[WrittenBody, ...] = ()  # that show with the bodies


def play(glb: bytes, source: str, frames: Sequence[Sequence[Moment]], *, cropped: bool = True) -> list[Shown]:
    """What the file shows for each frame, given by its moments. A `cropped` body has only its own texels."""
    animation, meshes = Animation.of(glb, source), read_meshes(glb, source)
    bodies = {mesh.node: mesh for mesh in meshes if not mesh.is_decal}
    decals = {mesh.node: mesh for mesh in meshes if mesh.is_decal}

    def placed(node: int, moment: Moment) -> WrittenBody:
        body = bodies[animation.name_of(node)]
        if "skin" in animation.tree["nodes"][node] and moment is not None:
            return replace(body, local=animation.corners(node, moment), unposed=body.local, stored=body.as_stored)
        if body.node.startswith("effect_"):
            return replace(body, local=animation.corners(node, moment))
        growth = animation.size(node, moment) / animation.value(node, "scale", None)[0]
        return replace(body, matrix=body.matrix @ np.diag([growth, growth, growth, 1.0]))

    def showing(moment: Moment) -> list[WrittenBody]:
        groups = [[placed(node, moment) for node in nodes] for nodes in animation.bodies(moment)]
        return outfit_of(
            [replace(body, is_worn=True) if len(group) > 1 else body for group in groups for body in group]
        )

    found = []
    for moments in frames:
        states = [showing(moment) for moment in moments]
        names = tuple(tuple(body.node for body in state) for state in states)
        directions = tuple(animation.extras.get("views", ())) if None in moments else None
        shadows = [
            replace(decals[name], matrix=body.matrix).cropped()
            for body in states[-1]
            if (name := body.node.replace("body", "shadow")) in decals
        ]
        found.append(
            Shown(names, tuple(body.cropped() if cropped else body for body in states[-1]), directions, tuple(shadows))
        )
    return found


def poses_of(glb: bytes, source: object, clips: Sequence[int], seconds: Sequence[float]) -> list[Sequence[WrittenBody]]:
    """What shows at each time, as the clips with those numbers play in turn, over and over; with none, at rest."""
    if not clips:
        return [outfit_of(read_bodies(glb, source))] * len(seconds)
    animation = Animation.of(glb, source)
    names = [list(animation.samplers)[number] for number in clips]
    starts = np.cumsum([0, *map(animation.seconds, names)])
    times = (np.array(seconds) + 1e-4) % starts[-1]
    moments = [
        [(names[at], time - starts[at])] for at, time in zip(np.searchsorted(starts, times) - 1, times, strict=True)
    ]
    return [shown.bodies for shown in play(glb, str(source), moments)]
