"""Whether a skinned clip's pose is its frame's, from every direction, and whether the mesh bears it."""

import numpy as np

from diagnostics.checks.check import Check, judged
from diagnostics.checks.subject import Subject
from diagnostics.measures import match, seen_from
from diagnostics.render import Renderer
from diagnostics.written import read_back
from recon.geometry.masks import near_overlap
from recon.motion.judging import LEAST_NEAR, MOST_TORN, torn_share

_PAINT_FACTOR, _PAINT_LEVELS = 1.5, 12.0  # by which one texture for all frames may be worse than a frame's own


def check(subject: Subject) -> list[Check]:
    return [_pose(subject), _stretch(subject)]


def _pose(subject: Subject) -> Check:
    renderer, views = Renderer(subject.body), [view for view in subject.still.own_views if view.weight == 1]
    shares = {view.direction: near_overlap(seen_from(renderer, view)[..., 3] > 0, view.matte.body) for view in views}
    worst = min(shares, key=shares.__getitem__)
    figure = (
        f"{shares[worst]:.1%} of the outline is within a pixel of the sprite's from {worst}, the worst of {len(views)}"
    )
    advice = "Look at that frame in the report, then check --type and --pivot, or build this clip as a flipbook."
    return judged(
        "pose",
        "Pose matches the sprites",
        shares[worst] >= LEAST_NEAR[subject.still.shape.is_drawn],
        figure,
        advice,
    )


def _stretch(subject: Subject) -> Check:
    body, scale = subject.body, subject.still.placing.scale
    stored = body.local if body.unposed is None else body.unposed
    torn = torn_share(stored * scale, body.local * scale)
    advice = "Parts that move apart are joined in the mesh. Check --type, or build this clip as a flipbook."
    return judged(
        "stretch", "Nothing is torn", torn <= MOST_TORN, f"{torn:.1%} of the surface is overstretched", advice
    )


def check_paint(subject: Subject) -> list[Check]:
    """A texture from all frames cannot be traced to one, so it is held against the frame's own."""
    own = Renderer(read_back(subject.still))
    errors = [
        (found.colour, match(own, view).colour or 0.0)
        for found, view in zip(subject.matches, subject.still.own_views, strict=True)
        if found.colour is not None
    ]
    ours, theirs = np.mean(errors or [(255.0, 0.0)], axis=0)
    figure = f"its colours are {ours:.1f} levels off, and those of the frame built alone {theirs:.1f}"
    advice = "Build it again. If the file was converted since, check that its V coordinate was not flipped."
    return [
        judged("texture", "Texture orientation", bool(ours <= _PAINT_FACTOR * theirs + _PAINT_LEVELS), figure, advice)
    ]
