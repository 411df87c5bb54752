"""Fitting one body type to a picture: Levenberg-Marquardt, on many starting poses at once."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import replace

import numpy as np

from recon.base.arrays import Array, transform
from recon.figure.body import Fits
from recon.figure.plans.plan import Parameter, Plan, Sketch, Stance, turned, vector
from recon.geometry.camera import UP, Camera
from recon.start.bodies.evidence import Evidence
from recon.start.bodies.lamp import Lamp
from recon.start.bodies.misfit import normal_equations

_NUDGE = 1e-3  # standard deviations
_WILDEST = 30.0  # standard deviations: even pins that contradict each other cannot ask for more
_DAMPINGS = np.array([0.3, 3.0, 30.0, 300.0])
_PIN_TOLERANCE = 0.12  # px
_PIVOT_TOLERANCE = 1.0  # px at the standard scale, by which the ground under a figure usually misses its pivot's row
_MOST_ASTRAY = 6.0  # such tolerances
_SHADOW_WEIGHT = 0.7  # against the outline: a shadow is blurred, and its lamp is only estimated
_INTO_SHADOW = 1.0  # px at the standard scale, past which a limb that runs on into black is held back no harder
_POSE_TAIL, _BUILD_TAIL = 2.0, 4.0  # standard deviations, from which a belief pulls no harder
_PRIOR = 1.5  # the weight of what is usual, against a pixel of misfit
# Every type has these. `column` and `row` place its ground point in the picture, in units of its size.
_PLACING = {
    "size": Parameter(0, 0.5, is_proportion=True),
    "column": Parameter(0, 0.5),
    "row": Parameter(0, 0.5),
    "yaw": Parameter(0, 5),
}
_LAMP = {"lamp across": Parameter(0, 0.15), "lamp along": Parameter(0, 0.15)}  # corrections to a shadow's slope
_FREE_YAW = 14.0  # degrees, when the facing is being fitted: enough to reach the next direction's share
_SETTLED = 0.02  # the fall in cost under which a descent stops
_RETRIES, _RETRY_ROUNDS = 2, 4  # Two passes let each arm find its pose with the other in place.
_RETRIES_KEPT, _KEPT_ROUNDS, _LAST_ROUNDS = 3, 5, 20


class Solver(ABC):
    """The descent. What a body is held against is up to `_residuals`."""

    def __init__(self, plan: Plan, *, free_yaw: bool, more: Mapping[str, Parameter] | None = None) -> None:
        self.plan, self.free_yaw = plan, free_yaw
        self.parameters = {**_PLACING, **plan.parameters, **(more or {})}
        self.parameters |= {"yaw": Parameter(0, _FREE_YAW)} if free_yaw else {}
        self.names = list(self.parameters)
        self.spreads = np.array([parameter.spread for parameter in self.parameters.values()])

    def improve(self, fits: Fits, rounds: int, *, keep_proportions: bool = False) -> Fits:
        free = np.flatnonzero([not (keep_proportions and item.is_proportion) for item in self.parameters.values()])
        nudges = np.vstack([np.zeros(len(self.names)), _NUDGE * np.eye(len(self.names))[free]])
        deviations, count = fits.deviations.copy(), len(fits.turns)
        costs = fits.costs
        for _ in range(rounds):
            residuals = self._residuals(fits, deviations[:, None] + nudges)
            matrices, gradients = np.zeros((count, len(free), len(free))), np.zeros((count, len(free)))
            normal_equations(residuals, _NUDGE, matrices, gradients)
            damped = matrices[:, None] + _DAMPINGS[:, None, None] * np.eye(len(free))
            trials = np.repeat(deviations[:, None], len(_DAMPINGS) + 1, axis=1)
            trials[:, 1:, free] -= np.linalg.solve(damped, gradients[:, None, :, None])[..., 0]
            trials = np.clip(trials, -_WILDEST, _WILDEST)
            each = fits[np.repeat(np.arange(count), trials.shape[1])]
            tried = (self._residuals(each, trials.reshape(-1, 1, len(self.names))) ** 2).sum(axis=2).reshape(count, -1)
            deviations = trials[np.arange(count), tried.argmin(axis=1)]
            costs = tried.min(axis=1) + fits.penalties
            if (tried[:, 0] - tried.min(axis=1)).max() < _SETTLED:
                break
        return replace(fits, deviations=deviations, costs=costs)

    def retried(self, fit: Fits, changes: Sequence[Mapping[str, float]]) -> Fits:
        """One fit, followed by a copy of it for each set of changed values."""
        fits = fit[[0] * (len(changes) + 1)]
        for row, change in enumerate(changes, 1):
            for name, value in change.items():
                column = self.names.index(name)
                fits.deviations[row, column] = (value - fits.usual[row, column]) / self.spreads[column]
        return fits

    def values(self, fits: Fits, deviations: Array) -> dict[str, Array]:
        """The parameters by name, flattened from `deviations` (fits, nudges, parameters)."""
        values = (fits.usual[:, None] + deviations * self.spreads).reshape(-1, len(self.names))
        return dict(zip(self.names, values.T, strict=True))

    def place(self, fits: Fits, values: Mapping[str, Array]) -> Array:
        """The (column, row) of each body's ground point."""
        scale = np.repeat(np.exp(fits.usual[:, 0]), len(values["size"]) // len(fits.turns))
        place: Array = np.column_stack([values["column"], values["row"]]) * scale[:, None]
        return place

    def polished(self, fit: Fits, *, keep_proportions: bool = False) -> Fits:
        """The fit after trying other poses of the limbs, which a descent cannot reach by itself."""
        for _ in range(_RETRIES if self.plan.retries else 0):
            fits = self.improve(self.retried(fit, self.plan.retries), _RETRY_ROUNDS, keep_proportions=keep_proportions)
            fit = self.improve(fits.best(_RETRIES_KEPT), _KEPT_ROUNDS, keep_proportions=keep_proportions).best()
        return self.improve(fit, _LAST_ROUNDS, keep_proportions=keep_proportions)

    def _usual(self, stance: Stance) -> list[float]:
        return [float(stance.usual.get(name, parameter.usual)) for name, parameter in self.parameters.items()]

    def _beliefs(self, deviations: Array, sketch: Sketch) -> Array:
        """The residuals of what is usual."""
        strains = np.stack(sketch.strains, axis=1).reshape(*deviations.shape[:2], -1)
        beliefs: Array = np.concatenate([deviations, strains], axis=2)
        # Heavy tails: most people stand at ease, but one who raises an arm raises it a long way.
        tails = np.full(beliefs.shape[2], _POSE_TAIL)
        tails[np.flatnonzero([item.is_proportion for item in self.parameters.values()])] = _BUILD_TAIL
        beliefs *= _PRIOR / np.sqrt(np.sqrt(1 + (beliefs / tails) ** 2))
        return beliefs

    @abstractmethod
    def _residuals(self, fits: Fits, deviations: Array) -> Array:
        """(fits, nudges, terms), for `deviations` (fits, nudges, parameters)."""


class Fitter(Solver):
    def __init__(
        self,
        plan: Plan,
        evidence: Evidence,
        elevation: float,
        pins: Mapping[str, tuple[float, float]],
        *,
        free_yaw: bool,
        pivot: tuple[float, float] | None = None,
        lamp: Lamp | None = None,
    ) -> None:
        """The body is drawn to stand near a `pivot`, if one was stated, and to cast the shadow of a `lamp`."""
        super().__init__(plan, free_yaw=free_yaw, more=_LAMP)
        self.evidence, self.elevation, self.pins, self.pivot = evidence, elevation, pins, pivot
        self.camera, self.lamp = Camera(0, elevation), lamp

    def against(self, evidence: Evidence, lamp: Lamp | None) -> "Fitter":
        """The same fitter with a better reading of the picture."""
        return Fitter(
            self.plan, evidence, self.elevation, self.pins, free_yaw=self.free_yaw, pivot=self.pivot, lamp=lamp
        )

    def starts(self, facings: Sequence[float]) -> Fits:
        """Every stance at every turn, scaled to the figure."""
        pairs = [(stance, turn) for turn in facings for stance in self.plan.stances]
        usual = np.array([self._usual(stance) for stance, _ in pairs])
        penalties = np.array([stance.cost for stance, _ in pairs], float)
        fits = Fits(np.zeros_like(usual), usual, np.array([turn for _, turn in pairs], float), penalties, penalties)
        cones = self._project(fits, fits.deviations[:, None])[0][:, 0].reshape(len(pairs), -1, 4)
        low, high = (cones[..., :2] - cones[..., 3:]).min(axis=1), (cones[..., :2] + cones[..., 3:]).max(axis=1)
        corner, far = np.array(self.evidence.box[:2]), np.array(self.evidence.box[2:])
        size = ((far - corner) * (high - low)).sum(axis=1) / ((high - low) ** 2).sum(axis=1)
        usual[:, 0] = np.log(size)
        usual[:, 1:3] = (corner + far) / 2 / size[:, None] - (low + high) / 2
        return fits

    def outline_cost(self, fit: Fits) -> float:
        """The cost without inner edges, which only limbs answer for; so it compares between types."""
        return float((self._residuals(fit, fit.deviations[:, None], edges=False) ** 2).sum() + fit.penalties[0])

    def _project(self, fits: Fits, deviations: Array) -> tuple[Array, Array, Sketch]:
        """The cones (fits, nudges, cones, 2, 4) and the pinned joints (fits, nudges, pins, 2), in the picture."""
        values = self.values(fits, deviations)
        sketch = self.plan.draw(values)
        ends = [end for cone in sketch.cones for end in cone[1:3]]
        points = np.stack(ends + [sketch.joints[name] for name in self.pins], axis=1)
        points[..., 1] -= np.reshape(sketch.ground, (-1, 1))
        size, yaw = np.exp(values["size"]), values["yaw"] - np.repeat(fits.turns, deviations.shape[1])
        pictured = transform(turned(points, yaw[:, None]), self.camera.matrix[:, :3]) * size[:, None, None]
        pictured[..., :2] += self.place(fits, values)[:, None]
        radii = np.stack([radius for cone in sketch.cones for radius in cone[3:]], axis=1) * size[:, None]
        cones = np.concatenate([pictured[:, : len(ends)], radii[..., None]], axis=2)
        batch = deviations.shape[:2]
        return cones.reshape(*batch, -1, 2, 4), pictured[:, len(ends) :, :2].reshape(*batch, len(self.pins), 2), sketch

    def _residuals(self, fits: Fits, deviations: Array, *, edges: bool = True) -> Array:
        cones, pinned, sketch = self._project(fits, deviations)
        seen, batch = self.evidence, deviations.shape[:2]
        limbs = np.array([edges and cone[0].endswith(("arm", "hand", "shin", "lower_leg")) for cone in sketch.cones])
        picture = seen.misfit(cones, limbs, _INTO_SHADOW)
        pins = (pinned - np.reshape(list(self.pins.values()), (-1, 2))).reshape(*batch, -1) / _PIN_TOLERANCE / seen.unit
        return np.concatenate(
            [
                picture,
                self._beliefs(deviations, sketch),
                pins,
                self._astray(fits, deviations),
                self._shadow(fits, deviations, cones),
            ],
            axis=2,
        )

    def _shadow(self, fits: Fits, deviations: Array, cones: Array) -> Array:
        """The residuals of the shadow of `cones`, which are in the picture, against the painted one."""
        if self.lamp is None:
            return np.zeros((*deviations.shape[:2], 0))
        values, batch = self.values(fits, deviations), (*deviations.shape[:2], 1, 1, -1)
        place = self.place(fits, values)
        points = transform(cones[..., :3] - np.insert(place, 2, 0, axis=1).reshape(batch), self.camera.matrix[:, :3].T)
        # To lean the body a little is to move the lamp.
        points += points[..., 1:2] * vector(values["lamp across"], 0.0, values["lamp along"]).reshape(batch)
        points += self.camera.onto_plane(place, UP, 0.0).reshape(batch)
        return _SHADOW_WEIGHT * self.lamp.misfit(np.concatenate([points, cones[..., 3:]], axis=-1))

    def _astray(self, fits: Fits, deviations: Array) -> Array:
        """The residual of standing away from the pivot. It is bounded, since a pivot may be wrong or a figure fly."""
        if self.pivot is None:
            return np.zeros((*deviations.shape[:2], 0))
        rows = self.place(fits, self.values(fits, deviations))[:, 1]
        apart = (rows - self.pivot[1]).reshape(*deviations.shape[:2], 1) / self.evidence.unit / _PIVOT_TOLERANCE
        astray: Array = apart / np.sqrt(1 + (apart / _MOST_ASTRAY) ** 2)
        return astray
