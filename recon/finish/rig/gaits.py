"""Clips for a figure that was only drawn standing. Feet are placed first, and the legs are solved to reach them."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace

import numpy as np

from recon.base.arrays import Array, length, unit
from recon.base.findings import Notice
from recon.figure.armature import Armature
from recon.figure.clip import Clip, Keys
from recon.figure.plans.table import armature_of
from recon.figure.skeleton import Skeleton, Skin
from recon.finish.rig.posing import Poses, about, applied
from recon.geometry.mesh import Mesh

KEYS = 40  # to a cycle. Every footfall and lift is on a key.
_FORWARD = np.array([0.0, 0.0, 1.0])
_SINKING = 0.1  # px
_EASINGS = 0.8 ** np.arange(5)  # the shares of a movement that are tried in turn
_ROBED_STEP = 0.7  # of the usual one
_KNEE_DROP = 0.7  # of a knee's height at rest: it may always come down to this
# Shares of a leg's length.
_KNEE_ROOM = 0.2  # kept under a knee
_MOST_LOWERED = 0.15  # by which a foot that was drawn lifted is set down
_STRADDLE = 0.12  # by which a walking foot may be to the side of its hip
_MOST_RISE = 0.03  # of the hips over a planted leg
_STRAIGHTEST = 0.995  # to which a leg reaches, since a locked knee snaps
_SIT_BACK = 0.35  # of the hips' drop, by which they also go back
# Degrees.
_BREATH, _NOD, _SWISH = 1.2, 2, 7
_RAISE, _MOST_RAISES = 4, 12  # of a head or tail that is under the ground, and how often
_TWIST = 0.18  # of the arms' swing, by which the chest turns
_HEAD_UP = 0.6  # of the lean, which the neck takes back
_LADEN = 1.3  # forearms: a hand that reaches further holds a staff or a shield, which is carried steadily
_LADEN_BEND, _LADEN_SWING = 0.4, 0.5  # of the usual ones


@dataclass(frozen=True)
class Gait:
    """Lengths are shares of a leg's; angles are in degrees."""

    seconds: float
    footfalls: tuple[float, ...] = ()  # when in the cycle each leg lands; none if the feet stay put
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


def invented_clips(
    skeleton: Skeleton, mesh: Mesh, skin: Skin, scale: tuple[float, float, float], is_robed: bool
) -> tuple[list[Clip], list[Notice]]:
    """A clip for each gait of the skeleton's kind, and warnings.

    Both are on the ground: `mesh` in px, and `skeleton` in output units, since stretched pixels would shear a bone.
    `scale` is the px to an output unit along each axis.
    """
    walker = _Walker(skeleton, armature_of(skeleton.kind), mesh.vertices / np.array(scale), skin)
    clips, warnings = [], []
    for name, gait in GAITS[skeleton.kind].items():
        # A tail, a hem or a wide stance may leave no room for the whole movement.
        for share in (_ROBED_STEP if is_robed and gait.step else 1.0) * _EASINGS:
            eased = replace(gait, step=share * gait.step, drop=share * gait.drop, lean=share * gait.lean)
            clip, sunk, is_clear = walker.clip(name, eased)
            if is_clear and sunk * scale[1] < _SINKING:
                break
        if sunk * scale[1] >= _SINKING:
            text = f"in the clip '{name}', a part reaches {sunk * scale[1]:.1f} px under the ground"
            warnings.append(Notice(text, at=(name, 0)))
        clips.append(clip)
    return clips, warnings


class _Walker:
    def __init__(self, skeleton: Skeleton, armature: Armature, vertices: Array, skin: Skin) -> None:
        self.skeleton, self.armature, self.heads = skeleton, armature, skeleton.heads
        self.vertices, self.skin = vertices, skin
        self.floor = float(vertices[:, 1].min())
        self.phase = np.linspace(0, 1, KEYS + 1)
        self.legs = np.array([armature.chain(leg) for leg in armature.legs])
        self.arms = [armature.chain(arm) for arm in armature.arms]
        self.spans = np.array([length(np.diff(self.heads[leg], axis=0)).sum() for leg in self.legs])
        self.size = float(self.spans.mean())

    def clip(self, name: str, gait: Gait) -> tuple[Clip, float, bool]:
        """The clip, how far anything sinks in it, and whether the knees keep clear of the ground."""
        targets = np.stack([self._foot(gait, number) for number in range(len(self.legs))], axis=1)
        poses = Poses(self.skeleton, self._hips(gait, targets))
        self._sway(poses, gait)
        for number, leg in enumerate(self.armature.legs):
            poses.reach(self.legs[number].tolist(), targets[:, number], leg.bends * _FORWARD)
        self._keep_up(poses)
        sunk = self._sinking(poses, self.skeleton.family(0))
        knees = self.legs[:, 1]
        lowest = np.minimum(_KNEE_ROOM * self.size, _KNEE_DROP * (self.heads[knees, 1] - self.floor))
        is_clear = bool((poses.places[:, knees, 1] - self.floor >= lowest).all())
        hips = self.skeleton.names.index("Hips")
        times = np.linspace(0, gait.seconds, KEYS + 1)
        speed = gait.step * self.size / (gait.planted * gait.seconds)
        keys = Keys(times, poses.rotations, {hips: np.round(poses.places[:, hips], 7)}, speed)
        return Clip.invented(name, keys), sunk, is_clear

    def _sway(self, poses: Poses, gait: Gait) -> None:
        """Move all but the legs."""
        wave = np.cos(2 * np.pi * self.phase)
        if not self.arms:
            nods = 2 if gait.step else 1
            poses.turn("Neck", about(0, -_NOD - _NOD * np.cos(2 * nods * np.pi * self.phase)))
            poses.turn("Tail", about(2, _SWISH * wave))
            return
        poses.turn("Spine", about(0, gait.lean + (0.0 if gait.step else _BREATH) * wave))
        poses.turn("Chest", about(1, _TWIST * gait.swing * wave))
        poses.turn("Neck", about(0, -_HEAD_UP * gait.lean))
        for arm, sign in zip(self.arms, (1, -1), strict=True):  # An arm goes back as the leg under it goes forward.
            self._swing_arm(poses, arm, sign * gait.swing * wave, gait)

    def _foot(self, gait: Gait, number: int) -> Array:
        """Where a leg's ankle is at each key."""
        upper, _, foot = self.legs[number]
        places: Array = np.tile(self.heads[foot], (KEYS + 1, 1))
        if not gait.footfalls:
            places[:, 1] += gait.tuck * self.size * (1 + 0.05 * np.sin(2 * np.pi * self.phase))
            return places
        sole = self.vertices[(self.skin.weights * self.skeleton.families[foot][self.skin.bones]).sum(axis=1) > 0.5, 1]
        if len(sole):  # It may be drawn lifted.
            places[:, 1] -= min(sole.min() - self.floor, _MOST_LOWERED * self.size)
        hip = self.heads[upper]
        places[:, 0] = hip[0] + np.clip(places[:, 0] - hip[0], -_STRADDLE * self.size, _STRADDLE * self.size)
        time = np.round(self.phase - gait.footfalls[number], 9) % 1
        swung = np.clip((time - gait.planted) / (1 - gait.planted), 0, 1)
        # In the air it leaves and lands at the ground's own speed, so that neither scuffs.
        ahead = 0.5 - time / gait.planted + swung**2 * (3 - 2 * swung) / gait.planted
        places[:, 2] = hip[2] + gait.step * self.size * ahead
        places[:, 1] += gait.lift * self.size * np.sin(np.pi * swung)
        return places

    def _hips(self, gait: Gait, targets: Array) -> Array:
        """The hips' movement: down just far enough for every foot to be in reach."""
        is_walk = bool(gait.step) and gait.planted > 0.5
        beats = 2 if gait.step else 1
        lowest_at = gait.planted / 2 if gait.step and not is_walk else 0.0
        bounce = gait.bounce * (1 + np.cos(2 * np.pi * beats * (self.phase - lowest_at)))
        moved = np.zeros((KEYS + 1, 3))
        moved[:, 1] = -self.size * (gait.drop + bounce)
        moved[:, 2] = -_SIT_BACK * self.size * gait.drop
        tops, feet = self.heads[self.legs[:, 0]], self.heads[self.legs[:, 2]]
        gaps = tops + moved[:, None] - targets
        reach = _STRAIGHTEST * self.spans if gait.step else length(tops - feet)
        highest = np.sqrt(np.maximum(reach**2 - gaps[..., 0] ** 2 - gaps[..., 2] ** 2, 0))
        needed = (gaps[..., 1] - highest).max(axis=1)
        # A walker rises over the planted leg. Of the waves that go low enough, take the highest on the whole.
        waves = np.outer(np.linspace(0, _MOST_RISE * self.size * is_walk, 7), np.cos(4 * np.pi * self.phase))
        drops = waves + np.maximum((needed - waves).max(axis=1, keepdims=True), waves.max(axis=1, keepdims=True))
        moved[:, 1] -= drops[drops.mean(axis=1).argmin()]
        return moved

    def _swing_arm(self, poses: Poses, arm: list[int], degrees: Array, gait: Gait) -> None:
        shoulder, elbow, hand = arm
        upper, lower = np.diff(self.heads[arm], axis=0)
        held = self.vertices[self.skeleton.families[hand][self.skin.bones[:, 0]]] - self.heads[hand]
        is_laden = length(held).max(initial=0) > _LADEN * length(lower)
        bent = np.degrees(np.arccos(np.clip((unit(upper) * unit(lower)).sum(), -1, 1)))
        poses.turn(elbow, about(0, -max(gait.elbows - bent, 0) * (_LADEN_BEND if is_laden else 1)))
        poses.turn(shoulder, about(0, degrees * (_LADEN_SWING if is_laden else 1)))
        if is_laden:
            poses.level(hand)

    def _keep_up(self, poses: Poses) -> None:
        """Raise a hand, a head or a tail that would take something under the ground."""
        for arm in self.arms:
            shoulder, elbow, hand = arm
            for sunk in self._while_sunk(poses, shoulder):
                wrist = np.add(poses.places[:, hand], (0, 1.1 * sunk, 0))
                bend = poses.places[:, elbow] - (poses.places[:, shoulder] + wrist) / 2
                backward = applied(poses.turns[:, shoulder], 0.05 * self.size * _FORWARD)  # for a straight arm
                poses.reach(arm, wrist, bend - backward, poses.turns[:, hand].copy())
        for name, degrees in () if self.arms else (("Neck", -_RAISE), ("Tail", _RAISE)):
            for _ in self._while_sunk(poses, self.skeleton.names.index(name)):
                poses.turn(name, about(0, degrees))

    def _while_sunk(self, poses: Poses, bone: int) -> Iterator[float]:
        """How far what hangs from a bone is under the ground, each time until it is not."""
        for _ in range(_MOST_RAISES):
            if (sunk := self._sinking(poses, self.skeleton.family(bone))) < 1e-4 * self.size:
                return
            yield sunk

    def _sinking(self, poses: Poses, bones: list[int]) -> float:
        mine = np.isin(self.skin.bones[:, 0], bones)
        moved = poses.skinned(self.vertices[mine], Skin(self.skin.bones[mine], self.skin.weights[mine]))
        return self.floor - float(moved[..., 1].min(initial=self.floor))
