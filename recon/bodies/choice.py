"""Choosing a type from the fits of all of them."""

from collections.abc import Mapping
from dataclasses import dataclass

from recon.bodies.search import NEARLY_AS_GOOD, Candidate

_POOR_OVERLAP = 0.58  # of the bare cones with the outline
_HOPELESS = 105.0  # a fit that costs more than this explains the picture no better than "some object"
_CLEAR = 1.13  # times the best cost: with a rival of another family under this, neither is chosen
_PERSON_MARGIN = 1.1  # An animal seen end on is much like a person, and that is the worse mistake.
_ROBE_MARGIN = 1.2  # A short, narrow garment can pass for trousers, so it must fit clearly better.


@dataclass(frozen=True, eq=False)
class Choice:
    candidate: Candidate | None  # None for a prop
    reason: str = ""  # none if the type was stated
    warning: str | None = None


def is_poor(fit: Candidate) -> bool:
    """Whether a fit leaves much of the outline out, or reaches it only by contortion."""
    return fit.overlap < _POOR_OVERLAP or fit.cost > 1.6 * _HOPELESS


def given_up(fit: Candidate) -> Choice:
    """A prop in place of a poor fit."""
    reason = f"the best {fit.kind} body fits poorly (its parts match {fit.overlap:.0%} of the outline)"
    mend = "check --type and --facing, or pin joints in the settings file"
    return Choice(None, reason, f"{reason}, so it was built as a prop; {mend}")


def choose(fits: Mapping[str, Candidate]) -> Choice:
    """The type that misfits least. A person and an animal that fit alike give a prop, since either may be wrong."""
    costs = {
        "humanoid": _PERSON_MARGIN * fits["humanoid"].cost,
        "robed": _PERSON_MARGIN * _ROBE_MARGIN * fits["robed"].cost,
        "quadruped": fits["quadruped"].cost,
        "prop": min(fits["prop"].cost, _HOPELESS),
    }
    best, second, *_ = ranked = sorted(costs, key=costs.__getitem__)
    body = next(kind for kind in ranked if kind != "prop")
    stranger = next(kind for kind in ranked[1:] if {kind, best} != {"humanoid", "robed"})
    if (best == "prop" and fits["prop"].cost > _HOPELESS) or (best != "prop" and is_poor(fits[best])):
        reason = f"no body fits it well; the nearest is {body}, and --type {body} or --type prop settles it"
        return Choice(None, reason, f"it was built as a prop, because {reason}")
    if costs[stranger] < _CLEAR * costs[best]:
        reason = f"{best} and {stranger} fit about as well; pass --type {best} or --type {stranger}"
        return Choice(None, reason, f"the type is unclear, so it was built as a prop: {reason}")
    reason = f"the next best, {second}, misfits {costs[second] / costs[best]:.1f} times as much"
    is_close = costs[second] < NEARLY_AS_GOOD * costs[best]
    warning = f"it was built as {best}, but {second} fits nearly as well; --type settles it" if is_close else None
    return Choice(None if best == "prop" else fits[best], reason, warning)
