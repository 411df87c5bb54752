"""Exchanging left and right limbs. No one limb can make that move alone, since the other is in its place."""

from collections.abc import Iterator
from itertools import pairwise

import numpy as np

from recon.base.arrays import Array, transform
from recon.figure.plans.table import PLANS
from recon.figure.skinning import posed
from recon.finish.rig.posing import arc
from recon.motion.template import Template


def exchanges(template: Template, pose: Array) -> Iterator[Array]:
    """For each pair of the plan's limbs, the pose with each of them laid where the other is."""
    plan = PLANS.get(template.skeleton.kind)
    if plan is None or (armature := plan.armature) is None:
        return
    bones = np.arange(len(pose))
    heads = posed(pose, bones, template.skeleton.heads)
    for limbs in (armature.legs, armature.arms):
        for left, right in zip(limbs[: len(limbs) // 2], limbs[len(limbs) // 2 :], strict=True):
            changed = pose.copy()
            for own, other in ((left, right), (right, left)):
                for (bone, child), goal in zip(pairwise(armature.chain(own)), armature.chain(other)[1:], strict=True):
                    head, tip = posed(changed, bones, template.skeleton.heads)[[bone, child]]
                    turn, family = arc(tip - head, heads[goal] - head), template.skeleton.families[bone]
                    changed[family] = np.einsum("ij,bjk->bik", turn, changed[family])
                    changed[family, :, 3] += head - transform(head, turn)
            yield changed
