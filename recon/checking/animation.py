"""A GLB's clips, sampled as an engine would. It shares no code with the writer, whose work it is there to check."""

import json
import math
import struct
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, lru_cache, partial
from typing import Any

import numpy as np
from scipy.spatial.transform import Rotation, Slerp

from recon.asset.asset import Asset
from recon.base.arrays import Array
from recon.base.errors import ReconError
from recon.export.gltf import COMPONENT_TYPES

Moment = tuple[str, float] | None  # a clip and its seconds; None for when nothing plays
SCALE_DECIMALS = 3  # of a scale that count: keys differ in the next, for Godot's sake
_KEPT = 4096  # accessors: the keys of a clip, which are read at every moment
_KEPT_MOMENTS = 8
_WIDTHS = {"SCALAR": 1, "VEC2": 2, "VEC3": 3, "VEC4": 4, "MAT4": 16}
_VISIBLE = 0.01  # the scale from which a node shows
_WITHIN_A_STEP = (0.1, 0.9)  # where it is sampled: a key that is late, early or not stepped differs at one of them
_ON_THE_KEY = (0.9, 1e-4)  # the same for a skinned clip, whose pose is its frame's only at the step's start
_AT_REST = {"translation": [0.0, 0, 0], "rotation": [0.0, 0, 0, 1], "scale": [1.0, 1, 1], "weights": [0.0]}


@dataclass(frozen=True, eq=False)
class Animation:
    glb: bytes
    tree: dict[str, Any]

    @classmethod
    def of(cls, glb: bytes, source: object) -> "Animation":
        return cls(glb, glb_tree(glb, source))

    @cached_property
    def extras(self) -> dict[str, Any]:
        return next(filter(None, (node.get("extras", {}).get("spriteRecon") for node in self.tree["nodes"])), {})

    @cached_property
    def _worn(self) -> list[int]:
        """The nodes of every body, but for layers that are not worn."""
        return [
            number
            for number, node in enumerate(self.tree["nodes"])
            if ("skin" in node or ("mesh" in node and node["name"].startswith("body")))
            and node.get("extras", {}).get("worn", True)
        ]

    @cached_property
    def _effects(self) -> list[int]:
        nodes = enumerate(self.tree["nodes"])
        return [
            number
            for number, node in nodes
            if "mesh" in node and "skin" not in node and node["name"].startswith("effect_")
        ]

    def name_of(self, node: int) -> str:
        return str(self.tree["nodes"][node]["name"])

    def bodies(self, moment: Moment) -> tuple[tuple[int, ...], ...]:
        """The nodes of each body that shows. All that the bones move is one, with its effects; its hips can hide it."""
        if moment is not None and moment[0] not in self.samplers:
            return ()
        skinned = tuple(node for node in self._worn if "skin" in self.tree["nodes"][node])
        hiders: dict[tuple[int, ...], int] = {(node,): node for node in self._worn if node not in skinned}
        effects = [node for node in self._effects if self.value(node, "scale", moment)[0] > _VISIBLE]
        hiders = {(*skinned, *effects): self.tree["skins"][0]["joints"][1], **hiders} if skinned else hiders
        return tuple(nodes for nodes, node in hiders.items() if self.value(node, "scale", moment)[0] > _VISIBLE)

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
        return max(float(self.read(sampler["input"]).max()) for sampler in self.samplers[clip].values())

    @cached_property
    def _turnings(self) -> dict[tuple[str, int], Slerp]:
        """By clip and node, as they are wanted."""
        return {}

    def value(self, node: int, path: str, moment: Moment) -> Array:
        if moment is None or (sampler := self.samplers[moment[0]].get((node, path))) is None:
            return np.array(self.tree["nodes"][node].get(path, _AT_REST[path]))
        times, values = self.read(sampler["input"])[:, 0].astype(float), self.read(sampler["output"]).astype(float)
        seconds = float(np.clip(moment[1], times[0], times[-1]))
        if sampler.get("interpolation") == "STEP":
            found: Array = values[np.searchsorted(times, seconds, "right") - 1]
        elif path == "rotation":
            if (key := (moment[0], node)) not in self._turnings:
                self._turnings[key] = Slerp(times, Rotation.from_quat(values))
            found = self._turnings[key](seconds).as_quat()
        else:
            found = np.array([np.interp(seconds, times, column) for column in values.T])
        return found

    def size(self, node: int, moment: Moment) -> float:
        """A node's scale, less the steps by which its keys differ."""
        fraction, exponent = math.frexp(self.value(node, "scale", moment)[0])
        return math.ldexp(round(2 * fraction, SCALE_DECIMALS) / 2, exponent)

    def joints(self, moment: Moment) -> Array:
        """(bones, 4, 4): each bone's place in the scene."""
        nodes, world = self.tree["skins"][0]["joints"], dict[int, Array]()
        turns, scales, places = (
            np.array([self.value(node, path, moment) for node in nodes])
            for path in ("rotation", "scale", "translation")
        )
        steps = np.tile(np.eye(4), (len(nodes), 1, 1))
        steps[:, :3, :3] = Rotation.from_quat(turns).as_matrix() * scales.round(SCALE_DECIMALS)[:, None]
        steps[:, :3, 3] = places
        for node, step in zip(nodes, steps, strict=True):  # Parents come first.
            world[node] = world.get(self.parents[node], np.eye(4)) @ step
        return np.array(list(world.values()))

    def bones(self, moment: Moment) -> Array:
        """(bones, 2, 3): the lines from each head to its parent's, but for the root's."""
        nodes = self.tree["skins"][0]["joints"]
        heads = dict(zip(nodes, self.joints(moment)[:, :3, 3], strict=True))
        return np.array([[heads[self.parents[node]], heads[node]] for node in nodes[2:]]).reshape(-1, 2, 3)

    def stored(self, node: int) -> Array:
        """(faces, 3, 3) of a mesh's node, before any scale or skin."""
        primitive = self._surface(node)
        corners: Array = self.read(primitive["attributes"]["POSITION"])[self.read(primitive["indices"]).reshape(-1, 3)]
        return corners

    def unposed(self, node: int) -> Array:
        """The same at rest, and at full size."""
        return self.corners(node, None) if "skin" in self.tree["nodes"][node] else self.stored(node)

    def corners(self, node: int, moment: Moment) -> Array:
        """The same as they show."""
        primitive = self._surface(node)
        if "skin" not in self.tree["nodes"][node]:
            scaled: Array = self.stored(node) * self.size(node, moment)
            return scaled
        places, bones, weights = (
            self.read(primitive["attributes"][name]) for name in ("POSITION", "JOINTS_0", "WEIGHTS_0")
        )
        for target in primitive.get("targets", ()):
            places = places + self.value(node, "weights", moment) * self.read(target["POSITION"])
        maps = np.einsum("nk,nkij->nij", weights, self._skinning(moment)[bones])
        moved = np.einsum("nij,nj->ni", maps[:, :3, :3], places) + maps[:, :3, 3]
        corners: Array = moved[self.read(primitive["indices"]).reshape(-1, 3)]
        return corners

    @cached_property
    def _skinning(self) -> Callable[[Moment], Array]:
        """Each bone's map at a moment, which all the nodes share."""
        binds = self.read(self.tree["skins"][0]["inverseBindMatrices"]).reshape(-1, 4, 4).transpose(0, 2, 1)
        return lru_cache(_KEPT_MOMENTS)(lambda moment: self.joints(moment) @ binds)

    def _surface(self, node: int) -> dict[str, Any]:
        """A node's first primitive. Any other is its outline."""
        primitive: dict[str, Any] = self.tree["meshes"][self.tree["nodes"][node]["mesh"]]["primitives"][0]
        return primitive

    def bytes_of(self, view: int) -> bytes:
        own = self.tree["bufferViews"][view]
        start = 28 + struct.unpack_from("<I", self.glb, 12)[0] + own.get("byteOffset", 0)
        return self.glb[start : start + own["byteLength"]]

    @cached_property
    def read(self) -> Callable[[int], Array]:
        return lru_cache(_KEPT)(partial(accessor, self.glb, self.tree))


def moments_of(asset: Asset, clip: str, frame: int) -> list[Moment]:
    """When a file of the asset should show that frame."""
    moments: list[Moment] = [None] if (clip, frame) == (asset.placing.clip, asset.placing.frame) else []
    for flip in (flip for flip in asset.sprite_clips if flip.name == clip):
        for step in np.flatnonzero(np.array(flip.frames) == frame):
            start, end = flip.times[step : step + 2].tolist()
            moments += [
                (clip, start + share * (end - start)) for share in (_ON_THE_KEY if asset.is_tracked else _WITHIN_A_STEP)
            ]
    return moments


def glb_tree(data: bytes, source: object) -> dict[str, Any]:
    try:
        magic, _, total, size = struct.unpack_from("<4sIII", data)
        tree = json.loads(data[20 : 20 + size]) if magic == b"glTF" and total <= len(data) else None
    except (struct.error, ValueError, RecursionError):
        tree = None
    if not isinstance(tree, dict):
        raise ReconError(f"{source}: is not a GLB file, or is cut short; export it again as binary glTF")
    return tree


def accessor(glb: bytes, tree: dict[str, Any], index: int) -> Array:
    """The rows of an accessor in the file's own buffer."""
    found = tree["accessors"][index]
    view = tree["bufferViews"][found["bufferView"]]
    start = 28 + struct.unpack_from("<I", glb, 12)[0] + view.get("byteOffset", 0) + found.get("byteOffset", 0)
    kind = np.dtype({code: name for name, code in COMPONENT_TYPES.items()}[found["componentType"]])
    width = _WIDTHS[found["type"]]
    steps = view.get("byteStride", width * kind.itemsize), kind.itemsize
    rows: Array = np.ndarray((found["count"], width), kind, glb, start, steps)
    return rows / np.iinfo(kind).max if found.get("normalized") else rows
