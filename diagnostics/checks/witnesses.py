"""Whether any of the body lies where no picture shows it, such as past the frames' edges."""

import itertools

import numpy as np

from diagnostics.checks.check import Check, judged
from diagnostics.checks.subject import Subject
from recon.geometry.masks import grown, lookup

_SLACK = 2  # px round a picture's pixels
_MOST_UNSEEN = 0.05  # of the volume
_PARALLEL = 0.99  # the cosine between two views that give no depth together


def check(subject: Subject) -> list[Check]:
    """A carved point needs two pictures that cross. A fitted one has only the one."""
    views, points = subject.still.own_views, subject.filling
    seen = [
        lookup(grown(view.matte.picture.rgba[..., 3] > 0, _SLACK), view.camera.project(points)[:, :2]) for view in views
    ]
    crossings = [
        seen[one] & seen[other]
        for one, other in itertools.combinations(range(len(views)), 2)
        if abs(float(views[one].camera.right @ views[other].camera.right)) < _PARALLEL
    ]
    unseen = float((~np.any(crossings or seen, axis=0)).sum() / max(len(points), 1))
    figure = f"{unseen:.1%} of the volume lies outside the pictures"
    advice = "Export the sprites with room all round the figure, and check --pivot."
    return [judged("witnesses", "The pictures show all of the volume", unseen <= _MOST_UNSEEN, figure, advice)]
