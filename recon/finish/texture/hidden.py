"""Painting the sides of a fitted body that its picture does not show, part by part."""

from dataclasses import dataclass

import numpy as np
from scipy.spatial import cKDTree

from recon.base.arrays import Array, distinct_rows, dot, length, unit
from recon.figure.body import Body
from recon.finish.texture.filling import Texels, from_surroundings, nearby_colours
from recon.geometry.camera import Camera

_SQUARE_ON = 0.35  # Nearer to the rim than this, a pixel is more outline and shade than paint.
_TWIN = 0.9  # px: a seen texel this near to a hidden one's mirror image gives it its colour outright
_WEIGHTS = np.array([0.35, 1.0, 0.3])  # across, along, forward: clothes change along a limb, not round it
_STATIONS, _POLLED = 24, 0.6  # places along a bone that get a colour, and the share of its texels that each polls
_IN_THE_LIGHT = 65  # the percentile of brightness that stands for the front's
_MOST_GAIN = 1.25  # Any brighter would be another cloth.
_SHADES, _HUES = 0.4, 0.12  # in a colour's logarithm: how far the shades of one cloth differ in brightness, and in hue
_BLACK = 16.0  # colour levels, that are added under that logarithm
_RELIEF = ""


@dataclass(frozen=True, eq=False)
class HiddenSides:
    """Colours for unseen texels. Left and right parts are pooled, in coordinates that make them mirror images."""

    body: Body
    camera: Camera

    def __call__(self, unseen: Texels, seen: Texels, colours: Array) -> Array:
        square = dot(seen.normals, self.camera.toward) > _SQUARE_ON
        if square.any():
            seen, colours = seen[square], colours[square]
        (parts, places), (seen_parts, seen_places) = self._locate(unseen.places), self._locate(seen.places)
        painted, unknown = np.zeros((len(parts), 3), np.uint8), ~np.isin(parts, seen_parts)
        painted[unknown] = from_surroundings(unseen[unknown], seen, colours)
        for part in np.intersect1d(parts, seen_parts):
            mine, theirs = parts == part, seen_parts == part
            if part == _RELIEF:
                painted[mine] = self._wrapped(unseen[mine], seen[theirs], colours[theirs])
            else:
                painted[mine] = self._mirrored(str(part), places[mine], seen_places[theirs], colours[theirs])
        return painted

    def _locate(self, points: Array) -> tuple[Array, Array]:
        """Each point's part, without its side, and its place across, along and in front of that part's bone."""
        solids, places = self.body.solids, np.zeros((len(points), 3))
        if not solids.names:
            return np.full(len(points), _RELIEF), places
        distances, nearest, _ = solids.nearest(points)
        parts = np.array([name if name in self.body.axes else _RELIEF for name in solids.names])
        names = np.where(distances > 0.25 * np.median(solids.radii) + 0.9, _RELIEF, parts[nearest])
        for name, (start, end) in self.body.axes.items():
            along = unit(self.body.joints[end] - self.body.joints[start])
            across = unit(np.array([1.0, 0.0, 0.0]) - along[0] * along)
            offsets = points[names == name] - self.body.joints[start]
            aside = dot(offsets, across)
            aside = -aside if name.startswith("right_") else aside if name.startswith("left_") else np.abs(aside)
            forward = np.cross(across, along)
            forward *= -1 if name == "garment" else 1  # Its bone points down.
            places[names == name] = np.column_stack([aside, dot(offsets, along), dot(offsets, forward)])
        distinct, which = np.unique(names, return_inverse=True)
        return np.array([name.replace("left_", "").replace("right_", "") for name in distinct])[which], places

    def _mirrored(self, part: str, places: Array, seen: Array, colours: Array) -> Array:
        gaps, twins = cKDTree(seen).query(places, distance_upper_bound=_TWIN)
        painted: Array = colours[twins % len(seen)]
        left = gaps >= _TWIN
        if self.body.kind != "quadruped":
            behind, plain = left & (places[:, 2] < 0), _plain(part, seen)
            if plain.any() and behind.any():
                cloths = _continued(places[behind, 1], seen[plain, 1], colours[plain], colours)
                fronts = plain if part == "head" else slice(None)
                painted[behind] = _in_their_cloth(places[behind], cloths, seen[fronts], colours[fronts])
                left &= ~behind
        if left.any():
            painted[left] = nearby_colours(places[left] * _WEIGHTS, seen * _WEIGHTS, colours, _votes(len(seen)), 0.5)
        return painted

    def _wrapped(self, unseen: Texels, seen: Texels, colours: Array) -> Array:
        """The front's artwork, wrapped round the sides and the back so that no pixel is drawn out into a streak."""
        axes = np.stack([self.camera.right, np.array([0.0, 1.0, 0.0]), 0.1 * self.camera.front])
        places, seen_places = dot(unseen.places[:, None], axes), dot(seen.places[:, None], axes)
        sideways = dot(unseen.normals, self.camera.right)
        places[:, 0] -= 0.6 * sideways * np.abs(sideways) * cKDTree(seen.places).query(unseen.places, eps=0.1)[0]
        return nearby_colours(places, seen_places, colours, 3)


def _plain(part: str, seen: Array) -> Array:
    """Which of a part's seen places have the colours that carry on round its back."""
    plain = np.ones(len(seen), bool)
    if part == "head":  # Hair, from the crown and behind the ears, and not a second face.
        radius = float(np.median(length(seen)))
        plain = (seen[:, 2] < -0.25 * radius) | (seen[:, 1] > 0.75 * radius)
    elif part in ("torso", "pelvis", "garment"):  # No tie, buckle or apron on the back.
        plain = seen[:, 0] > 0.9 * seen[:, 2]
    return plain


def _continued(along: Array, seen: Array, colours: Array, palette: Array) -> Array:
    """Colours of the `palette` for places `along` a bone, from the `colours` that were `seen` along it.

    A long running median keeps the step from shirt to trousers, but makes no band of a fold or a hand. The sides of
    a part lie in shade, so it is taken from their brighter half.
    """
    stations = np.linspace(seen.min(), seen.max(), _STATIONS)
    polled = colours[
        np.argsort(np.abs(stations[:, None] - seen), axis=1, kind="stable")[:, : int(_POLLED * len(seen)) + 1]
    ]
    typical = np.median(polled, axis=1)
    light = polled.sum(axis=2)
    gain = np.percentile(light, _IN_THE_LIGHT, axis=1) / np.maximum(np.median(light, axis=1), 1)
    wanted = typical * np.minimum(gain, _MOST_GAIN)[:, None]
    profile = palette[cKDTree(palette).query(wanted)[1]]
    continued: Array = profile[np.abs(along[:, None] - stations).argmin(axis=1)]
    return continued


def _in_their_cloth(places: Array, cloths: Array, seen: Array, colours: Array) -> Array:
    """For each place behind, the nearest seen colour to its mirror image in front that is a shade of its `cloths`.

    So folds, weave and the edges between cloths carry on round the back, and a buckle or a face does not.
    """
    painted, (kinds, which), logs = cloths.copy(), distinct_rows(cloths), np.log(colours + _BLACK)
    for number, cloth in enumerate(kinds):
        apart = logs - np.log(cloth + _BLACK)
        shade = apart.mean(axis=1)
        is_alike = (np.abs(shade) < _SHADES) & (np.abs(apart - shade[:, None]).max(axis=1) < _HUES)
        if is_alike.any():
            nearest = cKDTree(seen[is_alike, :2]).query(places[which == number, :2])[1]
            painted[which == number] = colours[is_alike][nearest]
    return painted


def _votes(seen: int) -> int:
    """A large part polls more texels, so that a hand in front of it does not mark its back."""
    return min(max(seen // 6, 7), 60)
