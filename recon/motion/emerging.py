"""Posing a body that climbs out of the ground, or sinks into it. Its sprites show only what is above."""

from collections.abc import Sequence

import numpy as np

from recon.base.arrays import Array
from recon.figure.skeleton import HIPS
from recon.figure.skinning import posed
from recon.fit.pose_priors import Anchors
from recon.motion.judging import LEAST_NEAR, shares_explained
from recon.motion.scan import Scan
from recon.motion.search import COARSE, FINE, Fitting, Found
from recon.motion.template import Template

_DEPTHS = (0.0, 0.6, 1.0, 1.2, 1.5)  # times the drop that brings its top to the frame's, from which a search starts
_CONTINUITY = 0.001  # the hold of the frame before, which alone poses what is under the ground
_KEPT, _TRIES = (6, 4, 2, 1), 24  # poses in each round of restarts; and the limbs that are tried afresh in each
_TOO_LITTLE = 0.1  # of its surface: a fingertip says nothing of a pose, so the body stays under, and that is an effect
_LITTLE = 0.3  # Under this share the same is done, if no pose is found for what shows.
_BURIED = 1.0  # px under the ground, at which its top then lies
_SEARCHES = 4  # So little shows that one often ends with the wrong limb above the ground.
_RIGIDITIES = (300.0, 0.0)


def emerged(template: Template, scans: Sequence[Scan], starts: Sequence[Array], ground: float) -> list[Array]:
    """A pose for each of `scans`, which lead away from frames with the poses `starts`, further into the `ground`."""
    poses: list[Array] = []
    for scan in scans:
        before = poses[-1:] or starts
        buried, shown = _lowered(template, before[0], ground - _BURIED, 1.0), scan.cloud.area / template.cloud.area
        pose = buried if shown < _TOO_LITTLE else _searched(template, scan, before, ground)
        (shares,) = shares_explained(template, pose[None], [scan.observations], ground)
        poses.append(buried if shown < _LITTLE and min(shares) < LEAST_NEAR[scan.is_drawn] else pose)
    return poses


def _searched(template: Template, scan: Scan, starts: Sequence[Array], ground: float) -> Array:
    anchors = Anchors(np.array(starts[:1]), np.full((1, len(template.rest)), _CONTINUITY))
    coarse, fine = (Fitting(template, scan, points, anchors, ground) for points in (COARSE, FINE))
    top = float(scan.cloud.places[:, 1].max())
    found = [
        coarse.descended(_lowered(template, start, top, share), rigidity=rigidity)
        for start in starts
        for share in _DEPTHS
        for rigidity in _RIGIDITIES
    ]
    return min((fine.descended(_restarted(coarse, found, seed)) for seed in range(_SEARCHES)), key=_cost).pose


def _restarted(fitting: Fitting, found: Sequence[Found], seed: int) -> Array:
    rng = np.random.default_rng(seed)
    for kept in _KEPT:
        found = [min(one, fitting.retried(one, _TRIES, rng), key=_cost) for one in sorted(found, key=_cost)[:kept]]
    return found[0].pose


def _cost(found: Found) -> float:
    return found.cost


def _lowered(template: Template, pose: Array, height: float, share: float) -> Array:
    """By that share of what brings its top to the `height`."""
    top = posed(pose, template.bones, template.cloud.places)[:, 1].max()
    lowered = pose.copy()
    lowered[HIPS:, 1, 3] += share * (height - top)
    return lowered
