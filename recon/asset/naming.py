"""The names of nodes. Importers rename one of two that share a name, even a bone, and skip those called shadow."""

import re
from collections.abc import Collection

from recon.figure.plans.table import PLANS

_ARMATURES = [plan.armature for plan in PLANS.values() if plan.armature]
_BONES = {
    *(name for own in _ARMATURES for name in own.names),
    *(socket.name for own in _ARMATURES for socket in own.sockets),
}
# Ours, and those that Godot adds.
_OTHERS = re.compile(
    r"shadow.*|(body_|effect_|Extra)\d+|(Left|Right)\d*Held|mixamorig.*|UpperChest|world|collider"
    r"|AnimationPlayer|Skeleton3D|GeneralSkeleton"
)


def figure_node(name: str, others: Collection[str] = ()) -> str:
    """`others` are the names of its parts."""
    return figure_node(f"the {name}", others) if _is_taken(name) or name in (*others, "body") else name


def layer_node(name: str) -> str:
    return f"layer {name}" if _is_taken(name) else name


def _is_taken(name: str) -> bool:
    return name in _BONES or _OTHERS.fullmatch(name) is not None
