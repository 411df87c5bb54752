"""Render and carve random figures, and save clues and truth: `python -m scripts.training.examples DIR FIRST LAST`."""

from dataclasses import replace

import numpy as np
import open3d as o3d
from scipy import ndimage

from recon.base.arrays import Array, dot, unit
from recon.geometry.camera import Camera
from recon.geometry.compass import COMPASS, turn_of
from recon.geometry.contour import contour
from recon.geometry.field import Field
from recon.geometry.masks import lookup
from recon.geometry.mesh import Mesh
from recon.geometry.raster import rasterize
from recon.geometry.simplify import simplify
from recon.pipeline.recipe import Basis, Recipe
from recon.pipeline.shaping import shape_frame
from recon.sprites.sprite_set import SpriteSet
from recon.start.carve.clues import FAR_DISTANCE, clues
from recon.start.hull.silhouettes import Silhouettes
from scripts.training.figures import Limb, figure
from scripts.training.solids import filled, noise, save_examples

Random = np.random.Generator


def sculpted(limbs: list[Limb], scale: float, rng: Random) -> tuple[Field, Array]:
    """The solid, and each sample's paint."""
    boxes = np.array([limb.box(scale) for limb in limbs])
    field = Field.around(boxes[:, 0].min(axis=0), boxes[:, 1].max(axis=0), max(0.55, scale / 130))
    field, paints = filled(field, limbs, scale, rng.choice([0.01, 0.012 * scale, 0.04 * scale]))
    bumps = rng.choice([0, 0.003, 0.006]) * scale * noise(paints.shape, rng.uniform(3, 9), rng)
    return field.with_values(field.values + bumps), paints


def rendered(
    mesh: Mesh, field: Field, paints: Array, cameras: list[Camera], size: tuple[int, int], is_faceted: bool, rng: Random
) -> list[Array]:
    """Under lights that are fixed to the camera."""
    palette = np.exp(rng.normal(rng.uniform(-2.6, -0.8), 0.7, (12, 1)) + rng.normal(0, rng.uniform(0.15, 0.7), (12, 3)))
    palette = palette[rng.integers(rng.choice([1, 2, 4, 12]), size=12)]
    grain = rng.choice([0, 0, 0.15, 0.4]) * noise(paints.shape, rng.uniform(1.5, 5), rng)
    ambient, occlusion, gloss, gamma = (
        rng.uniform(0.08, 0.5),
        rng.choice([0, 0, 0.6, 0.9]),
        rng.choice([0, 0, 0.15]),
        rng.choice([1.3, 2.2]),
    )
    key, fill = (
        unit(rng.uniform((-1.2, 0.1, 0.3), (1.2, 1.3, 1))),
        rng.uniform(0, 0.35) * unit(rng.normal((0, 0, 0.4), 1)),
    )
    zoom, softness, casts, pictures = rng.choice([1, 3, 3]), rng.uniform(0, 1.0), rng.random() < 0.4, []
    boldness = rng.uniform(0.65, 1)  # Some renderers make soft edges more opaque than they should be.
    for camera in cameras:
        raster = rasterize(camera.project(mesh.vertices)[mesh.faces] * zoom, (zoom * size[1], zoom * size[0]))
        drawn, axes = raster.faces >= 0, np.array([camera.right, camera.up, camera.toward])
        points = raster.blend(mesh.corners)
        normals = unit(
            mesh.area_vectors[raster.faces[drawn]] if is_faceted else raster.blend(mesh.vertex_normals[mesh.faces])
        )
        cells = ((points - field.origin) / field.cell).T
        albedo = (
            palette[ndimage.map_coordinates(paints, cells, order=0)]
            * np.exp(ndimage.map_coordinates(grain, cells, order=1))[:, None]
        )
        room = ndimage.map_coordinates(field.values, cells + 2.5 * normals.T / field.cell, order=1, cval=3) / 2.5
        lamp, seen = key @ axes, normals @ axes.T
        lit = (seen @ key).clip(0)
        if casts:
            sun = Camera(np.degrees(np.arctan2(lamp[0], lamp[2])), np.degrees(np.arcsin(lamp[1])), (size[1] + 40,) * 2)
            place = sun.project(points + 0.7 * normals)
            lit *= (
                lookup(rasterize(sun.project(mesh.vertices)[mesh.faces], (2 * size[1] + 80,) * 2).depths, place)
                < place[:, 2] + 1
            )
        light = (ambient + lit + (seen @ fill).clip(0)) * (1 - occlusion * (1 - room.clip(0, 1)))
        colour = (
            albedo * light[:, None] + (gloss * lit * dot(seen, unit(key + np.array([0, 0, 1]))).clip(0) ** 20)[:, None]
        )
        rgba = np.zeros((*drawn.shape, 4), np.float32)
        rgba[drawn] = np.column_stack([colour.clip(0, 1) ** (1 / gamma), np.ones(len(colour))])
        if zoom > 1:
            rgba = (
                ndimage.gaussian_filter(rgba, (softness, softness, 0))
                .reshape(size[1], zoom, size[0], zoom, 4)
                .mean(axis=(1, 3))
            )
        rgba[..., :3] /= np.maximum(rgba[..., 3:], 1e-6)
        rgba[..., 3] = rgba[..., 3].clip(0) ** boldness
        pictures.append(np.rint(255 * rgba.clip(0, 1)).astype(np.uint8))
    return pictures


def example(seed: int) -> dict[str, Array]:
    """(x, y, z, clues + 1) int8, in fortieths: the clues, and then the true distance in cells."""
    rng = np.random.default_rng(seed)
    field, paints = sculpted(*figure(rng), rng)
    floor = field.heights[(field.values < 0).any(axis=(0, 2)).argmax()] + rng.integers(3) * field.cell - field.cell / 2
    field = replace(field.cut_below(floor), origin=field.origin - (0, floor, 0))
    is_faceted = rng.random() < 0.4
    mesh = simplify(contour(field), int(rng.integers(500, 2000))) if is_faceted else contour(field)
    elevation = float(rng.choice([30, 30, 30, 26, 35, 45]))
    cameras = [Camera(turn_of(name), elevation) for name in COMPASS]
    pixels = np.concatenate([camera.project(mesh.vertices)[:, :2] for camera in cameras])
    pivot, (columns, rows) = 4 - np.floor(pixels.min(axis=0)), (np.ptp(pixels, axis=0) + 10).astype(int)
    pictures = rendered(
        mesh, field, paints, [camera.shifted(pivot) for camera in cameras], (columns, rows), is_faceted, rng
    )
    options = {"pivot": pivot.tolist(), "elevation": elevation, "shadow": "off", "carving": "strict", "enlargement": 1}
    sprites = SpriteSet.from_arrays(dict(zip(COMPASS, pictures, strict=True)), **options)
    shape = shape_frame(Basis(Recipe.of(sprites)), sprites.cels(*sprites.idle_frame))
    grid, found = clues(shape.field, shape.views, Silhouettes.of(shape.views))
    scene, truth, near = (
        o3d.t.geometry.RaycastingScene(),
        np.full(grid.values.shape, 3.0),
        found[..., FAR_DISTANCE] < 0.7,
    )
    scene.add_triangles(mesh.vertices.astype(np.float32), mesh.faces.astype(np.uint32))
    truth[near] = scene.compute_signed_distance((grid.points(near) + 1e-3).astype(np.float32)).numpy() / grid.cell
    return {"both": np.rint(40 * np.concatenate([found, truth.clip(-3, 3)[..., None]], axis=-1)).astype(np.int8)}


if __name__ == "__main__":
    save_examples(example)
