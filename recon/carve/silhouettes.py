"""Outlines as sub-pixel distance maps."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy import ndimage

from recon.arrays import Array
from recon.camera import Camera, pixel_centres
from recon.masks import bounds, distance_to, signed_distance, stamp
from recon.views import View

_MARGIN = 6  # px round the outlines
_FAINTEST = 0.22  # the least coverage at which a line thinner than a pixel is kept


@dataclass(frozen=True, eq=False)
class Silhouettes:
    """Every view's distance map, cut to one window."""

    distances: Array  # (views, rows, columns) float32 px, negative inside, `scale` samples to a pixel
    cameras: tuple[Camera, ...]  # with their pivots measured from the window's corner
    bodies: Array  # (views, rows, columns) bool, one sample to a pixel
    scale: int
    corner: tuple[int, int]  # the window's, on the canvas
    weights: tuple[float, ...]

    @classmethod
    def of(cls, views: Sequence[View], *, fine: bool = True) -> "Silhouettes":
        left, top, right, bottom = bounds(np.any([view.layers.body for view in views], axis=0))
        cut = np.array([_cut_edges(view) for view in views])
        cut &= ~cut.all(axis=0)  # If no view shows what is past an edge, the body is closed off there.
        margin = _MARGIN + (max(right - left, bottom - top) // 2 if cut.any() else 0)
        scale = 3 if fine and max(right - left, bottom - top) < 200 else 1
        window = np.s_[top : bottom + 2 * margin, left : right + 2 * margin]
        distances, bodies = [], []
        for view, edges in zip(views, cut, strict=True):
            coverage = np.pad(_with_thin_lines(view.layers.coverage), margin)
            if edges.any():
                coverage = np.maximum(coverage, _unknown(view.layers.body, edges, margin))
            distances.append(_distances(coverage[window], scale))
            bodies.append(np.pad(view.layers.body, margin)[window])
        shift = np.array([margin - left, margin - top])
        cameras = [view.camera.shifted(shift) for view in views]
        return cls(
            np.stack(distances),
            tuple(cameras),
            np.stack(bodies),
            scale,
            (left - margin, top - margin),
            tuple(view.weight for view in views),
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

    def rays(self, view: int) -> Array:
        """A point on the ray through each body pixel, in reading order."""
        return self.cameras[view].unproject(pixel_centres(self.bodies[view]))


def _cut_edges(view: View) -> list[bool]:
    """Whether the frame's top, right, bottom and left edges cut the body off."""
    body = view.layers.body
    touched = [body[0], body[:, -1], body[-1], body[:, 0]]
    return [bool(edge.any()) and not view.layers.picture.trimmed for edge in touched]


def _unknown(body: Array, edges: Array, margin: int) -> Array:
    """The padding into which a cut-off part may reach: a wedge that widens from where it left the frame."""
    unknown = np.zeros(np.add(body.shape, 2 * margin), bool)
    padded = np.pad(body, margin)
    for turns in np.flatnonzero(edges).tolist():
        aside = distance_to(np.rot90(padded, turns)[margin : margin + 1])
        np.rot90(unknown, turns)[1:margin] |= aside <= 3 * np.arange(margin - 1, 0, -1)[:, None]
    return unknown


def _with_thin_lines(coverage: Array) -> Array:
    """Coverage raised along the crests of faint lines and tips, which would fall under one half and vanish."""
    padded = np.pad(coverage, 1)
    across, down = (padded[1:-1, :-2], padded[1:-1, 2:]), (padded[:-2, 1:-1], padded[2:, 1:-1])
    crest = np.zeros(coverage.shape, bool)
    for one, other in (across, down):
        crest |= (coverage >= np.maximum(one, other)) & (np.minimum(one, other) < 0.25 * coverage)
    thin = crest & (coverage >= _FAINTEST) & (ndimage.grey_opening(coverage, 3) < 0.1)
    return np.where(thin, np.maximum(coverage, 0.62), coverage)


def _distances(coverage: Array, scale: int) -> Array:
    fine = coverage.astype(np.float32)
    if scale > 1:
        for axis in (0, 1):  # A box as wide as the enlargement turns repetition into linear interpolation.
            fine = ndimage.uniform_filter1d(np.repeat(fine, scale, axis), scale, axis)
    distances = signed_distance(fine > 0.5)
    # Next to the outline, the coverage's own slope places it more finely than the samples do.
    slope = np.maximum(np.hypot(*np.gradient(fine)), 0.5 / scale)
    refined: Array = np.where(np.abs(distances) < 1, np.clip((0.5 - fine) / slope, -1, 1), distances)
    return refined.astype(np.float32) / np.float32(scale)
