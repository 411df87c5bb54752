"""The report's pictures of one character, as data URLs."""

import base64
from dataclasses import dataclass, replace

import numpy as np

from diagnostics.delivered.written import WrittenBody
from diagnostics.measuring.measures import Match, match, seen_from
from diagnostics.measuring.render import Renderer
from recon.asset.asset import Asset
from recon.base.arrays import Array
from recon.geometry.camera import Camera
from recon.geometry.masks import bounds
from recon.observe.view import View
from recon.sprites.pictures import encode_png

BODY, SHADOW, MISSING, EXTRA = (47, 127, 209), (240, 147, 43), (226, 60, 80), (20, 170, 190)
UNEXPLAINED = (240, 40, 220)
_GROUND_LINE = (34, 150, 80, 255)


@dataclass(frozen=True)
class Comparison:
    match: Match
    sprite: str
    masks: str
    mesh: str
    difference: str
    unexplained: str = ""  # if it was fitted, or its views disagree


@dataclass(frozen=True)
class Gallery:
    thumbnail: str
    comparisons: list[Comparison]
    between: dict[str, str]  # by caption
    profiles: dict[str, str]


def data_url(pixels: Array) -> str:
    return "data:image/png;base64," + base64.b64encode(encode_png(np.ascontiguousarray(pixels))).decode()


def gallery(built: Asset, written: WrittenBody) -> Gallery:
    renderer = Renderer(written)
    shown = np.any([view.matte.picture.rgba[..., 3] > 0 for view in built.own_views], axis=0)
    left, top, right, bottom = bounds(shown)
    window = np.s_[max(top - 2, 0) : bottom + 2, max(left - 2, 0) : right + 2]
    comparisons = [
        Comparison(match(renderer, view), *(data_url(layer[window]) for layer in _layers(renderer, view)))
        for view in built.own_views
    ]
    for index, mask in enumerate(built.shape.unexplained):
        picture = built.views[index].matte.picture.rgba.copy()
        picture[mask] = (*UNEXPLAINED, 255)
        comparisons[index] = replace(comparisons[index], unexplained=data_url(picture[window]))
    orbit = [Camera(turn, built.reference.camera.elevation) for turn in np.arange(8) * 45 + 22.5]
    framing = renderer.framing(orbit, 170)
    between = {f"{camera.turn:g}°": data_url(renderer.picture(camera, framing)) for camera in orbit}
    portrait = Camera(built.reference.camera.turn or (35 if built.body is None else 15), 20)
    thumbnail = data_url(renderer.picture(portrait, renderer.framing([portrait], 260)))
    return Gallery(thumbnail, comparisons, between, _profiles(renderer))


def _layers(renderer: Renderer, view: View) -> list[Array]:
    sprite, body, drawn = view.matte.picture.rgba, view.matte.body, seen_from(renderer, view)
    masks, difference, covered = np.zeros_like(sprite), np.zeros_like(sprite), drawn[..., 3] > 0
    masks[view.matte.shadow > 0.1], masks[body] = (*SHADOW, 255), (*BODY, 255)
    errors = np.abs(drawn[..., :3].astype(int) - sprite[..., :3]).mean(axis=2)
    difference[..., :3] = np.clip(245 - 3 * errors, 0, 255)[..., None]
    difference[..., 3] = 255 * (body | covered)
    difference[body & ~covered, :3], difference[covered & ~body, :3] = MISSING, EXTRA
    return [sprite, masks, drawn, difference]


def _profiles(renderer: Renderer) -> dict[str, str]:
    """The bare shape from ground level, on a line at height 0 with a tick under the pivot."""
    cameras = {"From the side": Camera(90, 0), "From the front": Camera(0, 0)}
    framing, pictures = renderer.framing(list(cameras.values()), 260), {}
    row, column = round(-framing.top * framing.zoom), round(-framing.left * framing.zoom)
    for caption, camera in cameras.items():
        picture = renderer.picture(camera, framing, bare=True)
        picture[row : row + 2] = picture[row:, column - 1 : column + 1] = _GROUND_LINE
        pictures[caption] = data_url(picture)
    return pictures
