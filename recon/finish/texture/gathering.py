"""Painting a mesh from any number of pictures of it, in any poses."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

import numpy as np
from scipy.spatial import cKDTree

from recon.base.arrays import Array, distinct_rows, group_sums, unit
from recon.base.threads import side_by_side
from recon.figure.light import Light
from recon.finish.texture.atlas import Layout
from recon.finish.texture.filling import Texels, from_surroundings
from recon.finish.texture.labels import UNSEEN
from recon.finish.texture.paint import FINENESS, Paint, paint
from recon.finish.texture.sight import Sight
from recon.finish.texture.solving import Link, solved
from recon.finish.texture.unwrapping import unwrap
from recon.fit.lighting import unlit_colours
from recon.geometry.masks import carried_on, cut_out, overlap
from recon.geometry.mesh import Mesh
from recon.geometry.raster import Raster, rasterize
from recon.observe.observation import Observation
from recon.settings.groups import SurfaceOptions
from recon.start.shape import Shape

_MOST_TEXELS, _DENSEST = 150_000, 3  # on the surface; and along a pixel
_DENSEST_PIXELS = 5  # for whole pixels, whose edges lie at a slant to the texels
_BROAD = 3.0  # px, over which shading is averaged
_SAME_STANCE = 0.8  # of two outlines, that overlap
_PALETTE = 256  # colours: sprites with no more keep just those

Frames = Sequence[tuple[Array, Sequence[Observation]]]  # for each, where it has the mesh's vertices, and its pictures


@dataclass(frozen=True, eq=False)
class Painter:
    """How a character's pictures become paint."""

    labels: Sequence[str]  # of its views. A texel's source is the number of the one that shows it best.
    blends: bool  # Pictures that disagree are not blended: each texel is a pixel of the best.
    light: Light | None  # that is taken apart from the paint, if it is known
    delight: bool  # whether it is then left out
    options: SurfaceOptions
    is_alone: bool = True  # whether its atlas will be a picture by itself, which someone may paint on

    @classmethod
    def of(cls, shape: Shape, light: Light | None, options: SurfaceOptions, *, delight: bool) -> "Painter":
        return cls([view.matte.label for view in shape.views], delight or not shape.is_drawn, light, delight, options)

    def still(self, mesh: Mesh, shape: Shape) -> Paint:
        """Views that were fitted together are blended. Of any others, each texel is one pixel."""
        is_solved = self.delight or (
            (shape.light or shape.surface) is not None and self.blends and not self.options.is_voxel
        )
        if not is_solved or shape.body is not None:
            return paint(mesh, shape, self._pixel_layout(mesh))
        frames = [(mesh.vertices, [Observation.of(view.straightened()) for view in shape.views])]
        painter = self if self.delight else replace(self, light=None)  # Each view is to keep its own shading.
        return painter.unwrapped(mesh, frames)

    def unwrapped(self, mesh: Mesh, frames: Frames) -> Paint:
        return self._painted(mesh, self.layout(mesh), frames)

    def layout(self, mesh: Mesh, densest: float = _DENSEST) -> Layout:
        """The pictures' pixels fall in different places, so together they show more than any one does."""
        density = np.clip((_MOST_TEXELS / mesh.areas.sum()) ** 0.5, 1, densest)
        return unwrap(mesh, density, self.options.texture_size, is_alone=self.is_alone)

    def _pixel_layout(self, mesh: Mesh) -> Layout | None:
        return None if self.options.is_projected and not mesh.has_creases else self.layout(mesh, _DENSEST_PIXELS)

    def moving(self, mesh: Mesh, rest: Shape, frames: Frames) -> Paint:
        """Drawn art keeps the pixels of the frame at `rest`, and other frames only fill the gaps.

        A single view's poses are too rough to blend its frames, so it is painted from the most usual one.
        """
        if self.blends and rest.body is None:
            return self.unwrapped(mesh, frames)

        def retouch(raster: Raster, sources: Array, colours: Array) -> None:
            wanted = (sources == UNSEEN) | (rest.body is not None)
            found, seen, _ = self._looked_at(mesh, raster, wanted, frames if rest.body is None else _usual(frames))
            wanted[wanted] = found != UNSEEN
            sources[wanted], colours[wanted] = found[found != UNSEEN], seen[found != UNSEEN]

        return paint(mesh, rest, self._pixel_layout(mesh), retouch)

    def _painted(self, mesh: Mesh, layout: Layout, frames: Frames) -> Paint:
        places, size = layout
        raster = rasterize(places, size, reach=1.0)
        is_drawn = raster.faces >= 0
        numbers = carried_on((np.cumsum(is_drawn) - 1).reshape(size), is_drawn)  # A margin carries on its chart's edge.
        sources, colours, looks = self._looked_at(mesh, raster, slice(None), frames)
        if self.blends:
            links = side_by_side([partial(look.link, places, numbers) for look in looks])
            colours = solved(links, len(colours), is_rough=self.light is not None)
        if self.blends and self.light is not None:
            unlit = unlit_colours(self.light, [(look.mesh, look.picture) for look in looks])
            albedo = solved([replace(link, colours=own) for link, own in zip(links, unlit, strict=True)], len(colours))
            colours = albedo if self.delight else _shaded_like(albedo, colours, mesh, raster)
        if (seen := sources != UNSEEN).any() and not seen.all():
            points = Texels(raster.blend(mesh.corners), unit(raster.blend(mesh.corner_normals)))
            colours[~seen] = from_surroundings(points[~seen], points[seen], colours[seen])
        if not self.delight:
            colours = _in_palette(colours, [look.picture for look in looks])
        source_map = np.where(is_drawn, sources[numbers], UNSEEN).astype(np.int8)
        return Paint(places[..., :2] / size[::-1], colours[numbers], source_map, is_blended=True)

    def _looked_at(
        self, mesh: Mesh, raster: Raster, wanted: Array | slice, frames: Frames
    ) -> tuple[Array, Array, list["_Look"]]:
        """For the `wanted` texels: the view that shows each most squarely, its colour there, and every look."""
        count, looks = len(raster.faces[raster.faces >= 0][wanted]), []
        squarest, sources, colours = np.zeros(count), np.full(count, UNSEEN), np.zeros((count, 3), np.uint8)
        for vertices, pictures in frames:
            moved = mesh.at(vertices)
            places = raster.blend(moved.corners)[wanted]
            normals = unit(raster.blend(moved.corner_normals)[wanted])
            for picture in (picture for picture in pictures if picture.label in self.labels):
                facing, found = Sight(picture, moved, FINENESS).look(places, normals)
                seen = np.flatnonzero(facing).astype(np.int32)
                facing, pictured = picture.weight * facing[seen], picture.camera.project(places[seen])[:, :2]
                looks.append(_Look(moved.bare(), picture, seen, pictured.astype(np.float32), facing))
                is_better = facing > squarest[seen]
                better = seen[is_better]
                squarest[better], colours[better] = facing[is_better], found[better]
                sources[better] = self.labels.index(picture.label)
        return sources, colours, looks


@dataclass(frozen=True, eq=False)
class _Look:
    """The texels that one picture shows of a posed mesh, where it has them, and how squarely."""

    mesh: Mesh
    picture: Observation
    seen: Array
    places: Array
    facing: Array

    def link(self, atlas_places: Array, numbers: Array) -> Link:
        """`numbers` are those of the atlas's texels."""
        body, fine = self.picture.body, 1 if self.picture.is_crisp else 2  # A crisp pixel was sampled at its centre.
        pixels = np.where(body, np.arange(body.size).reshape(body.shape), -1).repeat(fine, 0).repeat(fine, 1)
        raster = rasterize(fine * self.picture.camera.project(self.mesh.vertices)[self.mesh.faces], pixels.shape)
        pixels = pixels[raster.faces >= 0]
        columns, rows, _ = raster.blend(atlas_places)[pixels >= 0].astype(int).T
        samples = pixels[pixels >= 0].astype(np.int32), numbers[rows, columns].astype(np.int32)
        return Link(self.picture.colour, body, self.seen, self.places, self.facing, *samples)


def _usual(frames: Frames) -> Frames:
    """Of those that stand much as the first does, the one most like the others; none if that is the first."""
    first = frames[0][1][0]
    pictures = [
        cut_out(seen.colour * seen.body[..., None], *np.subtract(first.corner, seen.corner), *first.body.shape[::-1])
        for _, (seen, *_) in frames
    ]
    alike = [
        at for at, own in enumerate(pictures) if overlap(own.max(axis=2) > 0, first.body) > _SAME_STANCE or at == 0
    ]
    middle = np.median([pictures[at] for at in alike], axis=0)
    best = min(alike, key=lambda at: np.abs(pictures[at] - middle).sum())
    return [frames[best]] if best else []


def _shaded_like(albedo: Array, lit: Array, mesh: Mesh, raster: Raster) -> Array:
    """The unlit texels, with the broad shading of the `lit` ones. Their fine shading belongs to no one pose."""
    corners, faces = raster.weights[raster.faces >= 0], mesh.faces[raster.faces[raster.faces >= 0]]
    both = np.hstack([albedo, lit]).astype(float)
    sums = sum(group_sums(faces[:, k], corners[:, k, None] * both, len(mesh.vertices)) for k in range(3))
    rounds = int(np.clip(_BROAD**2 * len(mesh.faces) / mesh.areas.sum(), 1, 100))
    broad = mesh.smoothed(np.asarray(sums), rounds) + 1e-6
    shaded: Array = np.rint(albedo * raster.blend((broad[:, 3:] / broad[:, :3])[mesh.faces])).clip(0, 255)
    return shaded.astype(np.uint8)


def _in_palette(colours: Array, pictures: Sequence[Observation]) -> Array:
    """If the sprites have a palette, each colour as the nearest of it; which is what a swap of palettes needs."""
    palette = np.zeros((0, 3), np.uint8)
    for picture in pictures:
        if len(palette := distinct_rows(np.vstack([palette, picture.colour[picture.body]]))[0]) > _PALETTE:
            return colours
    snapped: Array = palette[cKDTree(palette).query(colours)[1]]
    return snapped
