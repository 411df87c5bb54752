"""How well a written mesh matches each of its sprites."""

from dataclasses import dataclass

import numpy as np

from diagnostics.measuring.render import Framing, Renderer
from recon.base.arrays import Array
from recon.geometry.masks import overlap
from recon.observe.view import View


@dataclass(frozen=True)
class Match:
    direction: str
    outline: float  # intersection over union with the body mask
    colour: float | None  # the mean error from 0 to 255 where both show the body; None if they do not meet


def seen_from(renderer: Renderer, view: View) -> Array:
    """The mesh as the view's own camera sees it, pixel for pixel."""
    return renderer.picture(view.camera, Framing(0, 0, *view.matte.picture.size))


def match(renderer: Renderer, view: View) -> Match:
    drawn, matte = seen_from(renderer, view), view.matte
    both = (drawn[..., 3] > 0) & matte.body
    painted = matte.picture.rgba[..., :3] if matte.ink is None else matte.colour
    errors = np.abs(drawn[both, :3].astype(int) - painted[both])
    colour = round(float(errors.mean()), 2) if both.any() else None
    return Match(view.direction, round(overlap(drawn[..., 3] > 0, matte.body), 4), colour)
