"""Forms made of level sections, one on another: turned shapes and towers.

At each height the section is the largest that has room. That is too much wherever a ledge hides it: on a flat top it
piles up a cone just as steep as the line of sight. Such a slope is taken for a step.
"""

import itertools
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache

import numpy as np

from recon.base.arrays import Array, transform
from recon.figure.form import Form
from recon.geometry.camera import UP
from recon.geometry.mesh import Mesh
from recon.start.forms.profiles import complexity_of, straightened
from recon.start.forms.room import SLACK, Room

_SIDES = 16  # of a round section
_RAYS = 9  # along a side of a square one, and along its spine
_ROUGH = 14  # rings
_AS_STEEP = 1.2  # times the line of sight's slope, under which a slope may be hidden space
_LEAST_LEDGE = 2.0  # px
_FOOT = 0.25  # of its height
_BEVEL, _WORN = 3.5, 0.3  # tolerances, under which a bevel is taken for wear; and the share of its height that is real
_NARROWEST = 0.4  # px of half width, at which a roof ends
_SQUARE = np.array([[1.0, 1], [1, -1], [-1, -1], [-1, 1]])
_TURNS = (np.arange(_SIDES) + 0.5) * 2 * np.pi / _SIDES
_CIRCLE = np.column_stack([np.sin(_TURNS), np.cos(_TURNS)])


@dataclass(frozen=True, eq=False)
class Section:
    """Its corners are at `spine + width * ways`, in its own X and Z."""

    spine: Array
    ways: Array

    @classmethod
    def oblong(cls, excess: float) -> "Section":
        """Longer along X than along Z by twice that."""
        return cls(_SQUARE * (max(excess, 0), max(-excess, 0)), _SQUARE)

    @property
    def rays(self) -> tuple[Array, Array]:
        """Starts and ways, from the spine to all round the rim."""
        shares = np.linspace(0, 1, 1 if len(self.ways) > 4 else _RAYS, endpoint=False)[:, None, None]
        starts, ways = (own + shares * (np.roll(own, -1, axis=0) - own) for own in (self.spine, self.ways))
        return starts.reshape(-1, 2), ways.reshape(-1, 2)


ROUND = Section(np.zeros_like(_CIRCLE), _CIRCLE)


@dataclass(frozen=True, eq=False)
class Stack:
    room: Room
    axes: Array
    middle: Array  # on its upright axis, at height 0
    section: Section

    def level(self, places: Array) -> Array:
        """Its own X and Z (..., 2), as vectors."""
        return transform(places, self.axes[::2].T)

    def widths(self, heights: Array) -> Array:
        starts, ways = map(self.level, self.section.rays)
        widths: Array = self.room.reach(self.middle + starts + heights[:, None, None] * UP, ways).min(axis=1)
        return widths

    def samples(self, *, is_stepped: bool) -> Array:
        """(n, 2) widths and heights, from the bottom. It is empty if there is no room."""
        heights = self.room.heights
        widths = self.widths(heights) - SLACK / 2
        if not (widths > _NARROWEST).any():
            return np.zeros((0, 2))
        runs = np.cumsum(widths <= _NARROWEST)
        kept = (widths > _NARROWEST) & (runs == np.bincount(runs, widths.clip(0)).argmax())
        samples = np.column_stack([widths, heights])[kept]
        samples = _stepped(samples, _AS_STEEP * self._sight_slope, keep_top=not is_stepped)
        if len(samples) == 1:  # It is flat, as a plate or a floor is.
            samples = np.vstack([samples, np.add(samples, (0, self.room.step))])
        if not self.room.is_open and samples[0, 1] < heights[0] + 2 * self.room.tolerance:
            samples[0, 1] = heights[0]
        return samples

    def profile(self, *, is_stepped: bool) -> Array:
        """The same, as a few lines."""
        samples = self.samples(is_stepped=is_stepped)
        if not len(samples):
            return samples
        corners = straightened(samples, self.room.tolerance, is_closed=False)
        for end, inner in ((0, 1), (-1, -2)):  # Pixels wear the corners off an outline, which looks like a bevel.
            widening, rise = corners[inner] - corners[end]
            if len(corners) > 2 and widening > 0 and abs(rise) < min(_BEVEL * self.room.tolerance, 2 * widening):
                is_grounded = not (end or self.room.is_open)
                corners[inner, 1] -= rise if is_grounded else rise * _WORN
                corners = np.delete(corners, end, axis=0)
        return corners

    @property
    def _sight_slope(self) -> float:
        """The rise over run of the lowest line of sight, across the section's sides."""
        slopes = []
        for camera in self.room.cameras:
            across = 1.0 if self.section is ROUND else np.abs(self.axes[::2] @ camera.front).max()
            slopes.append(np.tan(np.radians(camera.elevation)) / across)
        return float(min(slopes))

    def rings(self, profile: Array) -> Array:
        """(n, corners, 3)."""
        corners = self.level(self.section.spine + profile[:, :1, None] * self.section.ways)
        rings: Array = self.middle + corners + profile[:, 1:, None] * UP
        return rings

    def rough_rings(self) -> Array:
        """Enough of them to search with."""
        samples = self.samples(is_stepped=False)
        return self.rings(samples[np.unique(np.linspace(0, len(samples) - 1, min(_ROUGH, len(samples))).astype(int))])


def unmatched_by(room: Room, rings: Array) -> float:
    return room.unmatched(lofted(rings)) if len(rings) > 1 else 1.0


def _stepped(samples: Array, slope: float, *, keep_top: bool) -> Array:
    """Less the samples that lie in the cone of that `slope` on or under another. A gap between them becomes a step."""
    widths, heights = samples.T
    cones = (widths - np.abs(heights[:, None] - heights) / max(slope, 1e-6)).max(axis=1)
    is_shown = widths >= cones - SLACK / 2
    if keep_top:
        is_shown[np.flatnonzero(widths > widths.max() - SLACK)[-1] :] = True
    places = np.flatnonzero(is_shown)
    kept = [samples[places[0]]]
    for low, high in itertools.pairwise(places):
        if abs(widths[high] - widths[low]) > _LEAST_LEDGE and high > low + 1:
            kept.append((widths[low], heights[high]) if widths[high] > widths[low] else (widths[high], heights[low]))
        kept.append(samples[high])
    return np.array(kept)


def lofted(rings: Array) -> Mesh:
    """A closed mesh through convex rings (n, corners, 3), that run counter-clockwise from above, the lowest first."""
    count, sides = rings.shape[:2]
    here, beside, fan = np.arange(sides), (np.arange(sides) + 1) % sides, np.arange(1, sides - 1)
    band = np.column_stack([here, beside, beside + sides, here, beside + sides, here + sides]).reshape(-1, 3)
    cap = np.column_stack([0 * fan, fan, fan + 1])
    faces = [*(band + ring * sides for ring in range(count - 1)), cap[:, ::-1], cap + (count - 1) * sides]
    return Mesh(rings.reshape(-1, 3), np.vstack(faces), (count - 1) * sides)


def least(cost: Callable[[Array], float], start: Array, stride: float, finest: float = 0.25) -> Array:
    """A compass search."""
    known = cache(lambda *numbers: cost(np.array(numbers)))  # Each step could lead back to the last place.
    best, lowest = start, known(*start)
    while stride >= finest:
        trials = best + stride * np.vstack([np.eye(len(start)), -np.eye(len(start))])
        costs = [known(*trial) for trial in trials]
        if min(costs) < lowest:
            best, lowest = trials[np.argmin(costs)], min(costs)
        else:
            stride /= 2
    return best


def _placed(room: Room, axes: Array, section: Callable[[Array], Section], starts: list[list[float]]) -> Stack:
    """The stack that fills the outlines best. `section` takes numbers, of which `starts` are the first to try."""
    slides = np.array([room.cameras[0].right]) if room.is_open else axes[::2]

    def stack(numbers: Array) -> Stack:
        middle = room.middle * (1, 0, 1) + numbers[: len(slides)] @ slides
        return Stack(room, axes, middle, section(numbers[len(slides) :]))

    def cost(numbers: Array) -> float:
        return unmatched_by(room, stack(numbers).rough_rings())

    start = min((np.array([*np.zeros(len(slides)), *own]) for own in starts), key=cost)
    return stack(least(cost, start, room.size / 32))


def foot_of(profile: Array) -> int:
    """The corners under its lowest ledge, if that is low. A step or a tuft before a wall looks like such a stub."""
    if len(profile) < 3:
        return 0
    widths, heights = profile.T
    ledge = int(widths[heights <= np.interp(_FOOT, (0, 1), heights[[0, -1]])].argmax())
    return ledge if widths[ledge] > widths[0] + _LEAST_LEDGE else 0


def _forms(name: str, stack: Stack, numbers: int) -> Iterator[Form]:
    """With a flat top, with the slope that the outline allows there, with upright sides alone, and with no foot."""
    stepped, sloped = stack.profile(is_stepped=True), stack.profile(is_stepped=False)
    profiles = [stepped]
    if len(stepped) and not np.array_equal(sloped, stepped):
        profiles.append(sloped)
    if len(stepped) > 2:
        samples = stack.samples(is_stepped=True)
        width = float(np.median(samples[:, 0]))
        heights = samples[samples[:, 0] > width - SLACK, 1]
        profiles.append(np.array([[width, heights[0] if stack.room.is_open else 0], [width, heights[-1]]]))
    if stack.room.is_open:
        profiles += [own[foot:] for own in profiles if (foot := foot_of(own))]
    for profile in profiles:
        if len(profile) > 1 and profile[-1, 1] > profile[0, 1]:
            is_box = name == "tower" and len(profile) == 2 and profile[0, 0] == profile[1, 0]
            mesh = lofted(stack.rings(profile))
            yield Form("box" if is_box else name, mesh, stack.axes, stack.middle, numbers + complexity_of(profile))


def turned(room: Room, axes: Array) -> Iterator[Form]:
    yield from _forms("turned", _placed(room, axes, lambda _: ROUND, [[]]), 2)


def oblong(room: Room, axes: Array) -> Stack:
    starts = [[excess] for excess in np.linspace(-0.5, 0.5, 17) * room.size]
    return _placed(room, axes, lambda numbers: Section.oblong(numbers[0]), starts)


def towers(stack: Stack) -> Iterator[Form]:
    """Of an `oblong` stack. The plainest is a box."""
    return _forms("tower", stack, 3)
