"""What speaks against a solid: pixels that it misses or passes, and patterns that do not meet on its surface.

The light stays with the camera, so views are compared by their fine pattern, as in stereo by normalised correlation.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
from scipy import ndimage

from recon.base.arrays import Array
from recon.base.kernels import helper, kernel
from recon.geometry.camera import Camera
from recon.geometry.masks import grown
from recon.geometry.mesh import Mesh
from recon.geometry.raster import front_depths
from recon.observe.observation import Observation

_PASSED = 2.0  # the cost of a pixel that is covered wrongly, where one that is left empty costs 1
_STRICTER = 2.0  # times that, once nothing more will be cut away
_DOUBTED = 0.4  # of the first, for black that is likely to be shadow
_PATTERN = 0.5  # the gain for a pixel that another view shows with the same pattern
_MISMATCH = 0.3  # of that, which it costs if the two have nothing in common
_BAND = (0.6, 2.5, 4.0)  # px: the finest and the coarsest of a pattern, and the reach within which it is normalised
_PLAIN, _BLACK = 0.04, 0.004  # in the logarithm of linear light, the faintest pattern; and what is added under that
_STRONGEST = 2.0  # times the usual contrast
_IN_SIGHT = 2.0  # px behind the surface at a pixel's centre
_MARGIN = 12  # px round the outlines, that a solid may reach into and be charged for
NOTHING = -1e9  # the depth of a bare pixel


@dataclass(frozen=True, eq=False)
class Misfit:
    """Its arrays are (views, rows, columns)."""

    cameras: Sequence[Camera]
    bodies: Array
    covering: Array  # what it costs to cover each pixel; for one of the body, that is a gain
    patterns: Array
    rays: Array  # (views, 3, 4), from (column, row, depth) to model space
    links: Array  # (views, 2, 3, 4), from the same to that of the view on either side

    @classmethod
    def of(cls, observations: Sequence[Observation]) -> "Misfit":
        """They are in the order of their turns."""
        shape = np.max([seen.coverage.shape for seen in observations], axis=0) + _MARGIN

        def stacked(layers: Sequence[Array]) -> Array:
            return np.array([np.pad(own, [(_MARGIN, more) for more in shape - own.shape]) for own in layers], float)

        cameras = [seen.camera.shifted((_MARGIN, _MARGIN)) for seen in observations]
        coverage = stacked([seen.coverage for seen in observations])
        passed = _PASSED * (1 - stacked([(1 - _DOUBTED) * (seen.certainty < 1) for seen in observations]))
        covering = np.interp(coverage, (0, 0.5), (1, 0)) * passed - np.interp(coverage, (0.5, 1), (0, 1))
        onto = np.array([np.vstack([camera.matrix, (0, 0, 0, 1)]) for camera in cameras])
        rays = np.linalg.inv(onto).round(12)
        links = np.stack([np.einsum("vij,vjk->vik", np.roll(onto, -step, axis=0), rays) for step in (-1, 1)], axis=1)
        patterns = stacked([_pattern(seen) for seen in observations])
        return cls(cameras, coverage > 0.5, covering, patterns, rays[:, :3].copy(), links[:, :, :3].copy())

    def stricter(self) -> "Misfit":
        return replace(self, covering=np.maximum(self.covering, _STRICTER * self.covering))

    def window(self, points: Array | None = None, room: float = 0.0) -> Array:
        """(views, 4): the left, top, right and bottom of those points with that room round them, or of everything."""
        _, rows, columns = self.bodies.shape
        if points is None:
            return np.array([(0, 0, columns, rows)] * len(self.cameras))
        pixels = np.array([camera.project(points)[:, :2] for camera in self.cameras])
        ends = np.hstack([pixels.min(axis=1) - room, pixels.max(axis=1) + room + 1])
        return ends.clip(0, (columns, rows) * 2).astype(np.int64)

    def draw(self, solids: tuple[Array, Array], depths: Array, window: Array) -> None:
        """Fill the window of `depths` with those of an assembly's solids."""
        _draw(*solids, self.rays, window, depths)

    def depths_of(self, mesh: Mesh) -> Array:
        drawn = [front_depths(camera.project(mesh.corners), self.bodies.shape[1:]) for camera in self.cameras]
        depths: Array = np.maximum(drawn, NOTHING)
        return depths

    def unmatched(self, depths: Array) -> float:
        """The share of the outlines that is left empty, or is reached past."""
        return float(((depths > NOTHING) ^ self.bodies).sum() / max(self.bodies.sum(), 1))

    def cost(self, depths: Array, window: Array, *, with_patterns: bool = True) -> float:
        """In pixels. The whole is less than nothing, since covering the body is a gain."""
        return _cost(depths, window, self.covering, self.patterns, self.links, _PATTERN * with_patterns)


def _pattern(seen: Observation) -> Array:
    """About 1 in size wherever there is one, and nothing beside the outline."""
    inner = ~grown(~seen.body | (seen.certainty < 1))

    def blurred(values: Array, reach: float) -> Array:
        mean: Array = ndimage.gaussian_filter(values * inner, reach) / (
            ndimage.gaussian_filter(1.0 * inner, reach) + 1e-9
        )
        return mean

    levels = np.log(seen.linear.mean(axis=2) + _BLACK)
    fine = blurred(levels, _BAND[0]) - blurred(levels, _BAND[1])
    pattern: Array = inner * (fine / np.sqrt(blurred(fine**2, _BAND[2]) + _PLAIN**2)).clip(-_STRONGEST, _STRONGEST)
    return pattern


@kernel
def _draw(planes: Array, is_cut: Array, rays: Array, window: Array, depths: Array) -> None:
    """A row at a time: where each ray enters and leaves each solid, and then which of those is the surface."""
    count, sides = planes.shape[:2]
    limits, met = np.zeros((count, sides, 4)), np.empty(count, np.int64)
    nears, fars = np.empty((count, depths.shape[2])), np.empty((count, depths.shape[2]))
    for view in range(len(rays)):
        for solid in range(count):  # Each plane's depth by the column and the row, and whether it faces the camera.
            for side in range(sides):
                for term in range(4):
                    limits[solid, side, term] = -planes[solid, side, 3] * (term == 3)
                    for axis in range(3):
                        limits[solid, side, term] += planes[solid, side, axis] * rays[view, axis, term]
                slope = limits[solid, side, 2] if abs(limits[solid, side, 2]) > 1e-9 else 1e-9
                for term in range(4):
                    limits[solid, side, term] = slope if term == 2 else -limits[solid, side, term] / slope
        left, wide = window[view, 0], np.uintp(max(window[view, 2] - window[view, 0], 0))
        for row in range(window[view, 1], window[view, 3]):
            found = 0
            for solid in range(count):
                met[found] = solid
                found += _cross(limits, solid, left + 0.5, row + 0.5, wide, nears, fars)
            for at in range(wide):
                depths[view, row, np.uintp(left) + at] = _first_hit(nears, fars, is_cut, met, found, at)


@helper
def _cross(limits: Array, solid: int, x: float, y: float, wide: np.uintp, nears: Array, fars: Array) -> int:
    """Fill a solid's `nears` and `fars` along a row. It is 1 if any ray meets the solid."""
    for at in range(wide):
        nears[solid, at], fars[solid, at] = -NOTHING, NOTHING
    for side in range(limits.shape[1]):
        step = limits[solid, side, 0]
        first = step * x + limits[solid, side, 1] * y + limits[solid, side, 3]
        for at in range(wide if limits[solid, side, 2] > 0 else np.uintp(0)):
            depth = first + step * np.int32(at)
            nears[solid, at] = depth if depth < nears[solid, at] else nears[solid, at]
        for at in range(np.uintp(0) if limits[solid, side, 2] > 0 else wide):
            depth = first + step * np.int32(at)
            fars[solid, at] = depth if depth > fars[solid, at] else fars[solid, at]
    is_met = 0
    for at in range(wide):
        is_met |= fars[solid, at] < nears[solid, at]
    return is_met


@helper
def _first_hit(nears: Array, fars: Array, is_cut: Array, met: Array, count: int, at: int) -> float:
    """The surface is where a ray enters a solid or leaves a cut, unless the last one that holds that place is a cut."""
    best = NOTHING
    for one in range(count):
        solid = np.uintp(met[one])
        depth = (fars[solid, at] if is_cut[solid] else nears[solid, at]) - 1e-6
        if fars[solid, at] < nears[solid, at] and depth > best:
            for later in range(count - 1, -1, -1):
                other = np.uintp(met[later])
                if fars[other, at] < depth < nears[other, at]:
                    best = best if is_cut[other] else depth
                    break
    return best


@kernel
def _cost(depths: Array, window: Array, covering: Array, patterns: Array, links: Array, weight: float) -> float:
    total, (views, rows, columns) = 0.0, depths.shape
    for view in range(views):
        for row in range(window[view, 1], window[view, 3]):
            for column in range(window[view, 0], window[view, 2]):
                depth, own = depths[view, row, column], patterns[view, row, column]
                if depth == NOTHING:
                    continue
                total += covering[view, row, column]
                for side in range(2 if own * weight else 0):
                    other, x, y = (view + 2 * side - 1) % views, column + 0.5, row + 0.5
                    u, v = _row(links, view, side, 0, x, y, depth) - 0.5, _row(links, view, side, 1, x, y, depth) - 0.5
                    if not (0 <= u < columns - 1 and 0 <= v < rows - 1):
                        continue
                    if depths[other, int(v + 0.5), int(u + 0.5)] < _row(links, view, side, 2, x, y, depth) + _IN_SIGHT:
                        i, j = int(v), int(u)
                        upper = patterns[other, i, j] * (j + 1 - u) + patterns[other, i, j + 1] * (u - j)
                        lower = patterns[other, i + 1, j] * (j + 1 - u) + patterns[other, i + 1, j + 1] * (u - j)
                        there = upper + (v - i) * (lower - upper)
                        total -= weight * (own * there - _MISMATCH * (own * own + there * there) / 2)
    return total


@helper
def _row(links: Array, view: int, side: int, row: int, x: float, y: float, depth: float) -> float:
    flat = links[view, side, row, 0] * x + links[view, side, row, 1] * y
    return float(flat + links[view, side, row, 2] * depth + links[view, side, row, 3])
