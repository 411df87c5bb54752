"""Bones for what no body plan explains: wings, tails, extra legs, held things, or the whole of a strange creature.

The solid is cut into bands by its distance from what has bones already, measured inside it. The pieces of those
bands form a tree, as in a Reeb graph.
"""

from dataclasses import dataclass

import numpy as np
from scipy import ndimage
from scipy.sparse import coo_array
from scipy.sparse.csgraph import dijkstra
from scipy.spatial import cKDTree

from recon.base.arrays import Array, length
from recon.geometry.field import HALF_AROUND, Field
from recon.geometry.mesh import connected

_STUB = 0.55  # of a band: an end that reaches less far into its own goes with the piece before it


@dataclass(frozen=True, eq=False)
class Voxels:
    """A solid's samples, and the pairs of them that are neighbours."""

    points: Array
    pairs: Array

    @classmethod
    def of(cls, field: Field) -> "Voxels":
        inside = np.pad(field.values < 0, 1)
        numbers, cells = np.full(inside.shape, -1), np.argwhere(inside)
        numbers[inside] = np.arange(len(cells))
        others = np.concatenate([numbers[tuple((cells + step).T)] for step in HALF_AROUND])
        pairs = np.column_stack([np.tile(np.arange(len(cells)), len(HALF_AROUND)), others])[others >= 0]
        points = field.origin + (cells - 1) * field.cell
        return cls(points, np.vstack([pairs, _bridges(points, pairs)]))

    def distances_from(self, seeds: Array) -> tuple[Array, Array]:
        """Each sample's distance from the `seeds` (a mask) inside the solid, and the seed that it is nearest to."""
        spans = length(self.points[self.pairs[:, 0]] - self.points[self.pairs[:, 1]])
        graph = coo_array((spans, tuple(self.pairs.T)), shape=(len(self.points),) * 2).tocsr()
        distances, _, nearest = dijkstra(graph, False, np.flatnonzero(seeds), True, min_only=True)
        return distances, nearest


def _bridges(points: Array, pairs: Array) -> Array:
    """A pair for each loose piece, which joins it to the largest where they come nearest."""
    pieces = connected(len(points), pairs)
    largest = np.bincount(pieces).argmax()
    main, bridges = np.flatnonzero(pieces == largest), np.zeros((0, 2), np.int64)
    if pieces.max() > 0:
        tree = cKDTree(points[main])
        for piece in np.delete(np.arange(pieces.max() + 1), largest):
            mine = np.flatnonzero(pieces == piece)
            gaps, nearest = tree.query(points[mine])
            bridges = np.vstack([bridges, (mine[gaps.argmin()], main[nearest[gaps.argmin()]])])
    return bridges


def branches(voxels: Voxels, owners: Array, count: int, band: float) -> tuple[Array, list[int], list[Array]]:
    """New owners for all samples, and the parent and head of each new bone.

    `owners` gives the samples that have one of the `count` bones so far, and -1 for the rest. `band` is in px.
    """
    distances, nearest = voxels.distances_from(owners >= 0)
    bands = np.ceil(distances / band).astype(int)
    one, other = voxels.pairs.T
    pieces = connected(len(bands), voxels.pairs[bands[one] == bands[other]])
    reach = ndimage.maximum(distances, pieces, np.arange(pieces.max() + 1))
    # Each crossing leads from an inner sample to an outer one.
    crossings = np.where((bands[one] < bands[other])[:, None], voxels.pairs, voxels.pairs[:, ::-1])
    crossings = crossings[bands[one] != bands[other]]
    owners = owners.copy()
    parents: list[int] = []
    heads: list[Array] = []
    for level in range(1, bands.max() + 1):
        entries = crossings[bands[crossings[:, 1]] == level]
        for piece in np.unique(pieces[entries[:, 1]]):
            mine, inner = pieces == piece, entries[pieces[entries[:, 1]] == piece, 0]
            parent = int(np.bincount(owners[inner]).argmax())
            if reach[piece] < (level - 1 + _STUB) * band:
                owners[mine] = owners[nearest[mine]] if level == 1 else parent
                continue
            owners[mine] = count + len(parents)
            parents.append(parent)
            heads.append(voxels.points[inner[owners[inner] == parent]].mean(axis=0))
    return owners, parents, heads
