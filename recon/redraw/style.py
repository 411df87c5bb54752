"""How the source's sprites were made: their alpha, their palette, their outline and their shadow."""

from collections.abc import Sequence
from dataclasses import dataclass

import cv2
import numpy as np
from scipy import ndimage
from scipy.spatial import cKDTree

from recon.base.arrays import Array, distinct_rows
from recon.geometry.camera import Camera
from recon.geometry.masks import grown, height_of, overlap
from recon.geometry.mesh import Mesh
from recon.geometry.raster import silhouette
from recon.observe.casting import CAST, GOOD_MATCH, SHEARED, Casting, Sighting, fit_casting
from recon.observe.view import View

_PALETTE = 256  # colours
_HARD = 0.1  # of an outline's pixels, that may be partly covered in sprites whose alpha is one bit
_POINTS = 2500
_BLURS = (0.0, 0.6, 1.2, 2.0, 3.2)  # px, that a soft shadow's edge may have
_NOTCH = 3  # of its four sides, on which a clear pixel has body
_CROSS = ndimage.generate_binary_structure(2, 1)


@dataclass(frozen=True, eq=False)
class Ink:
    """A drawn outline."""

    is_outside: bool  # whether it lies round the model's own outline, or on it
    paints: cKDTree  # colours of the figure,
    inks: Array  # and that of the line beside each

    @classmethod
    def of(cls, views: Sequence[View], mesh: Mesh) -> "Ink | None":
        inked = [(view, view.matte.ink) for view in views if view.matte.ink is not None and view.matte.ink.any()]
        if not inked:
            return None
        pairs = np.vstack(
            [np.hstack([view.matte.colour[ink], view.matte.picture.rgba[ink, :3]]) for view, ink in inked]
        )
        distinct, which = distinct_rows(pairs)
        distinct = distinct[np.argsort(-np.bincount(which), kind="stable")]
        commonest = distinct[np.unique(distinct[:, :3], axis=0, return_index=True)[1]]
        matches = np.zeros(2)
        for view, ink in inked:
            covered = silhouette(view.camera.project(view.bent(mesh.corners)), ink.shape)
            matches += [
                overlap(own, view.matte.body | ink) for own in (covered, ndimage.binary_dilation(covered, _CROSS))
            ]
        return cls(bool(matches[1] > matches[0]), cKDTree(commonest[:, :3]), commonest[:, 3:])

    def drawn(self, colours: Array, body: Array) -> Array:
        """Draw it into `colours`, which carry on past the body. Gives the body with it."""
        whole: Array = ndimage.binary_dilation(body, _CROSS) if self.is_outside else body
        line = whole & ~(body if self.is_outside else ndimage.binary_erosion(body, _CROSS))
        colours[line] = self.inks[self.paints.query(colours[line])[1]]
        return whole


@dataclass(frozen=True, eq=False)
class Shadow:
    colour: tuple[int, int, int]
    opacity: float
    blur: float  # px; 0 if it is hard
    casting: Casting | None  # None if it is one blob, whatever the figure does
    blob: Array  # the opacity of that
    pivot: tuple[float, float]  # in it

    @classmethod
    def of(cls, views: Sequence[View], mesh: Mesh) -> "Shadow | None":
        if not (views := [view for view in views if view.matte.painted_shadow.any()]):
            return None
        opacity = float(
            np.percentile(np.concatenate([view.matte.shadow[view.matte.painted_shadow] for view in views]), 90)
        )
        sightings = [
            Sighting(
                view.camera,
                mesh.scattered(_POINTS),
                view.matte.painted_shadow,
                ~view.matte.painted_shadow & ~grown(view.matte.body),
            )
            for view in views
        ]
        casting = fit_casting(sightings, height_of(views[0].matte.body), (CAST, SHEARED))
        blob = np.max([view.matte.shadow for view in views], axis=0)
        blob = ndimage.grey_closing(blob, height_of(blob > 0) // 2 | 1)  # All its views have their feet in it.
        is_cast = casting.match >= GOOD_MATCH and casting.match > _blob_match(views, blob > opacity / 2)
        blurs = _BLURS if views[0].matte.kind == "soft" else _BLURS[:1]
        found = (
            cls(views[0].matte.shadow_colour, opacity, blur, casting if is_cast else None, blob, views[0].camera.pivot)
            for blur in blurs
        )
        return min(found, key=lambda own: sum(own._error(view, mesh) for view in views))

    def _error(self, view: View, mesh: Mesh) -> float:
        missed = self.drawn(mesh, view.camera, view.matte.body.shape, 1.0) - view.matte.shadow
        return float(np.square(missed[~grown(view.matte.body)]).sum())

    def corners(self, mesh: Mesh, camera: Camera) -> Array:
        """Some places (n, 2) in the picture, between which it lies."""
        if self.casting is not None:
            return self.casting.places(mesh.vertices, camera)
        places: Array = np.argwhere(self.blob > 0)[:, ::-1] + np.subtract(camera.pivot, self.pivot)
        return places

    def drawn(self, mesh: Mesh, camera: Camera, shape: tuple[int, ...], scale: float) -> Array:
        """Its opacity, in a picture that is `scale` times the camera's."""
        if self.casting is None:
            shift = scale * np.subtract(camera.pivot, self.pivot) + (scale - 1) / 2
            warp = np.column_stack([scale * np.eye(2), shift])
            moved: Array = cv2.warpAffine(self.blob, warp, shape[::-1], flags=cv2.INTER_NEAREST)
            return moved
        places = np.pad(scale * self.casting.places(mesh.vertices, camera), ((0, 0), (0, 1)))
        hard = np.float32(self.opacity) * silhouette(places.take(mesh.faces, axis=0), shape)
        soft: Array = cv2.GaussianBlur(hard, (0, 0), self.blur * scale) if self.blur else hard
        return soft


def _blob_match(views: Sequence[View], blob: Array) -> float:
    return float(np.mean([overlap(blob & ~grown(view.matte.body), view.matte.painted_shadow) for view in views]))


@dataclass(frozen=True, eq=False)
class Style:
    is_hard: bool  # whether a pixel is all body or none
    full_alpha: int
    palette: Array | None
    ink: Ink | None
    shadow: Shadow | None

    @classmethod
    def of(cls, views: Sequence[View], mesh: Mesh, pictures: Sequence[Array], *, with_shadow: bool) -> "Style":
        """`views` are those of the frame in which the figure is `mesh`, and `pictures` are the RGBA of all."""
        partly = sum(
            int(((view.matte.picture.rgba[..., 3] % view.matte.picture.full_alpha > 0) & view.matte.body).sum())
            for view in views
        )
        rims = sum(int((view.matte.body & grown(~view.matte.body)).sum()) for view in views)
        palette: Array | None = np.zeros((0, 3), np.uint8)
        for rgba in pictures:
            if palette is not None and rgba[..., 3].any():
                palette = distinct_rows(np.vstack([palette, rgba[rgba[..., 3] > 0, :3]]))[0]
                palette = palette if len(palette) <= _PALETTE else None
        shadow = Shadow.of(views, mesh) if with_shadow else None
        return cls(partly < _HARD * rims, views[0].matte.picture.full_alpha, palette, Ink.of(views, mesh), shadow)

    def finished(self, colours: Array, coverage: Array, shadow: Array | None) -> Array:
        """RGBA, from the body's colours, which carry on past it, its coverage, and the opacity of its shadow."""
        colours = np.rint(colours).clip(0, 255).astype(np.uint8)
        if self.is_hard:
            coverage = _without_strays(coverage > 0.5) if self.ink else coverage > 0.5
            coverage = (self.ink.drawn(colours, coverage) if self.ink else coverage).astype(np.float32)
        if self.palette is not None:
            colours[coverage > 0] = self.palette[cKDTree(self.palette).query(colours[coverage > 0])[1]]
        alpha = coverage * self.full_alpha / 255
        under = np.zeros_like(alpha) if shadow is None else shadow * (1 - coverage)
        mixed = colours * alpha[..., None] + np.multiply.outer(under, self.shadow.colour if self.shadow else (0, 0, 0))
        rgba = np.rint(np.dstack([mixed / np.maximum(alpha + under, 1e-6)[..., None], 255 * (alpha + under)])).astype(
            np.uint8
        )
        cleared: Array = rgba * (rgba[..., 3:] > 0)
        return cleared


def _without_strays(body: Array) -> Array:
    """No pixel that touches nothing or juts out of a straight edge, and no hole or notch of one pixel."""
    edges = [np.rot90([[0, 0, 0], [0, 1, 0], [1, 1, 1]], quarters) for quarters in range(4)]
    is_stray = np.any([ndimage.binary_hit_or_miss(body, own) for own in (*edges, np.pad([[1]], 1))], axis=0)
    body = body & ~is_stray
    tidy: Array = body | (ndimage.convolve(body.astype(np.uint8), _CROSS.astype(np.uint8), mode="constant") >= _NOTCH)
    return tidy
