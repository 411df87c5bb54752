"""Painting each feature of a drawn figure once. An artist shows a whole eye from the side too, further back."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import cv2
import numpy as np
from scipy import ndimage
from scipy.spatial import cKDTree

from recon.base.arrays import Array, distinct_rows
from recon.finish.texture.filling import nearby_colours
from recon.geometry.masks import grown, lookup, pieces, stamp
from recon.geometry.mesh import Mesh
from recon.geometry.raster import rasterize
from recon.observe.view import View

_ALIKE = 28  # levels in every channel, within which two colours are one
_BAND = 0.09  # of the figure's size: how far up or down another view may have the same feature
_SMALL = 0.22  # of what a view shows in that band: a colour that covers more is a ground, such as the skin of a face
_CONTRAST = 45  # levels by which a feature differs from the typical colour within a band of it; a highlight has less
_ELSEWHERE = 0.5  # of a feature must land beside the front's for it to be a second one
_CROWN, _UPWARD = 0.25, 0.45  # the top of the head: its share of the height, and the least upward part of its normals
_RIM = 2  # px from the outline, within which a dark pixel is shade
_MOST_POLLED = 3000  # pixels of a view
_STEPS = 2  # to 1, to which the keys of a view with more are rounded
_FILLERS = 7  # pixels round an erased one, of which it takes the typical colour


@dataclass(frozen=True, eq=False)
class _Shown:
    """The pixels of a view that lie on the mesh."""

    pixels: Array  # (n, 2) column and row of their centres
    points: Array  # (n, 3) on the mesh
    rises: Array  # (n,) the upward part of the normal there
    stands_out: Array  # (n,) whether each is unlike most of those round it
    keys: Array  # (n, 4) height and colour, in which a distance under 1 means a like colour at a like height

    @classmethod
    def of(cls, view: View, mesh: Mesh, band: float) -> "_Shown":
        raster = rasterize(view.camera.project(view.bent(mesh.vertices))[mesh.faces], view.matte.body.shape, 1.0)
        is_drawn = raster.faces >= 0
        both = is_drawn & view.matte.body
        points = raster.blend(mesh.corners)[both[is_drawn]]
        keys = np.column_stack([points[:, 1] / band, view.matte.colour[both] / _ALIKE])
        rises = raster.blend(mesh.vertex_normals[mesh.faces])[both[is_drawn], 1]
        colour = view.matte.spread_colour
        contrast = cv2.absdiff(colour, cv2.medianBlur(colour, 2 * round(band) + 1)).max(axis=2)
        return cls(np.argwhere(both)[:, ::-1] + 0.5, points, rises, contrast[both] > _CONTRAST, keys)

    def share_like(self, keys: Array) -> Array:
        """For each key: how much of what this view shows at that height has that colour."""
        polled = self.keys[:: len(self.keys) // _MOST_POLLED + 1]
        # A large picture has many keys that are nearly the same, and each is asked only once.
        is_large = len(keys) > _MOST_POLLED
        asked, which = distinct_rows(np.rint(keys * _STEPS) / _STEPS) if is_large else (keys, np.arange(len(keys)))
        like, heights = cKDTree(polled).query_ball_point(asked, 1, np.inf, return_length=True), np.sort(polled[:, 0])
        level = np.searchsorted(heights, asked[:, 0] + 1, "right") - np.searchsorted(heights, asked[:, 0] - 1)
        shares: Array = (like / np.maximum(level, 1))[which]
        return shares


def with_one_face(views: Sequence[View], mesh: Mesh) -> tuple[list[View], tuple[int, Array] | None]:
    """The views, less the features that they repeat; and the number of the front view, with the mask of its own.

    A feature is a small patch that stands out, of a colour that the back view does not have at that height.
    """
    turns = [abs((view.camera.turn + 180) % 360 - 180) for view in views]
    owner, behind = int(np.argmin(turns)), int(np.argmax(turns))
    front = views[owner]
    band = _BAND * float(front.matte.body.sum()) ** 0.5
    shown = [_Shown.of(view, mesh, max(band, 1.5)) for view in views]
    if turns[owner] > 45 or turns[behind] < 135 or not all(len(own.keys) for own in shown):
        return list(views), None
    views = _with_one_crown(views, shown, behind)

    def features_of(number: int) -> Array:
        found = shown[number].stands_out.copy()
        keys = shown[number].keys[found]
        found[found] = (shown[behind].share_like(keys) == 0) & (shown[number].share_like(keys) < _SMALL)
        return found

    is_feature = features_of(owner)
    if not is_feature.any():
        return list(views), None
    features, tree = (
        stamp(shown[owner].pixels[is_feature], front.matte.body.shape),
        cKDTree(shown[owner].keys[is_feature]),
    )
    cleaned = list(views)
    for number in (number for number in range(len(views)) if number != owner and turns[number] <= 90):
        own = shown[number]
        is_twin = features_of(number)
        is_twin[is_twin] = tree.query(own.keys[is_twin], p=np.inf, distance_upper_bound=1)[0] < 1
        is_astray = ~lookup(features, front.camera.project(front.bent(own.points)))
        cleaned[number] = _erased(views[number], own.pixels[is_twin], own.pixels[is_astray])
    return cleaned, (owner, grown(features))


def _with_one_crown(views: Sequence[View], shown: Sequence[_Shown], keeper: int) -> Sequence[View]:
    """Every view may show the one mark on top of the head, such as a whorl of hair. Only the `keeper`'s stays."""
    heights = np.concatenate([own.points[:, 1] for own in shown])
    lowest, marks = heights.max() - _CROWN * np.ptp(heights), []
    for view, own in zip(views, shown, strict=True):
        is_on_top, shape = (own.points[:, 1] > lowest) & (own.rises > _UPWARD), view.matte.body.shape
        if not is_on_top.any():
            return views
        ground = np.median(own.keys[is_on_top, 1:], axis=0)
        is_mark = np.abs(own.keys[:, 1:] - ground).max(axis=1) > 1
        is_within = lookup(ndimage.binary_erosion(view.matte.body, iterations=_RIM), own.pixels)
        found = [
            piece[:, ::-1] + 0.5
            for piece in pieces(stamp(own.pixels[is_mark & is_within], shape))
            if lookup(stamp(own.pixels[is_on_top], shape), piece[:, ::-1]).mean() >= _ELSEWHERE
        ]
        if not found or (view is not views[keeper] and sum(map(len, found)) > _SMALL * is_on_top.sum()):
            return views
        marks.append(np.vstack(found))
    return [view if at == keeper else _erased(view, marks[at], marks[at]) for at, view in enumerate(views)]


def _erased(view: View, twins: Array, astray: Array) -> View:
    """The view, with each patch of the pixels `twins` painted over if it lies mostly among those that are `astray`."""
    matte = view.matte
    is_astray, gone = stamp(astray, matte.body.shape), np.zeros_like(matte.body)
    for piece in pieces(stamp(twins, matte.body.shape)):
        gone[tuple(piece.T)] = is_astray[tuple(piece.T)].mean() >= _ELSEWHERE
    if not gone.any():
        return view
    colour, kept = matte.colour.copy(), matte.body & ~gone
    colour[gone] = nearby_colours(np.argwhere(gone), np.argwhere(kept), colour[kept], _FILLERS)
    return replace(view, matte=replace(matte, colour=colour))
