"""A key between each two frames, so that a player's straight blends follow the arcs of the motion."""

from dataclasses import replace

import numpy as np

from recon.asset.clearance import round_the_trunk
from recon.asset.part import Part
from recon.asset.steps import posed_mesh, poses_of
from recon.base.arrays import Array, dot, length, unit
from recon.figure.clip import Keys
from recon.figure.skeleton import HIPS, Skeleton

_MOST_BULGE = 0.5  # of the way from a key to the next: the furthest that an arc leaves the straight line
_SAG = 0.2  # px by which a body may dip under its lowest point in the frames on either side


def with_arcs(keys: Keys, skeleton: Skeleton, part: Part, scale: Array, *, loops: bool) -> Keys:
    """By Catmull and Rom's splines. `part` is in px, and `scale` is the px to an output unit."""
    rotations = unit(_halved(keys.rotations, keys.times, loops=loops, is_rotation=True))
    translations = {bone: _halved(places, keys.times, loops=loops) for bone, places in keys.translations.items()}
    times = np.interp(np.arange(len(rotations)) / 2, np.arange(len(keys.times)), keys.times)
    keys = replace(keys, times=times, rotations=rotations, translations=translations)
    assert part.skin is not None
    rotations = round_the_trunk(rotations, poses_of(skeleton, keys), skeleton, part.mesh.vertices / scale, part.skin)
    keys = replace(keys, rotations=np.round(rotations, 8) + 0.0)
    lowest = np.array([posed_mesh(part, pose, scale).lowest for pose in poses_of(skeleton, keys)])
    floors = np.minimum(np.minimum(lowest[:-1:2], lowest[2::2]), 0) - _SAG
    translations[HIPS][1::2, 1] += np.maximum(floors - lowest[1::2], 0) / scale[1]
    return keys


def _halved(keys: Array, times: Array, *, loops: bool, is_rotation: bool = False) -> Array:
    """The keys, with one more between each two. A key that is held stays still."""
    steps, seconds = np.diff(keys, axis=0), np.diff(times).reshape(-1, *[1] * (keys.ndim - 1))
    speeds = steps / seconds
    before, after = np.roll(speeds, 1, axis=0), np.roll(speeds, -1, axis=0)
    if not loops:
        before[0], after[-1] = speeds[0], speeds[-1]
    elif is_rotation:  # A whole turn ends on the first quaternion's negative.
        signs = np.sign(dot(keys[0], keys[-1]))[:, None]
        before[0], after[-1] = signs * before[0], signs * after[-1]
    bulges = (before - after) * seconds / 16
    bulges *= np.minimum(_MOST_BULGE * length(steps) / (length(bulges) + 1e-12), 1)[..., None]
    halved = keys.repeat(2, axis=0)[:-1]
    halved[1::2] += steps / 2 + bulges
    return halved
