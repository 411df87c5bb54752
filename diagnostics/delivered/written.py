"""Reading a GLB back with someone else's reader, so that what is measured is what a game would load."""

import copy
import io
import json
import struct
import sys
import warnings
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np
import trimesh

from recon.asset.asset import Asset
from recon.base.arrays import Array, transform
from recon.base.errors import ReconError
from recon.checking.animation import Animation, accessor, glb_tree
from recon.export.glb import asset_glb
from recon.export.gltf import COMPONENT_TYPES, glb_of
from recon.export.outline import OUTLINE
from recon.finish.texture.pages import onto_pages

_QUANTIZED = "KHR_mesh_quantization"
_COMPRESSION = ("KHR_draco_mesh_compression", "EXT_meshopt_compression")


@dataclass(frozen=True, eq=False)
class WrittenBody:
    """One mesh node of a file, placed as the file places it."""

    name: str  # the topmost node above it
    local: Array  # (faces, 3, 3), before the matrix
    matrix: Array  # (4, 4)
    uv: Array  # (faces, 3, 2), from the texture's top left
    texture: Array  # (rows, columns, 3) uint8
    node: str = ""  # its own
    is_decal: bool = False  # if so, its texture holds its opacity
    unposed: Array | None = None  # `local` at rest, if a clip has moved it since
    stored: Array | None = None  # `local` as stored, if that is in another pose
    is_worn: bool | None = None  # if it is a layer's part

    @cached_property
    def corners(self) -> Array:
        corners: Array = transform(self.local, self.matrix[:3, :3]) + self.matrix[:3, 3]
        return corners

    @property
    def as_stored(self) -> Array:
        return self.local if self.stored is None else self.stored

    def scaled(self, factors: tuple[float, float, float]) -> "WrittenBody":
        return replace(self, matrix=np.diag([*factors, 1.0]) @ self.matrix)

    def moved(self, translation: Array) -> "WrittenBody":
        matrix = self.matrix.copy()
        matrix[:3, 3] += translation
        return replace(self, matrix=matrix)

    def cropped(self) -> "WrittenBody":
        """The body with only the part of the texture that it uses."""
        places = self.uv * self.texture.shape[1::-1]
        left, top = np.maximum(places.min(axis=(0, 1)).astype(int) - 1, 0)
        right, bottom = places.max(axis=(0, 1)).astype(int) + 2
        texture = self.texture[top:bottom, left:right].copy()
        return replace(self, uv=(places - (left, top)) / texture.shape[1::-1], texture=texture)


def outfit_of(bodies: Sequence[WrittenBody]) -> list[WrittenBody]:
    """The bodies, with the layers that are worn as one, and without those that are not."""
    worn = [body for body in bodies if body.is_worn]
    if not worn:
        return list(bodies)
    pages = onto_pages([body.texture for body in worn], [body.uv for body in worn], largest=sys.maxsize)
    whole = replace(
        worn[0],
        local=np.vstack([body.local for body in worn]),
        unposed=np.vstack([body.local if body.unposed is None else body.unposed for body in worn]),
        uv=np.vstack([uv for _, uv in pages.places]),
        texture=pages.pictures[0],
    )
    return [whole, *(body for body in bodies if body.is_worn is None)]


def read_bodies(data: bytes, source: object) -> list[WrittenBody]:
    """Every mesh node that is not a shadow decal."""
    return [body for body in read_meshes(data, source) if not body.is_decal]


def read_meshes(data: bytes, source: object) -> list[WrittenBody]:
    tree = glb_tree(data, source)
    if compressed := [name for name in _COMPRESSION if name in tree.get("extensionsRequired", ())]:
        raise ReconError(f"{source}: uses {compressed[0]}, which cannot be read here; export it without compression")
    try:
        with warnings.catch_warnings(action="ignore"):
            plain = io.BytesIO(_plain(data, tree))
            scene = trimesh.load(plain, file_type="glb", force="scene", process=False, merge_primitives=True)
            textures: dict[int, Array] = {}  # A flipbook's parts share one.
            bodies = [body for node in scene.graph.nodes_geometry if (body := _body(scene, node, textures))]
    except (ValueError, LookupError, TypeError, AttributeError, OSError, AssertionError, RecursionError) as error:
        raise ReconError(f"{source}: is a damaged GLB; export it again") from error
    wearing = {node.get("name"): node["extras"].get("worn") for node in tree.get("nodes", ()) if _is_layer(node)}
    bodies = [replace(body, is_worn=wearing.get(body.node)) for body in bodies]
    if (file := Animation(data, tree)).extras.get("bindPose"):  # That reader knows nothing of bones.
        posed = {node["name"]: file.corners(at, None) for at, node in enumerate(tree["nodes"]) if "skin" in node}
        bodies = [replace(own, local=posed[own.node], stored=own.local) if own.node in posed else own for own in bodies]
    bodies.sort(key=lambda body: [*wearing, body.node].index(body.node))  # Layers keep the file's order.
    if all(body.is_decal for body in bodies):
        raise ReconError(f"{source}: holds no triangle mesh; pass a GLB that has one")
    return bodies


def _plain(data: bytes, tree: dict[str, Any]) -> bytes:
    """The file with floats for quantized vertices, and less any toon outline, which is inside out on purpose."""
    inks = [number for number, found in enumerate(tree.get("materials", ())) if found.get("extras") == {OUTLINE: True}]
    if not inks and _QUANTIZED not in tree.get("extensionsUsed", ()):
        return data
    tree, binary = copy.deepcopy(tree), bytearray(data[28 + struct.unpack_from("<I", data, 12)[0] :])
    for mesh in tree["meshes"]:
        mesh["primitives"] = [primitive for primitive in mesh["primitives"] if primitive.get("material") not in inks]
    used = [primitive["attributes"] for mesh in tree["meshes"] for primitive in mesh["primitives"]]
    for index in sorted(
        {own[key] for own in used for key in ("POSITION", "NORMAL", "TANGENT", "TEXCOORD_0") if key in own}
    ):
        values, found = accessor(data, tree, index).astype("<f4"), tree["accessors"][index]
        tree["bufferViews"].append({"buffer": 0, "byteOffset": len(binary), "byteLength": values.nbytes})
        binary += values.tobytes()
        kept = {key: found[key] for key in ("count", "type")}
        tree["accessors"][index] = kept | {
            "bufferView": len(tree["bufferViews"]) - 1,
            "componentType": COMPONENT_TYPES["<f4"],
        }
    tree["buffers"][0]["byteLength"] = len(binary)
    return glb_of(json.dumps(tree).encode(), bytes(binary))


def _is_layer(node: dict[str, Any]) -> bool:
    return "mesh" in node and isinstance(node.get("extras"), dict) and "slot" in node["extras"]


def _body(scene: trimesh.Scene, node: str, textures: dict[int, Array]) -> WrittenBody | None:
    matrix, key = scene.graph[node]
    mesh, top, parents = scene.geometry[key], node, scene.graph.transforms.parents
    if not isinstance(mesh, trimesh.Trimesh) or not len(mesh.faces):
        return None
    is_decal = str(node).startswith("shadow") and len(mesh.faces) == 2
    for _ in parents:
        top = parents[top] if parents.get(top) in parents else top
    picture = getattr(getattr(mesh.visual, "material", None), "baseColorTexture", None)
    uv, texture = np.zeros((len(mesh.vertices), 2)), np.full((1, 1, 3), 190, np.uint8)
    if picture is not None and mesh.visual.uv is not None:
        if id(picture) not in textures:
            textures[id(picture)] = np.array(
                (picture.convert("RGBA").split()[3] if is_decal else picture).convert("RGB")
            )
        uv, texture = mesh.visual.uv * (1, -1) + (0, 1), textures[id(picture)]
    corners = np.asarray(mesh.vertices)[mesh.faces]
    return WrittenBody(str(top), corners, np.asarray(matrix), uv[mesh.faces], texture, str(node), is_decal)


def read_back(built: Asset, glb: bytes | None = None) -> WrittenBody:
    """A character's body as its GLB holds it, in sprite pixels. Give `glb` if it has been written already."""
    bodies = outfit_of(read_bodies(glb or asset_glb(built), built.name))
    return max(bodies, key=lambda body: body.matrix[0, 0]).scaled(built.placing.scale)  # The part that shows.
