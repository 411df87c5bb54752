"""Colours for texels that no view shows."""

from dataclasses import dataclass

import numpy as np
from scipy.spatial import cKDTree

from recon.base.arrays import Array

_SURROUNDINGS = 9  # seen texels that are polled
_TURNED_AWAY = 1.5  # px that a unit of difference between normals counts for


@dataclass(frozen=True, eq=False)
class Texels:
    """Points on the surface."""

    places: Array
    normals: Array

    def __getitem__(self, which: Array) -> "Texels":
        return Texels(self.places[which], self.normals[which])


def from_surroundings(unseen: Texels, seen: Texels, colours: Array) -> Array:
    """The median of the nearest seen texels, counting those that face another way as further off."""
    places, seen_places = (np.hstack([texels.places, _TURNED_AWAY * texels.normals]) for texels in (unseen, seen))
    return nearby_colours(places, seen_places, colours, _SURROUNDINGS, slack=1.0)


def nearby_colours(places: Array, seen: Array, colours: Array, count: int, slack: float = 0) -> Array:
    """For each of `places`, the typical colour of the `count` nearest of `seen`, or of some `slack` further off."""
    tree = cKDTree(seen, 32, compact_nodes=False, balanced_tree=False)
    return _medoid(colours[tree.query(places, [*range(1, min(count, len(seen)) + 1)], slack)[1]])


def _medoid(colours: Array) -> Array:
    """Of each row of colours (n, k, 3), the one nearest to their median, so that no new colour is mixed."""
    channels = np.ascontiguousarray(colours.transpose(2, 0, 1), np.int16)
    gaps = np.abs(channels - np.sort(channels, axis=2)[..., [colours.shape[1] // 2]]).sum(axis=0)
    chosen: Array = colours[np.arange(len(colours)), gaps.argmin(axis=1)]
    return chosen
