"""Choosing a type from the fits of all of them."""

from collections.abc import Sequence

import numpy as np

from recon.bodies.search import Candidate

POOR_OVERLAP = 0.62  # of the bare cones with the outline
PROP_COST = 260.0  # a fit that costs more than this explains the picture no better than "some object"
_TEMPERATURE = 0.12  # the relative difference in cost that makes one reading e times as likely as another
_SURE = 0.7


def choose(candidates: Sequence[Candidate]) -> tuple[Candidate | None, float, str]:
    """The candidate to use (None for a prop), how sure that is from 0 to 1, and the reason.

    The figure is a rule of thumb from the fits' costs, not a calibrated probability.
    """
    best = min(candidates, key=lambda candidate: candidate.cost)
    animal = min(candidate.cost for candidate in candidates if candidate.kind == "quadruped")
    person = min(candidate.cost for candidate in candidates if candidate.kind != "quadruped")
    odds = np.array([person, animal, PROP_COST]) ** (-1 / _TEMPERATURE)
    person_share, animal_share, prop_share = (float(share) for share in odds / odds.sum())
    share = animal_share if best.kind == "quadruped" else person_share
    if share >= _SURE and best.overlap >= POOR_OVERLAP:
        return best, share, f"its bare parts match {best.overlap:.0%} of the outline"
    if prop_share >= _SURE:
        return None, prop_share, "no body fits the outline"
    return None, prop_share, f"it might be {'a quadruped' if best.kind == 'quadruped' else best.kind}; pass --type if so"
