"""How a shadow falls. It keeps its bearing on screen while the figure turns, so all pictures share one projection."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from recon.base.arrays import Array, rounded
from recon.base.kernels import kernel
from recon.geometry.camera import Camera, pixel_centres
from recon.geometry.masks import covered_by, grown

CAST, SHEARED, BLOB, DRAWN, NONE = "cast", "sheared", "blob", "drawn", "none"
GOOD_MATCH = 0.45  # of a projection with the painted shadow
_POINTS = 2500  # of a solid, that stand for it while a projection is fitted
_BINS_A_HEIGHT = 36  # Shadows are compared on a grid this fine, which those points fill.
_FIRST_STEP, _LAST_STEP = 0.16, 0.02  # of the figure's height, in the search
_LONGEST = 3.0  # times the figure's height
_SLIP = 0.5  # The share of the match that a shadow loses by starting a whole height away from the feet.


@dataclass(frozen=True)
class Casting:
    """A lamp that is fixed to the camera casts it, or it is a sheared copy of the picture, or a blob.

    One that is none of these was drawn, and each picture's own guess is all that is known of it.
    """

    kind: str
    lean: tuple[float, float] = (0.0, 0.0)  # columns and rows on screen for each px of height
    offset: tuple[float, float] = (0.0, 0.0)  # px, from under the figure; for a blob, its middle from the pivot
    radii: tuple[float, float] = (0.0, 0.0)  # px, of a blob
    match: float = 0.0  # its overlap with the painted shadow, where the figure does not hide that

    def places(self, points: Array, camera: Camera) -> Array:
        """Where the shadows of points (n, 3) lie in the picture. A blob has none."""
        under, heights = _footprint(self.kind, points, camera)
        places: Array = under + self.offset + heights[:, None] * self.lean
        return places

    def mask(self, points: Array, camera: Camera, shape: tuple[int, ...], spacing: float) -> Array:
        """The shadow of a solid that is given as points `spacing` px apart."""
        if self.kind == BLOB:
            across, down = (pixel_centres(np.ones(shape, bool)) - camera.pivot - self.offset).T
            inside: Array = np.hypot(across / self.radii[0], down / self.radii[1]).reshape(shape) < 1
            return inside
        casts = self.places(np.vstack([np.eye(3), np.zeros(3)]), camera)  # of each axis's unit, and of the origin
        return grown(covered_by(points, np.column_stack([*(casts[:3] - casts[3]), casts[3]]), shape), int(spacing / 2))


@dataclass(frozen=True, eq=False)
class Sighting:
    """What one picture shows of a shadow, and the solid that should cast it."""

    camera: Camera
    points: Array  # (n, 3)
    shadow: Array  # pixels that are surely shadow
    clear: Array  # pixels that surely are not; what the figure may hide is in neither


def fit_casting(sightings: Sequence[Sighting], height: float, kinds: Sequence[str] = (CAST, SHEARED)) -> Casting:
    """The projection of those `kinds` that explains the sightings best. `height` is the figure's, in px."""
    if not any(sighting.shadow.any() and len(sighting.points) for sighting in sightings):
        return Casting(NONE)
    step = max(height / _BINS_A_HEIGHT, 1.0)
    signs = np.array([_binned(sighting.shadow, step) - _binned(sighting.clear, step) for sighting in sightings])
    return max((_fitted(kind, sightings, signs, height, step) for kind in kinds), key=lambda casting: casting.match)


def _fitted(kind: str, sightings: Sequence[Sighting], signs: Array, height: float, step: float) -> Casting:
    """A compass search, from the lean that takes the solid's middle to the shadow's."""
    samples = np.empty((len(sightings), _POINTS, 3))
    for sample, sighting in zip(samples, sightings, strict=True):
        chosen = (np.arange(_POINTS) * 0.6180339887 % 1 * len(sighting.points)).astype(int)
        sample[:, :2], sample[:, 2] = _footprint(kind, sighting.points[chosen], sighting.camera)
    painted = np.concatenate([pixel_centres(sighting.shadow) for sighting in sightings]).mean(axis=0)
    lean = (painted - samples[..., :2].mean(axis=(0, 1))) / max(samples[..., 2].mean(), 1.0)
    samples, area = samples / step, int(np.maximum(signs, 0).sum())

    def offset(projection: Array) -> Array:
        """In heights. A cast shadow leaves the feet only if the ground is lower or higher than was thought."""
        moved: Array = (
            projection[2:]
            if kind == SHEARED
            else projection[3] * np.add(projection[:2], (0, sightings[0].camera.up[1]))
        )
        return moved

    def match(projection: Array) -> float:
        """`projection` is the lean, and then two numbers for the offset."""
        found = _match(samples, projection[:2], offset(projection) * height / step, signs, area)
        return float(found * (1 - _SLIP * np.hypot(*offset(projection))))

    projection = max(
        (np.array([*np.clip(lean * share, -_LONGEST, _LONGEST), 0, 0]) for share in (1, 0.75, 0.5)), key=match
    )
    best, stride = match(projection), _FIRST_STEP
    # The last two moves swing the shadow about its middle.
    moves = np.vstack([np.diag([1, 1, 0.3, 0.3]), [[1, 0, -0.5, 0], [0, 1, 0, -0.5]]])
    while stride >= _LAST_STEP:
        trials = projection + stride * np.vstack([moves, -moves])
        matches = [match(trial) for trial in trials]
        if max(matches) > best:
            projection, best = trials[np.argmax(matches)], max(matches)
        else:
            stride /= 2
    across, down, right, lower = rounded((*projection[:2], *offset(projection) * height), 3)
    return Casting(kind, (across, down), (right, lower), match=round(best, 3))


def _footprint(kind: str, points: Array, camera: Camera) -> tuple[Array, Array]:
    """Where the shadows of points would be in the picture with no lean, and the heights by which they lean."""
    if kind == CAST:
        return camera.project(points * (1, 0, 1))[:, :2], points[:, 1]
    under = camera.project(points)[:, :2]
    heights = camera.pivot[1] - under[:, 1]
    under[:, 1] = camera.pivot[1]
    return under, heights


def _binned(mask: Array, step: float) -> Array:
    """How many of the mask's pixels lie in each square of `step` px."""
    rows, columns = (int(size / step) + 1 for size in mask.shape)
    across, down = (pixel_centres(mask) / step).astype(int).T
    return np.bincount(down * columns + across, minlength=rows * columns).reshape(rows, columns)


@kernel
def _match(samples: Array, lean: Array, offset: Array, signs: Array, painted: int) -> float:
    """Intersection over union of the cast and the `painted` shadow. `signs` counts shadow pixels less clear ones."""
    hits = misses = 0
    rows, columns, is_cast = signs.shape[1], signs.shape[2], np.zeros(signs.shape, np.bool_)
    across, down, right, lower = lean[0], lean[1], offset[0], offset[1]
    for view in range(len(samples)):
        for point in range(samples.shape[1]):
            column = int(samples[view, point, 0] + right + samples[view, point, 2] * across)
            row = int(samples[view, point, 1] + lower + samples[view, point, 2] * down)
            if 0 <= row < rows and 0 <= column < columns:
                i, j = np.uintp(row), np.uintp(column)
                sign = signs[view, i, j] * (not is_cast[view, i, j])  # A branch here could not be foreseen.
                is_cast[view, i, j], hits, misses = True, hits + max(sign, 0), misses + max(-sign, 0)
    return float(hits / (painted + misses + 1e-9))
