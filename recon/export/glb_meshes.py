"""An asset's parts and decals as the meshes of a GLB."""

from dataclasses import replace
from functools import partial
from itertools import zip_longest

import numpy as np

from recon.asset.asset import Asset
from recon.asset.part import Part
from recon.base.arrays import Array, distinct_rows, length, unit
from recon.export.gltf import HIDING, Document
from recon.export.outline import OUTLINE, ink_of, outline_shell
from recon.finish.surface.soundness import examine
from recon.finish.texture.baking import tangents_of, with_longest
from recon.finish.texture.pages import Pages, onto_pages

DECAL_UV, DECAL_FACES = np.array([[0.0, 0], [0, 1], [1, 1], [1, 0]]), np.array([[0, 1, 2], [0, 2, 3]])
_LEFT = 0.002  # of a hidden layer's size

Meshes = list[dict[str, int]]  # for each part, its own mesh and then any shadow's, by name


def add_meshes(document: Document, asset: Asset, *, is_skinned: bool, quantum: float | None = None) -> Meshes:
    """With a `quantum` from `stored_unit`, vertices are quantized, and their nodes must be scaled by it."""
    name, parts, lit = asset.name, asset.parts, asset.writing.lit
    scale = np.array(asset.placing.scale)
    pages = pages_of(asset, [part.paint.atlas for part in parts])
    titles = [name] * len(pages.pictures) if asset.bare is None else [part.name for part in parts]
    has_relief = lit and any(part.paint.relief is not None for part in parts)
    reliefs = pages_of(asset, [part.paint.normal_map for part in parts]).pictures if has_relief else []
    material = partial(document.material, lit=lit, opacity=asset.opacity)
    materials, variants = [], []
    for title, picture, normals in zip_longest(titles, pages.pictures, reliefs):
        relief = None if normals is None else document.texture(f"{title} normals", normals, is_smooth=True)
        materials.append(material(title, asset.swap(picture) if asset.swap else picture, relief=relief))
        variants.append(
            {swap.name: material(f"{title} {swap.name}", swap(picture), relief=relief) for swap in asset.variants}
        )
    meshes, ink = [], document.plain_material(OUTLINE, ink_of(asset.views)) if asset.writing.outline else None
    for part, (page, uv) in zip(parts, pages.places, strict=True):
        part = part if is_skinned else replace(part, skin=None, stored=None)
        owners, attributes, faces = split_vertices(part, uv, scale * (quantum or 1), lit=lit, has_relief=has_relief)
        attributes |= _hiding(asset, part, attributes["POSITION"], owners, quantum or 1)
        attributes = attributes if quantum is None else _quantized(attributes, faces)
        meshes.append({part.name: document.mesh(part.name, attributes, faces, materials[page], variants[page])})
        if ink is not None:
            shell = outline_shell(part)
            attributes = {"POSITION": shell.vertices / scale / (quantum or 1), **_weights(part, slice(None))}
            attributes |= _hiding(asset, part, attributes["POSITION"], slice(None), quantum or 1)
            document.add_primitive(meshes[-1][part.name], attributes, shell.faces, ink)
    if decals := {number: part.decal for number, part in enumerate(parts) if part.decal is not None}:
        pages = onto_pages([decal.rgba for decal in decals.values()], [DECAL_UV] * len(decals))
        shadows = [material(f"{name} shadow", picture, lit=False) for picture in pages.pictures]
        for (number, decal), (page, uv) in zip(decals.items(), pages.places, strict=True):
            title = f"shadow_{number}" if number in asset.flipped else "shadow"
            inherited = (quantum or 1) if number in asset.flipped else 1  # There it is its body's child.
            attributes = {"POSITION": decal.corners / scale / inherited, "TEXCOORD_0": uv}
            meshes[number][title] = document.mesh(title, attributes, DECAL_FACES, shadows[page])
    return meshes


def pages_of(asset: Asset, atlases: list[Array]) -> Pages:
    """A picture for each part, laid out as in the GLB.

    A skinned part keeps its own, so that it can be painted on, or go into another file.
    """
    uvs, count = [part.paint.uv.astype(np.float32) for part in asset.parts], sum(bool(own.skin) for own in asset.parts)
    others = onto_pages(atlases[count:], uvs[count:]) if atlases[count:] else Pages([], [])
    if asset.writing.texture_size and not count:
        others = replace(others, pictures=[with_longest(own, asset.writing.texture_size) for own in others.pictures])
    places = [*enumerate(uvs[:count]), *((count + page, uv) for page, uv in others.places)]
    return Pages([*atlases[:count], *others.pictures], places)


def split_vertices(
    part: Part, uv: Array, scale: Array, *, lit: bool, has_relief: bool
) -> tuple[Array, dict[str, Array], Array]:
    """A vertex for each place in the texture and side of a crease: which of the part's it is, its attributes; faces."""
    mesh = part.bound_mesh
    normals = (
        (mesh.creased() if part.cube else mesh).corner_normals.reshape(-1, 3) if lit else np.zeros((uv.size // 2, 0))
    )
    corners = np.column_stack([mesh.faces.ravel(), uv.reshape(-1, 2).astype(np.float32), normals])
    split, faces = distinct_rows(corners)
    owners = split[:, 0].astype(np.int64)
    attributes = {"POSITION": mesh.vertices[owners] / scale, "TEXCOORD_0": split[:, 1:3]}
    if lit:
        normals = unit(split[:, 3:] * scale)
        attributes["NORMAL"] = np.where(length(normals)[:, None] > 0.5, normals, (0, 1, 0))
    if has_relief:
        attributes["TANGENT"] = np.ones((len(split), 4))
        attributes["TANGENT"][faces, :3] = unit(tangents_of(mesh, part.paint.uv).reshape(-1, 3) / scale)
    return owners, attributes | _weights(part, owners), faces.reshape(-1, 3)


def _hiding(asset: Asset, part: Part, places: Array, vertices: Array | slice, quantum: float) -> dict[str, Array]:
    """The moves that draw a layer into the bones, if some clip lacks it. Its node's scale could not hide it."""
    if not part.absent_in or part.skin is None or asset.skeleton is None:
        return {}
    heads = np.einsum("vk,vki->vi", part.skin.weights[vertices], asset.skeleton.bound_heads[part.skin.bones[vertices]])
    return {HIDING: (1 - _LEFT) * (heads / quantum - places)}


def _weights(part: Part, vertices: Array | slice) -> dict[str, Array]:
    if part.skin is None:
        return {}
    return {"JOINTS_0": part.skin.bones[vertices], "WEIGHTS_0": part.skin.weights[vertices]}


def stored_unit(asset: Asset) -> float:
    """The output units to one of quantized positions: the least power of two that holds every part."""
    reach = max(np.abs(part.bound_mesh.vertices / asset.placing.scale).max() for part in asset.parts)
    return float(2.0 ** np.ceil(np.log2(reach)))


def _quantized(attributes: dict[str, Array], faces: Array) -> dict[str, Array]:
    """The attributes as normalized integers. Positions stay floats if rounding would make the mesh unsound."""
    kinds: dict[str, type[np.integer]] = {
        "POSITION": np.int16,
        "TEXCOORD_0": np.uint16,
        "NORMAL": np.int8,
        "TANGENT": np.int8,
        "WEIGHTS_0": np.uint8,
    }
    found = dict(attributes)
    for name in kinds.keys() & attributes.keys():
        found[name] = np.rint(attributes[name] * np.iinfo(kinds[name]).max).astype(kinds[name])
    if "WEIGHTS_0" in found:  # They must add up exactly.
        found["WEIGHTS_0"][:, 0] = 255 - found["WEIGHTS_0"][:, 1:].sum(axis=1)
    if examine(found["POSITION"][faces] / np.iinfo(np.int16).max).faults:
        found["POSITION"] = attributes["POSITION"]
    return found
