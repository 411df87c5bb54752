"""Which body plan, if any, a carved figure follows. Cones fit into a door or a bench too, so limbs must show."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from scipy import ndimage

from recon.base.arrays import Array
from recon.figure.body import Body
from recon.figure.plans.table import armature_of
from recon.finish.rig.solid_fit import SolidFit, fit_solid
from recon.geometry.field import Field
from recon.observe.observation import Observation
from recon.sprites.turns import opinion_of

_MOST_COST = 1100.0  # of a plan's fit; a crouching figure with a shield costs 700, and an insect 3,000
_PLAIN_COST = 300.0  # under which it is so like the plan that its limbs may lie close
_LEAST_OVERLAP = 0.25  # of the volumes; armour and a shield may be most of a skeleton's
_SURELY = 0.9  # the chance, by the turn network
_CLEAR_MARGIN = 1.2  # between two legs and four, where a mistake is worse than no plan


class Choice(NamedTuple):
    fit: SolidFit  # the best
    is_plausible: bool
    is_clear: bool = True  # of its rival
    has_limbs: bool = True  # that show

    @property
    def body(self) -> Body | None:
        """If it is sure."""
        return self.fit.body if self.is_plausible and self.is_clear and self.has_limbs else None


def body_in(field: Field, kind: str | None, pictures: Sequence[Observation] = ()) -> Body | None:
    """The body fitted into the solid. `kind` is the type that the user stated, if any."""
    if kind is not None:
        return None if kind == "prop" else fit_solid(field, kind).body
    return choice_in(field, pictures).body


def choice_in(field: Field, pictures: Sequence[Observation]) -> Choice:
    """A big head or a cloak hides the limbs in the solid, but the `pictures` may still show a person plainly."""
    person = fit_solid(field, "humanoid")
    shown = [np.dstack([seen.colour, np.uint8(255) * seen.body]) for seen in pictures]
    if shown and opinion_of(shown).kind("person") > _SURELY and _is_plausible(person):
        return Choice(person, is_plausible=True)
    best, other = sorted((person, fit_solid(field, "quadruped")), key=_misfit)
    has_limbs = best.cost < _PLAIN_COST or _has_limbs(field, best.body)
    return Choice(best, _is_plausible(best), _misfit(other) >= _CLEAR_MARGIN * _misfit(best), has_limbs)


def _is_plausible(fit: SolidFit) -> bool:
    return fit.cost <= _MOST_COST and fit.overlap >= _LEAST_OVERLAP


def _misfit(fit: SolidFit) -> float:
    return fit.cost / max(fit.overlap, 1e-3)


def _has_limbs(field: Field, body: Body) -> bool:
    """Whether there is a gap between two of its shins, or beside each of its hands."""
    armature, heads = armature_of(body.kind), body.skeleton.heads
    shins = [heads[armature.chain(leg)[1:]].mean(axis=0) for leg in armature.legs]
    hips = heads[armature.names.index("Hips")]
    hands_are_free = [_is_parted(field, heads[armature.chain(arm)[2]], hips) for arm in armature.arms]
    return _is_parted(field, shins[0], shins[len(shins) // 2]) or (bool(hands_are_free) and all(hands_are_free))


def _is_parted(field: Field, one: Array, other: Array) -> bool:
    """Whether the line between two places leaves the solid and comes into it again."""
    cells = (np.linspace(one, other, 32) - field.origin) / field.cell
    inside = np.flatnonzero(ndimage.map_coordinates(field.values, cells.T, order=1, mode="nearest") < 0)
    return bool((np.diff(inside) > 1).any())
