"""The GLB container. Every byte is decided here, so that equal input gives an equal file."""

import hashlib
import json
import struct
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from recon.base.arrays import Array
from recon.sprites.pictures import encode_png

GENERATOR = "Sprite Recon"
HIDING = "hidden"  # in place of an attribute: the moves of a morph target that takes a mesh out of sight
COMPONENT_TYPES = {"<f4": 5126, "<u2": 5123, "<u4": 5125, "|u1": 5121, "<i2": 5122, "|i1": 5120}
_TYPES = {1: "SCALAR", 2: "VEC2", 3: "VEC3", 4: "VEC4", 16: "MAT4"}
_VERTICES, _INDICES = 34962, 34963
_NEAREST, _LINEAR, _CLAMP = 9728, 9729, 33071
_UNLIT, _VARIANTS, _QUANTIZED = "KHR_materials_unlit", "KHR_materials_variants", "KHR_mesh_quantization"
_SHAPES, _BODY = "OMI_physics_shape", "OMI_physics_body"


@dataclass(frozen=True, eq=False)
class Channel:
    """The keys of one property of a node."""

    node: int
    path: str
    times: Array
    values: Array
    interpolation: str = "LINEAR"


class Document:
    """A glTF 2.0 document under construction. Each method returns the index of what it added."""

    def __init__(self) -> None:
        self.tree: dict[str, Any] = {"asset": {"version": "2.0", "generator": GENERATOR}}
        self.binary = bytearray()
        self._accessors: dict[tuple[object, ...], int] = {}

    def add(self, kind: str, item: dict[str, Any]) -> int:
        self.tree.setdefault(kind, []).append(item)
        return len(self.tree[kind]) - 1

    def material(
        self,
        name: str,
        pixels: Array,
        *,
        lit: bool,
        opacity: float = 1.0,
        relief: int | None = None,
        is_two_sided: bool = False,
    ) -> int:
        """A material that shows RGB or RGBA `pixels` with nearest sampling. `relief` is the texture of a normal map."""
        texture = {"index": self.texture(name, pixels)}
        surface = {"baseColorTexture": texture, "metallicFactor": 0, "roughnessFactor": 0.9}
        material: dict[str, Any] = {"name": name, "pbrMetallicRoughness": surface}
        if opacity < 1:
            surface["baseColorFactor"] = [1, 1, 1, opacity]
        if pixels.shape[2] == 4 or opacity < 1:
            material["alphaMode"] = "BLEND"
        if is_two_sided:
            material["doubleSided"] = True
        if relief is not None:
            material["normalTexture"] = {"index": relief}
        if not lit:
            material["extensions"] = self.extension(_UNLIT, {})
        return self.add("materials", material)

    def texture(self, name: str, pixels: Array, *, is_smooth: bool = False) -> int:
        how = _LINEAR if is_smooth else _NEAREST
        sampler = {"magFilter": how, "minFilter": how, "wrapS": _CLAMP, "wrapT": _CLAMP}
        if sampler not in self.tree.get("samplers", ()):
            self.add("samplers", sampler)
        image = self.add(
            "images", {"name": name, "mimeType": "image/png", "bufferView": self._view(encode_png(pixels))}
        )
        return self.add("textures", {"sampler": self.tree["samplers"].index(sampler), "source": image})

    def plain_material(self, name: str, colour: Array) -> int:
        """An unlit material of one sRGB colour, whose name is also a key of its extras."""
        shares = colour / 255
        linear = np.where(shares < 0.04045, shares / 12.92, ((shares + 0.055) / 1.055) ** 2.4).round(6)
        surface = {"baseColorFactor": [*linear.tolist(), 1], "metallicFactor": 0}
        material = {"name": name, "pbrMetallicRoughness": surface, "extras": {name: True}}
        return self.add("materials", material | {"extensions": self.extension(_UNLIT, {})})

    def extension(self, name: str, content: dict[str, Any]) -> dict[str, Any]:
        """Declare an extension, and give what goes under an object's "extensions"."""
        self.tree["extensionsUsed"] = sorted({*self.tree.get("extensionsUsed", ()), name})
        return {name: content}

    def mesh(
        self,
        name: str,
        attributes: dict[str, Array],
        faces: Array,
        material: int,
        variants: Mapping[str, int] | None = None,
    ) -> int:
        """`variants` gives other materials by name."""
        mesh = self.add("meshes", {"name": name, "primitives": []})
        self.add_primitive(mesh, attributes, faces, material, variants)
        return mesh

    def add_primitive(
        self,
        mesh: int,
        attributes: dict[str, Array],
        faces: Array,
        material: int,
        variants: Mapping[str, int] | None = None,
    ) -> None:
        indices = faces.reshape(-1, 1).astype("<u2" if faces.max() < 0xFFFF else "<u4")
        if any(values.dtype.kind == "i" for values in attributes.values()):
            self.tree["extensionsRequired"] = list(self.extension(_QUANTIZED, {}))
        stored = {
            key: self.accessor(values, _VERTICES, is_share=key != "JOINTS_0") for key, values in attributes.items()
        }
        primitive: dict[str, Any] = {
            "attributes": stored,
            "indices": self.accessor(indices, _INDICES),
            "material": material,
        }
        if HIDING in stored:
            primitive["targets"] = [{"POSITION": stored.pop(HIDING)}]
            self.tree["meshes"][mesh] |= {"weights": [0.0], "extras": {"targetNames": [HIDING]}}
        if variants:
            known = self.tree.setdefault("extensions", {}).setdefault(_VARIANTS, {"variants": []})["variants"]
            known += [{"name": name} for name in variants if {"name": name} not in known]
            mappings = [
                {"material": other, "variants": [known.index({"name": key})]} for key, other in variants.items()
            ]
            primitive["extensions"] = self.extension(_VARIANTS, {"mappings": mappings})
        self.tree["meshes"][mesh]["primitives"].append(primitive)

    def animation(self, name: str, channels: Sequence[Channel], extras: dict[str, Any]) -> int:
        samplers, targets = [], []
        for number, channel in enumerate(channels):
            keys = {"input": self.accessor(channel.times[:, None]), "output": self.accessor(channel.values)}
            samplers.append(keys | {"interpolation": channel.interpolation})
            targets.append({"sampler": number, "target": {"node": channel.node, "path": channel.path}})
        return self.add("animations", {"name": name, "samplers": samplers, "channels": targets, "extras": extras})

    def shape(self, shape: dict[str, Any]) -> dict[str, Any]:
        """Add a physics shape, and give the "extensions" of a node that collides as it."""
        shapes = self.tree.setdefault("extensions", {}).setdefault(
            _SHAPES, self.extension(_SHAPES, {"shapes": []})[_SHAPES]
        )["shapes"]
        shapes.append(shape)
        return self.extension(_BODY, {"collider": {"shape": len(shapes) - 1}})

    def rename(self, renamed: Callable[[str], str]) -> None:
        for kind in ("nodes", "meshes", "materials"):
            for item in self.tree.get(kind, ()):
                item["name"] = renamed(item["name"])

    def to_glb(self, name: str, roots: list[int]) -> bytes:
        scene = {"scene": 0, "scenes": [{"name": name, "nodes": roots}], "buffers": [{"byteLength": len(self.binary)}]}
        text = json.dumps(self.tree | scene, separators=(",", ":"), allow_nan=False).encode()
        if b"\\udc" in text:  # A file's name need not be Unicode, but a GLB's must be.
            tree = json.loads(json.dumps(self.tree | scene, ensure_ascii=False).encode(errors="replace"))
            text = json.dumps(tree, separators=(",", ":")).encode()
        return glb_of(text, bytes(self.binary))

    def _view(self, data: bytes, **more: int) -> int:
        view = {"buffer": 0, "byteOffset": len(self.binary), "byteLength": len(data), **more}
        self.binary += data + b"\0" * (-len(data) % 4)
        return self.add("bufferViews", view)

    def accessor(self, values: Array, target: int | None = None, *, is_share: bool = False) -> int:
        """Rows of small integers, or else of floats. Equal data is stored once.

        Integers that are a share stand for 0 to 1.
        """
        values = np.ascontiguousarray(values, values.dtype if values.dtype.str in COMPONENT_TYPES else "<f4")
        key = (hashlib.sha256(values.data).digest(), values.shape, values.dtype.str, target)
        if key not in self._accessors:
            stored, layout = values, {"target": target} if target else {}
            if target == _VERTICES and values[0].nbytes % 4:  # Each vertex must start on a multiple of four bytes.
                stored = np.pad(values, ((0, 0), (0, 1)))
                layout["byteStride"] = stored[0].nbytes
            accessor: dict[str, Any] = {
                "bufferView": self._view(stored.tobytes(), **layout),
                "componentType": COMPONENT_TYPES[values.dtype.str],
                "count": len(values),
                "type": _TYPES[values.shape[1]],
            }
            if is_share and values.dtype.kind != "f":
                accessor["normalized"] = True
            if values.shape[1] in (1, 3):  # Times and positions must state their range.
                accessor |= {"min": values.min(axis=0).tolist(), "max": values.max(axis=0).tolist()}
            self._accessors[key] = self.add("accessors", accessor)
        return self._accessors[key]


def glb_of(text: bytes, binary: bytes) -> bytes:
    """The file of a document's JSON and its buffer."""
    text += b" " * (-len(text) % 4)
    chunks = struct.pack("<I4s", len(text), b"JSON") + text + struct.pack("<I4s", len(binary), b"BIN\0")
    return struct.pack("<4sII", b"glTF", 2, 12 + len(chunks) + len(binary)) + chunks + binary
