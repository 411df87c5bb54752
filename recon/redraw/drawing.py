"""Drawing one sprite: the model under its light, and what the nearest source pictures show that the model lacks.

That remainder holds highlights and fine shading. It is carried over the surface from each picture, as in
view-dependent texture mapping (Debevec, Taylor and Malik, 1996).
"""

from collections.abc import Sequence
from dataclasses import dataclass

import cv2
import numpy as np

from recon.base.arrays import Array, dot, transform, unit
from recon.base.kernels import kernel
from recon.finish.texture.labels import UNSEEN
from recon.geometry.camera import Camera
from recon.geometry.masks import carried_on, cut_out, lookup
from recon.geometry.raster import Raster, rasterize
from recon.redraw.stage import Posed

_GAMMA = 2.2
_FINE = 3  # samples along a pixel of sprites with soft edges
_IN_SIGHT = 1.2  # px behind the nearest surface
_DOUBT = 0.04  # the weight of having no remainder at all, which wins where no picture sees the surface well
_PIXELS_PER_DEPTH = 0.5  # for each level of a depth map


@dataclass(frozen=True, eq=False)
class Frame:
    """A part of the canvas, drawn `scale` times as large."""

    corner: tuple[int, int]  # in the drawn pixels
    shape: tuple[int, int]
    scale: float
    fine: int

    @classmethod
    def around(cls, places: Array, margin: float, scale: float, *, is_hard: bool) -> "Frame":
        low, high = np.floor(scale * (places.min(axis=0) - margin)), np.ceil(scale * (places.max(axis=0) + margin))
        (left, top), (width, height) = low.astype(int).tolist(), (high - low).astype(int).tolist()
        return cls((left, top), (height, width), scale, 1 if is_hard else _FINE if scale < 2 else 2)

    def camera(self, camera: Camera) -> Camera:
        """The same, with its picture counted from here."""
        return camera.shifted(np.divide(self.corner, -self.scale))

    def cut_from(self, picture: Array, corner: tuple[int, int]) -> Array:
        """This part of a picture that has its corner there."""
        return cut_out(picture, self.corner[0] - corner[0], self.corner[1] - corner[1], self.shape[1], self.shape[0])

    def raster(self, posed: Posed, camera: Camera) -> Raster:
        zoom = self.scale * self.fine
        places = self.camera(camera).project(posed.mesh.vertices) * (zoom, zoom, 1)
        shape = self.fine * self.shape[0], self.fine * self.shape[1]
        return rasterize(places.take(posed.shown_faces, axis=0), shape, with_backs=bool(posed.is_torn.any()))

    def means(self, is_drawn: Array, values: Array) -> tuple[Array, Array]:
        """By pixel, the mean of the values (n, 3) at the samples that are drawn, and the share of those."""
        samples = np.zeros((*is_drawn.shape, 4), np.float32)
        samples[is_drawn, :3], samples[..., 3] = values, is_drawn
        sums = cv2.resize(samples, self.shape[::-1], interpolation=cv2.INTER_AREA)
        return sums[..., :3] / np.maximum(sums[..., 3:], 1e-6), sums[..., 3]


@dataclass(frozen=True, eq=False)
class Remainder:
    """What a source picture shows beyond the model's drawing of it."""

    posed: Posed
    missing: Array  # (rows, columns, 4): the difference times how far it is known, and that
    depths: Array
    fine: int
    places: Array  # of the vertices in it
    squareness: Array  # how well it sees each face

    @classmethod
    def of(cls, posed: Posed, camera: Camera, colours: Array, body: Array, frame: Frame) -> "Remainder":
        """`colours` and `body` are the source's, within the frame."""
        raster = frame.raster(posed, camera)
        drawn, coverage = _lit(posed, camera, raster, frame)
        known = (body & (coverage > 0.5))[..., None]
        missing = np.dstack([(colours - drawn) * known, known]).astype(np.float32)
        places = frame.camera(camera).project(posed.mesh.vertices)
        squareness = np.sqrt(np.maximum(dot(unit(posed.mesh.area_vectors), camera.toward), 0))
        return cls(posed, missing, raster.depths, frame.fine, places, squareness)

    def at(self, faces: Array, weights: Array) -> Array:
        """(n, 4) at those points of the surface, each times how well this picture sees it."""
        mesh = self.posed.mesh
        places = np.einsum("nc,nck->nk", weights, self.places.take(mesh.faces.take(faces, axis=0), axis=0))
        is_seen = places[:, 2] > lookup(self.depths, self.fine * places[:, :2]) - _IN_SIGHT
        across, down = (places[:, :2].T - 0.5).astype(np.float32)
        found: Array = _sampled(self.missing, across, down) * (self.squareness.take(faces) * is_seen)[:, None]
        return found


def _sampled(image: Array, across: Array, down: Array) -> Array:
    """OpenCV takes fewer than 32,767 places at once."""
    runs = [slice(start, start + 32_000) for start in range(0, len(across), 32_000)]
    return np.vstack([cv2.remap(image, across[None, run], down[None, run], cv2.INTER_CUBIC)[0] for run in runs])


def _lit(posed: Posed, camera: Camera, raster: Raster, frame: Frame) -> tuple[Array, Array]:
    """Each pixel's colour and coverage."""
    paint, gains = posed.whole.paint, posed.gains(camera) ** (1 / _GAMMA)
    sums = _texel_sums(raster.faces, raster.weights, paint.uv, gains.take(posed.mesh.faces), paint.atlas, frame.fine)
    return sums[..., :3] / np.maximum(sums[..., 3:], 1), sums[..., 3] / frame.fine**2


@kernel
def _texel_sums(faces: Array, weights: Array, uv: Array, gains: Array, atlas: Array, fine: int) -> Array:
    """By pixel, the sum over its samples of the nearest texel times its gain, and the number that are drawn."""
    sums = np.zeros((faces.shape[0] // fine, faces.shape[1] // fine, 4), np.float32)
    height, width = atlas.shape[0], atlas.shape[1]
    for row in range(faces.shape[0]):
        line, share = sums[row // fine], 1 / fine
        for column in range(faces.shape[1]):
            face, u, v, gain = faces[row, column], 0.0, 0.0, 0.0
            if face < 0:
                continue
            for corner in range(3):
                weight = weights[row, column, corner]
                u, v = u + weight * uv[face, corner, 0], v + weight * uv[face, corner, 1]
                gain += weight * gains[face, corner]
            across, down = min(max(int(u * width), 0), width - 1), min(max(int(v * height), 0), height - 1)
            pixel = int((column + 0.5) * share)
            for channel in range(3):
                line[pixel, channel] += gain * atlas[down, across, channel]
            line[pixel, 3] += 1
    return sums


@dataclass(frozen=True, eq=False)
class Drawing:
    posed: Posed
    camera: Camera
    frame: Frame
    raster: Raster

    @classmethod
    def of(cls, posed: Posed, camera: Camera, frame: Frame, hider: Posed | None = None) -> "Drawing":
        """What lies behind the `hider` is left out."""
        raster = frame.raster(posed, camera)
        if hider is not None:
            raster.faces[frame.raster(hider, camera).depths > raster.depths + _IN_SIGHT] = -1
        return cls(posed, camera, frame, raster)

    def painted(self, remainders: Sequence[tuple[Remainder, float]]) -> tuple[Array, Array]:
        """Its colours, which carry on past its outline, and its coverage. Each remainder has a weight."""
        colours, coverage = _lit(self.posed, self.camera, self.raster, self.frame)
        if not (is_drawn := coverage > 0).any():
            return colours, coverage
        if remainders:  # They are no finer than a pixel, so each takes its middle sample, or the nearest that is drawn.
            faces, weights = self._at_pixels(is_drawn)
            sums = sum(weight * own.at(faces, weights) for own, weight in remainders)
            assert isinstance(sums, np.ndarray)
            colours[is_drawn] += sums[:, :3] / (np.maximum(sums[:, 3:], 0) + _DOUBT)
        return carried_on(colours, is_drawn), coverage

    def _at_pixels(self, is_drawn: Array) -> tuple[Array, Array]:
        fine, (rows, columns) = self.frame.fine, np.nonzero(is_drawn)
        steps = np.array(sorted(np.ndindex(fine, fine), key=lambda step: np.abs(np.subtract(step, fine // 2)).sum()))
        faces, width = self.raster.faces.ravel(), self.raster.faces.shape[1]
        samples = (fine * (rows * width + columns))[:, None] + (steps[:, 0] * width + steps[:, 1])
        chosen = samples[np.arange(len(rows)), (faces.take(samples) >= 0).argmax(axis=1)]
        return faces.take(chosen), self.raster.weights.reshape(-1, 3).take(chosen, axis=0)

    @property
    def unseen_share(self) -> float:
        """Of what it shows: the surface that no source picture does."""
        paint = self.posed.whole.paint
        faces = self.raster.faces[self.raster.faces >= 0]
        return float((paint.face_sources[faces] == UNSEEN).sum() / max(len(faces), 1))

    def map(self, name: str) -> Array:
        """RGB, which carries on past its outline.

        A normal has X to the right and Y up, as in Godot and Unity. Depth is 128 at the pivot, and brighter nearer.
        """
        is_drawn = self.raster.faces >= 0
        if name == "normal":
            normals = transform(self.raster.blend(self.posed.mesh.corner_normals), self.camera.matrix[:, :3]) * (
                1,
                -1,
                1,
            )
            means, coverage = self.frame.means(is_drawn, normals)
            levels = 127.5 * (unit(means) + 1)
        else:
            means, coverage = self.frame.means(is_drawn, self.raster.depths[is_drawn][:, None])
            levels = 128 + means / _PIXELS_PER_DEPTH
        return np.rint(carried_on(levels, coverage > 0) if coverage.any() else levels).clip(0, 255).astype(np.uint8)
