"""Random people, with clothes, knees, feet and what they carry."""

from dataclasses import replace

import numpy as np
from scipy.spatial.transform import Rotation

from recon.base.arrays import Array
from scripts.training.dressing import Dresser, Head, Paint, face, hanging, headgear, way, wings
from scripts.training.figures import Limb, X, Y, Z


def _held(s: Dresser, hand: Array, side: int) -> None:
    if s.chance(0.35 if side > 0 else 0.05):  # A shield.
        facing, paint = s.astray(side * X * s.any(0, 1.5) + Z, 0.2), s.one_of(Paint.METAL, Paint.WOOD, Paint.TRIM)
        centre, radius = hand + 0.05 * facing, s.between(0.08, 0.18)
        s.add(centre, centre + Y * s.between(0.01, 0.12), (radius * s.any(0.6, 1), radius), paint, 0.14, facing)
        s.ball(centre + 0.02 * facing, 0.3 * radius, s.one_of(Paint.METAL, Paint.PATCH), 0.5, facing)
    elif s.chance(0.55 if side < 0 else 0.15):
        along, width = s.astray(Z + s.any(-0.9, 2) * Y, 0.4), s.between(0.01, 0.03)
        tip, paint = hand + along * s.between(0.2, 0.55), s.one_of(Paint.METAL, Paint.WOOD)
        s.add(hand - along * s.between(0.03, 0.4), tip, (width, 0.7 * width), paint)
        if s.chance(0.4):
            s.add(tip - 0.08 * along, tip, (s.between(0.03, 0.1),) * 2, Paint.METAL, s.between(0.2, 1), X)


def _clothes(s: Dresser, neck: Array, wide: float, deep: float, legs: float, torso: int) -> None:
    """`wide` and `deep` are the trunk's half sizes. The hips are at the origin."""
    for ahead, chance in ((deep, 0.3), (-deep, 0.06)):
        if s.chance(chance):  # An opening, a tabard or a badge.
            top, paint = s.any(0.5, 1), s.one_of(Paint.TRIM, Paint.SKIN, Paint.WHITE, Paint.PALE)
            ends = top * neck + ahead * Z, s.any(0, top) * neck + ahead * Z
            s.mark(*ends, wide * s.any(0.2, 0.7), paint, torso)
    if s.chance(0.25):
        s.mark(neck + 0.7 * deep * Z, 0.88 * neck + deep * Z, 0.35 * wide, Paint.SKIN, torso)
    if s.chance(0.55):
        s.add(0.12 * neck, 0.12 * neck + 1e-3 * Z, (1.03 * wide,) * 2, s.one_of(Paint.WOOD, Paint.TRIM), 0.3, Y)
        if s.chance(0.4):
            s.ball(0.12 * neck + wide * Z * 0.9, 0.25 * wide, s.one_of(Paint.METAL, Paint.WHITE), 0.5)
    if s.chance(0.22):
        chest = 0.68 * neck + 0.42 * wide * X + 0.6 * deep * Z
        s.pair(chest, chest + 0.01 * Y, (wide * s.any(0.35, 0.55),) * 2, s.one_of(torso, torso, Paint.METAL))
    elif s.chance(0.2):
        s.ball(0.3 * neck + 0.45 * deep * Z, 0.9 * wide, s.one_of(torso, Paint.PALE))
    if s.chance(0.25):  # A skirt or a robe.
        hem, paint = -Y * legs * s.any(0.5, 1.9), s.one_of(Paint.BOTTOM, torso)
        s.add(0.1 * neck, hem, (0.9 * wide, wide * s.between(1, 1.6)), paint, 0.85)
        if s.chance(0.4):
            s.mark(wide * Z, hem + 1.2 * wide * Z, wide * s.any(0.3, 0.8), s.one_of(Paint.TRIM, Paint.WHITE), paint)
    if s.chance(0.08):  # An apron.
        ends = s.any(0, 0.6) * neck + deep * Z, -Y * legs * s.any(0.6, 1.3) + wide * s.any(1, 1.4) * Z
        s.box(*ends, wide * s.any(0.5, 0.9), s.one_of(Paint.WHITE, Paint.WOOD, Paint.TRIM), 0.15)
    if s.chance(0.2):
        hem = -Y * legs * s.any(0, 1.6) - Z * (deep + s.any(0.02, 0.2))
        s.add(0.8 * neck - 0.8 * deep * Z, hem, (wide, wide * s.any(1.1, 1.8)), Paint.CLOAK, 0.3)
    elif s.chance(0.13):
        back = -1.4 * deep * Z
        s.add(
            0.45 * neck + back, 0.7 * neck + back, (wide * s.any(0.6, 1),) * 2, s.one_of(Paint.WOOD, Paint.CLOAK), 0.7
        )
    elif s.chance(0.2):  # A sword or a quiver.
        back, reach, thick = -1.2 * deep * Z, wide * s.any(0.8, 1.8), s.between(0.02, 0.05)
        s.add(
            0.1 * neck + back - reach * X,
            1.2 * neck + back + reach * X,
            (thick, 0.8 * thick),
            s.one_of(Paint.WOOD, Paint.METAL, Paint.PALE),
        )
    elif s.chance(0.08):
        wings(s, 0.8 * neck - deep * Z, s.between(0.4, 0.9))
    if s.chance(0.13):
        steps = [0.16 * s.astray(-Z - 0.4 * Y, 0.2), s.between(0.1, 0.3) * s.astray(s.any(-1, 2) * Y - Z, 0.3)]
        thick = s.between(0.015, 0.06)
        s.chain(-deep * Z, steps, [thick, 0.8 * thick, 0.4 * thick], Paint.SKIN)


def person(s: Dresser) -> None:
    build = s.rng.choice(3, p=(0.38, 0.28, 0.34))
    r = s.between(*((0.055, 0.085), (0.09, 0.16), (0.17, 0.5))[build])
    legs = s.between(*((0.19, 0.26), (0.12, 0.2), (0.04, 0.12))[build])
    girth = s.between(*((0.55, 1.9), (0.8, 1.9), (1.2, 3.0))[build])
    tall = s.between(*((0.29, 0.36), (0.24, 0.33), (0.14, 0.28))[build])
    is_stiff = s.chance(0.45)  # Its pose says nothing of its front, so that the face and the clothes must.
    lean = s.any(-0.12, 0.1) if is_stiff else s.any(0.2, 0.7) if s.chance(0.3) else s.any(-0.1, 0.18)
    craning, neck_length = s.any(-0.3, 0.25) if is_stiff else s.any(-0.15, 0.3), s.any(0.5, 1.75 if r < 0.12 else 1.1)
    wide, flat, neck = 0.095 * girth**0.7, s.between(0.6, 0.9), tall * way(Y + lean * Z)
    torso = Paint.SKIN if s.chance(0.2) else s.one_of(Paint.TOP, Paint.TOP, Paint.TOP, Paint.METAL)
    s.add(0 * Y, 0.1 * neck, (0.9 * wide, 0.85 * wide), s.one_of(Paint.BOTTOM, Paint.BOTTOM, torso), flat)
    if girth < 0.8 and s.chance(0.6):  # Ribs on a spine.
        s.add(-0.03 * Z, neck - 0.03 * Z, (0.018, 0.018), torso)
        for rib in np.linspace(0.5, 0.88, 4):
            s.add(rib * neck, rib * neck + 0.01 * Z, (wide, wide), torso, 0.15, Y)
    else:
        s.add(0.25 * neck, 0.68 * neck, (wide * s.between(0.7, 1), wide * s.between(0.95, 1.2)), torso, flat)
    head = Head(neck + r * (neck_length * Y + (lean + craning) * Z), r, way(Z + s.any(-0.3, 0.35) * Y))
    s.add(0.8 * neck, head.centre, (0.028 * girth, 0.028 * girth), Paint.SKIN)
    first = len(s.limbs), len(s.marks)
    face(s, head)
    headgear(s, head)
    last = len(s.limbs), len(s.marks)
    _clothes(s, neck, wide, wide * flat, legs, torso)
    stride = s.swing * s.any(-0.7, 0.7) * s.chance(0.55)
    crouch, spread, bend = s.any(0, 0.7) ** 2 * 1.5, s.between(0.02, 0.35), s.between(0.1, 1.3)
    crouch, bend = (s.any(-0.08, 0.08), s.any(-0.15, 0.25)) if is_stiff else (crouch, bend)
    arm, reach, leg = 0.027 * girth, tall * s.between(0.42, 0.58), 0.046 * girth**0.9
    sleeve, is_armed, is_wild = s.one_of(torso, torso, Paint.SLEEVE, Paint.SKIN), s.chance(0.45), s.chance(0.2)
    forearm, glove = s.one_of(sleeve, Paint.SKIN), s.one_of(Paint.SKIN, Paint.SKIN, Paint.BOOT)
    trousers = s.one_of(Paint.BOTTOM, Paint.BOTTOM, torso)
    shin, boot = s.one_of(trousers, trousers, Paint.BOOT, Paint.SKIN), s.one_of(Paint.BOOT, Paint.BOOT, Paint.SKIN)
    pad, out, toe = s.any(1.5, 2.4) * s.chance(0.25), s.between(0.1, 0.8), s.between(0.015, 0.1)
    raised = s.any(0.6, 1.5) * s.chance(0.08)
    for side in (1, -1):
        shoulder, swing = 0.85 * neck + side * (wide + 0.4 * arm) * X, raised - side * stride
        swing += s.any(-0.8, 2) if is_wild else s.any(-0.3, 0.2)
        elbow = shoulder + reach * hanging(swing, side * out)
        hand = elbow + reach * hanging(swing + bend * s.between(0.7, 1.4), side * s.any(-0.3, 0.4))
        s.add(0.85 * neck, shoulder, (1.3 * arm, 1.3 * arm), torso)
        s.add(shoulder, elbow, (1.2 * arm, 0.9 * arm), sleeve)
        s.add(elbow, hand, (arm, 0.75 * arm), forearm)
        s.ball(hand, 1.15 * arm, glove)
        if pad:
            s.ball(shoulder + 0.4 * arm * Y, pad * arm, Paint.METAL)
        if is_armed:
            _held(s, hand, side)
        hip, step = side * 0.5 * wide * X, side * stride + crouch
        knee = hip + legs * hanging(step, side * spread)
        ankle = knee + legs * hanging(step - 2 * crouch - abs(stride) * s.any(0, 1.4), side * 0.5 * spread)
        s.add(hip, knee, (leg, 0.75 * leg), trousers)
        s.add(knee, ankle, (0.75 * leg, 0.55 * leg), shin)
        s.add(ankle, ankle + toe * way(Z + side * spread * X - 0.25 * Y), (max(0.62 * leg, 0.02),) * 2, boot)
    s.trim(int(s.rng.integers(24)) * s.chance(0.6), 0.035 * girth**0.5)
    for _ in range(
        s.rng.integers(30) * s.chance(0.35)
    ):  # Straps, patches and patterns, which say nothing of the front.
        limb = s.limbs[s.rng.integers(len(s.limbs))]
        spot = limb.start + s.rng.normal(0, limb.radii[0], 3)
        if limb.paint not in (Paint.FACE, Paint.HAIR):
            s.mark(
                spot,
                spot + s.rng.normal(0, 0.08, 3),
                s.between(0.015, 0.05),
                int(s.rng.integers(Paint.TOP, len(Paint))),
                limb.paint,
            )
    if is_armed and build < 2 and s.chance(0.4):  # A fighter stands side on, and still looks ahead.
        twist = Rotation.from_euler("y", s.any(-0.6, 0.6)).as_matrix()
        s.limbs = [limb if first[0] <= at < last[0] else _turned(limb, twist) for at, limb in enumerate(s.limbs)]
        s.marks = [
            (mark if first[1] <= at < last[1] else _turned(mark, twist), on) for at, (mark, on) in enumerate(s.marks)
        ]


def _turned(limb: Limb, matrix: Array) -> Limb:
    return replace(limb, start=matrix @ limb.start, end=matrix @ limb.end, facing=matrix @ limb.facing)
