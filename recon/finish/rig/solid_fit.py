"""Fitting a body of primitives into a carved solid, to find where its joints are."""

from dataclasses import dataclass

import numpy as np
from scipy import ndimage

from recon.base.arrays import Array
from recon.base.kernels import kernel
from recon.figure.body import Body, Fits
from recon.figure.plans.plan import EXTRA, Plan, Sketch, turned
from recon.figure.plans.table import PLANS
from recon.geometry.field import Field, distances_of
from recon.geometry.masks import overlap
from recon.start.bodies.fitting import Solver
from recon.start.bodies.search import body_of

_POINTS = 320  # on the surface
_ALONG = np.array([0.0, 0.5, 1.0])  # where each cone is tested for being inside the solid
_TOLERANCE = 0.022  # of the figure's size
_OUTSIDE = 1.2  # the weight of a limb that leaves the solid, against a surface that no limb reaches
_SIZES = (1.0, 0.85)  # of the solid's height, to start from: a raised weapon makes a figure look taller
_FIRST_ROUNDS, _STARTS_KEPT, _LATER_ROUNDS = 6, 3, 10


@dataclass(frozen=True, eq=False)
class SolidFit:
    body: Body
    cost: float
    overlap: float  # of the volumes


def fit_solid(field: Field, kind: str) -> SolidFit:
    """The plan `kind`, posed and sized so that its cones reach the surface of `field` (px) and stay inside it."""
    solver = _SolidSolver(PLANS[kind], field)
    rough = solver.improve(solver.starts(), _FIRST_ROUNDS)
    fit = solver.polished(solver.improve(rough.best(_STARTS_KEPT), _LATER_ROUNDS).best())
    values = solver.values(fit, fit.deviations[:, None])
    body = body_of(solver, fit, float(values["yaw"][0]), solver.standing(fit, values)[0])
    low, high = body.solids.ends.min(axis=(0, 1)), body.solids.ends.max(axis=(0, 1))
    room = body.solids.radii.max()
    grid = field.resampled(np.minimum(low - room, solver.low), np.maximum(high + room, solver.high), solver.size / 30)
    fitted = body.solids.nearest(grid.points(np.isfinite(grid.values)))[0] < 0
    return SolidFit(body, float(fit.costs[0]), overlap(fitted, grid.values.ravel() < 0))


class _SolidSolver(Solver):
    def __init__(self, plan: Plan, field: Field) -> None:
        super().__init__(plan, free_yaw=True)
        inside = field.values < 0
        self.field = field.with_values(distances_of(inside, field.cell))
        surface = field.points(inside & ~ndimage.binary_erosion(inside))
        self.points = surface[(np.arange(_POINTS) * 0.6180339887 % 1 * len(surface)).astype(int)].T.copy()
        self.low, self.high = surface.min(axis=0), surface.max(axis=0)
        bulk = field.points(inside)
        self.middle = np.median(bulk, axis=0)
        self.size = max(float(np.percentile(bulk[:, 1], 99.5) - self.low[1]), 4 * field.cell)

    def starts(self) -> Fits:
        stances = [stance for stance in self.plan.stances if stance.name not in ("seated", "in a hat")]
        usual = np.array([self._usual(stance) for stance in stances for _ in _SIZES])
        penalties, turns = np.repeat([float(stance.cost) for stance in stances], len(_SIZES)), np.zeros(len(usual))
        fits = Fits(np.zeros_like(usual), usual, turns, penalties, penalties)
        cones = self._cones(fits, fits.deviations[:, None])[0]
        tops = (cones[..., 1] + cones[..., 3]).max(axis=(1, 2)) - self.low[1]
        sizes = self.size / tops * np.tile(_SIZES, len(stances))
        usual[:, 0], usual[:, 1:3] = np.log(sizes), self.middle[::2] / sizes[:, None]
        return fits

    def standing(self, fits: Fits, values: dict[str, Array]) -> Array:
        return np.insert(self.place(fits, values), 1, self.low[1], axis=1)

    def _cones(self, fits: Fits, deviations: Array) -> tuple[Array, Sketch]:
        """(bodies, cones, 2, 4): the place and radius of each end."""
        values = self.values(fits, deviations)
        sketch, size = self.plan.draw(values), np.exp(values["size"])[:, None, None]
        cones = [cone for cone in sketch.cones if cone[0] not in (EXTRA, "seat")]
        ends = np.stack([end for cone in cones for end in cone[1:3]], axis=1)
        ends[..., 1] -= np.reshape(sketch.ground, (-1, 1))
        ends = turned(ends, values["yaw"][:, None]) * size + self.standing(fits, values)[:, None]
        radii = np.stack([radius for cone in cones for radius in cone[3:]], axis=1)[..., None] * size
        return np.concatenate([ends, radii], axis=2).reshape(len(ends), -1, 2, 4), sketch

    def _residuals(self, fits: Fits, deviations: Array) -> Array:
        cones, sketch = self._cones(fits, deviations)
        gaps = _gaps(cones, self.points)
        balls = cones[:, :, :1] + _ALONG[:, None] * (cones[:, :, 1:] - cones[:, :, :1])
        where = np.moveaxis(balls[..., :3] - self.field.origin, -1, 0) / self.field.cell
        within = np.clip(where, 0, np.reshape(self.field.values.shape, (3, 1, 1, 1)) - 1)
        depths = ndimage.map_coordinates(self.field.values, within, np.float64, order=1)
        outside = np.maximum(depths + np.abs(where - within).sum(axis=0) * self.field.cell + balls[..., 3], 0)
        gaps, outside = gaps / (_TOLERANCE * self.size), outside.reshape(len(cones), -1) / (_TOLERANCE * self.size)
        # The surface may be a shield or a cloak, far from any limb; but no limb may leave the solid.
        misfits = np.hstack([gaps / np.sqrt(np.sqrt(1 + gaps**2)), _OUTSIDE * outside])
        return np.concatenate([misfits.reshape(*deviations.shape[:2], -1), self._beliefs(deviations, sketch)], axis=2)


@kernel
def _gaps(cones: Array, points: Array) -> Array:
    """The signed distance of each of `points` (3, n) from each body."""
    gaps, (xs, ys, zs) = np.full((len(cones), points.shape[1]), 1e9), (points[0], points[1], points[2])
    for body in range(len(cones)):
        least = gaps[body]
        for cone in range(cones.shape[1]):
            ax, ay, az, radius = cones[body, cone, 0]
            dx, dy, dz = cones[body, cone, 1, 0] - ax, cones[body, cone, 1, 1] - ay, cones[body, cone, 1, 2] - az
            growth, scale = cones[body, cone, 1, 3] - radius, 1 / (dx * dx + dy * dy + dz * dz + 1e-9)
            for point in range(len(xs)):  # It has no call to min or max, so many points are done at once.
                x, y, z = xs[point] - ax, ys[point] - ay, zs[point] - az
                along = (x * dx + y * dy + z * dz) * scale
                along = along if along > 0.0 else 0.0
                along = along if along < 1.0 else 1.0
                x, y, z = x - along * dx, y - along * dy, z - along * dz
                gap = np.sqrt(x * x + y * y + z * z) - radius - along * growth
                least[point] = gap if gap < least[point] else least[point]
    return gaps
