"""Whether a click selects each figure of a scene, from all round it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from diagnostics.delivered.written import WrittenBody
from diagnostics.measuring.render import Caster
from recon.asset.placing import Placement
from recon.base.arrays import Array, length
from recon.batch.scene import Scene
from recon.figure.plans.plan import turned
from recon.geometry.camera import Camera

TURNS = tuple(range(0, 360, 36))
ELEVATION = 30.0
CLEAR, PARTLY_HIDDEN, HIDDEN, MISSED = "clear", "partly hidden", "hidden", "missed"
_CLICKS = 120


@dataclass(frozen=True)
class Pick:
    """Shares of the clicks aimed at one figure from one angle."""

    turn: int
    in_the_open: float  # that select it with nothing else in the scene
    in_place: float  # that select it where it stands
    hidden_by: str | None
    outcome: str  # Only MISSED is a failure: the others are what a scene should do.


def pick_all(scene: Scene, placed: Sequence[WrittenBody], families: Mapping[str, WrittenBody]) -> dict[str, list[Pick]]:
    """Aim where the scene file says each figure stands, and see what the written scene returns.

    `placed` is the written scene's bodies, in the order of its placements. All lengths are output units.
    """
    together = Caster(placed)
    names = [placement.name for placement in scene.placements]
    picks = {}
    for index, (placement, body) in enumerate(zip(scene.placements, placed, strict=True)):
        targets, alone = _targets(families[placement.family], placement, scene.pixels_per_unit), Caster([body])
        picks[placement.name] = [_pick(turn, targets, index, names, alone, together) for turn in TURNS]
    return picks


def _targets(body: WrittenBody, placement: Placement, scale: float) -> Array:
    """Points spread evenly over the figure's surface."""
    corners = body.corners
    areas = np.cumsum(length(np.cross(corners[:, 1] - corners[:, 0], corners[:, 2] - corners[:, 0])))
    points = corners[np.searchsorted(areas, (np.arange(_CLICKS) + 0.5) / _CLICKS * areas[-1])].mean(axis=1)
    targets: Array = turned(points, np.array(placement.yaw)) + placement.position / scale
    return targets


def _pick(turn: int, targets: Array, index: int, names: list[str], alone: Caster, together: Caster) -> Pick:
    toward = Camera(turn, ELEVATION).toward
    met, first = alone.cast(targets, toward)[0] >= 0, together.cast(targets, toward)[0]
    in_the_open, in_place = float(met.mean()), float((first == index).mean())
    others = first[met & (first != index) & (first >= 0)]
    outcome = (
        MISSED if in_the_open < 0.9 else HIDDEN if in_place < 0.05 else PARTLY_HIDDEN if in_place < 0.85 else CLEAR
    )
    hider = names[int(np.bincount(others).argmax())] if outcome in (HIDDEN, PARTLY_HIDDEN) and len(others) else None
    return Pick(turn, round(in_the_open, 3), round(in_place, 3), hider, outcome)
