"""The tasks that pose a template to a run of frames, each with the help of those beside it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from recon.base.arrays import Array
from recon.fit.pose_priors import Anchors
from recon.motion.pins import Pin, carriers, pinned
from recon.motion.scan import Scan
from recon.motion.search import FINE, Fitting, Found, search
from recon.motion.template import Template

_EFFORT, _FULL_EFFORT = 24, 60  # limbs that are tried afresh in a frame: usually, and in one that may have tumbled
_CONTINUITY, _STEADINESS = 0.01, 0.03  # the hold of a neighbouring frame: in the search, and in the last descent
_ONE_VIEW = 4.0  # times those, where depth is only guessed
_PLANTED = 20.0  # the hold of the place where a foot is planted
_PINNED, _PIN_ROUNDS = 3.0, 3  # the hold on the bones that carry a pinned joint, and the times that they are put back
_FINE_STEPS = 8


@dataclass(frozen=True, eq=False)
class Visit:
    """A frame to pose. Frames go by their numbers among the character's distinct ones."""

    frame: int
    beside: tuple[int, ...]  # the frames before and after it
    starts: tuple[int, ...] = ()  # those whose poses it is searched from; with none, its own is only improved
    may_tumble: bool = False  # whether the whole body may have turned far from all of them
    planted: Mapping[int, Array] | None = None  # by bone, the map that it is to keep
    pins: Sequence[Pin] = ()


def follow(
    template: Template, visits: Sequence[Visit], scans: Sequence[Scan], known: Mapping[int, Array]
) -> dict[int, Found]:
    """Each visit's pose, in turn. `known` has the poses so far of the frames that they name, where there are any."""
    poses, found = dict(known), {}
    for visit, scan in zip(visits, scans, strict=True):
        beside = [poses[frame] for frame in visit.beside if frame in poses]
        firmness = 1.0 if scan.body is None else _ONE_VIEW
        if visit.starts:
            starts = [poses[frame] for frame in visit.starts if frame in poses]
            anchors = _anchors(template, beside, firmness * _CONTINUITY, None)
            poses[visit.frame] = search(
                template,
                scan,
                starts,
                anchors,
                _FULL_EFFORT if visit.may_tumble else _EFFORT,
                may_tumble=visit.may_tumble,
            ).pose
        fitting = Fitting(template, scan, FINE, _anchors(template, beside, firmness * _STEADINESS, visit.planted))
        poses[visit.frame] = fitting.descended(poses[visit.frame], _FINE_STEPS).pose
        if visit.pins:
            poses[visit.frame] = _held_by_pins(template, visit, scan, poses[visit.frame])
        found[visit.frame] = Found(poses[visit.frame], fitting.misfit)
    return found


def _held_by_pins(template: Template, visit: Visit, scan: Scan, pose: Array) -> Array:
    """The pose that meets the pins. The frame settles what they leave open, such as a joint's depth."""
    for _ in range(_PIN_ROUNDS):
        pose = pinned(template, pose, visit.pins)
        holds = np.zeros((1, len(pose)))
        holds[0, carriers(template, visit.pins)] = _PINNED
        pose = Fitting(template, scan, FINE, Anchors(pose[None].copy(), holds)).descended(pose).pose
    return pinned(template, pose, visit.pins)


def anchors_of(template: Template, visit: Visit, poses: Mapping[int, Array]) -> Anchors:
    """For a pose that is nearly right."""
    return _anchors(template, [poses[frame] for frame in visit.beside], _STEADINESS, visit.planted)


def _anchors(template: Template, beside: Sequence[Array], hold: float, planted: Mapping[int, Array] | None) -> Anchors:
    """The last anchor holds only the planted bones."""
    poses = np.array([*beside, template.rest])
    holds = np.full(poses.shape[:2], hold)
    holds[-1] = 0
    for bone, place in (planted or {}).items():
        poses[-1, bone], holds[-1, bone] = place, _PLANTED
    return Anchors(poses, holds)
