"""A skeleton and its clips in a GLB."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from scipy.spatial.transform import Rotation

from recon.base.arrays import Array
from recon.export.gltf import Channel, Document
from recon.figure.skeleton import Skeleton
from recon.finish.rig.clip import BoneClip


@dataclass(frozen=True, eq=False)
class Bones:
    """A skeleton that has been written."""

    skeleton: Skeleton
    nodes: list[int]
    axes: Array | None  # (bones, 3, 3) each bone's own, if they are not the model's

    @classmethod
    def added(cls, document: Document, skeleton: Skeleton, axes: Array | None, unit: float) -> "Bones":
        """`unit` is the output units to one of the mesh's stored positions."""
        turns = np.tile(np.eye(3), (len(skeleton.names), 1, 1)) if axes is None else axes

        def add(name: str, parent: int, offset: Array, own: Array) -> int:
            node: dict[str, Any] = {"name": name, "translation": np.round(offset @ turns[parent], 7).tolist()}
            if axes is not None:
                node["rotation"] = np.round(
                    Rotation.from_matrix(turns[parent].T @ own).as_quat(canonical=True), 9
                ).tolist()
            return document.add("nodes", node)

        parents = np.maximum(skeleton.parents, 0).tolist()
        nodes = [add(*bone) for bone in zip(skeleton.names, parents, skeleton.offsets, turns, strict=True)]
        hung = list(zip(nodes[1:], parents[1:], strict=True))
        for name, (bone, place) in skeleton.sockets.items():
            hung.append((add(name, bone, place - skeleton.heads[bone], np.eye(3)), bone))
        for node, parent in hung:
            document.tree["nodes"][nodes[parent]].setdefault("children", []).append(node)
        binds = np.tile(np.eye(4), (len(nodes), 1, 1))  # Each is stored column by column.
        binds[:, :3, :3], binds[:, 3, :3] = unit * turns, -np.einsum("bi,bij->bj", skeleton.heads, turns)
        matrices = document.accessor(binds.reshape(-1, 16))
        document.add(
            "skins", {"name": skeleton.kind, "joints": nodes, "skeleton": nodes[0], "inverseBindMatrices": matrices}
        )
        return cls(skeleton, nodes, axes)

    def channels(self, clip: BoneClip) -> list[Channel]:
        """The root is the game's to move, so it has none."""
        turns = {bone: clip.rotations[:, bone] for bone in range(1, len(self.nodes))}
        moves = dict(clip.translations)
        if self.axes is not None:
            own = Rotation.from_matrix(self.axes)
            above = own[np.maximum(self.skeleton.parents, 0)].inv()
            turns = {
                bone: (above[bone] * Rotation.from_quat(keys) * own[bone]).as_quat() for bone, keys in turns.items()
            }
            moves = {bone: above[bone].apply(np.array(keys)) for bone, keys in moves.items()}
        return [
            Channel(self.nodes[bone], path, clip.times, keys)
            for path, keyed in (("rotation", turns), ("translation", moves))
            for bone, keys in keyed.items()
        ]
