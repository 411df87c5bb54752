"""Generated characters as games have them: in frames, in orders of directions, and on untidy sheets."""

from dataclasses import dataclass, replace

import cv2
import numpy as np
from PIL import Image, ImageDraw

from recon.base.arrays import Array
from recon.geometry.compass import turn_of
from recon.geometry.masks import bounds, cut_out
from recon.readers.ordering import Order, priors_of
from scripts.training.portraits import Character
from scripts.training.solids import Random

_UNSEEN = 10**6  # Seeds from here on were not trained on.


def character(seed: int, swing: float = 1.0) -> Character:
    return Character.of(np.random.default_rng(_UNSEEN + seed), swing)


def some_order(rng: Random, count: int) -> Order:
    priors = priors_of(count)
    chances = np.exp(list(priors.values()))
    return list(priors)[rng.choice(len(priors), p=chances / chances.sum())]


def frames_of(seed: int, order: Order, count: int) -> list[list[Array]]:
    """Frames of a stride, each in that order, on one canvas. An artist gets every view a little wrong."""
    rng, first = np.random.default_rng(seed), character(seed)
    slips = rng.normal(0, (6, 7, 1, 1, 0.1), (len(order), 5)) * first.is_drawn
    size, frames = first.size + 8, []
    for swing in np.cos(2 * np.pi * np.arange(count) / max(count, 3)):
        posed, views = character(seed, swing), []
        for name, (turn, elevation, across, down, wider) in zip(order, slips, strict=True):
            tilted = replace(posed.manner, elevation=max(posed.manner.elevation + elevation, 0))
            rgba = replace(posed, manner=tilted).picture(turn_of(name) + turn)
            rgba = cv2.resize(rgba, None, fx=np.exp(wider), fy=1, interpolation=cv2.INTER_NEAREST)
            top, left = (np.subtract(rgba.shape[:2], size) / 2 + (down, across)).round().astype(int).tolist()
            views.append(cut_out(rgba, left, top, size, size))
        frames.append(views)
    return frames


@dataclass(frozen=True, eq=False)
class Sheet:
    rgba: Array
    order: Order
    frames: int
    troubles: tuple[str, ...]


def untidy_sheet(seed: int) -> Sheet:
    rng = np.random.default_rng([seed, 2])
    order, count = some_order(rng, rng.choice([4, 8])), int(rng.choice([1, 3, 4, 6, 8]))
    troubles = tuple(name for name in ("touching", "title", "extra", "ragged", "columns") if rng.random() < 0.3)
    lines = [list(line) for line in zip(*frames_of(seed, order, count), strict=True)]
    left, top, right, bottom = bounds(np.any([cell[..., 3] > 0 for line in lines for cell in line], axis=0))
    room = -int(rng.integers(2)) if "touching" in troubles else int(rng.integers(1, 6))
    box = left - room, top - room, right - left + 2 * room, bottom - top + 2 * room
    lines = [[cut_out(cell, *box) for cell in line] for line in lines]
    if "ragged" in troubles and count > 3:
        lines[rng.integers(len(lines))][-1] = 0 * lines[0][0]
    for _ in range(rng.integers(1, 3) * ("extra" in troubles and count > 1)):  # It sinks, seen from one side.
        sunk = [cut_out(lines[0][0], 0, -box[3] * step // (2 * count), *box[2:]) for step in range(count)]
        lines.append(sunk)
    rgba = np.vstack([np.hstack(line) for line in (zip(*lines, strict=True) if "columns" in troubles else lines)])
    if "title" in troubles:
        band = Image.new("RGBA", (rgba.shape[1], int(rng.integers(12, 30))))
        pen, ink = ImageDraw.Draw(band), tuple(rng.integers(256, size=3).tolist())
        pen.fontmode = "1"
        pen.text((3, 1), "Walk cycle, CC0"[: rng.integers(5, 16)], ink)
        if rng.random() < 0.3:
            pen.rectangle((0, 0, min(band.width - 1, 90), band.height - 1), outline=ink)
        rgba = np.vstack([np.asarray(band), rgba][:: rng.choice([1, -1])])
    return Sheet(rgba, order, count, troubles)
