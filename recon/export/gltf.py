"""The GLB container. Every byte is decided here, so that equal input gives an equal file."""

import json
import struct
from typing import Any

import numpy as np

from recon.arrays import Array
from recon.sprites.pictures import encode_png

_COMPONENT_TYPES = {"<f4": 5126, "<u2": 5123, "<u4": 5125}
_VERTICES, _INDICES = 34962, 34963
_NEAREST, _CLAMP = 9728, 33071
_UNLIT = "KHR_materials_unlit"


class Document:
    """A glTF 2.0 document under construction. Each method returns the index of what it added."""

    def __init__(self) -> None:
        self.tree: dict[str, Any] = {"asset": {"version": "2.0", "generator": "Sprite Recon"}}
        self.binary = bytearray()

    def add(self, kind: str, item: dict[str, Any]) -> int:
        self.tree.setdefault(kind, []).append(item)
        return len(self.tree[kind]) - 1

    def material(self, name: str, pixels: Array, *, lit: bool) -> int:
        """A material that shows RGB or RGBA `pixels` with nearest sampling."""
        self.tree["samplers"] = [{"magFilter": _NEAREST, "minFilter": _NEAREST, "wrapS": _CLAMP, "wrapT": _CLAMP}]
        image = self.add(
            "images", {"name": name, "mimeType": "image/png", "bufferView": self._view(encode_png(pixels))}
        )
        texture = {"index": self.add("textures", {"sampler": 0, "source": image})}
        surface = {"baseColorTexture": texture, "metallicFactor": 0, "roughnessFactor": 0.9}
        material: dict[str, Any] = {"name": name, "pbrMetallicRoughness": surface}
        if pixels.shape[2] == 4:
            material["alphaMode"] = "BLEND"
        if not lit:
            material["extensions"] = {_UNLIT: {}}
            self.tree["extensionsUsed"] = [_UNLIT]
        return self.add("materials", material)

    def mesh(self, name: str, attributes: dict[str, Array], faces: Array, material: int) -> int:
        indices = faces.reshape(-1, 1).astype("<u2" if faces.max() < 0xFFFF else "<u4")
        primitive = {
            "attributes": {key: self._accessor(values.astype("<f4"), _VERTICES) for key, values in attributes.items()},
            "indices": self._accessor(indices, _INDICES),
            "material": material,
        }
        return self.add("meshes", {"name": name, "primitives": [primitive]})

    def to_glb(self, name: str, roots: list[int]) -> bytes:
        scene = {"scene": 0, "scenes": [{"name": name, "nodes": roots}], "buffers": [{"byteLength": len(self.binary)}]}
        text = json.dumps(self.tree | scene, separators=(",", ":"), allow_nan=False).encode()
        text += b" " * (-len(text) % 4)
        chunks = struct.pack("<I4s", len(text), b"JSON") + text + struct.pack("<I4s", len(self.binary), b"BIN\0")
        return struct.pack("<4sII", b"glTF", 2, 12 + len(chunks) + len(self.binary)) + chunks + bytes(self.binary)

    def _view(self, data: bytes, **more: int) -> int:
        view = {"buffer": 0, "byteOffset": len(self.binary), "byteLength": len(data), **more}
        self.binary += data + b"\0" * (-len(data) % 4)
        return self.add("bufferViews", view)

    def _accessor(self, values: Array, target: int) -> int:
        accessor = {
            "bufferView": self._view(np.ascontiguousarray(values).tobytes(), target=target),
            "componentType": _COMPONENT_TYPES[values.dtype.str],
            "count": len(values),
            "type": "SCALAR" if values.shape[1] == 1 else f"VEC{values.shape[1]}",
            "min": values.min(axis=0).tolist(),
            "max": values.max(axis=0).tolist(),
        }
        return self.add("accessors", accessor)
