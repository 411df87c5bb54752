"""Whether the middle of each observed face shows what the sprites have there."""

from dataclasses import replace

import numpy as np

from diagnostics.checks.subject import Subject
from diagnostics.delivered.written import WrittenBody, read_back
from diagnostics.measuring.measures import match
from diagnostics.measuring.render import Renderer
from recon.asset.asset import Asset
from recon.base.arrays import Array
from recon.checking.check import Check, judged
from recon.finish.texture.labels import UNSEEN
from recon.geometry.masks import grown, lookup
from recon.geometry.raster import front_depths, texels
from recon.sprites.falling import FALLS

_RIGHT_FACES = 0.95
_HIDDEN = 2.0  # px behind the nearest surface, past which a view has no part in a blend
_PAINT_FACTOR, _PAINT_LEVELS = 1.5, 12.0  # by which one texture for all frames may be worse than a frame's own
_OF_MISPLACED = 0.75  # Where the light on a wing comes and goes it is worse still, but far better than upside down.
_ADVICE = "Build it again. If the file was converted since, check that its V coordinate was not flipped."
_REPAINTED = judged("texture", "Texture orientation", None, "it has been repainted", _ADVICE)
_ROUNDING = 2  # colour levels
# A texel's centre is not the face's, and another direction may have had to fill it in, so it may be a pixel off.
_NEARBY = np.argwhere(np.ones((3, 3))) - 1


def check(subject: Subject) -> list[Check]:
    still, body = subject.still, subject.unmoved
    if still.writing.texture:
        return [_REPAINTED]
    right = np.zeros(0, bool)
    if len(body.uv) == len(still.paint.uv) and not (still.writing.delight and still.paint.is_blended):
        shown = texels(body.texture, body.uv.mean(axis=1))
        right = _are_blends(shown, body, still) if still.paint.is_blended else _are_pixels(shown, body, still)
    figure = (
        "with its light taken out, no face has a sprite's colour" if still.writing.delight else "no face can be traced"
    )
    if len(right):
        figure = f"{right.mean():.1%} of {len(right):,} traced faces show their own colour"
    passed = bool(right.mean() >= _RIGHT_FACES) if len(right) else None
    return [judged("texture", "Texture orientation", passed, figure, _ADVICE)]


def check_gathered(subject: Subject) -> list[Check]:
    """A texture from all frames cannot be traced to one, so it is held against the frame's own."""
    if subject.still.writing.texture:
        return [_REPAINTED]
    if FALLS in subject.still.findings:
        return [judged("texture", "Texture orientation", None, "it is painted from one frame of its fall", _ADVICE)]
    alone = Renderer(read_back(subject.still))
    flipped = Renderer(replace(subject.body, texture=subject.body.texture[::-1]))
    errors = [
        (found.colour, match(alone, view).colour or 0.0, match(flipped, view).colour or 0.0)
        for found, view in zip(subject.matches, subject.still.own_views, strict=True)
        if found.colour is not None
    ]
    ours, theirs, misplaced = np.mean(errors or [(255.0, 0.0, 0.0)], axis=0)
    figure = f"its colours are {ours:.1f} levels off, and those of the frame built alone {theirs:.1f}"
    passed = bool(ours <= _PAINT_FACTOR * theirs + _PAINT_LEVELS or ours < _OF_MISPLACED * misplaced)
    return [judged("texture", "Texture orientation", passed, figure, _ADVICE)]


def _are_pixels(shown: Array, body: WrittenBody, still: Asset) -> Array:
    """For each face that can be traced to its direction, whether it shows the very pixel."""
    right = []
    for index, view in enumerate(still.views):
        pixels = view.camera.project(view.bent(body.corners.mean(axis=1)))[:, :2]
        mine = (still.paint.face_sources == index) & lookup(view.matte.body, pixels)
        near = np.array([lookup(view.matte.colour, pixels[mine] + step) for step in _NEARBY])
        right.append((shown[mine] == near).all(axis=2).any(axis=0))
    return np.concatenate(right)


def _are_blends(shown: Array, body: WrittenBody, still: Asset) -> Array:
    """For each face that a view sees, whether its colour lies between those that the views have there."""
    least, most = np.full(shown.shape, np.inf), np.full(shown.shape, -np.inf)
    for view in still.views:
        corners = view.camera.project(body.corners)
        middles = corners.mean(axis=1)
        nearest = lookup(front_depths(corners, view.matte.body.shape), middles)
        seen = lookup(grown(view.matte.body), middles) & (middles[:, 2] > nearest - _HIDDEN)
        colours = view.matte.spread_colour
        near = np.array([lookup(colours, middles[seen, :2] + step) for step in _NEARBY])
        least[seen] = np.minimum(least[seen], near.min(axis=0))
        most[seen] = np.maximum(most[seen], near.max(axis=0))
    is_between = ((shown >= least - _ROUNDING) & (shown <= most + _ROUNDING)).all(axis=1)
    right: Array = is_between[np.isfinite(least[:, 0]) & (still.paint.face_sources != UNSEEN)]
    return right
