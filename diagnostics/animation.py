"""A GLB's clips, sampled as an engine would. It shares no code with the writer, whose work it is there to check."""

import struct
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
from scipy.spatial.transform import Rotation, Slerp

from recon.base.arrays import Array
from recon.export.gltf import COMPONENT_TYPES

Moment = tuple[str, float] | None  # a clip and its seconds; None for when nothing plays
SCALE_DECIMALS = 3  # of a scale that count: keys differ in the next, for Godot's sake
_AT_REST = {"translation": [0.0, 0, 0], "rotation": [0.0, 0, 0, 1], "scale": [1.0, 1, 1]}


@dataclass(frozen=True, eq=False)
class Animation:
    glb: bytes
    tree: dict[str, Any]

    @cached_property
    def samplers(self) -> dict[str, dict[tuple[int, str], dict[str, Any]]]:
        """By clip, and then by node and property."""
        return {
            clip["name"]: {
                (channel["target"]["node"], channel["target"]["path"]): clip["samplers"][channel["sampler"]]
                for channel in clip["channels"]
            }
            for clip in self.tree.get("animations", ())
        }

    @cached_property
    def parents(self) -> dict[int, int]:
        return {child: number for number, node in enumerate(self.tree["nodes"]) for child in node.get("children", ())}

    def seconds(self, clip: str) -> float:
        return max(float(self._read(sampler["input"]).max()) for sampler in self.samplers[clip].values())

    def value(self, node: int, path: str, moment: Moment) -> Array:
        if moment is None or (sampler := self.samplers[moment[0]].get((node, path))) is None:
            return np.array(self.tree["nodes"][node].get(path, _AT_REST[path]))
        times, values = self._read(sampler["input"])[:, 0].astype(float), self._read(sampler["output"]).astype(float)
        seconds = float(np.clip(moment[1], times[0], times[-1]))
        if sampler.get("interpolation") == "STEP":
            found: Array = values[np.searchsorted(times, seconds, "right") - 1]
        elif path == "rotation":
            found = Slerp(times, Rotation.from_quat(values))(seconds).as_quat()
        else:
            found = np.array([np.interp(seconds, times, column) for column in values.T])
        return found

    def joints(self, moment: Moment) -> Array:
        """(bones, 4, 4): each bone's place in the scene."""
        world: dict[int, Array] = {}
        for node in self.tree["skins"][0]["joints"]:  # Parents come first.
            local = np.eye(4)
            turn = Rotation.from_quat(self.value(node, "rotation", moment)).as_matrix()
            local[:3, :3], local[:3, 3] = (
                turn * self.value(node, "scale", moment).round(SCALE_DECIMALS),
                self.value(node, "translation", moment),
            )
            world[node] = world.get(self.parents[node], np.eye(4)) @ local
        return np.array(list(world.values()))

    def bones(self, moment: Moment) -> Array:
        """(bones, 2, 3): the lines from each head to its parent's, but for the root's."""
        nodes = self.tree["skins"][0]["joints"]
        heads = dict(zip(nodes, self.joints(moment)[:, :3, 3], strict=True))
        return np.array([[heads[self.parents[node]], heads[node]] for node in nodes[2:]]).reshape(-1, 2, 3)

    def stored(self, node: int) -> Array:
        """(faces, 3, 3) of a mesh's node, before any scale or skin."""
        primitive = self._surface(node)
        corners: Array = self._read(primitive["attributes"]["POSITION"])[
            self._read(primitive["indices"]).reshape(-1, 3)
        ]
        return corners

    def corners(self, node: int, moment: Moment) -> Array:
        """The same as they show."""
        primitive = self._surface(node)
        if "skin" not in self.tree["nodes"][node]:
            scaled: Array = self.stored(node) * self.value(node, "scale", moment)
            return scaled
        places, bones, weights = (
            self._read(primitive["attributes"][name]) for name in ("POSITION", "JOINTS_0", "WEIGHTS_0")
        )
        binds = self._read(self.tree["skins"][0]["inverseBindMatrices"]).reshape(-1, 4, 4).transpose(0, 2, 1)
        maps = np.einsum("nk,nkij->nij", weights, (self.joints(moment) @ binds)[bones])
        moved = np.einsum("nij,nj->ni", maps[:, :3, :3], places) + maps[:, :3, 3]
        corners: Array = moved[self._read(primitive["indices"]).reshape(-1, 3)]
        return corners

    def _surface(self, node: int) -> dict[str, Any]:
        """A node's first primitive. Any other is its outline."""
        primitive: dict[str, Any] = self.tree["meshes"][self.tree["nodes"][node]["mesh"]]["primitives"][0]
        return primitive

    def _read(self, index: int) -> Array:
        return accessor(self.glb, self.tree, index)


def accessor(glb: bytes, tree: dict[str, Any], index: int) -> Array:
    """The rows of one of our own accessors, each of which has a buffer view to itself."""
    found = tree["accessors"][index]
    view = tree["bufferViews"][found["bufferView"]]
    start = 28 + struct.unpack_from("<I", glb, 12)[0] + view["byteOffset"]
    kind = next(name for name, code in COMPONENT_TYPES.items() if code == found["componentType"])
    rows = np.frombuffer(glb[start : start + view["byteLength"]], kind).reshape(found["count"], -1)
    rows = rows[:, :3] if found["type"] == "VEC3" else rows
    return rows / np.iinfo(kind).max if found.get("normalized") else rows
