"""Draw random figures as a pixel artist would, and save their views and truth.

python -m scripts.training.drawn_examples DIR FIRST LAST
"""

from dataclasses import replace
from typing import Any

import numpy as np
import trimesh
from scipy import ndimage
from scipy.spatial.transform import Rotation

from recon.base.arrays import Array, unit
from recon.base.errors import ReconError
from recon.geometry.camera import Camera
from recon.geometry.compass import direction_at
from recon.geometry.raster import rasterize
from recon.observe.ink import kind_of_line, without_ink
from recon.observe.view import Matte, View
from recon.sprites.pictures import Picture
from recon.start.carve.drawings import Drawings
from scripts.training.figures import Limb, Sculptor, Slip, Y, beast, bug, person, thing
from scripts.training.solids import THINNEST, Random, filled, save_examples

_BALL = trimesh.creation.icosphere(2)
_TURNS = ((0, 90, 180, 270), range(0, 360, 45), (45, 135, 225, 315), range(0, 181, 45), range(0, 360, 60), (0, 90, 180))
_TURN_CHANCES = (0.62, 0.23, 0.06, 0.05, 0.02, 0.02)
_LENGTHS = (24, 72)  # px, of a figure's longest side
_INK = (20, 16, 24)


def limbs_of(seed: int, kind: int, tumble: Array, slip: Slip | None = None) -> list[Limb]:
    sculptor = Sculptor(np.random.default_rng([seed, 1]), slip)
    if kind:
        (beast, bug, thing)[kind - 1](sculptor)
    else:
        person(sculptor, stubby=0.45, leanest=0.7, armed=0.18)
    return [
        replace(limb, start=tumble @ limb.start, end=tumble @ limb.end, facing=tumble @ limb.facing)
        for limb in sculptor.limbs
        if not limb.is_hollow
    ]


def skins(limbs: list[Limb], scale: float) -> Array:
    """(limbs, vertices, 3): a ball stretched over each limb, in px."""
    ball, found = np.asarray(_BALL.vertices), []
    is_far = ball[:, 2:] > 0
    for limb in limbs:
        boxy = ball / (np.abs(ball) ** limb.power).sum(axis=1, keepdims=True) ** (1 / limb.power)
        sizes = np.maximum(scale * np.where(is_far, limb.radii[1], limb.radii[0]) * (1, limb.flat, 1), THINNEST)
        found.append(scale * np.where(is_far, limb.end, limb.start) + (boxy * sizes) @ limb.frame)
    return np.array(found)


class Artist:
    """One figure's palette and manner."""

    def __init__(self, rng: Random) -> None:
        self.rng = rng
        palette = np.exp(rng.normal(-0.9, 0.4, (12, 1)) + rng.normal(0, rng.uniform(0.08, 0.4), (12, 3)))
        self.palette = 255 * palette[rng.integers(rng.choice([2, 4, 8, 12, 12]), size=12)].clip(0.1, 1)
        self.lamp = unit(rng.uniform((-1, 0.2, 0.5), (1, 1, 1)))
        self.tones, self.grain = np.linspace(rng.uniform(0.5, 0.85), 1, 3), rng.choice([0, 0.1, 0.3])
        self.outline = rng.choice(["round", "on", "shaded", "none"], p=(0.45, 0.17, 0.15, 0.23))
        self.has_inner_lines, self.cheating = rng.random() < 0.3, rng.uniform(0.1, rng.choice([1.4, 1.4, 2.6]))
        self.tilt = rng.normal(0, 7) * (rng.random() < 0.4)  # degrees by which the elevation is wrong in every view
        self.opening = rng.uniform(5, 30) * (rng.random() < 0.3)  # and by which side views show some of the front

    def drawn(self, limbs: list[Limb], points: Array, camera: Camera, size: int) -> Matte:
        """The limbs, whose skins are `points`, by a camera that is only roughly the one given."""
        slips = self.cheating * self.rng.normal(0, (3, 4, 0.06, 0.02, 0.4, 0.4))
        turn = camera.turn - self.opening * np.sin(np.radians(camera.turn))
        own = Camera(turn + slips[0], camera.elevation + self.tilt + slips[1])
        corners = own.project(points)[:, _BALL.faces].reshape(-1, 3, 3)
        corners[..., :2] = corners[..., :2] * (1 + slips[2:4]) + slips[4:] + camera.pivot
        raster = rasterize(corners, (size, size))
        body, faces = raster.faces >= 0, raster.faces[raster.faces >= 0]
        if body.sum() < 40:
            raise ReconError("too small to draw")
        sides = corners[faces, 1:] - corners[faces, :1]
        light = unit(np.cross(sides[:, 1], sides[:, 0])) * (1, -1, 1) @ self.lamp
        light += self.grain * self.rng.normal(size=len(light))
        paints = np.array([limb.paint % len(self.palette) for limb in limbs])[faces // len(_BALL.faces)]
        colour = np.zeros((size, size, 3))
        colour[body] = self.palette[paints] * self.tones[np.digitize(light, (0.25, 0.65)), None]
        if self.has_inner_lines:
            nearest = ndimage.grey_dilation(raster.depths, footprint=ndimage.generate_binary_structure(2, 1))
            colour[body & (nearest > raster.depths + 2.5)] *= 0.4
        return self._outlined(colour, body)

    def _outlined(self, colour: Array, body: Array) -> Matte:
        if self.outline == "round":
            line = ndimage.binary_dilation(body) & ~body
            body = body | line
        else:
            line = body & ~ndimage.binary_erosion(body) & (self.outline != "none")
        colour[line] = 0.4 * colour[line] if self.outline == "shaded" else _INK
        rgba = np.dstack([colour, 255 * body]).astype(np.uint8)
        nothing = np.zeros(body.shape, np.float32)
        matte = Matte(Picture(rgba, ""), rgba[..., :3], body.astype(np.float32), nothing, nothing > 0)
        is_recognised = self.outline != "none" and self.rng.random() < 0.97
        return without_ink(matte, kind_of_line({"S": matte})) if is_recognised else matte


def example(seed: int) -> dict[str, Any]:
    """The fields of its `Drawings`, and the true distance on their grid, in fortieths of a cell."""
    rng = np.random.default_rng(seed)
    artist, kind = Artist(rng), int(rng.choice(4, p=(0.72, 0.19, 0.04, 0.05)))
    is_falling = rng.random() < 0.06
    tumble = Rotation.from_rotvec(rng.normal(0, (0.9, 0.3, 0.5) if is_falling else (0.03, 0.06, 0.01))).as_matrix()
    limbs = limbs_of(seed, kind, tumble)
    longest = np.ptp(skins(limbs, 100), axis=(0, 1)).max() / 100
    scale = float(np.exp(rng.uniform(*np.log(_LENGTHS))) / longest)
    points = skins(limbs, scale)
    wrong_ground = rng.uniform(-3, 6) * (rng.random() < 0.15)
    shift = (wrong_ground - points[..., 1].min()) * Y + rng.normal(0, (0.3, 0, 1.2))
    size = 2 * int(np.linalg.norm(points + shift, axis=2).max()) + 12
    elevation, views = float(rng.uniform(0, 45 if rng.random() < 0.2 else 30)), list[View]()
    flips_one_side = rng.random() < 0.12
    for turn in _TURNS[rng.choice(len(_TURNS), p=_TURN_CHANCES)]:
        camera = Camera(turn, elevation, (size / 2, size / 2))
        if flips_one_side and turn > 180:
            twin = next(view.matte for view in views if view.camera.turn == 360 - turn)
            layers = {name: getattr(twin, name) for name in ("colour", "coverage", "ink")}
            flipped: dict[str, Any] = {name: layer[:, ::-1] for name, layer in layers.items() if layer is not None}
            matte = replace(twin, **flipped)
        else:
            own = limbs_of(seed, kind, tumble, lambda: rng.normal(0, 0.1 * artist.cheating, 3) * rng.choice([0.5, 1.5]))
            matte = artist.drawn(own, skins(own, scale) + shift, camera, size)
        if not matte.body.any():
            raise ReconError("all ink")
        views.append(View(direction_at(turn), camera, matte))
    drawings = Drawings.of(views)
    if (grid := drawings.grid()) is None:
        raise ReconError("nothing in common")
    truth = filled(replace(grid, origin=grid.origin - shift), limbs, scale, 0.01)[0].values / grid.cell
    return vars(drawings) | {
        "maps": drawings.maps.astype(np.float16),
        "origin": grid.origin,
        "truth": np.rint(40 * truth.clip(-3, 3)).astype(np.int8),
    }


if __name__ == "__main__":
    save_examples(example)
