"""Painting the sides of a prop that its picture does not show, from the sides that match them."""

from dataclasses import dataclass

import numpy as np
from scipy.spatial import cKDTree

from recon.base.arrays import Array, distinct_rows, dot, transform
from recon.figure.form import Form
from recon.finish.texture.filling import Texels

_TURNED_AWAY = 6.0  # px that a unit of difference between normals counts for
_NEXT_BEST = 0.7  # px by which each symmetry must do better than the one before
_UNLIT = 3  # colour levels: what is no brighter was left black, and shows no paint
_BLACK = 10  # colour levels, that are added under a logarithm
_UNMATCHED = 6.0  # px from any seen place, past which the nearest would be drawn out into streaks
_TOPS = 0.3  # what the area of a top counts for beside that of a side, as paint for other sides
_RIM = 8  # percent of a face at each end, that is its edge and is not repeated
_MOST_GAIN = 1.8
_UPRIGHT = 0.7  # the upward part of a normal, under which a face is a side
_MOST_SEEN = 40_000  # texels that are searched
_PALETTE = 256  # colours: a sprite with no more keeps just those


@dataclass(frozen=True, eq=False)
class MatchingSides:
    form: Form

    def __call__(self, unseen: Texels, seen: Texels, colours: Array) -> Array:
        if (is_lit := colours.max(axis=1) > _UNLIT).any():
            seen, colours = seen[is_lit], colours[is_lit]
        some = np.arange(0, len(colours), len(colours) // _MOST_SEEN + 1)
        seen, colours = seen[some], colours[some]
        known = np.hstack([seen.places - self.form.middle, _TURNED_AWAY * seen.normals])
        tree = cKDTree(known, 32, compact_nodes=False, balanced_tree=False)
        places, normals = unseen.places - self.form.middle, _TURNED_AWAY * unseen.normals
        least, twins = np.full(len(places), np.inf), np.zeros(len(places), int)
        for rank, symmetry in enumerate([*self.form.symmetries, np.eye(3)]):
            left = np.flatnonzero(least > _NEXT_BEST * (rank + 1))
            images = np.hstack([transform(own[left], symmetry) for own in (places, normals)])
            gaps, nearest = tree.query(images, eps=0.5, distance_upper_bound=2 * _UNMATCHED)
            is_better = gaps + _NEXT_BEST * rank < least[left]
            least[left[is_better]], twins[left[is_better]] = (gaps + _NEXT_BEST * rank)[is_better], nearest[is_better]
        if (is_far := least > _UNMATCHED).any():
            twins[is_far] = _tiled(unseen[is_far], seen, self.form.axes)
        return _evenly_lit(seen.normals, colours)[twins]


def _tiled(unseen: Texels, seen: Texels, axes: Array) -> Array:
    """The seen texel for each, if the largest seen face were repeated to and fro over all the others."""

    def on_faces(texels: Texels) -> tuple[Array, Array]:
        """The axis that each faces, and its place across that and then up it."""
        facing = np.abs(transform(texels.normals, axes)).argmax(axis=1)
        return facing, np.take_along_axis(transform(texels.places, axes), np.array([[2, 1], [0, 2], [0, 1]])[facing], 1)

    facing, known = on_faces(seen)
    face = np.flatnonzero(facing == (np.bincount(facing, minlength=3) * (1, _TOPS, 1)).argmax())
    low, high = np.percentile(known[face], (_RIM, 100 - _RIM), axis=0)
    span = np.maximum(high - low, 1)
    places = high - np.abs((on_faces(unseen)[1] - low) % (2 * span) - span)
    twins: Array = face[cKDTree(known[face]).query(places, eps=0.5)[1]]
    return twins


def _evenly_lit(normals: Array, colours: Array) -> Array:
    """With each side as bright as sides are on average. Tops keep their own light, which no turn changes."""
    is_side = np.abs(normals[:, 1]) < _UPRIGHT
    if is_side.sum() < 2:
        return colours
    level = normals[:, ::2] - normals[is_side, ::2].mean(axis=0)
    light = np.log(colours[is_side].mean(axis=1) + _BLACK)
    squares = np.einsum("ni,nj->ij", level[is_side], level[is_side]) + 0.01 * is_side.sum() * np.eye(2)
    lamp = np.linalg.solve(squares, np.einsum("ni,n->i", level[is_side], light - light.mean()))
    gains = np.exp(-dot(level, lamp) * is_side).clip(1 / _MOST_GAIN, _MOST_GAIN)
    evened: Array = np.rint(colours * gains[:, None]).clip(0, 255).astype(np.uint8)
    palette = distinct_rows(colours)[0]
    return evened if len(palette) > _PALETTE else palette[cKDTree(palette).query(evened)[1]]
