"""Every body plan. A new one is a module, a row here, and its name among the values of `type`."""

import numpy as np

from recon.figure.armature import Armature
from recon.figure.plans import humanoid, prop, quadruped, robed

PLANS = {plan.kind: plan for plan in (humanoid.PLAN, robed.PLAN, quadruped.PLAN, prop.PLAN)}


def joint_names(kind: str) -> list[str]:
    plan = PLANS[kind]
    return list(plan.draw({name: np.array([item.usual], float) for name, item in plan.parameters.items()}).joints)


def armature_of(kind: str) -> Armature:
    armature = PLANS[kind].armature
    if armature is None:
        raise ValueError(f"a {kind} has no bones")
    return armature
