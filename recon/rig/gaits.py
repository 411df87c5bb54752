"""Clips for a figure that was only drawn standing. Feet are placed first, and the legs are solved to reach them."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

import numpy as np

from recon.anatomy.skeleton import LEGS, SIDES, Motion, Rig, Rigging
from recon.asset.flipbook import Pose
from recon.base.arrays import Array, length, unit
from recon.rig.posing import Posing, about, applied

KEYS = 40  # to a cycle. Every footfall and lift is on a key.
_FORWARD = np.array([0.0, 0.0, 1.0])
_SINKING = 0.1  # px
_KNEE_ROOM = 0.2  # of a leg's length


@dataclass(frozen=True)
class Gait:
    """Lengths are shares of a leg's; angles are in degrees."""

    seconds: float
    footfalls: tuple[float, ...] = ()  # when in the cycle each of LEGS lands; none if the feet stay put
    planted: float = 1.0  # the share of the cycle for which a foot is down
    step: float = 0.0  # how far a planted foot travels
    lift: float = 0.0
    drop: float = 0.0  # of the hips, beyond what the step needs
    bounce: float = 0.0
    lean: float = 0.0
    swing: float = 0.0  # of the arms
    elbows: float = 0.0  # the least that they bend
    tuck: float = 0.0  # how far the feet are drawn up


GAITS: Mapping[str, Mapping[str, Gait]] = {
    "humanoid": {
        "idle": Gait(3.0, bounce=0.006, swing=1.5),
        "walk": Gait(1.0, (0.0, 0.5), 0.6, 0.66, 0.11, lean=3, swing=22),
        "run": Gait(0.7, (0.0, 0.5), 0.35, 0.72, 0.3, 0.03, 0.03, lean=12, swing=36, elbows=75),
        "crouch": Gait(3.0, drop=0.33, bounce=0.006, lean=24, swing=1.5, elbows=55),
        "airborne": Gait(1.0, lean=6, swing=4, elbows=45, tuck=0.25),
    },
    "quadruped": {
        "idle": Gait(4.0, bounce=0.004),
        "walk": Gait(1.2, (0.0, 0.25, 0.5, 0.75), 0.7, 0.5, 0.12, bounce=0.006),
        "trot": Gait(0.7, (0.0, 0.5, 0.5, 0.0), 0.45, 0.58, 0.2, bounce=0.02),
    },
}


def rigged(rigging: Rigging, pose: Pose, translation: Array, scale: tuple[float, float, float]) -> Rig:
    """The rig of a pose that has been moved by `translation`."""
    heads = (rigging.heads + translation) / scale
    heads[0] = 0
    rig = Rig(rigging.kind, heads, {})
    sockets = {
        name: (rig.names.index(bone), (place + translation) / scale) for name, (bone, place) in rigging.sockets.items()
    }
    walker, motions, warnings = _Walker(rig, pose, np.array(scale)), [], []
    for name, gait in GAITS[rig.kind].items():
        # A tail, a hem or a wide stance may leave no room for the whole movement.
        for share in (0.7 if rigging.is_robed and gait.step else 1.0) * 0.8 ** np.arange(5):
            eased = replace(gait, step=share * gait.step, drop=share * gait.drop, lean=share * gait.lean)
            motion, sunk, is_clear = walker.motion(name, eased)
            if is_clear and sunk * scale[1] < _SINKING:
                break
        if sunk * scale[1] >= _SINKING:
            warnings.append(f"in the clip '{name}', a part reaches {sunk * scale[1]:.1f} px under the ground")
        motions.append(motion)
    return replace(rig, sockets=sockets, motions=tuple(motions), warnings=tuple(warnings))


class _Walker:
    def __init__(self, rig: Rig, pose: Pose, scale: Array) -> None:
        assert pose.influences is not None
        self.rig, self.vertices, (self.bones, self.weights) = rig, pose.vertices / scale, pose.influences
        self.floor, self.phase = float(self.vertices[:, 1].min()), np.linspace(0, 1, KEYS + 1)
        self.legs = np.array([rig.names.index(f"{leg}UpperLeg") for leg in LEGS[rig.kind]])
        self.spans = np.array([length(np.diff(rig.heads[leg : leg + 3], axis=0)).sum() for leg in self.legs])
        self.size = float(self.spans.mean())

    def motion(self, name: str, gait: Gait) -> tuple[Motion, float, bool]:
        """The clip, how far anything sinks in it, and whether the knees keep clear of the ground."""
        targets = np.stack([self._foot(gait, number) for number in range(len(self.legs))], axis=1)
        posing = Posing(self.rig, self._hips(gait, targets))
        wave = np.cos(2 * np.pi * self.phase)
        if self.rig.kind == "humanoid":
            posing.turn("Spine", about(0, gait.lean + (0.0 if gait.step else 1.2) * wave))
            posing.turn("Chest", about(1, 0.18 * gait.swing * wave))
            posing.turn("Neck", about(0, -0.6 * gait.lean))
            for side, sign in zip(SIDES, (1, -1), strict=True):  # An arm goes back as the leg under it goes forward.
                self._swing_arm(posing, side, sign * gait.swing * wave, gait)
        else:
            posing.turn("Neck", about(0, -2 - 2 * np.cos((4 if gait.step else 2) * np.pi * self.phase)))
            posing.turn("Tail", about(2, 7 * wave))
        for number, leg in enumerate(self.legs):
            bone = self.rig.names[leg]
            posing.reach(bone, targets[:, number], -_FORWARD if "Hind" in bone else _FORWARD)
        self._keep_up(posing)
        speed = gait.step * self.size / (gait.planted * gait.seconds)
        sunk = self.floor - float(self._heights(posing, self.vertices[:, 1] < np.inf).min())
        knees = posing.places[:, self.legs + 1, 1] - self.floor
        lowest = np.minimum(_KNEE_ROOM * self.size, 0.7 * (self.rig.heads[self.legs + 1, 1] - self.floor))
        return (
            Motion(name, gait.seconds, speed, posing.rotations, np.round(posing.places[:, 1], 7)),
            sunk,
            bool((knees >= lowest).all()),
        )

    def _foot(self, gait: Gait, number: int) -> Array:
        """Where a leg's ankle is at each key."""
        leg = self.legs[number]
        places: Array = np.tile(self.rig.heads[leg + 2], (KEYS + 1, 1))
        if not gait.footfalls:
            places[:, 1] += gait.tuck * self.size * (1 + 0.05 * np.sin(2 * np.pi * self.phase))
            return places
        sole = self.vertices[(self.bones[:, 0] == leg + 2) & (self.weights[:, 0] > 0.5), 1]
        places[:, 1] -= min(sole.min() - self.floor, 0.15 * self.size) if len(sole) else 0  # It may be drawn lifted.
        hip = self.rig.heads[leg]
        places[:, 0] = hip[0] + np.clip(places[:, 0] - hip[0], -0.12 * self.size, 0.12 * self.size)
        time = np.round(self.phase - gait.footfalls[number], 9) % 1
        swung = np.clip((time - gait.planted) / (1 - gait.planted), 0, 1)
        # In the air it leaves and lands at the ground's own speed, so that neither scuffs.
        ahead = 0.5 - time / gait.planted + swung**2 * (3 - 2 * swung) / gait.planted
        places[:, 2] = hip[2] + gait.step * self.size * ahead
        places[:, 1] += gait.lift * self.size * np.sin(np.pi * swung)
        return places

    def _hips(self, gait: Gait, targets: Array) -> Array:
        """The hips' movement: down just far enough for every foot to be in reach."""
        beats, lowest_at = (2, 0.0 if gait.planted > 0.5 else gait.planted / 2) if gait.step else (1, 0.0)
        moved = np.zeros((KEYS + 1, 3))
        moved[:, 1] = -self.size * (
            gait.drop + gait.bounce * (1 + np.cos(2 * np.pi * beats * (self.phase - lowest_at)))
        )
        moved[:, 2] = -0.35 * self.size * gait.drop
        gaps = self.rig.heads[self.legs] + moved[:, None] - targets
        at_rest = length(self.rig.heads[self.legs] - self.rig.heads[self.legs + 2])
        reach = 0.995 * self.spans if gait.step else at_rest
        highest = np.sqrt(np.maximum(reach**2 - gaps[..., 0] ** 2 - gaps[..., 2] ** 2, 0))
        needed = (gaps[..., 1] - highest).max(axis=1)
        # A walker rises over the planted leg. Of the waves that go low enough, take the highest on the whole.
        waves = np.outer(
            np.linspace(0, 0.03 * self.size * (gait.planted > 0.5) * bool(gait.step), 7), np.cos(4 * np.pi * self.phase)
        )
        drops = waves + np.maximum((needed - waves).max(axis=1, keepdims=True), waves.max(axis=1, keepdims=True))
        moved[:, 1] -= drops[drops.mean(axis=1).argmin()]
        return moved

    def _swing_arm(self, posing: Posing, side: str, degrees: Array, gait: Gait) -> None:
        arm = self.rig.names.index(f"{side}UpperArm")
        upper, lower = np.diff(self.rig.heads[arm : arm + 3], axis=0)
        held = self.vertices[self.bones[:, 0] == arm + 2] - self.rig.heads[arm + 2]
        is_laden = length(held).max(initial=0) > 1.3 * length(lower)  # A staff or a shield is carried steadily.
        bent = np.degrees(np.arccos(np.clip((unit(upper) * unit(lower)).sum(), -1, 1)))
        posing.turn(f"{side}LowerArm", about(0, -max(gait.elbows - bent, 0) * (0.4 if is_laden else 1)))
        posing.turn(f"{side}UpperArm", about(0, degrees * (0.5 if is_laden else 1)))
        if is_laden:
            posing.turn(f"{side}Hand", posing.turns[:, arm + 2].transpose(0, 2, 1))

    def _keep_up(self, posing: Posing) -> None:
        """Raise a hand, a head or a tail that would take something under the ground."""
        for name in ("LeftUpperArm", "RightUpperArm") if self.rig.kind == "humanoid" else ("Neck", "Tail"):
            bone = self.rig.names.index(name)
            mine = (self.bones[:, 0] >= bone) & (self.bones[:, 0] <= bone + {"Neck": 1, "Tail": 0}.get(name, 2))
            for _ in range(12):
                sunk = self.floor - float(self._heights(posing, mine).min(initial=self.floor))
                if sunk < 1e-4 * self.size:
                    break
                if name.endswith("Arm"):
                    wrist, tip = posing.places[:, bone + 2] + (0, 1.1 * sunk, 0), posing.turns[:, bone + 2].copy()
                    elbow = posing.places[:, bone + 1] - (posing.places[:, bone] + wrist) / 2
                    posing.reach(name, wrist, elbow - applied(posing.turns[:, bone], 0.05 * self.size * _FORWARD), tip)
                else:
                    posing.turn(name, about(0, -4 if name == "Neck" else 4))

    def _heights(self, posing: Posing, which: Array) -> Array:
        return posing.skinned(self.vertices[which], self.bones[which], self.weights[which])[..., 1]
