"""What random characters are dressed with, and what tells their fronts from their backs: faces, hair and wings.

One unit is about the figure's height. It faces +Z.
"""

from dataclasses import dataclass, field, replace
from enum import IntEnum

import numpy as np

from recon.base.arrays import Array
from scripts.training.figures import Limb, Sculptor, Y, Z

BOX = 4.0  # the `power` of a limb that is drawn as a box


class Paint(IntEnum):
    SKIN, FACE, HAIR, TOP, SLEEVE, BOTTOM, BOOT, METAL, CLOAK, TRIM, WOOD, EYE, WHITE, MOUTH, PALE, PATCH = range(16)


@dataclass(frozen=True)
class Head:
    centre: Array
    radius: float
    front: Array = field(default_factory=lambda: Z)

    def at(self, right: float, up: float, ahead: float) -> Array:
        """A place in radii from its centre."""
        across = way(np.array([self.front[2], 0, -self.front[0]]))
        upward = np.array([-self.front[1] * self.front[0], 1 - self.front[1] ** 2, -self.front[1] * self.front[2]])
        place: Array = self.centre + self.radius * (right * across + up * upward + ahead * self.front)
        return place


class Dresser(Sculptor):
    """A sculptor who also paints. A mark is a limb that only recolours one paint, where it lies inside it."""

    def __init__(self, rng: np.random.Generator, swing: float = 1.0) -> None:
        """The same `rng` gives the same figure, at the share `swing` of its stride."""
        super().__init__(rng)
        self.swing = swing
        self.marks: list[tuple[Limb, int]] = []
        self.boxy = rng.choice([0, 0.3, 0.9], p=(0.75, 0.15, 0.1))

    def any(self, low: float, high: float) -> float:
        return float(self.rng.uniform(low, high))

    def one_of(self, *paints: int) -> int:
        return paints[self.rng.integers(len(paints))]

    def add(
        self, start: Array, end: Array, radii: tuple[float, float], paint: int, flat: float = 1.0, facing: Array = Z
    ) -> None:
        self.limbs.append(Limb(start, end, radii, paint, flat, facing, BOX if self.chance(self.boxy) else 2))

    def ball(self, centre: Array, radius: float, paint: int, flat: float = 1.0, facing: Array = Z) -> None:
        self.add(centre, centre + 1e-3 * Y, (radius, radius), paint, flat, facing)

    def disc(self, centre: Array, radius: float, paint: int) -> None:
        """One that lies level."""
        self.limbs.append(Limb(centre, centre + 1e-3 * Z, (radius, radius), paint, 0.2, Y, 2))

    def box(self, start: Array, end: Array, half: float, paint: int, flat: float = 1.0, facing: Array = Z) -> None:
        self.limbs.append(Limb(start, end, (half, half), paint, flat, facing, BOX))

    def mark(self, start: Array, end: Array, radius: float, paint: int, on: int) -> None:
        self.marks.append((Limb(start, end + 1e-4, (radius, radius), paint), on))

    def pair(self, start: Array, end: Array, radii: tuple[float, float], paint: int, flat: float = 1.0) -> None:
        self.add(start, end, radii, paint, flat)
        limb, flip = self.limbs[-1], np.array([-1, 1, 1])
        self.limbs.append(replace(limb, start=start * flip, end=end * flip))


def way(vector: Array) -> Array:
    way: Array = vector / np.sqrt(vector @ vector)
    return way


def hanging(swing: float, out: float = 0.0) -> Array:
    """Straight down, then swung forward by so many radians."""
    return way(np.array([out, -np.cos(swing), np.sin(swing)]))


def eyes(s: Dresser, head: Head, on: int, *, apart: float, level: float) -> None:
    size, tall, has_whites = head.radius * s.between(0.08, 0.19), s.any(0, 0.22), s.chance(0.4)
    has_brows, depth = s.chance(0.3), np.sqrt(max(1 - apart**2 - level**2, 0.05))
    for side in (1, -1):
        if has_whites:
            white = side * (apart + 0.08)
            s.mark(head.at(white, level, 0.8 * depth), head.at(white, level, 1.3 * depth), 1.6 * size, Paint.WHITE, on)
        for rise in (0, tall):
            inner, outer = (head.at(side * apart, level + rise, reach * depth) for reach in (0.8, 1.4))
            s.mark(inner, outer, size, Paint.EYE, on)
        if has_brows:
            brow = level + tall + 0.25
            s.mark(head.at(side * 0.15, brow, 1), head.at(side * 0.6, brow, 0.8), 0.7 * size, Paint.HAIR, on)


def face(s: Dresser, head: Head) -> None:
    r, level = head.radius, s.any(-0.5 if head.radius > 0.2 else -0.35, 0.12)
    s.ball(head.centre, r, Paint.FACE, s.between(0.9, 1.1))
    if s.chance(0.5):
        s.add(head.centre, head.at(0, -s.any(0.3, 0.7), s.any(0, 0.3)), (0.9 * r, 0.6 * r), Paint.FACE)
    if r > 0.12 or s.chance(0.8):
        eyes(s, head, Paint.FACE, apart=s.any(0.28, 0.65), level=level)
    if s.chance(0.4):
        s.ball(head.at(0, level - 0.2, 0.98), r * s.between(0.1, 0.22), Paint.SKIN)
    if s.chance(0.45):
        wide, paint = s.any(0.05, 0.35), s.one_of(Paint.MOUTH, Paint.MOUTH, Paint.EYE, Paint.WHITE)
        s.mark(
            head.at(-wide, level - 0.5, 0.85), head.at(wide, level - 0.5, 0.85), r * s.any(0.1, 0.2), paint, Paint.FACE
        )
    if s.chance(0.14):  # A snout.
        tip = head.at(0, -s.any(0.1, 0.8), s.any(1, 1.9))
        s.add(head.at(0, -0.3, 0.4), tip, (0.6 * r, r * s.any(0.15, 0.5)), s.one_of(Paint.SKIN, Paint.PALE))
        s.ball(tip + 0.3 * r * head.front, 0.17 * r, Paint.EYE)
    elif s.chance(0.15):  # A beard.
        s.add(head.at(0, -0.75, 0.55), head.at(0, -s.any(0.9, 2), 0.85), (0.55 * r, 0.25 * r), Paint.HAIR, 0.7)
    if s.chance(0.35):
        tip = head.at(s.any(1.05, 1.7), s.any(-0.2, 0.7), -s.any(0, 0.4))
        s.pair(head.at(0.9, -0.1, 0), tip, (0.22 * r, 0.1 * r), Paint.SKIN, 0.6)
    if s.chance(0.15):
        bend, paint = head.at(s.any(0.8, 1.9), s.any(0.7, 1.4), s.any(-0.3, 0.3)), s.one_of(Paint.WHITE, Paint.METAL)
        s.pair(head.at(0.6, 0.6, 0), bend, (0.28 * r, 0.2 * r), paint)
        s.pair(bend, bend + r * s.astray(Y + 0.4 * Z, 0.4), (0.2 * r, 0.04 * r), paint)


def headgear(s: Dresser, head: Head) -> None:
    r, style = (
        head.radius,
        s.rng.choice(["hair", "bald", "helmet", "hood", "visor", "mask"], p=(0.47, 0.14, 0.11, 0.09, 0.12, 0.07)),
    )
    if style == "hair":
        if s.chance(0.45):
            s.mark(
                head.at(0, s.any(0.5, 1), -0.1),
                head.at(0, s.any(-0.3, 0.4), -0.8),
                r * s.any(0.7, 1),
                Paint.HAIR,
                Paint.FACE,
            )
        else:
            low = head.at(0, s.any(-0.3, 0.3), -0.35)
            s.add(head.at(0, s.any(0.2, 0.45), -s.any(0.12, 0.35)), low, (r * s.any(0.9, 1.1), 0.82 * r), Paint.HAIR)
        if s.chance(0.3):
            s.add(
                head.at(0, 0, -0.5), head.at(0, -s.any(0.8, 2.4), -0.8), (0.9 * r, r * s.any(0.4, 1)), Paint.HAIR, 0.6
            )
            if s.chance(0.5):
                s.pair(head.at(0.85, 0.2, 0), head.at(0.9, -s.any(0.5, 1.5), 0.1), (0.3 * r, 0.2 * r), Paint.HAIR)
        elif s.chance(0.2):
            s.add(head.at(0, 0.5, -1.1), head.at(0, s.any(-1.5, 0.6), -1.5), (0.4 * r, 0.2 * r), Paint.HAIR)
        for _ in range(s.rng.integers(3, 9) * s.chance(0.45)):  # A fringe, and locks beside the face.
            across = s.any(-0.9, 0.9)
            ahead, tip = np.sqrt(1 - across**2), s.any(0.1, 0.4) - 0.9 * across**2
            s.add(head.at(0.7 * across, 0.7, 0.6 * ahead), head.at(across, tip, ahead), (0.3 * r, 0.1 * r), Paint.HAIR)
        for _ in range(s.rng.integers(3, 12) * s.chance(0.4)):
            out = s.astray(Y - 0.2 * Z, 0.5)
            s.add(
                head.centre + 0.9 * r * out, head.centre + 1.4 * r * s.astray(out, 0.3), (0.35 * r, 0.1 * r), Paint.HAIR
            )
    elif style == "helmet":
        s.ball(head.at(0, s.any(0.2, 0.45), -s.any(0.15, 0.3)), 1.1 * r, s.one_of(Paint.METAL, Paint.TOP))
    elif style == "hood":
        paint = s.one_of(Paint.CLOAK, Paint.TOP)
        s.add(head.at(0, 0.1, -0.3), head.at(0, s.any(-0.7, 0.7), -0.9), (1.2 * r, 0.5 * r), paint)
        if s.chance(0.5):
            s.mark(head.at(0, s.any(-0.2, 0.6), 0.9), head.at(0, 0.6, 0.9), 0.8 * r, Paint.EYE, Paint.FACE)
    elif style == "visor":
        paint, level = s.one_of(Paint.METAL, Paint.TOP), s.any(-0.2, 0.2)
        s.add(head.at(0, 0.1, 0), head.at(0, -0.4, 0.1), (1.15 * r, 1.1 * r), paint)
        s.mark(head.at(-0.5, level, 1.05), head.at(0.5, level, 1.05), r * s.any(0.15, 0.45), Paint.EYE, paint)
        if s.chance(0.5):
            s.mark(head.at(0, level, 1.15), head.at(0, -0.9, 1.15), r * s.any(0.15, 0.3), Paint.EYE, paint)
    elif style == "mask":  # Cloth all over, but for a slit round the eyes.
        level, paint = s.any(-0.45, -0.05), s.one_of(Paint.TOP, Paint.CLOAK)
        s.mark(head.centre, head.centre, 2 * r, paint, Paint.FACE)
        s.mark(head.at(-0.5, level, 0.8), head.at(0.5, level, 0.8), r * s.any(0.25, 0.45), Paint.FACE, Paint.FACE)
        eyes(s, head, Paint.FACE, apart=s.any(0.3, 0.55), level=level)
        if s.chance(0.5):
            knot = head.at(s.any(-0.7, 0.7), s.any(0.2, 0.8), -0.8)
            s.add(knot, knot + r * s.astray(0.5 * Y - Z, 0.5) * 0.6, (0.2 * r, 0.15 * r), paint)
    if style in ("helmet", "visor") and s.chance(0.3):
        s.add(head.at(0, 1.3, 0), head.at(0, s.any(0.5, 1.6), -s.any(0.5, 1.6)), (0.3 * r, 0.25 * r), Paint.TRIM)
    if style in ("hair", "bald") and s.chance(0.22):
        brim, paint = head.at(0, 0.55, s.any(0, 0.4)), s.one_of(Paint.CLOAK, Paint.TOP, Paint.WOOD)
        s.add(brim, brim + 1e-3 * Z, (r * s.between(1.05, 2),) * 2, paint, 0.12, way(Y - s.any(0, 0.3) * Z))
        s.add(
            head.at(0, 0.7, -0.1), head.at(0, s.any(0.8, 2.4), -s.any(0, 0.8)), (0.85 * r, r * s.any(0.1, 0.7)), paint
        )


def wings(s: Dresser, root: Array, span: float) -> None:
    wrist = root + span * 0.5 * way(np.array([1, s.any(-0.2, 1.2), -s.any(0, 0.9)]))
    paint, sweep = s.one_of(Paint.CLOAK, Paint.PALE, Paint.SKIN), s.any(0, 1)
    s.pair(root, wrist, (0.03, 0.02), Paint.SKIN)
    first = len(s.limbs)
    for out in (-0.2, 0.3, 0.9, 2.5):
        tip = wrist + span * 0.55 * way(np.array([out, sweep - 1, -0.2 - sweep]))
        s.add(wrist, tip, (0.07 * span, 0.13 * span), paint, 0.12, way(np.array([0, sweep + 0.2, sweep - 1])))
    s.mirror(first)
