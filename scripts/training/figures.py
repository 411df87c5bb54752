"""Random people, beasts and bugs, as lists of limbs. One unit is about the figure's height."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace

import numpy as np

from recon.base.arrays import Array, unit

X, Y, Z = np.eye(3)
Slip = Callable[[], Array]


@dataclass(frozen=True)
class Limb:
    start: Array
    end: Array
    radii: tuple[float, float]
    paint: int
    flat: float = 1.0  # its thickness along `facing`, as a share of its radius
    facing: Array = field(default_factory=lambda: Z)
    power: float = 2.0  # higher is boxier
    is_hollow: bool = False  # it is taken away

    @property
    def frame(self) -> Array:
        """Its axes, as rows: across it, through its flat side, and along it."""
        along = unit(self.end - self.start)
        side = unit(np.cross(self.facing + 1e-3, along))
        return np.array([side, np.cross(along, side), along])

    def box(self, scale: float, margin: float = 1.0) -> Array:
        """The lowest and the highest corner of a box that holds it, in px."""
        ends, reach = scale * np.array([self.start, self.end]), 1.15 * scale * max(self.radii) * max(self.flat, 1)
        return np.array([ends.min(axis=0) - reach - margin, ends.max(axis=0) + reach + margin])


class Sculptor:
    def __init__(self, rng: np.random.Generator, slip: Slip | None = None) -> None:
        """The same `rng` gives the same figure, but for the `slip` that is added to each limb's direction."""
        self.rng, self.limbs, self.slip = rng, list[Limb](), slip or (lambda: 0 * X)
        self.boxy = rng.choice([0.0, 0.6, 2.0, 3.0])

    def between(self, low: float, high: float) -> float:
        return float(np.exp(self.rng.uniform(np.log(low), np.log(high))))

    def chance(self, share: float) -> bool:
        return bool(self.rng.random() < share)

    def astray(self, direction: Array, spread: float) -> Array:
        return unit(direction + self.rng.normal(0, spread, 3))

    def posed(self, direction: Array, spread: float) -> Array:
        """`astray`, for a limb that an artist would draw a little differently each time."""
        return unit(self.astray(direction, spread) + self.slip())

    def add(
        self, start: Array, end: Array, radii: tuple[float, float], paint: int, flat: float = 1.0, facing: Array = Z
    ) -> None:
        self.limbs.append(Limb(start, end, radii, paint, flat, facing, 2 + self.boxy * self.rng.random()))

    def chain(self, start: Array, steps: list[Array], radii: list[float], paint: int) -> Array:
        for number, step in enumerate(steps):
            swell = self.between(0.9, 1.3)
            self.add(
                start,
                start + step,
                (swell * radii[number], radii[number + 1]),
                paint + number * self.chance(0.5),
                self.between(0.75, 1.25),
            )
            start = start + step
        return start

    def trim(self, count: int, size: float) -> None:
        """Pouches, plates, spikes and muscles."""
        for limb in [self.limbs[index] for index in self.rng.integers(len(self.limbs), size=count)]:
            out = self.astray(0 * X, 1)
            at = limb.start + self.rng.random() * (limb.end - limb.start) + 0.7 * min(limb.radii) * out
            radius, paint = (
                size * self.between(0.3, 1.1),
                limb.paint if self.chance(0.5) else int(self.rng.integers(12)),
            )
            if self.chance(0.25):
                self.add(at, at + out * size * self.between(1.5, 4), (0.5 * radius, 0.1 * radius), paint)
            else:
                self.add(
                    at,
                    at + self.astray(unit(limb.end - limb.start), 0.5) * radius,
                    (radius, radius),
                    paint,
                    self.between(0.4, 1),
                    out,
                )

    def mirror(self, first: int) -> None:
        flip = np.array([-1, 1, 1])
        for limb in self.limbs[first:]:
            self.limbs.append(replace(limb, start=limb.start * flip, end=limb.end * flip, facing=limb.facing * flip))


def person(s: Sculptor, *, stubby: float = 0.25, leanest: float = 0.42, armed: float = 0.4) -> None:
    """`stubby` is the chance of a big head and short legs, and `armed` that of a weapon in each hand."""
    girth, head, legs = s.between(leanest, 1.9), s.between(0.05, 0.09), s.between(0.16, 0.26)
    if s.chance(stubby):
        head, legs, girth = s.between(0.1, 0.25), s.between(0.07, 0.16), s.between(1.0, 1.8)
    is_even, lively = s.chance(0.4), s.between(0.08, 0.6)
    up, trunk = s.astray(Y + Z * s.rng.uniform(0, lively), 0.01 if is_even else 0.2 * lively), 0.085 * girth**0.7
    across = X if is_even else s.astray(X, 0.5 * lively)
    front, neck = np.cross(across, up), up * s.between(0.27, 0.36)
    s.add(0 * up, 0.12 * neck, (trunk, 0.9 * trunk), 0, s.between(0.55, 0.85), front)
    s.add(
        0.1 * neck,
        0.6 * neck,
        (trunk * s.between(0.6, 1) * min(girth, 1), trunk * min(girth, 1)),
        1,
        s.between(0.6, 0.9),
        front,
    )
    s.add(0.55 * neck, 0.72 * neck, (trunk, trunk * s.between(1, 1.3)), 1, s.between(0.55, 0.85), front)
    skull = neck + up * head * s.between(0.6, 1.5) + front * s.rng.uniform(0, 0.05)
    s.add(0.8 * neck, skull, (0.027 * girth, 0.025 * girth), 2)
    s.add(skull, skull - head * s.astray(up - 0.6 * front, 0.1) * s.between(0.3, 0.9), (head, 0.65 * head), 2)
    if s.chance(0.6):  # Hair, a hood or a helmet, which may be open round the face.
        at = skull + head * (0.25 * up - 0.2 * front)
        s.add(at, at - 0.4 * head * up, (1.15 * head, 1.1 * head), 3)
        if s.chance(0.4):
            at = skull + head * (front - 0.2 * up)
            s.limbs.append(
                Limb(at - 0.2 * head * across, at + 0.2 * head * across, (0.55 * head,) * 2, 2, is_hollow=True)
            )
    if s.chance(0.2):
        brim, tilted = skull + 0.5 * head * up, s.astray(up - 0.15 * front, 0.1)
        s.add(brim, brim + 0.01 * Z, (head * s.between(1.3, 2.3),) * 2, 3, 0.12, tilted)
        s.add(brim, brim + tilted * head * s.between(0.3, 2), (head, head * s.between(0.1, 0.9)), 3)
    if s.chance(0.2):
        s.add(0.1 * up, -Y * legs * s.between(0.6, 1.7), (trunk, trunk * s.between(1.1, 1.7)), 0, 0.8)
    if s.chance(0.35):  # A cloak, which hangs clear of the back.
        flare, drop, wrap = s.between(0.25, 0.9), s.between(0.22, 0.5), s.rng.uniform(0.2, 1.1)
        for angle in np.linspace(-wrap, wrap, 5):
            out = np.sin(angle) * across - np.cos(angle) * front
            at = 0.9 * neck + 0.6 * trunk * out
            s.add(at, at + unit(flare * out - Y) * drop, (0.35 * trunk, 0.3 * trunk + 0.25 * drop * flare), 8, 0.2, out)
    stride = 0 if is_even else s.rng.uniform(-0.5, 0.5) * s.chance(0.5)
    for side in (1,) if is_even else (1, -1):
        first, arm, out = len(s.limbs), 0.027 * girth, side * across
        shoulder, upper = (
            0.86 * neck + out * (1.05 * trunk + 0.4 * arm),
            s.posed(s.between(0.08, 0.6) * out - side * stride * Z - Y, lively),
        )
        s.add(0.85 * neck, shoulder, (1.4 * arm, arm * s.between(1, 1.9)), 1)
        lower = s.posed(upper + Z * 2 * s.rng.random() ** 2, lively)
        hand = s.chain(
            shoulder,
            [0.16 * upper, 0.14 * lower, 0.05 * s.posed(lower, 0.3)],
            [1.1 * arm, 0.8 * arm, 0.7 * arm, arm],
            4,
        )
        thigh, leg = s.posed(lively * (0.3 * out + 0.5 * Z) + side * stride * Z - Y, 0.5 * lively), 0.045 * girth**0.9
        ankle = s.chain(
            0.55 * trunk * out,
            [legs * thigh, legs * s.posed((0.6 * side * stride - 0.4 * lively) * Z - Y, 0.4 * lively)],
            [leg, 0.7 * leg, leg * s.between(0.4, 1)],
            6,
        )
        s.add(ankle, ankle + s.posed(Z + 0.3 * out - 0.15 * Y, 0.1) * 0.08, (max(0.65 * leg, 0.025), 0.024), 7, 1.1, X)
        if s.chance(0.2):
            s.chain(
                skull + 0.7 * head * out,
                [0.07 * s.astray(out + 0.5 * Y, 0.4), 0.06 * s.astray(Y, 0.6)],
                [0.02, 0.013, 0.004],
                9,
            )
        if is_even:
            s.mirror(first)
        if s.chance(armed):
            along, width = s.posed(Z + Y, 0.8), s.between(0.012, 0.035)
            tip = hand + along * s.between(0.25, 0.55)
            s.add(
                hand - along * s.between(0.05, 0.4),
                tip,
                (width, 0.8 * width),
                10,
                min(0.012 / width, 1),
                s.astray(X, 1),
            )
            if s.chance(0.4):
                s.add(tip - 0.1 * along, tip, (s.between(0.04, 0.12),) * 2, 11, s.between(0.1, 0.5), s.astray(X, 1))
        elif s.chance(0.6 * armed):
            facing = s.astray(out + 0.7 * Z, 0.3)
            s.add(
                hand + 0.04 * facing,
                hand + 0.04 * facing + Y * s.between(0.01, 0.1),
                (s.between(0.08, 0.17),) * 2,
                11,
                0.14,
                facing,
            )
    s.trim(int(s.rng.integers(14)), 0.04 * girth**0.5)


def beast(s: Sculptor) -> None:
    barrel, half, legs, lively = (
        s.between(0.13, 0.26),
        s.between(0.25, 0.45),
        s.between(0.14, 0.3),
        s.between(0.04, 0.35),
    )
    narrow, belly = s.between(0.6, 0.95), -Y * s.rng.uniform(0, 0.06)
    s.add(-half * Z, belly, (barrel * s.between(0.8, 1.05), barrel * s.between(0.8, 1.05)), 0, narrow, X)
    s.add(belly, half * Z, (barrel * s.between(0.85, 1.05), barrel * s.between(0.85, 1.1)), 0, narrow, X)
    poll = half * Z + unit(Z + Y * s.rng.uniform(-0.5, 1.6)) * s.between(0.25, 0.5)
    s.add(half * Z, poll, (0.8 * barrel, 0.09), 0, s.between(0.5, 0.8), X)
    s.add(
        poll,
        poll + unit(Z - Y * s.rng.uniform(0, 1.2)) * s.between(0.1, 0.25),
        (0.1, 0.055),
        int(s.chance(0.5)),
        0.8,
        X,
    )
    tail, droop = s.between(0.015, 0.06), s.rng.choice([-1, -1, -0.2, 1])
    s.chain(
        0.6 * barrel * Y - (half + 0.7 * barrel) * Z,
        [0.15 * s.posed(droop * Y - Z, 0.2), 0.25 * s.posed(droop * Y - 0.2 * Z, 0.2)],
        [tail] * 3,
        2,
    )
    first, shin = len(s.limbs), s.between(0.022, 0.07)
    s.add(poll + 0.05 * X, poll + 0.18 * s.astray(X + Y, 0.3), (0.03, 0.012), 4)
    for side in (1,) if (is_even := s.chance(0.5)) else (1, -1):
        for end in (1, -1):
            steps = [
                legs * size * s.posed(lean * Z - Y, lively)
                for size, lean in ((1, -0.15 * end), (0.7, 0.2 * end - 0.15), (0.8, 0))
            ]
            top = end * half * Z + side * 0.55 * narrow * barrel * X
            s.chain(
                top,
                [*steps, -0.04 * Y],
                [barrel * s.between(0.45, 0.7), 1.7 * shin, shin, 0.9 * shin, 1.3 * shin],
                0 if s.chance(0.6) else 5,
            )
    s.trim(int(s.rng.integers(5)), 0.07)
    if is_even:
        s.mirror(first)


def bug(s: Sculptor) -> None:
    places = [Z * along + Y * s.rng.uniform(-0.1, 0.1) for along in np.linspace(-0.4, 0.4, s.rng.integers(2, 5))]
    for number, place in enumerate(places):
        s.add(
            place - 0.06 * Z,
            place + 0.06 * Z,
            (s.between(0.1, 0.24), s.between(0.1, 0.2)),
            number,
            s.between(0.6, 1.1),
            Y,
        )
    first, leg = len(s.limbs), s.between(0.025, 0.08)
    for along in np.linspace(-1, 1, s.rng.integers(2, 5)):
        out = unit(X + along * Z)
        steps = [0.38 * s.posed(out + 0.4 * Y, 0.25), 0.25 * s.astray(out, 0.3), 0.5 * s.posed(0.4 * out - Y, 0.1)]
        s.chain(0.2 * along * Z, steps, [0.7 * leg, 0.7 * leg, leg * s.between(0.7, 1.6), 0.012], 4)
    if s.chance(0.3):
        s.add(0.1 * Y, 0.7 * s.astray(X + Y, 0.3), (0.08, 0.25), 8, 0.1, s.astray(Y - X, 0.3))
    s.trim(int(s.rng.integers(8)), 0.08)
    s.mirror(first)


def thing(s: Sculptor) -> None:
    """A heap of boxes and lumps: a chest, a slime, a cart."""
    size = np.array([s.between(0.2, 0.45), s.between(0.2, 0.5), s.between(0.2, 0.6)])
    s.add(0 * Y, size[1] * Y, (size[0], size[0] * s.between(0.6, 1)), 0, size[2] / size[0])
    first = len(s.limbs)
    for paint in range(s.rng.integers(4)):
        at, radius = size * s.rng.uniform(-1, 1.4, 3), s.between(0.05, 0.25)
        s.add(at, at + s.astray(Y, 0.6) * s.between(0.05, 0.5), (radius, radius * s.between(0.3, 1)), paint)
    if s.chance(0.6):
        s.mirror(first)


def figure(rng: np.random.Generator) -> tuple[list[Limb], float]:
    """The limbs, and how many pixels a unit is to be."""
    sculptor, kind = Sculptor(rng), rng.choice(3, p=(0.65, 0.25, 0.1))
    (person, beast, bug)[kind](sculptor)
    return sculptor.limbs, sculptor.between(*((36, 105), (32, 66), (22, 44))[kind])
