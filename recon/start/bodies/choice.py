"""Choosing a type and a facing, from the fits of every type and from what the turn network sees."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from recon.base.arrays import Array
from recon.base.findings import Finding
from recon.base.questions import Answer, QuestionError
from recon.geometry.compass import COMPASS
from recon.settings.options import ESTIMATED
from recon.sprites.turns import TURNS, Opinion
from recon.start.bodies.search import Candidate

_POOR_OVERLAP = 0.58  # of the bare cones with the outline
_HOPELESS = 105.0  # a fit that costs more than this explains the picture no better than "some object"
_ROBE_MARGIN = 1.2  # A short, narrow garment can pass for trousers, so it must fit clearly better.
_MEANINGS = {
    "humanoid": "two legs",
    "robed": "a garment to the ground",
    "quadruped": "four legs",
    "prop": "no skeleton",
}
# `python -m scripts.training.calibrate` sets the next three.
FIT_WEIGHT = 3.0  # log odds for each unit of the log of a fit's cost
SURE_TYPE, SURE_FACING = 1.5, 1.5  # log odds over the best rival
_PRIORS = np.interp(np.minimum(TURNS, 360 - TURNS), (45, 90, 135), (1, 0.5, 0.15))  # Lone sprites mostly show a face.
_WORTH_TRYING = 0.05  # of the likeliest facing's chance
_SAME_SIDE = 68  # degrees, within which another facing gives much the same body


@dataclass(frozen=True, eq=False)
class Choice:
    candidate: Candidate | None  # None for a prop
    margin: float | None = None  # None if the type was stated
    reason: str = ""
    rivals: tuple[str, ...] = ()  # every type that could be built, the likeliest first

    @property
    def is_sure(self) -> bool:
        return self.margin is None or self.margin >= 1

    def question(self, source: str, rgba: Array) -> QuestionError:
        answers = [Answer({"type": kind}, _MEANINGS[kind], {"sprite": rgba}) for kind in self.rivals]
        return QuestionError.of(source, f"it is not clear what kind of figure this is: {self.reason}", answers)


def is_poor(fit: Candidate) -> bool:
    """Whether a fit leaves much of the outline out, or reaches it only by contortion."""
    return fit.overlap < _POOR_OVERLAP or fit.cost > 1.6 * _HOPELESS


def type_odds(costs: Mapping[str, float], opinion: Opinion) -> dict[str, float]:
    """The log odds of a person, an animal and a prop, each under the name of its best type."""
    robed = _ROBE_MARGIN * costs["robed"]
    seen = {
        "robed" if robed < costs["humanoid"] else "humanoid": (opinion.kind("person"), min(robed, costs["humanoid"])),
        "quadruped": (opinion.kind("beast"), costs["quadruped"]),
        "prop": (opinion.kind("thing"), min(costs["prop"], _HOPELESS)),
    }
    other = opinion.kind("creature") / len(seen)  # No type suits a bird, a bug or a slime more than another.
    return {kind: float(np.log(chance + other) - FIT_WEIGHT * np.log(cost)) for kind, (chance, cost) in seen.items()}


def choose(fits: Mapping[str, Candidate], opinion: Opinion) -> Choice:
    odds = type_odds({kind: fit.cost for kind, fit in fits.items()}, opinion)
    best, second, _ = ranked = sorted(odds, key=lambda kind: -odds[kind])
    rivals = tuple(kind for kind in ranked if kind == "prop" or not is_poor(fits[kind]))
    if best not in rivals:
        return Choice(None, 0.0, f"it looks like a {best} one, but that body fits it poorly", rivals)
    margin = round((odds[best] - odds[second]) / SURE_TYPE, 2)
    reason = f"the next likeliest is {second}" if margin >= 1 else f"{best} and {second} are about as likely"
    return Choice(None if best == "prop" else fits[best], margin, reason, rivals)


def likely_turns(opinion: Opinion) -> list[float]:
    """The compass points, in degrees, from which a fit is worth starting."""
    chances = _by_compass(opinion)
    return [45.0 * step for step in range(len(COMPASS)) if chances[step] >= _WORTH_TRYING * chances.max()]


def facing_odds(turn: float, opinion: Opinion) -> float:
    """The log odds that it faces about that way."""
    chances, is_near = opinion.turns[0] * _PRIORS, np.abs((TURNS - turn + 180) % 360 - 180) < _SAME_SIDE
    return float(np.log(chances[is_near].sum() / chances[~is_near].sum()))


def found_facing(source: str, turn: float, opinion: Opinion, rgba: Array) -> Finding:
    """For a body that was fitted at `turn` degrees. Raises QuestionError unless the picture bears that out."""
    margin = round(facing_odds(turn, opinion) / SURE_FACING, 2)
    if margin >= 1:
        return Finding(
            COMPASS[round(turn / 45) % 8], ESTIMATED, f"turned {turn:.0f} degrees; --facing settles it", margin
        )
    meanings = (
        "towards you",
        "down and left",
        "left",
        "up and left",
        "away",
        "up and right",
        "right",
        "down and right",
    )
    steps = np.argsort(-_by_compass(opinion), kind="stable")
    answers = [
        Answer({"facing": COMPASS[step]}, meanings[step], {} if at else {"sprite": rgba})
        for at, step in enumerate(steps)
    ]
    raise QuestionError.of(source, "it is not clear which way it faces", answers)


def _by_compass(opinion: Opinion) -> Array:
    chances = opinion.turns[0] * _PRIORS
    summed: Array = chances[::2] + (chances[1::2] + np.roll(chances[1::2], 1)) / 2
    return summed
