"""Choosing a type from the fits of all of them."""

from collections.abc import Mapping

import numpy as np

from recon.bodies.search import Candidate

_POOR_OVERLAP = 0.58  # of the bare cones with the outline
SURE = 0.7
_HOPELESS = 105.0  # a fit that costs more than this explains the picture no better than "some object"
_TEMPERATURE = 0.14  # the relative difference in cost that makes one reading e times as likely as another
_PERSON_MARGIN = 1.1  # An animal seen end on is much like a person, and that is the worse mistake.
_ROBE_MARGIN = 1.2  # A short, narrow garment can pass for trousers, so it must fit clearly better.


def is_poor(fit: Candidate) -> bool:
    """Whether a fit leaves much of the outline out, or reaches it only by contortion."""
    return fit.overlap < _POOR_OVERLAP or fit.cost > 1.6 * _HOPELESS


def choose(fits: Mapping[str, Candidate]) -> tuple[Candidate | None, float, str]:
    """The fit to use (None for a prop), how sure that is from 0 to 1, and the reason.

    The figure is a rule of thumb from the fits' costs, not a calibrated probability.
    """
    person = fits["robed" if _ROBE_MARGIN * fits["robed"].cost < fits["humanoid"].cost else "humanoid"]
    odds = np.array([_PERSON_MARGIN * person.cost, fits["quadruped"].cost, min(fits["prop"].cost, _HOPELESS)]) ** (
        -1 / _TEMPERATURE
    )
    person_share, animal_share, prop_share = (float(share) for share in odds / odds.sum())
    best, share = (person, person_share) if person_share > animal_share else (fits["quadruped"], animal_share)
    if share >= SURE and not is_poor(best):
        return best, share, f"its bare parts match {best.overlap:.0%} of the outline"
    if prop_share >= SURE:
        return None, prop_share, "no body explains the outline better than a plain object does"
    return None, prop_share, f"it might be {best.kind}; if so, pass --type {best.kind}"
