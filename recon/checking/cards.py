"""An effect's GLB, played and held against its sprites."""

import numpy as np

from recon.asset.cards import Cards
from recon.checking.animation import Animation, Moment
from recon.checking.drawing import Comparison, draw, primitives_of

_IN_A_ROW = 8  # frames
_SHOWN = 0.5  # the scale from which a node shows


def compared(cards: Cards, glb: bytes) -> Comparison:
    """The frame at rest, and then the middle of each step of each clip, in rows."""
    file = Animation.of(glb, cards.source)
    steps: list[tuple[Moment, int]] = [(None, 0)]
    for name, clip in zip(file.samplers, cards.clips, strict=True):
        middles = (clip.times[1:] + clip.times[:-1]) / 2
        steps += [((name, seconds), look) for seconds, look in zip(middles.tolist(), clip.parts, strict=True)]
    nodes = [number for number, node in enumerate(file.tree["nodes"]) if "mesh" in node]
    primitives, size = primitives_of(file, cards.camera, cards.scale, nodes), cards.pictures[0].shape
    flat, solid = np.zeros((2, len(steps) + -len(steps) % _IN_A_ROW, *size), np.uint8)
    for number, (moment, look) in enumerate(steps):
        flat[number] = cards.pictures[look] if look >= 0 else 0
        for node in (node for node in nodes if file.value(node, "scale", moment)[0] > _SHOWN):
            draw(
                primitives[file.tree["nodes"][node]["mesh"]][0], np.zeros(3), solid[number], np.full(size[:2], -np.inf)
            )
    rows = (
        own.reshape(-1, _IN_A_ROW, *size).swapaxes(1, 2).reshape(-1, _IN_A_ROW * size[1], 4) for own in (flat, solid)
    )
    return Comparison(next(rows), next(rows), "Check --pivot and --elevation.")
