"""A tunic or a short skirt on a body with two legs. The plan's thighs alone would make trousers of it."""

from dataclasses import replace

import numpy as np

from recon.base.arrays import Array, length
from recon.figure.body import Body, Solids
from recon.geometry.masks import lookup
from recon.observe.view import View

HEM = "skirt"  # among a body's proportions: how far down the thighs it hangs, from 0 to 1
_STATIONS = np.linspace(0.1, 1.2, 23)  # down the thighs, and on past the knees
_HEMS = (0.35, 0.95)  # the highest and the lowest. A shorter garment is a shirt, and a longer one a robe.
_SLANT = 0.3  # by which a hem may seem lower on one leg
_ACROSS = np.linspace(0, 1, 7)  # from one thigh's axis to the other's
_APART = 2.0  # px between those in the picture: legs that are nearer hide what is between them
_OTHER_CLOTH = 0.45  # the difference of colours' logarithms from which the legs are of another cloth
_CREASE = 0.3  # and by which a crease between two trouser legs is darker than they are
_BLACK = 16  # colour levels, that are added under the logarithm
_FOLDS = 5  # cones


def hem_of(body: Body, view: View) -> float:
    """Where one unbroken cloth across both thighs gives way to something else; 0 if it does not."""
    places = view.camera.project(_between_thighs(body, _STATIONS, _ACROSS))[..., :2]
    colours = np.log(lookup(view.matte.colour, places) + float(_BLACK))
    brightness, is_closed = colours.mean(axis=2), lookup(view.matte.body, places).min(axis=1)
    is_creased = brightness[:, 1:-1].min(axis=1) < brightness[:, [0, -1]].min(axis=1) - _CREASE
    legs = colours[:, [0, -1]]
    is_edge = np.abs(legs[2:] - legs[:-2]).max(axis=2) > _OTHER_CLOTH
    ends: Array = np.where(is_edge.any(axis=0), is_edge.argmax(axis=0) + 2, 0)  # on each leg
    end, (highest, lowest) = ends.min(), _STATIONS[[ends.min(), ends.max()]]
    if not _HEMS[0] <= highest <= _HEMS[1] or lowest > highest + _SLANT:
        return 0.0
    is_whole = is_closed[: end - 1].all() and is_creased[: end - 1].mean() < 0.5
    return float(highest) if is_whole and length(places[end, 0] - places[end, -1]) > _APART else 0.0


def with_skirt(body: Body, hem: float) -> Body:
    """With folds from the pelvis to that `hem`, as thick as the thighs, all the way between them."""
    if not hem:
        return body
    solids = body.solids
    thigh = solids.radii[solids.names.index("left_thigh")]
    reach = max(hem - thigh[1] / float(length(body.joints["left_knee"] - body.joints["left_hip"])) / 2, 0.0)
    ends = _between_thighs(body, np.array([0.0, reach]), np.linspace(0, 1, _FOLDS)).transpose(1, 0, 2)
    folds = Solids(
        (*solids.names, *["garment"] * _FOLDS),
        np.concatenate([solids.ends, ends]),
        np.vstack([solids.radii, np.full((_FOLDS, 2), thigh[0])]),
    )
    axes = {**body.axes, "garment": ("waist", "pelvis")}
    return replace(body, solids=folds, axes=axes, proportions={**body.proportions, HEM: hem})


def _between_thighs(body: Body, down: Array, across: Array) -> Array:
    """(down, across, 3)"""
    left, right = (
        body.joints[f"{side}_hip"] + np.outer(down, body.joints[f"{side}_knee"] - body.joints[f"{side}_hip"])
        for side in ("left", "right")
    )
    points: Array = left[:, None] + across[:, None] * (right - left)[:, None]
    return points
