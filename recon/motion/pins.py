"""Bringing joints to the places in the pictures where the user has pinned them."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy.optimize import least_squares
from scipy.spatial.transform import Rotation

from recon.base.arrays import Array
from recon.figure.skeleton import HIPS
from recon.figure.skinning import posed
from recon.geometry.camera import Camera
from recon.motion.template import Template

_GIVE = 0.15  # px of a miss that weigh as much as a radian of turn, for each percent of the body that turns
_SHIFT = 0.15  # and as much as a px by which the whole body moves


@dataclass(frozen=True, eq=False)
class Pin:
    bone: str  # whose head is pinned
    camera: Camera
    place: tuple[float, float]  # in that camera's picture
    frame: str  # in words


def misses(template: Template, pose: Array, pins: Sequence[Pin]) -> Array:
    """(pins, 2) px from each pin to its joint."""
    bones = np.array([template.skeleton.names.index(pin.bone) for pin in pins])
    heads = posed(pose, bones, template.skeleton.heads[bones])
    return np.array([pin.camera.project(head)[:2] - pin.place for pin, head in zip(pins, heads, strict=True)])


def carriers(template: Template, pins: Sequence[Pin]) -> list[int]:
    """The bones whose turning moves a pinned joint, parents first."""
    bones = [template.skeleton.names.index(pin.bone) for pin in pins]
    parents = [max(template.skeleton.parents[bone], HIPS) for bone in bones]
    return [
        bone for bone in range(HIPS, len(template.skeleton.families)) if template.skeleton.families[bone, parents].any()
    ]


def pinned(template: Template, pose: Array, pins: Sequence[Pin]) -> Array:
    """The pose that meets the pins by moving as little of the body as it can."""
    bones = carriers(template, pins)
    masses = 100 * template.skeleton.families[bones][:, template.bones].mean(axis=1)
    weights = np.concatenate([np.full(3, _SHIFT * masses[0] ** 0.5), np.repeat(_GIVE * np.maximum(masses, 1), 3)])

    def moved(changes: Array) -> Array:
        result = pose.copy()
        for bone, turn in zip(bones, Rotation.from_rotvec(changes[3:].reshape(-1, 3)).as_matrix(), strict=True):
            head, family = result[bone] @ [*template.skeleton.heads[bone], 1], template.skeleton.families[bone]
            result[family] = np.einsum("ij,bjk->bik", turn, result[family])
            result[family, :, 3] += head - turn @ head
        result[HIPS:, :, 3] += changes[:3]
        return result

    def costs(changes: Array) -> Array:
        return np.concatenate([misses(template, moved(changes), pins).ravel(), weights * changes / 2])

    return moved(least_squares(costs, np.zeros(len(weights)), method="lm").x)
