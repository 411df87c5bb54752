"""Random beasts, birds, bugs, blobs and lifeless things."""

from dataclasses import replace

import numpy as np

from scripts.training.dressing import Dresser, Head, Paint, eyes, face, hanging, headgear, way, wings
from scripts.training.figures import X, Y, Z


def _animal_head(s: Dresser, head: Head) -> None:
    r, long = head.radius, s.any(0.7, 2.2)
    s.ball(head.centre, r, Paint.FACE)
    tip, thick = head.at(0, -0.25, long), r * s.any(0.3, 0.65)
    s.add(head.at(0, -0.1, 0.2), tip, (0.8 * r, thick), s.one_of(Paint.FACE, Paint.FACE, Paint.PALE))
    if s.chance(0.7):
        s.ball(tip + 0.7 * thick * head.front, thick * s.any(0.4, 0.9), s.one_of(Paint.EYE, Paint.MOUTH, Paint.PALE))
    if s.chance(0.8):
        eyes(s, head, Paint.FACE, apart=s.any(0.45, 0.8), level=s.any(0.1, 0.4))
    if s.chance(0.9):
        ear = head.at(0.6, 0.6, -0.3)
        tip = ear + r * s.between(0.4, 1.3) * way(np.array([s.any(0.1, 1.3), s.any(-0.6, 1.3), s.any(-0.4, 0.2)]))
        s.pair(ear, tip, (0.35 * r, r * s.any(0.08, 0.3)), s.one_of(Paint.SKIN, Paint.HAIR, Paint.PATCH), 0.5)
    if s.chance(0.35):
        bend = head.at(s.any(0.5, 1.8), s.any(1, 2.4), s.any(-0.8, 0.3))
        paint = s.one_of(Paint.WHITE, Paint.WOOD)
        s.pair(head.at(0.4, 0.8, 0), bend, (0.2 * r, 0.13 * r), paint)
        for _ in range(s.rng.choice([0, 1, 1, 4])):
            s.pair(bend, bend + r * s.any(0.5, 2) * s.astray(Y + 0.3 * X, 0.5), (0.13 * r, 0.06 * r), paint)


def _coat(s: Dresser, size: float) -> None:
    if s.chance(0.35):
        s.mark(-size * (0.9 * Y + Z), size * (1.6 * Z - 0.5 * Y), 0.8 * size, Paint.PALE, Paint.SKIN)
    for _ in range(s.rng.integers(3, 12) * s.chance(0.3)):
        spot = s.rng.normal(0, (size, size, 1.5 * size))
        s.mark(spot, spot, size * s.any(0.3, 0.8), Paint.PATCH, Paint.SKIN)


def beast(s: Dresser) -> None:
    is_stubby = s.chance(0.35)
    barrel, half = s.between(0.12, 0.27), s.between(*((0.1, 0.25) if is_stubby else (0.2, 0.4)))
    legs, narrow = s.between(*((0.08, 0.2) if is_stubby else (0.12, 0.33))), s.between(0.7, 1.1)
    r = barrel * s.between(*((0.7, 1.3) if is_stubby else (0.45, 0.75)))
    s.add(-half * Z, half * Z, (barrel * s.between(0.8, 1.05), barrel * s.between(0.9, 1.1)), Paint.SKIN, narrow, X)
    neck = way(Z + Y * s.any(-0.6, 1.8)) * (barrel + s.between(0.02, 0.3))
    head = Head(half * Z + neck, r, way(Z - Y * s.any(0, 1) ** 2))
    s.add(half * Z, head.centre, (0.85 * barrel, 0.75 * r), s.one_of(Paint.SKIN, Paint.SKIN, Paint.FACE), 0.8, X)
    _animal_head(s, head)
    if s.chance(0.25):
        s.add(head.at(0, 0.7, -0.6), half * Z + 0.9 * barrel * Y, (0.5 * r, 0.5 * r), Paint.HAIR, s.between(0.3, 2), X)
    thick, droop, long = s.between(0.012, 0.075), s.rng.choice([-2, -1, -0.2, 1]), s.between(0.05, 0.3)
    root, paint = 0.55 * barrel * Y - (half + 0.75 * barrel) * Z, s.one_of(Paint.SKIN, Paint.HAIR)
    bend = root + 0.6 * long * s.astray(droop * Y - Z, 0.15)
    s.add(root, bend, (0.7 * thick, thick), paint)
    tuft = s.one_of(paint, paint, Paint.PALE)
    s.add(bend, bend + long * s.astray(droop * Y - 0.3 * Z, 0.2), (thick, thick * s.between(0.3, 1.5)), tuft)
    shin, stride = s.between(0.022, 0.065), s.swing * s.any(-0.6, 0.6) * s.chance(0.6)
    sock, hoof, hock = s.one_of(Paint.SKIN, Paint.SKIN, Paint.PALE), s.one_of(Paint.SKIN, Paint.BOOT), s.any(0, 0.5)
    for side in (1, -1):
        for end in (1, -1):
            top, swing = end * half * Z + side * 0.55 * narrow * barrel * X - 0.3 * barrel * Y, side * end * stride
            knee = top + (legs + 0.3 * barrel) * hanging(swing - hock * (end < 0))
            foot = knee + 0.8 * legs * hanging(swing - abs(stride) * s.any(0, 1) * end + 0.3 * hock * (end < 0))
            s.add(top, knee, (barrel * (0.45 if end > 0 else 0.6), 1.2 * shin), Paint.SKIN)
            s.add(knee, foot, (shin, shin), sock)
            s.add(foot, foot + 0.02 * Z - 0.01 * Y, (1.15 * shin, 1.15 * shin), hoof)
    if s.chance(0.1):
        s.ball(-0.6 * half * Z - 0.9 * barrel * Y, 0.4 * barrel, Paint.MOUTH)
    if s.chance(0.08):
        wings(s, 0.5 * half * Z + 0.8 * barrel * Y, s.between(0.5, 1.1))
    elif s.chance(0.1):
        s.mark(barrel * Y, barrel * Y + 0.05 * Z, 0.9 * barrel, Paint.CLOAK, Paint.SKIN)
    _coat(s, barrel)


def bird(s: Dresser) -> None:
    """Or a dragon, or a dinosaur: two legs under a level body."""
    body, tilt = s.between(0.14, 0.28), way(Z + Y * s.any(0, 1.2))
    s.add(-0.1 * tilt, 0.1 * tilt, (0.85 * body, body), Paint.SKIN)
    head = Head(0.15 * tilt + way(Y + Z * s.any(0.2, 1.5)) * s.between(0.2, 0.45), body * s.between(0.4, 0.85))
    s.add(0.1 * tilt, head.centre, (0.6 * body, 0.6 * head.radius), Paint.SKIN)
    if s.chance(0.5):
        _animal_head(s, head)
    else:
        s.ball(head.centre, head.radius, Paint.FACE)
        s.add(head.at(0, -0.1, 0.8), head.at(0, -0.3, s.any(1.3, 2.2)), (0.35 * head.radius, 0.01), Paint.TRIM)
        eyes(s, head, Paint.FACE, apart=s.any(0.5, 0.85), level=0.2)
    tip = -0.1 * tilt + s.between(0.25, 0.8) * s.astray(s.any(-0.6, 0.9) * Y - Z, 0.1)
    s.add(-0.1 * tilt, tip, (0.6 * body, s.between(0.01, 0.1)), s.one_of(Paint.SKIN, Paint.PATCH))
    legs, shin, stride = s.between(0.08, 0.25), s.between(0.012, 0.05), s.swing * s.any(-0.6, 0.6)
    for side in (1, -1):
        hip = 0.5 * body * (side * X - Y)
        hock = hip + (legs + 0.3 * body) * hanging(side * stride - 0.3)
        foot = hock + legs * hanging(side * stride + 0.3)
        s.add(hip, hock, (0.45 * body, shin), Paint.SKIN)
        s.chain(hock, [foot - hock, 0.08 * Z], [shin] * 3, s.one_of(Paint.TRIM, Paint.SKIN))
    if s.chance(0.55):
        wings(s, 0.6 * body * (X + Y), s.between(0.4, 1.2))
    _coat(s, body)


def bug(s: Dresser) -> None:
    """Or a spider, a crab or a scorpion."""
    thorax, wide = s.between(0.1, 0.24), s.between(0.6, 1.1)
    is_crab = s.chance(0.25)
    long_way = s.any(0.2, 0.7) * thorax * X if is_crab else 0.04 * Z
    s.add(-long_way, long_way, (thorax, thorax), Paint.SKIN, wide, Y)
    head = Head(0.2 * s.any(-0.2, 0.6) * Y, thorax, Z)
    if not is_crab:
        belly, rise = s.between(0.13, 0.28), s.any(-0.1, 0.5)
        back = way(rise * Y - Z)
        ends = (thorax + 0.6 * belly) * back, (thorax + belly * s.any(0.7, 2.2)) * back
        s.add(*ends, (belly, belly * s.any(0.3, 1)), s.one_of(Paint.SKIN, Paint.TOP), wide, Y)
        head = replace(head, centre=head.centre + 1.3 * thorax * Z, radius=s.between(0.07, 0.15))
    s.ball(head.centre, head.radius, Paint.FACE)
    if s.chance(0.5):
        eyes(s, head, Paint.FACE, apart=s.any(0.25, 0.65), level=s.any(0, 0.5))
    elif s.chance(0.6):
        s.pair(
            head.at(0.4, 0.6, 0.7),
            head.at(0.45, s.any(0.6, 1.3), 0.8),
            (0.035, 0.035),
            s.one_of(Paint.EYE, Paint.WHITE),
        )
    if is_crab or s.chance(0.6):  # Jaws, feelers or claws.
        bend, thick = (
            head.at(0.8, s.any(-0.5, 0.5), 0.8) + s.any(0.03, 0.2) * (X + Z),
            s.between(0.06 if is_crab else 0.015, 0.11),
        )
        s.pair(head.at(0.5, -0.2, 0.5), bend, (0.03, 0.025), Paint.SKIN)
        s.pair(
            bend,
            bend + s.any(0.1, 0.25) * s.astray(Z - 0.5 * X, 0.2),
            (thick, 0.4 * thick),
            s.one_of(Paint.SKIN, Paint.TRIM),
        )
    if s.chance(0.1):
        s.chain(-0.35 * Z, [0.25 * (Y - 0.5 * Z), 0.2 * (Y + Z), 0.12 * Z], [0.07, 0.05, 0.05, 0.01], Paint.SKIN)
    leg, long, paint = s.between(0.012, 0.06), s.between(0.06, 0.4), s.one_of(Paint.SKIN, Paint.BOOT)
    for along in np.linspace(-1, 0.9, s.rng.integers(2, 5)):
        knee = thorax * along * Z + (thorax + long) * way(X + along * Z + s.any(0, 0.7) * Y)
        s.pair(0.6 * thorax * along * Z, knee, (leg, leg), paint)
        s.pair(knee, knee * (1.4, 0, 1.4) - (thorax + 0.4 * long) * Y, (leg * s.between(0.8, 1.6), 0.008), paint)
    if s.chance(0.15):
        wings(s, thorax * Y, s.between(0.4, 0.8))
    _coat(s, thorax)


def blob(s: Dresser) -> None:
    """A slime, a ghost, a mushroom or a walking stump: mostly face."""
    head = Head(0 * Y, s.between(0.25, 0.4), way(Z + s.any(0, 0.4) * Y))
    face(s, head)
    s.add(
        0 * Y, -s.between(0.05, 0.5) * way(Y + s.any(0, 0.6) * Z), (0.9 * head.radius, s.between(0.05, 0.4)), Paint.FACE
    )
    if s.chance(0.3):
        headgear(s, head)
    if s.chance(0.5):
        s.pair(head.at(0.8, -0.4, 0), head.at(s.any(1.1, 1.8), s.any(-1, 0.4), s.any(0, 0.8)), (0.06, 0.04), Paint.SKIN)
    if s.chance(0.4):
        s.pair(head.at(0.45, -1.3, 0), head.at(0.5, -1.4, 0.5), (0.09, 0.08), Paint.BOOT)


def _masonry(s: Dresser) -> None:
    """Walls, steps, arches and towers: upright blocks on a square plan, with courses of another stone."""
    paint, first = s.one_of(Paint.METAL, Paint.WOOD, Paint.TOP), len(s.limbs)
    count, half, tall, rise = (
        s.one_of(1, 1, 2, 3, 4),
        s.between(0.08, 0.3),
        s.between(0.2, 1),
        s.any(0, 1) * s.chance(0.4),
    )
    is_round, thin, along = count == 1 and s.chance(0.5), s.between(0.15, 1), (X, Z)[s.rng.integers(2)]
    for block in range(count):
        foot, high = 1.8 * half * (block - count / 2) * along, tall * (1 - rise * block / count)
        if is_round:
            for level in np.arange(0, high, 0.15 * half):
                s.disc(foot + level * Y, half, paint)
        else:
            s.box(foot, foot + high * Y, half, paint, thin if count > 1 else 1.0, X + Z - along)
    top = foot + (high + 0.5 * half * (not is_round)) * Y
    if count == 1 and s.chance(0.7):  # A roof, which may overhang, or battlements.
        eaves, pitch, roof = half * s.between(1, 1.5), s.any(0, 2.5) * half, s.one_of(Paint.CLOAK, paint)
        for share in np.linspace(0, 1, 14)[:-1] if pitch > 0.6 * half else ():
            s.disc(top + share * pitch * Y, eaves * (1 - share), roof)
        for turn in np.arange(0, 2 * np.pi, np.pi / 4) if pitch <= 0.6 * half else ():
            corner = top + 0.85 * eaves * (np.cos(turn) * X + np.sin(turn) * Z)
            s.box(corner, corner + 0.2 * half * Y, 0.25 * half, paint)
    for _ in range(s.rng.integers(25) * s.chance(0.7)):
        spot = s.limbs[s.rng.integers(first, len(s.limbs))].start + s.any(0, tall) * Y + s.rng.normal(0, half, 3)
        s.mark(spot, spot + half * (X, Y, Z)[s.rng.integers(3)], s.between(0.02, 0.07), Paint.PATCH, paint)


def thing(s: Dresser) -> None:
    """A crate, a barrel, a column, a plant, a rock, a building, a weapon or a vehicle."""
    form, wide, tall = s.rng.integers(13), s.between(0.12, 0.45), s.between(0.15, 0.9)
    if form > 9:
        _masonry(s)
    elif form == 0:
        for storey in range(s.rng.integers(1, 4)):
            half = wide * 0.75**storey
            s.box(
                storey * tall * Y,
                (storey + 1) * tall * Y,
                half,
                s.one_of(Paint.TOP, Paint.METAL, Paint.WOOD),
                s.between(0.7, 1.4),
            )
        if s.chance(0.4):
            s.add(tall * Y, (tall + s.between(0.1, 0.6)) * Y, (1.1 * wide, 0.01), Paint.CLOAK)
    elif form == 1:
        radii = [wide * s.between(0.4, 1.1) for _ in range(4)]
        s.chain(0 * Y, [tall / 3 * Y] * 3, radii, s.one_of(Paint.TOP, Paint.METAL, Paint.WOOD))
    elif form == 2:
        s.add(0 * Y, tall * Y, (0.2 * wide, 0.12 * wide), Paint.WOOD)
        for _ in range(s.rng.integers(3, 25)):
            out = tall * Y + s.rng.normal(0, 0.6 * wide, 3)
            if s.chance(0.4):
                s.add(s.any(0, 1) * tall * Y, out, (0.02, s.between(0.005, 0.05)), Paint.TOP)
            else:
                s.ball(out, wide * s.between(0.2, 0.7), s.one_of(Paint.TOP, Paint.SLEEVE))
    elif form == 3:
        for _ in range(s.rng.integers(1, 7)):
            spot = s.rng.normal(0, 0.6 * wide, 3) * (1, 0.3, 1)
            s.add(
                spot,
                spot + s.astray(Y, 0.5) * tall * s.any(0, 0.6),
                (wide * s.any(0.4, 1), wide * s.any(0.1, 0.7)),
                Paint.METAL,
            )
    elif form == 4:
        along = s.astray(Y, 0.5)
        s.add(0 * Y, along, (s.between(0.015, 0.06), 0.015), s.one_of(Paint.METAL, Paint.WOOD))
        at = along * s.any(0.1, 1)
        s.add(at - 0.1 * X, at + 0.1 * X, (s.between(0.02, 0.2),) * 2, Paint.TRIM, 0.3)
    elif form > 6:  # A monument, a lamp, a pile or a post: pieces stacked on a base.
        level, wide = 0.0, s.between(0.1, 0.3)
        for _ in range(s.rng.integers(2, 6)):
            rise, paint, aside = (
                s.between(0.04, 0.5),
                s.one_of(Paint.METAL, Paint.METAL, Paint.WOOD, Paint.TRIM),
                s.any(0, 0.15),
            )
            foot, top = ((level + step * rise) * Y + aside * wide * s.rng.normal(size=3) for step in (0, 1))
            if s.chance(0.5):
                s.box(foot, top, wide, paint, s.between(0.6, 1.2), s.astray(Z, 0.3) * (1, 0, 1))
            else:
                s.add(foot, top, (wide, wide * s.between(0.3, 1.2)), paint)
            level, wide = level + rise + s.any(0, 0.5) * wide, wide * s.between(0.45, 1.25)
    else:
        wide, long = s.between(0.15, 0.3), s.between(0.3, 0.55)
        s.box(-long * Z, long * Z, wide, Paint.TOP, s.between(0.3, 0.6), Y)
        cabin = 0.2 * Y + s.any(-0.5, 0.2) * long * Z
        s.box(cabin - 0.4 * long * Z, cabin + 0.4 * long * Z, 0.75 * wide, s.one_of(Paint.TOP, Paint.METAL), 0.5, Y)
        if s.chance(0.5):
            s.add(cabin, cabin + s.between(0.4, 0.8) * way(Z + s.any(0, 0.5) * Y), (0.035, 0.03), Paint.METAL)
        for end in (1, -1):
            hub = wide * X + 0.65 * end * long * Z - 0.08 * Y
            s.add(hub, hub + 1e-3 * Y, (0.12, 0.12), Paint.BOOT, 0.4, X)
            s.add(hub * (-1, 1, 1), hub * (-1, 1, 1) + 1e-3 * Y, (0.12, 0.12), Paint.BOOT, 0.4, X)
    s.trim(int(s.rng.integers(14)) * s.chance(0.6), s.between(0.03, 0.09))
