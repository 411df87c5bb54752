"""What a body plan is: its parameters, the poses to start from, how they become solids, and its bones."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

import numpy as np

from recon.base.arrays import Array
from recon.figure.armature import Armature

SIDES = {"left": 1.0, "right": -1.0}  # The figure faces +Z, so its left is +X.
EXTRA = ""  # names a cone that only takes up outline during the fit; what it stood for is built as relief
Values = Mapping[str, Array]  # each parameter's value, for a batch of bodies


@dataclass(frozen=True)
class Parameter:
    """A Gaussian belief. Angles are in degrees; a proportion is the logarithm of a factor."""

    usual: float
    spread: float
    is_proportion: bool = False


def proportion(spread: float) -> Parameter:
    return Parameter(0.0, spread, is_proportion=True)


@dataclass(frozen=True)
class Stance:
    """A common build or pose: other usual values, and the cost of assuming them."""

    name: str
    cost: float = 0.0
    usual: Mapping[str, float] = field(default_factory=dict)


@dataclass
class Sketch:
    """A batch of bodies about one unit tall, standing at the origin. Points are (bodies, 3)."""

    joints: dict[str, Array] = field(default_factory=dict)
    cones: list[tuple[str, Array, Array, Array, Array]] = field(default_factory=list)
    axes: dict[str, tuple[str, str]] = field(default_factory=dict)  # each part's two joints
    strains: list[Array] = field(default_factory=list)  # what should be zero, in standard deviations
    ground: Array | float = 0.0  # the height of the soles, which is taken off everything

    def limb(self, part: str, start: str, end: str, start_radius: Array, end_radius: Array) -> None:
        """A round cone between two joints."""
        self.cone(part, self.joints[start], self.joints[end], start_radius, end_radius)
        self.axes[part] = (start, end)

    def cone(self, part: str, start: Array, end: Array, start_radius: Array, end_radius: Array) -> None:
        self.cones.append((part, start, end, start_radius, end_radius))

    def stand_on(self, soles: list[Array], tolerance: float) -> None:
        """Put the ground under the lowest of `soles`; any other in the air is a strain."""
        self.ground = np.min(soles, axis=0)
        self.strains += [(sole - self.ground) / tolerance for sole in soles]


@dataclass(frozen=True, eq=False)
class Plan:
    """A type of body. `draw` turns parameters into joints and solids; all the rest is data."""

    kind: str
    parameters: Mapping[str, Parameter]
    stances: tuple[Stance, ...]
    draw: Callable[[Values], Sketch]
    has_a_front: bool
    armature: Armature | None = None
    retries: tuple[Mapping[str, float], ...] = ()  # changes to a finished fit that may lead to a better one


def vector(x: Array | float, y: Array | float, z: Array | float) -> Array:
    result = np.empty((*np.broadcast(x, y, z).shape, 3))
    result[..., 0], result[..., 1], result[..., 2] = x, y, z
    return result


def heading(length: Array | float, forward: Array, sideways: Array | float = 0.0) -> Array:
    """A vector of `length` that hangs straight down, swung `forward` and then out to +X, in degrees."""
    forward, aside = np.radians(forward), np.radians(sideways)
    flat = length * np.cos(aside)
    return vector(length * np.sin(aside), -flat * np.cos(forward), flat * np.sin(forward))


def turned(points: Array, degrees: Array) -> Array:
    """`points` (..., 3) turned about +Y, from +Z towards +X."""
    sine, cosine = np.sin(np.radians(degrees)), np.cos(np.radians(degrees))
    x, z = points[..., 0], points[..., 2]
    return vector(x * cosine + z * sine, points[..., 1], z * cosine - x * sine)
