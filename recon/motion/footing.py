"""Where feet are planted, and how fast the ground passes under them."""

from dataclasses import dataclass

import numpy as np

from recon.base.arrays import Array, length
from recon.figure.skeleton import HELD
from recon.figure.skinning import posed
from recon.motion.template import Template

# Shares of the template's size.
_DOWN = 0.025  # above the ground: a foot this low is on it
_SOLE = 0.02  # above a foot's lowest point: the part that bears it
_SLIP = 0.025  # A foot that strays further from the ground's own movement was drawn sliding, and is left so.
_TREMOR = 0.012  # A foot that moves less only shows the errors of tracking.
_FITTED = 0.25  # of those two, for poses that were fitted to their pixels
_CREEP, _CREEP_UNSEEN = 0.1, 0.3  # of ground passed in a loop, under which it stands still: with depth, and without


@dataclass(frozen=True, eq=False)
class Footing:
    speed: float  # px a second along +Z, at which the figure must move for a planted foot to stand still
    shifts: dict[tuple[int, int], Array]  # by step and bone, the px by which a planted foot should be moved
    standing: tuple[int, ...]  # the feet that do not move in the whole clip


def footing(template: Template, poses: Array, times: Array, *, loops: bool, has_depth: bool) -> Footing:
    """`poses` are a clip's, step by step, and `times` are their starts and then the clip's end. Only a loop travels."""
    places = posed(poses, template.bones, template.cloud.places)
    count, seconds = len(poses), np.diff(times)
    slides = {}  # by step and bone, how the sole moves on to the next step, if it is down in both
    for bone in _feet(template):
        mine = places[:, template.bones == bone]
        for step in range(count if loops else count - 1):
            now, then = mine[step], mine[(step + 1) % count]
            heights = np.maximum(now[:, 1], then[:, 1])
            if (
                heights.min() < (_DOWN + _SOLE) * template.size
                and max(now[:, 1].min(), then[:, 1].min()) < _DOWN * template.size
            ):
                sole = heights < heights.min() + _SOLE * template.size
                slides[step, bone] = (then[sole] - now[sole]).mean(axis=0) * (1, 0, 1)
    speed = _speed(slides, seconds) if loops and slides else 0.0
    if not has_depth:  # One view cannot tell a lifted foot from one further off, and so may have the feet exchanged.
        speed = abs(speed)
    speed = speed if abs(speed) * times[-1] > (_CREEP if has_depth else _CREEP_UNSEEN) * template.size else 0.0
    size = template.size * (1.0 if template.fitted is None else _FITTED)
    errors = {key: slide + np.array([0, 0, speed * seconds[key[0]]]) for key, slide in slides.items()}
    errors = {key: error for key, error in errors.items() if length(error) < _SLIP * size}
    moves = length(places - places[0]).max(axis=0)
    standing = tuple(bone for bone in _feet(template) if moves[template.bones == bone].mean() < _TREMOR * size)
    return Footing(speed + 0.0, _shifts(errors, count), standing)


def _feet(template: Template) -> list[int]:
    """The bones that stand on the ground at rest."""
    low = np.unique(template.bones[template.cloud.places[:, 1] < 2 * _DOWN * template.size]).tolist()
    return [bone for bone in low if not template.skeleton.names[bone].endswith(HELD)]


def _speed(slides: dict[tuple[int, int], Array], seconds: Array) -> float:
    """The ground passed over the time in which some foot is down.

    A foot that skims forward just above the ground bears nothing. So the commoner way is taken for the ground's, and
    in each step the foot that goes furthest that way.
    """
    way = 1.0 if np.median([-slide[2] for slide in slides.values()]) >= 0 else -1.0
    passed: dict[int, float] = {}
    for (step, _), slide in slides.items():
        if -way * slide[2] >= 0:
            passed[step] = max(passed.get(step, 0.0), -way * float(slide[2]))
    return way * sum(passed.values()) / float(seconds[list(passed)].sum())


def _shifts(errors: dict[tuple[int, int], Array], count: int) -> dict[tuple[int, int], Array]:
    """What takes the `errors` out of each stretch for which a foot is down, and leaves its mean place."""
    shifts = {}
    for step, bone in errors:
        is_always_down = all((other, bone) in errors for other in range(count))
        if (step > 0) if is_always_down else ((step - 1) % count, bone) in errors:
            continue  # The stretch began earlier.
        drifts = [np.zeros(3)]
        while len(drifts) < count and (key := ((step + len(drifts) - 1) % count, bone)) in errors:
            drifts.append(drifts[-1] + errors[key])
        for later, drift in enumerate(drifts):
            shifts[(step + later) % count, bone] = np.mean(drifts, axis=0) - drift
    return shifts
