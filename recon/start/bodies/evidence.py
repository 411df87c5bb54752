"""What a picture offers to a fit, at a standard scale so that resolution does not change the balance."""

from dataclasses import dataclass

import numpy as np
from scipy import ndimage
from skimage.color import rgb2lab
from skimage.measure import find_contours

from recon.base.arrays import Array, length
from recon.geometry.camera import pixel_centres
from recon.geometry.masks import bounds, distance_to, grown, lookup, signed_distance
from recon.observe.view import Matte
from recon.start.bodies.misfit import TERMS_PER_CONE, picture_residuals

_OUTLINE_POINTS, _INNER_POINTS = 150, 90
_STANDARD_AREA = 1200.0  # px of outline at which one unit of error is one pixel
UNDERFOOT = 0.3  # of the height: black lower than this may be the shadow of a staff
_EDGE_CONTRAST = 7.0  # CIELAB units a pixel
# Lengths are px at the standard scale.
_MARGIN = 12  # of the maps, round the picture
_THIN = 1.2  # the half width under which a part is no bulk
_HALF_WIDTHS, _PULLS = (1.1, 2.3), (0.5, 3.0)  # How far off a point still pulls, for a thin part and a thick one.


@dataclass(frozen=True, eq=False)
class Evidence:
    body: Array
    unknown: Array  # black that may be shadow or limb
    points: Array  # (n, 4) column, row, pull and whether shadow lies beside it: first the outline's, then inner ones
    outline_count: int
    maps: Array  # (3, rows, columns) distances: to the outline, to any edge, and to the outline of all that may be body
    margin: int  # px that the maps reach past the picture
    unit: float  # px
    box: tuple[int, int, int, int]  # round the figure, less thin things such as a staff

    @classmethod
    def of(cls, matte: Matte) -> "Evidence":
        unit = unit_of(matte.body)
        unknown = undecided(matte)
        return cls.of_masks(matte.body & ~unknown, unknown, _inner_edges(matte, unit), unit)

    @classmethod
    def of_masks(cls, body: Array, unknown: Array, inner_edges: Array, unit: float) -> "Evidence":
        margin = int(_MARGIN * unit) + 2
        padded = np.pad(body, margin)
        outline = np.concatenate([_resampled(line, unit / 4) for line in find_contours(padded.astype(float), 0.5)])
        outline = _evenly(outline, _OUTLINE_POINTS)[:, ::-1] + 0.5 - margin
        inner = _evenly(pixel_centres(body), _INNER_POINTS)
        signed = signed_distance(padded)
        edges = np.minimum(distance_to(np.pad(inner_edges, margin)), np.abs(signed))
        widest = signed_distance(np.pad(body | unknown, margin))
        maps = ndimage.gaussian_filter(np.stack([signed, edges, widest]).astype(np.float64), (0, 0.5, 0.5))
        core = signed[margin:-margin, margin:-margin] < -_THIN * unit
        box = bounds(grown(core, round(2 * unit), within=body) if core.any() else body)
        # A point pulls on the body from further off if it belongs to something thick.
        points = np.concatenate([outline, inner])
        thickness = -ndimage.minimum_filter(signed, 2 * round(2 * unit) + 1)
        pull = np.interp(lookup(thickness, points + margin) / unit, _HALF_WIDTHS, _PULLS)
        is_open = lookup(grown(unknown), points)
        return cls(body, unknown, np.column_stack([points, pull, is_open]), len(outline), maps, margin, unit, box)

    def misfit(self, cones: Array, limbs: Array, hold: float) -> Array:
        """The residuals (fits, nudges, terms) that `picture_residuals` describes."""
        out = np.zeros((*cones.shape[:2], len(self.points) + TERMS_PER_CONE * len(limbs)))
        picture_residuals(cones, limbs, self.points, self.outline_count, self.maps, self.margin, self.unit, hold, out)
        return out


def undecided(matte: Matte) -> Array:
    """Black that the picture alone cannot assign: shadow that may hide a limb, and thin lines underfoot."""
    if not (matte.solid & ~matte.body).any():
        return np.zeros_like(matte.body)
    _, top, _, bottom = bounds(matte.body)
    black = matte.doubtful & matte.body
    lines = black & ~grown(~grown(~black)) & grown(~matte.solid)
    lines[: bottom - round(UNDERFOOT * (bottom - top))] = False
    found: Array = lines | matte.may_hide_limbs
    return found


def unit_of(body: Array) -> float:
    """The picture's pixels to one of the standard scale."""
    return float(np.sqrt(body.sum() / _STANDARD_AREA))


def _resampled(line: Array, step: float) -> Array:
    along = np.concatenate([[0], np.cumsum(length(np.diff(line, axis=0)))])
    return np.column_stack([np.interp(np.arange(0, along[-1], step), along, line[:, axis]) for axis in (0, 1)])


def _evenly(points: Array, count: int) -> Array:
    chosen: Array = points[((np.arange(count) + 0.5) * len(points) / count).astype(int)]
    return chosen


def _inner_edges(matte: Matte, unit: float) -> Array:
    """The crests of strong changes of colour inside the body."""
    lab = ndimage.gaussian_filter(rgb2lab(matte.colour), (0.5 * unit, 0.5 * unit, 0))
    strength = length(np.concatenate(np.gradient(np.pad(lab, ((1, 1), (1, 1), (0, 0)), "edge"), axis=(0, 1)), axis=2))
    middle = strength[1:-1, 1:-1]
    crest = (middle >= np.maximum(strength[1:-1, :-2], strength[1:-1, 2:])) | (
        middle >= np.maximum(strength[:-2, 1:-1], strength[2:, 1:-1])
    )
    edges: Array = crest & (middle * unit > _EDGE_CONTRAST) & ~grown(~matte.body)
    return edges
