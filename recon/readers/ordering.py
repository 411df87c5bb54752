"""Which way each of some unnamed views faces: the likeliest order, and how sure that is.

Five kinds of evidence are added to the orders' priors, as log odds: what the turn network sees in each picture, whether
the outlines can be those of one solid, whether views that should be mirror images are, whether the front's colours lie
on the side that a view faces, and how the outlines slant. Their weights, and the odds from which an order is sure, come
from `python -m scripts.training.calibrate`.
"""

import itertools
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from recon.base.arrays import Array
from recon.base.findings import Finding
from recon.base.questions import Answer
from recon.geometry.compass import COMPASS, COUNTS, direction_at, evenly_spaced, turn_of
from recon.readers.comparing import Comparison, Labels
from recon.readers.siding import Siding
from recon.readers.skew import Skew
from recon.readers.tangents import least_miss
from recon.settings.options import ESTIMATED
from recon.sprites.pictures import Picture
from recon.sprites.turns import TURNS, opinion_of

Order = tuple[str, ...]
Turn = Sequence[Picture]  # one frame's views, in the files' order

# Of the kinds of evidence. The skew's is most of what it earns without the network, which knows few real creatures.
WEIGHTS = (1.0, 3.3, 3.3, 10.0, 20.0)
SURE = 3.0  # log odds over the best rival
_LEAST_LIKELY = 1.5  # times the chance of a blind guess: under this, the pictures do not show that order at all
_MOST_FRAMES, _UPRIGHT = 6, 0.7  # that are looked at; and the share of all that they span, since a death comes last
_MOST_ANSWERS, _WORTH_OFFERING = 8, 6.0  # and the log odds against an answer, up to which it is offered
# Log priors. An order that games use has 0.
_DIAGONAL, _UNHEARD_OF, _FRONT_FIRST = -2.0, -1.5, 0.7
_USED = {
    4: ("S W E N", "S E W N", "S N E W", "S N W E", "N S E W", "N S W E"),  # beside those that go round
    8: (
        "S N E W SE SW NE NW",
        "SW NW NE SE S W N E",
        "S W E N SW SE NW NE",
        "SW S SE W E NW N NE",
        "S SW W E N SE NW NE",
    ),
}
_SYMMETRY_FLOOR = 0.05  # an unlikeness of mirror images that shading alone gives


@dataclass(frozen=True, eq=False)
class Ranking:
    orders: list[Order]  # the likeliest first
    odds: Array  # the log odds of each against the first
    likeness: (
        float  # the log of how much likelier than a blind guess each view of the first is, by the network and the skew
    )
    views: Turn

    @property
    def is_shown(self) -> bool:
        """Whether the pictures look like the first at all."""
        return bool(self.likeness > np.log(_LEAST_LIKELY))

    @property
    def margin(self) -> float:
        return round(float(-self.odds[1]) / SURE, 2) if len(self.odds) > 1 else np.inf

    @property
    def is_sure(self) -> bool:
        return self.is_shown and self.margin >= 1

    @property
    def finding(self) -> Finding:
        note = f"the next likeliest is {','.join(self.orders[1])}; --directions settles it"
        return Finding(list(self.orders[0]), ESTIMATED, note, self.margin)

    def answers(self, noun: str, more: Mapping[str, object] = {}, most: int = _MOST_ANSWERS) -> list[Answer]:
        """`noun` is what each view is in the files, such as "row". `more` are other options that go with each."""
        offered = [order for order, odds in zip(self.orders, self.odds, strict=True) if odds > -_WORTH_OFFERING]
        answers = []
        for order in (offered if len(offered) > 1 else self.orders[:2])[:most]:
            shown = sorted(
                {int(np.argmin(_apart(order, turn))) for turn in (0, 90, 180, 270)}, key=lambda at: turn_of(order[at])
            )
            meaning = ", ".join(f"{noun} {at + 1} faces {order[at]}" for at in shown[:2])
            options = {**more, "directions": list(order), **({"mirror": True} if len(order) % 2 else {})}
            answers.append(Answer(options, meaning, {order[at]: self.views[at].rgba for at in shown}))
        return answers


def ranked(frames: Sequence[Turn], favoured: Mapping[Order, float] = {}, only: Order | None = None) -> Ranking:
    """`frames` are in playing order, and no picture is empty. `favoured` adds to some orders' log priors."""
    frames = frames[:: max(round(_UPRIGHT * len(frames) / _MOST_FRAMES), 1)][:_MOST_FRAMES]
    priors = {only: 0.0} if only else priors_of(len(frames[0]))
    priors |= {order: priors.get(order, 0) + bonus for order, bonus in favoured.items() if not only}
    orders = list(priors)
    evidence = evidence_for(frames, orders)
    odds = (evidence * WEIGHTS).sum(axis=1) + list(priors.values())
    best_first = np.argsort(-odds.round(6), kind="stable")
    seen, *_, skew = evidence[best_first[0]]
    likeness = float(seen + WEIGHTS[-1] * max(skew, 0)) / _say(len(frames[0]))
    return Ranking([orders[at] for at in best_first], odds[best_first] - odds.max(), likeness, frames[0])


def priors_of(count: int) -> dict[Order, float]:
    """Every order that so many views may be in, with its log prior. An odd number goes from front to back."""
    if count not in COUNTS:
        half = evenly_spaced(2 * count - 2)[:count]
        halves = [side for one in (half, half[::-1]) for side in (one, _turned(one, 0, -1))]
        shuffled = [order for one in halves for order in itertools.permutations(one)] if count == 3 else []
        return dict.fromkeys([*halves, *shuffled], 0.0)
    starts = np.arange(0, 360, 360 / count / (2 if count in (4, 6) else 1))
    rings = [_turned(evenly_spaced(count), start, sense) for start in starts.tolist() for sense in (1, -1)]
    priors = {ring: 0.0 if turn_of(ring[0]) % 90 == 0 or count == 6 else _DIAGONAL for ring in rings}
    priors |= {tuple(text.split()): 0.0 if count == 4 else _UNHEARD_OF for text in _USED.get(count, ())}
    for ways, prior in ((COMPASS[::2], 0), (COMPASS[1::2], _DIAGONAL)) if count == 4 else ():
        priors |= {order: prior + _UNHEARD_OF for order in itertools.permutations(ways) if order not in priors}
    return {order: prior + _FRONT_FIRST * (order[0] == "S") for order, prior in priors.items()}


def evidence_for(frames: Sequence[Turn], orders: Sequence[Order]) -> Array:
    """(orders, 5): each kind of evidence, before its weight."""
    count, turns = len(frames[0]), np.array([[turn_of(name) for name in order] for order in orders])
    opinions = [opinion_of([picture.rgba for picture in frame]) for frame in frames]
    seen = [np.mean([np.log(len(TURNS) * opinion.chances(own)) for opinion in opinions]) for own in turns]
    comparison = Comparison.of([picture for frame in frames for picture in frame])
    numbers, views = np.divmod(np.arange(count * len(frames)), count)
    labels = Labels(views, numbers, 0 * views, numbers == 0)
    lopsided = [comparison.lopsidedness(labels, own) if len(orders) > 1 else 0.0 for own in turns]
    misses = np.ones(len(orders))
    if (
        len(orders) > 1 and len({picture.size for frame in frames for picture in frame}) == 1
    ):  # Cropped frames have lost their places.
        pairs = np.argwhere(np.triu(numbers == numbers[:, None], 1))
        shapes = [tuple((own - own[0]) % 360) for own in turns]  # Outlines cannot tell where a turn starts.
        known = {shape: least_miss(comparison.reaches, pairs, np.array(shape)[views[pairs]]) for shape in set(shapes)}
        misses = np.array([known[shape] for shape in shapes])
    cues = [[cue.agreement(own) for own in turns] for cue in (Siding.of(frames), Skew.of(frames))]
    symmetry = -np.log(np.add(lopsided, _SYMMETRY_FLOOR))
    return np.column_stack([_say(count) * np.array(seen), -np.log(misses), symmetry, *cues])


def _say(count: int) -> float:
    """The network's errors in the views of one figure go together, so more than eight add nothing."""
    return float(np.sqrt(min(count, 8)))


def _turned(order: Order, start: float, sense: int) -> Order:
    return tuple(direction_at(start + sense * turn_of(name)) for name in order)


def _apart(order: Order, turn: float) -> Array:
    return np.array([abs((turn_of(name) - turn + 180) % 360 - 180) for name in order])
