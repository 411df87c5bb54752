"""Outlines as sub-pixel distance maps."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from recon.base.arrays import Array
from recon.geometry.camera import Camera, pixel_centres
from recon.geometry.field import Field
from recon.geometry.masks import bounds, cut_out, stamp
from recon.geometry.rays import Rays
from recon.observe.view import View
from recon.start.hull.outlines import fill_distances, with_thin_lines

_MARGIN = 6  # px round the outlines


@dataclass(frozen=True, eq=False)
class Silhouettes:
    """Every view's distance map, cut to one window."""

    distances: Array  # (views, columns, rows) float32 px, negative inside, `scale` samples to a pixel
    cameras: tuple[Camera, ...]  # with their pivots measured from the window's corner
    bodies: Array  # (views, rows, columns) bool, one sample to a pixel
    scale: int
    corner: tuple[int, int]  # the window's, on the canvas
    weights: tuple[float, ...]
    has_doubts: bool  # whether some pixels could as well be shadow as body

    @classmethod
    def of(cls, views: Sequence[View], *, fine: bool = True, beyond: Sequence[Array] = ()) -> "Silhouettes":
        """`beyond` gives each view's (column, row) places past the frame's edge that count as inside its outline."""
        left, top, right, bottom = bounds(np.any([view.matte.body for view in views], axis=0))
        places = np.vstack([(left, top), *beyond])
        margin = _MARGIN + int(max(((left, top) - places).max(), (places - (right, bottom)).max()))
        scale = 3 if fine and max(right - left, bottom - top) < 200 else 1
        window = (left - margin, top - margin, right - left + 2 * margin, bottom - top + 2 * margin)
        distances = np.empty((len(views), scale * window[2], scale * window[3]), np.float32)
        for number, (view, filled) in enumerate(zip(views, distances, strict=True)):
            coverage = with_thin_lines(cut_out(view.matte.coverage, *window).astype(np.float32))
            if beyond:
                coverage = np.maximum(coverage, stamp(beyond[number] - window[:2], coverage.shape))
            fill_distances(np.ascontiguousarray(coverage.T), scale, filled)
        bodies = [cut_out(view.matte.body, *window) for view in views]
        shift = np.array([margin - left, margin - top])
        cameras = [view.camera.shifted(shift) for view in views]
        return cls(
            distances,
            tuple(cameras),
            np.stack(bodies),
            scale,
            (left - margin, top - margin),
            tuple(view.weight for view in views),
            any(view.matte.doubtful.any() for view in views),
        )

    @property
    def matrices(self) -> Array:
        """Each camera's (3, 4) map from model space to the window's pixels."""
        return np.stack([camera.matrix for camera in self.cameras])

    @property
    def area(self) -> float:
        return float(self.bodies.sum() / len(self.bodies))

    def on_canvas(self, mask: Array, shape: tuple[int, ...]) -> Array:
        """A mask of the window, as one of the whole picture."""
        return stamp(pixel_centres(mask) + self.corner, shape)

    def rays(self, field: Field) -> Rays:
        """The ray through each body pixel, view by view in reading order."""
        return Rays.through(field, *self._lines)

    @cached_property
    def _lines(self) -> tuple[Array, Array]:
        points = [camera.unproject(pixel_centres(body)) for camera, body in zip(self.cameras, self.bodies, strict=True)]
        return np.concatenate(points), np.repeat(
            [camera.toward for camera in self.cameras], list(map(len, points)), axis=0
        )
