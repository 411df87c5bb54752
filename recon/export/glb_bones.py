"""A skeleton and its clips in a GLB."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from scipy.spatial.transform import Rotation

from recon.asset.mixamo import mixamo_name
from recon.base.arrays import Array, dot, length, unit
from recon.export.gltf import Channel, Document
from recon.figure.clip import Keys
from recon.figure.skeleton import Skeleton
from recon.figure.skinning import composed, inverse
from recon.finish.rig.posing import arc
from recon.settings.groups import WriteOptions

_UP, _DOWN, _FORWARD = np.array([[0.0, 1, 0], [0, -1, 0], [0, 0, 1]])
# By the end of a person's bone's name, the side that its Z is on, as in Mixamo's skeleton. For any other it is forward.
_ROLLS = {"Shoulder": _DOWN, "Arm": _DOWN, "Hand": _DOWN, "Foot": _UP, "Toes": _UP}
# Mixamo's clips turn feet from its own, whatever the figure's look like.
_MIXAMO_FEET = {"Foot": np.array([0, -0.66, 0.75]), "Toes": _FORWARD}


@dataclass(frozen=True, eq=False)
class Bones:
    """A skeleton that has been written."""

    skeleton: Skeleton
    nodes: list[int]
    axes: Array  # (bones, 3, 3) each bone's own, at rest
    has_root_motion: bool

    @classmethod
    def added(cls, document: Document, skeleton: Skeleton, options: WriteOptions, quantum: float) -> "Bones":
        """`quantum` is the output units to one of the mesh's stored positions.

        For an engine the nodes stand in the bind pose, with axes of their own. Else they stand at rest, unturned.
        """
        still = np.tile(np.eye(3, 4), (len(skeleton.names), 1, 1))
        bind, axes = still if skeleton.bind is None else skeleton.bind, still[..., :3]
        if options.is_t_pose:
            axes = np.einsum("bji,bjk->bik", bind[..., :3], _axes_of(skeleton, options))
        at_rest = np.concatenate([axes, skeleton.heads[..., None]], axis=2)
        bound = composed(bind, at_rest)
        shown, parents = bound if options.is_t_pose else at_rest, np.maximum(skeleton.parents, 0).tolist()

        def add(name: str, local: Array) -> int:
            node: dict[str, Any] = {"name": name, "translation": (np.round(local[:, 3], 7) + 0.0).tolist()}
            if options.is_t_pose:
                node["rotation"] = np.round(Rotation.from_matrix(local[:, :3]).as_quat(canonical=True), 9).tolist()
            return document.add("nodes", node)

        names = map(mixamo_name, skeleton.names) if options.bone_names == "mixamo" else skeleton.names
        nodes = [add(*bone) for bone in zip(names, composed(inverse(shown[parents]), shown), strict=True)]
        hung = list(zip(nodes[1:], parents[1:], strict=True))
        for name, (bone, place) in skeleton.sockets.items():
            upright = np.column_stack([bind[bone, :, :3].T if options.is_t_pose else np.eye(3), place])
            hung.append((add(name, composed(inverse(at_rest[bone]), upright)), bone))
        for node, parent in hung:
            document.tree["nodes"][nodes[parent]].setdefault("children", []).append(node)
        binds = np.tile(np.eye(4), (len(nodes), 1, 1))  # Each is stored column by column.
        binds[:, :, :3] = (inverse(bound) * (quantum, quantum, quantum, 1)).transpose(0, 2, 1)
        matrices = document.accessor(binds.reshape(-1, 16))
        document.add(
            "skins", {"name": skeleton.kind, "joints": nodes, "skeleton": nodes[0], "inverseBindMatrices": matrices}
        )
        return cls(skeleton, nodes, axes, options.root_motion)

    def channels(self, keys: Keys) -> list[Channel]:
        """The root is the game's to move, unless root motion was asked for."""
        own = Rotation.from_matrix(self.axes)
        above = own[np.maximum(self.skeleton.parents, 0)].inv()
        channels = [
            Channel(
                node,
                "rotation",
                keys.times,
                (above[bone] * Rotation.from_quat(keys.rotations[:, bone]) * own[bone]).as_quat(),
            )
            for bone, node in enumerate(self.nodes)
            if bone
        ]
        for bone, places in keys.translations.items():
            channels.append(Channel(self.nodes[bone], "translation", keys.times, above[bone].apply(np.array(places))))
        if self.has_root_motion:
            ends = keys.times[[0, -1]]
            channels.append(Channel(self.nodes[0], "translation", ends, np.outer(keys.ground_speed * ends, _FORWARD)))
        return channels


def _axes_of(skeleton: Skeleton, options: WriteOptions) -> Array:
    """(bones, 3, 3): each bone's X, Y and Z in the bind pose. Y points at its first child, or goes on as it came."""
    axes, heads = np.tile(np.eye(3), (len(skeleton.names), 1, 1)), skeleton.bound_heads
    for bone, name in list(enumerate(skeleton.names))[1:]:
        ends = [heads[child] for child, parent in enumerate(skeleton.parents) if parent == bone]
        is_end = name.endswith(("Hand", "Head")) or not ends  # What a hand holds lies in it, and not beyond it.
        along = heads[bone] - heads[skeleton.parents[bone]] if is_end else ends[0] - heads[bone]
        if options.bone_names == "mixamo":
            along = next((way for end, way in _MIXAMO_FEET.items() if name.endswith(end)), along)
        side = next((way for end, way in _ROLLS.items() if name.endswith(end)), _FORWARD)
        side = side - dot(side, unit(along)) * unit(along)
        if length(along) > 0 and length(side) > 0.1:
            axes[bone] = np.column_stack([np.cross(unit(along), unit(side)), unit(along), unit(side)])
        elif length(along) > 0:
            axes[bone] = arc(_UP, along)
    return axes
