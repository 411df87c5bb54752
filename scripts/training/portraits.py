"""Draw random characters from all round, as renderers and pixel artists do, and save their portraits.

python -m scripts.training.portraits DIR FIRST LAST     # a file of 1,000 characters for each seed
"""

import colorsys
from dataclasses import dataclass
from typing import Any

import cv2
import numpy as np

from recon.base.arrays import Array, unit
from recon.base.kernels import helper, kernel
from recon.geometry.camera import Camera
from recon.sprites.portrait import KINDS, portrait_of
from scripts.training import creatures, people
from scripts.training.dressing import BOX, Dresser, Paint
from scripts.training.figures import Limb
from scripts.training.solids import Random, save_examples

# What makes each, its kind, and how often.
_MAKERS = (
    (people.person, "person", 0.55),
    (creatures.beast, "beast", 0.17),
    (creatures.bird, "creature", 0.04),
    (creatures.bug, "creature", 0.08),
    (creatures.blob, "creature", 0.03),
    (creatures.thing, "thing", 0.13),
)
_PER_FILE = 1000
_CROSS = cv2.getStructuringElement(cv2.MORPH_CROSS, (3, 3))
_OUTLINES = ("round", "on", "shaded", "none")
_FAR = -1e9


def _rows(limbs: list[Limb], scale: float, thinnest: float) -> Array:
    """For each: its start, its end, the way that it faces, its two radii, its flatness, power and paint; in px."""
    rows = np.array([[*x.start, *x.end, *x.facing, *x.radii, x.flat, x.power, x.paint] for x in limbs]).reshape(-1, 14)
    rows[:, :6] *= scale
    rows[:, 9:11] = np.maximum(scale * rows[:, 9:11], thinnest)
    rows[:, 11] = np.maximum(rows[:, 11], thinnest / rows[:, 9:11].max(axis=1))
    return rows


@helper
def _hit(p: Array, d: Array, long: float, limb: Array, normal: Array) -> float:
    """The greatest t at which p + t d is in a limb that runs along z from the origin. It sets `normal`."""
    near, far, best = limb[9], limb[10], _FAR
    if limb[12] >= BOX:
        half, enters, leaves, face = 0.45 * (near + far), _FAR, -_FAR, 0
        for axis in range(3):
            middle, reach = (long / 2, long / 2 + 0.6 * half) if axis == 2 else (0.0, half)
            step = d[axis] if abs(d[axis]) > 1e-9 else 1e-9
            one, other = (middle - reach - p[axis]) / step, (middle + reach - p[axis]) / step
            enters = max(enters, min(one, other))
            if max(one, other) < leaves:
                leaves, face = max(one, other), axis
        normal[:] = 0
        normal[face] = np.sign(d[face])
        return leaves if enters < leaves else _FAR
    flat_d, flat_pd, flat_p = d[0] ** 2 + d[1] ** 2, p[0] * d[0] + p[1] * d[1], p[0] ** 2 + p[1] ** 2
    for centre, radius in ((0.0, near), (long, far)):
        z = p[2] - centre
        a, b, c = flat_d + d[2] ** 2, flat_pd + z * d[2], flat_p + z**2 - radius**2
        t = (np.sqrt(b * b - a * c) - b) / a if b * b > a * c else _FAR
        if t > best:
            best, normal[0], normal[1], normal[2] = t, p[0] + t * d[0], p[1] + t * d[1], z + t * d[2]
    slope = (far - near) / long
    radius = near + slope * p[2]
    a, b, c = flat_d - (slope * d[2]) ** 2, flat_pd - radius * slope * d[2], flat_p - radius**2
    if b * b > a * c and abs(a) > 1e-9:
        t = (np.sqrt(b * b - a * c) - b) / a
        if t > best and 0 < p[2] + t * d[2] < long:
            best, normal[0], normal[1] = t, p[0] + t * d[0], p[1] + t * d[1]
            normal[2] = -slope * (radius + slope * t * d[2])
    return best


@kernel
def _cast(limbs: Array, marks: Array, on: Array, depths: Array, normals: Array, paints: Array) -> None:
    """Fill the three pictures with the limbs and the marks `on` their paints, given as column, row and depth."""
    size, p, normal = len(depths), np.empty(3), np.empty(3)
    for limb in limbs:
        axis = limb[3:6] - limb[:3]
        long = np.sqrt((axis**2).sum()) + 1e-9
        frame = np.empty((3, 3))
        frame[2], frame[0] = axis / long, np.cross(limb[6:9] + 1e-3, axis)
        frame[0] /= np.sqrt((frame[0] ** 2).sum()) + 1e-12
        frame[1] = np.cross(frame[2], frame[0]) / limb[11]
        reach, d = 1.5 * max(limb[9], limb[10]) * max(limb[11], 1) + 1, frame[:, 2].copy()
        low, high = np.minimum(limb[:2], limb[3:5]) - reach, np.maximum(limb[:2], limb[3:5]) + reach
        for row in range(max(int(low[1]), 0), min(int(high[1]) + 1, size)):
            for column in range(max(int(low[0]), 0), min(int(high[0]) + 1, size)):
                for k in range(3):
                    p[k] = frame[k, 0] * (column - limb[0]) + frame[k, 1] * (row - limb[1]) - frame[k, 2] * limb[2]
                depth = _hit(p, d, long, limb, normal)
                if depth > depths[row, column]:
                    depths[row, column], paints[row, column] = depth, limb[13]
                    for k in range(3):
                        normals[row, column, k] = (
                            normal[0] * frame[0, k] + normal[1] * frame[1, k] + normal[2] * frame[2, k]
                        )
    under = paints.copy()
    for number, mark in enumerate(marks):
        x, y, z = mark[3:6] - mark[:3]
        low, high = np.minimum(mark[:2], mark[3:5]) - mark[9], np.maximum(mark[:2], mark[3:5]) + mark[9]
        for row in range(max(int(low[1]), 0), min(int(high[1]) + 1, size)):
            for column in range(max(int(low[0]), 0), min(int(high[0]) + 1, size)):
                u, v, w = column - mark[0], row - mark[1], depths[row, column] - mark[2]
                t = min(max((u * x + v * y + w * z) / (x * x + y * y + z * z), 0), 1)
                if (
                    under[row, column] == on[number]
                    and (u - t * x) ** 2 + (v - t * y) ** 2 + (w - t * z) ** 2 < mark[9] ** 2
                ):
                    paints[row, column] = mark[13]


def _palette(rng: Random, kind: str) -> Array:
    def colour(hue: tuple[float, float], strength: tuple[float, float], value: tuple[float, float]) -> Array:
        return np.array(colorsys.hsv_to_rgb(rng.uniform(*hue) % 1, rng.uniform(*strength), rng.uniform(*value)))

    vivid = rng.uniform(0.3, 1)
    palette = np.array([colour((0, 1), (0, vivid), (0.15, 0.95)) for _ in Paint])
    if rng.random() < (0.65 if kind == "person" else 0.4):
        palette[Paint.SKIN] = colour((0.02, 0.11), (0.2, 0.6), (0.55 if kind == "person" else 0.25, 1))
    if rng.random() < 0.7:
        palette[Paint.HAIR] = colour((0, 0.14), (0.2, 0.9), (0.08, 0.9))
    palette[Paint.METAL], palette[Paint.WOOD] = (
        colour((0, 1), (0, 0.25), (0.3, 0.9)),
        colour((0.03, 0.1), (0.4, 0.8), (0.2, 0.6)),
    )
    palette[Paint.BOOT] *= rng.uniform(0.3, 1)
    palette[Paint.WHITE], palette[Paint.MOUTH] = (
        colour((0, 1), (0, 0.15), (0.8, 1)),
        colour((-0.05, 0.03), (0.3, 0.8), (0.3, 0.9)),
    )
    palette[Paint.PALE] = 0.35 * palette[Paint.SKIN] + 0.6
    if rng.random() < 0.3:  # All of one stuff.
        palette += (palette[rng.choice([Paint.SKIN, Paint.METAL, Paint.TOP])] - palette) * rng.uniform(0.6, 1)
    if rng.random() < 0.1:
        palette[rng.choice([Paint.SKIN, Paint.TOP, Paint.BOTTOM, Paint.BOOT, Paint.CLOAK], 2)] = 0
    if kind == "person" or rng.random() < 0.8:
        palette[Paint.FACE] = palette[Paint.SKIN]
    palette[Paint.EYE] = colour((0, 1), (0, 1), (0.5, 1) if rng.random() < 0.12 else (0, 0.3))
    return palette.astype(np.float32)


@dataclass(frozen=True)
class Manner:
    elevation: float
    ambient: float
    grain: float
    outline: str
    gloss: float = 0.0
    lamp_turns: bool = False
    tones: int = 0  # of each paint, if it is drawn
    inner_line: float = 0.75  # the brightness of what lies just behind an edge
    has_seams: bool = False  # whether such a line also parts one paint from another
    flourish: float = 0.0  # how boldly strands, folds and glints are picked out in cream and in black
    opening: float = 0.0  # degrees by which an artist turns side views to the viewer


@dataclass(frozen=True, eq=False)
class Character:
    """One figure, and the manner in which it is drawn."""

    rng: Random
    kind: str
    limbs: Array
    marks: Array
    on: Array
    palette: Array
    fine: int  # samples along a pixel's side
    manner: Manner
    lamp: Array
    lean: Array | None  # of its opaque shadow: across and up the picture, for each px of height. 0 is a round blob.

    @classmethod
    def of(cls, rng: Random, swing: float = 1.0) -> "Character":
        make, kind, _ = _MAKERS[rng.choice(len(_MAKERS), p=[maker[2] for maker in _MAKERS])]
        dresser, is_drawn = Dresser(rng, swing), rng.random() < 0.52
        make(dresser)
        ends = _rows(dresser.limbs, 1, 0)
        longest = np.ptp(ends[:, :6].reshape(-1, 3), axis=0).max() + 1.5 * ends[:, 9].max()
        is_stubby = ends[:, 9].max() > 0.25 * longest  # Only such a figure can be drawn in very few pixels.
        pixels = dresser.between(*((11, 36) if is_drawn and is_stubby else (18, 70) if is_drawn else (24, 96)))
        fine = 2 if not is_drawn and pixels < 60 else 1
        scale, (marks, on) = fine * pixels / longest, zip(*dresser.marks, strict=True) if dresser.marks else ((), ())
        limbs, marked = _rows(dresser.limbs, scale, 0.55), _rows(list(marks), scale, 0.75)
        lowest = (limbs[:, [1, 4]] - limbs[:, 9:11]).min()
        limbs[:, [1, 4]] -= lowest
        marked[:, [1, 4]] -= lowest
        if is_drawn:
            steepest = rng.choice([8, 20, 35] if kind == "person" else [20, 35, 60])
            manner = Manner(
                elevation=rng.uniform(0, steepest),
                ambient=rng.uniform(0.25, 0.95),
                grain=rng.uniform(0, 0.3) * (rng.random() < 0.55),
                outline=rng.choice(_OUTLINES, p=(0.45, 0.12, 0.25, 0.18)),
                tones=int(rng.integers(2, 5)),
                inner_line=rng.uniform(0.1, 0.5) if rng.random() < 0.6 else 0.75,
                has_seams=rng.random() < 0.4 and pixels > 26,
                flourish=rng.uniform(0.4, 1) * (pixels > 28 and rng.random() < 0.55),
                opening=rng.uniform(0, 28) * (rng.random() < 0.6),
            )
        else:
            manner = Manner(
                elevation=rng.choice([rng.uniform(0, 60), rng.uniform(25, 45)]),
                ambient=rng.uniform(0.08, 0.7),
                grain=rng.uniform(0, 0.35) * (rng.random() < 0.6),
                outline=rng.choice(_OUTLINES, p=(0.04, 0, 0.04, 0.92)),
                gloss=rng.uniform(0, 0.6) * (rng.random() < 0.4),
                lamp_turns=rng.random() < 0.15,
            )
        lamp, shadow = unit(rng.uniform((-1, -1.2, 0.1), (1, 0, 1))), rng.choice(3, p=(0.72, 0.1, 0.18))
        lean = rng.uniform((-0.9, 0.15), (0.9, 0.6)) if shadow == 2 else np.zeros(2) if shadow else None
        return cls(rng, kind, limbs, marked, np.array(on, np.int64), _palette(rng, kind), fine, manner, lamp, lean)

    @property
    def is_drawn(self) -> bool:
        return self.manner.tones > 0

    @property
    def size(self) -> int:
        """The side of its pictures, whose middle is the pivot."""
        reach = np.linalg.norm(self.limbs[:, :6].reshape(-1, 2, 3), axis=2) + 1.5 * self.limbs[:, 9:11]
        return 2 * (int(reach.max()) // self.fine + 3)

    def picture(self, turn: float) -> Array:
        """RGBA."""
        size, rng = self.size * self.fine, self.rng
        camera = Camera(turn - self.manner.opening * np.sin(np.radians(turn)), self.manner.elevation)
        axes = camera.project(np.eye(3)).T
        depths, normals = np.full((size, size), _FAR, np.float32), np.zeros((size, size, 3), np.float32)
        paints = np.zeros((size, size), np.int64)
        limbs, marks = (self._seen(rows, axes, size) for rows in (self.limbs, self.marks))
        _cast(limbs, marks, self.on, depths, normals, paints)
        body = depths > _FAR
        normal, colour = unit(normals[body]), np.zeros((size, size, 4), np.float32)
        lamp = axes @ (self.lamp * (1, -1, 1)) if self.manner.lamp_turns else self.lamp
        light = np.maximum(normal @ lamp, 0)
        if self.manner.grain:
            step = rng.integers(1, 4) * self.fine
            noise = cv2.resize(rng.standard_normal((size // step + 1,) * 2, np.float32), (size, size))[body]
            light = np.maximum(light + 2 * self.manner.grain * noise * (light + 0.3), 0)
        light = np.rint(light * self.manner.tones) / self.manner.tones if self.is_drawn else light
        shine = self.manner.gloss * np.maximum(normal @ unit(lamp + np.array([0, 0, 1])), 0) ** 20
        colour[body, :3] = (
            self.palette[paints[body]] * (self.manner.ambient + (1.1 - self.manner.ambient) * light)[:, None]
            + shine[:, None]
        )
        colour[body, 3] = 1
        if self.manner.flourish:
            self._add_flourishes(colour, paints, body)
        behind = cv2.dilate(depths, _CROSS) > depths + 0.05 * size / 2 + 1
        if self.manner.has_seams:
            behind |= (
                (cv2.dilate(paints.astype(np.uint8), _CROSS) > paints) & (paints > Paint.HAIR) & (paints < Paint.EYE)
            )
        colour[body & behind, :3] *= self.manner.inner_line
        return self._finished(cv2.resize(colour, (self.size, self.size), interpolation=cv2.INTER_AREA), camera)

    def _add_flourishes(self, colour: Array, paints: Array, body: Array) -> None:
        """An artist leaves the face plain, and fills hair and armour with strokes."""
        strokes = cv2.resize(self.rng.standard_normal((len(body) // 2, len(body)), np.float32), body.shape)
        is_busy = body & ~np.isin(paints, (Paint.FACE, Paint.EYE, Paint.WHITE, Paint.MOUTH))
        is_busy &= (paints == Paint.HAIR) | (self.palette[paints, 1] * 100 % 1 < 0.6)  # The same paints in every view.
        for side, towards in ((1, np.array([1, 0.85, 0.6])), (-1, 0.03)):
            where = is_busy & (side * strokes > 0.7)
            colour[where, :3] += self.manner.flourish * (towards - colour[where, :3])

    def _seen(self, rows: Array, axes: Array, size: int) -> Array:
        seen = rows.copy()
        seen[:, :9] = (rows[:, :9].reshape(-1, 3) @ axes.T).reshape(-1, 9)
        seen[:, [0, 1, 3, 4]] += (size - 1) / 2
        return seen

    def _finished(self, colour: Array, camera: Camera) -> Array:
        colour[..., :3] /= np.maximum(colour[..., 3:], 1e-6)
        body = (colour[..., 3] > 0.4).astype(np.uint8)
        if self.manner.outline != "none":
            is_round = self.manner.outline != "on"
            line = cv2.dilate(body, _CROSS) > body if is_round else body > cv2.erode(body, _CROSS)
            colour[line, :3] = 0.4 * cv2.dilate(colour, _CROSS)[line, :3] if self.manner.outline == "shaded" else 0.06
            colour[line, 3] = 1
        if self.lean is not None:
            (across, up), middle = self.lean, self.size // 2
            shadow, wide = np.zeros(body.shape, np.uint8), int(0.4 * np.ptp(np.nonzero(body)[1])) + 1
            if up:
                shadow = cv2.warpAffine(
                    body, np.array([[1, -across, across * middle], [0, up, (1 - up) * middle]]), body.shape
                )
            else:
                cv2.ellipse(shadow, (middle, middle), (wide, int(wide * camera.elevation / 70) + 1), 0, 0, 360, 1, -1)
            colour[(shadow > 0) & (colour[..., 3] < 0.5)] = (0, 0, 0, 1)
        rgba: Array = np.rint(255 * colour.clip(0, 1)).astype(np.uint8)
        return rgba


def example(seed: int) -> dict[str, Any]:
    """Each character's kind, and its portraits at four turns that are a quarter apart."""
    rng, portraits, turns, kinds = np.random.default_rng(seed), [], [], []
    for _ in range(_PER_FILE):
        character = Character.of(rng)
        first = rng.choice(
            [0, 45, rng.uniform(0, 90)], p=(0.75, 0.2, 0.05) if character.is_drawn else (0.45, 0.35, 0.2)
        )
        twist = rng.normal(0, 10) * (not character.is_drawn and rng.random() < 0.4)  # A fighter stands askew.
        turns.append(first + 90 * np.arange(4))
        portraits.append([portrait_of(character.picture(turn + twist)) for turn in turns[-1]])
        kinds.append(KINDS.index(character.kind))
    return {"portraits": np.array(portraits), "turns": np.array(turns), "kinds": np.array(kinds)}


if __name__ == "__main__":
    save_examples(example)
