"""The body and its shadow decal together against the sprite's own pixels, with no mask in between."""

import numpy as np

from diagnostics.checks.check import Check, judged
from diagnostics.checks.subject import Subject
from diagnostics.measures import seen_from
from diagnostics.render import Renderer
from recon.geometry.masks import brightest, grown

_HALF = 128
_SHADOWY = 64  # the brightest channel of a pixel that may be shadow
_MOST_WRONG = {False: 0.04, True: 0.2}  # of the figure's pixels, by whether its views are known to disagree


def check(subject: Subject) -> list[Check]:
    """A pixel is wrong if it is painted and nothing is near it, or clear and deep inside the model."""
    still, body = subject.still, Renderer(subject.body)
    decals = [Renderer(decal.scaled(still.placing.scale)) for decal in subject.delivered.shown.decals]
    shares = {}
    for view in (view for view in still.own_views if view.weight == 1):
        rgba = view.matte.picture.rgba
        drawn, painted = seen_from(body, view)[..., 3] > 0, rgba[..., 3] >= _HALF * still.opacity
        covered = drawn.copy()
        if decals and view.direction == still.placing.reference:
            covered |= np.any([seen_from(decal, view)[..., 0] > 0 for decal in decals], axis=0)
        else:  # Only one view's shadow is delivered.
            covered |= (brightest(rgba) < _SHADOWY) | (rgba[..., :3] == view.matte.shadow_colour).all(axis=2)
            covered |= (view.matte.shadow > 0) & ~view.matte.doubtful  # The user said so, or it is see-through.
        wrong = (painted & ~grown(covered)) | (drawn & ~grown(rgba[..., 3] > 0))
        shares[view.direction] = float(wrong.sum() / max((drawn | wrong).sum(), 1))
    worst = max(shares, key=shares.__getitem__)
    figure = f"at worst {shares[worst]:.1%} of the figure's pixels are missing or added, from {worst}"
    advice = "Compare the model with that sprite, then check --shadow, --pivot and --elevation."
    passed = shares[worst] <= _MOST_WRONG[still.shape.is_drawn]
    return [judged("pixels", "Model and decal give the sprite's pixels", passed, figure, advice)]
